"""What an action does to the creatures, for each way that its rolls can fall."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...language.formula import parse
from ...language.model import Action, Effect
from ...language.program import MOVES_MADE
from ...language.scope import Scope
from ...language.seats import FOE, SIDES, YOU
from ...language.surroundings import BYSTANDER
from ...language.trees import Evaluator, Tree, evaluator, from_zero_to, leaves, results_in, with_names
from ..attempt import amount_tree
from .conditions import Conditions, settled
from .state import NEVER_SHAKEN, Due, Mark

#: Who is who in a move. They number the entries of a `Harm`.
ACTOR, TARGET, THIRD = range(3)
#: The hit points that each of them loses. Healing is below 0.
Harm = tuple[int, int, int]
NO_HARM: Harm = (0, 0, 0)


class Change(NamedTuple):
    """All that one outcome of a move does, apart from its harm."""

    #: Each is ACTOR or TARGET, a key, and its new value.
    edits: tuple[tuple[int, str, Any], ...] = ()
    #: How far the actor goes toward the target, and the target away from the actor.
    moved: tuple[int, int] = (0, 0)
    ends_turn: bool = False
    wins: bool = False
    #: Those of its chances that came true and that a trait or a reaction waits for.
    came_true: tuple[str, ...] = ()
    #: What must happen next.
    then: tuple[Due, ...] = ()
    #: The ability that the actor has back.
    restores: str = ""
    #: For each edit that has an end of its own: ACTOR or TARGET, its key, and that end.
    ends: tuple[tuple[int, str, str], ...] = ()
    #: The chance in a turn to shake off those that end when saved.
    shaken: tuple[int, int] = NEVER_SHAKEN
    #: The actor has shaken this off.
    sheds: Mark | None = None

    @property
    def is_more_than_harm(self) -> bool:
        return bool(self.edits or self.sheds or self.restores or self.moved != (0, 0))


NO_CHANGE = Change()


def carried_key(value: str) -> str:
    """The target's mark for a value that a kind carries, such as the wear on its armor."""
    return f":{value.rpartition(':')[2]}"


class EffectTerms(NamedTuple):
    """How a battle reads an action's effects."""

    conditions: Conditions
    #: The key of the hit points, and the most of them that anyone has.
    health: str
    most_harm: int | None
    #: Effects on hit points count, and not just the harm that a move `reads`.
    follows_harm: bool = True
    #: The chances that traits and reactions wait for.
    awaited: tuple[str, ...] = ()


class _Ready(NamedTuple):
    effect: Effect
    when: Evaluator
    sets: dict[str, Evaluator]
    #: Each with 1 if it is lowered, and -1 if it is healed.
    amounts: list[tuple[str, int, Evaluator]]
    approach: Evaluator
    push: Evaluator
    give: Evaluator | None
    until: Evaluator | None


