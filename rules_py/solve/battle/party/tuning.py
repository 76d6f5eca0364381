"""An encounter as one thing about its foes changes. Every step shares its dice, so the curve is smooth."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, NamedTuple

from ....errors import RulesError, quote, suggest
from ....language.inputs import as_text
from ....language.model import Ruleset
from ....language.seats import FOE, creature_numbers, health_key, key_meaning
from ..creature.members import Entrant
from ..questions.encounter import Encounter, Estimate, Switches, Tally
from .deciders import stem

#: In place of one of a creature's numbers: how many of it there are.
COUNT = "count"
MAX_STEPS = 25


class Knob(NamedTuple):
    #: Those that it changes, by their places. For `COUNT`, the last go, or copies of the first join them.
    members: Sequence[int]
    key: str
    values: Sequence[int]


def alike(members: Sequence[Entrant]) -> list[list[int]]:
    """The places of the foes. Copies are together, if nothing has happened to set them apart."""
    groups: dict[object, list[int]] = {}
    for at, each in enumerate(members):
        if each.side == FOE:
            groups.setdefault((stem(each.name), *sorted(each.numbers.items())), []).append(at)
    return list(groups.values())


def own_numbers(encounter: Encounter, place: int) -> set[str]:
    """The keys for which a creature's abilities have their own number, so that its plain one does little."""
    abilities = [each for each in encounter.rules.sheets[place].options.values() if each.ability]
    return {name.removeprefix("you.") for each in abilities for name in each.filled}


def evenly(least: int, most: int, steps: int = 9) -> list[int]:
    """Both ends, and as many whole numbers between them as make up the steps."""
    return sorted({round(least + (most - least) * at / (steps - 1)) for at in range(steps)})


def turned(
    ruleset: Ruleset, members: Sequence[Entrant], knob: Knob, value: Any, *, in_place: bool = False
) -> list[Entrant]:
    """Copies come last, so that everyone else keeps their dice, unless they must stay `in_place`."""
    if knob.key == COUNT:
        kept = [members[at] for at in knob.members[:value]]
        added = [members[knob.members[0]]._replace(id="", sources={})] * (value - len(kept))
        if in_place:
            return [each for at, each in enumerate(members) if at not in knob.members[value:]] + added
        return [each for at, each in enumerate(members) if at not in knob.members] + kept + added
    full = key_meaning(ruleset, "full_health") if knob.key == health_key(ruleset) else ""
    return [
        each._replace(
            numbers={key: text for key, text in each.numbers.items() if key != full}
            | {knob.key: as_text(value)}
        )
        if at in knob.members
        else each
        for at, each in enumerate(members)
    ]


def tuned(
    ruleset: Ruleset, members: Sequence[Entrant], knob: Knob, rulings: Mapping[str, str], switches: Switches
) -> Generator[list[Tally], None, list[Estimate]]:
    """An estimate for each of the knob's values. All grow together, so the whole curve shows early."""
    known = [COUNT, *creature_numbers(ruleset)]
    if knob.key not in known:
        raise RulesError(f"A creature of this game has no {quote(knob.key)}. {suggest(knob.key, known)}")
    if not 0 < len(knob.values) <= MAX_STEPS:
        raise RulesError(f"That is {len(knob.values)} steps. Expected 1 to {MAX_STEPS}.")
    if knob.key == COUNT and not 0 <= min(knob.values) <= max(knob.values) <= 1_000:
        raise RulesError("That can't be a number of creatures.")
    in_place, shared = switches.order == "listed", dict[Any, Any]()
    runs = [
        Encounter(
            ruleset, turned(ruleset, members, knob, each, in_place=in_place), rulings, switches, shared
        ).estimate()
        for each in knob.values
    ]
    tallies: list[Tally] = []
    for _ in range(switches.fights):
        tallies = [next(each) for each in runs]
        yield tallies
    return [each.estimate() for each in tallies]


def nearest(values: Sequence[int], estimates: Sequence[Estimate], wanted: float) -> int:
    """The value whose chance to win is closest to the one wanted.

    Of several alike, it is the highest if they are too easy, and otherwise the lowest.
    """
    gaps = [each.win.estimate - wanted for each in estimates]
    return min(zip(values, gaps, strict=True), key=lambda at: (abs(at[1]), -at[0] if at[1] > 0 else at[0]))[0]
