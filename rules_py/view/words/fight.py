"""What a fight's advice comes to, beyond its first move."""

from collections.abc import Generator, Iterator
from fractions import Fraction
from typing import NamedTuple

from ...errors import RulesError
from ...language.inputs import RULING, as_text
from ...language.scope import Scope
from ...language.seats import YOU, in_games_words, key_meaning
from ...solve.attempt import Attempt
from ...solve.battle.questions.roll import BattleRoll
from ...wording import decimal, join_words, percent, with_unit


def ranked(chances: dict[str, Fraction], best: str) -> list[tuple[str, Fraction]]:
    return sorted(chances.items(), key=lambda each: (each[0] != best, -each[1]))


def places_to_tell_apart(chances: list[Fraction]) -> int:
    """Whole percents, unless they would hide the lead of the first over the second."""
    return next((n for n in (0, 1) if len({percent(each, n) for each in chances[:2]}) == len(chances[:2])), 1)


def foe_play(fight: BattleRoll, scope: Scope) -> str:
    """With fewer moves for the foe than for you, the other seat gives other odds."""
    adviser = fight.adviser(scope)
    titles = adviser.foe_titles()
    return f"The foe's moves here: {join_words(titles)}." if titles else ""


def healing_limit(fight: BattleRoll, scope: Scope) -> str:
    """With no maximum, a hurt creature's healing would seem to be of no use."""
    name, adviser = f"you.{key_meaning(scope.ruleset, 'full_health')}", fight.adviser(scope)
    if name not in scope.inputs or scope[name] is not None or not adviser.outlook.endings.graph.heals[YOU]:
        return ""
    now = in_games_words(scope.ruleset, with_unit(decimal(adviser.hp[YOU]), "hit point/hit points"))
    return f"Healing stops at your {now}. If you are hurt, fill in “{scope.fill(scope.inputs[name].label)}”."


class Uncounted(NamedTuple):
    """Moves that count only under another reading of a ruling."""

    ruling: str
    option: str
    titles: list[str]

    def sentence(self, scope: Scope) -> str:
        spec = scope.inputs[self.ruling]
        now = scope.fill(spec.options[as_text(scope[self.ruling])])
        gain = f"{join_words(self.titles)} {'gain' if self.titles[1:] else 'gains'} nothing under this ruling"
        return f"{gain}. {scope.fill(spec.label)}: {now}."


def uncounted(attempt: Attempt, fight: BattleRoll) -> Iterator[Uncounted]:
    """For each ruling, the first reading that would add moves."""
    scope = attempt.scope
    missing = [move for move in fight.moves.values() if not scope.flag(move.when)]
    for name, spec in scope.inputs.items():
        for option in spec.options if name.startswith(RULING) else ():
            other = attempt.having(name, option).scope
            if titles := [move.title(scope) for move in missing if other.flag(move.when)]:
                yield Uncounted(name, option, titles)
                break


def plan_lines(attempt: Attempt, fight: BattleRoll) -> Generator[float, None, list[str]]:
    """The gain over just attacking, and when to change course. It yields between slices of the work."""
    adviser = fight.adviser(attempt.scope)
    if not adviser.best():
        return []
    try:
        plain = yield from fight.just_attacking(attempt.scope)
    except RulesError:
        return adviser.later_sentences()
    best, just = adviser.move_chances()[adviser.best()], f"just {adviser.phrase(next(iter(adviser.options)))}"
    if best < Fraction(1, 1000):
        return ["This fight is all but lost, whatever you do."]
    if (points := (best - plain) * 100) < Fraction(1, 20):
        return [f"You can {just} every turn: nothing else gains you much.", *adviser.later_sentences()]
    places = places_to_tell_apart([best, plain])
    gain = (
        f"If you {just} every turn, you win {percent(plain, places)} of the time. "
        f"The best play gains {with_unit(decimal(points, 1), 'point/points')}."
    )
    return [gain, *adviser.later_sentences()]
