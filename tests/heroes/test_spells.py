"""Each spell's odds, against an enumeration of its dice as the SRD gives them."""

from fractions import Fraction

import pytest
from icepool import Die, d4, d6, d8, d10, d12, d20

from rules_py.compiler import load_games
from rules_py.language.inputs import entries_text
from rules_py.language.seats import FOE, YOU
from rules_py.solve.attempt import finish
from rules_py.solve.battle.creature.members import Entrant, as_members
from rules_py.solve.battle.questions.encounter import battle_page
from rules_py.solve.battle.questions.one_use import one_use
from tests.heroes.skirmish import Skirmish

OLD, NEW = "srd-5.1", "srd-5.2"
CASTER = {"level": "5", "spell_dc": "15", "spell_attack": "7", "spell_modifier": "4"}
SAVES = {"strength": 0, "dexterity": 1, "constitution": 2, "intelligence": 3, "wisdom": 4, "charisma": 5}
TARGET = {key: str(each) for key, each in SAVES.items()} | {"ac": "16", "type": "humanoid", "hp": "20"}
STR, DEX, CON, INT, WIS, CHA = SAVES.values()


def attack(dice, flat=0, miss=0):
    return d20.map(lambda face: 2 @ dice + flat if face == 20 else dice + flat if face + 7 >= 16 else miss)


