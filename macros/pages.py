"""The pages that each game gets."""

from dataclasses import dataclass

from .game import Game
from .impact import impacts
from .templating import render


@dataclass(frozen=True)
class GamePage:
    #: From the top of the site, without ".html".
    path: str
    #: In the game's own menu.
    title: str
    html: str
    #: Its weight in search results.
    boost: float = 1


def game_pages(game: Game) -> list[GamePage]:
    """In the order of the menu, the overview first."""
    ruleset = game.ruleset
    pages = [GamePage(f"{ruleset.id}/index", "Overview", render("overview.html", game=game))]

    def add(name: str, title: str, template: str, boost: float = 1, **values: object) -> None:
        pages.append(GamePage(f"{ruleset.id}/{name}", title, render(template, game=game, **values), boost))

    add("compare", "Compare", "compare.html")
    for action in game.index():
        add(action.id, game.name(action), "action.html", boost=3, action=action)
    switches = {name: impacts(game, name) for name, ruling in ruleset.rulings.items() if ruling.options}
    add("rulings", "Rulings", "rulings.html", impacts=switches)
    add("sheet", "Reference sheet", "sheet.html")
    return pages
