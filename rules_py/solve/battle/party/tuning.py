"""An encounter as one thing about its foes changes. Every step shares its dice, so the curve is smooth."""

from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from ....errors import RulesError, quote, suggest
from ....language.model import Ruleset
from ....language.seats import creature_numbers, key_meaning
from ..members import Entrant
from ..questions.encounter import Encounter, Estimate, Switches, Tally

#: In place of one of a creature's numbers: how many of it there are.
COUNT = "count"
MAX_STEPS = 25


class Knob(NamedTuple):
    #: Those that it changes, by their places. For `COUNT`, copies of the first replace them.
    members: Sequence[int]
    key: str
    values: Sequence[int]


def evenly(least: int, most: int, steps: int = 9) -> list[int]:
    """Both ends, and as many whole numbers between them as make up the steps."""
    return sorted({round(least + (most - least) * at / (steps - 1)) for at in range(steps)})


def turned(ruleset: Ruleset, members: Sequence[Entrant], knob: Knob, value: int) -> list[Entrant]:
    """Copies come last, so that everyone else keeps their place and their dice."""
    if knob.key == COUNT:
        model = members[knob.members[0]]
        others = [each for at, each in enumerate(members) if at not in knob.members]
        return others + [model._replace(id="", sources={})] * value
    full = key_meaning(ruleset, "full_health")
    return [
        each._replace(
            numbers={key: text for key, text in each.numbers.items() if key != full} | {knob.key: str(value)}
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
    runs = [
        Encounter(ruleset, turned(ruleset, members, knob, each), rulings, switches).estimate()
        for each in knob.values
    ]
    tallies: list[Tally] = []
    for _ in range(switches.fights):
        tallies = [next(each) for each in runs]
        yield tallies
    return [each.estimate() for each in tallies]


def nearest(values: Sequence[int], estimates: Sequence[Estimate], wanted: float) -> int:
    """The value whose chance to win is closest to the one wanted."""
    return min(zip(values, estimates, strict=True), key=lambda each: abs(each[1].win.estimate - wanted))[0]
