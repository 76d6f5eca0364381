from rules_py.catalog import dump_catalog, load_catalog
from rules_py.source import load_games


def test_the_games_reach_the_browser_whole():
    games = dict(load_games())
    assert load_catalog(dump_catalog(games)) == games
