"""The sum of the highest few of several like dice.

Every roll is counted under its lowest kept face and the number of dice above that face.
"""

from itertools import accumulate
from math import comb

from .sums import Weights, from_row, is_uniform, pack, packed_steps, to_row, unpack
from .work import check_size, check_work, power_bits, product_steps


def keep_steps(keep: int, span: int, bits: int, *, uniform: bool) -> int:
    """The cost of keeping `keep` dice of `span` faces from a pool whose total weight has `bits` bits."""
    ways = product_steps(6 * span * keep, bits // 2, bits // 2)
    if uniform:
        return ways + product_steps(span * keep * keep, bits, keep // 2)
    return ways + span * keep * packed_steps(keep * span // 3 + 1, span * 2 // 3 + 1, bits) // 2


def keep_highest(weights: Weights, total: int, count: int, keep: int) -> Weights:
    low = next(iter(weights))
    span = next(reversed(weights)) - low + 1
    bits = power_bits(total, count)
    uniform = is_uniform(weights)
    check_size(keep * (span - 1) + 1, bits)
    check_work(keep_steps(keep, span, bits, uniform=uniform))
    row = _keep_plain(span, count, keep) if uniform else _keep_weighted(to_row(weights), count, keep, bits)
    return from_row(row, low * keep)


def _ways(faces: list[int], count: int, keep: int) -> list[list[int]]:
    """By face, then by how many dice are above it: the ways for that face to be the lowest one kept.

    That is the choice of the higher dice, times the ways for the rest to show this face or less with no
    more than the dropped ones showing less. What the higher dice show is left to the caller.
    """
    dropped = count - keep
    binomials = [(comb(dropped + extra, dropped), comb(count, keep - 1 - extra)) for extra in range(keep)]
    table = []
    below = 0
    for weight in faces:
        up_to = below + weight
        rest, too_low = up_to**dropped, below ** (dropped + 1)
        ways = []
        for orders, choices in binomials:
            rest = rest * up_to - orders * too_low
            too_low *= weight
            ways.append(rest * choices)
        table.append(ways[::-1])
        below = up_to
    return table


def _keep_plain(sides: int, count: int, keep: int) -> list[int]:
    """With m faces above the lowest kept, a higher dice are (x (1 - x^m) / (1 - x))^a.

    The numerators are sparse, and dividing by 1 - x is a running sum that all the faces share.
    """
    length = keep * (sides - 1) + 1
    table = _ways([1] * sides, count, keep)
    row = [0] * length
    for above in range(keep - 1, 0, -1):
        signed = [-comb(above, term) if term & 1 else comb(above, term) for term in range(above + 1)]
        for face in range(sides - 1):
            ways = table[face][above]
            places = range(keep * face + above, length, sides - 1 - face)
            for place, factor in zip(places, signed, strict=False):
                row[place] += ways * factor
        row = list(accumulate(row))
    for face in range(sides):
        row[keep * face] += table[face][0]
    return row


def _keep_weighted(faces: list[int], count: int, keep: int, bits: int) -> list[int]:
    """Horner's rule in the polynomial of the higher faces, on packed rows."""
    width = bits // 8 + 1
    packed = 0
    for face, ways in enumerate(_ways(faces, count, keep)):
        if faces[face]:
            higher = pack([0, *faces[face + 1 :]], width)
            part = 0
            for each in reversed(ways):
                part = part * higher + each
            packed += part << (8 * width * keep * face)
    return unpack(packed, width, keep * (len(faces) - 1) + 1)
