"""The working, in words: what the steps said as they ran."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import inf, lcm
from typing import Any, NamedTuple

from ..language.operations import spell
from ..probability import Distribution
from ..probability.unbounded import Unbounded
from ..wording import capitalize, decimal, join_words, ordinals, percent
from .steps.pipeline import Remark

#: Each value that a formula may have, with its chance.
Chances = dict[Any, Fraction]
_MOST_LISTED = 5


@dataclass
class Explanation:
    """`why` is shown under the answer; `steps` is the working."""

    why: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)


class _Line(NamedTuple):
    text: str
    is_reason: bool


def explanation_of(remarks: Iterable[Remark]) -> Explanation:
    lines = dict.fromkeys(_lines(sorted(remarks, key=lambda remark: remark.place), 0))
    why, steps = ([line.text for line in lines if line.is_reason == wanted] for wanted in (True, False))
    return Explanation(why, steps)


def _lines(remarks: list[Remark], depth: int) -> list[_Line]:
    lines = []
    for _, same in groupby(remarks, lambda remark: remark.place[depth][0]):
        together = list(same)
        if depth < len(together[0].loops):
            lines += _lines_of_loop(together, depth)
        elif text := _sentence(together):
            lines.append(_Line(text, together[0].say.is_reason))
    return lines


def _lines_of_loop(remarks: list[Remark], depth: int) -> list[_Line]:
    """A line that is the same every time is said once. Any other says which times it is about."""
    label = remarks[0].loops[depth]
    said_at: dict[_Line, list[int]] = {}
    for time, same in groupby(remarks, lambda remark: remark.place[depth][1]):
        for line in dict.fromkeys(_lines(list(same), depth + 1)):
            said_at.setdefault(line, []).append(time)
    last = remarks[-1].place[depth][1]
    return [
        line
        if len(times) == last or not label
        else line._replace(text=f"{capitalize(ordinals(times))} {label}: {line.text}")
        for line, times in said_at.items()
    ]


def _sentence(remarks: list[Remark]) -> str:
    if fault := next((remark.fault for remark in remarks if remark.fault), ""):
        return f"One line of the working can't be shown. {fault}"
    say = remarks[0].say
    applies = _chance_of(_chances(remarks, 0))
    if not applies:
        return ""
    values = [_chances(remarks, at + 1) for at in range(len(say.words) - 1)]
    varies = any(_varies(chances) for at, chances in enumerate(values) if at not in say.conditions)
    if say.varying == ("false" if varies else "true"):
        return ""
    text = say.words[0]
    for at, (chances, words) in enumerate(zip(values, say.words[1:], strict=True)):
        text += (percent(_chance_of(chances)) if at in say.conditions else _described(chances)) + words
    if say.is_reason and applies < 1 and text:
        text += f" That is so {percent(applies)} of the time."
    return capitalize(text)


def _chances(remarks: list[Remark], which: int) -> Chances:
    """Over all the ways that lead to a line. Whole weights are added up, and each is divided just once."""
    scale = lcm(*[each.chance.denominator * (each.seen[which].out_of or 1) for each in remarks])
    weights: dict[Any, int] = {}
    for remark in remarks:
        seen = remark.seen[which]
        share = remark.chance.numerator * scale // (remark.chance.denominator * (seen.out_of or 1))
        for value, ways in seen.weights.items():
            weights[value] = weights.get(value, 0) + ways * share
    total = sum(weights.values())
    return {value: Fraction(ways, total) for value, ways in weights.items()}


def _chance_of(chances: Chances) -> Fraction:
    return sum(
        (
            chance * (value.mean if isinstance(value, Distribution) else bool(value))
            for value, chance in chances.items()
        ),
        Fraction(0),
    )


def _is_number(chances: Chances) -> bool:
    return all(type(value) in (int, bool, Distribution, Unbounded) for value in chances)


def _varies(chances: Chances) -> bool:
    return (
        _is_number(chances)
        and len({end for value in chances for end in (_bounds(value).low, _bounds(value).high)}) > 1
    )


def _described(chances: Chances) -> str:
    if _is_number(chances):
        return span(chances)
    if len(chances) == 1:
        return spell(next(iter(chances)))
    likeliest_first = sorted(chances, key=chances.__getitem__, reverse=True)
    listed = [f"{spell(value) or 'none'} ({percent(chances[value])})" for value in likeliest_first]
    if len(listed) > _MOST_LISTED + 1:
        listed[_MOST_LISTED:] = [f"one of {len(listed) - _MOST_LISTED} others"]
    return join_words(listed, "or")


def span(chances: Chances) -> str:
    """A number that may vary, in a few words."""
    bounds = [_bounds(value) for value in chances]
    low, high = min(each.low for each in bounds), max(each.high for each in bounds)
    if low == high:
        return decimal(low)
    if low == -inf:
        text = "any number" if high == inf else f"{decimal(high)} or less"
    else:
        text = f"{decimal(low)} or more" if high == inf else f"{decimal(low)} to {decimal(high)}"
    means = [
        each.mean * chance
        for each, chance in zip(bounds, chances.values(), strict=True)
        if each.mean is not None
    ]
    return f"{text} ({decimal(sum(means))} on average)" if len(means) == len(bounds) else text


def _bounds(value: Any) -> Unbounded:
    if isinstance(value, Distribution):
        return Unbounded(value.min, value.max, value.mean)
    return value if isinstance(value, Unbounded) else Unbounded(int(value), int(value), int(value))
