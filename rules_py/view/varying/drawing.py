"""One figure of a grid as HTML: the chart, what it comes to, and the table."""

from ...errors import shorten
from ...solve.varying.grid import Grid
from ...solve.varying.lines import Line, lines_of
from ...wording import capitalize
from ..charts.chart import LABEL_ROOM, Mark, Series, chart
from ..markup import bullets, escape, table
from .values import brief_label, value_label
from .words import findings, is_unchanged, line_name, measure_title, notes, value_text

#: Each has a pattern of its own in charts.css.
MAX_LINES = 6
_PENDING = "…"
#: With more places than this, the labels along the bottom are thinned out instead of cut short.
_MOST_NAMED = 7


def _series(grid: Grid, line: Line, name: str) -> Series:
    numbers = [None if each is None else float(each.number) for each in line.values]
    if len(grid.axes) == 1:
        return Series(name, numbers)
    return Series(name, numbers, f"ro-series-{line.rest[0]}" + " ro-line--thin" * line.in_base)


def grid_html(grid: Grid, figure: str, now: tuple[int | None, ...], caveat: str) -> str:
    """`now` has the place of each input's own value, if it is among those tried. `caveat` is HTML."""
    axis, measure = grid.axes[0], grid.measures[figure]
    has_base, places = not is_unchanged(grid), range(len(axis.values))
    lines = [each for each in lines_of(grid, figure) if has_base or not each.in_base]
    names = [line_name(grid, each, names_game=has_base) or measure.label for each in lines]

    def text(line: Line, at: int) -> str:
        point = grid.points.get(((at, *line.rest), line.in_base))
        return _PENDING if point is None else value_text(measure, point.get(figure))

    labels = [brief_label(axis, at) for at in places]
    if len(places) <= _MOST_NAMED and not isinstance(axis.cell(0), int):
        labels = [shorten(each, LABEL_ROOM // len(places) - 1) for each in labels]
    own = next((each for each in lines if each.rest == now[1:]), None)
    mark = None if now[0] is None else Mark(now[0], f"Now: {text(own, now[0])}" if own else "Now")
    title = f"{measure_title(measure)}, by {' and '.join(each.spec.label for each in grid.axes)}"
    series = [_series(grid, line, name) for line, name in zip(lines, names, strict=True)]
    has_numbers = any(value for each in lines for value in each.values)
    drawn = (
        chart(title, labels, series, "", percents=measure.is_chance, mark=mark, dots=True)
        if has_numbers
        else ""
    )
    rows = [
        [
            escape(value_label(axis, at) + " (now)" * (at == now[0])),
            *[escape(text(each, at)) for each in lines],
        ]
        for at in places
    ]
    is_done = len(grid.points) == len(grid.places) * len(grid.games)
    return (
        drawn
        + bullets(findings(grid, figure) if is_done else (), "ro-vary__findings")
        + caveat
        + bullets(notes(grid), "ro-why")
        + f'<div class="ro-vary__table" role="group" tabindex="0" aria-label="{escape(title)}">'
        + table(title, (capitalize(axis.spec.label), *names), rows)
        + "</div>"
    )
