"""A creature's abilities and traits, as they are written. A battle gives them their meaning."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from ..records import record

#: The two lists, by the key that each has in a bestiary, in a saved table and among a creature's numbers.
ABILITIES, TRAITS = LISTS = ("abilities", "traits")


@record
class Entry:
    """One ability or trait."""

    name: str
    #: As a player would type them, such as its `action` and that action's slots.
    keys: dict[str, str]

    @property
    def in_words(self) -> str:
        told = ", ".join(
            f"{key.replace('_', ' ')} {text}" for key, text in self.keys.items() if key != "action"
        )
        return f"{self.name} ({told})" if told else self.name

    def to_json(self) -> dict[str, str]:
        return self.keys | {"name": self.name}


Written = dict[str, dict[str, str | tuple[str, ...]]]
# The compiler reads a bestiary by its fields' types, and a file lists entries as a mapping by name.
if TYPE_CHECKING:
    Entries = tuple[Entry, ...]
else:
    Entries = Written


def listed(entries: Mapping[str, Mapping[str, str | tuple[str, ...]]] | Iterable[Entry]) -> tuple[Entry, ...]:
    if not isinstance(entries, Mapping):
        return tuple(entries)
    return tuple(
        Entry(
            name=name,
            keys={key: each if isinstance(each, str) else ", ".join(each) for key, each in keys.items()},
        )
        for name, keys in entries.items()
    )


def by_name(entries: Iterable[Entry]) -> dict[str, dict[str, str]]:
    return {each.name: each.keys for each in entries}
