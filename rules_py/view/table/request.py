"""What a page tells Python beside its form's inputs."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from ...language.model import Ruleset
from ...language.seats import SIDES, has_dropped, with_assumed
from ...solve.battle.members import Entrant


class Present(TypedDict):
    """A creature as it is now."""

    id: str
    #: Empty for one that nobody has named.
    name: str
    #: "you" for the party, or "foe".
    side: str
    #: Those that were entered, and its state. Its abilities and its traits are each one JSON text.
    numbers: Mapping[str, str]
    #: By condition: the id of whoever gave each entry, from the lowest. Empty where that isn't known.
    sources: NotRequired[Mapping[str, Sequence[str]]]


class Extras(TypedDict, total=False):
    #: Another view of the same calculator: "sheet", "result", "creature" or "stat-block".
    view: str
    #: Those in the fight, in their order. None, while the page shows a link's numbers.
    creatures: list[Present]
    #: The ids of the two that sit as "you" and as "foe".
    seats: dict[str, str]
    #: The rulings that the reader has picked a reading of. A page that can't ask leaves it out.
    answered: list[str]
    #: A second build, to set beside the one that acts.
    rival: Present
    #: For a result: the chances that came true, and the amounts as typed. Without them, it asks for them.
    came_true: list[str]
    amounts: dict[str, str]
    #: For a creature's screen: its "abilities" and its "traits", each by name.
    lists: dict[str, dict[str, dict[str, str]]]
    #: A stat block.
    text: str


def in_seat(extras: Extras, seat: str) -> Present | None:
    return next((each for each in extras.get("creatures", ()) if each["id"] == extras["seats"][seat]), None)


def name_of(creature: Present) -> str:
    return creature["name"] or ("You" if creature["side"] == "you" else "Foe")


def entrant(creature: Present) -> Entrant:
    side = SIDES.index(creature["side"])
    return Entrant(
        name_of(creature), side, creature["numbers"], id=creature["id"], sources=creature.get("sources", {})
    )


def all_numbers(ruleset: Ruleset, creature: Present) -> dict[str, str]:
    return with_assumed(ruleset, creature["side"], creature["numbers"])


def standing(ruleset: Ruleset, extras: Extras) -> list[Present]:
    return [each for each in extras.get("creatures", ()) if not has_dropped(ruleset, each["numbers"])]
