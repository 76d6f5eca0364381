"""Pure steps from each format to the next. Each takes a whole game as written, before its templates."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..drafts import BESTIARY, FORMAT, Draft
from ..faults import Faults
from ..yaml.reader import read_yaml
from .battles import play_as_battles
from .creature import declare_once
from .effects import follow_effects
from .twins import name_twins

#: The steps that lead out of each format, in order.
STEPS: dict[int, list[Callable[[Draft], Draft]]] = {
    1: [],  # its keys are those of format 2
    2: [name_twins, follow_effects, play_as_battles, declare_once],
}


def format_of(draft: Draft) -> int:
    return int(draft.head["format"].text or FORMAT)


def with_bestiary_as_action(draft: Draft, faults: Faults) -> Draft:
    """In format 1 that file is an action like any other. It is read before any merge, and so is no step."""
    if not draft.bestiary:
        return draft
    node = read_yaml(*draft.bestiary, faults)
    action = {Path(BESTIARY).stem: node.without("format") if node.entries else node}
    return replace(draft, actions=draft.actions | action, bestiary=None)


def upgraded(draft: Draft) -> Draft:
    """The same game in today's format. Its nodes keep the lines that the author wrote."""
    for old in range(format_of(draft), FORMAT):
        for step in STEPS[old]:
            draft = step(draft)
        number = replace(draft.head["format"], value=str(old + 1))
        draft = replace(draft, head=draft.head.having({"format": number}))
    return draft
