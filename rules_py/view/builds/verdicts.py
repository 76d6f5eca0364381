"""Which of two builds is ahead by one measure, in words. An estimate leads only by more than the margins."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...wording import ranges


class Measured(NamedTuple):
    value: Fraction
    #: 0 if it is exact.
    margin: float = 0

    def beats(self, other: "Measured") -> bool:
        return self.value - other.value > self.margin + other.margin


#: One for each build. None where the rules forbid it.
Both = Sequence[Measured | None]


def verdict(both: Both, names: Sequence[str], measure: str) -> str:
    one, other = both
    if one is None or other is None:
        return _forbidden(measure)
    if one.beats(other) or other.beats(one):
        return f"{names[other.beats(one)]} has the higher {measure}."
    if one.margin or other.margin:
        return f"The {measure} is too close to call."
    return f"They have the same {measure}."


def verdict_along(found: dict[int, Both], names: Sequence[str], measure: str, along: str) -> str:
    """`found` has the two at each value of what they are compared `along`."""
    pairs = {place: (one, other) for place, (one, other) in found.items() if one and other}
    if len(pairs) < len(found):
        return _forbidden(measure)
    leads = [[place for place, both in pairs.items() if both[at].beats(both[1 - at])] for at in (0, 1)]
    ahead = sorted([(places, name) for name, places in zip(names, leads, strict=True) if places])
    is_estimate = any(each.margin for both in pairs.values() for each in both)
    if not ahead:
        if is_estimate:
            return f"The {measure} is too close to call while {along} is {ranges(list(found))}."
        return f"They have the same {measure} while {along} is {ranges(list(found))}."
    (places, first), *others = ahead
    told = [f"{first} has the higher {measure} when {along} is {ranges(places)}."]
    told += [f"{name} is ahead at {ranges(places)}." for places, name in others]
    if is_estimate and (close := [each for each in found if each not in (*leads[0], *leads[1])]):
        told.append(f"At {ranges(close)} it is too close to call.")
    elif not others:
        told.append("It is never behind.")
    return " ".join(told)


def _forbidden(measure: str) -> str:
    return f"They can't be compared by {measure}, because the rules forbid one of them."
