"""How a play ends, from every situation and at any hit points, when both sides play their best.

Where nothing heals, the cells are solved upward from 0. Those with the same sum of hit points can't lead to
each other, so each such diagonal is solved at once, as a vector of figures for each node.
"""

from collections.abc import Iterator
from itertools import chain

from ....language.seats import FOE, YOU
from ....probability import check_work
from .arithmetic import EXACT, FLOATING, Vector
from .graph import Choice, Graph, too_large
from .groups import FIGURES, Loop, Policy
from .healing import HealingEndings
from .play import Cell
from .solution import MAX_FIGURES, MAX_WORK, Ending, Solution

#: What other things cost, in units of work: a term on a diagonal; and in a cell with choices, each of these.
_TERM_WORK, _GROUP_WORK, _MEMBER_WORK, _INSIDE_WORK = 12, 200, 120, 15
_WIDTH = len(FIGURES)


class Endings:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._arithmetic = zero, one, *_ = EXACT if graph.play.exact else FLOATING
        self._won, self._lost = Ending(one, zero, zero), Ending(zero, one, zero)
        self._groups = [Loop(graph, numbers, self._arithmetic) for numbers in graph.harmless_groups()]
        self._harms = {edge.harm for node in graph.nodes for move in node.moves for edge in move.edges}
        self._most_harm = max([harm[YOU] for harm in self._harms]), max([harm[FOE] for harm in self._harms])
        self._members = {
            number: (group, member) for group in self._groups for member, number in enumerate(group.numbers)
        }
        #: By the sum of hit points: each node's vector, and each group's policy in each cell.
        self._table: dict[int, list[Vector]] = {}
        self._policies: dict[int, dict[Loop, list[Policy]]] = {}
        cells = graph.size[YOU] * graph.size[FOE] if graph.play.answers_later_turns else 1
        self.figure_count = _WIDTH * len(graph.nodes) * cells
        self._check_size()

    def work(self) -> int:
        you, foe = self.graph.size
        each_cell = _WIDTH * self.graph.edge_count + sum(
            _GROUP_WORK
            + _MEMBER_WORK * len(group.numbers)
            + _INSIDE_WORK * sum(len(branch.inside) for branch in group.branches)
            for group in self._groups
            if group.has_choices
        )
        return you * foe * each_cell + (you + foe) * _TERM_WORK * self.graph.edge_count

    def _check_size(self) -> None:
        graph = self.graph
        longest = min(graph.size) + sum(self._most_harm)
        in_reach = _WIDTH * len(graph.nodes) * longest * max(map(sum, self._harms))
        if self.work() > MAX_WORK or self.figure_count + in_reach > MAX_FIGURES:
            raise too_large(graph.play)
        if graph.play.exact:
            # Each harmful move on the way to 0 multiplies the denominators by its ways of doing harm.
            least = min([sum(harm) for harm in self._harms if any(harm)], default=1)
            ways = max(
                sum(edge.ways for edge in move.edges if any(edge.harm))
                for node in graph.nodes
                for move in node.moves
            )
            cells = graph.size[YOU] * graph.size[FOE]
            check_work(cells * graph.edge_count, -(-cells // least) * ways.bit_length())

    def _lowest(self, total: int) -> int:
        """Your fewest hit points on a diagonal."""
        return max(1, total - self.graph.size[FOE])

    def solve(self) -> Iterator[float]:
        """Yields the share that is done."""
        (you, foe), reach = self.graph.size, max(map(sum, self._harms))
        # A vector goes on past both its ends with the cells in which you, or the foe, have dropped.
        kept = self._arithmetic.kept
        lost, won = kept(self._lost * self._most_harm[YOU]), kept(self._won * self._most_harm[FOE])
        ended: list[Vector] = [lost + won] * len(self.graph.nodes)
        in_reach: dict[int, list[Vector]] = {}
        done = 0
        for total in range(2, you + foe + 1):
            lowest = self._lowest(total)
            cells = min(you, total - 1) - lowest + 1
            padded = in_reach[total] = list(ended)
            if not self.graph.play.answers_later_turns:
                self._table.clear()
            stored = self._table[total] = list(ended)
            self._policies[total] = {}
            sources = {}
            for harm in self._harms:
                earlier = total - sum(harm)
                first = _WIDTH * (lowest - harm[YOU] - self._lowest(earlier)) + len(lost)
                sources[harm] = in_reach.get(earlier, ended), slice(first, first + _WIDTH * cells)
            for group in self._groups:
                for number, vector in zip(
                    group.numbers, self._settle(group, total, cells, sources), strict=True
                ):
                    stored[number] = kept(vector)
                    padded[number] = lost + stored[number] + won
                if group.has_choices:
                    yield done / (you * foe)
            in_reach.pop(total - reach, None)
            done += cells
            yield done / (you * foe)

    def _settle(
        self, group: Loop, total: int, cells: int, sources: dict[Cell, tuple[list[Vector], slice]]
    ) -> list[Vector]:
        zero, one, _, add_up, _ = self._arithmetic
        nothing, one_round = [zero] * (_WIDTH * cells), [zero, zero, one] * cells
        outside = []
        for branch in group.branches:
            terms = []
            for to, harm, share in branch.outside:
                vectors, part = sources[harm]
                terms.append((share, vectors[to][part]))
            outside.append(add_up(one_round if branch.starts_round else nothing, terms))
        if not group.has_choices:
            return group.settle(outside, nothing)
        columns, solved = list(zip(*outside, strict=True)), []
        policies = self._policies[total][group] = []
        # The best policy seldom differs from that of the cell next door.
        guesses = self._policies[total - 1][group] if total > 2 else [group.first_moves]
        shift = self._lowest(total) - self._lowest(total - 1)
        for cell in range(cells):
            guess = guesses[min(cell + shift, len(guesses) - 1)]
            policy, figures = group.play_best(columns[_WIDTH * cell : _WIDTH * (cell + 1)], guess)
            policies.append(policy)
            solved.append(figures)
        return list(zip(*chain.from_iterable(solved), strict=True))

    def at(self, number: int, cell: Cell) -> Ending:
        if min(cell) <= 0:
            return self._lost if cell[YOU] <= 0 else self._won
        first = _WIDTH * (cell[YOU] - self._lowest(sum(cell)))
        return Ending(*self._table[sum(cell)][number][first : first + _WIDTH])

    def best_move(self, number: int, cell: Cell) -> Choice:
        group, member = self._members[number]
        moves, total = self.graph.nodes[number].moves, sum(cell)
        if not group.has_choices:
            return moves[0]
        return moves[self._policies[total][group][cell[YOU] - self._lowest(total)][member]]


def solver_for(graph: Graph) -> Solution:
    """Not yet solved. A play that is too large is refused here."""
    return HealingEndings(graph) if any(graph.heals) else Endings(graph)


def solved(graph: Graph) -> Solution:
    endings = solver_for(graph)
    for _ in endings.solve():
        pass
    return endings
