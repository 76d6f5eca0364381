"""How many tries it takes to wear a number down to 0."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any, ClassVar

from ..engine import Attempt
from ..errors import RulesError
from ..figures import decimal, percent
from ..formula import parse
from ..kinds import Explanation, Roll, Table
from ..model import FlagSlot, NumberSlot, Step
from ..probability import Distribution, check_work
from ..records import kept_with, record
from ..result import Amount
from ..scope import Scope

#: The distribution of tries is listed until one case in this many is left, or up to so many tries.
_TAIL = 1000
_MOST_LISTED = 60


@record
class Attrition(Roll):
    """An action is repeated until the amount that it `reads` adds up to the goal."""

    KIND = "attrition"
    FACTS: ClassVar = ({"done": "flag"},)
    OPEN_FACTS = ("tries",)

    each: Step
    #: Where there is a choice of two actions, `each` is repeated `when` this holds, and `otherwise` when not.
    when: FlagSlot = "true"
    otherwise: Step | None = None
    goal: NumberSlot
    #: The fact `done` is whether this many tries are enough.
    within: NumberSlot = "1"

    def _step(self, scope: Scope) -> Step:
        return self.each if self.otherwise is None or scope.flag(self.when) else self.otherwise

    def refusals(self, scope: Scope) -> list[str]:
        step = self._step(scope)
        attempt = Attempt.of_step(step, scope)
        read = _names_read(attempt, step.reads) | scope.names_behind([self.when, *step.suppose.values()])
        inputs = scope.action.inputs if scope.action else {}
        # One try's odds are worked out once, so they must not rest on what the tries wear down.
        return attempt.refusals() or [
            f"This page can't follow these rules: {attempt.scope.fill(attempt.action.title)} depends on "
            f"“{scope.fill(inputs[name].label)}”, which changes from one try to the next."
            for name in sorted(read & scope.names_behind([self.goal]) & inputs.keys())
        ]

    def _one_try(self, scope: Scope) -> Distribution:
        goal, step = max(0, scope.number(self.goal)), self._step(scope)
        amount = Attempt.of_step(step, scope).amount(step.reads)
        outcomes = (amount and amount.outcomes) or Distribution.constant(0)
        return outcomes.map(lambda dealt: min(goal, max(0, dealt)))

    def table(self, scope: Scope, group: int) -> Table:
        race, within = _Race(self._one_try(scope), scope.number(self.goal)), scope.number(self.within)
        race.check(within)
        for _ in range(within):
            race.advance()
        return {(True,): race.ways - race.unfinished, (False,): race.unfinished}

    def open_amount(self, scope: Scope, fact: str) -> Amount | None:
        one, goal = self._one_try(scope), scope.number(self.goal)
        if goal <= 0:
            return Amount(Fraction(0), Distribution.constant(0))
        if one.max == 0:
            return None
        race = _Race(one, goal)
        race.check(_MOST_LISTED)
        mean = _mean_tries(one, goal)
        finishing: list[int] = []
        while race.unfinished * _TAIL > race.ways and len(finishing) < _MOST_LISTED:
            before = race.unfinished * one.total
            race.advance()
            finishing = [*(ways * one.total for ways in finishing), before - race.unfinished]
        weights = {tries: ways for tries, ways in enumerate([*finishing, race.unfinished], 1) if ways}
        return Amount(mean, Distribution(weights), open_ended=race.unfinished > 0)

    def explain(self, scope: Scope) -> Explanation:
        explanation = Attempt.of_step(self._step(scope), scope).explain()
        one, goal = self._one_try(scope), decimal(scope.number(self.goal))
        if one.max == 0:
            explanation.why.append("It can never deal anything, so no number of tries is enough.")
        explanation.steps.append(
            f"A try takes nothing off {percent(one.probability(0))} of the time. The mean number of tries is "
            f"worked out for 1 left, then for 2 left, and so on up to {goal}. That counts what the last try "
            "wastes, which dividing by the average would not."
        )
        return explanation


def _names_read(attempt: Attempt, amount: str) -> set[str]:
    """Those behind an amount, the rolls that it uses, and the rules that forbid its action."""
    action, names_behind = attempt.action, attempt.scope.names_behind
    kept: dict[str, set[str]] = kept_with(action, "_names_read")
    if amount not in kept:
        names = names_behind(_formulas([action.amounts.get(amount), action.forbidden]))
        rolls = [action.rolls.get(name.partition(".")[0]) for name in names]
        kept[amount] = names | names_behind(_formulas(rolls))
    return kept[amount]


def _formulas(value: Any) -> Iterator[str]:
    """Every text inside that reads as a formula."""
    if isinstance(value, str):
        with suppress(RulesError):
            yield parse(value).text
    elif isinstance(value, dict):
        yield from _formulas(list(value.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _formulas(each)
    elif is_dataclass(value):
        yield from _formulas([getattr(value, each.name) for each in fields(value)])


class _Race:
    """The weight of each total that is still short of the goal, out of `ways`."""

    def __init__(self, one: Distribution, goal: int) -> None:
        self.one, self.goal = one, goal
        self.short = {0: 1} if goal > 0 else {}
        self.ways = 1

    @property
    def unfinished(self) -> int:
        return sum(self.short.values())

    def check(self, tries: int) -> None:
        check_work(2 * tries * self.goal * len(self.one.weights), tries * self.one.total.bit_length())

    def advance(self) -> None:
        before, self.short = self.short, {}
        self.ways *= self.one.total
        for total, ways in before.items():
            for dealt, dealt_ways in self.one.weights.items():
                if total + dealt >= self.goal:
                    break
                self.short[total + dealt] = self.short.get(total + dealt, 0) + ways * dealt_ways


def _mean_tries(one: Distribution, goal: int) -> Fraction:
    """A try that takes nothing off only delays, so it is divided out rather than followed for ever."""
    moving = {dealt: ways for dealt, ways in one.weights.items() if dealt}
    ways_to_move = sum(moving.values())
    most_moves = -(-goal // min(moving))
    check_work(goal * len(moving), most_moves * ways_to_move.bit_length())
    # Every mean is a whole number of these parts, so the loop needs no fractions.
    scale = ways_to_move**most_moves
    means = [0]
    for left in range(1, goal + 1):
        onward = sum(ways * means[left - dealt] for dealt, ways in moving.items() if dealt < left)
        means.append((one.total * scale + onward) // ways_to_move)
    return Fraction(means[goal], scale)
