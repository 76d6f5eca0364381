from fractions import Fraction
from itertools import product

import pytest

from rules_py import RulesError, odds
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.solve.attempt import Attempt
from tests.sites import ACTIONS, write_files

OTHER_TEXTS = {
    "bonus": ["9"],
    "dice": ["2d4"],
    "list": ["11, 17"],
    "flag": ["true", "false"],
    "number": ["12"],
}


@pytest.mark.parametrize("name", [name for name in ACTIONS if not name.endswith(("/duel", "/fight"))])
@pytest.mark.slow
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


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("blow.damage >= hp", lambda damage: damage >= 9),
        ("blow.damage < hp - 4", lambda damage: damage < 5),
        ("blow.damage != hp", lambda damage: damage != 9),
        ("hp > blow.damage", lambda damage: damage < 9),
        ("blow.damage > 2 * hp - blow.damage", lambda damage: damage > 9),
        ("4 < blow.damage <= hp", lambda damage: 4 < damage <= 9),
        ("blow.damage > 99", lambda damage: False),
    ],
)
def test_a_condition_on_one_fact_agrees_with_counting(tmp_path, when, holds):
    action = (
        "title: Hit\nsummary: A hit.\nconstants: {hp: 9}\nrolls: {blow: {kind: hit, damage: {dice: 2d6}}}\n"
        f"chances: {{so: {{label: So, when: {when}}}}}\n"
    )
    write_files(tmp_path, {"game/ruleset.yaml": "format: 3\ntitle: Game\n", "game/hit.yaml": action})
    ways = sum(holds(sum(faces)) for faces in product(range(1, 7), repeat=2))
    assert odds("game/hit", rules=[tmp_path]).chances == {"so": Fraction(ways, 36)}
