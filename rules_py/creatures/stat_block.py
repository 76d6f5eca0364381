"""Reads a stat block: fifth edition's, in either layout, or an old-school line."""

import re

from ..errors import RulesError
from ..wording import join_words
from .actions import ATTACK, add_entries
from .facts import ABILITIES, DAMAGE_TYPES, SKILLS, WEAPON_TYPES, StatBlock, signed
from .layout import split, tidied
from .old_school import read_old_school
from .printed import printed_in

MAX_LENGTH = 20_000
MAX_NAME = 60

_AC = r"(?i)\b(?:armou?r class|a?ac)[:= ]*(-?\d+)"
_HP = r"(?i)\b(?:hit points|hp)[:= ]*(\d+)"
#: How a stat block's numbers start. An object that an action makes, such as a web, has an AC too.
_FIRST_LINE = r"(?im)^(?:[\w' -]{1,30}: )?(?:hd[^,;]*[,;] )?(?:armou?r class|ac):? \d(?!.*(?:immun|vulner))"
_OLD_SCHOOL = r"(?i)\bthac[0o]\b|\bac:? -?\d+ ?\[\d+\]"
_FIFTH_EDITION = r"(?ism)\bstr\b.*\bcha\b|attack(?: roll)? ?:|^actions$|\bdex \d+ [+-]\d"
_SIZE = r"(?i)\b(tiny|small|medium|large|huge|gargantuan)\b"
_LABELS = (
    "armou?r class|hit points|speed|initiative|saving throws|skills|gear|senses|languages|challenge|cr"
    "|(?:damage |condition )?(?:resistances?|immunities|vulnerabilities)"
)
#: A PDF's small capitals may part from the first letter.
_ABILITY_LABELS = {name: rf"{name[0]} ?{name[1:3]}(?:{name[3:]})?" for name in ABILITIES}


def is_stat_block(text: str) -> bool:
    return bool(re.search(rf"{_AC}|\b(?:hit points|hp|hd)[:= ]*\d", tidied(text[:MAX_LENGTH])))


def read_stat_block(typed: str) -> StatBlock:
    if len(typed) > MAX_LENGTH:
        raise RulesError(f"That is {len(typed):,} characters. A stat block may have up to {MAX_LENGTH:,}.")
    if not is_stat_block(typed):
        raise RulesError("This has no AC and no hit points, so it isn't a stat block that can be read.")
    text = tidied(typed)
    if len(re.findall(_FIRST_LINE, text)) > 1:
        raise RulesError("This holds more than one stat block. Paste one at a time.")
    block = StatBlock(_name(text))
    if re.search(_OLD_SCHOOL, text) or not re.search(_FIFTH_EDITION, text):
        read_old_school(block, " ".join(text.split()))
        return block
    head, entries = split(text)
    head = " ".join(head.split())
    _add_numbers(block, head.removeprefix(block.name))
    block.printed = printed_in(head.removeprefix(block.name))
    _add_defenses(block, head)
    add_entries(block, entries)
    if len(ATTACK.findall(text)) > sum(bool(ATTACK.search(each.text[:60])) for each in entries):
        block.left_out.append("An attack whose name couldn't be read")
    if grip := re.search(r"(?i)\bescape\sDC\s(\d+)", text):
        block.facts["escape_dc"] = grip[1]
    return block


def _name(text: str) -> str:
    start = re.split(rf"{_AC}|\b(?:hit points|hit dice|hp|hd)[:= ]*\d|\n", text, maxsplit=1)[0]
    # On one line, the size follows the name. A name may start with a size too.
    if "\n" not in text or re.match(rf"{_SIZE}.*,", start):
        start = re.sub(rf"{_SIZE}(?: or \w+)? (?:swarm of \w+ )?\w+(?: \(.*\))?,.*", "", start)
    return re.sub(r"\s*\([\dd+-]*\)?\s*$", "", start.strip(" :;,.-(")).strip()[:MAX_NAME]


def _field(head: str, label: str) -> str:
    found = re.search(rf"(?i)\b{label}:? (.*?)(?= (?:{_LABELS}|str)\b|$)", head)
    return found[1] if found else ""


