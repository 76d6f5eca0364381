"""Counting what happens over a series of attacks."""

from collections.abc import Sequence

from ..errors import RulesError
from ..probability import check_work
from .base import Table

MAX_ATTACKS = 30
_BASE = MAX_ATTACKS + 1


def check_attacks(times: list[int]) -> None:
    if min(times, default=0) < 0 or sum(times) > MAX_ATTACKS:
        raise RulesError(f"That is {sum(times)} attacks; the odds are worked out for 0 to {MAX_ATTACKS}.")


def tally(series: Sequence[tuple[int, Table]], width: int) -> Table:
    """The joint counts of `width` events, from so many attacks with each table of counts for one."""
    if len(series) == 1 and series[0][0] == 1:
        return series[0][1]
    # Each count is a digit of one number, so one addition adds every count.
    places = [_BASE**place for place in range(width)]
    packed = {0: 1}
    for times, rows in series:
        one = [(sum(map(int.__mul__, places, counts)), ways) for counts, ways in rows.items() if ways]
        check_work(times * len(one), times * sum(rows.values()).bit_length())
        for _ in range(times):
            before, packed = packed, {}
            for step, step_ways in one:
                for counts, ways in before.items():
                    packed[counts + step] = packed.get(counts + step, 0) + ways * step_ways
    return {tuple([counts // place % _BASE for place in places]): ways for counts, ways in packed.items()}
