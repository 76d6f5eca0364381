"""Every action and every Compare answers when its rolls are certain or impossible."""

import random
from itertools import takewhile

import pytest

from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.sites import ACTIONS

COMPARES = sorted({f"{name.partition('/')[0]}/compare" for name in ACTIONS} - {"cookbook/compare"})
CASES_EACH = 4


def extremes(action, chooser, ahead):
    """One side far ahead of the other. Hit points are few, to keep the fights short."""
    given = {}
    for name, spec in action.inputs.items():
        is_high = name.startswith(ahead) if chooser.random() < 0.8 else chooser.random() < 0.5
        if name.endswith("hp"):
            given[name] = "2"
        elif spec.type == "bonus" or name.endswith(("ac", "dc")):
            given[name] = str(min(spec.max, 40) if is_high else max(spec.min, -20))
        elif spec.type == "flag" and name.startswith("foe.") and chooser.random() < 0.1:
            given[name] = "true"
    return given


def first_answer(name, given):
    seen = []
    for update in takewhile(
        lambda _: not merge(seen).get("state"), updates(load_games(), name, given.items())
    ):
        seen.append(update)
    return merge(seen)


@pytest.mark.parametrize("name", [*ACTIONS, *COMPARES])
def test_it_answers_at_the_extremes(name):
    chooser, action = random.Random(name), find_action(load_games(), name)[1]
    for ahead in ("you.", "foe.") * (CASES_EACH // 2):
        given = extremes(action, chooser, ahead)
        assert first_answer(name, given)["state"] == "ready", given


@pytest.mark.parametrize(
    ("name", "given", "chance"),
    [
        ("srd-5.1/compare", {"foe.stunned": "true"}, "1"),
        ("maneuvers/compare", {"you.overpower": "20", "foe.fortitude": "0"}, "1"),
        ("maneuvers/compare", {"you.overpower": "0", "foe.fortitude": "20"}, "0"),
    ],
)
def test_a_shove_that_is_certain_or_impossible(name, given, chance):
    row = first_answer(name, given)["slots"]["row:shove"]
    assert f'data-chance="shove.shoved" data-exact="{chance}"' in row
