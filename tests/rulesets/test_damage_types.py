"""Fifth edition takes each type of damage by itself."""

from fractions import Fraction

import pytest
from icepool import Die, d

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.errors import RulesError
from rules_py.solve.attempt import Attempt
from rules_py.view.words.cautions import cautions

MIXED = "1d8+3 slashing + 2d6 fire"
both_games = pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])


def attack(game: str, damage: str, given: dict[str, object], action: str = "attack") -> rules_py.Result:
    return rules_py.odds(f"{game}/{action}", {"you.attack": 5, "foe.ac": 14, "you.damage": damage} | given)


def swing(hit: Die, critical: Die, miss: int = 0) -> Fraction:
    """At +5 against AC 14, eleven faces hit and one more is critical."""
    return Fraction(11 * hit.mean() + critical.mean() + 8 * miss, 20)


@both_games
def test_immunity_stops_only_its_own_part(game: str) -> None:
    immune: dict[str, object] = {"foe.immunities": "fire"}
    assert attack(game, "1d6[slashing]+2d6[fire]", immune).amounts["damage"].mean == Fraction("2.275")
    assert attack(game, "1d8+3 fire", immune).amounts["damage"].mean == 0


@both_games
@pytest.mark.parametrize(
    ("damage", "given", "hit", "critical"),
    [
        (MIXED, {}, d(8) + 3 + 2 @ d(6), 2 @ d(8) + 3 + 4 @ d(6)),
        (
            MIXED,
            {"foe.resistances": "slashing, fire"},
            (d(8) + 3) // 2 + (2 @ d(6)) // 2,
            (2 @ d(8) + 3) // 2 + (4 @ d(6)) // 2,
        ),
        (MIXED, {"foe.vulnerabilities": "fire"}, d(8) + 3 + (2 @ d(6)) * 2, 2 @ d(8) + 3 + (4 @ d(6)) * 2),
        (
            MIXED,
            {"foe.resistances": "nonmagical"},
            (d(8) + 3) // 2 + 2 @ d(6),
            (2 @ d(8) + 3) // 2 + 4 @ d(6),
        ),
        (
            MIXED,
            {"foe.immunities": "nonmagical", "you.magical": True},
            d(8) + 3 + 2 @ d(6),
            2 @ d(8) + 3 + 4 @ d(6),
        ),
        ("1d8+3 + 2d6 fire", {"you.damage_type": "cold", "foe.immunities": "cold"}, 2 @ d(6), 4 @ d(6)),
        (
            MIXED,
            {"you.once_per_turn": "1d6", "you.critical_extra": "1d12", "foe.resistances": "slashing"},
            (d(8) + 3 + d(6)) // 2 + 2 @ d(6),
            (2 @ d(8) + 3 + 2 @ d(6) + d(12)) // 2 + 4 @ d(6),
        ),
        (
            "1d8",
            {
                "you.once_per_turn": "2d8 radiant",
                "you.critical_extra": "1d4 cold",
                "foe.vulnerabilities": "radiant",
            },
            d(8) + (2 @ d(8)) * 2,
            2 @ d(8) + (4 @ d(8)) * 2 + d(4),
        ),
        ("1d4-3 slashing + 1d4 fire", {}, (2 @ d(4) - 3).clip(0), 4 @ d(4) - 3),
        ("1d4-3 slashing + 1d4 fire", {"ruling.least_damage": "one"}, (2 @ d(4) - 3).clip(1), 4 @ d(4) - 3),
    ],
)
def test_an_attack(game: str, damage: str, given: dict[str, object], hit: Die, critical: Die) -> None:
    assert attack(game, damage, given).amounts["damage"].mean == swing(hit, critical)


@both_games
@pytest.mark.parametrize("action", ["ranged-attack", "opportunity-attack"])
def test_other_attacks(game: str, action: str) -> None:
    found = attack(game, MIXED, {"foe.immunities": "fire"}, action)
    assert found.amounts["damage"] == attack(game, "1d8+3", {}, action).amounts["damage"]


