"""From the texts of a game's files to the game and its faults."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..errors import RulesError, quote
from .building import build
from .drafts import FORMAT, read_draft
from .faults import Fault, Faults, Place, TooManyFaults
from .game import Game, build_game
from .ids import RULESET, check_slug, slug
from .limits import MAX_FAULTS
from .upgrade.opening import build_old
from .yaml.nodes import BROKEN, Node
from .yaml.reader import read_yaml


class Compiled(NamedTuple):
    #: As much of it as could be built. It must not be run if there are faults.
    game: Game | None
    faults: frozenset[Fault]


def _no_base(name: str) -> Compiled:
    raise RulesError(f"There is no game {quote(name)} to extend.")


def compile_game(
    name: str,
    texts: Mapping[str, str | None],
    find_base: Callable[[str], Compiled] = _no_base,
    folder: Path = Path(),
    *,
    is_checked: bool = False,
) -> Compiled:
    """Compiles one game.

    `texts` has each file's text under its name, or None for a file that couldn't be read.
    `find_base` gives the game with an id, or raises a RulesError that says why it can't be extended.
    `folder` is put before the files' names in faults.
    With `is_checked`, the caller vouches that the game has no fault, and it compiles sooner.
    """
    faults = Faults(MAX_FAULTS)
    try:
        check_slug(name, Place(folder), faults)
        draft = read_draft({folder / each: text for each, text in texts.items()}, faults)
        extends = draft.head["extends"]
        builder = build if draft.head["format"].text in ("", str(FORMAT)) else build_old
        draft = replace(draft, is_checked=is_checked and builder is build)
        if not extends.value and extends is not BROKEN:
            game = builder(name, draft, None, faults)
        elif base := _base(extends, find_base, faults):
            head = draft.head.having({"extends": replace(extends, value=base.ruleset.id)})
            game = builder(name, replace(draft, head=head), base, faults)
        else:  # Without the base game, nothing more can be said of a few changed lines.
            game = None
    except TooManyFaults:
        game = None
    return Compiled(game, frozenset(faults.found))


def base_named(texts: Mapping[str, str | None], folder: Path = Path()) -> str:
    """The id of the game that these files extend, if any, without compiling them."""
    return slug(head_of(texts, folder)["extends"].text)


def head_of(texts: Mapping[str, str | None], folder: Path) -> Node:
    """A game's ruleset.yaml as it is written."""
    for name, text in texts.items():
        if slug(Path(name).stem) == RULESET:
            return read_yaml(folder / name, text, Faults())
    return BROKEN


def outline_game(name: str, texts: Mapping[str, str | None], folder: Path) -> Compiled:
    """Of a sound game that extends none: its nodes and records, with no programs. It can't be run."""
    draft = read_draft({folder / each: text for each, text in texts.items()}, Faults())
    return Compiled(build_game(name, draft, Faults()), frozenset())


def _base(extends: Node, find_base: Callable[[str], Compiled], faults: Faults) -> Game | None:
    try:
        if not slug(extends.text):
            raise RulesError(f"“extends” is {extends.described()}. Expected the id of one game.")
        base = find_base(slug(extends.text))
    except RulesError as error:
        faults.add(extends.place, str(error))
        return None
    faults.found |= base.faults
    return base.game
