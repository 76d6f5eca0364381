"""The spells and powers that mostly monsters have, against their dice and the turns that they take away."""

from fractions import Fraction

import pytest
from icepool import d4, d6, d8, d10, d20

from tests.heroes.skirmish import Skirmish
from tests.heroes.test_spells import (
    CON,
    DEX,
    NEW,
    OLD,
    STR,
    TARGET,
    WIS,
    attack,
    both_games,
    cast,
    caster,
    save,
)

FOE = TARGET | {"hp": "200", "attack": "4", "damage": "10"}


def fails(bonus):
    return (d20 + bonus).probability("<", 15)


def under(game, name, foe=FOE):
    fight = Skirmish(game, [caster(name) | {"hp": "200", "ac": "15", "attack": "5"}], [foe])
    fight.take(name, 1, best=lambda change, _: (len(change.edits), len(change.came_true)))
    return fight


@pytest.mark.parametrize(
    ("game", "name", "level", "dice"),
    [
        (OLD, "Heat Metal", 3, 3 @ d8),
        (NEW, "Mind Spike", 3, save(WIS, 4 @ d8)),
        (NEW, "Ray of Sickness", 2, attack(3 @ d8)),
        (NEW, "Vitriolic Sphere", 5, save(DEX, 12 @ d4)),
        (NEW, "Phantasmal Killer", 5, save(WIS, 5 @ d10)),
    ],
)
def test_a_spell_deals_its_dice(game, name, level, dice):
    assert cast(game, name, level, [{"hp": "900"}]).on_each[0].damage == dice.mean()


def test_an_ice_knife_bursts_on_a_miss_too():
    offer = Skirmish(NEW, [caster("Ice Knife", 2) | {"rank": "back"}, {}], [FOE]).offer("Ice Knife", 2)
    assert offer.mean_harm == (attack(d10) + save(DEX, 3 @ d6, half=False)).mean()


@both_games
@pytest.mark.parametrize(
    ("name", "chance"),
    [
        ("Command", fails(WIS)),
        ("Fear", fails(WIS)),
        ("Slow", fails(WIS)),
        ("Entangle", fails(STR)),
        ("Blindness/Deafness", fails(CON)),
        ("Charm Person", fails(WIS) ** 2),
        ("Modify Memory", fails(WIS) ** 2),
    ],
)
def test_a_condition_lands_on_a_failed_save(game, name, chance):
    assert cast(game, name, 0, [{}]).on_each[0].lands == chance


@both_games
def test_a_command_costs_one_turn(game):
    fight = under(game, "Command")
    assert (fight.made[-1], fight.battle.actor) == ("trait:halt", 0)
    assert fight.turn_of(1) == ["attack"]


def test_sleep_goes_by_hit_points_in_the_older_books():
    offer = Skirmish(OLD, [caster("Sleep")], [TARGET]).offer("Sleep", 1)
    assert offer.hinders == (5 @ d8).probability(">=", 20)


def test_sleep_deepens_after_a_second_save_in_the_newer():
    fight = under(NEW, "Sleep")
    assert "incapacitated" in fight.conditions(1)
    save_again = fight.offer("trait:second_save", 0, 1).outcomes
    asleep = [ways for change, _, ways in save_again if any("unconscious" in each for each in change.edits)]
    assert Fraction(sum(asleep), save_again.total) == fails(WIS)


@both_games
def test_power_word_stun_goes_by_hit_points(game):
    found = [under(game, "Power Word Stun", FOE | {"hp": hp}).conditions(1) for hp in ("150", "151")]
    assert ["stunned" in each for each in found] == [True, False]


@both_games
def test_phantasmal_killer_hurts_only_after_another_failed_save(game):
    fight = under(game, "Phantasmal Killer")
    left = [fight.battle.hp[1]]
    for _ in range(2):
        fight.turn_of(1, best=lambda change, harm: (not change.sheds, harm[0]))
        left.append(fight.battle.hp[1])
    assert [left[0] - left[1], left[1] - left[2]] == [0, 40]


def test_enfeeblement_halves_a_blow():
    assert (
        max(harm[1] for _, harm, _ in under(OLD, "Ray of Enfeeblement").offer("attack", 0, 1).outcomes) == 5
    )


@both_games
def test_slow_takes_2_off_the_ac(game):
    assert under(game, "Slow").chance_to_hurt(0, 1) == Fraction(12, 20)


@pytest.mark.parametrize(
    ("game", "name", "is_hit"),
    [(OLD, "Blur", Fraction(1, 4)), (OLD, "Barkskin", Fraction(9, 20)), (NEW, "Barkskin", Fraction(8, 20))],
)
def test_a_spell_guards_its_caster(game, name, is_hit):
    fight = Skirmish(game, [caster(name) | {"ac": "15"}], [FOE])
    fight.take(name, 0)
    assert fight.chance_to_hurt(1, 0) == is_hit


@both_games
def test_lesser_restoration_is_cast_only_when_there_is_something_to_end(game):
    sick, well = (
        Skirmish(game, [caster("Lesser Restoration"), {"poisoned": each}], [FOE]) for each in (True, False)
    )
    assert ["Lesser Restoration" in each.turn_of(0) for each in (sick, well)] == [True, False]
    assert "poisoned" not in sick.conditions(1)


def test_a_knight_leads_its_allies():
    fight = Skirmish(OLD, ["knight", {"attack": "5"}], [FOE])
    fight.take("Leadership", 1)
    assert fight.chance_to_hurt(1, 2) == (d20 + d4 + 5).probability(">=", 16)


def test_a_wraith_drains_what_healing_can_restore():
    # Its 4d8+3 averages 21.
    fight = Skirmish(NEW, [{"hp": "25"}, caster("Heal") | {"hp": "90"}], ["wraith"])
    fight.turn_of(2, best=lambda change, harm: (len(change.came_true), harm[1] == 10))
    assert fight.offer("Heal", 0, 1).mean_harm == -4
    fight.turn_of(2, best=lambda change, harm: (len(change.came_true), harm[1]))
    assert (fight.battle.hp[0], fight.offer("Heal", 0, 1)) == (0, None)


def test_a_vampire_spawn_grabs_bites_and_feeds():
    fight = Skirmish(OLD, [{"hp": "200"}], ["vampire spawn"])
    fight.battle.hp[1] = 20
    made = fight.turn_of(1, best=lambda change, harm: (len(change.came_true), harm[1]))
    assert {"Claws (grapple)", "Bite"} <= set(made)
    assert fight.battle.hp[1] == 20 + 10 + 7  # it regenerates too


def test_a_creature_breaks_out_of_a_spiders_web():
    fight = Skirmish(OLD, [{"athletics": "3", "hp": "50"}], ["giant spider"])
    fight.turn_of(1, best=lambda change, _: (len(change.came_true), len(change.edits)))
    assert {"restrained", "webbed"} <= fight.conditions(0)
    check = fight.offer("trait:struggle", 1).outcomes
    assert Fraction(sum(ways for change, _, ways in check if change.edits), check.total) == Fraction(12, 20)
