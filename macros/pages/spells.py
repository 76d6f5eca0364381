"""What the Spells page says of each spell before any odds, and the fields that they share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_py.creatures.heroes import LEVEL
from rules_py.language.battles import FREE
from rules_py.language.heroes import Keys, Spell
from rules_py.language.inputs import default_text
from rules_py.language.model import Ruleset
from rules_py.language.scope import Scope
from rules_py.solve.battle.creature.abilities import EVERY_ENEMY
from rules_py.solve.battle.creature.sheets import main_cost
from rules_py.solve.battle.creature.spells import SLOT, caster_inputs, filled
from rules_py.view.spells.fields import GROUPS, asked_for, group_of, spell_inputs
from rules_py.wording import capitalize, join_words, with_unit

from .forms import Field, make_field
from .table import spell_anchor


class ListedSpell(NamedTuple):
    name: str
    anchor: str
    level: int
    classes: Sequence[str]
    text: str
    #: Its level, and then its cost, range, area and concentration, where it has them.
    facts: list[str]
    #: How its dice grow with its caster's level, if they do.
    growth: str
    #: The fields that its odds rest on.
    asks: list[str]


def listed_spells(ruleset: Ruleset) -> list[ListedSpell]:
    """By level, and then by name."""
    return [
        ListedSpell(
            name,
            spell_anchor(name),
            spell.level,
            spell.classes,
            spell.text,
            _facts(ruleset, spell),
            _growth(ruleset, spell),
            asked_for(ruleset, name),
        )
        for name, spell in sorted(ruleset.spells.items(), key=lambda each: (each[1].level, each[0]))
    ]


def spell_filters(spells: Sequence[ListedSpell]) -> dict[str, dict[str, str]]:
    classes = {each: capitalize(each) for each in sorted({one for each in spells for one in each.classes})}
    levels = {str(each.level): str(each.level or "Cantrip") for each in spells}
    return {key: options for key, options in (("class", classes), ("level", levels)) if len(options) > 1}


def spell_form(ruleset: Ruleset, spells: Sequence[ListedSpell]) -> dict[str, tuple[str, list[Field]]]:
    """For each group, its legend and the fields that some spell asks for."""
    asked, fill = {name for each in spells for name in each.asks}, Scope(ruleset).fill
    fields = [
        make_field(name, spec, fill, default_text(spec))
        for name, spec in spell_inputs(ruleset).items()
        if name in asked
    ]
    return {
        group: (legend, [each for each in fields if group_of(each.name) == group])
        for group, legend in GROUPS.items()
    }


def _does(ruleset: Ruleset, spell: Spell, caster: dict[str, int]) -> Keys:
    return filled(spell.does, Scope(ruleset, None, {SLOT: spell.level, **caster}))


def _facts(ruleset: Ruleset, spell: Spell) -> list[str]:
    does = _does(ruleset, spell, {})
    reach, area = does.get("range", ""), does.get("area", "1")
    if area == EVERY_ENEMY:
        area = "Every foe in range"
    elif area.isdecimal():
        area = "" if area == "1" else f"Up to {with_unit(area, 'creature/creatures')}"
    facts = [
        f"Level {spell.level}" if spell.level else "Cantrip",
        _cost(ruleset, does),
        reach and f"Range {reach}{' ft' * reach.isdecimal()}",
        area,
        "Concentration" * spell.concentration,
    ]
    return [each for each in facts if each]


def _cost(ruleset: Ruleset, does: Keys) -> str:
    """By the title of its term, where the game has one."""
    action = ruleset.actions.get(does.get("action", ""))
    cost = does.get("cost") or (FREE if "at" in does else (action and action.cost) or main_cost(ruleset))
    if cost == FREE:
        return "Before a fight" if does.get("at") == "start" else "No action"
    term = ruleset.terms.get(cost) or ruleset.terms.get(f"{cost}-{main_cost(ruleset)}")
    return Scope(ruleset).fill(term.title) if term else capitalize(cost)


def _growth(ruleset: Ruleset, spell: Spell) -> str:
    if (spec := caster_inputs(ruleset).get(LEVEL)) is None or spell.level:
        return ""
    by_level = {
        level: _does(ruleset, spell, {f"you.{LEVEL}": level})
        for level in range(spec.min, min(spec.max, 100) + 1)
    }
    steps = [str(level) for before, level in pairwise(by_level) if by_level[before] != by_level[level]]
    return f"Its dice grow at your level{'s' * (len(steps) > 1)} {join_words(steps)}." if steps else ""
