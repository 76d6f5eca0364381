"""One figure along the first varied input, as lines, and where they cross."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

from ..compare import Sweep
from .grid import Grid, Place, Value

#: Figures that are solved in floating point may differ by this much, and be the same.
_ROUNDING = 1e-9


class Line(NamedTuple):
    #: Its place on the second axis, if there is one.
    rest: Place
    in_base: bool
    values: Sequence[Value | None]


class Race(NamedTuple):
    """Where each of two lines is the higher, by places on the first axis."""

    ahead: list[int]
    behind: list[int]
    #: Where both have a number, and neither leads by more than their margins.
    level: list[int]

    @property
    def crossings(self) -> list[tuple[int, int]]:
        """The last place of one's lead, and the first of the other's. Lines don't cross inside a gap."""
        known = {*self.ahead, *self.behind, *self.level}
        return [
            (before, after)
            for before, after in pairwise(sorted(self.ahead + self.behind))
            if (before in self.ahead) != (after in self.ahead) and known.issuperset(range(before, after))
        ]


def lines_of(grid: Grid, figure: str) -> list[Line]:
    first, lines = range(len(grid.axes[0].values)), []
    for rest in dict.fromkeys(place[1:] for place in grid.places):
        for in_base in grid.games:
            found = [grid.points.get(((at, *rest), in_base), {}).get(figure) for at in first]
            lines.append(Line(rest, in_base, [each if isinstance(each, Value) else None for each in found]))
    return lines


def _bounds(values: Sequence[Value | None], way: int) -> list[Fraction | None]:
    return [
        None if each is None else each.number + way * Fraction(each.margin or _ROUNDING * (not each.exact))
        for each in values
    ]


def race(one: Sequence[Value | None], other: Sequence[Value | None]) -> Race:
    places = list(range(len(one)))
    ahead = Sweep(places, _bounds(one, -1), _bounds(other, 1)).ahead
    behind = Sweep(places, _bounds(other, -1), _bounds(one, 1)).ahead
    known = [at for at in places if one[at] is not None and other[at] is not None]
    return Race(ahead, behind, sorted({*known} - {*ahead, *behind}))


def rivals(lines: Sequence[Line]) -> list[tuple[Line, Line]]:
    """Each line with its own in the base game, and then the game's lines with each other."""
    own = [each for each in lines if not each.in_base]
    return [*zip(own, [each for each in lines if each.in_base], strict=False), *combinations(own, 2)]