def save(bonus, dice, *, half=True):
    return d20.map(lambda face: dice if face + bonus < 15 else dice // 2 if half else 0)


def two_types(bonus, one, other):
    return d20.map(lambda face: one + other if face + bonus < 15 else one // 2 + other // 2)


#: Each with the level that it is cast at, and its damage in 2014, then in 2024 where that differs.
DAMAGE = [
    ("Chill Touch", 0, attack(2 @ d8), attack(2 @ d10)),
    ("Eldritch Blast", 0, 2 @ attack(d10)),
    ("Fire Bolt", 0, attack(2 @ d10)),
    ("Poison Spray", 0, save(CON, 2 @ d12, half=False), attack(2 @ d12)),
    ("Produce Flame", 0, attack(2 @ d8)),
    ("Ray of Frost", 0, attack(2 @ d8)),
    ("Sacred Flame", 0, save(DEX, 2 @ d8, half=False)),
    ("Shocking Grasp", 0, attack(2 @ d8)),
    ("Vicious Mockery", 0, save(WIS, 2 @ d4, half=False), save(WIS, 2 @ d6, half=False)),
    ("Burning Hands", 2, save(DEX, 4 @ d6)),
    ("Divine Smite", 6, 5 @ d8, 7 @ d8),
    ("Guiding Bolt", 2, attack(5 @ d6)),
    ("Hellish Rebuke", 2, save(DEX, 3 @ d10)),
    ("Inflict Wounds", 2, attack(4 @ d10), save(CON, 3 @ d10)),
    ("Magic Missile", 2, 4 @ (d4 + 1)),
    ("Thunderwave", 2, save(CON, 3 @ d8)),
    ("Acid Arrow", 3, attack(5 @ d4, miss=(5 @ d4) // 2)),
    ("Moonbeam", 3, save(CON, 3 @ d10)),
    ("Scorching Ray", 3, 4 @ attack(2 @ d6)),
    ("Shatter", 3, save(CON, 4 @ d8)),
    ("Spiritual Weapon", 5, attack(2 @ d8, 4), attack(4 @ d8, 4)),
    ("Fireball", 4, save(DEX, 9 @ d6)),
    ("Lightning Bolt", 3, save(DEX, 8 @ d6)),
    ("Spirit Guardians: again", 4, save(WIS, 4 @ d8)),
    ("Blight", 5, save(CON, 9 @ d8)),
    ("Ice Storm", 5, two_types(DEX, 3 @ d8, 4 @ d6), two_types(DEX, 3 @ d10, 4 @ d6)),
    ("Cone of Cold", 6, save(CON, 9 @ d8)),
    ("Flame Strike", 6, two_types(DEX, 4 @ d6, 5 @ d6), two_types(DEX, 6 @ d6, 6 @ d6)),
    ("Chain Lightning", 7, save(DEX, 10 @ d8)),
    ("Disintegrate", 7, save(DEX, 13 @ d6 + 40, half=False)),
    ("Finger of Death", 7, save(CON, 7 @ d8 + 30)),
    ("Sunburst", 8, save(CON, 12 @ d6)),
    ("Meteor Swarm", 9, two_types(DEX, 20 @ d6, 20 @ d6)),
]
MELEE = ("Shocking Grasp", "Inflict Wounds", "Divine Smite")
both_games = pytest.mark.parametrize("game", [OLD, NEW])


def caster(name, level=0):
    spell = name.partition(":")[0]
    return CASTER | {"abilities": entries_text({spell: {"spell": spell, "cast_at": level}})}


def cast(game, name, level, foes, distance=10):
    page, spec = battle_page(load_games()[game])
    entrants = [Entrant("", YOU, caster(name, level)), *[Entrant("", FOE, TARGET | each) for each in foes]]
    actor, *others = as_members(page.ruleset, page.action, entrants)
    return finish(one_use(page, spec, actor, others, name, distance))


@both_games
@pytest.mark.parametrize(("name", "level", "dice"), [(name, level, dice) for name, level, *dice in DAMAGE])
def test_a_spell_deals_its_dice(game, name, level, dice):
    expected, distance = (
        dice[-1 if game == NEW else 0],
        5 if name in MELEE or (name, game) == ("Chill Touch", NEW) else 10,
    )
    hp = int(expected.mean())
    assert cast(game, name, level, [{"hp": "900"}], distance).on_each[0].damage == expected.mean()
    assert cast(game, name, level, [{"hp": str(hp)}], distance).on_each[0].drops == expected.probability(
        ">=", hp
    )


@both_games
@pytest.mark.parametrize(
    ("name", "level", "bonus", "caught", "condition"),
    [
        ("Bane", 2, CHA, 4, "baned"),
        ("Faerie Fire", 1, DEX, 4, "outlined"),
        ("Hold Person", 3, WIS, 2, "paralyzed"),
        ("Web", 2, DEX, 4, "restrained"),
        ("Hypnotic Pattern", 3, WIS, 6, "incapacitated"),
        ("Hold Monster", 5, WIS, 1, "paralyzed"),
    ],
)
def test_a_condition_lands_on_a_failed_save_and_ends_with_concentration(
    game, name, level, bonus, caught, condition
):
    assert cast(game, name, level, [{}]).on_each[0].lands == (d20 + bonus).probability("<", 15)
    fight = Skirmish(game, [caster(name, level)], [TARGET] * 7)
    fight.take(name, 1, best=lambda change, _: len(change.edits))
    assert sum(condition in fight.conditions(who) for who in range(1, 8)) == caught
    fight.hurt(0, 1, best=lambda change, _: len(change.edits))
    assert not any(condition in fight.conditions(who) for who in range(1, 8))


@both_games
@pytest.mark.parametrize(
    ("name", "level", "old", "new"),
    [
        ("Cure Wounds", 2, 2 @ d8 + 4, 4 @ d8 + 4),
        ("Healing Word", 2, 2 @ d4 + 4, 4 @ d4 + 4),
        ("Mass Healing Word", 4, 2 @ d4 + 4, 3 @ d4 + 4),
        ("Mass Cure Wounds", 6, 4 @ d8 + 4, 6 @ d8 + 4),
        ("Heal", 7, Die([80]), Die([80])),
    ],
)
def test_a_spell_heals_its_dice(game, name, level, old, new):
    offer = Skirmish(game, [caster(name, level) | {"hp": "99"}], [TARGET]).offer(name, 0)
    assert Die({-harm[1]: ways for _, harm, ways in offer.outcomes}).equals(
        old if game == OLD else new, simplify=True
    )


@both_games
@pytest.mark.parametrize(
    ("name", "hits", "is_hit"),
    [
        ("Bless", (d20 + d4 + 5).probability(">=", 16), Fraction(10, 20)),
        ("Shield of Faith", Fraction(10, 20), Fraction(8, 20)),
        ("Haste", Fraction(10, 20), Fraction(8, 20)),
        ("Greater Invisibility", Fraction(3, 4), Fraction(1, 4)),
    ],
)
def test_a_spell_helps_an_ally(game, name, hits, is_hit):
    fight = Skirmish(game, [caster(name), {"attack": "5", "ac": "15"}], [TARGET | {"attack": "4"}])
    fight.take(name, 1)
    assert (fight.chance_to_hurt(1, 2), fight.chance_to_hurt(2, 1)) == (hits, is_hit)


@both_games
def test_mage_armor_and_shield_raise_the_ac(game):
    foe = TARGET | {"attack": "4"}
    armored = Skirmish(game, [caster("Mage Armor") | {"ac": "12"}], [foe])
    assert armored.chance_to_hurt(1, 0) == Fraction(10, 20)
    assert Skirmish(game, [caster("Shield") | {"ac": "12"}], [foe]).chance_to_hurt(1, 0) == Fraction(8, 20)


@both_games
def test_hunters_mark_adds_a_die_to_each_hit(game):
    fight = Skirmish(game, [caster("Hunter's Mark") | {"attack": "7", "damage": "1d8", "hp": "99"}], [TARGET])
    fight.take("Hunter's Mark", 1)
    assert fight.offer("attack", 1).mean_harm == attack(d8 + d6).mean()


def test_spells_that_go_by_hit_points():
    assert [each.drops for each in cast(OLD, "Power Word Kill", 9, [{"hp": "101"}]).on_each] == [0]
    assert [each.drops for each in cast(OLD, "Power Word Kill", 9, [{"hp": "100"}]).on_each] == [1]
    assert cast(NEW, "Power Word Kill", 9, [{"hp": "101"}]).on_each[0].drops == (12 @ d12).probability(
        ">=", 101
    )
    harm = save(CON, 14 @ d6)
    assert (
        cast(OLD, "Harm", 6, [{"hp": "40"}]).on_each[0].damage == harm.map(lambda each: min(each, 39)).mean()
    )
    assert cast(NEW, "Harm", 6, [{"hp": "40"}]).on_each[0].drops == harm.probability(">=", 40)


def test_an_area_rolls_its_dice_once_for_all_that_it_catches():
    expected = (8 @ d6).map(
        lambda total: sum((save(DEX, Die([total])) >= hp).if_else(1, 0) for hp in (10, 14, 20, 28))
    )
    found = cast(OLD, "Fireball", 3, [{"hp": str(hp)} for hp in (99, 28, 10, 20, 14)])
    assert found.dropped == {count: expected.probability(count) for count in expected}
    assert found.on_each[0].damage == 0


def test_darts_move_on_from_a_foe_that_drops():
    # Each deals 2 to 5, and so drops a foe with 3 hit points 3 times in 4. Two always do.
    assert cast(OLD, "Magic Missile", 1, [{"hp": "3"}] * 3).dropped == {
        1: Fraction(1, 16),
        2: Fraction(33, 64),
        3: Fraction(27, 64),
    }


def test_a_spell_for_humanoids_does_nothing_to_a_beast():
    assert cast(OLD, "Hold Person", 2, [{"type": "beast"}]).on_each[0].refusals
