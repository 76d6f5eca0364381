"""The exact mean of a roll that has no greatest total."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from math import inf, lcm

from rules_py.errors import RulesError
from rules_py.probability import check_work

from .evaluate import evaluate, total_range
from .faces import one_roll, score
from .tree import KeptRolls, Part, Pool, Scaled, Sum, among, pools_in, single, sums_in

_NO_MEAN = "The average of these exploding dice can't be worked out. Give them a limit, as in min(…, 40)."


def mean_of(tree: Sum) -> Fraction:
    return tree.flat + sum((sign * _mean(part) for sign, part in tree.terms), Fraction(0))


def _mean(part: Part) -> Fraction:
    if inf not in map(abs, total_range(single(part))):
        return evaluate(single(part)).mean
    if isinstance(part, Pool) and not part.keep:
        weights = one_roll(part).weights
        stopping = sum(ways for face, ways in weights.items() if not among(face, part.explode))
        return Fraction(part.dice * sum(score(part, face) * ways for face, ways in weights.items()), stopping)
    if isinstance(part, Pool):
        return _mean_kept(KeptRolls((single(part._replace(dice=1, keep=0)),) * part.dice, part.keep))
    if isinstance(part, KeptRolls):
        return _mean_kept(part)
    if part.operator == "*":
        return part.by * mean_of(part.inner)
    return _mean_by_tails((part.inner,), part.by, 1, sum)


def _mean_kept(group: KeptRolls) -> Fraction:
    kept, dropped = abs(group.keep), len(group.rolls) - abs(group.keep)

    def kept_reaching(chances: list[Fraction]) -> Fraction:
        """How many of the kept rolls reach a number on average, from the chance that each roll does."""
        reaching = [Fraction(1)]
        for chance in chances:
            padded = [Fraction(0), *reaching, Fraction(0)]
            reaching = [stay * (1 - chance) + rise * chance for rise, stay in pairwise(padded)]
        counts = [
            min(kept, count) if group.keep > 0 else max(0, count - dropped) for count in range(len(reaching))
        ]
        return sum((count * chance for count, chance in zip(counts, reaching, strict=True)), Fraction(0))

    return _mean_by_tails(group.rolls, 1, kept, kept_reaching)


def _mean_by_tails(
    rolls: tuple[Sum, ...], divisor: int, kept: int, reaching: Callable[[list[Fraction]], Fraction | int]
) -> Fraction:
    """A mean is the sum, over every number, of the chance to reach it.

    Far enough out, each stretch of `stride` numbers is a mix of geometric series, whose ratios are products
    of the dice's chances to explode. Multiplying by (1 - ratio * x) for each leaves a finite sum.
    """
    if min(total_range(roll)[0] for roll in rolls) == -inf:
        raise RulesError(_NO_MEAN)
    pools = [pool for roll in rolls for pool in pools_in(roll) if pool.explode]
    stride = lcm(*[pool.sides for pool in pools])
    ratios = {Fraction(1)}
    for pool in pools:
        ratio = one_roll(pool).probability(pool.sides) ** (stride * divisor // pool.sides)
        powers = range(pool.dice + 1 if len(rolls) > 1 else 2)
        ratios = {each * ratio**power for each in ratios for power in powers}
        check_work(len(ratios) ** 2 * 1000)
    repeats = 1 + sum(max(0, sum(pool.dice for pool in pools_in(roll) if pool.explode) - 1) for roll in rolls)
    factors = sorted(ratios - {1}) * repeats
    lowest = int(min(total_range(roll)[0] for roll in rolls)) // divisor
    start = max(_settled_from(roll) for roll in rolls) // divisor + 1
    end = start + stride * (len(factors) + 2)
    check_work((end - lowest) * len(rolls) ** 2 * 100)
    listed = {roll: evaluate(roll, end * divisor) for roll in rolls}
    terms = [
        reaching([listed[roll].at_least(number * divisor) for roll in rolls])
        for number in range(lowest + 1, end)
    ]
    head, tail = terms[: start - lowest - 1], terms[start - lowest - 1 :]
    stretches, scale = (
        [sum(tail[at : at + stride], Fraction(0)) for at in range(0, len(tail), stride)],
        Fraction(1),
    )
    for ratio in factors:
        stretches = [now - ratio * before for now, before in zip(stretches, [0, *stretches], strict=False)]
        scale *= 1 - ratio
    if any(stretches[-2:]):  # these dice explode in some other pattern
        raise RulesError(_NO_MEAN)
    return kept * lowest + sum(head) + sum(stretches) / scale


def _settled_from(tree: Sum) -> int:
    """A total past which only explosions can carry the roll."""
    past = abs(tree.flat)
    for _, part in tree.terms:
        inside = sum(map(_settled_from, sums_in(part))) * (part.by if isinstance(part, Scaled) else 1)
        past += part.dice * part.sides if isinstance(part, Pool) else inside
    return past
