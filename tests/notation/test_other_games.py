"""Exploding dice, successes, Fate dice and groups, against icepool; and fields that know their rule's die."""

import json
import random
from fractions import Fraction
from pathlib import Path

import icepool
import pytest
from icepool import d, d20

import rules_py
from rules_py import RulesError, dice
from rules_py.notation import read_bonus, read_dice
from tests.steps.games import odds

TYPED = (Path(__file__).parents[1] / "cases" / "typed.jsonl").read_text(encoding="utf-8").splitlines()
#: No total that is compared below needs more explosions.
DEPTH = 14


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in TYPED], ids=lambda case: case.get("text", case.get("bonus"))[:24]
)
def test_text_as_people_type_it(case):
    try:
        if "bonus" in case:
            found = rules_py.odds("maneuvers/attack", {"you.attack": case["bonus"], "foe.ac": 18})
        else:
            found = dice(case["text"])
    except RulesError:
        assert case["must"] != "read"
        return
    assert case["must"] != "refuse"
    if "bonus" in case:
        assert found.chances["hit"] == Fraction(case["hit"])
    else:
        assert found.mean == Fraction(case["mean"])
        assert {n: str(found.at_least(int(n))) for n in case["at_least"]} == case["at_least"]


def any_pool(pick):
    count, sides = pick.randint(1, 3), pick.choice([4, 6])
    die, edge = d(sides), pick.randint(2, sides - 1)
    burst, hit = die.explode(depth=DEPTH), die >= edge
    again = icepool.Die(
        [int(face >= edge) + (icepool.Again if face == sides else 0) for face in die], again_depth=DEPTH + 20
    )
    text, model = pick.choice(
        [
            ("!", count @ burst),
            ("!!", count @ burst),
            (f"e>={sides - 1}", count @ die.explode([sides - 1, sides], depth=DEPTH)),
            ("!!kh1", burst.highest(count)),
            ("!!kl1", burst.lowest(count)),
            (f"!!>={sides + edge}", count @ (burst >= sides + edge)),
            (f"!cs>={edge}", count @ again),
            (f">={edge}", count @ hit),
            (f"<={edge}", count @ (die <= edge)),
            (f">={edge}f1", count @ die.map(lambda face: (face >= edge) - (face == 1))),
            (f"kh1>={edge}", 1 @ (die.highest(count) >= edge)),
            (f"kl1<={edge}", 1 @ (die.lowest(count) <= edge)),
            (f"rr<={edge}", count @ die.reroll(range(edge + 1), depth="inf")),
            (f"max{edge}", count @ die.clip(None, edge)),
        ]
    )
    if pick.random() < 0.1:
        return f"{count}dF", count @ (d(3) - 2)
    return f"{count}d{sides}{text}", model


