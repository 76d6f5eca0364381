"""Reads one group of dice, such as `4d6ro1kh3`."""

import re

from rules_py.errors import Reading

from ..faces import plain_faces, score
from ..limits import LIMITS
from ..tree import COMPARISONS, Faces, Pool, all_succeed, among
from .keeping import read_keep
from .text import Cursor, Token

#: German players write W, for Würfel.
DIE = ("d", "w", "df")
_SIGNS = ("<=", ">=", "=", "<", ">")
_REROLL = ("r", "ro", "rr", "reroll")
_MINIMUM, _MAXIMUM = ("min", "mi", "minimum"), ("max", "ma", "maximum")
_EXPLODE = ("!", "e", "explode", "exploding")


def read_pool(cursor: Cursor) -> Pool:
    dice = cursor.number("a number of dice", 1, LIMITS.dice) if cursor.next.kind == "number" else 1
    if cursor.take().text == "df":
        pool = Pool(dice, 3, "fate")
    elif cursor.next.text in ("66", "666"):
        pool = Pool(dice, int(cursor.take().text), "digits")
    else:
        pool = Pool(dice, 100 if cursor.skip("%") else cursor.number("a number of sides", 1, LIMITS.sides))
    pool = _explode(cursor, _limits(cursor, _reroll(cursor, pool)))
    first = cursor.next
    pool = pool._replace(keep=read_keep(cursor, dice))
    if pool.keep and pool.explode and not pool.compounds:
        adding = cursor.text.reworded(cursor.since(first)._replace(end=first.start), "!")
        readings = [Reading(adding, "each explosion adds to its die")]
        cursor.text.refuse(
            cursor.since(first), "Tools differ on whether an explosion is a die of its own.", readings
        )
    pool = _count(cursor, pool)
    if (
        cursor.next.text in (*_REROLL, *_MINIMUM, *_MAXIMUM, "!", "k", "kh", "kl", "dl", "dh")
        and cursor.attached()
    ):
        cursor.refuse("Type each change once, in the order reroll, min, max, !, keep, as in 4d6ro<=2min2kh3.")
    return pool


def _faces(cursor: Cursor, what: str, most: int) -> Faces:
    """A comparison and a number, as in >=5. A number alone is just that face."""
    sign = cursor.take() if cursor.next.text in _SIGNS else None
    face = cursor.number(what, 0, most)
    if sign and sign.text in ("<", ">"):
        where, beyond = cursor.since(sign), face + (1 if sign.text == ">" else -1)
        readings = [
            Reading(
                cursor.text.reworded(where, f"{sign.text}={number}"),
                f"{'with' if number == face else 'without'} the {face}",
            )
            for number in (beyond, face)
        ]
        cursor.text.refuse(where, f"Tools differ on whether that includes the {face}.", readings)
    return {"<=": (None, face), ">=": (face, None)}.get(sign.text if sign else "", (face, face))


def _some_faces(cursor: Cursor, pool: Pool, first: Token, faces: Faces, *, may_be_all: bool = False) -> Faces:
    matching = [among(face, faces) for face in plain_faces(pool)]
    if not any(matching) or (all(matching) and not may_be_all):
        which = "every face, so the roll would never end" if any(matching) else "no face"
        cursor.text.refuse(cursor.since(first), f"On this die that is {which}.")
    return faces


def _reroll(cursor: Cursor, pool: Pool) -> Pool:
    if cursor.next.text == "," and cursor.ahead().text == "reroll":
        cursor.take()
    if cursor.next.text not in _REROLL:
        return pool
    word = cursor.take()
    faces = (
        _faces_in_words(cursor, pool)
        if word.text == "reroll"
        else _faces(cursor, "a face to reroll", pool.sides)
    )
    if word.text == "r" or (word.text == "reroll" and not cursor.skip("once")):
        low, high = faces
        written = str(low) if low == high else f"<={high}" if low is None else f">={low}"
        start = len(cursor.text.plain[: word.start].rstrip(" ,"))
        where = cursor.since(word)._replace(start=start)
        readings = [
            Reading(cursor.text.reworded(where, suffix + written), meaning)
            for suffix, meaning in (("ro", "reroll once"), ("rr", "reroll until it passes"))
        ]
        cursor.text.refuse(
            cursor.since(word), "Is that rerolled once, or until it shows another face?", readings
        )
    again = word.text == "rr"
    return pool._replace(
        reroll=_some_faces(cursor, pool, word, faces, may_be_all=not again), rerolls_again=again
    )


def _faces_in_words(cursor: Cursor, pool: Pool) -> Faces:
    """As in "1s and 2s"."""
    face = 0
    while not face or (face < pool.sides and cursor.skip("and", ",", "&")):
        face = cursor.number("the next face to reroll", face + 1, face + 1)
        cursor.skip("'")
        cursor.skip("s")
    return (None if face > 1 else 1), face


