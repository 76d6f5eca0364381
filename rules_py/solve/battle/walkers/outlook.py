"""A solved play, seen from the state that a page asks about. Solutions are kept for its later turns."""

from collections.abc import Generator
from fractions import Fraction
from typing import NamedTuple

from ....language.seats import FOE, YOU
from ..state import Battle
from .backward import solver_for
from .graph import Choice, Graph
from .play import Cell, Play
from .solution import MAX_FIGURES, Solution

_REMEMBERED = 12
#: Chances that cover every case come to within this of 1, in floating point.
_ROUNDING = 1e-11

#: Each solution with its key, the one last used at the end.
remembered: list[tuple[object, Solution]] = []


class Outlook(NamedTuple):
    endings: Solution
    number: int
    cell: Cell

    @classmethod
    def of(cls, endings: Solution, battle: Battle) -> "Outlook | None":
        """None if the play can't come to this."""
        graph = endings.graph
        situation, cell = graph.play.placed(battle)
        number = graph.numbers.get(graph.play.key(situation))
        if number is None or cell[YOU] > graph.size[YOU] or cell[FOE] > graph.size[FOE]:
            return None
        return cls(endings, number, cell)

    @property
    def situation(self) -> Battle | None:
        return self.endings.graph.nodes[self.number].situation

    @property
    def moves(self) -> list[Choice]:
        return self.endings.graph.nodes[self.number].moves

    @property
    def is_your_move(self) -> bool:
        return self.endings.graph.nodes[self.number].is_your_move

    @property
    def is_over(self) -> bool:
        return min(self.cell) <= 0

    def best_move(self) -> Choice:
        return self.endings.best_move(self.number, self.cell)

    def after(self, move: Choice) -> list[tuple[float, "Outlook"]]:
        """Each outcome of a move, with its chance."""
        return [
            (ways / move.total, Outlook(self.endings, to, self._harmed(harm)))
            for to, harm, ways in move.edges
        ]

    def _harmed(self, harm: Cell) -> Cell:
        (you, foe), size = self.cell, self.endings.graph.size
        return min(you - harm[YOU], size[YOU]), min(foe - harm[FOE], size[FOE])

    def chances(self) -> tuple[float, float]:
        """To win, and to lose."""
        return self.endings.at(self.number, self.cell)[:2]

    def rounds(self) -> float:
        """The round that is under way counts in full."""
        under_way = 0 if self.endings.graph.nodes[self.number].starts_round else 1
        return float(under_way + self.endings.at(self.number, self.cell).rounds)


def shares(win: float, lose: float) -> tuple[Fraction, Fraction, Fraction]:
    """The chances to win, to lose and of a stalemate. They add up to 1, and a tiny one stays above 0."""
    stalemate = 1 - win - lose
    parts = Fraction(win), Fraction(lose), Fraction(stalemate if stalemate > _ROUNDING else 0)
    whole = sum(parts)
    return parts[0] / whole, parts[1] / whole, parts[2] / whole


def outlook_for(play: Play, key: object) -> Generator[float, None, Outlook]:
    """Yields the share that is done. Plays with the same `key` must differ only in where they start."""
    for at, (known, endings) in enumerate(remembered):
        if known == key and (outlook := Outlook.of(endings, play.with_hp(play.start, play.cell))):
            remembered.append(remembered.pop(at))
            return outlook
    graph = Graph(play)
    yield from graph.explore()
    endings = solver_for(graph)
    room = MAX_FIGURES - endings.figure_count
    while len(remembered) >= _REMEMBERED or sum(each.figure_count for _, each in remembered) > room:
        del remembered[0]
    yield from endings.solve()
    remembered.append((key, endings))
    return Outlook(endings, 0, graph.start)
