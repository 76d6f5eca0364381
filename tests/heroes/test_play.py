"""How heroes spend what is limited, when nobody chooses for them."""

from fractions import Fraction

import pytest

import rules_py
from rules_py.solve.battle.effects import TARGET
from rules_py.solve.battle.state import Mark, State
from tests.heroes.skirmish import Skirmish

both_games = pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])
GIANT = {"hp": 400, "ac": 12, "attack": 6, "damage": "2d8+4"}


def changed(game, name, ability, **keys):
    creature = rules_py.creature(game, name)
    abilities = creature.lists["abilities"]
    return creature.numbers | {"abilities": abilities | {ability: abilities[ability] | keys}}


def weakest_hit(_, harm):
    return harm[TARGET] > 0, -harm[TARGET]


@both_games
def test_fireball_is_for_a_crowd_and_not_for_one_rat(game):
    assert Skirmish(game, ["fighter 5", "wizard 5"], ["rat"]).turn_of(1) == ["Fire Bolt"]
    assert Skirmish(game, ["fighter 5", "wizard 5"], ["4 ogre"]).turn_of(1) == ["Fireball"]


@both_games
def test_nobody_rages_or_blesses_for_one_rat(game):
    assert Skirmish(game, ["barbarian 3"], ["rat"]).turn_of(0) == ["attack"]
    assert Skirmish(game, ["barbarian 3"], [GIANT]).turn_of(0)[0] == "Rage"
    assert Skirmish(game, ["cleric 1"], ["rat"]).turn_of(0) in (["attack"], ["Sacred Flame"])


@both_games
def test_slots_run_out_and_mage_armor_has_taken_one(game):
    fight = Skirmish(game, ["fighter 1", "wizard 1"], [GIANT])
    assert [fight.turn_of(1)[0] for _ in range(2)] == ["Magic Missile", "Fire Bolt"]


@both_games
def test_a_dropped_ally_is_healed_with_a_bonus_action_and_then_only_a_cantrip_follows(game):
    fight = Skirmish(game, ["cleric 5", "fighter 5"], [GIANT])
    fight.hurt(1, fight.battle.hp[1])
    assert fight.turn_of(0) == ["Healing Word", "Sacred Flame"]
    assert fight.battle.hp[1] > 0


@both_games
def test_two_dropped_allies_get_up_together(game):
    fight = Skirmish(game, ["cleric 5", "2 fighter 5"], [GIANT])
    fight.hurt(1, fight.battle.hp[1]), fight.hurt(2, fight.battle.hp[2])
    assert fight.turn_of(0)[0] == "Mass Healing Word"
    assert min(fight.battle.hp) > 0


@both_games
def test_a_caster_keeps_its_concentration_and_casts_again_once_it_is_broken(game):
    fight = Skirmish(game, ["cleric 5", "fighter 5"], [GIANT])
    assert fight.turn_of(0)[0] == "Spirit Guardians"
    assert not {"Bless", "Spirit Guardians"} & {*fight.turn_of(0), *fight.turn_of(0)}
    fight = Skirmish(game, ["cleric 5", "fighter 5"], [GIANT])
    fight.turn_of(0), fight.hurt(0, 3, best=lambda change, _: len(change.edits))
    assert "concentrating" not in fight.conditions(0)
    assert fight.turn_of(0)[0] == "Spirit Guardians"


def test_a_paladin_smites_a_critical_hit_with_its_best_slot_and_doubles_the_dice():
    fight = Skirmish("srd-5.1", ["paladin 5"], [GIANT])
    assert fight.turn_of(0) == ["attack", "Divine Smite (level 2)"] * 2
    assert fight.battle.hp[1] == 400 - 2 * (2 * 8 + 6 + 6 * 8)
    assert (
        Skirmish("srd-5.1", ["paladin 5"], [GIANT]).turn_of(0, weakest_hit) == ["attack", "Divine Smite"] * 2
    )


def test_a_smite_takes_the_bonus_action_in_2024():
    assert sum("Smite" in name for name in Skirmish("srd-5.2", ["paladin 5"], [GIANT]).turn_of(0)) == 1


