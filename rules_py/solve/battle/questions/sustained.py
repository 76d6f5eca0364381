"""Concentration on the table, which keeps who gave each condition and which spells are under way."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ....errors import RulesError
from ....language.inputs import as_text, entries_in
from ....language.seats import YOU, key_meaning
from ..cast import Cast
from ..creature.members import Entrant
from ..creature.spells import SPELL
from ..state import Battle


class Lasting(NamedTuple):
    """A spell of one of the table's creatures that starts or ends."""

    id: str
    name: str
    #: None as it ends.
    level: str | None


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
