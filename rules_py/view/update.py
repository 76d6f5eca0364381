"""What a page is told to change."""

from collections.abc import Iterable
from typing import Literal, TypedDict


class Update(TypedDict, total=False):
    #: Comes with the answer. Slots that no update fills after it are emptied.
    state: Literal["ready", "error"]
    #: HTML for each element with that `data-slot`.
    slots: dict[str, str]
    #: The inputs whose text is at fault.
    invalid: list[str]
    #: The proper spelling of each choice and flag.
    settled: dict[str, str]
    #: The share of a slow answer that is done.
    progress: float


def merge(updates: Iterable[Update]) -> Update:
    merged: Update = {}
    slots: dict[str, str] = {}
    for update in updates:
        merged.update(update)
        slots.update(update.get("slots", {}))
    merged["slots"] = slots
    return merged
