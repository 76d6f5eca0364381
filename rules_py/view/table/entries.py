"""What a creature's abilities and traits may hold in a game, and what is wrong with each."""

from collections.abc import Mapping
from typing import Any

from ...creatures.entries import ABILITIES, LISTS, TRAITS
from ...errors import RulesError
from ...language.battles import FREE, WHOLE_TURN
from ...language.inputs import entries_text
from ...language.model import Action, Input, Ruleset
from ...language.seats import key_meaning
from ...records import replace
from ...solve.battle.creature.abilities import (
    CHOICES,
    COUNTS,
    USES,
    read_abilities,
    read_traits,
    slots_of,
    trait_slots,
)
from ...solve.battle.creature.spells import SPELL, SPELL_KEYS, caster_inputs
from ...wording import capitalize

Entries = Mapping[str, Mapping[str, str]]

MOMENTS = {
    "start": "As the fight starts",
    "turn_start": "As its turn starts",
    "turn_end": "As its turn ends",
    "enemy_turn_start": "As an enemy's turn starts",
    "enemy_turn_end": "As an enemy's turn ends",
    "other_turn_end": "After another creature's turn",
    "hitting": "When it hits",
    "being_hit": "When it is hit",
    "hurt": "When it takes damage",
    "felling": "When it drops a foe on its turn",
    "dropping": "As it drops",
    "crushed": "When a blow has all its hit points to spare",
    "dropped": "On its turn, once it has dropped",
}
#: The keys by which an ability names others.
_LINKS = {"makes", "on_hit", "on_drop", "shares"}


def lists_of(ruleset: Ruleset) -> list[str]:
    return [key for key in LISTS if key_meaning(ruleset, key) == key]


def actions_for(ruleset: Ruleset, key: str) -> dict[str, Action]:
    """What an entry of one of the two lists can be. A trait that everyone has needs no entry."""
    if key == ABILITIES:
        return {name: action for name, action in ruleset.actions.items() if action.effects}
    return {name: each.action for name, each in ruleset.traits.items() if each.action and not each.everyone}


def slots_for(ruleset: Ruleset, key: str, action: Action) -> dict[str, str]:
    """Each slot with its input."""
    return slots_of(ruleset, action) if key == ABILITIES else trait_slots(ruleset, action)


def common_specs(ruleset: Ruleset) -> dict[str, Input]:
    """The fields of an ability that are not its action's slots."""
    costs = {name: capitalize(name.replace("_", " ")) for name in ruleset.turn}
    costs = {"": "As usual", **costs, WHOLE_TURN: "The whole turn", FREE: "Nothing"}
    sized = "".join(f", or a size such as 30 ft {shape}" for shape in list(ruleset.areas)[:1])
    uses = {"": "As usual"} | {use: capitalize(told) for use, told in USES.items()}
    return {
        "makes": Input(label="It makes", type="words", help="Its other abilities, as in Bite, Claw or Tail."),
        "on_hit": Input(label="A hit also brings", type="words", help="Its other abilities, by name."),
        "on_drop": Input(label="What it drops also gets", type="words", help="Its other abilities, by name."),
        "at": Input(label="When it is used", type="choice", options={"": "On its turn", **MOMENTS}),
        "cost": Input(label="Cost", type="choice", options=costs),
        "area": Input(label="Area", type="words", help=f"A number of enemies, or all{sized}."),
        "shares": Input(label="It shares the uses of", type="words", help="Another of its abilities."),
        **COUNTS,
        "use": replace(CHOICES["use"], options=uses),
        "targets": replace(CHOICES["targets"], options={"": "As usual", **CHOICES["targets"].options}),
        "after": Input(label="Only after the action", type="words", help="In the same turn, by its id."),
        "outcome": Input(label="What counts as a hit", type="words", help="A chance of the other action."),
        "readies": Input(label="While ready, it gives", type="words", help="One of the game's conditions."),
    }


def spell_specs() -> dict[str, Input]:
    """The fields of an ability that is a spell, beside those of any ability and its caster's numbers."""
    return {
        SPELL: Input(label="Spell", type="words"),
        **SPELL_KEYS,
        "plus": Input(label="Added to each roll", type="words"),
        "plus_once": Input(label="Added to the first", type="words"),
    }


def slot_specs(ruleset: Ruleset, key: str, name: str, keys: Mapping[str, str]) -> dict[str, Input]:
    """Those of an entry's fields that can be read by themselves."""
    if key == ABILITIES and SPELL in keys:
        return SPELL_KEYS | caster_inputs(ruleset) | COUNTS
    action = actions_for(ruleset, key).get(name if key == TRAITS else keys.get("action", ""))
    slots = slots_for(ruleset, key, action) if action and "makes" not in keys else {}
    specs = {slot: action.inputs[each] for slot, each in slots.items()} if action else {}
    return specs if key == TRAITS else specs | COUNTS


def entry_faults(
    ruleset: Ruleset, key: str, entries: Entries, numbers: Mapping[str, Any] = {}
) -> dict[str, str]:
    """By name, why a battle would refuse an entry. Each is read apart, so that one fault hides no other."""

    def fault(some: Mapping[str, Any]) -> str:
        try:
            if key == ABILITIES:
                read_abilities(ruleset, entries_text(some), actions_for(ruleset, key), numbers)
            else:
                read_traits(ruleset, entries_text(some))
        except RulesError as error:
            return str(error)
        return ""

    linked = {name: keys for name, keys in entries.items() if key == ABILITIES and _LINKS & keys.keys()}
    faults = {name: fault({name: keys}) for name, keys in entries.items() if name not in linked}
    # A part's own fault is told under that part, so here a sound one stands in for it.
    harmful = [name for name, action in actions_for(ruleset, ABILITIES).items() if action.targets != "ally"]
    sound = {"action": next(iter(harmful), ""), "uses": "1"}
    for name, keys in linked.items():
        others = {
            each: sound for each in entries if "makes" not in entries[each] or each == keys.get("shares")
        }
        is_blank = "makes" in keys and not keys["makes"].strip()
        faults[name] = "Name the abilities that it makes." if is_blank else fault(others | {name: keys})
    for name, keys in entries.items():
        if key == ABILITIES and not keys.get(SPELL, SPELL).strip():
            faults[name] = "Name the spell."
    if entries and not any(faults.values()):
        faults[list(entries)[-1]] = fault(entries)
    return {name: each for name, each in faults.items() if each}
