"""The site as the workshop knows it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rules_py.compiler import Library, load_games
from rules_py.compiler.compiling import base_named
from rules_py.compiler.files.starter import name_game
from rules_py.compiler.inheritance.extending import HOUSE_RULES
from rules_py.compiler.library import Source

from ..pages.game import WORKSHOP

DESCRIPTION = "site.json"
#: The folder of the site's own games.
GAMES = "games"


@dataclass(frozen=True)
class PublishedGame:
    title: str
    recipes: bool
    #: The names of the pages that the build gave it.
    pages: list[str]
    bestiary_path: str
    stat_blocks_path: str


@dataclass(frozen=True, eq=False)
class Published:
    library: Library
    #: Those that have pages. The library also has the games that they extend.
    games: Mapping[str, PublishedGame]
    #: From `key_help.described_keys`.
    key_help: Mapping[str, Mapping[str, str]]

    def free_name(self, words: str) -> tuple[str, str]:
        """An id and a title for another game."""
        return name_game(words, {*self.library, WORKSHOP})

    def house_title(self, game: str) -> str:
        return self.games[game].title.removesuffix(HOUSE_RULES) + HOUSE_RULES


def read_published(folder: Path) -> Published:
    described = json.loads((folder / DESCRIPTION).read_bytes())
    games = {name: PublishedGame(**each) for name, each in described["games"].items()}
    library = load_games([folder / GAMES] if (folder / GAMES).is_dir() else [], is_checked=True)
    return Published(library, games, described["key_help"])


def lineage(library: Library | None, name: str) -> Iterator[tuple[Source, bool]]:
    """The files of a sound game and of each that it extends in turn, and whether those are built in."""
    while library and name:
        if source := library.sources.get(name):
            yield source, library.parent is None
            base = base_named(dict(source.texts), source.folder)
            library, name = library.parent if base == name else library, base
        else:
            library = library.parent
