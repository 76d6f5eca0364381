"""What the Spells page says of a spell. tests/heroes/test_spells.py has each spell's dice."""

from fractions import Fraction

import pytest
from icepool import Die, d4, d6, d8, d20

import rules_py
from macros.pages.spells import listed_spells
from rules_py.compiler import load_games
from rules_py.view.pages import updates
from rules_py.view.update import merge
from rules_py.wording import decimal
from tests.view.table_page import compare_updates, figures, plain, present, words

OLD, NEW = "srd-5.1", "srd-5.2"


def ask(spell, *creatures, given=(), game=OLD, **extras):
    extras |= {"view": "spell", "spell": spell, "creatures": list(creatures)}
    if creatures and "slots" in creatures[0]["numbers"]:
        extras["caster"] = creatures[0]
    update = merge(updates(load_games(), game, list(dict(given).items()), (), extras))
    html = "".join(update["slots"].values())
    return figures(html), words(html), update


@pytest.mark.slow
@pytest.mark.parametrize("game", [OLD, NEW])
def test_every_spell_has_a_figure_on_a_plain_page(game):
    without = {name for name in load_games()[game].spells if not ask(name, game=game)[0]}
    assert without <= {"Invisibility", "Lesser Restoration"}


def test_a_spell_lists_its_facts_and_asks_for_only_what_counts():
    spells = {each.name: each for each in listed_spells(load_games()[OLD])}
    assert spells["Fireball"].facts == ["Level 3", "Action", "Range 150 ft", "20 ft sphere"]
    assert spells["Shield of Faith"].facts == ["Level 1", "Bonus action", "Concentration"]
    assert spells["Fireball"].asks == ["slot", "you.spell_dc", "foe.how_many", "foe.hp", "foe.dexterity"]
    assert spells["Fire Bolt"].asks == ["you.level", "you.spell_attack", "foe.hp", "foe.ac"]
    assert spells["Fire Bolt"].growth == "Its dice grow at your levels 5, 11 and 17."
    assert spells["Hunter's Mark"].anchor == "hunters-mark"


def test_an_area_drops_some_of_the_plain_foes():
    given = {"slot": "4", "you.spell_dc": "15", "foe.how_many": "3", "foe.hp": "22", "foe.dexterity": "2"}
    found, _, _ = ask("Fireball", given=given)
    fails = d20 + 2 < 15
    count = (9 @ d6).map(lambda total: 3 @ fails.map(lambda failed: int(total // (2 - failed) >= 22)))
    assert found["lands"] == Fraction(12, 20)
    assert found["drops"] == count.mean()
    assert [found[f"dropped:{each}"] for each in range(4)] == list(count.probabilities())


@pytest.mark.parametrize(
    ("spell", "action", "given", "lands"),
    [
        ("Fire Bolt", "spell-attack", {"bonus": 7, "you.damage": "2d10", "foe.ac": 11}, "hit"),
        ("Fireball", "save-for-damage", {"dc": 15, "you.damage": "8d6", "foe.save": -1}, "failed"),
        ("Magic Missile", "sure-damage", {"you.damage": "3d4+3"}, None),
    ],
)
def test_a_heros_odds_agree_with_the_rules_page_and_with_compare(spell, action, given, lands):
    wizard, ogre = present(NEW, "wizard 5", "you"), present(NEW, "ogre", "foe", hp=9)
    wizard["numbers"]["abilities"] = f'{{"{spell}": {{"spell": "{spell}"}}}}'
    found, _, _ = ask(spell, wizard, ogre, game=NEW)
    page = rules_py.odds(f"{NEW}/{action}", given | {"foe.hp": 9})
    assert (found["damage"], found["drops"]) == (page.amounts["damage"].mean, page.chances["dropped"])
    assert found.get("lands") == page.chances.get(lands)
    rows = next(each for each in compare_updates(NEW, wizard, ogre, distance="10") if "abilities" in each)
    assert decimal(found["damage"], 1) in words(rows["slots"][f"gist::{spell}"])


def test_a_warlock_casts_with_its_only_slots_and_keeps_its_features():
    warlock, foe = present(OLD, "warlock 5", "you"), plain("Post", "foe", ac=8, hp=99, dexterity=0)
    # +7 misses only on a 1. Each of two beams deals 1d10+4, and a 20 adds 1d10.
    assert ask("Eldritch Blast", warlock, foe)[0]["damage"] == 2 * Fraction(19 * 19 + 11, 40)
    assert "Warlock 5 casts it at level 3" in ask("Hellish Rebuke", warlock, foe)[1]


def test_a_foe_that_is_out_of_range_or_unfit_is_told_of():
    cleric = present(OLD, "cleric 5", "you")
    guard, wolf = plain("Guard", "foe", type="humanoid"), plain("Wolf", "foe", type="beast", wisdom=1)
    found, told, _ = ask("Hold Person", cleric, wolf, guard, distance="100")
    assert "It lands on Guard" in told
    assert "Wolf: It has no effect on a creature of this type." in told
    assert "The caster is 10 ft away, as 100 ft is too far." in told
    assert "Assumed for Guard: Wisdom save" in told
    assert ask("Hold Person", cleric, wolf)[0] == {} != found


def test_what_is_left_out_stands_beside_the_number():
    witch = plain("Witch", "foe") | {"not_counted": ["Counterspell"]}
    _, told, _ = ask("Fireball", witch)
    assert "It deals at most" in told
    assert "Witch's Counterspell isn't counted, and could only lower these numbers." in told


def test_a_lasting_spell_shows_each_turn():
    given = {"you.spell_dc": "30", "foe.hp": "99"}
    assert ask("Moonbeam", given=given)[0]["again"] == 11
    found, told, _ = ask("Spirit Guardians", given=given)
    assert (found["damage"], told[:12]) == ((3 @ d8).mean(), "In each turn")


def test_a_spell_that_goes_by_hit_points_asks_for_them():
    assert ask("Sleep", given={"foe.hp": "22"})[0] == {"lands": (5 @ d8).probability(">=", 22)}


def test_healing_shows_what_it_heals():
    _, told, _ = ask("Mass Cure Wounds", given={"slot": "6", "you.spell_modifier": "4"})
    assert "each of up to 6 creatures for 22 hit points on average, from 8 to 36." in told


def test_a_boon_shows_what_it_changes():
    given = {"ally.attack": "5", "ally.damage": "1d8", "ally.ac": "15", "foe.ac": "16", "foe.attack": "4"}
    blessed = d20.map(lambda face: 2 @ d8 if face == 20 else (face + 5 + d4 >= 16).if_else(d8, Die([0])))
    assert ask("Bless", given=given)[0] == {"damage": blessed.mean(), "damage:before": Fraction(11 * 9, 40)}
    assert ask("Shield", given=given)[0] == {"is_hit": Fraction(5, 20), "is_hit:before": Fraction(10, 20)}


def test_a_boon_is_not_counted_twice():
    wizard, foe = present(OLD, "wizard 5", "you", ac=15), plain("Guard", "foe", attack=4)
    assert ask("Shield", wizard, foe)[0] == {"is_hit": Fraction(5, 20), "is_hit:before": Fraction(10, 20)}
    assert "its numbers count it already" in ask("Mage Armor", wizard, foe)[1]
    assert "someone else" in ask("Haste", wizard, foe)[1]


def test_a_field_that_cannot_be_read_is_named():
    found, told, update = ask("Fireball", given={"foe.how_many": "lots"})
    assert (found, update["state"], update["invalid"]) == ({}, "error", ["foe.how_many"])
    assert "How many:" in told
