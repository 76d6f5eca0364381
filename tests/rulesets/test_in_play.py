"""The three original games in play: what a move leads to, and that their pages agree."""

from fractions import Fraction

import pytest

import rules_py
from rules_py.compiler import load_games
from rules_py.solve.compare import Contenders
from tests.sites import write_files

#: Any hit ends it, and each side hits half the time.
SUDDEN_DEATH = {"you.hp": 1, "foe.hp": 1, "you.attack": 3, "foe.ac": 14, "foe.attack": 4, "you.ac": 15}
HALF, GOING_FIRST, GOING_SECOND = Fraction(1, 2), Fraction(2, 3), Fraction(1, 3)


def maneuvers(given):
    return rules_py.odds("maneuvers/fight", SUDDEN_DEATH | given)


def test_hands_are_counted():
    heavy = {"you.carry": 100, "foe.weight": 250}
    assert rules_py.odds("maneuvers/throw", heavy | {"foe.grips": "15, 18"}).allowed
    assert not rules_py.odds("maneuvers/throw", heavy | {"foe.grips": "15"}).allowed
    assert rules_py.odds("maneuvers/grapple", {"foe.grips": "15"}).allowed
    assert "hands" in rules_py.odds("maneuvers/grapple", {"foe.grips": "15, 18"}).reasons[0]


def test_break_takes_the_break_value_that_the_fight_does():
    # With disadvantage a die shows n in 41 − 2n of 400 ways. From 10 up, it beats n + 3 faces of the save.
    broken = sum(Fraction(41 - 2 * face, 400) * Fraction(min(20, face + 3), 20) for face in range(10, 21))
    given = {"foe.weapon_break_value": 15}
    assert rules_py.odds("maneuvers/break", given).chances["broken"] == broken


def test_holding_a_creature_halves_a_dash():
    assert rules_py.odds("maneuvers/dash", {"foe.grips": "12"}).amounts["movement"].mean == 30


def test_a_dash_brings_you_there_with_no_action_left():
    assert maneuvers({"distance": 60}).moves["dash"] == pytest.approx(GOING_SECOND)


def test_a_ranged_weapon_gets_a_free_shot_at_a_foe_that_must_dash():
    assert maneuvers({"distance": 60, "you.range": 60}).moves["attack"] == pytest.approx(
        HALF + GOING_FIRST / 2
    )


def test_a_foe_that_cannot_walk_back_is_worth_shoving_away():
    sure = {"you.overpower": 40, "you.range": 30}
    assert maneuvers(sure | {"foe.speed": 0}).moves["push"] == pytest.approx(1)
    assert "push" not in maneuvers(sure).moves


def test_a_weapon_is_got_back_at_the_cost_of_a_turn_and_perhaps_a_blow():
    lost = {"you.disarmed": True, "you.unarmed_damage": "0", "you.second_damage": "0", "you.tactics": "best"}
    assert maneuvers(lost | {"you.lost_weapon": "dropped"}).moves["pick_up"] == pytest.approx(GOING_SECOND)
    assert maneuvers(lost | {"you.lost_weapon": "kicked"}).moves["fetch"] == pytest.approx(GOING_SECOND / 2)
    taken = lost | {
        "you.lost_weapon": "taken",
        "you.tactics": "all",
        "you.sleight": 40,
        "foe.unarmed_damage": "1",
    }
    assert maneuvers(taken).moves["take_back"] == pytest.approx(GOING_SECOND)


def test_letting_go_is_free():
    found = maneuvers({"foe.grips": "15", "foe.tactics": "attacks"})
    assert found.moves["let_go"] == pytest.approx(GOING_FIRST)


def test_an_incapacitated_foe_does_nothing():
    assert maneuvers({"foe.incapacitated": True}).chances["win"] == 1


def test_an_archer_shoots():
    archer = {"distance": 60, "you.attack": 2, "you.dexterity": 4, "you.damage": "1d8", "foe.hp": 5}
    moves = rules_py.odds("classic/fight", archer).moves
    assert max(moves, key=moves.get) == "shoot"
    # The foe walks 30 ft, and then 25 more and attacks. So you get two shots, and go second in melee.
    given = SUDDEN_DEATH | {"distance": 60, "you.attack": 1}
    assert rules_py.odds("classic/fight", given).moves["shoot"] == pytest.approx(
        Fraction(3, 4) + GOING_SECOND / 4
    )


def test_a_dropped_bow_costs_an_action():
    given = SUDDEN_DEATH | {"distance": 60, "you.attack": 1, "you.ranged_weapon": "dropped", "you.speed": 0}
    assert rules_py.odds("classic/fight", given).moves["pick_up"] == pytest.approx(HALF + GOING_SECOND / 2)


def test_a_shot_into_a_melee_strays_at_an_ally():
    # The archer needs a 30, so it drops its friend 33 times in 100 before the friend can act.
    archer = {"rank": "back", "attack": "0", "dexterity": "0", "damage": "9"}
    friend, foe = (
        {"hp": "1", "ac": "0", "attack": "40", "range": "0"},
        {"hp": "1", "ac": "30", "attack": "40", "damage": "99"},
    )
    found = rules_py.encounter("classic", [archer, friend], [foe], order="listed")
    assert found.drops[1].estimate == pytest.approx(0.33 * 19 / 20, abs=0.03)


def test_all_of_a_creatures_attacks_count_from_either_seat():
    ours = rules_py.odds("classic/fight", SUDDEN_DEATH | {"you.attack": 1, "you.attacks": 3})
    assert ours.chances["win"] == pytest.approx(Fraction(7, 8) / (1 - Fraction(1, 16)))
    assert rules_py.odds("classic/melee-attack", {"you.attacks": 3, "foe.ac": 16}).chances["hit"] == Fraction(
        7, 8
    )


@pytest.mark.parametrize("status", ["stunned", "prone"])
def test_a_status_that_costs_a_turn_costs_it_in_an_encounter(status):
    fighter = {"hp": "1", "armor": "0", "attack": "3", "defend": "3"}
    found = rules_py.encounter("opposed", [fighter | {status: "true"}], [fighter], order="listed")
    assert found.win.estimate == pytest.approx(19 / 59, abs=0.03)


def test_a_plan_follows_a_house_rule_on_its_first_action(tmp_path):
    rules = "format: 3\nextends: maneuvers\nactions: {shove: {effects: {knock_down: ~}}}\n"
    write_files(tmp_path, {"house/ruleset.yaml": rules})
    ruleset = load_games([tmp_path])["house"]
    odds = Contenders(ruleset, {}).plan(ruleset.compare.plans["shove-break"])
    assert odds.plan == rules_py.odds("maneuvers/break").chances["broken"]


def test_each_attack_picks_its_own_target():
    sure = {"attack": "+40", "damage": "1", "attacks": "3", "hp": "99"}
    assert rules_py.encounter("maneuvers", [sure], [{"hp": "1"}] * 3, fights=5).rounds == 1


def test_a_house_rule_on_the_turn_reaches_the_fight(tmp_path):
    write_files(
        tmp_path, {"house/ruleset.yaml": "format: 3\nextends: classic\nconstants: {actions_per_turn: 2}\n"}
    )
    assert not load_games([tmp_path]).check(["house"])
    found = rules_py.odds("house/fight", SUDDEN_DEATH | {"you.attack": 1}, rules=[tmp_path])
    assert found.chances["win"] == pytest.approx(Fraction(3, 4) / (1 - Fraction(1, 16)))
