"""Parties against the bestiary's monsters. Each range is from two fair ways to play them, simulated apart."""

import json

import pytest

import rules_py
from tests.sites import REPOSITORY

CASES = [
    json.loads(line) for line in (REPOSITORY / "tests/cases/battles.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_the_estimate_is_within_four_points(case):
    found = rules_py.encounter(
        case["game"], case["party"], case["foes"], order="listed", foes_targets="weakest", fights=1500, seed=1
    )
    low, high = case["win"]
    assert low - 0.04 <= found.win.estimate <= high + 0.04
    assert not found.not_counted
