"""The only code that knows what a turn is: what is on offer in a battle, and what an outcome does to it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...language.battles import FREE, WHOLE_TURN
from ...language.seats import FOE, YOU
from ...language.surroundings import BESIDE
from .cast import Cast
from .creature.sheets import Option, main_cost
from .dues import Dues
from .durations import Durations
from .effects import ACTOR, NO_HARM, Change, Harm
from .scenes import RECOVER, Offer
from .state import NEVER_SHAKEN, NOBODY, SAVED, Battle, Due, Mark, State


class Pick(NamedTuple):
    """A move, and whom it is aimed at."""

    offer: Offer
    target: int
    third: int = NOBODY


class Rules:
    def __init__(self, cast: Cast) -> None:
        self.cast, self.sheets, self.conditions = cast, cast.sheets, cast.conditions
        self._durations, self._is_in, self._sides = Durations(cast), cast.is_in, cast.sides
        self.dues, self.allies, self.whom = Dues(cast), cast.allies, cast.whom
        self.targets, self.can_be_due = self.dues.targets, self.dues.is_known
        self._main, self._can_be_lost = main_cost(cast.page.ruleset), cast.spec.lost != "false"
        self._entered = [cast.entered(who) for who in range(len(cast.members))]
        self._all_can_act = all(
            cast.can_act(sheet, state.marks)
            for sheet, state in zip(cast.sheets, self._entered, strict=True)
            if state.marks
        )

    def entered(
        self, order: Sequence[int], distance: int | None = None, carried: Sequence[tuple[int, State]] = ()
    ) -> Battle:
        """As the creatures were entered, before the first turn begins.

        `carried` has the hit points and the states with which the first few come from an earlier fight.
        """
        cast = self.cast
        apart = cast.distance if distance is None else distance
        places = [each.side * apart if each.place is None else each.place for each in cast.members]
        battle = Battle(cast.hp[:], self._entered[:], places, tuple(order))
        for who, (hp, state) in enumerate(carried):
            battle.hp[who], battle.states[who] = hp, cast.readied(self.sheets[who], state)
        battle.standing = tuple(
            [tuple([who for who in side if self._is_in(battle, who)]) for side in self._sides]
        )
        battle.turn = 0
        battle.all_can_act = self._all_can_act
        battle.has_sources = any(mark.source != NOBODY for state in battle.states for mark in state.marks)
        battle.fallen = frozenset([who for who, left in enumerate(battle.hp) if left <= 0])
        casters = {
            who for who, state in enumerate(battle.states) if self._durations.is_sustaining(state.marks)
        }
        casters |= {
            mark.source
            for state in battle.states
            for mark in state.marks
            if mark.is_sustained and self.cast.members[mark.source].id
        }
        battle.sustaining = tuple(sorted(casters))
        self._durations.let_go(battle)
        return battle

    def start(
        self,
        order: Sequence[int],
        distance: int | None = None,
        made: int = 0,
        carried: Sequence[tuple[int, State]] = (),
    ) -> Battle:
        """What may come back as the first turn starts has been rolled for already."""
        battle = self.entered(order, distance, carried)
        if made:
            battle.round, battle.is_ending = 1, False
            battle.made, battle.spent = made, (self._main,)
        else:
            battle.turn = NOBODY
            self._next_turn(battle, NOBODY)
            battle.due = tuple([each for each in battle.due if not each.names[0].startswith(RECOVER)])
        opening = [each for who in range(len(self.sheets)) for each in self.dues.at(battle, who, "start")]
        battle.due = (*opening, *battle.due)
        return battle

    def take_up(self, battle: Battle) -> None:
        """Goes on with a battle whose turn and dues have been set from outside."""
        battle.is_gasping = any(self.dues.moment_of(each) == "dropping" for each in battle.due)
        self._settle(battle, battle.actor)

    def chooser(self, battle: Battle) -> int:
        return battle.due[0].actor if battle.due else battle.order[battle.turn]

    def enemies(self, battle: Battle, who: int) -> tuple[int, ...]:
        return battle.standing[1 - self.sheets[who].side]

    def moves(self, battle: Battle, target: int, third: int = NOBODY) -> tuple[Offer, ...]:
        """What the chooser can do to this target, each with its outcomes. There is always something."""
        actor = self.chooser(battle)
        scene, spent = self.cast.scene(battle, actor, target, third), battle.states[actor].spent
        if battle.due:
            return scene.when_due(battle.due[0], battle.spent if actor == battle.actor else (), spent)
        return scene.on_turn(battle.spent, spent, self.whom(actor, target))

    def apply(
        self, battle: Battle, offer: Offer, target: int, change: Change, harm: Harm, third: int = NOBODY
    ) -> None:
        """Makes one outcome of a move happen, and goes on to whatever must be chosen next."""
        option, due, turn_of = offer.option, None, battle.order[battle.turn]
        if battle.due:
            due, battle.due = battle.due[0], battle.due[1:]
        actor, battle.starts_round = due.actor if due else turn_of, False
        if option:
            self._pay(battle, actor, offer, option, due)
        dropped = self.enact(battle, (actor, target, third), change, harm, option)
        is_felt = harm is not NO_HARM and self.dues.waiting["hurt"]
        if option and (
            dropped or change.then or change.came_true or option.move.then or (due and due.more) or is_felt
        ):
            following = self._following(battle, (actor, target, third), option, change, harm, due, dropped)
            battle.due = (*following, *battle.due)
        elif dropped:
            self.count_out(battle)
        if change.ends_turn:
            battle.due = tuple(
                [each for each in battle.due if each.actor != turn_of or not self._is_part(each)]
            )
        if not battle.is_ending and (change.ends_turn or (not due and self._is_spent(battle, offer))):
            self._end_turn(battle, turn_of)
        if change.wins:
            battle.winner = self.sheets[actor].side
        elif self._can_be_lost and option and not option.at and self._is_lost(battle):
            battle.winner = FOE
        else:
            self._settle(battle, turn_of)

    def apply_to_all(self, battle: Battle, results: Sequence[tuple[Pick, Change, Harm]]) -> None:
        """The area that is due catches these creatures at once, and no others."""
        due, battle.due, following = battle.due[0], battle.due[1:], list[Due]()
        for (offer, target, third), change, harm in results:
            assert offer.option is not None
            dropped = self.enact(battle, (due.actor, target, third), change, harm, offer.option)
            following += self._following(
                battle, (due.actor, target, third), offer.option, change, harm, None, dropped
            )
        battle.due = (
            *sorted(following, key=lambda each: self.dues.moment_of(each) != "dropping"),
            *battle.due,
        )
        self._settle(battle, battle.actor)

    def _is_lost(self, battle: Battle) -> bool:
        return self.cast.scene(battle, self._sides[YOU][0], self._sides[FOE][0]).holds(self.cast.spec.lost)

    def _pay(self, battle: Battle, actor: int, offer: Offer, option: Option, due: Due | None) -> None:
        if (option.spends or option.ability) and not (due and (due.more or due.caught)):
            self.spend(battle, actor, option)
        if due is None:
            if also := [
                each for each in (option.also_costs, option.leads_to) if each and each not in battle.spent
            ]:
                battle.spent = tuple(sorted((*battle.spent, *also)))
            if not (battle.made and option.move.one_of):
                paid = option.name if option.cost == FREE else option.cost
                battle.spent = tuple(sorted((*battle.spent, paid))) if battle.spent else (paid,)
            if option.move.one_of:
                battle.made = battle.made + 1 if battle.made + 1 < offer.one_of else 0

    def spend(self, battle: Battle, actor: int, option: Option) -> None:
        """What a move takes that outlasts the turn: a use, a slot, a reaction or concentration."""
        if option.ability and option.ability.is_sustained and option.ability.is_cast:
            self._durations.start_sustaining(battle, actor)
        if option.spends:
            marks, spent = battle.states[actor]
            state = State(marks, tuple(sorted((*spent, *option.spends))))
            battle.states[actor] = self.cast.readied(self.sheets[actor], state)

    def _is_spent(self, battle: Battle, offer: Offer) -> bool:
        if offer.option is None or offer.option.cost == WHOLE_TURN:
            return True
        has_acted = (
            self.sheets[battle.actor].ends_with_action and battle.spent.count(self._main) >= offer.actions
        )
        return not battle.made and (has_acted or not self.cast.spec.whole)

    def _is_part(self, due: Due) -> bool:
        """It is the rest of an ability that is under way."""
        option = self.dues.option_of(due)
        return option is not None and not option.at

    def enact(
        self,
        battle: Battle,
        who: tuple[int, int, int],
        change: Change,
        harm: Harm,
        option: Option | None = None,
    ) -> list[int]:
        """What an outcome does to the actor, the target and any bystander. Gives those that it drops."""
        hp, dropped, is_changed = (
            battle.hp,
            [],
            change.is_more_than_harm and self._change(battle, who, change, option),
        )
        for role, lost in enumerate(harm) if harm is not NO_HARM else ():
            if lost and (each := who[role]) != NOBODY:
                before = hp[each]
                hp[each] = min(self.cast.full[each], before - lost) if lost < before else 0
                if before <= 0:
                    self.count_out(battle)
                elif lost >= before:
                    dropped.append(each)
                    if lost - before >= self.cast.full[each]:
                        battle.due = (*self.dues.at(battle, each, "crushed"), *battle.due)
        if is_changed and self.cast.flights:
            self.count_out(battle)
        elif is_changed:
            self._durations.let_go(battle)
        return dropped

    def _change(
        self, battle: Battle, who: tuple[int, int, int], change: Change, option: Option | None
    ) -> bool:
        """Whether any condition or place is now different."""
        states, conditions = battle.states, self.conditions
        ends = {(role, key): end for role, key, end in change.ends}
        is_sustained = bool(option and option.ability and option.ability.is_sustained and battle.sustaining)
        for role, key, value in change.edits:
            bearer, other = who[role], who[1 - role]
            if end := ends.get((role, key)):
                mark = Mark(
                    key,
                    value,
                    other,
                    False,
                    end,
                    change.shaken if end == SAVED else NEVER_SHAKEN,
                    is_sustained,
                )
                states[bearer] = conditions.given(states[bearer], mark)
            else:
                usual = conditions.usual.get(key, self.sheets[bearer].values.get(key, 0))
                states[bearer] = conditions.edited(states[bearer], key, value, usual, other)
            battle.has_sources |= bool(end) or key in conditions.with_source
            battle.all_can_act = battle.all_can_act and self.cast.can_act(
                self.sheets[bearer], states[bearer].marks
            )
        marks, spent = states[who[ACTOR]]
        if change.sheds:
            states[who[ACTOR]] = State(tuple([mark for mark in marks if mark != change.sheds]), spent)
        if change.restores:
            at = spent.index(change.restores)
            states[who[ACTOR]] = State(marks, spent[:at] + spent[at + 1 :])
        if change.moved != (0, 0):
            self._move(battle, who[0], who[1], *change.moved)
        return bool(change.edits or change.sheds or change.moved != (0, 0))

    def _move(self, battle: Battle, actor: int, target: int, approach: int, push: int) -> None:
        places = battle.places
        apart = places[target] - places[actor]
        onward = (apart > 0) - (apart < 0) or (1 if self.sheets[actor].side == YOU else -1)
        places[target] += onward * max(push, BESIDE - abs(apart))
        places[actor] += onward * min(approach, abs(places[target] - places[actor]) - BESIDE)

    def _following(
        self,
        battle: Battle,
        who: tuple[int, int, int],
        option: Option,
        change: Change,
        harm: Harm,
        due: Due | None,
        dropped: list[int],
    ) -> list[Due]:
        gasps = self.dues.last_gasps(battle, who, harm, dropped) if dropped and not option.is_trait else []
        battle.is_gasping |= bool(gasps)
        if dropped and not battle.is_gasping:
            self.count_out(battle)
        found = gasps + self.dues.after_a_move(battle, who, option, change, harm, dropped)
        if due and due.more:
            found.append(due._replace(target=NOBODY, more=due.more - 1, caught=(*due.caught, who[1])))
        return found

    def count_out(self, battle: Battle) -> None:
        hp = battle.hp
        standing = [tuple([who for who in side if hp[who] > 0]) for side in self._sides]
        if self.cast.flights:
            standing = [tuple([who for who in side if self._is_in(battle, who)]) for side in standing]
        battle.standing = tuple(standing)
        battle.fallen = battle.fallen.union([who for who, left in enumerate(hp) if left <= 0])
        self._durations.let_go(battle)

    def _settle(self, battle: Battle, turn_of: int) -> None:
        """If both sides drop at once, you have lost."""
        if battle.is_gasping:
            while battle.due and self.dues.moment_of(battle.due[0]) == "dropping":
                if self.dues.has_target(battle, battle.due[0]):
                    return
                battle.due = battle.due[1:]
            battle.is_gasping = False
            self.count_out(battle)
        yours, theirs = battle.standing
        if not (yours and theirs):
            battle.winner = YOU if yours else FOE
            return
        while battle.due:
            if self.dues.can_happen(battle, battle.due[0]):
                return
            battle.due = battle.due[1:]
        if battle.is_ending or not self._is_in(battle, turn_of):
            self._next_turn(battle, turn_of)

    def _end_turn(self, battle: Battle, actor: int) -> None:
        battle.is_ending, battle.spent, battle.made = True, (), 0
        battle.due += self.dues.as_a_turn_ends(battle, actor)

    def _next_turn(self, battle: Battle, actor: int) -> None:
        """`actor` is whoever's turn is over."""
        states, lapse = battle.states, self._durations.lapse
        battle.is_ending, battle.spent, battle.made = False, (), 0
        while True:
            if actor != NOBODY and (states[actor].marks or battle.has_sources):
                lapse(battle, actor, "turn_end")
            battle.turn = (battle.turn + 1) % len(battle.order)
            if battle.turn == 0:
                battle.round, battle.starts_round = battle.round + 1, True
            actor = battle.order[battle.turn]
            by_chance = (
                lapse(battle, actor, "turn_start") if states[actor].marks or battle.has_sources else []
            )
            if self._is_in(battle, actor):
                return self._begin_turn(battle, actor, by_chance)
            if "dropped" in self.sheets[actor].moments and battle.hp[actor] <= 0:
                battle.due = tuple(self.dues.at(battle, actor, "dropped"))
                return None

    def _begin_turn(self, battle: Battle, actor: int, by_chance: list[str]) -> None:
        if actor in battle.sustaining:
            self._durations.stop_if_idle(battle, actor)
        state, sheet, costs = battle.states[actor], self.sheets[actor], self.cast.page.ruleset.turn
        if state.spent:
            spent = tuple([name for name in state.spent if name in sheet.options or name not in costs])
            battle.states[actor] = self.cast.readied(sheet, State(state.marks, spent))
            by_chance += [each.name for each in sheet.abilities if each.recharge and each.name in spent]
        battle.due = self.dues.as_a_turn_starts(battle, actor, by_chance)

    def lapse(self, battle: Battle, actor: int, moment: str) -> list[str]:
        """Ends the conditions that end at this moment of a creature's turn. Gives those left to chance."""
        return self._durations.lapse(battle, actor, moment)
