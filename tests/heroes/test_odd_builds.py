"""Choices that are legal but unusual, against hand arithmetic. Each foe has AC 15."""

from fractions import Fraction

import pytest

import rules_py
from tests.heroes.skirmish import Skirmish

both_games = pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])
DUMMY = {"hp": 500, "ac": 15}


def hero(game, text, **given):
    return rules_py.creature(game, text, given=given)


def harm(game, creature, move, foe=DUMMY):
    return Skirmish(game, [creature], [foe]).offer(move, 1).mean_harm


def mean(faces, dice, flat):
    """Of an attack that hits on so many faces, of which one is critical."""
    return Fraction(faces * (dice + flat) + dice) / 20


def test_a_heavy_weapon_hinders_a_low_score_in_2024():
    # The paladin has Dexterity 10, so +2 hits on 8 faces. Both dice must hit, and a critical takes two 20s.
    archer = hero("srd-5.2", "paladin 1", weapon="longbow")
    assert archer.damage_per_turn(DUMMY, distance=30) == Fraction(64 + 1, 400) * Fraction(9, 2)
    assert harm("srd-5.2", archer, "Sidearm") == mean(11, 2.5, 3)
    weakling = hero("srd-5.2", "wizard 1", weapon="greataxe", strength=10)
    assert harm("srd-5.2", weakling, "attack") == Fraction(64 + 1, 400) * Fraction(13, 2)
    assert "unwieldy" not in hero("srd-5.2", "paladin 1", weapon="longbow", dexterity=13).numbers


@both_games
def test_a_magic_bow_leaves_the_sidearm_plain(game):
    archer = hero(game, "ranger 1", weapon_plus=1)
    assert harm(game, archer, "Sidearm", DUMMY | {"immunities": "nonmagical"}) == 0


def test_a_sidearm_has_what_goes_with_melee():
    # +9 with 1d4+5, Dueling, and 1d8 radiant.
    assert harm("srd-5.1", hero("srd-5.1", "paladin 11", weapon="longbow"), "Sidearm") == mean(15, 7, 7)


@both_games
def test_loading_holds_back_the_crossbow_and_not_the_sidearm(game):
    archer = hero(game, "ranger 5", weapon="light crossbow", style="defense", spells="")
    fresh = DUMMY | {"immunities": "force"}
    assert archer.damage_per_turn(fresh, distance=5) == 2 * mean(13, 3.5, 4)
    assert archer.damage_per_turn(fresh, distance=80) == mean(13, 4.5, 4)


@both_games
def test_sneak_attack_goes_by_the_weapon_that_hits(game):
    def second(weapon, off_hand):
        rogue = hero(game, "rogue 1", weapon=weapon, off_hand=off_hand, strength=16, dexterity=16)
        return Skirmish(game, [rogue, "fighter 1"], [DUMMY]).offer("Second weapon", 2).mean_harm

    assert second("shortsword", "handaxe") == mean(11, 3.5, 0)
    assert second("handaxe", "shortsword") == mean(11, 7, 0)


@both_games
def test_a_barbarian_is_reckless_only_with_strength_in_melee(game):
    assert "reckless" in hero(game, "barbarian 9").numbers["features"]
    for given in ({"weapon": "longbow"}, {"weapon": "rapier", "strength": 10}):
        numbers = hero(game, "barbarian 9", **given).numbers
        assert "reckless" not in numbers["features"]
        assert "once_per_turn" not in numbers
    assert "critical_extra" not in hero(game, "barbarian 9", weapon="longbow").numbers


def test_brutal_critical_rolls_the_die_of_the_weapon_that_hits():
    both = hero("srd-5.1", "barbarian 9", weapon="handaxe", off_hand="dagger")
    assert both.numbers["critical_extra"] == "1d6"
    assert both.lists["abilities"]["Second weapon"]["critical_extra"] == "1d4"


@both_games
def test_the_greatest_barbarian_is_better_off_with_no_armor(game):
    barbarian = hero(game, "barbarian 20", dexterity=14, constitution=24)
    assert barbarian.numbers["ac"] == str(10 + 2 + 7)


@both_games
def test_a_monk_in_armor_still_stuns_and_says_what_is_left_out(game):
    monk = hero(game, "monk 5", armor="leather")
    assert "Flurry of Blows" in monk.not_counted
    assert "Stunning Strike" in Skirmish(game, [monk], [DUMMY | {"damage": "4d10"}]).turn_of(0)


@pytest.mark.parametrize(("game", "die"), [("srd-5.1", 3.5), ("srd-5.2", 4.5)])
def test_martial_arts_covers_a_second_monk_weapon(game, die):
    assert harm(game, hero(game, "monk 5", weapon="club", off_hand="club"), "Second weapon") == mean(
        13, die, 0
    )


@both_games
@pytest.mark.parametrize(
    ("name", "given", "ac"),
    [
        ("wizard 3", {"armor": "none"}, 15),
        ("wizard 3", {"armor": "mage armor"}, 15),
        ("wizard 3", {"armor": "leather"}, 13),
        ("sorcerer 3", {"charisma": 16}, 15),
    ],
)
def test_mage_armor_adds_to_no_other_armor(game, name, given, ac):
    caster = hero(game, name, spells="mage armor", dexterity=14, **given)
    fight = Skirmish(game, [caster], [DUMMY | {"attack": 0}])
    assert fight.chance_to_hurt(1, 0) == Fraction(21 - ac, 20)


@both_games
def test_low_scores(game):
    assert hero(game, "wizard 5", constitution=2).numbers["hp"] == str(2 + 4 * 1)
    # −1 + 2 hits on 7 faces. 1d8−1 averages 3.5 and 2d8−1 averages 8.
    feeble = hero(game, "fighter 1", weapon="morningstar", strength=8, style="defense")
    assert feeble.damage_per_turn(DUMMY) == Fraction(6 * 7 + 16, 40)
    scores = dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 1)
    party = [hero(game, f"{name} 11", **scores) for name in ("cleric", "monk", "warlock", "paladin", "druid")]
    assert rules_py.encounter(game, party, ["ogre"], fights=2).win.fights == 2


@both_games
def test_one_who_casts_nothing_gets_no_spell(game):
    assert "Fire Bolt" not in hero(game, "fighter 5", spells="fire bolt").lists["abilities"]
