"""What the head of a stat block says for its reader. No odds hang on any of it but the type."""

import re

from .facts import ABILITIES

_SIZES = "tiny|small|medium|large|huge|gargantuan"
_TYPES = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit|ooze|plant"
    "|undead"
)
_PACE = r"(?:[a-z]+ )?\d+ ?ft\.?(?: \(hover\))?"
_PATTERNS = {
    "challenge": r"\b(?:challenge|cr):? (\d+(?:/\d)?)",
    "type": rf"\b(?:{_SIZES}) (?:swarm of \w+ )?({_TYPES})",
    "size": rf"\b({_SIZES})\b",
    "armor": r"\b(?:armou?r class|ac):? \d+ \(([a-z][^()]*)\)",
    "hit_dice": r"\b(?:hit points|hp):? \d+ \(?(\d+d\d+(?: ?[+-] ?\d+)?)",
    "speed": rf"\bspeed:? ({_PACE}(?:, {_PACE})*)",
}


def printed_in(head: str) -> dict[str, str]:
    """Those of `challenge`, `type`, `size`, `armor`, `hit_dice`, `speed` and `scores` that it gives."""
    head = head.lower()
    found = {key: match[1] for key, pattern in _PATTERNS.items() if (match := re.search(pattern, head))}
    if found.get("type") == "monstrosit":
        found["type"] += "y"
    if "hit_dice" in found:
        found["hit_dice"] = found["hit_dice"].replace(" ", "")
    scores = [re.search(rf"\b{name[:3]}(?:{name[3:]})?:? (\d+)", head) for name in ABILITIES]
    row = re.search(r"\bcha(?:risma)?((?: \d+(?: \([^()]*\))?){6})", head)
    if all(scores):
        found["scores"] = " ".join(each[1] for each in scores if each)
    elif row:
        found["scores"] = " ".join(re.findall(r" (\d+)", row[1]))
    return found
