"""Text that may stand for more than one roll: a weapon that can be held in two ways, or three darts."""

import re
from typing import NoReturn

from rules_py.errors import Reading

from .text import Cursor, Text, Token

#: Nobody rolls more often, so a larger number is an average or a multiplier.
MOST_REPEATS = 9
_PLAIN_SUM = r"(?P<roll>\d*d\d+(?: ?[+-] ?\d*d?\d+)+)"
_TIMES_AFTER = rf" *{_PLAIN_SUM}(?P<words>(?: [a-z]+)*?),? ?(?P<times>[x×] ?(?P<count>\d+)) *"
_TIMES_BEFORE = rf" *(?P<times>(?P<count>[2-{MOST_REPEATS}]) ?[x×]) ?{_PLAIN_SUM}(?P<words>(?: [a-z]+)*) *"
_VERSATILE = (
    r"(?P<lead>[^()]*?)(?P<die>\d*d\d+)(?P<added>[^()]*?)[, ]*(?:versatile:? *)?"
    r"\( *(?:versatile:? *)?(?P<other>\d*d\d+) *\)(?P<rest>[^()]*)"
)


def refuse_times_over(text: Text) -> None:
    """People write "1d4+1 x3" for three darts, which as arithmetic would triple only the 1."""
    typed = text.plain.replace("*", "×") if "*" not in text.typed else text.plain
    if not (found := re.fullmatch(_TIMES_AFTER, typed) or re.fullmatch(_TIMES_BEFORE, typed)):
        return
    roll, count, words = found["roll"], int(found["count"]), found["words"]
    readings = [Reading(f"({roll}) * {count}{words}", "one roll, multiplied")]
    if 1 < count <= MOST_REPEATS:
        readings.insert(0, Reading(" + ".join([roll] * count) + words, f"{count} rolls, added up"))
    where = Token("word", found["times"], *found.span("times"))
    text.refuse(where, "For the whole roll, pick what you mean. For one part of it, use *.", readings)


def refuse_versatile(cursor: Cursor) -> None:
    """In "1d8 (1d10) + 3" the brackets hold other dice for the same sum."""
    if found := re.fullmatch(_VERSATILE, cursor.text.plain.strip()):
        sums = [found["lead"] + found[dice] + found["added"] + found["rest"] for dice in ("die", "other")]
        cursor.refuse("A field holds one roll.", [Reading(each, "") for each in sums])


def refuse_bracketed_choice(cursor: Cursor) -> NoReturn:
    """At the bracket of "1d8+3 (1d10+3)", or of "1d4-1 (min 1)"."""
    refuse_versatile(cursor)
    before, _, inside = cursor.text.reworded(cursor.next, "\0").partition("\0")
    before, inside = before.strip(), inside.partition(")")[0].strip()
    if least := re.fullmatch(r"(?i)min(?:imum)?(?: of)? (\d+)", inside):
        cursor.refuse("Give a least total with max.", [Reading(f"max({before}, {least[1]})", "")])
    cursor.refuse(
        "A field holds one roll. To add this one, put + before it.",
        [Reading(before, ""), Reading(inside, "")],
    )
