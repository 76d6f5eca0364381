"""Turns the spells that a stat block's creature casts into one game's abilities."""

from ..language.heroes import Keys, Spell
from ..language.model import Ruleset
from ..wording import folded
from .facts import OF_A_CASTER, POOL, SPELL, WHICH, StatBlock

_LIMITS = {"uses", "recharge", "shares"}


def spell_abilities(ruleset: Ruleset, block: StatBlock) -> dict[str, Keys]:
    """By name, those that the game has, and that can be cast when the creature would."""
    names = {folded(name): name for name in ruleset.spells}
    numbers = {fact: key for key, fact in ruleset.creatures.stat_block.items() if fact in OF_A_CASTER}
    found, owners = dict[str, Keys](), dict[str, str]()
    for deed in [each for each in block.deeds if each.sort == SPELL]:
        printed = deed.facts[SPELL]
        # Some books put its inventor's name first.
        name = names.get(folded(printed)) or names.get(folded(printed.partition("'s ")[2]))
        if name is None or not _is_timely(ruleset, spell := ruleset.spells[name], deed.facts):
            continue
        unused = (POOL, WHICH, "caster_level") if spell.level else (POOL, WHICH)
        keys = {numbers.get(key, key): text for key, text in deed.facts.items() if key not in unused}
        keys[SPELL] = name
        if not helps_ally(ruleset, keys):
            keys.pop("targets", None)
        if keys.get("cast_at") == "0":
            keys["cast_at"] = str(spell.level)
        if POOL in deed.facts and (owner := owners.setdefault(deed.facts[POOL], deed.name)) != deed.name:
            keys = {key: text for key, text in keys.items() if key not in ("uses", "recharge")}
            keys["shares"] = owner
        # A cantrip, or a spell with uses of its own, takes no slot anyway.
        if keys.get("cast_at") == str(spell.level) and (not spell.level or keys.keys() & _LIMITS):
            del keys["cast_at"]
        found[deed.name] = keys
    _keep_single_slots(ruleset, found, block.facts.get("slots", "").split(", "))
    return found


def _keep_single_slots(ruleset: Ruleset, abilities: dict[str, Keys], slots: list[str]) -> None:
    """A caster's only slot of a level is for its spell of that level: a lich's last is not for Fireball."""
    levels = {
        name: ruleset.spells[keys[SPELL]].level
        for name, keys in abilities.items()
        if not keys.keys() & {"cast_at", *_LIMITS}
    }
    kept = [level for level in levels.values() if level and slots[level - 1 : level] == ["1"]]
    for name, level in levels.items():
        if level and (above := [each for each in kept if each > level]):
            abilities[name]["highest"] = str(min(above) - 1)


def helps_ally(ruleset: Ruleset, keys: Keys) -> bool:
    spell = ruleset.spells.get(keys.get(SPELL, ""))
    action = spell and ruleset.actions.get(spell.does.get("action", ""))
    return bool(action and action.targets == "ally")


def can_be_a_part(ruleset: Ruleset, keys: Keys) -> bool:
    """Of a Multiattack, which is aimed at enemies on its creature's turn."""
    spell = ruleset.spells.get(keys.get(SPELL, ""))
    return spell is None or not (helps_ally(ruleset, keys) or spell.does.keys() & {"at", "cost"})


def _is_timely(ruleset: Ruleset, spell: Spell, facts: Keys) -> bool:
    if facts.get(WHICH) == "cantrip" and spell.level:
        return False
    if facts.get("cost") == "reaction":
        return "at" in spell.does
    if "at" in facts:
        action = ruleset.actions.get(spell.does.get("action", ""))
        return not ("at" in spell.does or (action and action.targets == "ally"))
    return True
