"""How much a ruling moves the odds, for a game's page of rulings."""

from dataclasses import dataclass
from fractions import Fraction

from rules_py.engine import Attempt
from rules_py.figures import decimal
from rules_py.inputs import RULING, default_text
from rules_py.model import Action
from rules_py.source import example_given
from rules_py.view.rulings import moved_figures
from rules_py.view.sentence import figure_label, figure_text, value_of

from .game import Game


@dataclass(frozen=True)
class Reading:
    text: str
    #: Against the default reading; empty for that one.
    change: str
    href: str


@dataclass(frozen=True)
class Impact:
    """One figure of one action, under each reading."""

    action: Action
    label: str
    #: The starting numbers don't show the difference, so these are a worked example's.
    from_example: bool
    readings: list[Reading]


def change_text(action: Action, name: str, before: Fraction | None, after: Fraction | None) -> str:
    if before is None or after is None:
        return ""
    if before == after:
        return "no change"
    size = decimal(abs(after - before) * (100 if name in action.chances else 1))
    unit = (" point" if size == "1" else " points") if name in action.chances else ""
    return f"{'up' if after > before else 'down'} {size}{unit}"


def impact(game: Game, action: Action, ruling: str) -> Impact | None:
    """None if the ruling moves neither the action's starting numbers nor any of its examples."""
    name = RULING + ruling
    spec = action.inputs[name]
    for given in ({}, *map(example_given, action.examples)):
        attempts = {
            option: Attempt.read(game.ruleset, action, given | {name: option}) for option in spec.options
        }
        results = {option: attempt.result() for option, attempt in attempts.items()}
        usual = default_text(spec)
        for figure in moved_figures(attempts[usual], list(results.values()))[:1]:
            values = {option: value_of(result, figure) for option, result in results.items()}
            readings = [
                Reading(
                    figure_text(action, figure, value),
                    "" if option == usual else change_text(action, figure, values[usual], value),
                    game.href(action.id, given | {name: option}),
                )
                for option, value in values.items()
            ]
            return Impact(action, figure_label(attempts[usual], figure), bool(given), readings)
    return None


def impacts(game: Game, ruling: str) -> list[Impact]:
    affected = [action for action in game.index() if RULING + ruling in action.inputs]
    return [found for action in affected if (found := impact(game, action, ruling))]
