"""Stat blocks as people paste them. Every expected number is read off the text by eye."""

import json
import textwrap
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

import rules_py
from rules_py.cli import main

OLDER = """Bog hound
Medium monstrosity, unaligned
Armor Class 13 (natural armor)
Hit Points 22 (4d8 + 4)
Speed 40 ft., swim 20 ft.
STR DEX CON INT WIS CHA
13 (+1) 15 (+2) 12 (+1) 3 (−4) 12 (+1) 6 (−2)
Saving Throws Dex +4
Skills Perception +3
Senses darkvision 60 ft., passive Perception 13
Languages —
Challenge 1 (200 XP)
Pack Tactics. The hound has advantage on an attack roll against a creature if an ally is within 5 ft. of it.
Actions
Multiattack. The hound makes two bite attacks.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage."""
NEWER = """Bog hound
Medium Monstrosity, Unaligned
AC 13 Initiative +2 (12)
HP 22 (4d8 + 4)
Speed 40 ft., Swim 20 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 13 +1 +1 Dex 15 +2 +4 Con 12 +1 +1
Int 3 −4 −4 WIS 12 +1 +1 Cha 6 −2 −2
Skills Perception +3
Senses Darkvision 60 ft.; Passive Perception 13
Languages None
CR 1 (XP 200; PB +2)
Traits
Pack Tactics. The hound has Advantage on an attack roll while an ally has at least 1 of its
Hit Points. It keeps that until its turn ends.
Actions
Multiattack. The hound makes two Bite attacks.
Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d4 + 2) Piercing damage."""
MARKDOWN = """___
> ## Bog hound
>*Medium monstrosity, unaligned*
> ___
> - **Armor Class** 13 (natural armor)
> - **Hit Points** 22 (4d8 + 4)
> - **Speed** 40 ft., swim 20 ft.
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|13 (+1)|15 (+2)|12 (+1)|3 (-4)|12 (+1)|6 (-2)|
>___
> - **Saving Throws** Dex +4
> - **Skills** [Perception](/rules/skills#perception) +3
> - **Challenge** 1 (200 XP)
> ___
> ***Pack Tactics.*** The hound has advantage near an ally.
>
> ### Actions
> ***Multiattack.*** The hound makes two bite attacks.
>
> ***Bite.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target.
> *Hit:* 7 (2d4 + 2) piercing damage."""
ONE_TO_A_LINE = "STR\n13 (+1)\nDEX\n15 (+2)\nCON\n12 (+1)\nINT\n3 (-4)\nWIS\n12 (+1)\nCHA\n6 (-2)"
LAYOUTS = {
    "older": OLDER,
    "newer": NEWER,
    "markdown": MARKDOWN,
    "web page": OLDER.replace("\n".join(OLDER.splitlines()[5:7]), ONE_TO_A_LINE).replace("\n", "\r\n\r\n"),
    "pdf": "\n".join(textwrap.fill(line, 38) for line in OLDER.splitlines())
    .replace("piercing", "pierc-\ning")
    .replace("Actions", "ACTIONS")
    .replace(" ft", "\xa0ft"),
    "one line": " ".join(OLDER.split()),
    "no line breaks": OLDER.replace("\nMedium", " Medium").replace("\n", ""),
}
HOUND = {"foe.ac": "13", "foe.hp": "22", "foe.size": "medium", "foe.speed": "40", "foe.attack": "+4"}
HOUND |= {"foe.damage": "2d4+2", "foe.attacks": "2", "foe.athletics": "+1", "foe.acrobatics": "+2"}
HOUND |= {"foe.dexterity": "+4", "foe.perception": "+3"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_creature(layout):
    found = rules_py.creature("srd-5.1", LAYOUTS[layout]).to_json()
    assert found["name"] == "Bog hound"
    assert found["inputs"].items() >= HOUND.items()
    assert found["attacks"] == [{"name": "Bite", "bonus": "+4", "damage": "2d4+2"}]
    assert found["inputs"]["foe.features"] == "pack_tactics"


@pytest.mark.parametrize(
    ("line", "numbers", "not_counted"),
    [
        (
            "Goblin: AC 6 [13], HD 1-1 (3hp), Att 1 × spear (1d6), THAC0 19 [0], MV 60’ (20’)",
            "3 13 +0 1d6 1",
            "",
        ),
        (
            "Goblin\nAC 11, HP 5, ATK 2 club +1 (1d4) or 1 bow (far) +2 (1d6), MV near, D +1",
            "5 11 +1 1d4 2",
            "Bow",
        ),
        (
            "Goblin: AC 13, hp 18, Att [2 x claw (1d3), 1 x bite (1d3)] or 1 x hug (2d8), AB +3",
            "18 13 +3 1d3 3",
            "Hug",
        ),
        ("Goblin: AC 5 [14], HD 4 (19hp), Att 1 x club (1d10+1d6), THAC0 15 [+4]", "19 14 +4 1d10+1d6 1", ""),
        ("Goblin: AC 12, HP 5, +1 to hit, 1d6", "5 12 +1 1d6 1", ""),
        (
            "Goblin: Init +1; Atk claw +2 melee (1d4); AC 12; hp 5; Act 2d20; SP stench",
            "5 12 +2 1d4 2",
            "stench",
        ),
        ("Goblin AC 13 HP 11 Attack +3 Damage 1d6+1", "11 13 +3 1d6+1 1", ""),
        ("Goblin: HD 2, AC 13, hp 9, bite +2 (1d6 + 1)", "9 13 +2 1d6+1 1", ""),
        (
            "Goblin: AC 15, hp 22, Att 2 × claw (1d8), 1 × bite (1d8 + poison), AB +5",
            "22 15 +5 1d8 3",
            "poison",
        ),
        (
            "Goblin (AC 5; MV 9”; HD 4+1; hp 19; #AT 1; D 2-8)",
            "19 - - 2d4 1",
            "AC 5, which may count downward",
        ),
        ("Goblin: AC 10, hp 4, THAC0 20, Dmg 1d6", "4 - - 1d6 1", "THAC0 20: enter its attack bonus"),
        ("Goblin: HD 1; AC 6[13]; Atk 1 weapon (1d8); Save 17; Special: None.", "- 13 - 1d8 1", "HD 1: roll"),
    ],
)
def test_an_old_school_line_is_read_and_nothing_is_guessed(line, numbers, not_counted):
    found = rules_py.creature("classic", line)
    assert found.name == "Goblin"
    assert (
        " ".join(found.numbers.get(key, "-") for key in ("hp", "ac", "attack", "damage", "attacks"))
        == numbers
    )
    told = "; ".join(found.not_counted)
    assert not_counted in told if not_counted else not told


@pytest.mark.parametrize(
    ("multiattack", "damage", "is_named"),
    [
        ("The hound makes three attacks: one with its bite and two with its claws.", 7 + 2 * 4.5, False),
        ("The hound makes three attacks, one with its bite and two with its claws.", 7 + 2 * 4.5, False),
        ("The hound makes two claw attacks and a bite attack.", 7 + 2 * 4.5, False),
        ("The hound makes one Bite attack and three Claw attacks.", 7 + 3 * 4.5, False),
        ("The hound makes two attacks, using Bite or Claw in any combination.", 2 * 7, False),
        ("The hound makes two attacks, only one of which can be a bite.", 7 + 4.5, False),
        ("The hound makes three melee attacks or two ranged attacks.", 3 * 7, False),
        ("The hound can use its Howl. It then makes two claw attacks.", 2 * 4.5, True),
        ("The hound makes a number of bite attacks.", 7, True),
    ],
)
def test_a_multiattack_is_counted_or_named(multiattack, damage, is_named):
    text = OLDER.replace("The hound makes two bite attacks.", multiattack)
    text += (
        "\nClaw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage."
    )
    found = rules_py.creature("srd-5.1", text)
    dice = {each.name: each.keys.get("damage", found.numbers["damage"]) for each in found.abilities}
    made = found.abilities[0].keys.get("makes", "Bite").split(", ")
    assert sum(max(rules_py.dice(dice[name]).mean for name in part.split(" or ")) for part in made) == damage
    assert ("Multiattack" in " ".join(found.not_counted)) == is_named


def test_what_a_game_has_no_place_for_is_named():
    text = OLDER.replace("Senses", "Damage Resistances fire\nSenses").replace(
        "two bite attacks", "one bite attack and one claw attack"
    )
    text += (
        "\nClaw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage."
    )
    assert set(rules_py.creature("maneuvers", text).not_counted) == {
        "Resistances: fire",
        "Claw",
        "Pack Tactics",
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{OLDER}\n\n{OLDER}", "more than one stat block"),
        (OLDER * 50, "up to 20,000"),
        (OLDER.replace("Challenge 1", "Challenge " + "9" * 5000), "too long"),
        ("a bog hound", "no creature “a bog hound”"),
    ],
)
def test_what_cant_be_read_says_why(text, message):
    with pytest.raises(rules_py.RulesError, match=message):
        rules_py.creature("maneuvers", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_reads_standard_input(encoding):
    done = CliRunner().invoke(main, ["creature", "srd-5.1", "-", "--json"], input=OLDER.encode(encoding))
    assert json.loads(done.output)["inputs"].items() >= HOUND.items()


@pytest.mark.parametrize("title", ["Bite:", "+1 Bite.", "Big bite."])
def test_an_attack_may_be_titled_freely(title):
    found = rules_py.creature("srd-5.1", OLDER.replace("Bite.", title))
    assert (found.numbers["attack"], found.numbers["damage"]) == ("+4", "2d4+2")


def test_an_attack_with_no_title_is_named():
    found = rules_py.creature("srd-5.1", OLDER + "\nMelee Weapon Attack: +4 to hit. Hit: 4 (1d8) damage.")
    assert "An attack whose name couldn't be read" in found.not_counted


def test_damage_of_a_second_type_is_kept_or_named():
    text = OLDER.replace("piercing damage", "piercing damage plus 7 (2d6) fire damage")
    found = rules_py.creature("srd-5.1", text)
    assert found.numbers["damage"].endswith(" piercing + 2d6 fire")
    assert "Damage types" not in " ".join(found.not_counted)
    assert (
        "Damage types: its fire damage counts as piercing" in rules_py.creature("opposed", text).not_counted
    )


@pytest.mark.parametrize(
    ("action", "keys"),
    [
        (
            "Sling. Ranged Weapon Attack: +3 to hit, range 30/120 ft., one target. "
            "Hit: 3 (1d4 + 1) bludgeoning damage.",
            "ranged-attack; +3; 1d4+1 bludgeoning; 30; 120",
        ),
        (
            "Tail. Melee Weapon Attack: +2 to hit, reach 15 ft., one target. Hit: 2 (1d4) fire damage.",
            "attack; +2; 1d4 fire; 15",
        ),
        (
            "Spit (Recharge 6). It spits in a line that is 60 feet long and 5 feet wide. Each creature "
            "there must make a DC 12 Dexterity saving throw, taking 7 (2d6) acid damage on a failed save, "
            "or half as much damage on a successful one.",
            "save-for-damage; 2d6 acid; 12; dexterity; true; 60; 60 ft line; false; 6",
        ),
    ],
)
def test_an_action_becomes_an_ability(action, keys):
    found = rules_py.creature("srd-5.1", f"{OLDER}\n{action}")
    assert "; ".join(found.abilities[-1].keys.values()) == keys
    assert found.not_counted == rules_py.creature("srd-5.1", OLDER).not_counted


def test_an_ability_that_the_game_refuses_is_named():
    tail = (
        "Tail. Melee Weapon Attack: +2 to hit, reach 99999 ft., one target. Hit: 2 (1d4) bludgeoning damage."
    )
    found = rules_py.creature("srd-5.1", f"{OLDER}\n{tail}")
    assert "Tail" in found.not_counted
    assert [each.name for each in found.abilities] == ["Multiattack", "Bite"]


def test_an_old_school_lines_unlike_attacks_become_abilities():
    line = "Ghoul: AC 6 [13], HD 2 (9hp), Att 2 × claw (1d3), 1 × bite (1d6), THAC0 18 [+1]"
    # Against AC 1, 18 faces hit and the 20 doubles the dice.
    assert rules_py.creature("srd-5.1", line).damage_per_turn({"ac": 1}) == 2 + 2 + 3.5


def test_a_printed_escape_dc_is_the_one_to_beat_but_not_the_dc_of_a_shove():
    gripping = OLDER + " The target is grappled (escape DC 14)."
    assert "escape_dc" not in rules_py.creature("srd-5.1", OLDER).numbers
    assert rules_py.creature("srd-5.1", gripping).numbers["escape_dc"] == "14"
    numbers = rules_py.creature("srd-5.2", gripping).numbers
    assert (numbers["escape_dc"], numbers["unarmed_dc"]) == ("14", "11")


def test_a_character_jotted_down_keeps_its_weapon_and_names_the_rest():
    found = rules_py.creature(
        "srd-5.2", "Thia\nAC 15 HP 31/38\nRapier +7 to hit, 1d8+4 piercing, Sneak Attack 3d6"
    )
    assert [found.numbers[key] for key in ("hp", "attack", "damage", "attacks")] == ["31", "+7", "1d8+4", "1"]
    assert found.not_counted == ("Sneak Attack 3d6", "A maximum of 38 hit points")


@pytest.mark.parametrize(("dice", "damage", "not_counted"), [("1d8", "1d8+2", ()), ("ld8", "0", ("Bite",))])
def test_an_attack_straight_after_the_hit_points_is_read_or_named(dice, damage, not_counted):
    bite = f"Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 7 ({dice} + 2) piercing damage."
    found = rules_py.creature("srd-5.2", f"Wolf\nAC 13\nHP 11\n{bite}")
    assert (found.numbers["damage"], found.not_counted) == (damage, not_counted)


@pytest.mark.parametrize(
    "text",
    [
        OLDER.replace("22 (4d8 + 4)", "1,200 (96d20 + 192)"),
        NEWER.replace("22 (4d8 + 4)", "1\u202f200 (96d20 + 192)"),
        "Titan: AC 15, hp 1,200, claw +9 (2d8)",
        "Titan: AC 15, HD 200 (1,200 hp), claw +9 (2d8)",
    ],
)
def test_hit_points_with_a_separator_for_thousands(text):
    assert rules_py.creature("srd-5.2", text).numbers["hp"] == "1200"


@pytest.mark.parametrize("minus", ["—", "―", "–", "− "])
def test_any_dash_in_the_table_of_scores_is_a_minus(minus):
    text = NEWER.replace("Str 13 +1 +1", f"Str 8 {minus}1 {minus}1")
    numbers = rules_py.creature("srd-5.2", text).numbers
    assert [numbers[each] for each in ("strength", "dexterity", "constitution")] == ["-1", "+4", "+1"]


@pytest.mark.parametrize(
    ("row", "missing"),
    [("Con 12 +1 +1", "Constitution"), ("Str 13 +1 +1", "Strength"), ("Int 3 −4 −4 WIS 12 +1 +1", "Wisdom")],
)
def test_a_missing_score_is_named_and_the_others_are_read(row, missing):
    creature = rules_py.creature("srd-5.2", NEWER.replace(row, ""))
    assert creature.numbers["dexterity"] == "+4"
    assert missing.lower() not in creature.numbers
    assert missing in " ".join(creature.not_counted)


@pytest.mark.parametrize(
    ("clean", "changed"),
    [("(natural armor)", "+ Dex modifier"), ("(natural armor)", "(Dex 2, natural 1)"), ("INT", "lNT")],
)
def test_a_stray_or_garbled_name_of_an_ability_moves_no_score(clean, changed):
    numbers = rules_py.creature("srd-5.2", OLDER.replace(clean, changed)).numbers
    assert (numbers["strength"], numbers["constitution"], numbers["stealth"]) == ("+1", "+1", "+2")


def test_an_old_school_line_may_give_scores_and_experience():
    line = "Cleric: AC 4 [15], hp 14,100 XP, Att 1 x mace (1d6), THAC0 17 [+2], STR 9 DEX 13 WIS 16 CHA 8"
    numbers = rules_py.creature("classic", line).numbers
    assert (numbers["ac"], numbers["hp"], numbers["attack"]) == ("15", "14", "+2")


CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases" / "stat-blocks.jsonl").read_text("utf-8").splitlines()
]
TARGET = {"ac": 15, "hp": 500}
SAVES = dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), "+2")