@both_games
def test_the_off_hand_takes_its_modifier_off_the_first_part(game: str) -> None:
    given = {"you.second_attack": 5, "you.second_damage": MIXED, "you.modifier": -1, "foe.immunities": "fire"}
    found = attack(game, "0", given, "two-weapon-fighting")
    assert found.amounts["damage"].mean == swing(d(8) + 2, 2 @ d(8) + 2)


@both_games
def test_attacks_on_you(game: str) -> None:
    given = {"foe.attack": 5, "you.ac": 14, "foe.damage": MIXED, "you.immunities": "nonmagical"}
    assert rules_py.odds(f"{game}/disengage", given).amounts["damage_spared"].mean == swing(
        2 @ d(6), 4 @ d(6)
    )


@both_games
def test_a_save_halves_each_type(game: str) -> None:
    given = {"dc": 11, "foe.save": 0, "you.damage": "4d6 fire + 4d6 radiant", "foe.resistances": "fire"}
    part = 4 @ d(6)
    expected = Fraction((part // 2 + part).mean() + (part // 2 // 2 + part // 2).mean(), 2)
    assert rules_py.odds(f"{game}/save-for-damage", given).amounts["damage"].mean == expected


def test_exploding_parts_keep_their_exact_mean() -> None:
    each = Fraction(21, 5)
    found = attack("srd-5.1", "1d6! piercing + 1d6! fire", {})
    assert found.amounts["damage"].mean == (11 * 2 * each + 4 * each) / 20


def test_graze_deals_the_first_type() -> None:
    graze = {"you.mastery": "graze", "you.ability": 3}
    found = attack("srd-5.2", MIXED, graze | {"foe.immunities": "fire"})
    assert found.amounts["damage"].mean == swing(d(8) + 3, 2 @ d(8) + 3, miss=3)
    found = attack("srd-5.2", MIXED, graze | {"foe.immunities": "slashing"})
    assert found.amounts["damage"].mean == swing(2 @ d(6), 4 @ d(6))


def test_savage_attacker_rolls_the_first_type_again() -> None:
    expected = swing(d(8).highest(2, 1) + 3 + 2 @ d(6), (2 @ d(8)).highest(2, 1) + 3 + 4 @ d(6))
    assert attack("srd-5.2", MIXED, {"you.savage": True}).amounts["damage"].mean == expected


def test_each_part_has_its_reason() -> None:
    given = {"you.damage": MIXED} | {
        "foe.immunities": "fire",
        "foe.resistances": "slashing",
        "you.attacks": 2,
    }
    assert Attempt.read(*find_action(load_games(), "srd-5.1/attack"), given).explain().why == [
        "The foe resists slashing damage, so it takes half.",
        "The foe is immune to fire damage.",
    ]


def test_once_a_turn_dice_are_named_as_they_were_typed() -> None:
    with pytest.raises(RulesError, match="Dice marked “SNEAK attack” are added once a turn"):
        attack("srd-5.1", "1d8 piercing + 1d4 fire + 3d6 SNEAK attack", {"you.attacks": 2})


@pytest.mark.parametrize(
    ("action", "text", "expected"),
    [
        ("srd-5.1/attack", MIXED, ""),
        ("srd-5.2/fight", MIXED, ""),
        ("srd-5.1/attack", "max(1d8 slashing, 1d6 fire)", "“fire” is only a label"),
        ("srd-5.1/attack", "1d8 ice", "“ice” is not one of this game's"),
        ("opposed/attack", "1d8 fire", "“fire” is only a label"),
    ],
)
def test_a_type_that_the_odds_do_not_follow_has_a_caution(action: str, text: str, expected: str) -> None:
    given = {"you.damage": text, "you.damage_type": "piercing"}
    found = cautions(Attempt.read(*find_action(load_games(), action), given).scope, "you.damage", text)
    assert [each[: len(expected)] for each in found] == ([expected] if expected else [])
