"""What a grid comes to, in words, for the page and the terminal alike."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from ...solve.varying.axes import Axis
from ...solve.varying.grid import Gap, Grid, Measure, Place, Value
from ...solve.varying.lines import Line, Race, lines_of, race, rivals
from ...wording import capitalize, decimal, join_words, percent
from ..words.sentence import NO_VALUE
from .values import brief_label

_HOUSE, _BASE = "house rules", "base game"
#: More sentences of one sort than this are only counted.
_MOST_TOLD = 6


def value_text(measure: Measure, value: Value | Gap | None) -> str:
    if not isinstance(value, Value):
        return value.kind if value else NO_VALUE
    if value.margin is not None:
        whole = round(value.number * 100)  # an estimate is never called certain
        shown = "<1%" if whole < 1 else ">99%" if whole > 99 else f"{whole}%"
        return f"{shown} ±{max(1, round(value.margin * 100))}"
    return percent(value.number) if measure.is_chance else decimal(value.number)


def measure_title(measure: Measure) -> str:
    unit = measure.unit.rpartition("/")[2]
    return measure.label if measure.is_chance else f"{measure.label} (mean{f', in {unit}' * bool(unit)})"


def line_name(grid: Grid, line: Line, *, names_game: bool = True) -> str:
    parts = [brief_label(grid.axes[1], at) for at in line.rest]
    parts += [_BASE if line.in_base else _HOUSE] * (names_game and len(grid.games) > 1)
    return capitalize(", ".join(parts))


def _runs(axis: Axis, places: Sequence[int]) -> str:
    """As in "10 to 14 and 20"."""
    runs: list[list[int]] = []
    for at in places:
        if runs and runs[-1][-1] == at - 1:
            runs[-1].append(at)
        else:
            runs.append([at])
    is_ordered = axis.spec.type == "scale" or all(isinstance(axis.cell(at), int) for at in places)
    told = []
    for run in runs:
        labels = [brief_label(axis, at) for at in run]
        told += [f"{labels[0]} to {labels[-1]}"] if is_ordered and len(run) > 2 else labels
    return join_words(told)


def _where(axis: Axis, found: Race) -> str:
    return join_words(
        [
            f"at {brief_label(axis, before + 1)}"
            if after - before == 2
            else f"between {brief_label(axis, before)} and {brief_label(axis, after)}"
            for before, after in found.crossings
        ]
    )


def _race_text(axis: Axis, names: tuple[str, str], found: Race, is_estimate: bool) -> str:
    leads = sorted((places, name) for name, places in zip(names, found[:2], strict=True) if places)
    alike = "too close to call" if is_estimate else "the same"
    if not leads:
        return f"{capitalize(names[0])} and {names[1]} are {alike} throughout." if found.level else ""
    if len(leads[0][0]) == len(axis.values):
        return f"It is higher with {leads[0][1]} throughout."
    level = [at for at in found.level if (at - 1, at + 1) not in found.crossings]
    told = [f"The lines cross {_where(axis, found)}."] if found.crossings else []
    told.append(
        f"It is higher with {', and with '.join(f'{name} at {_runs(axis, at)}' for at, name in leads)}."
    )
    return " ".join(told + [f"They are {alike} at {_runs(axis, level)}."] * bool(level))


def _some(sentences: list[str], rest: str) -> list[str]:
    more = len(sentences) - _MOST_TOLD
    return sentences if more <= 1 else [*sentences[:_MOST_TOLD], rest.format(more)]


def is_unchanged(grid: Grid) -> bool:
    """The base game has the same at every point that is done."""
    return all(point == grid.points[place, False] for (place, _), point in grid.points.items())


def _alone(grid: Grid, figure: str, line: Line) -> list[str]:
    """What can be said of a line that has no other beside it."""
    axis, known = grid.axes[0], [each for each in line.values if each]
    if len(known) > 1 and len({round(each.number, 12) for each in known}) == 1:
        return [f"It is {value_text(grid.measures[figure], known[0])} at each value that has odds."]
    even = race(line.values, [Value(Fraction(1, 2))] * len(line.values))
    is_along_numbers = isinstance(axis.cell(0), int) or axis.spec.type == "scale"
    if grid.measures[figure].is_chance and even.crossings and is_along_numbers:
        return [f"It crosses 50% {_where(axis, even)}."]
    return []


def findings(grid: Grid, figure: str) -> list[str]:
    """Where the lines of one figure cross, and which is the higher."""
    axis, lines, told = grid.axes[0], lines_of(grid, figure), []
    if len(grid.games) > 1 and is_unchanged(grid):
        lines, told = (
            [each for each in lines if not each.in_base],
            ["The house rules don't change these odds."],
        )
    if len(lines) == 1:
        return told + _alone(grid, figure, lines[0])
    is_estimate = any(each and each.margin for line in lines for each in line.values)
    pairs, crossed = rivals(lines), []
    for one, other in pairs:
        found = race(one.values, other.values)
        first, second = (line_name(grid, each, names_game=False) for each in (one, other))
        if other.in_base:
            text = _race_text(axis, (f"the {_HOUSE}", f"the {_BASE}"), found, is_estimate)
            told.append(f"{first}: {text}" if first and text else text)
        elif len(pairs) == 1:
            told.append(_race_text(axis, (f"“{first}”", f"“{second}”"), found, is_estimate))
        elif found.crossings:
            crossed.append(f"“{first}” and “{second}” cross {_where(axis, found)}.")
    if not any(race(one.values, other.values).crossings for one, other in pairs):
        crossed = ["The lines don't cross here" + ", as far as the estimates show" * is_estimate + "."]
    return _some([each for each in told if each], "There are {} more lines.") + _some(
        crossed, "{} more pairs cross."
    )


def _place_text(grid: Grid, places: Sequence[Place]) -> str:
    firsts = sorted({place[0] for place in places})
    if len(places) == len(grid.places):
        return "throughout"
    if len(grid.axes) == 1 or len(places) == len(firsts) * len(grid.axes[1].values):
        return f"at {_runs(grid.axes[0], firsts)}"
    seconds = sorted({place[1] for place in places})
    if len(places) == len(seconds) * len(grid.axes[0].values):
        return f"with {_runs(grid.axes[1], seconds)}"
    return f"at {len(places)} of the points"


def notes(grid: Grid) -> list[str]:
    """Why some points have no number, and what the margins mean."""
    gaps: dict[tuple[Gap, bool], list[Place]] = {}
    for place, in_base in product(grid.places, grid.games):
        for gap in grid.gaps(place, in_base):
            if not (in_base and gap in grid.gaps(place, False)):
                gaps.setdefault((gap, in_base), []).append(place)
    told = [
        f"{gap.kind} {_place_text(grid, places)}{f' in the {_BASE}' * in_base}. {gap.reason}"
        for (gap, in_base), places in gaps.items()
    ]
    told = _some(told, "There are {} more reasons, which the CSV has.")
    if any(
        isinstance(each, Value) and each.margin for point in grid.points.values() for each in point.values()
    ):
        told.append(
            "A chance with ± is an estimate from fights drawn at random, give or take that many points. "
            "In them everyone follows a routine, which may not be the best play."
        )
    return told
