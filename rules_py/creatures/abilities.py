"""Turns what a stat block's creature does into one game's abilities and traits."""

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import RulesError
from ..language.inputs import entries_text
from ..language.model import Ruleset
from ..solve.battle.creature.abilities import read_abilities, read_traits
from .facts import MAKES, OF_ANY_DEED, OPTIONAL, RIDERS, SPELL, Deed, StatBlock, riders_of
from .spells import can_be_a_part, spell_abilities

#: In a game's `creatures.abilities`: what a sort of deed becomes. The other keys are slots.
ACTION, TRAIT = "action", "trait"
#: The keys that name other abilities.
_LINKS = (*RIDERS, "shares")

Keys = dict[str, str]


class Taken(NamedTuple):
    abilities: dict[str, Keys]
    traits: dict[str, Keys]
    #: What these count of all that a game without them leaves out, and what they leave out themselves.
    counted: set[str]
    left_out: list[str]


def taken_by(ruleset: Ruleset, block: StatBlock, numbers: Mapping[str, str]) -> Taken:
    """The deeds that the game has a place for. `numbers` are the creature's own."""
    found: dict[str, dict[str, Keys]] = {ACTION: {}, TRAIT: {}}
    taken, refused = list[Deed](), list[Deed]()
    spells = spell_abilities(ruleset, block)
    for deed in [each for each in block.deeds if each.sort != MAKES]:
        slots = ruleset.creatures.abilities.get(deed.sort, {})
        keys = spells.get(deed.name) if deed.sort == SPELL else _keys(deed, slots, numbers)
        sort, name = (TRAIT, slots[TRAIT]) if TRAIT in slots else (ACTION, deed.name)
        if keys is None or not _fits(
            ruleset, sort, {name: {k: v for k, v in keys.items() if k not in _LINKS}}
        ):
            refused.append(deed)
        else:
            found[sort][name] = keys
            taken.append(deed)
    singles, turns, left_out = _linked(found[ACTION], block.deeds), dict[str, Keys](), []
    refused += [each for each in taken if each.name in found[ACTION].keys() - singles.keys()]
    parts = {name for name, keys in singles.items() if can_be_a_part(ruleset, keys)}
    for deed in [each for each in block.deeds if each.sort == MAKES]:
        choices = [
            [each for each in part.split(" or ") if each in parts] for part in deed.facts[MAKES].split(", ")
        ]
        turn = {deed.name: deed.facts | {MAKES: ", ".join(" or ".join(each) for each in choices if each)}}
        if singles and _fits(ruleset, ACTION, turn | singles):
            turns |= turn
            taken.append(deed)
        elif singles:
            left_out.append(deed.name)
    if not _fits(ruleset, ACTION, turns | singles):  # there are too many
        return Taken({}, {}, set(), [])
    counted = {line for each in taken for line in each.counts} - {
        line for each in refused for line in each.counts
    }
    # The attack in the creature's own numbers has no line yet, so a variant of it is named by itself.
    named = {*block.left_out, *block.missed_without.values()}
    left_out += [each.name for each in refused if singles and each.counts and not named & set(each.counts)]
    return Taken(turns | singles, found[TRAIT], counted, left_out)


def _keys(deed: Deed, slots: Mapping[str, str], numbers: Mapping[str, str]) -> Keys | None:
    """None if the game has no place for the deed, or for a fact without which it would be another."""
    if not slots.keys() & {ACTION, TRAIT} or deed.facts.keys() - {*slots.values(), *OF_ANY_DEED, *OPTIONAL}:
        return None
    keys = {
        slot: deed.facts[fact]
        for slot, fact in slots.items()
        if slot not in (ACTION, TRAIT) and fact in deed.facts
    }
    if deed.is_main:  # it follows the creature's own numbers, so that changing those changes it
        keys = {slot: text for slot, text in keys.items() if slot not in numbers}
    keys |= {key: deed.facts[key] for key in OF_ANY_DEED if key in deed.facts}
    return keys if TRAIT in slots else {ACTION: slots[ACTION]} | keys


def _linked(abilities: Mapping[str, Keys], deeds: list[Deed]) -> dict[str, Keys]:
    """Without the links to what the game didn't take, or a rider whose attack it didn't."""
    riders = {name for each in deeds for name in riders_of(each.facts)}
    followed = {name for keys in abilities.values() for name in riders_of(keys)}
    found = {}
    for name, keys in abilities.items():
        if keys.get("shares", name) in abilities and name not in riders - followed:
            links = {
                key: ", ".join(each for each in keys.get(key, "").split(", ") if each in abilities)
                for key in RIDERS
            }
            found[name] = {key: text for key, text in (keys | links).items() if text}
    return found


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
