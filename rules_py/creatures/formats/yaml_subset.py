"""Reads the YAML that notes are written in, as the browser has no PyYAML. Every plain value stays text."""

import json
import re
from typing import Any, NoReturn

from ...errors import RulesError

_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
_KEY = re.compile(rf"""({_QUOTED}|[^\s"'\[{{#][^:]*+) *:(?:\s+|$)""")
_DASH = re.compile(r"-(?:\s|$)")
_TAG = re.compile(r"!!(?:int|str|float|bool|null)\s+")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_TOKEN = re.compile(
    rf"""(?s)\s*+(?:#[^\n]*+\s*+)*+(?:{_TAG.pattern})?"""
    rf"""({_QUOTED}|[\[\]{{}},:]|(?:[^\[\]{{}},:\s]|:(?![\s,\]}}])|\s++(?!#))++|\Z)"""
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "_": "\xa0", "N": "\n", "L": "\n", "P": "\n"}


def read_yaml(text: str, first_line: int = 1) -> Any:
    reader = _Reader(text.split("\n"), first_line)
    value = reader.block(-1)
    if reader.indent() >= 0:
        reader.refuse("it is not indented as the lines before it are")
    return value


class _Reader:
    def __init__(self, lines: list[str], first_line: int) -> None:
        self.lines, self.first_line, self.at = lines, first_line, 0

    def refuse(self, why: str) -> NoReturn:
        raise RulesError(f"Line {self.first_line + self.at} of this YAML can't be read: {why}.")

    @property
    def line(self) -> str:
        return self.lines[self.at].strip()

    def indent(self) -> int:
        """Moves on to the next line that says something. At the end it is -1."""
        while self.at < len(self.lines):
            if self.line and not self.line.startswith("#"):
                if self.lines[self.at].lstrip(" ")[0].isspace():
                    self.refuse("it is indented with a tab or another odd space; use plain spaces")
                return _depth(self.lines[self.at])
            self.at += 1
        return -1

    def block(self, parent: int) -> Any:
        if (indent := self.indent()) <= parent:
            return None
        if _DASH.match(self.line):
            return self.sequence(indent)
        return self.mapping(indent) if _KEY.match(self.line) else self.value(self.line, parent)

    def sequence(self, indent: int) -> list[Any]:
        items = []
        while self.indent() == indent and _DASH.match(self.line):
            self.lines[self.at] = self.lines[self.at].replace("-", " ", 1)
            items.append(self.block(indent))
        return items

    def mapping(self, indent: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while self.indent() == indent:
            if not (key := _KEY.match(self.line)) or _DASH.match(self.line):
                self.refuse("expected “key: value”")
            name, rest = self.scalar(key[1].strip()) or "", self.line[key.end() :]
            if name in found:
                self.refuse(f"“{name}” is given twice")
            if rest and not rest.startswith("#"):
                found[name] = self.value(rest, indent)
                continue
            self.at += 1
            is_list = self.indent() == indent and _DASH.match(self.line)
            found[name] = self.sequence(indent) if is_list else self.block(indent)
        return found

    def value(self, first: str, parent: int) -> Any:
        """It goes on for as long as lines are indented further than its key."""
        first, end = first[tag.end() :] if (tag := _TAG.match(first)) else first, self.at + 1
        while end < len(self.lines) and (
            _depth(self.lines[end]) > parent or self.lines[end].strip()[:1] in ("", "]", "}")
        ):
            end += 1
        rest = [each.strip() for each in self.lines[self.at + 1 : end]]
        value: Any
        if re.fullmatch(r"[|>][+\d-]{0,2}(?:\s+#.*)?", first):
            value = ("\n".join(rest) if first[0] == "|" else _folded("\n".join(rest))).strip()
        elif first[0] in "\"'[{" and not re.match(r"\[\[[^\[\],]*\]\]|\[[^\[\]]*\]\(", first):
            value, after = self.flow(text := "\n".join([first, *rest]), 0)
            if self.token(text, after)[0]:
                self.refuse("something follows its closing quote or bracket")
        else:
            for offset, each in enumerate(rest, 1):
                if re.match(r"[a-z_]+:(?:\s|$)|- ", each):
                    self.at += offset
                    self.refuse("it is not indented as the lines before it are")
            value = self.scalar("\n".join(_COMMENT.sub("", each) for each in [first, *rest]).strip())
        self.at = end
        return value

    def token(self, text: str, at: int) -> tuple[str, int]:
        found = _TOKEN.match(text, at)
        assert found is not None
        return found[1].strip(), found.end()

    def flow(self, text: str, at: int) -> tuple[Any, int]:
        opening, at = self.token(text, at)
        if opening in ("", ",", ":", "]", "}"):
            self.refuse("a value or a closing bracket is missing")
        if opening not in ("[", "{"):
            return self.scalar(opening), at
        closing, items = "]" if opening == "[" else "}", []
        while self.token(text, at)[0] != closing:
            item, at = self.flow(text, at)
            mark, after = self.token(text, at)
            if mark == ":" and isinstance(item, str):
                value, at = self.flow(text, after)
                item, (mark, after) = {item: value}, self.token(text, at)
            elif opening == "{":
                self.refuse("expected “key: value”; put quotes around a text that has a comma")
            if mark not in (",", closing):
                self.refuse("a comma or a closing bracket is missing")
            items.append(item)
            at = after if mark == "," else at
        merged = items if opening == "[" else {key: each for item in items for key, each in item.items()}
        return merged, self.token(text, at)[1]

    def scalar(self, text: str) -> str | None:
        if text[:1] in ("'", '"'):
            if not re.fullmatch(_QUOTED, text, re.S):
                self.refuse("a quote is not closed")
            if text[0] == "'":
                return _folded(text[1:-1]).replace("''", "'")
            joined = re.sub(r"(?s)\\(.)", lambda found: "" if found[1] == "\n" else found[0], text[1:-1])
            return re.sub(r"(?:\\u[\da-fA-F]{4})+|\\x[\da-fA-F]{2}|\\.", _unescaped, _folded(joined))
        if re.match(r"&\w|\*[\w-]+$|<<$|!(?!\[)|\? ", text):
            self.refuse("anchors, aliases, tags and “?” keys aren't read; write the value out")
        return None if text in ("null", "~") else _folded(text)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _folded(text: str) -> str:
    return re.sub(r"\n(\n*)", lambda found: found[1] or " ", text)


def _unescaped(found: re.Match[str]) -> str:
    if len(found[0]) == len(r"\n"):
        return _ESCAPES.get(found[0][1], found[0][1])
    return str(json.loads('"' + found[0].replace(r"\x", r"\u00") + '"'))
