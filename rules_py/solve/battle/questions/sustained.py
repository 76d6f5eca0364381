"""Concentration on the table, which keeps who gave each condition and which spells are under way."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ....errors import RulesError
from ....language.inputs import as_text, entries_in
from ....language.seats import YOU, key_meaning
from ..cast import Cast
from ..conditions import with_marks
from ..durations import Durations
from ..members import Entrant
from ..spells import SPELL
from ..state import NOBODY, Battle


class Lasting(NamedTuple):
    """A spell of one of the table's creatures that starts or ends."""

    id: str
    name: str
    #: None as it ends.
    level: str | None


def tie_to_casters(cast: Cast, battle: Battle, entrants: Sequence[Entrant]) -> None:
    """A condition that usually has no giver has one only while that creature concentrates on it."""
    numbers, casters = {each.id: at for at, each in enumerate(entrants)}, set[int]()
    for who, entrant in enumerate(entrants):
        for key, ids in entrant.sources.items():
            if key in cast.conditions.with_source or not any(ids):
                continue
            givers, state = [numbers.get(each, NOBODY) for each in ids if each], battle.states[who]
            tied = [
                mark._replace(source=giver, is_sustained=True)
                for mark in state.marks
                if mark.key == key
                for giver in givers
                if giver != NOBODY
            ]
            battle.states[who] = with_marks(
                state, [*[each for each in state.marks if each.key != key], *tied]
            )
            casters.update([mark.source for mark in tied])
    for who in casters.difference(battle.sustaining):
        Durations(cast).stop_sustaining(battle, who)


def spells_ended(
    cast: Cast, battle: Battle, entrants: Sequence[Entrant], *, is_recast: bool = False
) -> list[Lasting]:
    """Those under way whose caster has stopped concentrating. If `is_recast`, you have started on another."""
    ruleset, found = cast.page.ruleset, []
    for who, entrant in enumerate(entrants):
        if who in battle.sustaining and not (is_recast and who == YOU):
            continue
        with suppress(RulesError):  # the creature's own screen tells of that
            for name, keys in entries_in(entrant.numbers.get(key_meaning(ruleset, "abilities"), "")).items():
                spell = (
                    isinstance(keys, dict)
                    and "lasting" in keys
                    and ruleset.spells.get(as_text(keys.get(SPELL)))
                )
                if spell and spell.concentration:
                    found.append(Lasting(entrant.id, name, None))
    return found
