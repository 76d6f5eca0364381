"""A house rule's odds beside those of the game that it extends."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from ...errors import RulesError
from ...language.inputs import RULING, as_text, default_text
from ...language.model import Ruleset
from ...solve.attempt import Attempt, headline
from ...solve.result import Result
from ...wording import decimal
from ..markup import escape, table
from ..update import Update
from ..words.sentence import figure_label, figure_text, value_of

#: A label, with what it was and what it is.
Row = tuple[str, str, str]
_NOT_ALLOWED = "Not allowed"
#: Figures that are solved in floating point may differ by this much for no reason.
_ROUNDING = Fraction(1, 10**9)


def base_attempt(attempt: Attempt, base: Ruleset) -> Attempt:
    """The same inputs in the base game. A ruling that is left at its default takes that game's default."""
    action, given = base.actions[attempt.action.id], {}
    for name, spec in attempt.action.inputs.items():
        text = as_text(value := attempt.scope.typed(name))
        if name in action.inputs and not (name.startswith(RULING) and text == default_text(spec)):
            given[name] = value if spec.type == action.inputs[name].type in ("bonus", "dice") else text
    return Attempt.read(base, action, given)


def before_and_after(old: Attempt, before: Result, new: Attempt, after: Result) -> list[Row]:
    """Each figure that differs, the big number first. Either game may have figures that the other lacks."""
    owners = {name: each for each in (old, new) for name in (*each.action.chances, *each.action.amounts)}
    rows = []
    for name in sorted(owners, key=lambda name: name != headline(new.action)):
        if _has_moved(before, after, name):
            is_spread = value_of(before, name) == value_of(after, name)
            was, now = (
                _figure_text(attempt, result, name, with_range=is_spread)
                for attempt, result in ((old, before), (new, after))
            )
            rows.append((figure_label(owners[name], name), was, now))
    if before.allowed == after.allowed:
        return rows
    was, now = ("Allowed" if each.allowed else _NOT_ALLOWED for each in (before, after))
    return rows[:1] or [(new.scope.fill(new.action.title), was, now)]


def _has_moved(before: Result, after: Result, name: str) -> bool:
    was, now = value_of(before, name), value_of(after, name)
    if was is None or now is None:
        return was != now
    if not (before.is_exact(name) and after.is_exact(name)):
        return abs(was - now) > _ROUNDING
    return was != now or _range_text(before, name) != _range_text(after, name)


def _range_text(result: Result, name: str) -> str:
    amount = result.amounts.get(name)
    if amount is None or amount.outcomes is None or amount.open_ended:
        return ""
    least, most = amount.outcomes.min, amount.outcomes.max
    return " (always)" if least == most else f" ({decimal(least)} to {decimal(most)})"


def _figure_text(attempt: Attempt, result: Result, name: str, *, with_range: bool) -> str:
    if not result.allowed:
        return _NOT_ALLOWED
    return figure_text(attempt.action, name, value_of(result, name)) + _range_text(result, name) * with_range


def rows_html(caption: str, rows: Iterable[Row], *, has_words: bool = False) -> str:
    """Numbers leave their labels half of the width, which words can't."""
    cells = [[escape(cell) for cell in row] for row in rows]
    return table(
        caption,
        ("Figure", "Before", "After"),
        cells,
        "ro-table--even" + " ro-table--labeled" * (not has_words),
    )


def house_rule_updates(attempt: Attempt, result: Result, base: Ruleset) -> Iterator[Update]:
    if attempt.action.id not in base.actions:
        return
    try:
        old = base_attempt(attempt, base)
        for _ in () if old.refusals() else old.progress():
            yield {}
        rows = before_and_after(old, old.result(), attempt, result)
    except RulesError:
        yield {"slots": {"before": "<p>The base game has no odds for these inputs.</p>"}}
        return
    shown = rows_html("What the house rules change", rows)
    yield {"slots": {"before": shown if rows else "<p>The house rules don't change these odds.</p>"}}
