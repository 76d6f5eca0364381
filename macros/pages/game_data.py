"""What a game's pages load only when it is wanted: its monsters, its heroes and a creature's fields."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from rules_py.catalog import dump_record

from .game import Game
from .stat_blocks import stat_blocks
from .templating import render

#: Takes a name and the work that makes its list, and gives the path by which pages ask for that list.
Publish = Callable[[str, Callable[[], Sequence[object]]], str]


def with_data(game: Game, publish: Publish) -> Game:
    ruleset, bestiary, paths = game.ruleset, game.bestiary, dict[str, str]()
    if bestiary:
        paths["bestiary_path"] = publish("bestiary", lambda: [each.for_table() for each in bestiary.values()])
        paths["stat_blocks_path"] = publish("stat-blocks", lambda: stat_blocks(ruleset, bestiary))
    if ruleset.heroes.each:
        paths["heroes_path"] = publish("heroes", lambda: [dump_record(ruleset.heroes)])
    if not ruleset.recipes:
        # One file for the game, as these would be half of each of its pages.
        paths["fields_path"] = publish("creature-fields", lambda: [render("creature-fields.html", game=game)])
    return replace(game, **paths)  # type: ignore[arg-type]


def data_script(items: Sequence[object]) -> bytes:
    """A script and not JSON, because nothing can be fetched under file://."""
    listed = json.dumps(items, separators=(",", ":"))
    return f'document.currentScript.dispatchEvent(new CustomEvent("data", {{detail: {listed}}}));\n'.encode()
