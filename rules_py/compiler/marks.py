"""Finds the formulas, the texts and the asks in any record, by the marks on its fields."""

from dataclasses import fields
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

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


@cache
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


def marked_in(record: Any) -> list[Marked]:
    """In a record, or in a mapping of records."""
    found: list[Marked] = []
    _gather(record, _ANYTHING, (), found)
    return found


def asks_in(record: Any) -> list[Ask]:
    return [marked.mark for marked in marked_in(record) if isinstance(marked.mark, Ask)]


class _Guide(NamedTuple):
    """A type, as the search for marks needs it."""

    marks: tuple[Gives | Text, ...] = ()
    #: For the keys and the values of a mapping, or the items of a tuple.
    inner: tuple["_Guide", ...] = ()
    is_tuple: bool = False


_ANYTHING = _Guide()


def _guide(hint: Any) -> _Guide | None:
    """None for a type in which nothing can be marked."""
    hint, marks = unwrap(hint)
    own = tuple(mark for mark in marks if isinstance(mark, Gives | Text))
    if not own and (hint in (str, int, bool) or get_origin(hint) is Literal):
        return None
    inner = [_guide(each) for each in get_args(hint) if each is not ...]
    if not own and inner and not any(inner):
        return None
    return _Guide(own, tuple(each or _ANYTHING for each in inner), get_origin(hint) is tuple)


@cache
def _guides(shape: Any) -> dict[str, _Guide]:
    return {name: guide for name, hint in keys_of(shape).items() if (guide := _guide(hint))}


def _gather(value: Any, guide: _Guide, route: Route, found: list[Marked]) -> None:
    if isinstance(value, str):
        for mark in guide.marks:
            found.append(Marked(route, mark, value))
    elif isinstance(value, dict):
        for_keys, for_values = guide.inner or (_ANYTHING, _ANYTHING)
        for key, each in value.items():
            if for_keys.marks:
                _gather(key, for_keys, (*route, key), found)
            _gather(each, for_values, (*route, key), found)
    elif isinstance(value, tuple):
        for at, each in enumerate(value if guide.is_tuple else ()):
            _gather(each, guide.inner[0], (*route, at), found)
    elif hasattr(value, "__dataclass_fields__"):
        if isinstance(value, Ask):
            found.append(Marked(route, value, ""))
        shape: Any = type(value)
        for name, inner in _guides(shape).items():
            _gather(getattr(value, name), inner, (*route, name), found)
