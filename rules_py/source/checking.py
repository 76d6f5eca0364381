"""Derives each action's inputs."""

from ..model import Step
from .derive import with_inputs
from .faults import Faults
from .game import Game
from .slots import slots_in


def finish_game(game: Game, faults: Faults) -> None:
    actions, seen = game.ruleset.actions, set()

    def visit(name: str) -> None:
        if name in actions and name not in seen:
            seen.add(name)
            for slot in slots_in(actions[name]):
                if isinstance(slot.mark, Step):
                    visit(slot.mark.action)
            actions[name] = with_inputs(game.ruleset, actions[name])

    for name in actions:
        visit(name)
