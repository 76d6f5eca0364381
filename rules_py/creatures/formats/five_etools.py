"""A `monster` of 5etools, with the `{@tags}` in its text."""

import re
from collections.abc import Iterator
from typing import Any

from ...errors import RulesError, quote
from ..facts import ABILITIES
from ..layout import MAX_LENGTH, Parts
from .record import Fields, Record

_SIZES = {"T": "Tiny", "S": "Small", "M": "Medium", "L": "Large", "H": "Huge", "G": "Gargantuan"}
_DEFENSES = {
    "vulnerable": "Damage Vulnerabilities",
    "resist": "Damage Resistances",
    "immune": "Damage Immunities",
    "conditionImmune": "Condition Immunities",
}
_SECTIONS = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus actions",
    "reaction": "reactions",
    "legendary": "legendary actions",
    "mythic": "mythic actions",
}
_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
    "hitYourSpellAttack": "your spell attack modifier",
    "dcYourSpellcasting": "your spell save DC",
}
#: By tag: which of its parts is shown in place of the first, if it has that many.
_SHOWN = {
    tag: at
    for at, tags in {
        0: "b bold i italic u underline note color highlight filter book adventure link footnote tip "
        "skillCheck savingThrow 5etools",
        1: "dice damage autodice",
        2: "condition status spell item creature skill sense action variantrule disease hazard race class "
        "feat language object table itemProperty itemMastery optfeature reward trap vehicle",
        4: "quickref",
    }.items()
    for tag in tags.split()
}
_PERIODS = {"daily": "day", "rest": "rest", "restLong": "rest"}
_ORDINALS = {"1": "First ", "2": "Second ", "3": "Third "}


def parts(record: Record) -> Parts:
    if "_copy" in record.data:
        raise RulesError(
            f"it is a “_copy” of {quote(record.part('_copy').text('name'))}, and holds only what differs. "
            "Export it whole, or paste its stat block."
        )
    _add_head(record)
    for key, section in _SECTIONS.items():
        if key == "legendary" and (uses := record.text("legendaryActions")):
            record.entry(section, "", f"Legendary Action Uses: {uses}.")
        if header := record.items(f"{key}Header"):
            record.entry(section, "", _prose(record, section.capitalize(), header))
        record.left_out += [f"{section.capitalize()}: {note}" for note in record.items(f"{key}Note")]
        for each in record.each(key):
            title = _untagged(record, "", each.text("name"))
            record.entry(section, title, _prose(record, title, each.items("entries")))
    for each in record.each("spellcasting"):
        title = _untagged(record, "", each.text("name")) or "Spellcasting"
        lead, end = (_prose(record, title, each.items(key)) for key in ("headerEntries", "footerEntries"))
        lists = [
            f"{heading}: {_prose(record, title, [', '.join(spells)])}" for heading, spells in _spells(each)
        ]
        text = " ".join([lead or "It casts the following spells:", *lists, end])
        record.entry(_SECTIONS.get(each.text("displayAs"), "traits"), title, text)
    record.left_out += ["Lair actions, which are in another file"] * ("legendaryGroup" in record.data)
    record.left_out += [f"Variant: {each.text('name')}" for each in record.each("variant")]
    record.left_out += ["Its other versions"] * bool(record.get("_versions"))
    return record.parts()


def _spells(casting: Fields) -> Iterator[tuple[str, list[str]]]:
    """Each list under the heading that a book gives it, but for those that its own text tells."""

    def names(group: Fields, key: str) -> list[str]:
        return [str(each.get("entry", "") if isinstance(each, dict) else each) for each in group.items(key)]

    hidden = casting.items("hidden")
    if "will" not in hidden and casting.items("will"):
        yield "At will", names(casting, "will")
    for key, period in _PERIODS.items():
        group = casting.part(key)
        yield from [(f"{uses}/{period}", names(group, uses)) for uses in group.data if key not in hidden]
    levels = casting.part("spells")
    for level in levels.data:
        group = levels.part(level)
        heading = "Cantrips" if level == "0" else f"{level}th level ({group.text('slots')} slots)"
        yield heading, names(group, "spells")
    for key in casting.data.keys() - {*hidden, *_PERIODS, "will", "spells", "headerEntries", "footerEntries"}:
        if spells := re.findall(r"\{@spell [^{}]*\}", str(casting.data[key])):
            yield f". By {key}", spells