@pytest.mark.parametrize(
    "case", [each for each in CASES if each["must"] == "read"], ids=lambda case: case.get("name")
)
def test_a_recorded_text_is_read(case):
    found = rules_py.creature(case["game"], case["text"])
    assert found.name == case.get("name", found.name)
    assert (found.numbers["hp"], found.numbers["ac"]) == (str(case["hp"]), str(case["ac"]))
    target = TARGET if case["game"] == "classic" else TARGET | SAVES
    assert found.damage_per_turn(target, distance=case.get("distance", 5)) == Fraction(case["turn"])
    if "takes" in case:
        settings = [f"{key}={text}" for key, text in case["attacked"].items()]
        done = CliRunner().invoke(
            main, ["odds", f"{case['game']}/attack", "--foe", case["text"], "--json", *settings]
        )
        assert Fraction(json.loads(done.output)["amounts"]["damage"]["mean"]) == Fraction(case["takes"])


@pytest.mark.parametrize(
    "case", [each for each in CASES if each["must"] != "read"], ids=lambda case: case["must"]
)
def test_a_recorded_text_is_refused_with_the_cause(case):
    cause = {"ask": "proficiency bonus .*13 \\+ PB", "either": "format that isn't known"}[case["must"]]
    with pytest.raises(rules_py.RulesError, match=cause):
        rules_py.creature(case["game"], case["text"])


