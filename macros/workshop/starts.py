"""What a draft can start from."""

from collections.abc import Mapping
from pathlib import Path

from rules_py.compiler import FORMAT, read_text, with_its_kinds
from rules_py.compiler.files.starter import STARTER
from rules_py.errors import RulesError, quote
from rules_py.wording import capitalize

from .common_rules import common_rules
from .drafts import file_of
from .editing import with_value
from .published import Published, lineage

_MAIN = "ruleset.yaml"
_NEW_GAME = "My game"


def starting_files(site: Published, game: str, pick: str) -> dict[str, str]:
    """With no `game`, the starter game. `pick` is one of its recipes, or of its common house rules."""
    if not game:
        return {name: text.replace("__TITLE__", _NEW_GAME) for name, text in _texts(STARTER / "game").items()}
    if game not in site.games:
        raise RulesError(f"This site has no game {quote(game)}.")
    if site.games[game].recipes:
        return _recipe(site, game, pick)
    for rule in common_rules(game):
        if rule.name == pick:
            return _texts(rule.folder)
    head = {"extends": game, "title": site.house_title(game)}
    return _head(head, "# Write only what differs from the game that this extends.\n")


def new_action(title: str) -> str:
    """A rule that works in any game, to rewrite."""
    return with_value({_MAIN: read_text(STARTER / "action.yaml")}, _MAIN, ["title"], capitalize(title))


def _head(keys: Mapping[str, str], comment: str = "") -> dict[str, str]:
    files = {_MAIN: comment}
    for key, value in {"format": str(FORMAT), **keys}.items():
        files[_MAIN] = with_value(files, _MAIN, [key], value)
    return files


def _recipe(site: Published, game: str, name: str) -> dict[str, str]:
    source, _ = next(lineage(site.library, game))
    texts = {each: text or "" for each, text in source.texts}
    if (file := file_of(texts, name)) not in texts or file == _MAIN:
        raise RulesError(f"There is no recipe {quote(name)}.")
    recipe = with_its_kinds(texts[file], texts[file_of(texts, "ruleset")])
    return _head({"title": _NEW_GAME}) | {file: f"{recipe}\n"}


def _texts(folder: Path) -> dict[str, str]:
    """Without the line that points an editor on a computer to the schema."""
    return {
        path.name: "".join(
            line for line in read_text(path).splitlines(keepends=True) if "yaml-language-server" not in line
        )
        for path in sorted(folder.glob("*.yaml"))
    }
