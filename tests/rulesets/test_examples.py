"""Every built-in action: its worked examples hold, and it answers as its page first opens."""

import pytest

import rules_py
from rules_py.compiler import load_games

GAMES = load_games()
ALL = {f"{game.id}/{name}": action for game in GAMES.values() for name, action in game.actions.items()}
#: The others roll nothing and count nothing.
ACTIONS = {name: action for name, action in ALL.items() if action.chances or action.amounts}


@pytest.mark.parametrize("game", GAMES)
def test_the_worked_examples_hold(game):
    assert [str(fault) for fault in GAMES.check([game])] == []


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_has_examples_that_each_claim_something(name):
    examples = ACTIONS[name].examples
    assert examples and (name.startswith("cookbook/") or any(example.text for example in examples))
    for example in examples:
        assert example.expect or not example.allowed


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_answers_at_its_defaults(name):
    result, action = rules_py.odds(name), ACTIONS[name]
    assert result.allowed
    assert result.chances or result.amounts
    if bar := [result.chances[each] for each, chance in action.chances.items() if chance.tone]:
        assert sum(bar) == (1 if result.exact else pytest.approx(1))
