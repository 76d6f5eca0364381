import pytest

from rules_py import RulesError
from rules_py.catalog import find_action
from rules_py.engine import Attempt
from rules_py.source import load_games
from tests.sites import ACTIONS

OTHER_TEXTS = {
    "bonus": ["9"],
    "dice": ["2d4"],
    "list": ["11, 17"],
    "flag": ["true", "false"],
    "number": ["12"],
}


@pytest.mark.parametrize("name", [name for name in ACTIONS if not name.endswith("/duel")])
def test_changing_one_input_gives_what_asking_afresh_gives(name):
    ruleset, action = find_action(load_games(), name)
    first, compared = Attempt(ruleset, action, {}), 0
    for field, spec in action.inputs.items():
        for text in OTHER_TEXTS.get(spec.type, spec.options):
            try:
                afresh = Attempt.read(ruleset, action, {field: text}).result()
            except RulesError:
                continue
            assert first.having(field, text).result() == afresh, (field, text)
            compared += 1
    assert compared
