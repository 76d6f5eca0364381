"""Writes out a creature's spell as plain abilities: one for each level of slot that it can be cast with."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ....errors import RulesError, quote, suggest
from ....language.formula import parse, split_placeholders
from ....language.heroes import Keys, Spell
from ....language.inputs import default_text, read_value
from ....language.model import Input, Ruleset
from ....language.placeholders import filled_in, value_of
from ....language.scope import Scope
from ....language.seats import key_meaning
from ....records import kept_with, replace

SPELL = "spell"
#: The name by which a spell's formulas know the level that it is cast at.
SLOT = "slot"
MAX_LEVEL = 20
#: What an ability that is a spell may have, beside the keys of any ability and its caster's numbers.
SPELL_KEYS = {
    "cast_at": Input(
        label="Cast at this level, with no slot", type="number", min=0, max=MAX_LEVEL, optional=True
    ),
    "lasting": Input(label="Under way, at level", type="number", min=0, max=MAX_LEVEL, optional=True),
    "highest": Input(label="The highest slot for it", type="number", min=1, max=MAX_LEVEL, optional=True),
    "times": Input(label="Cast this many times at once", type="number", min=1, max=5, optional=True),
    "cast_before": Input(label="Cast before the fight, and part of its numbers", type="flag"),
}
#: Formulas for what the caster adds to each roll of the spell's dice, and to the first alone.
BONUSES = ("plus", "plus_once")
#: These belong to the casting as a whole, and not to each thing that it does.
_OF_THE_WHOLE = ("cost", "at", "price", "uses", "recharge", "spent", "shares", "use", "back", "regains")
_MOST_TIMES = 20


class Casting(NamedTuple):
    """How an ability comes from a spell."""

    #: As its creature lists it.
    name: str
    level: int
    #: It spends a slot of that level.
    takes_slot: bool = False
    #: A higher slot makes it better.
    grows: bool = False
    #: What it gives lasts while its caster concentrates.
    is_sustained: bool = False
    #: Other abilities can be used for as long as it lasts.
    lasts: bool = False
    #: For one of those: the ability that starts it.
    during: str = ""
    #: It is one of the several things that a casting does.
    is_part: bool = False
    #: The creature enters the fight with it lasting.
    is_under_way: bool = False


class Written(NamedTuple):
    name: str
    keys: Keys
    casting: Casting | None = None


def caster_inputs(ruleset: Ruleset) -> dict[str, Input]:
    """By key, the numbers of a creature that spells can read."""
    kept: dict[str, dict[str, Input]] = kept_with(ruleset, "_caster_inputs")
    if not kept:
        inputs = ruleset.inputs.items()
        kept[""] = {name.partition(".")[2]: spec for name, spec in inputs if spec.means == "casting"}
    return kept[""]


def slots_for_the_fight(
    ruleset: Ruleset, listed: Mapping[str, Keys], numbers: Mapping[str, Any]
) -> dict[int, int]:
    """By level, without those that were spent on what is cast before a fight."""
    slots = dict(enumerate(numbers.get(key_meaning(ruleset, "slots")) or (), 1))
    for keys in listed.values():
        spell = ruleset.spells.get(keys.get(SPELL, ""))
        if spell and _own(keys, "cast_before") and not _is_innate(keys):
            for level in [each for each, count in slots.items() if each >= spell.level and count > 0][:1]:
                slots[level] -= 1
    return {level: count for level, count in slots.items() if count > 0}


def written_out(
    ruleset: Ruleset, name: str, keys: Keys, numbers: Mapping[str, Any], slots: Mapping[int, int]
) -> list[Written]:
    """With no slot to cast it with, it is written out once, and has no uses."""
    if (spell := ruleset.spells.get(keys[SPELL])) is None:
        advice = suggest(keys[SPELL], ruleset.spells) if ruleset.spells else ""
        raise RulesError(f"The game has no spell {quote(keys[SPELL])}. {advice}".strip())
    if _own(keys, "cast_before"):
        return []
    caster = caster_inputs(ruleset)
    given = {f"you.{key}": value for key, value in numbers.items()} | {
        f"you.{key}": numbers[key]
        if key in numbers and key not in keys
        else read_value(spec, keys.get(key, default_text(spec)))
        for key, spec in caster.items()
    }
    takes_slot = spell.level > 0 and not _is_innate(keys)
    highest = _own(keys, "highest") or MAX_LEVEL
    levels = [each for each in slots if spell.level <= each <= highest] if takes_slot else []
    levels = levels or [max(spell.level, _own(keys, "cast_at") or 0)]
    own = {key: text for key, text in keys.items() if key not in (SPELL, *SPELL_KEYS, *caster)}
    found: list[Written] = []
    times = _own(keys, "times")
    for level in levels:
        casting = Casting(name, level, takes_slot, grows(spell), spell.concentration, bool(spell.again))
        found += _at_one_level(
            ruleset,
            replace(spell, times=f"{times} * ({spell.times or 1})") if times else spell,
            name if level == levels[0] else f"{name} (level {level})",
            own | ({"uses": str(slots.get(level, 0))} if takes_slot else {}),
            Scope(ruleset, None, given | {SLOT: level}),
            casting._replace(is_under_way=_own(keys, "lasting") == level),
        )
    return found


def _own(keys: Keys, key: str) -> Any:
    try:
        return read_value(SPELL_KEYS[key], keys.get(key, default_text(SPELL_KEYS[key])))
    except RulesError as error:
        raise RulesError(f"its {quote(key)} can't be used. {error}") from None


def _is_innate(keys: Keys) -> bool:
    return bool(keys.keys() & {"cast_at", "uses", "recharge", "shares"})


def formulas_of(spell: Spell) -> list[str]:
    texts = [*spell.does.values(), *spell.on_hit.values(), *spell.again.values()]
    return [spell.times or "1", *[each for text in texts for each in split_placeholders(text)[1::2]]]


def grows(spell: Spell) -> bool:
    return any(SLOT in parse(each).names for each in formulas_of(spell))


def _at_one_level(
    ruleset: Ruleset, spell: Spell, name: str, own: Keys, names: Mapping[str, Any], casting: Casting
) -> Iterator[Written]:
    each, once = (int(value_of(own.get(key, "0"), names)) for key in BONUSES)
    does = filled(spell.does, names) | {key: text for key, text in own.items() if key not in BONUSES}
    following = casting._replace(takes_slot=False, lasts=False, is_under_way=False, is_part=True)
    if spell.on_hit:
        does["on_hit"] = f"{name}: its effect"
        yield Written(does["on_hit"], filled(spell.on_hit, names), following)
    times = int(value_of(spell.times or "1", names))
    if not 1 <= times <= _MOST_TIMES:
        raise RulesError(f"Its “times” is {times}. Expected 1 to {_MOST_TIMES}.")
    if times == 1:
        yield Written(name, _with_bonus(ruleset, does, each + once), casting)
    else:
        whole = {key: does.pop(key) for key in _OF_THE_WHOLE if key in does}
        parts = [f"{name}: {'first' if once and not at else 'each'}" for at in range(times)]
        yield Written(name, whole | {"makes": ", ".join(parts)}, casting)
        for at, part in enumerate(dict.fromkeys(parts)):
            yield Written(part, _with_bonus(ruleset, does, each + (0 if at else once)), following)
    if spell.again:
        again = _with_bonus(ruleset, filled(spell.again, names), each)
        yield Written(f"{name}: again", again, following._replace(is_part=False, during=name))


def filled(keys: Keys, names: Mapping[str, Any]) -> Keys:
    """Without those that come to nothing, or to no dice."""
    done = {key: filled_in(text, names).strip() for key, text in keys.items()}
    return {key: text for key, text in done.items() if not re.fullmatch(r"(0d\d+[ a-z]*)?", text)}


def _with_bonus(ruleset: Ruleset, keys: Keys, bonus: int) -> Keys:
    """It goes on the first of its slots that has dice."""
    action = ruleset.actions.get(keys.get("action", ""))
    for slot, name in action.slots.items() if action and bonus else ():
        if action and slot in keys and name in action.inputs and action.inputs[name].type == "dice":
            return keys | {slot: f"{keys[slot]} {bonus:+}"}
    return keys
