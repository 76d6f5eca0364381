"""Reads one group of dice, such as `4d6ro1kh3`."""

from .limits import LIMITS
from .text import Cursor
from .tree import Pool

#: German players write W, for Würfel.
DIE = ("d", "w")
#: Whether each suffix keeps the dice it counts, and whether those are the highest.
_SELECTORS = {
    "k": (True, True),
    "kh": (True, True),
    "keep": (True, True),
    "kl": (True, False),
    "dh": (False, True),
    "ph": (False, True),
    "d": (False, False),
    "dl": (False, False),
    "pl": (False, False),
    "drop": (False, False),
}
_HIGH = ("highest", "high", "best")
_LOW = ("lowest", "low", "worst")
_REROLL = ("ro", "reroll")
_MINIMUM = ("min", "mi", "minimum")
_SUFFIXES = frozenset((*_SELECTORS, *_REROLL, *_MINIMUM, "best", "-", ","))


def read_pool(cursor: Cursor) -> Pool:
    dice = cursor.number("a number of dice", 1, LIMITS.dice) if cursor.next.kind == "number" else 1
    cursor.take()
    sides = 100 if cursor.skip("%") else cursor.number("a number of sides", 1, LIMITS.sides)
    if cursor.next.text not in _SUFFIXES:
        return Pool(dice, sides)
    reroll = _reroll(cursor, sides)
    minimum = _minimum(cursor, dice, sides)
    best = 1
    if cursor.next.text == "best" and cursor.attached():
        cursor.take()
        best = cursor.number("how many times each die is rolled", 1, 16)
    keep = _keep(cursor, dice)
    if cursor.next.text in (*_REROLL, *_MINIMUM, *_SELECTORS) and cursor.next.text != "d":
        cursor.refuse(
            "at most one reroll, one minimum and one keep or drop, in that order",
            "For example: 4d6ro<=2min2kh3.",
        )
    return Pool(dice, sides, reroll, minimum, best, keep)


def _reroll(cursor: Cursor, sides: int) -> tuple[int, int] | None:
    if cursor.next.text == "," and cursor.ahead().text == "reroll":
        cursor.take()
    if cursor.skip("reroll"):
        return _reroll_in_words(cursor, sides)
    if not cursor.skip("ro"):
        return None
    if cursor.next.text in ("<", ">"):
        sign = cursor.next.text
        cursor.refuse(f"{sign}= or =", f"Tools differ on whether {sign} includes the number itself.")
    comparison = cursor.take().text if cursor.next.text in ("<=", ">=", "=") else "="
    face = cursor.number("a face to reroll", 1, sides)
    return (1 if comparison == "<=" else face, sides if comparison == ">=" else face)


def _reroll_in_words(cursor: Cursor, sides: int) -> tuple[int, int]:
    """As in "reroll 1s and 2s once"."""
    face = 0
    while not face or (face < sides and cursor.skip("and", ",")):
        face = cursor.number("the next face to reroll", face + 1, face + 1)
        cursor.skip("'")
        cursor.skip("s")
    if not cursor.skip("once"):
        cursor.refuse("“once”", "Only a single reroll can be worked out.")
    return 1, face


def _minimum(cursor: Cursor, dice: int, sides: int) -> int:
    if cursor.next.text not in _MINIMUM:
        return 1
    if dice > 1 and not cursor.attached():
        cursor.refuse(
            "no space before it",
            "Standing apart, it could be the least for the total. 2d6min3 makes each die at least 3.",
        )
    cursor.take()
    return cursor.number("the least that a die counts as", 1, sides)


def _keep(cursor: Cursor, dice: int) -> int:
    if cursor.next.text == "," and cursor.ahead().text in ("keep", "drop"):
        cursor.take()
    first = cursor.next
    if first.text == "-" and cursor.ahead().text in ("l", "h"):
        cursor.take()
        keeps, highest, count = False, cursor.take().text == "h", 1
    elif first.text in _SELECTORS:
        # 4d6d1 drops a die, but 8d6d4 is more likely to have lost a plus sign.
        if first.text == "d" and not (cursor.attached() and cursor.ahead().text in ("1", "2", "3")):
            return 0
        cursor.take()
        keeps, highest = _SELECTORS[first.text]
        in_words = first.text in ("keep", "drop")
        if in_words:
            cursor.skip("the")
        counted = cursor.take() if cursor.next.kind == "number" else None
        if in_words and cursor.skip(*_HIGH, *_LOW):
            highest = cursor.last.text in _HIGH
            counted = counted or (cursor.take() if cursor.next.kind == "number" else None)
        elif in_words and not counted:
            cursor.refuse("“highest”, “lowest” or a number of dice")
        count = int(counted.text) if counted else 1
    else:
        return 0
    kept = count if keeps else dice - count
    if not 1 <= kept <= dice:
        cursor.text.refuse(cursor.since(first), f"to keep at least 1 die and no more than the {dice} rolled")
    if kept == dice:
        return 0
    return kept if keeps == highest else -kept
