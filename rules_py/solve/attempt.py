"""One attempt at an action: its chances, its amounts and its working, for one set of inputs."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..errors import RulesError
from ..language.formula import split_placeholders
from ..language.inputs import is_numeric, read_inputs, read_value
from ..language.model import Action, Ruleset
from ..language.operations import spell
from ..language.program import Figure
from ..language.scope import Scope
from ..language.trees import Tree, from_zero_to
from ..probability.unbounded import Undecided
from ..probability.work import TooLarge
from ..wording import decimal, percent, with_unit
from .plain_sums import plain_sum
from .result import Amount, Result
from .steps.observing import Observation
from .steps.plans import Question, StepPlan, plan_for
from .steps.rows import Rows, Run
from .working import Explanation, explanation_of

if TYPE_CHECKING:
    from .battle.questions.roll import BattleRoll

MAX_EXPLOSIONS = 512

_Found = TypeVar("_Found")


class _Solved(NamedTuple):
    """Some results, worked out together."""

    results: frozenset[str]
    plan: StepPlan
    rows: Rows
    run: Run


class Attempt:
    """One action with one set of input values. Each figure is worked out when it is asked for."""

    def __init__(self, ruleset: Ruleset, action: Action, values: Mapping[str, Any]) -> None:
        self.ruleset, self.action = ruleset, action
        self.scope = Scope(ruleset, action, values)
        self._supposed: dict[tuple[tuple[str, str], ...], Scope] = {}
        self._figures = action.chances | action.amounts
        self._solved: list[_Solved] = []
        #: How many times an exploding die is followed. It rises until every figure is exact.
        self._explosions = 0

    @classmethod
    def read(cls, ruleset: Ruleset, action: Action, given: Mapping[str, object]) -> "Attempt":
        """From values as typed."""
        return cls(ruleset, action, read_inputs(action.inputs, given, ruleset.rulings))

    def having(self, name: str, typed: object) -> "Attempt":
        """The same attempt with one input changed."""
        value = read_value(self.action.inputs[name], typed)
        return Attempt(self.ruleset, self.action, {**self.scope.given, name: value})

    @property
    def exact(self) -> bool:
        return all(roll.is_exact for roll in self.action.rolls.values())

    def refusals(self) -> list[str]:
        reasons = self.scope.reasons(self.action.forbidden)
        for roll in self.action.rolls.values():
            for reason in roll.refusals(self.scope):
                if reason not in reasons:
                    reasons.append(reason)
        return reasons

    def progress(self) -> Iterator[float]:
        """Does the slow work in slices, so that a caller can show it and stop it."""
        for roll in self.action.rolls.values():
            yield from roll.progress(self.scope)

    def chance(self, name: str) -> Fraction | None:
        return self.observe(self.action.program.figures[name], Observation.chance, self.scope_of(name))

    def amount(self, name: str) -> Amount | None:
        if self.action.amounts[name].adds_up_to:
            # It is imported only here, so that other pages start without the solver.
            from .battle.questions.scripted import attempts_needed

            return attempts_needed(self, name)
        owner, _, fact = self.action.amounts[name].value.partition(".")
        if (roll := self.action.rolls.get(owner)) and fact in roll.open_facts:
            amount: Amount | None = roll.open_amount(self.scope_of(name))
            return amount
        return self.observe(self.action.program.figures[name], Observation.amount, self.scope_of(name))

    def together(self, trees: Sequence[Tree], like: str = "") -> dict[tuple[int, ...], int]:
        """The weight of each combination of some numbers, with what the figure `like` supposes."""
        scope = self.scope_of(like) if like else self.scope
        return self.observe(Figure(value=("list", *trees)), lambda seen: seen.weights, scope) or {}

    def figure(self, name: str) -> Fraction | None:
        """A chance, or the mean of an amount. None if it has no value, or the action is not allowed."""
        if self.refusals():
            return None
        if name in self.action.chances:
            return self.chance(name)
        figure = self.action.program.figures.get(name)
        if (
            figure and not self.action.amounts[name].adds_up_to
        ):  # a mean needs fewer explosions than a list does
            return self.observe(figure, Observation.mean, self.scope_of(name))
        amount = self.amount(name)
        return amount.mean if amount else None

    def result(self, *, of_one_attempt: bool = False) -> Result:
        """A line that only sums it up can do without the amounts that take many attempts, and more time."""
        name = f"{self.ruleset.id}/{self.action.id}"
        if reasons := self.refusals():
            return Result(name, tuple(reasons))
        self._solve_together()
        chances, amounts = {}, {}
        for each in self.action.chances:
            if (chance := self.chance(each)) is not None:
                chances[each] = chance
        for each, quantity in self.action.amounts.items():
            if not (of_one_attempt and quantity.adds_up_to) and (amount := self.amount(each)):
                amounts[each] = amount
        fight = fight_of(self)
        moves = fight.adviser(self.scope).move_chances() if fight else None
        return Result(name, (), chances, amounts, self.exact, moves)

    def explain(self) -> Explanation:
        why, steps = self._replacements() + self.scope.reasons(self.action.notes), list[str]()
        told = [
            roll.explain(self.scope) for roll in self.action.rolls.values() if self.scope.flag(roll.explained)
        ]
        for each in (self._trace(), *told):
            why += each.why
            steps += each.steps
        return Explanation(list(dict.fromkeys(why)), list(dict.fromkeys(steps)))

    def _replacements(self) -> list[str]:
        """The numbers that count as something else under the creatures' state."""
        scope, inputs = self.scope, self.action.inputs
        return [
            f"{scope.fill(inputs[each.condition].label)}, so “{scope.fill(inputs[each.input].label)}” "
            f"counts as {spell(scope[each.input])}."
            for each in self.action.changes
            if scope[each.condition] and inputs[each.input].type != "flag" and not self.action.state
        ]

    def working(self) -> Explanation:
        """As `explain`, and on to those figures of the answer that the steps haven't come to."""
        explanation = self.explain()
        told = explanation.steps[-3:]
        spoken = [name for name in split_placeholders(self.action.answer)[1::2] if name in self._figures]
        for name in dict.fromkeys(spoken or list(self._figures)[:1]):
            if (value := self.figure(name)) is None:
                continue
            said = (
                f" {percent(value)} of" if name in self.action.chances else f"({decimal(value)} on average)"
            )
            if not any(said in step for step in told):
                explanation.steps.append(
                    f"{self.scope.fill(self._figures[name].label)}: {self._arrival(name, value)}."
                )
        return explanation

    def _arrival(self, name: str, value: Fraction) -> str:
        if name in self.action.chances:
            return f"{percent(value)} in all"
        shown = with_unit(decimal(value), self.action.amounts[name].unit)
        figure = self.action.program.figures.get(name)
        if figure is None or figure.results:
            return f"{shown} on average"
        return (
            f"{sum_text} = {shown}" if (sum_text := plain_sum(figure.value, self.scope_of(name))) else shown
        )

    def _trace(self) -> Explanation:
        def trace() -> Explanation:
            run = Run(self.scope, self._explosions)
            plan_for(Question(saying=True, exploding=self._explosions > 0), self.scope).run(run)
            return explanation_of(run.remarks)

        try:
            return self._exactly(trace)
        except TooLarge:  # the figures may need less than the working does
            return Explanation(steps=["These rolls are too large to show step by step."])
        except RulesError as error:
            return Explanation(steps=[f"The working can't be shown. {error}"])

    def observe(self, figure: Figure, read: Callable[[Observation], _Found], scope: Scope) -> _Found | None:
        """What `read` makes of a formula's outcomes. None if it is `given` something that never happens."""

        def attempt() -> _Found | None:
            _, plan, rows, run = self._solve(figure.results, scope)
            seen = plan.observe(figure, rows, run)
            return read(seen) if seen.weights else None

        return self._exactly(attempt)

    def _exactly(self, work: Callable[[], _Found]) -> _Found:
        """Follows exploding dice further and further, until nothing rests on the part that isn't followed."""
        before = self._explosions, self._solved
        try:
            while True:
                with suppress(Undecided):
                    return work()
                self._explosions, self._solved = max(2, 2 * self._explosions), []
                if self._explosions > MAX_EXPLOSIONS:
                    raise TooLarge(f"more than {MAX_EXPLOSIONS} explosions of one die")
        except RulesError:  # other figures may need fewer explosions than this did
            self._explosions, self._solved = before
            raise

    def _solve(self, results: frozenset[str], scope: Scope) -> _Solved:
        for solved in self._solved:
            if solved.run.scope is scope and results <= solved.results:
                return solved
        plan, run = (
            plan_for(Question(results, exploding=self._explosions > 0), scope),
            Run(scope, self._explosions),
        )
        self._solved.append(_Solved(results, plan, plan.run(run), run))
        return self._solved[-1]

    def _solve_together(self) -> None:
        """Where that is cheap, one run serves all the figures that suppose nothing."""
        figures = self.action.program.figures
        results = frozenset[str]().union(
            *[each.results for name, each in figures.items() if not self._figures[name].suppose]
        )
        if plan_for(Question(results), self.scope).is_small:
            with suppress(RulesError):  # a figure that has this fault raises it again
                self._exactly(lambda: self._solve(results, self.scope))

    def scope_of(self, name: str) -> Scope:
        """With what one figure supposes."""
        suppose = self._figures[name].suppose
        if not suppose:
            return self.scope
        key = tuple(suppose.items())
        if key not in self._supposed:
            self._supposed[key] = self.scope.having(supposed_values(suppose, self.scope, self.action))
            self._supposed[key].memo["is_supposed"] = True
        return self._supposed[key]


