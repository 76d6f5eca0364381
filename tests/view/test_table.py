"""Pages and results with a whole table behind them. The odds are those of tests/brawl.py, by hand."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from html import unescape
from itertools import count

import pytest

from rules_py.catalog import dump_catalog
from rules_py.compiler import load_games
from rules_py.solve.battle.walkers import graph
from rules_py.view.pages import updates
from rules_py.view.table import encounter
from rules_py.view.table.entries import entry_faults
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
    assert re.search(r"in a turn</t[dh]><td>1</td><td>1.5</td>", page["slots"]["builds"])


@pytest.mark.parametrize("page", ["fight", "compare"])
def test_a_fight_that_is_too_large_is_estimated(ask, monkeypatch, page):
    monkeypatch.setattr(graph, "MAX_EDGES", 0)
    given = {"you.hp": "2", "foe.hp": "2", "you.guard": "11", "you.damage": "77"}
    answer = ask(page, one("Pip", "you", hp=2), one("Rat", "foe", hp=2), given=given)["slots"]["answer"]
    assert ("too large to solve exactly" if page == "fight" else "An estimate") in answer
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


def text_of(html):
    return unescape(re.sub(r"<[^>]+>", "", html))


@pytest.mark.parametrize(
    ("ours", "theirs", "bound", "said"),
    [
        ([], ["Spells"], "at most", "Bandit's Spells isn't counted, and could only lower it."),
        (["Luck"], [], "at least", "Pip's Luck isn't counted, and could only raise it."),
        ([], ["Fear (a weakness)"], "at least", "Bandit's Fear isn't counted, and could only raise it."),
        (["Luck"], list("VWXYZ"), "perhaps", "Luck, Bandit's V, W and 3 more aren't counted, and could move"),
    ],
)
@pytest.mark.parametrize("page", ["fight", "encounter"])
def test_what_is_left_out_stands_beside_the_chance_to_win(ask, page, ours, theirs, bound, said):
    both = {"you": PIP | {"not_counted": ours}, "foe": BANDIT | {"not_counted": theirs}}
    seats = {seat: [each["name"], *each["not_counted"]] for seat, each in both.items()}
    slots = ask(page, *both.values(), not_counted=seats)["slots"]
    answer = text_of(slots["answer"])
    assert re.search(rf"wins? {bound} [\d.]+%" if page != "fight" else rf"{bound} [\d.]+%", answer)
    assert said in answer and "give or take" not in answer


def test_the_chance_to_drop_leans_with_every_foe(ask):
    page = ask(
        "compare", one("Pip", "you", hp=2), BANDIT, OGRE | {"not_counted": ["Rage"]}, given={"you.hp": "2"}
    )
    # Either of two even blows drops Pip.
    assert "at least 75% of the time.Ogre's Rage isn't counted" in text_of(page["slots"]["danger"])
    assert "Ogre's Rage isn't counted, and could only lower it" in page["slots"]["answer"]


def test_an_estimate_sharpens_and_is_final_only_at_the_end(games, monkeypatch):
    monkeypatch.setattr(encounter, "perf_counter", count(step=0.001).__next__)
    table = {"creatures": [PIP, BANDIT], "seats": {"you": "Pip", "foe": "Bandit"}}
    *rough, last = [
        each for each in updates(games, "brawl/encounter", [], (), table) if "answer" in each.get("slots", ())
    ]
    answers = [each["slots"]["answer"] for each in (*rough, last)]
    margins = [int(re.search(r"take (\d+) point", each)[1]) for each in answers]
    assert margins == sorted(margins, reverse=True) and margins[0] > margins[-1] == 2
    assert all(each["running"] and "state" not in each for each in rough)
    assert ["data-exact" in each for each in answers] == [False] * len(rough) + [True]


WRESTLER = one(
    "Wolf",
    "you",
    abilities={
        "Bite": {"action": "punch", "on_hit": "Clamp"},
        "Clamp": {"action": "hurl"},
        "Riposte": {"action": "punch", "at": "being_hit"},
    },
)


def test_only_moves_of_the_turn_are_compared(ask):
    given = {"you.abilities": WRESTLER["numbers"]["abilities"]}
    assert list(ask("compare", WRESTLER, BANDIT, given=given)["abilities"]) == [":Bite"]


@pytest.mark.parametrize(
    ("came_true", "damage", "follows"), [(["hit"], 1, "Clamp"), ([], 0, None), (["hit"], 9, None)]
)
def test_a_rider_follows_a_hit_that_leaves_its_target_standing(ask, came_true, damage, follows):
    rolled = {"came_true": came_true, "amounts": {"damage": str(damage)}, "part": {"move": "Bite"}}
    given = {"you.abilities": WRESTLER["numbers"]["abilities"]}
    after = apply(ask, "fight", WRESTLER, BANDIT, OGRE, given=given, **rolled)
    assert after["state"] == "ready" and after.get("next_part", {}).get("move") == follows


def test_an_ability_that_names_another_is_sound_unless_that_is_missing(games):
    abilities = json.loads(WRESTLER["numbers"]["abilities"]) | {"Both": {"makes": "Bite or Clamp, Bite"}}
    assert entry_faults(games["brawl"], "abilities", abilities) == {}
    abilities["Bite"]["on_hit"] = "Clam"
    assert list(entry_faults(games["brawl"], "abilities", abilities)) == ["Bite"]


def test_an_ability_that_only_gives_a_condition_takes_no_damage_from_its_creature():
    abilities = {"Roar": {"action": "inflict", "dc": "11", "gives": "frightened"}}
    extras = {"view": "bestiary", "shown": one("Lion", "foe", damage="2d6", abilities=abilities), "hero": PIP}
    assert "Damage" not in merge(updates(load_games(), "srd-5.1", [], (), extras))["slots"]["ability:Roar"]


def test_a_stat_blocks_odds_are_against_the_hero(games):
    extras = {"view": "bestiary", "shown": WRESTLER | {"side": "foe"}, "hero": one("Pip", "you", guard=16)}
    slots = merge(updates(games, "brawl", [], (), extras))["slots"]
    # Five faces in 20 hit, for 2.
    assert slots["ability:Bite"] == "Hit: 25% · Damage: 0.5 on average"
    assert slots["ability:Clamp"] == "Hit: 25%"
    assert "Pip" in slots["against"] and "Guard 16" in slots["against"]


@pytest.fixture(scope="module")
def ask_fifth():
    """As `ask`, in fifth edition. A creature is one of its bestiary's by name, or as given."""
    games = load_games()

    def present(creature):
        if not isinstance(creature, str):
            return creature
        found = games.bestiary("srd-5.1")[creature].for_table()
        return one(creature, "foe", abilities=found["abilities"], **found["numbers"])

    def ask(page, *creatures, **extras):
        you, foe = listed = [present(each) for each in creatures]
        inputs = games["srd-5.1"].actions["fight"].inputs
        pairs = [
            (name, text)
            for seat, each in (("you", you), ("foe", foe))
            for key, text in each["numbers"].items()
            if (name := f"{seat}.{key}") in inputs and page != "encounter"
        ]
        table = {
            "creatures": listed,
            "seats": {"you": you["id"], "foe": foe["id"]},
            "shown": you,
            "hero": foe,
        }
        return merge(updates(games, f"srd-5.1/{page}", pairs, (), table | extras))["slots"]

    return ask


