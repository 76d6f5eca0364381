"""One thing that a search can find. assets/js/search/build.d.ts has the same fields."""

from dataclasses import dataclass
from typing import Literal

_SUMMARY_LENGTH = 140


@dataclass(frozen=True)
class Entry:
    """All of it is plain text."""

    #: Decides between entries that match equally well.
    kind: Literal["rule", "term", "ruling", "overview", "page", "creature", "spell"]
    #: From the top of the site.
    address: str
    title: str
    #: Shown beside the title: the game, or the page that a heading is on.
    place: str
    summary: str
    #: This and the keywords are searched, but never shown.
    text: str = ""
    keywords: tuple[str, ...] = ()
    #: The address of its game's folder, if it belongs to a game.
    folder: str = ""
    #: Other words for its game, which are searched as the place is.
    nicknames: tuple[str, ...] = ()


def opening(text: str) -> str:
    """The start of a text, to stand in for a summary."""
    if len(text) <= _SUMMARY_LENGTH:
        return text
    start = text[:_SUMMARY_LENGTH]
    return (start.rpartition(" ")[0] or start).rstrip(",.:;") + "…"
