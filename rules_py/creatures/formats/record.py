"""One creature of a file, and the stat block that is laid out from it."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...errors import RulesError, quote
from ..facts import ABILITIES
from ..layout import MAX_LENGTH, Entry, Parts, entries_in, tidied

_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}
_PROSE = {"desc", "entries", "Content"}


class Fields:
    """A mapping of a file, whose numbers are text. A value of the wrong shape is refused by its key."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data, self.used = data, set[str]()

    def get(self, key: str) -> Any:
        self.used.add(key)
        return self.data.get(key)

    def text(self, key: str, between: str = ", ") -> str:
        """Of a text, or of a list of them."""
        found = [each for each in self.items(key) if each]
        if not all(isinstance(each, str | bool) for each in found):
            raise RulesError(f"its {quote(key)} should be text or a number.")
        return between.join(map(str, found)).strip()

    def number(self, key: str) -> int | None:
        return whole(text, key) if (text := self.text(key)) else None

    def items(self, key: str) -> list[Any]:
        value = self.get(key)
        return value if isinstance(value, list) else [value] if value else []

    def each(self, key: str) -> list["Fields"]:
        if not all(isinstance(each, dict) for each in self.items(key)):
            raise RulesError(f"its {quote(key)} should hold keys with their values.")
        return [Fields(each) for each in self.items(key)]

    def part(self, key: str) -> "Fields":
        """A list of mappings is taken as one."""
        return Fields({name: value for each in self.each(key) for name, value in each.data.items()})

    def pairs(self) -> Iterator[tuple[str, str]]:
        return ((key, self.text(key)) for key in self.data)


class Record(Fields):
    def __init__(self, data: dict[str, Any], name: str) -> None:
        super().__init__(data)
        self.name, self.left_out = name, list[str]()
        self._head, self._entries, self._length = list[str](), list[Entry](), 0

    def line(self, label: str, text: str, note: str = "") -> None:
        if text:
            note = note.strip() if note.strip().startswith("(") or not note.strip() else f"({note})"
            self._head.append(" ".join(self._plain(f"{label} {text} {note}").split()))

    def scores(self, scores: Iterable[str]) -> None:
        """From Strength to Charisma."""
        named = zip(ABILITIES, scores, strict=False)
        self.line("", " ".join(f"{name[:3].upper()} {whole(n, name)}" for name, n in named if n.strip("-— ")))

    def bonuses(self, label: str, pairs: Iterable[tuple[str, str]]) -> None:
        told = [f"{name.replace('_', ' ')} {'+' * text[0].isdigit()}{text}" for name, text in pairs if text]
        self.line(label, ", ".join(told))

    def speed(self, ways: Iterable[tuple[str, str]], hovers: object = False) -> None:
        feet = {way: re.sub(r"^(\d+)(?:\.0)?", r"\1 ft.", text) for way, text in ways if text[:1].isdigit()}
        others = [f"{way} {text}" for way, text in feet.items() if way != "walk" and text != "0 ft."]
        if feet:
            self.line("Speed", ", ".join([feet.get("walk", "0 ft."), *others]), "hover" if hovers else "")

    def challenge(self, rating: str) -> None:
        rating = rating.rstrip("0").rstrip(".") if re.fullmatch(r"\d+\.\d+", rating) else rating
        self.line("Challenge", _FRACTIONS.get(rating, rating))

    def entry(self, section: str, title: str, text: str, notes: Iterable[str] = ()) -> None:
        """Its text may hold further entries, as a dragon's breaths. With no title, it leads its section."""
        title = " ".join(self._plain(title).split()).rstrip(".:")
        notes = [*re.findall(r"\(([^()]*)\)", title), *[each.strip("() ") for each in notes if each]]
        lead, more = entries_in(section, self._plain(text))
        lead = " ".join(lead.split())
        if title or lead:
            lead += "." * bool(lead and lead[-1] not in ".:")
            name = re.sub(r" ?\([^()]*\)", "", title)
            self._entries.append(Entry(section, name, "; ".join(dict.fromkeys(notes)), lead))
        self._entries += more

    def parts(self) -> Parts:
        """Whatever else holds traits or actions is named, and so is a missing AC or hit points."""
        for key, value in self.data.items():
            if key not in self.used and isinstance(value, list):
                is_prose = any(isinstance(each, dict) and each.keys() & _PROSE for each in value)
                self.left_out += [key.replace("_", " ").strip().capitalize()] * is_prose
        for label in ("Armor Class", "Hit Points"):
            if not any(line.startswith(label) for line in self._head):
                self.left_out.append(f"{label}: the file gives none")
        return Parts(self.name, "\n".join(self._head), self._entries, tuple(self.left_out))

    def _plain(self, text: str) -> str:
        self._length += len(text)
        if self._length > MAX_LENGTH:
            raise RulesError(f"its text is over {MAX_LENGTH:,} characters, the most for one stat block.")
        text = re.sub(r"</?[a-z][^<>]*>", "", re.sub(r"(?i)<br ?/?>|</(?:p|li)>", "\n", text))
        text = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]", r"\1", text)
        # Obsidian's dice roller shows its roll, unless it is given a text to show.
        text = re.sub(r"`dice: ?([^`|]*)(?:[^`]*?\|text\(([^`()]*)\))?[^`]*`", lambda m: m[2] or m[1], text)
        return tidied(html.unescape(text))


def whole(text: str, key: str) -> int:
    if not (found := re.fullmatch(r"([+-]?[0-9]{1,6})(?:\.0+)?(?: \(.*\))?", text.strip())):
        raise RulesError(f"its {quote(key)} is {quote(text)}. Expected a whole number.")
    return int(found[1])
