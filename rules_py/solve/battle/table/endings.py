"""When a creature's conditions end, as the text that a table or a link keeps beside them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import groupby
from typing import Any

from ....errors import RulesError, quote
from ....language.inputs import entries_in, entries_text
from ..conditions import Conditions, with_marks
from ..state import NEVER_SHAKEN, NOBODY, Mark, State

ENDINGS = "endings"


def endings_text(state: State, id_of: Callable[[int], str]) -> str:
    """By condition, an entry for each giver. A condition that ends as it usually does has none."""
    found = {}
    for key, same in groupby(state.marks, lambda mark: mark.key):
        marks = list(same)
        if any(mark.until or mark.is_due for mark in marks) and all(
            mark.value == marks[0].value for mark in marks
        ):
            found[key] = [_entry(mark, id_of) for mark in marks]
    return entries_text(found)


def _entry(mark: Mark, id_of: Callable[[int], str]) -> dict[str, Any]:
    entry = {
        "by": mark.source != NOBODY and id_of(mark.source),
        "until": mark.until,
        "saves": mark.shaken != NEVER_SHAKEN and str(Fraction(*mark.shaken)),
        "sustained": mark.is_sustained,
        "this_turn": mark.is_due,
    }
    return {name: each for name, each in entry.items() if each}


def with_endings(state: State, text: str, conditions: Conditions, giver: Callable[[str], int]) -> State:
    """An entry for a condition that the creature no longer has is passed over."""
    entries, marks = entries_in(text), list[Mark]()
    for key, same in groupby(state.marks, lambda mark: mark.key):
        own = list(same)
        try:
            marks += [_mark(own[0], each, conditions, giver) for each in entries.get(key, ())] or own
        except (TypeError, ValueError, AttributeError, ZeroDivisionError):
            raise RulesError(f"What is stored of how {quote(key)} ends can't be read. Untick it.") from None
    return with_marks(state, marks)


def _mark(plain: Mark, entry: Mapping[str, Any], conditions: Conditions, giver: Callable[[str], int]) -> Mark:
    until, saves = str(entry.get("until", "")), Fraction(str(entry.get("saves", 0))[:40].partition("e")[0])
    if not 0 <= saves <= 1:
        raise ValueError(saves)
    source = giver(str(entry["by"])) if "by" in entry else plain.source
    return plain._replace(
        source=source,
        is_due=entry.get("this_turn") is True,
        until=until if conditions.can_end(plain.key, until) else "",
        shaken=saves.as_integer_ratio(),
        is_sustained=entry.get("sustained") is True and source != NOBODY,
    )
