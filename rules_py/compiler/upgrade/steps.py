"""Pure steps from each format to the next. Each takes a whole game as written, before its templates."""

from collections.abc import Callable
from dataclasses import replace

from ..drafts import FORMAT, Draft
from .creature import declare_once

#: The steps that lead out of each format, in order.
STEPS: dict[int, list[Callable[[Draft], Draft]]] = {
    1: [],
    2: [declare_once],
}


def format_of(draft: Draft) -> int:
    return int(draft.head["format"].text or FORMAT)


def upgraded(draft: Draft) -> Draft:
    """The same game in today's format. Its nodes keep the lines that the author wrote."""
    for old in range(format_of(draft), FORMAT):
        for step in STEPS[old]:
            draft = step(draft)
        number = replace(draft.head["format"], value=str(old + 1))
        draft = replace(draft, head=draft.head.having({"format": number}))
    return draft
