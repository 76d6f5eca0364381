"""Pages and results with a whole table behind them. The odds are those of tests/brawl.py, by hand."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from html import unescape

import pytest

from rules_py.catalog import dump_catalog
from rules_py.compiler import load_games
from rules_py.solve.battle.walkers import graph
from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.brawl import BRAWL
from tests.sites import write_files


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return load_games([write_files(tmp_path_factory.mktemp("brawl"), BRAWL) / "rules"])


def one(name, side, sources=None, **numbers):
    typed = {key: json.dumps(each) if key == "abilities" else str(each) for key, each in numbers.items()}
    return {"id": name, "name": name, "side": side, "numbers": typed, "sources": sources or {}}


@pytest.fixture
def ask(games):
    """The first two creatures sit in the seats."""

    def ask(page, *creatures, given=(), unfolded=(), **extras):
        seats = {"you": creatures[0]["id"], "foe": creatures[1]["id"]}
        table = {"creatures": list(creatures), "seats": seats}
        return merge(updates(games, f"brawl/{page}", list(dict(given).items()), unfolded, table | extras))

    return ask


def apply(ask, page, *creatures, came_true=(), amounts=None, **extras):
    return ask(page, *creatures, view="result", came_true=list(came_true), amounts=amounts or {}, **extras)


def edits(update):
    return {(each["id"], each["key"]): (each["text"], each["sources"]) for each in update["changes"]["edits"]}


def exact(html):
    return Fraction(re.search(r'data-(?:exact|estimate)="([^"]+)"', html)[1])


PIP, BANDIT, OGRE = one("Pip", "you"), one("Bandit", "foe"), one("Ogre", "foe", size="large")
HELD = one("Pip", "you", {"grips": ["Bandit", "Ogre"]}, grips="12, 17")


def test_a_grip_records_its_giver_among_the_others(ask):
    after = apply(ask, "grab", one("Rat", "foe"), HELD, BANDIT, OGRE, came_true=["held"])
    assert edits(after) == {("Pip", "grips"): ("11,12,17", ["Rat", "Bandit", "Ogre"])}


def test_a_holder_that_drops_lets_go_of_whomever_it_holds(ask):
    after = apply(ask, "punch", one("Ana", "you"), OGRE, HELD, BANDIT, amounts={"damage": "9"})
    assert edits(after) == {("Ogre", "hp"): ("0", None), ("Pip", "grips"): ("12", ["Bandit"])}


@pytest.mark.parametrize(
    ("others", "left"),
    [
        ([OGRE], {}),
        ([], {("Pip", "grips"): ("12", ["Bandit"])}),
        ([one("Ogre", "foe", hp=0)], {("Pip", "grips"): ("12", ["Bandit"])}),
        ([one("Ogre", "foe", stunned="true")], {("Pip", "grips"): ("12", ["Bandit"])}),
    ],
)
def test_a_grip_ends_when_its_holder_leaves_drops_or_cant_keep_it(ask, others, left):
    assert edits(ask("", HELD, BANDIT, *others, view="settle")) == left


def test_escape_goes_by_the_holder_on_its_page_on_compare_and_in_a_link(ask, games):
    held = one("Pip", "you", {"grips": ["Ogre"]}, grips="17")
    page, compare = (ask(each, held, BANDIT, OGRE) for each in ("escape", "compare"))
    linked = merge(updates(games, "brawl/escape", [("surroundings", page["surroundings"])]))
    for update, slot in ((page, "answer"), (linked, "answer"), (compare, "row:escape")):
        assert exact(update["slots"][slot]) == Fraction(1, 4)
        assert "Whoever holds you counts here, and not this foe. Size: Large." in update["slots"]["why"]


def test_others_on_the_table_get_a_line_only_where_they_count(ask):
    crowd = PIP, BANDIT, OGRE, one("Ana", "you")
    assert ask("escape", *crowd)["slots"]["why"] == ""
    assert "Allies of yours beside the foe: 1." in ask("hurl", *crowd)["slots"]["why"]
    assert ask("hurl", *crowd[:3], one("Ana", "you", rank="back"), distance="30")["slots"]["why"] == ""


def test_an_outcome_is_picked_and_a_push_widens_the_gap(ask):
    assert "Knock it down" in ask("shove", PIP, BANDIT, view="result")["slots"]["result"]
    pushed = apply(ask, "shove", PIP, BANDIT, came_true=["shoved"], distance="20")
    felled = apply(ask, "shove", PIP, BANDIT, came_true=["shoved"], picks={"way": "prone"})
    assert (edits(pushed), pushed["changes"]["distance"]) == ({}, "30")
    assert (edits(felled), felled["changes"]["distance"]) == ({("Bandit", "prone"): ("true", None)}, None)


@pytest.mark.parametrize(("picks", "healed"), [({}, {"Ana": "3"}), ({":target": "Pip"}, {"Pip": "4"})])
def test_healing_goes_to_a_dropped_ally_or_whom_you_pick_and_stops_at_full(ask, picks, healed):
    hurt = one("Pip", "you", hp=3, full_hp=4), BANDIT, one("Ana", "you", hp=0, full_hp=9)
    after = apply(ask, "bandage", *hurt, amounts={"healed": "3"}, picks=picks)
    assert edits(after) == {(name, "hp"): (hp, None) for name, hp in healed.items()}


def test_a_stray_hits_whom_you_pick(ask):
    crowd = PIP, BANDIT, one("Ana", "you"), one("Bo", "you")
    after = apply(ask, "hurl", *crowd, came_true=["stray"], picks={":bystander": "Bo"})
    assert edits(after) == {("Bo", "hp"): ("3", None)}


def test_next_round_ends_what_runs_out_on_its_givers_turn(ask):
    taunted = [
        one(name, "foe", {"taunted": [by]}, taunted="true") for name, by in (("A", "Pip"), ("B", "Ana"))
    ]
    html = ask("compare", PIP, *taunted, one("Ana", "you", hp=0))["slots"]["round"]
    ends = json.loads(unescape(re.search(r'data-ends="([^"]+)"', html)[1]))
    assert edits({"changes": ends}) == {(name, "taunted"): ("false", []) for name in "AB"}


ABILITIES = {
    "Jab": {"action": "punch", "damage": "1"},
    "Slam": {"action": "punch", "damage": "4", "uses": "1", "area": "2"},
    "Flurry": {"makes": "Jab, Jab, Slam", "recharge": "6", "spent": "1"},
}
BOXER = one("Pip", "you", abilities=ABILITIES)
ONE_HIT_EACH = {"you.abilities": json.dumps(ABILITIES), "you.hp": "1"}


def test_compare_ranks_abilities_and_links_them_with_their_slots(ask):
    page = ask("compare", one("Pip", "you", abilities=ABILITIES, hp=1), BANDIT, given=ONE_HIT_EACH)
    assert page["arranged"]["ranked"][0] == ":Slam"
    assert {":Flurry", "punch"} <= set(page["arranged"]["aside"])
    assert page["arranged"]["unlisted"] == ["fight:stand"]
    assert page["slots"]["gist::Flurry"] == "It has to recharge."
    assert page["links"][":Slam"]["you.damage"] == "4"


def test_an_area_spends_one_use_and_goes_on_to_the_next_foe(ask):
    hit = {"given": ONE_HIT_EACH, "amounts": {"damage": "4"}}
    first = apply(ask, "fight", BOXER, BANDIT, OGRE, part={"move": "Slam"}, **hit)
    second = apply(ask, "fight", BOXER, one("Bandit", "foe", hp=0), OGRE, part=first["next_part"], **hit)
    assert (edits(first), first["changes"]["spent"]) == ({("Bandit", "hp"): ("0", None)}, {"Slam": "1"})
    assert (edits(second), second["changes"]["spent"]) == ({("Ogre", "hp"): ("0", None)}, {})
    assert "next_part" not in second


def test_a_move_with_no_action_is_ranked_and_applied(ask):
    down, given = one("Pip", "you", prone="true"), {"you.prone": "true"}
    assert ask("compare", down, BANDIT, given=given)["arranged"]["ranked"] == ["fight:stand"]
    assert edits(apply(ask, "fight", down, BANDIT, part={"move": "stand"})) == {
        ("Pip", "prone"): ("false", None)
    }


def test_two_builds_are_measured_by_their_best_turns(ask):
    flurry = {"Jab": ABILITIES["Jab"], "Flurry": {"makes": "Jab, Jab, Jab"}}
    page = ask("compare", PIP, BANDIT, unfolded=["builds"], rival=one("Boxer", "you", abilities=flurry))
    # Half of the blows land: one of 2, or three of 1.
    assert re.search(r"best turn</t[dh]><td>1</td><td>1.5</td>", page["slots"]["builds"])


@pytest.mark.parametrize("page", ["fight", "compare"])
def test_a_fight_that_is_too_large_is_estimated(ask, monkeypatch, page):
    monkeypatch.setattr(graph, "MAX_EDGES", 0)
    given = {"you.hp": "2", "foe.hp": "2", "you.guard": "11", "you.damage": "77"}
    answer = ask(page, one("Pip", "you", hp=2), one("Rat", "foe", hp=2), given=given)["slots"]["answer"]
    assert "too large to solve exactly" in answer
    # The first blow to land wins: 1/2 ÷ (1 − 1/4).
    assert exact(answer) == pytest.approx(2 / 3, abs=0.03)


@pytest.mark.slow
def test_a_plain_page_answers_without_the_battle(games):
    script = (
        "import sys; from rules_py import browser; browser.load(sys.stdin.read());"
        """print(*browser.respond('{"calculator": "brawl/escape", "given": []}'), *sys.modules)"""
    )
    rules = dump_catalog({"brawl": games["brawl"]})
    done = subprocess.run(
        [sys.executable, "-c", script], input=rules, capture_output=True, text=True, check=True
    )
    assert '"ready"' in done.stdout and "solve.battle" not in done.stdout
