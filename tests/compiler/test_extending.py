"""House rules."""

from fractions import Fraction

import pytest

from rules_py import odds
from rules_py.compiler import check_games, load_games
from tests.compiler.games import assert_one_fault, faults_of, tiny, write


def house(tmp_path, lines="", name="house", base="tiny", **actions):
    if not (tmp_path / "tiny").exists():
        tiny(tmp_path)
    files = {f"{each}.yaml": text for each, text in actions.items()}
    write(tmp_path / name, files | {"ruleset.yaml": f"format: 3\nextends: {base}\n{lines}\n"})
    return tmp_path


def clear(folder, game="house", **given):
    return odds(f"{game}/leap", given, rules=[folder]).chances["clear"]


@pytest.mark.parametrize(
    ("lines", "faces"),
    [
        ("constants:\n  # dc: 15", 12),
        ("constants: {dc: 15}", 8),
        ("values: {target: dc - 1}", 13),
        ("rulings: {ties: {default: fail}}", 11),
        ("inputs: {you.skill: {default: 5}}", 15),
        ("templates: {skill_roll: {bonus: you.skill + 4}}", 16),
        ("actions: {leap: {rolls: {jump: {against: 20}}}}", 3),
        ("actions: {leap: {constants: {dc: 4}}}", 19),
    ],
)
def test_a_few_lines_change_the_odds_and_leave_the_base_alone(tmp_path, lines, faces):
    check_games(house(tmp_path, lines))
    assert clear(tmp_path) == Fraction(faces, 20)
    assert clear(tmp_path, "tiny") == Fraction(12, 20)


def test_a_null_removes_what_a_template_of_the_base_gave(tmp_path):
    house(tmp_path, leap="rolls: {jump: {roll: {disadvantage: ~}}}")
    assert "windy" not in check_games(tmp_path)["house"].actions["leap"].inputs


def test_the_title_is_inherited_down_a_chain(tmp_path):
    house(tmp_path, "constants: {dc: 15}")
    house(tmp_path, "inputs: {gap: {default: 2}}", name="annex", base="house")
    games = check_games(house(tmp_path, "title: Ours", name="named"))
    assert [games[name].title for name in ("house", "annex", "named")] == [
        *["Tiny (house rules)"] * 2,
        "Ours",
    ]
    assert games["annex"].extends == "house"
    assert clear(tmp_path, "annex") == Fraction(6, 20)


def test_a_constant_of_one_action_is_changed_from_the_ruleset(tmp_path):
    tiny(tmp_path, leap=("against: target", "against: target + wind", "", "constants: {wind: 0}\n"))
    house(tmp_path, "constants: {wind: 2}\ntext: The wind adds {wind}.")
    house(tmp_path, "constants: {wind: 5}", name="annex", base="house")
    assert [clear(tmp_path, name) * 20 for name in ("tiny", "house", "annex")] == [12, 10, 7]


def test_an_action_is_added_and_another_removed_with_the_links_to_it(tmp_path):
    tiny(tmp_path, hop="{title: Hop, summary: 'A small [leap](leap).', under: leap}")
    game = check_games(house(tmp_path, "actions: {leap: ~}", dive="{title: Dive, summary: Down.}"))["house"]
    assert list(game.actions) == ["dive", "hop"]
    assert (game.actions["hop"].summary, game.actions["hop"].under) == ("A small leap.", "")


def test_only_the_examples_that_still_hold_are_inherited(tmp_path):
    tiny(tmp_path, leap=("", "  - expect: {total: 12.5}\n"))
    house(tmp_path, "constants: {dc: 15}", leap="examples:\n  - expect: {clear: 2/5}\n")
    examples = check_games(tmp_path)["house"].actions["leap"].examples
    assert [each.expect for each in examples] == [{"total": "12.5"}, {"clear": "2/5"}]
    house(tmp_path, "constants: {dc: 15}", leap="examples:\n  - expect: {clear: 3/5}\n")
    assert_one_fault(tmp_path, "leap.yaml", 2, "the rules give 2/5")


def test_a_chart_of_an_input_that_is_gone_is_dropped(tmp_path):
    assert check_games(house(tmp_path, "values: {target: dc}"))["house"].actions["leap"].charts == ()


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("constants: {dcc: 15}", ("changes nothing", "“dc”")),
        ("templates: {skil_roll: {bonus: 1}}", ("changes nothing", "“skill_roll”")),
        ("constant: {dc: 15}", ("Unknown key", "“constants”")),
        ("rulings: {tie: {default: fail}}", ("no ruling “tie”", "“ties”")),
        ("rulings: {ties: {default: fial}}", ("not an option", "“fail”")),
        ("inputs: {you.skil: {default: 1}}", ("no input", "“you.skill”")),
        ("actions: {laep: {text: Hi}}", ("no action “laep”", "“leap”")),
        ("actions: {laep: ~}", ("to remove", "“leap”")),
        ("terms: {falen: ~}", ("to remove", "“fallen”")),
        ("actions: {leap: {rolls: {jump: {against: targt}}}}", ("Unknown name", "“target”")),
    ],
)
def test_a_mistake_is_reported_in_the_house_rules_own_file(tmp_path, lines, words):
    assert_one_fault(house(tmp_path, lines), "ruleset.yaml", 3, *words)
    assert faults_of(tmp_path)[0].path.parent.name == "house"


def test_a_fault_of_the_base_is_told_once(tmp_path):
    tiny(tmp_path, leap=("against: target", "against: targt"))
    assert_one_fault(house(tmp_path), "leap.yaml", "targt", "Unknown name")


def test_a_loop_of_games(tmp_path):
    house(tmp_path, name="a", base="b")
    assert_one_fault(house(tmp_path, name="b", base="a"), "ruleset.yaml", 2, "a → b → a")


def test_a_game_cannot_extend_itself(tmp_path):
    assert_one_fault(house(tmp_path, base="house"), "ruleset.yaml", 2, "house → house")


@pytest.mark.slow
def test_a_built_in_id_is_taken_only_by_extending_that_game(tmp_path):
    folder = write(tmp_path / "maneuvers", {"ruleset.yaml": "format: 3\ntitle: Mine\n"})
    assert_one_fault(folder, "ruleset.yaml", 1, "built-in", "extends: maneuvers")
    write(folder, {"ruleset.yaml": "format: 3\nextends: maneuvers\nconstants: {size_gap: 9}\n"})
    games, original = load_games(folder), load_games()["maneuvers"]
    base = games[games["maneuvers"].extends]
    assert games["maneuvers"].constants["size_gap"] == "9"
    assert (base.id, base.constants, base.actions) == ("maneuvers-base", original.constants, original.actions)
    assert original.id == "maneuvers"
    assert list(check_games(folder)) == ["maneuvers"]


@pytest.mark.parametrize("game", load_games())
@pytest.mark.slow
def test_house_rules_that_change_nothing_give_the_same_actions(tmp_path, game):
    folder = write(tmp_path / "same", {"ruleset.yaml": f"format: 3\nextends: {game}\n"})
    assert load_games(folder)["same"].actions == load_games()[game].actions