class Effects:
    """Some effects, ready to apply. A row has how the action's figures fell, one for each of `figures`."""

    def __init__(
        self,
        action: Action | None,
        effects: Iterable[Effect],
        reading: EffectTerms,
        harm: str = "",
        swap: bool = False,
    ) -> None:
        """`harm` is an amount that comes off the target, in place of what the effects take off it."""
        self._action, self._reading, self._swap = action, reading, swap
        self.effects = list(effects)
        #: By column: the figure or the result in it, and its formula.
        self._columns: dict[str, tuple[str, Tree]] = {}
        #: The formulas, with their columns in place.
        self.trees: list[Tree] = []
        self._takes_harm = {YOU: reading.follows_harm, FOE: reading.follows_harm}
        self._takes_harm[YOU if swap else FOE] &= not harm
        self._harm = self._evaluator(harm or "0", reading.most_harm, is_amount=True)
        self._ready = [self._made_ready(effect) for effect in self.effects]
        self._awaited = {name: self._evaluator(name) for name in reading.awaited if self._is_rolled(name)}
        followed = results_in(*self.wanted)
        self.carries = {
            value: result
            for value, result in (action.program.carries if action else {}).items()
            if result not in followed
        }
        self._carried = {
            value: self._evaluator(result) for value, result in self.carries.items() if result != MOVES_MADE
        }

    @property
    def wanted(self) -> list[Tree]:
        return [tree for _, tree in self._columns.values()]

    @property
    def figures(self) -> list[str]:
        return [name for name, _ in self._columns.values()]

    @property
    def like(self) -> str:
        """One of the figures. They all suppose the same."""
        known = self._action.program.figures if self._action else {}
        return next((name for name in self.figures if name in known), "")

    def is_needed_whole(self, figure: str) -> bool:
        """Whether a formula reads it, and it isn't just an amount that comes off something."""
        return figure in self._columns

    def _is_rolled(self, name: str) -> bool:
        action = self._action
        return bool(
            action and (name in action.chances or name in action.amounts or name in action.program.results)
        )

    def _evaluator(self, text: str, most: int | None = None, *, is_amount: bool = False) -> Evaluator:
        """An amount that only comes off something is followed no further than `most`."""
        is_bare = is_amount and self._is_rolled(text)

        def column_for(name: str) -> Tree:
            if self._action is None or not self._is_rolled(name):
                return "name", name
            column, limit = (f"{name} up to {most}", most) if is_bare else (name, None)
            if name in self._action.chances or name in self._action.amounts:
                tree = amount_tree(self._action, name, limit)
            else:
                tree = ("result", name) if limit is None else from_zero_to(limit, ("result", name))
            self._columns.setdefault(column, (name, tree))
            return "result", column

        # A figure's id needn't be a name that a formula could hold.
        self.trees.append(
            column_for(text) if self._is_rolled(text) else with_names(parse(text).tree, column_for)
        )
        return evaluator(self.trees[-1], tuple(self._columns))

    def _made_ready(self, effect: Effect) -> _Ready:
        specs, health, most_harm = (
            self._reading.conditions.specs,
            self._reading.health,
            self._reading.most_harm,
        )

        def counts(name: str) -> bool:
            side, _, key = name.partition(".")
            return key != health or self._takes_harm[FOE if side == BYSTANDER else SIDES.index(side)]

        def most(name: str) -> int | None:
            key = name.partition(".")[2]
            return specs[key].max if key in specs and key != health else most_harm

        when = self._evaluator(effect.when)
        sets = {name: self._evaluator(text) for name, text in effect.set.items() if counts(name)}
        amounts = [
            (name, sign, self._evaluator(text, most(name), is_amount=True))
            for sign, table in ((1, effect.lower), (-1, effect.heal))
            for name, text in table.items()
            if counts(name) and name.partition(".")[2] in (health, *specs)
        ]
        approach, push = self._evaluator(effect.approach), self._evaluator(effect.push)
        give, until = (self._evaluator(text) if text else None for text in (effect.give, effect.until))
        return _Ready(effect, when, sets, amounts, approach, push, give, until)

    def names_touched(self) -> set[str]:
        """The names that the effects read or set. Merely lowering hit points doesn't count."""
        names = set(leaves(("list", *self.trees), "name")).union(*[each.sets for each in self._ready])
        lowered = {name for each in self._ready for name, _, _ in each.amounts}
        return names | {name for name in lowered if name.partition(".")[2] != self._reading.health}

    @property
    def has_bystander(self) -> bool:
        return any(name.startswith(BYSTANDER) for each in self._ready for name, _, _ in each.amounts)

    @property
    def saving_chance(self) -> str:
        return next((each.saved for each in self.effects if each.saved), "")

    @property
    def can_heal(self) -> bool:
        health = f".{self._reading.health}"
        return any(each.heal or any(name.endswith(health) for name in each.set) for each in self.effects)

    def row_of(self, figures: Mapping[str, int]) -> tuple[int, ...]:
        """From the figures as they fell at the table. One that is left out is 0."""
        return tuple([figures.get(name, 0) for name in self.figures])

    def _role(self, name: str) -> tuple[int, str]:
        side, _, key = name.partition(".")
        return THIRD if side == BYSTANDER else SIDES.index(side) ^ self._swap, key

    def outcome(self, scope: Scope, row: tuple[int, ...]) -> tuple[Change, Harm]:
        """Every formula sees the creatures as they were before the action."""
        conditions, health = self._reading.conditions, self._reading.health
        values: dict[str, Any] = {}
        harm, moved, ends_turn, wins = [0, int(self._harm(scope, row)), 0], [0, 0], False, False
        ends: dict[str, str] = {}
        for effect, when, sets, amounts, approach, push, give, until in self._ready:
            if not when(scope, row):
                continue
            given = [f"foe.{key}" for key in give(scope, row) if key in conditions.usual] if give else []
            values |= dict.fromkeys(given, True)
            if until and (end := until(scope, row)):
                ends |= {
                    name: end for name in (*sets, *given) if conditions.can_end(name.partition(".")[2], end)
                }
            for name, value in sets.items():
                role, key = self._role(name)
                if key == health:
                    harm[role] = scope.typed(name) - int(value(scope, row))
                else:
                    values[name] = settled(conditions.specs[key], value(scope, row))
            for name, sign, amount in amounts:
                (role, key), taken = self._role(name), max(0, int(amount(scope, row)))
                if key == health:
                    harm[role] += sign * taken
                else:
                    values[name] = max(0, values.get(name, scope.typed(name)) - taken)
            moved[self._swap] += int(approach(scope, row)) * (-1 if self._swap else 1)
            moved[1 - self._swap] += int(push(scope, row)) * (-1 if self._swap else 1)
            ends_turn, wins = ends_turn or effect.ends_turn, wins or effect.wins
        edits = [
            (*self._role(name), value)
            for name, value in values.items()
            # Giving a condition again renews it, and may give it another source.
            if value is True or name in ends or value != scope.typed(name)
        ]
        for name, carried in self._carried.items():
            if added := carried(scope, row):
                edits.append((TARGET, carried_key(name), scope[name] + added))
        came_true = tuple([name for name, holds in self._awaited.items() if holds(scope, row)])
        change = Change(tuple(edits), (moved[ACTOR], moved[TARGET]), ends_turn, wins, came_true)
        if ends:
            change = change._replace(ends=tuple([(*self._role(name), end) for name, end in ends.items()]))
        return change, (harm[ACTOR], harm[TARGET], harm[THIRD])
