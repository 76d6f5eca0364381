"""Reads the values of an action's inputs, from Python values or from text as typed."""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from ..errors import InputError, RulesError, quote, suggest
from ..notation import LIMITS, Dice, read_bonus, read_dice
from ..wording import decimal
from .model import Input, Ruling
from .rank import Rank

MAX_TEXT = LIMITS.length
MAX_LIST = 20
MAX_ENTRIES_TEXT = 20_000
RULING = "ruling."

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒﹣－", "-") | {"＋": "+"})
# These are compiled on first use, as plain numbers need none of them.
_NUMBER = r"([+-]?)\s*(\d+)\s*(\D*)"
_SEPARATOR = r"(?i)(?:[,;，、&\s]|\band\b)+"
_SUM = r"\d+\s*[+-]\s*\d+"
_UNIT_SPELLINGS = {"ft": ("ft.", "feet", "foot", "'"), "lb": ("lb.", "lbs", "lbs.", "pounds")}
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def ruling_input(ruling: Ruling) -> Input:
    """The control for a ruling that is a switch."""
    return Input(label=ruling.title, type="choice", options=ruling.options, default=ruling.default)


def is_numeric(spec: Input) -> bool:
    """A choice among whole numbers is a number in formulas."""
    return all(option.removeprefix("-").isdecimal() for option in spec.options)


def default_text(spec: Input) -> str:
    if spec.default or spec.type == "words":
        return spec.default
    return "false" if spec.type == "flag" else next(iter(spec.options), "")


