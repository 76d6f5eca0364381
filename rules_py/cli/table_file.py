"""Reads a table that was exported from the site."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ..compiler.files.decoding import decoded
from ..errors import RulesError
from ..language.inputs import RULING
from ..language.seats import SIDES
from ..solve.battle.members import Entrant

FORMAT = "rules-and-odds-table"
VERSION = 2
#: As on the site.
MAX_BYTES = 1_000_000


class TableFile(NamedTuple):
    game: str
    members: list[Entrant]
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
        Entrant(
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
    members = []
    for at, side in enumerate(SIDES):
        saved = [
            Entrant(str(each["name"]), at, _numbers_of(side, each["inputs"])) for each in data["saved"][side]
        ]
        in_use = _numbers_of(
            side, {name: text for name, text in data["current"].items() if name.startswith(f"{side}.")}
        )
        if in_use and all(each.numbers != in_use for each in saved):
            saved.insert(0, Entrant(side.title(), at, in_use))
        # Version 1 met one foe at a time, so the others are set aside.
        members += (
            saved if side == "you" else ([each for each in saved if each.numbers == in_use] or saved)[:1]
        )
    rulings = {name: str(text) for name, text in data["current"].items() if name.startswith(RULING)}
    return TableFile(str(data["game"]), members, rulings)


def _numbers_of(side: str, inputs: dict[str, Any]) -> dict[str, str]:
    return {name.removeprefix(f"{side}."): str(text) for name, text in inputs.items()}
