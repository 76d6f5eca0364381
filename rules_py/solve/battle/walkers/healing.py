"""How a play ends when hit points can also rise.

A row holds a node's figures at all the hit points of one side, the healer. Rows are solved upward over the
other side's hit points. The nodes that lead to each other within a row are a block, and its rows are worked
out again and again, starting from 0, until they settle. Where the other side can keep healing too, a block
takes in all the rows. Healing that runs out, like a potion, is on no loop and needs no such repeating.

A block that doesn't settle, in a stalemate or a very long fight, is handed to `Equations`. So is every block
with a loop in an exact play.
"""

from collections.abc import Generator, Iterator
from itertools import compress, product
from typing import Any, NamedTuple

from ....language.seats import FOE, YOU
from ....probability import check_work
from .arithmetic import EXACT, FLOATING, Number, Vector
from .equations import IS_BETTER, Equation, Equations
from .graph import Choice, Edge, Graph, too_large
from .groups import FIGURES, LOSE, ROUNDS, WIN, Policy
from .play import Cell
from .solution import MAX_FIGURES, MAX_WORK, Ending

_WIDTH = len(FIGURES)
#: Figures have settled when a pass changes none by this share of itself. It is well below a tie.
_SETTLED = 1e-13
#: The chances are nearly settled at this change.
_CALM = 1e-10
#: The passes that a block of all the rows is expected to take.
_GRID_PASSES = 100
#: After this many passes over a single row, its equations are the cheaper way.
_PATIENCE = 35
#: What other things cost, in the unit of `MAX_WORK`: a term in a row; and in a cell, each of the others.
_TERM_WORK, _MOVE_WORK, _CHOICE_WORK, _SHARE_WORK = 25, 5, 12, 30
#: A share of an equation takes as much memory as this many figures.
_SHARE_FIGURES = 25


class _Term(NamedTuple):
    to: int
    #: The harm to the side that numbers the rows, and to the healer.
    down: int
    along: int
    share: Number


class _Block:
    """Nodes that are solved together, in the order in which a pass takes them."""

    def __init__(self, numbers: list[int], terms: list[list[list[_Term]]], all_rows: bool) -> None:
        self.numbers, self.all_rows = numbers, all_rows
        places = {number: at for at, number in enumerate(numbers)}
        #: For each node and move, the terms that stay in the block, and those that don't.
        self.inside: dict[int, list[list[_Term]]] = {number: [] for number in numbers}
        self.outside: dict[int, list[list[_Term]]] = {number: [] for number in numbers}
        #: The nodes that a pass reads before it has worked them out. When they settle, all have.
        self.read_early: set[int] = set()
        for number in numbers:
            for move in terms[number]:
                inside: list[_Term] = []
                outside: list[_Term] = []
                for term in move:
                    stays = term.to in places and (all_rows or not term.down)
                    (inside if stays else outside).append(term)
                    if stays and (term.down < 0 or (not term.down and places[term.to] >= places[number])):
                        self.read_early.add(term.to)
                self.inside[number].append(inside)
                self.outside[number].append(outside)
        #: Once one row has needed them, they serve for the later rows.
        self.equations: Equations | None = None
        self.expected_passes = _GRID_PASSES if all_rows else self._passes_to_leave()

    def _passes_to_leave(self) -> int:
        """Until next to no chance is left of being in the same row, with the moves that stay longest."""
        staying = dict.fromkeys(self.numbers, 1.0)
        for passes in range(1, _PATIENCE):
            for number, moves in self.inside.items():
                staying[number] = max(
                    [sum([term.share * staying[term.to] for term in move]) for move in moves]
                )
            if max(staying.values()) < _SETTLED:
                return passes
        return _PATIENCE


