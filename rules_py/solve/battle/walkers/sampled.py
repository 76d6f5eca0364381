"""Plays a battle out once, drawing each outcome at random from its exact odds."""

from bisect import bisect
from random import Random

from ..rules import Rules
from ..state import Battle
from ..tactics import Routine

#: A fight that lasts longer is counted as unfinished.
MAX_ROUNDS = 200


def play_out(rules: Rules, routine: Routine, battle: Battle, random: Random) -> int:
    """Leaves the battle as it ends, and gives the number of moves made."""
    moves = 0
    while battle.winner is None and battle.round <= MAX_ROUNDS:
        offer, target, third = routine.step(battle)
        chances, outcomes = offer.outcomes.draws
        change, harm = outcomes[bisect(chances, random.random()) if len(chances) > 1 else 0]
        rules.apply(battle, offer, target, change, harm, third)
        moves += 1
    return moves
