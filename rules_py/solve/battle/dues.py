"""What comes due in a battle, at a moment of a turn or after a move, and whom it can be aimed at."""

from collections.abc import Sequence

from ...language.seats import YOU
from .cast import Cast
from .creature.abilities import FALLEN, OTHERS
from .creature.sheets import AFTERWARD, CRITICAL_HIT, Option
from .effects import Change, Harm
from .scenes import RECOVER, SHAKE, shaking
from .state import NOBODY, SAVED, Battle, Due

#: What is done at these moments sets off nothing that waits for a hit, so that a turn has an end.
_ANSWERS = ("hitting", "being_hit", "hurt", "dropping", AFTERWARD)
#: The actor, the target and any bystander.
Who = tuple[int, int, int]


class Dues:
    def __init__(self, cast: Cast) -> None:
        self._cast, self._sheets = cast, cast.sheets
        self._awaits_hits = any(each.at in ("hitting", "being_hit") for each in cast.options)
        #: For each moment that not only the actor's own turn brings, the creatures that wait for it.
        self.waiting = {
            moment: [who for who, sheet in enumerate(cast.sheets) if moment in sheet.moments]
            for moment in ("enemy_turn_start", "enemy_turn_end", "other_turn_end", "hurt")
        }

    def at(
        self,
        battle: Battle,
        who: int,
        moment: str,
        target: int = NOBODY,
        came_true: tuple[str, ...] | None = None,
    ) -> list[Due]:
        sheet, state = self._sheets[who], battle.states[who]
        if moment not in (sheet.moments if state.marks else sheet.unmarked_moments):
            return []
        return [
            Due(who, NOBODY if sheet.options[names[0]].helps_ally else target, names)
            for names in sheet.due_at(moment, state, came_true)
        ]

    def as_a_turn_starts(self, battle: Battle, actor: int, by_chance: Sequence[str]) -> tuple[Due, ...]:
        """`by_chance` has its conditions that may end, and its abilities that may come back."""
        found = self.at(battle, actor, "turn_start")
        if by_chance:
            found[:0] = [Due(actor, NOBODY, (RECOVER + name,)) for name in by_chance]
        for who in self.waiting["enemy_turn_start"]:
            found += self._against(battle, who, "enemy_turn_start", actor)
        return tuple(found)

    def as_a_turn_ends(self, battle: Battle, actor: int) -> tuple[Due, ...]:
        found = self.at(battle, actor, "turn_end")
        for mark in battle.states[actor].marks:
            if mark.until == SAVED:
                found.append(Due(actor, NOBODY, (shaking(mark),)))
        for who in self.waiting["enemy_turn_end"]:
            found += self._against(battle, who, "enemy_turn_end", actor)
        for who in self.waiting["other_turn_end"]:
            if who != actor:
                found += self.at(battle, who, "other_turn_end")
        return tuple(found)

    def _against(self, battle: Battle, who: int, moment: str, actor: int) -> list[Due]:
        is_enemy = who in battle.standing[1 - self._sheets[actor].side]
        return self.at(battle, who, moment, actor) if is_enemy else []

    def last_gasps(self, battle: Battle, who: Who, harm: Harm, dropped: Sequence[int]) -> list[Due]:
        return [
            each._replace(harm=harm[who.index(fallen)])
            for fallen in dropped
            for each in self.at(battle, fallen, "dropping", who[0])
        ]

    def after_a_move(
        self, battle: Battle, who: Who, option: Option, change: Change, harm: Harm, dropped: Sequence[int]
    ) -> list[Due]:
        (actor, target, _), found = who, list[Due]()
        for hurt, lost in zip(who, harm, strict=True) if self.waiting["hurt"] and option.at != "hurt" else ():
            if lost > 0 and hurt != NOBODY and hurt not in dropped:
                found += [each._replace(harm=lost) for each in self.at(battle, hurt, "hurt", hurt)]
        if option.ability and option.outcome in change.came_true:
            found += [Due(actor, target, (name,)) for name in option.ability.on_hit]
        if option.ability and target in dropped:
            found += [Due(actor, target, (name,)) for name in option.ability.on_drop]
        if change.came_true and self._awaits_hits and option.at not in _ANSWERS:
            if actor == battle.actor:
                hits = self.at(battle, actor, "hitting", target, change.came_true)
                found += [self._after_a_hit(each, CRITICAL_HIT in change.came_true) for each in hits]
            found += self.at(battle, target, "being_hit", actor, change.came_true)
        if target in dropped and target != actor and not option.at and actor == battle.actor:
            found += self.at(battle, actor, "felling")
        for name in option.move.then:
            found.append(Due(actor, target, (name,)))
        for _, aim, *rest in change.then:
            found.append(Due(actor, NOBODY if aim == NOBODY else target, *rest))  # type: ignore[arg-type]
        return found

    def _after_a_hit(self, due: Due, is_critical: bool) -> Due:
        ability = self._sheets[due.actor].options[due.names[0]].ability
        if ability and ability.targets == OTHERS and due.target != NOBODY:
            return due._replace(target=NOBODY, spares=due.target)
        return due._replace(is_critical=is_critical)

    def option_of(self, due: Due) -> Option | None:
        """None for a recovery."""
        return self._sheets[due.actor].options.get(due.names[0])

    def moment_of(self, due: Due) -> str:
        option = self.option_of(due)
        return option.at if option else ""

    def is_known(self, who: int, name: str) -> bool:
        """Whether this creature can have something of that name due."""
        recovering = name.removeprefix(RECOVER)
        is_a_condition = name != recovering and recovering in self._cast.conditions.usual
        return name.startswith(SHAKE) or recovering in self._sheets[who].options or is_a_condition

    def targets(self, battle: Battle, due: Due) -> Sequence[int]:
        """Those at whom it may be aimed."""
        cast, side, option = self._cast, self._sheets[due.actor].side, self.option_of(due)
        found: Sequence[int] = battle.standing[1 - side]
        if option and option.helps_ally:
            found = [
                each
                for each in cast.allies(battle, due.actor)
                if option.can_be_aimed_at(cast.whom(due.actor, each))
                if battle.hp[each] > 0 or side == YOU  # a foe that drops is dead
            ]
        if due.caught or due.spares != NOBODY:
            return [each for each in found if each not in due.caught and each != due.spares]
        return found

    def has_target(self, battle: Battle, due: Due) -> bool:
        return not (due.caught or due.spares != NOBODY) or bool(self.targets(battle, due))

    def can_happen(self, battle: Battle, due: Due) -> bool:
        is_in = self._cast.is_in
        if not (is_in(battle, due.actor) or self.moment_of(due) in ("dropped", "crushed")):
            return False
        if due.target == NOBODY or is_in(battle, due.target):
            return self.has_target(battle, due)
        option = self.option_of(due)
        if option and option.helps_ally:
            return due.target in self.targets(battle, due)
        return bool(option and option.ability and option.ability.targets == FALLEN)
