"""Reads the words, [labels] and # comments that stand around the numbers."""

import re

from rules_py.errors import Reading

from .text import Cursor, Token
from .words import (
    ABILITIES,
    DAMAGE_TYPES,
    EDGES,
    EXTRA_DICE,
    HALVED,
    HARMLESS,
    LABELS,
    QUALITIES,
    changes_the_roll,
)

_MAY_BE_BRACKETED = (
    HARMLESS
    | EXTRA_DICE
    | EDGES
    | HALVED
    | {"with", "round", "rounded", "down"}
    | {"drop", "keep", "the", "lowest", "highest", "exploding"}
)


def without_label_brackets(tokens: list[Token]) -> list[Token]:
    """Round brackets with only words inside, as in "1d6 (fire)", group nothing."""
    dropped: set[int] = set()
    for start, token in enumerate(tokens):
        if token.text == "(":
            end = start + 1
            while tokens[end].text in _MAY_BE_BRACKETED:
                end += 1
            if end > start + 1 and tokens[end].text == ")":
                dropped |= {start, end}
    return [token for index, token in enumerate(tokens) if index not in dropped] if dropped else tokens


class Labels:
    """Collects all that is not arithmetic."""

    def __init__(self, cursor: Cursor, notes: list[str]) -> None:
        self._cursor = cursor
        self._notes = notes
        self.seen: list[str] = []
        #: The word for advantage or disadvantage, if there was one.
        self.edge: Token | None = None
        #: The last bare word that stands for a number on a character sheet.
        self.ability: Token | None = None

    def read_damage_type(self, *, after_extra_dice: bool = False) -> str:
        """As `read`, and gives the last damage type among these words, if there is one."""
        earlier = len(self.seen)
        self.read(after_extra_dice=after_extra_dice)
        named = [word for word in self.seen[earlier:] if word in DAMAGE_TYPES and word not in QUALITIES]
        return named[-1] if named else ""

    def read(self, *, after_extra_dice: bool = False) -> None:
        cursor = self._cursor
        while cursor.next.kind != "end":
            token, following = cursor.next, cursor.ahead().text
            if token.kind == "remark":
                self._remark(token, EXTRA_DICE | LABELS if after_extra_dice else LABELS)
            elif token.text in EDGES:
                if self.edge:
                    cursor.refuse("Type advantage or disadvantage only once.")
                self.edge = token
            elif token.text in LABELS or (after_extra_dice and token.text in EXTRA_DICE):
                self.seen.append(token.text)
                if token.text in ABILITIES:
                    self.ability = token
            elif token.text in ("round", "rounded") and following == "down":
                cursor.take()
            elif not (
                token.text in HARMLESS
                or (token.text in ("with", "at") and following in EDGES)
                or (token.text == "," and (following in EDGES or following in ("with", "plus", "rounded")))
            ):
                return
            cursor.take()

    def _remark(self, token: Token, known: frozenset[str]) -> None:
        """Tools ignore labels and comments, and so does this, but it says so unless the words are known."""
        comment = token.text[0] != "["
        words = (token.text.lstrip("#/") if comment else token.text[1:-1]).replace(",", " ").split()
        inside = " ".join(words)
        if all(word in HARMLESS or word in known for word in words):
            self.seen += [word for word in words if word in known]
            return
        kind = "comment" if comment else "label"
        text = self._cursor.text
        if changes_the_roll(inside) or not any(map(str.isalpha, inside)):
            advice = (
                f"That {kind} may change the roll. Type only dice that are rolled every time, with no {kind}."
            )
            before, _, after = text.reworded(token, "\0").partition("\0")
            readings = [Reading((before + after).strip(), "all these dice, every time")]
            if not comment and (labelled := re.search(r"(?i) *\+ *\d*d\d+ *$", before)):
                readings.insert(
                    0, Reading((before[: labelled.start()] + after).strip(), "without those dice")
                )
            self._cursor.refuse(advice, readings if re.search(r"(?i)d[\d%f]", before + after) else [])
        if not comment:
            self.seen.append(inside)
        self._notes.append(f"The {kind} {self._cursor.text.as_typed(token)} is ignored.")
