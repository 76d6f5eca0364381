"""Every situation that a play can come to, and the ways between them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from math import gcd, prod
from typing import NamedTuple

from ....errors import RulesError
from ....language.seats import FOE, YOU
from ..rules import Pick
from ..state import Battle
from .play import Cell, Play

MAX_EDGES = 600_000
MAX_NODES = 60_000
#: The rules are asked afresh in each scene, which is the slowest part.
MAX_SCENES = 6_000
#: Hit points that a rule reads each make situations of their own. This many pairs of them are followed.
MAX_READ_HP = 2_500
#: The ways in which the creatures' slots can stand. With more, the other limits are reached only slowly.
MAX_SLOT_STATES = 24
#: The edges between two yields of `explore`.
_SLICE = 2_000


class Edge(NamedTuple):
    to: int
    #: How far the cell falls.
    harm: Cell
    ways: int


class Choice(NamedTuple):
    name: str
    edges: list[Edge]
    total: int


class Junction(NamedTuple):
    #: None for a fork: the harm is done, and chance has yet to pick among some nodes.
    situation: Battle | None
    chooser: int
    moves: list[Choice]
    starts_round: bool
    #: It is your turn, and not a reaction or a roll that is due.
    is_your_move: bool = False


class TooLargeToSolve(RulesError):
    pass


def too_large(play: Play) -> RulesError:
    return TooLargeToSolve(f"That is too large to solve in a minute. {play.size_advice}")


class Graph:
    """The play starts at node 0, in the cell `start`. No cell is above `size`."""

    def __init__(self, play: Play) -> None:
        self.play, self.size, self.start = play, play.size, play.cell
        self.heals = False, False
        self.nodes: list[Junction] = []
        self.numbers: dict[Hashable, int] = {play.key(play.start): 0}
        self.edge_count = 0
        self._waiting: list[Battle | tuple[tuple[int, int], ...]] = [play.start]

    def explore(self) -> Iterator[float]:
        """Finds the nodes. It yields between slices of the work."""
        play, cast, yielded = self.play, self.play.rules.cast, 0
        read = [hp for hp, sheet in zip(cast.hp, cast.sheets, strict=True) if cast.reads_hp[sheet.side]]
        slots = [
            {each.slot: each.uses or 0 for each in sheet.abilities if each.slot} for sheet in cast.sheets
        ]
        slot_states = prod([count + 1 for each in slots for count in each.values()])
        if play.rounds is None and (prod(read) > MAX_READ_HP or slot_states > MAX_SLOT_STATES):
            raise too_large(play)
        for number, situation in enumerate(self._waiting):
            self.nodes.append(node := self._node(situation, number))
            self.edge_count += sum([len(move.edges) for move in node.moves])
            if self.edge_count > MAX_EDGES or number > MAX_NODES or cast.scene_count > MAX_SCENES:
                raise too_large(play)
            if self.edge_count > yielded + _SLICE:
                yielded = self.edge_count
                yield 0
        self._merge_alike()
        harms = {edge.harm for node in self.nodes for move in node.moves for edge in move.edges}
        self.heals = min(harm[YOU] for harm in harms) < 0, min(harm[FOE] for harm in harms) < 0
        if not any(self.heals) and self.start != self.size:
            self._shrink()

    def _merge_alike(self) -> None:
        """Situations that go on alike become one node, as when they differ in something that never counts."""
        kinds = _numbered(
            [(node.situation and tuple(node.situation.hp), node.chooser, *node[3:]) for node in self.nodes]
        )
        while max(kinds) + 1 < len(kinds):
            moves = [tuple([_among(kinds, move) for move in node.moves]) for node in self.nodes]
            finer = _numbered(zip(kinds, moves, strict=True))
            if finer == kinds:
                first = {kind: number for number, kind in reversed(list(enumerate(kinds)))}
                self.nodes = [
                    self.nodes[number]._replace(
                        moves=[_move(name, list(edges)) for name, edges in moves[number]]
                    )
                    for number in sorted(first.values())
                ]
                self.numbers = {key: kinds[number] for key, number in self.numbers.items()}
                self.edge_count = sum([len(move.edges) for node in self.nodes for move in node.moves])
                return
            kinds = finer

    def _shrink(self) -> None:
        """Nothing heals after all, so the cells above the start are of no use."""
        self.size = you, foe = self.start
        for node in self.nodes:
            for move in node.moves:
                move.edges[:] = [
                    Edge(to, (min(harm[YOU], you), min(harm[FOE], foe)), n) for to, harm, n in move.edges
                ]

    def _node(self, situation: Battle | tuple[tuple[int, int], ...], number: int) -> Junction:
        play = self.play
        if isinstance(situation, tuple):
            return Junction(None, FOE, [_move("", [Edge(to, (0, 0), ways) for to, ways in situation])], False)
        if play.is_past_the_end(situation):
            return Junction(situation, FOE, [_move("", [Edge(number, (0, 0), 1)])], True)
        moves = [
            _move(step.offer.name, self._edges(situation, step, number)) for step in play.tactics(situation)
        ]
        chooser = play.rules.sheets[play.rules.chooser(situation)].side
        return Junction(situation, chooser, moves, situation.starts_round, play.is_your_move(situation))

    def _edges(self, situation: Battle, step: Pick, source: int) -> list[Edge]:
        harms: dict[int, dict[Cell, int]] = {}
        for after, falls in self.play.outcomes(situation, step):
            to = None
            for harm, ways in falls.items():
                # What always ends the play leads nowhere new.
                if after is None or harm[YOU] == self.size[YOU] or harm[FOE] == self.size[FOE]:
                    spread = harms.setdefault(source, {})
                else:
                    to = self._number(self.play.key(after), after) if to is None else to
                    spread = harms.setdefault(to, {})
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
        fork = tuple(sorted([(to, ways // divisor) for to, ways in targets.items()]))
        return self._number(fork, fork)

    def _number(self, key: Hashable, situation: Battle | tuple[tuple[int, int], ...]) -> int:
        number = self.numbers.setdefault(key, len(self._waiting))
        if number == len(self._waiting):
            self._waiting.append(situation)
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


def _move(name: str, edges: list[Edge]) -> Choice:
    divisor = gcd(*[edge.ways for edge in edges])
    edges = [Edge(to, harm, ways // divisor) for to, harm, ways in edges]
    return Choice(name, edges, sum([edge.ways for edge in edges]))


def _numbered(things: Iterable[Hashable]) -> list[int]:
    """Equal things get the same number, in the order in which they first come."""
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(each, len(numbers)) for each in things]


def _among(kinds: list[int], move: Choice) -> tuple[str, tuple[Edge, ...]]:
    """A move's name, and its edges between kinds of node."""
    ways: Counter[tuple[int, Cell]] = Counter()
    for to, harm, count in move.edges:
        ways[kinds[to], harm] += count
    return move.name, tuple([Edge(to, harm, count) for (to, harm), count in sorted(ways.items())])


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
