"""What a solver of plays offers, and how much it may take on."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from .arithmetic import Number
from .graph import Choice, Graph
from .play import Cell

#: About a minute in a browser. The unit is one product in `Arithmetic.weighted_sum`.
MAX_WORK = 800_000_000
#: The figures that are kept at one time. Each takes 8 bytes.
MAX_FIGURES = 30_000_000


class Ending(NamedTuple):
    """What is left of `win` and `lose` is the chance of a stalemate."""

    win: Number
    lose: Number
    #: The mean number of rounds begun.
    rounds: Number


class Solution(Protocol):
    graph: Graph
    #: The figures that it keeps once it is solved.
    figure_count: int

    def work(self) -> int:
        """An estimate, in the unit of `MAX_WORK`."""

    def solve(self) -> Iterator[float]:
        """Yields the share that is done."""

    def at(self, number: int, cell: Cell) -> Ending: ...

    def best_move(self, number: int, cell: Cell) -> Choice: ...
