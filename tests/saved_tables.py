"""Saved tables that both the script and Python are tested with."""

import json

import pytest

from tests.sites import REPOSITORY

_LINES = (REPOSITORY / "tests/cases/table-upgrades.jsonl").read_text(encoding="utf-8").splitlines()
#: Each is a table as an earlier release saved it, and the same table in today's version.
UPGRADES = [pytest.param(case["old"], case["new"], id=case["name"]) for case in map(json.loads, _LINES)]


def saved_table(game, *creatures):
    """Each creature is its name, which is its id too, its side, and its other keys."""
    listed = [
        {"id": name, "name": name, "side": side, "numbers": {}, "state": {}} | keys
        for name, side, keys in creatures
    ]
    return json.dumps({"format": "rules-and-odds-table", "version": 3, "game": game, "creatures": listed})
