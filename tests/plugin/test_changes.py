"""The pages of a house rule."""

import re

import pytest
from rules_macros.pages.changes import marked
from rules_macros.pages.game import Game
from rules_macros.pages.game_pages import game_pages

from rules_py.compiler import load_games
from tests.sites import write_files

HOUSE = """
    format: 3
    extends: maneuvers
    constants: {double_strike_penalty: 5}
    rulings: {ties: {default: dc}}
    terms: {prone: {text: A prone creature lies on the ground.}}
    actions:
      disengage: ~
      escape: {rolls: {struggle: {roll: {bonus: you.overpower + 2}}}}
      pray: {title: Pray, summary: Hope for the best.}
    """


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    catalog = load_games([write_files(tmp_path_factory.mktemp("rules"), {"house/ruleset.yaml": HOUSE})])
    return {
        page.path.removeprefix("house/"): page.html for page in game_pages(Game(catalog, catalog["house"]))
    }


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def test_a_changed_constant_is_marked_in_the_prose_with_the_odds_before_and_after(pages):
    page = pages["double-strike"]
    assert "<del>−8</del> <ins>−5</ins>" in page
    assert "Double strike penalty is 5, not 8." in page
    # Against AC 14, each strike hit on 4 faces, and now hits on 7.
    assert "At least one hit 36% 57.75%" in words(page)


def test_a_changed_default_is_named_and_measured(pages):
    assert "the default is now “The DC stands”" in pages["shove"]
    assert "Shoved 57.25% 61.75%" in words(pages["shove"])


def test_an_analysis_follows_the_actions_that_it_asks(pages):
    assert "It follows Escape, which is changed." in pages["hold"]


def test_what_is_unchanged_is_unmarked(pages):
    for name in ("attack", "dash"):
        assert not re.search("ro-house|<ins>|<del>", pages[name])


def test_the_overview_lists_every_change(pages):
    overview = words(pages["index"])
    for line in (
        "Disengage is removed.",
        "Pray : This action is new.",
        "Shoved: 57.25% before, 61.75% after.",
    ):
        assert line in overview


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("<p>a b c</p>", "<p>a c</p>", "<p>a <del>b</del> c</p>"),
        ("<p>a</p>", "<p>a</p><ul><li>b</li></ul>", "<p>a</p><ul><li><ins>b</ins></li></ul>"),
        (
            "a <em>b</em> c &amp; d e f",
            "a g c &lt; d e f",
            "a <del>b c &amp;</del> <ins>g c &lt;</ins> d e f",
        ),
        (
            "<p>Roll to hit it.</p>",
            "<p>Pray to a god.</p>",
            "<p><del>Roll to hit it.</del> <ins>Pray to a god.</ins></p>",
        ),
    ],
)
def test_marks_leave_the_new_markup_whole(old, new, shown):
    assert marked(old, new) == shown


def test_a_shared_change_is_listed_once_and_a_reworded_term_is_marked(pages):
    assert pages["index"].count("the default is now") == 1
    assert "The text of “Prone” is changed." in pages["index"]
    assert re.search("<ins>[^<]*lies on the ground", pages["index"])


@pytest.mark.parametrize(
    ("action", "rules", "line"),
    [
        (
            "opposed/duel",
            "templates: {your_defense: {bonus: you.defend + 5}}",
            "Defend and Critical Defense are changed, but these odds come from Attack",
        ),
        (
            "opposed/duel",
            "templates: {foe_damage: {dice: foe.damage + 2}}",
            "Armor and Defend are changed, but these odds come from Attack",
        ),
        (
            "opposed/duel",
            "actions: {critical-strike: {amounts: {damage: {value: blow.damage * 2}}}}",
            "Critical Strike is changed, but these odds come from Attack",
        ),
    ],
)
def test_an_analysis_says_when_a_change_passes_it_by(tmp_path, action, rules, line):
    base, name = action.split("/")
    catalog = load_games(
        [write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: {base}\n{rules}\n"})]
    )
    differences = Game(catalog, catalog["house"]).differences(catalog["house"].actions[name])
    assert any(each.startswith(line) for each in differences)
    assert not any("It follows" in each for each in differences)
