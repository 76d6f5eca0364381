"""Frozen dataclasses that are cheap to define.

`dataclass` writes and compiles six methods for each class, and in the browser that delays the first
answer. A record has the same fields, but shares one copy of each method.
"""

from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)
_Record = TypeVar("_Record")


def _values(self: Any) -> tuple[Any, ...]:
    return tuple([getattr(self, name) for name in self._record_fields])


def _init(self: Any, /, **given: Any) -> None:
    declared: dict[str, Field[Any]] = self._record_fields
    for name, each in declared.items():
        if name in given:
            continue
        if each.default is not MISSING:
            given[name] = each.default
        elif each.default_factory is not MISSING:
            given[name] = each.default_factory()
        else:
            raise TypeError(f"{type(self).__name__} needs {name}.")
    if len(given) > len(declared):
        raise TypeError(f"{type(self).__name__} has no {', '.join(given.keys() - declared)}.")
    vars(self).update(given)


def _repr(self: Any) -> str:
    shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._record_fields)
    return f"{type(self).__qualname__}({shown})"


def _refuse_change(self: Any, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(f"A {type(self).__name__} can't have its {name} changed.")


_METHODS = {
    "__init__": _init,
    "__repr__": _repr,
    "__eq__": lambda self, other: (
        _values(self) == _values(other) if type(other) is type(self) else NotImplemented
    ),
    "__hash__": lambda self: hash(_values(self)),
    # A copy has the fields alone, without what is `kept_with` them.
    "__getstate__": lambda self: {name: getattr(self, name) for name in self._record_fields},
    "__setattr__": _refuse_change,
    "__delattr__": _refuse_change,
}


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def record(cls: _Class) -> _Class:
    """As `@dataclass(frozen=True, kw_only=True)`."""
    made: Any = dataclass(init=False, repr=False, eq=False, match_args=False, kw_only=True)(cls)
    made._record_fields = {each.name: each for each in fields(made)}
    for name, method in _METHODS.items():
        setattr(made, name, method)
    return cls


def replace(original: _Record, /, **changes: Any) -> _Record:
    """As `dataclasses.replace`, but quicker: planning copies thousands of steps."""
    copy, given = object.__new__(type(original)), vars(original)
    vars(copy).update({name: given[name] for name in original._record_fields}, **changes)  # type: ignore[attr-defined]
    return copy


def kept_with(owner: object, purpose: str) -> dict[Any, Any]:
    """A place for what follows from a record alone. It is no field, and lasts as long as the record."""
    kept: dict[Any, Any] = owner.__dict__.setdefault(purpose, {})
    return kept
