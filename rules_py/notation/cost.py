"""What a tree will cost to work out, so that it can be refused before any of it is."""

from __future__ import annotations

from typing import NamedTuple

from rules_py.probability import check_work
from rules_py.probability.pools import keep_steps
from rules_py.probability.sums import add_steps, repeat_steps
from rules_py.probability.work import check_size, power_bits

from .tree import COMPARISONS, Part, Pool, Scaled, Sum

#: An exploding roll is listed to about this many times its usual range.
_EXPLODING_RANGE = 3


class Size(NamedTuple):
    """Upper bounds on a roll's totals and weights, and on the steps to find them."""

    #: From the least total to the greatest, and the furthest of them from 0.
    span: int = 1
    furthest: int = 0
    outcomes: int = 1
    bits: int = 0
    steps: int = 0


def measure(tree: Sum) -> Size:
    """Raises RulesError if the whole is too much work."""
    total = Size(furthest=abs(tree.flat))
    for _, part in tree.terms:
        size = _measure_part(part)
        span = total.span + size.span - 1
        outcomes, bits = min(span, total.outcomes * size.outcomes), total.bits + size.bits
        steps = size.steps + outcomes
        if isinstance(part, Pool) and part == Pool(part.dice, part.sides) and total.outcomes > 400:
            steps = part.dice * (20 + outcomes * (2 + bits // 600))
        elif total.outcomes > 1:
            steps += min(
                add_steps((total.outcomes, size.outcomes), (total.span, size.span), (total.bits, size.bits))
            )
        check_size(outcomes, bits)
        check_work(total.steps + steps)
        total = Size(span, total.furthest + size.furthest, outcomes, bits, total.steps + steps)
    return total


def _measure_part(part: Part) -> Size:
    if isinstance(part, Pool):
        return _measure_pool(part)
    if isinstance(part, Scaled):
        span, furthest, outcomes, bits, steps = measure(part.inner)
        if part.operator in COMPARISONS:
            return Size(2, 1, 2, bits, steps + 3 * outcomes)
        if part.operator == "*":
            return Size((span - 1) * part.by + 1, furthest * part.by, outcomes, bits, steps + 3 * outcomes)
        span = span // part.by + 2
        return Size(span, furthest // part.by + 1, min(span, outcomes), bits, steps + 3 * outcomes)
    sizes, kept = [measure(roll) for roll in part.rolls], abs(part.keep)
    furthest, outcomes = max(size.furthest for size in sizes), sum(size.outcomes for size in sizes)
    steps = sum(size.steps for size in sizes) + 5 * len(sizes) * outcomes
    span = 2 * kept * furthest + 1
    return Size(span, kept * furthest, min(span, outcomes**kept), sum(size.bits for size in sizes), steps)


def _measure_pool(pool: Pool) -> Size:
    stretch = _EXPLODING_RANGE if pool.explode else 1
    faces = (3 if pool.success else pool.sides) * stretch
    rolls = pool.best * (2 if pool.reroll else 1) * stretch
    kept = abs(pool.keep) or pool.dice
    outcomes = kept * (faces - 1) + 1
    bits = power_bits(pool.sides, rolls * pool.dice) + rolls * pool.dice // 16 * (rolls > 1) + 1
    is_plain = pool._replace(keep=0) == Pool(pool.dice, pool.sides)
    steps = outcomes * (4 + bits // 300)
    if kept > 1 and pool.keep:
        steps += keep_steps(kept, faces, bits, uniform=is_plain)
    elif kept > 1 and not is_plain:
        steps += repeat_steps(kept, faces, faces, bits // kept + 1)
    return Size(outcomes, kept * faces, outcomes, bits, steps)
