"""From a start and a form to a draft's files, its page and its odds."""

import json
import re
from fractions import Fraction
from html import unescape

import pytest
from rules_macros.workshop.editing import with_value

from rules_py.compiler import load_games
from tests.workshop.support import HOUSE, chance, grapple_chance

GRAPPLE = {"you.overpower": "5", "foe.fortitude": "3", "foe.dexterity": "1"}


def field(shown, label):
    """What the script sends for the field with this label."""
    control = re.search(rf'>{label}</label>.*?data-file="(.*?)" data-route=\'(.*?)\'', shown["fields"], re.S)
    return {"file": control[1], "route": json.loads(control[2])}


def target(shown, label):
    return re.search(rf'<option value="(\d+)">{label}</option>', unescape(shown["fields"]))[1]


def with_bonus(ask, files, rule, to, **entered):
    request = {
        "target": target(ask(files, do="show", rule=rule), to),
        "amount": "+2",
        "when": "",
        "label": "",
    }
    reply = ask(files, do="add-bonus", rule=rule, **request | entered)
    return reply.get("refusal") or files | reply["files"]


def test_a_field_changes_the_text_and_the_odds_and_can_be_set_back(ask):
    place = field(ask(HOUSE, do="show", rule="double-strike"), "Double strike penalty")
    files = HOUSE | ask(HOUSE, do="set", value="4", **place)["files"]
    assert "Double strike penalty is 4, not 8." in ask(files, do="show", rule="double-strike")["page"]
    # Each of two attacks at +5 - 4 misses AC 12 on 10 faces.
    assert chance(ask, files, "maneuvers/double-strike", "hit", {"foe.ac": "12"}) == Fraction(3, 4)
    assert ask(files, do="set", value=None, **place)["files"] == HOUSE


@pytest.mark.parametrize(
    ("before", "route", "value", "after"),
    [
        ("", ["a", "b"], "1", "a:\n  b: 1\n"),
        ("# Mine\n", ["a"], "x: y", '# Mine\na: "x: y"\n'),
        ("a:\n  b: 1  # why\n  c: 2\n", ["a", "c"], "3", "a:\n  b: 1  # why\n  c: 3\n"),
        ("# Mine\na: {b: 1}\n", ["a", "b"], None, "# Mine\n"),
        ("a: 1  # agreed\n", ["a"], None, "# agreed\n"),
        ("{a: 1}  # why\n", ["a"], "2", "# why\na: 2\n"),
    ],
)
def test_a_value_is_written_and_comments_stay(before, route, value, after):
    assert with_value({"f.yaml": before}, "f.yaml", route, value) == after


def test_a_file_that_cant_be_read_is_not_written_over(ask):
    reply = ask({"f.yaml": "a: 1\nb: [\n"}, do="set", file="f.yaml", route=["a"], value="2")
    assert re.fullmatch(r"Line \d of “f.yaml” must be mended first.", reply["refusal"])


@pytest.mark.parametrize(("amount", "added"), [("+2", 2), ("2", 2), (" − 3", -3)])
def test_a_bonus_against_a_prone_foe(ask, amount, added):
    files = with_bonus(ask, HOUSE, "grapple", "Your Overpower check", amount=amount, when="foe.prone")
    assert chance(ask, files, "maneuvers/grapple", "grappled", GRAPPLE) == grapple_chance(5)
    prone = GRAPPLE | {"foe.prone": "true"}
    assert chance(ask, files, "maneuvers/grapple", "grappled", prone) == grapple_chance(5 + added)


def test_a_bonus_for_a_new_box_reaches_every_rule_with_that_roll(ask):
    files = with_bonus(ask, HOUSE, "grapple", "Overpower, in every rule", when="new", label="High ground")
    given = {"you.overpower": "5", "foe.fortitude": "3", "you.high_ground": "true"}
    assert chance(ask, files, "maneuvers/shove", "shoved", given) == grapple_chance(7)


def test_a_second_bonus_joins_the_first_unless_it_is_the_same(ask):
    files = HOUSE
    for amount in ("+2", "+2", "+1"):
        files = with_bonus(ask, files, "grapple", "Your Overpower check", amount=amount)
    assert chance(ask, files, "maneuvers/grapple", "grappled", GRAPPLE) == grapple_chance(8)


def test_one_rules_box_cant_count_in_every_rule(ask):
    refusal = with_bonus(ask, HOUSE, "disarm", "Your roll, in every rule", when="built_in")
    assert "Only this rule has the box" in refusal


