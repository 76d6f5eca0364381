"""A creature's own screen: how its numbers were read, and what a pasted stat block holds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...creatures.creature import Creature, adapted, listed_in
from ...creatures.entries import ABILITIES
from ...creatures.unknowns import NumbersNeeded
from ...errors import InputError, RulesError
from ...language.inputs import read_inputs
from ...language.model import Input, Ruleset
from ...language.scope import Scope
from ...language.seats import creature_numbers, declared_for
from ...solve.battle.creature.spells import SPELL
from ...wording import capitalize, join_words
from ..fields import Pairs, fault_update, readings_update
from ..markup import escape
from ..update import Update, merge
from .entries import MOMENTS, Entries, entry_faults, slot_specs
from .request import Present, entrant
from .slots import casting_numbers, slots_html
from .ways import ways_html, ways_of


def creature_updates(
    ruleset: Ruleset, pairs: Pairs, lists: Mapping[str, Entries], shown: Present | None = None
) -> Iterator[Update]:
    """`pairs` are its numbers, under plain keys, and `lists` its abilities and its traits."""
    specs = {key: declared_for("foe", each).spec for key, each in creature_numbers(ruleset).items()}
    numbers = casting_numbers(ruleset, {pair[0]: pair[1] for pair in pairs})
    said = {key: _entries_updates(ruleset, key, entries, numbers) for key, entries in lists.items()}
    slots = {}
    if shown:
        ways = ways_of(ruleset, entrant(shown))
        slots = {"ways": ways_html(ways, [shown["id"]]), "slots": slots_html(ruleset, shown)}
        for way in ways.each if ways else ():
            said[ABILITIES][way.name].setdefault("options", {})["use"] = {"": "As usual", **way.options}
    spells = sorted(ruleset.spells)
    yield merge([_fields_update(specs, pairs), {"entries": said, "slots": slots, "spells": spells}])


def _fields_update(specs: Mapping[str, Input], pairs: Pairs) -> Update:
    typed = {pair[0]: pair[1] for pair in pairs if pair[0] in specs}
    faults: Update = {"state": "ready", "invalid": []}
    try:
        values = read_inputs(specs, typed)
    except InputError as error:
        faults = fault_update(error, specs, str, pairs)
        typed = {key: text for key, text in typed.items() if key not in error.faults}
        values = read_inputs(specs, typed)
    return merge([readings_update(None, values, specs, list(typed.items())), faults])


def _entries_updates(
    ruleset: Ruleset, key: str, entries: Entries, numbers: Mapping[str, Any]
) -> dict[str, Update]:
    faults, updates = entry_faults(ruleset, key, entries, numbers), {}
    for name, keys in entries.items():
        filled = [(slot, text) for slot, text in keys.items() if text.strip()]
        updates[name] = update = _fields_update(slot_specs(ruleset, key, name, keys), filled)
        if key == ABILITIES and SPELL in keys:
            update["options"] = {"at": {"": "As the spell says", **MOMENTS}}
        if name in faults and not update["invalid"]:
            update["state"], update["slots"]["fault"] = "error", escape(faults[name])
    return updates


def stat_block_updates(
    ruleset: Ruleset, text: str, picks: Sequence[int], given: Mapping[str, str]
) -> Iterator[Update]:
    """Of a file with many creatures it gives the `names`, and reads those at the places `picks`.

    The `creatures` come only if all can be read. `asks` has a label for each number that is to be `given`.
    """
    try:
        found = listed_in(text)
    except RulesError as error:
        yield {"state": "error", "slots": {"read": _fault_html(str(error))}}
        return
    creatures, told, asks = [], [], dict[str, str]()
    for each in found if len(found) == 1 else [found[at] for at in picks]:
        try:
            creature = adapted(ruleset, each.read(given))
        except NumbersNeeded as error:
            asks |= {key: label[0].upper() + label[1:] for key, label in error.labels.items()}
            told.append(_fault_html(f"{each.name}: " * bool(each.name) + error.cause))
        except RulesError as error:
            told.append(_fault_html(str(error)))
        else:
            creatures.append(creature.for_table())
            told.append(_read_html(ruleset, creature))
    is_whole = len(creatures) == len(told)
    yield {
        "state": "ready" if is_whole else "error",
        "slots": {"read": "".join(told)},
        "names": [each.name for each in found] if len(found) > 1 else [],
        "asks": asks,
        "creatures": creatures if is_whole else [],
    }


def _fault_html(message: str) -> str:
    return f'<p class="ro-fault">{escape(message)}</p>'


def numbers_text(ruleset: Ruleset, creature: Creature) -> str:
    """Its numbers in a line, each under the game's label."""
    declared, told = creature_numbers(ruleset), []
    for key, text in creature.numbers.items():
        _, spec, action = declared_for("foe", declared[key])
        fill = Scope(ruleset, action).fill
        if spec.type == "flag":
            told.append(fill(spec.label) + ("" if text == "true" else ": no"))
        else:
            told.append(f"{fill(spec.label)} {fill(spec.options[text]) if text in spec.options else text}")
    return " · ".join(told)


def trait_title(ruleset: Ruleset, name: str) -> str:
    action = ruleset.traits[name].action
    return (action and Scope(ruleset, action).fill(action.title)) or capitalize(name.replace("_", " "))


def _read_html(ruleset: Ruleset, creature: Creature) -> str:
    declared = creature_numbers(ruleset)
    missing = [
        Scope(ruleset, number.action).fill(number.spec.label)
        for key in ruleset.creatures.stat_block
        if key in declared and key not in creature.numbers
        if (number := declared_for("foe", declared[key])).spec.place not in ("situation", "hidden")
        and number.spec.type not in ("flag", "words")
        and not number.spec.optional
    ]
    parts = {
        creature.name or "Read": numbers_text(ruleset, creature) or "Nothing that this game uses",
        "Abilities": ", ".join(each.name for each in creature.abilities),
        "Traits": ", ".join(trait_title(ruleset, each.name) for each in creature.traits),
        "Not counted": "; ".join(creature.not_counted),
        "Not found, so assumed": join_words(missing),
    }
    return "".join(f"<p><b>{escape(name)}:</b> {escape(text)}.</p>" for name, text in parts.items() if text)
