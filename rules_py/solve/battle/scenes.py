"""One creature facing another: what it has on offer, and what each of those may lead to."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple

from ...errors import RulesError
from ...language.battles import ALWAYS, FREE, IF_STUCK, NEVER, ROUTINES, WHOLE_TURN
from ...language.scope import Scope
from ...language.surroundings import DISTANCE
from ...notation import Dice
from ..attempt import Attempt
from .asking import NOTHING_HAPPENS, Outcomes, certain
from .creature.abilities import RECHARGE_DIE
from .creature.sheets import AFTER, AFTERWARD, AN_ENEMY, Option, Sheet, main_cost
from .effects import ACTOR, NO_CHANGE, NO_HARM, TARGET, Change
from .relevance import Relevant
from .state import NOBODY, Due, Mark

if TYPE_CHECKING:
    from .cast import Cast

#: Starts the name of what is due when an ability may come back, or a condition may end.
RECOVER = "recover:"
#: Starts the name of what is due when a condition may be shaken off. Its key and its source follow.
SHAKE = "shake:"
#: What a condition is worth that leaves its creature able to act, beside one that doesn't.
_LESSER_CONDITION = Fraction(1, 4)


class Offer(NamedTuple):
    #: Empty for doing nothing more.
    name: str
    outcomes: Outcomes
    option: Option | None = None
    #: How many such moves its cost pays for.
    one_of: int = 1
    #: What all of it takes off one target, on average.
    mean_harm: Fraction = Fraction(0)
    routine: str = ""
    #: How much of the main cost its creature has in a turn.
    actions: int = 1
    #: The turns that it costs one target, on average. Any other condition counts as a part of one.
    hinders: Fraction = Fraction(0)


NOTHING_MORE = Offer("", NOTHING_HAPPENS)


class Party(NamedTuple):
    """One of the two in a scene."""

    sheet: Sheet
    marks: tuple[Mark, ...]
    #: None where no rule reads them.
    hp: int | None


class Scene:
    """Nothing in it names a creature by its number, so it serves wherever the same two things meet."""

    def __init__(
        self, cast: "Cast", parties: tuple[Party, Party], facts: tuple[Mapping[str, Any], ...], made: int
    ) -> None:
        """`facts` has the surroundings as the actor sees them, and as the target does."""
        self.cast, self.parties, self.facts, self.made = cast, parties, facts, made
        self.sheet = parties[ACTOR].sheet
        self._views: dict[bool, Scope] = {}
        self._offers: dict[Any, Offer | None] = {}
        self._lists: dict[Any, tuple[Offer, ...]] = {}
        #: For tactics to keep what they pick here.
        self.picks: dict[Any, Any] = {}
        self._truths: dict[str, bool] = {}

    @cached_property
    def _states(self) -> tuple[dict[str, Any], ...]:
        """By key, what the battle has changed of each."""
        cast, found = self.cast, []
        for sheet, marks, hp in self.parties:
            found.append(cast.conditions.values(marks))
            if hp is not None and cast.health in sheet.values:
                found[-1][cast.health] = hp + cast.hp_not_in_play(sheet)
        return tuple(found)

    @cached_property
    def _entered(self) -> tuple[dict[str, Any], ...]:
        usual = self.cast.conditions.usual
        return tuple(
            [each.sheet.values | usual | own for each, own in zip(self.parties, self._states, strict=True)]
        )

    @cached_property
    def numbers(self) -> Any:
        """By key, the actor's and the target's, after what the page's own conditions change."""
        found = [dict(each) for each in self._entered]
        for name in self.cast.changed_here:
            role, key, _ = self.cast.sided[name]
            found[role][key] = self.view()[name]
        return tuple(found)

    def view(self, swap: bool = False) -> Scope:
        """The page, with the actor as you, or with `swap` as the foe."""
        if swap not in self._views:
            cast = self.cast
            seated = {name: self._entered[side ^ swap][key] for name, (side, key, _) in cast.sided.items()}
            counted = {cast.made_input: self.made} if cast.made_input else {}
            apart = dict.fromkeys(cast.distance_inputs, self.facts[ACTOR].get(DISTANCE))
            self._views[swap] = cast.page.having(seated | counted | apart | dict(self.facts[swap]))
        return self._views[swap]

    def holds(self, formula: str) -> bool:
        if formula not in self._truths:
            self._truths[formula] = self.view().flag(formula)
        return self._truths[formula]

    def attempt(self, option: Option, rolled: tuple[tuple[str, Any], ...] = ()) -> Attempt | None:
        if option.action is None:
            return None
        view, filled = self.view(option.move.IS_FOES), {**option.filled, **dict(rolled)}
        asking = self.cast.asking(option)
        return asking.attempt(view, self.numbers, self.facts[asking.is_turned], filled)

    def on_turn(
        self, paid: tuple[str, ...] = (), spent: tuple[str, ...] = (), whom: int = AN_ENEMY
    ) -> tuple[Offer, ...]:
        """`paid` has the costs of this turn so far, and `spent` is as in its creature's state.

        A creature must act, or get to where it can. Only what is left after that may be let go.
        """
        if (key := (paid, spent, whom)) not in self._lists:
            sheet, main = self.sheet, (main_cost(self.cast.page.ruleset), WHOLE_TURN)
            options, gone = sheet.options, sheet.parts_used_up(spent)
            offers = [
                offer
                for name in sheet.usable(sheet.on_turn, spent)
                if options[name].can_be_aimed_at(whom) and self.can_pay(options[name], paid, spent)
                if (offer := self.offer(name, gone=gone))
            ]
            has_acted = main[0] in paid
            must_act = any(
                (each.option and each.option.cost in main)
                or (each.routine in (ALWAYS, IF_STUCK) and not has_acted)
                for each in offers
            )
            self._lists[key] = tuple(offers if must_act else [*offers, NOTHING_MORE])
        return self._lists[key]

    def when_due(self, due: Due, paid: tuple[str, ...], spent: tuple[str, ...]) -> tuple[Offer, ...]:
        is_caught = bool(due.more or due.caught)
        if (key := (due.names, due.rolled, is_caught, paid, spent)) not in self._lists:
            usable = [
                name for name in self.sheet.usable(due.names, spent) if self._can_react(name, paid + spent)
            ]
            gone = self.sheet.parts_used_up(spent)
            offers = [
                self.offer(name, due.rolled, is_caught, gone) for name in (due.names if is_caught else usable)
            ]
            self._lists[key] = tuple(filter(None, offers)) or (NOTHING_MORE,)
        return self._lists[key]

    def _budget(self, cost: str) -> int:
        if (key := (cost, *self._shared_by(self.cast.behind_the_turn))) not in self.cast.known:
            self.cast.known[key] = self.view().number(self.cast.page.ruleset.turn[cost])
        budget: int = self.cast.known[key]
        return budget

    def _shared_by(self, relevant: Relevant | None) -> tuple[Any, ...]:
        """Equal for scenes that differ in nothing relevant."""
        if relevant is None:
            return (self,)
        return (
            self.sheet,
            self.parties[TARGET].sheet,
            self.made,
            relevant.part_of(self._states, self.facts[ACTOR]),
        )

    def can_pay(self, option: Option, paid: tuple[str, ...], spent: tuple[str, ...]) -> bool:
        if self.made and option.move.one_of:
            return True
        if option.move.before_action and main_cost(self.cast.page.ruleset) in paid:
            return False
        if option.ability and option.ability.after and AFTER + option.ability.after not in paid:
            return False
        if option.also_costs and paid.count(option.also_costs) >= self._budget(option.also_costs):
            return False
        if option.cost == FREE:
            return option.name not in paid
        if option.cost == WHOLE_TURN:
            return not paid and self._budget(main_cost(self.cast.page.ruleset)) > 0
        return paid.count(option.cost) + spent.count(option.cost) < self._budget(option.cost)

    def _can_react(self, name: str, paid: tuple[str, ...]) -> bool:
        option = self.sheet.options.get(name)
        if option is None or not option.at or option.cost not in self.cast.page.ruleset.turn:
            return True
        return paid.count(option.cost) + option.price <= self._budget(option.cost)

    def offer(
        self,
        name: str,
        rolled: tuple[tuple[str, Any], ...] = (),
        is_caught: bool = False,
        gone: tuple[str, ...] = (),
    ) -> Offer | None:
        """None if it can't be made, whatever uses it has left.

        `is_caught` is for one of the creatures in an area. `gone` has the parts and riders that are used up.
        """
        if name in gone and not is_caught:
            return None
        if (key := (name, rolled, is_caught, gone)) not in self._offers:
            if (option := self.sheet.options.get(name)) is None:
                self._offers[key] = self._recovery(name)
            else:
                shared, known = (
                    (key, *self._shared_by(self.cast.relevant_to(self.sheet, option))),
                    self.cast.known,
                )
                if shared not in known:
                    known[shared] = self._offer(option, rolled, is_caught, gone)
                self._offers[key] = known[shared]
        return self._offers[key]

    def _offer(
        self, option: Option, rolled: tuple[tuple[str, Any], ...], is_caught: bool, gone: tuple[str, ...]
    ) -> Offer | None:
        move, ability, view = option.move, option.ability, self.view(option.move.IS_FOES)

        def offers_of(names: Iterable[str]) -> list[Offer]:
            return [each for name in names if (each := self.offer(name, gone=gone))]

        one_of = view.number(move.one_of) if move.one_of and not option.at else 1
        if (move.one_of and self.made >= one_of) or not view.flag(move.when):
            return None
        routine = view.word(move.routine, ROUTINES) if move.routine else option.routine
        routine = NEVER if option.use == "never" else routine
        actions = self._budget(main_cost(self.cast.page.ruleset)) if self.cast.spec.whole else 1
        if ability and ability.makes:
            parts = [offers_of(choices) for choices in ability.parts]
            change = Change(then=tuple([Due(ACTOR, NOBODY, choices) for choices in ability.parts]))
            harm = sum([max(each.mean_harm for each in offers) for offers in parts if offers], Fraction(0))
            hinders = sum([max(each.hinders for each in offers) for offers in parts if offers], Fraction(0))
            if all(each.routine == NEVER for offers in parts for each in offers):
                routine = NEVER
            return (
                Offer(option.name, certain(change), option, 1, harm, routine, actions, hinders)
                if any(parts)
                else None
            )
        attempt = self.attempt(option, rolled)
        if attempt and attempt.refusals():
            return None
        outcomes = self.cast.asking(option).outcomes(attempt, attempt.scope if attempt else view)
        if not outcomes.total:
            return None
        harm = outcomes.mean_harm * (one_of - self.made if move.one_of else 1)
        hinders = self._hindrance(outcomes) if ability else Fraction(0)
        for rider in offers_of(ability.on_hit if ability else ()):
            hits = sum(
                [
                    sum(harms.values())
                    for change, harms in outcomes.ways.items()
                    if option.outcome in change.came_true
                ]
            )
            harm += rider.mean_harm * hits / outcomes.total
            hinders += rider.hinders * hits / outcomes.total
        lasts = bool(ability and ability.casting and ability.casting.lasts)
        if (
            ability
            and not (harm or lasts)
            and option.at != AFTERWARD
            and self._changes_nothing(outcomes, bool(ability.on_hit))
        ):
            routine = NEVER
        if (
            attempt
            and ability
            and ability.area > 1
            and not is_caught
            and self.cast.has_crowd(self.sheet.side if option.helps_ally else 1 - self.sheet.side)
        ):
            outcomes = _rolled_once(attempt, option.name, ability.area)
        return Offer(option.name, outcomes, option, one_of, harm, routine, actions, hinders)

    def _hindrance(self, outcomes: Outcomes) -> Fraction:
        (sheet, marks, _), found = self.parties[TARGET], Fraction(0)
        for change, harms in outcomes.ways.items():
            new = [
                Mark(key, value)
                for role, key, value in change.edits
                if role == TARGET and value is True and not self.numbers[TARGET].get(key)
            ]
            if new and self.cast.can_act(sheet, marks):
                is_stopped = not self.cast.can_act(sheet, (*marks, *new))
                found += sum(harms.values()) * (1 if is_stopped else _LESSER_CONDITION)
        return found / outcomes.total

    def _changes_nothing(self, outcomes: Outcomes, has_riders: bool) -> bool:
        """It does no harm, and gives no condition that its bearer lacks."""
        return not any(
            any(harm)
            or any(change.moved)
            or (change.came_true and has_riders)
            or any(self.numbers[role].get(key) != value for role, key, value in change.edits)
            for change, harm, _ in outcomes
        )

    def _recovery(self, name: str) -> Offer | None:
        name = name.removeprefix(RECOVER)
        if name.startswith(SHAKE):
            marks = [mark for mark in self.parties[ACTOR].marks if shaking(mark) == name]
            if not marks:
                return None
            (ways, out_of), change = marks[0].shaken, Change(sheds=marks[0])
        elif (option := self.sheet.options.get(name)) and option.ability and option.ability.recharge:
            ways, out_of, change = (
                RECHARGE_DIE + 1 - option.ability.recharge,
                RECHARGE_DIE,
                Change(restores=name),
            )
        else:
            rule, usual = self.cast.conditions.rules[name], self.cast.conditions.usual[name]
            ways, out_of = min(rule.out_of, max(0, self.view().number(rule.chance))), rule.out_of
            change = Change(edits=((ACTOR, name, usual),))
        both = {change: {NO_HARM: ways}, NO_CHANGE: {NO_HARM: out_of - ways}}
        return Offer(
            "", Outcomes({each: harms for each, harms in both.items() if harms[NO_HARM]}), routine=ALWAYS
        )


