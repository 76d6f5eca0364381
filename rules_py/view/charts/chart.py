"""A chart as SVG, with the same figures as a table for those who can't see it."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple

from ..markup import escape

_WIDTH, _HEIGHT = 320, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 312, 16, 130
#: The room that the labels along the bottom share, in characters.
LABEL_ROOM = 44
_MOST_DOTS = 30


class Series(NamedTuple):
    name: str
    #: None where there is no figure, as when the action is not allowed.
    values: Sequence[float | None]
    #: A line's classes, if they aren't those of its place among the others.
    style: str = ""

    def classes(self, number: int) -> str:
        return self.style or f"ro-series-{number}"


class Mark(NamedTuple):
    at: int
    text: str


def floats(values: Sequence[Fraction | None]) -> list[float | None]:
    return [None if value is None else float(value) for value in values]


class _Frame:
    """Places along the bottom are evenly spaced; the scale up the side ends on round numbers."""

    def __init__(self, labels: Sequence[str], series: Sequence[Series], percents: bool) -> None:
        self.labels, self.percents = labels, percents
        values = [value for each in series for value in each.values if value is not None]
        low, high = min([0.0, *values]), max([0.0, *values])
        rough = (high - low) / 4 or 0.25
        power = 10.0 ** floor(log10(rough))
        self.tick = next(power * factor for factor in (1, 2, 2.5, 5, 10) if power * factor >= rough * 0.999)
        self.low = floor(low / self.tick)
        self.high = max(self.low + 1, ceil(high / self.tick - 1e-9))
        self.pitch = (_RIGHT - _LEFT) / len(labels)

    def x(self, at: float) -> float:
        return round(_LEFT + (at + 0.5) * self.pitch, 1)

    def y(self, value: float) -> float:
        return round(_BOTTOM - (value / self.tick - self.low) / (self.high - self.low) * (_BOTTOM - _TOP), 1)

    def axes(self) -> str:
        svg = ""
        for step in range(self.low, self.high + 1):
            value = step * self.tick
            label = f"{value * 100:g}%" if self.percents else f"{value:g}"
            svg += (
                f'<path class="ro-grid" d="M{_LEFT} {self.y(value)}H{_RIGHT}"/>'
                f'<text x="{_LEFT - 3}" y="{self.y(value)}" dy="3" text-anchor="end">{label}</text>'
            )
        every = ceil(len(self.labels) * (max(map(len, self.labels)) + 1) / LABEL_ROOM)
        is_open_ended = self.labels[-1].endswith("+")  # that label must be among those shown
        for at in range((len(self.labels) - 1) % every if is_open_ended else 0, len(self.labels), every):
            label = escape(self.labels[at])
            svg += f'<text x="{self.x(at)}" y="{_BOTTOM + 13}" text-anchor="middle">{label}</text>'
        return svg

    def bars(self, series: Sequence[Series]) -> str:
        thickness = min(self.pitch * 0.86, 40) / len(series)
        svg = ""
        for number, each in enumerate(series):
            shift = (number - len(series) / 2) * thickness
            path = "".join(
                f"M{self.x(at) + shift:.1f} {self.y(0)}V{self.y(value)}h{thickness:.1f}V{self.y(0)}z"
                for at, value in enumerate(each.values)
                if value
            )
            svg += f'<path class="ro-bars ro-series-{number}" d="{path}"/>'
        return svg

    def lines(self, series: Sequence[Series], dots: bool) -> str:
        svg = ""
        for number, each in enumerate(series):
            path, drawing = "", False
            for at, value in enumerate(each.values):
                if value is not None:
                    path += (
                        f"L{self.x(at)} {self.y(value)}" if drawing else f"M{self.x(at)} {self.y(value)}h0"
                    )
                drawing = value is not None
            svg += f'<path class="ro-line {each.classes(number)}" d="{path}"/>'
            if dots:
                known = [(at, value) for at, value in enumerate(each.values) if value is not None]
                path = "".join(f"M{self.x(at)} {self.y(value)}h0" for at, value in known)
                svg += f'<path class="ro-dots {each.classes(number)}" d="{path}"/>'
        return svg

    def mark(self, mark: Mark, series: Sequence[Series]) -> str:
        x = self.x(mark.at)
        anchor = "start" if x < 90 else "end" if x > _WIDTH - 60 else "middle"
        dots = [each.values[mark.at] for each in series]
        return (
            f'<path class="ro-mark" d="M{x} {_TOP - 3}V{_BOTTOM}"/>'
            f'<text class="ro-mark-text" x="{x}" y="{_TOP - 6}" text-anchor="{anchor}">'
            f"{escape(mark.text)}</text>"
        ) + "".join(f'<circle cx="{x}" cy="{self.y(value)}" r="3.5"/>' for value in dots if value is not None)


def chart(
    title: str,
    labels: Sequence[str],
    series: Sequence[Series],
    table: str,
    *,
    bars: bool = False,
    percents: bool = True,
    mark: Mark | None = None,
    dots: bool = False,
) -> str:
    """`labels` name the places along the bottom, and `table` is the HTML of the same figures."""
    frame = _Frame(labels, series, percents)
    drawing = frame.axes() + (
        frame.bars(series) if bars else frame.lines(series, dots and len(labels) <= _MOST_DOTS)
    )
    drawing += frame.mark(mark, () if bars else series) if mark else ""
    sample = '<path class="ro-bars {}" d="M2 1h20v8H2z"/>'
    sample = sample if bars else '<path class="ro-line {}" d="M2 5h20"/>'
    legend = "".join(
        f'<li><svg viewBox="0 0 24 10" aria-hidden="true">{sample.format(each.classes(number))}</svg>'
        f"{escape(each.name)}</li>"
        for number, each in enumerate(series)
    )
    return figure(title, legend if len(series) > 1 else "", drawing, table)


def figure(title: str, legend: str, drawing: str, table: str, height: int = _HEIGHT) -> str:
    """`legend` is the HTML of its items. With no `table`, the caller shows one."""
    summary = f'<summary>As a table<span class="ro-unseen">: {escape(title)}</span></summary>'
    table = table and f"<details>{summary}{table}</details>"
    legend = f'<ul class="ro-legend">{legend}</ul>' if legend else ""
    return (
        f'<div class="ro-chart"><p class="ro-chart__title">{escape(title)}</p>{legend}'
        f'<svg viewBox="0 0 {_WIDTH} {height}" aria-hidden="true">{drawing}</svg>{table}</div>'
    )