@pytest.mark.parametrize("page", ["fight", "encounter"])
def test_a_condition_ends_as_the_table_has_it(ask_fifth, page):
    def chance(**ending):
        held = one("Pip", "you", hp=1, paralyzed="true", attack="+50", **ending)
        answer = ask_fifth(page, held, one("Rat", "foe", hp=1, damage="0"))["answer"]
        return [float(Fraction(each)) for each in re.findall(r'data-(?:exact|estimate)="([^"]+)"', answer)][
            :1
        ]

    assert chance(endings='{"paralyzed": [{"until": "saved", "saves": "7/10"}]}') == [pytest.approx(1)]


def test_compare_says_when_there_is_no_move(ask_fifth):
    slots = ask_fifth("compare", one("Pip", "you", hp=3, paralyzed="true"), one("Rat", "foe", hp=3))
    assert "You have no move to make." in slots["answer"]


@pytest.mark.parametrize(
    ("monster", "named"),
    [
        ("Wolf", ["Strength"]),
        ("Giant Spider", ["Constitution"]),
        ("Young Red Dragon", ["Dexterity"]),
        ("Ogre", []),
    ],
)
def test_a_stat_block_names_the_saves_that_it_assumes(ask_fifth, monster, named):
    against = ask_fifth("compare", monster, PIP, view="bestiary")["against"]
    assert re.findall(r"(\w+) save \S+ \(assumed\)", against) == named


def test_a_bite_either_hits_or_has_no_effect(ask_fifth):
    form = ask_fifth("fight", "Wolf", PIP, view="result", part={"move": "Bite"})["result"]
    assert re.findall(r">([^<]+)</button>", form) == ["At least one hit", "No effect"]
    assert "Attack bonus: +4 · Damage: 2d4" in form


def test_a_rider_says_what_to_roll(ask_fifth):
    part = {"move": "Bite (prone)", "rest": []}
    form = ask_fifth("fight", "Wolf", PIP, view="result", part=part)["result"]
    assert "DC: 11" in form and "Strength" in form


def test_a_breath_can_be_applied_to_one_who_saves(ask_fifth):
    form = ask_fifth("fight", "Young Red Dragon", PIP, view="result", part={"move": "Fire Breath"})["result"]
    assert re.findall(r">([^<]+)</button>", form) == ["Apply", "No effect"]


def test_a_pasted_creatures_abilities_and_traits_are_named(ask_fifth):
    text = (
        "Moss Brute\nLarge giant\nArmor Class 15\nHit Points 84\nSpeed 30 ft.\n"
        "STR 18 (+4) DEX 13 (+1) CON 20 (+5) INT 7 (-2) WIS 9 (-1) CHA 7 (-2)\n"
        "Regeneration. The brute regains 10 hit points at the start of its turn.\n"
        "Actions\nClaw. Melee Weapon Attack: +7 to hit, reach 5 ft. Hit: 11 (2d6 + 4) slashing damage."
    )
    read = ask_fifth("compare", PIP, OGRE, view="stat-block", text=text)["read"]
    assert "Abilities:</b> Claw." in read and "Traits:</b> Regeneration." in read
    assert "assumed" not in read
