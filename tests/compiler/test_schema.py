import pytest
import yaml
from jsonschema import Draft202012Validator

from rules_py.compiler import json_schema
from rules_py.compiler.files.folders import BUILT_IN
from tests.compiler.games import LEAP, RULESET, edited

SCHEMAS = {which: Draft202012Validator(json_schema(which)) for which in ("ruleset", "action")}


def errors(which, text):
    return [error.message for error in SCHEMAS[which].iter_errors(yaml.safe_load(text))]


@pytest.mark.parametrize("which", SCHEMAS)
def test_the_schema_is_a_valid_one(which):
    Draft202012Validator.check_schema(json_schema(which))


@pytest.mark.parametrize(
    "path",
    sorted(path for path in BUILT_IN.glob("*/*.yaml") if path.stem != "bestiary"),
    ids=lambda path: "/".join(path.parts[-2:]),
)
def test_a_built_in_file_fits(path):
    assert errors("ruleset" if path.stem == "ruleset" else "action", path.read_text(encoding="utf-8")) == []


def test_a_few_lines_of_house_rules_fit():
    lines = "format: 3\nextends: tiny\nconstants: {dc: 15}\n"
    lines += "actions: {hop: ~, leap: {rolls: {jump: {roll: {bonus: 2, disadvantage: ~}}}}}"
    assert errors("ruleset", lines) == errors("ruleset", RULESET) == errors("action", LEAP) == []


@pytest.mark.parametrize(
    ("which", "old", "new"),
    [
        ("ruleset", "format: 3", ""),
        ("ruleset", "format: 3", "format: 4"),
        ("ruleset", "", "id: x"),
        ("ruleset", "type: bonus", "type: bonsu"),
        ("ruleset", "", "actions: {a: {id: x}}"),
        ("action", "title:", "titel:"),
        ("action", "", "steps: [{sett: {a: 1}}]"),
        ("action", "kind: check", "kind: hit"),
        ("action", "kind: check", "kind: check\n    colour: red"),
        ("action", "like: skill_roll", "bonsu: 1"),
        ("action", "[gap]", "gap"),
    ],
)
def test_a_slip_does_not_fit(which, old, new):
    assert errors(which, edited({"ruleset": RULESET, "action": LEAP}[which], old, new))
