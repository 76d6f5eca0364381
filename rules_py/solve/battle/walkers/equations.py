"""Best play among many states that lead to each other, found by solving their equations outright.

This costs more than repeating a sweep, but it is exact, however long the play goes on. Unlike a `Loop`, it
is made for thousands of states: it picks the order of elimination, and yields the work as it is done.
"""

from collections.abc import Callable, Generator, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ....language.seats import FOE, YOU
from .arithmetic import Arithmetic, Number
from .groups import FIGURES, TIE, WIN, Policy, Shares

#: What things cost, in the unit of `MAX_WORK`: a share that is updated or read, and a visit to a state.
_UPDATE_WORK, _READ_WORK, _STATE_WORK = 5, 2, 40
#: The work between two yields.
_SLICE = 200_000
#: A smaller chance of moving on is a stalemate, since the rounds that it takes would overflow a float.
_NEVER = 1e-250
_MORE = 1 + TIE
_JOINT_TRIES = 8

#: For each figure, its value in each state or for each option.
Figures = list[list[Number]]


def _better_for_you(
    win: Number, lose: Number, rounds: Number, old_win: Number, old_lose: Number, old_rounds: Number
) -> bool:
    return bool(win > old_win * _MORE or (old_win <= win * _MORE and rounds * _MORE < old_rounds))


def _better_for_foe(
    win: Number, lose: Number, rounds: Number, old_win: Number, old_lose: Number, old_rounds: Number
) -> bool:
    if win > old_win * _MORE:
        return False
    if old_win > win * _MORE or lose > old_lose * _MORE:
        return True
    return bool(old_lose <= lose * _MORE and rounds * _MORE < old_rounds)


#: Whether a side prefers one ending to another. The wishes are those of a `Loop`.
IS_BETTER: dict[int, Callable[..., bool]] = {YOU: _better_for_you, FOE: _better_for_foe}


class Equation(NamedTuple):
    """One move in one state."""

    inside: Shares
    leaving: Number


class _Step(NamedTuple):
    """The elimination of one state."""

    state: int
    scale: Number
    #: The states still left that lead to it, and those that it leads to.
    sources: Shares
    targets: Shares


class _Trial(NamedTuple):
    policy: Policy
    figures: Figures


