"""What stands beside a number that leaves something out, for the page and the terminal alike."""

import re
from collections.abc import Sequence

from ...language.model import Action
from ...solve.attempt import headline
from ...solve.left_out import AT_LEAST, AT_MOST, EITHER_WAY, WEAKNESS, LeftOut, bound
from ...wording import capitalize, join_words
from ..markup import escape

#: More than this are only counted, as the whole list follows further down.
_NAMED = 3
_LEANS = {
    AT_MOST: "could only lower {}",
    AT_LEAST: "could only raise {}",
    EITHER_WAY: "could move {} either way",
}


def qualifier(left_out: Sequence[LeftOut], shown: str) -> str:
    """Goes before the number that is `shown`. "At most >99%" would say nothing."""
    way = bound(left_out)
    if way is None:
        return ""
    if way == EITHER_WAY or shown.startswith(("<", ">")) or shown in ("0%", "100%"):
        return "perhaps "
    return "at most " if way == AT_MOST else "at least "


def qualified(pieces: Sequence[tuple[str, str]], left_out: Sequence[LeftOut]) -> list[tuple[str, str]]:
    """An answer's sentence, with the qualifier before its first figure."""
    first = next((at for at, (_, name) in enumerate(pieces) if name), None)
    if first is None or not left_out:
        return list(pieces)
    return [*pieces[:first], (qualifier(left_out, pieces[first][0]), ""), *pieces[first:]]


def caveat(left_out: Sequence[LeftOut], number: str = "it") -> str:
    way = bound(left_out)
    return f"{capitalize(_not_counted(left_out))}, and {_LEANS[way].format(number)}." if way else ""


def caveat_html(left_out: Sequence[LeftOut], number: str = "it") -> str:
    told = escape(caveat(left_out, number))
    return told and f'<p class="ro-caveat" data-bound="{bound(left_out)}">{told}</p>'


def _not_counted(left_out: Sequence[LeftOut]) -> str:
    """Goblin 1 and Goblin 2 are told of once, and each creature has its turn before any has a second."""
    owners: dict[str, dict[str, None]] = {}
    for each in left_out:
        owners.setdefault(re.sub(r" \d+$", "", each.owner), {})[_as_noun(each.line)] = None
    turns = sorted((at, who) for who, lines in enumerate(owners.values()) for at in range(len(lines)))
    shown = turns if len(turns) <= _NAMED + 1 else turns[:_NAMED]
    things = [
        line if at else f"{_whose(owner)} {line}"
        for who, (owner, lines) in enumerate(owners.items())
        for at, line in enumerate(lines)
        if (at, who) in shown
    ]
    things += [f"{len(turns) - len(shown)} more"] * (shown != turns)
    return join_words(things) + (" aren't counted" if things[1:] else " isn't counted")


def _whose(owner: str) -> str:
    return {"You": "your", "Foe": "the foe's"}.get(owner, f"{owner}'s")


def _as_noun(line: str) -> str:
    name, colon, part = re.sub(r"^(An?|The|Its) ", "", line.removesuffix(WEAKNESS)).partition(": ")
    return f"{name} ({part})" if colon else name


def for_headline(action: Action, left_out: Sequence[LeftOut]) -> list[LeftOut]:
    """`left_out` is as it bears on your chance to win. Of any other number, the way is not known."""
    chance = action.chances.get(headline(action) or "")
    if chance and chance.when.strip() in [f"{name}.win" for name, roll in action.rolls.items() if roll.whole]:
        return list(left_out)
    return either_way(left_out)


def either_way(left_out: Sequence[LeftOut]) -> list[LeftOut]:
    return [each._replace(raises=raises) for each in left_out for raises in (True, False)]
