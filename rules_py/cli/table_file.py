"""Reads a table that was exported from the site."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..compiler.files.decoding import decoded
from ..creatures.entries import LISTS
from ..errors import RulesError, quote
from ..language.inputs import RULING, as_text, entries_text
from ..language.model import Ruleset
from ..language.seats import SIDES, creature_numbers, health_key, key_meaning, with_assumed
from ..solve.battle.creature.members import Entrant
from ..upgrade_table import VERSION, upgraded_table, with_abilities
from ..view.table.request import Present, entrant, feet_in

FORMAT = "rules-and-odds-table"
#: As on the site.
MAX_BYTES = 1_000_000


class TableFile(NamedTuple):
    game: str
    #: Those in the fight, as a page would hand them over.
    creatures: list[Present]
    rulings: dict[str, str]
    #: Between the sides, if the table has been told.
    distance: int | None

    @property
    def members(self) -> list[Entrant]:
        return [entrant(each) for each in self.creatures]


def read_table_file(path: Path, games: Mapping[str, Ruleset]) -> TableFile:
    try:
        data = json.loads(decoded(path, MAX_BYTES))
    except json.JSONDecodeError as error:
        raise RulesError(
            f"{path}:{error.lineno}:{error.colno}: This is not complete JSON. {error.msg}."
        ) from None
    version = data.get("version") if isinstance(data, dict) and data.get("format") == FORMAT else None
    if not isinstance(version, int) or version < 1:
        raise RulesError(f"{path}: This is not a table that was exported from the site.")
    if version > VERSION:
        raise RulesError(f"{path}: This table is version {version}. Update rules-py to read it.")
    try:
        return _table(upgraded_table(data), games)
    except RulesError as error:
        raise RulesError(f"{path}: {error}") from None
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise RulesError(
            f"{path}: This table is damaged: a part is missing or of the wrong kind ({error})."
        ) from None


def _table(data: dict[str, Any], games: Mapping[str, Ruleset]) -> TableFile:
    ruleset = games.get(game := str(data["game"]))
    keys = creature_numbers(ruleset) if ruleset else {}
    creatures = [
        _creature(with_abilities(each, keys), at, ruleset)
        for at, each in enumerate(data["creatures"])
        if not each.get("away")
    ]
    rulings = {
        name: as_text(text) for name, text in data.get("rulings", {}).items() if name.startswith(RULING)
    }
    return TableFile(game, creatures, rulings, feet_in(as_text(data.get("distance"))))


def _creature(data: dict[str, Any], at: int, ruleset: Ruleset | None) -> Present:
    name, side = str(data["name"]), data.get("side")
    if side not in SIDES:
        found = "no side" if side is None else f"the side {quote(as_text(side))}"
        raise RulesError(
            f"Entry {at + 1} of “creatures”, {quote(name)}, has {found}. "
            "Expected “you” for the party, or “foe”."
        )
    numbers = {key: as_text(text) for key, text in (data["numbers"] | data.get("state", {})).items()}
    if (
        ruleset
        and (full := key_meaning(ruleset, "full_health"))
        and health_key(ruleset) in data.get("state", {})
    ):
        unhurt = with_assumed(ruleset, side, data["numbers"])[health_key(ruleset)]
        numbers.setdefault(full, as_text(unhurt))
    return {
        "id": str(data.get("id", f"entry-{at}")),
        "name": name,
        "side": side,
        "numbers": numbers | {key: entries_text(data[key]) for key in LISTS if data.get(key)},
        "sources": {key: list(map(as_text, ids)) for key, ids in data.get("sources", {}).items()},
    }
