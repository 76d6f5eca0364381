"""The archive that turns the calculators' Python into the workshop's."""

import json
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path

import rules_py
from rules_py.compiler import Library

from ..pages.game import Game
from ..pages.game_pages import page_makers
from ..runtime.archives import unzip, zip_files
from ..runtime.bytecode import precompile
from ..runtime.download import pyodide_files
from ..runtime.selection import WORKSHOP_MODULES, modules_named, read_source
from .key_help import described_keys
from .published import DESCRIPTION, GAMES, lineage

#: They run as plain Python, without the compiled parts that some have.
_LIBRARIES = ("jinja2", "markdown_it", "markupsafe", "mdurl", "yaml")
_PACKAGE, _PLUGIN = Path(rules_py.__file__).parent, Path(__file__).parent.parent
_OUR_PARTS = {
    "rules_py": (_PACKAGE, ("cache", "compiler", "starter")),
    "rules_macros": (_PLUGIN, ("__init__.py", "cache.py", "pages", "workshop")),
}


def workshop_archive(catalog: Library, games: Sequence[Game], warn: Callable[[str], None]) -> bytes:
    libraries = modules_named(pyodide_files()["python_stdlib.zip"], WORKSHOP_MODULES)
    for name in _LIBRARIES:
        folder = Path(import_module(name).__path__[0])
        libraries |= {path: text for path, text in files_under(folder, name) if path.endswith(".py")}
    ours = {"unpacking.py": read_source(Path(__file__).with_name("unpacking.py"))}
    for package, (folder, parts) in _OUR_PARTS.items():
        for part in parts:
            ours |= files_under(folder / part, f"{package}/{part}")
    code = {path: text for path, text in ours.items() if path.endswith(".py")}
    _, *compiled = precompile(libraries, code, warn)
    files = {path: data for path, data in ours.items() if path not in code}
    files |= unzip(compiled[0]) | unzip(compiled[1]) | dict(_rule_files(catalog, games))
    return zip_files(files | {f"site/{DESCRIPTION}": _description(games)})


def files_under(place: Path, name: str) -> Iterator[tuple[str, bytes]]:
    """A file, or all that is in a folder, as it would be under another name."""
    for path in [place] if place.is_file() else sorted(place.rglob("[!.]*")):
        if path.is_file() and "__pycache__" not in path.parts:
            is_text = path.suffix in (".py", ".yaml", ".yml", ".html", ".md")
            data = read_source(path) if is_text else path.read_bytes()
            yield Path(name, path.relative_to(place)).as_posix(), data


def _rule_files(catalog: Library, games: Sequence[Game]) -> Iterator[tuple[str, bytes]]:
    """Of the games that the site shows, and those that they extend. No other is published."""
    for game in games:
        for source, is_built_in in lineage(catalog, game.ruleset.id):
            folder = f"rules_py/rulesets/{source.name}" if is_built_in else f"site/{GAMES}/{source.name}"
            yield from ((f"{folder}/{name}", (text or "").encode()) for name, text in source.texts)


def _description(games: Sequence[Game]) -> bytes:
    described = {
        game.ruleset.id: {
            "title": game.title,
            "recipes": game.ruleset.recipes,
            "pages": list(page_makers(game)),
            "bestiary_path": game.bestiary_path,
            "stat_blocks_path": game.stat_blocks_path,
        }
        for game in games
    }
    return json.dumps({"games": described, "key_help": described_keys()}).encode()
