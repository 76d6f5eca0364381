"""Every situation that a play can come to, and the ways between them."""

from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from ...errors import RulesError
from .play import FOE, TURN_OVER, YOU, Outcome, Play, Situation

MAX_EDGES = 600_000
#: Hit points that a rule reads each make situations of their own. This many pairs of them are followed.
MAX_READ_HP = 2_500
#: The edges between two yields of `explore`.
_SLICE = 2_000

#: Your hit points and the foe's, counted from 1. A side whose situations hold them always has 1 here.
Cell = tuple[int, int]


class Edge(NamedTuple):
    to: int
    #: How far the cell falls.
    harm: Cell
    ways: int


class Move(NamedTuple):
    name: str
    edges: list[Edge]
    total: int


class Node(NamedTuple):
    situation: Situation
    chooser: int
    moves: list[Move]
    starts_round: bool


class _Fork(NamedTuple):
    """What is `pending` when the harm is done, and chance has yet to pick among some nodes."""

    ways: tuple[tuple[int, int], ...]


def too_large(play: Play) -> RulesError:
    return RulesError(f"That is too large to solve in a minute. {play.size_advice}")


class Graph:
    """The play starts at node 0, in the cell `size`."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.size = self.cell_of(play.start, play.hp)
        self.nodes: list[Node] = []
        self.numbers = {play.start: 0}
        self.edge_count = 0
        self._situations = [play.start]
        self._next_turns: dict[Situation, Situation] = {}

    @staticmethod
    def cell_of(situation: Situation, hp: tuple[int, int]) -> Cell:
        you, foe = situation.creatures
        return hp[YOU] if you.hp is None else 1, hp[FOE] if foe.hp is None else 1

    def explore(self) -> Iterator[float]:
        """Finds the nodes. It yields between slices of the work."""
        play, yielded = self.play, 0
        you, foe = play.start.creatures
        if (you.hp or 1) * (foe.hp or 1) > MAX_READ_HP:
            raise too_large(play)
        for number, situation in enumerate(self._situations):
            if isinstance(situation.pending, _Fork):
                chooser, moves = FOE, [_move("", [Edge(to, (0, 0), n) for to, n in situation.pending.ways])]
            else:
                chooser, outcomes = play.transitions(situation)
                moves = [_move(name, self._edges(each, number)) for name, each in outcomes.items()]
            starts_round = situation.side == play.order[0] and play.starts_turn(situation)
            self.nodes.append(Node(situation, chooser, moves, starts_round))
            self.edge_count += sum([len(move.edges) for move in moves])
            if self.edge_count > MAX_EDGES:
                raise too_large(play)
            if self.edge_count > yielded + _SLICE:
                yielded = self.edge_count
                yield 0

    def _edges(self, outcomes: list[Outcome], source: int) -> list[Edge]:
        harms: dict[int, dict[Cell, int]] = {}
        for ways, (to_you, to_foe), after in outcomes:
            if not ways:
                continue
            you, foe = after.creatures
            harm = (
                min(to_you, self.size[YOU]) if you.hp is None else int(you.hp <= 0),
                min(to_foe, self.size[FOE]) if foe.hp is None else int(foe.hp <= 0),
            )
            # What always ends the play leads nowhere new.
            always_ends = harm[YOU] == self.size[YOU] or harm[FOE] == self.size[FOE]
            spread = harms.setdefault(source if always_ends else self._number(after), {})
            spread[harm] = spread.get(harm, 0) + ways
        # Nodes that are reached with the same spread of harm share a fork, so that it is added up only once.
        alike: dict[tuple[tuple[Cell, int], ...], dict[int, int]] = {}
        for to, spread in harms.items():
            divisor = gcd(*spread.values())
            shape = tuple(sorted([(harm, ways // divisor) for harm, ways in spread.items()]))
            alike.setdefault(shape, {})[to] = divisor
        edges = []
        for shape, targets in alike.items():
            if len(shape) > 2 and len(targets) > 1:
                targets = {self._fork(targets): sum(targets.values())}
            edges += [Edge(to, harm, ways * n) for to, n in targets.items() for harm, ways in shape]
        return edges

    def _fork(self, targets: dict[int, int]) -> int:
        divisor = gcd(*targets.values())
        fork = _Fork(tuple(sorted([(to, ways // divisor) for to, ways in targets.items()])))
        return self._number(self.play.start._replace(made=1, pending=fork))

    def _number(self, situation: Situation) -> int:
        if situation.made == TURN_OVER:
            if situation not in self._next_turns:
                order = self.play.order
                side = order[(order.index(situation.side) + 1) % len(order)]
                self._next_turns[situation] = self.play.begin_turn(side, situation.creatures)
            situation = self._next_turns[situation]
        number = self.numbers.setdefault(situation, len(self._situations))
        if number == len(self._situations):
            self._situations.append(situation)
        return number

    def harmless_groups(self) -> list[list[int]]:
        """The nodes that lead to each other with no harm done. A group comes after those that it leads to."""
        onward = [
            [edge.to for move in node.moves for edge in move.edges if edge.harm == (0, 0)]
            for node in self.nodes
        ]
        back: list[list[int]] = [[] for _ in onward]
        for source, targets in enumerate(onward):
            for target in targets:
                back[target].append(source)
        # Kosaraju's method: search the reversed edges, from the nodes that a first search finished last.
        seen: set[int] = set()
        finished = [each for root in range(len(onward)) for each in _depth_first(root, onward, seen)]
        places = {number: at for at, number in enumerate(finished)}
        seen.clear()
        groups = [_depth_first(root, back, seen) for root in reversed(finished)]
        return [sorted(group, key=places.__getitem__) for group in reversed(groups) if group]


def _move(name: str, edges: list[Edge]) -> Move:
    divisor = gcd(*[edge.ways for edge in edges])
    edges = [Edge(to, harm, ways // divisor) for to, harm, ways in edges]
    return Move(name, edges, sum([edge.ways for edge in edges]))


def explored(play: Play) -> Graph:
    graph = Graph(play)
    for _ in graph.explore():
        pass
    return graph


def _depth_first(root: int, links: list[list[int]], seen: set[int]) -> list[int]:
    """The nodes not yet seen that `root` leads to, each after those that were found from it."""
    if root in seen:
        return []
    seen.add(root)
    finished, path = [], [(root, iter(links[root]))]
    while path:
        for target in path[-1][1]:
            if target not in seen:
                seen.add(target)
                path.append((target, iter(links[target])))
                break
        else:
            finished.append(path.pop()[0])
    return finished
