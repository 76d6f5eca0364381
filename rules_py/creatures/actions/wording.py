"""Brings the wording of both layouts to one plain form, which the rest of the reader matches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..facts import ABILITIES, DAMAGE_TYPES
from ..layout import Entry

TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
ABILITY = f"(?:{'|'.join(ABILITIES)})"
SIZE = "(?:tiny|small|medium|large|huge|gargantuan)"
CONDITION = (
    "(?:blinded|charmed|deafened|frightened|grappled|incapacitated|paralyzed|petrified|poisoned|prone"
    "|restrained|stunned|unconscious)"
)
DICE = r"\d+(?:d\d+)?(?:[+-]\d+(?:d\d+)?)*"
_PART = (
    rf"{DICE} (?:{TYPE}(?: or {TYPE})? )?damage(?: \(\w+'s choice\)| of the type chosen for the"
    r" [a-z ]+? trait)?"
)
DAMAGE = rf"{_PART}(?:,? plus {_PART}(?! if))*"
NUMBERS = {
    word: at + 1
    for at, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
}
NUMBER = rf"\b(?:{'|'.join(NUMBERS)}|\d+)\b"
AGAIN = r"self can't take this action again until the start of its next turn"
#: Ends the line for something left out that makes its creature weaker than counted.
WEAKNESS = " (a weakness)"

_PLAINER = [
    (r"[ -]+(?:feet|foot|ft)\b", " ft"),
    (r"\b\d+ ?\((\d+d\d+[^()a-ce-z]*)\)", r"\1"),
    (r"(?<=\d) ?([+-]) ?(?=\d)", r"\1"),
    (rf"(?<=damage),? and (?={DICE} {TYPE} damage)", " plus "),
    (r"saving throw", "save"),
    (r"hit\.? points?", "hp"),
    (r"(?<=\S) ([.,;])", r"\1"),
    (r"\b(first|second) failure:?", r"\1 failure:"),
    (r"\b(?:doesn't|does not) have the (\w+) condition", r"isn't \1"),
    (r"\b(?:has|have|with) the ((?:\w+,? (?:and |or )?){1,3})conditions?\b", r"is \1"),
    (r" +(?=[ .,;]|$)", ""),
]
_SUBJECT = (
    r"(?:^|\. |^[^.]*?, |\b(?:[Ii]f|[Ww]hen|and) )[Tt]he ([a-z'-]+) "
    r"(?:makes|magically|move[sd]|exhales|regains|has|can|can't|is|takes|uses|deals|adds|dies|targets)\b"
)
_NOT_ITSELF = {"target", "creature", "attack", "effect", "weapon", "armor", "save", "ally", "object", "area"}
#: A title inside another entry's text, where the layout gave no sign of a new one.
_TITLE = re.compile(
    r"(?<=[.:] )([A-Z][a-z]+(?: (?:a |of |to |by |the )*[A-Z][a-z]+){1,2})(?: \(([^()]*)\))?\. (?=[A-Z])"
)


class Line(NamedTuple):
    """An entry, with its text in the plain form. There its creature is called "self"."""

    entry: Entry
    text: str

    @property
    def name(self) -> str:
        return self.entry.name.replace(",", "")

    @property
    def sentences(self) -> list[str]:
        return sentences(self.text)


def lines_of(name: str, entries: list[Entry]) -> list[Line]:
    words = re.findall(r"[\w'-]+", re.split(r"[,(]", name.lower())[0])
    names = {" ".join(words[at:]) for at in range(len(words))}
    texts = [each.text for each in entries]
    starts = {found[1] for text in texts if (found := re.match(_SUBJECT, text))}
    names |= (
        starts | {each for text in texts for each in re.findall(_SUBJECT, text) if each in words}
    ) - _NOT_ITSELF
    names |= {words[0]} if words and any(f"the {words[0]}'s" in text for text in texts) else set()
    names |= {
        each
        for text in texts
        for each in re.findall(r"\b(?:and|[Gg]rappled by) the ([a-z]+)(?: moved \d|\))", text)
    }
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "self"
    itself = rf"\b(?:the|this) (?:{either})(?![\w-])" + (
        rf"|^{re.escape(words[0])}\b(?= (?:makes|has|can))" if words else ""
    )
    return [
        Line(entry, re.sub(itself, "self", _plain(entry.text))) for each in entries for entry in _parted(each)
    ]


def _parted(entry: Entry) -> Iterator[Entry]:
    first, *rest = _TITLE.split(entry.text)
    yield entry._replace(text=first.strip())
    for at in range(0, len(rest), 3):
        yield Entry(entry.section, rest[at], rest[at + 1] or "", rest[at + 2].strip())


def _plain(text: str) -> str:
    text = re.sub(r"\bft\.(?! [A-Z])", "ft", text).lower()
    for pattern, plainer in _PLAINER:
        text = re.sub(pattern, plainer, text)
    return text


def sentences(text: str) -> list[str]:
    return [each for each in map(str.strip, re.split(r"\.(?: |$)", text)) if each]


def typed(damage: str) -> str:
    """2d6+4 slashing + 1d8 acid, from the plain form. Of a choice of types it takes the first."""
    return " + ".join(" ".join(each).strip() for each in re.findall(rf"({DICE}) ({TYPE})?", damage))


def count(word: str) -> int:
    return NUMBERS.get(word) or int(word)
