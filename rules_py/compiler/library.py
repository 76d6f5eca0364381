"""A set of games that may extend one another, each compiled when it is first asked for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from ..cache import digest, kept
from ..creatures.creature import Creature
from ..errors import RulesError, quote, suggest
from ..language.model import Ruleset
from .bestiary import read_bestiary
from .checks.heroes import example_faults
from .checks.running import running_faults
from .compiling import Compiled, base_named, compile_game, head_of, outline_game
from .drafts import FORMAT
from .faults import Fault, Faults, SourceError
from .game import Game
from .inheritance.causes import moved_to_causes
from .limits import MAX_CHAIN
from .upgrade.releases import was_free
from .yaml.nodes import Node


class Source(NamedTuple):
    """A game's folder as it was read."""

    name: str
    folder: Path
    #: Each file's name and text. A file that couldn't be read has None.
    texts: tuple[tuple[str, str | None], ...]
    #: Those met in reading it.
    faults: frozenset[Fault]


@lru_cache(maxsize=16)
def library_of(
    sources: tuple[Source, ...], built_in: tuple[Source, ...] = (), *, is_checked: bool = False
) -> "Library":
    """The same texts give the same library."""
    parent = library_of(built_in, (), is_checked=is_checked) if built_in else None
    return Library(sources, parent, is_checked=is_checked)


