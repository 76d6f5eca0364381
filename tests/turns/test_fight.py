import json
import re
from fractions import Fraction
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean

import pytest

import rules_py
from rules_py.compiler import load_games
from rules_py.solve.battle.walkers import outlook
from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.sites import REPOSITORY, write_files
from tests.turns.fight_simulation import Fighter, Table

CASES = [json.loads(line) for line in (REPOSITORY / "tests/cases/fights.jsonl").read_text().splitlines()]
KNIGHT = CASES[0]["given"]
#: Any hit ends it, and each side hits half the time.
SUDDEN_DEATH = {"you.hp": 1, "foe.hp": 1, "you.attack": 3, "foe.ac": 14, "foe.attack": 4, "you.ac": 15}


def page(action, given, unfolded=()):
    pairs = [(name, str(value)) for name, value in given.items()]
    slots = merge(updates(load_games(), action, pairs, unfolded))["slots"]
    return {name: " ".join(re.sub("<[^>]*>", " ", html).split()) for name, html in slots.items()}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['action']} {case['win']}")
@pytest.mark.slow
def test_a_fight_that_was_solved_apart(case):
    found = rules_py.odds(case["action"], case["given"]).to_json()
    assert float(found["chances"]["win"]) == pytest.approx(case["win"], abs=1e-7)
    assert {name: float(each) for name, each in found["moves"].items()} == pytest.approx(
        case["moves"], abs=1e-7
    )


def test_a_hopeless_fight_is_called_so():
    # It takes at least 12 hits, and you drop to the foe's first.
    hopeless = SUDDEN_DEATH | {"foe.hp": 48, "you.damage": "1d4"}
    assert "all but lost" in page("maneuvers/fight", hopeless)["plan"]
    assert "all but lost" not in page("maneuvers/fight", SUDDEN_DEATH)["plan"]


@pytest.mark.slow
def test_playing_the_advised_moves_wins_as_often_as_promised():
    you = Fighter(hp=14, ac=15, attack=4, sides=8, plus=2, attacks=2, athletics=7, acrobatics=0)
    foe = Fighter(hp=24, ac=19, attack=4, sides=10, plus=1, attacks=1, athletics=1, acrobatics=0)

    def solved(you, foe, made=0):
        given = you.inputs("you") | foe.inputs("foe") | {"foe.tactics": "attacks", "attacks_made": made}
        return solved_for(tuple(given.items()))

    @cache
    def solved_for(given):
        return rules_py.odds("srd-5.1/fight", dict(given))

    def advise(you, foe, made):
        moves = solved(you, foe, made).moves
        return max(moves, key=moves.get)

    promised, fights = solved(you, foe).chances["win"], 6000
    error = sqrt(promised * (1 - promised) / fights)
    advised, plain = Table(Random(1), advise), Table(Random(1), lambda *_: "attack")
    assert fmean(advised.fight(you, foe) for _ in range(fights)) == pytest.approx(promised, abs=3.5 * error)
    assert fmean(plain.fight(you, foe) for _ in range(fights)) < promised - 7 * error


def test_a_later_turn_takes_no_new_solving_and_agrees_with_a_fresh_one():
    later = KNIGHT | {"you.hp": 15, "foe.hp": 20, "foe.armor_broken": True}
    outlook.remembered.clear()
    rules_py.odds("maneuvers/fight", KNIGHT)
    remembered = rules_py.odds("maneuvers/fight", later).moves
    assert len(outlook.remembered) == 1
    outlook.remembered.clear()
    assert remembered == pytest.approx(rules_py.odds("maneuvers/fight", later).moves, abs=1e-12)


@pytest.mark.parametrize(
    ("game", "given", "win"),
    [
        ("maneuvers", {"first": "foe"}, Fraction(1, 3)),
        ("classic", {"you.attack": 1, "first": "foe"}, Fraction(1, 3)),
        # One attack with advantage, and then the foe stands up and it is the foe's turn.
        ("srd-5.1", {"foe.prone": True}, Fraction(3, 4) + Fraction(1, 4) * Fraction(1, 3)),
        # It can't stand, so you land 3 in 4 and it lands 1 in 4.
        ("srd-5.1", {"foe.prone": True, "foe.grappled": True, "foe.tactics": "attacks"}, Fraction(12, 13)),
        # You must get past one attack at disadvantage.
        ("maneuvers", {"first": "foe", "you.dodging": True}, Fraction(3, 4) * Fraction(2, 3)),
    ],
)
def test_a_fight_starts_from_any_state(game, given, win):
    assert rules_py.odds(f"{game}/fight", SUDDEN_DEATH | given).moves["attack"] == pytest.approx(win)


def test_a_fight_that_nobody_can_end_is_a_stalemate():
    result = rules_py.odds("classic/fight", {"foe.ac": 40, "you.ac": 40})
    assert (result.chances["stalemate"], result.amounts) == (1, {})


@pytest.mark.slow
def test_a_house_rule_on_a_move_changes_the_fight(tmp_path):
    change = "templates: {your_attack: {advantage: {the foe is on its last legs: foe.hp <= 1}}}"
    write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: maneuvers\n{change}\n"})
    found = rules_py.odds("house/fight", SUDDEN_DEATH | {"you.second_attack": -20}, rules=[tmp_path])
    assert found.moves["attack"] == pytest.approx(Fraction(3, 4) / (1 - Fraction(1, 4) ** 2))


def test_the_page_tells_the_plan_and_the_gain():
    shown = page("maneuvers/fight", KNIGHT, ["charts"])
    assert shown["answer"].startswith("Break its armor, then attack. You win 76%")
    assert shown["moves"].replace(" Apply", "").startswith("Break its armor best 76% Dodge 71% Attack 69%")
    assert re.match(r"If you just attack every turn, you win \d+% .* gains", shown["plan"])
    assert "The best move, by hit points" in shown["charts"]


def test_the_plan_changes_where_the_best_move_does():
    given = {"you.hp": 30, "foe.hp": 30, "foe.damage": "2d6+2"}
    under = int(re.search(r"under (\d+) hit points, just attack", page("maneuvers/fight", given)["plan"])[1])
    for hp, best in ((under, "disarm"), (under - 1, "attack")):
        moves = rules_py.odds("maneuvers/fight", given | {"foe.hp": hp}).moves
        assert max(moves, key=moves.get) == best


@pytest.mark.slow
def test_the_page_offers_the_ruling_that_makes_more_moves_count():
    assert "Grapple and Shove can't be weighed" in page("maneuvers/fight", {})["question"]
    assert not page("maneuvers/fight", {"ruling.conditions": "fifth_edition"})["question"]


def test_too_large_a_fight_is_refused_with_what_to_lower():
    with pytest.raises(rules_py.RulesError, match="Lower the hit points"):
        rules_py.odds("maneuvers/fight", {"you.hp": 5000, "foe.hp": 5000})