def test_the_player_can_change_how_it_plays():
    sparing = changed("srd-5.1", "paladin 5", "Divine Smite", use="critical")
    assert Skirmish("srd-5.1", [sparing], [GIANT]).turn_of(0, weakest_hit) == ["attack"] * 2
    assert "Divine Smite (level 2)" in Skirmish("srd-5.1", [sparing], [GIANT]).turn_of(0)
    assert "Fireball" not in Skirmish(
        "srd-5.1", [changed("srd-5.1", "wizard 5", "Fireball", use="never")], ["4 ogre"]
    ).turn_of(0)


@both_games
def test_a_fighter_surges_once_and_gets_its_second_wind_when_hurt(game):
    fight = Skirmish(game, ["fighter 5"], [GIANT])
    assert fight.turn_of(0) == ["Action Surge", *["attack"] * 4]
    fight.hurt(0, 30)
    assert fight.turn_of(0) == ["Second Wind", "attack", "attack"]


@both_games
def test_shield_spends_a_slot_and_lasts_until_the_next_turn(game):
    fight = Skirmish(game, ["wizard 1"], [GIANT])
    fight.turn_of(1, lambda change, _: "parried" in change.came_true)
    assert fight.made[-1] == "Shield"
    # With Mage Armor, that was its last slot. Its AC is 14, so +6 hits on an 8.
    assert fight.chance_to_hurt(1, 0) == Fraction(13, 20)


@both_games
def test_rage_and_uncanny_dodge_halve_a_blow(game):
    blow = GIANT | {"attack": 50, "damage": "10"}
    raging = Skirmish(game, ["barbarian 1"], [blow])
    raging.turn_of(0)
    assert raging.offer("attack", 0, 1).mean_harm == 5 * Fraction(19, 20)
    dodging = Skirmish(game, ["rogue 5"], [blow | {"attacks": 2}])
    dodging.turn_of(1)
    assert dodging.rules.cast.hp[0] - dodging.battle.hp[0] == 5 + 10


@both_games
def test_a_paladins_aura_covers_the_front_rank_while_it_stands(game):
    fight = Skirmish(game, ["paladin 6", "fighter 6", "wizard 6"], [GIANT])
    assert ["guarded" in fight.conditions(who) for who in range(3)] == [False, True, False]
    fight.hurt(0, fight.battle.hp[0])
    assert "guarded" not in fight.conditions(1)


@both_games
def test_haste_gives_an_attack_and_its_end_costs_a_turn(game):
    wizard = rules_py.creature(game, "wizard 5", given={"spells": "Haste"})
    fight = Skirmish(game, [wizard, "rogue 1"], [GIANT])
    assert fight.turn_of(0) == ["Haste"]
    assert fight.turn_of(1)[-1] == "hasted_attack"
    fight.hurt(0, fight.battle.hp[0])
    assert fight.turn_of(1) == []
    assert fight.turn_of(1)[0] == "attack"


@both_games
def test_nobody_wakes_a_hypnotized_foe_while_another_is_awake(game):
    fight = Skirmish(game, ["bard 5", "fighter 1"], [GIANT | {"hp": 300}, GIANT])

    def only_the_first_fails(change, _):
        return len(change.edits) * (-1 if "dozing" in fight.conditions(2) else 1)

    fight.take("Hypnotic Pattern", 2, only_the_first_fails)
    assert ["incapacitated" in fight.conditions(who) for who in (2, 3)] == [True, False]
    fight.turn_of(1)
    assert fight.battle.hp[2] == 300
    assert fight.battle.hp[3] < 400


def test_a_hold_is_escaped_against_the_holder_alone():
    fight = Skirmish(
        "srd-5.1", ["barbarian 1"], [GIANT | {"athletics": -50}, GIANT | {"escape_dc": 11}], False
    )
    fight.take("Rage", 0)

    def chance_after_a_grab_by(holder):
        marks, spent = fight.battle.states[0]
        fight.battle.states[0] = State((*marks, Mark("grappled", True, holder)), spent)
        outcomes = fight.offer("escape", 1).outcomes
        return Fraction(sum(ways for change, _, ways in outcomes if change.edits), outcomes.total)

    assert chance_after_a_grab_by(1) == 1
    # Of two holders, only the second has a DC. Athletics +5 meets it on a 6.
    assert chance_after_a_grab_by(2) == Fraction(15, 20)
