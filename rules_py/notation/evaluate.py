"""From a tree to its distribution. Exploding dice are listed up to a cap, which stands for that or more."""

from __future__ import annotations

from math import inf

from rules_py.probability import Distribution, check_work
from rules_py.probability.work import check_size, power_bits

from .faces import one_roll, pool_range, score
from .tree import COMPARISONS, KeptRolls, Part, Pool, Scaled, Sum, among


def total_range(tree: Sum) -> tuple[float, float]:
    """No total is lower or higher. Either end may be infinite."""
    low = high = 0.0
    for sign, part in tree.terms:
        least, most = _part_range(part)
        low, high = (low + least, high + most) if sign > 0 else (low - most, high - least)
    return low + tree.flat, high + tree.flat


def _part_range(part: Part) -> tuple[float, float]:
    if isinstance(part, Pool):
        return pool_range(part)
    if isinstance(part, Scaled) and part.operator in COMPARISONS:
        return 0, 1
    if isinstance(part, Scaled):
        low, high = (_scaled(part, end) for end in total_range(part.inner))
        return low, high
    lows, highs = (
        sorted(ends, reverse=part.keep > 0) for ends in zip(*map(total_range, part.rolls), strict=True)
    )
    return sum(lows[: abs(part.keep)]), sum(highs[: abs(part.keep)])


def _scaled(part: Scaled, total: float) -> float:
    if abs(total) == inf:
        return total if part.by else 0
    return total * part.by if part.operator == "*" else total // part.by


def evaluate(tree: Sum, cap: int | None = None) -> Distribution:
    """A tree with no greatest total needs a `cap`: every total from there up counts as the cap."""
    lowest = total_range(tree)[0] if cap is not None else 0
    total = Distribution.constant(tree.flat)
    for sign, part in tree.terms:
        own = None
        if cap is not None and (ends := _part_range(part))[1] == inf:
            own = int(max(ends[0], cap - (lowest - ends[0])))
        for addend in _addends(part, own, total):
            total += addend if sign > 0 else -addend
    return total if cap is None else _capped(total, cap)


def _capped(distribution: Distribution, cap: int) -> Distribution:
    return -(-distribution).no_less_than(-cap)


def _addends(part: Part, cap: int | None, so_far: Distribution) -> list[Distribution]:
    """Plain dice join a long row of totals far more quickly one at a time."""
    if isinstance(part, Pool) and part == Pool(part.dice, part.sides) and len(so_far.weights) > 400:
        return [Distribution.die(part.sides)] * part.dice
    if isinstance(part, Pool):
        return [_evaluate_pool(part, cap)]
    if isinstance(part, KeptRolls):
        return [_evaluate_group(part, cap)]
    if part.operator in COMPARISONS:
        passing = (None if part.operator == "<=" else part.by, None if part.operator == ">=" else part.by)
        totals = evaluate(part.inner, part.by + 1 if total_range(part.inner)[1] == inf else None)
        return [totals.map(lambda total: int(among(total, passing)))]
    if not part.by:
        return []
    if part.operator == "*":
        return [evaluate(part.inner, cap and -(-cap // part.by)).map(part.by.__mul__)]
    return [evaluate(part.inner, cap and cap * part.by).map(part.by.__rfloordiv__)]


def _evaluate_pool(pool: Pool, cap: int | None) -> Distribution:
    die, kept = one_roll(pool), abs(pool.keep) or pool.dice
    if pool.explode and pool.compounds and (pool.keep or pool.success):
        limits = [end for faces in (pool.success, pool.failure) for end in faces or () if end is not None]
        die = _exploded(pool._replace(dice=1, success=None), max(limits) + 1 if pool.success else cap or 0)
    elif pool.explode:
        return _exploded(pool, cap if cap is not None else pool.dice)
    if pool.success and pool.keep:  # only the dice that are kept are counted, and the better score no less
        is_high_good = pool.success[1] is None
        pool = pool._replace(keep=pool.keep if is_high_good else -pool.keep)
    if pool.success:
        die = die.map(lambda face: score(pool, face))
    return die.keep_lowest(pool.dice, kept) if pool.keep < 0 else die.keep_highest(pool.dice, kept)


def _exploded(pool: Pool, cap: int) -> Distribution:
    """Each die ends on a face that doesn't explode, so those are added up first, and the explosions after."""
    last: dict[int, int] = {}
    exploding: dict[int, int] = {}
    for face, ways in one_roll(pool).weights.items():
        scores, value = exploding if among(face, pool.explode) else last, score(pool, face)
        scores[value] = scores.get(value, 0) + ways
    exploding.pop(0, None)  # an explosion that adds nothing is only a reroll
    stopping = Distribution(last).repeat(pool.dice)
    if not exploding or cap <= stopping.min:
        return _capped(stopping, cap) if exploding else stopping
    each, length = sum(last.values()) + sum(exploding.values()), cap - stopping.min
    depth = length // min(exploding)
    bits = power_bits(each, depth + pool.dice)
    check_size(length, bits)
    check_work(2 * length * pool.dice * len(exploding), bits)
    scale = each**depth * sum(last.values()) ** pool.dice // stopping.total
    row = [stopping.weights.get(total, 0) * scale for total in range(stopping.min, cap)]
    for _ in range(pool.dice):
        for at in range(length):
            row[at] += sum([row[at - step] * ways for step, ways in exploding.items() if step <= at]) // each
    return Distribution({**dict(enumerate(row, stopping.min)), cap: each ** (depth + pool.dice) - sum(row)})


def _evaluate_group(group: KeptRolls, cap: int | None) -> Distribution:
    kept, ranges = abs(group.keep), [total_range(roll) for roll in group.rolls]
    lowest = min(low for low, _ in ranges)
    if any(high == inf for _, high in ranges):
        cap = int((_part_range(group)[1] if cap is None else cap) - (kept - 1) * lowest)
    # To keep the lowest is to keep the highest of their negatives.
    rolls = [evaluate(roll, cap) if group.keep > 0 else -evaluate(roll, cap) for roll in group.rolls]
    best = _highest(rolls) if kept == 1 else _sum_of_highest(rolls, kept)
    return best if group.keep > 0 else -best


def _highest(rolls: list[Distribution]) -> Distribution:
    weights, before = {}, 0
    for total in sorted({total for roll in rolls for total in roll.weights}):
        up_to = 1
        for roll in rolls:
            up_to *= roll.ways_below(total + 1)
        weights[total], before = up_to - before, up_to
    return Distribution(weights)


def _sum_of_highest(rolls: list[Distribution], kept: int) -> Distribution:
    hands: dict[tuple[int, ...], int] = {(): 1}
    for roll in rolls:
        check_work(100 * len(hands) * len(roll.weights))
        before, hands = hands, {}
        for hand, ways in before.items():
            for total, weight in roll.weights.items():
                after = tuple(sorted((*hand, total))[-kept:])
                hands[after] = hands.get(after, 0) + ways * weight
    sums: dict[int, int] = {}
    for hand, ways in hands.items():
        sums[sum(hand)] = sums.get(sum(hand), 0) + ways
    return Distribution(sums)
