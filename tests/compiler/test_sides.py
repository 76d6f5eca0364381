"""`creature` and `conditions` give an input for each side, and the state."""

from pathlib import Path

import pytest

from rules_py.compiler import check_games
from rules_py.compiler.faults import Faults
from rules_py.compiler.sides import with_both_sides
from rules_py.compiler.yaml.reader import read_yaml
from tests.compiler.games import assert_one_fault, edited, write

GAME = """\
format: 3
title: Pit
creature:
  hp: {label: Hit points, type: number, default: {you: 12, foe: 9}, health: true}
  walking_speed: {type: number, default: 30}
  lucky: {type: flag}
  cover: {like: cover, options: {foe: {total: Total}}}
conditions:
  prone: {ends: turn_start, unless: you.walking_speed == 0}
  hidden: {label: out of sight}
  slowed:
inputs:
  foe.walking_speed: {help: On foot.}
templates:
  cover: {type: choice, options: {none: None, half: Half}}
"""


def pit(tmp_path, *changes):
    return write(tmp_path / "pit", {"ruleset.yaml": edited(GAME, *changes)})


def test_each_entry_gives_both_inputs(tmp_path):
    inputs = check_games(pit(tmp_path))["pit"].inputs
    assert (inputs["you.hp"].default, inputs["foe.hp"].default) == ("12", "9")
    assert (inputs["you.walking_speed"].help, inputs["foe.walking_speed"].help) == ("", "On foot.")
    assert [len(inputs[name].options) for name in ("you.cover", "foe.cover")] == [2, 3]
    assert inputs["foe.lucky"].belongs_to == "foe"
    assert [inputs[name].label for name in ("you.walking_speed", "you.slowed", "foe.hidden")] == [
        "Walking speed",
        "You are slowed",
        "The foe is out of sight",
    ]


def test_the_state_speaks_of_whoever_has_it(tmp_path):
    state = check_games(pit(tmp_path, "ends: turn_start", "ends: {you: turn_start, foe: turn_end}"))[
        "pit"
    ].state
    assert {name[4:] for name in state} == {"hp", "prone", "hidden", "slowed"}
    assert (state["you.prone"].ends, state["foe.prone"].ends) == ("turn_start", "turn_end")
    assert "foe.walking_speed" in state["foe.prone"].unless


def test_house_rules_change_one_side_or_remove_an_entry(tmp_path):
    pit(tmp_path)
    lines = "creature: {walking_speed: {default: {foe: 40}}}\nconditions: {slowed: ~}\n"
    lines += "inputs: {you.hp: {max: 50}}"
    write(tmp_path / "house", {"ruleset.yaml": f"format: 3\nextends: pit\n{lines}"})
    inputs = check_games(tmp_path)["house"].inputs
    assert (inputs["you.walking_speed"].default, inputs["foe.walking_speed"].default) == ("30", "40")
    assert (inputs["you.hp"].max, inputs["foe.hp"].max) == (50, 100)
    assert "you.slowed" not in inputs


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("default: 30", "defualt: 30", "defualt", "“default”"),
        ("default: 30", "default: fast", "fast", "can't be used"),
        ("ends: turn_start", "ends: soon", "soon", "turn_start"),
        ("unless: you.walking_speed", "unless: you.pace", "pace", "you.pace"),
        ("  slowed:", "  foe.slowed:", "foe.slowed", "both sides"),
        ("  slowed:", "  lucky: {}", "lucky: {}", "also under “creature”"),
        ("  slowed:", "  slowed: flag", "slowed", "Expected a mapping"),
        ("", "state: {foe.hp: {health: true}}", "state:", "rules-py upgrade"),
    ],
)
def test_a_fault_is_told_once_at_its_line(tmp_path, old, new, line, words):
    assert_one_fault(pit(tmp_path, old, new), "ruleset.yaml", line, words)


def test_an_action_s_conditions_are_hidden():
    action = read_yaml(Path("a.yaml"), "conditions: {braced: {ends: turn_end}}", Faults())
    assert with_both_sides(action, Faults(), is_action=True).plain() == {
        "inputs": {
            "you.braced": {"type": "flag", "place": "hidden", "label": "You are braced"},
            "foe.braced": {"type": "flag", "place": "hidden", "label": "The foe is braced"},
        },
        "state": {"you.braced": {"ends": "turn_end"}},
    }
