"""Turns what a stat block's creature does into one game's abilities and traits."""

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import RulesError
from ..language.inputs import entries_text
from ..language.model import Ruleset
from ..solve.battle.abilities import read_abilities, read_traits
from .facts import MAKES, Deed, StatBlock

#: In a game's `creatures.abilities`: what a sort of deed becomes. The other keys are slots.
ACTION, TRAIT = "action", "trait"


class Taken(NamedTuple):
    abilities: dict[str, dict[str, str]]
    traits: dict[str, dict[str, str]]
    #: What these count of all that a game without them leaves out, and what they leave out themselves.
    counted: set[str]
    left_out: list[str]


def taken_by(ruleset: Ruleset, block: StatBlock, numbers: Mapping[str, str]) -> Taken:
    """The deeds that the game has a place for. `numbers` are the creature's own."""
    taken = Taken({}, {}, set(), [])
    for deed in block.deeds:
        slots = ruleset.creatures.abilities.get(deed.sort, {})
        keys = {
            slot: deed.facts[fact]
            for slot, fact in slots.items()
            if slot not in (ACTION, TRAIT) and fact in deed.facts
        }
        if deed.is_main:  # it follows the creature's own numbers, so that changing those changes it
            keys = {slot: text for slot, text in keys.items() if slot not in numbers}
        if TRAIT in slots and _fits(ruleset, TRAIT, {slots[TRAIT]: keys}):
            taken.traits[slots[TRAIT]] = keys
        elif ACTION in slots and _fits(
            ruleset, ACTION, {deed.name: (keys := {ACTION: slots[ACTION]} | keys)}
        ):
            taken.abilities[deed.name] = keys
        else:
            continue
        _note(taken, deed)
    turns: dict[str, dict[str, str]] = {}
    for deed in block.deeds:
        turn = {deed.name: {MAKES: deed.facts.get(MAKES, "")}}
        if deed.sort == MAKES and taken.abilities and _fits(ruleset, ACTION, turn | taken.abilities):
            turns |= turn
            _note(taken, deed)
        elif deed.sort == MAKES and taken.abilities:
            taken.left_out.append(deed.name)
    abilities = turns | taken.abilities
    if not _fits(ruleset, ACTION, abilities):  # there are too many
        return Taken({}, {}, set(), [])
    return taken._replace(abilities=abilities)


def _note(taken: Taken, deed: Deed) -> None:
    taken.counted.update(deed.counts)
    taken.left_out.extend(deed.left_out)


def _fits(ruleset: Ruleset, sort: str, entries: Mapping[str, Mapping[str, str]]) -> bool:
    """A number may be out of range, and house rules may have taken an action away."""
    usable = {name: action for name, action in ruleset.actions.items() if action.effects}
    try:
        if sort == TRAIT:
            read_traits(ruleset, entries_text(entries))
        else:
            read_abilities(ruleset, entries_text(entries), usable)
    except RulesError:
        return False
    return True
