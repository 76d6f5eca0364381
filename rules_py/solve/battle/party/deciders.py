"""What decides an encounter: where the harm comes from, and what going first is worth."""

import re
from collections import Counter
from collections.abc import Generator
from typing import Any, NamedTuple

from ....language.seats import FOE, YOU
from ..creature.sheets import Option
from ..effects import NO_HARM, Change, Harm
from ..questions.encounter import Encounter, Estimate, Share
from ..rules import Pick, Rules
from ..state import NOBODY, Battle
from .story import Story

#: Enough to tell a few points of difference, as the two sets of fights share their dice.
FIGHTS = 500
_BATCH = 100


class Source(NamedTuple):
    """One thing that harms a side."""

    #: Empty for what a creature does to itself, such as damage that goes on.
    creature: str
    move: str
    #: Of all the hit points that the side loses.
    share: float


class Deciders(NamedTuple):
    #: For the party and for its foes: what harms them, the worst first.
    harmed_by: tuple[list[Source], list[Source]]
    #: The party's chance to win if all of it goes before all of the foes, and if it goes after them.
    going_first: Share
    going_last: Share

    def to_json(self) -> dict[str, Any]:
        party, foes = (
            [each._asdict() | {"share": round(each.share, 4)} for each in side] for side in self.harmed_by
        )
        return {
            "harm_to_party": party,
            "harm_to_foes": foes,
            "going_first": self.going_first.to_json(),
            "going_last": self.going_last.to_json(),
        }


def deciders(encounter: Encounter, fights: int = FIGHTS) -> Generator[Deciders | None, None, Deciders]:
    """Yields after each fight, and now and then what it has found so far."""
    rules, lost = encounter.rules, (Counter[tuple[int, Option]](), Counter[tuple[int, Option]]())

    def watch(battle: Battle, pick: Pick, _: Change, harm: Harm) -> None:
        if harm is not NO_HARM and pick.offer.option:
            actor = rules.chooser(battle)
            for who, taken in zip((actor, pick.target, pick.third), harm, strict=True):
                if taken > 0 and who != NOBODY:
                    source = NOBODY if who == actor else actor
                    lost[rules.sheets[who].side][source, pick.offer.option] += min(taken, battle.hp[who])

    def found(drawn: int) -> Deciders:
        harmed_by = _sources(encounter, lost[YOU]), _sources(encounter, lost[FOE])
        return Deciders(harmed_by, Share(wins[YOU], drawn), Share(wins[FOE], drawn))

    wins = [0, 0]
    for number in range(fights):
        encounter.fight(number, watch)
        for side in (YOU, FOE):
            wins[side] += encounter.fight(number, first=side).winner == YOU
        yield None if (number + 1) % _BATCH else found(number + 1)
    return found(fights)


def stem(name: str) -> str:
    """The name that copies share: Goblin, for Goblin 2."""
    return re.sub(r" #?\d+$", "", name)


def _sources(encounter: Encounter, lost: Counter[tuple[int, Option]]) -> list[Source]:
    """Copies of one creature count together, and so do the levels and parts of one spell."""
    sheets, named = encounter.rules.sheets, Counter[tuple[str, str]]()
    for (who, option), amount in lost.items():
        name = "" if who == NOBODY else encounter.members[who].name
        if name and sheets.count(sheets[who]) > 1:
            name = stem(name)
        named[
            name, option.ability.listed_as if option.ability else option.title(encounter.rules.cast.page)
        ] += amount
    return [Source(*key, amount / named.total()) for key, amount in named.most_common()]


class TypicalStory(Story):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        #: By round: everyone's hit points as it began.
        self.hp: dict[int, list[int]] = {}

    def __call__(self, battle: Battle, pick: Pick, change: Change, harm: Harm) -> None:
        self.hp.setdefault(battle.round, battle.hp[:])
        super().__call__(battle, pick, change, harm)


def typical_fight(encounter: Encounter, estimate: Estimate) -> tuple[TypicalStory, Battle]:
    """One of the fights behind the estimate, and how it ended."""
    story = TypicalStory(encounter.rules)
    return story, encounter.fight(estimate.typical, story)
