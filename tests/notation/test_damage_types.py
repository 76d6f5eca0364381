"""Dice in parts by damage type."""

from collections.abc import Callable

import pytest

from rules_py.language.inputs import as_text
from rules_py.language.operations import OPERATIONS
from rules_py.notation import Dice, read_bonus, read_dice

MIXED = read_dice("1d8+3 slashing + 2d6 fire")


def parts(dice: Dice) -> list[str]:
    return [f"{part.read_as} {damage_type}".strip() for damage_type, part in dice.parts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1d8+3", ["1d8 + 3"]),
        ("1d8+3 fire", ["1d8 + 3 fire"]),
        ("1d8+3+2 fire", ["1d8 + 5 fire"]),
        ("3 + 1d8 (fire)", ["1d8 + 3 fire"]),
        ("1d8 fire + 3", ["1d8 + 3 fire"]),
        ("1d8 + 2d6 fire", ["1d8 + 2d6 fire"]),
        ("1d6[slashing]+2d6[fire]", ["1d6 slashing", "2d6 fire"]),
        ("1d6[slashing]+2d6[fire]+3", ["1d6 + 3 slashing", "2d6 fire"]),
        ("2d10+8 piercing + 2d6 fire", ["2d10 + 8 piercing", "2d6 fire"]),
        ("12 (2d6 + 5) slashing damage plus 4 (1d8) acid damage", ["2d6 + 5 slashing", "1d8 acid"]),
        (
            "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage "
            "plus 1 fire damage, and the target is grappled.",
            ["1d6 + 2 piercing", "1 fire"],
        ),
        ("1d8+3 + 2d6 fire", ["1d8 + 3", "2d6 fire"]),
        ("1d8 plus 2d6 fire", ["1d8", "2d6 fire"]),
        ("1d8 + (2d6 fire)", ["1d8", "2d6 fire"]),
        ("1d8 fire + 1d6 + 1", ["1d8 fire", "1d6 + 1"]),
        ("1d8 fire + 1d6 cold + 1d4 fire", ["1d8 + 1d4 fire", "1d6 cold"]),
        ("1d8 plus -1d4 cold", ["1d8", "-1d4 cold"]),
        ("1d8 slashing magical", ["1d8 slashing"]),
        ("2 * (1d8 fire + 1 cold)", ["1d8 * 2 fire", "2 cold"]),
        ("1d8 fire * 2", ["1d8 * 2 fire"]),
        ("8d6 fire halved", ["8d6 / 2 fire"]),
        ("(1d8 fire + 1d6 cold) / 2", ["(1d8 + 1d6) / 2 fire"]),
        ("max(2, 1d6 fire) + 1 cold", ["max(2, 1d6) fire", "1 cold"]),
        ("1d6 fire >= 3", ["(1d6) >= 3 fire"]),
        ("1d8 fire adv", ["2d8kh1 fire"]),
    ],
)
def test_a_text_is_read_in_parts_and_written_back(text: str, expected: list[str]) -> None:
    dice = read_dice(text)
    assert parts(dice) == parts(read_dice(as_text(dice))) == expected
    assert sum(part.mean for _, part in dice.parts) == dice.mean


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda dice: dice - 1, ["1d8 + 2 slashing", "2d6 fire"]),
        (lambda dice: Dice.flat(2) + dice, ["1d8 + 5 slashing", "2d6 fire"]),
        (lambda dice: dice + read_dice("1d4"), ["1d8 + 3 slashing", "2d6 fire", "1d4"]),
        (lambda dice: dice - read_dice("1d4 fire"), ["1d8 + 3 slashing", "2d6 - 1d4 fire"]),
        (lambda dice: dice * 2, ["(1d8 + 3) * 2 slashing", "2d6 * 2 fire"]),
        (Dice.doubled, ["2d8 + 3 slashing", "4d6 fire"]),
        (Dice.each_die_twice, ["1d8best2 + 3 slashing", "2d6best2 fire"]),
        (lambda dice: dice.each_die_at_least(3), ["1d8min3 + 3 slashing", "2d6min3 fire"]),
    ],
)
def test_parts_survive_formulas(change: Callable[[Dice], Dice], expected: list[str]) -> None:
    assert parts(change(MIXED)) == expected


def test_parts_count_in_equality_but_not_in_the_plain_text() -> None:
    one, other = read_dice("1d6+1 fire + 1d4 cold"), read_dice("1d6 fire + 1d4+1 cold")
    assert one != other
    assert one.to_json() == other.to_json()


@pytest.mark.parametrize("amounts", [{"fire": 7, "cold": 0}, {"": 5, "fire": 7}, {"fire": 7, "": 5}, {"": 5}])
def test_rolled_damage_keeps_its_types(amounts: dict[str, int]) -> None:
    dice = read_dice(as_text(Dice.flat_by_type(amounts)))
    assert [(name, part.constant) for name, part in dice.parts] == list(amounts.items())
    assert dice.constant == sum(amounts.values())


def test_deals_gives_a_part_with_no_type_the_usual_one() -> None:
    deals = OPERATIONS["deals"]
    assert deals(MIXED, "cold", ("acid", "fire"))
    assert not deals(MIXED, "cold", ("cold",))
    assert deals(MIXED + read_dice("1d4"), "cold", ("cold",))
    assert deals(3, "cold", ("cold",))


def test_a_bonus_has_no_types() -> None:
    assert parts(read_bonus("1d20 + 5 fire")) == ["5"]
