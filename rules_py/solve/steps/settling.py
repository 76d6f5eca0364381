"""Takes out of a program the branches that one set of inputs never takes."""

from collections.abc import Callable
from typing import Any

from ...language.program import Alternative, Assign, Block, Choose, Repeat, Roll, Say, Step
from ...language.trees import FALSE, TRUE, Tree, parts_of, results_in, simplified, with_results
from ...records import replace
from .pruning import Steps

#: A longer formula stays a step, so that a chain of them can't double in size at each link.
_MOST_PARTS = 24


class Settler:
    def __init__(self, ask: Callable[[Tree], Any], fixed: dict[str, Tree] | None = None) -> None:
        #: Gives the value of a formula that reads no result, or None if it has none for these inputs.
        self._ask = ask
        #: The results that no dice decide at this point, each with its formula.
        self._fixed = dict(fixed or {})

    def steps(self, steps: Steps) -> Steps:
        return tuple(each for step in steps for each in self._step(step))

    def _step(self, step: Step) -> Steps:
        match step:
            case Assign():
                value = self._formula(step.value)
                self._fixed.pop(step.name, None)
                if not results_in(value) and _size(value) <= _MOST_PARTS:
                    self._fixed[step.name] = value
                return () if value == ("result", step.name) else (replace(step, value=value),)
            case Say() if (when := self._condition(step.when)) != FALSE:
                return (replace(step, when=when, values=tuple(map(self._formula, step.values))),)
            case Say():
                return ()
            case Block():
                return self._group(step)
            case Repeat():
                return self._repeat(step)
            case Choose():
                return self._choice(step)
            case Roll():
                keys = ("dice", "count", "keep", "bonus", "rolled")
                formulas = {key: self._formula(getattr(step, key)) for key in keys}
                step = replace(step, explodes=self._condition(step.explodes), **formulas)
        self._forget(step)
        return (step,)

    def _forget(self, *steps: Step) -> None:
        changed = frozenset[str]().union(*[step.sets for step in steps])
        self._fixed = {name: value for name, value in self._fixed.items() if name not in changed}

    def _branch(self) -> "Settler":
        """For steps that may not be run, so that what they set is not fixed afterwards."""
        return Settler(self._ask, self._fixed)

    def _group(self, step: Block) -> Steps:
        when = self._condition(step.when)
        if when == FALSE:
            return ()
        if when == TRUE:
            inside = self.steps(step.steps)
            # A kind stays a group, so that it is worked out once for all the rows that it can't tell apart.
            return (replace(step, steps=inside),) if step.when == TRUE else inside
        inside = self._branch().steps(step.steps)
        self._forget(*inside)
        return (replace(step, when=when, steps=inside),)

    def _repeat(self, step: Repeat) -> Steps:
        """A single time through, or a walk through a list of inputs, needs no loop."""
        times, known = self._formula(step.times), None
        if not results_in(times):
            known = (
                self._ask(times) if not step.label else 1 if self._ask(("==", times, ("value", 1))) else None
            )
        if known is not None:
            counts = [Assign(name=step.counter, value=("value", number + 1)) for number in range(known)]
            return self.steps(tuple(each for count in counts for each in (count, *step.steps)))
        self._forget(step, Assign(name=step.counter, value=times))
        return (replace(step, times=times, steps=self._branch().steps(step.steps)),)

    def _choice(self, step: Choose) -> Steps:
        conditions = [self._condition(option.when) for option in step.options]
        offered = [
            (option, when) for option, when in zip(step.options, conditions, strict=True) if when != FALSE
        ]
        if len(offered) == 1 and offered[0][1] == TRUE:
            return self.steps(offered[0][0].steps)
        # With none on offer one stays, so that the step is still run, and says so.
        offered = offered or [(step.options[0], FALSE)]
        options = tuple(self._branch()._option(option, when) for option, when in offered)
        self._forget(step)
        return (replace(step, options=options),)

    def _option(self, option: Alternative, when: Tree) -> Alternative:
        steps = self.steps(option.steps)
        return replace(option, when=when, steps=steps, goals=tuple(map(self._formula, option.goals)))

    def _formula(self, tree: Tree) -> Tree:
        """With each branch taken whose condition rests on the inputs alone."""
        if tree[0] == "result":
            return self._fixed.get(tree[1], tree)
        if not parts_of(tree) or not results_in(tree):
            return tree
        if tree[0] == "if":
            test = self._condition(tree[1])
            if test in (TRUE, FALSE):
                return self._formula(tree[2] if test == TRUE else tree[3])
            then, otherwise = self._formula(tree[2]), self._formula(tree[3])
            return then if then == otherwise else ("if", test, then, otherwise)
        settle = self._condition if tree[0] in ("and", "or") else self._formula
        return simplified((tree[0], *map(settle, tree[1:])))

    def _condition(self, tree: Tree) -> Tree:
        # Asked as a whole, it makes two plans at most, and not one for each way in which it can hold.
        if tree[0] in ("if", "and", "or") and (read := results_in(tree)) and read <= self._fixed.keys():
            holds = self._ask(with_results(tree, self._fixed))
            if holds is not None:
                return TRUE if holds else FALSE
        tree = self._formula(tree)
        if tree[0] != "value" and (results_in(tree) or self._ask(tree) is None):
            return tree
        return TRUE if (tree[1] if tree[0] == "value" else self._ask(tree)) else FALSE


def _size(tree: Tree) -> int:
    return 1 + sum(map(_size, parts_of(tree)))
