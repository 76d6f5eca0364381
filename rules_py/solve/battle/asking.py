"""Asks an action afresh wherever a battle has come to, so that no rule of it can be passed by."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any

from ...language.battles import Move
from ...language.inputs import RULING
from ...language.model import Action
from ...language.program import MOVES_MADE
from ...language.scope import Scope
from ...language.seats import side_of
from ...language.surroundings import DISTANCE, MADE
from ...language.trees import results_in
from ...records import kept_with
from ..attempt import Attempt, supposed_values
from ..steps.pruning import formulas_behind
from .effects import NO_CHANGE, NO_HARM, TARGET, Change, Effects, EffectTerms, Harm, carried_key
from .state import SAVED

#: The numbers of the actor and of the target, by key.
Numbers = tuple[Mapping[str, Any], Mapping[str, Any]]


class Outcomes:
    """All that one move may lead to. Those that differ only in their harm share a change."""

    def __init__(self, ways: dict[Change, dict[Harm, int]]) -> None:
        self.ways = ways
        self.total = sum([sum(harms.values()) for harms in ways.values()])

    def __iter__(self) -> Iterator[tuple[Change, Harm, int]]:
        return ((change, harm, ways) for change, harms in self.ways.items() for harm, ways in harms.items())

    @cached_property
    def mean_harm(self) -> Fraction:
        """To the target."""
        return Fraction(sum([harm[TARGET] * ways for _, harm, ways in self]), self.total or 1)

    @cached_property
    def draws(self) -> tuple[list[float], list[tuple[Change, Harm]]]:
        """The chance of each outcome or an earlier one, and the outcomes."""
        # In order of harm, so that the same luck gives like results for unlike moves.
        ordered = sorted(self, key=lambda each: each[1][TARGET])
        so_far = accumulate([ways for _, _, ways in ordered])
        # The rules pass over NO_HARM by its identity.
        outcomes = [(change, NO_HARM if harm == NO_HARM else harm) for change, harm, _ in ordered]
        return [ways / self.total for ways in so_far], outcomes


def certain(change: Change) -> Outcomes:
    return Outcomes({change: {NO_HARM: 1}})


NOTHING_HAPPENS = certain(NO_CHANGE)


class Asking:
    """One move of one page. Its outcomes are kept for as long as nothing that they read differs."""

    def __init__(self, move: Move, action: Action | None, page: Scope, reading: EffectTerms) -> None:
        self.move, self.action, self._page = move, action, page
        #: Its effects, and its action if it has one, speak of the target as you.
        self.is_turned = move.swap != move.IS_FOES if action else move.IS_FOES
        inherited = action.effects if action and move.effects is None else move.effects or {}
        self.effects = Effects(action, (inherited | move.also).values(), reading, move.reads, self.is_turned)
        scope = Scope(page.ruleset, action) if action else page
        assert scope.action is not None and page.action is not None
        self._rolled_from = sorted(self._names_behind_rolls(scope))
        touched = scope.names_under([("name", name) for name in self.effects.names_touched()])
        #: All the names of the action that its outcomes rest on.
        self.names = touched.union(
            self._rolled_from, scope.names_behind(action.forbidden.values() if action else ())
        )
        inputs = (
            page.ruleset.inputs
            | {name: page.inputs[name] for name in page.action.state}
            | scope.action.inputs
        )
        self._changed = {name for each in page.action.state.values() for name in each.changes}
        #: The inputs that come from the creatures, each with ACTOR or TARGET, and its key.
        self.from_creatures = {
            name: (("you", "foe").index(seat.side) ^ self.is_turned, seat.key)
            for name, spec in inputs.items()
            if name in self.names or name in scope.action.inputs or name in page.ruleset.state
            if (seat := side_of(name, spec)) and name not in move.suppose
            if name not in move.hides or name in page.ruleset.state or name in self._changed
        }
        self._from_page = {
            name: page.typed(name)
            for name, spec in scope.action.inputs.items()
            if name in page.inputs and name not in move.hides
            if not (side_of(name, spec) or side_of(name, page.inputs[name]))
            if spec.place not in ("rolled", "outcome") and spec.means != "surroundings"
        }
        self._from_page |= {name: value for name, value in page.given.items() if name.startswith(RULING)}
        # Outside a whole battle nobody moves, so the page's own distance stands, even if it is empty.
        inputs_apart = scope.action.inputs.items() if reading.follows_harm else ()
        self._distances = [name for name, spec in inputs_apart if spec.means == "distance"]
        if self.names.intersection(self._distances).difference(move.suppose, move.hides):
            self.names.add(DISTANCE)
        if MOVES_MADE in [result for value, result in self.effects.carries.items() if value in self.names]:
            self.names.add(MADE)
        varying = {*inputs, *scope.inputs, *page.ruleset.surroundings, *self.effects.carries}
        self._rolled_from = [name for name in self._rolled_from if name in varying]
        self._applied_from = sorted((touched | self.effects.carries.keys()) & varying)

    def _names_behind_rolls(self, scope: Scope) -> set[str]:
        if self.action is None:
            return set()
        action, wanted, like = self.action, self.effects.wanted, self.effects.like
        results, behind = results_in(*wanted), kept_with(action, "_names_behind_results")
        if results not in behind:
            behind[results] = scope.names_under(formulas_behind(action.program, results))
        supposing = (action.chances | action.amounts)[like].suppose.values() if like else ()
        names: set[str] = behind[results] | scope.names_under(wanted) | scope.names_behind(supposing)
        return names | (action.inputs.keys() if action.rolls else set())

    def attempt(
        self, view: Scope, numbers: Numbers, facts: Mapping[str, Any], filled: Mapping[str, Any]
    ) -> Attempt:
        """`view` is the page with these creatures in its seats, and `facts` has their surroundings."""
        assert self.action is not None
        values = self._from_page | dict(facts)
        for name, (role, key) in self.from_creatures.items():
            if key in numbers[role]:
                values[name] = numbers[role][key]
        values |= {
            name: facts[DISTANCE]
            for name in self._distances
            if DISTANCE in facts and name not in self.move.hides
        }
        for value, result in self.effects.carries.items():
            values[value] = (
                facts.get(MADE, 0) if result == MOVES_MADE else numbers[TARGET].get(carried_key(value), 0)
            )
        values |= supposed_values(self.move.suppose, view, self.action) | dict(filled)
        return Attempt(view.ruleset, self.action, values)

    def outcomes(self, attempt: Attempt | None, scope: Scope) -> Outcomes:
        """`scope` is the attempt's, or for a move with no action the page's."""
        effects, known = self.effects, self._page.shared
        rolled = (
            id(self.move),
            id(self.action),
            tuple(effects.wanted),
            *[scope[name] for name in self._rolled_from],
        )
        key = rolled, *[scope.typed(name) for name in self._applied_from]
        if key not in known:
            if rolled not in known:
                known[rolled] = (
                    attempt.together(effects.wanted, effects.like) if attempt and effects.wanted else {(): 1}
                )
            ways: dict[Change, dict[Harm, int]] = {}
            for row, weight in known[rolled].items():
                change, harm = effects.outcome(scope, row)
                if attempt and effects.saving_chance and any(end == SAVED for _, _, end in change.ends):
                    change = change._replace(
                        shaken=(attempt.chance(effects.saving_chance) or 0).as_integer_ratio()
                    )
                if not self.move.taken_to_work or (change, harm) != (NO_CHANGE, NO_HARM):
                    harms = ways.setdefault(change, {})
                    harms[harm] = harms.get(harm, 0) + weight
            known[key] = Outcomes(ways)
        found: Outcomes = known[key]
        return found
