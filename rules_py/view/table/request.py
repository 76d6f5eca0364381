"""What a page tells Python beside its form's inputs."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from ...language.model import Ruleset
from ...language.seats import FOE, SIDES, YOU, has_dropped, with_assumed
from ...solve.battle.creature.members import Entrant
from ...solve.battle.questions.seated import Table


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
    #: What its stat block has that the odds leave out.
    not_counted: NotRequired[Sequence[str]]


class Extras(TypedDict, total=False):
    #: Another view: "sheet", "result", "settle", "creature", "hero", "stat-block" or "bestiary".
    view: str
    #: Those in the fight, in their order. None, while the page shows a link's numbers.
    creatures: list[Present]
    #: The ids of the two that sit as "you" and as "foe".
    seats: dict[str, str]
    #: By seat, for a creature that has something left out: its name, and then each of those lines.
    not_counted: dict[str, list[str]]
    #: How far apart the sides are, as typed, if the table has been told.
    distance: str
    #: For Compare: the table's fight under way.
    run: dict[str, Any]
    #: For kept encounters: each one's `name` and `switches`, and in a day its `foes` and its `rest`.
    stages: list[dict[str, Any]]
    #: For the report on house rules: the readings that were picked at the table, by input.
    rulings: dict[str, str]
    #: The rulings that the reader has picked a reading of. A page that can't ask leaves it out.
    answered: list[str]
    #: For the spells' page: the one that is open, and who is selected to cast it.
    spell: str
    caster: Present
    #: For Tune, as typed: the `dial`, its `least` and `most`, and the `wanted` chance.
    tuning: dict[str, str]
    #: For Vary: what its fields hold; `csv`, to ask for that; and the form's `prefix`, to ask for the fields.
    varying: dict[str, str]
    #: A second build, to set beside the one that acts.
    rival: Present
    #: Both of those as they are saved, if they are ready-made heroes. `heroes` comes with them.
    builds: list[dict[str, Any]]
    #: For a result: the chances that came true, and the amounts as typed. Without them, it asks for them.
    came_true: list[str]
    amounts: dict[str, str]
    #: The same result's lists and boxes, by name.
    picks: dict[str, str]
    #: For the result of one of a fight's moves: the fields of a `Part`.
    part: dict[str, Any]
    #: For a creature's screen: its "abilities" and its "traits", each by name.
    lists: dict[str, dict[str, dict[str, str]]]
    #: For a hero: its game's heroes from `dump_record`, the creature as it is saved, and a change to it.
    heroes: str
    saved: dict[str, Any]
    change: dict[str, Any]
    #: For that screen and the bestiary: the creature that is open, and whom its odds are against.
    shown: Present
    hero: Present
    #: For the Run page: see `run/request.py`.
    fight: dict[str, Any]
    #: A stat block, or another tool's file of creatures.
    text: str
    #: The places in that file of those to read, and the numbers that theirs hang on, as typed.
    picked: list[int]
    told: dict[str, str]


def in_seat(extras: Extras, seat: str) -> Present | None:
    return next((each for each in extras.get("creatures", ()) if each["id"] == extras["seats"][seat]), None)


def name_of(creature: Present) -> str:
    return creature["name"] or ("You" if creature["side"] == "you" else "Foe")


def entrant(creature: Present) -> Entrant:
    side, lines = SIDES.index(creature["side"]), creature.get("not_counted", ())
    return Entrant(
        name_of(creature), side, creature["numbers"], lines, creature["id"], creature.get("sources", {})
    )


def all_numbers(ruleset: Ruleset, creature: Present) -> dict[str, str]:
    return with_assumed(ruleset, creature["side"], creature["numbers"])


def standing(ruleset: Ruleset, extras: Extras) -> list[Present]:
    return [each for each in extras.get("creatures", ()) if not has_dropped(ruleset, each["numbers"])]


def table_of(ruleset: Ruleset, extras: Extras) -> Table | None:
    """As whoever acts sees it. None while the page shows a link's numbers."""
    you, foe = in_seat(extras, "you"), in_seat(extras, "foe")
    if you is None or foe is None:
        return None
    entrants = [
        entrant(each)._replace(
            side=YOU if each["side"] == you["side"] else FOE, numbers=all_numbers(ruleset, each)
        )
        for each in (you, foe, *[each for each in extras["creatures"] if each not in (you, foe)])
    ]
    return Table(entrants, feet_in(extras.get("distance", "")))


def feet_in(text: str) -> int | None:
    """The table's distance. Its field tells of text that can't be read."""
    feet = re.match(r"\s*(\d{1,6})(?!\d)", text)
    return int(feet[1]) if feet else None
