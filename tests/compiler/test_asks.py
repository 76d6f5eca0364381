"""A roll that asks another action."""

import pytest

from rules_py.compiler import check_games
from rules_py.solve.attempt import Attempt
from tests.compiler.games import assert_one_fault, edited, tiny

AGAIN = """\
title: Again
summary: Once more.
rolls:
  r:
    kind: attrition
    goal: 1
    each:
      action: leap
      reads: cleared
chances:
  done: {label: Done, when: r.done}
amounts:
  tries: {label: Tries, value: r.tries}
"""
CLEARED = ("amounts:", "amounts:\n  cleared: {label: Cleared, value: jump.passed}")


def again(tmp_path, *changes, **others):
    leap = ("like: skill_roll", "like: skill_roll, rolled: rolled", *CLEARED)
    return tiny(tmp_path, leap=leap, again=edited(AGAIN, *changes), **others)


def test_an_ask_brings_the_inputs_of_the_action_it_asks(tmp_path):
    action = check_games(again(tmp_path))["tiny"].actions["again"]
    assert list(action.inputs) == ["you.skill", "windy", "gap", "ruling.ties"]
    assert action.rulings == ("ties",)


def test_an_ask_swaps_sides_and_leaves_out_what_it_sets_or_hides(tmp_path):
    more = "\n      ".join(
        ["reads: cleared", "swap: yes", "hides: [windy]", "suppose: {gap: you.size, rolled: rolled}"]
    )
    game = check_games(again(tmp_path, "reads: cleared", more))["tiny"]
    action = game.actions["again"]
    assert list(action.inputs) == ["you.size", "rolled", "foe.skill", "ruling.ties"]
    assert action.inputs["foe.skill"] == game.inputs["you.skill"]
    # Medium counts as 1, so a d20 + 5 needs 12: 14 faces.
    assert Attempt.read(game, action, {"foe.skill": 5}).chance("done") * 20 == 14


@pytest.mark.parametrize(
    "case",
    [
        ("action: leap", "action: laep", "laep", "no action", "“leap”"),
        ("action: leap\n      reads: cleared", "action: again", "action", "again → again"),
        ("reads: cleared", "reads: claered", "claer", "no amount", "“cleared”"),
        ("reads: cleared", "reads: cleared\n      hides: [windi]", "windi", "no input", "“windy”"),
        ("reads: cleared", "reads: cleared\n      suppose: {gapp: 1}", "gapp", "no input", "“gap”"),
        ("reads: cleared", "reads: cleared\n      suppose: {windy: 1}", "suppose", "true or false"),
        ("reads: cleared", "reads: cleared\n      suppose: {gap: rolled}", "suppose", "may be left empty"),
        ("", "inputs: {gap: {type: bonus}}\n", "each", "don't match", "is dice"),
        ("value: r.tries", "value: r.tries + 1", "tries", "no greatest value"),
        ("value: r.tries", "value: r.tries, given: r.done", "tries", "no greatest value"),
        ("when: r.done", "when: r.tries > 1", "done", "no greatest value"),
    ],
    ids=lambda case: case[1],
)
def test_a_fault_in_an_ask(tmp_path, case):
    assert_one_fault(again(tmp_path, *case[:2]), "again.yaml", *case[2:])


def test_a_fault_in_the_action_asked_is_not_told_again(tmp_path):
    folder = tiny(tmp_path, leap=("kind: check", "kind: chek", *CLEARED), again=AGAIN + "charts: [gap]\n")
    assert_one_fault(folder, "leap.yaml", "chek", "no kind")


def test_a_chain_of_asks_is_limited(tmp_path):
    chain = {f"a{at:02}": edited(AGAIN, "leap", f"a{at + 1:02}", "cleared", "tries") for at in range(17)}
    assert_one_fault(tiny(tmp_path, leap=CLEARED, **chain, a17=AGAIN), "a16.yaml", "action", "limit of 16")
