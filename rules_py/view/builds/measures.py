"""The measures of one build. Each takes the game's fight, with that build in your seat."""

from collections.abc import Generator, Sequence
from fractions import Fraction

from ...errors import RulesError
from ...language.seats import YOU
from ...solve.attempt import Attempt, battle_of
from ...solve.battle.creature.members import page_members
from ...solve.battle.questions.harm import damage_in_a_turn
from ...solve.battle.questions.output import BestTurn, best_turn, damage_over_a_fight
from ...solve.battle.questions.roll import BattleRoll
from ...solve.battle.walkers.graph import TooLargeToSolve
from ...solve.battle.walkers.outlook import shares
from ...solve.this_turn.estimate import chance_to_win
from .verdicts import Measured


def roll_of(fight: Attempt) -> BattleRoll:
    combat = battle_of(fight.ruleset)
    assert combat is not None
    return combat[1]


def in_a_turn(fight: Attempt, distance: int | None = None) -> BestTurn:
    """With no distance, from wherever it is best."""
    you, foe = page_members(fight.scope)
    if distance is None:
        return best_turn(fight.scope, roll_of(fight), you, foe)
    return BestTurn(damage_in_a_turn(fight.scope, roll_of(fight), you, foe, distance), distance)


def over_a_fight(fight: Attempt, distance: int, fights: int) -> Generator[None, None, Measured]:
    you, foe = page_members(fight.scope)
    mean = yield from damage_over_a_fight(fight.scope, roll_of(fight), you, foe, distance, fights)
    return Measured(Fraction(mean.estimate), mean.margin)


def has_limited_uses(fight: Attempt) -> bool:
    """Without any, a fight is only so many turns."""
    return any(each.limit is not None for each in roll_of(fight).rules(fight.scope).sheets[YOU].abilities)


def with_best_play(fights: Sequence[Attempt]) -> Generator[object, None, list[Measured]]:
    """Each one's chance to win. Empty if any of them is too large to solve."""
    found = []
    try:
        for fight in fights:
            outlook = yield from _allowed(fight).solving(fight.scope)
            found.append(Measured(shares(*outlook.chances())[0]))
    except TooLargeToSolve:
        return []
    return found


def by_routine(fights: Sequence[Attempt]) -> Generator[object, None, list[Measured]]:
    """Each one's chance to win, drawn with the same seed."""
    found = []
    for fight in fights:
        if (share := (yield from chance_to_win(fight.scope, _allowed(fight)))) is None:
            raise RulesError("The fights are too long to estimate.")
        found.append(Measured(Fraction(share.times, share.fights), share.margin))
    return found


def _allowed(fight: Attempt) -> BattleRoll:
    if reasons := fight.refusals():
        raise RulesError(" ".join(reasons))
    return roll_of(fight)
