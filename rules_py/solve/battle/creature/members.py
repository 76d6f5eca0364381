"""The creatures that enter a battle: the two of a page, or any number with their numbers as typed."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ....errors import InputError, RulesError, quote
from ....language.inputs import default_text, entries_in, read_inputs, read_value
from ....language.model import Action, Input, Ruleset
from ....language.scope import Scope
from ....language.seats import FOE, SIDES, YOU, side_of
from ....language.surroundings import SURROUNDINGS, spec_of
from ....records import kept_with
from ..state import NOBODY


class Member(NamedTuple):
    name: str
    #: YOU for the party.
    side: int
    #: As formulas see them, under plain keys such as `ac`.
    values: Mapping[str, Any]
    #: For a condition that has a source: the number of the member that gave each entry, from the lowest.
    sources: Mapping[str, list[int]] = {}
    #: Where it stands, if that is known.
    place: int | None = None
    #: Its id on the table, if it comes from there.
    id: str = ""


class Entrant(NamedTuple):
    """A creature as the table or a caller gives it."""

    name: str
    #: YOU for the party.
    side: int
    #: As typed, under plain keys such as `ac`.
    numbers: Mapping[str, str]
    not_counted: Sequence[str] = ()
    id: str = ""
    #: For a condition that has a source: the id of the creature that gave each entry, from the lowest.
    sources: Mapping[str, Sequence[str]] = {}


def as_members(ruleset: Ruleset, action: Action, entrants: Sequence[Entrant]) -> list[Member]:
    numbers = {each.id: at for at, each in enumerate(entrants) if each.id}
    return [
        Member(
            each.name,
            each.side,
            read_values(ruleset, action, each.name, each.side, each.numbers),
            {key: [numbers.get(giver, NOBODY) for giver in givers] for key, givers in each.sources.items()},
            id=each.id,
        )
        for each in entrants
    ]


def sided_inputs(ruleset: Ruleset, action: Action) -> dict[str, tuple[int, str, Input]]:
    """The side and the key of each of an action's inputs that speaks of a creature, and of the conditions."""
    found: dict[str, tuple[int, str, Input]] = kept_with(action, "_sided_inputs")
    if not found:
        for name, spec in ({name: ruleset.inputs[name] for name in ruleset.state} | action.inputs).items():
            if seat := side_of(name, spec):
                found[name] = SIDES.index(seat.side), seat.key, spec
    return found


def page_members(page: Scope) -> list[Member]:
    """You and the foe. Each gave the other its conditions, unless the page's surroundings say otherwise."""
    assert page.action is not None
    values: tuple[dict[str, Any], ...] = ({}, {})
    for name, (side, key, _) in sided_inputs(page.ruleset, page.action).items():
        values[side][key] = page.typed(name)
    sources: tuple[dict[str, list[int]], ...] = ({}, {})
    for name, text in entries_in(page.given.get(SURROUNDINGS, "")).items():
        group, _, key = name.partition(".")
        bearer = {"theirs": YOU, "yours": FOE}.get(group)
        if bearer is not None and name in page.ruleset.surroundings and key in values[bearer]:
            given = read_value(spec_of(page.ruleset, name), text)
            sources[bearer][key] = _sources(values[bearer][key], given, 1 - bearer)
    return [Member(SIDES[side].title(), side, values[side], sources[side]) for side in (YOU, FOE)]


def _sources(whole: Any, given: Any, giver: int) -> list[int]:
    """For each entry of a condition: `giver` if it is among those `given`."""
    if not isinstance(whole, tuple):
        return [giver if given else NOBODY]
    left, found = list(given), []
    for entry in sorted(whole):
        found.append(giver if entry in left else NOBODY)
        if entry in left:
            left.remove(entry)
    return found


def creature_inputs(ruleset: Ruleset, action: Action, side: int) -> dict[str, Input]:
    """By key, the inputs of a battle's page as they are for a creature of one side."""
    inputs = sided_inputs(ruleset, action).values()
    return {key: spec for each, key, spec in sorted(inputs, key=lambda each: each[0] == side)}


def read_values(
    ruleset: Ruleset, action: Action, name: str, side: int, typed: Mapping[str, str]
) -> dict[str, Any]:
    """What it lacks is assumed as for its side. What the battle has no use for is passed over."""
    specs = creature_inputs(ruleset, action, side)
    texts = {key: typed.get(key, default_text(spec)) for key, spec in specs.items()}
    healths = [key for key in specs if (rule := ruleset.state.get(f"foe.{key}")) and rule.health]
    dropped = {key: 0 for key in healths if texts[key].strip() == "0"}
    try:
        return read_inputs(specs, {key: text for key, text in texts.items() if key not in dropped}) | dropped
    except InputError as error:
        key, fault = next(iter(error.faults.items()))
        raise RulesError(f"{quote(name)}, {Scope(ruleset, action).fill(specs[key].label)}: {fault}") from None
