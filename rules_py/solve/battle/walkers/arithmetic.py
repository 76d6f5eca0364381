"""Adding up lists of numbers, in floating point or in fractions."""

from array import array
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import lcm
from operator import truediv
from typing import Any, NamedTuple

#: A float, or else a fraction or a whole number.
Number = Any
Vector = Sequence[Number]
Terms = list[tuple[Number, Vector]]


def _float_sum(start: Vector, terms: Terms) -> Vector:
    """Most of a fight's time goes here. Taking eight terms to a pass is several times faster than one."""
    if len(terms) % 8 > 2:
        terms = terms + [(0.0, start)] * (-len(terms) % 8)
    total, whole = start, len(terms) - len(terms) % 8
    for at in range(0, whole, 8):
        (p, q, r, s, t, u, v, w), vectors = zip(*terms[at : at + 8], strict=True)
        total = [
            so_far + p * a + q * b + r * c + s * d + t * e + u * f + v * g + w * h
            for so_far, a, b, c, d, e, f, g, h in zip(total, *vectors)  # noqa: B905
        ]
    for share, vector in terms[whole:]:
        total = [so_far + share * a for so_far, a in zip(total, vector)]  # noqa: B905
    return total


def _exact_sum(start: Vector, terms: Terms) -> Vector:
    """Each total is reduced once, and not after every term."""
    shares = [(1, 1), *[share.as_integer_ratio() for share, _ in terms]]
    totals: list[Number] = []
    for column in zip(start, *[vector for _, vector in terms], strict=True):
        products = [
            (top * value.numerator, bottom * value.denominator)
            for (top, bottom), value in zip(shares, column, strict=True)
            if value
        ]
        scale = lcm(*[bottom for _, bottom in products])
        total = sum([top * (scale // bottom) for top, bottom in products])
        totals.append(Fraction(total, scale) if total % scale else total // scale)
    return totals


class Arithmetic(NamedTuple):
    zero: Number
    one: Number
    ratio: Callable[[Number, Number], Number]
    #: A vector, plus each of some others times its share.
    weighted_sum: Callable[[Vector, Terms], Vector]
    #: A vector in the form that takes least memory. Two of them can be joined with `+`.
    kept: Callable[[Vector], Any]


FLOATING = Arithmetic(0.0, 1.0, truediv, _float_sum, partial(array, "d"))
EXACT = Arithmetic(0, 1, Fraction, _exact_sum, list)
