"""Varying inputs, on a page and in the terminal. The odds are by hand, or by counting the dice."""

import csv
import io
import re
from fractions import Fraction
from itertools import product

import pytest

from rules_py.compiler import load_games
from rules_py.solve.battle.walkers import graph
from rules_py.solve.varying.grid import Value
from rules_py.solve.varying.lines import race
from rules_py.view.pages import updates
from rules_py.view.update import merge
from rules_py.view.varying.files import csv_text
from tests.brawl import BRAWL
from tests.browser.table_player import stored_table
from tests.party.support import COIN
from tests.sites import write_files
from tests.test_cli import answer, answer_json, run
from tests.view.table_page import plain, words

LEAP = """
    title: Leap
    summary: Clear the gap.
    inputs:
      gap: {label: Gap, type: number, default: 7, min: -5, max: 1000}
      boost: {label: Boost, type: dice, default: "0"}
      tired: {label: Tired, type: flag}
    forbidden:
      Nobody leaps that far.: gap > 12
    steps:
      - {roll: leap, label: your leap, dice: 2d6}
      - {roll: more, label: the boost, dice: boost}
    chances:
      across: {label: Across, when: leap.total + more.total - tired >= gap}
    amounts:
      length: {label: Length, value: leap.total + more.total - 10}
    """
FILES = {
    "rules/jump/ruleset.yaml": "format: 3\ntitle: Jump\n",
    "rules/jump/leap.yaml": LEAP,
    "rules/wild/ruleset.yaml": "format: 3\ntitle: Wild\nextends: jump\n",
    "rules/wild/leap.yaml": """
        steps:
          - {roll: leap, label: your leap, dice: 1d12}
          - {roll: more, label: the boost, dice: boost}
        """,
}


def two_dice(gap):
    return Fraction(sum(a + b >= gap for a, b in product(range(1, 7), repeat=2)), 36)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return str(write_files(tmp_path_factory.mktemp("varying"), FILES | BRAWL) / "rules")


@pytest.fixture(scope="module")
def fold(rules):
    games = load_games([rules])

    def fold(calculator, given=(), table=(), **varying):
        extras = dict(table) | {"varying": varying}
        return merge(updates(games, calculator, list(dict(given).items()), (), extras))

    return fold


def table_in(update):
    rows = re.findall(r"<tr>(.*?)</tr>", update["slots"]["found"])
    return [[words(cell) for cell in re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row)] for row in rows]


def rows_of(*command):
    return list(csv.DictReader(answer(*command, "--csv")))


def test_csv_has_the_inputs_and_then_the_chances_and_the_means(rules):
    lines = answer("odds", "jump/leap", "--vary", "gap=-1..7:4", "--vary", "tired", "--csv", "--rules", rules)
    head, *rows = csv.reader(lines)
    assert head == ["gap", "tired", "across", "length"]
    assert [(int(gap), tired, float(across), mean) for gap, tired, across, mean in rows] == [
        (gap, str(tired).lower(), float(two_dice(gap + tired)), "-3")
        for gap in (-1, 3, 7)
        for tired in (False, True)
    ]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("foe.ac=10..12", [10, 11, 12]),
        ("foe.ac=10 to 20 by 5", [10, 15, 20]),
        ("foe.ac=12..10, 11, 20", [12, 11, 10, 20]),
        ("you.attack=−1..+1", [-1, 0, 1]),
        ("you.attack=+5, +5 adv, 5+1d4", [5, "5 adv", "1d4 + 5"]),
        ("you.damage=1d12,2d6", ["1d12", "2d6"]),
        ("foe.prone=no,yes", ["false", "true"]),
        ("foe.size=small..large", ["small", "medium", "large"]),
    ],
)
def test_ranges_and_lists(typed, values):
    assert list(answer_json("odds", "srd-5.1/attack", "--vary", typed)["varied"].values()) == [values]


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (["gap=1..999999999999"], "gap: That is 999,999,999,999 points; the limit is 500."),
        (["gap=1..300", "tired"], "That is 600 points; the limit is 500."),
        (["gap=1..5:0"], "gap: The step is “0”."),
        (["gap=1.."], "gap: “1..” is not a range."),
        (["gap=-9..0"], "gap: −9 is out of range"),
        (["boost=1d4..1d8"], "boost: A range is of whole numbers"),
        (["gpa=1..3"], "Did you mean “gap”?"),
        (["gap=1", "gap=2"], "“gap” is varied twice."),
        (["gap=1", "tired", "boost"], "That is 3 inputs to vary; the limit is 2."),
    ],
)
def test_bad_values_are_refused(rules, options, fault):
    done = run("odds", "jump/leap", "--rules", rules, *[f"--vary={each}" for each in options])
    assert (done.exit_code, done.stdout) == (2, "") and fault in done.stderr


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+1d4", "-1d4", "@SUM(A1)", "\tx", "\rx", " =1", "1/2", "3-4", "15,18", "1e5", "May 2", "007"],
)
def test_text_that_a_spreadsheet_would_change_stays_text(text):
    written = csv_text([[text, -3, -0.5, "2d6 + 1", 'a "b", c']])
    assert list(csv.reader(io.StringIO(written, newline=""))) == [
        [f"'{text}", "-3", "-0.5", "2d6 + 1", 'a "b", c']
    ]


