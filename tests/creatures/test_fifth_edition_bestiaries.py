"""Every monster of both bestiaries, against its numbers as they were taken from the source by other means."""

import json
from fractions import Fraction

import pytest
from icepool import d, d20

import rules_py
from rules_py.compiler import load_games
from rules_py.creatures.facts import ABILITIES
from rules_py.language.seats import FOE, YOU, seated
from rules_py.solve.attempt import Attempt
from rules_py.solve.battle.creature.members import Entrant
from rules_py.solve.battle.questions.encounter import Encounter, Switches
from tests.sites import REPOSITORY

GAMES = load_games()
BOTH = ["srd-5.1", "srd-5.2"]
CONDITIONS = "blinded, charmed, frightened, grappled, paralyzed, poisoned, prone, restrained, stunned"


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
        given = seated(ruleset, action, "you", creature.all_numbers) | seated(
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


def test_an_owlbear_has_its_claws_on_the_attack_page_and_its_beak_too_in_a_turn():
    beak, claws = swing(7, 14, d(10), 5).mean(), swing(7, 14, 2 @ d(8), 5).mean()
    assert against("srd-5.1", "attack", "Owlbear", "").amounts["damage"].mean == claws
    assert rules_py.creature("srd-5.1", "owlbear").damage_per_turn({"ac": 14}) == beak + claws


def test_damage_per_turn_takes_the_most_harmful_turn_from_where_it_stands():
    dragon, target = rules_py.creature("srd-5.1", "adult red dragon"), {"ac": 19, "dexterity": 5}
    breath = (d20 + 5 >= 21).if_else(18 @ d(6) // 2, 18 @ d(6)).mean()
    assert [dragon.damage_per_turn(target, distance=each) for each in (5, 60, 65)] == [breath, breath, 0]
    # Its bite reaches 10 ft and its tail 15, but its claws only 5.
    bite, claw, tail = (swing(14, 19, 2 @ d(sides), 8).mean() for sides in (10, 6, 8))
    found = [dragon.damage_per_turn(target | {"immunities": "fire"}, distance=each) for each in (5, 10, 15)]
    assert found == [bite + 2 * claw, bite, tail]
    assert rules_py.creature("srd-5.1", "scout").damage_per_turn("commoner", distance=100) == (
        2 * swing(4, 10, d(8), 2).mean()
    )


def test_only_the_attack_that_has_venom_deals_it():
    venom = (d20 >= 15).if_else(7 @ d(6) // 2, 7 @ d(6)).mean()
    # On the wing it can use its claws in place of its bite.
    expected = swing(7, 10, 2 @ d(8), 4).mean() + swing(7, 10, 2 @ d(6), 4).mean() + Fraction(18, 20) * venom
    assert rules_py.creature("srd-5.1", "wyvern").damage_per_turn("commoner") == expected


@pytest.mark.parametrize("game", BOTH)
@pytest.mark.slow
def test_every_monsters_turn_comes_to_its_printed_averages(game):
    """`turn` has the printed averages of its most harmful turn against one target, which is always hit."""
    target = {"ac": 1, "hp": 9999, "condition_immunities": CONDITIONS} | dict.fromkeys(ABILITIES, -30)
    for name, source in printed(game).items():
        creature, total = rules_py.creature(game, name), sum(source["turn"])
        found = creature.damage_per_turn(target)
        if any("spell" in each.keys for each in creature.abilities):  # a spell may do more
            assert found >= 0.9 * total, name
            continue
        # A natural 1 misses, a 20 adds dice, and each printed average is rounded down.
        assert 0.9 * total <= found <= 1.08 * total + len(source["turn"]) / 2, name


@pytest.mark.parametrize("game", BOTH)
@pytest.mark.slow
def test_every_monster_gets_through_a_fight(game):
    hero = {"hp": 60, "ac": 16, "attack": "+8", "damage": "2d6+15 force", "attacks": 2}
    for name in GAMES.bestiary(game):
        assert 1 <= rules_py.encounter(game, [hero, hero], [name], fights=1, seed=1).rounds < 30, name


def test_venom_counts_unless_the_foe_is_immune_to_it():
    # The spider bites at +5 for 1d8+3, then 2d8 poison, halved by a DC 11 save. A commoner has AC 10 and +0.
    venom = (d20 >= 11).if_else(2 @ d(8) // 2, 2 @ d(8)).mean()
    bite = swing(5, 10, d(8), 3).mean() + Fraction(16, 20) * venom
    assert against("srd-5.1", "attack", "Giant Spider", "Commoner").amounts["damage"].mean == bite
    assert (
        against("srd-5.1", "attack", "Giant Spider", "Skeleton").amounts["damage"].mean
        == swing(5, 13, d(8), 3).mean()
    )


def test_a_result_of_5_against_dc_10_fails_by_5():
    sprite = GAMES.bestiary("srd-5.1")["Sprite"]
    assert sprite.lists["abilities"]["Shortbow (poisoned)"]["badly"] == "unconscious, dozing"


@pytest.mark.parametrize("game", BOTH)
def test_the_manual_says_how_many_have_nothing_left_out(game):
    lists = [each.not_counted for each in GAMES.bestiary(game).values()]
    whole, manual = lists.count(()), (REPOSITORY / "docs/authors/creatures.md").read_text(encoding="utf-8")
    assert whole >= 0.85 * len(lists)
    assert f"| `{game}` | {len(lists)} | {whole} ({whole / len(lists):.1%}) |" in manual
    assert not [line for each in lists for line in each if "Spellcasting" in line]


def test_a_spiders_opportunity_attack_has_its_venom():
    # +5 against AC 15 hits on 11 faces. Then comes 2d8 poison, halved by a DC 11 save at +1.
    venom = (d20 + 1 >= 11).if_else(2 @ d(8) // 2, 2 @ d(8)).mean()
    found = against("srd-5.1", "disengage", "", "Giant Spider", **{"you.ac": "15", "you.constitution": "+1"})
    assert found.amounts["damage_spared"].mean == swing(5, 15, d(8), 3).mean() + Fraction(11, 20) * venom


def test_a_weapon_with_no_type_is_an_ordinary_one():
    # Only a natural 1 misses, and a wraith halves the 10.
    hit = against("srd-5.1", "attack", "", "Wraith", **{"you.damage": "10", "you.attack": "+30"})
    assert hit.amounts["damage"].mean == Fraction(19, 20) * 5


def test_a_knight_is_medium():
    assert GAMES.bestiary("srd-5.2")["Knight"].numbers["size"] == "medium"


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


@pytest.mark.parametrize(
    "build",
    [
        {"you.attacks": 2, "you.once_per_turn": "2d6", "you.critical_from": 19},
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


@pytest.mark.parametrize("game", BOTH)
def test_a_water_elemental_holds_two_at_most(game):
    whelm = GAMES.bestiary(game)["Water Elemental"].lists["abilities"]["Whelm"]
    assert whelm["holds"] == "2"


@pytest.mark.parametrize(
    ("game", "name", "hp", "chance"),
    [
        # Only a 1 on the sting's 1d6 + 2 leaves a hit point for the poison, and a critical hit leaves none.
        ("srd-5.1", "Giant Wasp", 4, 18 / 20 / 6),
        ("srd-5.1", "Giant Wasp", 3, 0),
        ("srd-5.1", "Swarm of Centipedes", 1, 19 / 20),
        ("srd-5.2", "Phase Spider", 1, 1 - 1 / 400),
    ],
)
def test_venom_leaves_whoever_it_drops_stable_and_not_worth_healing(game, name, hp, chance):
    """The foe has one turn. Then the healer raises the victim if that helps, and ends the fight."""
    cure = {"action": "healing", "dice": "1", "cost": "bonus"}
    abilities = json.dumps({"Cure": cure, "Zap": {"action": "sure-damage", "damage": "99 force"}})
    members = [
        Entrant("Foe", FOE, rules_py.creature(game, name).all_numbers),
        Entrant("Healer", YOU, {"hp": "500", "damage": "0", "abilities": abilities}),
        Entrant("Victim", YOU, {"hp": str(hp), "full_hp": "500", "ac": "1", "damage": "0"}),
    ]
    encounter = Encounter(GAMES[game], members, {}, Switches(order="listed", foes_targets="weakest"))
    ends = [encounter.fight(number) for number in range(1000)]
    left = [{mark.key: mark.value for mark in each.states[2].marks} for each in ends if each.hp[2] == 0]
    assert len(left) / len(ends) == pytest.approx(chance, abs=0.03)
    assert all(each["successes"] == 3 and each["paralyzed"] for each in left)


@pytest.mark.parametrize("game", BOTH)
def test_nobody_heals_a_swarm(game):
    cure = {"action": "healing", "dice": "99"}
    healer = {"hp": 99, "damage": "0", "rank": "back", "abilities": {"Cure": cure}}
    zap = {"action": "inflict", "no_save": True, "only_harms": True, "damage": "25 force"}
    foe = {"hp": 1, "ac": 1, "damage": "0", "abilities": {"Zap": zap, "First": zap | {"at": "start"}}}
    swarm = rules_py.creature(game, "swarm of rats")
    # The swarm drops as the fight starts. Healed, it would bite the foe down before that had a turn.
    found = rules_py.encounter(
        game, [healer, swarm], [foe], order="listed", foes_targets="weakest", fights=50
    )
    assert found.win.estimate == 0


@pytest.mark.parametrize("game", BOTH)
def test_a_spy_dashes_with_its_bonus_action(game):
    assert GAMES.bestiary(game)["Spy"].lists["traits"] == {"rush": {"feet": "30"}}
