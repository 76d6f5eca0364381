"""Works out the numbers that hang on what a stat block doesn't give, as in "Armor Class 13 + PB"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..errors import RulesError, quote, suggest
from ..wording import join_words
from .facts import ABILITIES


class _Unknown(NamedTuple):
    label: str
    pattern: str
    least: int = 1


_UNKNOWNS = {
    "pb": _Unknown("proficiency bonus", r"(?:(?:your|its|the) )?(?:(?-i:PB)|proficiency(?: bonus)?)", 0),
    "spell_level": _Unknown(
        "spell's level", r"(?:the |this )?(?:spell(?:'s)?(?: slot)? level|level of the spell|slot level)"
    ),
    "level": _Unknown(
        "level",
        r"(?:your|its|(?:the|its|your) (?!spell)\w+'s) (?:\w+ )?level"
        r"|(?:(?<=[+x] )|(?<=\+)|(?<=times )|(?<=per )|(?<=plus ))"
        r"(?:(?!spell|slot)[a-z]+ )?level(?! of the spell)",
    ),
    "spell_attack": _Unknown("spell attack bonus", r"your spell attack (?:modifier|bonus)", -9),
    "spell_dc": _Unknown("spell save DC", r"your spell save DC"),
    **{
        name: _Unknown(f"{name.title()} modifier", rf"your {name}(?: ability)? modifier", -9)
        for name in ("spellcasting", *ABILITIES)
    },
}
#: It says what the bonus is, or that it is somebody else's.
_PRINTED_PB = re.compile(
    r"(?im)(?:^|(?<=[\d);,] )|(?<=- )(?<!\d - ))(?:proficiency(?: bonus)?|pb)(?: \(pb\))?:? "
    r"(?:\+?(\d+)\b(?!d)|equals? (?:to )?your (?:proficiency )?bonus)"
)
#: What comes before an unknown that one of the creature's own numbers hangs on.
_IN_A_NUMBER = re.compile(
    r"(?i)(?:^(?:armou?r class|ac|hit points|hp|saving throws)\b[^.]*"
    r"|\b(?:armou?r class|ac|hit points|hp):? \d[^.,;]*"
    r"|(?:attack(?: roll)?:|hit:|\dd\d+)[\d +x()-]*(?:plus )?)$"
)
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
#: A number that was put in stands between these brackets until the sum around it is done.
_PUT = r"⟦(-?\d+)⟧"
_TERM = r"(?:(?<![\w⟦])\d+(?![\w⟧])|⟦-?\d+⟧)"


class NumbersNeeded(RulesError):
    def __init__(self, message: str, labels: dict[str, str], advice: str = "") -> None:
        super().__init__(f"{message} {advice}".strip())
        #: Without the advice, which is for those who have no field to fill in.
        self.cause = message
        #: By key: what to call each number that has to be given.
        self.labels = labels


def worked_out(texts: list[str], given: Mapping[str, object]) -> list[str]:
    """The parts of one stat block, with a plain number for each sum that has an unknown."""
    for key in given.keys() - _UNKNOWNS.keys():
        raise RulesError(f"No stat block hangs on {quote(key)}. {suggest(key, _UNKNOWNS)}")
    printed = _PRINTED_PB.search(texts[0])
    plain = [_PRINTED_PB.sub("", texts[0]), *texts[1:]]
    needed = {key: place for key in _UNKNOWNS if (place := _first_use(key, "\n".join(plain)))}
    if not needed:
        return texts
    typed = {"pb": printed[1]} if printed and printed[1] else {}
    typed |= {key: text for key, each in given.items() if (text := str(each).strip())}
    for key, value in _values(needed, typed).items():
        plain = [re.sub(_pattern(key), f"⟦{value}⟧", each) for each in plain]
    return [_reworded(_summed(_multiplied(each))) for each in plain]


def _pattern(key: str) -> str:
    return rf"(?i)\b(?:{_UNKNOWNS[key].pattern})(?=\b|d\d)"


def _first_use(key: str, text: str) -> str:
    """A monster's trait may speak of a spell's level too, and mean its foe's spell."""
    for found in re.finditer(_pattern(key), text):
        before = text[max(0, found.start() - 100) : found.start()].rpartition("\n")[2]
        if re.search(r"PB|(?i:^your)", found[0]) or _IN_A_NUMBER.search(before):
            return " ".join((before + found[0]).split(" ")[-7:])
    return ""


