"""What fifth edition's monsters can do, each in a fight small enough to count by hand."""

import json
from fractions import Fraction

import pytest

import rules_py

#: It hits on anything but a 1, and deals 1.
SURE = {"attack": "+30", "damage": "1", "ac": "10", "tactics": "attacks"}
HARMLESS = {"damage": "0", "ac": "10", "tactics": "attacks"}
HITS = Fraction(19, 20)


def attack(**keys):
    return {"action": "attack", **keys}


def inflict(**keys):
    return {"action": "inflict", **keys}


def fight(you, foe, **others):
    given = {
        f"{side}.{key}": json.dumps(value) if isinstance(value, dict) else value
        for side, numbers in (("you", you), ("foe", foe))
        for key, value in numbers.items()
    }
    return rules_py.odds("srd-5.1/fight", given | others)


def rounds(you, foe, **others):
    return fight(you, foe, **others).amounts["rounds"].mean


def encounter(party, foes):
    return rules_py.encounter("srd-5.1", party, foes, order="listed", foes_targets="weakest", fights=1500)


def test_pack_tactics_needs_an_ally():
    given = {"you.attack": 4, "foe.ac": 15, "you.features": "pack_tactics"}
    hits = [
        rules_py.odds("srd-5.1/attack", given | {"ally_beside": near}).chances["hit"]
        for near in (False, True)
    ]
    assert hits == [Fraction(1, 2), Fraction(3, 4)]


def test_a_parry_turns_only_the_first_near_hit():
    given = {"you.attack": 4, "foe.ac": 15, "foe.parry": 2, "you.damage": 1}
    assert rules_py.odds("srd-5.1/attack", given).chances["hit"] == Fraction(8, 20)
    both = rules_py.odds("srd-5.1/attack", given | {"you.attacks": 2})
    assert both.amounts["damage"].mean == 1 - (1 - Fraction(18, 20) ** 2)


def test_a_condition_lasts_until_it_is_saved_against():
    # You are stunned half the time, and then lose two turns on average.
    stun = {"Stun": inflict(dc=11, gives="stunned", at="start")}
    assert rounds(SURE | {"constitution": 0}, HARMLESS | {"hp": 1, "abilities": stun}) == pytest.approx(
        1 / HITS + 1
    )


def test_what_comes_with_a_condition_ends_with_it():
    venom = {
        "Venom": inflict(
            no_save=True,
            gives="poisoned",
            meanwhile="paralyzed",
            until="next_turn_end",
            at="start",
            save="constitution",
        )
    }
    found = rounds(SURE | {"constitution": -30}, HARMLESS | {"hp": 1, "abilities": venom}, first="foe")
    assert found == pytest.approx(1 + 1 / HITS)


def test_undead_fortitude_is_against_the_damage():
    zombie = HARMLESS | {
        "hp": 1,
        "constitution": 0,
        "features": "undead_fortitude",
        "traits": {"undead_fortitude": {}},
    }
    # DC 11 fails half the time. A critical hit always works, and so does radiant damage.
    assert rounds(SURE | {"damage": 6}, zombie) == pytest.approx(1 / (Fraction(1, 20) + Fraction(18, 40)))
    assert rounds(SURE | {"damage": "6 radiant"}, zombie | {"seared_by": "radiant"}) == pytest.approx(
        1 / HITS
    )


def test_legendary_actions_follow_each_other_turn_while_they_last():
    zap = {"Zap": inflict(no_save=True, only_harms=True, damage=1, at="other_turn_end", cost="legendary")}
    boss = HARMLESS | {"hp": 99, "legendary_actions": 2, "abilities": zap}
    # Two of five drop in each round.
    assert encounter([HARMLESS | {"hp": 1}] * 5, [boss]).rounds == pytest.approx(3, abs=0.1)


def test_a_death_burst_catches_everyone():
    burst = {"Burst": inflict(no_save=True, only_harms=True, damage=1, at="dropping", area="all", range=5)}
    found = encounter([SURE | {"hp": 1}] * 2 + [SURE | {"hp": 9}], [HARMLESS | {"hp": 1, "abilities": burst}])
    assert [each.estimate for each in found.drops] == [1, 1, 0, 1]


def test_ongoing_damage_stops_with_its_holder():
    grab = {"Grab": inflict(no_save=True, gives="grappled", each_turn="3 acid", at="start")}
    ooze = HARMLESS | {"hp": 2, "abilities": grab}
    # You have two turns before the third dose.
    assert fight(SURE | {"hp": 9}, ooze, first="foe").chances["win"] == pytest.approx(HITS**2)
    assert fight(SURE | {"hp": 9, "immunities": "acid"}, ooze, first="foe").chances["win"] == 1


def test_a_multiattack_takes_the_better_of_its_choices():
    abilities = {"Both": {"makes": "Jab, Jab or Smash"}, "Jab": attack(damage=1), "Smash": attack(damage=5)}
    assert (
        fight(SURE | {"abilities": abilities}, SURE | {"hp": 6, "attack": 30, "damage": 99}).chances["win"]
        > HITS**2
    )
