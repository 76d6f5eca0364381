"""Fifth edition's ready-made heroes, against the SRD's class tables and hand arithmetic."""

import json
import re
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import pytest

import rules_py
from rules_py import RulesError
from rules_py.compiler import load_games
from rules_py.creatures.heroes import Build, HeroSheet

ROWS = map(json.loads, (Path(__file__).parents[1] / "cases/class-tables.jsonl").read_text().splitlines())
TABLES = {key: list(rows) for key, rows in groupby(ROWS, lambda row: (row["game"], row["class"]))}
SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
#: Where a hero has each column of its table: the ability if any, the key, and its text.
COLUMNS = {
    "rages": ("Rage", "uses", "{}"),
    "rage_damage": ("", "rage_damage", "{}"),
    "ki": ("Flurry of Blows", "uses", "{}"),
    "second_winds": ("Second Wind", "uses", "{}"),
    "free_marks": ("Favored Enemy", "uses", "{}"),
    "bardic_die": ("Bardic Inspiration", "die", "1d{}"),
    "martial_die": ("Martial Arts", "damage", r"1d{}\+\d"),
    "sneak_dice": ("", "once_per_turn", "{}d6"),
    "brutal_dice": ("", "critical_extra", "{}d12"),
}
DUMMY = {"hp": 500, "ac": 15}


def sheet_of(game, name, level):
    ruleset = load_games()[game]
    return HeroSheet(ruleset, ruleset.heroes, Build(name, level))


def hero(game, text, **given):
    creature = rules_py.creature(game, text, given=given)
    return creature.numbers, creature.lists.get("abilities", {})


