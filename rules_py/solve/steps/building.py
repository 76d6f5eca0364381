"""What each sort of step does."""

from collections.abc import Iterable
from fractions import Fraction

from ...errors import RulesError, quote
from ...language.program import (
    Alternative,
    Assign,
    Block,
    Choose,
    Consult,
    Repeat,
    Roll,
    Say,
    all_steps,
    formulas_of,
)
from ...language.trees import TRUE, Tree, evaluator, results_in
from ...probability.unbounded import NO_GREATEST, Unbounded, sum_of_many
from .arithmetic import combined, needing_one_value
from .observing import observer
from .pipeline import Pipeline, Setting
from .pools import pool_maker
from .pruning import Steps, needed_steps
from .rolls import roll_rows
from .rows import Columns, Row, Rows, Run, in_lowest_terms, picked, picker, pooled

MAX_REPEATS = 100


def build(steps: Steps, setting: Setting, columns: Columns = (), pending: Iterable[str] = ()) -> Pipeline:
    """The steps must have come from `needed_steps`."""
    pipeline = Pipeline(setting, columns, pending)
    for at, step in enumerate(steps):
        pipeline.title = step.title
        gives = tuple(sorted(step.sets & step.needed_after))
        whole = [name for name in gives if _is_read_whole(name, steps[at + 1 :])]
        match step:
            case Assign():
                pipeline.assign(step)
            case Say():
                pipeline.say(step)
            case Roll():
                _add_roll(pipeline, step, gives, whole)
            case Block():
                _add_group(pipeline, step, gives, whole)
            case Repeat():
                _add_repeat(pipeline, step, gives)
            case Choose():
                _add_choice(pipeline, step, gives, whole)
            case Consult():
                _add_consultation(pipeline, step, gives)
    return pipeline


def _is_read_whole(name: str, later: Steps) -> bool:
    """Whether the next step that reads a result can take it as a distribution."""
    reader = next((step for step in later if name in step.reads and not isinstance(step, Say)), None)
    if reader is None:
        return True
    if name in reader.needed_after - reader.sets or isinstance(reader, Roll | Choose):
        return False
    return not isinstance(reader, Assign) or name not in needing_one_value(reader.value)


def _add_roll(pipeline: Pipeline, step: Roll, gives: Columns, whole: list[str]) -> None:
    reads = pipeline.read_for(step, gives, singly=step.reads)
    facts = tuple(name.removeprefix(f"{step.name}.") for name in gives)
    pool_for, gather = pool_maker(step, reads, facts), Pipeline(pipeline.setting, gives)
    gather.gather(whole)
    pipeline.branch(
        step, reads, gives, lambda key, run: gather(roll_rows(pool_for(key, run), facts, run), run)
    )


def _giving(inner: Pipeline, gives: Columns, whole: list[str]) -> Pipeline:
    """Ends the steps inside another, with just the results that are needed outside."""
    inner.keep(gives)
    inner.gather(whole)
    return inner


def _add_group(pipeline: Pipeline, step: Block, gives: Columns, whole: list[str]) -> None:
    reads = pipeline.read_for(step, gives, singly=results_in(step.when))
    when = evaluator(step.when, reads)
    inner = _giving(build(step.steps, pipeline.setting, reads, pipeline.pending), gives, whole)
    unchanged = picker(reads, () if step.when == TRUE else gives)

    def outcomes(key: Row, run: Run) -> Rows:
        return inner({key: 1}, run) if when(run.scope, key) else {unchanged(key): 1}

    pipeline.branch(step, reads, gives, outcomes)


