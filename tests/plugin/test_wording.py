"""Words that the pages put together from a game's files."""

import pytest
from rules_macros.pages.game import Game
from rules_macros.pages.impact import impacts

from rules_py.compiler import load_games
from tests.sites import write_files

GAMES = load_games()
CLASSIC = Game(GAMES, GAMES["classic"])
SHOT = CLASSIC.ruleset.actions["ranged-attack"]


def test_an_example_of_friendly_fire_gives_the_chance_of_it():
    into_melee, _, far_off = (CLASSIC.example_answer(SHOT, example) for example in SHOT.examples)
    assert into_melee.endswith("and hit 50% of the time. You hit an ally: 7%.")
    assert "ally" not in far_off


def test_a_rulings_case_names_its_inputs_as_the_form_does():
    labels = [row.label for row in impacts(CLASSIC, "ally_cover")]
    assert any(". ACs of your allies in that melee: 15" in label for label in labels)


@pytest.mark.parametrize(("times", "words"), [(2, "twice"), (3, "3 times")])
def test_a_multiple_reads_as_people_say_it(tmp_path, times, words):
    write_files(
        tmp_path, {"far/ruleset.yaml": f"format: 3\nextends: classic\nconstants: {{long_range: {times}}}"}
    )
    games = load_games([tmp_path])
    shot = games["far"].actions["ranged-attack"]
    assert f"up to {words} that range" in Game(games, games["far"]).prose(shot.text, shot).striptags()


def test_no_small_table_leaves_it_open_whose_success_follows_a_save():
    rows = [action.glance for game in GAMES.values() for action in game.actions.values()]
    saves = [each for each in rows if "save" in each.get("They resist with", "")]
    after_a_save = [each["On a success"] for each in saves if "On a success" in each]
    assert after_a_save
    assert all(text.startswith("You beat the save") for text in after_a_save)