class HealingEndings:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._arithmetic = zero, one, _, _, kept = EXACT if graph.play.exact else FLOATING
        self._won, self._lost = Ending(one, zero, zero), Ending(zero, one, zero)
        self._edges = [
            [edge for move in node.moves for edge in move.edges if not self._always_ends(edge)]
            for node in graph.nodes
        ]
        parts = _loops({number: [edge.to for edge in edges] for number, edges in enumerate(self._edges)})
        self._healer = self._main_healer(parts)
        self._other = YOU if self._healer == FOE else FOE
        self._length, self._height = graph.size[self._healer], graph.size[self._other]
        self.figure_count = _WIDTH * len(graph.nodes) * self._length * self._height
        if self.figure_count > MAX_FIGURES:
            raise too_large(graph.play)
        self._terms = [[self._terms_of(move) for move in node.moves] for node in graph.nodes]
        self._parts = [self._blocks(part) for part in parts]
        if self.work() > MAX_WORK:
            raise too_large(graph.play)
        if graph.play.exact:
            # Each cell's equations multiply the denominators by about the ways of one move.
            cells, ways = self._length * self._height, max([m.total for n in graph.nodes for m in n.moves])
            check_work(cells * graph.edge_count, cells * ways.bit_length())
        self._nothing = kept([zero] * (_WIDTH * self._length))
        self._one_round = kept([zero, zero, one] * self._length)
        self._all_won, self._all_lost = kept(self._won * self._length), kept(self._lost * self._length)
        #: Each node's rows, and the move that it takes in each cell of each. Row 0 is not used. The node
        #: after the last is where the edges that always end the play lead.
        self._rows: list[list[Any]] = [
            [self._nothing] * (self._height + 1) for _ in range(len(graph.nodes) + 1)
        ]
        self._policies = [[bytes(self._length)] * (self._height + 1) for _ in graph.nodes]

    def _always_ends(self, edge: Edge) -> bool:
        return edge.harm[YOU] >= self.graph.size[YOU] or edge.harm[FOE] >= self.graph.size[FOE]

    def _edges_within(self, numbers: list[int]) -> list[Edge]:
        members = set(numbers)
        return [edge for number in numbers for edge in self._edges[number] if edge.to in members]

    def _main_healer(self, parts: list[list[int]]) -> int:
        """The side that can keep healing in more nodes."""
        nodes = {YOU: 0, FOE: 0}
        for part, side in product(parts, nodes):
            if any(edge.harm[side] < 0 for edge in self._edges_within(part)):
                nodes[side] += len(part)
        return YOU if nodes[YOU] > nodes[FOE] else FOE

    def _terms_of(self, move: Choice) -> list[_Term]:
        ways: dict[tuple[int, int, int], int] = {}
        for edge in move.edges:
            to = len(self.graph.nodes) if self._always_ends(edge) else edge.to
            along = max(-self._length, min(edge.harm[self._healer], self._length))
            key = to, edge.harm[self._other], along
            ways[key] = ways.get(key, 0) + edge.ways
        return [_Term(*key, self._arithmetic.ratio(n, move.total)) for key, n in ways.items() if n]

    def _blocks(self, part: list[int]) -> list[_Block]:
        all_rows = any(edge.harm[self._other] < 0 for edge in self._edges_within(part))
        in_row = {n: [edge.to for edge in self._edges[n] if not edge.harm[self._other]] for n in part}
        blocks = []
        for numbers in [part] if all_rows else _loops(in_row):
            # With the loops cut where a round starts, one pass carries the figures through a whole round.
            in_round = {n: [to for to in in_row[n] if not self.graph.nodes[to].starts_round] for n in numbers}
            order = [number for loop in _loops(in_round) for number in loop]
            blocks.append(_Block(order, self._terms, all_rows))
        return blocks

    def _row_work(self, terms: dict[int, list[list[_Term]]]) -> int:
        """What it takes to add up these terms for one row, and to choose among the moves."""
        count = sum([len(move) for moves in terms.values() for move in moves])
        moves = sum(map(len, terms.values()))
        each_cell = _WIDTH * count + _MOVE_WORK * moves + _CHOICE_WORK * (moves - len(terms))
        return self._length * each_cell + _TERM_WORK * (count + moves)

    def _block_work(self, block: _Block) -> int:
        repeated = block.expected_passes * self._row_work(block.inside)
        return self._height * (self._row_work(block.outside) + repeated)

    def work(self) -> int:
        """The passes can only be guessed, so `solve` counts its work too."""
        return sum([self._block_work(block) for blocks in self._parts for block in blocks])

    def solve(self) -> Iterator[float]:
        """Yields the share that is done."""
        expected, done, spent = self.work(), 0.0, 0
        every_row = range(1, self._height + 1)
        for blocks in self._parts:
            spans = [every_row] if blocks[0].all_rows else [range(row, row + 1) for row in every_row]
            shares = [self._block_work(block) / len(spans) for block in blocks]
            for rows, (block, share) in product(spans, zip(blocks, shares, strict=True)):
                before = spent
                for work in self._solve_block(block, rows):
                    spent += work
                    if spent > MAX_WORK:
                        raise too_large(self.graph.play)
                    if block.equations and block.equations.bits:
                        check_work(spent // _SHARE_WORK, block.equations.bits)
                    # A block may take any time, so its share is approached and never passed.
                    yield (done + share * (spent - before) / (spent - before + share)) / expected
                done += share
            for block in blocks:
                block.equations = None
        yield 1.0

    def _solve_block(self, block: _Block, rows: range) -> Iterator[int]:
        """Yields the work as it is done."""
        outside: dict[tuple[int, int], list[Vector]] = {}
        for row in rows:
            for number in block.numbers:
                start = self._one_round if self.graph.nodes[number].starts_round else self._nothing
                outside[row, number] = [self._add_up(start, terms, row) for terms in block.outside[number]]
            yield self._row_work(block.outside)
        if not block.read_early:
            for row, number in outside:
                self._work_out(block, row, number, outside[row, number], choose=True)
            yield len(rows) * self._row_work(block.inside)
        elif block.equations or self.graph.play.exact or not (yield from self._repeat(block, rows, outside)):
            yield from self._solve_outright(block, rows, outside)

    def _add_up(self, start: Vector, terms: list[_Term], row: int) -> Any:
        """`start`, plus what these terms lead to from each cell of a row."""
        if not terms:
            return start
        vectors = [(share, self._reached(to, row - down, along)) for to, down, along, share in terms]
        if start is self._nothing and len(terms) == 1 and terms[0].share == 1:
            return vectors[0][1]
        return self._arithmetic.kept(self._arithmetic.weighted_sum(start, vectors))

    def _reached(self, number: int, row: int, harm: int) -> Any:
        """A row, as it is seen from each cell before the healer takes this harm."""
        if row <= 0 and self._other == YOU:
            return self._all_lost
        vector = self._all_won if row <= 0 else self._rows[number][min(row, self._height)]
        if harm > 0:
            dropped = self._all_won if self._healer == FOE else self._all_lost
            vector = dropped[: _WIDTH * harm] + vector[: -_WIDTH * harm]
        elif harm < 0:
            vector = vector[-_WIDTH * harm :] + vector[-_WIDTH:] * -harm
        return vector

    def _work_out(self, block: _Block, row: int, number: int, outside: list[Vector], choose: bool) -> None:
        """One node's row, from the rows as they stand."""
        best, *others = [self._add_up(*move, row) for move in zip(outside, block.inside[number], strict=True)]
        if others:
            best, is_better = best[:], IS_BETTER[self.graph.nodes[number].chooser]
            policy = bytearray(self._length if choose else self._policies[number][row])
            for move, vector in enumerate(others, 1):
                if choose:
                    columns = [each[figure::_WIDTH] for each in (vector, best) for figure in FIGURES]
                    taken = list(map(is_better, *columns))
                else:
                    taken = [each == move for each in policy]
                for cell in compress(range(self._length), taken):
                    policy[cell], first = move, _WIDTH * cell
                    best[first : first + _WIDTH] = vector[first : first + _WIDTH]
            self._policies[number][row] = bytes(policy)
        self._rows[number][row] = best

    def _repeat(
        self, block: _Block, rows: range, outside: dict[tuple[int, int], list[Vector]]
    ) -> Generator[int, None, bool]:
        """Whether the block settles. Starting from 0, it can't mistake a stalemate for an ending."""
        work, patience = self._row_work(block.inside), _PATIENCE
        if block.all_rows:
            # The equations of a grid cost far more than those of a row.
            patience = min(_GRID_PASSES + len(rows) * self._length, MAX_WORK // 2 // (len(rows) * work))
        calm_at = patience
        for passes in range(1, patience + 1):
            # Moves that all but tie could take turns for ever, so the choices are closed in the end.
            choose = passes <= 2 * calm_at + 5
            calm, settled = True, True
            for row in rows:
                before = {number: self._rows[number][row] for number in block.read_early}
                for number in block.numbers:
                    self._work_out(block, row, number, outside[row, number], choose)
                for number, old in before.items():
                    new = self._rows[number][row]
                    settled = settled and _is_close(old, new, _SETTLED)
                    calm = calm and passes < calm_at
                    calm = calm and all(
                        _is_close(old[at::_WIDTH], new[at::_WIDTH], _CALM) for at in (WIN, LOSE)
                    )
                yield work
            if settled:
                return True
            if calm:
                calm_at = passes
            # Rounds that grow on long after the chances have settled are those of a stalemate.
            if passes > 4 * calm_at + 10:
                break
        return False

    def _solve_outright(
        self, block: _Block, rows: range, outside: dict[tuple[int, int], list[Vector]]
    ) -> Iterator[int]:
        # The best guess is where the passes had got to, or else the row below.
        below = 1 if block.equations else 0
        guess: Policy = b"".join([self._policies[number][row - below] for row, number in outside])
        if block.equations is None:
            block.equations = yield from self._equations(block, rows)
        # With the block's own rows at 0, its terms add just the endings that they lead to.
        for row, number in outside:
            self._rows[number][row] = self._nothing
        leaving: list[list[Number]] = [[], [], []]
        for (row, number), starts in outside.items():
            vectors = [self._add_up(*move, row) for move in zip(starts, block.inside[number], strict=True)]
            for figure in FIGURES:
                by_cell = zip(*[vector[figure::_WIDTH] for vector in vectors], strict=True)
                leaving[figure] += [value for cell in by_cell for value in cell]
        yield 2 * len(rows) * self._row_work(block.inside)
        policy, figures = yield from block.equations.play_best(leaving, guess)
        for at, (row, number) in enumerate(outside):
            part = slice(at * self._length, (at + 1) * self._length)
            cells = zip(figures[WIN][part], figures[LOSE][part], figures[ROUNDS][part], strict=True)
            self._rows[number][row] = self._arithmetic.kept([value for cell in cells for value in cell])
            self._policies[number][row] = policy[part]

    def _equations(self, block: _Block, rows: range) -> Generator[int, None, Equations]:
        """Its states are numbered by row, then node, then the healer's hit points."""
        length, zero = self._length, self._arithmetic.zero
        row_shares = length * sum([len(move) + 1 for moves in block.inside.values() for move in moves])
        if _SHARE_FIGURES * row_shares * len(rows) > MAX_FIGURES:
            raise too_large(self.graph.play)
        firsts = {key: at * length for at, key in enumerate(product(rows, block.numbers))}
        states = []
        for row in rows:
            for number in block.numbers:
                gone = [sum([term.share for term in terms], zero) for terms in block.outside[number]]
                for hp in range(1, length + 1):
                    options = []
                    for terms, leaving in zip(block.inside[number], gone, strict=True):
                        inside: dict[int, Number] = {}
                        for to, down, along, share in terms:
                            if down >= row or along >= hp:
                                leaving += share
                            else:
                                state = (
                                    firsts[min(row - down, self._height), to] + min(hp - along, length) - 1
                                )
                                inside[state] = inside.get(state, zero) + share
                        options.append(Equation(list(inside.items()), leaving))
                    states.append((self.graph.nodes[number].chooser, options))
            yield _SHARE_WORK * row_shares
        return Equations(states, self._arithmetic)

    def at(self, number: int, cell: Cell) -> Ending:
        if min(cell) <= 0:
            return self._lost if cell[YOU] <= 0 else self._won
        first = _WIDTH * (cell[self._healer] - 1)
        return Ending(*self._rows[number][cell[self._other]][first : first + _WIDTH])

    def best_move(self, number: int, cell: Cell) -> Choice:
        move = self._policies[number][cell[self._other]][cell[self._healer] - 1]
        return self.graph.nodes[number].moves[move]


def _is_close(old: Vector, new: Vector, share: float) -> bool:
    return all(abs(a - b) <= share * b for a, b in zip(old, new, strict=True))


def _loops(links: dict[int, list[int]]) -> list[list[int]]:
    """The nodes that lead to each other, each group after those that it leads to. Only keys are followed."""
    # Tarjan's method: a group is complete when the search leaves a node that leads to no earlier open one.
    groups, done = [], set[int]()
    open_nodes: list[int] = []
    earliest: dict[int, int] = {}
    for root in links:
        if root in done:
            continue
        earliest[root], path = 0, [(root, 0, iter(links[root]))]
        open_nodes.append(root)
        while path:
            number, place, targets = path[-1]
            for target in targets:
                if target in links and target not in earliest:
                    earliest[target] = len(open_nodes)
                    path.append((target, len(open_nodes), iter(links[target])))
                    open_nodes.append(target)
                    break
            else:
                path.pop()
                reached = [earliest[to] for to in links[number] if to in links and to not in done]
                earliest[number] = min([place, *reached])
                if earliest[number] == place:
                    groups.append(open_nodes[place:][::-1])
                    done.update(open_nodes[place:])
                    del open_nodes[place:]
    return groups
