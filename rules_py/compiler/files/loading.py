"""Loads and checks the built-in games and those in folders."""

import os
from collections.abc import Iterable
from pathlib import Path

from ...catalog import Catalog
from ..faults import Faults
from ..library import Library, Source, library_of
from .folders import BUILT_IN, read_sources

Folders = Iterable[str | os.PathLike[str]] | str | os.PathLike[str]

#: The built-in games' texts. Like the package's code, they are read once.
_SHIPPED = read_sources([BUILT_IN], Faults())


def load_games(folders: Folders = (), *, is_checked: bool = False) -> Library:
    """The built-in games and the folders'. A game's faults are raised when that game is asked for."""
    faults = Faults()
    library, _ = _open(folders, _SHIPPED, faults, is_checked=is_checked)
    faults.raise_any()
    return library


def checked_library(folders: Folders) -> tuple[Library, list[str]]:
    """All the games as they are on disk now, and the ids of the folders', which have passed every check."""
    faults = Faults()
    library, names = _open(folders, read_sources([BUILT_IN], faults), faults)
    faults.found |= library.check(names)
    faults.raise_any()
    return library, names


def check_games(folders: Folders) -> Catalog:
    """Only the folders' games, once they have passed every check."""
    library, names = checked_library(folders)
    return {name: library[name] for name in names}


def _open(
    folders: Folders, built_in: dict[str, Source], faults: Faults, *, is_checked: bool = False
) -> tuple[Library, list[str]]:
    listed = [folders] if isinstance(folders, str | os.PathLike) else folders
    found = read_sources(map(Path, listed), faults)
    # A built-in game's own folder may be given, to check it.
    same = {name: each for name, each in found.items() if each.folder.resolve() == BUILT_IN / name}
    own = tuple(each for name, each in found.items() if name not in same)
    shipped = tuple((built_in | same).values())
    return library_of(own or shipped, shipped if own else (), is_checked=is_checked), list(found)
