"""What a number leaves out, and which way that makes it lean."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

#: Ends a line that would make its creature weaker. Any other would make it stronger.
WEAKNESS = " (a weakness)"
AT_MOST, AT_LEAST, EITHER_WAY = "at_most", "at_least", "either_way"


class LeftOut(NamedTuple):
    owner: str
    line: str
    #: Counting it would raise the number.
    raises: bool


def left_out_of(owner: str, lines: Iterable[str], *, gains: bool) -> list[LeftOut]:
    """The number `gains` if it rises with this creature's strength, as your chance to win does with yours."""
    return [LeftOut(owner, line, gains != line.endswith(WEAKNESS)) for line in lines]


def left_out_of_seats(seats: Mapping[str, Sequence[str]]) -> list[LeftOut]:
    """As it bears on your chance to win. Each seat has a name, and then its lines."""
    return [
        each
        for seat, (name, *lines) in seats.items()
        for each in left_out_of(name, lines, gains=seat == "you")
    ]


def bound(left_out: Sequence[LeftOut]) -> str | None:
    """How to read the number. None if it is a plain fact."""
    ways = {each.raises for each in left_out}
    return None if not ways else EITHER_WAY if len(ways) > 1 else AT_LEAST if True in ways else AT_MOST


def named(left_out: Sequence[LeftOut]) -> list[str]:
    return list(dict.fromkeys(f"{each.owner}: {each.line}" for each in left_out))
