"""Compare's advice by drawn fights."""

import re

import pytest

from rules_py.solve.battle.party import ranking
from rules_py.solve.battle.party.running import Running
from rules_py.solve.battle.questions.encounter import Switches
from rules_py.view.table.request import entrant
from tests.party.support import COIN, GAMES
from tests.view.table_page import compare_updates, plain, present, words

GAME = "srd-5.1"
#: Only a natural 1 misses it, or is a miss of its own.
SURE = {"ac": 1, "attack": 20, "tactics": "attacks"}


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(ranking, "_MAX_MOVES", 6_000)


def shown(you, foe, *others, **extras):
    """The slots at the end, and each advised move's words, target and chance, best first."""
    slots, order = {}, []
    for update in compare_updates(GAME, you, foe, creatures=[you, foe, *others], **extras):
        slots |= update.get("slots", {})
        order = update.get("advised", order)
    rows = slots["advice"].split("data-advised=")[1:]
    return slots, [
        (
            re.search("<b>(.*?)</b>", rows[at])[1],
            "".join(re.findall('data-target="(.*?)"', rows[at])),
            float(re.search('data-estimate="(.*?)"', slots[f"win:{at}"])[1]),
        )
        for at in order
    ]


@pytest.mark.parametrize(("ours", "theirs"), [("you", "foe"), ("foe", "you")])
def test_either_side_is_sent_at_the_enemy_that_matters_and_not_the_seated_one(ours, theirs):
    actor = plain("Ann", ours, **SURE, hp=5, damage=2)
    harmless, deadly = (
        plain("Post", theirs, **SURE, hp=1, damage=0),
        plain("Asp", theirs, **SURE, hp=2, damage=9),
    )
    slots, moves = shown(actor, harmless, deadly)
    assert moves[0][:2] == ("Attack on Asp", "Asp")
    assert moves[0][2] > 0.8
    assert words(slots["answer"]).startswith("Attack on Asp. Ann wins about")
    assert "An estimate: give or take" in slots["answer"]
    assert "close" not in slots["answer"]
    assert "One on one" not in slots["answer"]


def test_it_says_between_which_moves_it_is_too_close_to_call():
    slots, _ = shown(
        plain("Ann", "you", **COIN),
        plain("Bo", "foe", **COIN),
        plain("Cy", "foe", **COIN | {"hp": 1, "speed": 35}),
    )
    assert re.search(
        r"^Attack on (Bo|Cy)\..* between that and Attack on (?!\1)(Bo|Cy)\.", words(slots["answer"])
    )


def test_each_move_has_its_exact_odds_against_its_own_target():
    actor = plain("Ann", "you", hp=9, attack=0, damage=10, tactics="attacks")
    slots, _ = shown(actor, plain("Bo", "foe", hp=20, ac=11), plain("Cy", "foe", hp=20, ac=16))
    assert re.search(r"Attack on Bo \w+: (5|50%) ", words(slots["advice"]))
    assert re.search(r"Attack on Cy \w+: (2\.5|25%) ", words(slots["advice"]))


@pytest.mark.slow
def test_an_area_names_its_crowd_and_healing_names_a_dropped_ally():
    goblins = [present(GAME, "goblin", "foe") | {"id": str(at), "name": f"Goblin {at}"} for at in (1, 2, 3)]
    assert "Fireball on the goblins" in shown(present(GAME, "wizard 5", "you"), *goblins)[0]["advice"]
    brak = plain("Brak", "you", hp=0, max_hp=30)
    _, moves = shown(present(GAME, "cleric 3", "you"), goblins[0], brak)
    assert ("Healing Word on Brak", "Brak") in [each[:2] for each in moves]


@pytest.mark.slow
def test_two_that_are_too_large_to_solve_are_ranked_by_an_estimate():
    slots, moves = shown(present(GAME, "wizard 5", "you"), present(GAME, "ogre", "foe"))
    assert "Fire Bolt on Ogre" in [each[0] for each in moves]
    assert "An estimate" in slots["answer"]


def test_one_against_one_stays_exact_once_the_other_foes_have_dropped():
    slots, moves = shown(plain("Ann", "you", **COIN), plain("Bo", "foe", **COIN), plain("Cy", "foe", hp=0))
    assert not moves
    assert "One on one against Bo, you win 67%" in words(slots["answer"])


def test_the_order_of_a_fight_under_way_counts_on_that_creatures_turn():
    """Ann harms nobody. Of the other two, whoever goes first nearly always wins."""
    ann = plain("Ann", "you", **SURE, hp=50, damage=0)
    foe, bo = plain("Asp", "foe", **SURE, hp=1, damage=9), plain("Bo", "you", **SURE, hp=1, damage=9)
    running = Running(GAMES[GAME], list(map(entrant, (ann, foe, bo))), {}, Switches("listed"))
    running.start({"Ann": 20, "Bo": 15, "Asp": 10})
    run = {"switches": {"foes": "weakest"}, "progress": running.progress}
    assert shown(ann, foe, bo, run=run)[1][0][2] > 0.85
    for progress in (running.progress | {"turn": "Bo"}, {"turn": "Ann"}):
        assert shown(ann, foe, bo, run=run | {"progress": progress})[1][0][2] < 0.3


def test_names_stay_text():
    slots, _ = shown(plain("<i>", "you", **COIN), plain('"><i>', "foe", **COIN), plain("<i>2", "foe", **COIN))
    assert "<i>" not in slots["answer"] + slots["advice"]
