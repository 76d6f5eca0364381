from dataclasses import replace

from rules_py.catalog import dump_catalog, load_catalog
from rules_py.compiler import load_games
from rules_py.language.heroes import Heroes


def test_all_of_a_game_but_its_prose_reaches_the_browser():
    games = load_games()
    carried = load_catalog(dump_catalog(games))
    assert list(carried) == list(games)
    for name, game in games.items():
        actions = {
            key: replace(action, text="", glance={}, keywords=(), examples=())
            for key, action in game.actions.items()
        }
        creatures = game.creatures and replace(game.creatures, groups={}, presets={})
        bare = replace(game, text="", overview={}, terms={}, source=None, heroes=Heroes())
        bare = replace(bare, spells={key: replace(each, text="") for key, each in game.spells.items()})
        assert carried[name] == replace(bare, actions=actions, creatures=creatures)
