"""What Encounter shows while the table is empty. The build draws its fights, so it shows at once."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_py.creatures.creature import Creature, find_creature
from rules_py.creatures.heroes import build_named
from rules_py.creatures.members import count_in, entrants
from rules_py.errors import RulesError
from rules_py.language.model import Ruleset
from rules_py.language.seats import SIDES
from rules_py.solve.attempt import finish
from rules_py.solve.battle.party.deciders import deciders
from rules_py.solve.battle.questions.encounter import Encounter, Switches
from rules_py.view.table.encounter_answer import deciders_html, estimate_slots, story_html
from rules_py.view.table.hero import HeroAtTable
from rules_py.view.words.encounter import counted
from rules_py.wording import join_words

#: Fewer than the page draws, as every build of the game waits for them.
_FIGHTS, _DECIDING_FIGHTS = 400, 200


class Example(NamedTuple):
    #: Who fights whom.
    title: str
    slots: dict[str, str]
    #: JSON for the script: each creature with its side and its count.
    creatures: str


def example_of(ruleset: Ruleset, bestiary: Mapping[str, Creature]) -> Example | None:
    """None if the game has none, or if house rules have taken away what an inherited one needs."""
    sides = ruleset.heroes.example.party, ruleset.heroes.example.foes
    try:
        members = [
            each for side, names in enumerate(sides) for each in entrants(ruleset, bestiary, names, side)
        ]
        encounter = Encounter(ruleset, members, {}, Switches(fights=_FIGHTS))
        estimate = finish(encounter.estimate())
        found = finish(deciders(encounter, _DECIDING_FIGHTS))
    except RulesError:
        return None
    slots = estimate_slots(estimate, is_final=True)
    slots |= {"deciders": deciders_html(found), "story": story_html(encounter, estimate)}
    listed, told = [], []
    for side, names in zip(SIDES, sides, strict=True):
        made = [(count, _for_table(ruleset, bestiary, name)) for count, name in map(count_in, names)]
        listed += [{"side": side, "count": count, "pattern": each} for count, each in made]
        told.append(
            join_words([counted(count, each["name"]) if count > 1 else each["name"] for count, each in made])
        )
    return Example(
        " against ".join(told), slots, json.dumps(listed, ensure_ascii=False, separators=(",", ":"))
    )


def _for_table(ruleset: Ruleset, bestiary: Mapping[str, Creature], name: str) -> dict[str, Any]:
    if build := build_named(ruleset.heroes, name):
        saved = {"build": {"name": build.name, "level": build.level}}
        return HeroAtTable(ruleset, ruleset.heroes, saved).after({})
    return find_creature(ruleset, bestiary, name).for_table()
