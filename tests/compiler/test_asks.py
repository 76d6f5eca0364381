"""A kind that the loader has never seen, which asks another action."""

from typing import ClassVar

import pytest
from rules_py.solve.turns.plays.base import TurnsKind

from rules_py.compiler import check_games
from rules_py.compiler.steps.kinds import TURNS_KINDS
from rules_py.language.model import Ask, NumberSlot
from rules_py.records import record
from rules_py.solve.attempt import Attempt
from rules_py.solve.working import Explanation
from tests.compiler.games import assert_one_fault, edited, tiny


@record
class Retry(TurnsKind):
    KIND = "retry"
    FACTS: ClassVar = ({"done": "flag"},)
    OPEN_FACTS: ClassVar = ("tries",)

    step: Ask
    cost: NumberSlot = "1"

    def table(self, scope, group):
        chance = Attempt.asked(self.step, scope).chance(self.step.reads)
        return {(True,): chance.numerator, (False,): chance.denominator - chance.numerator}

    def open_amount(self, scope, fact):
        return None

    def explain(self, scope):
        return Explanation()

    def faults(self, ruleset):
        if self.step.reads not in ruleset.actions[self.step.action].chances:
            yield "step", "A retry reads a chance."


@pytest.fixture(autouse=True)
def retry(monkeypatch):
    monkeypatch.setitem(TURNS_KINDS, "retry", Retry)


AGAIN = """\
title: Again
summary: Once more.
rolls:
  r:
    kind: retry
    step:
      action: leap
      reads: clear
chances:
  done: {label: Done, when: r.done}
amounts:
  tries: {label: Tries, value: r.tries}
"""


def again(tmp_path, *changes, **others):
    leap = ("like: skill_roll", "like: skill_roll, rolled: rolled")
    return tiny(tmp_path, leap=leap, again=edited(AGAIN, *changes), **others)


def test_an_ask_brings_the_inputs_of_the_action_it_asks(tmp_path):
    action = check_games(again(tmp_path))["tiny"].actions["again"]
    assert list(action.inputs) == ["you.skill", "windy", "gap", "ruling.ties"]
    assert action.rulings == ("ties",)


def test_an_ask_swaps_sides_and_leaves_out_what_it_sets_or_hides(tmp_path):
    more = (
        "reads: clear\n      swap: yes\n      hides: [windy]\n      suppose: {gap: you.size, rolled: rolled}"
    )
    game = check_games(again(tmp_path, "reads: clear", more))["tiny"]
    action = game.actions["again"]
    assert list(action.inputs) == ["you.size", "rolled", "foe.skill", "ruling.ties"]
    assert action.inputs["foe.skill"] == game.inputs["you.skill"]
    # Medium counts as 1, so a d20 + 5 needs 12: 14 faces.
    assert Attempt.read(game, action, {"foe.skill": 5}).chance("done") * 20 == 14


@pytest.mark.parametrize(
    "case",
    [
        ("action: leap", "action: laep", "laep", "no action", "“leap”"),
        ("action: leap\n      reads: clear", "action: again", "action", "again → again"),
        ("reads: clear", "reads: claer", "claer", "no chance, amount or roll", "“clear”"),
        ("reads: clear", "reads: total", "step", "A retry reads a chance."),
        ("reads: clear", "hides: [windi]", "windi", "no input", "“windy”"),
        ("reads: clear", "suppose: {gapp: 1}", "gapp", "no input", "“gap”"),
        ("reads: clear", "suppose: {windy: 1}", "suppose", "true or false"),
        ("reads: clear", "suppose: {gap: rolled}", "suppose", "may be left empty"),
        ("", "inputs: {gap: {type: bonus}}\n", "step", "don't match", "is dice"),
        ("value: r.tries", "value: r.tries + 1", "tries", "no greatest value"),
        ("value: r.tries", "value: r.tries, given: r.done", "tries", "no greatest value"),
        ("when: r.done", "when: r.tries > 1", "done", "no greatest value"),
    ],
    ids=lambda case: case[1],
)
def test_a_fault_in_an_ask(tmp_path, case):
    assert_one_fault(again(tmp_path, *case[:2]), "again.yaml", *case[2:])


def test_a_fault_in_the_action_asked_is_not_told_again(tmp_path):
    folder = tiny(tmp_path, leap=("kind: check", "kind: chek"), again=AGAIN + "charts: [gap]\n")
    assert_one_fault(folder, "leap.yaml", "chek", "no kind")


def test_a_chain_askeds_is_limited(tmp_path):
    chain = {f"a{at:02}": edited(AGAIN, "leap", f"a{at + 1:02}", "clear", "done") for at in range(17)}
    assert_one_fault(tiny(tmp_path, **chain, a17=AGAIN), "a16.yaml", "action", "limit of 16")
