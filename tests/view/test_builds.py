"""Two builds, with numbers by hand."""

import json
import re
from fractions import Fraction

import pytest

import rules_py
from rules_py.catalog import dump_record
from rules_py.compiler import load_games
from rules_py.view.builds.verdicts import Measured, verdict, verdict_along
from tests.view.table_page import compare_updates, plain, present, words

GAME, NAMES = "srd-5.1", ("Ann", "Bo")
POST = plain("Post", "foe", ac=15, hp=12, attack=4, damage="1d6")


def shown_once(text, you, rival, foe=POST, game=GAME, **extras):
    """The fold's words as soon as they have this text, so that no test waits for the later charts."""
    for update in compare_updates(game, you, foe, ["builds"], rival=rival, **extras):
        if text in (told := words(update.get("slots", {}).get("builds", ""))):
            return told
    raise AssertionError(f"It never showed “{text}”.")


def test_an_estimate_leads_only_by_more_than_the_margins():
    low, near, high = (Measured(Fraction(each), 1) for each in (10, 12, 13))
    assert verdict([low, near], NAMES, "damage") == "The damage is too close to call."
    assert verdict([low, high], NAMES, "damage") == "Bo has the higher damage."
    assert verdict([Measured(Fraction(3))] * 2, NAMES, "damage") == "They have the same damage."
    assert verdict_along({1: [high, low], 2: [near, low], 3: [low, high]}, NAMES, "damage", "AC") == (
        "Ann has the higher damage when AC is 1. Bo is ahead at 3. At 2 it is too close to call."
    )


@pytest.mark.parametrize("better", [{"ac": 19}, {"hp": 30}])
def test_armor_and_hit_points_count_in_the_chance_to_win(better):
    usual = {"ac": 14, "hp": 10}
    wounded = plain("Ann", "you", ac=14, hp=1, full_hp=10)
    told = shown_once("Chance to win", wounded, plain("Bo", "you", **usual | better))
    assert "They have the same damage in a turn. Bo has the higher chance to win." in told
    foe = {f"foe.{key}": text for key, text in POST["numbers"].items()}
    for numbers, shown in zip(
        (usual, usual | better), re.search(r"win (\S+)% (\S+)%", told).groups(), strict=True
    ):
        page = rules_py.odds(f"{GAME}/fight", foe | {f"you.{key}": each for key, each in numbers.items()})
        assert float(shown) == pytest.approx(100 * float(page.chances["win"]), abs=0.06)


def test_limited_uses_count_over_a_fight_and_not_in_a_turn():
    jab, bomb = (
        {"action": "sure-damage", "damage": "2d6"},
        {"action": "sure-damage", "damage": "30", "uses": 1},
    )
    ann = plain("Ann", "you", abilities=json.dumps({"Jab": jab, "Bomb": bomb | {"spent": 1}}))
    bo = plain("Bo", "you", abilities=json.dumps({"Jab": jab | {"damage": "2d6+1"}}))
    told = shown_once("Damage in 3 rounds", ann, bo)
    assert "Damage in a turn 7 8 " in told
    assert "Bo has the higher damage in a turn. Ann has the higher damage in 3 rounds." in told
    found = re.search(r"rounds (\S+) ± (\S+) (\S+) ± (\S+)", told).groups()
    # The margins are 1.96 × √(dice × 35/12 ÷ 1000), for 4 and 6 dice.
    assert list(map(float, found)) == pytest.approx([30 + 14, 0.21, 3 * 8, 0.26], abs=0.35)


@pytest.mark.slow
def test_with_limited_uses_the_chance_to_win_is_estimated_first_and_solved_last():
    blast = {"action": "sure-damage", "damage": "12", "uses": 1}
    ann = plain("Ann", "you", abilities=json.dumps({"Blast": blast}))
    assert "Chance to win >99% " in shown_once("Chance to win", ann, plain("Bo", "you"))
    assert "Chance to win with best play 100% " in shown_once("with best play", ann, plain("Bo", "you"))


def test_a_caster_is_measured_where_it_can_cast_and_casts_for_damage():
    told = shown_once("Damage in 3 rounds", present(GAME, "warlock 5", "you"), plain("Bo", "you"))
    # +7 needs an 8. Each of two beams deals 13/20 × 9.5, and 5.5 more on a 20.
    assert "Damage in a turn 12.9 " in told
    assert "Warlock 5 is 10 ft and Bo is 5 ft from the foe" in told
    assert float(re.search(r"rounds (\S+) ±", told)[1]) > 3 * 12.9 - 1


@pytest.mark.slow
def test_two_heroes_are_compared_by_level_with_their_choices():
    def saved(changed):
        return {"build": {"name": "Fighter", "level": 1, "changed": changed}}

    builds = [saved({"weapon": "Maul"}), saved({"weapon": "Dagger"})]
    both = plain("Ann", "you"), plain("Bo", "you")
    told = shown_once("by their level", *both, builds=builds, heroes=dump_record(load_games()[GAME].heroes))
    assert "Ann has the higher damage in a turn when their level is 1 to 20." in told


@pytest.mark.parametrize("game", ["classic", "maneuvers", "opposed"])
def test_the_original_games_compare_builds(game):
    both = plain("Ann", "you", hp=6), plain("Bo", "you", hp=14)
    told = shown_once(" by the foe's ", *both, plain("Post", "foe"), game) + shown_once(
        "Chance to win", *both, plain("Post", "foe"), game
    )
    assert "They have the same" in told
    assert "Bo has the higher chance to win." in told
