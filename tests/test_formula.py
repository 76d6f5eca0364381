import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py import RulesError, dice
from rules_py.language.formula import parse, split_placeholders
from rules_py.language.rank import Rank

SIZES = ("small", "medium", "large")
NAMES = {
    "a": 7,
    "b": -2,
    "on": True,
    "off": False,
    "dcs": (15, 12, 18),
    "none": (),
    "you.size": Rank.of("large", SIZES),
    "mode": "d6",
}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a + b * 3", 1),
        ("+5 − a", -2),
        ("a // b", -4),
        ("on + on", 2),
        ("1 < a <= 7", True),
        ("1 < a < 7", False),
        ("on and not off or off", True),
        ("yes and TRUE and not No", True),
        ("1 if off else 2 if on else 3", 2),
        ("min(dcs)", 12),
        ("max(dcs, 20, a)", 20),
        ("count(dcs, none, on, off)", 4),
        ("you.size > 'medium'", True),
        ("'small' >= you.size", False),
        ("you.size - 1", 1),
        ("mode == 'd6'", True),
        ("a +\n  1", 8),
        ("off and 1 // 0 > 0", False),
        ("0 if on else 1 // 0", 0),
        ("[7, a + 3]", (7, 10)),
        ("7,10", (7, 10)),
        ("count([a])", 1),
        ("'4d6kh3'", "4d6kh3"),
    ],
)
def test_a_formula_gives(text, value):
    assert parse(text).run(NAMES, ()) == value


def test_dice_add_and_subtract():
    found = parse("2d6 + a - D4").run(NAMES, ())
    assert (found.min, found.max) == (2 + 7 - 4, 12 + 7 - 1)
    assert parse("1d20").run({}, ()) == dice("1d20")


def test_names_are_listed_once_in_order():
    assert parse("max(you.size, a) + a + 1d4 if yes else d6x").names == ["you.size", "a", "d6x"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "can't be read"),
        ("a = 1", "Write =="),
        ("a / 2", "Write //"),
        ("a # b", "has a #"),
        ("1.5", "may use only"),
        ("2 ** 99", "may use only"),
        ("a in dcs", "may use only"),
        ("dcs[0]", "may use only"),
        ("()", "may use only"),
        ("1,000", "no comma"),
        ("4d6kh5 + strength", "Keep at least 1"),
        ("open('x')", "may use only"),
        ("max()", "may use only"),
        ("max(dcs, key=a)", "may use only"),
        ("(lambda: 1)()", "may use only"),
        ("f'{a}'", "may use only"),
        ("1" + "0" * 13, "number over"),
        ("a+" * 200 + "a", "400 characters"),
        ("-" * 50 + "1", "nests more than 40"),
        ("~" * 390 + "1", "The formula"),
    ],
    ids=lambda each: each[:20],
)
def test_a_formula_is_refused(text, words):
    with pytest.raises(RulesError, match=words):
        parse(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [("1 // (a - 7)", "divides by zero"), ("min(none)", "empty list"), ("9999999 * 9999999", "number over")],
)
def test_a_formula_that_has_no_value_says_why(text, words):
    with pytest.raises(RulesError, match=words):
        parse(text).run(NAMES, ())


EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "b", "on", "off", "0", "3"]),
    lambda inner: st.one_of(
        st.builds(
            "({} {} {})".format, inner, st.sampled_from(["+", "-", "*", "<", "==", "and", "or"]), inner
        ),
        st.builds("({} // 2)".format, inner),
        st.builds("(not {})".format, inner),
        st.builds("({} <= {} != {})".format, inner, inner, inner),
        st.builds("({} if {} else {})".format, inner, inner, inner),
        st.builds("max({}, {})".format, inner, inner),
    ),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, database=None)
@given(EXPRESSIONS)
def test_a_formula_agrees_with_python(text):
    assert parse(text).run(NAMES, ()) == eval(text, dict(NAMES))


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("plain", ["plain"]),
        ("{a}{ b + 1 }.", ["", "a", "", "b + 1", "."]),
        ("{{a}} and {a}", ["{a} and ", "a", ""]),
        ("a { b", ["a { b"]),
    ],
)
def test_placeholders_are_split_out(text, pieces):
    assert split_placeholders(text) == pieces


@pytest.mark.parametrize(
    ("text", "low", "high", "mean"),
    [
        ("4d6kh3", 3, 18, "15869/1296"),
        ("d%", 1, 100, "101/2"),
        ("d% − 5", -4, 95, "91/2"),
        ("2d6 * 2", 4, 24, "14"),
        ("2d6ro<=2", 2, 12, "25/3"),
    ],
)
def test_a_formula_that_is_all_dice_takes_the_full_notation(text, low, high, mean):
    dice = parse(text).run({}, ())
    assert (dice.min, dice.max, str(dice.mean)) == (low, high, mean)


def test_a_long_flat_sum_does_not_nest():
    # 1 - 2 + 3 - ... + 79 is 40.
    text = "".join(f"{'+' if number % 2 else '-'}{number}" for number in range(1, 80))
    assert parse(text).run({}, ()) == 40
