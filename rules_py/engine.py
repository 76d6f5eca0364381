"""Works out an action's chances and amounts from the facts of its rolls."""

from collections.abc import Generator, Iterator, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from operator import itemgetter
from typing import Any, TypeVar

from .formula import parse, split_placeholders
from .inputs import is_numeric, read_inputs, read_value, swap_side
from .kinds import Explanation, Roll, Table
from .model import Action, Chance, Quantity, Ruleset, Step
from .probability import Distribution, check_work
from .result import Amount, Result
from .scope import Scope

_Found = TypeVar("_Found")


class Attempt:
    """One action with one set of input values. Each figure is worked out when it is asked for."""

    def __init__(self, ruleset: Ruleset, action: Action, values: Mapping[str, Any]) -> None:
        self.ruleset, self.action = ruleset, action
        self.scope = Scope(ruleset, action, values)
        self._supposed: dict[tuple[tuple[str, str], ...], Scope] = {(): self.scope}

    @classmethod
    def read(cls, ruleset: Ruleset, action: Action, given: Mapping[str, object]) -> "Attempt":
        """From values as typed."""
        return cls(ruleset, action, read_inputs(action.inputs, given, ruleset.rulings))

    @classmethod
    def of_step(cls, step: Step, scope: Scope, changes: Mapping[str, Any] = {}) -> "Attempt":
        """Another action of the game, with the inputs of `scope`."""
        action = scope.ruleset.actions[step.action]
        values = _supposed_values(step.suppose, scope, action)
        for name, spec in action.inputs.items():
            if name not in values and name not in step.hides and spec.place != "rolled":
                values[name] = scope[swap_side(name) if step.swap else name]
        return cls(scope.ruleset, action, values | dict(changes))

    def having(self, name: str, typed: object) -> "Attempt":
        """The same attempt with one input changed."""
        value = read_value(self.action.inputs[name], typed)
        return Attempt(self.ruleset, self.action, {**self.scope.given, name: value})

    @property
    def exact(self) -> bool:
        return all(roll.EXACT for roll in self.action.rolls.values())

    def refusals(self) -> list[str]:
        reasons = self.scope.reasons(self.action.forbidden)
        for roll in self.action.rolls.values():
            reasons += [reason for reason in roll.refusals(self.scope) if reason not in reasons]
        return reasons

    def progress(self) -> Iterator[float]:
        """Does the slow work in slices, so that a caller can show it and stop it."""
        for roll in self.action.rolls.values():
            yield from roll.progress(self.scope)

    def chance(self, name: str) -> Fraction | None:
        chance = self.action.chances[name]
        weights = self._weigh(chance, chance.when)
        return Fraction(weights.get(True, 0), sum(weights.values())) if weights else None

    def amount(self, name: str) -> Amount | None:
        quantity = self.action.amounts[name]
        owner, _, fact = quantity.value.partition(".")
        roll: Roll | None = self.action.rolls.get(owner)
        if roll and fact in roll.OPEN_FACTS:
            return roll.open_amount(self._scope_of(quantity), fact)
        weights = self._weigh(quantity, quantity.value)
        if not weights:
            return None
        outcomes = Distribution({int(value): ways for value, ways in weights.items()})
        return Amount(outcomes.mean, outcomes)

    def figure(self, name: str) -> Fraction | None:
        """A chance, or the mean of an amount. None if it has no value, or the action is not allowed."""
        if self.refusals():
            return None
        if name in self.action.chances:
            return self.chance(name)
        amount = self.amount(name)
        return amount.mean if amount else None

    def result(self) -> Result:
        name = f"{self.ruleset.id}/{self.action.id}"
        if reasons := self.refusals():
            return Result(name, tuple(reasons))
        chances = {each: chance for each in self.action.chances if (chance := self.chance(each)) is not None}
        amounts = {each: amount for each in self.action.amounts if (amount := self.amount(each))}
        return Result(name, (), chances, amounts, self.exact)

    def explain(self) -> Explanation:
        explanation = Explanation(self.scope.reasons(self.action.notes))
        for roll in self.action.rolls.values():
            if self.scope.flag(roll.explained):
                explanation.add(roll.explain(self.scope))
        return explanation

    def _scope_of(self, figure: Chance | Quantity) -> Scope:
        key = tuple(figure.suppose.items())
        if key not in self._supposed:
            self._supposed[key] = self.scope.having(_supposed_values(figure.suppose, self.scope, self.action))
        return self._supposed[key]

    def _weigh(self, figure: Chance | Quantity, formula: str) -> dict[Any, int]:
        """The weight of each value of the formula, over the outcomes in which the figure is `given`."""
        scope = self._scope_of(figure)
        value, given = parse(formula), parse(figure.given)
        facts, rows = self._outcomes(scope, value.names + given.names)
        if facts == (formula,) and figure.given == "true":
            return {row[0]: ways for row, ways in rows.items() if ways}
        # No named value uses a fact, so the facts can pass through the scope one outcome after another.
        weights: dict[Any, int] = {}
        for row, ways in rows.items():
            scope.update(zip(facts, row, strict=True))
            if ways and given.run(scope):
                found = value.run(scope)
                weights[found] = weights.get(found, 0) + ways
        return weights

    def _outcomes(self, scope: Scope, names: list[str]) -> tuple[tuple[str, ...], Table]:
        """The joint table of the facts among `names`. Different rolls are independent."""
        wanted: dict[str, list[str]] = {}
        for name in dict.fromkeys(names):
            owner, _, fact = name.partition(".")
            if owner in self.action.rolls:
                wanted.setdefault(owner, []).append(fact)
        facts = tuple([f"{owner}.{fact}" for owner, used in wanted.items() for fact in used])
        tables = [self._marginal(scope, owner, tuple(used)) for owner, used in wanted.items()]
        if len(tables) == 1:
            return facts, tables[0]
        check_work(20 * prod(map(len, tables)))
        return facts, {
            sum((row for row, _ in rows), ()): prod(ways for _, ways in rows)
            for rows in product(*[table.items() for table in tables])
        }

    def _marginal(self, scope: Scope, owner: str, facts: tuple[str, ...]) -> Table:
        found: Table | None = scope.memo.get((owner, facts))
        if found is not None:
            return found
        roll: Roll = self.action.rolls[owner]
        group = next(at for at, names in enumerate(roll.FACTS) if facts[0] in names)
        names = tuple(roll.FACTS[group])
        if facts == names:
            found = roll.table(scope, group)
        else:
            places = [names.index(fact) for fact in facts]
            pick = itemgetter(*places) if len(places) > 1 else itemgetter(slice(places[0], places[0] + 1))
            sums: dict[tuple[Any, ...], int] = {}
            for row, ways in self._marginal(scope, owner, names).items():
                key = pick(row)
                sums[key] = sums.get(key, 0) + ways
            found = sums
        scope.memo[owner, facts] = found
        return found


def _supposed_values(suppose: Mapping[str, str], scope: Scope, action: Action) -> dict[str, Any]:
    """A word supposed for a scale becomes its place on that scale, so that arithmetic works on it."""
    values = {name: scope.value(formula) for name, formula in suppose.items()}
    for name, value in values.items():
        spec = action.inputs.get(name)
        if spec and (spec.type == "scale" or not is_numeric(spec)):
            values[name] = read_value(spec, value)
    return values


def headline(action: Action) -> str | None:
    """The chance or amount that is an action's big number."""
    named = [*split_placeholders(action.answer)[1::2], *action.chances, *action.amounts]
    return next((name for name in named if name in action.chances or name in action.amounts), None)


def finish(work: Generator[Any, None, _Found]) -> _Found:
    """Does work that comes in slices all at once, and returns what it found."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            found: _Found = done.value
            return found
