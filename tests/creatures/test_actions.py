"""What the wording of a trait or an action becomes. The creature is made up, and its keys read by eye."""

import pytest

import rules_py

HEAD = """Mire brute
Large monstrosity, unaligned
Armor Class 13
Hit Points 40 (6d10 + 7)
Speed 30 ft.
STR DEX CON INT WIS CHA
16 (+3) 10 (+0) 12 (+1) 3 (-4) 12 (+1) 6 (-2)
Challenge 2 (450 XP)
"""
MAW = "Maw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage"
TRIP = "must succeed on a DC 12 Strength saving throw or be knocked prone"


def brute(traits="", hit="", actions="", game="srd-5.1"):
    return rules_py.creature(game, f"{HEAD}{traits}\nActions\n{MAW}{hit}.\n{actions}")


def keys(creature, name):
    return " ".join(f"{key}={text}" for key, text in creature.lists["abilities"][name].items())


@pytest.mark.parametrize(
    ("hit", "name", "expected"),
    [
        (f", and the target {TRIP}", "Maw (prone)", "action=inflict dc=12 save=strength gives=prone"),
        (
            ". If the target is Small or smaller, it is grappled (escape DC 13) and blinded",
            "Maw (grappled)",
            "action=inflict no_save=true gives=grappled meanwhile=blinded largest=small",
        ),
        (
            ". Wisdom Saving Throw: DC 11. Failure: The target has the Stunned condition until the end of "
            "the brute's next turn",
            "Maw (stunned)",
            "action=inflict dc=11 save=wisdom gives=stunned until=source_turn_end",
        ),
        (
            ", or 2 (1d4) piercing damage if the brute is Bloodied",
            "Maw (bloodied)",
            "action=attack attack=+5 damage=1d4 piercing needs=bloodied",
        ),
    ],
)
def test_what_follows_a_hit(hit, name, expected):
    found = brute(hit=hit)
    assert (keys(found, name), found.not_counted) == (expected, ())


def test_a_trait_is_known_by_its_wording():
    found = brute(
        "Knitting Flesh. The brute regains 4 hit points at the start of its turn. If the brute takes cold "
        "damage, this trait does not function for a round."
    )
    assert found.lists["traits"] == {"regeneration": {"amount": "4"}}
    assert (found.numbers["seared_by"], found.not_counted) == ("cold", ())


def test_a_legendary_action_makes_an_attack_at_its_price():
    found = brute(actions="Legendary Actions\nSnap (Costs 2 Actions). The brute makes one maw attack.")
    assert keys(found, "Snap") == "makes=Maw cost=legendary at=other_turn_end price=2"
    assert found.numbers["legendary_actions"] == "3"


@pytest.mark.parametrize(
    ("parts", "not_counted"),
    [
        ({"traits": "Gills. The brute can breathe mud."}, ()),
        ({"traits": "Gills. The brute can breathe mud, which gives it +2 AC."}, ("Gills",)),
        ({"traits": "Gills. The brute can breathe mud. It hums a strange tune."}, ("Gills",)),
        (
            {"traits": "Dry Hide. If the brute takes fire damage, it has disadvantage on attacks."},
            ("Dry Hide (a weakness)",),
        ),
        ({"hit": f". Under a full moon, the target {TRIP}"}, ("Maw: its other effects",)),
        ({"hit": ", and the target is stunned until it sneezes"}, ("Maw: its other effects",)),
        ({"hit": ", and the target is stunned. A sneeze ends this"}, ("Maw: its other effects",)),
        ({"actions": f"Stamp. While the brute is muddy, each creature {TRIP}."}, ("Stamp",)),
    ],
)
def test_what_isnt_understood_is_named_and_never_guessed(parts, not_counted):
    found = brute(**parts)
    assert found.not_counted == not_counted
    assert [each.name for each in found.abilities] == ["Maw"]


def test_a_game_without_abilities_names_a_rider():
    assert brute(hit=f", and the target {TRIP}", game="classic").not_counted == ("Maw: its other effects",)
