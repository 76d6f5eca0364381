"""An action's charts: the big number as one input varies, and the spread of each amount."""

from collections.abc import Generator, Iterator
from time import perf_counter
from typing import TYPE_CHECKING, Any

from ...errors import RulesError
from ...language.model import Input
from ...language.program import Roll, all_steps
from ...notation import Dice
from ...solve.attempt import Attempt, headline
from ...solve.result import Result
from ...wording import capitalize, decimal, percent
from ..fields import side_label
from ..markup import escape, table
from ..update import Update, in_slices
from ..words.sentence import figure_label, figure_text
from .chart import Mark, Series, chart, floats
from .spread import spread_chart

if TYPE_CHECKING:
    from ...solve.battle.questions.roll import Curves

NO_CHARTS = "<p>There is nothing to chart for these numbers.</p>"
#: Steps to each side of the current value.
_REACH = 7
#: Seconds after which a chart of very large rolls is given up.
_PATIENCE = 20


def places_around(spec: Input, now: Any, reach: int = _REACH) -> list[tuple[str, object, bool]]:
    """Values of an input around its current one: each with its label, and whether it is the current one."""
    if now is None:
        return []
    base = (now.constant if isinstance(now, Dice) else now) or 0
    shifts = [step * spec.step for step in range(-2 * reach, 2 * reach + 1)]
    shifts = sorted(sorted((s for s in shifts if spec.min <= base + s <= spec.max), key=abs)[: 2 * reach + 1])
    if not isinstance(now, Dice):
        return [(decimal(now + shift), now + shift, not shift) for shift in shifts]
    # A bonus with dice in it has no one value, so its places are named by what is added to it.
    return [
        (
            "now" if now.constant is None and not s else "+" * (base + s >= 0) + decimal(base + s),
            now + s,
            not s,
        )
        for s in shifts
    ]


def _sweep(attempt: Attempt, name: str, figure: str) -> Generator[Update, None, str]:
    action, values, started = attempt.action, [], perf_counter()
    places = places_around(action.inputs[name], attempt.scope[name])
    for _, value, current in places:
        try:
            values.append((attempt if current else attempt.having(name, value)).figure(figure))
        except RulesError:
            values.append(None)
        if perf_counter() - started > _PATIENCE:
            return "<p>These rolls are too large to chart as an input varies.</p>"
        yield {}
    if not places:
        return ""
    label, by = figure_label(attempt, figure), side_label(name, attempt.scope.fill(action.inputs[name].label))
    texts = [figure_text(action, figure, value) for value in values]
    at = next(at for at, (_, _, current) in enumerate(places) if current)
    rows = [
        (escape(place + " (now)" * (current and place != "now")), escape(text))
        for (place, _, current), text in zip(places, texts, strict=True)
    ]
    return chart(
        f"{label}, by {by}",
        [place for place, _, _ in places],
        [Series(label, floats(values))],
        table(label, (capitalize(by), label), rows),
        percents=figure in action.chances,
        mark=Mark(at, f"Now: {texts[at]}"),
    )


def _curves(curves: "Curves") -> str:
    labels = [decimal(place) for place in curves.places]
    rows = zip(
        labels, *[[escape(percent(value)) for value in line] for line in curves.lines.values()], strict=True
    )
    mark = (
        None if curves.now is None else Mark(curves.places.index(curves.now), f"{curves.along} {curves.now}")
    )
    series = [Series(name, floats(line)) for name, line in curves.lines.items()]
    return chart(
        curves.title, labels, series, table(curves.title, (curves.along, *curves.lines), rows), mark=mark
    )


def _spent_bonuses(attempt: Attempt) -> set[str]:
    """The inputs behind the bonus of a roll that is already on the table, which can no longer vary."""
    scope = attempt.scope
    rolled = {name for name, spec in scope.inputs.items() if spec.optional and scope[name] is not None}
    rolls = (
        [step for step in all_steps(attempt.action.program.steps) if isinstance(step, Roll)] if rolled else []
    )
    return scope.names_under([roll.bonus for roll in rolls if scope.names_under([roll.rolled]) & rolled])


def charted_inputs(attempt: Attempt) -> list[str]:
    """Those that the action asks to have charted, and that can still vary."""
    fixed = _spent_bonuses(attempt) | attempt.scope.replaced.keys()
    return [name for name in attempt.action.charts if name not in fixed]


def chart_updates(attempt: Attempt, result: Result, first: str = "") -> Iterator[Update]:
    """`first` is the HTML of a chart to put before the others."""
    charts = [first]
    for roll in attempt.action.rolls.values():
        try:
            if curves := (yield from in_slices(roll.curves(attempt.scope))):
                charts.append(_curves(curves))
        except RulesError as error:
            charts.append(f"<p>{escape(str(error))}</p>")
    figure = headline(attempt.action)
    for name in charted_inputs(attempt) if figure and attempt.exact else ():
        charts.append((yield from _sweep(attempt, name, figure or "")))
    for name, amount in result.amounts.items():
        if amount.outcomes and amount.outcomes.min != amount.outcomes.max:
            label = figure_label(attempt, name)
            charts.append(spread_chart(label, {label: amount.outcomes}, open_end=int(amount.open_ended)))
    yield {"slots": {"charts": "".join(charts) or NO_CHARTS}}
