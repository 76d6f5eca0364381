"""The values that an input is to take, as typed: a range such as 10..20, or a list."""

import re
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, NamedTuple

from ...errors import RulesError, quote
from ...language.inputs import as_text, read_value
from ...language.model import Input
from ...notation import Dice

MAX_POINTS = 500
_MAX_TEXT = 4_000
_RANGE = r"(?i)([+\-−]?\w+) ?(?:\.{2,3}|…| to ) ?([+\-−]?\w+)(?: ?(?::|\.\.|by|step) ?([+\-−]?\w+))?"
_WHOLE = r"[+\-−]?\d{1,12}"


def whole_number(text: str) -> int | None:
    return int(text.replace("−", "-")) if re.fullmatch(_WHOLE, text) else None


def spelled(value: object) -> str:
    """As it would be typed, with what dice say beside their sum, such as advantage."""
    if not isinstance(value, Dice):
        return as_text(value)
    typed, times = value.typed, max(value.typed.best_of, value.typed.worst_of)
    words = [f"{value.changed_die} +" if typed.die else "", value.with_types, typed.once_a_turn]
    words += ["adv" if value.advantage else "dis"] * (times > 1) + [f"({times} dice)"] * (times > 2)
    return " ".join(filter(None, words))


def _identity(value: object) -> tuple[str, bool]:
    """A rule may add to a plain bonus what it doesn't add to a pasted total."""
    return spelled(value), isinstance(value, Dice) and value.typed.is_total


class Axis(NamedTuple):
    name: str
    #: Its labels are ready to show.
    spec: Input
    #: As formulas see them.
    values: Sequence[Any]

    def text(self, at: int) -> str:
        return spelled(self.values[at])

    def cell(self, at: int) -> int | str:
        """A number, if it is one."""
        number = whole_number(self.text(at))
        return self.text(at) if number is None else number

    def place_of(self, value: object) -> int | None:
        return next((at for at, each in enumerate(self.values) if _identity(each) == _identity(value)), None)


def _too_many(count: int) -> RulesError:
    return RulesError(f"That is {count:,} points; the limit is {MAX_POINTS}. Try a step, as in 0..100 by 10.")


def _items(text: str) -> list[str]:
    """Semicolons part values that have commas in them. Nothing is parted inside brackets."""
    separator, depth, items = ";" if ";" in text else ",", 0, [""]
    for sign in text:
        depth += (sign in "([{") - (sign in ")]}")
        if sign == separator and depth <= 0:
            items.append("")
        else:
            items[-1] += sign
    return [" ".join(item.split()) for item in items if item.strip()]


def _spanned(spec: Input, first: str, last: str, by: str | None) -> Iterator[object]:
    step = whole_number(by or "1")
    if not step:
        raise RulesError(f"The step is {quote(by or '')}. Expected a whole number other than 0.")
    options = list(spec.options)
    if options:
        ends = [
            options.index(as_text(read_value(spec, each))) for each in (first, last) if spec.type != "words"
        ]
    else:
        ends = [number for each in (first, last) if (number := whole_number(each)) is not None]
    if len(ends) < 2:
        raise RulesError(
            "A range is of whole numbers, as in 10..20. List anything else, with commas between."
        )
    way = 1 if ends[0] <= ends[1] else -1
    if (count := abs(ends[1] - ends[0]) // abs(step) + 1) > MAX_POINTS:
        raise _too_many(count)
    for at in range(ends[0], ends[1] + way, abs(step) * way):
        yield options[at] if options else at


def read_values(spec: Input, text: str) -> list[Any]:
    """Each value once, in the order typed. A list may hold ranges."""
    if len(text) > _MAX_TEXT:
        raise RulesError(f"That is {len(text):,} characters; the limit is {_MAX_TEXT:,}.")
    typed: list[object] = []
    for item in _items(text):
        if span := re.fullmatch(_RANGE, item):
            typed += _spanned(spec, span[1], span[2], span[3])
        elif ".." in item:
            raise RulesError(f"{quote(item)} is not a range. Write 10..20, or 10..20 by 2.")
        else:
            typed.append(item)
        if len(typed) > MAX_POINTS:
            raise _too_many(len(typed))
    if not typed:
        raise RulesError("Give a range, such as 10..20, or values with commas between.")
    values = [read_value(spec, each) for each in typed]
    return list({_identity(each): each for each in values}.values())


def check_axes(axes: Sequence[Axis]) -> None:
    if len(axes) > 2:
        raise RulesError(f"That is {len(axes)} inputs to vary; the limit is 2.")
    if len({each.name for each in axes}) < len(axes):
        raise RulesError(f"{quote(axes[0].name)} is varied twice. Pick another input for the second.")
    if (count := prod(len(each.values) for each in axes)) > MAX_POINTS:
        raise _too_many(count)
