"""Every monster of both bestiaries, against its numbers as they were taken from the source by other means."""

import json
from fractions import Fraction

import pytest
from icepool import d, d20

import rules_py
from rules_py.compiler import load_games
from rules_py.language.seats import FOE, YOU, seated
from rules_py.solve.attempt import Attempt, finish
from rules_py.solve.battle.members import Entrant
from rules_py.solve.battle.questions.encounter import Encounter
from tests.sites import REPOSITORY

GAMES = load_games()
BOTH = ["srd-5.1", "srd-5.2"]


def printed(game):
    """Each monster's AC and hit points, and each attack's name, bonus and plain damage."""
    lines = (REPOSITORY / f"tests/cases/monsters-{game}.jsonl").read_text(encoding="utf-8").splitlines()
    return {each["name"]: each for each in map(json.loads, lines)}


@pytest.mark.parametrize("game", BOTH)
def test_every_monster_has_the_numbers_of_its_source(game):
    bestiary = GAMES.bestiary(game)
    assert bestiary.keys() == printed(game).keys()
    for name, source in printed(game).items():
        creature = bestiary[name]
        assert (int(creature.numbers["ac"]), int(creature.numbers["hp"])) == (source["ac"], source["hp"]), (
            name
        )
        assert [(each.name, int(each.bonus)) for each in creature.attacks] == [
            (title, bonus) for title, bonus, _ in source["attacks"]
        ], name
        for attack, (_, _, dice) in zip(creature.attacks, source["attacks"], strict=True):
            assert rules_py.dice(attack.damage or 0).mean == rules_py.dice(dice).mean, (name, attack)


@pytest.mark.parametrize("game", BOTH)
def test_every_monster_can_attack_and_be_attacked(game):
    ruleset, action = GAMES[game], GAMES[game].actions["attack"]
    for creature in GAMES.bestiary(game).values():
        given = seated(ruleset, action, "you", creature.numbers) | seated(
            ruleset, action, "foe", creature.numbers
        )
        assert Attempt.read(ruleset, action, given).figure("hit") > 0, creature.name


def test_one_word_of_a_name_suggests_those_that_have_it():
    with pytest.raises(rules_py.RulesError, match="Did you mean “Werewolf, "):
        rules_py.creature("srd-5.1", "werewolf")


def against(game, action, you, foe, **given):
    ruleset, found = GAMES[game], GAMES[game].actions[action]
    for side, name in (("you", you), ("foe", foe)):
        given = (seated(ruleset, found, side, GAMES.bestiary(game)[name].numbers) if name else {}) | given
    return Attempt.read(ruleset, found, given).result()


def swing(bonus, ac, dice, flat):
    return d20.map(lambda face: 2 @ dice + flat if face == 20 else dice + flat if face + bonus >= ac else 0)


def test_an_owlbear_makes_both_its_attacks():
    expected = swing(7, 14, d(10), 5) + swing(7, 14, 2 @ d(8), 5)
    assert against("srd-5.1", "attack", "Owlbear", "").amounts["damage"].mean == expected.mean()


def test_venom_counts_unless_the_foe_is_immune_to_it():
    # The spider bites at +5 for 1d8+3, then 2d8 poison, halved by a DC 11 save. A commoner has AC 10 and +0.
    venom = (d20 >= 11).if_else(2 @ d(8) // 2, 2 @ d(8)).mean()
    bite = swing(5, 10, d(8), 3).mean() + Fraction(16, 20) * venom
    assert against("srd-5.1", "attack", "Giant Spider", "Commoner").amounts["damage"].mean == bite
    assert (
        against("srd-5.1", "attack", "Giant Spider", "Skeleton").amounts["damage"].mean
        == swing(5, 13, d(8), 3).mean()
    )


def test_a_monsters_resistances_meet_your_weapon():
    def mean(foe, **given):
        given = {f"you.{key}": text for key, text in given.items()} | {"you.damage": "10", "rolled": "25"}
        return against("srd-5.1", "attack", "", foe, **given).amounts["damage"].mean

    assert [mean("Skeleton", damage_type=each) for each in ("slashing", "bludgeoning", "poison")] == [
        10,
        20,
        0,
    ]
    assert [mean("Gargoyle"), mean("Gargoyle", magical="true"), mean("Gargoyle", damage_type="fire")] == [
        5,
        10,
        10,
    ]


BREATHER = {"hp": "1000", "damage": "0", "blast_damage": "1", "blast_dc": "99", "blast_recharge": "5"}


def test_a_breath_comes_back_on_its_recharge_roll():
    """Each breath deals 1, and comes back 1 turn in 3. So three of them take 1 + 3 + 3 rounds."""
    given = {f"foe.{key}": text for key, text in BREATHER.items()} | {
        "you.hp": 3,
        "you.damage": 0,
        "foe.hp": 1,
    }
    given |= {
        "foe.size": "gargantuan",
    }
    assert float(rules_py.odds("srd-5.1/fight", given).amounts["rounds"].mean) == pytest.approx(7)
    party = Entrant("Brak", YOU, {"hp": "3", "damage": "0"})
    estimate = finish(Encounter(GAMES["srd-5.1"], [party, Entrant("Dragon", FOE, BREATHER)]).estimate())
    assert estimate.rounds == pytest.approx(7, abs=0.3)


@pytest.mark.parametrize(
    "build",
    [
        {"you.attacks": 2, "you.once_per_turn": "2d6", "you.critical_from": 19},
        {"you.attacks": 1, "you.other_attacks": 2, "you.other_damage": "1d12", "you.third_attacks": 1},
        {"you.attacks": 2, "you.savage": True, "you.mastery": "graze"},
    ],
)
def test_the_fight_follows_a_build_attack_by_attack(build):
    """Against a foe that can do nothing, the fight takes as long as the Attack page says."""
    given = build | {"foe.hp": 30, "foe.ac": 16}
    rounds = rules_py.odds("srd-5.2/attack", given).amounts["rounds"].mean
    harmless = {"foe.damage": 0, "foe.size": "gargantuan"}
    assert float(rules_py.odds("srd-5.2/fight", given | harmless).amounts["rounds"].mean) == pytest.approx(
        float(rounds)
    )
