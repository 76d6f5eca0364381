"""An action's steps as the compiler leaves them: every kind written out, and every formula a tree."""

from dataclasses import field
from functools import cached_property
from typing import Any

from ..records import record
from .trees import EMPTY, FALSE, TRUE, Evaluator, Tree, evaluator, results_in

#: What every roll gives, beside its tallies.
ROLL_FACTS = ("total", "natural", "highest", "lowest")
#: The result by which the kind for damage tells its slots the damage type of one part.
PART_TYPE = "part_type"
#: What a kind `carries` to count the moves that its creature has made this turn.
MOVES_MADE = "moves"


@record
class Step:
    #: What the author calls this step, or the step that it is part of.
    title: str = ""
    #: Once planned: the earlier results that it reads, and those that are still needed after it.
    reads: frozenset[str] = frozenset()
    needed_after: frozenset[str] = frozenset()

    @cached_property
    def sets(self) -> frozenset[str]:
        """The results that it may set."""
        match self:
            case Roll():
                return frozenset(f"{self.name}.{fact}" for fact in (*ROLL_FACTS, *self.tallies))
            case Assign():
                return frozenset([self.name])
            case Consult():
                return frozenset(self.names)
        return frozenset[str]().union(*[step.sets for step in nested_steps(self)])


@record
class Roll(Step):
    """Rolls `count` of the dice. Its results are `NAME.FACT`, and its formulas may read `NAME.face`."""

    name: str
    dice: Tree
    #: If empty, dice such as 5d6 are that many single dice.
    count: Tree = EMPTY
    #: So many of the highest are added up; if negative, of the lowest; if 0, all.
    keep: Tree = ("value", 0)
    explodes: Tree = FALSE
    tallies: dict[str, Tree] = field(default_factory=dict)
    bonus: Tree = ("value", 0)
    #: The total, if it is already on the table.
    rolled: Tree = EMPTY


@record
class Assign(Step):
    name: str
    value: Tree


@record
class Block(Step):
    when: Tree = TRUE
    steps: tuple[Step, ...]


@record
class Repeat(Step):
    times: Tree
    #: The result that counts from 1.
    counter: str
    #: What the working calls one time through. A walk through a list has none.
    label: str = ""
    steps: tuple[Step, ...]


@record
class Alternative:
    when: Tree = TRUE
    steps: tuple[Step, ...]
    #: The option with the highest mean of the first is taken. The others break ties.
    goals: tuple[Tree, ...]


@record
class Choose(Step):
    options: tuple[Alternative, ...]


@record
class Say(Step):
    """A line of the working."""

    when: Tree = TRUE
    #: Texts, between which go the values.
    words: tuple[str, ...]
    values: tuple[Tree, ...] = ()
    #: The places of the values that are conditions, and so are told as chances.
    conditions: tuple[int, ...] = ()
    #: It says why, so it stands under the answer.
    is_reason: bool = False
    #: It is said only if chance decides one of its numbers ("true"), or only if it decides none ("false").
    varying: str = ""


@record
class Consult(Step):
    """Takes some facts from one of the action's `rolls` that span turns."""

    roll: str
    #: Which of that kind's groups of facts, and the results that they become.
    group: int
    names: tuple[str, ...]


@record
class Figure:
    """A chance's condition or an amount's value, over the outcomes in which `given` holds."""

    value: Tree
    given: Tree = TRUE

    @cached_property
    def results(self) -> frozenset[str]:
        return results_in(self.value, self.given)


@record
class Program:
    steps: tuple[Step, ...] = ()
    figures: dict[str, Figure] = field(default_factory=dict)
    #: The values of its kinds that rest on the inputs alone, as `ROLL:VALUE`.
    values: dict[str, Tree] = field(default_factory=dict)
    #: The results that are whole numbers.
    numbers: tuple[str, ...] = ()
    #: Every name that the author's steps mention.
    names: tuple[str, ...] = ()
    #: The kind of each roll that the author named.
    kinds: dict[str, str] = field(default_factory=dict)
    #: The values that a battle sets, each with the result that it adds up from move to move, or `MOVES_MADE`.
    carries: dict[str, str] = field(default_factory=dict)

    @cached_property
    def results(self) -> frozenset[str]:
        """Those that the author's own steps name."""
        return frozenset(name for step in self.steps for name in step.sets if ":" not in name)

    @cached_property
    def evaluators(self) -> dict[str, Evaluator]:
        return {name: evaluator(tree) for name, tree in self.values.items()}

    @cached_property
    def plans(self) -> dict[Any, Any]:
        """Where `solve.steps.plans` keeps what it has made of these steps."""
        return {}


def nested_steps(step: Step) -> tuple[Step, ...]:
    if isinstance(step, Choose):
        return tuple(each for option in step.options for each in option.steps)
    return step.steps if isinstance(step, Block | Repeat) else ()


def all_steps(steps: tuple[Step, ...]) -> list[Step]:
    return [each for step in steps for each in (step, *all_steps(nested_steps(step)))]


def formulas_of(step: Step) -> tuple[Tree, ...]:
    """Its own, without those of the steps inside it."""
    match step:
        case Roll():
            return (
                step.dice,
                step.count,
                step.keep,
                step.explodes,
                step.bonus,
                step.rolled,
                *step.tallies.values(),
            )
        case Assign():
            return (step.value,)
        case Block():
            return (step.when,)
        case Repeat():
            return (step.times,)
        case Choose():
            return tuple(tree for option in step.options for tree in (option.when, *option.goals))
        case Say():
            return step.when, *step.values
    return ()
