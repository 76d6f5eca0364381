"""Finds games on disk, and reads their files."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...errors import quote
from ..faults import Fault, Faults, Place, SourceError
from ..ids import RULESET, report_same_id, slug
from ..library import Source
from ..limits import MAX_FILES
from .decoding import decoded

BUILT_IN = Path(__file__).resolve().parents[2] / "rulesets"
_ENDINGS = (".yaml", ".yml")
_ADDED_ENDINGS = (".txt", ".rtf", ".doc", ".docx", ".odt")


def read_sources(folders: Iterable[Path], faults: Faults) -> dict[str, Source]:
    """The games by id. Each keeps its own folder's faults, and `faults` gets those of no one game."""
    return {name: _read_source(name, *found) for name, found in _games_in(folders, faults).items()}


def _games_in(folders: Iterable[Path], faults: Faults) -> dict[str, list[Path]]:
    """The folders that have each id. Each folder given is one game, or a folder of games."""
    distinct: dict[str, Path] = {}
    for folder in folders:
        for game in _games_of(folder, faults):
            distinct.setdefault(os.path.realpath(game), game)
    games: dict[str, list[Path]] = {}
    for game in distinct.values():
        games.setdefault(slug(Path(os.path.abspath(game)).name), []).append(game)  # noqa: PTH100
    return games


def _games_of(folder: Path, faults: Faults) -> list[Path]:
    """With the folders that were meant as games, so that none is passed over in silence."""
    if _is_game(folder):
        return [folder]
    _check_endings(folder, faults)
    inner = [each for each in _listing(folder) if _rule_files(each) or _misnamed_files(each)]
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for some names)
        exists = os.path.exists(folder)  # noqa: PTH110
        faults.add(
            Place(folder), "This is a file. Give its folder." if exists else "There is no such folder."
        )
    elif not any(map(_is_game, inner)):
        faults.add(Place(folder), "There is no ruleset.yaml in this folder, nor in a folder just inside it.")
        for each in inner:
            _check_endings(each, faults)
    elif len(inner) > MAX_FILES:
        faults.add(Place(folder), f"The folder has {len(inner):,} games. The limit is {MAX_FILES}.")
    else:
        return inner
    return []


def _read_source(name: str, folder: Path, *namesakes: Path) -> Source:
    faults, files = Faults(), _rule_files(folder)
    for other in namesakes:
        report_same_id(name, Place(other), folder, faults)
    _check_endings(folder, faults)
    _check_subfolders(folder, faults)
    if files and not _is_game(folder):
        faults.add(Place(folder), "This folder has rule files but no ruleset.yaml.")
        files = []
    if len(files) > MAX_FILES:
        faults.add(Place(folder), f"The game has {len(files):,} rule files. The limit is {MAX_FILES}.")
        files = []
    texts: dict[str, str | None] = {}
    for path in files:
        try:
            texts[path.name] = decoded(path)
        except SourceError as error:
            texts[path.name] = None
            faults.found.update(error.faults)
    return Source(name, folder, tuple(texts.items()), frozenset(faults.found))


def _listing(folder: Path) -> list[Path]:
    """Without hidden files, nor the locks and backups that editors and archives leave."""
    try:
        names = sorted(each.name for each in os.scandir(folder))
    except (OSError, ValueError):
        return []
    return [folder / name for name in names if not name.startswith((".", "~", "#", "__"))]


def _rule_files(folder: Path) -> list[Path]:
    return [path for path in _listing(folder) if path.suffix.lower() in _ENDINGS]


def _misnamed_files(folder: Path) -> list[Path]:
    """Some editors add an ending of their own, which the desktop then hides."""
    return [
        path
        for path in _listing(folder)
        if path.suffix.lower() in _ADDED_ENDINGS and path.stem.lower().endswith(_ENDINGS)
    ]


def _is_game(folder: Path) -> bool:
    return any(slug(path.stem) == RULESET for path in _rule_files(folder))


def _check_endings(folder: Path, faults: Faults) -> None:
    for path in _misnamed_files(folder):
        faults.add(
            Place(path),
            f"This file isn't read, as its name ends in {path.suffix}. "
            f"Save it as plain text, named {quote(path.stem)}.",
        )


def _subfolders(game: Path) -> Iterator[Path]:
    waiting = [game]
    for folder in waiting:
        inner = [each for each in _listing(folder) if os.path.isdir(each) and not _is_game(each)]  # noqa: PTH112
        for each in inner[: max(0, MAX_FILES - len(waiting))]:
            yield each
            waiting += [] if each.is_symlink() else [each]


def _check_subfolders(game: Path, faults: Faults) -> None:
    for folder in _subfolders(game):
        for path in _rule_files(folder)[:1]:
            faults.add(
                Place(path),
                "Rule files in a subfolder aren't read. Move them beside ruleset.yaml, "
                "or start the subfolder's name with __ to set them aside.",
            )


def unread_markdown(folders: Iterable[Path]) -> list[Fault]:
    """A notice for each Markdown file in a game's folder. The game loads all the same."""
    message = (
        "Markdown in a game's folder isn't read. Move it to the site's docs folder to make it a page, "
        "or put its words in a rule file's “text”."
    )
    return [
        Fault(*Place(path), message)
        for game, *_ in _games_in(folders, Faults()).values()
        for folder in (game, *_subfolders(game))
        for path in _listing(folder)
        if path.suffix.lower() in (".md", ".markdown")
    ]
