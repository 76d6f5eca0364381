"""Open5e's `/v1/monsters` and `/v2/creatures`. An action's text is trusted, and not its fields."""

import re

from ...errors import RulesError, quote
from ..facts import ABILITIES, WEAPON_TYPES
from ..layout import Parts
from .record import Fields, Record

_DEFENSES = ("damage_vulnerabilities", "damage_resistances", "damage_immunities", "condition_immunities")
_SECTIONS = ("actions", "bonus_actions", "reactions", "legendary_actions")
_NONMAGICAL = {
    "damage_resistances": "nonmagical_attack_resistance",
    "damage_immunities": "nonmagical_attack_immunity",
}


def version_1(record: Record) -> Parts:
    _add_head(record, record.text("armor_desc"))
    record.scores(map(record.text, ABILITIES))
    record.bonuses("Saving Throws", [(name, record.text(f"{name}_save")) for name in ABILITIES])
    record.bonuses("Skills", record.part("skills").pairs())
    for key in (*_DEFENSES, "senses"):
        record.line(key.replace("_", " ").title(), record.text(key))
    record.challenge(record.text("challenge_rating") or record.text("cr"))
    for key in ("special_abilities", *_SECTIONS):
        section = key.replace("_", " ") if key in _SECTIONS else "traits"
        if key == "legendary_actions" and record.items(key):
            record.entry(section, "", record.text("legendary_desc"))
        for each in record.each(key):
            record.entry(section, each.text("name"), each.text("desc"))
    return record.parts()


def version_2(record: Record) -> Parts:
    _add_head(record, record.text("armor_detail"))
    if (initiative := record.number("initiative_bonus")) is not None:
        record.line("Initiative", f"{initiative:+}")
    record.scores(map(record.part("ability_scores").text, ABILITIES))
    record.bonuses("Saving Throws", record.part("saving_throws").pairs())
    record.bonuses("Skills", record.part("skill_bonuses").pairs())
    defenses = Fields(record.data | record.part("resistances_and_immunities").data)
    for key in _DEFENSES:
        record.line(key.replace("_", " ").title(), defenses.text(f"{key}_display") or _listed(defenses, key))
    senses = {name: record.number(f"{name}_range") for name in ("blindsight", "darkvision", "truesight")}
    record.line("Senses", ", ".join(f"{name} {feet} ft." for name, feet in senses.items() if feet))
    ratings = ("challenge_rating_text", "challenge_rating_decimal", "challenge_rating")
    record.challenge(next(filter(None, map(record.text, ratings)), ""))
    for each in record.each("traits"):
        record.entry("traits", each.text("name"), each.text("desc"))
    # They are listed by name, with the sections mixed.
    for each in sorted(record.each("actions"), key=_place):
        name, limit, section = each.text("name"), _limit(each), _place(each)[0]
        cost = each.number("legendary_action_cost") or each.number("legendary_cost") or 1
        form = each.text("limited_to_form") or each.text("form_condition")
        price = f"Costs {cost} Actions" if cost > 1 and section == "legendary actions" else ""
        record.entry(section, name, each.text("desc"), [limit, price, form])
        if re.search(r"Breath( Weapons?)?$", name) and not limit:
            record.left_out.append(f"{name}: the file gives no recharge, so it is used at will (a weakness)")
    return record.parts()


def _add_head(record: Record, armor: str) -> None:
    record.line("", f"{_names(record, 'size')} {_names(record, 'type')}".strip())
    record.line("Armor Class", record.text("armor_class"), armor)
    record.line("Hit Points", record.text("hit_points"), record.text("hit_dice"))
    if isinstance(record.get("speed"), str):
        record.line("Speed", record.text("speed"))
    else:
        record.speed(record.part("speed").pairs(), record.part("speed").get("hover"))


def _names(fields: Fields, key: str) -> str:
    named = [each.get("name") if isinstance(each, dict) else each for each in fields.items(key)]
    return Fields({key: named}).text(key)


def _listed(defenses: Fields, key: str) -> str:
    """Earlier records list the weapons' types with the rest, and a flag limits them to nonmagical attacks."""
    names = _names(defenses, key).lower()
    if not defenses.get(_NONMAGICAL.get(key, "")):
        return names
    weapons = [each for each in WEAPON_TYPES if each in names] or WEAPON_TYPES
    others = [each for each in names.split(", ") if each not in weapons]
    return f"{', '.join(others)}; {', '.join(weapons)} from nonmagical attacks".lstrip("; ")


def _place(action: Fields) -> tuple[str, int]:
    kind = action.text("action_type") or "action"
    section = f"{kind.lower().replace(' ', '_')}s"
    if section not in (*_SECTIONS, "mythic_actions", "lair_actions"):
        raise RulesError(f"the type {quote(kind)} of one of its actions isn't known.")
    return section.replace("_", " "), action.number("order_in_statblock") or 0


def _limit(action: Fields) -> str:
    limits = action.part("usage_limits")
    kind = limits.text("type") or action.text("uses_type")
    number = limits.number("param") or action.number("uses_param")
    if kind == "PER_DAY":
        return f"{number}/Day"
    if kind == "RECHARGE_AFTER_REST":
        return "Recharges after a Short or Long Rest"
    if kind in ("RECHARGE", "RECHARGE_ON_ROLL"):
        return "Recharge 6" if number == 6 else f"Recharge {number}-6"
    if kind:
        raise RulesError(f"the limit {quote(kind)} of one of its actions isn't known.")
    return ""
