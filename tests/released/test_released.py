"""What a release answered, and the rule files written for it, hold in every later one."""

import json
from fractions import Fraction
from itertools import filterfalse, groupby

import pytest

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import check_games, load_games
from tests.released.record import HERE, RULES, summary

CASES = [
    json.loads(line)
    for file in sorted(HERE.glob("*.answers.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]
BY_ACTION = {action: list(cases) for action, cases in groupby(CASES, lambda case: case["action"])}


def is_corrected(case):
    """The release gave unarmed strikes their weapons' damage."""
    return case["action"].endswith("/double-strike") and case["given"].get("weapons") in ("one", "unarmed")


def as_floats(answer):
    figures = answer["chances"] | {name: mean for name, (mean, _) in answer["amounts"].items()}
    return {name: float(Fraction(text)) for name, text in figures.items()}


@pytest.mark.parametrize("action", BY_ACTION)
@pytest.mark.slow
def test_an_action_answers_as_it_did(action):
    for case in filterfalse(is_corrected, BY_ACTION[action]):
        result = rules_py.odds(action, case["given"], rules=[RULES])
        found = summary(result)
        assert found["allowed"] == case["allowed"], case["given"]
        if not result.exact:
            assert as_floats(case) == pytest.approx(
                {name: as_floats(found)[name] for name in as_floats(case)}, abs=1e-9
            )
            continue
        for part in case.keys() - {"action", "given", "defaults", "allowed"}:
            # A later release may add figures.
            assert {name: found[part].get(name) for name in case[part]} == case[part], case["given"]
        if inputs := case.get("defaults"):
            specs = find_action(load_games([RULES]), action)[1].inputs
            assert {name: specs[name].default for name in inputs} == inputs


@pytest.mark.slow
def test_the_rule_files_pass_their_check():
    assert len(check_games([RULES])) == len(list(RULES.iterdir()))
