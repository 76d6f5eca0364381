"""Finds the formulas, the texts and the asks in any record, by the marks on its fields."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from ..language.model import Ask, Gives
from ..language.prose import Text
from .yaml.nodes import Route


class Marked(NamedTuple):
    route: Route
    mark: Gives | Text | Ask
    text: str


@cache
def keys_of(shape: Any) -> dict[str, Any]:
    """The keys that a file may give a dataclass, with their types."""
    hints = get_type_hints(shape, include_extras=True)
    return {each.name: hints[each.name] for each in fields(shape) if not each.metadata.get("derived")}


def unwrap(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """A type without its marks or its `| None`, and those marks."""
    if get_origin(hint) is Annotated:
        inner, marks = unwrap(get_args(hint)[0])
        return inner, marks + get_args(hint)[1:]
    if get_origin(hint) in (Union, UnionType):
        members = [each for each in get_args(hint) if each is not NoneType]
        if len(members) == 1:
            return unwrap(members[0])
    return hint, ()


def takes_list(hint: Any) -> bool:
    """Whether a file may write this formula as a YAML list."""
    return any(isinstance(mark, Gives) and mark.type in ("list", "any") for mark in unwrap(hint)[1])


def marked_in(value: Any, hint: Any = Any, route: Route = ()) -> Iterator[Marked]:
    hint, marks = unwrap(hint)
    if isinstance(value, str):
        yield from (Marked(route, mark, value) for mark in marks if isinstance(mark, Gives | Text))
    elif is_dataclass(value):
        if isinstance(value, Ask):
            yield Marked(route, value, "")
        shape: Any = type(value)
        for name, inner in keys_of(shape).items():
            yield from marked_in(getattr(value, name), inner, (*route, name))
    elif isinstance(value, Mapping):
        key_hint, value_hint = get_args(hint) or (Any, Any)
        for key, each in value.items():
            yield from marked_in(key, key_hint, (*route, key))
            yield from marked_in(each, value_hint, (*route, key))
    elif isinstance(value, tuple) and get_origin(hint) is tuple:
        for at, each in enumerate(value):
            yield from marked_in(each, get_args(hint)[0], (*route, at))
