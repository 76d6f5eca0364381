"""Settles a group of situations that lead to each other with no harm done, as when both sides miss.

Each figure of each situation is what leaves the group, plus shares of the others' figures. Those equations
are solved by elimination. Any choices are improved in turn, until neither side can do better.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....language.seats import FOE, YOU
from .arithmetic import Arithmetic, Number, Vector
from .graph import Graph
from .play import Cell

#: The figures of a situation, as they follow each other in a vector.
WIN, LOSE, ROUNDS = FIGURES = range(3)
#: Figures that differ by less than this share of the larger are equal.
TIE = 1e-11
#: What each side looks at, in order, and whether it wants more of it. A side that is sure to win must want
#: it over soon, or it could put the end off for ever.
_WISHES = {YOU: ((WIN, 1), (ROUNDS, -1)), FOE: ((WIN, -1), (LOSE, 1), (ROUNDS, -1))}
_REMEMBERED_POLICIES = 128

#: Which of its moves each member of a group takes.
Policy = bytes
Shares = list[tuple[int, Number]]


class Branch(NamedTuple):
    """One move of one member."""

    #: The chance of each member that it leads to with no harm done.
    inside: Shares
    #: Each other node and harm, with its chance.
    outside: list[tuple[int, Cell, Number]]
    leaving: Number
    starts_round: bool


class _Step(NamedTuple):
    """A member's figure becomes `scale` times itself, plus shares of other members' figures."""

    member: int
    scale: Number
    others: Shares


class Loop:
    def __init__(self, graph: Graph, numbers: list[int], arithmetic: Arithmetic) -> None:
        self.numbers, self.arithmetic = numbers, arithmetic
        self.branches: list[Branch] = []
        #: For each member, the places of its moves among the branches.
        self._places: list[range] = []
        #: For each side, the members at which it has a choice.
        self._choices: dict[int, list[int]] = {FOE: [], YOU: []}
        members, ratio = {number: at for at, number in enumerate(numbers)}, arithmetic.ratio
        for number, member in members.items():
            node = graph.nodes[number]
            self._places.append(range(len(self.branches), len(self.branches) + len(node.moves)))
            if len(node.moves) > 1:
                self._choices[node.chooser].append(member)
            for _, edges, total in node.moves:
                inside, outside, leaving = [], [], 0
                for to, harm, ways in edges:
                    if harm == (0, 0) and to in members:
                        inside.append((members[to], ratio(ways, total)))
                    else:
                        outside.append((to, harm, ratio(ways, total)))
                        leaving += ways
                self.branches.append(Branch(inside, outside, ratio(leaving, total), node.starts_round))
        self.has_choices = len(self.branches) > len(numbers)
        self.first_moves: Policy = bytes(len(numbers))
        self._steps = lru_cache(_REMEMBERED_POLICIES)(self._eliminate)

    def _eliminate(self, policy: Policy) -> tuple[list[int], list[_Step]]:
        """The branches taken, and the steps that turn what leaves by them into each member's figure."""
        taken = [places[move] for places, move in zip(self._places, policy, strict=True)]
        steps, later, leaving = [], list[dict[int, Number]](), list[Number]()
        for member, place in enumerate(taken):
            row, leaves, earlier = dict(self.branches[place].inside), self.branches[place].leaving, []
            while (other := min(row, default=member)) < member:
                share = row.pop(other)
                earlier.append((other, share))
                leaves += share * leaving[other]
                for beyond, onward in later[other].items():
                    row[beyond] = row.get(beyond, 0) + share * onward
            row.pop(member, None)
            # A sum of what moves on is exactly 0 in a stalemate, where 1 less what stays might not be.
            moves_on = leaves + sum(row.values())
            scale = self.arithmetic.ratio(1, moves_on) if moves_on else self.arithmetic.zero
            steps.append(_Step(member, scale, [(other, share * scale) for other, share in earlier]))
            later.append({other: share * scale for other, share in row.items()})
            leaving.append(leaves * scale if moves_on else 1)
        one = self.arithmetic.one
        steps += [_Step(at, one, list(later[at].items())) for at in reversed(range(len(taken))) if later[at]]
        return taken, [step for step in steps if step.others or step.scale != 1]

    def settle(self, outside: list[Vector], nothing: Vector) -> list[Vector]:
        """Each member's vector, from that of what leaves by each branch. For a group with no choices."""
        vectors, add_up = list(outside), self.arithmetic.weighted_sum
        for member, scale, others in self._steps(self.first_moves)[1]:
            terms = [(share, vectors[other]) for other, share in others]
            if scale == 1:
                vectors[member] = add_up(vectors[member], terms)
            else:
                vectors[member] = add_up(nothing, [(scale, vectors[member]), *terms])
        return vectors

    def play_best(self, outside: Sequence[Vector], policy: Policy) -> tuple[Policy, list[list[float]]]:
        """For one cell: the best policy, found from a guess, and each figure of each member under it.

        `outside` has, for each figure, what leaves by each branch.
        """
        tried = set()
        while True:
            tried.add(policy)
            taken, steps = self._steps(policy)
            figures = [_solved([leaving[place] for place in taken], steps) for leaving in outside]
            # The foe's best reply comes before each change of yours: changing both at once can circle.
            better = self._improved(FOE, policy, outside, figures)
            if better == policy:
                better = self._improved(YOU, policy, outside, figures)
            if better in tried:
                return policy, figures
            policy = better

    def _improved(
        self, side: int, policy: Policy, outside: Sequence[Vector], figures: list[list[float]]
    ) -> Policy:
        improved, branches = bytearray(policy), self.branches
        for member in self._choices[side]:
            best: Sequence[int] = self._places[member]
            for figure, sign in _WISHES[side]:
                leaving, known, values = outside[figure], figures[figure], []
                for place in best:
                    value = leaving[place]
                    for other, share in branches[place].inside:
                        value += share * known[other]
                    values.append(sign * value)
                most = max(values)
                enough = most - TIE * abs(most)
                best = [place for place, value in zip(best, values) if value >= enough]  # noqa: B905
                if len(best) == 1:
                    break
            improved[member] = best[0] - self._places[member].start
        return bytes(improved)


def _solved(figures: list[float], steps: list[_Step]) -> list[float]:
    for member, scale, others in steps:
        value = scale * figures[member]
        for other, share in others:
            value += share * figures[other]
        figures[member] = value
    return figures
