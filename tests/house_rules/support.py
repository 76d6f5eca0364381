"""House rules as a set of texts, over a built-in game."""

from functools import cache
from pathlib import Path

from rules_py.compiler import Library, load_games
from rules_py.compiler.library import Source
from rules_py.solve.attempt import Attempt
from tests.sites import REPOSITORY

STARTERS = REPOSITORY / "rules_py" / "starter" / "house-rules"


@cache
def _library(game, texts):
    return Library([Source(game, Path(game), texts, frozenset())], load_games())


def house(game, head="", **files):
    """It takes the id of its game, whose own is then `GAME-base`."""
    texts = {f"{name.replace('_', '-')}.yaml": text for name, text in files.items()}
    return _library(game, tuple(({"ruleset.yaml": f"format: 3\nextends: {game}\n{head}"} | texts).items()))


def starter(name, game):
    """One of the house rules that the workshop starts from."""
    files = sorted((STARTERS / name / game).glob("*.yaml"))
    return _library(game, tuple((each.name, each.read_text(encoding="utf-8")) for each in files))


def attempt(ruleset, action, given=None):
    return Attempt.read(ruleset, ruleset.actions[action], given or {})
