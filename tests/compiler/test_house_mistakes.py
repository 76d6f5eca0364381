"""House rules that would change nothing, or something other than what was meant."""

from fractions import Fraction

import pytest
from jsonschema import validate

from rules_py import odds
from rules_py.compiler import check_games, json_schema, load_games, outdated_examples
from tests.compiler.games import assert_one_fault, faults_of, tiny, write
from tests.compiler.test_extending import clear, house


def maneuvers(tmp_path, lines="", files=()):
    return write(
        tmp_path / "ours", {"ruleset.yaml": f"format: 3\nextends: maneuvers\n{lines}\n", **dict(files)}
    )


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        (
            "shove.yaml",
            "rolls: {shove: {like: maneuver, check: {like: overpower}, saves: {F: {like: fortitude_save}}}}",
            ("reads the roll “shove”", "push"),
        ),
        ("shove.yaml", "rolls: {push: {saves: {fortitude: {like: fortitude_save}}}}", ("“Fortitude”?",)),
        ("shove.yaml", "forbidden: {You can’t shove a creature larger than you: no}", ("“You can't shove",)),
        ("shove.yaml", "glance: {cost: Free}", ("“Cost”?",)),
        ("double_strike.yaml", "{title: Double-strike, summary: Twice.}", ("“double-strike”?",)),
        ("grapple.yaml", "constants: {double_strike_penalty: 2}", ("never reads", "ruleset.yaml")),
        ("dash.yaml", "values: {much_smaller: yes}", ("never reads the value",)),
        ("shove.yaml", "templates: {dexterity_save: {bonus: 9}}", ("never reads the template",)),
        ("shove.yaml.txt", "title: Push", ("isn't read", "“shove.yaml”")),
    ],
)
@pytest.mark.slow
def test_a_change_that_would_miss_its_mark_is_a_fault(tmp_path, file, text, words):
    assert_one_fault(maneuvers(tmp_path, files={file: text}), file, 1, *words)


@pytest.mark.parametrize(
    "text",
    [
        "rolls: {push: {saves: {Fortitude: ~, fortitude: {like: fortitude_save}}}}",
        "constants: {size_gap: 1, shove_straight: 5}",
        "constants: {half: 1, size_gap: half + half}",
        "templates: {foe_roll: {die: 3d6}}",
        "notes: {It is at +2.: yes, It is at −2.: no}",
    ],
)
@pytest.mark.slow
def test_a_change_that_does_reach_the_action_is_none(tmp_path, text):
    game = check_games(maneuvers(tmp_path, files={"shove.yaml": text}))["ours"]
    assert game.actions["shove"] != load_games()["maneuvers"].actions["shove"]


@pytest.mark.slow
def test_each_unused_constant_on_a_line_is_told_once(tmp_path):
    folder = maneuvers(tmp_path, files={"dash.yaml": "constants: {size_gap: 1, grid_size: 3, gird: 3}"})
    assert len(faults_of(folder)) == 3


def test_a_constant_set_where_only_words_read_it_is_a_fault(tmp_path):
    tiny(tmp_path, hop="{title: Hop, summary: 'Easier than {dc}.'}")
    assert_one_fault(house(tmp_path, hop="constants: {dc: 3}"), "hop.yaml", 1, "only the words", "“leap”")


@pytest.mark.slow
def test_rule_files_in_a_subfolder_are_a_fault_even_once_the_game_is_cached(tmp_path):
    check_games(folder := maneuvers(tmp_path))
    write(folder / "__old", {"dash.yaml": "title: Run"})
    write(folder / "actions" / "melee", {"shove.yaml": "title: Push"})
    assert_one_fault(folder, "shove.yaml", 1, "subfolder")


def test_a_game_is_not_passed_over_for_a_misnamed_ruleset(tmp_path):
    tiny(tmp_path)
    write(tmp_path / "ours", {"ruleset.yaml.txt": "format: 3"})
    assert_one_fault(tmp_path, "ruleset.yaml.txt", 1, "isn't read")


def test_options_that_name_every_inherited_one_set_the_order(tmp_path):
    sizes = "inputs: {you.size: {options: {tiny: Tiny, small: Small, medium: Medium, large: Large}}}"
    house(tmp_path, sizes + "\nrulings: {ties: {options: {fail: Fails, pass: Passes}}}")
    assert list(check_games(tmp_path)["house"].inputs["you.size"].options) == [
        "tiny",
        "small",
        "medium",
        "large",
    ]
    assert clear(tmp_path) == Fraction(11, 20)
    house(tmp_path, "rulings: {ties: {options: {fail: Fails}}}")
    assert clear(tmp_path) == Fraction(12, 20)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("templates: {size: {options: {minuscule: Minuscule}}}", ("place in the order", "tiny, small")),
        ("constants: {double_strike_penalty: -5}", ("“−−5”", "size alone, 5")),
        ("rulings: {naturals: attacks}", ("{default: attacks}",)),
        ("templates: {your_roll: {die: 20}}", ("Did you mean 1d20?",)),
        ("actions: {reinforce: ~}", ("The hold needs Reinforce; remove it too",)),
    ],
)
@pytest.mark.slow
def test_a_change_that_would_mislead_is_a_fault(tmp_path, lines, words):
    assert_one_fault(maneuvers(tmp_path, lines), "ruleset.yaml", 3, *words)


