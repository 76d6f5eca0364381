"""Reads YAML text into nodes. It works from the parser's events, so no scalar is ever converted."""

import re
from pathlib import Path
from typing import Any

import yaml

from ...errors import quote, suggest
from ..faults import Fault, Faults, Place, SourceError
from ..limits import MAX_ENTRIES, MAX_NESTING
from . import mistakes
from .loaders import events_in
from .nodes import BROKEN, Node
from .text import tidied

_NULLS = ("~", "null", "Null", "NULL")

#: Each file's last text that had no fault, with its nodes. The one unused the longest comes first.
_last_read: dict[tuple[Path, int], tuple[str, Node]] = {}
_FILES_KEPT, _TEXT_KEPT = 400, 2_000_000


def read_yaml(path: Path, text: str | None, faults: Faults, most_entries: int = MAX_ENTRIES) -> Node:
    """The file's mapping, or BROKEN. The text is None if the file couldn't be read."""
    if text is None:
        return BROKEN
    key, before = (path, most_entries), faults.heard
    if key in _last_read and _last_read[key][0] == text:
        return _remember(key, *_last_read[key])
    try:
        node = _Reader(path, tidied(path, text), faults, most_entries).document()
    except SourceError as error:
        for fault in error.faults:
            faults.add(Place(fault.path, fault.line, fault.column), fault.message)
        return BROKEN
    return node if faults.heard > before else _remember(key, text, node)


def _remember(key: tuple[Path, int], text: str, node: Node) -> Node:
    _last_read.pop(key, None)
    _last_read[key] = text, node
    while len(_last_read) > _FILES_KEPT or sum([len(each) for each, _ in _last_read.values()]) > _TEXT_KEPT:
        del _last_read[next(iter(_last_read))]
    return node


class _Reader:
    def __init__(self, path: Path, text: str, faults: Faults, most_entries: int) -> None:
        self.path, self.faults, self.most_entries = path, faults, most_entries
        self.lines = text.split("\n")
        self.events = events_in(text)
        self.anchors: dict[str, Node] = {}
        self.count = 0

    def _place(self, event: Any) -> Place:
        return Place(self.path, min(event.start_mark.line + 1, len(self.lines)), event.start_mark.column + 1)

    def _stop(self, place: Place, message: str) -> SourceError:
        return SourceError([Fault(*place, message)])

    def document(self) -> Node:
        try:
            roots = []
            for event in self.events:
                if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)).value != "":
                    roots.append(node)
        except yaml.MarkedYAMLError as error:
            line, message = mistakes.explain(error, self.lines)
            explained = any(fault[:2] == (self.path, line) for fault in self.faults.found)
            mark = error.problem_mark
            column = mark.column + 1 if mark and mark.line + 1 == line else 1
            raise SourceError([] if explained else [Fault(self.path, line, column, message)]) from None
        except SourceError:
            raise
        except (yaml.YAMLError, ValueError):  # PyYAML's own scanner raises the latter for a bad escape
            raise self._stop(Place(self.path), "The file can't be read as YAML.") from None
        if not roots:
            raise self._stop(Place(self.path), "The file is empty. Expected keys such as “title:”.")
        if len(roots) > 1:
            raise self._stop(
                roots[1].place, "A second document starts here, after ---. A rule file holds one."
            )
        if not isinstance(roots[0].value, dict):
            raise self._stop(roots[0].place, f"Found {roots[0].described()}. Expected keys such as “title:”.")
        return roots[0]

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event)
        if isinstance(event, yaml.AliasEvent):
            node = self._alias(event.anchor or "", place)
            self._count(place, node.size, depth + node.depth)
            return node
        self._count(place, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = []
            while not isinstance(inner := next(self.events), yaml.SequenceEndEvent):
                items.append(self._node(inner, depth + 1))
            node = Node(items, place)
        else:
            node = self._mapping(place, depth, flow=event.flow_style)
        if event.tag:
            tag = quote(event.tag.replace("tag:yaml.org,2002:", "!!"))
            self.faults.add(
                place,
                f'{tag} is a YAML tag, and rule files have none. Put text that starts with ! in "quotes".',
            )
            node = BROKEN
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _count(self, place: Place, entries: int, depth: int) -> None:
        self.count += entries
        if depth > MAX_NESTING:
            raise self._stop(place, mistakes.TOO_DEEP)
        if self.count > self.most_entries:
            raise self._stop(
                place,
                f"With its aliases written out, the file is over the limit of {self.most_entries:,} entries.",
            )

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            advice = (
                suggest(name, self.anchors) if self.anchors else 'Put text that starts with * in "quotes".'
            )
            self.faults.add(place, f"The alias {quote('*' + name)} has no finished anchor above it. {advice}")
        return self.anchors.get(name, BROKEN)

    def _scalar(self, event: Any, place: Place) -> Node:
        if not event.style:
            if event.value in _NULLS:
                return Node(None, place)
            end = event.end_mark
            rest = "".join(self.lines[end.line : end.line + 1])[end.column : end.column + 60]
            if re.match(r" #\d", rest):
                self.faults.add(
                    Place(self.path, end.line + 1, end.column + 2),
                    f'{quote(rest.strip())} would be dropped as a comment. Put the whole text in "quotes", '
                    "or a space after the # if it is a comment.",
                )
        return Node(event.value, place)

    def _mapping(self, place: Place, depth: int, *, flow: bool) -> Node:
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        bare: list[tuple[Place, str]] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            at, key = self._place(event), self._node(event, depth + 1)
            name = event.value if isinstance(event, yaml.ScalarEvent) else key.value
            value = self._node(event := next(self.events), depth + 1)
            if not isinstance(name, str):
                self.faults.add(
                    at,
                    f'A key that starts with {{ or [ is read as {key.described()}. Put it in "quotes".',
                )
            elif mistakes.SPECIAL_SPACE.match(name):
                raise self._stop(at, mistakes.INDENTED_ODDLY)
            elif name in entries:
                self.faults.add(
                    at, f"The key {quote(name)} is already on line {lines[name]}. Keep one of the two."
                )
            elif flow and isinstance(event, yaml.ScalarEvent) and not event.style and not event.value:
                bare.append((at, name))
            else:
                last = event.end_mark.line + 1
                spread = tuple(self.lines[at.line - 1 : last]) if value.text and last > at.line else ()
                entries[name] = value if value is BROKEN else Node(value.value, at, spread)
                lines[name] = at.line
        if len(bare) == 1 and not entries:
            self.faults.add(place, mistakes.STARTS_WITH_BRACE)
            return BROKEN
        for at, name in bare:
            self.faults.add(
                at,
                f"{quote(name)} is read as a key with no value. Inside {{braces}} a comma ends a text, "
                'so put text that holds one in "quotes".',
            )
        if entries.get("<<", BROKEN).entries:
            entries = entries.pop("<<").entries | entries
        return Node(entries, place)
