"""What a battle can hold, in a game so plain that each answer can be counted by hand."""

import json
from fractions import Fraction

import pytest

import rules_py
from tests.sites import write_files

PIT = """
format: 3
title: Pit
creature:
  hp: {type: number, default: 1, min: 1, health: true}
  damage: {type: dice, default: 1}
  needs: {type: number, default: 1}
  speed: {type: number, default: 0}
conditions:
  fled: {flees: true}
  dazed: {ends: source_turn_start}
  pinned: {held_while: true}
inputs:
  distance: {label: Distance, type: number, default: 5, means: distance}
turn: {action: 0 if you.dazed or you.pinned else 1, bonus: 1}
areas: {cone: 10}
traits:
  regeneration:
    at: turn_start
    inputs: {amount: {label: Amount, type: number, default: 1}}
    effects: {mend: {heal: {you.hp: amount}}}
  thorns: {at: being_hit, effects: {prick: {lower: {foe.hp: 1}}}}
  coward: {at: being_hit, effects: {run: {set: {you.fled: true}}}}
  undying:
    at: dropping
    steps: [{roll: coin, dice: 1d2}]
    chances: {rises: {label: Rises, when: coin.total == 2}}
    effects: {rise: {when: rises, heal: {you.hp: 1}}}
actions:
  strike:
    title: Strike
    summary: Hit.
    forbidden: {Too far.: distance > 5}
    rolls: {blow: {kind: attack, ac: you.needs, strikes: {weapon: {label: it, damage: {dice: you.damage}}}}}
    chances: {hit: {label: Hit, when: blow.hits > 0}}
    amounts: {damage: {label: Damage, value: blow.damage}}
    effects: {wound: {lower: {foe.hp: damage}}}
    rolled_once: [you.damage]
  potion: {title: Potion, summary: Drink., cost: bonus, effects: {mend: {heal: {you.hp: 2}}}}
  aid: {title: Aid, summary: Help., cost: bonus, targets: ally, effects: {mend: {heal: {foe.hp: 1}}}}
  daze: {title: Daze, summary: Daze., cost: bonus, effects: {daze: {set: {foe.dazed: true}}}}
  pin: {title: Pin, summary: Pin., cost: bonus, effects: {pin: {set: {foe.pinned: true}}}}
  fight:
    title: Fight
    summary: Fight.
    inputs: {first: {label: First, type: choice, options: {you: You, foe: Foe}}}
    rolls:
      fight:
        kind: fight
        turn: first
        moves:
          strike: {action: strike}
          walk: {label: Walk, when: distance > 5, routine: if_stuck, effects: {go: {approach: you.speed}}}
    chances: {win: {label: Win, when: fight.win}}
    amounts: {rounds: {label: Rounds, value: fight.rounds}}
"""
COIN = {"needs": 11}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    write_files(folder, {"pit/ruleset.yaml": PIT})
    return [folder]


@pytest.fixture
def fight(rules):
    def solve(you, foe, **others):
        given = {
            f"{side}.{key}": json.dumps(value) if isinstance(value, dict) else value
            for side, numbers in (("you", you), ("foe", foe))
            for key, value in numbers.items()
        }
        return rules_py.odds("pit/fight", given | others, rules=rules)

    return solve


@pytest.fixture
def encounter(rules):
    def estimate(party, foes, **switches):
        switches = {"order": "listed", "foes_targets": "weakest", "fights": 600} | switches
        return rules_py.encounter("pit", party, foes, rules=rules, **switches)

    return estimate


def ability(action="strike", **keys):
    return {"action": action, **keys}


def rounds(result):
    return result.amounts["rounds"].mean


def test_an_ability_makes_its_parts_in_one_turn(fight):
    abilities = {
        "Maul": {"makes": "Bite, Claw, Claw"},
        "Bite": ability(damage="3"),
        "Claw": ability(damage="1"),
    }
    assert rounds(fight({"hp": 9, "abilities": abilities}, {"hp": 10})) == 2


def test_uses_run_out_and_those_spent_stay_spent(fight):
    for spent, wanted in ((0, 4), (1, 7)):  # 4, 4, 1, 1; or 4 and six 1s
        smite = {"Smite": ability(damage="4", uses=2, spent=spent)}
        assert rounds(fight({"hp": 20, "abilities": smite}, {"hp": 10})) == wanted


def test_an_ability_comes_back_on_its_recharge(fight):
    # After the first, each round has a 1 in 3 chance of the second, which is all that can hurt.
    you = {"hp": 1, "damage": "0", "abilities": {"Flame": ability(damage="5", recharge=5)}}
    assert rounds(fight(you, {"hp": 10, "damage": "0"})) == pytest.approx(1 + 3)


def test_an_area_is_rolled_once_for_all_that_it_catches(encounter):
    flame = {"Flame": ability(damage="1d2", area="20 ft cone")}
    found = encounter([{"abilities": flame}], [{"hp": 2}, {"hp": 2}])
    # Rolled for each, it would drop both only 1 time in 4.
    assert found.win.estimate == pytest.approx(1 / 2, abs=0.07)
    assert found.drops[1] == found.drops[2]
    assert (
        encounter(
            [{"damage": "9", "abilities": {"Flame": ability(damage="9", area=2)}}], [{}] * 3
        ).win.estimate
        == 0
    )


