"""The words and the buttons that the parts of the Run page share."""

import json

from ...solve.battle.party.running import Running
from ...solve.battle.party.story import recovering
from ...solve.battle.rules import Pick
from ...wording import capitalize
from ..markup import escape
from .request import Command

#: The name of the field for damage or healing, and the value that leaves a creature's result to the dice.
AMOUNT, ROLLED = "amount", "roll"


def name_of(running: Running, who: int) -> str:
    return running.entrants[who].name


def spaced(key: str) -> str:
    return key.replace("_", " ")


def move_title(running: Running, pick: Pick) -> str:
    if option := pick.offer.option:
        return option.title(running.rules.cast.page)
    return capitalize(spaced(recovering(running.battle)))


def aimed(running: Running, pick: Pick, act: str) -> Command:
    return {"act": act, "move": pick.offer.name, "target": running.entrants[pick.target].id}


def button(label: str, command: Command, *, small: str = "", name: str = "", is_main: bool = False) -> str:
    """`name` is for a screen reader, where the label needs its surroundings."""
    marks = ' class="ro-main"' * is_main + (name and f' aria-label="{escape(name)}"')
    below = small and f" <small>{escape(small)}</small>"
    act = escape(json.dumps(command))
    return f'<button type="button" data-act="{act}"{marks}>{escape(label)}{below}</button>'