LYNX = next(each["text"] for each in CASES if each["must"] == "ask")
SPIRIT = """Ash Spirit
Medium elemental
Armor Class 11 + the level of the spell (natural armor)
Hit Points 30 + 10 for each spell level above 3rd
Speed 30 ft.
Challenge — Proficiency Bonus equals your bonus
Actions
Multiattack. The spirit makes a number of attacks equal to half this spell's level (rounded down).
Slam. Melee Weapon Attack: your spell attack modifier to hit, reach 5 ft., one target. Hit: 1d8 + 2 + the \
spell's level fire damage."""


@pytest.mark.parametrize(
    ("text", "given", "numbers"),
    [
        (LYNX, {"pb": 3}, "16 44 +6 1d6+3 1"),
        (LYNX.replace("XP)", "XP) Proficiency Bonus +2"), {}, "15 36 +5 1d6+2 1"),
        (LYNX.replace("8 × PB", "8 * PB").replace("1d6 + PB", "PBd6"), {"pb": "+4"}, "17 52 +7 4d6 1"),
        (
            LYNX.replace("20 + 8 × PB", "5 + five times your ranger level"),
            {"pb": 2, "level": 4},
            "15 25 +5 1d6+2 1",
        ),
        (SPIRIT, {"spell_level": 5, "spell_attack": 7}, "16 50 +7 1d8+7 2"),
    ],
)
def test_numbers_that_hang_on_another_are_worked_out(text, given, numbers):
    found = rules_py.creature("srd-5.1", text, given=given)
    assert " ".join(found.numbers[key] for key in ("ac", "hp", "attack", "damage", "attacks")) == numbers
    assert found.not_counted == ()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "Give “spell_level” and “spell_attack”"),
        ({"spell_level": "x", "spell_attack": 7}, "level is “x”"),
        ({"spell_levle": 5}, "Did you mean “spell_level”"),
    ],
)
def test_what_is_still_needed_is_named(given, message):
    with pytest.raises(rules_py.RulesError, match=message):
        rules_py.creature("srd-5.1", SPIRIT, given=given)


