"""What a new author gets wrong, or has every right to expect."""

import inspect
import re

import pytest
import yaml
from click.testing import CliRunner

import rules_py
from macros.pages.assumptions import assumptions
from rules_py.cli import main
from rules_py.compiler import check_games, load_games
from rules_py.compiler.yaml.loaders import events_in
from rules_py.language.seats import FOE, YOU
from rules_py.solve.attempt import finish
from rules_py.solve.battle.creature.members import Entrant
from rules_py.solve.battle.questions.encounter import Encounter, Switches
from rules_py.view.pages import updates
from rules_py.view.table.encounter import encounter_action
from rules_py.view.update import merge
from tests.compiler.games import assert_one_fault, write
from tests.house_rules.arena import arena
from tests.house_rules.support import attempt
from tests.sites import REPOSITORY
from tests.view.table_page import plain, words

HEAL = "heal: {you.hp: healed}"


def game(tmp_path, **changes):
    return load_games([arena(tmp_path, **changes)])["arena"]


@pytest.mark.parametrize(
    "formula", ["you.hp + healed", "healed + you.hp", "you.hp + 1 + 2", "max(1, you.hp + healed)"]
)
def test_setting_hit_points_higher_stops_at_the_maximum(tmp_path, formula):
    """Each hit deals 2, and a potion can be drunk once. At full health it only loses the turn."""
    ruleset = game(
        tmp_path,
        ruleset=("", "conditions: {drunk: {}}\n"),
        potion=(HEAL, f'set: {{you.hp: "{formula}", you.drunk: true}}'),
        fight=("action: potion", "action: potion, when: not you.drunk"),
    )
    given = {"you.hp": 2, "foe.hp": 2, "you.damage": 2, "foe.damage": 2}
    moves = attempt(ruleset, "fight", given).result().moves
    assert moves == pytest.approx({"strike": 2 / 3, "potion": 1 / 3})
    # With room for a second hit: the foe misses, and you win 8/9, or it hits, and you win 2/3.
    moves = attempt(ruleset, "fight", given | {"you.full_hp": 4}).result().moves
    assert moves["potion"] == pytest.approx(7 / 9)


def test_adding_an_amount_below_zero_to_hit_points_still_harms(tmp_path):
    ruleset = game(tmp_path, potion=(HEAL, "set: {foe.hp: foe.hp + healed}", "value: 3", "value: -6"))
    assert attempt(ruleset, "fight").result().moves["potion"] == 1


def test_a_bonus_action_is_one_word(tmp_path):
    """A free 6 damage wins at once, and the strike is still on offer beside it."""
    ruleset = game(
        tmp_path,
        ruleset=("", "turn: {action: 1, bonus: 1}\n"),
        potion=(HEAL, "lower: {foe.hp: healed}", "", "cost: bonus\n"),
    )
    given = {"you.hp": 3, "foe.hp": 6, "you.damage": 3}
    assert attempt(ruleset, "fight", given).chance("win") == pytest.approx(1 / 2)


@pytest.mark.parametrize(
    ("turn", "cost", "advice"),
    [
        ("", "bonus", "add “bonus: 1” under “turn” in ruleset.yaml, after “action: 1”."),
        ("turn: {action: 1, bonus: 1}\n", "bonus action", "Did you mean “bonus”?"),
    ],
)
def test_a_cost_that_the_turn_lacks_says_what_to_write(tmp_path, turn, cost, advice):
    folder = arena(tmp_path, ruleset=("", turn), potion=("", f"cost: {cost}\n"))
    assert_one_fault([folder], "potion.yaml", "cost", advice)


@pytest.mark.parametrize(
    ("changes", "file", "told"),
    [
        ({"potion": ("you.hp", "ally.hp")}, "potion.yaml", "“targets: ally”"),
        ({"strike": ("wound: {", "wound: {when: ally.hp > 0, ")}, "strike.yaml", "Unknown name “ally.hp”"),
        (
            {"ruleset": ("", "traits: {mend: {at: turn_start, effects: {it: {heal: {ally.hp: 1}}}}}\n")},
            "ruleset.yaml",
            "“ally.hp” is not one of",
        ),
    ],
)
def test_a_faulty_effect_is_the_only_fault(tmp_path, changes, file, told):
    assert_one_fault([arena(tmp_path, **changes)], file, "ally.hp", told)


