"""Makes a hero again from another build, and keeps what its player has edited directly."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from .entries import LISTS

NUMBERS = "numbers"
#: What a fight writes on an ability. It stays on the creature, but is no edit to remember.
_OF_A_FIGHT = ("spent", "lasting")


class Place(NamedTuple):
    """One text of a creature. An ability or a trait also has a place with no key, for being there at all."""

    table: str
    name: str
    key: str


#: None for what the player has taken away.
Edits = dict[Place, str | None]


def texts_of(creature: Mapping[str, Any]) -> dict[Place, str]:
    """Of a creature as a saved table has it."""
    found = {Place(NUMBERS, "", key): text for key, text in creature.get(NUMBERS, {}).items()}
    for table in LISTS:
        for name, keys in creature.get(table, {}).items():
            found |= {Place(table, name, key): text for key, text in {"": "", **keys}.items()}
    return found


def tables_of(texts: Mapping[Place, str]) -> dict[str, Any]:
    found: dict[str, Any] = {table: {} for table in (NUMBERS, *LISTS)}
    for (table, name, key), text in texts.items():
        keys = found[table] if table == NUMBERS else found[table].setdefault(name, {})
        if key:
            keys[key] = text
    return found


def edited(made: Mapping[Place, str], edits: Edits) -> dict[Place, str]:
    """The edits to an ability that this build lacks wait for one that has it."""
    found = {}
    for place in dict.fromkeys([*made, *edits]):
        entry = place._replace(key="")
        is_players_own = edits.get(entry) is not None
        is_there = place.table == NUMBERS or edits.get(entry, made.get(entry)) is not None
        text = edits.get(place, None if is_players_own else made.get(place))
        if is_there and text is not None:
            found[place] = text
    return found


def edits_in(now: Mapping[Place, str], made: Mapping[Place, str], known: Edits) -> Edits:
    """`known` are those that were found when it was last made. One of them may since match its build."""
    expected, edits = edited(made, known), dict(known)
    for place in dict.fromkeys([*expected, *now]):
        entry = place._replace(key="")
        went_with_its_entry = place != entry and place.table != NUMBERS and entry not in now
        if went_with_its_entry or now.get(place) == made.get(place) != expected.get(place):
            edits.pop(place, None)
        elif now.get(place) != expected.get(place):
            edits[place] = now.get(place)
    own = {entry for entry, text in edits.items() if entry.table != NUMBERS and not entry.key and text == ""}
    return edits | {place: text for place, text in now.items() if place._replace(key="") in own}


def read_edits(rows: Iterable[Sequence[Any]]) -> Edits:
    return {Place(table, name, key): text for table, name, key, text in rows if table in (NUMBERS, *LISTS)}


def edit_rows(edits: Edits) -> list[list[str | None]]:
    return [[*place, text] for place, text in edits.items() if place.key not in _OF_A_FIGHT]
