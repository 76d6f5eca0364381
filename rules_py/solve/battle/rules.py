"""The only code that knows what a turn is: what is on offer in a battle, and what an outcome does to it."""

from collections.abc import Sequence

from ...language.battles import FREE, WHOLE_TURN
from ...language.seats import FOE, YOU
from ...language.surroundings import BESIDE
from .cast import Cast
from .conditions import with_marks
from .effects import ACTOR, Change, Harm
from .scenes import RECOVER, Offer
from .sheets import Option, main_cost
from .state import NOBODY, Battle, Due, Mark, State


class Rules:
    def __init__(self, cast: Cast) -> None:
        self.cast, self.sheets, self.conditions = cast, cast.sheets, cast.conditions
        rules = cast.conditions.rules if cast.spec.whole else {}
        self._ends = {key: each.ends for key, each in rules.items() if each.ends != "never"}
        self._held = {key for key, each in rules.items() if each.held_while}
        self._flights = {key for key, each in rules.items() if each.flees}
        self._costs, self._main = cast.page.ruleset.turn.keys(), main_cost(cast.page.ruleset)
        self._entered = [cast.entered(who) for who in range(len(cast.members))]
        self._sides = [
            [at for at, each in enumerate(cast.members) if each.side == side] for side in (YOU, FOE)
        ]

    def entered(self, order: Sequence[int], distance: int | None = None) -> Battle:
        """As the creatures were entered, before the first turn begins."""
        cast = self.cast
        apart = cast.distance if distance is None else distance
        places = [each.side * apart if each.place is None else each.place for each in cast.members]
        battle = Battle(cast.hp[:], self._entered[:], places, tuple(order))
        battle.standing = tuple(
            [tuple([who for who in side if self._is_in(battle, who)]) for side in self._sides]
        )
        battle.turn = 0
        self._let_go(battle)
        return battle

    def start(self, order: Sequence[int], distance: int | None = None, made: int = 0) -> Battle:
        """What may come back as the first turn starts has been rolled for already."""
        battle = self.entered(order, distance)
        if made:
            battle.round, battle.is_ending = 1, False
            battle.made, battle.spent = made, (self._main,)
        else:
            battle.turn = NOBODY
            self._next_turn(battle)
            battle.due = tuple([each for each in battle.due if not each.names[0].startswith(RECOVER)])
        opening = [each for who in range(len(self.sheets)) for each in self._due_at(battle, who, "start")]
        battle.due = (*opening, *battle.due)
        return battle

    def chooser(self, battle: Battle) -> int:
        return battle.due[0].actor if battle.due else battle.order[battle.turn]

    def enemies(self, battle: Battle, who: int) -> tuple[int, ...]:
        return battle.standing[1 - self.sheets[who].side]

    def allies(self, battle: Battle, who: int) -> list[int]:
        """Itself and the dropped included, but not those that have fled."""
        return [each for each in self._sides[self.sheets[who].side] if not self._has_fled(battle, each)]

    def moves(self, battle: Battle, target: int, third: int = NOBODY) -> tuple[Offer, ...]:
        """What the chooser can do to this target, each with its outcomes. There is always something."""
        if battle.due:
            return self.cast.scene(battle, battle.due[0].actor, target, third).when_due(battle.due[0])
        actor = battle.order[battle.turn]
        is_ally = self.sheets[actor].side == self.sheets[target].side
        return self.cast.scene(battle, actor, target, third).on_turn(battle.spent, is_ally)

    def apply(
        self, battle: Battle, offer: Offer, target: int, change: Change, harm: Harm, third: int = NOBODY
    ) -> None:
        """Makes one outcome of a move happen, and goes on to whatever must be chosen next."""
        actor, option, due = self.chooser(battle), offer.option, battle.due[0] if battle.due else None
        battle.starts_round, battle.due = False, battle.due[1:]
        if option:
            self._pay(battle, actor, offer, option, due)
        dropped = self.enact(battle, (actor, target, third), change, harm)
        if option and (dropped or change.then or change.came_true or option.move.then or due):
            battle.due = (*self._following(battle, actor, target, option, change, due, dropped), *battle.due)
        elif dropped:
            self.count_out(battle)
        if change.ends_turn or not self._is_in(battle, battle.actor):
            battle.due = tuple([each for each in battle.due if not self._is_part(each)])
        if not battle.is_ending and (change.ends_turn or (not due and self._is_spent(battle, offer))):
            self._end_turn(battle)
        if change.wins:
            battle.winner = self.sheets[actor].side
        elif option and not option.at and self._is_lost(battle):
            battle.winner = FOE
        else:
            self._settle(battle)

    def _is_lost(self, battle: Battle) -> bool:
        lost = self.cast.spec.lost
        return lost != "false" and self.cast.scene(
            battle, self._sides[YOU][0], self._sides[FOE][0]
        ).view().flag(lost)

    def _pay(self, battle: Battle, actor: int, offer: Offer, option: Option, due: Due | None) -> None:
        state, is_caught = battle.states[actor], due is not None and bool(due.more or due.caught)
        if option.ability and option.ability.limit is not None and not is_caught:
            battle.states[actor] = State(state.marks, tuple(sorted((*state.spent, option.name))))
        elif option.at and option.cost in self._costs:
            battle.states[actor] = State(state.marks, tuple(sorted((*state.spent, option.cost))))
        if due is None:
            if not (battle.made and option.move.one_of):
                paid = option.name if option.cost == FREE else option.cost
                battle.spent = tuple(sorted((*battle.spent, paid))) if battle.spent else (paid,)
            if option.move.one_of:
                battle.made = battle.made + 1 if battle.made + 1 < offer.one_of else 0

    def _is_spent(self, battle: Battle, offer: Offer) -> bool:
        if offer.option is None or offer.option.cost == WHOLE_TURN:
            return True
        has_acted = (
            self.sheets[battle.actor].ends_with_action and battle.spent.count(self._main) >= offer.actions
        )
        return not battle.made and (has_acted or not self.cast.spec.whole)

    def _is_part(self, due: Due) -> bool:
        """It is the rest of an ability that is under way."""
        option = self.sheets[due.actor].options.get(due.names[0])
        return option is not None and not option.at

    def enact(self, battle: Battle, who: tuple[int, int, int], change: Change, harm: Harm) -> list[int]:
        """What an outcome does to the actor, the target and any bystander. Gives those that it drops."""
        states, hp, dropped = battle.states, battle.hp, []
        for role, key, value in change.edits:
            bearer = who[role]
            usual = self.conditions.usual.get(key, self.sheets[bearer].values.get(key, 0))
            states[bearer] = self.conditions.edited(states[bearer], key, value, usual, who[1 - role])
        if change.restores:
            spent = list(states[who[ACTOR]].spent)
            spent.remove(change.restores)
            states[who[ACTOR]] = State(states[who[ACTOR]].marks, tuple(spent))
        if change.moved != (0, 0):
            self._move(battle, who[0], who[1], *change.moved)
        for each, lost in zip(who, harm, strict=True):
            if lost and each != NOBODY:
                before, hp[each] = hp[each], max(0, min(self.cast.full[each], hp[each] - lost))
                if before > 0 >= hp[each]:
                    dropped.append(each)
                elif before <= 0:
                    self.count_out(battle)
        if self._flights and change.edits:
            self.count_out(battle)
        if self._held and (change.edits or change.moved != (0, 0)):
            self._let_go(battle)
        return dropped

    def _move(self, battle: Battle, actor: int, target: int, approach: int, push: int) -> None:
        places = battle.places
        apart = places[target] - places[actor]
        onward = (apart > 0) - (apart < 0) or (1 if self.sheets[actor].side == YOU else -1)
        places[target] += onward * max(push, BESIDE - abs(apart))
        places[actor] += onward * min(approach, abs(places[target] - places[actor]) - BESIDE)

    def _following(
        self,
        battle: Battle,
        actor: int,
        target: int,
        option: Option,
        change: Change,
        due: Due | None,
        dropped: list[int],
    ) -> list[Due]:
        """No trait or reaction sets off another."""
        found = [
            each
            for who in dropped
            for each in self._due_at(battle, who, "dropping", actor)
            if not option.is_trait
        ]
        if dropped and not found:
            self.count_out(battle)
        if change.came_true and not option.at:
            found += self._due_at(battle, actor, "hitting", target, change.came_true)
            found += self._due_at(battle, target, "being_hit", actor, change.came_true)
        found += [Due(actor, target, (name,)) for name in option.move.then]
        found += [
            each._replace(actor=actor, target=NOBODY if each.target == NOBODY else target)
            for each in change.then
        ]
        if due and due.more:
            found.append(due._replace(target=NOBODY, more=due.more - 1, caught=(*due.caught, target)))
        return found

    def _due_at(
        self,
        battle: Battle,
        who: int,
        moment: str,
        target: int = NOBODY,
        came_true: tuple[str, ...] | None = None,
    ) -> list[Due]:
        sheet = self.sheets[who]
        return (
            [Due(who, target, names) for names in sheet.due_at(moment, came_true)]
            if moment in sheet.moments
            else []
        )

    def _has_fled(self, battle: Battle, who: int) -> bool:
        return bool(self._flights) and any(mark.key in self._flights for mark in battle.states[who].marks)

    def _is_in(self, battle: Battle, who: int) -> bool:
        return battle.hp[who] > 0 and not self._has_fled(battle, who)

    def count_out(self, battle: Battle) -> None:
        battle.standing = tuple(
            [tuple([who for who in side if self._is_in(battle, who)]) for side in self._sides]
        )
        self._let_go(battle)

    def _is_dropping(self, due: Due) -> bool:
        option = self.sheets[due.actor].options.get(due.names[0])
        return option is not None and option.at == "dropping"

    def _settle(self, battle: Battle) -> None:
        """If both sides drop at once, you have lost."""
        if battle.due and self._is_dropping(battle.due[0]):
            return
        if self.cast.has_last_gasps:
            self.count_out(battle)
        standing = battle.standing
        if not (standing[YOU] and standing[FOE]):
            battle.winner = YOU if standing[YOU] else FOE
            return
        while battle.due and not self._can_happen(battle, battle.due[0]):
            battle.due = battle.due[1:]
        if not battle.is_ending and not self._is_in(battle, battle.actor):
            battle.is_ending = True
        if battle.is_ending and not battle.due:
            self.lapse(battle, battle.actor, "turn_end")
            self._next_turn(battle)

    def _can_happen(self, battle: Battle, due: Due) -> bool:
        if due.caught and all(each in due.caught for each in self.enemies(battle, due.actor)):
            return False
        return self._is_in(battle, due.actor) and (due.target == NOBODY or self._is_in(battle, due.target))

    def _end_turn(self, battle: Battle) -> None:
        battle.is_ending, battle.spent, battle.made = True, (), 0
        if "turn_end" in self.sheets[battle.actor].moments:
            battle.due = (*battle.due, *self._due_at(battle, battle.actor, "turn_end"))

    def _next_turn(self, battle: Battle) -> None:
        while True:
            battle.turn = (battle.turn + 1) % len(battle.order)
            if battle.turn == 0:
                battle.round, battle.starts_round = battle.round + 1, True
            actor = battle.order[battle.turn]
            by_chance = self.lapse(battle, actor, "turn_start")
            if self._is_in(battle, actor):
                break
            self.lapse(battle, actor, "turn_end")
        battle.is_ending, battle.spent, battle.made = False, (), 0
        state, sheet = battle.states[actor], self.sheets[actor]
        if state.spent:
            spent = tuple([name for name in state.spent if name in sheet.options])
            battle.states[actor] = State(state.marks, spent)
            by_chance += [each.name for each in sheet.abilities if each.recharge and each.name in spent]
        if by_chance or "turn_start" in sheet.moments:
            recoveries = [Due(actor, NOBODY, (RECOVER + name,)) for name in by_chance]
            battle.due = (*recoveries, *self._due_at(battle, actor, "turn_start"))

    def lapse(self, battle: Battle, actor: int, moment: str) -> list[str]:
        """Ends the conditions that end at this moment of a creature's turn. Gives those left to chance."""
        by_chance: list[str] = []
        for bearer, state in enumerate(battle.states) if self._ends else ():
            if state.marks:
                marks = [self._aged(battle, bearer, mark, actor, moment, by_chance) for mark in state.marks]
                if marks != list(state.marks):
                    battle.states[bearer] = with_marks(state, filter(None, marks))
        return list(dict.fromkeys(by_chance))

    def _aged(
        self, battle: Battle, bearer: int, mark: Mark, actor: int, moment: str, by_chance: list[str]
    ) -> Mark | None:
        ends = self._ends.get(mark.key)
        if ends is None:
            return mark
        # A condition whose source isn't known goes by its own creature's turns.
        if actor != (mark.source if ends.startswith("source") and mark.source != NOBODY else bearer):
            return mark
        if ends in ("next_turn_end", "source_turn_end") and not mark.is_due:
            return mark._replace(is_due=moment == "turn_start")
        rule = self.conditions.rules[mark.key]
        if not ends.endswith(moment) or self._holds(battle, bearer, mark.source, rule.unless):
            return mark
        if rule.out_of > 1:
            by_chance.append(mark.key)
            return mark
        return None

    def _holds(self, battle: Battle, bearer: int, source: int, formula: str) -> bool:
        if formula in ("true", "false"):
            return formula == "true"
        other = self._sides[1 - self.sheets[bearer].side][0] if source == NOBODY else source
        return self.cast.scene(battle, bearer, other).holds(formula)

    def _let_go(self, battle: Battle) -> None:
        """Ends what its source can no longer keep up."""
        for bearer, state in enumerate(battle.states) if self._held else ():
            kept = [
                mark
                for mark in state.marks
                if mark.key not in self._held
                or mark.source == NOBODY
                or (
                    self._is_in(battle, mark.source)
                    and self._is_in(battle, bearer)
                    and self._holds(battle, bearer, mark.source, self.conditions.rules[mark.key].held_while)
                )
            ]
            if len(kept) < len(state.marks):
                battle.states[bearer] = State(tuple(kept), state.spent)