def supposed_values(suppose: Mapping[str, str], scope: Scope, action: Action) -> dict[str, Any]:
    """A word supposed for a scale becomes its place on that scale, so that arithmetic works on it."""
    values = {name: scope.value(formula) for name, formula in suppose.items()}
    for name, value in values.items():
        spec = action.inputs.get(name)
        if spec and (spec.type == "scale" or not is_numeric(spec)):
            values[name] = read_value(spec, value)
    return values


def amount_tree(action: Action, name: str, most: int | None = None) -> Tree:
    """A figure as a number that is 0 wherever its `given` doesn't hold, and is held from 0 to any `most`."""
    if name not in action.program.figures:
        raise RulesError(f"“{name}” has no greatest value, so it can't be added up.")
    figure = action.program.figures[name]
    return (
        "if",
        figure.given,
        figure.value if most is None else from_zero_to(most, figure.value),
        ("value", 0),
    )


def fight_of(attempt: Attempt) -> "BattleRoll | None":
    """Its roll that has moves to choose from, if any."""
    return next((roll for roll in attempt.action.rolls.values() if roll.gives_advice), None)


def battle_of(ruleset: Ruleset) -> "tuple[Action, BattleRoll] | None":
    """The game's fight: the first whole battle that has moves to choose from, or else the first."""
    found = [
        (action, roll) for action in ruleset.actions.values() for roll in action.rolls.values() if roll.whole
    ]
    return max(found, key=lambda each: each[1].gives_advice, default=None)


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
