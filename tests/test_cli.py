"""The `rules-py` command."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from rules_py.cli import main
from rules_py.compiler import load_games

ACTIONS = [f"{game.id}/{action}" for game in load_games().values() for action in game.actions]

HOUSE_ACTION = """
title: Leap
summary: Jump *far* [red]now[/red] & land.
inputs:
  run_up: {label: "[bold]Run-up[/oops]", type: number, default: 10}
amounts:
  length: {label: "[/oops] :smile:", value: run_up // 2, unit: ft}
"""


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False, env={"COLUMNS": "100"})


def answer(*words):
    """The lines of a run that must succeed, each with single spaces."""
    result = run(*words)
    assert (result.exit_code, result.stderr) == (0, "")
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def answer_json(*words):
    return json.loads("".join(answer(*words, "--json")))


def run_process(*words, env=(), stdout=subprocess.PIPE):
    command = [sys.executable, "-m", "rules_py", *words]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | dict(env))


@pytest.fixture
def house(tmp_path):
    folder = tmp_path / "house"
    folder.mkdir()
    (folder / "ruleset.yaml").write_text("format: 3\ntitle: House\n")
    (folder / "leap.yaml").write_text(HOUSE_ACTION)
    return folder


def test_odds_lead_with_the_answer_then_show_the_working():
    lines = answer("odds", "maneuvers/grapple", "you.overpower=5", "foe.fortitude=3")
    assert lines[0] == "You grapple the foe 57.25% of the time."
    assert "Grappled 57.25% 229/400" in lines
    assert "- The foe's best save is Fortitude." in lines
    assert "How this is worked out" in lines


def test_odds_name_the_defaults_that_they_rest_on():
    lines = answer("odds", "maneuvers/grapple", "you.overpower=5")
    defaults = " ".join(lines[lines.index("Left at their defaults") :])
    assert "foe.fortitude=+3" in defaults and "ruling.ties=roller" in defaults
    assert "you.overpower" not in defaults


def test_odds_as_json():
    assert answer_json("odds", "maneuvers/throw", "you.overpower=5", "foe.dexterity=1") == {
        "action": "maneuvers/throw",
        "allowed": True,
        "reasons": [],
        "chances": {"prone": "33/50", "standing": "17/50"},
        "amounts": {"distance": {"mean": "15/2", "distribution": {str(ft): "1/10" for ft in range(3, 13)}}},
    }


def test_not_allowed_is_an_answer_with_no_number():
    words = "odds", "maneuvers/grapple", "foe.size=large"
    lines = answer(*words)
    assert lines[0] == "Not allowed. You can't grapple a creature larger than you."
    assert "%" not in "".join(lines)
    found = answer_json(*words)
    assert (found["allowed"], found["chances"], found["amounts"]) == (False, {}, {})


def test_a_long_fraction_is_left_to_json():
    words = "odds", "maneuvers/attack", "you.attacks=20", "you.attack=5", "foe.ac=15"
    assert "No hit <0.1% (long: see --json)" in answer(*words)
    assert answer_json(*words)["chances"]["miss"] == f"{9**20}/{20**20}"


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.slow
def test_the_defaults_that_list_shows_are_the_ones_that_odds_uses(action):
    entry = answer_json("list", action)
    defaults = [f"{name}={each['default']}" for name, each in entry["inputs"].items()]
    assert answer_json("odds", action, *defaults) == answer_json("odds", action)
    assert answer("list", action)[0] == f"{entry['title']} ({action})"
    assert "{" not in "".join(answer("odds", action) + answer("list", action))


def test_list_shows_every_action():
    assert [each["id"] for game in answer_json("list")["rulesets"] for each in game["actions"]] == ACTIONS
    assert set(ACTIONS) <= set(" ".join(answer("list")).split())


def test_list_one_game():
    assert "maneuvers/dash Gain extra movement equal to your speed." in answer("list", "maneuvers")
    assert answer_json("list", "maneuvers/")["title"] == "Maneuvers"


def test_list_an_action_shows_its_inputs():
    assert "you.speed 30 0 to 1000 ft Speed" in answer("list", "maneuvers/dash")


def test_dice():
    lines = answer("dice", "2d6+3")
    assert lines[0].endswith(": 5 to 15, 10 on average.")
    assert f"10 16.67% 58.33% {'█' * 30}" in lines


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["2d6+3"], ("10", 5, 15)),
        (["2d6", "+", "3"], ("10", 5, 15)),
        (["2d6", "-", "3"], ("4", -1, 9)),
        (["2d6", "-3"], ("4", -1, 9)),
        (["-2"], ("-2", -2, -2)),
        (["-1d4"], ("-5/2", -4, -1)),
    ],
)
def test_dice_need_no_quotes(words, expected):
    found = answer_json("dice", *words)
    assert (found["mean"], found["min"], found["max"]) == expected


def test_many_totals_share_rows():
    lines = answer("dice", "1d1000")
    assert len(lines) == 43
    assert lines[-1].startswith("976 to 1000 2.5% 2.5%")


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("odds maneuvers/graple", "Did you mean “maneuvers/grapple”?"),
        ("odds maneuvers/grapple you.overpowr=5", "Did you mean “you.overpower”?"),
        ("odds maneuvers/attack foe.ac=high", "foe.ac: “high” is not a whole number."),
        ("odds maneuvers/attack you.attacks=99", "use 1 to 30"),
        ("odds maneuvers/attack foe.ac", "“foe.ac” is not an input. Write NAME=VALUE"),
        ("odds maneuvers/attack =5", "Write NAME=VALUE"),
        ("odds maneuvers/attack foe.ac=12 foe.ac=13", "“foe.ac” is given twice"),
        ("odds maneuvers/attack foe.ac=[/red]", "“[/red]”"),
        ("odds maneuvers/attack foe.ac=\x1b[2J", "“?[2J”"),
        ("odds maneuvers/attack --rules no-such-folder", "There is no such folder."),
        ("odds", "Missing argument"),
        ("list maneuver", "Did you mean “maneuvers”?"),
        ("list shove", "“maneuvers/shove”"),
        ("list maneuvers/shov", "Did you mean “maneuvers/shove”?"),
        ("dice", "Missing argument"),
        ("dice 2d6 --jsn", "--json"),
        ("dice 2d6+", "Something is missing at the end"),
    ],
)
def test_bad_input_exits_2_with_a_message(words, message, flags):
    result = run(*words.split(), *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_folder_adds_its_game_and_its_text_is_never_markup(house):
    rules = "--rules", str(house)
    assert answer("odds", "house/leap", "run_up=15", *rules)[0] == "[/oops] :smile:: 7 ft"
    lines = answer("list", "house/leap", *rules)
    assert lines[1] == "Jump far [red]now[/red] & land."
    assert "run_up 10 -100 to 100 [bold]Run-up[/oops]" in lines


def test_a_fault_in_a_folder_names_its_file_and_line(house):
    (house / "leap.yaml").write_text(HOUSE_ACTION.replace("run_up //", "runup //"))
    result = run("list", "--rules", str(house))
    assert result.exit_code == 2
    assert "leap.yaml:7: " in result.stderr
    assert "maneuvers/dash" in result.stdout


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_unicode_keeps_its_minus_signs(encoding):
    done = run_process("dice", "1d4-3", env={"PYTHONIOENCODING": encoding})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"-2 to 1, -0.5 on average" in done.stdout
    assert b"###" in done.stdout


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_is_quiet(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = run_process("dice", "3d6", *flags, stdout=writer)
    os.close(writer)
    assert done.stderr == b""


def test_a_hero_is_shown_with_its_choices_and_how_it_plays():
    lines = answer("creature", "srd-5.1", "fighter 5", "--given", "weapon=maul")
    assert lines[:2] == ["Fighter 5", "Opens with Action Surge and uses Second Wind at half hit points."]
    assert {"weapon Maul", "foe.damage 2d6+4"} <= set(lines)
    assert answer_json("creature", "srd-5.1", "fighter 5")["choices"]["armor"] == "Plate"


def test_heroes_and_stat_blocks_each_take_their_part_of_what_is_given(tmp_path):
    (path := tmp_path / "elder.txt").write_text(
        "Elder\nMedium humanoid\nArmor Class 15 + PB\nHit Points 30\nSpeed 30 ft.\n"
    )
    sides = ("encounter", "srd-5.1", "--fights", "5", "--with", "fighter 5", "--against")
    both = (*sides, str(path), "--given", "pb=3")
    assert answer_json(*both, "--given", "strength=1") != answer_json(*both)
    assert "“weapon”" in run(*sides, "ogre", "--given", "wepon=maul").stderr
    assert "takes “pb”" in run(*sides, "ogre", "--given", "pb=3").stderr


def test_heroes_are_listed_and_take_part_by_name():
    assert len(answer_json("list", "srd-5.2/heroes")["heroes"]) == 12
    assert "Samples" in answer("list", "classic/heroes")
    # Two attacks at +7 against AC 11 hit on a 4, and each deals 1d8+6, with a second die on 19 or 20.
    odds = answer_json("odds", "srd-5.1/attack", "--you", "fighter 5", "--foe", "ogre")
    assert odds["amounts"]["damage"]["mean"] == "75/4"
    lines = answer("encounter", "srd-5.1", "--with", "2 fighter 5", "--against", "ogre", "--fights", "20")
    assert any(line.startswith("Fighter 5 #2") for line in lines)


def test_an_encounter_is_explained():
    asked = (
        "encounter",
        "srd-5.2",
        "--with",
        "2 fighter 5",
        "--against",
        "ogre",
        "--fights",
        "20",
        "--explain",
    )
    found, text = answer_json(*asked), " ".join(answer(*asked))
    assert found["budget"]["budgets"] == {"Low": 1000, "Moderate": 1500, "High": 2200}
    assert sum(each["won"] + each["lost"] for each in found["endings"]) == 20
    assert found["deciders"]["harm_to_party"][0]["creature"] == "Ogre"
    assert "450 XP, which is within the Low budget" in text and found["typical"][-1]["after"] in text
