"""Reads a stat block: fifth edition's, in either layout, or an old-school line."""

import re
from collections.abc import Mapping

from ..errors import RulesError, quote
from ..wording import join_words
from .actions import ATTACK, WEAKNESS, add_entries
from .facts import ABILITIES, DAMAGE_TYPES, SKILLS, WEAPON_TYPES, StatBlock, experience, proficiency, signed
from .layout import MAX_LENGTH, Entry, Parts, split, tidied
from .old_school import read_old_school
from .printed import printed_in
from .unknowns import worked_out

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
#: An old-school line may start with these, and have its AC later.
_FIRST_FIELD = r"[:;,(] ?(?:init|atk|att|thac0|mv)\b|\binit:? [+-]\d"
_ALIGNMENT = r"(?i), (?:unaligned|any|typically|lawful|neutral|chaotic)\b"
#: What may follow the first number of a sum that wasn't worked out.
_MORE = r"(?: \([^()]*\))?(?: ?[+x] ?(?=\w)| (?:plus|times|per) | or (?=\d))[^\n,;]{0,60}"
_LEGENDARY_USES = r"(?i)\b(?:take|has) (?:up to )?(\w+) legendary actions?|\blegendary action uses:? (\d+)"
_COUNTS = {"a": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
#: A PDF's small capitals may part from the first letter.
_ABILITY_LABELS = {name: rf"{name[0]} ?{name[1:3]}(?:{name[3:]})?" for name in ABILITIES}


def is_stat_block(text: str) -> bool:
    return bool(re.search(rf"{_AC}|\b(?:hit points|hp|hd)[:= ]*\d", tidied(text[:MAX_LENGTH])))


def read_stat_block(typed: str, given: Mapping[str, object]) -> StatBlock:
    if len(typed) > MAX_LENGTH:
        raise RulesError(f"That is {len(typed):,} characters. A stat block may have up to {MAX_LENGTH:,}.")
    if not is_stat_block(typed):
        raise RulesError("This has no AC and no hit points, so it isn't a stat block that can be read.")
    text = tidied(typed)
    if len(re.findall(_FIRST_LINE, text)) > 1:
        raise RulesError("This holds more than one stat block. Paste one at a time.")
    name = _name(text)
    if re.search(_OLD_SCHOOL, text) or not re.search(_FIFTH_EDITION, text):
        block = StatBlock(name)
        read_old_school(block, " ".join(worked_out([text], given)[0].split()))
        return block
    head, entries = split(text)
    unread = len(ATTACK.findall(text)) > sum(
        bool(each.name and ATTACK.search(each.text[:60])) for each in entries
    )
    left_out = ["An attack whose name couldn't be read"] if unread else _untitled(head)
    return read_parts(Parts(name, head.removeprefix(name), entries, tuple(left_out)), given)


def read_parts(parts: Parts, given: Mapping[str, object]) -> StatBlock:
    """`given` has the numbers that its own hang on, such as a proficiency bonus."""
    block = StatBlock(parts.name[:MAX_NAME])
    lines, *texts = worked_out([parts.head, *[each.text for each in parts.entries]], given)
    entries = [each._replace(text=text) for each, text in zip(parts.entries, texts, strict=True)]
    head = " ".join(lines.split())
    _add_numbers(block, head)
    _name_unread_numbers(block, lines)
    block.printed = printed_in(head)
    block.facts |= {"type": block.printed["type"]} if "type" in block.printed else {}
    _add_defenses(block, head)
    for each in entries:
        if not each.name:
            _add_lead(block, each)
    add_entries(block, [each for each in entries if each.name])
    block.left_out += parts.left_out
    _add_grip(block, " ".join([head, *texts]))
    return block


def _add_grip(block: StatBlock, text: str) -> None:
    """A creature has one escape DC, which is the first that it prints."""
    printed = re.findall(r"(?i)\bescape\sDC\s(\d+)", text)
    block.facts |= {"escape_dc": printed[0]} if printed else {}
    for other in printed[1:]:
        if other != printed[0]:
            lean = WEAKNESS * (int(other) < int(printed[0]))
            block.left_out.append(f"Escape DC {other}: it counts as {printed[0]}{lean}")


def _untitled(head: str) -> list[str]:
    """A sentence after the last of the numbers is a trait whose title wasn't found."""
    rest = re.split(rf"(?im)^(?:{_LABELS}|proficiency)\b.*", head)
    found = re.search(r"[A-Z](?:[^\s]+\s){6,}?[^\s]*[a-z](?<!ft)\.", rest[-1]) if len(rest) > 1 else None
    return [f"Text with no title: {quote(' '.join(found[0].split()))}"] if found else []


def _add_lead(block: StatBlock, lead: Entry) -> None:
    """What stands straight under a heading."""
    uses = re.search(_LEGENDARY_USES, lead.text)
    count = uses and (uses[2] or _COUNTS.get(uses[1].lower(), uses[1]))
    if lead.section == "legendary actions" and count and count.isdecimal():
        block.facts["legendary_actions"] = count
    else:
        block.left_out.append(f"{lead.section.capitalize()}: {quote(lead.text)}")


def _name_unread_numbers(block: StatBlock, lines: str) -> None:
    for fact, pattern, label in (("ac", _AC, "armou?r class|ac"), ("hp", _HP, "hit points|hp")):
        if fact not in block.facts:
            block.left_out += re.findall(rf"(?im)^(?:{label})\b.{{1,80}}", lines)[:1]
        elif (first := re.search(pattern, lines)) and (
            more := re.match(rf"d\d[\d +-]*|{_MORE}", lines[first.end() :])
        ):
            if more[0].startswith("d"):
                del block.facts[fact]
            advice = (
                "only its first number is counted" if fact in block.facts else "roll them, and enter them"
            )
            block.left_out.append(f"{first[0]}{more[0].rstrip()}: {advice}")


def _name(text: str) -> str:
    start = re.split(rf"{_AC}|\b(?:hit points|hit dice|hp|hd)[:= ]*\d|{_FIRST_FIELD}|\n", text, maxsplit=1)[0]
    # On one line, the size follows the name. A name may start with a size too.
    if "\n" not in text or re.match(rf"{_SIZE}.*,", start) or re.search(_ALIGNMENT, start):
        start = re.sub(rf"{_SIZE}(?: or \w+)? (?:swarm of \w+ )?\w+(?: \(.*\))?,.*", "", start)
    return re.sub(r"\s*\([\dd+-]*\)?\s*$", "", start.strip(" :;,.-(")).strip()[:MAX_NAME]


def _field(head: str, label: str) -> str:
    found = re.search(rf"(?i)\b{label}:? (?!(?:{_LABELS})\b)(.*?)(?= (?:{_LABELS}|str)\b|$)", head)
    return found[1].strip(" -") if found else ""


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
        facts["unarmed_dc"] = str(8 + int(facts["strength"]) + proficiency(int(rating[1])))
    if (worth := _worth(head)) is not None:
        facts["xp"] = str(worth)
    armor = re.search(rf"{_AC} ?(\([^()]*\))?", head)
    worn = f"{armor and armor[2]} {_field(head, 'gear')}".lower().replace("natural armor", "")
    if armor and "dexterity" in facts:
        is_worn = re.search("armou?r|mail|plate|leather|hide|splint|shirt|padded", worn)
        facts["unarmored_ac"] = str(10 + int(facts["dexterity"])) if is_worn else armor[1]


def _worth(head: str) -> int | None:
    """The XP that is printed beside its rating, outside any lair, or else that rating's."""
    amount = r"(\d{1,3}(?:[,. ]\d{3})|\d{1,6})(?![\d]|[,.]\d)"
    rating = r"\b(?:challenge|cr):? (\d+(?:/\d)?(?![\d/]|\.\d)|none|-)"
    found = re.search(rf"(?i){rating}(?: ?\((?:xp {amount}|{amount} ?(?:xp|or)\b))?", head)
    if not found:
        return None
    printed = found[2] or found[3]
    return int(re.sub(r"\D", "", printed)) if printed else experience(found[1])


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
    head = re.sub(r"(?i) \(+with mind blank\)+", "", head)  # which is cast before a fight
    conditions = re.split(r"[,;] ?", _field(head, "condition immunities").lower())
    for fact, label in (
        ("resistances", "resistances?"),
        ("immunities", "(?<!condition )immunities"),
        ("vulnerabilities", "vulnerabilities"),
    ):
        types = []
        for clause in _clauses(_field(head, label).lower()):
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


def _clauses(listed: str) -> list[str]:
    """Each as the book words it, with "from nonmagical attacks" after the weapons' types alone."""
    weapon = f"(?:{'|'.join(WEAPON_TYPES)})"
    weapons = rf"{weapon}(?:(?:,? and |, ?|/)(?:non-?magical )?{weapon})*"
    listed = re.sub(r"\bnon[- ]magical", "nonmagical", listed)
    listed = re.sub(
        rf"nonmagical ({weapons})(?: damage)?|({weapons})(?: damage)? (?:\(nonmagical\)|that is nonmagical)",
        lambda found: f"{(found[1] or found[2]).replace('nonmagical ', '')} from nonmagical attacks;",
        listed,
    )
    listed = re.sub(rf"({weapons})(?: damage)?(?= from nonmagical)", r";\1", listed)
    clauses = [re.sub(r"^[ ,]*(?:and )?|(?: and)?[ ,.]*$", "", each) for each in listed.split(";")]
    return [each for each in clauses if each not in ("", "none")]


def _add_list(block: StatBlock, fact: str, words: list[str]) -> None:
    if words:
        block.facts[fact] = ", ".join(words)
        block.missed_without[fact] = f"{fact.replace('_', ' ').capitalize()}: {', '.join(words)}"