def _add_repeat(pipeline: Pipeline, step: Repeat, gives: Columns) -> None:
    setting, changed = pipeline.setting, step.sets
    reads = pipeline.read_for(step, gives, singly=step.reads - changed | results_in(step.times))
    carried = tuple(name for name in reads if name in step.steps[-1].needed_after)
    varying = [name for name in carried if name in changed]
    start, finish, times_of = picker(reads, carried), picker(carried, gives), evaluator(step.times, reads)
    place = next(setting.places)
    body = build(step.steps, setting, (*carried, step.counter), setting.numbers & set(varying))
    body.keep(carried)
    body.gather(varying, spreading_the_rest=True)
    is_always_alike = not any(step.counter in each.reads for each in step.steps)
    is_one_sum = len(varying) == 1 and _only_adds_to(varying[0], step.steps)

    def once(rows: Rows, run: Run, time: int, times: int) -> Rows:
        before, run.remarks = run.remarks, []
        run.repeats *= times
        rows = body({(*row, time): ways for row, ways in rows.items()}, run)
        run.repeats //= times
        run.remarks = before + [
            each._replace(place=((place, time), *each.place), loops=(step.label, *each.loops))
            for each in run.remarks
        ]
        return rows

    def outcomes(key: Row, run: Run) -> Rows:
        times, row = int(times_of(run.scope, key)), start(key)
        if not 0 <= times <= MAX_REPEATS:
            raise RulesError(
                f"The step {quote(step.title)} repeats {times} times. "
                f"The odds are worked out for 0 to {MAX_REPEATS}."
            )
        if times and is_always_alike and is_one_sum:
            # Each time adds the same distribution, so it is worked out once.
            at = carried.index(varying[0])
            added = {
                each[at]: ways
                for each, ways in once({(*row[:at], 0, *row[at + 1 :]): 1}, run, 1, times).items()
            }
            sums = sum_of_many(added, times) if run.explosions else {pooled(added).repeat(times): 1}
            run.spend(len(sums))
            return picked(
                {
                    (*row[:at], combined("+", row[at], each), *row[at + 1 :]): ways
                    for each, ways in sums.items()
                },
                finish,
            )
        rows = {row: 1}
        for time in range(min(1, times) if is_always_alike and not varying else times):
            rows = once(rows, run, time + 1, times)
        return in_lowest_terms(picked(rows, finish))

    pipeline.branch(step, reads, gives, outcomes)


def _only_adds_to(name: str, steps: Steps) -> bool:
    """Whether the steps use this result only as in `name: name + something else`."""
    for step in all_steps(steps):
        formulas = formulas_of(step)
        if isinstance(step, Assign) and step.name == name:
            first, formulas = step.value, ()
            while first[0] in ("+", "-"):
                first, formulas = first[1], (*formulas, first[2])
            if first != ("result", name):
                return False
        elif isinstance(step, Roll) and name in step.sets:
            return False
        if name in results_in(*formulas):
            return False
    return any(isinstance(step, Assign) and step.name == name for step in all_steps(steps))


class _Goal:
    """What one option of a choice is worth, by one of the chooser's goals."""

    def __init__(self, option: Alternative, goal: Tree, setting: Setting, columns: Columns) -> None:
        steps, read = needed_steps(option.steps, results_in(goal), saying=False)
        reads = tuple(name for name in columns if name in read)
        self._key_of = picker(columns, reads)
        self._trial = build(steps, setting, reads)
        self._observe = observer(goal, TRUE, self._trial.columns, self._trial.pending)

    def worth(self, row: Row, run: Run) -> Fraction:
        known: dict[Row, Fraction] = run.known.setdefault(self, {})
        key = self._key_of(row)
        if key not in known:
            seen = self._observe(self._trial({key: 1}, run), run)
            if Unbounded in map(type, key) and Unbounded in map(type, seen.weights):
                raise RulesError(NO_GREATEST)  # the chooser sees a total that we know only in part
            known[key] = seen.mean()
        return known[key]


class _Option:
    """One option of a choice, ready to be weighed and to be taken."""

    def __init__(
        self, option: Alternative, setting: Setting, reads: Columns, gives: Columns, whole: list[str]
    ) -> None:
        self.is_open = evaluator(option.when, reads)
        steps, _ = needed_steps(option.steps, frozenset(gives), saying=True)
        self.take = _giving(build(steps, setting, reads), gives, whole)
        self.goals = [_Goal(option, goal, setting, reads) for goal in option.goals]


def _add_choice(pipeline: Pipeline, step: Choose, gives: Columns, whole: list[str]) -> None:
    reads = pipeline.read_for(step, gives, singly=step.reads)
    options = [_Option(option, pipeline.setting, reads, gives, whole) for option in step.options]

    def outcomes(key: Row, run: Run) -> Rows:
        best = [option for option in options if option.is_open(run.scope, key)]
        if not best:
            raise RulesError(f"The step {quote(step.title)} has nothing to choose from for these inputs.")
        for goal in range(len(step.options[0].goals)):
            if len(best) > 1:
                worths = [option.goals[goal].worth(key, run) for option in best]
                most = max(worths)
                best = [option for option, worth in zip(best, worths, strict=True) if worth == most]
        return best[0].take({key: 1}, run)

    pipeline.branch(step, reads, gives, outcomes)


def _add_consultation(pipeline: Pipeline, step: Consult, gives: Columns) -> None:
    pick = picker(step.names, gives)

    def outcomes(key: Row, run: Run) -> Rows:
        assert run.scope.action is not None
        rows = run.scope.action.rolls[step.roll].table(run.scope, step.group)
        return picked({row: ways for row, ways in rows.items() if ways}, pick)

    pipeline.branch(step, (), gives, outcomes)