def test_a_semicolon_starts_no_formula():
    assert csv_text([["x;=1+1"]]) == "x;'=1+1\r\n"


def test_a_point_with_no_odds_says_why_and_is_never_zero(rules, fold):
    _, forbidden = rows_of("odds", "jump/leap", "--vary", "gap=12,13", "--rules", rules)
    _, large = rows_of("odds", "cookbook/three-strikes", "you.damage=500d20", "--vary", "strikes=1,3")
    assert forbidden == {
        "gap": "13",
        "across": "",
        "length": "",
        "note": "Not allowed. Nobody leaps that far.",
    }
    assert large["damage"] == "" and large["note"].startswith("Too large.")
    found = fold("jump/leap", first="gap", first_values="11..14")
    assert [row[1] for row in table_in(found)[1:]] == ["8.33%", "2.78%", "Not allowed", "Not allowed"]
    assert "Not allowed at 13 and 14. Nobody leaps that far." in found["slots"]["found"]
    assert re.search(r'ro-line ro-series-0" d="([^"]*)"', found["slots"]["found"])[1].count("L") == 1


def test_a_house_rule_stands_beside_its_base(rules, fold):
    found = answer_json("odds", "wild/leap", "--vary", "gap=2..12", "--rules", rules)
    assert [
        (Fraction(each["chances"]["across"]), Fraction(each["base"]["chances"]["across"]))
        for each in found["points"]
    ] == [(Fraction(13 - gap, 12), two_dice(gap)) for gap in range(2, 13)]
    # Both reach 8 five times in twelve.
    assert [each["between"] for each in found["crossings"]] == [[7, 9]]
    assert list(rows_of("odds", "wild/leap", "--vary", "gap=7", "--rules", rules)[0])[3:] == [
        "base.across",
        "base.length",
    ]
    told = "cross at 8. It is higher with the base game at 2 to 7, and with the house rules at 9 to 12."
    assert told in fold("wild/leap")["slots"]["found"]


def test_a_varied_ruling_is_the_same_in_the_base_game(tmp_path):
    house = "format: 3\ntitle: Ours\nextends: maneuvers\nrulings: {naturals: {default: attacks}}\n"
    write_files(tmp_path, {"ours/ruleset.yaml": house})
    asked = ("odds", "ours/attack", "foe.ac=40", "--rules", str(tmp_path), "--vary")
    (same,), (usual,) = rows_of(*asked, "ruling.naturals=attacks"), rows_of(*asked, "you.attack=0")
    assert (same["hit"], same["base.hit"], usual["hit"], usual["base.hit"]) == ("0.05", "0.05", "0.05", "0")


def test_lines_cross_only_by_more_than_their_margins_and_never_inside_a_gap():
    def line(*numbers, margin=None):
        return [None if each is None else Value(Fraction(each, 100), not margin, margin) for each in numbers]

    assert race(line(40, 53), line(50, 50)).crossings == [(0, 1)]
    assert race(line(40, 53, margin=0.02), line(50, 50, margin=0.02)) == ([], [0], [1])
    assert race(line(40, None, 60), line(50, 50, 50)).crossings == []
    assert race(line(40, 50, 40), line(50, 50, 50)).crossings == []


def test_the_usual_values_keep_advantage_and_plain_ones_say_that_they_lose_it(fold):
    given = {"you.attack": "+5 adv", "foe.ac": "16"}
    assert ["5 adv (now)", "75%"] in table_in(fold("srd-5.1/attack", given, first="you.attack", figure="hit"))
    typed = fold("srd-5.1/attack", given, first="you.attack", first_values="5", figure="hit")
    assert table_in(typed)[1:] == [["+5", "50%"]]
    assert "take the place of all of “5 adv”" in typed["slots"]["found"]


