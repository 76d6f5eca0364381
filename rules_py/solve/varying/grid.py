"""The figures at each combination of the varied inputs, in a game and in the one that it extends."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple, Protocol

from ...errors import RulesError
from ...language.model import Input
from ...probability.work import TooLarge
from ..battle.walkers.graph import TooLargeToSolve
from ..left_out import LeftOut
from .axes import Axis, check_axes

NOT_ALLOWED, TOO_LARGE, NO_ODDS = "Not allowed", "Too large", "No odds"
#: For each axis, the number of one of its values.
Place = tuple[int, ...]


class Measure(NamedTuple):
    """A chance, or the mean of an amount."""

    label: str
    is_chance: bool
    unit: str = ""


class Value(NamedTuple):
    number: Fraction
    exact: bool = True
    #: If it is sampled: how far it may be off, 19 times in 20.
    margin: float | None = None


class Gap(NamedTuple):
    """Why there is no number."""

    #: NOT_ALLOWED, TOO_LARGE or NO_ODDS.
    kind: str
    reason: str

    @classmethod
    def of(cls, error: RulesError) -> "Gap":
        return cls(
            TOO_LARGE if isinstance(error, TooLarge | TooLargeToSolve) else NO_ODDS,
            " ".join(str(error).split()),
        )


#: By figure. One that has no value is left out, such as the grip of a grapple that can't land.
Point = Mapping[str, Value | Gap]


class Subject(Protocol):
    """What has inputs to vary: an action, some dice or an encounter."""

    #: The chances come first.
    measures: Mapping[str, Measure]
    #: The figure that is its big number.
    headline: str
    #: It is of a house rule, so the base game is worked out too.
    has_base: bool

    def input(self, name: str) -> tuple[Input, Any]:
        """With its labels filled in, and the value that it has now."""

    def point(
        self, changes: Mapping[str, Any], figures: Sequence[str], in_base: bool
    ) -> Generator[Any, None, Point]:
        """Yields between slices of slow work."""


class Grid:
    def __init__(
        self,
        axes: Sequence[Axis],
        measures: Mapping[str, Measure],
        has_base: bool = False,
        left_out: Sequence[LeftOut] = (),
    ) -> None:
        check_axes(axes)
        self.axes, self.measures, self.left_out = axes, measures, left_out
        #: For each game that is worked out: whether it is the base.
        self.games = (False, True) if has_base else (False,)
        self.places: list[Place] = list(product(*[range(len(each.values)) for each in axes]))
        #: Those that are done, by place and game.
        self.points: dict[tuple[Place, bool], Point] = {}

    def fill(self, subject: Subject) -> Iterator[float]:
        """Yields the share that is done: after each point, and during a slow one."""
        figures, count = list(self.measures), len(self.places) * len(self.games)
        # Line by line, from its end: a fight that is solved for some hit points is solved for fewer too.
        order = sorted(product(self.places, self.games), key=lambda at: (at[0][1:], at[1], -at[0][0]))
        for place, in_base in order:
            changes = {axis.name: axis.values[at] for axis, at in zip(self.axes, place, strict=True)}
            work = subject.point(changes, figures, in_base)
            while (place, in_base) not in self.points:
                try:
                    next(work)
                except StopIteration as done:
                    self.points[place, in_base] = done.value
                except RulesError as error:
                    self.points[place, in_base] = dict.fromkeys(figures, Gap.of(error))
                yield len(self.points) / count

    def of_one(self, figure: str) -> "Grid":
        grid = Grid(self.axes, {figure: self.measures[figure]}, len(self.games) > 1, self.left_out)
        grid.points = {
            at: {figure: each[figure]} if figure in each else {} for at, each in self.points.items()
        }
        return grid

    def gaps(self, place: Place, in_base: bool) -> list[Gap]:
        point = self.points.get((place, in_base), {})
        return list(dict.fromkeys(each for each in point.values() if isinstance(each, Gap)))