def test_a_game_cant_take_the_workshops_address(ask):
    draft = {"name": "Workshop", "files": {"ruleset.yaml": "format: 3\ntitle: Ours\n"}}
    assert ask(do="show", rule="", draft=draft)["game"] == "my-workshop"


def test_a_bonus_that_is_no_number_is_refused(ask):
    assert "banana" in with_bonus(ask, HOUSE, "grapple", "Your Overpower check", amount="banana")


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        "classic",
        *[pytest.param(each, marks=pytest.mark.long) for each in ("maneuvers", "opposed", "srd-5.2")],
    ],
)
def test_all_that_the_bonus_form_offers_compiles(ask, game):
    start, tried = ask(do="start", game=game, pick="", rule="")["files"], set()
    for rule in load_games()[game].actions:
        fields = ask(start, do="show", rule=rule)["fields"].partition('name="target"')[2]
        for at, label in re.findall(r'<option value="(\d+)">(.*?)<', fields.partition("</select>")[0]):
            if label not in tried:
                tried.add(label)
                added = ask(start, do="add-bonus", rule=rule, target=at, amount="1", when="", label="")
                assert ask(added["files"], do="show", rule=rule)["sound"], (rule, label)
    assert tried


@pytest.mark.parametrize(
    ("game", "pick"),
    [("", ""), ("maneuvers", ""), ("maneuvers", "flanking"), ("cookbook", "degrees"), ("cookbook", "push")],
)
def test_a_start_has_no_fault_and_takes_a_new_rule(ask, game, pick):
    files = ask(do="start", game=game, pick=pick, rule="")["files"]
    assert ask(files, do="show", rule="")["faults"] == []
    added = ask(files, do="add-rule", typed="Wild Swing")
    files[added["file"]] = added["text"]
    shown = ask(files, do="show", rule=added["rule"])
    assert (shown["faults"], shown["rules"]["wild-swing"]) == ([], "Wild Swing")
    assert "wild-swing" in shown["added"]
    assert chance(ask, files, f"{shown['game']}/wild-swing", "success", {}) == Fraction(12, 20)


def test_a_fault_has_its_place(ask):
    shown = ask(HOUSE | {"grapple.yaml": "# Ours\nsumary: x\n"}, do="show", rule="grapple")
    assert not shown["sound"]
    assert [(each["file"], each["line"]) for each in shown["faults"]] == [("grapple.yaml", 2)]


def test_an_example_that_is_wrong_is_told_beside_the_page(ask):
    example = "examples:\n  - {given: {you.overpower: 5}, expect: {grappled: 1/400}}\n"
    shown = ask(HOUSE | {"grapple.yaml": example}, do="show", rule="grapple")
    assert shown["sound"]
    assert [(each["file"], each["line"]) for each in shown["faults"]] == [("grapple.yaml", 2)]


def test_the_original_of_a_file(ask):
    assert "title: Grapple" in ask(HOUSE, do="original", file="grapple.yaml")["text"]


@pytest.mark.parametrize(
    ("file", "before", "word", "help"),
    [
        ("grapple.yaml", "forb", "forbidden", "Now: "),
        ("grapple.yaml", "title: x\nund", "under", "files this one"),
        ("grapple.yaml", "rolls:\n  ", "grab", "Now: "),
        ("grapple.yaml", "rolls:\n  grab:\n    check: {label: x, pl", "plus", ""),
        ("grapple.yaml", "forbidden:\n  No.: not foe.pr", "foe.prone", "The foe is prone"),
        ("grapple.yaml", 'chances:\n  a: {when: "max(1, grab.', "grab.landed", "grab"),
        ("grapple.yaml", "chances:\n  a:\n    tone: g", "great", ""),
        ("grapple.yaml", "rolls: {grab: {like: man", "maneuver", "check_then_save"),
        ("grapple.yaml", "steps:\n  - roll: a\n  - ro", "roll", ""),
        ("ruleset.yaml", "constants:\n  size", "size_gap", "Now: 2"),
    ],
)
def test_completion(ask, file, before, word, help):
    ask(HOUSE, do="show", rule="grapple")
    assert help in dict(ask(do="complete", file=file, before=before)["words"])[word]


@pytest.mark.parametrize("before", ["summary: Seize a", "text: |\n  You gr", "# co", 'title: "Gr'])
def test_nothing_is_completed_in_prose(ask, before):
    assert ask(do="complete", file="grapple.yaml", before=before)["words"] == []
