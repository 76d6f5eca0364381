"""A draft's texts as a game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from rules_py.compiler import Fault, Library
from rules_py.compiler.compiling import Compiled
from rules_py.compiler.faults import Faults, Place
from rules_py.compiler.game import Game
from rules_py.compiler.ids import RULESET, check_slug, slug
from rules_py.compiler.library import Source
from rules_py.compiler.limits import MAX_FILE_BYTES, MAX_FILES
from rules_py.compiler.yaml.nodes import Node
from rules_py.compiler.yaml.reader import read_yaml
from rules_py.errors import RulesError, quote
from rules_py.language.scope import Scope

from .published import Published

#: All of a draft's texts together. A link has the same limit.
MAX_DRAFT_BYTES = 1_000_000
_SAYS_SOMETHING = re.compile(r"^[^\S\n]*[^\s#]", re.MULTILINE)


def is_blank(text: str) -> bool:
    return not _SAYS_SOMETHING.search(text)


def file_of(files: Mapping[str, object], name: str) -> str:
    """The file with this id, or the name that it would have."""
    return next((each for each in files if slug(Path(each).stem) == name), f"{name}.yaml")


@dataclass(frozen=True)
class Draft:
    site: Published
    #: What a game of its own is called in addresses and in storage.
    name: str
    texts: tuple[tuple[str, str], ...]

    @cached_property
    def files(self) -> dict[str, str]:
        """Without those that the editor has opened, and that are still blank."""
        main = file_of(dict(self.texts), RULESET)
        return {name: text for name, text in self.texts if name == main or not is_blank(text)}

    def written(self, file: str) -> Node:
        return read_yaml(Path(file), self.files.get(file), Faults())

    @cached_property
    def changes(self) -> str:
        """The site's game whose pages and table it takes over, if it is house rules for one."""
        head = self.written(file_of(self.files, RULESET))
        base = slug(head["extends"].text)
        is_its_own = head["standalone"].text.lower() in ("true", "yes")
        return base if base in self.site.games and not is_its_own else ""

    @cached_property
    def id(self) -> str:
        return self.changes or self.site.free_name(self.name)[0]

    @cached_property
    def library(self) -> Library:
        source = Source(self.id, Path(), tuple(self.files.items()), frozenset())
        return Library([source], self.site.library)

    @property
    def compiled(self) -> Compiled:
        return self.library.compiled(self.id)

    @property
    def game(self) -> Game:
        game, faults = self.compiled
        if faults or game is None:
            raise RulesError("The rules have a fault to mend first.")
        return game

    @property
    def title(self) -> str:
        ruleset = self.game.ruleset
        return Scope(ruleset).fill(ruleset.title)

    def owns(self, fault: Fault) -> bool:
        return str(fault.path) in self.files


@lru_cache(maxsize=2)
def _known(draft: Draft) -> Draft:
    """The same texts give the same draft, with all that it has worked out."""
    return draft


def read_draft(site: Published, name: str, files: Mapping[str, str]) -> Draft:
    """The texts may be a stranger's."""
    if len(files) > MAX_FILES:
        raise RulesError(f"There are {len(files):,} files. The limit is {MAX_FILES}.")
    sizes = {each: len(text.encode(errors="replace")) for each, text in files.items()}
    if sum(sizes.values()) > MAX_DRAFT_BYTES:
        raise RulesError(f"The rule files are over the limit of {MAX_DRAFT_BYTES // 10**6} MB.")
    for each, size in sizes.items():
        check_file_name(each)
        if size > MAX_FILE_BYTES:
            raise RulesError(f"{quote(each)} is over the limit of {MAX_FILE_BYTES // 1024} KB.")
    return _known(Draft(site, name[:80], tuple(sorted(files.items()))))


def check_file_name(name: str) -> None:
    stem, _, ending = name.rpartition(".")
    if ending.lower() not in ("yaml", "yml") or len(name) > 100:
        raise RulesError(f"{quote(name)} is not the name of a rule file, such as “taunt.yaml”.")
    faults = Faults()
    check_slug(slug(stem), Place(Path(name)), faults)
    for fault in faults.found:
        raise RulesError(fault.message)
