"""Finds the file in which a game or an action is written, whether or not the game has faults."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ...errors import RulesError, quote, suggest
from ..drafts import files_by_id, read_draft
from ..faults import Faults
from ..ids import RULESET, slug
from ..yaml.reader import read_yaml
from .decoding import read_text
from .folders import BUILT_IN, read_sources
from .recipes import with_its_kinds


def rule_file(name: str, folders: Iterable[str | Path] = ()) -> Path:
    """A built-in id means the original. An action that house rules leave alone is their base's."""
    game, _, action = name.partition("/")
    faults = Faults()
    games = read_sources(map(Path, folders), faults) | read_sources([BUILT_IN], faults)
    if game not in games:
        faults.raise_any()
        raise RulesError(f"There is no game {quote(game)}. {suggest(game, games)}")
    known: dict[str, None] = {}
    owner = game
    while source := games.pop(owner, None):
        texts = {source.folder / each: text for each, text in source.texts}
        files, draft = files_by_id(texts, faults), read_draft(texts, faults)
        if (action or RULESET) in files:
            return files[action or RULESET]
        if action in draft.actions:
            return files[RULESET]
        known |= dict.fromkeys(f"{game}/{each}" for each in draft.actions)
        owner = slug(draft.head["extends"].text)
    raise RulesError(f"There is no action {quote(name)}. {suggest(name, known)}")


def rule_text(name: str, folders: Sequence[str | Path] = ()) -> str:
    """The text of that file. A recipe is there to be copied, so it comes with the kinds that it uses."""
    file, game_file = rule_file(name, folders), rule_file(name.partition("/")[0], folders)
    text, faults = read_text(file), Faults()
    if file == game_file or not (game_text := _text_of_recipes(game_file)):
        return text
    read_yaml(file, text, faults)
    return text if faults.found else with_its_kinds(text, game_text)


def _text_of_recipes(game_file: Path) -> str:
    """Empty unless the file can be read, and is of a game of recipes."""
    with suppress(RulesError):
        text, faults = read_text(game_file), Faults()
        if read_yaml(game_file, text, faults)["recipes"].text.lower() in ("true", "yes") and not faults.found:
            return text
    return ""
