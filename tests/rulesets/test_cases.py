"""Answers that were worked out by brute force, apart from this package."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

import rules_py

FILES = [
    Path(__file__).parents[1] / "cases" / name
    for name in ("odds.jsonl", "cookbook.jsonl", "fifth-edition.jsonl")
]
LINES = [line for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]
CASES = {number: json.loads(line) for number, line in enumerate(LINES, 1)}


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=f"{case['action']}:{number}") for number, case in CASES.items()],
)
@pytest.mark.slow
def test_case(case):
    result = rules_py.odds(case["action"], case["given"])
    assert result.allowed == case["allowed"]
    if not case["allowed"]:
        assert result.reasons and not result.chances and not result.amounts
        return
    assert case["chances"] or case["means"]
    for name, chance in case["chances"].items():
        assert result.chances[name] == Fraction(chance), name
    for name, mean in case["means"].items():
        assert result.amounts[name].mean == Fraction(mean), name
