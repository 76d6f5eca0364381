"""Writes the fifth-edition bestiaries, from the two System Reference Documents.

    python tools/bestiary.py srd-5.1 monsters.jsonl            # 5e-bits/5e-database, one monster to a line
    python tools/bestiary.py srd-5.2 monsters.md animals.md    # open5e/open5e-api

Each monster goes through the same reader as a pasted stat block. Only numbers and names are kept.
"""

import json
import re
import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml

from rules_py.compiler import load_games
from rules_py.compiler.drafts import BESTIARY
from rules_py.compiler.files.folders import BUILT_IN
from rules_py.creatures.creature import Creature, from_stat_block
from rules_py.creatures.facts import ABILITIES

_SECTIONS = {
    "special_abilities": "Traits",
    "actions": "Actions",
    "reactions": "Reactions",
    "legendary_actions": "Legendary Actions",
}
#: What the Markdown's own conversion left of links and tags, and an exception that no fight meets.
_LEFTOVERS = (
    r"\w+ \[Area of Effect\]\|XPHB\||(?:Cover|Short Rest)\|XPHB\||Hitom|Hitazard | \(\(except from[\w ]+\)\)"
)


def stat_blocks(path: Path) -> Iterator[str]:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return map(resized, re.split(r"(?m)^(?=## )", re.sub(_LEFTOVERS, "", text))[1:])
    return (as_printed(json.loads(line)) for line in text.splitlines())


def resized(block: str) -> str:
    """The Markdown calls every Tiny creature Small, and many a Medium one. The Hit Die shows which it is."""
    die = re.search(r"Hit Points:\*\* \d+ \(\d+d(4|8)\b", block)
    return (
        re.sub(r"(?m)^\*Small\b", "*Tiny" if die[1] == "4" else "*Medium", block, count=1) if die else block
    )


def as_printed(monster: dict[str, Any]) -> str:
    """A record of the database, laid out as the book has it. Only each action's text is trusted."""
    # A further AC is for a shield, which the book counts, or for a spell or a posture, which it doesn't.
    armor = [each for each in monster["armor_class"] if each["type"] not in ("spell", "condition")][-1]
    worn = ", ".join(each["name"] for each in armor.get("armor", ())) or armor.get("desc", "")
    worn = worn or {"natural": "natural armor", "armor": "armor"}.get(armor["type"], "")
    bonuses = [(*each["proficiency"]["name"].split(": "), each["value"]) for each in monster["proficiencies"]]
    lists = {
        "Saving Throws": [f"{name} {value:+}" for sort, name, value in bonuses if sort != "Skill"],
        "Skills": [f"{name} {value:+}" for sort, name, value in bonuses if sort == "Skill"],
        "Damage Vulnerabilities": monster["damage_vulnerabilities"],
        "Damage Resistances": monster["damage_resistances"],
        "Damage Immunities": monster["damage_immunities"],
        "Condition Immunities": [each["name"] for each in monster["condition_immunities"]],
    }
    speeds = [monster["speed"].get("walk", "0 ft.")]
    speeds += [f"{way} {feet}" for way, feet in monster["speed"].items() if way not in ("walk", "hover")]
    lines = [
        monster["name"],
        f"{monster['size']} {monster['type']}, {monster['alignment']}",
        f"Armor Class {armor['value']}" + (f" ({worn})" if worn else ""),
        f"Hit Points {monster['hit_points']} ({monster['hit_points_roll']})",
        f"Speed {', '.join(speeds)}{' (hover)' if monster['speed'].get('hover') else ''}",
        *[f"{ability[:3].upper()} {monster[ability]}" for ability in ABILITIES],
        *[f"{label} {'; '.join(items)}" for label, items in lists.items() if items],
        # The database has a few XP that don't fit their rating, so they are taken only where that is 0.
        f"Challenge {Fraction(monster['challenge_rating'])}"
        + ("" if monster["challenge_rating"] else f" ({monster['xp']} XP)"),
    ]
    for key, heading in _SECTIONS.items():
        lines.append(heading)
        for entry in monster.get(key, ()):
            # The uses of an entry's only spell are kept with the spell.
            spells = entry.get("spellcasting", {}).get("spells", ())
            usage = spells[0].get("usage") if len(spells) == 1 else entry.get("usage")
            lines.append(f"{entry['name']}{_usage(usage)}. {entry['desc'].rstrip('.')}.")
    return "\n".join(lines)


def _usage(usage: dict[str, Any] | None) -> str:
    if not usage:
        return ""
    if "times" in usage:
        return f" ({usage['times']}/Day)"
    return f" (Recharge {usage['min_value']}-6)" if "min_value" in usage else f" ({usage['type']})"


def entry(creature: Creature) -> str:
    parts = {
        "printed": creature.printed,
        "numbers": creature.numbers,
        **creature.lists,
        "attacks": creature.to_json()["attacks"],
        "not_counted": list(creature.not_counted),
    }

    def line(value: object) -> str:
        # The compiler reads every plain value as text, so numbers need no quotes.
        text = yaml.safe_dump(value, default_flow_style=True, width=sys.maxsize, sort_keys=False)
        return re.sub(r"'([+-]?\d+|true|false)'", r"\1", text.strip())

    return f"{creature.name}:\n" + "".join(
        f"  {key}: {line(value)}\n" for key, value in parts.items() if value
    )


def main(game: str, *sources: str) -> None:
    ruleset = load_games()[game]
    creatures = [from_stat_block(ruleset, text) for path in sources for text in stat_blocks(Path(path))]
    entries = [entry(each) for each in sorted(creatures, key=lambda each: each.name)]
    heading = "# Written by tools/bestiary.py. The licence's notice is in ruleset.yaml.\n"
    (BUILT_IN / game / BESTIARY).write_text(heading + "".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
