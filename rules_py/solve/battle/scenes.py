"""One creature facing another: what it has on offer, and what each of those may lead to."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple

from ...errors import RulesError
from ...language.battles import ALWAYS, FREE, IF_STUCK, ROUTINES, WHOLE_TURN
from ...language.scope import Scope
from ...language.surroundings import DISTANCE
from ...notation import Dice
from ..attempt import Attempt
from .abilities import RECHARGE_DIE
from .asking import NOTHING_HAPPENS, Outcomes, certain
from .effects import ACTOR, NO_CHANGE, NO_HARM, TARGET, Change
from .sheets import Option, Sheet, main_cost
from .state import NOBODY, Due, State

if TYPE_CHECKING:
    from .cast import Cast

#: Starts the name of what is due when an ability may come back, or a condition may end.
RECOVER = "recover:"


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


NOTHING_MORE = Offer("", NOTHING_HAPPENS)


class Party(NamedTuple):
    """One of the two in a scene."""

    sheet: Sheet
    state: State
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
        self._truths: dict[str, bool] = {}

    @cached_property
    def _entered(self) -> tuple[dict[str, Any], ...]:
        cast, found = self.cast, []
        for sheet, state, hp in self.parties:
            found.append(sheet.values | cast.conditions.usual | cast.conditions.values(state.marks))
            if hp is not None and cast.health in sheet.values:
                found[-1][cast.health] = hp + cast.hp_not_in_play(sheet)
        return tuple(found)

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

    def on_turn(self, spent: tuple[str, ...], is_ally: bool) -> tuple[Offer, ...]:
        """A creature must act, or get to where it can. Only what is left after that may be let go."""
        if (key := (spent, is_ally)) not in self._lists:
            options, main = self.sheet.options, (main_cost(self.cast.page.ruleset), WHOLE_TURN)
            offers = [
                offer
                for name in self.sheet.on_turn
                if options[name].helps_ally == is_ally and self._can_pay(options[name], spent)
                if (offer := self.offer(name))
            ]
            has_acted = main[0] in spent
            must_act = any(
                (each.option and each.option.cost in main)
                or (each.routine in (ALWAYS, IF_STUCK) and not has_acted)
                for each in offers
            )
            self._lists[key] = tuple(offers if must_act else [*offers, NOTHING_MORE])
        return self._lists[key]

    def when_due(self, due: Due) -> tuple[Offer, ...]:
        if (key := (due.names, due.rolled, bool(due.more or due.caught))) not in self._lists:
            offers = [self.offer(name, due.rolled, key[2]) for name in due.names if self._can_react(name)]
            self._lists[key] = tuple(filter(None, offers)) or (NOTHING_MORE,)
        return self._lists[key]

    def _budget(self, cost: str) -> int:
        return self.view().number(self.cast.page.ruleset.turn[cost])

    def _can_pay(self, option: Option, spent: tuple[str, ...]) -> bool:
        if self.made and option.move.one_of:
            return True
        if option.move.before_action and main_cost(self.cast.page.ruleset) in spent:
            return False
        if option.cost == FREE:
            return option.name not in spent
        if option.cost == WHOLE_TURN:
            return not spent and self._budget(main_cost(self.cast.page.ruleset)) > 0
        return spent.count(option.cost) < self._budget(option.cost)

    def _can_react(self, name: str) -> bool:
        option = self.sheet.options.get(name)
        if option is None or not option.at or option.cost not in self.cast.page.ruleset.turn:
            return True
        return self.parties[ACTOR].state.spent.count(option.cost) < self._budget(option.cost)

    def offer(
        self, name: str, rolled: tuple[tuple[str, Any], ...] = (), is_caught: bool = False
    ) -> Offer | None:
        """None if it can't be made. `is_caught` is for one of the creatures in an area."""
        if (key := (name, rolled, is_caught)) not in self._offers:
            self._offers[key] = (
                self._offer(self.sheet.options[name], rolled, is_caught)
                if name in self.sheet.options
                else self._recovery(name)
            )
        return self._offers[key]

    def _offer(self, option: Option, rolled: tuple[tuple[str, Any], ...], is_caught: bool) -> Offer | None:
        move, ability, view = option.move, option.ability, self.view(option.move.IS_FOES)
        used = self.parties[ACTOR].state.spent.count(option.name)
        if ability and ability.limit is not None and used >= ability.limit and not is_caught:
            return None
        one_of = view.number(move.one_of) if move.one_of and not option.at else 1
        if (move.one_of and self.made >= one_of) or not view.flag(move.when):
            return None
        routine = view.word(move.routine, ROUTINES) if move.routine else option.routine
        actions = self._budget(main_cost(self.cast.page.ruleset)) if self.cast.spec.whole else 1
        if ability and ability.makes:
            parts = list(filter(None, map(self.offer, ability.makes)))
            change = Change(then=tuple([Due(ACTOR, NOBODY, (each,)) for each in ability.makes]))
            harm = sum([each.mean_harm for each in parts], Fraction(0))
            return Offer(option.name, certain(change), option, 1, harm, routine, actions) if parts else None
        attempt = self.attempt(option, rolled)
        if attempt and attempt.refusals():
            return None
        outcomes = self.cast.asking(option).outcomes(attempt, attempt.scope if attempt else view)
        if not outcomes.total:
            return None
        harm = outcomes.mean_harm * (one_of - self.made if move.one_of else 1)
        if (
            attempt
            and ability
            and ability.area > 1
            and not is_caught
            and self.cast.has_crowd(1 - self.sheet.side)
        ):
            outcomes = _rolled_once(attempt, option.name, ability.area)
        return Offer(option.name, outcomes, option, one_of, harm, routine, actions)

    def _recovery(self, name: str) -> Offer | None:
        name = name.removeprefix(RECOVER)
        if (option := self.sheet.options.get(name)) and option.ability and option.ability.recharge:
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
