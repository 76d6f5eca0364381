"""What an encounter costs, what decides it, tuning it, and a day of them."""

import pytest

from rules_py import RulesError
from rules_py.solve.attempt import finish
from rules_py.solve.battle.party.day import Stage, day
from rules_py.solve.battle.party.deciders import deciders, typical_fight
from rules_py.solve.battle.party.tuning import COUNT, Knob, evenly, nearest, tuned
from rules_py.solve.battle.questions.encounter import Encounter, Switches
from rules_py.view.words.story import turns_told
from tests.party.support import COIN, GAMES, members

GAME = "srd-5.1"
SRD, LISTED = GAMES[GAME], Switches(order="listed", fights=2000)
#: Each of its turns takes that many hit points, with no roll.
SURE = {"action": "sure-damage"}


def sure(damage, hp, **keys):
    return {"hp": hp, "damage": "0", "abilities": {"Zap": SURE | {"damage": str(damage)} | keys}}


def near(value):
    return pytest.approx(value, abs=0.03)


def test_what_a_fight_costs():
    estimate = finish(Encounter(SRD, members(GAME, [COIN], [COIN]), {}, LISTED).estimate())
    # You win at once half the time, and start again a quarter of the time.
    assert (estimate.win.estimate, estimate.someone_drops.estimate, estimate.hp_lost) == near(
        (2 / 3, 1 / 3, 1 / 3)
    )
    assert [each / 2000 for each in (*estimate.endings[1], *estimate.endings[2])] == near(
        [1 / 2, 1 / 4, 1 / 8, 1 / 16]
    )


def test_slots_are_counted():
    mage = {"hp": 50, "damage": "0", "slots": "2", "abilities": {"Darts": {"spell": "Magic Missile"}}}
    estimate = finish(
        Encounter(SRD, members(GAME, [mage], [{"hp": 6, "damage": "0"}]), {}, Switches(fights=20)).estimate()
    )
    assert (estimate.slots_spent, estimate.slots) == (1, 2)


def deaths(blow, foe_hp):
    party = [sure(1, 500), {"hp": 10, "damage": "0"}]
    foe = sure(blow, foe_hp, uses=1)
    switches = Switches(order="listed", foes_targets="weakest", fights=2000)
    return finish(Encounter(SRD, members(GAME, party, [foe]), {}, switches).estimate())


def test_someone_dies_of_failed_death_saves_or_of_massive_damage():
    # The published chance to die when left alone. Five rounds always decide it.
    assert deaths(19, 8).someone_dies.estimate == near(0.404875)
    assert (deaths(19, 2).someone_drops.estimate, deaths(19, 2).someone_dies.estimate) == (1, 0)
    assert deaths(20, 2).someone_dies.estimate == 1


def test_a_game_without_death_gives_no_chance_of_it():
    assert (
        finish(
            Encounter(GAMES["opposed"], members("opposed", [{}], [{}]), {}, Switches(fights=5)).estimate()
        ).someone_dies
        is None
    )


def test_what_decides_a_fight():
    found = finish(deciders(Encounter(SRD, members(GAME, [COIN], [COIN])), 2000))
    assert (found.going_first.estimate, found.going_last.estimate) == near((2 / 3, 1 / 3))
    foes = [sure(3, 999) | {"name": "Ogre"}, sure(1, 999) | {"name": "Imp"}]
    found = finish(deciders(Encounter(SRD, members(GAME, [sure(1, 40)], foes)), 5))
    assert found.harmed_by[0] == [("Ogre", "Zap", 0.75), ("Imp", "Zap", 0.25)]


def test_the_typical_fight_ends_as_most_do_and_its_story_adds_up():
    encounter = Encounter(SRD, members(GAME, ["2 fighter 3"], ["2 wolf"]), {}, Switches(fights=100))
    story, battle = typical_fight(encounter, finish(encounter.estimate()))
    hp = encounter.rules.cast.hp[:]
    for each in story:
        hp[each.who[1]] = min(encounter.rules.cast.full[each.who[1]], max(0, hp[each.who[1]] - each.harm[1]))
    assert (battle.winner, battle.hp) == (0, hp)


def test_with_shared_dice_a_tougher_boss_is_never_easier():
    given, values = (
        members(GAME, [{"hp": 40}, {"hp": 40}], [{"attack": 6, "damage": "2d8+3"}]),
        evenly(40, 56),
    )
    wins = [
        each.win.times
        for each in finish(tuned(SRD, given, Knob([2], "hp", values), {}, Switches(fights=150)))
    ]
    assert wins == sorted(wins, reverse=True) and wins[0] > wins[-1]


def test_how_many_make_a_fight_of_some_chance():
    given, values = members(GAME, [COIN], [COIN]), [1, 2, 3]
    estimates = finish(tuned(SRD, given, Knob([1], COUNT, values), {}, LISTED))
    # Against two, you must drop one before either hits (4/7), and then the other goes first (1/3).
    assert [each.win.estimate for each in estimates[:2]] == near([2 / 3, 4 / 21])
    assert nearest(values, estimates, 0.2) == 2


def a_day(hero, foe, *rests):
    party, foes = members(GAME, [hero], [foe])
    return finish(day(SRD, [party], [Stage([foes], LISTED, rest) for rest in ("", *rests)], days=20))


def test_wounds_carry_on_until_a_rest():
    hero, foe = sure(1, 25) | {"hit_die": "4", "level": 2}, sure(10, 2)
    assert [each.gets_through.estimate for each in a_day(hero, foe, "", "")] == [1, 1, 0]
    assert [each.hp_left for each in a_day(hero, foe, "short", "short", "long")] == near(
        [1, 23 / 25, 13 / 25, 1]
    )


def test_uses_and_slots_come_back_with_their_own_rest():
    def slots(name, *rests):
        return [
            each.slots_left
            for each in a_day(name, {"hp": 60, "ac": 5, "damage": "0", "type": "humanoid"}, *rests)
        ]

    assert slots("wizard 1", "short", "long") == [1, 0, 1]
    assert slots("warlock 5", "short") == [2, 2]
    once = sure(9, 5, uses=1, back="short")
    assert [each.gets_through.estimate for each in a_day(once, sure(9, 9), "short", "")] == [1, 1, 0]


def test_an_unknown_rest_is_named():
    with pytest.raises(RulesError, match="no rest “shrot”"):
        a_day(COIN, COIN, "shrot")


def test_a_fight_is_told_in_words():
    foe = {
        "name": "Imp",
        "hp": 4,
        "damage": "0",
        "abilities": {"Trip": {"action": "inflict", "no_save": True, "gives": "prone"}},
    }
    encounter = Encounter(
        SRD, members(GAME, [sure(2, 9) | {"name": "Ann"}], [foe]), {}, Switches(order="listed", fights=1)
    )
    assert turns_told(encounter.rules.cast, typical_fight(encounter, finish(encounter.estimate()))[0]) == [
        (1, "Ann", "Zap: Imp takes 2."),
        (1, "Imp", "Trip: Ann is prone."),
        (2, "Ann", "Zap: Imp takes 2 and drops."),
    ]
