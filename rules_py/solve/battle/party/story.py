"""What happened in a battle, move by move."""

from typing import Any, NamedTuple

from ..creature.sheets import Option
from ..effects import NO_CHANGE, NO_HARM, Change, Harm
from ..rules import Pick, Rules
from ..scenes import RECOVER, SHAKE
from ..state import NOBODY, Battle


class Happening(NamedTuple):
    """One move and its outcome. Creatures go by their numbers."""

    round: int
    #: Whose turn it was.
    turn_of: int
    #: The actor, the target and any bystander.
    who: tuple[int, int, int]
    #: None for a recovery.
    option: Option | None
    #: For a recovery: the ability that may come back, or the condition that may end.
    recovering: str
    change: Change
    harm: Harm
    #: The hit points of the three, before it.
    hp: tuple[int, int, int]
    #: Its edits that make a difference: a role, a key and a value.
    news: tuple[tuple[int, str, Any], ...]
    #: It is one creature's share of an area.
    is_caught: bool


def recovering(battle: Battle) -> str:
    """The ability or the condition whose recovery is due, if that is what is due."""
    name = battle.due[0].names[0] if battle.due else ""
    if name.startswith(SHAKE):
        return name.removeprefix(SHAKE).rpartition(":")[0]
    return name.removeprefix(RECOVER) if name.startswith(RECOVER) else ""


def happening(rules: Rules, battle: Battle, pick: Pick, change: Change, harm: Harm) -> Happening:
    who = rules.chooser(battle), pick.target, pick.third
    first, second, third = (0 if each == NOBODY else battle.hp[each] for each in who)

    def before(role: int, key: str) -> Any:
        return (rules.conditions.usual | rules.conditions.values(battle.states[who[role]].marks)).get(key)

    return Happening(
        battle.round,
        battle.actor,
        who,
        pick.offer.option,
        recovering(battle),
        change,
        harm,
        (first, second, third),
        tuple([(role, key, value) for role, key, value in change.edits if before(role, key) != value]),
        bool(battle.due and (battle.due[0].more or battle.due[0].caught)),
    )


class Story(list[Happening]):
    """Watches a battle. It leaves out a trait that does nothing without a roll, and doing nothing."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __call__(self, battle: Battle, pick: Pick, change: Change, harm: Harm) -> None:
        option, is_rolled = pick.offer.option, len(pick.offer.outcomes.draws[0]) > 1
        if is_rolled or (change, harm) != (NO_CHANGE, NO_HARM) or (option and not option.is_trait):
            self.append(happening(self._rules, battle, pick, change, harm))
