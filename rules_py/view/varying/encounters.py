"""An encounter as something to vary. Every point draws the same dice, as Tune's steps do."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Any

from ...errors import RulesError, quote, suggest
from ...language.inputs import RULING, as_text, default_text, read_value
from ...language.model import Input, Ruleset
from ...language.scope import Scope
from ...language.seats import SIDES, health_key
from ...solve.battle.creature.members import Entrant, creature_inputs
from ...solve.battle.party.deciders import stem
from ...solve.battle.party.tuning import COUNT, Knob, own_numbers, turned
from ...solve.battle.questions.encounter import MAX_CREATURES, MAX_FIGHTS, Encounter, Estimate
from ...solve.varying.axes import Axis
from ...solve.varying.grid import Measure, Point, Value
from ...wording import folded
from ..table.encounter import encounter_action
from .actions import worded

_SHARES = {
    "win": "The party wins",
    "lose": "The party loses",
    "someone_drops": "Someone drops",
    "someone_dies": "Someone dies",
}
_MEANS = {"rounds": "Rounds", "hp_lost": "Hit points lost", "slots_spent": "Slots spent"}
#: By the id of its input: the field of `Switches`.
_SWITCHES = {"order": "order", "distance": "distance", "party": "party_targets", "foes": "foes_targets"}


def encounter_measures(encounter: Encounter) -> dict[str, Measure]:
    shares = [name for name in _SHARES if name != "someone_dies" or encounter.knows_death]
    return {name: Measure(_SHARES[name], True) for name in shares} | {
        name: Measure(label, False) for name, label in _MEANS.items()
    }


def encounter_point(estimate: Estimate) -> Point:
    shares, means = ({name: getattr(estimate, name) for name in each} for each in (_SHARES, _MEANS))
    return {
        name: Value(Fraction(each.times, each.fights), False, each.margin)
        for name, each in shares.items()
        if each
    } | {name: Value(Fraction(f"{each:.2f}"), False) for name, each in means.items() if each is not None}


def _places(members: Sequence[Entrant], who: str) -> list[int]:
    """A whole side, or one creature by its name, or all that have the name but for a number."""
    if who in SIDES:
        return [at for at, each in enumerate(members) if SIDES[each.side] == who]
    names = [each.name for each in members]
    for known in (names, [stem(each) for each in names], [stem(stem(each)) for each in names]):
        if places := [at for at, each in enumerate(known) if folded(each) == folded(who)]:
            if len({members[at].side for at in places}) > 1:
                raise RulesError(f"Both sides have a {quote(who)}. Write “you” or “foe” for a whole side.")
            return places
    known = [*dict.fromkeys(stem(each).lower() for each in names), *SIDES]
    raise RulesError(f"Nobody here is called {quote(who)}. {suggest(who, known)}")


class VariedEncounter:
    """Its inputs are the switches, the rulings, and `WHO.count` or a number such as `WHO.ac`."""

    def __init__(self, encounter: Encounter, rulings: Mapping[str, str], base: Ruleset | None) -> None:
        self._encounter, self._rulings, self._base = encounter, rulings, base
        self.measures: Mapping[str, Measure] = encounter_measures(encounter)
        self.headline, self.has_base = "win", base is not None
        page = encounter_action(encounter.ruleset)
        self._inputs = page.inputs if page else {}
        self._fill = Scope(encounter.ruleset, encounter.action).fill
        self._shared: dict[object, dict[Any, Any]] = {}

    def input(self, name: str) -> tuple[Input, Any]:
        encounter, (who, _, key) = self._encounter, name.rpartition(".")
        if spec := self._inputs.get(name):
            now = (
                getattr(encounter.switches, _SWITCHES[name]) if name in _SWITCHES else self._rulings.get(name)
            )
            return worded(name, spec, self._fill), read_value(
                spec, default_text(spec) if now is None else now
            )
        if not who or name.startswith(RULING):
            known = [*self._inputs, f"foe.{COUNT}", f"foe.{health_key(encounter.ruleset)}"]
            raise RulesError(f"An encounter has no {quote(name)} to vary. {suggest(name, known)}")
        members = [encounter.members[at] for at in _places(encounter.members, who)]
        if key == COUNT:
            if len({stem(each.name) for each in members}) > 1:
                raise RulesError(f"{quote(who)} is several kinds of creature. Name the one to count.")
            room = MAX_CREATURES - len(encounter.members) + len(members)
            least = int(sum(each.side == members[0].side for each in encounter.members) == len(members))
            return Input(label=name, type="number", min=least, max=room), len(members)
        specs = creature_inputs(encounter.ruleset, encounter.action, members[0].side)
        if key not in specs:
            raise RulesError(f"A creature of this game has no {quote(key)}. {suggest(key, [COUNT, *specs])}")
        spec = specs[key]
        now = read_value(spec, members[0].numbers.get(key, default_text(spec)))
        return replace(worded(name, spec, self._fill), label=name), now

    def check_fights(self, axes: Sequence[Axis]) -> None:
        fights = (
            prod(len(each.values) for each in axes) * self._encounter.switches.fights * (1 + self.has_base)
        )
        if fights > MAX_FIGHTS:
            raise RulesError(
                f"That is {fights:,} fights in all; the limit is {MAX_FIGHTS:,}. Try fewer values."
            )

    def cautions(self, name: str) -> list[str]:
        """Whose abilities don't follow the number that is varied."""
        encounter, (who, _, key) = self._encounter, name.rpartition(".")
        places = [] if name in self._inputs else _places(encounter.members, who)
        owners = [stem(encounter.members[at].name) for at in places if key in own_numbers(encounter, at)]
        return [
            f"{each} has an ability with its own {quote(key)}, which doesn't vary."
            for each in dict.fromkeys(owners)
        ]

    def point(
        self, changes: Mapping[str, Any], figures: Sequence[str], in_base: bool
    ) -> Generator[Any, None, Point]:
        now = self._encounter
        ruleset, members = self._base if in_base and self._base else now.ruleset, now.members
        switches = replace(
            now.switches, **{_SWITCHES[name]: changes[name] for name in changes.keys() & _SWITCHES}
        )
        rulings = {**self._rulings} | {
            name: as_text(changes[name]) for name in changes if name.startswith(RULING)
        }
        # Counts come last, so that the copies have the numbers that are varied.
        for name in sorted(
            [each for each in changes if each not in self._inputs],
            key=lambda each: each.endswith(f".{COUNT}"),
        ):
            who, _, key = name.rpartition(".")
            knob = Knob(_places(members, who), key, ())
            members = turned(ruleset, members, knob, changes[name], in_place=switches.order == "listed")
        shared = self._shared.setdefault((in_base, *rulings.items()), {})
        return encounter_point((yield from Encounter(ruleset, members, rulings, switches, shared).estimate()))
