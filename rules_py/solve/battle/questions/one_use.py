"""The exact odds of one use of an ability, such as a spell, against some foes."""

from collections import defaultdict
from collections.abc import Generator, Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ....errors import RulesError, quote
from ....language.battles import BattleSpec
from ....language.model import Action
from ....language.scope import Scope
from ....language.seats import FOE, YOU
from ..cast import Cast
from ..creature.members import Member
from ..creature.sheets import Option
from ..effects import TARGET
from ..playing.tactics import Routine
from ..rules import Pick, Rules
from ..scenes import RECOVER, SHAKE
from ..state import NOBODY, Battle, Due

#: An area's dice are followed together for all its foes only if they can fall in so few ways.
_MOST_WAYS = 400
#: What is due at these moments comes after the ability is done.
_OF_THE_TURN = ("turn_end", "enemy_turn_end", "other_turn_end")


class OnOne(NamedTuple):
    #: Of the action's first chance, for one roll against this foe. None if it has no roll, or can't be made.
    lands: Fraction | None = None
    damage: Fraction = Fraction(0)
    drops: Fraction = Fraction(0)
    #: Why it can't be aimed at this foe.
    refusals: Sequence[str] = ()


class OneUse(NamedTuple):
    #: For each foe.
    on_each: list[OnOne]
    #: The chance of each number of foes dropping. None if the dice can fall in too many ways.
    dropped: dict[int, Fraction] | None


def one_use(
    page: Scope, spec: BattleSpec, actor: Member, foes: Sequence[Member], name: str, distance: int
) -> Generator[None, None, OneUse]:
    """It goes at the weakest foes first. Their traits and reactions count."""
    members = [actor._replace(side=YOU), *[each._replace(side=FOE) for each in foes]]
    rules = Rules(Cast(page, spec, members, capped=False, by_routine=True))
    if (option := rules.sheets[YOU].options.get(name)) is None or option.ability is None:
        raise RulesError(f"This creature has no {quote(name)}.")
    battle = rules.entered((YOU,), distance)
    battle.round, battle.is_ending = 1, False
    found = [_one_roll(rules, battle, option, who) for who in range(1, len(members))]
    able = sorted(
        [at for at, each in enumerate(found) if not each.refusals], key=lambda at: battle.hp[at + 1]
    )
    offer = rules.cast.scene(battle, YOU, able[0] + 1).offer(name) if able else None
    if offer is None:
        return OneUse(found, {0: Fraction(1)})
    if len(foes) > 1 and len(offer.outcomes.ways) > _MOST_WAYS:
        for at in able[: option.ability.area]:
            found[at] = (yield from one_use(page, spec, actor, [foes[at]], name, distance)).on_each[0]
        return OneUse(found, None)
    battle.due = (Due(YOU, able[0] + 1, (name,)),)
    walk = _Walk(rules)
    yield from walk.run(battle, Pick(offer, able[0] + 1))
    return OneUse(
        [each._replace(damage=walk.damage[at], drops=walk.drops[at]) for at, each in enumerate(found, 1)],
        dict(sorted(walk.dropped.items())),
    )


def _one_roll(rules: Rules, battle: Battle, option: Option, target: int) -> OnOne:
    assert option.ability is not None
    part = rules.sheets[YOU].options[option.ability.makes[0]] if option.ability.makes else option
    attempt = rules.cast.scene(battle, YOU, target).attempt(part)
    assert attempt is not None
    if refusals := attempt.refusals():
        return OnOne(refusals=refusals)
    first = landing_chance(attempt.action)
    return OnOne(lands=attempt.chance(first) if first else None)


def landing_chance(action: Action) -> str | None:
    """The id of its first chance that is good or bad, such as a hit, or else of one that its answer gives."""
    toned = [name for name, each in action.chances.items() if each.tone]
    return next(iter(toned or [name for name in action.chances if f"{{{name}}}" in action.answer]), None)


class _Walk:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._routine = rules, Routine(rules)
        self.damage, self.drops = defaultdict[int, Fraction](Fraction), defaultdict[int, Fraction](Fraction)
        self.dropped = defaultdict[int, Fraction](Fraction)

    def run(self, start: Battle, first: Pick) -> Generator[None, None, None]:
        waiting = [(start, 0, Fraction(1))]
        while waiting:
            merged: dict[Hashable, tuple[Battle, int, Fraction]] = {}
            for battle, down, chance in waiting:
                offer, target, third = first if battle is start else self._routine.step(battle)
                is_ours = self._rules.chooser(battle) == YOU and target != YOU
                for change, harm, ways in offer.outcomes:
                    after, share = battle.copy(), chance * ways / offer.outcomes.total
                    self._rules.apply(after, offer, target, change, harm, third)
                    self.damage[target] += share * harm[TARGET] * is_ours
                    is_done = self._is_done(after)
                    count = down + self._set_aside(after, start, share, is_done)
                    if is_done:
                        self.dropped[count] += share
                    else:
                        before = merged.get(key := (after.key(), count))
                        merged[key] = after, count, share + (before[2] if before else 0)
                yield
            waiting = list(merged.values())

    def _is_done(self, battle: Battle) -> bool:
        if battle.winner is not None or battle.round > 1 or not battle.due:
            return True
        due = battle.due[0]
        option = self._rules.sheets[due.actor].options.get(due.names[0])
        return due.names[0].startswith((RECOVER, SHAKE)) or bool(option and option.at in _OF_THE_TURN)

    def _set_aside(self, battle: Battle, start: Battle, share: Fraction, is_done: bool) -> int:
        """Counts the dropped among those that it is done with. It forgets their wounds, so battles merge."""
        if not is_done and (battle.due[0].target != NOBODY or not battle.due[0].caught):
            return 0
        settled = start.standing[FOE] if is_done else battle.due[0].caught
        down = [who for who in settled if battle.hp[who] <= 0]
        for who in down:
            self.drops[who] += share
        for who in settled:
            battle.hp[who], battle.states[who] = start.hp[who], start.states[who]
        battle.standing = start.standing
        return len(down)