def any_roll(pick):
    (one, first), (other, second) = any_pool(pick), any_pool(pick)
    return pick.choice(
        [
            (one, first),
            (f"{one} + {other} - 2", first + second - 2),
            (f"({one}) * 2 - 1d4", first * 2 - d(4)),
            (f"10 - {one}", 10 - first),
            (f"({one} + 1) / 2", (first + 1) // 2),
            (f"max({one}, {other} + 1)", icepool.highest(first, second + 1)),
            (f"min({one}, 7)", first.clip(None, 7)),
            (f"{{{one}, {other}, 3}}kh2", icepool.highest(first, second, 3, keep=2)),
        ]
    )


@pytest.mark.parametrize("seed", range(80))
@pytest.mark.slow
def test_random_rolls_agree_with_icepool_and_read_back(seed):
    text, model = any_roll(random.Random(seed))
    try:
        found = dice(text)
    except RulesError as error:
        assert "average of these exploding dice" in str(error) and (
            "e>=" in text or "!cs" in text or "kh" in text or "kl" in text
        )
        return
    assert [found.at_least(n) for n in range(-4, 13)] == [model.probability(">=", n) for n in range(-4, 13)]
    assert float(found.mean) == pytest.approx(float(model.mean()), abs=2e-3 if "e>=" in text else 1e-6)
    assert (dice(found.read_as).read_as, dice(found.read_as).mean) == (found.read_as, found.mean)


def test_exploding_dice_have_no_greatest_total_and_exact_chances_far_out():
    burst = dice("1d6!")
    assert (burst.min, burst.max, burst.to_json()["max"], dice("3 - 1d6!").min) == (1, None, None, None)
    assert burst.at_least(6 * 200 + 3) == Fraction(1, 6**200) * Fraction(4, 6)
    assert dice("3 - 1d6!").at_most(3 - 6 * 50 - 1) == Fraction(1, 6**50)
    with pytest.raises(RulesError, match="too large"):
        burst.at_least(10**6)


def test_the_higher_of_two_exploding_dice_has_an_exact_mean():
    # A d2 that explodes is 2k + 1, and reaches each k from 1 with chance 2^-k. The higher of two does with
    # 2 × 2^-k − 4^-k, which sums to 2 − 1/3.
    assert dice("{1d2!, 1d2!}kh1").mean == dice("2d2!!kh1").mean == 1 + 2 * Fraction(5, 3)


@pytest.mark.parametrize("action", ["maneuvers/attack", "srd-5.1/attack"])
def test_exploding_dice_work_as_damage(action):
    result = rules_py.odds(
        action, {"you.attack": 4, "foe.ac": 15, "you.damage": "1d6!+1", "you.attacks": 2, "foe.hp": 40}
    )
    hit = d(6).explode(depth=8) + 1
    critical = hit + d(6).explode(depth=8) if "srd" in action else hit
    one = d20.map(lambda face: 0 if face < 11 else critical if face == 20 else hit)
    assert result.chances["dropped"] == (2 @ one).probability(">=", 40)
    extra = Fraction(21, 5) / 20 if "srd" in action else 0
    assert result.amounts["damage"].mean == 2 * (Fraction(26, 5) / 2 + extra)
    assert result.amounts["damage"].open_ended


def test_an_exploding_bonus_works_before_and_after_the_roll():
    given = {"you.attack": "1d4!", "foe.ac": 27}
    expected = (d20 + d(4).explode(depth=8)).probability(">=", 27)
    assert rules_py.odds("maneuvers/attack", given).chances["hit"] == expected
    assert rules_py.odds("srd-5.1/attack", given | {"rolled": 60}).chances["hit"] < 1  # it may be a natural 1


@pytest.mark.parametrize(
    ("bonus", "model"),
    [
        ("2d6+1", 2 @ d(6) + 1),
        ("1+2d6+1d4", 2 @ d(6) + 1 + d(4)),
        ("3d6kh2+1", d(6).highest(3, 2) + 1),
        ("1d6+1", 3 @ d(6) + 1),
        ("2d6 + 2d6 + 1", 4 @ d(6) + 1),
        ("+1 adv", (2 @ d(6)).highest(2) + 1),
    ],
)
def test_a_bonus_field_knows_the_dice_that_its_rule_rolls(bonus, model):
    assert rules_py.odds("cookbook/two-dice", {"you.stat": bonus}).chances["strong"] == model.probability(
        ">=", 10
    )


def test_a_d20_in_a_game_that_rolls_none_is_refused():
    with pytest.raises(RulesError, match="rolls 2d6 for this rule"):
        rules_py.odds("cookbook/two-dice", {"you.stat": "1d20+1"})


def test_three_dice_of_advantage_cancel_and_do_not_stack():
    def hit(**more):
        return rules_py.odds("maneuvers/attack", {"you.attack": "3d20kh1+7", "foe.ac": 18} | more).chances[
            "hit"
        ]

    assert (hit(**{"you.advantage": True}), hit(**{"foe.dodging": True})) == (Fraction(7, 8), Fraction(1, 2))


def test_sneak_attack_is_not_counted_on_every_hit():
    given = {"you.damage": "1d6+3 + 3d6 sneak attack"}
    assert rules_py.odds("srd-5.1/attack", given).allowed
    with pytest.raises(RulesError, match="once a turn"):
        rules_py.odds("srd-5.1/attack", given | {"you.attacks": 2})


def test_formulas_read_the_same_dice_as_fields(tmp_path):
    action = """
        constants: {bonus: 2}
        steps: [{roll: r, dice: "4d6kh3 + 4dF + max(1d4, 2) + 3d6>=5 + bonus"}]
        amounts: {x: {label: X, value: r.total}}
        """
    model = d(6).highest(4, 3) + 4 @ (d(3) - 2) + d(4).clip(2, None) + 3 @ (d(6) >= 5) + 2
    assert odds(tmp_path, action).amounts["x"].mean == model.mean()


@pytest.mark.parametrize("text", ["15 and 18", "15, and 18", "15 & 18"])
def test_a_list_may_have_an_and(text):
    assert rules_py.odds("maneuvers/escape", {"grips": text}) == rules_py.odds(
        "maneuvers/escape", {"grips": [15, 18]}
    )


@pytest.mark.parametrize("text", ["3dF kh2", "4dFkl2", "3dFro0"])
def test_changed_fate_dice_read_back(text):
    assert read_dice(read_dice(text).read_as).distribution == read_dice(text).distribution


def test_pasted_fate_dice_are_not_rolled_twice():
    assert rules_py.odds("cookbook/fudge", {"you.skill": "4dF+2"}).chances["style"] == Fraction(5, 81)


def test_dice_like_the_rules_own_are_added_with_a_note():
    assert read_bonus("1d6+1d6+1", ("2d6",)).notes == (
        "The calculator rolls 2d6 itself, and these dice are added to that.",
    )


def test_exploding_damage_can_be_the_higher_of_two_rolls():
    """As on a Critical Strike. icepool falls short only by the explosions that it cuts off."""
    given = {"you.damage": "1d6!", "foe.armor": 0}
    mean = rules_py.odds("opposed/critical-strike", given).amounts["damage"].mean
    assert 0 < mean - d(6).explode(depth=12).highest(2, 1).mean() < 1e-8
