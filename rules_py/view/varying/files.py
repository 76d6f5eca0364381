"""A grid as CSV and as JSON."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from ...solve.left_out import bound, named
from ...solve.result import number_text
from ...solve.varying.grid import NOT_ALLOWED, Grid, Place, Value
from ...solve.varying.lines import Line, lines_of, race, rivals

BASE = "base."
Cell = int | float | str
# In many countries a spreadsheet starts a new cell at a semicolon, too.
_FORMULA_START = r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[=+\-@＝＋－＠])|^(?=[\t\r\n])"
_IN_A_DATE_OR_NUMBER = (
    r"(?i)(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m?\b|(?<=\d)[et]|[\W\d]"
)


def _kept_as_text(text: str) -> str:
    """An apostrophe goes before what a spreadsheet would run, or take for a date or a number."""
    if re.search(r"\d", text) and not re.sub(_IN_A_DATE_OR_NUMBER, "", text):
        text = f"'{text}"
    return re.sub(_FORMULA_START, "'", text)


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    written = io.StringIO()
    csv.writer(written).writerows(
        [_kept_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return written.getvalue()


def _inputs(grid: Grid, place: Place) -> dict[str, int | str]:
    return {axis.name: axis.cell(at) for axis, at in zip(grid.axes, place, strict=True)}


def _columns(grid: Grid, place: Place, in_base: bool) -> list[tuple[str, Cell]]:
    """One game's figures, and then their margins and a note."""
    point, numbers, margins = grid.points[place, in_base], list[tuple[str, Cell]](), list[tuple[str, Cell]]()
    for name in grid.measures:
        value = point.get(name)
        if isinstance(value, Value):
            number = float(value.number) if value.exact else round(float(value.number), 12)
            numbers.append((name, int(value.number) if value.number.denominator == 1 else number))
        else:
            numbers.append((name, ""))
        margins.append(
            (f"{name}.margin", round(value.margin, 4) if isinstance(value, Value) and value.margin else "")
        )
    note = " ".join(f"{gap.kind}. {gap.reason}" for gap in grid.gaps(place, in_base))
    return [(BASE * in_base + name, cell) for name, cell in (*numbers, *margins, ("note", note))]


def grid_csv(grid: Grid) -> str:
    """The inputs, the chances and the means. Any other column is there only if it holds something."""
    rows = [
        [
            *_inputs(grid, place).items(),
            *[column for in_base in grid.games for column in _columns(grid, place, in_base)],
            ("not_counted", "; ".join(named(grid.left_out))),
        ]
        for place in grid.places
    ]
    fixed = len(grid.axes) + len(grid.measures)
    kept = [at for at in range(len(rows[0])) if at < fixed or any(row[at][1] != "" for row in rows)]
    return csv_text([[rows[0][at][0] for at in kept], *[[row[at][1] for at in kept] for row in rows]])


def _point_json(grid: Grid, place: Place, in_base: bool) -> dict[str, Any]:
    point, gaps = grid.points[place, in_base], grid.gaps(place, in_base)
    values = {name: each for name in grid.measures if isinstance(each := point.get(name), Value)}
    texts = {name: number_text(each.number, each.exact) for name, each in values.items()}
    margins = {name: round(each.margin, 4) for name, each in values.items() if each.margin}
    faults = [each.reason for each in gaps if each.kind != NOT_ALLOWED]
    reasons = [each.reason for each in gaps if each.kind == NOT_ALLOWED]
    return {
        "allowed": bool(values) or not reasons,
        "reasons": reasons,
        "chances": {name: text for name, text in texts.items() if grid.measures[name].is_chance},
        "amounts": {
            name: {"mean": text} for name, text in texts.items() if not grid.measures[name].is_chance
        },
        **({"margins": margins} if margins else {}),
        **({"faults": faults} if faults else {}),
    }


def grid_json(grid: Grid, figure: str) -> dict[str, Any]:
    """The crossings are those of one `figure`."""

    def line_json(line: Line) -> dict[str, Any]:
        return {
            "inputs": {axis.name: axis.cell(at) for axis, at in zip(grid.axes[1:], line.rest, strict=True)},
            "base": line.in_base,
        }

    found = {
        "varied": {axis.name: [axis.cell(at) for at in range(len(axis.values))] for axis in grid.axes},
        "points": [
            {"inputs": _inputs(grid, place), **_point_json(grid, place, False)}
            | ({"base": _point_json(grid, place, True)} if True in grid.games else {})
            for place in grid.places
        ],
        "crossings": [
            {
                "figure": figure,
                "lines": [line_json(one), line_json(other)],
                "between": list(map(grid.axes[0].cell, ends)),
            }
            for one, other in rivals(lines_of(grid, figure))
            for ends in race(one.values, other.values).crossings
        ],
    }
    return found | (
        {"not_counted": named(grid.left_out), "bound": bound(grid.left_out)} if grid.left_out else {}
    )
