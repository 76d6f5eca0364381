"""What a field says about text that was read, but may not mean what the player thinks."""

from fractions import Fraction

import pytest

import rules_py
from rules_py.compiler import load_games
from rules_py.view.pages import updates
from rules_py.view.update import merge

LINE = "Melee Weapon Attack: +5 to hit. Hit: 6 (1d8 + 2) slashing damage."


def slots(action, given):
    return merge(updates(load_games(), action, list(given.items())))["slots"]


@pytest.mark.parametrize(
    ("action", "name", "text", "said"),
    [
        ("classic/melee-attack", "you.damage", "1d8+2", "added on top"),
        ("maneuvers/attack", "you.attack", LINE, "Read as 5."),
        ("maneuvers/attack", "you.damage", LINE, "Read as 1d8 + 2"),
        ("maneuvers/attack", "you.attack", "5 (1d6+2) slashing damage", "looks like damage"),
        ("maneuvers/attack", "you.damage", "1d20+5 to hit", "looks like an attack roll"),
        ("maneuvers/attack", "foe.ac", "15 (natural armor)", "Read as 15."),
        ("maneuvers/attack", "foe.hp", "22 (4d8 + 4)", "Read as 22."),
        ("classic/melee-attack", "you.strength", "16 (+3)", "not a whole number"),
        ("maneuvers/attack", "you.damage", "2d6[half]", "<mark>[half]</mark>"),
        ("maneuvers/escape", "grips", "15 18", "Read as 2 numbers: 15, 18."),
        ("maneuvers/escape", "grips", "15 +2", "could be one number or two"),
        ("maneuvers/shove", "you.overpower", "1000+1d4", "out of range"),
        ("opposed/attack", "you.damage", "2d6 fire", "The odds use Damage type: Slashing"),
        ("opposed/attack", "you.damage", "2d6 piercing", "The odds use Damage type: Slashing"),
    ],
)
def test_the_field_says_so(action, name, text, said):
    assert said in slots(action, {name: text})[f"field:{name}"]


@pytest.mark.parametrize(
    ("action", "text"),
    [("classic/melee-attack", "1d8"), ("opposed/attack", "2d6 magical slashing + 1d4 fire")],
)
def test_plain_dice_get_no_warning(action, text):
    assert "ro-aside" not in slots(action, {"you.damage": text})["field:you.damage"]


def test_dice_objects_with_a_d20_are_read_as_a_bonus_too():
    result = rules_py.odds("maneuvers/attack", {"you.attack": rules_py.dice("1d20+5"), "foe.ac": 14})
    assert result.chances["hit"] == Fraction(12, 20)


def test_a_roll_on_the_table_is_not_charted_against_its_own_bonus_nor_called_an_average():
    shown = slots("maneuvers/throw", {"rolled": "15"})
    assert "Overpower" not in shown["charts"] and "Dexterity" in shown["charts"]
    assert "7 ft" in shown["answer"] and "average" not in shown["answer"]