@pytest.mark.parametrize(
    ("line", "words"), [("throw_divisor: 0", "divides by zero"), ("size_gap: 1d4", "is dice")]
)
@pytest.mark.slow
def test_a_fault_caused_in_the_base_is_told_at_the_line_that_causes_it(tmp_path, line, words):
    folder = maneuvers(tmp_path, f"constants:\n  throw_limit: 4\n  {line}\n  grid_size: 10")
    assert_one_fault(folder, "ruleset.yaml", line, "This change breaks the base game (maneuvers/", words)
    assert faults_of(folder)[0].path.parent == folder


def test_a_caused_fault_is_told_once_down_a_chain(tmp_path):
    house(tmp_path, "constants: {dc: 1d4}")
    house(tmp_path, name="annex", base="house")
    assert_one_fault(tmp_path, "ruleset.yaml", "dc: 1d4", "tiny/leap.yaml")


def test_a_removed_term_is_unlinked(tmp_path):
    text = check_games(house(tmp_path, "terms: {fallen: ~}"))["house"].actions["leap"].text
    assert text.endswith("you have fallen.\n")


def test_an_unreadable_house_rule_does_not_make_its_actions_seem_incomplete(tmp_path):
    folder = maneuvers(tmp_path, "constants:\n\tsize_gap: 1", {"shove.yaml": "title: Push"})
    assert_one_fault(folder, "ruleset.yaml", 4, "tab")


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("constants: {dc: 10}\nrulings: {ties: {default: fail}}", ""),
        ("templates: {skill_roll: {die: 1d20 + 1, bonus: you.skill - 1}}", ""),
        ("inputs: {you.skill: {default: 9}}", "It needs a 9."),
        ("actions: {leap: {summary: Hop.}}", "It needs a 9."),
    ],
)
def test_an_example_that_still_holds_keeps_its_working_only_if_the_rule_does(tmp_path, lines, text):
    tiny(tmp_path, leap=("  - given", "  - text: It needs a 9.\n    given"))
    house(tmp_path, lines)
    games = check_games(house(tmp_path, name="annex", base="house"))
    for name in ("house", "annex"):
        assert [each.text for each in games[name].actions["leap"].examples] == [text]
        assert outdated_examples(load_games(tmp_path).game(name)) == {"dropped": 0, "stripped": int(not text)}


@pytest.mark.slow
def test_an_example_loses_its_working_when_an_action_that_it_asks_changes(tmp_path):
    folder = maneuvers(tmp_path, files={"reinforce.yaml": "constants: {size_gap: 1}"})
    actions = check_games(folder)["ours"].actions
    assert {each.text for each in actions["hold"].examples} == {""}
    assert actions["shove"].examples == load_games()["maneuvers"].actions["shove"].examples


@pytest.mark.parametrize("against", ["[11, 17]", '"11, 17"', "[dc, dc + 6]", "steps"])
def test_a_list_slot_takes_a_list(tmp_path, against):
    changes = "against: target", f"against: {against}", "passed == 1", "passed > 0", "charts: [gap]\n", ""
    more = "amounts:\n", "amounts:\n  passed: {label: Passed, value: jump.passed}\n"
    tiny(tmp_path, ruleset=("dc: 11", "dc: 11\n  steps: [11, 17]"), leap=(*changes, *more))
    check_games(tmp_path)
    assert odds("tiny/leap", {}, rules=[tmp_path]).amounts["passed"].mean == Fraction(12 + 6, 20)


def test_the_schema_takes_lists_too():
    roll = {"kind": "check", "against": [7, "dc"]}
    validate({"rolls": {"jump": roll}, "constants": {"steps": [1, 2]}}, json_schema("action"))


def test_a_list_holds_only_numbers(tmp_path):
    folder = tiny(tmp_path, leap=("against: target", "against: [1d4, 9]"))
    assert_one_fault(folder, "leap.yaml", "against", "“1d4” is dice")


def test_a_die_takes_the_full_notation_or_a_named_number(tmp_path):
    house(tmp_path, "templates: {skill_roll: {die: d%}}")
    house(tmp_path, "templates: {skill_roll: {die: dc}}", name="fixed")
    assert [clear(tmp_path), clear(tmp_path, "fixed")] == [Fraction(92, 100), 1]


def test_each_option_of_a_ruling_is_worked_out(tmp_path):
    folder = tiny(tmp_path, leap=("against: target", "against: target // (ruling.ties == 'pass')"))
    assert_one_fault(folder, "leap.yaml", "rolls", "ruling.ties=fail", "divides by zero")
