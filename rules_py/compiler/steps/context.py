"""What the names in a list of steps stand for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...language.trees import TRUE, Tree
from ..checks.formula_types import Type
from ..yaml.nodes import Node
from .kinds import Kind, Slot


class Filling(NamedTuple):
    """A slot's formula, which means what it does where it was written."""

    slot: Slot
    #: None if nobody filled it.
    node: Node | None
    author: "Context"
    sees: tuple[str, ...] = ()


@dataclass(eq=False)
class Context:
    """An action's steps, one use of a kind, or a kind that fills a slot and has not been used yet."""

    #: Sets its results and values apart from those of every other context in the program.
    prefix: str = ""
    kind: Kind | None = None
    #: The kinds that its steps can name.
    kinds: dict[str, Kind] = field(default_factory=dict)
    #: Also the entry that an `each` or a `choose` has come to.
    slots: "dict[str, Filling | Context | Entries]" = field(default_factory=dict)
    results: dict[str, Type] = field(default_factory=dict)
    #: The context whose step is using this kind.
    caller: "Context | None" = None
    #: Whether its steps have their say in the working.
    explained: Tree = TRUE
    #: What its name stands for alone: an entry's name, or else whether the slot was filled at all.
    itself: tuple[Tree, Type] = (TRUE, Type("flag"))
    #: Every word in its author's text, which shows the facts of a roll that matter.
    words: frozenset[str] = frozenset()


class Entries(NamedTuple):
    """What fills a slot that takes many."""

    entries: list[Context]
