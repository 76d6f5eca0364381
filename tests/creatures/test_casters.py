"""How a stat block's spells are read. The bestiaries' are checked against their text."""

import json

import pytest

import rules_py
from rules_py.compiler import load_games
from tests.heroes.skirmish import Skirmish

OLD, NEW = "srd-5.1", "srd-5.2"
WITCH = """Fen Witch
Medium fey, neutral evil
Armor Class 12
Hit Points 40 (9d8)
STR 8 DEX 14 CON 10 INT 12 WIS 14 CHA 18
Challenge 5
{}
Actions
Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.
"""
INNATE = "Innate Spellcasting. Her spellcasting ability is Charisma. She can cast the following spells:\n"
LEGENDARY = {"cost": "legendary", "at": "other_turn_end"}


def spells(creature):
    return {each.name: each.keys for each in creature.abilities if "spell" in each.keys}


def witch(text, game=OLD):
    return rules_py.creature(game, WITCH.format(text))


def test_a_mage_has_its_slots_and_names_what_the_game_lacks():
    mage = rules_py.creature(OLD, "mage")
    wanted = {"level": "9", "spell_dc": "14", "spell_attack": "6", "slots": "4, 3, 3, 3, 1"}
    assert wanted.items() <= mage.numbers.items()
    assert set(spells(mage)) == {
        *("Fire Bolt", "Mage Armor", "Magic Missile", "Shield", "Fireball"),
        *("Greater Invisibility", "Ice Storm", "Cone of Cold"),
    }
    assert spells(mage)["Fireball"]["highest"] == "4"
    assert mage.not_counted == ("Suggestion", "Counterspell")


def test_the_newer_mage_has_uses_and_its_armor_on():
    assert spells(rules_py.creature(NEW, "mage")) == {
        "Mage Armor": {"spell": "Mage Armor", "cast_at": "1", "cast_before": "true"},
        "Fireball": {"spell": "Fireball", "uses": "2"},
        "Invisibility": {"spell": "Invisibility", "uses": "2"},
        "Cone of Cold": {"spell": "Cone of Cold", "uses": "1"},
        "Shield": {"spell": "Shield", "cost": "reaction", "uses": "3"},
    }


def test_a_dragon_casts_in_its_multiattack_and_as_legendary_actions():
    found = rules_py.creature(NEW, "ancient red dragon").lists["abilities"]
    assert found["Multiattack"]["makes"] == "Rend or Scorching Ray (level 3 version), Rend, Rend"
    assert found["Scorching Ray (level 3 version)"] == {"spell": "Scorching Ray", "cast_at": "3"}
    assert found["Commanding Presence"] == {"spell": "Command", "cast_at": "2", "recharge": "1"} | LEGENDARY


def test_rays_take_the_place_of_an_attack_that_cant_reach():
    # Three rays of 2d6 at +12 hit AC 10 on 19 faces, one of them twice over.
    dragon, target = rules_py.creature(NEW, "adult red dragon"), {"ac": 10}
    assert dragon.damage_per_turn(target | {"dexterity": 30, "evasion": True}, distance=100) == 3 * 7


def test_several_spells_share_the_uses_of_their_entry():
    found = spells(rules_py.creature(NEW, "priest"))
    assert (found["Bless"]["uses"], found["Healing Word"]["shares"]) == ("3", "Bless")


def test_a_lich_casts_a_cantrip_as_a_legendary_action_and_keeps_its_highest_slots():
    found = spells(rules_py.creature(OLD, "lich"))
    assert [name for name, keys in found.items() if keys.get("cost") == "legendary"] == [
        "Ray of Frost (legendary)"
    ]
    assert (found["Fireball"]["highest"], "highest" in found["Power Word Kill"]) == ("5", False)


def test_a_pit_fiend_casts_two_fireballs_of_level_5():
    fiend = rules_py.creature(NEW, "pit fiend")
    assert fiend.damage_per_turn({"dexterity": -30}, distance=100) == 2 * 35
    assert fiend.not_counted == ("Hold Monster", "Wall of Fire")


def test_a_mage_fights_with_spells():
    fight = Skirmish(OLD, [{"hp": "200"}] * 4, ["mage"])
    made = {name.partition(" (")[0] for _ in range(5) for name in fight.turn_of(4)}
    assert {"Cone of Cold", "Fireball"} <= made
    assert "Dagger" not in made


def test_what_isnt_printed_comes_from_its_ability_and_challenge():
    found = witch(INNATE + "At will: fire bolt, tongues\n2/day each: Melf's acid arrow, cloudkill")
    assert (found.numbers["spell_dc"], found.numbers["spell_attack"]) == ("15", "7")
    assert spells(found) == {
        "Fire Bolt": {"spell": "Fire Bolt", "level": "5"},
        "Melf's Acid Arrow": {"spell": "Acid Arrow", "uses": "2"},
    }
    assert found.not_counted == ("Cloudkill",)


def test_a_second_list_keeps_its_own_dc():
    second = "\nSpellcasting. She is a 3rd-level spellcaster (spell save DC 11).\n1st level (2 slots): bane"
    found = witch(INNATE + "1/day: fear" + second)
    assert (found.numbers["spell_dc"], spells(found)["Bane"]["spell_dc"]) == ("15", "11")


def test_a_warlocks_slots_are_all_of_one_level():
    found = witch("Spellcasting. She is a 5th-level spellcaster.\n1st-3rd level (2 3rd-level slots): shatter")
    assert found.numbers["slots"] == "0, 0, 2"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (INNATE + "1/day: fireball (it deals cold damage)", "Fireball: its other effects"),
        (INNATE + "1/day: fireball. She then explodes.", "Innate Spellcasting: its other effects"),
        (INNATE + "1/day: plane shift", "Plane Shift"),
        ("Hex. The witch casts fireball when she is bloodied.", "Hex"),
        ("Hex. The witch casts a spell of her choice.", "Hex"),
        ("Hex (Bloodied Only). The witch casts fireball.", "Hex"),
    ],
)
def test_wording_that_isnt_known_is_named(text, named):
    assert witch(text).not_counted == (named,)


def test_a_game_with_no_spells_names_each():
    assert "Fireball" in witch(INNATE + "At will: light, fireball", "maneuvers").not_counted


def test_files_of_other_tools_have_their_spells():
    casting = {
        "name": "Spellcasting",
        "headerEntries": ["It is a 5th-level spellcaster (spell save {@dc 13})."],
        "daily": {"1e": ["{@spell fear}"]},
        "spells": {"0": {"spells": ["{@spell fire bolt}"]}, "1": {"slots": 2, "spells": ["{@spell shield}"]}},
    }
    monster = {"name": "Imp", "size": ["S"], "ac": [12], "hp": {"average": 9}, "spellcasting": [casting]}
    found = rules_py.creature(OLD, json.dumps({"monster": [monster]}))
    assert (set(spells(found)), found.numbers["slots"]) == ({"Fear", "Fire Bolt", "Shield"}, "2")
    note = "statblock: true\nname: Imp\nac: 12\nhp: 9\nspells:\n- 1st level (2 slots): shield, light"
    assert set(spells(rules_py.creature(OLD, note))) == {"Shield"}


@pytest.mark.parametrize("game", [OLD, NEW])
def test_every_monster_has_a_type(game):
    bestiary = load_games().bestiary(game)
    assert all("type" in each.numbers for each in bestiary.values())
    assert [bestiary[name].numbers["type"] for name in ("Lich", "Swarm of Rats")] == ["undead", "beast"]
