"""Where a play stands after each round, found by following its chances forward from the start."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from ....language.seats import FOE, YOU
from ....probability import check_work
from .arithmetic import Number
from .graph import Choice, Graph
from .play import Cell

#: For some nodes, the weight of being there in each cell.
_Weights = dict[int, dict[Cell, Number]]


class Standing(NamedTuple):
    won: Fraction
    lost: Fraction


def round_by_round(
    graph: Graph, best_move: Callable[[int, Cell], Choice] | None = None
) -> Iterator[Standing]:
    """Before the first round, and then after each, without end. With no `best_move`, the first is made."""
    flow = _Flow(graph, best_move or (lambda number, cell: graph.nodes[number].moves[0]))
    while True:
        while flow.moving:
            flow.advance()
        yield Standing(Fraction(flow.won) / flow.total, Fraction(flow.lost) / flow.total)
        flow.moving, flow.waiting = flow.waiting, {}


class _Flow:
    """In an exact play the weights are whole numbers, out of `total`. Otherwise they are chances."""

    def __init__(self, graph: Graph, best_move: Callable[[int, Cell], Choice]) -> None:
        self.graph, self.best_move = graph, best_move
        start: _Weights = {0: {graph.start: 1}}
        #: What is still in this round, and what has reached the start of the next.
        self.moving, self.waiting = ({}, start) if graph.nodes[0].starts_round else (start, {})
        self.won: Number = 0
        self.lost: Number = 0
        self.total, self._work = 1, 0

    def advance(self) -> None:
        """Makes one move from everywhere."""
        nodes, exact = self.graph.nodes, self.graph.play.exact
        before, self.moving = self.moving, {}
        scale = lcm(*[move.total for number in before for move in nodes[number].moves]) if exact else 1
        self._rescale(scale)
        self._work += sum(
            [len(cells) * len(nodes[number].moves[0].edges) for number, cells in before.items()]
        )
        check_work(self._work, self.total.bit_length())
        for number, cells in before.items():
            for move, chosen in self._by_move(number, cells):
                for to, harm, ways in move.edges:
                    target = self.waiting if nodes[to].starts_round else self.moving
                    share = ways * (scale // move.total) if exact else ways / move.total
                    self._carry(chosen, harm, share, target.setdefault(to, {}))
        self.moving = {number: cells for number, cells in self.moving.items() if cells}

    def _by_move(self, number: int, cells: dict[Cell, Number]) -> list[tuple[Choice, dict[Cell, Number]]]:
        moves = self.graph.nodes[number].moves
        if len(moves) == 1:
            return [(moves[0], cells)]
        chosen: dict[str, dict[Cell, Number]] = {move.name: {} for move in moves}
        for cell, weight in cells.items():
            chosen[self.best_move(number, cell).name][cell] = weight
        return [(move, chosen[move.name]) for move in moves]

    def _carry(
        self, cells: dict[Cell, Number], harm: Cell, share: Number, target: dict[Cell, Number]
    ) -> None:
        (to_you, to_foe), (full_you, full_foe) = harm, self.graph.size
        heals = min(harm) < 0
        for (you, foe), weight in cells.items():
            if you <= to_you:
                self.lost += weight * share
            elif foe <= to_foe:
                self.won += weight * share
            else:
                cell = you - to_you, foe - to_foe
                if heals:
                    cell = min(cell[YOU], full_you), min(cell[FOE], full_foe)
                target[cell] = target.get(cell, 0) + weight * share

    def _rescale(self, scale: int) -> None:
        if scale == 1:
            return
        self.won, self.lost, self.total = self.won * scale, self.lost * scale, self.total * scale
        for cells in self.waiting.values():
            for cell in cells:
                cells[cell] *= scale
