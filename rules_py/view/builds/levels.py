"""Two ready-made heroes at each level, with what their players have chosen and changed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...language.model import Action
from ...solve.attempt import Attempt
from ...solve.this_turn.lines import ThisTurn
from ..table.request import Extras
from .seating import seat


class Levels(NamedTuple):
    all: Sequence[int]
    #: None unless they are of one level.
    now: int | None
    fights_at: Callable[[int], Sequence[Attempt]]


def levels_of(turn: ThisTurn, action: Action, side: str, extras: Extras) -> Levels | None:
    """None unless both are ready-made, and have levels."""
    if not (saved := extras.get("builds")):
        return None
    from ..table.hero import HeroAtTable, heroes_in  # only here, so that Compare starts without it

    heroes = heroes_in(extras["heroes"])
    names = [each["build"]["name"] for each in saved]
    if (most := min([heroes.each[name].levels if name in heroes.each else 0 for name in names])) < 2:
        return None
    both = [HeroAtTable(turn.ruleset, heroes, each) for each in saved]
    ours, theirs = (each["build"]["level"] for each in saved)
    return Levels(
        range(1, most + 1),
        ours if ours == theirs else None,
        lambda level: [seat(turn, action, side, each.numbers_at(level)) for each in both],
    )