def shaking(mark: Mark) -> str:
    return f"{SHAKE}{mark.key}:{mark.source}"


def _rolled_once(attempt: Attempt, name: str, area: int) -> Outcomes:
    """The first step of an area: its dice fall, and then each creature in it is due its own outcome."""
    inputs = [each for each in attempt.action.rolled_once if isinstance(attempt.scope[each], Dice)]
    ways = {}
    for fallen in product(*[_ways_to_fall(attempt.scope[each]) for each in inputs]):
        rolled = tuple([(each, dice) for each, (dice, _) in zip(inputs, fallen, strict=True)])
        due = Due(ACTOR, TARGET, (name,), rolled, more=area - 1)
        ways[Change(then=(due,))] = {NO_HARM: prod([weight for _, weight in fallen])}
    return Outcomes(ways)


def _ways_to_fall(dice: Dice) -> list[tuple[Dice, int]]:
    kinds, falls = [kind for kind, _ in dice.parts], [part.outcomes(0) for _, part in dice.parts]
    if any(part.max is None for _, part in dice.parts):
        raise RulesError(
            "Dice that explode can't be rolled once for an area. Give them a limit, as in min(1d6!, 18)."
        )
    return [
        (
            Dice.flat_by_type({kind: int(total) for kind, (total, _) in zip(kinds, totals, strict=True)}),
            prod([weight for _, weight in totals]),
        )
        for totals in product(*[each.items() for each in falls])
    ]
