"""The house rules that the workshop starts from, on a rule's page, Compare, the fight and an encounter."""

import json
from fractions import Fraction

import pytest

from rules_py.compiler import load_games
from rules_py.language.seats import FOE, YOU
from rules_py.solve.attempt import finish
from rules_py.solve.battle.creature.members import Entrant
from rules_py.solve.battle.questions.encounter import Encounter, Switches
from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.house_rules.support import STARTERS, attempt, starter
from tests.view.table_page import words

pytestmark = pytest.mark.slow

FIFTH = ("srd-5.1", "srd-5.2")
GAMES = (*FIFTH, "maneuvers")
SWORD = {"you.attack": "5", "you.damage": "1d8+3", "foe.ac": "15", "foe.hp": "50"}
#: It hits on an 11, and any hit drops a creature like it.
COIN = {"hp": "1", "ac": "11", "attack": "0", "damage": "1", "tactics": "attacks"}
HARMLESS = COIN | {"damage": "0"}


def seated(you, foe):
    return {
        f"{side}.{key}": text for side, each in (("you", you), ("foe", foe)) for key, text in each.items()
    }


def wins(ruleset, party, foes, rulings=None):
    """The party goes first."""
    sides = [(YOU, each) for each in party] + [(FOE, each) for each in foes]
    members = [Entrant(f"C{at}", side, numbers) for at, (side, numbers) in enumerate(sides)]
    return finish(
        Encounter(ruleset, members, rulings or {}, Switches(order="listed")).estimate()
    ).win.estimate


def compared(library, game, given):
    return merge(updates(library, f"{game}/compare", list(given.items())))["slots"]


@pytest.mark.parametrize(
    "folder", sorted(STARTERS.glob("*/*")), ids=lambda each: f"{each.parent.name}/{each.name}"
)
def test_each_is_a_whole_house_rule(folder):
    game = starter(folder.parent.name, folder.name).game(folder.name)
    assert {"format", "extends", "title", "summary"} <= game.draft.written.head.entries.keys()


@pytest.mark.parametrize("game", GAMES)
def test_flanking_on_a_rules_page_and_on_compare(game):
    """Against AC 15 it takes a 10, and with an ally an 8."""
    library = starter("flanking", game)
    alone, flanking = (
        attempt(library[game], "attack", SWORD | {"ally_beside": each}) for each in ("table", "yes")
    )
    assert (alone.chance("hit"), flanking.chance("hit")) == (Fraction(11, 20), Fraction(13, 20))
    assert "Added to your attack: +2 (you flank the foe)." in flanking.working().why
    assert (
        'attack.hit" data-exact="13/20"'
        in compared(library, game, SWORD | {"ally_beside": "yes"})["row:attack"]
    )


@pytest.mark.parametrize(
    ("game", "action", "given", "faces"),
    [
        *[(game, "ranged-attack", SWORD, 11) for game in FIFTH],
        *[(game, "opportunity-attack", SWORD, 13) for game in FIFTH],
        *[(game, "spell-attack", {"foe.ac": 15}, 11) for game in FIFTH],
        *[(game, "spell-attack", {"foe.ac": 15, "is_melee": True}, 13) for game in FIFTH],
        ("maneuvers", "attack", SWORD | {"you.range": 60, "distance": 30}, 11),
    ],
)
def test_flanking_is_for_melee_alone(game, action, given, faces):
    found = attempt(starter("flanking", game)[game], action, given | {"ally_beside": "yes"})
    assert found.chance("hit") == Fraction(faces, 20)


@pytest.mark.parametrize("game", GAMES)
def test_flanking_in_the_fight_and_in_an_encounter(game):
    """Going first with chances p and q, you win p / (p + q - pq)."""
    ruleset, coins = starter("flanking", game)[game], seated(COIN, COIN)
    for name, chance in (("ally_beside", 3 / 4), ("foe.ally_beside", 5 / 8)):
        assert attempt(ruleset, "fight", coins | {name: "yes"}).chance("win") == pytest.approx(chance)
    assert wins(ruleset, [COIN], [COIN]) == pytest.approx(2 / 3, abs=0.025)
    # An ally who does no harm still gives the bonus.
    post = HARMLESS | {"hp": "500"}
    members = [Entrant("Ann", YOU, COIN), Entrant("Post", YOU, post), Entrant("Bo", FOE, COIN)]
    found = finish(
        Encounter(ruleset, members, {}, Switches(order="listed", foes_targets="weakest")).estimate()
    )
    assert found.drops[0].estimate == pytest.approx(1 / 4, abs=0.025)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("attacks", [1, 2])
def test_maximum_criticals_on_a_rules_page_and_on_compare(game, attacks):
    """Ten faces deal 1d8 + 3, and the 20 deals 8 more."""
    library, given = starter("maximum-criticals", game), SWORD | {"you.attacks": str(attacks)}
    found, damage = attempt(library[game], "attack", given), attacks * Fraction(11 * 75 + 80, 200)
    assert found.figure("damage") == damage
    assert "A critical hit rolls 1d8 + 11, and deals 12 to 19 (15.5 on average)." in found.working().steps
    assert f'attack.damage" data-exact="{damage}"' in compared(library, game, given)["row:attack"]


