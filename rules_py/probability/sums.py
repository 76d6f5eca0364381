"""Sums of independent rolls, as products of polynomials whose coefficients are the weights.

A `Weights` has ascending keys and no zeros. A row lists the weights of consecutive outcomes, zeros included.
"""

from itertools import accumulate
from math import gcd
from operator import mul, sub

from .work import check_size, check_work, power_bits, product_steps

Weights = dict[int, int]


def to_row(weights: Weights, stride: int = 1) -> list[int]:
    low, high = next(iter(weights)), next(reversed(weights))
    if high - low == (len(weights) - 1) * stride:
        return list(weights.values())
    return [weights.get(outcome, 0) for outcome in range(low, high + 1, stride)]


def from_row(row: list[int], low: int, stride: int = 1) -> Weights:
    pairs = zip(range(low, low + len(row) * stride, stride), row, strict=True)
    return dict(pairs) if all(row) else {outcome: weight for outcome, weight in pairs if weight}


def is_uniform(weights: Weights) -> bool:
    """Whether this is a plain die: consecutive outcomes, each of weight 1."""
    count = len(weights)
    return next(reversed(weights)) - next(iter(weights)) + 1 == count == sum(weights.values())


def pack(row: list[int], width: int) -> int:
    """A row as one integer with `width` bytes for each weight: multiplying two of them convolves them."""
    return int.from_bytes(b"".join([weight.to_bytes(width, "little") for weight in row]), "little")


def unpack(packed: int, width: int, length: int) -> list[int]:
    data = packed.to_bytes(width * length, "little")
    read = int.from_bytes
    return [read(data[start : start + width], "little") for start in range(0, len(data), width)]


def packed_steps(length: int, other_length: int, bits: int) -> int:
    """The cost of packing two rows, multiplying them (Karatsuba) and unpacking the product."""
    short, long = sorted((length * (bits + 8) // 30 + 1, other_length * (bits + 8) // 30 + 1))
    return 20 + 3 * (length + other_length) + long * int(min(short, 10**12) ** 0.585) // 10


def add_steps(counts: tuple[int, int], spans: tuple[int, int], bits: tuple[int, int]) -> tuple[int, int]:
    """The costs of adding two rolls pair by pair, and packed."""
    return product_steps(counts[0] * counts[1], *bits), packed_steps(*spans, bits[0] + bits[1])


def add(first: Weights, first_total: int, second: Weights, second_total: int) -> Weights:
    if len(first) < len(second):
        first, first_total, second, second_total = second, second_total, first, first_total
    counts = len(first), len(second)
    low, other_low = next(iter(first)), next(iter(second))
    spans = next(reversed(first)) - low + 1, next(reversed(second)) - other_low + 1
    length = spans[0] + spans[1] - 1
    bits = (first_total * second_total).bit_length()
    check_size(min(length, counts[0] * counts[1]), bits)
    if length < 4 * counts[0]:
        if second_total == counts[1] == spans[1]:
            return from_row(_add_die(to_row(first), spans[1]), low + other_low)
        if first_total == counts[0] == spans[0]:
            return from_row(_add_die(to_row(second), spans[0]), low + other_low)
    paired, packed = add_steps(counts, spans, (first_total.bit_length(), second_total.bit_length()))
    check_work(min(paired, packed))
    if paired <= packed:
        return _add_pairs(first, second)
    check_size(length // 4, bits)
    width = bits // 8 + 1
    product = pack(to_row(first), width) * pack(to_row(second), width)
    return from_row(unpack(product, width, length), low + other_low)


def _add_die(row: list[int], sides: int) -> list[int]:
    """Each new weight is the sum of a window of `sides` old ones."""
    sums = list(accumulate(row + [0] * (sides - 1)))
    return sums[:sides] + list(map(sub, sums[sides:], sums))


def _add_pairs(first: Weights, second: Weights) -> Weights:
    sums: Weights = {}
    so_far = sums.get
    for shift, factor in second.items():
        for outcome, weight in first.items():
            outcome += shift
            sums[outcome] = so_far(outcome, 0) + weight * factor
    return {outcome: sums[outcome] for outcome in sorted(sums)}


def repeat_steps(count: int, outcomes: int, span: int, bits: int) -> int:
    """The cost of summing `count` copies of a roll that is not a plain die."""
    return product_steps((count * (span - 1) + 1) * (outcomes + 8), count * bits * 2 // 3, bits + 10)


def repeat(weights: Weights, total: int, count: int) -> Weights:
    """The sum of `count` copies (two or more) of a roll with two or more outcomes."""
    low, high = next(iter(weights)), next(reversed(weights))
    stride = 1 if low + 1 in weights else gcd(*[outcome - low for outcome in weights])
    span = (high - low) // stride + 1
    length = count * (span - 1) + 1
    bits = power_bits(total, count)
    check_size(length, bits)
    if total == len(weights) == span:
        return from_row(_repeat_die(span, count), low * count, stride)
    recurrence = repeat_steps(count, len(weights), span, total.bit_length())
    packed = packed_steps(length // 2, length // 2, bits)
    check_work(min(recurrence, packed))
    row = to_row(weights, stride)
    if packed < recurrence:
        width = bits // 8 + 1
        row = unpack(pack(row, width) ** count, width, length)
    else:
        row = _power(row, count)
    return from_row(row, low * count, stride)


def _repeat_die(sides: int, count: int) -> list[int]:
    """The coefficients of ((1 - x^sides) / (1 - x))^count, each from three earlier ones.

    The recurrence comes from the logarithmic derivative. The row is symmetric, so half is enough.
    """
    length = count * (sides - 1) + 1
    row = [0] * sides + [1]
    newest, near, far = 1, sides * (count + 1), length + sides
    for index in range(1, (length + 1) // 2):
        newest = (
            (index + count - 1) * newest + (index - near) * row[index] + (far - index) * row[index - 1]
        ) // index
        row.append(newest)
    half = row[sides:]
    return half + half[: length // 2][::-1]


def _power(row: list[int], count: int) -> list[int]:
    """The coefficients q of p^count, by J. C. P. Miller's recurrence.

    m * p[0] * q[m] is the sum, over j from 1, of ((count + 1) * j - m) * p[j] * q[m - j].
    """
    degree = len(row) - 1
    offsets = [offset for offset in range(degree, 0, -1) if row[offset]]
    weights = [row[offset] for offset in offsets]
    factors = [(count + 1) * offset * row[offset] for offset in offsets]
    gaps = len(offsets) < degree
    powers = [0] * degree + [row[0] ** count]
    for index in range(1, count * degree + 1):
        factors = list(map(sub, factors, weights))
        earlier = [powers[-offset] for offset in offsets] if gaps else powers[index:]
        powers.append(sum(map(mul, factors, earlier)) // (index * row[0]))
    return powers[degree:]
