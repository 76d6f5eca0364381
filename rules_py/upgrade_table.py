"""The only Python that knows earlier versions of a saved table. `storage/upgrade.js` matches it."""

import re
from collections.abc import Container
from typing import Any

from .language.inputs import as_text

VERSION = 3
_SIDES = ("you", "foe")

Table = dict[str, Any]
Texts = dict[str, str]

#: Fifth edition had these numbers in place of abilities. Each stands with what was assumed of it.
_MORE_ATTACKS = {"attacks": "0", "attack": "+5", "damage": "1d6+3"}
_BLAST = {
    "damage": "8d6",
    "dc": "13",
    "save": "dexterity",
    "type": "unknown",
    "half": "true",
    "recharge": "0",
}
_SORTS = {"other_": "Second attack", "third_": "Third attack"}
#: By how often a spell or a breath was used. Any other number was its recharge.
_LIMITS = {"0": {"uses": "0"}, "7": {"uses": "1"}, "1": {}}


def upgraded_table(table: Table) -> Table:
    """From any version so far. A damaged one raises a KeyError, a TypeError or an AttributeError."""
    for step in (_from_version_1, _from_version_2)[table["version"] - 1 :]:
        table = step(table)
    return table


def _from_version_1(table: Table) -> Table:
    """It had the numbers in use under `current`, and named copies under `saved`, by input id."""
    current = {name: as_text(text) for name, text in table["current"].items()}
    creatures, selected = [], {}
    for side in _SIDES:
        saved = [
            _creature(f"saved-{side}-{at}", each["name"], side, each["inputs"])
            for at, each in enumerate(table["saved"][side])
        ]
        typed = {name: text for name, text in current.items() if name.startswith(f"{side}.")}
        unnamed = _creature(side, "", side, typed)
        in_use = next((each for each in saved if each["numbers"] == unnamed["numbers"]), None)
        if typed and not in_use:
            saved.insert(0, in_use := unnamed)
        if in_use:
            selected[side] = in_use["id"]
        # It met one foe at a time, so the others wait outside the fight.
        creatures += [
            each if side == "you" or each is (in_use or saved[0]) else each | {"away": True} for each in saved
        ]
    rulings = {name: text for name, text in current.items() if not name.startswith(("you.", "foe."))}
    rest = {key: each for key, each in table.items() if key not in ("current", "saved")}
    return rest | {"version": 2, "creatures": creatures, "rulings": rulings, "selected": selected}


def _creature(key: str, name: str, side: str, inputs: dict[str, Any]) -> dict[str, Any]:
    numbers = {each.removeprefix(f"{side}."): as_text(text) for each, text in inputs.items()}
    return {"id": key, "name": name, "side": side, "numbers": numbers, "state": {}}


def _from_version_2(table: Table) -> Table:
    """Version 3 only added keys that a creature may lack."""
    return table | {"version": 3}


def with_abilities(creature: Table, keys: Container[str]) -> Table:
    """Turns fixed slots into abilities, unless they are among the game's own `keys`."""
    if "abilities" not in keys:
        return creature
    numbers, state = (
        {key: as_text(text) for key, text in texts.items()}
        for texts in (creature["numbers"], creature.get("state", {}))
    )
    before, abilities = len(numbers) + len(state), dict[str, Texts]()
    if "other_attacks" not in keys:
        abilities |= _attacks(numbers)
    if "blast_damage" not in keys:
        spent = [texts.pop("blast_spent", "").strip().lower() for texts in (numbers, state)]
        abilities |= _blast(numbers, "true" in spent)
    if len(numbers) + len(state) == before:
        return creature
    abilities |= creature.get("abilities", {})
    return creature | {"numbers": numbers, "state": state} | ({"abilities": abilities} if abilities else {})


def _taken(numbers: Texts, prefix: str, assumed: Texts) -> Texts | None:
    """Takes one slot's numbers away. None if they were all as assumed."""
    found = {key: numbers.pop(prefix + key, "").strip() or text for key, text in assumed.items()}
    return None if found == assumed else found


def _count(text: str) -> int:
    return int(text) if re.fullmatch(r"\+?[0-9]{1,2}", text) else 0


def _attacks(numbers: Texts) -> dict[str, Texts]:
    abilities, made = dict[str, Texts](), list[str]()
    for prefix, name in _SORTS.items():
        if sort := _taken(numbers, prefix, _MORE_ATTACKS):
            abilities[name] = {"action": "attack", "attack": sort["attack"], "damage": sort["damage"]}
            # Only the main attack had venom.
            abilities[name] |= {"venom": "0"} if "venom" in numbers else {}
            # One that was never made is kept, and so is a count that can't be read.
            abilities[name] |= {} if _count(sort["attacks"]) else {"uses": sort["attacks"]}
            made += [name] * _count(sort["attacks"])
    if not made:
        return abilities
    made = ["Main attack"] * max(1, _count(numbers.get("attacks", "").strip())) + made
    return {"Multiattack": {"makes": ", ".join(made)}, "Main attack": {"action": "attack"}} | abilities


def _blast(numbers: Texts, is_spent: bool) -> dict[str, Texts]:
    blast = _taken(numbers, "blast_", _BLAST)
    if blast is None:
        return {}
    recharge, damage_type = blast.pop("recharge"), blast.pop("type")
    ability = {"action": "save-for-damage", **blast, "damage_type": damage_type}
    ability |= _LIMITS.get(recharge, {"recharge": recharge}) | ({"spent": "1"} if is_spent else {})
    return {"Spell or breath": ability}
