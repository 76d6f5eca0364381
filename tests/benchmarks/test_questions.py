"""The benchmark compares like with like."""

import icepool
import pytest

from benchmarks.odds.caches import cache_clearers
from benchmarks.odds.questions import QUESTIONS, agree
from rules_py import dice
from rules_py.compiler import load_games
from rules_py.language.formula import parse
from rules_py.language.inputs import read_value
from rules_py.language.model import Input


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.name)
def test_both_sides_give_the_same_answer(question):
    assert agree(question.ours(load_games()), question.icepool())


def test_different_answers_do_not_agree():
    ours = dice("2d6").distribution
    assert agree(ours, 2 @ icepool.d(6))
    assert not agree(ours, icepool.d(11) + 1)


def test_neither_side_remembers_a_distribution():
    def worked_out():
        typed, written = read_value(Input(label="Damage", type="dice"), "3d6"), parse("1d20").run({}, ())
        return [typed.distribution, written.distribution, icepool.d(6)]

    before = worked_out()
    assert all(first is second for first, second in zip(before, worked_out(), strict=True))
    icepool.d(6).highest(4, 3)
    assert icepool.evaluator.sum_evaluator._cache
    for clear in cache_clearers():
        clear()
    assert not getattr(icepool.evaluator.sum_evaluator, "_cache", None)
    assert not any(first is second for first, second in zip(before, worked_out(), strict=True))
