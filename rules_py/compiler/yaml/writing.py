"""Writes nodes as YAML, in the style of the built-in games."""

import json
import re

from .nodes import Node

WIDTH = 120
_PLAIN = re.compile(r"(?:[\w(+]|-(?=\w))[^\n\t]*(?<![\s:])")


def _scalar(text: str | None, *, in_braces: bool) -> str:
    if text is None:
        return "~"
    is_plain = (
        _PLAIN.fullmatch(text)
        and text.isprintable()
        and text.lower() != "null"
        and not re.search(r": | #|[,\[\]{}?:]" if in_braces else r": | #", text)
    )
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def in_a_line(node: Node, *, in_braces: bool = False) -> str:
    if isinstance(node.value, dict):
        pairs = [
            f"{_scalar(key, in_braces=True)}: {in_a_line(each, in_braces=True)}"
            for key, each in node.value.items()
        ]
        return f"{{{', '.join(pairs)}}}"
    if isinstance(node.value, list):
        return f"[{', '.join(in_a_line(each, in_braces=True) for each in node.value)}]"
    return _scalar(node.value, in_braces=in_braces)


def heading(key: str, indent: int) -> str:
    return f"{' ' * indent}{_scalar(key, in_braces=False)}:"


def entry_lines(key: str, node: Node, indent: int) -> list[str]:
    """On one line if that fits."""
    start, inner = heading(key, indent), " " * (indent + 2)
    line = f"{start} {in_a_line(node)}"
    if re.fullmatch(r"\S.*\n(?:.*\n)*?(?<!\n\n)", node.text) and node.text.replace("\n", "").isprintable():
        return [f"{start} |", *[each and inner + each for each in node.text[:-1].split("\n")]]
    if len(line) <= WIDTH or not node.value or isinstance(node.value, str):
        return [line]
    if isinstance(node.value, dict):
        return [
            start,
            *[text for name, each in node.value.items() for text in entry_lines(name, each, indent + 2)],
        ]
    lines = [start]
    for item in node.value:
        if item.entries and len(inner + in_a_line(item)) + 2 > WIDTH:
            first, *rest = [
                text for name, each in item.entries.items() for text in entry_lines(name, each, indent + 4)
            ]
            lines += [f"{inner}- {first.lstrip()}", *rest]
        else:
            lines.append(f"{inner}- {in_a_line(item)}")
    return lines
