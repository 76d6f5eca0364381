"""Wording that is near the books', and means something else. The right reading is taken from each text."""

from fractions import Fraction

import pytest

from tests.creatures.test_actions import brute, keys

CLAW = "Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) slashing damage."
SAVE = (
    "must make a DC 12 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save, or half as much "
    "damage on a successful one."
)
CONE = f"Each creature in a 15-foot cone {SAVE}"
FORTITUDE = (
    "If damage reduces the brute to 0 hit points, it must make a Constitution saving throw with a DC of 5 + "
    "the damage taken, unless the damage is radiant or from a critical hit."
)


def assert_only_named(found, line):
    assert found.not_counted == (line,)
    assert (found.numbers, found.lists) == (brute().numbers, brute().lists)


@pytest.mark.parametrize(
    "trait",
    [
        "Pack Tactics. The brute deals an extra 7 (2d6) damage if an ally is adjacent to the target.",
        "Magic Resistance. The brute is immune to spells of 3rd level or lower.",
        "Evasion. Attacks of opportunity against the brute miss.",
        "Loner. The brute has advantage on attack rolls against a creature if no ally is within 5 ft of it.",
        "Shifter. The brute can polymorph into a bear. In that form it has AC 18.",
        "Alert. The brute can't be surprised, and attack rolls against it have disadvantage.",
        "Mounted. The brute and its rider have +2 AC.",
        "Blink. The brute teleports away whenever it is hit, and the blow misses.",
        "Quick. The brute can take the Dash or Dodge action as a bonus action.",
        "Seer. The brute knows the future and takes two turns each round.",
        "Riposte. The brute can make an opportunity attack when a creature steps near.",
        "Gifts. At will: mimic, fireball.",
        "Spells. The brute knows fireball.",
        "Wet. While underwater, the brute swims fast. On land it has advantage on attack rolls.",
        "Siege. The brute deals double damage to objects and prone creatures.",
        "Regeneration (3/Day). The brute regains 10 hit points at the start of its turn.",
        "Rust. Any creature wearing metal armor that starts its turn within 10 feet takes 5 fire damage.",
        f"Tough. {FORTITUDE.replace('5 +', '15 +')}",
        f"Tough. {FORTITUDE.replace('radiant', 'fire, radiant')}",
    ],
)
def test_a_trait_that_only_looks_familiar_is_named(trait):
    assert_only_named(brute(trait), trait.partition(".")[0].partition(" (")[0])


@pytest.mark.parametrize(
    ("actions", "line"),
    [
        (f"Flame (Recharge 5-6; Bloodied Only). {CONE}", "Flame"),
        (f"Flame. Each ally within 10 feet {SAVE}", "Flame"),
        (f"Gaze. The brute targets one paralyzed creature within 30 feet. The target {SAVE}", "Gaze"),
        ("Hex. One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or be cursed.", "Hex"),
        (CLAW.replace("one target", "one incapacitated creature"), "Claw"),
        (CLAW.replace("Claw", "Maw").replace("1d6", "9d6"), "Maw (actions)"),
        (f"Reactions\n{CLAW}", "Claw"),
        (f"Lair Actions\n{CLAW}", "Claw"),
        ("Multiattack (Recharge 6). The brute makes three maw attacks.", "Multiattack"),
        ("Multiattack. The brute makes three attacks: one with its maw.", "Multiattack: the rest of it"),
        ("Bonus Actions\nSnap. The brute makes one maw attack against a prone creature.", "Snap"),
        ("Legendary Actions\nMaw. The brute gnaws.", "Maw (legendary)"),
        (
            "Reactions\nParry (1/Day). The brute adds 3 to its AC against one melee attack "
            "that would hit it.",
            "Parry",
        ),
    ],
)
def test_an_action_on_unknown_terms_is_named_and_not_used(actions, line):
    assert_only_named(brute(actions=actions), line)


