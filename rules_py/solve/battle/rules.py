"""The only code that knows what a turn is: what is on offer in a battle, and what an outcome does to it."""

from collections.abc import Sequence
from fractions import Fraction

from ...language.battles import FREE, WHOLE_TURN
from ...language.model import Condition
from ...language.seats import FOE, YOU
from ...language.surroundings import BESIDE
from .cast import Cast
from .conditions import with_marks
from .effects import ACTOR, Change, Harm
from .scenes import RECOVER, Offer, shaking
from .sheets import Option, main_cost
from .state import NOBODY, SAVED, Battle, Due, Mark, State


class Rules:
    def __init__(self, cast: Cast) -> None:
        self.cast, self.sheets, self.conditions = cast, cast.sheets, cast.conditions
        rules = cast.conditions.rules if cast.spec.whole else {}
        self._ends = {key: each.ends for key, each in rules.items() if each.ends != "never"}
        self._held = {key for key, each in rules.items() if each.held_while}
        self._flights = {key for key, each in rules.items() if each.flees}
        #: For each moment in which others may act, the creatures that do.
        self._watching = {
            moment: [who for who, sheet in enumerate(cast.sheets) if moment in sheet.moments]
            for moment in ("enemy_turn_start", "other_turn_end")
        }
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
            battle.due = (
                *self._following(battle, (actor, target, third), option, change, harm, due, dropped),
                *battle.due,
            )
        elif dropped:
            self.count_out(battle)
        if change.ends_turn or not self._is_in(battle, battle.actor):
            battle.due = tuple(
                [each for each in battle.due if not self._is_part(each) or each.actor != battle.actor]
            )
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
        used = [option.name] if option.ability and option.ability.limit is not None else []
        if option.at and option.cost in self._costs:
            used += [option.cost] * option.price
        if used and not is_caught:
            battle.states[actor] = State(state.marks, tuple(sorted((*state.spent, *used))))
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
            if end := next((end for each, name, end in change.ends if (each, name) == (role, key)), ""):
                shaken = change.shaken if end == SAVED else Fraction(0)
                states[bearer] = self.conditions.given(
                    states[bearer], Mark(key, value, who[1 - role], False, end, shaken)
                )
                continue
            usual = self.conditions.usual.get(key, self.sheets[bearer].values.get(key, 0))
            states[bearer] = self.conditions.edited(states[bearer], key, value, usual, who[1 - role])
        if change.sheds:
            own = states[who[ACTOR]]
            states[who[ACTOR]] = State(tuple([mark for mark in own.marks if mark != change.sheds]), own.spent)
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
        if change.edits or change.sheds or change.moved != (0, 0):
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
        who: tuple[int, int, int],
        option: Option,
        change: Change,
        harm: Harm,
        due: Due | None,
        dropped: list[int],
    ) -> list[Due]:
        """No trait or reaction sets off another."""
        actor, target, _ = who
        found = [
            each._replace(harm=harm[who.index(fallen)])
            for fallen in dropped
            for each in self._due_at(battle, fallen, "dropping", actor)
            if not option.is_trait
        ]
        if dropped and not found:
            self.count_out(battle)
        if option.ability and option.move.outcome in change.came_true:
            found += [Due(actor, target, (name,)) for name in option.ability.on_hit]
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
            [Due(who, target, names) for names in sheet.due_at(moment, battle.states[who], came_true)]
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
        battle.fallen = battle.fallen.union([who for who, hp in enumerate(battle.hp) if hp <= 0])
        self._let_go(battle)

    def _moment_of(self, due: Due) -> str:
        option = self.sheets[due.actor].options.get(due.names[0])
        return option.at if option else ""

    def _settle(self, battle: Battle) -> None:
        """If both sides drop at once, you have lost."""
        if self.cast.has_last_gasps:
            while battle.due and self._moment_of(battle.due[0]) == "dropping":
                if self._has_target(battle, battle.due[0]):
                    return
                battle.due = battle.due[1:]
            if any(battle.hp[who] <= 0 for side in battle.standing for who in side):
                self.count_out(battle)
        standing = battle.standing
        if not (standing[YOU] and standing[FOE]):
            battle.winner = YOU if standing[YOU] else FOE
            return
        while battle.due and not self._can_happen(battle, battle.due[0]):
            battle.due = battle.due[1:]
        if not (battle.is_ending or battle.due or self._is_in(battle, battle.actor)):
            battle.is_ending = True
        if battle.is_ending and not battle.due:
            self.lapse(battle, battle.actor, "turn_end")
            self._next_turn(battle)

    def _has_target(self, battle: Battle, due: Due) -> bool:
        return not due.caught or any(each not in due.caught for each in self.enemies(battle, due.actor))

    def _can_happen(self, battle: Battle, due: Due) -> bool:
        is_there = self._is_in(battle, due.actor) or self._moment_of(due) == "dropped"
        return (
            is_there
            and self._has_target(battle, due)
            and (due.target == NOBODY or self._is_in(battle, due.target))
        )

    def _end_turn(self, battle: Battle) -> None:
        battle.is_ending, battle.spent, battle.made = True, (), 0
        actor = battle.actor
        found = self._due_at(battle, actor, "turn_end")
        found += [
            Due(actor, NOBODY, (shaking(mark),)) for mark in battle.states[actor].marks if mark.until == SAVED
        ]
        for who in self._watching["other_turn_end"]:
            found += self._due_at(battle, who, "other_turn_end") if who != actor else []
        battle.due = (*battle.due, *found)

    def _next_turn(self, battle: Battle) -> None:
        while True:
            battle.turn = (battle.turn + 1) % len(battle.order)
            if battle.turn == 0:
                battle.round, battle.starts_round = battle.round + 1, True
            actor = battle.order[battle.turn]
            by_chance = self.lapse(battle, actor, "turn_start")
            if self._is_in(battle, actor):
                break
            if battle.hp[actor] <= 0 and (last_chances := self._due_at(battle, actor, "dropped")):
                battle.is_ending, battle.spent, battle.made, battle.due = False, (), 0, tuple(last_chances)
                return
            self.lapse(battle, actor, "turn_end")
        battle.is_ending, battle.spent, battle.made = False, (), 0
        state, sheet = battle.states[actor], self.sheets[actor]
        if state.spent:
            spent = tuple([name for name in state.spent if name in sheet.options])
            battle.states[actor] = State(state.marks, spent)
            by_chance += [each.name for each in sheet.abilities if each.recharge and each.name in spent]
        found = [Due(actor, NOBODY, (RECOVER + name,)) for name in by_chance]
        found += self._due_at(battle, actor, "turn_start")
        for who in self._watching["enemy_turn_start"]:
            if who in self.enemies(battle, actor):
                found += self._due_at(battle, who, "enemy_turn_start", actor)
        battle.due = tuple(found)

    def lapse(self, battle: Battle, actor: int, moment: str) -> list[str]:
        """Ends the conditions that end at this moment of a creature's turn. Gives those left to chance."""
        by_chance: list[str] = []
        for bearer, state in enumerate(battle.states) if self.cast.spec.whole else ():
            if state.marks:
                marks = [self._aged(battle, bearer, mark, actor, moment, by_chance) for mark in state.marks]
                if marks != list(state.marks):
                    battle.states[bearer] = self._untied(with_marks(state, filter(None, marks)))
        return list(dict.fromkeys(by_chance))

    def _aged(
        self, battle: Battle, bearer: int, mark: Mark, actor: int, moment: str, by_chance: list[str]
    ) -> Mark | None:
        ends = mark.until or self._ends.get(mark.key)
        if ends is None or ends == SAVED or ends in self.conditions.rules:
            return mark
        # A condition whose source isn't known goes by its own creature's turns.
        if actor != (mark.source if ends.startswith("source") and mark.source != NOBODY else bearer):
            return mark
        if ends in ("next_turn_end", "source_turn_end") and not mark.is_due:
            return mark._replace(is_due=moment == "turn_start")
        rule = Condition() if mark.until else self.conditions.rules[mark.key]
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
        for bearer, state in enumerate(battle.states):
            if not state.marks:
                continue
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
            battle.states[bearer] = self._untied(State(tuple(kept), state.spent))

    def _untied(self, state: State) -> State:
        """Without what lasted only as long as another condition from the same source."""
        has, rules = {(mark.key, mark.source) for mark in state.marks}, self.conditions.rules
        kept = [
            mark
            for mark in state.marks
            if mark.until not in rules or (mark.until, mark.source) in has or (mark.until, NOBODY) in has
        ]
        return state if len(kept) == len(state.marks) else State(tuple(kept), state.spent)
