"""Turns nodes into the model's dataclasses. What is faulty is left out, so that checking goes on."""

import difflib
import re
from collections.abc import Collection
from dataclasses import MISSING, fields
from typing import Any, Literal, TypeVar, get_args, get_origin

from ...errors import quote, shorten, suggest
from ..faults import Faults
from ..marks import keys_of, takes_list, unwrap
from .nodes import BROKEN, Node

Shape = TypeVar("Shape")

_WHOLE_NUMBER = re.compile(r"\s*([+-]?\d{1,100}(?:_\d+){0,30})(?:\.0*)?\s*")
_TRUTHS = dict.fromkeys(("true", "t", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "off", "0"), False
)


def build(shape: type[Shape], node: Node, name: str, faults: Faults) -> tuple[Shape | None, Node]:
    """The dataclass, and the node with its misspelt keys put right."""
    node, built = _fit(shape, node, name, faults)
    return built, node


def misspelt(node: Node, *keys: str) -> str | None:
    return next(
        (key for key in node.entries if difflib.get_close_matches(key.lower()[:60], keys, cutoff=0.7)), None
    )


def _fit(hint: Any, node: Node, name: str, faults: Faults) -> tuple[Node, Any]:
    """The node, and as much of its data as fits the type; None if none does."""
    if hint is str and node.text:
        return node, node.text
    if isinstance(node.value, list) and takes_list(hint) and all(each.text for each in node.value):
        return node, f"[{', '.join(each.text for each in node.value)}]"
    hint = unwrap(hint)[0]
    origin, arguments = get_origin(hint), get_args(hint)
    if node is BROKEN:
        faults.echo()
        return node, None
    keyed = hasattr(hint, "__dataclass_fields__")
    if keyed and isinstance(node.value, dict):
        return _fit_record(hint, node, name, faults)
    if origin in (dict, tuple) and node.value == "":
        return node, origin()
    if origin is dict and isinstance(node.value, dict):
        entries = {key: _fit(arguments[1], each, key, faults) for key, each in node.value.items()}
        data = {key: each for key, (_, each) in entries.items() if each is not None}
        return node.having({key: each for key, (each, _) in entries.items()}), data
    if origin is tuple and isinstance(node.value, list):
        items = [_fit(arguments[0], each, name, faults) for each in node.value]
        items = [(each, data) for each, data in items if data is not None]
        return node.holding([each for each, _ in items]), tuple(data for _, data in items)
    if (plain := _plain(hint, node)) is not None:
        return node, plain
    found = quote(node.text) if node.text else node.described()
    faults.add(node.place, f"{quote(name)} is {found}. {_expectation(hint, node)}")
    return node, None


def _plain(hint: Any, node: Node) -> Any:
    """A value with no keys of its own to check. None if the node is not of this type."""
    if hint is Any:
        return node.plain()
    if hint is int:
        number = _WHOLE_NUMBER.fullmatch(node.text.replace("−", "-"))
        return int(number[1]) if number else None
    if hint is bool:
        return _TRUTHS.get(node.text.lower())
    if get_origin(hint) is Literal:
        return node.value if node.value in get_args(hint) else None
    if isinstance(node.value, list) and tuple[str, ...] in get_args(hint):
        return tuple(node.plain()) if all(isinstance(each.value, str) for each in node.value) else None
    return (
        node.value
        if isinstance(node.value, str)
        and str in (hint, *get_args(hint))
        and get_origin(hint) not in (dict, tuple)
        else None
    )


def _expectation(hint: Any, node: Node) -> str:
    origin = get_origin(hint)
    if origin is Literal:
        return f"That is not one of its options. {suggest(node.text, filter(None, get_args(hint)))}"
    if hasattr(hint, "__dataclass_fields__"):
        if node.text and "default" in keys_of(hint):
            return f"Expected a mapping. To set its default, write {{default: {shorten(node.text)}}}."
        return f"Expected a mapping with keys such as {', '.join(list(keys_of(hint))[:3])}."
    if origin in (dict, tuple):
        return (
            "Expected a mapping of “key: value” lines."
            if origin is dict
            else "Expected a list, such as [a, b]."
        )
    if hint in (int, bool):
        return "Expected a whole number." if hint is int else "Expected true or false."
    return 'Expected text. Put it in "quotes" if it starts with { or [, or holds a colon.'


def respell(node: Node, keys: Collection[str], faults: Faults) -> Node:
    """Reports unknown keys. Each is read on as its nearest, so that what depends on it isn't reported too."""
    if all(key in keys for key in node.entries):
        return node
    entries = {}
    for key, each in node.entries.items():
        if key in keys:
            entries[key] = each
            continue
        near = difflib.get_close_matches(key.lower()[:60], keys, n=1)
        faults.add(each.place, f"Unknown key {quote(key)}.", suggest(key, near or keys))
        if near and near[0] not in node.entries:
            entries[near[0]] = each
    return node.holding(entries)


def _fit_record(shape: Any, node: Node, name: str, faults: Faults) -> tuple[Node, Any]:
    """House rules share most nodes with their base game, and so its records too."""
    if type(node.record) is not shape:
        before = faults.heard
        fitted, record = _fit_keys(shape, node, name, faults)
        if faults.heard > before:
            return fitted, record
        node.record = record
    return node, node.record


def _fit_keys(shape: Any, node: Node, name: str, faults: Faults) -> tuple[Node, Any]:
    keys = keys_of(shape)
    entries = dict(respell(node, keys | {"like": str}, faults).entries)
    if "like" in entries:  # it was misspelt, so all that its template holds is missing
        return BROKEN, None
    data, whole = {}, True
    for field in fields(shape):
        key = field.name
        required = field.default is MISSING and field.default_factory is MISSING
        if key in entries:
            entries[key], found = _fit(keys[key], entries[key], key, faults)
            if found is not None:
                data[key] = found
            if required and found is not None and entries[key].value in ("", {}):
                advice = 'If its text starts with #, put it in "quotes".' if found == "" else ""
                faults.add(entries[key].place, f"{quote(key)} is empty.", advice)
                entries[key] = BROKEN
        elif required:
            faults.add(node.place, f"{quote(name)} needs the key {quote(key)}.")
        if required and key not in data:
            entries[key], data[key] = BROKEN, ""
            whole &= unwrap(keys[key])[0] is str
    return node.holding(entries), shape(**data) if whole else None
