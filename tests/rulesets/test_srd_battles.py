"""Fifth edition in play: fights, encounters and what an action leaves behind."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner
from icepool import Die, d, d20

import rules_py
from rules_py.cli import main
from rules_py.compiler import load_games
from rules_py.creatures.creature import Creature
from rules_py.language.seats import FOE, YOU
from rules_py.solve.battle.cast import Cast
from rules_py.solve.battle.creature.members import Entrant, as_members
from rules_py.solve.battle.effects import NO_CHANGE, NO_HARM
from rules_py.solve.battle.questions.encounter import battle_page
from rules_py.solve.battle.rules import Rules
from rules_py.solve.battle.scenes import NOTHING_MORE

GAMES = load_games()
both_games = pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])
#: It harms nobody, and is too large to grapple or shove.
POST = {"damage": 0, "size": "gargantuan"}
#: Each of its blows deals 1, and misses only on a 1.
SURE = {"attack": 50, "damage": 1, "tactics": "attacks"}


def fight(you, foe, game="srd-5.1", **given):
    for side, numbers in (("you", you), ("foe", foe)):
        given |= {f"{side}.{key}": each for key, each in numbers.items()}
    return rules_py.odds(f"{game}/fight", given)


def rounds(*args, **kwargs):
    return pytest.approx(float(fight(*args, **kwargs).amounts["rounds"].mean))


def swing(bonus, ac, dice, flat, die=d20):
    return die.map(lambda face: 2 @ dice + flat if face == 20 else dice + flat if face + bonus >= ac else 0)


def in_a_turn(numbers, target, game="srd-5.1", **keywords):
    creature = Creature(numbers={key: str(each) for key, each in numbers.items()})
    return creature.of_game(GAMES[game], {}).damage_per_turn(target, **keywords)


class Skirmish:
    """One of the party and some foes, who go by their numbers. Only what a test says happens."""

    def __init__(self, game, *numbers, sources={}):  # noqa: B006
        page, spec = battle_page(GAMES[game])
        entrants = [
            Entrant("", FOE if at else YOU, each, id=str(at), sources={} if at else sources)
            for at, each in enumerate(numbers)
        ]
        self.rules = Rules(Cast(page, spec, as_members(page.ruleset, page.action, entrants)))
        self.battle = self.rules.start(range(len(numbers)))

    def offer(self, name, target):
        return next((each for each in self.rules.moves(self.battle, target) if each.name == name), None)

    def chance(self, name, target, holds):
        outcomes = self.offer(name, target).outcomes
        return Fraction(sum(ways for change, harm, ways in outcomes if holds(change, harm)), outcomes.total)

    def hits(self, target):
        return self.chance("attack", target, lambda _, harm: harm != NO_HARM)

    def strike(self, target):
        offer = self.offer("attack", target)
        change, harm, _ = max(offer.outcomes, key=lambda each: each[1])
        self.rules.apply(self.battle, offer, target, change, harm)

    def next_round(self):
        now = self.battle.round
        while self.battle.round == now:
            self.rules.apply(self.battle, NOTHING_MORE, FOE, NO_CHANGE, NO_HARM)


@both_games
@pytest.mark.parametrize("tactics", ["all", "best"])
def test_a_fight_has_one_answer_from_both_seats(game, tactics):
    shared = {"acrobatics": 2, "dexterity": 2, "tactics": tactics}
    ghoul = {"hp": 14, "ac": 12, "attack": 4, "damage": "1d4+2", "attacks": 2, "athletics": 1, "prone": True}
    guard = {"hp": 11, "ac": 16, "attack": 3, "damage": "1d6+1", "second_damage": "1d4", "athletics": 6}
    ghoul, guard = ghoul | shared, guard | shared | {"hidden": True}
    seated = fight(ghoul, guard, game, free_hand=False)
    swapped = fight(guard, ghoul | {"free_hand": False}, game, first="foe")
    assert 0.1 < seated.chances["win"] < 0.9
    assert seated.chances["win"] == pytest.approx(swapped.chances["lose"])


@both_games
def test_a_stunned_foe_does_nothing(game):
    assert fight({"hp": 1}, {"hp": 20, "stunned": True, "tactics": "all"}, game).chances["lose"] == 0
    assert rules_py.encounter(game, [{"hp": 1}], [{"stunned": True}], fights=20).win.estimate == 1


def test_an_archer_shoots_while_the_foe_closes_in():
    duel = SURE | {"hp": 1}, SURE | {"hp": 1}
    shot = fight(*duel, distance=65, range=80)
    assert max(shot.moves, key=shot.moves.get) == "shoot"
    # After one shot the foe has dashed into reach, and then you strike first.
    assert shot.chances["win"] == pytest.approx(19 / 20 + 1 / 20 * (19 / 20) / (1 - 1 / 400))
    assert fight(*duel, distance=65).moves.keys() == {"close_in", "dash"}


def test_initiative_sets_the_order():
    def wins(**hero):
        pair = [SURE | {"hp": 1} | hero], [SURE | {"hp": 1, "initiative": 0}]
        return rules_py.encounter("srd-5.1", *pair, fights=200).win.estimate

    assert min(wins(initiative=20), wins(dexterity=20)) > 0.9 > 0.1 > wins(initiative=-20, dexterity=20)


def test_escape_goes_against_the_holder_whose_hold_ends_when_it_drops():
    you = {"athletics": "0", "acrobatics": "0", "grappled": "true"}
    foes = {"athletics": "0"}, {"athletics": "0", "escape_dc": "17", "hp": "1"}
    skirmish = Skirmish("srd-5.1", you, *foes, sources={"grappled": ["2"]})
    assert skirmish.chance("escape", 1, lambda change, _: change.edits) == Fraction(4, 20)
    skirmish.strike(2)
    skirmish.next_round()
    assert skirmish.offer("escape", 1) is None


@both_games
def test_a_stunned_grappler_holds_nobody(game):
    assert "escape" in fight({"grappled": True}, {}, game).moves
    assert "escape" not in fight({"grappled": True}, {"stunned": True}, game).moves


def test_vex_is_for_one_target_until_the_end_of_your_next_turn():
    plain, vexed, foe = Fraction(13, 20), 1 - Fraction(7, 20) ** 2, {"ac": "13", "hp": "99"}
    skirmish = Skirmish("srd-5.2", {"mastery": "vex"}, foe, foe)
    skirmish.strike(1)
    skirmish.next_round()
    assert (skirmish.hits(1), skirmish.hits(2)) == (vexed, plain)
    skirmish.strike(2)
    skirmish.next_round()
    assert (skirmish.hits(1), skirmish.hits(2)) == (plain, vexed)


@both_games
def test_attacking_ends_hiding(game):
    first, second = (swing(5, 14, d(8), 3, die).mean() for die in (d20.highest(2), d20))
    you = {"damage": "1d8+3", "attacks": 2, "hidden": "true"}
    assert in_a_turn(you, {"ac": 14}, game) == first + second


@both_games
def test_an_off_hand_attack_follows_the_action(game):
    turn = swing(5, 14, d(6), 3) + swing(7, 14, d(6), 0)
    you = {"second_attack": 7, "second_damage": "1d6"}
    assert in_a_turn(you, {"ac": 14}, game) == turn.mean()
    assert rounds(you, POST | {"hp": 20}, game) == float(turn.mean_time_to_sum(20))
    assert "off_hand" not in fight(you, {}, game).moves


@pytest.mark.parametrize("sort", ["slashing", "fire"])
def test_regeneration_heals_up_to_the_maximum_unless_it_is_stopped(sort):
    def turn(hp, hit):
        left = max(0, hp - 2 * hit)
        return left if not left or (hit and sort == "fire") else min(5, left + 1)

    expected = Die([5]).mean_time_to_absorb(turn, d20 > 1)
    troll = POST | {"hp": 5, "seared_by": "fire", "traits": {"regeneration": {"amount": 1}}}
    assert rounds(SURE | {"damage": f"2 {sort}"}, troll) == float(expected)


def test_a_breath_comes_back_on_its_recharge_roll():
    """Each breath deals 1, and comes back 1 turn in 3. So three of them take 1 + 3 + 3 rounds."""
    breath = {"action": "save-for-damage", "damage": "1", "dc": 99, "recharge": 5}
    you, dragon = {"hp": 3, "damage": 0}, POST | {"abilities": {"Breath": breath}}
    assert rounds(you, dragon) == 7
    as_version_2_had_it = POST | {"blast_damage": 1, "blast_dc": 99, "blast_recharge": 5}
    estimate = rules_py.encounter("srd-5.1", [you], [as_version_2_had_it], fights=600)
    assert estimate.rounds == pytest.approx(7, abs=0.5)


def test_an_area_is_rolled_once_for_all_that_it_catches():
    breath = {"action": "save-for-damage", "damage": "1d2", "dc": 99, "area": "20 ft cone", "uses": 1}
    sides = [{"hp": 1, "damage": 0, "abilities": {"Breath": breath}}], [SURE | {"hp": 2}] * 2
    # Both drop on a 2. Rolled for each, that would be a quarter of the time.
    found = rules_py.encounter("srd-5.1", *sides, order="listed", fights=400).win
    assert found.estimate == pytest.approx(1 / 2, abs=0.08)


@pytest.mark.parametrize(
    ("action", "name", "heir"),
    [
        ("attack", "you.third_attack", "you.abilities"),
        ("fight", "foe.blast_dc", "foe.abilities"),
        ("save-for-damage", "you.blast_save", "save"),
    ],
)
def test_an_input_that_is_gone_names_what_replaces_it(action, name, heir):
    with pytest.raises(rules_py.InputError, match=f"“{heir}” has taken its place"):
        rules_py.odds(f"srd-5.2/{action}", {name: 1})


def test_the_command_line_draws_the_same_fights():
    sides = ["--with", "2 guard", "scout", "--against", "troll"]
    done = CliRunner().invoke(
        main, ["encounter", "srd-5.1", *sides, "--fights", "30", "--distance", "200", "--json"]
    )
    found = rules_py.encounter("srd-5.1", ["2 guard", "scout"], ["troll"], fights=30, distance=200)
    assert json.loads(done.output) == found.to_json()
    assert [each["name"] for each in found.to_json()["creatures"]] == ["Guard 1", "Guard 2", "Scout", "Troll"]
    assert rules_py.encounter("srd-5.1", ["guard"], ["harpy"], fights=1).not_counted == ["Harpy: Luring Song"]


@pytest.mark.parametrize(
    ("party", "keywords", "fault"),
    [
        ([{"hpp": 3}], {}, "has no “hpp”. Did you mean “hp”"),
        ([{"ac": "high"}], {}, "“Hero 1”, AC: “high” is not a whole number"),
        ([{"abilities": {"Bite": {"action": "atack"}}}], {}, "The ability “Bite”.*Did you mean “attack”"),
        (["41 guard"], {}, "takes up to 40"),
        ([], {}, "at least one of the party"),
        (["guard"], {"order": "random"}, "“order” is “random”"),
    ],
)
def test_an_encounter_names_bad_input(party, keywords, fault):
    with pytest.raises(rules_py.RulesError, match=fault):
        rules_py.encounter("srd-5.1", party, ["goblin"], **keywords)
