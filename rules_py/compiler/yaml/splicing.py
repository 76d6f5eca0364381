"""Changes a rule file's text to say something new. Unchanged lines and all comments stay."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..faults import Faults
from .loaders import PythonLoader
from .nodes import Node, same
from .reader import read_yaml
from .text import tidied
from .writing import entry_lines, heading


class _Fresh(NamedTuple):
    """Lines that are written anew."""

    lines: list[str]
    #: The old lines that they stand for, counting from 0.
    sources: frozenset[int]


def spliced(path: Path, text: str, new: Node) -> str:
    original, text = text, tidied(path, text)
    old, splicer = read_yaml(path, text, Faults()), _Splicer(path, text)
    if same(old, new):
        return original
    result = splicer.text(splicer.mapping(yaml.compose(text, PythonLoader), old, new, 0, len(splicer.lines)))
    if same(read_yaml(path, result, Faults()), new):
        return result
    # A line that was kept may use an anchor from one that wasn't.
    return splicer.text(splicer.all_fresh(new, 0))


def comments_in(text: str) -> dict[int, int]:
    """The column at which each line's comment starts. Only the scanner can tell one from a # in a text."""
    masked = list(text)
    for token in yaml.scan(text, PythonLoader):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in ("|", ">"):  # a comment may follow that sign
                start = text.find("\n", start, end) + 1 or end
            masked[start:end] = text[start:end].replace("#", "x")
    return {at: line.index("#") for at, line in enumerate("".join(masked).split("\n")) if "#" in line}


class _Splicer:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.lines, self.comments = path, text.rstrip("\n").split("\n"), comments_in(text)

    def _is_aside(self, at: int) -> bool:
        return not self.lines[at][: self.comments.get(at)].strip()

    def mapping(self, written: Any, old: Node, new: Node, start: int, end: int) -> Iterator[int | _Fresh]:
        """The lines from `start` to `end` hold the mapping. A number stands for an old line that is kept."""
        if written.flow_style:
            yield from self.all_fresh(new, 0)
            return
        keys = {key.value: (key.start_mark.line, value) for key, value in written.value}
        indent = written.value[0][0].start_mark.column
        # An entry starts with the comments above it, except that those at the top of the file stay there.
        tops: list[int] = []
        for top in [*[line for line, _ in keys.values()], end]:
            while top > start and self._is_aside(top - 1) and (start or tops):
                top -= 1
            tops.append(top)
        spans = dict(zip(keys, pairwise(tops), strict=True))
        yield from range(start, tops[0])
        for key, node in new.entries.items():
            if key not in keys:
                yield from self._fresh(key, node, indent, spaced=not start)
                continue
            (line, value), (top, bottom) = keys[key], spans[key]
            if same(old[key], node):
                yield from range(top, bottom)
            elif (
                isinstance(value, yaml.MappingNode)
                and not value.flow_style
                and node.entries
                and value.value[0][0].start_mark.line > line
            ):
                yield from range(top, line + 1)
                yield from self.mapping(value, old[key], node, line + 1, bottom)
            else:
                yield from range(top, line)
                yield _Fresh(entry_lines(key, node, indent), frozenset(range(line, bottom)))
        yield from range(tops[-1], end)

    def all_fresh(self, new: Node, indent: int) -> Iterator[_Fresh]:
        for key, node in new.entries.items():
            yield from self._fresh(key, node, indent, spaced=False)

    def _fresh(self, key: str, node: Node, indent: int, *, spaced: bool) -> Iterator[_Fresh]:
        if indent or not node.entries:
            yield _Fresh(entry_lines(key, node, indent), frozenset(self._sources(node)))
            return
        if spaced and "" in self.lines:
            yield _Fresh([""], frozenset())
        yield _Fresh([heading(key, 0)], frozenset(self._sources(node.without(*node.entries))))
        yield from self.all_fresh(node, 2)

    def _sources(self, node: Node) -> Iterator[int]:
        if node.place.path == self.path:
            yield node.place.line - 1
        for each in node.value if isinstance(node.value, list) else node.entries.values():
            yield from self._sources(each)

    def text(self, parts: Iterator[int | _Fresh]) -> str:
        listed = list(parts)
        pieces = [
            _Fresh([self.lines[each]], frozenset([each])) if isinstance(each, int) else each
            for each in listed
        ]
        above: dict[int, list[str]] = {}
        for at in sorted(self.comments.keys() - {each for each in listed if isinstance(each, int)}):
            subject = next((line for line in range(at, len(self.lines)) if not self._is_aside(line)), at)
            # It goes above whatever now stands for its line, or else for the next line that is left.
            _, _, home = min(
                [
                    (line < subject, abs(line - subject), index)
                    for index, piece in enumerate(pieces)
                    for line in piece.sources
                ],
                default=(False, 0, 0),
            )
            above.setdefault(home, []).append(self.lines[at][self.comments[at] :])
        lines: list[str] = []
        for index, piece in enumerate(pieces):
            indent = " " * (len(piece.lines[0]) - len(piece.lines[0].lstrip()))
            lines += [indent + comment for comment in above.get(index, [])]
            if piece.lines != [""] or not (
                lines and re.fullmatch(r"\w+:", lines[-1])
            ):  # no gap under a heading
                lines += piece.lines
        return "\n".join(lines) + "\n"