def _add_head(record: Record) -> None:
    def line(label: str, text: str, note: str = "") -> None:
        record.line(label, _untagged(record, label, text), _untagged(record, label, note))

    size = " or ".join(_SIZES.get(each, each) for each in record.text("size").split(", "))
    kind = _inner(record, "type")
    line("", f"{size} {kind if isinstance(kind, str) else ''}".strip())
    armors = [Fields(each if isinstance(each, dict) else {"ac": each}) for each in record.items("ac")]
    for first in armors[:1]:
        others = [f"{each.text('ac')} {each.text('condition')}" for each in armors[1:]]
        notes = filter(None, [first.text("from"), first.text("condition"), *others])
        line("Armor Class", first.text("ac") or first.text("special"), ", ".join(notes))
    hp = record.part("hp")
    line("Hit Points", hp.text("average") or hp.text("special") or hp.text("formula"), hp.text("formula"))
    speed = (
        record.part("speed")
        if isinstance(record.get("speed"), dict)
        else Fields({"walk": record.get("speed")})
    )
    ways = ("walk", "burrow", "climb", "fly", "swim")
    record.speed([(way, str(_inner(speed, way, "number"))) for way in ways], speed.get("canHover"))
    rating = str(_inner(record, "cr") or "")
    _add_initiative(record, rating)
    record.scores(str(_inner(record, name[:3], "score") or "") for name in ABILITIES)
    for label, key in (("Saving Throws", "save"), ("Skills", "skill")):
        listed = record.part(key).data
        plain = {name: each for name, each in listed.items() if name not in ("special", "other")}
        record.bonuses(label, Fields(plain).pairs())
        record.left_out += [f"{label}: the rest of them"] * (plain != listed)
    for key, label in _DEFENSES.items():
        line(label, _defenses(record, key))
    line("Senses", record.text("senses"))
    record.challenge(rating)
    if re.fullmatch(r"\+?\d+", bonus := record.text("pbNote")):
        record.line("Proficiency Bonus", bonus)


def _inner(fields: Fields, key: str, inner: str = "") -> Any:
    """A value may come alone, or in a mapping with remarks."""
    value = fields.get(key)
    return value.get(inner or key) if isinstance(value, dict) else value


def _add_initiative(record: Record, rating: str) -> None:
    value = record.get("initiative")
    initiative = Fields(value if isinstance(value, dict) else {"initiative": value})
    bonus = initiative.number("initiative")
    if bonus is None and (times := initiative.number("proficiency")):
        proficiency = 2 + max(0, int(rating) - 1) // 4 if re.fullmatch("[0-9]{1,2}", rating) else 2
        bonus = (record.number("dex") or 10) // 2 - 5 + times * proficiency
    if bonus is not None:
        record.line("Initiative", f"{bonus:+}")
    if mode := initiative.text("advantageMode"):
        record.left_out.append(f"Initiative: {'advantage' if mode == 'adv' else 'disadvantage'}")


def _defenses(fields: Fields, key: str) -> str:
    items = fields.items(key)
    clauses = [", ".join(each for each in items if isinstance(each, str))]
    for each in [Fields(each) for each in items if isinstance(each, dict)]:
        words = [each.text("special"), each.text("preNote"), _defenses(each, key), each.text("note")]
        clauses.append(" ".join(filter(None, words)))
    return "; ".join(filter(None, clauses))


def _prose(record: Record, owner: str, entries: list[Any]) -> str:
    lines = []
    for each in entries:
        if isinstance(each, str):
            lines.append(_untagged(record, owner, each))
            continue
        part = Fields(each if isinstance(each, dict) else {})
        if inner := part.items("entries") or part.items("entry") or part.items("items"):
            title = _untagged(record, owner, part.text("name")).rstrip(".:")
            lines.append(f"{title}. " * bool(title) + _prose(record, owner, inner))
        else:
            record.left_out.append(f"{owner}: its {part.text('type') or 'other effects'}")
    # A list's first item would otherwise be taken for the rest of the sentence before it.
    return "\n".join(re.sub(r":$", ".", each) for each in lines)


def _untagged(record: Record, owner: str, text: str) -> str:
    def replace(found: re.Match[str]) -> str:
        shown = _shown(found[1], found[2].split("|"))
        if shown is None:
            record.left_out.append(f"{owner or 'A name'}: the unknown tag @{found[1]}")
        return found[2].partition("|")[0] if shown is None else shown

    count = len(text) <= MAX_LENGTH  # a longer one is refused when it is laid out
    while count:
        text, more = _TAG.subn(replace, text)
        count = more > 0
    return text.replace("summonSpellLevel", "the spell's level").replace("summonClassLevel", "your level")


def _shown(tag: str, parts: list[str]) -> str | None:
    first = parts[0].strip()
    if tag in _SHOWN:
        return "".join(parts[_SHOWN[tag] :][:1]) or first
    match tag:
        case "atk" | "atkr":
            ways = " or ".join(way for way in ("Melee", "Ranged") if way[0].lower() in first)
            means = "Weapon " if "w" in first else "Spell " if "s" in first else ""
            return f"{ways} {means}Attack{' Roll' * (tag == 'atkr')}:"
        case "hit" | "d20":
            return "+" * first[:1].isdigit() + first
        case "dc":
            return f"DC {first}"
        case "recharge":
            return "(Recharge 6)" if first in ("", "6") else f"(Recharge {first}-6)"
        case "chance":
            return f"{first} percent"
        case "actSave":
            return f"{next((each for each in ABILITIES if each[:3] == first), first).title()} Saving Throw:"
        case "actSaveFail":
            return f"{_ORDINALS.get(first, '')}Failure:"
        case "actSaveFailBy":
            return f"Failure by {first} or More:"
    return _FIXED.get(tag)
