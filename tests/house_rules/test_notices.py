"""Notices: what compiles, but won't do what its author meant."""

import json

import pytest
from click.testing import CliRunner

from rules_py.cli import main
from rules_py.compiler import load_games, notices
from tests.compiler.games import write
from tests.house_rules.arena import arena
from tests.house_rules.support import STARTERS, starter

TEMPLATES = """\
values: {edge: 0}
templates:
  swing: {label: your attack, bonus: 0, naturals: false}
"""
STRIKE = ("label: your attack,", "roll: {like: swing, bonus: edge},", "", "values: {edge: 1}\n")
IDLE = """\
inputs: {high: {label: High ground, type: flag}}
templates:
  swing: {bonus: 2 if high else 0}
"""


def folders(tmp_path, house_rule):
    base = arena(tmp_path, ruleset=("", TEMPLATES), strike=STRIKE)
    return [base, write(tmp_path / "mine", {"ruleset.yaml": f"format: 3\nextends: arena\n{house_rule}"})]


def noticed(tmp_path, house_rule):
    return [
        (each.line, each.message) for each in notices(load_games(folders(tmp_path, house_rule)).game("mine"))
    ]


def test_a_templates_key_that_every_use_replaces_is_noticed_with_its_input(tmp_path):
    (input_line, of_input), (line, of_key) = noticed(tmp_path, IDLE)
    assert (input_line, line) == (3, 5)
    assert of_input.startswith("No rule reads “high”")
    assert of_key.startswith("This changes nothing: all that is like “swing” sets its own “bonus”.")
    assert "write “plus”" in of_key


@pytest.mark.parametrize(
    ("house_rule", "told"),
    [
        ("values: {edge: 2}", "each action that reads “edge” has its own"),
        ("creature: {luck: {type: number, default: 0}}", "No rule reads “you.luck”"),
        (
            "actions: {strike: {inputs: {wet: {label: Wet, type: flag}}}}",
            "No formula of “strike” reads “wet”",
        ),
        ("actions: {fight: {rolls: {fight: {moves: {potion: {one_of: 0}}}}}}", "“potion” is never made"),
        ("actions: {potion: {off_turn: true}}", "“potion” still costs the “action”"),
    ],
)
def test_other_changes_that_miss_their_mark_are_noticed(tmp_path, house_rule, told):
    [(line, message)] = noticed(tmp_path, house_rule)
    assert line == 3
    assert told in message


@pytest.mark.parametrize(
    "house_rule",
    [
        "",
        IDLE.replace("bonus: 2 if high else 0", "plus: {it is high: 2 if high else 0}"),
        "templates: {swing: {naturals: true}}",
        "actions: {potion: {off_turn: true, cost: free}}",
        "creature: {luck: {type: number, default: 0}}\nactions: {strike: {values: {edge: foe.luck}}}",
        "conditions: {cursed: {}}",
    ],
)
def test_a_change_that_works_draws_no_notice(tmp_path, house_rule):
    assert noticed(tmp_path, house_rule) == []


def test_check_prints_notices_and_still_passes(tmp_path):
    places = list(map(str, folders(tmp_path, IDLE)))
    told, as_json = (CliRunner().invoke(main, ["check", *places, *more]) for more in ([], ["--json"]))
    assert told.exit_code == 0
    assert "ruleset.yaml:5: This changes nothing" in told.output
    assert [each["line"] for each in json.loads(as_json.output)["notices"]] == [3, 5]


@pytest.mark.slow
def test_no_built_in_game_or_starting_house_rule_draws_a_notice():
    games = [load_games().game(name) for name in load_games()]
    games += [starter(each.parent.name, each.name).game(each.name) for each in sorted(STARTERS.glob("*/*"))]
    assert [str(each) for game in games for each in notices(game)] == []
