"""A game of one action, written as an author would."""

from textwrap import dedent

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.solve.attempt import Attempt
from tests.sites import write_files


def written(folder, action):
    files = {
        "game/ruleset.yaml": "format: 3\ntitle: Game\n",
        "game/it.yaml": f"title: It\nsummary: It.\n{dedent(action)}",
    }
    return write_files(folder, files)


def odds(folder, action, **given):
    return rules_py.odds("game/it", given, rules=[written(folder, action)])


def attempt(folder, action, **given):
    return Attempt.read(*find_action(load_games([written(folder, action)]), "game/it"), given)