@pytest.mark.parametrize(("game", "name"), TABLES)
def test_every_level_agrees_with_the_class_table(game, name):
    attacks, increases = 1, 0
    assert [row["level"] for row in TABLES[game, name]] == list(range(1, 21))
    for row in TABLES[game, name]:
        level, die = row["level"], row["hit_die"]
        sheet, (numbers, abilities) = sheet_of(game, name, level), hero(game, f"{name} {level}")
        attacks, increases = attacks + ("attack" in row["gains"]), increases + ("increase" in row["gains"])
        scales = name == "Sorcerer" and (game == "srd-5.1" or level >= 3)
        capstone = level == 20 and (name == "Barbarian" or (name, game) == ("Monk", "srd-5.2"))
        per_level = (sheet["constitution"] - 10) // 2 + scales

        assert int(numbers["hp"]) == die + (level - 1) * (die // 2 + 1) + level * per_level
        assert sheet["proficiency"] == row["proficiency"]
        assert int(numbers["attacks"]) == attacks
        assert rules_py.creature(game, f"{name} {level}").to_json().get("slots", {}) == row["slots"]
        assert (
            sum(sheet[each] for each in SCORES)
            == 72 + (6 if game == "srd-5.1" else 3) + 2 * increases + 8 * capstone
        )
        assert max(sheet[each] for each in SCORES) <= (24 if capstone else 20)
        for key in row.keys() & COLUMNS.keys():
            ability, slot, pattern = COLUMNS[key]
            assert re.fullmatch(
                pattern.format(min(100, row[key])), (abilities[ability] if ability else numbers)[slot]
            )


def mean(hits, criticals, dice, flat):
    """Of one attack, from the chances to hit at all and to hit critically."""
    return hits * (dice + flat) + criticals * dice


def chance(faces):
    return Fraction(faces, 20)


def advantage(each):
    return 1 - (1 - each) ** 2


def rogue_2024(faces, modifier, sneak):
    """Steady Aim, a shortsword that vexes, and a dagger. With no ally, Sneak Attack needs advantage."""
    hit, critical = advantage(chance(faces)), advantage(chance(1))
    dagger = Fraction(5, 2)
    return (
        mean(hit, critical, Fraction(7, 2) * (1 + sneak), modifier)
        + hit * mean(hit, critical, dagger, 0)
        + (1 - hit) * mean(chance(faces), chance(1), dagger, 0)
    )


D8, D10 = Fraction(9, 2), Fraction(11, 2)


# Against AC 15. The main ability is 18 at level 5 in 2014, and 19 in 2024. At level 11 it is 20.
@pytest.mark.parametrize(
    ("game", "name", "expected"),
    [
        ("srd-5.1", "fighter 5", 2 * mean(chance(13), chance(2), D8, 4 + 2)),  # Dueling
        ("srd-5.1", "fighter 11", 3 * mean(chance(15), chance(2), D8, 5 + 2)),
        ("srd-5.1", "rogue 5", mean(chance(13), chance(1), D8, 4)),  # alone, so no Sneak Attack
        ("srd-5.1", "rogue 11", mean(chance(15), chance(1), D8, 5)),
        ("srd-5.1", "paladin 5", 2 * mean(chance(13), chance(1), D8, 4 + 2)),
        ("srd-5.1", "paladin 11", 2 * mean(chance(15), chance(1), 2 * D8, 5 + 2)),
        ("srd-5.1", "warlock 5", 2 * mean(chance(13), chance(1), D10, 4)),
        ("srd-5.1", "warlock 11", 3 * mean(chance(15), chance(1), D10, 5)),
        ("srd-5.2", "fighter 5", 2 * (mean(chance(13), chance(2), 7, 4) + chance(7) * 4)),  # Graze
        ("srd-5.2", "fighter 11", 3 * (mean(chance(15), chance(2), 8, 5) + chance(5) * 5)),
        ("srd-5.2", "rogue 5", rogue_2024(13, 4, 3)),
        ("srd-5.2", "rogue 11", rogue_2024(15, 5, 6)),
        ("srd-5.2", "paladin 5", 2 * mean(chance(13), chance(1), D8, 4)),
        ("srd-5.2", "paladin 11", 2 * mean(chance(15), chance(1), 2 * D8, 5)),
        ("srd-5.2", "warlock 5", 2 * mean(chance(13), chance(1), D10, 4)),
        ("srd-5.2", "warlock 11", 3 * mean(chance(15), chance(1), D10, 5)),
    ],
)
def test_damage_in_a_turn(game, name, expected):
    distance = 30 if "warlock" in name else 5
    assert rules_py.creature(game, name).damage_per_turn(DUMMY, distance=distance) == expected


@pytest.mark.parametrize(("level", "faces", "modifier", "dice"), [(5, 13, 4, 3), (11, 15, 5, 6)])
def test_a_rogue_with_advantage_adds_its_sneak_attack(level, faces, modifier, dice):
    expected = mean(advantage(chance(faces)), advantage(chance(1)), D8 + dice * Fraction(7, 2), modifier)
    assert (
        rules_py.creature("srd-5.1", f"rogue {level}").damage_per_turn(DUMMY | {"restrained": True})
        == expected
    )


def test_the_bonuses_follow_what_the_player_changes():
    numbers, _ = hero("srd-5.1", "fighter 5", weapon="maul", strength=20, armor="half plate", style="defense")
    assert [numbers[key] for key in ("attack", "damage", "ac", "strength")] == ["+8", "2d6+5", "18", "+8"]
    numbers, abilities = hero("srd-5.2", "wizard 5", intelligence=8, spells="fire bolt, HASTE, cone of cold")
    assert (numbers["spell_dc"], numbers["spell_modifier"]) == ("10", "-1")
    assert list(abilities) == ["Mage Armor", "Fire Bolt", "Haste"]


@pytest.mark.parametrize(
    "text", ["Cleric 7", " cleric7 ", "level 7 cleric", "7th-level Cleric", "cleric (level 7)"]
)
def test_a_hero_is_named_as_people_say_it(text):
    assert rules_py.creature("srd-5.1", text).name == "Cleric 7"


@pytest.mark.parametrize(
    ("text", "given", "message"),
    [
        ("fighter", {}, "Give its level too"),
        ("fighter 21", {}, "levels from 1 to 20"),
        ("fighter 0", {}, "levels from 1 to 20"),
        ("figter 5", {}, "Fighter 5"),
        ("fighter 5", {"weapon": "longswrod"}, "Weapon: .*Longsword"),
        ("fighter 5", {"strength": 99}, "Strength: 99 is out of range"),
        ("fighter 5", {"wepon": "maul"}, "no choice “wepon”"),
    ],
)
def test_a_mistake_is_named(text, given, message):
    with pytest.raises(RulesError, match=message):
        rules_py.creature("srd-5.1", text, given=given)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])
@pytest.mark.parametrize("level", [1, 3, 8, 14, 20])
def test_every_class_gets_through_a_fight(game, level):
    party = [f"{name} {level}" for each, name in TABLES if each == game]
    assert rules_py.encounter(game, party, [f"{level} ogre", "2 ghoul"], fights=5).unfinished.times == 0