class Library(Mapping[str, Ruleset]):
    """Some games, over those of a `parent`. Asking for a faulty game raises its faults.

    With `is_checked`, the caller vouches that these very sources have passed `check`, as a built site's have.
    They then compile sooner, and house rules over them run only what they have changed.
    """

    def __init__(
        self, sources: Sequence[Source], parent: "Library | None" = None, *, is_checked: bool = False
    ) -> None:
        self._is_checked = is_checked
        self.sources, self.parent = {source.name: source for source in sources}, parent
        #: For each game of the parent's that is replaced here, the id that it keeps.
        self.moved: dict[str, str] = {}
        self._ids = dict.fromkeys([*(parent or ()), *self.sources])
        for name in self.sources:
            if parent and name in parent:
                new_id = f"{name}-base"
                while new_id in self._ids:
                    new_id += "-base"
                self.moved[name], self._ids[new_id] = new_id, None
        self._compiled: dict[str, Compiled] = {}
        self._rulesets: dict[str, Ruleset] = {}
        self._fingerprints: dict[str, str] = {}
        self._bestiaries: dict[str, dict[str, Creature]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def __contains__(self, name: object) -> bool:
        return name in self._ids

    def __getitem__(self, name: str) -> Ruleset:
        if name not in self._rulesets:
            # Kept apart from the rest of the game, which is slower to load.
            self._rulesets[name] = kept("ruleset", self.fingerprint(name), lambda: self.game(name).ruleset)
        return self._rulesets[name]

    def fingerprint(self, name: str, heirs: tuple[str, ...] = ()) -> str:
        """A hash of a game's files, and of those of the games that it extends."""
        if name in self._fingerprints:
            return self._fingerprints[name]
        if name in self.sources:
            _, folder, texts, faults = self.sources[name]
            base = kept("base", texts, lambda: base_named(dict(texts), folder))
            base = self.moved.get(base, base) if base == name else base
            is_usable = base in self and base not in (*heirs, name) and len(heirs) <= MAX_CHAIN
            # Otherwise the game has a fault, whose message may name any other game.
            inherited = self.fingerprint(base, (*heirs, name)) if is_usable else base and self.sources
            parts: object = folder, texts, sorted(faults), inherited, self._is_checked
        elif self.parent and name in self:
            parts = self.parent.fingerprint(self._original(name))
        else:
            raise KeyError(name)
        return self._fingerprints.setdefault(name, digest(name, self.moved, parts))

    def game(self, name: str) -> Game:
        """It solves nothing, so the faults that show only when a game is run are left to `check`."""
        game, faults = self._compile(name)
        if faults or game is None:
            raise SourceError(self._at_causes(game, set(faults), [name], was_run=False) if game else faults)
        return game

    def compiled(self, name: str) -> Compiled:
        """As much of a game as could be built, and the faults that show without running it."""
        return self._compile(name)

    def bestiary(self, name: str) -> dict[str, Creature]:
        if name not in self._bestiaries:
            self._bestiaries[name] = kept(
                "bestiary", self.fingerprint(name), lambda: self._read_bestiary(name)
            )
        return self._bestiaries[name]

    def _read_bestiary(self, name: str) -> dict[str, Creature]:
        faults = Faults()
        found = read_bestiary(self.game(name), faults)
        faults.raise_any()
        return found

    def check(self, names: Sequence[str]) -> set[Fault]:
        """Every fault of these games, with those that show only when they are run."""
        found: set[Fault] = set()
        for name in names:
            work = partial(self._all_faults, name, names)
            found |= kept("faults", (self.fingerprint(name), names), work, only_if=lambda faults: not faults)
        return found

    def _all_faults(self, name: str, checked: Sequence[str]) -> set[Fault]:
        game, faults = self._compile(name)
        if game is None:
            return set(faults)
        found = running_faults(game) | faults
        if not faults and (game.draft.written or game.draft).bestiary:
            try:
                self.bestiary(name)
            except SourceError as error:
                found.update(error.faults)
        if not found:
            found |= example_faults(game, partial(self.bestiary, name)).found
        return self._at_causes(game, found, checked, was_run=True)

    def _at_causes(
        self, game: Game, found: set[Fault], checked: Sequence[str], *, was_run: bool
    ) -> set[Fault]:
        """The faults `found`, with those in a sound base game's files moved to the lines that cause them."""
        inherited = {fault for fault in found if game.inherits(fault.path)}
        if not inherited or game.base is None:
            return found
        base = game.base.ruleset.id
        if self._compile(base).faults or (was_run and running_faults(game.base)):
            return found - inherited if base in checked else found
        return found - inherited | moved_to_causes(game, inherited, found, was_run=was_run)

    def _compile(self, name: str, heirs: tuple[str, ...] = ()) -> Compiled:
        """`heirs` are the games that wait for this one, each extending the next."""
        if name not in self._compiled:
            self._compiled[name] = self._own(name, heirs) if name in self.sources else self._borrowed(name)
        return self._compiled[name]

    def _borrowed(self, name: str) -> Compiled:
        if self.parent is None or name not in self:
            raise KeyError(name)
        original = self._original(name)
        game, faults = self.parent._compile(original)
        if game and (original != name or game.ruleset.extends in self.moved):
            base = self.moved.get(game.ruleset.extends, game.ruleset.extends)
            game = replace(game, ruleset=replace(game.ruleset, id=name, extends=base))
        return Compiled(game, faults)

    def _original(self, name: str) -> str:
        """A borrowed game's id in the parent."""
        return next((old for old, new_id in self.moved.items() if new_id == name), name)

    def _own(self, name: str, heirs: tuple[str, ...]) -> Compiled:
        source = self.sources[name]
        work = partial(
            compile_game,
            name,
            dict(source.texts),
            partial(self._base, (*heirs, name)),
            source.folder,
            is_checked=self._is_checked,
        )
        # A faulty game has parts that are told by their identity, which a copy would lose.
        game, faults = kept("game", self.fingerprint(name), work, only_if=lambda made: not made.faults)
        if game and self._takes_built_in_id(game):
            message = (
                f"{quote(name)} is the id of a built-in game. Rename the folder, or add “extends: {name}” "
                "to change that game."
            )
            faults |= {Fault(*game.head.place_of("extends"), message)}
        return Compiled(game, faults | source.faults)

    def _takes_built_in_id(self, game: Game) -> bool:
        name = game.ruleset.id
        if self.parent is None or name not in self.moved or game.ruleset.extends == self.moved[name]:
            return False
        return not was_free(name, game)

    def _base(self, heirs: tuple[str, ...], base: str) -> Compiled:
        if base == heirs[-1]:
            base = self.moved.get(base, base)
        if base not in self:
            others = [each for each in self if each != heirs[-1]]
            raise RulesError(f"There is no game {quote(base)} to extend. {suggest(base, others)}")
        if base in heirs:
            loop = [*heirs[heirs.index(base) :], base]
            raise RulesError(f"These games extend each other in a loop: {' → '.join(loop)}.")
        if len(heirs) > MAX_CHAIN:
            raise RulesError(f"This chain of games is longer than the limit of {MAX_CHAIN}.")
        if self._lends_only_text(base, heirs[-1]):
            return outline_game(base, dict(self.sources[base].texts), self.sources[base].folder)
        return self._compile(base, heirs)

    def _lends_only_text(self, base: str, heir: str) -> bool:
        """A standalone game is never compared with its base, which needs compiling only for its faults."""
        if not self._is_checked or base not in self.sources:
            return False
        theirs, own = self._head(base), self._head(heir)
        is_current = theirs["format"].text == own["format"].text == str(FORMAT)
        return is_current and own["standalone"].text == "true" and not theirs["extends"].value

    def _head(self, name: str) -> Node:
        return head_of(dict(self.sources[name].texts), self.sources[name].folder)
