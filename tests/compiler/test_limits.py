"""Files past a stated limit are refused, and no file ends in a traceback."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py.compiler import SourceError, check_games
from tests.compiler.games import TINY, assert_one_fault, faults_of, tiny, write

PAGE = "title: T\nsummary: S\n"


def doubling(line, count):
    return "".join(line.format(at=at + 1, last=at) for at in range(count))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("text: " + "x" * 600_000, "512 KB"),
        ("text: " + "[" * 100_000, "24 levels"),
        ("text:\n" + "- " * 50_000, "24 levels"),
        ("keywords: [" + "a," * 50_000 + "]", "40,000 entries"),
        ("a0: &a0 [x]\n" + doubling("a{at}: &a{at} [*a{last}, *a{last}]\n", 20), "40,000 entries"),
        ("a0: &a0 [x]\n" + doubling("a{at}: &a{at} [*a{last}]\n", 30), "24 levels"),
        ("text: &a " + "x" * 100_000 + "\nkeywords: [" + "*a," * 200 + "]", "40,000 entries"),
        (
            "templates:\n  t0: {x: y}\n"
            + doubling("  t{at}: {{a: {{like: t{last}}}, b: {{like: t{last}}}}}\n", 40),
            "40,000 entries",
        ),
        ("templates:\n" + doubling("  t{last}: {{like: t{at}}}\n", 20) + "  t20: {}", "limit of 16"),
        ("values:\n" + doubling("  v{last}: v{at}\n", 20) + "  v20: 1", "limit of 16"),
        ("values:\n  v0: 1\n" + doubling("  v{at}: v{last}\n", 20), "limit of 16"),
        ("values: {v: " + "1+" * 300 + "1}", "400 characters"),
    ],
    ids=lambda each: each[:24],
)
def test_a_file_past_a_limit(tmp_path, text, words):
    (fault,) = faults_of(tiny(tmp_path, big=PAGE + text))
    assert fault.path.name == "big.yaml"
    assert words in fault.message


def test_too_many_files(tmp_path):
    assert_one_fault(
        tiny(tmp_path, **{f"a{at}": PAGE for at in range(200)}), "tiny", 1, "202", "limit is 200"
    )


def test_too_much_in_all_the_files_together(tmp_path):
    page = PAGE + "text: &a " + "x" * 50_000 + "\nkeywords: [" + "*a," * 15 + "]"
    (fault,) = faults_of(tiny(tmp_path, **{f"a{at}": page for at in range(20)}))
    assert "200,000 entries" in fault.message


def test_checking_stops_at_the_limit_of_faults(tmp_path):
    faults = faults_of(tiny(tmp_path, big=PAGE + doubling("k{at}: 1\n", 5000)))
    assert len(faults) == 201
    assert "limit of 200 faults" in faults[-1].message


PIECES = [
    "",
    "~",
    "{}",
    "[]",
    "[~]",
    "x",
    "0",
    "'",
    "{a: b}",
    "{like: skill_roll}",
    "rolled",
    "1d6",
    "*a",
    "'{x}'",
]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.data())
@pytest.mark.slow
def test_a_mangled_game_loads_or_is_refused_with_places(tmp_path_factory, data):
    name = data.draw(st.sampled_from(list(TINY)))
    lines = TINY[name].split("\n")
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(lines) - 1))
        kept = lines[at].split(": ")[: data.draw(st.integers(0, 3))]
        lines[at] = ": ".join([*kept, data.draw(st.sampled_from(PIECES))]).replace("::", ":")
        lines[at] += "}" * (lines[at].count("{") - lines[at].count("}"))
    folder = write(tmp_path_factory.mktemp("mangled") / "tiny", TINY | {name: "\n".join(lines)})
    try:
        assert list(check_games(folder)) == ["tiny"]
    except SourceError as error:
        assert error.faults
        assert all(fault.path.parent == folder and fault.line >= 1 for fault in error.faults)
