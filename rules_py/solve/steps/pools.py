"""The dice of one roll, once its formulas are worked out and what the player typed is applied."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from ...errors import RulesError, quote
from ...language.operations import as_dice
from ...language.program import ROLL_FACTS, Roll
from ...language.trees import FALSE, Evaluator, evaluator, results_in
from ...notation import Dice
from .rows import Columns, Row, Run


class PoolToRoll(NamedTuple):
    die: Dice
    size: int
    keep: int
    #: Whether a face explodes, if any can.
    explodes: Callable[[int], bool] | None
    #: What a face adds to each tally.
    tallies: Mapping[str, Callable[[int], int]]
    bonus: Dice
    rolled: int | None


def pool_maker(step: Roll, reads: Columns, facts: tuple[str, ...]) -> Callable[[Row, Run], PoolToRoll]:
    slots = [evaluator(tree, reads) for tree in (step.dice, step.count, step.keep, step.bonus, step.rolled)]
    with_face = (*reads, f"{step.name}.face")
    explodes = None if step.explodes == FALSE else evaluator(step.explodes, with_face)
    # A condition that names no face turns exploding on or off, for the highest face.
    names_faces = with_face[-1] in results_in(step.explodes)
    looks_at_each_die = explodes is not None or not set(facts) <= {"total", "natural"}
    tallies = {name: evaluator(step.tallies[name], with_face) for name in facts if name not in ROLL_FACTS}

    def make(key: Row, run: Run) -> PoolToRoll:
        def of_face(formula: Evaluator, face: int) -> Any:
            return int(formula(run.scope, (*key, face)))

        dice, count, keep, bonus, rolled = [slot(run.scope, key) for slot in slots]
        dice, bonus = _as_changed(as_dice(dice), as_dice(bonus)), as_dice(bonus)
        if run.repeats > 1 and (dice.is_once_a_turn or bonus.is_once_a_turn):
            mark = quote(dice.typed.once_a_turn or bonus.typed.once_a_turn)
            raise RulesError(
                f"Dice marked {mark} are added once a turn, and here they would count on every hit. "
                "Take them out, and use the field for once-a-turn dice if the page has one."
            )
        if bonus.advantage != bonus.disadvantage:
            if count is not None or keep or looks_at_each_die:
                raise RulesError(
                    f"The step {quote(step.title)} counts its own dice, so its bonus can't have advantage."
                )
            count, keep = (bonus.typed.best_of, 1) if bonus.advantage else (bonus.typed.worst_of, -1)
        if count is None:
            dice, count = _single_dice(dice, step) if looks_at_each_die or keep else (dice, 1)
        return PoolToRoll(
            dice,
            int(count),
            int(keep),
            explodes and (lambda face: of_face(explodes, face) and (names_faces or face == dice.max)),
            {name: partial(of_face, tally) for name, tally in tallies.items()},
            bonus,
            None if rolled is None else int(rolled),
        )

    return make


def _as_changed(dice: Dice, bonus: Dice) -> Dice:
    """A bonus such as 1d20min10 + 8 changes the die that it is added to, if that is the one being rolled."""
    changed = bonus.changed_die
    if changed is None or [pool.sides for pool in dice.pools] != [pool.sides for pool in changed.pools]:
        return dice
    return changed + dice.flat_part


def _single_dice(dice: Dice, step: Roll) -> tuple[Dice, int]:
    if dice.constant == 0:
        return dice, 0
    if (pool := dice.as_pool()) is None:
        raise RulesError(
            f"The step {quote(step.title)} looks at single dice, so it needs like dice such as 5d6, "
            f"not {dice.read_as}. Give each size of die its own step, and put a number to add under “bonus”."
        )
    return pool