@pytest.mark.parametrize(
    ("clean", "changed", "named"),
    [
        (
            "13 (natural armor)",
            "13 + its rage",
            "Armor Class 13 + its rage: only its first number is counted",
        ),
        ("22 (4d8 + 4)", "20 (Air only) or 30 (Land only)", "or 30 (Land only): only its first"),
        ("22 (4d8 + 4)", "4d8 + 4", "Hit Points 4d8 + 4: roll them"),
        ("22 (4d8 + 4)", "half its master's", "Hit Points half its master's"),
        ("Pack Tactics.", "Hunts in packs:", "Text with no title: “Hunts in packs"),
        ("Actions\n", "Actions\nIt acts twice in each round.\n", "Actions: “It acts twice"),
    ],
)
def test_what_isnt_understood_outside_an_entry_is_named(clean, changed, named):
    assert named in " ".join(rules_py.creature("srd-5.1", OLDER.replace(clean, changed)).not_counted)


@pytest.mark.parametrize(
    "listed",
    [
        "fire, bludgeoning, piercing, and slashing from nonmagical attacks",
        "Fire; Bludgeoning, Piercing and Slashing damage from non-magical weapons",
        "fire, nonmagical bludgeoning, piercing, and slashing",
        "fire, bludgeoning/piercing/slashing (nonmagical)",
    ],
)
def test_nonmagical_weapons_in_any_wording(listed):
    text = OLDER.replace("Senses", f"Damage Vulnerabilities —\nDamage Resistances {listed}\nSenses")
    found = rules_py.creature("srd-5.1", text)
    assert (found.numbers["resistances"], found.not_counted) == ("fire, nonmagical", ())


@pytest.mark.parametrize(
    "lead", ["The hound can take two legendary actions.", "Legendary Action Uses: 2 (3 in Lair)."]
)
def test_the_number_of_legendary_actions_is_read(lead):
    text = f"{OLDER}\nLegendary Actions\n{lead}\nSnap. The hound makes one bite attack."
    assert rules_py.creature("srd-5.1", text).numbers["legendary_actions"] == "2"
