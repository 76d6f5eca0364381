"""`--vary`: a table of answers as one input varies, or two."""

from collections.abc import Sequence

import click

from ..solve.left_out import LeftOut, named
from ..solve.varying.axes import Axis
from ..solve.varying.grid import Grid, Subject
from ..view.varying.files import grid_csv, grid_json
from ..view.varying.values import read_axis, value_label
from ..view.varying.words import findings, is_unchanged, measure_title, notes, value_text
from ..view.words.left_out import caveat
from .terminal import print_json, print_section, print_table, printable

#: The figures that need more go on in another table.
_MOST_COLUMNS = 6

vary_option = click.option(
    "--vary",
    "varied",
    multiple=True,
    metavar="NAME=VALUES",
    help="Give a table as this varies: over a range, as 10..20 or 0..60:5, or a list. Once or twice.",
)
csv_option = click.option("--csv", "as_csv", is_flag=True, help="With --vary: print CSV, for a spreadsheet.")


def check_options(varied: Sequence[str], as_csv: bool, as_json: bool) -> None:
    if as_csv and not varied:
        raise click.UsageError("--csv needs something to vary, such as --vary foe.ac=10..20.")
    if as_csv and as_json:
        raise click.UsageError("Give either --csv or --json.")


def read_axes(subject: Subject, varied: Sequence[str]) -> list[Axis]:
    return [
        read_axis(subject, name.strip(), text) for name, _, text in (each.partition("=") for each in varied)
    ]


def filled(subject: Subject, axes: Sequence[Axis], left_out: Sequence[LeftOut]) -> Grid:
    grid = Grid(axes, subject.measures, subject.has_base, left_out)
    for _ in grid.fill(subject):
        pass
    return grid


def print_grid(
    grid: Grid, figures: Sequence[str], *, as_csv: bool, as_json: bool, cautions: Sequence[str] = ()
) -> None:
    """`figures` are those for a reader, with the big number first. CSV and JSON have them all."""
    if as_csv:
        click.echo(printable(grid_csv(grid).replace("\r\n", "\n")), nl=False)
    elif as_json:
        print_json(grid_json(grid, figures[0]))
    else:
        _print_tables(grid, figures)
        print_section(measure_title(grid.measures[figures[0]]), findings(grid, figures[0]))
        print_section("Notes", [*notes(grid), *cautions])
        if grid.left_out:
            print_section(caveat(grid.left_out, f"“{grid.measures[figures[0]].label}”"), named(grid.left_out))
        return
    for caution in cautions:
        click.echo(printable(caution), err=True)


def _print_tables(grid: Grid, figures: Sequence[str]) -> None:
    games = (False,) if is_unchanged(grid) else grid.games
    known = [figure for figure in figures if any(figure in point for point in grid.points.values())]
    columns = [(figure, in_base) for figure in known or figures[:1] for in_base in games]
    width = (_MOST_COLUMNS - len(grid.axes)) // len(games) * len(games)
    for start in range(0, len(columns), width):
        shown = columns[start : start + width]
        head = [axis.name for axis in grid.axes]
        head += ["Base game" if in_base else measure_title(grid.measures[name]) for name, in_base in shown]
        rows = [
            [value_label(axis, at) for axis, at in zip(grid.axes, place, strict=True)]
            + [
                value_text(grid.measures[name], grid.points[place, in_base].get(name))
                for name, in_base in shown
            ]
            for place in grid.places
        ]
        print_table(rows, head, numbers=range(len(grid.axes), len(head)))