def as_text(value: object) -> str:
    """A Python value as a player would type it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and value.bit_length() > 64:
        raise RulesError("That number is far too large.")
    if isinstance(value, float) and value.is_integer():
        return as_text(int(value))
    if isinstance(value, Dice):
        return value.with_types
    if isinstance(value, list | tuple):
        return ",".join(map(as_text, value[:MAX_TEXT]))
    return "" if value is None else str(value)


def _in_range(spec: Input, number: int) -> int:
    if not spec.min <= number <= spec.max:
        raise RulesError(
            f"{decimal(number)} is out of range: use {decimal(spec.min)} to {decimal(spec.max)}."
        )
    return number


def _read_number(spec: Input, text: str) -> int | None:
    if not text and spec.optional:
        return None
    if text.isdecimal():
        return _in_range(spec, int(text))
    # A stat block's "15 (natural armor)" or "22 (4d8 + 4)", but not "16 (+3)", where either may be meant.
    plain = re.sub(r"\s*\([^()]*[^\W\d][^()]*\)$", "", text)
    found = re.fullmatch(_NUMBER, plain.translate(_MINUS_SIGNS))
    if not found or found[3].lower() not in ("", *spec.unit.split("/"), *_UNIT_SPELLINGS.get(spec.unit, ())):
        raise RulesError(f"{quote(text)} is not a whole number." if text else "Enter a whole number.")
    return _in_range(spec, int(found[1] + found[2]))


def _read_list(spec: Input, text: str) -> tuple[int | None, ...]:
    if text.replace(",", "").isdecimal():
        pieces = text.split(",")
    elif found := re.search(_SUM, text.translate(_MINUS_SIGNS)):
        raise RulesError(f"{quote(found[0])} could be one number or two. Add it up, or put a comma between.")
    else:
        pieces = re.split(_SEPARATOR, text.removeprefix("[").removesuffix("]"))
    items = [piece for piece in pieces if piece]
    if not items and not spec.optional:
        raise RulesError("Enter one number or several, such as 15, 18.")
    if len(items) > MAX_LIST:
        raise RulesError(f"That is {len(items)} numbers; the limit is {MAX_LIST}.")
    return tuple([_read_number(spec, item) for item in items])


def _read_flag(_: Input, text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise RulesError(f"{quote(text)} is neither true nor false.")
    return _FLAGS[text.lower()]


def _read_option(spec: Input, text: str) -> Rank | int | str:
    wanted = re.sub(r"[ -](?=\D)", "_", text.lower())
    option = text if text in spec.options else next((o for o in spec.options if o.lower() == wanted), None)
    if option is None:
        raise RulesError(f"{quote(text)} is not an option. {suggest(text, spec.options)}")
    if spec.type == "scale":
        return Rank.of(option, tuple(spec.options))
    return int(option) if is_numeric(spec) else option


def _read_words(spec: Input, text: str) -> tuple[str, ...]:
    words = [word for word in re.split(_SEPARATOR, text.rstrip(".")) if word and word.lower() != "none"]
    found = {_read_option(spec, word) for word in words}
    return tuple([option for option in spec.options if option in found])


def _read_bonus(spec: Input, text: str) -> Dice:
    if not text:
        raise RulesError("Enter a bonus, such as 0, +5 or 5+1d4.")
    bonus = read_bonus(text, spec.added_to)
    _in_range(spec, bonus.flat_part)
    return bonus


_READERS: dict[str, Callable[[Input, str], Any]] = {
    "number": _read_number,
    "list": _read_list,
    "words": _read_words,
    "flag": _read_flag,
    "choice": _read_option,
    "scale": _read_option,
    "bonus": _read_bonus,
    "dice": lambda spec, text: None if spec.optional and not text else read_dice(text),
}


@lru_cache(maxsize=256)
def entries_in(text: str) -> dict[str, Any]:
    """What an input of the type `entries` holds, such as a creature's abilities by name. Don't change it."""
    if len(text) > MAX_ENTRIES_TEXT:
        raise RulesError(f"That is {len(text):,} characters; the limit is {MAX_ENTRIES_TEXT:,}.")
    try:
        entries = json.loads(text.strip() or "{}")
    except (ValueError, RecursionError):
        entries = None
    if not isinstance(entries, dict):
        raise RulesError(f"{quote(text)} is not a JSON object of names and their entries.")
    return entries


def entries_text(entries: Mapping[str, Any]) -> str:
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":"), default=str) if entries else ""


def read_value(spec: Input, value: object) -> Any:
    """One input's value as formulas see it."""
    if spec.type == "entries":
        return entries_text(entries_in(entries_text(value) if isinstance(value, Mapping) else as_text(value)))
    # Dice for a bonus may include the rule's own, so they are read again, unless they were read as a bonus.
    if isinstance(value, Dice) and (
        spec.type == "dice" or (spec.type == "bonus" and (value.is_bonus or not value.pools))
    ):
        return value
    text = as_text(value)
    if len(text) > MAX_TEXT:
        raise RulesError(f"That is {len(text)} characters; the limit is {MAX_TEXT}.")
    # Dice keep their leading spaces, so that an error's position matches the field.
    keeps_spaces = spec.type in ("bonus", "dice") and not text.isspace()
    return _READERS[spec.type](spec, text if keeps_spaces else text.strip())


def read_inputs(
    specs: Mapping[str, Input], given: Mapping[str, object], rulings: Mapping[str, Ruling] = {}
) -> dict[str, Any]:
    """The values of the inputs given. Raises one InputError for all the faults.

    Any of a game's `rulings` may be given too, whether or not it bears on these inputs.
    """
    values, faults = {}, {}
    for name, value in given.items():
        try:
            values[name] = read_value(specs.get(name) or _other_ruling(rulings, specs, str(name)), value)
        except RulesError as error:
            faults[str(name)] = error
    if faults:
        raise InputError(faults)
    return values


def _other_ruling(rulings: Mapping[str, Ruling], specs: Mapping[str, Input], name: str) -> Input:
    ruling = rulings.get(name.removeprefix(RULING)) if name.startswith(RULING) else None
    for heir, spec in specs.items():
        if name in spec.replaces:
            raise RulesError(
                f"This input is gone, and {quote(heir)} has taken its place. {spec.help}".strip()
            )
    if ruling is None or not ruling.options:
        raise RulesError(f"There is no such input here. {suggest(name, specs)}")
    return ruling_input(ruling)
