"""What fifth edition's monsters can do, each in a fight small enough to count by hand."""

import json
from fractions import Fraction

import pytest

import rules_py
from rules_py.compiler import load_games
from rules_py.creatures.creature import Creature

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


@pytest.mark.parametrize(
    ("picked", "on_the_table", "hit"),
    [("table", 0, 1 / 2), ("table", 1, 3 / 4), ("yes", 0, 3 / 4), ("no", 1, 1 / 2)],
)
def test_pack_tactics_needs_an_ally(picked, on_the_table, hit):
    given = {"you.attack": 4, "foe.ac": 15, "you.features": "pack_tactics", "ally_beside": picked}
    given["surroundings"] = json.dumps({"allies.count": str(on_the_table)})
    assert rules_py.odds("srd-5.1/attack", given).chances["hit"] == hit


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


def test_the_fourth_level_of_exhaustion_halves_the_most_hit_points():
    def lasts(**you):
        return rounds(HARMLESS | you, SURE | {"hp": 1}, first="foe")

    assert lasts(hp=20, exhaustion=4) == pytest.approx(lasts(hp=10, exhaustion=3))
    assert lasts(hp=8, full_hp=20, exhaustion=4) == pytest.approx(lasts(hp=8, exhaustion=3))


def test_each_weapon_has_its_own_mastery_and_modifier():
    abilities = {
        "Both": {"makes": "Sword, Blade"},
        "Sword": attack(damage=1, mastery="vex"),
        "Blade": attack(damage=6, mastery="graze", ability=4),
    }
    hero = Creature(numbers={"attack": "+4", "abilities": json.dumps(abilities)})
    # The sword hits half the time, and then the blade hits 3 times in 4. A miss with it deals 4.
    blade = Fraction(1, 2) * Fraction(3, 4) + Fraction(1, 4)
    found = hero.of_game(load_games()["srd-5.2"], {}).damage_per_turn({"ac": 15})
    assert found == Fraction(1, 2) + 6 * blade + 4 * (1 - blade)


def test_a_second_breath_spends_the_first():
    breath = {"action": "save-for-damage", "damage": 1, "dc": 99}
    abilities = {"Fire": breath | {"uses": 1}, "Frost": breath | {"shares": "Fire"}}
    assert fight(SURE | {"hp": 2}, HARMLESS | {"hp": 9, "abilities": abilities}).chances["win"] == 1


def test_felling_a_foe_brings_another_attack():
    zap = inflict(no_save=True, only_harms=True, damage=1)
    abilities = {"Zap": zap, "Again": {"makes": "Zap", "at": "felling", "cost": "bonus"}}
    # Two of six drop in each round, and a few get up again.
    assert 3 <= encounter([HARMLESS | {"hp": 1}] * 6, [HARMLESS | {"abilities": abilities}]).rounds < 3.5


def opening(**keys):
    """A foe that does this as the fight starts, and nothing else."""
    return HARMLESS | {"hp": 1, "abilities": {"First": inflict(at="start", **keys)}}


def test_a_second_failure_petrifies():
    # Half fail the first save, and half of those the second.
    foe = opening(dc=11, gives="incapacitated", then="petrified")
    assert fight(SURE | {"constitution": 0}, foe, first="foe").chances["win"] == pytest.approx(3 / 4)


def test_failing_by_five_is_worse():
    foe = opening(dc=11, gives="poisoned", until="never", badly="paralyzed")
    assert fight(SURE | {"constitution": 0}, foe).chances["win"] == pytest.approx(14 / 20)


def test_damage_wakes_a_sleeper():
    foe = opening(no_save=True, gives="unconscious", until="hurt")
    assert fight(SURE | {"hp": 3}, foe).chances["win"] == 0
    assert fight(SURE | {"hp": 3}, foe | SURE).chances["win"] > 0.9


def test_the_slowed_make_one_attack():
    foe = opening(no_save=True, gives="slowed", until="never") | {"hp": 4}
    assert rounds(SURE | {"attacks": 4}, foe) == pytest.approx(4 / HITS)


def test_enough_damage_from_inside_frees_the_swallowed():
    foe = opening(no_save=True, gives="swallowed", each_turn=1) | {"hp": 4, "constitution": -30}
    gullet = {"traits": {"gullet": {"most": 1}, "retching": {"dc": 10}}}
    assert fight(SURE | {"hp": 4}, foe, first="foe").chances["win"] == 0
    assert fight(SURE | {"hp": 4}, foe | gullet, first="foe").chances["win"] > 0.99


def test_corrosion_takes_from_each_later_blow():
    rust = {"Rust": inflict(no_save=True, only_harms=True, blunts=True, at="being_hit")}
    ooze = HARMLESS | {"hp": 18, "abilities": rust}
    # 6 + 5 + 4 + 3, where a magical weapon deals 6 each time.
    assert rounds(SURE | {"damage": 6}, ooze) == pytest.approx(4 / HITS)
    assert rounds(SURE | {"damage": 6, "magical": True}, ooze) == pytest.approx(3 / HITS)


def test_absorbed_damage_heals():
    golem = HARMLESS | {"hp": 4, "immunities": "fire", "absorbs": "fire", "traits": {"absorption": {}}}
    # Each hit takes 2 and gives 1 back, so it takes three.
    assert rounds(SURE | {"damage": "2 slashing + 1 fire"}, golem) == pytest.approx(3 / HITS)


@pytest.mark.parametrize(
    ("action", "given", "regained"),
    [
        # An 11 hits, and a miss deals half.
        ("spell-attack", {"bonus": 0, "foe.ac": 11}, 5),
        ("spell-attack", {"bonus": 0, "foe.ac": 11, "half": True}, Fraction(15, 2)),
        ("inflict", {"dc": 11, "foe.constitution": 0, "only_harms": True, "half": True}, Fraction(15, 2)),
        ("sure-damage", {}, 10),
    ],
)
def test_damage_is_absorbed_whatever_deals_it(action, given, regained):
    given = given | {"you.damage": "10 acid", "foe.immunities": "acid", "foe.absorbs": "acid"}
    assert rules_py.odds(f"srd-5.1/{action}", given).amounts["absorbed"].mean == regained


def test_damage_that_goes_on_is_absorbed():
    golem = HARMLESS | {"hp": 4, "immunities": "acid", "absorbs": "acid", "traits": {"absorption": {}}}
    jab = inflict(no_save=True, only_harms=True, damage="2 force", each_turn="1 acid", until="never")
    # Each round takes 2 and gives 1 back, so the third jab finds it at 2.
    assert rounds(HARMLESS | {"abilities": {"Jab": jab}}, golem) == 3


def test_the_weakened_have_disadvantage_to_break_free_by_strength():
    given = {"you.athletics": 5, "you.acrobatics": -5, "foe.escape_dc": 16, "you.weakened": True}
    for game in ("srd-5.1", "srd-5.2"):
        assert rules_py.odds(f"{game}/escape", given).chances["free"] == Fraction(1, 4)


def test_the_slowed_make_one_spell_attack():
    beam = {"action": "spell-attack", "attack": 30, "damage": 1, "melee": True}
    beams = {"Beams": {"makes": "Beam, Beam"}, "Beam": beam}
    foe = opening(no_save=True, gives="slowed", until="never") | {"hp": 4}
    assert rounds(HARMLESS | {"abilities": beams}, foe) == pytest.approx(4 / HITS)