@pytest.mark.parametrize(
    ("file", "old", "new", "ending"),
    [
        ("strike", "you.damage", "critical: max_plus_roll", "from: none, double_dice, whole, each_die."),
        ("strike", "you.damage", "critical: doubled_dice", "Did you mean “double_dice”?"),
        ("fight", "action: strike", "routine: often", "from: always, if_best, if_stuck, never."),
    ],
)
def test_a_wrong_option_lists_the_options_alone(tmp_path, file, old, new, ending):
    folder = arena(tmp_path, **{file: (old, f"{old}, {new}")})
    assert_one_fault([folder], f"{file}.yaml", new, "is not an option here", ending)


def test_an_encounter_assumes_what_its_game_says(tmp_path):
    """The foe runs from the first hit, which can't drop it."""
    traits = """\
conditions: {fled: {flees: true}}
traits:
  coward: {at: being_hit, effects: {run: {set: {you.fled: true}}}}
  regeneration: {at: turn_start, everyone: true, effects: {mend: {heal: {you.hp: 1}}}}
"""
    ruleset = game(tmp_path, ruleset=("", traits))
    told = " ".join(assumptions(ruleset, encounter_action(ruleset)).values())
    assert "Whoever flees is out" in told
    assert not re.search("Nobody (flees|heals)", told)
    members = [Entrant("Ann", YOU, {}), Entrant("Bo", FOE, {"damage": "0", "traits": '{"coward": {}}'})]
    found = finish(Encounter(ruleset, members, {}, Switches(fights=50)).estimate())
    assert (found.win.times, found.drops[1].times) == (50, 0)


def test_a_games_own_word_for_hit_points_is_used(tmp_path):
    games = load_games([arena(tmp_path, ruleset=("Hit points", "Strength"))])
    creatures = [plain("Ann", "you"), plain("Bo", "foe")]
    fight = merge(updates(games, "arena/fight", [], ("charts",)))["slots"]
    encounter = merge(updates(games, "arena/encounter", [], (), {"creatures": creatures}))["slots"]
    assumed = assumptions(games["arena"], encounter_action(games["arena"]))
    labels = [spec.label + spec.help for spec in games["arena"].inputs.values()]
    told = words(" ".join([*fight.values(), *encounter.values(), *assumed.values(), *labels]))
    assert "takes off 1.25 Strength on average" in told
    assert "Strength lost" in told
    assert "hit point" not in told.lower()


@pytest.mark.parametrize("name", ["degrees", "two-dice"])
def test_a_recipe_is_shown_with_what_it_needs(tmp_path, name):
    shown = CliRunner().invoke(main, ["show", f"cookbook/{name}"]).output
    folder = write(tmp_path / "mine", {"ruleset.yaml": "format: 3\ntitle: Mine", f"{name}.yaml": shown})
    assert check_games([folder])["mine"].actions[name].examples


@pytest.mark.parametrize("has_libyaml", [True, False])
@pytest.mark.parametrize(
    ("text", "scalars"),
    [
        ("{label: Is it dark?, type: flag}", ["label", "Is it dark?", "type", "flag"]),
        ("[Who? Me?]", ["Who? Me?"]),
        ("a:\tb\tc\t# why\nd: {e:\tf}\t\n", ["a", "b\tc", "d", "e", "f"]),
        ("a: one\n  \ttwo\n", ["a", "one two"]),
        ("a: >-\t# why\n  one\n", ["a", "one"]),
        ("{a:, b: c}", ["a", "", "b", "c"]),
        ("a:\n\tb: c", None),
    ],
)
def test_yaml_reads_the_same_with_libyaml_and_without(monkeypatch, has_libyaml, text, scalars):
    if not has_libyaml:
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    try:
        found = [each.value for each in events_in(text) if isinstance(each, yaml.ScalarEvent)]
    except yaml.YAMLError:
        found = None
    assert found == scalars


def test_the_manuals_signatures_can_be_called_as_written():
    manual = (REPOSITORY / "docs" / "reference" / "python.md").read_text(encoding="utf-8")
    signatures = re.findall(r"(?m)^`(\w+)\((.*?)\)` ", manual)
    assert len(signatures) >= 4
    for name, written in signatures:
        names = [each.partition("=")[0] for each in written.split(", ")]
        owner = rules_py if hasattr(rules_py, name) else rules_py.creature("classic", "AC 12, HP 5")
        bound = inspect.signature(getattr(owner, name)).bind(*names)
        assert list(bound.arguments) == names
