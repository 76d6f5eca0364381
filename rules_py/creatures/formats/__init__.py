"""Reads the files in which other tools keep creatures. Each record becomes the parts of a stat block."""

import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from ...errors import RulesError, quote
from ..layout import Parts, Source
from . import fantasy_statblocks, five_etools, improved_initiative, open5e
from .record import Record

MAX_LENGTH = 5_000_000
MAX_RECORDS = 5_000

_KNOWN = "the JSON of 5etools, Open5e and Improved Initiative, and the YAML of Fantasy Statblocks"
#: The keys under which a file lists its creatures.
_LISTS = ("monster", "monsters", "results", "Combatants")
#: A backup of Improved Initiative has a key for each creature.
_SAVED = re.compile(r"(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\.")
_DEEP = re.compile(r"(?:[\[{][^\[\]{}]*+){100}")


@lru_cache(maxsize=1)  # the page asks again with each creature that is picked
def sources_in(text: str) -> tuple[Source, ...]:
    """A creature that can't be read is refused only when it is asked for."""
    if len(text) > MAX_LENGTH:
        raise RulesError(f"That is {len(text):,} characters. A file of creatures may have {MAX_LENGTH:,}.")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    fenced = re.fullmatch(r"(?s)```(?:json|ya?ml)?\n((?:(?!```).)*+)```", text.strip())
    bare = fenced[1] if fenced else text
    is_json = re.match(r'\s*(?:/[/*]|\{|\[\s*[\[{\]"])', bare)
    try:
        found = list(_records(_json(bare) if is_json else fantasy_statblocks.blocks_in(bare)))
    except RecursionError:
        raise RulesError("This is nested too deeply to be a file of creatures.") from None
    if not found:
        raise RulesError(f"This holds no creature. What can be read is {_KNOWN}.")
    if len(found) > MAX_RECORDS:
        raise RulesError(f"That is {len(found):,} creatures. A file may have {MAX_RECORDS:,}.")
    return tuple(Source(_name(each), partial(_parts, each)) for each in found)


def _json(text: str) -> Any:
    if _DEEP.search(text):
        raise RecursionError  # before the browser's own stack runs out, which ends its Python
    try:
        return json.loads(text, strict=False, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise RulesError(
            f"This JSON is broken or cut short at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None


def _records(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, list):
        for each in data:
            yield from _records(each)
    elif isinstance(data, dict):
        if lists := [data[key] for key in _LISTS if isinstance(data.get(key), list)]:
            yield from _records(lists)
        elif isinstance(data.get("StatBlock"), dict):
            yield data["StatBlock"] | {"Name": data.get("Alias") or _name(data) or _name(data["StatBlock"])}
        elif _name(data) or _reader(data):
            yield data
        else:
            for key, each in data.items():
                if _SAVED.match(key):
                    yield from _records(_json(each) if isinstance(each, str) else each)


def _name(data: dict[str, Any]) -> str:
    name = data.get("name") or data.get("Name") or data.get("monster")
    return " ".join(name.split()) if isinstance(name, str) else ""


def _reader(data: dict[str, Any]) -> Callable[[Record], Parts] | None:
    if "HP" in data or "Abilities" in data:
        return improved_initiative.parts
    if "ability_scores" in data and "hit_points" in data:
        return open5e.version_2
    if "hit_points" in data and "strength" in data and "proficiencies" not in data:
        return open5e.version_1
    if data.keys() & {"_copy", "action", "trait"} or isinstance(data.get("hp"), dict):
        return five_etools.parts
    if data.keys() & {"stats", "monster", "creature", "extends"} or data.keys() >= {"ac", "hp"}:
        return fantasy_statblocks.parts
    return None


def _parts(data: dict[str, Any]) -> Parts:
    name, read = _name(data), _reader(data)
    called = quote(name) if name else "This creature"
    if read is None:
        raise RulesError(f"{called} is in a format that isn't known. Paste its stat block, or use {_KNOWN}.")
    try:
        return read(Record(data, name))
    except RulesError as error:
        raise RulesError(f"{called}: {error}") from None
    except RecursionError:
        raise RulesError(f"{called} is nested too deeply to be a creature.") from None
