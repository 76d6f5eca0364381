"""Changes to a draft's texts that are made from a form. Every other line, and every comment, stays."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rules_py.compiler.faults import NOWHERE, Faults
from rules_py.compiler.yaml.nodes import BROKEN, Node
from rules_py.compiler.yaml.reader import read_yaml
from rules_py.compiler.yaml.splicing import comments_in, spliced
from rules_py.compiler.yaml.writing import entry_lines, heading
from rules_py.errors import RulesError, quote

from .drafts import is_blank

#: The keys that lead to a value.
Route = tuple[str, ...]


def at(node: Node, route: Route) -> Node:
    for key in route:
        node = node.entries.get(key, BROKEN)
    return node


def with_value(files: Mapping[str, str], name: str, route: Sequence[str], value: str | None) -> str:
    return with_values(files, name, {tuple(route): None if value is None else Node(value, NOWHERE)})


def with_values(files: Mapping[str, str], name: str, values: Mapping[Route, Node | None]) -> str:
    """The new text of one file. With no value the key goes, and so do any that it leaves empty."""
    text, faults = files.get(name, ""), Faults()
    old = Node({}, NOWHERE) if is_blank(text) else read_yaml(Path(name), text, faults)
    if faults.found:
        raise RulesError(f"Line {min(faults.found).line} of {quote(name)} must be mended first.")
    new = old
    for route, value in values.items():
        new = _changed(new, route, value)
    if old.entries and new.entries:
        return spliced(Path(name), text, new)
    written = text.split("\n")
    comments = [written[line][column:] for line, column in comments_in(text).items()]
    lines = [line for key, each in new.entries.items() for line in _in_blocks(key, each, 0)]
    return "".join(f"{line}\n" for line in comments + lines)


def _changed(node: Node, route: Sequence[str], value: Node | None) -> Node:
    key, *rest = route
    inner = _changed(node[key], rest, value) if rest else value
    return node.without(key) if inner is None or (rest and not inner.entries) else node.having({key: inner})


def _in_blocks(key: str, node: Node, indent: int) -> list[str]:
    """A key to a line, which is easier to add to than braces within braces."""
    if not node.entries:
        return entry_lines(key, node, indent)
    inside = [line for name, each in node.entries.items() for line in _in_blocks(name, each, indent + 2)]
    return [heading(key, indent), *inside]
