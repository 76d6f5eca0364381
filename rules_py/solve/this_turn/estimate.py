"""Your chance to win a page's fight, drawn at random where it is too large to solve."""

from collections.abc import Generator
from fractions import Fraction

from ...language.scope import Scope
from ...language.seats import YOU
from ..attempt import Attempt, finish
from ..battle.playing.tactics import Routine
from ..battle.questions.encounter import FIGHTS, Share
from ..battle.questions.roll import BattleRoll
from ..battle.walkers.graph import TooLargeToSolve
from ..battle.walkers.sampled import Luck, play_out
from ..result import Result

#: A few seconds in a browser. Longer fights are drawn fewer times, and so have a wider margin.
_MAX_MOVES = 300_000
_FEWEST_FIGHTS = 200
#: An estimate means little if more than one fight in this many is cut short.
_UNFINISHED = 50


def chance_to_win(scope: Scope, fight: BattleRoll) -> Generator[float, None, Share | None]:
    """Both sides follow their routines. None if the fights are too long for that too."""
    rules, luck = fight.rules(scope), Luck(2)
    routine, wins, unfinished, moves, done = Routine(rules, luck=luck), 0, 0, 0, 0
    while done < FIGHTS and moves < _MAX_MOVES:
        battle = fight.start(scope)
        luck.start(done)
        moves += play_out(rules, routine, battle)
        wins, unfinished, done = wins + (battle.winner == YOU), unfinished + (battle.winner is None), done + 1
        yield max(done / FIGHTS, min(1, moves / _MAX_MOVES))
    return Share(wins, done) if done >= _FEWEST_FIGHTS and unfinished * _UNFINISHED <= done else None


def solved_or_estimated(attempt: Attempt) -> Result:
    try:
        return attempt.result()
    except TooLargeToSolve as refusal:
        return finish(estimated(attempt, refusal))


def estimated(attempt: Attempt, refusal: TooLargeToSolve) -> Generator[float, None, Result]:
    """Only the chances, in which the few fights that were cut short count as lost. Or else the `refusal`."""
    fight = next((roll for roll in attempt.action.rolls.values() if roll.whole), None)
    if fight is None or (win := (yield from chance_to_win(attempt.scope, fight))) is None:
        raise refusal
    fight.suppose_won(attempt.scope, Fraction(win.times, win.fights))
    chances = {name: each for name in attempt.action.chances if (each := attempt.chance(name)) is not None}
    return Result(f"{attempt.ruleset.id}/{attempt.action.id}", (), chances, exact=False, margin=win.margin)
