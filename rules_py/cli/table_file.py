"""Reads a table that was exported from the site."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ..compiler.files.decoding import decoded
from ..errors import RulesError
from ..language.inputs import RULING
from ..solve.turns.encounter import Member
from ..solve.turns.play import SIDES

FORMAT = "rules-and-odds-table"
VERSION = 2
#: As on the site.
MAX_BYTES = 1_000_000


class TableFile(NamedTuple):
    game: str
    members: list[Member]
    rulings: dict[str, str]


def read_table_file(path: Path) -> TableFile:
    try:
        data = json.loads(decoded(path, MAX_BYTES))
    except json.JSONDecodeError as error:
        raise RulesError(
            f"{path}:{error.lineno}:{error.colno}: This is not complete JSON. {error.msg}."
        ) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT or not isinstance(data.get("version"), int):
        raise RulesError(f"{path}: This is not a table that was exported from the site.")
    if data["version"] > VERSION:
        raise RulesError(f"{path}: This table is version {data['version']}. Update rules-py to read it.")
    try:
        return _version_1(data) if data["version"] == 1 else _version_2(data)
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise RulesError(
            f"{path}: This table is damaged: a part is missing or of the wrong kind ({error})."
        ) from None


def _version_2(data: Any) -> TableFile:
    members = [
        Member(
            str(each["name"]),
            SIDES.index(each["side"]),
            {key: str(text) for key, text in (each["numbers"] | each.get("state", {})).items()},
        )
        for each in data["creatures"]
        if not each.get("away")
    ]
    rulings = {name: str(text) for name, text in data.get("rulings", {}).items()}
    return TableFile(str(data["game"]), members, rulings)


def _version_1(data: Any) -> TableFile:
    members = [
        Member(
            str(each["name"]),
            at,
            {key.removeprefix(f"{side}."): str(text) for key, text in each["inputs"].items()},
        )
        for at, side in enumerate(SIDES)
        for each in data["saved"][side]
    ]
    rulings = {name: str(text) for name, text in data["current"].items() if name.startswith(RULING)}
    return TableFile(str(data["game"]), members, rulings)
