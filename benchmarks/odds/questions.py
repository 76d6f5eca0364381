"""Each question as we ask it and as icepool does."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

# `d(20)` stands for `d20`, because a die keeps its results, and only the first can be made to forget them.
from icepool import Die, d

import rules_py
from rules_py.catalog import Catalog, find_action
from rules_py.probability import Distribution
from rules_py.solve.attempt import Attempt


class Question(NamedTuple):
    name: str
    ours: Callable[[Catalog], object]
    icepool: Callable[[], object]


def _our_chart(catalog: Catalog) -> list[Fraction | None]:
    first = Attempt.read(*find_action(catalog, "maneuvers/shove"), {})
    rows = [first.having("you.overpower", bonus) for bonus in range(20)]
    return [row.having("foe.fortitude", bonus).figure("shoved") for row in rows for bonus in range(20)]


def _icepools_chart() -> list[Fraction]:
    checks, saves = [d(20) + bonus for bonus in range(20)], [d(20) + bonus for bonus in range(20)]
    return [(check > save).probability(True) for check in checks for save in saves]


QUESTIONS = (
    Question("`100d6`", lambda _: rules_py.dice("100d6").distribution, lambda: 100 @ d(6)),
    Question("A chart of Shove at 20 × 20 bonuses", _our_chart, _icepools_chart),
)


def _comparable(answer: Any) -> Any:
    if isinstance(answer, Die):
        return {outcome: answer.probability(outcome) for outcome, ways in answer.items() if ways}
    return answer.probabilities() if isinstance(answer, Distribution) else answer


def agree(ours: Any, theirs: Any) -> bool:
    return bool(_comparable(ours) == _comparable(theirs))
