"""A draft's pages, and what their calculators need: see assets/js/workshop/played.js."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules_py.catalog import dump_catalog
from rules_py.language.seats import creature_numbers

from ..pages.game import Game
from ..pages.game_data import with_data
from ..pages.game_pages import page_makers
from .drafts import Draft

#: The item that every page needs. The others go by their pages' names, which can't start so.
GAME = ":game"


def draft_game(draft: Draft) -> Game:
    """As its templates see it, with the bestiary that the site has for the game that it changes."""
    game, published = draft.game, draft.site.games.get(draft.changes)
    return Game(
        draft.library,
        game.ruleset,
        bestiary_path=published.bestiary_path if published else "",
        stat_blocks_path=published.stat_blocks_path if published else "",
        is_draft=True,
        links_to_workshop=True,
    )


def added_pages(draft: Draft) -> list[str]:
    """Those that the site has no file for."""
    published, game = draft.site.games.get(draft.changes), draft_game(draft)
    names = [*page_makers(game), *["bestiary"] * _has_own_bestiary(draft)]
    return [name for name in dict.fromkeys(names) if not (published and name in published.pages)]


def _has_own_bestiary(draft: Draft) -> bool:
    """The site's will do unless the draft adds monsters, or takes away a number that they have."""
    game = draft.game
    if (game.draft.written or game.draft).bestiary:
        return True
    published = draft.site.games.get(draft.changes)
    if not (game.base and published and published.bestiary_path):
        return False
    return not creature_numbers(game.base.ruleset).keys() <= creature_numbers(game.ruleset).keys()


def items(draft: Draft, first: str = "", done: Sequence[str] = ()) -> Iterator[tuple[str, dict[str, Any]]]:
    """The game, then the page called `first`, then the rest; but none that are `done`."""
    data: dict[str, Sequence[object]] = {}

    def publish(name: str, work: Callable[[], Sequence[object]]) -> str:
        path = f"{draft.id}/{name}"
        data[path] = [] if GAME in done else work()
        return path

    game = draft_game(draft)
    if _has_own_bestiary(draft):
        game = replace(game, bestiary=draft.library.bestiary(draft.id), bestiary_path="", stat_blocks_path="")
    game = with_data(game, publish)
    makers = page_makers(game)
    if GAME not in done:
        yield (
            GAME,
            {
                "preparation": _for_calculators(draft),
                "data": data,
                "table": game.table_rules,
                "pages": list(makers),
            },
        )
    for name in sorted((each for each in makers if each not in done), key=lambda name: name != first):
        if name == "bestiary" and game.has_bestiary_page and not game.bestiary:
            yield name, {}  # the site's own page stays
        else:
            page = makers[name]()
            yield name, {"title": f"{page.title} · {game.title}", "html": page.html}


def _for_calculators(draft: Draft) -> dict[str, object]:
    """See `rules_py.browser`. Every page has the site's games already."""
    ruleset = draft.game.ruleset
    games = {draft.id: ruleset}
    if ruleset.extends and not ruleset.standalone and not draft.changes:
        games[ruleset.extends] = draft.library[ruleset.extends]
    return {"games": dump_catalog(games), "bases": {draft.id: ruleset.extends} if draft.changes else {}}
