"""Obsidian's Fantasy Statblocks: a note's `statblock` blocks, its front matter, or bare YAML."""

import re
from typing import Any

from ...errors import RulesError, quote
from ..facts import ABILITIES
from ..layout import Parts
from .record import Fields, Record
from .yaml_subset import read_yaml

MAX_LENGTH = 1_000_000

#: It may stand in a callout, where each line starts with ">".
_FENCE = re.compile(r"(?ms)^([> \t]*)(```+|~~~+) ?statblock[ \t]*\n(.*?)(?:^[> \t]*\2|\Z)")
_DEFENSES = ("damage_vulnerabilities", "damage_resistances", "damage_immunities", "condition_immunities")
_SECTIONS = (
    "traits",
    "actions",
    "bonus_actions",
    "reactions",
    "legendary_actions",
    "mythic_actions",
    "lair_actions",
)
_OTHER_GAMES = r"(?i)pathfinder|pf2|13th|fate|daggerheart|bunkers|\bage\b"


def blocks_in(note: str) -> list[Any]:
    if len(note) > MAX_LENGTH:
        raise RulesError(f"That is {len(note):,} characters. A note or a YAML file may have {MAX_LENGTH:,}.")
    blocks, line, counted = [], 1, 0
    for fence in _FENCE.finditer(note):
        line, counted = line + note.count("\n", counted, fence.start(3)), fence.start(3)
        depth = fence[1].count(">")
        blocks.append(read_yaml(re.sub(rf"(?m)^(?: *> ?){{{depth}}}", "", fence[3]), line))
    if blocks:
        return blocks
    # Under front matter is the note's own prose.
    is_note = re.match(r"\s*---", note) and re.search(r"(?m)^statblock:", note)
    for document in re.split(r"(?m)^---[ \t]*$", note)[: 2 if is_note else None]:
        blocks.append(read_yaml(document, line))
        line += document.count("\n")
    return blocks


def parts(record: Record) -> Parts:
    if base := record.text("extends") or record.text("monster") or record.text("creature"):
        raise RulesError(
            f"it builds on {quote(base)}, which is elsewhere in its vault. "
            "Add that one by its name, or write this one out in full."
        )
    if re.search(_OTHER_GAMES, layout := record.text("layout")):
        raise RulesError(f"its layout, {quote(layout)}, is not fifth edition's.")
    record.line("", f"{record.text('size')} {record.text('type')}".strip())
    record.line("Armor Class", record.text("ac"), record.text("ac_class"))
    record.line("Hit Points", record.text("hp") or record.text("hit_dice"), record.text("hit_dice"))
    record.line("Speed", record.text("speed"))
    record.bonuses("Initiative", [("", record.text("initiative") or record.text("modifier"))])
    if len(scores := record.items("stats")) not in (0, len(ABILITIES)):
        raise RulesError(f"its “stats” has {len(scores)} values. Expected the six scores, in a list.")
    record.scores(Fields({"stats": each}).text("stats") for each in scores)
    for label, key in (("Saving Throws", "saves"), ("Skills", "skillsaves")):
        if isinstance(record.get(key), str):
            record.line(label, record.text(key))
        else:
            record.bonuses(label, [pair for each in record.each(key) for pair in _bonuses(each)])
    for key in (*_DEFENSES, "senses"):
        record.line(key.replace("_", " ").title(), record.text(key))
    record.line("Gear", record.text("gear"))
    record.challenge(record.text("cr"))
    for key in _SECTIONS:
        if key == "legendary_actions" and record.items(key):
            record.entry("legendary actions", "", record.text("legendary_description"))
        for each in record.items(key):
            _add_entry(record, key, each)
    if spells := [line for each in record.items("spells") for line in _spell_lines(each)]:
        record.entry("traits", "Spellcasting", " ".join(spells))
    record.left_out += [key.capitalize() for key in ("attack", "attacks", "damage") if record.items(key)]
    return record.parts()


def _spell_lines(listed: object) -> list[str]:
    """A sentence, or headings with their spells."""
    if isinstance(listed, dict):
        return [f"{heading}: {spells}" for heading, spells in Fields(listed).pairs()]
    return [str(listed)]


def _bonuses(listed: Fields) -> list[tuple[str, str]]:
    return [(listed.text("name"), listed.text("desc"))] if "desc" in listed.data else list(listed.pairs())


def _add_entry(record: Record, key: str, value: Any) -> None:
    if isinstance(value, list):  # older notes have [name, text]
        value = {"name": value[:1], "desc": value[1:]}
    entry = Fields(value if isinstance(value, dict) else {"desc": value})
    if entry.data and not entry.data.keys() & {"name", "desc"}:
        raise RulesError(f"each of its {quote(key)} should have a “name” and a “desc”.")
    record.entry(key.replace("_", " "), entry.text("name"), entry.text("desc"))
    for each in entry.items("traits"):
        _add_entry(record, key, each)