@pytest.mark.parametrize(
    "hit",
    [
        ". A prone target is stunned until the end of its next turn",
        ". A frightened creature takes 7 (2d6) psychic damage",
        ". While poisoned, the target takes 7 (2d6) poison damage",
        ". If the target is Small or smaller, it takes an extra 7 (2d6) fire damage",
    ],
)
def test_what_a_hit_does_only_to_some_targets_isnt_done_to_all(hit):
    assert_only_named(brute(hit=hit), "Maw: its other effects")


@pytest.mark.parametrize(
    "hit", [". The target takes an extra 7 (2d6) fire damage", " and 7 (2d6) fire damage"]
)
def test_extra_damage_is_part_of_the_hit(hit):
    # +5 against AC 15 hits on 11 faces for 14.5, and one of them rolls the dice, 11.5, again.
    found = brute(hit=hit)
    assert (found.damage_per_turn({"ac": 15, "hp": 99}), found.not_counted) == (Fraction(171, 20), ())


@pytest.mark.parametrize(
    ("text", "makes", "not_counted"),
    [
        ("attacks twice with its claw and once with its maw", "Claw, Claw, Maw", ()),
        ("makes up to three claw attacks", "Claw, Claw, Claw", ()),
        ("makes two claw attacks (three while bloodied)", "Claw, Claw", ("Multiattack: the rest of it",)),
        (
            "makes two claw attacks. It can replace one attack with a maw attack if the target is prone",
            "Claw, Claw",
            ("Multiattack: the rest of it",),
        ),
        (
            "makes two claw attacks.\nMultiattack (Bear Form Only). The brute makes five claw attacks",
            "Claw, Claw",
            ("Multiattack: the rest of it",),
        ),
    ],
)
def test_a_multiattack(text, makes, not_counted):
    found = brute(actions=f"{CLAW}\nMultiattack. The brute {text}.")
    assert (keys(found, "Multiattack"), found.not_counted) == (f"makes={makes}", not_counted)


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (f"Flame (Dragon Form Only; Recharge 5-6). {CONE}", {"recharge": "5"}),
        (f"Flame (2/Short Rest). {CONE}", {"uses": "2"}),
        (f"Legendary Actions\nFlame (Costs 2 Actions, Recharge 6). {CONE}", {"price": "2", "recharge": "6"}),
        (
            f"Flame. {CONE.replace(' on a f', ' and 7 (2d6) cold damage on a f')}",
            {"damage": "4d6 fire + 2d6 cold"},
        ),
        (
            f"Flame. Each creature in a 10-foot radius centered on a point within 120 feet {SAVE}",
            {"area": "10 ft sphere", "range": "120"},
        ),
        (
            f"Flame. {CONE.partition(',')[0]}. On a failure, it takes 14 (4d6) fire damage. On a success, it "
            "takes half as much damage.",
            {"half": "true"},
        ),
    ],
)
def test_a_blast(actions, expected):
    found = brute(actions=actions)
    assert {key: found.lists["abilities"]["Flame"].get(key) for key in expected} == expected
    assert found.not_counted == ()


@pytest.mark.parametrize(
    ("actions", "line"),
    [
        (f"Flame. The brute exhales fire and heals itself. {CONE}", "Flame: its other effects"),
        (f"Flame. {CONE} The brute can use this only once.", "Flame: its other effects (a weakness)"),
        (f"Flame. {CONE} The brute then dies.", "Flame: its other effects (a weakness)"),
        (f"{CLAW} Each creature within 10 feet takes 3 (1d6) fire damage.", "Claw: its other effects"),
        (
            f"{CLAW} The target is grappled (escape DC 13).\n"
            f"{CLAW.replace('Claw', 'Tail')} The target is grappled (escape DC 19).",
            "Escape DC 19: it counts as 13",
        ),
    ],
)
def test_what_is_counted_in_part_says_so(actions, line):
    assert brute(actions=actions).not_counted == (line,)
