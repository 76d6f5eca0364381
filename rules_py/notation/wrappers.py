"""What chat bots, virtual tabletops and stat blocks put around a roll.

The patterns are compiled on first use, because most text needs none of them.
"""

import re

from .text import Text, Token
from .words import HARMLESS, NAMES

_COMMAND = (
    r"(?:^|(?<=\[\[)) *(?:[/!.$?](?:roll|r|gmroll|gmr|gr|blindroll|broll|br|selfroll|sr|publicroll|pr|damage)"
    r"(?![a-z])(?: +(?:dice|expression|input):)?)"
)
#: Each has two groups, the opening and the closing, which are left out.
_PAIRS = (
    r"^ *(\*{1,3}|_{1,2})[a-z :.]{3,}(\1)",
    r"^ *(\*{1,3}|_{1,2}|\"|').*?(\1)[ .]*$",
    r"(\[roll\])[^\[\]]*(\[/roll\])",
    r"^ *(\[)[^\[\]]+(\]) *$",
)
_TAG = r"\{@(?:damage|dice|hit) [^{}|]*\}"
_MARKS = ("reach", "range", "hit:", "attack:")
_ATTACK_LINE = (
    r"(?:(?:[a-z' *_-]+\.)?[ *_]*(?:melee|ranged)[a-z ]* attack(?: roll)?:[*_]*)? *"
    r"(?P<bonus>[+-] ?[0-9]+)(?: to hit)?"
    r"(?:,? (?:or |and )?(?:reach|range) [0-9/]+ (?:ft\.?|feet))*(?:, one (?:target|creature))?\.? *"
    r"(?:[*_]*hit[*_]*:[*_]*(?P<damage>.+))?"
)
_NAME = r" *([a-z]+(?: [a-z]+)*)(?: *: *| +)"
# "Longsword +1" is no damage, as it lacks its dice. "Longsword 1d8" and "Longsword +1 (1d8)" are no bonus.
_BEFORE_DICE = r"(?=[0-9]*[dw][0-9%]|[0-9]+ \()"
_BEFORE_BONUS = r"(?=[+-][0-9]+(?![0-9dw]| ?\()|[12]?[dw]20)"


def unwrap(text: Text, *, bonus: bool) -> list[str]:
    """Blank out the wrapping, and return notes on anything more than that which was left out."""
    text.plain = text.plain.replace("`", " ")
    notes = _attack_line(text, bonus) if any(map(text.plain.__contains__, _MARKS)) else []
    if "{@" in text.plain:
        for tag in re.finditer(_TAG, text.plain):
            inside = tag[0].index(" ")
            bracketed = f"{' ' * inside}({tag[0][inside + 1 : -1]})"
            text.plain = text.plain[: tag.start()] + bracketed + text.plain[tag.end() :]
    if text.plain.lstrip()[:1] in "*_\"'[" or "[roll]" in text.plain:
        for pattern in _PAIRS:
            if pair := re.search(pattern, text.plain):
                text.blank(*pair.span(1))
                text.blank(*pair.span(2))
    if text.plain.lstrip()[:1] in "/!.$?" or "[[" in text.plain:
        for command in re.finditer(_COMMAND, text.plain):
            text.blank(*command.span())
    return notes + _name(text, bonus) if text.plain.lstrip()[:2].isalpha() else notes


def _name(text: Text, bonus: bool) -> list[str]:
    """A weapon's or a spell's name before its roll: "Longsword 1d8+3", "Fireball: 8d6"."""
    found = re.match(_NAME + (_BEFORE_BONUS if bonus else _BEFORE_DICE), text.plain)
    words = set(found[1].split()) - HARMLESS if found else None
    if not found or not words or words - NAMES:
        return []
    text.blank(*found.span())
    return [f"The name {text.as_typed(Token('remark', found[1], *found.span(1)))} is ignored."]


def _attack_line(text: Text, bonus: bool) -> list[str]:
    """Of a stat block's whole attack, a bonus field takes the bonus to hit and any other field the damage."""
    line = re.compile(_ATTACK_LINE).fullmatch(text.plain.rstrip(), len(text.plain) - len(text.plain.lstrip()))
    part = "bonus" if bonus else "damage"
    if not line or not line[part]:
        return []
    text.blank(0, line.start(part))
    text.blank(line.end(part), len(text.plain))
    return [f"Only the attack's {'bonus to hit' if bonus else 'damage'} is used."]