class Equations:
    def __init__(self, states: list[tuple[int, list[Equation]]], arithmetic: Arithmetic) -> None:
        """Each state has its chooser and its options."""
        self._arithmetic = arithmetic
        self._options: list[Equation] = []
        #: For each state, the places of its options.
        self._places: list[range] = []
        self._choices: dict[int, list[int]] = {YOU: [], FOE: []}
        #: For each state, the options that lead to it, each with its own state.
        self._sources: list[list[tuple[int, int]]] = [[] for _ in states]
        for state, (chooser, options) in enumerate(states):
            self._places.append(range(len(self._options), len(self._options) + len(options)))
            if len(options) > 1:
                self._choices[chooser].append(state)
            for place, option in enumerate(options, len(self._options)):
                for target, _ in option.inside:
                    self._sources[target].append((place, state))
            self._options += options
        self._visit_work = sum([_STATE_WORK + _READ_WORK * len(each.inside) for each in self._options])
        self._last: tuple[Policy, list[_Step]] | None = None
        #: The longest denominator so far, in an exact play.
        self.bits = 0

    def play_best(self, outside: Figures, guess: Policy) -> Generator[int, None, _Trial]:
        """`outside` has, for each figure, what leaves by each option."""
        # Changing both sides' moves at once is quickest, but it can circle, or miss a way to hold out.
        for _ in range(_JOINT_TRIES):
            trial = yield from self._evaluate(guess, outside)
            guess = self._improved(FOE, trial._replace(policy=self._improved(YOU, trial, outside)), outside)
            if guess == trial.policy:
                if not self._choices[FOE] or self._holding_out(guess, outside[WIN]) == guess:
                    return trial
                break
        # So then the foe's best reply comes before each change of yours.
        return (
            yield from self._improve(YOU, guess, outside, lambda policy: self._best_reply(policy, outside))
        )

    def _best_reply(self, policy: Policy, outside: Figures) -> Generator[int, None, _Trial]:
        if self._choices[FOE]:
            policy = self._holding_out(policy, outside[WIN])
        return self._improve(FOE, policy, outside, lambda policy: self._evaluate(policy, outside))

    def _improve(
        self,
        side: int,
        policy: Policy,
        outside: Figures,
        attempt: Callable[[Policy], Generator[int, None, _Trial]],
    ) -> Generator[int, None, _Trial]:
        tried: set[Policy] = set()
        best, best_sums = None, []
        while True:
            trial = yield from attempt(policy)
            policy = self._improved(side, trial, outside)
            if policy == trial.policy:
                return trial
            sums = [sum(values) for values in trial.figures]
            if best is None or not IS_BETTER[side](*best_sums, *sums):
                best, best_sums = trial, sums
            # Moves that tie can lead into a stalemate and out again for ever.
            if policy in tried:
                return best
            tried.add(policy)

    def _improved(self, side: int, trial: _Trial, outside: Figures) -> Policy:
        policy, is_better = bytearray(trial.policy), IS_BETTER[side]
        wins, losses, lengths = trial.figures
        for state in self._choices[side]:
            best = None
            for move, place in enumerate(self._places[state]):
                win, lose, rounds = [values[place] for values in outside]
                for target, share in self._options[place].inside:
                    win += share * wins[target]
                    lose += share * losses[target]
                    rounds += share * lengths[target]
                if best is None or is_better(win, lose, rounds, *best):
                    best, policy[state] = (win, lose, rounds), move
        return bytes(policy)

    def _holding_out(self, policy: Policy, wins: Sequence[Number]) -> Policy:
        """The foe's moves changed to keep you from ever winning, wherever they can.

        Improving one move at a time would miss this: to put off a loss for one turn gains nothing.
        """
        safe = [{places[move]} for places, move in zip(self._places, policy, strict=True)]
        for state in self._choices[FOE]:
            safe[state] = set(self._places[state])
        safe = [{place for place in places if not wins[place]} for places in safe]
        exposed = [state for state, places in enumerate(safe) if not places]
        for target in exposed:
            for place, state in self._sources[target]:
                if place in safe[state]:
                    safe[state].remove(place)
                    if not safe[state]:
                        exposed.append(state)
        held = bytearray(policy)
        for state in self._choices[FOE]:
            if safe[state] and self._places[state][policy[state]] not in safe[state]:
                held[state] = min(safe[state]) - self._places[state].start
        return bytes(held)

    def _evaluate(self, policy: Policy, outside: Figures) -> Generator[int, None, _Trial]:
        taken = [places[move] for places, move in zip(self._places, policy, strict=True)]
        if self._last is None or self._last[0] != policy:
            self._last = policy, (yield from self._eliminate(taken))
        steps, figures = self._last[1], []
        for leaving in outside:
            sums, values = [leaving[place] for place in taken], [self._arithmetic.zero] * len(taken)
            for state, scale, sources, _ in steps:
                value = values[state] = sums[state] * scale
                for source, share in sources:
                    sums[source] += share * value
            for state, _, _, targets in reversed(steps):
                for target, share in targets:
                    values[state] += share * values[target]
            figures.append(values)
        self.bits = max(self.bits, *[_bits(values[0]) for values in figures])
        shares = sum([len(step.sources) + len(step.targets) for step in steps])
        yield len(FIGURES) * (self._visit_work + _READ_WORK * shares)
        return _Trial(policy, figures)

    def _with_a_way_out(self, taken: list[int]) -> set[int]:
        found = [state for state, place in enumerate(taken) if self._options[place].leaving]
        seen = set(found)
        for target in found:
            for place, state in self._sources[target]:
                if taken[state] == place and state not in seen:
                    seen.add(state)
                    found.append(state)
        return seen

    def _eliminate(self, taken: list[int]) -> Generator[int, None, list[_Step]]:
        """States in a stalemate get no step, so all their figures are 0."""
        live = self._with_a_way_out(taken)
        rows: dict[int, dict[int, Number]] = {}
        leaving: dict[int, Number] = {}
        sources: dict[int, set[int]] = {state: set() for state in live}
        for state in live:
            inside, leaves = self._options[taken[state]]
            rows[state] = {target: share for target, share in inside if target in live}
            leaving[state] = leaves + sum([share for target, share in inside if target not in live])
            for target in rows[state]:
                sources[target].add(state)
        # The state that adds the fewest new shares goes first, which keeps the rows short.
        queue = [(len(rows[state]) * len(sources[state]), state) for state in live]
        heapify(queue)
        steps, work = [], self._visit_work
        while queue:
            expected, state = heappop(queue)
            if state not in rows:
                continue
            cost = len(rows[state]) * len(sources[state])
            if cost > expected:
                heappush(queue, (cost, state))
                continue
            row, before = rows.pop(state), sources.pop(state) - {state}
            row.pop(state, None)
            # Summing what moves on keeps a tiny chance accurate, where 1 less what stays would not.
            moves_on = leaving[state] + sum(row.values())
            scale = self._arithmetic.ratio(1, moves_on) if moves_on > _NEVER else self._arithmetic.zero
            leaves = leaving[state] * scale if scale else 1
            targets = [(target, share * scale) for target, share in row.items()]
            step = _Step(state, scale, [(source, rows[source].pop(state)) for source in before], targets)
            for source, share in step.sources:
                onward = rows[source]
                leaving[source] += share * leaves
                for target, part in targets:
                    onward[target] = onward.get(target, 0) + share * part
            for target in row:
                sources[target].discard(state)
                sources[target] |= before
                if not sources[target]:
                    heappush(queue, (0, target))
            for source in before:
                if not rows[source]:
                    heappush(queue, (0, source))
            steps.append(step)
            self.bits = max(self.bits, _bits(scale))
            work += 3 * _STATE_WORK + _UPDATE_WORK * (len(before) + 1) * (len(row) + 1)
            if work > _SLICE:
                yield work
                work = 0
        yield work
        return steps


def _bits(value: Number) -> int:
    return 0 if isinstance(value, float) else int(value.denominator.bit_length())
