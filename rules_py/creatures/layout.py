"""Takes a stat block apart, whether it was copied from a web page, a Markdown file or a PDF."""

import re
import unicodedata
from typing import NamedTuple

_SIGNS = str.maketrans(dict.fromkeys("−–‐‑‒", "-") | dict.fromkeys("’‘", "'") | {"—": " - ", "×": "x"})
_SECTIONS = "Traits|(?:Bonus |Legendary |Lair |Mythic )?Actions|Reactions"
_HEADING = re.compile(
    rf"(?:^|(?<=[.)] ))(?:{_SECTIONS}|{_SECTIONS.upper()})(?=$| [A-Z])|(?i:^(?:{_SECTIONS})$)", re.M
)
_WORD = r"[A-Z][\w'/-]*"
_NAME = rf"{_WORD}(?:[ \n](?:(?:of|the|and|or|in|to|with|from|on)[ \n])*{_WORD}){{0,4}}"
_ATTACK_START = r" (?:Melee|Ranged)\b"
#: Before an attack, a name may be written more freely: "Heavy crossbow." or "+1 Longsword:".
_ATTACK_NAME = rf"^[+A-Z][\w+' -]{{0,30}}(?=(?: \([^()]*\))?[.:]{_ATTACK_START})"
_TITLE = re.compile(
    rf"(?:^|(?<=[.)] ))(?P<name>{_NAME}|{_ATTACK_NAME})"
    rf"(?:\s\((?P<note>[^()]*)\))?(?:\.(?=\s+[A-Z(0-9]|\s*$)|:(?={_ATTACK_START}))",
    re.M,
)
#: A line of the head, or of a list of spells, is whole without a full stop.
_WHOLE_LINE = re.compile(
    r"(?i)[.)]$|^(?:challenge|cr|prof\w*|languages|senses)\b|(?:\)|will|day|each):"
    r"|^(?:ac \d+,? )?(?:hp|hit points|ac|armou?r class):? \d+$"
)
_THOUSANDS = re.compile(
    r"(?i)\b(?:hit points|hp)[:= \n]*\d\d?(?:[,.']\d{3}\b(?! ?[xg]p)| \d{3}(?= \(\d+d))"
    r"|(?<![\d,])\d\d?[,.']\d{3}(?= ?hp\b)"
)
_WRAPPED_WORD = re.compile(r"(?<=[a-z])-\n(?=[a-z])")


class Entry(NamedTuple):
    """A trait or an action."""

    #: In lower case, such as "actions".
    section: str
    name: str
    #: What stands in brackets after its name.
    note: str
    text: str


def tidied(text: str) -> str:
    """Plain lines, with single spaces."""
    text = re.sub(r"(?<![^\s(|*])[—―](?=\d)", "-", unicodedata.normalize("NFKC", text))
    text = text.translate(_SIGNS).replace("\xad\n", "")
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    text = re.sub(r"\[([^\[\]]*)\]\([a-z/#][^()\s]*\)", r"\1", text)
    text = re.sub(r"[*_`]|\{\{.*|\}\}", "", re.sub(r"[|>#•]+(?!(?i:at))|::", " ", text))
    lines = [" ".join(line.split()).removeprefix("- ") for line in text.splitlines()]
    text = _WRAPPED_WORD.sub("", "\n".join(line for line in lines if line.strip(" :-")))
    return _THOUSANDS.sub(lambda found: re.sub(r"(?<=\d)\D(?=\d)", "", found[0]), text)


def split(text: str) -> tuple[str, list[Entry]]:
    """The head, which has the numbers, and the entries that follow it."""
    headings = list(_HEADING.finditer(text))
    ends = [*[each.start() for each in headings], len(text)]
    head, entries = _entries("traits", text[: ends[0]], after=_end_of_numbers(text[: ends[0]]))
    for heading, end in zip(headings, ends[1:], strict=True):
        entries += _entries(heading[0].lower(), text[heading.end() : end].strip())[1]
    return head, entries


def _end_of_numbers(text: str) -> int:
    labels = list(re.finditer(r"(?i)\b(?:challenge|cr):? \d|^(?:speed|senses|languages)\b", text, re.M))
    return labels[-1].end() if labels else 0


def _entries(section: str, text: str, after: int = 0) -> tuple[str, list[Entry]]:
    titles = [each for each in _TITLE.finditer(text, after) if _starts_an_entry(text, each)]
    ends = [*[each.start() for each in titles], len(text)]
    entries = [
        Entry(section, *map(_one_line, (title["name"], title["note"] or "", text[title.end() : end])))
        for title, end in zip(titles, ends[1:], strict=True)
    ]
    return text[: ends[0]], entries


def _starts_an_entry(text: str, title: re.Match[str]) -> bool:
    """Capitals also stand inside a sentence, where a PDF may happen to start a line with them."""
    before = text[: title.start()]
    if before.endswith("\n"):
        last_line = before[:-1].rpartition("\n")[2]
        return bool(_WHOLE_LINE.search(last_line)) and not last_line.endswith(("ft.", ":"))
    return not before.endswith("ft. ") and (not before.endswith(") ") or "XP" in before[-30:])


def _one_line(text: str) -> str:
    return " ".join(text.split())
