import pytest
from rules_macros.pages.assumptions import assumptions
from rules_macros.pages.example import example_of
from rules_macros.pages.table import creature_fields

from rules_py.compiler import load_games
from rules_py.view.table.encounter import encounter_action
from tests.brawl import BRAWL
from tests.sites import write_files


@pytest.mark.parametrize(
    ("stunned", "said"), [("{}", "Nobody flees."), ("{flees: true}", "Whoever flees is out.")]
)
def test_what_it_assumes_comes_from_the_game(tmp_path, stunned, said):
    files = {name: text.replace("stunned: {}", f"stunned: {stunned}") for name, text in BRAWL.items()}
    game = load_games([write_files(tmp_path, files) / "rules"])["brawl"]
    told = assumptions(game, encounter_action(game))
    assert told["The end"].endswith(said)
    assert "heal an ally" in told["What a creature does"] and "Areas" not in told


def test_a_creatures_screen_has_its_rank():
    assert "rank" in [
        each.name for fields in creature_fields(load_games()["classic"]).values() for each in fields
    ]


def test_an_example_that_names_nobody_is_a_fault(tmp_path):
    text = "format: 3\nextends: classic\nheroes:\n  example: {foes: [2 Sample brut]}\n"
    games = load_games([write_files(tmp_path, {"rules/house/ruleset.yaml": text}) / "rules"])
    (fault,) = games.check(["house"])
    assert "no creature “Sample brut”" in str(fault)
    assert example_of(games["house"], {}) is None
