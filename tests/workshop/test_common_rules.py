"""Several of the common house rules in one draft. tests/house_rules has what each does to the odds."""

import re
from fractions import Fraction

import pytest

from tests.workshop.support import chance

SWORD = {"you.attack": "5", "you.damage": "1d8+3", "foe.ac": "15", "foe.hp": "50", "ally_beside": "yes"}
BOTH = ["flanking", "maximum-criticals"]


def started(ask, game, pick=""):
    return ask(do="start", game=game, pick=pick, rule="")["files"]


def switched(ask, files, names, is_wanted):
    for name in names:
        files = files | ask(files, do="common-rule", name=name, isWanted=is_wanted)["files"]
    return files


def added(shown):
    assert shown["faults"] == []
    return re.findall('data-common="([^"]+)" data-added', shown["fields"])


@pytest.mark.parametrize(
    ("game", "names"),
    [("maneuvers", BOTH), pytest.param("srd-5.1", [*BOTH, "quick-potions"], marks=pytest.mark.slow)],
)
def test_they_go_into_one_draft_and_come_out_again(ask, game, names):
    start = started(ask, game)
    files = switched(ask, start, names, True)
    assert added(ask(files, do="show", rule="attack")) == names
    # An 8 hits. Thirteen faces deal 1d8 + 3, and the 20 deals 8 more.
    answer = ask(files, calculator=f"{game}/attack", given=list(SWORD.items()))["slots"]["answer"]
    assert f'data-exact="{Fraction(13 * 75 + 80, 200)}"' in answer
    assert {name: text for name, text in switched(ask, files, names, False).items() if text} == start


def test_each_keeps_its_ruling_on_the_page_without_the_other(ask):
    rulings = {"flanking": "Encounters have no grid", "maximum-criticals": "So 1d8+3 becomes 1d8+11"}
    files = switched(ask, started(ask, "maneuvers"), BOTH, True)
    for removed in ([], BOTH[:1], BOTH[1:]):
        page = ask(switched(ask, files, removed, False), do="show", rule="attack")["page"]
        assert {name for name, text in rulings.items() if text not in page} == set(removed)


def test_a_draft_that_began_as_one_keeps_its_changes_and_loses_that_name(ask):
    files = started(ask, "maneuvers", "flanking")
    files["ruleset.yaml"] = files["ruleset.yaml"].replace("flanking_bonus: 2", "flanking_bonus: 4")
    files = switched(ask, files, BOTH[1:], True)
    shown = ask(files, do="show", rule="attack")
    assert (added(shown), shown["title"]) == (BOTH, "Maneuvers (house rules)")
    assert chance(ask, files, "maneuvers/attack", "hit", SWORD) == Fraction(15, 20)


def test_a_bonus_is_stated_on_its_page_and_to_whoever_is_sent_it(ask):
    plus = "{it is down: 2 if foe.prone else 0, you are big: you.size, never: 3 if size_gap > 9 else 0}"
    bonus = "rolls: {grab: {check: {plus: " + plus + "}}}"
    files = switched(ask, started(ask, "maneuvers"), BOTH[1:], True) | {"grapple.yaml": bonus}
    lines = [
        f"Added to your Overpower check: {each}."
        for each in ("+2 (it is down)", "an amount that varies (you are big)")
    ]
    assert all(f"<li>{each}</li>" in ask(files, do="show", rule="grapple")["page"] for each in lines)
    criticals, *others = ask(files, do="contents")["lines"]
    assert criticals.startswith("Maximum criticals. A hit on a natural 20")
    assert others == [f"{each} In Grapple." for each in lines]


@pytest.mark.parametrize(
    ("own", "told"),
    [
        (
            "templates: {weapon_damage: {critical_dice: own_dice + 1}}",
            "Line 5 of “ruleset.yaml” already changes",
        ),
        ("rulings: {critical_damage: {default: double_dice}}", "doesn't fit with your other changes"),
    ],
)
def test_one_that_clashes_with_the_gms_own_is_refused(ask, own, told):
    files = {"ruleset.yaml": started(ask, "maneuvers")["ruleset.yaml"] + own}
    assert told in ask(files, do="common-rule", name="maximum-criticals", isWanted=True)["refusal"]


def test_only_the_gms_own_bonuses_can_be_removed_one_by_one(ask):
    plus = "{a: 1d4 if foe.prone else 0, b: 0 if foe.prone else 2, c: flanking_bonus}"
    own = {
        "ruleset.yaml": started(ask, "maneuvers")["ruleset.yaml"]
        + f"templates: {{your_attack: {{plus: {plus}}}}}"
    }
    own["ruleset.yaml"] += "\nconstants: {flanking_bonus: 2}"
    fields = ask(switched(ask, own, BOTH[:1], True), do="show", rule="attack")["fields"]
    assert re.findall(r"<b>([^<]*)</b> to ", fields) == ["+1d4", "An amount", "+2"]
