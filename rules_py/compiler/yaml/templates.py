"""Writes out `like: NAME`, and then takes out the keys that nulls remove."""

from collections.abc import Container
from pathlib import Path

from ...errors import quote, suggest
from ..faults import Faults
from ..limits import MAX_CHAIN, MAX_ENTRIES, MAX_NESTING
from .nodes import BROKEN, Node, merge


class Templates:
    """The templates under one `templates:` key."""

    def __init__(self, table: Node, faults: Faults) -> None:
        self.table, self.faults = table, faults
        if table.value and not table.entries:
            faults.add(
                table.place, f"“templates” is {table.described()}. Expected a mapping of named mappings."
            )
            self.table = BROKEN
        self.sources = {name: each for name, each in table.entries.items() if each.value is not None}
        self._done: dict[str, Node] = {}
        self._open: list[str] = []
        self._written = 0

    def check(self) -> None:
        """Reports the faults of templates that nothing uses, too."""
        for name, source in self.sources.items():
            self._template(Node(name, source.place))

    def expand(self, node: Node) -> Node:
        if not isinstance(node.value, dict | list) or (node.is_final and node.depth <= MAX_NESTING):
            return node
        if isinstance(node.value, list):
            node = node.holding([self.expand(each) for each in node.value])
        else:
            like = node["like"]
            used = "like" in node.value and like.value is not None
            node = node.holding({key: self.expand(each) for key, each in node.value.items() if key != "like"})
            if used:
                node = self._over(self._template(like), node)
        if node.depth > MAX_NESTING:
            self.faults.add(
                node.place,
                f"With its templates written out, this nests deeper than the limit of {MAX_NESTING} levels.",
            )
            return BROKEN
        return node

    def _over(self, template: Node, node: Node) -> Node:
        if self._written > MAX_ENTRIES:
            return BROKEN
        self._written += template.size
        if self._written > MAX_ENTRIES:
            self.faults.add(
                node.place,
                f"Written out, the templates used here are over the limit of {MAX_ENTRIES:,} entries.",
            )
            return BROKEN
        return merge(template, node)

    def _template(self, like: Node) -> Node:
        name = like.text
        if name in self._done:
            return self._done[name]
        if self.table is BROKEN or self.sources.get(name) is BROKEN:
            self.faults.echo()
        elif not name:
            self.faults.add(like.place, f"“like” is {like.described()}. Expected the name of one template.")
        elif name not in self.sources:
            self.faults.add(like.place, f"There is no template {quote(name)}. {suggest(name, self.sources)}")
        elif name in self._open:
            loop = self._open[self._open.index(name) :]
            self.faults.add(
                like.place, f"These templates are like each other in a loop: {', '.join(sorted(loop))}."
            )
        elif len(self._open) >= MAX_CHAIN:
            self.faults.add(like.place, f"This chain of templates is longer than the limit of {MAX_CHAIN}.")
        elif not isinstance((source := self.sources[name]).value, dict):
            self.faults.add(
                source.place, f"The template {quote(name)} is {source.described()}. Expected a mapping."
            )
        else:
            self._open.append(name)
            self._done[name] = self.expand(source)
            return self._done[self._open.pop()]
        return BROKEN


def drop_nulls(node: Node, faults: Faults, own_files: Container[Path]) -> Node:
    """A null that removes nothing is most likely a misspelt key, unless it is the base game's."""
    if node.is_final:
        return node
    if isinstance(node.value, list):
        return node.holding([drop_nulls(each, faults, own_files) for each in node.value])
    if not node.entries:
        return node
    kept = {
        key: drop_nulls(each, faults, own_files)
        for key, each in node.entries.items()
        if each.value is not None
    }
    for key, each in node.entries.items():
        if each.value is None and node.merged and not each.merged and each.place.path in own_files:
            faults.add(each.place, f"There is no {quote(key)} here to remove. {suggest(key, kept)}")
    return node.holding(kept)
