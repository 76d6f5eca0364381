"""How a table must change for its creatures to be as they are in a battle."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ....language.inputs import as_text
from ....language.seats import key_meaning
from ..cast import Cast
from ..state import NOBODY, Battle, State
from .endings import ENDINGS, endings_text


class Edit(NamedTuple):
    """One part of a creature's state, as it is now."""

    id: str
    key: str
    text: str
    #: For a condition that has a source: the id of whoever gave each entry, or "".
    sources: list[str] | None


def table_state(cast: Cast, who: int, state: State, hp: int) -> dict[str, Any]:
    """By key, all of a creature's state that a table keeps."""
    own = {key: cast.sheets[who].values[key] for key in cast.conditions.rules}
    own |= cast.conditions.usual | cast.conditions.values(state.marks)
    own |= {cast.health: hp} if cast.health else {}
    return {key: value for key, value in own.items() if f"foe.{key}" in cast.page.ruleset.state}


def edits_to(
    cast: Cast, ids: Sequence[str], after: Battle, stale: Collection[tuple[int, str]] = ()
) -> list[Edit]:
    """`stale` has creatures and keys that must be written even if the battle left them as they entered it."""
    found, endings_key = [], key_meaning(cast.page.ruleset, ENDINGS)

    def givers(state: State, key: str) -> list[str] | None:
        named = ["" if mark.source == NOBODY else ids[mark.source] for mark in state.marks if mark.key == key]
        return named if key in cast.conditions.with_source else None

    for who, now in enumerate(after.states):
        entered = cast.entered(who)
        before = table_state(cast, who, entered, cast.hp[who])
        # A reaction's readiness follows from the creature's uses, so the table isn't told of it.
        derived = {each.ability.readies for each in cast.sheets[who].readied if each.ability}
        for key, value in table_state(cast, who, now, after.hp[who]).items():
            is_same = (value, givers(now, key)) == (before[key], givers(entered, key))
            if (not is_same or (who, key) in stale) and key not in derived:
                found.append(Edit(ids[who], key, as_text(value), givers(now, key)))
        endings = endings_text(now, ids.__getitem__)
        is_same = endings == cast.members[who].values.get(endings_key, "")
        if endings_key and (not is_same or (who, endings_key) in stale):
            found.append(Edit(ids[who], endings_key, endings, None))
    return found
