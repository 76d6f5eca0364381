"""One move of a fight that is being run: its exact odds, and the ways that it can fall, by name."""

from fractions import Fraction
from functools import cached_property
from weakref import WeakKeyDictionary

from ....errors import RulesError
from ...attempt import Attempt
from ..asking import Outcomes
from ..effects import NO_HARM, TARGET, Change, Harm
from ..rules import Pick, Rules
from ..state import NEVER_SHAKEN, Battle
from .running import Case, cases

_LANDING = ("good", "great")
#: Many targets and many turns share one set of outcomes.
_lands: WeakKeyDictionary[Outcomes, Fraction | None] = WeakKeyDictionary()


class Prospect:
    def __init__(self, rules: Rules, battle: Battle, pick: Pick) -> None:
        self.pick, self.option, self._cast = pick, pick.offer.option, rules.cast
        self._scene = rules.cast.scene(battle, rules.chooser(battle), pick.target, pick.third)
        self._rolled, self._hp = battle.due[0].rolled if battle.due else (), battle.hp[pick.target]
        self._missing = rules.cast.full[pick.target] - self._hp
        ability, changes = self.option and self.option.ability, pick.offer.outcomes.ways
        #: It is made of other moves, each with a roll and a target of its own.
        self.has_parts = bool(ability and ability.makes)
        #: Its dice fall first, and then each creature that it catches has an outcome.
        self.is_area = any(due.more for change in changes for due in change.then)
        one = self._scene.offer(pick.offer.name, is_caught=True) if self.is_area else None
        self._outcomes = (one or pick.offer).outcomes

    @cached_property
    def attempt(self) -> Attempt | None:
        return self._scene.attempt(self.option, self._rolled) if self.option and not self.has_parts else None

    @cached_property
    def is_certain(self) -> bool:
        """A Dodge has the odds of the foe's attack, but only one thing comes of it."""
        has_riders = bool(self.option and self.option.ability and self.option.ability.on_hit)
        return (
            len(
                {
                    (change if has_riders else change._replace(came_true=()), harm)
                    for change, harm, _ in self.pick.offer.outcomes
                }
            )
            == 1
        )

    @property
    def lands(self) -> Fraction | None:
        """The chance that its action calls good. For an area, as for all that follows, on one creature."""
        if self.is_certain and not self.is_area:
            return None
        if self._outcomes not in _lands:
            attempt, chances = self.attempt, self.attempt.action.chances if self.attempt else {}
            good = [
                attempt.chance(name) for name, each in chances.items() if attempt and each.tone in _LANDING
            ]
            known = [each for each in good if each is not None]
            _lands[self._outcomes] = sum(known, Fraction(0)) if known else None
        return _lands[self._outcomes]

    @property
    def mean_harm(self) -> Fraction:
        """Of one roll, or of all its parts. Healing is below 0, and stops at full hit points."""
        if self.has_parts:
            return self.pick.offer.mean_harm
        outcomes = self._outcomes
        return Fraction(
            sum([max(harm[TARGET], -self._missing) * ways for _, harm, ways in outcomes]), outcomes.total
        )

    @property
    def drops(self) -> Fraction:
        ways = sum([ways for _, harm, ways in self._outcomes if 0 < self._hp <= harm[TARGET]])
        return Fraction(ways, self._outcomes.total)

    @cached_property
    def cases(self) -> list[Case]:
        """With a hit apart from a miss, even where they differ only in their harm. What lands is first."""
        attempt = self.attempt
        if self.is_certain:
            return [min(cases(self.pick), key=lambda each: len(each.change.came_true))]
        if attempt is None or self.option is None or self.is_area:
            return cases(self.pick)
        effects, chances = self._cast.asking(self.option).effects, attempt.action.chances
        supposed = chances[effects.like].suppose if effects.like in chances else {}
        names = [name for name, each in chances.items() if each.tone and each.suppose == supposed]
        names = names or [name for name in chances if name in effects.figures]
        trees = [attempt.action.program.figures[name].value for name in names]
        rows = attempt.together([*effects.wanted, *trees], effects.like)
        offered = {each._replace(shaken=NEVER_SHAKEN): each for each in self._outcomes.ways}
        found: dict[tuple[tuple[str, ...], Change], dict[Harm, int]] = {}
        for row, ways in rows.items():
            change, harm = effects.outcome(attempt.scope, row[: len(effects.wanted)])
            true = [name for name, holds in zip(names, row[len(effects.wanted) :], strict=True) if holds]
            if change in offered:
                harms = found.setdefault((tuple(true), offered[change]), {})
                harms[harm] = harms.get(harm, 0) + ways
        total = sum([sum(harms.values()) for harms in found.values()])
        named = [
            Case(change, harms, sum(harms.values()) / total, true) for (true, change), harms in found.items()
        ]
        return sorted(named, key=lambda each: ([name not in each.names for name in names], -each.chance))

    def with_dice(self, total: int) -> tuple[Change, Harm]:
        """The first step of an area whose dice came to this. Dice of several types fall as is likeliest."""
        totals = {case.change: _total(case.change) for case in self.cases}
        for change, each in totals.items():
            if each == total:
                return change, NO_HARM
        raise RulesError(
            f"These dice make {min(totals.values())} to {max(totals.values())}, and never {total}."
        )


def _total(change: Change) -> int:
    return sum([int(next(iter(dice.outcomes(0)))) for _, dice in change.then[0].rolled])
