"""Takes a stat block apart, whether it was copied from a web page, a Markdown file or a PDF."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ..errors import RulesError, quote

MAX_LENGTH = 20_000

_SIGNS = str.maketrans(dict.fromkeys("−–‐‑‒", "-") | dict.fromkeys("’‘", "'") | {"—": " - ", "×": "x"})
_SECTIONS = "Traits|(?:Bonus |Legendary |Lair |Mythic )?Actions|Reactions"
_HEADING = re.compile(
    rf"(?:^|(?<=[.)] ))(?:{_SECTIONS}|{_SECTIONS.upper()})(?=$| [A-Z])|(?i:^(?:{_SECTIONS})$)", re.M
)
_WORD = r"[A-Z][\w'/-]*"
_NAME = rf"{_WORD}(?:[ \n](?:(?:of|the|and|or|in|to|with|from|on)[ \n])*{_WORD}){{0,4}}"
_ATTACK_START = r"\s(?:Melee|Ranged)\b"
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
#: A web page's lines may be copied with nothing between them, as in "Armor Class 13Hit Points 33".
_GLUED = re.compile(
    r"(?<=[a-z\d).])(?=Armou?r Class|Hit Points:? ?\d|Speed:? ?\d|Initiative:? ?[+-]"
    r"|Saving Throws|Skills|Senses|Languages|Challenge:? ?\d|Proficiency Bonus"
    r"|(?:Damage |Condition )?(?:Resistances|Immunities|Vulnerabilities)"
    rf"|(?:AC|HP|CR) ?\d|STR(?![A-CE-Z])|{_SECTIONS})"
    r"|(?:(?<=Actions)|(?<=Reactions)|(?<=Traits))(?=[A-Z][a-z])|(?<=damage\.)(?=[A-Z])|(?<=attacks\.)(?=[A-Z])"
    r"|(?<=[a-z])(?=(?:Tiny|Small|Medium|Large|Huge|Gargantuan) )|(?<=XP\))(?=[A-Z])"
)
_GLUED_SCORES = re.compile(
    r"(?<=STR|DEX|CON|INT|WIS|CHA)(?=\d|DEX|CON|INT|WIS|CHA)|(?<=[\d)])(?=DEX|CON|INT|WIS|CHA)"
    r"|(?<=\([+-]\d\))(?=\d)|(?<=\bSpeed)(?=\d)|(?<=\bChallenge)(?=\d)"
)
_LINK = re.compile(r"\[([^\[\]]*)\]\((?:[a-z/#][^()\s]*|[^()\n]*\.md\b[^()\n]*)\)")
_TIMES = re.compile(r"(?i)(?<=\d) ?\* ?(?=pb|prof|level|your )|(?:(?<=pb)|(?<=level)) ?\* ?(?=\d)")
_WRAPPED_WORD = re.compile(r"(?<=[a-z])-\n(?=[a-z])")


class Entry(NamedTuple):
    """A trait or an action."""

    #: In lower case, such as "actions".
    section: str
    #: Empty for what stands between a heading and its first entry.
    name: str
    #: What stands in brackets after its name.
    note: str
    text: str


class Parts(NamedTuple):
    """A fifth-edition stat block, taken apart."""

    name: str
    #: The lines that have its numbers.
    head: str
    entries: list[Entry]
    #: What its file holds and these don't.
    left_out: tuple[str, ...] = ()


class Source(NamedTuple):
    """One creature of a file, not yet read."""

    name: str
    parts: Callable[[], Parts]


def tidied(text: str) -> str:
    """Plain lines, with single spaces."""
    text = re.sub(r"(?<![^\s(|*])[—―](?=\d)", "-", unicodedata.normalize("NFKC", text))
    text = _TIMES.sub(" x ", text.translate(_SIGNS).replace("\xad\n", ""))
    text = "".join(each for each in text if each.isspace() or unicodedata.category(each) not in ("Cf", "Cc"))
    text = _LINK.sub(r"\1", text)
    text = re.sub(r"[*_`]|\{\{.*|\}\}", "", re.sub(r"[|>#•]+(?!(?i:at))|::", " ", text))
    text = _GLUED_SCORES.sub(" ", _GLUED.sub("\n", text))
    lines = [" ".join(line.split()).removeprefix("- ") for line in text.splitlines()]
    text = _WRAPPED_WORD.sub("", "\n".join(line for line in lines if line.strip(" :-")))
    if huge := re.search(r"\d{100}", text):
        raise RulesError(f"The number {quote(huge[0])} is too long for a stat block.")
    return _THOUSANDS.sub(lambda found: re.sub(r"(?<=\d)\D(?=\d)", "", found[0]), text)


def split(text: str) -> tuple[str, list[Entry]]:
    """The head, which has the numbers, and the entries that follow it."""
    headings = list(_HEADING.finditer(text))
    ends = [*[each.start() for each in headings], len(text)]
    head, entries = entries_in("traits", text[: ends[0]], after=_end_of_numbers(text[: ends[0]]))
    for heading, end in zip(headings, ends[1:], strict=True):
        lead, more = entries_in(heading[0].lower(), text[heading.end() : end].strip())
        entries += [Entry(heading[0].lower(), "", "", _one_line(lead))] * bool(lead) + more
    return head, entries


def _end_of_numbers(text: str) -> int:
    labels = list(re.finditer(r"(?i)\b(?:challenge|cr):? \d|^(?:speed|senses|languages)\b", text, re.M))
    return labels[-1].end() if labels else 0


def entries_in(section: str, text: str, after: int = 0) -> tuple[str, list[Entry]]:
    """What comes before the first title, and the entries from there on."""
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
