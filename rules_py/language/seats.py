"""A creature has its numbers under plain keys, such as `ac`. A page seats it as you or as the foe."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..records import kept_with
from .inputs import default_text
from .model import Action, Input, Ruleset, swap_side

SIDES = ("you", "foe")
YOU, FOE = 0, 1


class Seat(NamedTuple):
    #: "you" or "foe".
    side: str
    key: str

    @property
    def opposite(self) -> "Seat":
        return Seat(SIDES[1 - SIDES.index(self.side)], self.key)


class Number(NamedTuple):
    """One of a creature's numbers, as the game declares it for one side."""

    name: str
    spec: Input
    #: The action that declares it, if the game itself doesn't.
    action: Action | None


def side_of(name: str, spec: Input) -> Seat | None:
    """Whom an input speaks of, so that it changes places when the other creature acts."""
    if spec.belongs_to == "roll" or spec.place == "rolled":
        return None
    if swap_side(name) != name:
        return Seat(*name.split(".", 1))
    if swap_side(spec.twin) != spec.twin:
        return Seat(*spec.twin.split(".", 1)).opposite
    return Seat(spec.belongs_to, name) if spec.belongs_to else None


def seat_of(ruleset: Ruleset, name: str, spec: Input) -> Seat | None:
    """Whose number an input is at the table. None for one that belongs to the moment."""
    name = spec.same_as or name
    is_passing = spec.type == "flag" and not spec.belongs_to and name not in ruleset.state
    return None if is_passing else side_of(name, spec)


def creature_numbers(ruleset: Ruleset) -> dict[str, dict[str, Number]]:
    """Every key that a creature can have, with its input for either side or both."""
    found: dict[str, dict[str, Number]] = kept_with(ruleset, "_creature_numbers")
    if not found:
        for action in (None, *ruleset.actions.values()):
            for name, spec in (action or ruleset).inputs.items():
                is_own = not spec.same_as and not (action and spec.place == "hidden")
                if is_own and (seat := seat_of(ruleset, name, spec)):
                    found.setdefault(seat.key, {}).setdefault(seat.side, Number(name, spec, action))
    return found


def declared_for(side: str, declared: Mapping[str, Number]) -> Number:
    """A foe is described and assumed as foes are, even while it sits as you."""
    return declared.get(side) or next(iter(declared.values()))


def with_assumed(ruleset: Ruleset, side: str, numbers: Mapping[str, str]) -> dict[str, str]:
    """The numbers of a creature of one side, and defaults for those that it lacks."""
    declared = creature_numbers(ruleset)
    return {key: default_text(declared_for(side, each).spec) for key, each in declared.items()} | dict(
        numbers
    )


def seated(ruleset: Ruleset, action: Action, side: str, numbers: Mapping[str, str]) -> dict[str, str]:
    """Those of an action's inputs that a creature's numbers fill, when it sits on one side."""
    seats = {name: seat_of(ruleset, name, spec) for name, spec in action.inputs.items() if not spec.same_as}
    return {
        name: numbers[seat.key]
        for name, seat in seats.items()
        if seat and seat.side == side and seat.key in numbers
    }


def health_key(ruleset: Ruleset) -> str:
    """The key of a creature's hit points. Empty if the game has none."""
    return next((name.partition(".")[2] for name, each in ruleset.state.items() if each.health), "")


def key_meaning(ruleset: Ruleset, meaning: str) -> str:
    """The key of the creature's number that a battle takes for this. Empty if the game has none."""
    return next(
        (name.partition(".")[2] for name, spec in ruleset.inputs.items() if spec.means == meaning), ""
    )


def has_dropped(ruleset: Ruleset, numbers: Mapping[str, str]) -> bool:
    return numbers.get(health_key(ruleset), "").strip() == "0"


def in_games_words(ruleset: Ruleset, text: str) -> str:
    """One of our own sentences, with the game's word for hit points. It must hold no name of a user's."""
    spec = ruleset.inputs.get(f"you.{health_key(ruleset)}")
    word = re.sub(r"(?i)^your ", "", spec.label) if spec else ""
    if not word or "{" in word or word.lower() in ("hit points", "hp"):
        return text
    return re.sub(r"(?i)hit points?", lambda _: word, text)
