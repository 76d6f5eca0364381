"""How soon a changed input shows its answer."""

from collections.abc import Iterator
from statistics import median

from rules_py.compiler import load_games

from ..report import Row, at_most, duration
from .visits import follow, running

_FRAME = 1 / 60
_CHANGES_PER_ACTION = 8


def measure() -> Iterator[Row]:
    actions = [
        f"{game.id}/{action.id}"
        for game in load_games().values()
        for action in game.actions.values()
        # A page with no inputs has nothing to press, and `rolls` holds only those that span turns.
        if action.inputs and not action.rolls
    ]
    times = []
    with running("dice") as (page, root):
        for action in actions:
            follow(page, root, action)
            times.append(median(page.evaluate("n => probe.repaints(n)", _CHANGES_PER_ACTION)) / 1000)
    time = median(times)
    yield at_most(
        "From a tap to the new answer, beside one frame", duration(time), duration(_FRAME), time / _FRAME, 2
    )