def test_the_rest_of_the_table_counts_as_it_does_for_the_answer(fold):
    held = plain("Pip", "you", grips=17) | {"sources": {"grips": ["Ogre"]}}
    creatures = [held, plain("Bandit", "foe"), plain("Ogre", "foe", size="large")]
    table = {"creatures": creatures, "seats": {"you": "Pip", "foe": "Bandit"}}
    # The large holder counts, and not the foe in the seat.
    rows = table_in(fold("brawl/escape", table=table, first="foe.size"))
    assert {row[1] for row in rows[1:]} == {"25%"}


def test_the_fields_have_no_names_and_a_fault_names_its_field(fold):
    found = fold("jump/leap", prefix="c1.", first="gap", first_values='"<b>')
    assert "name=" not in found["slots"]["controls"] and "<b>" not in "".join(found["slots"].values())
    assert found["state"] == "error" and "Values: " in found["slots"]["found"]
    many = fold("jump/leap", first="tired", second="gap", second_values="1..7")
    assert "That is 7 lines; a chart takes up to 6." in many["slots"]["found"]


def test_two_rolls_on_the_dice_page(fold):
    found = fold("dice", {"dice": "2d6", "other": "1d12", "target": "7"}, csv="")
    assert "The lines cross at 8." in found["slots"]["found"]
    assert "7,1d12,0.5,6.5" in found["slots"]["csv"].splitlines()


def test_a_fight_that_is_too_large_is_estimated_with_its_margin(monkeypatch):
    def refuse(self):
        raise graph.TooLargeToSolve("Too large.")

    monkeypatch.setattr(graph.Graph, "explore", refuse)
    sides = [
        f"{side}.{key}={COIN[key]}" for side in ("you", "foe") for key in ("hp", "ac", "attack", "damage")
    ]
    (row,) = rows_of("odds", "classic/fight", *sides, "you.strength=0", "--vary", "foe.ac=11")
    # You strike first, and each blow lands half the time.
    assert float(row["win"]) == pytest.approx(2 / 3, abs=2 * float(row["win.margin"]))
    assert row["rounds"] == "" and row["note"].startswith("Too large.")


def test_compare_has_every_actions_figures():
    (row,) = rows_of("odds", "maneuvers/compare", "you.attack=5", "foe.size=huge", "--vary", "foe.ac=16")
    assert (row["attack.hit"], row["grapple.grappled"]) == ("0.5", "")


@pytest.fixture
def coins(tmp_path):
    table = stored_table("maneuvers", ("Ann", "you", COIN), ("Imp", "foe", COIN))
    (tmp_path / "table.json").write_text(table)
    return ("encounter", str(tmp_path / "table.json"), "--order", "listed", "--fights", "600")


def test_an_encounter_by_count_and_by_a_members_number(coins):
    rows = rows_of(*coins, "--vary", "imp.count=1..2", "--vary", "ann.ac=11,40")
    # Against two, you must drop one before either hits (4/7), and then the other goes first (1/3).
    for row, win in zip(rows, (2 / 3, 1, 4 / 21, 1), strict=True):
        assert float(row["win"]) == pytest.approx(win, abs=2 * float(row["win.margin"]))
    assert float(rows[0]["win"]) == pytest.approx(answer_json(*coins)["win"]["estimate"], abs=1e-9)


def test_an_encounters_switches_vary(coins):
    listed, rolled = rows_of(*coins, "--vary", "order=listed,rolled")
    assert (float(listed["win"]), float(rolled["win"])) == pytest.approx((2 / 3, 1 / 2), abs=0.06)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("imps.count=1..3", "Nobody here is called “imps”. Did you mean “imp”?"),
        ("imp.acc=1..3", "has no “acc”. Did you mean “ac”?"),
        ("imp.count=0..3", "imp.count: 0 is out of range: use 1 to 39."),
        ("seed=1..3", "An encounter has no “seed” to vary."),
        ("imp.hp=1..20", "That is 2,000,000 fights in all"),
    ],
)
def test_what_an_encounter_cannot_vary(coins, typed, fault):
    done = run(*coins, "--fights", "100000", "--vary", typed)
    assert done.exit_code == 2 and fault in done.stderr
