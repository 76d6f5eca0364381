"""Inputs as people type them: what is read, and what is refused with a reason."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules_py
from rules_py import InputError, RulesError
from rules_py.compiler import load_games
from rules_py.solve.attempt import headline

ACTIONS = load_games()["maneuvers"].actions


def odds(action, inputs):
    return rules_py.odds(f"maneuvers/{action}", inputs)


@pytest.mark.parametrize("typed", [5, 5.0, "5", "+5", " 5 ", "+ 5", "５", "2+3", rules_py.dice("5")])
def test_a_bonus_in_any_spelling(typed):
    assert odds("grapple", {"you.overpower": typed}).chances["grappled"] == Fraction(229, 400)


@pytest.mark.parametrize("typed", [-1, "-1", "−1", "–1"])
def test_any_minus_sign(typed):
    assert odds("shove", {"you.overpower": 1, "foe.fortitude": typed}).chances["shoved"] == Fraction(229, 400)
    assert odds("reinforce", {"rolled": typed, "grip": -5}).amounts["grip"].mean == -1


@pytest.mark.parametrize("typed", [25, "25", "25ft", "25 feet", "25'"])
def test_a_number_may_carry_its_unit(typed):
    assert odds("dash", {"you.speed": typed}).amounts["movement"].mean == 50


@pytest.mark.parametrize("typed", [[12, 18], (18, 12), "12,18", "12, 18", "12 18", "[12, 18]", "12;18,"])
def test_a_list_in_any_spelling(typed):
    assert odds("escape", {"you.overpower": 3, "grips": typed}).chances["free"] == Fraction(6, 20) ** 2


@pytest.mark.parametrize(
    ("typed", "feet"), [(True, 30), ("true", 30), ("Yes", 30), (1, 30), (False, 60), ("FALSE", 60), ("0", 60)]
)
def test_a_flag_in_any_spelling(typed, feet):
    assert odds("dash", {"you.speed": 30, "dragging": typed}).amounts["movement"].mean == feet


def test_an_option_in_any_case():
    assert not odds("grapple", {"foe.size": " Large "}).allowed


@pytest.mark.parametrize("typed", [None, "", "  "])
def test_an_optional_input_may_be_empty(typed):
    assert odds("grapple", {"rolled": typed}).chances["grappled"] == Fraction(229, 400)


def test_a_ruling_that_has_no_bearing_is_accepted():
    assert odds("dash", {"you.speed": 30, "ruling.ties": "dc"}).amounts["movement"].mean == 60


@pytest.mark.parametrize(
    ("action", "name", "typed", "cause"),
    [
        ("attack", "foe.ac", "abc", "“abc” is not a whole number"),
        ("attack", "foe.ac", "1O", "not a whole number"),
        ("attack", "foe.ac", "14.5", "not a whole number"),
        ("attack", "foe.ac", 14.5, "not a whole number"),
        ("attack", "foe.ac", float("nan"), "not a whole number"),
        ("attack", "foe.ac", True, "not a whole number"),
        ("attack", "foe.ac", "1d6", "not a whole number"),
        ("attack", "foe.ac", "", "Enter a whole number"),
        ("attack", "foe.ac", None, "Enter a whole number"),
        ("attack", "foe.ac", 101, "use 0 to 100"),
        ("attack", "foe.ac", 2**70, "far too large"),
        pytest.param("attack", "foe.ac", "9" * 5000, "the limit is 2000", id="5000 digits"),
        ("attack", "foe.hp", 0, "out of range"),
        ("attack", "you.attacks", 31, "use 1 to 30"),
        ("attack", "you.attack", "", "Enter a bonus"),
        ("attack", "you.attack", 101, "out of range"),
        ("dash", "you.speed", "30 m", "not a whole number"),
        ("dash", "you.speed", -5, "out of range"),
        ("dash", "dragging", "maybe", "neither true nor false"),
        ("escape", "grips", "", "Enter one number or several"),
        ("escape", "grips", "15,x", "“x” is not a whole number"),
        ("escape", "grips", [15] * 21, "the limit is 20"),
        ("grapple", "foe.size", "smal", "Did you mean “small”?"),
        ("grapple", "ruling.ties", "xyz", "Choose from: roller, dc."),
        ("dash", "ruling.ties", "xyz", "not an option"),
        ("grapple", "ruling.tie", "dc", "Did you mean “ruling.ties”?"),
        ("grapple", "ruling.sizes", "dc", "no such input"),
        ("grapple", "you.overpowr", 5, "Did you mean “you.overpower”?"),
        ("grapple", "overpower", 5, "Did you mean “you.overpower”?"),
        ("grapple", "size_gap", 1, "no such input"),
        ("grapple", "much_smaller", True, "no such input"),
    ],
)
def test_bad_input_names_its_field_and_its_cause(action, name, typed, cause):
    with pytest.raises(InputError) as caught:
        odds(action, {name: typed})
    assert list(caught.value.faults) == [name]
    assert cause in caught.value.faults[name]
    assert str(caught.value).startswith(f"{name}: ")


def test_every_fault_is_reported_at_once():
    with pytest.raises(InputError) as caught:
        odds("attack", {"foe.ac": "x", "you.attack": 5, "you.damage": "2d", "foe.hq": 3})
    assert list(caught.value.faults) == ["foe.ac", "you.damage", "foe.hq"]


def test_bad_input_is_reported_even_when_the_action_is_forbidden():
    with pytest.raises(InputError, match=r"you\.overpower"):
        odds("grapple", {"foe.size": "huge", "you.overpower": "5+"})


@pytest.mark.parametrize("name", ["maneuvers/graple", "manoeuvres/grapple", "grapple"])
def test_an_unknown_action_names_the_nearest(name):
    with pytest.raises(RulesError, match="“maneuvers/grapple”"):
        rules_py.odds(name)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    field=st.sampled_from([(action, name) for action in ACTIONS for name in ACTIONS[action].inputs]),
    typed=st.text(max_size=8) | st.text("0123456789d+-, ", max_size=4) | st.integers(-150, 150),
)
def test_any_text_gives_an_answer_or_our_own_error(field, typed):
    action, name = field
    try:
        result = odds(action, {name: typed})
    except RulesError as error:
        assert str(error)
    else:
        assert result.reasons or result.chances or result.amounts or not headline(ACTIONS[action])
        assert all(0 <= chance <= 1 for chance in result.chances.values())