def _values(needed: dict[str, str], typed: dict[str, str]) -> dict[str, int]:
    labels = {key: _UNKNOWNS[key].label for key in needed}
    if missing := [key for key in needed if key not in typed]:
        named = join_words([f"the {labels[key]} ({quote(needed[key])})" for key in missing])
        advice = f"Give {join_words([quote(key) for key in missing])}."
        raise NumbersNeeded(f"Its numbers hang on {named}, which it doesn't say.", labels, advice)
    for key in needed:
        least = _UNKNOWNS[key].least
        if not re.fullmatch(r"[+-]?[0-9]{1,2}", typed[key]) or int(typed[key]) < least:
            raise NumbersNeeded(
                f"The {labels[key]} is {quote(typed[key])}. Expected a whole number from {least} to 99.",
                labels,
            )
    return {key: int(typed[key]) for key in needed}


def _count(word: str) -> int:
    return _WORDS.index(word.lower()) if word.isalpha() else int(word)


def _multiplied(text: str) -> str:
    count = rf"\b(\d{{1,4}}|{'|'.join(_WORDS)})"
    text = re.sub(rf"\({_PUT}\)", r"⟦\1⟧", text)
    text = re.sub(
        rf"(?i){count} (?:for each|per) {_PUT} above (\d+)(?:st|nd|rd|th)?",
        lambda m: f"⟦{_count(m[1]) * max(0, int(m[2]) - int(m[3]))}⟧",
        text,
    )
    text = re.sub(
        rf"(?i){count} ?(?:x|times|per|for each) ?{_PUT}", lambda m: f"⟦{_count(m[1]) * int(m[2])}⟧", text
    )
    text = re.sub(rf"(?i){_PUT} ?(?:x|times) ?{count}\b", lambda m: f"⟦{int(m[1]) * _count(m[2])}⟧", text)
    text = re.sub(rf"(?i)\btwice {_PUT}", lambda m: f"⟦{2 * int(m[1])}⟧", text)
    text = re.sub(
        rf"(?i)\bhalf (?:of )?{_PUT}(?:,? \(?round(?:ed)? (up|down)\)?)?",
        lambda m: f"⟦{(int(m[1]) + (m[2] == 'up')) // 2}⟧",
        text,
    )
    return re.sub(rf"{_PUT}(?=d\d)", r"\1", re.sub(rf"\({_PUT}\)", r"⟦\1⟧", text))


def _summed(text: str) -> str:
    def total(found: re.Match[str]) -> str:
        if "⟦" not in found[0]:
            return found[0]
        terms = re.findall(r"(-?) ?⟦?(-?\d+)", found[0])
        value = sum(-int(number) if minus else int(number) for minus, number in terms)
        if not found["sign"]:
            return f"⟦{value}⟧"
        return f"{'-' if value < 0 else '+'}{' ' * found['sign'].endswith(' ')}{abs(value)}"

    return re.sub(rf"(?P<sign>[+-] ?|plus (?=⟦))?{_TERM}(?: ?(?:[+-]|plus) ?{_TERM})*", total, text)


def _reworded(text: str) -> str:
    """Into the words that a stat block has for a number of its own."""
    text = re.sub(rf"(?i)(?:bonus )?\bequals?(?: to)? (?={_PUT})", "equal to ", text)
    text = re.sub(rf"(?i)(attack(?: roll)?:) (?:equal to )?{_PUT}", lambda m: f"{m[1]} {int(m[2]):+}", text)
    text = re.sub(rf"(\w+ saving throw) against {_PUT}", r"DC \2 \1", text)
    text = re.sub(
        rf"a number of ([\w ]*attacks) equal to {_PUT}",
        lambda m: f"{_WORDS[int(m[2])] if 0 <= int(m[2]) < len(_WORDS) else m[2]} {m[1]}",
        text,
    )
    text = re.sub(rf"(?im)(\bDC|^(?:hit points|hp|armou?r class|ac):?) equal to (?={_PUT})", r"\1 ", text)
    return re.sub(_PUT, r"\1", text)
