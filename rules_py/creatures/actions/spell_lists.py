"""Reads an entry that casts spells: a list of them, or a sentence that names a few."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .weightless import is_weightless
from .wording import ABILITY, AGAIN, Line, sentences

_NTH = r"(?:st|nd|rd|th)"
_HEADING = re.compile(
    r"(?:- ?)?(?:(?P<will>cantrips?(?: \(at will\))?|at[ -]will)"
    r"|\b(?P<uses>\d{1,2})e? ?/ ?(?:day|(?:short |long )?rest)(?: each)?"
    rf"|\b(?:\d{_NTH}-)?(?P<level>[1-9]){_NTH}[ -]level"
    rf" \((?P<slots>\d{{1,2}}) (?:\d{_NTH}[ -]level )?slots?\)) ?:"
)
_NAME = r"[a-z][a-z'/ -]{1,40}"
_NAMED = re.compile(rf"(?:the )?(?P<name>{_NAME}?)(?: spell)?(?: \((?P<note>[^()]*)\))?")
#: A name that starts so is a description.
_NOT_A_NAME = re.compile(r"(?:an?|any|one|two|it|its|this|that|these|each|spells?)\b")
_VERSION = re.compile(rf"level ([1-9]) version|(?:cast )?(?:as an?|at) ([1-9]){_NTH}[ -]level(?: spell)?")
_CASTS = re.compile(
    r"(?:while on the ethereal plane, )?(?:self|it|she|he|the \w+)"
    r" (?:touches another creature[a-z ]* and )?(?:uses spellcasting to cast|casts|can innately cast)"
    r" (?P<spells>.*?)(?P<twice> twice)?(?P<self> on itself)?"
    r"(?: on that creature| in response to (?:the|that) spell's trigger)?"
    r"(?: \(spell save dc \d+\))?(?:,? (?P<rest>(?:requiring|using|and it|and the|if|when|while)\b.*))?"
)
#: What may follow the names, and changes nothing of the spells.
_HOW = re.compile(
    r"requiring (?:no|only) [a-z ]*components|using (?:the same spellcasting ability as spellcasting"
    rf"|{ABILITY} as (?:the |its )?spellcasting ability)|\(spell save dc [^()]*\)"
    r"|it can fly up to half its fly speed|the duration is 24 hours|\band\b|[ ,]"
)
#: The words of a sentence that only introduces a caster or its spells.
_INTRODUCTION = re.compile(
    r"\bspellcaster\b|\bspell ?casting ability\b|\bfollowing [a-z ]*spells\b|\bcomponents\b"
    r"|\bregains its expended spell slots\b|^the spell's duration is"
)
_ALSO_AT_WILL = re.compile(r"\bcan cast ([a-z ,']+) at will\b")
_BEFORE_COMBAT = re.compile(r"(?:self|the \w+) casts these spells on itself before combat")


class Named(NamedTuple):
    """A spell, as a stat block names it."""

    name: str
    #: The level that it is cast at, if it says.
    level: str = ""
    #: How often a day. Empty if it is cast at will, or with slots.
    uses: str = ""
    takes_slots: bool = False
    is_on_itself: bool = False
    #: It has a note that isn't understood.
    is_altered: bool = False


@dataclass
class Casting:
    """What one entry says."""

    spells: list[Named] = field(default_factory=list)
    #: What it may cast in place of one of several castings.
    swaps: list[Named] = field(default_factory=list)
    #: How many of each level.
    slots: dict[int, str] = field(default_factory=dict)
    #: It is a list, whose spells each have their own uses.
    is_list: bool = False
    #: Keys for each of its spells.
    facts: dict[str, str] = field(default_factory=dict)
    is_whole: bool = True


def read_casting(line: Line) -> Casting | None:
    """None if it names no spell that it casts."""
    headings = list(_HEADING.finditer(line.text))
    lead = sentences(line.text[: headings[0].start()] if headings else line.text)
    # Some copies repeat the one spell of an entry as a list.
    if lead and (found := _CASTS.fullmatch(lead[0])) and (casting := _of_a_sentence(found, lead[1:])):
        return casting
    if not headings or not re.search(r"\bcast|spell", f"{line.name.lower()} {line.text}"):
        return None
    casting = Casting(is_list=True, is_whole=all(map(_INTRODUCTION.search, lead)))
    if also := _ALSO_AT_WILL.search(" ".join(lead)):
        casting.spells += _listed(casting, also[1].replace(" and ", ", "))
    for heading, end in zip(headings, [*[each.start() for each in headings[1:]], None], strict=True):
        names, *more = sentences(_BEFORE_COMBAT.sub("", line.text[heading.end() : end])) or [""]
        casting.is_whole &= not more
        casting.slots |= {int(heading["level"]): heading["slots"]} if heading["level"] else {}
        casting.spells += [
            each._replace(uses=heading["uses"] or "", takes_slots=bool(heading["level"]))
            for each in _listed(casting, names)
        ]
    return casting


def _of_a_sentence(found: re.Match[str], more: list[str]) -> Casting | None:
    casting = Casting(facts={"times": "2"} if found["twice"] else {})
    spells = _listed(casting, re.sub(r",? or ", ", ", found["spells"]))
    casting.spells = [each._replace(is_on_itself=True) if found["self"] else each for each in spells]
    if not casting.is_whole or not casting.spells or _HOW.sub("", found["rest"] or ""):
        return None
    for sentence in more:
        if re.fullmatch(AGAIN, sentence):
            casting.facts["recharge"] = "1"
        elif swap := re.fullmatch(rf"it can replace one {_NAME} with (.*)", sentence):
            casting.swaps += _listed(casting, re.sub(r",? or ", ", ", swap[1]))
        elif not (_INTRODUCTION.search(sentence) or is_weightless(sentence)):
            casting.is_whole = False
    return casting


def _listed(casting: Casting, text: str) -> Iterator[Named]:
    for part in filter(None, [each.strip(" -.") for each in re.split(r",(?![^()]*\))", text)]):
        if spell := named_spell(part):
            yield spell
        else:
            casting.is_whole = False


def named_spell(text: str) -> Named | None:
    """From such as "fireball (level 5 version)"."""
    found = _NAMED.fullmatch(text)
    if not found or _NOT_A_NAME.match(found["name"]):
        return None
    spell = Named(found["name"])
    for note in filter(None, re.split("[,;] ", found["note"] or "")):
        if version := _VERSION.fullmatch(note):
            spell = spell._replace(level=version[1] or version[2])
        elif note == "self only":
            spell = spell._replace(is_on_itself=True)
        elif note != "included in ac":
            spell = spell._replace(is_altered=True)
    return spell