def test_regeneration_stops_at_the_most_hit_points(fight):
    # Each blow of 3 is followed by 5 back, so only the first could ever drop it.
    troll = {"damage": "0", "traits": {"regeneration": {"amount": 5}}}
    assert fight({"damage": "3"}, troll | {"hp": 4}).chances["win"] == 0
    assert fight({"damage": "3"}, troll | {"hp": 3}, first="foe").chances["win"] == 1
    assert fight({"damage": "3"}, troll | {"hp": 3, "full_hp": 4}, first="foe").chances["win"] == 0


def test_a_potion_is_a_bonus_and_is_no_use_at_full_health(fight, encounter):
    you, foe = {"hp": 3, "abilities": {"Potion": ability("potion", uses=1)}}, {"hp": 5}
    # It takes you five rounds. The foe needs three blows, or five if none of the potion is wasted.
    moves = fight(you, foe).moves
    assert (moves["strike"], moves["Potion"]) == (1, 0)
    assert encounter([you], [foe]).win.estimate == 1


def test_a_dropped_ally_is_helped_up(encounter):
    medic = {"hp": 2, "damage": "0", "abilities": {"Aid": ability("aid", uses=1)}}
    # The foe drops the striker, whose second blow would have won.
    assert encounter([medic, {}], [{"hp": 2}]).win.estimate == 1
    assert encounter([medic | {"abilities": {}}, {}], [{"hp": 2}]).win.estimate == 0


def test_no_trait_sets_off_another(fight):
    thorny = {"damage": "0", "traits": {"thorns": {}}}
    # Each of your blows costs you 1, and takes just its own 1 off the foe. The last draws no thorns.
    assert fight(thorny | {"hp": 3, "damage": "1"}, thorny | {"hp": 3, "needs": 30}).chances["win"] == 1
    assert fight(thorny | {"hp": 3, "damage": "1"}, thorny | {"hp": 4, "needs": 30}).chances["win"] == 0


def test_a_trait_may_keep_its_creature_from_dropping(fight):
    assert fight({}, {"traits": {"undying": {}}}).chances["win"] == pytest.approx(1 / 2)


def test_whoever_flees_is_out_but_has_not_dropped(encounter):
    found = encounter([{}], [{"hp": 9, "traits": {"coward": {}}}])
    assert (found.win.estimate, found.rounds, found.drops[1].estimate) == (1, 1, 0)


def test_a_condition_ends_by_its_sources_turn(fight):
    daze = {"Daze": ability("daze", uses=1)}
    # It costs the foe one turn, which gives you two blows.
    assert [fight({"abilities": daze}, {"hp": hp}).chances["win"] for hp in (2, 3)] == [1, 0]


def test_a_hold_ends_when_its_holder_drops(encounter):
    holder, held = {"damage": "0", "abilities": {"Pin": ability("pin", uses=1)}}, {"hp": 8}
    party = [holder, {"hp": 3, "damage": "0"}]
    # The second foe drops the holder in round 1. From round 2 both strike, and need 3 more.
    assert encounter(party, [held, {"hp": 9}]).rounds == 3


def test_a_gap_is_closed_before_the_blows(fight):
    # You cross 30 of the 55 ft. The foe can't move, so it strikes as you arrive, and then you do.
    found = fight({"speed": 30} | COIN, COIN, distance=60)
    assert found.chances["win"] == pytest.approx(Fraction(1, 3))


def test_the_order_of_the_list_does_not_matter(encounter):
    weak, strong, boss = COIN | {"hp": 1, "damage": "3"}, COIN | {"hp": 4}, COIN | {"hp": 6, "damage": "2"}
    one, other = (
        encounter(party, [boss], order="rolled", foes_targets="spread", fights=2000).win
        for party in ([weak, strong], [strong, weak])
    )
    assert abs(one.estimate - other.estimate) < one.margin + other.margin


@pytest.mark.parametrize(
    ("numbers", "words"),
    [
        ({"abilities": {"Maul": {"makes": "Bight"}, "Bite": ability()}}, "“Maul” makes “Bight”"),
        ({"abilities": {"Bite": ability("stirke")}}, "“strike”"),
        ({"abilities": {"Bite": ability(damage="lots")}}, "“Bite”: its “damage”"),
        ({"abilities": {"Bite": ability(area="big")}}, "such as “30 ft cone”"),
        ({"traits": {"thorn": {}}}, "no trait “thorn”"),
    ],
)
def test_a_bad_ability_is_named(encounter, numbers, words):
    with pytest.raises(rules_py.RulesError, match=f"“Rat”.*{words}"):
        encounter([{}], [numbers | {"name": "Rat"}])


def test_what_helps_an_ally_cannot_be_aimed_at_enemies(encounter):
    with pytest.raises(rules_py.RulesError, match="helps an ally"):
        encounter([{"abilities": {"Both": {"makes": "Aid, Aid"}, "Aid": ability("aid")}}], [{}])


def test_foes_do_not_raise_their_dead(encounter):
    medic = {"damage": "0", "abilities": {"Aid": ability("aid")}}
    assert encounter([{}], [medic, medic]).rounds == 2


def test_a_bonus_attack_adds_to_the_plain_one(fight):
    assert rounds(fight({"hp": 9, "abilities": {"Jab": ability(cost="bonus")}}, {"hp": 4})) == 2


def test_a_side_that_has_fled_is_refused(fight):
    with pytest.raises(rules_py.RulesError, match="fled already"):
        fight({}, {"fled": True})
