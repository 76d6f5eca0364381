"""The pages of a game of `recipes`, each of which shows its own rule file."""

from collections.abc import Sequence
from pathlib import Path

from rules_py.compiler import read_text, rule_file, with_its_kinds

from .game import Game
from .game_pages import GamePage
from .templating import render


def recipe_pages(game: Game, folders: Sequence[Path]) -> list[GamePage]:
    game_file = rule_file(game.ruleset.id, folders)
    pages = []
    for action in game.index():
        name = f"{game.ruleset.id}/{action.id}"
        file = rule_file(name, folders)
        html = render(
            "action.html",
            game=game,
            action=action,
            file_name=file.name,
            recipe=with_its_kinds(read_text(file), read_text(game_file)),
        )
        pages.append(GamePage(name, game.name(action), html))
    return pages
