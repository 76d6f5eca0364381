"""Rewrites old rule files in today's format. Nothing is written until the new texts give the same games."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...errors import RulesError, quote
from ..drafts import BESTIARY, FORMAT, files_by_id
from ..faults import Fault, Faults, Place
from ..files.loading import checked_library
from ..game import Game
from ..ids import RULESET, slug
from ..library import Library, Source
from ..yaml.nodes import Node
from ..yaml.reader import read_yaml
from ..yaml.splicing import spliced


class Upgrade(NamedTuple):
    #: The files that were rewritten, for each game. One that was in today's format has none.
    written: dict[str, list[Path]]
    #: The games that were left as they were, each with why.
    left: dict[str, list[Fault]]


def upgrade_folders(folders: Sequence[Path]) -> Upgrade:
    library, names = checked_library(folders)
    games = {name: library.game(name) for name in names}
    left = {name: found for name, game in games.items() if (found := _obstacles(game))}
    for name in list(left):  # house rules that stay need their base in its old form
        game = games[name]
        while (base := games.get(game.ruleset.extends)) and base.old and base.ruleset.id not in left:
            reason = f"{quote(name)} is written for this game as it is, and must be upgraded with it."
            left[base.ruleset.id], game = [Fault(*base.head.place_of("format"), reason)], base
    old = [name for name, game in games.items() if game.old and name not in left]
    sources = {name: _rewritten(library.sources[name], games[name]) for name in old}
    _check_same(library, sources, names)
    texts = {
        name: {
            source.folder / file: text
            for file, text in source.texts
            if text is not None and (file, text) not in library.sources[name].texts
        }
        for name, source in sources.items()
    }
    _write_all({path: text for each in texts.values() for path, text in each.items()})
    return Upgrade({name: list(texts.get(name, ())) for name in names if name not in left}, left)


def _obstacles(game: Game) -> list[Fault]:
    if game.old is None:
        return []
    reason = "This file name now means a game's bestiary. Rename the action."
    named = [path for path in game.draft.files if slug(path.stem) == Path(BESTIARY).stem]
    is_action = not (game.draft.written or game.draft).bestiary
    return [*game.old.unplaced, *[Fault(*Place(path), reason) for path in named if is_action]]


def _rewritten(source: Source, game: Game) -> Source:
    texts = {source.folder / name: text or "" for name, text in source.texts}
    new = {path.name: spliced(path, texts[path], node) for path, node in _contents(texts, game)}
    return source._replace(texts=tuple((name, new.get(name, text)) for name, text in source.texts))


def _contents(texts: dict[Path, str], game: Game) -> Iterator[tuple[Path, Node]]:
    """What each file is to hold."""
    draft, files = game.draft.written or game.draft, files_by_id(texts, Faults())
    main = files.pop(RULESET)
    for name, path in files.items():
        if not draft.bestiary or path != draft.bestiary[0]:
            old, node = read_yaml(path, texts[path], Faults()), draft.actions.get(name)
            node = node or old.without(*old.entries)
            if "format" in old.entries or not node.entries:
                node = _with(node, "format", replace(old["format"], value=str(FORMAT)), old)
            yield path, node
    old, head = read_yaml(main, texts[main], Faults()), draft.head
    if "extends" in old.entries:  # the draft has the id by which the library knows that game
        head = head.having({"extends": old["extends"]})
    spellings = {slug(name): name for name in old["actions"].entries}
    inline = {spellings.get(name, name): node for name, node in draft.actions.items() if name not in files}
    if inline or ("actions" in old.entries and not spellings):
        head = _with(
            head, "actions", replace(old["actions"], value=inline) if inline else old["actions"], old
        )
    yield main, head


def _with(node: Node, key: str, added: Node, old: Node) -> Node:
    """With a key back where the `old` file had it."""
    keys, entries = [*old.entries, key], list(node.entries.items())
    later = keys[keys.index(key) + 1 :]
    at = next((at for at, (name, _) in enumerate(entries) if name in later), len(entries))
    return replace(node, value=dict([*entries[:at], (key, added), *entries[at:]]))


def _check_same(library: Library, sources: dict[str, Source], names: list[str]) -> None:
    if not sources:
        return
    after = Library(list((library.sources | sources).values()), library.parent)
    if faults := after.check(names):
        listed = "".join(f"\n  {fault.path}: {fault.message}" for fault in sorted(faults))
        raise RulesError(f"Nothing was written, because in format {FORMAT} there would be faults:{listed}")
    for name in names:
        if after[name] != library[name]:
            raise RulesError(f"Nothing was written, because {quote(name)} would not be the same game.")


def _write_all(texts: dict[Path, str]) -> None:
    """Writes all of the files, or none. Each old file is kept aside until every new one is in place."""
    paths = {Path(os.path.realpath(path)): text for path, text in texts.items()}
    # Names that start with a dot are never read as rules.
    fresh, kept = ({path: path.with_name(f".{path.name}.{end}") for path in paths} for end in ("new", "old"))
    made, replaced = [], []
    try:
        for path, text in paths.items():
            data = path.read_bytes()
            line_end = "\r\n" if b"\r" in data else "\n"
            for copy, content in ((kept[path], data), (fresh[path], text.replace("\n", line_end).encode())):
                with copy.open("xb") as file:
                    made.append(copy)
                    file.write(content)
                shutil.copymode(path, copy)
        for path in paths:
            fresh[path].replace(path)
            replaced.append(path)
    except BaseException as error:
        for path in replaced:
            made.remove(kept[path])  # if it can't be put back, it is the only copy
            with suppress(OSError):
                kept[path].replace(path)
        if isinstance(error, OSError):
            failed = error.filename or "a file"
            raise RulesError(
                f"Nothing was changed, as {failed} can't be written: {error.strerror}."
            ) from None
        raise
    finally:
        for copy in made:
            with suppress(OSError):
                copy.unlink()
