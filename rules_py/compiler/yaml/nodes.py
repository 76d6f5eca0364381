"""A rule file as nested text that remembers its lines through every merge."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ..faults import NOWHERE, Place
from ..limits import ENTRY_CHARACTERS

#: The keys and list positions that lead to a node.
Route = tuple[str | int, ...]
SIDES = ("you", "foe")


@dataclass(slots=True, eq=False)
class Node:
    """Never changed once made, so aliases and templates share nodes. None is YAML's null."""

    value: "str | list[Node] | dict[str, Node] | None"
    #: For an entry of a mapping, the line of its key.
    place: Place
    #: The file's lines from there on, for a text that takes several.
    lines: tuple[str, ...] = ()
    #: It was merged over something inherited.
    merged: bool = False
    #: For `options`, those that a merge put last for want of a whole order.
    appended: tuple[str, ...] = ()
    size: int = field(init=False)
    depth: int = field(init=False)
    #: Nothing in it is a null or a `like`, so there is nothing to write out.
    is_final: bool = field(init=False)
    #: The record that it has been read as, with no fault.
    record: Any = field(init=False, default=None, repr=False)
    _words: frozenset[str] | None = field(init=False, default=None, repr=False)

    def __post_init__(self) -> None:
        value = self.value
        if value is None or isinstance(value, str):
            self.size, self.depth = 1 + len(value or "") // ENTRY_CHARACTERS, 0
            self.is_final = value is not None
            return
        size, depth, is_final = 1 + sum(map(len, self.entries)) // ENTRY_CHARACTERS, 0, "like" not in value
        for child in value.values() if isinstance(value, dict) else value:
            size += child.size
            is_final &= child.is_final
            if child.depth > depth:
                depth = child.depth
        self.size, self.depth, self.is_final = size, depth + 1, is_final

    @property
    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    def __getitem__(self, key: str) -> "Node":
        """The entry under a key, or a blank."""
        return self.entries.get(key) or Node("", self.place)

    def holding(self, value: "str | list[Node] | dict[str, Node]") -> "Node":
        return Node(value, self.place, self.lines, self.merged, self.appended)

    def having(self, changes: "dict[str, Node]") -> "Node":
        return self.holding(self.entries | changes)

    def without(self, *keys: str) -> "Node":
        return self.holding({key: each for key, each in self.entries.items() if key not in keys})

    def nearest(self, route: Iterable[str | int]) -> "Node":
        """The node at the end of the route, or the last one on the way that exists."""
        node = self
        for step in route:
            if isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            elif isinstance(step, str) and step in node.entries:
                node = node.entries[step]
            else:
                break
        return node

    def place_of(self, *route: str | int, near: str = "") -> Place:
        """In a long text, the line that holds `near`."""
        node = self.nearest(route)
        for further, line in enumerate(node.lines):
            if near and near in line:
                return Place(node.place.path, node.place.line + further, line.index(near) + 1)
        return node.place

    def words(self) -> frozenset[str]:
        """Every word in it, with a name such as `you.size` as one word."""
        if self._words is None:
            texts, waiting = [], [self]
            for node in waiting:
                if isinstance(node.value, str):
                    texts.append(node.value)
                elif node.value:
                    texts += node.entries
                    waiting += node.value if isinstance(node.value, list) else node.value.values()
            self._words = frozenset(re.findall(r"\w+(?:\.\w+)?", " ".join(texts)))
        return self._words

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: each.plain() for key, each in self.value.items()}
        return [each.plain() for each in self.value] if isinstance(self.value, list) else self.value

    def described(self) -> str:
        if not self.value and not isinstance(self.value, dict | list):
            return "nothing"
        return "a list" if isinstance(self.value, list) else "text" if self.text else "a mapping"


#: Stands in for something whose fault has been reported.
BROKEN = Node("", NOWHERE)


def same(one: Node, other: Node) -> bool:
    """Whether they say the same, in the same order."""
    return one is other or repr(one.plain()) == repr(other.plain())


def merge(base: Node, over: Node) -> Node:
    """Mappings merge by key, and anything else replaces. Nulls stay, to act on later merges too."""
    if over.value is None:
        return replace(over, merged=True)
    if base is BROKEN and isinstance(over.value, dict):
        return BROKEN
    if base.text and len(over.entries) == 1 and next(iter(over.entries)) in SIDES:
        base = Node(dict.fromkeys(SIDES, base), base.place)  # the other side keeps what both had
    if not isinstance(base.value, dict) or over is BROKEN:
        return over
    if over.value == "":  # a heading whose lines are all commented out changes nothing
        return base
    if not isinstance(over.value, dict):
        return over
    changes = {
        key: merge(base.value[key], each) if key in base.value else each for key, each in over.value.items()
    }
    if "options" in changes and base["options"].entries and over["options"].entries:
        changes["options"] = _ordered(changes["options"], base["options"], over["options"])
    return Node(base.value | changes, over.place, merged=True)


def _ordered(options: Node, base: Node, over: Node) -> Node:
    """Options that name every inherited one set the order too."""
    if all(key in over.entries or each.value is None for key, each in base.entries.items()):
        return replace(options, value={key: options.entries[key] for key in over.entries | options.entries})
    return replace(
        options, appended=(*base.appended, *[key for key in over.entries if key not in base.entries])
    )
