"""Advice in a crowd, held to the exact answers for two."""

from random import Random

import pytest

import rules_py
from rules_py.solve.attempt import finish
from rules_py.solve.battle.party.ranking import sampled, solved
from rules_py.solve.battle.party.running import Running
from rules_py.solve.battle.playing.tactics import Routine
from rules_py.solve.battle.questions.encounter import Switches
from rules_py.solve.battle.walkers.sampled import Luck, drawn, play_out
from tests.party.support import COIN, GAMES, members

GAME, TARGETING = "srd-5.1", ("weakest", "spread")


def standing(party, foes, game=GAME, actor=0):
    running = Running(GAMES[game], members(game, party, foes))
    running.as_it_stands(actor)
    return running


def last(rankings):
    return list(rankings)[-1]


def test_one_against_one_is_exact_and_agrees_with_the_fight_from_either_seat():
    you, foe = {"hp": 14, "athletics": 7, "attacks": 2}, {"hp": 18, "ac": 18, "tactics": "all"}
    given = {
        f"{side}.{key}": each
        for side, numbers in (("you", you), ("foe", foe))
        for key, each in numbers.items()
    }
    for actor, first, chance in ((0, "you", "win"), (1, "foe", "lose")):
        best = last(standing([you], [foe], actor=actor).ranking()).moves[0]
        assert best.drawn is None
        assert best.win == pytest.approx(
            float(rules_py.odds(f"{GAME}/fight", given | {"first": first}).chances[chance])
        )


def test_it_goes_for_the_foe_that_matters_and_not_the_weakest():
    harmless, deadly = {"hp": 1, "ac": 1, "damage": "0"}, {"hp": 2, "ac": 1, "attack": 20, "damage": "9"}
    running = standing([{"hp": 5, "damage": "2", "tactics": "attacks"}], [harmless, deadly])
    ranking = last(sampled(running.rules, running.battle, TARGETING, fights=100))
    assert [(each.pick.target, each.is_usual) for each in ranking.moves] == [(2, False), (1, True)]
    assert not any(each.is_close for each in ranking.moves[1:])


def test_like_moves_are_too_close_to_call():
    running = standing([COIN | {"hp": 3}], [COIN, COIN | {"speed": 25}])
    ranking = last(sampled(running.rules, running.battle, TARGETING, fights=300))
    assert any(each.is_close for each in ranking.moves[1:]) and ranking.moves[0].is_usual


def any_fighter(game, random):
    numbers = {"hp": random.randint(5, 22), "attack": random.randint(2, 7), "ac": random.randint(11, 19)}
    numbers["damage"] = random.choice(["1d6+1", "1d8+3", "2d6+3"])
    if game == GAME:
        numbers |= {
            "attacks": random.randint(1, 2),
            "athletics": random.randint(-1, 9),
            "prone": random.random() < 0.1,
        }
    return numbers


def share_of_good_advice(count):
    random, good = Random(22), 0
    for _ in range(count):
        game = random.choice([GAME, "maneuvers"])
        running = standing([any_fighter(game, random)], [any_fighter(game, random)], game)
        exact = {
            each.pick.offer.name: each.win for each in finish(solved(running.rules, running.battle)).moves
        }
        advised = last(sampled(running.rules, running.battle, TARGETING)).moves[0]
        good += exact[advised.pick.offer.name] >= max(exact.values()) - 0.02
    return good / count


@pytest.mark.slow
def test_sampled_advice_is_near_the_exact_best():
    assert share_of_good_advice(4) == 1


@pytest.mark.long
def test_sampled_advice_is_within_two_points_of_the_best_95_times_in_100():
    assert share_of_good_advice(100) >= 0.95


@pytest.mark.long
def test_following_the_advice_wins_at_least_as_often_as_the_routines():
    foes = [
        {"hp": 14, "ac": 12, "attack": 6, "damage": "2d6+2"},
        *[{"hp": 9, "ac": 16, "attack": 2, "damage": "1d4"}] * 2,
    ]
    running = Running(GAMES[GAME], members(GAME, [{"hp": 18}] * 2, foes), {}, Switches(order="listed"))
    rules, luck, advised, alone = running.rules, Luck(5, 7), 0, 0
    routine = Routine(rules, TARGETING, luck)
    for number in range(200):
        luck.start(number)
        play_out(rules, routine, battle := rules.start(range(5)))
        alone += battle.winner == 0
        luck.start(number)
        battle = rules.start(range(5))
        while battle.winner is None:
            is_ours = not battle.due and battle.actor < 2
            pick = (
                last(sampled(rules, battle, TARGETING, number, 60)).moves[0].pick
                if is_ours
                else routine.step(battle)
            )
            rules.apply(battle, pick.offer, pick.target, *drawn(pick, luck[rules.chooser(battle)]))
        advised += battle.winner == 0
    assert advised >= alone
