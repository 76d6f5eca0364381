"""What a page is told to change."""

from collections.abc import Generator, Iterable
from typing import Any, Literal, TypedDict, TypeVar

_Found = TypeVar("_Found")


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
    #: The answer's slot holds a rough one, which later updates sharpen.
    running: bool
    #: For each of Compare's lists, its lines in order.
    arranged: dict[str, list[str]]
    #: The keys of Compare's advised moves, best first. Their slots come with the first such update.
    advised: list[int]
    #: For Compare's lines, or a fight's moves: the inputs of each one's page that this form doesn't give.
    links: dict[str, dict[str, str]]
    #: Compare's lines for the abilities of whoever acts: for each, what its row is made from.
    abilities: dict[str, dict[str, str]]
    #: The text of the input `surroundings`, as the table has it, for the page's links.
    surroundings: str
    #: For the Run page: "empty", "starting", "playing" or "over".
    stage: str
    #: How the table must change: see `table/changes.py`.
    changes: dict[str, Any]
    #: For a result: the part of the same move that is to be applied next.
    next_part: dict[str, Any]
    #: For a creature's screen: by list and by name, what is said under each ability and trait.
    entries: dict[str, dict[str, "Update"]]
    #: For one of those: by key, the options of a list that rest on the ability.
    options: dict[str, dict[str, str]]
    #: For that screen: the spells that an ability can be.
    spells: list[str]
    #: Those that were read from a stat block or a file, or made from a hero's build.
    creatures: list[dict[str, Any]]
    #: For Tune: the `titles` of what can be tuned, by id; the one that is `picked`; and its `usual` range.
    dials: dict[str, Any]
    #: For Vary: by field, the values that are tried while it is empty.
    hints: dict[str, str]
    #: Why a hero could not be made, or a fight's step not taken, as plain text.
    fault: str
    #: The names of all that a file of many holds.
    names: list[str]
    #: By key: the label of each number that a stat block hangs on, and doesn't give.
    asks: dict[str, str]


def merge(updates: Iterable[Update]) -> Update:
    merged: Update = {}
    slots: dict[str, str] = {}
    for update in updates:
        merged.update(update)
        slots.update(update.get("slots", {}))
    merged["slots"] = slots
    return merged


def in_slices(work: Generator[Any, None, _Found]) -> Generator[Update, None, _Found]:
    """Yields an empty update between the slices of some work, so that a page can drop it."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            found: _Found = done.value
            return found
        yield {}
