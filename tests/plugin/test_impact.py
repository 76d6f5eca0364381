import pytest
from rules_macros.pages.game import Game
from rules_macros.pages.impact import impacts

from rules_py.compiler import load_games

GAMES = load_games()
SWITCHES = [(game, name) for game in GAMES for name, ruling in GAMES[game].rulings.items() if ruling.options]


def test_a_tie_for_the_dc_is_worth_the_pairs_that_tie():
    # With a lead of 2, the totals tie in 18 of the 400 pairs of d20s.
    (grapple,) = [
        each for each in impacts(Game(GAMES, GAMES["maneuvers"]), "ties") if each.action == "grapple"
    ]
    assert [(each.text, each.change) for each in grapple.readings] == [
        ("57.25%", ""),
        ("61.75%", "up 4.5 points"),
    ]


@pytest.mark.parametrize(("game", "ruling"), SWITCHES)
def test_the_rulings_page_shows_every_other_reading_moving_something(game, ruling):
    moved = {option for row in impacts(Game(GAMES, GAMES[game]), ruling) for option in row.moved}
    assert moved == set(list(GAMES[game].rulings[ruling].options)[1:])
