"""Cuts a program down to the steps that one question needs."""

from ...language.program import (
    Block,
    Choose,
    Program,
    Repeat,
    Roll,
    Say,
    Step,
    all_steps,
    formulas_of,
)
from ...language.trees import TRUE, Tree, results_in
from ...records import replace

Steps = tuple[Step, ...]


def needed_steps(steps: Steps, wanted: frozenset[str], *, saying: bool) -> tuple[Steps, frozenset[str]]:
    """The steps that bear on the wanted results or, if `saying`, on the working; and what they read."""
    kept = []
    for step in reversed(steps):
        if needed := _needed_step(step, wanted, saying):
            kept.append(replace(needed, needed_after=wanted))
            wanted = wanted - needed.sets | needed.reads
    return tuple(reversed(kept)), wanted


def _needed_step(step: Step, wanted: frozenset[str], saying: bool) -> Step | None:
    gives = step.sets & wanted
    if not gives and not saying:
        return None
    if isinstance(step, Roll):
        step = replace(
            step, tallies={n: each for n, each in step.tallies.items() if f"{step.name}.{n}" in gives}
        )
    own = results_in(*formulas_of(step))
    match step:
        case Say():
            return replace(step, reads=own) if saying else None
        case Roll():
            return replace(step, reads=own - {f"{step.name}.face"}) if gives else None
        case Block():
            steps, reads = needed_steps(step.steps, gives, saying=saying)
            # Where the steps are skipped, their results keep the values that they had.
            unchanged = frozenset() if step.when == TRUE else gives
            return replace(step, steps=steps, reads=own | reads | unchanged) if steps else None
        case Repeat():
            carried = gives
            while True:
                steps, reads = needed_steps(step.steps, carried, saying=saying)
                if reads - {step.counter} <= carried:
                    return replace(step, steps=steps, reads=own | carried) if steps else None
                carried |= reads - {step.counter}
        case Choose():
            return _needed_choice(step, gives, saying)
    return replace(step, reads=own) if gives else None


def _needed_choice(step: Choose, gives: frozenset[str], saying: bool) -> Choose | None:
    if not gives and not any(needed_steps(each.steps, gives, saying=saying)[0] for each in step.options):
        return None
    options, reads = [], frozenset[str]()
    for option in step.options:
        steps, read = needed_steps(option.steps, gives | results_in(*option.goals), saying=saying)
        options.append(replace(option, steps=steps))
        reads |= read | results_in(option.when)
    return replace(step, options=tuple(options), reads=reads)


def formulas_behind(program: Program, results: frozenset[str]) -> list[Tree]:
    steps, _ = needed_steps(program.steps, results, saying=False)
    return [tree for step in all_steps(steps) for tree in formulas_of(step)]