@pytest.mark.parametrize("game", FIFTH)
@pytest.mark.parametrize(
    ("action", "given", "twentieths"),
    [
        # Sneak Attack's 2d6 goes on every hit, and has its 12 on the 20.
        ("attack", SWORD | {"you.once_per_turn": "2d6"}, 11 * 14.5 + 8 + 12),
        (
            "attack",
            SWORD | {"you.damage": "1d8+3 slashing + 2d6 fire", "foe.immunities": "fire"},
            11 * 7.5 + 8,
        ),
        ("attack", SWORD | {"you.critical_extra": "1d8"}, 11 * 7.5 + 8 + 4.5),
        ("two-weapon-fighting", SWORD | {"you.second_damage": "1d6"}, 11 * 7.5 + 8 + 11 * 3.5 + 6),
        ("spell-attack", {"foe.ac": 15, "you.damage": "2d10"}, 11 * 11 + 20),
        ("save-for-damage", {"you.damage": "7", "half": False, "dc": 12, "foe.dexterity": 1}, 10 * 7),
    ],
)
def test_maximum_criticals_reach_every_attack(game, action, given, twentieths):
    found = attempt(starter("maximum-criticals", game)[game], action, given)
    assert found.figure("damage") == Fraction(twentieths) / 20


@pytest.mark.parametrize("game", GAMES)
def test_maximum_criticals_in_the_fight_and_in_an_encounter(game):
    """Only a 20 hits. It now deals 7 or more, and so drops the foe, whose first hit would drop you."""
    ruleset = starter("maximum-criticals", game)[game]
    ability = json.dumps({"Bite": {"action": "attack", "attack": "0", "damage": "1d6"}})
    you, foe = COIN | {"damage": "0", "abilities": ability}, COIN | {"hp": "7", "ac": "40"}
    naturals = {"ruling.naturals": "attacks"} if game == "maneuvers" else {}
    chance = attempt(ruleset, "fight", seated(you, foe) | naturals).chance("win")
    assert chance == pytest.approx(2 / 21)
    assert wins(ruleset, [you], [foe], naturals) == pytest.approx(2 / 21, abs=0.015)


#: Only a natural 1 misses, and each hit deals 2. The potion is worth two hits more.
DRINKER = {"hp": "2", "full_hp": "6", "ac": "1", "attack": "20", "damage": "2", "potion": "4", "potions": "1"}
RIVAL = {"hp": "6", "ac": "1", "attack": "20", "damage": "2", "tactics": "attacks"}


def drinkers_chance(*, is_quick):
    """By hand: each side needs three hits, and you go first, or else lose a turn to the potion."""

    def chance(mine, theirs, hit=Fraction(19, 20)):
        if not (mine and theirs):
            return int(not mine)
        both, only = hit * hit, hit * (1 - hit)
        after = both * chance(mine - 1, theirs - 1) + only * (
            chance(mine - 1, theirs) + chance(mine, theirs - 1)
        )
        return after / (1 - (1 - hit) ** 2)

    return float(
        chance(3, 3) if is_quick else Fraction(19, 20) * chance(3, 2) + Fraction(1, 20) * chance(3, 3)
    )


def test_a_potion_takes_an_action_in_the_older_rules():
    found = attempt(load_games()["srd-5.1"], "fight", seated(DRINKER, RIVAL))
    assert found.result().moves["potion"] == pytest.approx(drinkers_chance(is_quick=False), abs=0.01)
    assert attempt(load_games()["srd-5.1"], "potion").figure("healed") == 7


@pytest.mark.parametrize("game", FIFTH)
def test_a_quick_potion_leaves_the_action(game):
    """The newer rules have it so already."""
    library = starter("quick-potions", game) if game == "srd-5.1" else load_games()
    ruleset, given, chance = library[game], seated(DRINKER, RIVAL), drinkers_chance(is_quick=True)
    assert "bonus action" in ruleset.actions["potion"].glance["Cost"]
    assert attempt(ruleset, "fight", given).chance("win") == pytest.approx(chance)
    assert wins(ruleset, [DRINKER], [RIVAL]) == pytest.approx(chance, abs=0.025)
    answer = words(compared(library, game, given)["answer"])
    assert f"{round(chance * 100)}%" in answer
    assert answer.startswith("Attack, then drink a potion.")


@pytest.mark.parametrize("page", ["compare", "fight"])
def test_healing_with_no_maximum_says_where_it_stops(page):
    def told(**changes):
        given = seated(DRINKER | changes, RIVAL)
        return words(
            " ".join(merge(updates(load_games(), f"srd-5.1/{page}", list(given.items())))["slots"].values())
        )

    assert "Healing stops at your 2 hit points. If you are hurt, fill in “Most hit points”." in told(
        full_hp=""
    )
    assert "Healing stops" not in told()
    assert "Healing stops" not in told(full_hp="", potions="0")
