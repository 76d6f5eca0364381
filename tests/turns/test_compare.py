import json
from fractions import Fraction

import pytest

import rules_py
from rules_py.compiler import check_games, load_games
from tests.sites import TINY_GAME, write_files


def compare(given):
    return rules_py.odds("maneuvers/compare", given)


@pytest.mark.parametrize("game", ["maneuvers", "classic", "opposed", "srd-5.1"])
def test_each_action_gets_its_share_of_the_inputs(game):
    result = rules_py.odds(f"{game}/compare", {"you.attack": 9})
    attack = next(name for name in result.actions if name.endswith("attack"))
    assert result.actions[attack] == rules_py.odds(f"{game}/{attack}", {"you.attack": 9})
    assert json.loads(json.dumps(result.to_json()))["actions"].keys() == result.actions.keys()


def test_forbidden_actions_come_with_their_reason():
    result = compare({"foe.size": "large"})
    assert [name for name, each in result.actions.items() if not each.allowed] == [
        "grapple",
        "shove",
        "disarm",
    ]
    assert "larger than you" in result.actions["shove"].reasons[0]
    assert result.plans == {"shove-break": None}


def test_where_double_strike_overtakes_attack():
    same = {"you.attack": 5, "you.second_attack": 5, "you.damage": "1d8+3", "you.second_damage": "1d8+3"}
    result = compare(same | {"foe.hp": 12, "foe.ac": 9})
    sweeps = result.crossings["double-strike"]
    # Attack hits on 26 - AC faces and each strike on 18 - AC: twice the latter is more below AC 10.
    assert sweeps["damage"].ahead == list(range(1, 10))
    # One hit can't deal 12, so Double-strike leads for as long as it can hit at all.
    assert sweeps["dropped"].ahead == list(range(1, 18))
    assert result.best == {"strike": {"damage": ["double-strike"], "dropped": ["double-strike"]}}
    assert compare(same | {"foe.ac": 10}).best["strike"]["damage"] == ["attack", "double-strike"]


def test_shove_then_break_against_breaking_twice():
    given = {"you.destruction": 6, "foe.dexterity": 2, "break_value": 15, "weapon_break_value": 16}
    # From the brute-force cases and the published table.
    standing, prone, shoved = Fraction(111, 400), Fraction(51, 100), Fraction(229, 400)
    odds = compare(given).plans["shove-break"]
    assert odds.plan == shoved * prone + (1 - shoved) * standing
    assert odds.trying_twice == standing + (1 - standing) * standing


def test_a_game_that_says_nothing_still_has_a_comparison(tmp_path):
    write_files(tmp_path, TINY_GAME)
    assert rules_py.odds("tiny/compare", rules=[tmp_path / "rules"]).chances == {
        "leap.across": Fraction(1, 2)
    }


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            "groups: {strike: {actions: {atack: ''}}}",
            "“atack” is not an action of this game. Did you mean “attack”",
        ),
        ("groups: {contest: {rank_by: {damage: harm}}}", "“damage” is not a chance or amount of grapple"),
        ("plans: {shove-break: {sets: [foe.pron]}}", "Did you mean “foe.prone”"),
        ("plans: {shove-break: {goal: brokn}}", "not a chance of break. Did you mean “broken”"),
        ("crossings: {double-strike: {max: 5000}}", "2 to 60 numbers"),
    ],
)
@pytest.mark.slow
def test_a_faulty_comparison_is_reported(tmp_path, change, message):
    write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: maneuvers\ncompare:\n  {change}\n"})
    with pytest.raises(rules_py.RulesError, match=f"ruleset.yaml:4: .*{message}"):
        load_games([tmp_path])["house"]


def test_a_plan_that_does_not_fit_the_inputs_gives_no_verdict():
    assert rules_py.odds("srd-5.1/compare").plans["shove-attack"]
    assert rules_py.odds("srd-5.1/compare", {"you.attacks": 2}).plans == {"shove-attack": None}


@pytest.mark.slow
def test_rewording_an_answer_leaves_a_plan_alone(tmp_path):
    rules = """
        format: 3
        extends: maneuvers
        actions:
          shove: {answer: "The foe resists {resisted} of the time."}
          break: {answer: "The foe saves {saved} of the time."}
        """
    write_files(tmp_path, {"house/ruleset.yaml": rules})
    assert rules_py.odds("house/compare", rules=[tmp_path]).plans == rules_py.odds("maneuvers/compare").plans


def test_two_different_inputs_cannot_share_a_field(tmp_path):
    rules = """
        format: 3
        extends: maneuvers
        actions:
          skid:
            title: Skid
            summary: Stay on your feet.
            inputs: {grip: {label: Floor grip, type: number, default: 5}}
            amounts: {slide: {label: Slide, value: 10 - grip}}
        """
    write_files(tmp_path, {"house/ruleset.yaml": rules})
    with pytest.raises(rules_py.RulesError, match=r"house.ruleset.yaml:\d+: .*“Floor grip” in skid"):
        load_games([tmp_path])["house"]


def house_comparison(tmp_path, change):
    write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: maneuvers\n{change}\n"})
    check_games(tmp_path)
    return rules_py.odds("house/compare", rules=[tmp_path])


@pytest.mark.slow
def test_a_crossing_keeps_within_its_inputs_range(tmp_path):
    result = house_comparison(tmp_path, "inputs: {foe.ac: {min: 5, max: 20}}")
    assert result.crossings["double-strike"]["damage"].places == list(range(5, 21))


@pytest.mark.parametrize(
    ("change", "given"),
    [
        ("double-strike: {inputs: {foe.ac: {max: 12, default: 10}}}", {"foe.ac": 10}),
        ("double-strike: {inputs: {foe.ac: {min: 16, default: 18}}}", {"foe.ac": 18}),
    ],
)
@pytest.mark.slow
def test_the_shared_default_is_one_that_every_action_accepts(tmp_path, change, given):
    result = house_comparison(tmp_path, f"actions: {{{change}}}")
    assert result.actions["attack"].chances == rules_py.odds("maneuvers/attack", given).chances


@pytest.mark.parametrize(
    "change",
    [
        "actions: {attack: {inputs: {foe.ac: {min: 13}}}, "
        "double-strike: {inputs: {foe.ac: {max: 9, default: 9}}}}",
        "actions: {attack: {forbidden: {Never.: 1 // (foe.ac - 29) > 5}}}",
    ],
)
@pytest.mark.slow
def test_house_rules_that_would_break_compare_fail_their_check(tmp_path, change):
    with pytest.raises(rules_py.RulesError, match=r"house.ruleset.yaml:3: .*Compare"):
        house_comparison(tmp_path, change)
