"""Text that could be taken for something else: it is read as it was meant, or its readings are offered."""

import re
from fractions import Fraction

import icepool
import pytest

import rules_py
from rules_py import RulesError, dice
from rules_py.view.dice_page import dice_updates
from rules_py.view.update import merge
from tests.steps.games import odds

THREE_D6 = 3 @ icepool.d6


def headline(text, **others):
    answer = merge(dice_updates([("dice", text), ("target", "10"), *others.items()]))["slots"]["answer"]
    return re.sub("<[^>]*>", "", answer).replace("&gt;", ">").replace("&lt;", "<")


def means_offered(text):
    with pytest.raises(RulesError) as refusal:
        dice(text)
    return [dice(each.text).mean for each in refusal.value.readings]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("1d20>=15", "1d20>=15 succeeds 30% of the time."),
        ("d100<=45", "1d100<=45 succeeds 45% of the time."),
        ("1d20+5 >= 15", "1d20 + 5 comes to 15 or more 55% of the time."),
        ("(3d6)<=12", "3d6 comes to 12 or less 74.07% of the time."),
        ("(2d6)=7", "2d6 comes to exactly 7 16.67% of the time."),
        ("(1d6!)>=8", "1d6! comes to 8 or more 13.89% of the time."),
        ("2d6>=5", "2d6>=5 has at least one success 55.56% of the time."),
        ("(2d2>=2)*5", "2d2>=2 * 5 reaches 10 or more 25% of the time."),
        ("10d2>=2", "10d2>=2 reaches 10 or more <0.1% of the time."),
    ],
)
def test_the_dice_page_never_leads_with_more_successes_than_dice(text, told):
    assert headline(text) == told


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("3d6<=12", [THREE_D6.probability("<=", 12), 3]),
        ("3d6>=12", [THREE_D6.probability(">=", 12)]),
        ("3d6 >= 5", [THREE_D6.probability(">=", 5), 1]),
        ("5+1d20>=15", [Fraction(11, 20), Fraction(53, 10)]),
        ("1d4+1 x3", [10.5, 10.5]),
        ("1d4+1×3", [10.5, 10.5]),
        ("1d4 + 1 force x 3", [10.5, 10.5]),
        ("3x 1d4+1", [10.5, 10.5]),
    ],
)
def test_each_reading_is_offered(text, means):
    assert means_offered(text) == means


@pytest.mark.parametrize("text", ["(3d6)<=12", "3d6cs<=12", "((2d6+1)>=7)*3 + 1", "max((1d6)=2, 1d2-1)"])
def test_a_comparison_reads_back(text):
    assert dice(dice(text).read_as).distribution.probabilities() == dice(text).distribution.probabilities()


@pytest.mark.parametrize("action", ["maneuvers/attack", "classic/melee-attack", "classic/ranged-attack"])
@pytest.mark.parametrize(
    "text",
    ["+7, 1d8+3", "+7 1d8+3", "Longsword +7 1d8+3 slashing", "+7/1d8+3", "+7 (1d8+3)", "1d20+7", "+7 to hit"],
)
def test_a_pasted_attack_is_a_total(action, text):
    given = {"you.attack": text, "foe.ac": 14} | ({"you.damage": text} if "d8" in text else {})
    result = rules_py.odds(action, given)
    assert result.chances["hit"] == Fraction(14, 20)
    if "d8" in text:
        assert result.amounts["damage"].mean == Fraction(14, 20) * Fraction(15, 2)


def test_a_lone_d4_after_a_bonus_is_not_taken_for_damage():
    with pytest.raises(RulesError, match="Put \\+ or - before it"):
        rules_py.odds("maneuvers/attack", {"you.attack": "+5 1d4"})


@pytest.mark.parametrize(
    ("steps", "total"),
    [
        ("{roll: a, dice: 2d12}", "a.total + modifier"),
        ("{roll: hope, dice: 1d12}, {roll: fear, dice: 1d12}", "hope.total + fear.total + modifier"),
        ("{roll: a, dice: 2d12}, set: {both: a.total}", "modifier + both - 0"),
        ("set: {sum: 2d12 + modifier}", "sum"),
    ],
)
def test_a_game_knows_its_own_dice_however_it_adds_the_bonus(tmp_path, steps, total):
    action = f"""
        inputs: {{modifier: {{label: Modifier, type: bonus, default: 0}}}}
        steps: [{steps}]
        amounts: {{total: {{label: Total, value: {total}}}}}
    """
    assert odds(tmp_path / "own", action, modifier="2d12+2").amounts["total"].mean == 15
    with pytest.raises(RulesError, match="rolls 2d12"):
        odds(tmp_path / "other", action, modifier="1d20+2")


@pytest.mark.parametrize(
    "text", ["+5 2d20kh1", "+5 1d4 adv", "+5 1d6", "+5, 1d10 bardic", "+7, 1d8+3 with advantage", "2d6+3>=10"]
)
def test_what_may_belong_to_the_roll_to_hit_is_not_dropped_as_damage(text):
    with pytest.raises(RulesError):
        rules_py.odds("maneuvers/attack", {"you.attack": text})


@pytest.mark.parametrize("text", ["1d8+3 = 7", "{3d6,3d6,3d6}>=10"])
def test_a_pasted_result_or_a_group_is_no_comparison_of_the_total(text):
    with pytest.raises(RulesError, match="can't be read"):
        dice(text)


def test_successes_add_up():
    assert dice("1d20>=15 + 1d20>=12").mean == Fraction(6 + 9, 20)