def _add_numbers(block: StatBlock, head: str) -> None:
    facts = block.facts
    for fact, pattern in (
        ("ac", _AC),
        ("hp", _HP),
        ("size", _SIZE),
        ("speed", r"(?i)\bspeed:? (?:walk )?(\d+)"),
    ):
        if found := re.search(pattern, head):
            facts[fact] = found[1].lower()
    # What can hardly walk would otherwise never come within reach.
    flying = re.search(r"(?i)\bfly (\d+)", _field(head, "speed"))
    if flying and int(facts.get("speed", 0)) <= 10:
        facts["speed"] = flying[1]
    saves = _field(head, "saving throws")
    abilities = _abilities(head)
    if re.search(r"\d", _ability_table(head)) and len(abilities) < len(ABILITIES):
        missing = join_words([each.title() for each in ABILITIES if each not in abilities])
        block.left_out.append(f"{missing}: not found in its table of scores")
    for ability, (modifier, save) in abilities.items():
        listed = re.search(rf"(?i)\b{ability[:3]}[a-z]* ([+-]\d+)", saves)
        facts[ability], facts[f"{ability}_save"] = signed(modifier), signed(listed[1] if listed else save)
    printed = re.search(r"(?i)\binitiative:? ([+-]\d+)", head)
    if printed or "dexterity" in facts:
        facts["initiative"] = printed[1] if printed else facts["dexterity"]
    for skill, ability in SKILLS.items():
        listed = re.search(rf"(?i)\b{skill.replace('_', ' ')} ([+-]\d+)", _field(head, "skills"))
        if listed or ability in facts:
            facts[skill] = listed[1] if listed else facts[ability]
    if (rating := re.search(r"(?i)\b(?:challenge|cr):? (\d+)", head)) and "strength" in facts:
        proficiency = 2 + max(0, int(rating[1]) - 1) // 4
        facts["unarmed_dc"] = str(8 + int(facts["strength"]) + proficiency)
    armor = re.search(rf"{_AC} ?(\([^()]*\))?", head)
    worn = f"{armor and armor[2]} {_field(head, 'gear')}".lower().replace("natural armor", "")
    if armor and "dexterity" in facts:
        is_worn = re.search("armou?r|mail|plate|leather|hide|splint|shirt|padded", worn)
        facts["unarmored_ac"] = str(10 + int(facts["dexterity"])) if is_worn else armor[1]


def _named_in(table: str) -> list[str]:
    return [ability for ability, label in _ABILITY_LABELS.items() if re.search(rf"(?i)\b{label}\b", table)]


def _ability_table(head: str) -> str:
    """The stretch between two labels that names the most abilities, without the modifiers in brackets."""
    plain = re.sub(r"(?<=\d [+-]) (?=\d)", "", re.sub(r" ?\(.*?\)", "", head))
    first_name = rf"(?i)\b(?:{'|'.join(_ABILITY_LABELS.values())})\b(?!:? [+-])"
    stretches = re.split(rf"(?i) (?:{_LABELS})\b", plain)
    tables = [each[start.start() :] for each in stretches if (start := re.search(first_name, each))]
    table = max(tables, key=lambda each: len(_named_in(each)), default="")
    # One name alone is a remark, as in "13 + Dex modifier".
    return table if len(_named_in(table)) > 1 else ""


def _abilities(head: str) -> dict[str, tuple[int, int]]:
    """Each with its modifier and its save. The names stand each before its score, or all in a row."""
    table, found = _ability_table(head), {}
    for ability, label in _ABILITY_LABELS.items():
        if row := re.search(rf"(?i)\b{label}:? (\d+)(?: ([+-]?\d+) ([+-]?\d+)\b)?", table):
            modifier = int(row[1]) // 2 - 5
            found[ability] = (int(row[2]), int(row[3])) if row[2] else (modifier, modifier)
    if len(found) > 1:
        return found
    scores = re.findall(r"(?<![\w+-])\d+\b", table)
    # With all six scores there, a name that isn't found was only garbled.
    named = ABILITIES if len(scores) >= len(ABILITIES) else _named_in(table)
    if len(scores[: len(ABILITIES)]) != len(named):
        return {}
    return {name: (int(score) // 2 - 5,) * 2 for name, score in zip(named, scores, strict=False)}


def _add_defenses(block: StatBlock, head: str) -> None:
    conditions = re.split(r"[,;] ?", _field(head, "condition immunities").lower())
    for fact, label in (
        ("resistances", "resistances?"),
        ("immunities", "(?<!condition )immunities"),
        ("vulnerabilities", "vulnerabilities"),
    ):
        types = []
        for clause in filter(None, _field(head, label).lower().split(";")):
            listed, _, limit = clause.partition(" from ")
            words = re.findall(r"[a-z]+", listed.replace(" and ", " "))
            if "nonmagical" in limit.replace("-", "") and set(words) == set(WEAPON_TYPES):
                types.append("nonmagical")
            elif fact == "resistances" and "nonmagical" in limit and set(words) == {"piercing", "slashing"}:
                types.append("nonmagical_blades")
            elif not limit and set(words) <= set(DAMAGE_TYPES):
                types += words
            elif fact == "immunities" and not limit:  # the newer layout lists conditions here too
                types += [word for word in words if word in DAMAGE_TYPES]
                conditions += [word for word in words if word not in DAMAGE_TYPES]
            else:
                block.left_out.append(f"{fact.title()}: {clause.strip()}")
        _add_list(block, fact, types)
    _add_list(block, "condition_immunities", list(filter(None, conditions)))


def _add_list(block: StatBlock, fact: str, words: list[str]) -> None:
    if words:
        block.facts[fact] = ", ".join(words)
        block.missed_without[fact] = f"{fact.replace('_', ' ').capitalize()}: {', '.join(words)}"
