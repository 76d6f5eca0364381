"""`plus` and `critical_dice`, by which a house rule adds to a roll that it doesn't restate."""

from fractions import Fraction

import pytest

from rules_py.compiler import load_games
from rules_py.notation import read_dice
from tests.compiler.games import assert_one_fault, tiny
from tests.house_rules.support import attempt, house

WIND = "plus: {it is windy: 2 if windy else 0, 'the gap is {gap}': -1d4 if gap > 0 else 0}"


def leap(tmp_path, given, **changes):
    return attempt(load_games([tiny(tmp_path, **changes)])["tiny"], "leap", given)


@pytest.mark.parametrize(
    "changes",
    [
        {"ruleset": ("disadvantage: {it is windy: windy}", WIND)},
        {
            "ruleset": ("    disadvantage: {it is windy: windy}\n", ""),
            "leap": ("    against:", f"    {WIND}\n    against:"),
        },
    ],
    ids=["on a template", "beside the roll"],
)
@pytest.mark.parametrize(
    ("given", "faces", "why"),
    [
        ({}, 12, []),
        ({"windy": True}, 14, ["Added to your check: +2 (it is windy)."]),
        ({"windy": True, "gap": 1}, 10.5, ["Added to your check: +2 (it is windy) and −1d4 (the gap is 1)."]),
    ],
)
def test_plus_adds_to_the_bonus_and_says_why(tmp_path, changes, given, faces, why):
    found = leap(tmp_path, given, **changes)
    assert found.chance("clear") == Fraction(faces) / 20
    assert found.working().why == why


def test_plus_adds_to_plain_dice_unless_they_are_rolled_already(tmp_path):
    hop = f"""
title: Hop
summary: Hop.
rolls:
  hop: {{dice: 2d6, label: your hop, bonus: 1, rolled: rolled, {WIND}}}
amounts: {{far: {{label: Far, value: hop.total}}}}
"""
    game = load_games([tiny(tmp_path, hop=hop)])["tiny"]
    windy, rolled = (attempt(game, "hop", {"windy": True} | more) for more in ({}, {"rolled": 5}))
    assert (windy.figure("far"), rolled.figure("far")) == (10, 5)
    assert windy.working().why == ["Added to your hop: +2 (it is windy)."]
    assert "Added" not in " ".join(rolled.working().why)


@pytest.mark.parametrize(
    ("text", "told"),
    [("plus: 2", "a reason for each bonus"), ("plus: {wind: stance}", "“stance” is a word. Expected dice")],
)
def test_a_plus_of_the_wrong_shape_is_one_fault(tmp_path, text, told):
    folder = tiny(tmp_path, ruleset=("disadvantage: {it is windy: windy}", text))
    assert_one_fault([folder], "ruleset.yaml", "plus", told)


@pytest.mark.slow
def test_grapple_has_two_more_against_a_prone_foe():
    """The foe's die must beat yours by 2, in 171 pairs of 400, and then by 4, in 136."""
    rule = "rolls: {grab: {check: {plus: {the foe is prone: 2 if foe.prone else 0}}}}"
    game = house("maneuvers", grapple=rule)["maneuvers"]
    standing, prone = (attempt(game, "grapple", {"foe.prone": each}) for each in (False, True))
    assert (standing.chance("grappled"), prone.chance("grappled")) == (Fraction(229, 400), Fraction(264, 400))
    assert "Added to your Overpower check: +2 (the foe is prone)." in prone.working().why
    assert "1d20 + 7" in prone.working().steps[0]


@pytest.mark.slow
def test_plus_on_damage_joins_its_dice():
    """Against AC 15, ten faces deal 1d8 + 3 + 1d4, and the 20 rolls those dice twice."""
    rule = "templates: {weapon_damage: {plus: {it burns: 1d4}}}"
    given = {"foe.ac": 15, "ruling.critical_damage": "double_dice"}
    found = attempt(house("maneuvers", rule)["maneuvers"], "attack", given)
    assert found.figure("damage") == Fraction(10 * 10 + 17, 20)


@pytest.mark.parametrize(
    ("dice", "top"),
    [
        ("1d8+3", "8"),
        ("5", "0"),
        ("4d6kh3-1", "18"),
        ("2d6!", "12"),
        ("1d8+3 slashing + 2d6 fire", "8 slashing + 12 fire"),
    ],
)
def test_top_faces_leave_out_the_modifier_and_keep_the_types(dice, top):
    assert read_dice(dice).top_faces().with_types == top
