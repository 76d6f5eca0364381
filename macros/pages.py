"""The pages that each game gets."""

from dataclasses import dataclass

from .game import Game
from .templating import render


@dataclass(frozen=True)
class GamePage:
    #: From the top of the site, without ".html".
    path: str
    #: In the game's own menu.
    title: str
    html: str


def game_pages(game: Game) -> list[GamePage]:
    """In the order of the menu, the overview first."""
    folder = game.ruleset.id
    return [
        GamePage(f"{folder}/index", "Overview", render("overview.html", game=game)),
        *(
            GamePage(
                f"{folder}/{action.id}", game.name(action), render("action.html", game=game, action=action)
            )
            for action in game.index()
        ),
    ]
