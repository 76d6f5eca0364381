"""Your chance to win a page's fight, drawn at random where it is too large to solve."""

from collections.abc import Generator
from random import Random

from ...language.scope import Scope
from ...language.seats import YOU
from ..battle.questions.encounter import FIGHTS, Share
from ..battle.questions.roll import BattleRoll
from ..battle.tactics import Routine
from ..battle.walkers.sampled import play_out

#: A few seconds in a browser. Longer fights are drawn fewer times, and so have a wider margin.
_MAX_MOVES = 300_000
_FEWEST_FIGHTS = 200
#: An estimate means little if more than one fight in this many is cut short.
_UNFINISHED = 50


def chance_to_win(scope: Scope, fight: BattleRoll) -> Generator[float, None, Share | None]:
    """Both sides follow their routines. None if the fights are too long for that too."""
    rules, random = fight.rules(scope), Random(0)
    routine, wins, unfinished, moves, done = Routine(rules, random=random), 0, 0, 0, 0
    while done < FIGHTS and moves < _MAX_MOVES:
        battle = fight.start(scope)
        moves += play_out(rules, routine, battle, random)
        wins, unfinished, done = wins + (battle.winner == YOU), unfinished + (battle.winner is None), done + 1
        yield max(done / FIGHTS, min(1, moves / _MAX_MOVES))
    return Share(wins, done) if done >= _FEWEST_FIGHTS and unfinished * _UNFINISHED <= done else None
