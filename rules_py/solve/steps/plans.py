"""The plan for one question: its steps, pruned for the switches that the inputs set, and ready to run."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from ...errors import RulesError
from ...language.program import Consult, Figure, Program, Repeat, Roll, all_steps
from ...language.scope import Scope
from ...language.trees import Evaluator, Tree, evaluator
from ...records import kept_with
from .building import build
from .observing import Observation, observer
from .pipeline import Setting
from .pruning import Steps, needed_steps
from .rows import Rows, Run
from .settling import Settler


class Question(NamedTuple):
    results: frozenset[str] = frozenset()
    #: It is after the working.
    saying: bool = False
    #: No cell may hold a distribution, since those can't have an open end.
    exploding: bool = False


class StepPlan:
    def __init__(self, program: Program, question: Question, ask: Callable[[Tree], Any]) -> None:
        pruned = kept_with(program, "_pruned")  # the same whatever the switches
        if question not in pruned:
            pruned[question], _ = needed_steps(program.steps, question.results, saying=question.saying)
        steps = pruned[question]
        self.steps: Steps
        self.steps, unset = needed_steps(Settler(ask).steps(steps), question.results, saying=question.saying)
        numbers = frozenset(() if question.exploding else program.numbers)
        self._start = (0,) * len(unset)
        self._pipeline = build(self.steps, Setting(numbers, count()), tuple(sorted(unset)))
        self._observers: dict[tuple[Tree, Tree], Callable[[Rows, Run], Observation]] = {}
        #: With no loop and no pool, several figures cost little more than one.
        self.is_small = not any(
            isinstance(step, Repeat | Consult) or (isinstance(step, Roll) and step.tallies)
            for step in all_steps(self.steps)
        )

    def run(self, run: Run) -> Rows:
        return self._pipeline({self._start: 1}, run)

    def observe(self, figure: Figure, rows: Rows, run: Run) -> Observation:
        key = figure.value, figure.given
        if key not in self._observers:
            self._observers[key] = observer(*key, self._pipeline.columns, self._pipeline.pending)
        return self._observers[key](rows, run)


class _Fork(NamedTuple):
    """A formula that planning asked about, and what followed each answer: another fork, or the plan."""

    formula: Evaluator
    after: dict[Any, Any]


def plan_for(question: Question, scope: Scope) -> StepPlan:
    """Inputs that give the same answers to all that planning asks get the same plan."""
    assert scope.action is not None
    program = scope.action.program
    # An attempt has several questions, whose plans mostly ask the same.
    known: dict[Evaluator, Any] = scope.memo.setdefault(_Fork, {})
    found = program.plans.get(question)
    while isinstance(found, _Fork):
        if found.formula not in known:
            known[found.formula] = _answer(found.formula, scope)
        found = found.after.get(known[found.formula])
    if isinstance(found, StepPlan):
        return found
    answers: dict[Tree, Any] = {}

    def ask(tree: Tree) -> Any:
        return answers[tree] if tree in answers else answers.setdefault(tree, _answer(evaluator(tree), scope))

    plan = StepPlan(program, question, ask)
    branches, key = program.plans, question
    formulas = kept_with(program, "_asked")
    for tree, answer in answers.items():
        if tree not in formulas:
            formulas[tree] = evaluator(tree)
        branches, key = branches.setdefault(key, _Fork(formulas[tree], {})).after, answer
    branches[key] = plan
    return plan


def _answer(formula: Evaluator, scope: Scope) -> Any:
    try:
        return formula(scope, ())
    except RulesError:  # it is raised again if a step really comes to this formula
        return None
