"""Plays a battle out once, drawing each outcome at random from its exact odds."""

from bisect import bisect
from collections.abc import Callable
from random import Random

from ..effects import Change, Harm
from ..playing.tactics import Routine
from ..rules import Pick, Rules
from ..state import Battle

#: A fight that lasts longer is counted as unfinished.
MAX_ROUNDS = 200
#: More creatures than any battle has, so that no two streams share a seed.
_STREAMS = 64
_FIGHTS = 1 << 24

#: It is told of each move before that happens.
Watcher = Callable[[Battle, Pick, Change, Harm], None]


class Luck(list[Random]):
    """Each creature's own dice, so that a change to one creature leaves the others' rolls as they were."""

    def __init__(self, creatures: int, seed: int = 0) -> None:
        super().__init__([Random(0) for _ in range(creatures)])
        self._seed = seed

    def start(self, fight: int) -> None:
        for who, dice in enumerate(self):
            dice.seed((abs(self._seed) * _FIGHTS + fight) * 2 * _STREAMS + (self._seed < 0) * _STREAMS + who)


def drawn(pick: Pick, dice: Random) -> tuple[Change, Harm]:
    chances, outcomes = pick.offer.outcomes.draws
    return outcomes[bisect(chances, dice.random()) if len(chances) > 1 else 0]


def play_out(rules: Rules, routine: Routine, battle: Battle, watcher: Watcher | None = None) -> int:
    """Leaves the battle as it ends, and gives the number of moves made."""
    moves, last_round, luck = 0, battle.round + MAX_ROUNDS - 1, routine.luck
    while battle.winner is None and battle.round <= last_round:
        pick = routine.step(battle)
        change, harm = drawn(pick, luck[battle.due[0].actor if battle.due else battle.order[battle.turn]])
        if watcher is not None:
            watcher(battle, pick, change, harm)
        rules.apply(battle, pick.offer, pick.target, change, harm, pick.third)
        moves += 1
    return moves
