"""Improved Initiative's `StatBlock`."""

from ..facts import ABILITIES
from ..layout import Parts
from .record import Record

_DEFENSES = ("Damage Vulnerabilities", "Damage Resistances", "Damage Immunities", "Condition Immunities")
_SECTIONS = ("Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Mythic Actions")


def parts(record: Record) -> Parts:
    scores = record.part("Abilities")
    record.line("", record.text("Type"))
    for label, key in (("Armor Class", "AC"), ("Hit Points", "HP")):
        record.line(label, record.part(key).text("Value"), record.part(key).text("Notes"))
    record.line("Speed", record.text("Speed").removeprefix("walk "))
    # Its modifier is on top of Dexterity's.
    if extra := record.number("InitiativeModifier"):
        record.line("Initiative", f"{(scores.number('Dex') or 10) // 2 - 5 + extra:+}")
    if roll := record.text("InitiativeSpecialRoll") or (record.get("InitiativeAdvantage") and "advantage"):
        record.left_out.append(f"Initiative: {roll}")
    record.scores(scores.text(name[:3].title()) for name in ABILITIES)
    for label, key in (("Saving Throws", "Saves"), ("Skills", "Skills")):
        record.bonuses(label, [(each.text("Name"), each.text("Modifier")) for each in record.each(key)])
    for label in (*_DEFENSES, "Senses"):
        record.line(label, record.text(label.replace(" ", "")))
    # A player's character has its level there.
    if not record.text("Player"):
        record.challenge(record.text("Challenge"))
    for section in _SECTIONS:
        for each in record.each(section.replace(" ", "")):
            record.entry(section.lower(), each.text("Name"), each.text("Content"), [each.text("Usage")])
    return record.parts()
