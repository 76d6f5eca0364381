"""The tries that it takes to wear a number down, against icepool and closed forms."""

from fractions import Fraction

import pytest
from icepool import d, d20

import rules_py
from rules_py.compiler import load_games
from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.sites import write_files

#: It hits on 11 or more.
EVEN = {"you.attack": 5, "you.strength": 0, "foe.ac": 16}


def attacks(given):
    return rules_py.odds("classic/damage", EVEN | given).amounts.get("attacks")


@pytest.mark.parametrize("hp", [1, 7, 30])
@pytest.mark.parametrize(("typed", "die"), [("1d8", d(8)), ("2d6+3", 2 @ d(6) + 3), ("1d6-2", d(6) - 2)])
def test_the_mean_and_the_distribution_match_icepool(typed, die, hp):
    one = (d20 >= 11).if_else(die.clip(0, None), 0)
    found = attacks({"you.damage": typed, "foe.hp": hp})
    assert found.mean == one.mean_time_to_sum(hp)
    *listed, last = sorted(found.distribution)
    done = [(tries @ one).probability(">=", hp) if tries else 0 for tries in range(last)]
    assert found.open_ended
    assert [found.distribution[n] for n in listed] == [done[n] - done[n - 1] for n in listed]
    assert found.distribution[last] == 1 - done[last - 1]


def test_flat_damage_gives_a_negative_binomial():
    found = attacks({"you.damage": 5, "foe.hp": 11})
    assert found.mean == 6
    assert [found.distribution[n] for n in (3, 4, 5)] == [Fraction(1, 8), Fraction(3, 16), Fraction(6, 32)]


def test_sure_hits_have_a_last_try():
    found = attacks({"foe.ac": 0, "you.damage": "1d4", "foe.hp": 2})
    assert not found.open_ended
    assert found.distribution == {1: Fraction(3, 4), 2: Fraction(1, 4)}


@pytest.mark.parametrize("given", [{"foe.ac": 26}, {"you.damage": "1d4-4"}])
def test_a_foe_that_cannot_be_hurt_has_no_mean(given):
    result = rules_py.odds("classic/damage", EVEN | given)
    assert result.chances == {"dropped": 0, "standing": 1}
    assert not result.amounts


def test_the_page_says_when_you_cannot_hit():
    slots = merge(updates(load_games(), "classic/damage", [("you.attack", "0"), ("foe.ac", "30")]))["slots"]
    assert "You can't hit this foe" in slots["answer"]
    assert "can't hit AC 30" in slots["answer"]


def test_only_the_action_that_is_repeated_can_forbid_it():
    far = {"distance": 125, "range": 60}
    assert rules_py.odds("classic/damage", far | {"attack_type": "melee"}).allowed
    assert not rules_py.odds("classic/damage", far | {"attack_type": "ranged"}).allowed


def housed_attacks(tmp_path, change, given):
    write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: classic\n{change}\n"})
    return rules_py.odds("house/damage", EVEN | given, rules=[tmp_path]).amounts.get("attacks")


def test_odds_that_change_as_the_foe_weakens_are_followed(tmp_path):
    change = "templates: {your_attack: {advantage: {the foe is bloodied: foe.hp <= 5}}}"
    # One hit at 1 in 2, and then one at 3 in 4.
    assert housed_attacks(tmp_path, change, {"you.damage": 5, "foe.hp": 10}).mean == 2 + Fraction(4, 3)


def test_a_foe_that_can_be_worn_only_so_far_has_no_mean(tmp_path):
    change = "actions: {melee-attack: {amounts: {damage: {given: foe.hp > 1}}}}"
    assert housed_attacks(tmp_path, change, {"you.damage": 1, "foe.hp": 3}) is None


def test_armor_that_wears_is_followed(tmp_path):
    change = "templates: {weapon_damage: {armor: 1, soak: armor_left, wear: 1}}"
    # Nothing gets through until a natural 20 takes the armor off. After that, one attack in two hits.
    assert housed_attacks(tmp_path, change, {"you.damage": 1, "foe.hp": 1}).mean == 20 + 2


def test_large_dice_against_many_hit_points():
    one = (d20 >= 11).if_else(20 @ d(6), 0)
    assert attacks({"you.damage": "20d6", "foe.hp": 200}).mean == one.mean_time_to_sum(200)


def test_a_try_gets_nowhere_when_its_amount_is_not_given(tmp_path):
    change = "actions: {melee-attack: {amounts: {damage: {given: attack.damage > 0}}}}"
    write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: classic\n{change}\n"})
    found = rules_py.odds("house/damage", EVEN | {"you.damage": 5, "foe.hp": 11}, rules=[tmp_path])
    assert found.amounts["attacks"].mean == 6  # three hits, at one in two


def test_exploding_damage_is_followed_as_far_as_the_hit_points():
    one = (d20 >= 11).if_else(d(4).explode(depth=15).clip(0, 60), 0)
    assert attacks({"you.damage": "1d4!", "foe.hp": 60}).mean == one.mean_time_to_sum(60)
