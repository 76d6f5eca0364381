"""An action as something to vary, and Compare's actions together."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...errors import RulesError, quote
from ...language.inputs import RULING, as_text, read_inputs
from ...language.model import Input, Ruleset
from ...language.scope import Scope
from ...solve.attempt import Attempt, headline
from ...solve.battle.walkers.graph import TooLargeToSolve
from ...solve.compare import Contenders
from ...solve.varying.grid import NOT_ALLOWED, Gap, Measure, Point, Value
from ..fields import side_label
from ..house_rules.before_after import base_attempt
from ..words.sentence import figure_label


def worded(name: str, spec: Input, fill: Callable[[str], str]) -> Input:
    options = {option: fill(label) for option, label in spec.options.items()}
    return replace(spec, label=side_label(name, fill(spec.label)), options=options)


def _input(scope: Scope, name: str) -> tuple[Input, Any]:
    if name not in scope.inputs:
        read_inputs(scope.inputs, {name: ""})  # raises, with what may have been meant
    return worded(name, scope.inputs[name], scope.fill), scope.typed(name)


def _value(attempt: Attempt, name: str) -> Value | None:
    if name in attempt.action.amounts and (
        attempt.action.amounts[name].adds_up_to or name not in attempt.action.program.figures
    ):
        amount = attempt.amount(name)
        return Value(amount.mean, attempt.exact and amount.exact) if amount else None
    number = attempt.figure(name)
    return None if number is None else Value(number, attempt.exact)


def _point(attempt: Attempt, figures: Sequence[str]) -> Generator[Any, None, Point]:
    if reasons := attempt.refusals():
        return dict.fromkeys(figures, Gap(NOT_ALLOWED, " ".join(reasons)))
    try:
        yield from attempt.progress()
    except TooLargeToSolve as error:
        from ...solve.this_turn.estimate import estimated

        result = yield from estimated(attempt, error)
        return {
            name: Value(result.chances[name], False, result.margin)
            if name in result.chances
            else Gap.of(error)
            for name in figures
        }
    point: dict[str, Value | Gap] = {}
    for name in figures:
        try:
            if name in attempt.action.chances | attempt.action.amounts and (value := _value(attempt, name)):
                point[name] = value
        except RulesError as error:
            point[name] = Gap.of(error)
        yield None
    return point


class VariedAction:
    def __init__(
        self,
        attempt: Attempt,
        base: Ruleset | None,
        around: Callable[[Mapping[str, Any]], Mapping[str, Any]] = dict,
    ) -> None:
        """`around` adds to a set of values what follows from them at the table."""
        action, self.title = attempt.action, attempt.scope.fill(attempt.action.title)
        if (first := headline(action)) is None:
            raise RulesError(f"{quote(self.title)} has no odds to vary.")
        self.attempt, self._around, self.headline = attempt, around, first
        self._base = base if base and action.id in base.actions else None
        self.has_base = self._base is not None
        self.measures: Mapping[str, Measure] = {
            name: Measure(figure_label(attempt, name), True) for name in action.chances
        } | {
            name: Measure(figure_label(attempt, name), False, each.unit)
            for name, each in action.amounts.items()
        }
        self.shown = list(dict.fromkeys([first, *self.measures]))

    def input(self, name: str) -> tuple[Input, Any]:
        return _input(self.attempt.scope, name)

    def point(
        self, changes: Mapping[str, Any], figures: Sequence[str], in_base: bool
    ) -> Generator[Any, None, Point]:
        now = self.attempt
        attempt = Attempt(now.ruleset, now.action, self._around({**now.scope.given, **changes}))
        if in_base and self._base:
            attempt = base_attempt(attempt, self._base)
            # A ruling that is varied is the same in both games, even where it is the house rule's default.
            for name in changes.keys() & attempt.action.inputs.keys():
                if name.startswith(RULING):
                    attempt = attempt.having(name, as_text(changes[name]))
        return (yield from _point(attempt, figures))


class VariedComparison:
    """Its figures are named as in `grapple.grappled`."""

    def __init__(self, contenders: Contenders, base: Ruleset | None) -> None:
        self._scope = Scope(contenders.ruleset, contenders.action, contenders.values)
        self._parts = {
            name: VariedAction(attempt, base)
            for name, attempt in contenders.attempts.items()
            if headline(attempt.action)
        }
        measures = {
            f"{name}.{figure}": each._replace(label=f"{part.title}: {each.label}")
            for name, part in self._parts.items()
            for figure, each in part.measures.items()
        }
        if not measures:
            raise RulesError("This game compares no actions that have odds.")
        self.measures: Mapping[str, Measure] = dict(
            sorted(measures.items(), key=lambda at: not at[1].is_chance)
        )
        #: The figures that a reader wants, where all would be too many.
        self.shown = [f"{name}.{part.headline}" for name, part in self._parts.items()]
        self.headline, self.has_base = self.shown[0], base is not None

    def input(self, name: str) -> tuple[Input, Any]:
        return _input(self._scope, name)

    def point(
        self, changes: Mapping[str, Any], figures: Sequence[str], in_base: bool
    ) -> Generator[Any, None, Point]:
        found: dict[str, Value | Gap] = {}
        for name, part in self._parts.items():
            wanted = [each for each in part.measures if f"{name}.{each}" in figures]
            if wanted and (part.has_base or not in_base):
                own = {key: value for key, value in changes.items() if key in part.attempt.action.inputs}
                point = yield from part.point(own, wanted, in_base)
                found |= {f"{name}.{figure}": each for figure, each in point.items()}
        return found