def _limits(cursor: Cursor, pool: Pool) -> Pool:
    limits: list[int | None] = []
    for words in (_MINIMUM, _MAXIMUM):
        word = cursor.next
        if word.text in words and pool.dice > 1 and not cursor.attached():
            total = "max" if words is _MINIMUM else "min"
            cursor.refuse(
                f"For each die, type 2d6{words[0]}3 with no space. For the total, type {total}(2d6, 3)."
            )
        least = (limits or [1])[0] or 1
        limits.append(cursor.number("a face", least, pool.sides) if cursor.skip(*words) else None)
    best = (
        cursor.number("how often each die is rolled", 1, 16)
        if cursor.attached() and cursor.skip("best")
        else 1
    )
    return pool._replace(minimum=None if limits[0] == 1 else limits[0], maximum=limits[1], best=best)


def _explode(cursor: Cursor, pool: Pool) -> Pool:
    first, following = cursor.next, cursor.ahead()
    is_bare_x = first.text == "x" and following.kind != "number" and following.text not in ("(", "d", "[[")
    if not (
        first.text in ("explode", "exploding")
        or (cursor.attached() and (first.text in _EXPLODE or is_bare_x))
    ):
        return pool
    cursor.take()
    compounds = first.text == "!" and cursor.attached() and cursor.skip("!")
    faces: Faces = (pool.sides, pool.sides)
    if cursor.attached() and cursor.next.text in ("p", "o"):
        cursor.refuse("Dice that penetrate, or explode only once, can't be worked out.")
    if first.text in ("e", "x") or (compounds and cursor.attached() and cursor.skip("e")):
        if cursor.attached() and (cursor.next.kind == "number" or cursor.next.text in _SIGNS):
            faces = _faces(cursor, "a face that explodes", pool.sides)
    elif cursor.attached() and cursor.next.kind == "number":
        faces = _faces(cursor, "a face that explodes", pool.sides)
    elif (
        cursor.next.text in _SIGNS
        and cursor.ahead().kind == "number"
        and int(cursor.ahead().text) <= pool.sides
    ):
        marks = cursor.since(first)
        readings = [
            Reading(cursor.text.reworded(marks, "!!e" if compounds else "e"), "those faces explode"),
            Reading(
                cursor.text.reworded(marks, "!!cs" if compounds else "!cs"), "count those faces as successes"
            ),
        ]
        cursor.text.refuse(marks, "Tools differ on what the comparison after it means.", readings)
    if pool.marked != "plainly" or pool.minimum or pool.maximum or pool.best > 1 or pool.rerolls_again:
        cursor.text.refuse(
            cursor.since(first), "Only a plain die, or one that is rerolled once, can explode."
        )
    return pool._replace(explode=_some_faces(cursor, pool, first, faces), compounds=compounds)


def read_comparison(cursor: Cursor) -> tuple[str, int] | None:
    """One of the `COMPARISONS` and its number, if that comes next."""
    sign = cursor.next.text
    # "1d8+3 = 7" is a pasted result, and some tools compare each roll of a {group}.
    if sign not in _SIGNS or (sign == "=" and cursor.last.text != ")") or cursor.last.text == "}":
        return None
    low, high = _faces(cursor, "the total to compare with", LIMITS.number)
    return sign, low or high or 0


def total_readings(cursor: Cursor) -> list[Reading]:
    """If the text ends here, with a comparison: that comparison asked of the whole roll."""
    found = re.fullmatch(r"(.*?) *(?:cs)?(<=|>=|=) *(\d+) *", cursor.text.plain)
    if not found or cursor.next.kind != "end":
        return []
    roll, sign, number = found.groups()
    return [Reading(f"({roll.strip()}) {sign} {number}", f"the total is {COMPARISONS[sign].format(number)}")]


def _count(cursor: Cursor, pool: Pool) -> Pool:
    first, is_attached = cursor.next, cursor.attached()
    if first.text not in ("cs", *_SIGNS):
        return pool
    if cursor.skip("cs") and pool.dice == 1 and not pool.explode:
        cursor.text.refuse(
            first,
            "Some tools only colour a critical with that. Delete it, or just the cs to count a success.",
        )
    success = _faces(cursor, "the face that succeeds", LIMITS.sides)
    if not pool.compounds and not any(among(face, success) for face in plain_faces(pool)):
        cursor.text.refuse(cursor.since(first), "No single die can show that.", total_readings(cursor))
    failure = (
        _faces(cursor, "the face that fails", pool.sides)
        if cursor.attached() and cursor.skip("f", "df")
        else None
    )
    pool = pool._replace(success=success, failure=failure)
    if first.text != "cs" and pool.dice > 1 and (not is_attached or all_succeed(pool)):
        counted = cursor.text.reworded(
            cursor.since(first)._replace(start=len(cursor.text.plain[: first.start].rstrip())),
            "cs" + "".join(cursor.text.plain[first.start : cursor.last.end].split()),
        )
        readings = [*total_readings(cursor), Reading(counted, "count the dice that succeed")]
        cursor.text.refuse(cursor.since(first), "That could be about each die or the total.", readings)
    is_ordered = None in success and failure is None
    explodes_badly = any(score(pool, face) < 0 for face in plain_faces(pool) if among(face, pool.explode))
    if (pool.keep and not is_ordered) or explodes_badly:
        cursor.text.refuse(cursor.since(first), "That way of counting can't be worked out for these dice.")
    return pool
