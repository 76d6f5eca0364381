"""The working of built-in actions reads as a player would explain it, and arrives at the number shown."""

import pytest

from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.solve.attempt import Attempt, headline
from rules_py.view.words.sentence import figure_text
from tests.sites import ACTIONS
from tests.steps.games import attempt


def working(name, given):
    return " ".join(Attempt.read(*find_action(load_games(), name), given).working().steps)


@pytest.mark.parametrize("name", ACTIONS)
def test_it_arrives_at_the_big_number(name):
    attempt = Attempt(*find_action(load_games(), name), {})
    big = headline(attempt.action)
    assert figure_text(attempt.action, big, attempt.figure(big)) in working(name, {})


@pytest.mark.parametrize("name", ["maneuvers/grapple", "opposed/attack", "srd-5.1/attack"])
def test_a_single_die_is_not_told_as_the_highest_or_the_lowest(name):
    told = working(name, {})
    assert "is 1d20" in told
    assert "highest die" not in told
    assert "lowest die" not in told


@pytest.mark.parametrize(
    ("name", "given", "line"),
    [
        (
            "srd-5.1/attack",
            {"you.once_per_turn": "2d6"},
            "A hit rolls 1d6 + 3 with 2d6 more, and deals 6 to 21",
        ),
        ("srd-5.1/attack", {"foe.ac": 30}, "No total reaches AC 30, so it hits 5% of the time."),
        ("srd-5.1/save-for-damage", {}, "A save halves the 8d6, which then deals 4 to 24"),
        ("srd-5.1/concentration", {"foe.damage": "10d6"}, "The number to roll against is 10 to 30 ("),
        ("maneuvers/shove", {}, "With your Overpower check as the DC, the foe's Fortitude save fails 57.25%"),
        ("maneuvers/escape", {"grips": 15, "rolled": 12}, "it takes a total of 15 or more, so it fails."),
    ],
)
def test_it_names_the_step_that_decides(name, given, line):
    assert line in working(name, given)


@pytest.mark.parametrize(
    ("name", "given", "reason"),
    [
        ("srd-5.2/attack", {"you.exhaustion": 2}, "Exhaustion takes 4 off your attack."),
        ("maneuvers/attack", {"foe.prone": True}, "prone makes no difference to your attacks"),
        ("maneuvers/disengage", {"you.prone": True}, "prone makes no difference to the foe's attack"),
        ("srd-5.1/grapple", {"foe.incapacitated": True}, "that a ruling"),
    ],
)
def test_a_condition_gets_a_reason_line(name, given, reason):
    assert reason in " ".join(Attempt.read(*find_action(load_games(), name), given).explain().why)


def test_the_answer_is_said_once():
    assert working("maneuvers/grapple", {}).count("57.25%") == 1


def test_a_save_that_fails_by_itself_shows_no_die():
    assert "d20" not in working("srd-5.2/grapple", {"foe.stunned": True})


def test_the_archer_is_told_of_the_allys_cover_and_the_chance_to_hit_it():
    told = working("classic/ranged-attack", {"into_melee": True, "allies_ac": 15})
    assert "AC is 15, and cover adds 2" in told
    # It misses AC 16 half the time, 33% of those stray, and 9 faces hit AC 17.
    assert "hits a bystander 7.43% of the time" in told


def test_an_escape_gives_the_face_that_it_needs():
    assert "takes 12 or more on the die" in working("maneuvers/escape", {"you.overpower": 3, "grips": 15})


def test_plain_arithmetic_shows_its_sum():
    assert "(25 (Speed) + 25 (Speed)) ÷ 2, rounded down = 25 ft" in working(
        "maneuvers/dash", {"you.speed": 25, "dragging": True}
    )


def working_of(folder, roll, say):
    action = f"""
        inputs: {{extra: {{label: Extra, type: dice, default: 1d4}}}}
        steps: [{{roll: a, {roll}}}, say: "{say}"]
        chances: {{high: {{label: High, when: a.total > 3}}}}
    """
    return attempt(folder, action).working().steps


def test_a_text_can_add_dice_to_a_roll(tmp_path):
    steps = working_of(tmp_path, "dice: 1d6", "Together, {extra + a.total}.")
    assert "Together, 2 to 10 (6 on average)." in steps


def test_a_line_with_no_value_leaves_the_rest_of_the_working(tmp_path):
    for roll, say, reason in (
        ("dice: 1d6", "{10 // (a.total - 1)}", "divides by zero"),
        ("dice: 1d6, explodes: true", "{a.total % 2}", "no greatest total"),
    ):
        *_, fault, last = working_of(tmp_path / reason, roll, say)
        assert reason in fault
        assert last == "High: 50% in all."


def test_a_tally_names_its_roll_and_a_long_list_is_cut_short(tmp_path):
    action = """
        steps:
          - {roll: size, dice: 1d20}
          - {roll: yours, label: your pool, dice: 1d6, count: size.total, tally: {hits: face >= 5}}
          - {roll: theirs, label: their pool, dice: 3d6, tally: {hits: face >= 5}}
          - {when: size.total > 10, set: {word: "'big'"}}
          - say: It is {word}.
        chances: {won: {label: Won, when: yours.hits > theirs.hits}}
        """
    told = attempt(tmp_path, action).working().steps
    assert told[0].endswith("or one of 15 others.")
    assert "Your pool, hits: 0 to 20 (3.5 on average)." in told
    assert "Their pool, hits: 0 to 3 (1 on average)." in told
    assert "It is none (50%) or big (50%)." in told
