"""Rule files of older formats open whole, and `rules-py upgrade` rewrites them."""

import re
import shutil
from fractions import Fraction
from pathlib import Path
from textwrap import indent

import pytest
from click.testing import CliRunner

from rules_py import odds
from rules_py.cli import main
from rules_py.compiler import check_games, load_games
from rules_py.compiler.drafts import read_draft
from rules_py.compiler.faults import Faults
from rules_py.compiler.upgrade.conflicts import conflicts
from rules_py.language.battles import ROUTINES
from rules_py.language.scope import Scope
from rules_py.solve.compare import Contenders
from tests.compiler.games import LEAP, RULESET, assert_one_fault, edited, faults_of, write
from tests.released.record import RULES
from tests.test_author_docs import follow

OLD = """\
# An arena.
format: 2
title: Arena  # for now

# What both have.
inputs:
  you.hp: {label: Hit points, type: number, default: 6}  # a novice
  foe.hp: {label: Hit points, type: number, default: 4}
  # Only the foe's is known.
  foe.ac: {label: "AC #1", type: number, default: 11}
  you.prone: {label: You are prone, type: flag}
  foe.prone: {label: The foe is prone, type: flag}
values: {weak: foe.hp < 3}

state:
  foe.hp: {health: true}
  # It gets up.
  foe.prone: {ends: turn_start, unless: weak}
# The end.
"""
NEW = """\
# An arena.
format: 3
title: Arena  # for now

creature:
  # a novice
  hp: {label: Hit points, type: number, default: {you: 6, foe: 4}, health: true}

conditions:
  # It gets up.
  prone: {ends: turn_start, unless: (you.hp < 3)}

# What both have.
inputs:
  # Only the foe's is known.
  foe.ac: {label: "AC #1", type: number, default: 11}
values: {weak: foe.hp < 3}
# The end.
"""
HOUSE = """\
format: 2
extends: arena
inputs: {foe.hp: {default: 5}}
state:
  foe.prone: {ends: turn_end}  # slower
"""


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def house(tmp_path, lines, number=2, base="classic"):
    return write(tmp_path / "house", {"ruleset.yaml": f"format: {number}\nextends: {base}\n{lines}\n"})


@pytest.mark.parametrize("number", [1, 2])
def test_an_old_game_opens(tmp_path, number):
    write(tmp_path / "tiny", {"ruleset.yaml": RULESET.replace("3", str(number), 1), "leap.yaml": LEAP})
    assert odds("tiny/leap", rules=[tmp_path]).chances["clear"] == Fraction(3, 5)


def test_the_state_keeps_its_meaning_for_both_sides(tmp_path):
    state = check_games(write(tmp_path / "arena", {"ruleset.yaml": OLD}))["arena"].state
    assert state["foe.hp"].health
    assert all(f"{side}.hp" in state[f"{side}.prone"].unless for side in ("you", "foe"))


def test_parts_that_change_one_input_keep_their_order(tmp_path):
    flags = "".join(f"  {side}.blessed: {{label: Blessed, type: flag}}\n" for side in ("you", "foe"))
    text = OLD.replace("values:", f"{flags}values:").replace("unless: weak", "changes: {foe.hp: 1}")
    text = text.replace("state:\n", "state:\n  foe.blessed: {changes: {foe.hp: 9}}\n")
    state = list(check_games(write(tmp_path / "arena", {"ruleset.yaml": text}))["arena"].state)
    assert state.index("foe.blessed") < state.index("foe.prone")


def test_a_fault_is_at_the_old_line(tmp_path):
    folder = write(tmp_path / "arena", {"ruleset.yaml": OLD.replace("turn_start", "soon")})
    assert_one_fault(folder, "ruleset.yaml", "soon", "turn_start")
    assert_one_fault(house(tmp_path, "inputs: {foe.hpp: {default: 3}}"), "ruleset.yaml", 3, "foe.hp")


def test_the_command_rewrites_a_game_and_keeps_its_comments(tmp_path):
    folder = write(tmp_path / "arena", {"ruleset.yaml": OLD.replace("\n", "\r\n")})
    assert run("upgrade", folder).output == "arena: now in format 3 (ruleset.yaml).\n"
    assert contents(folder) == {folder / "ruleset.yaml": NEW.replace("\n", "\r\n").encode()}
    assert run("upgrade", folder).output == "arena: already in format 3.\n"


@pytest.mark.parametrize("base", [OLD, NEW], ids=["old", "new"])
def test_old_house_rules_change_a_game_of_the_same_author(tmp_path, base):
    write(tmp_path / "arena", {"ruleset.yaml": base})
    path = write(tmp_path / "house", {"ruleset.yaml": HOUSE}) / "ruleset.yaml"
    game = check_games(tmp_path)["house"]
    assert (game.inputs["you.hp"].default, game.inputs["foe.hp"].default) == ("6", "5")
    assert game.state["you.prone"].ends == "turn_end"
    assert run("upgrade", tmp_path).exit_code == 0
    assert "conditions:\n  # slower\n  prone: {ends: turn_end}\n" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("number", [1, 2])
def test_house_rules_move_onto_todays_base(tmp_path, number):
    folder = house(tmp_path, "constants: {half_cover: 4}\ninputs: {foe.ac: {default: 12}}", number)
    games = load_games(folder)
    assert games.game("house").old.kept_on == ""
    assert games["house"].actions.keys() == games["classic"].actions.keys()
    assert (games["house"].constants["half_cover"], games["house"].inputs["foe.ac"].default) == ("4", "12")


def test_format_1_may_change_what_only_the_next_release_had(tmp_path):
    folder = house(tmp_path, "inputs: {foe.attacks: {default: 2}}", 1)
    assert load_games(folder)["house"].inputs["foe.attacks"].default == "2"


def test_house_rules_that_took_a_later_id_stay_on_their_release(tmp_path):
    folder = house(tmp_path, "actions:\n  fight: {title: Brawl, summary: Fists.}", 1)
    before, fight = contents(folder), load_games(folder)["house"].actions["fight"]
    assert (fight.title, fight.rolls) == ("Brawl", {})
    assert "stay on classic as release 0.1.0 had it" in " ".join(run("check", folder).output.split())
    done = run("upgrade", folder)
    assert (done.exit_code, contents(folder)) == (2, before)
    assert "ruleset.yaml:4: “fight” now means something else" in done.output


def test_a_game_may_keep_an_id_that_a_later_built_in_game_has(tmp_path):
    write(tmp_path / "cookbook", {"ruleset.yaml": "format: 1\ntitle: Stews"})
    before = contents(tmp_path)
    assert check_games(tmp_path)["cookbook"].title == "Stews"
    assert "Rename the folder" in run("upgrade", tmp_path).output
    assert contents(tmp_path) == before


def test_a_file_that_cannot_be_replaced_leaves_all_as_it_was(tmp_path, monkeypatch):
    write(tmp_path / "arena", {"ruleset.yaml": OLD})
    write(tmp_path / "house", {"ruleset.yaml": HOUSE})
    before, usual = contents(tmp_path), Path.replace

    def replace(path, target):
        if Path(target).parent.name == "house":
            raise PermissionError(13, "Permission denied", str(target))
        return usual(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    assert "Nothing was changed" in run("upgrade", tmp_path).output
    assert contents(tmp_path) == before


def test_an_anchor_on_a_line_that_goes_is_written_out(tmp_path):
    text = OLD.replace("default: 6", "default: &six 6").replace("default: 11", "default: *six")
    folder = write(tmp_path / "arena", {"ruleset.yaml": text})
    assert run("upgrade", folder).exit_code == 0
    assert check_games(folder)["arena"].inputs["foe.ac"].default == "6"
    assert set(re.findall("# .*", OLD)) == set(
        re.findall("# .*", (folder / "ruleset.yaml").read_text("utf-8"))
    )


@pytest.mark.slow
def test_the_released_rule_files_are_upgraded_or_left_whole(tmp_path):
    folder = shutil.copytree(RULES, tmp_path / "rules")
    before = check_games(folder)
    assert "house-every-slot: now in format 3" in run("upgrade", folder).output
    assert check_games(folder) == before


# Any strike lands half of the time, and drops whoever it lands on.
RING = """\
format: 2
title: Ring
inputs:
  you.hp: {label: Hit points, type: number, default: 1, min: 1}
  foe.hp: {label: Hit points, type: number, default: 1, min: 1}
  you.attacks: {label: Attacks, type: number, default: 1}
  foe.attacks: {label: Attacks, type: number, default: 1}
  you.prone: {label: You are prone, type: flag}
  foe.prone: {label: The foe is prone, type: flag}
  blessed: {label: You are blessed, type: flag}
state: {foe.hp: {health: true}, foe.prone: {}}
compare:
  plans: {trip: {title: Trip, first: trip, success: down, sets: [foe.prone], then: strike, goal: hit}}
actions:
  strike:
    title: Strike
    summary: Hit on 11.
    rolls:
      blow:
        kind: attack
        ac: 1 if blessed or foe.prone else 11
        strikes: {fist: {label: your fist, times: you.attacks, damage: {dice: 1}}}
    chances: {hit: {label: Hit, when: blow.hits > 0}}
    amounts: {damage: {label: Damage, value: blow.damage}}
    effects: {wound: {lower: {foe.hp: damage}}}
  trip:
    title: Trip
    summary: Trip on 5.
    rolls: {sweep: {kind: check, label: your sweep, against: 5}}
    chances: {down: {label: Down, when: sweep.success}}
    effects: {fell: {when: down, set: {foe.prone: true}}}
  fight:
    title: Fight
    summary: To the end.
    rolls:
      fight:
        kind: fight
        moves: {strike: {action: strike}}
        foe_moves: {strike: {action: strike}}
    chances: {win: {label: Win, when: fight.win}}
    amounts: {rounds: {label: Rounds, value: fight.rounds}}
"""
FOE_MOVES = "        foe_moves: {strike: {action: strike}}\n"


def ring(tmp_path, *changes):
    return [write(tmp_path / "ring", {"ruleset.yaml": edited(RING, *changes)})]


def chance_to_win(rules, given=None):
    return pytest.approx(float(odds("ring/fight", given, rules=rules).chances["win"]))


def test_a_foe_with_no_moves_still_does_nothing(tmp_path):
    assert chance_to_win(ring(tmp_path, FOE_MOVES, "")) == 1


@pytest.mark.parametrize("belongs_to", ["", ", belongs_to: roll"])
def test_an_input_whose_label_speaks_of_you_is_yours_alone(tmp_path, belongs_to):
    rules = ring(tmp_path, "blessed, type: flag", f"blessed, type: flag{belongs_to}")
    assert chance_to_win(rules, {"foe.blessed": True}) == 1 / 2
    assert chance_to_win(rules, {"blessed": True}) == 1


def test_an_input_that_counts_the_moves_still_reaches_their_action(tmp_path):
    rules = ring(
        tmp_path, "moves: {strike: {action: strike", "moves: {strike: {one_of: you.attacks, action: strike"
    )
    # Two moves of two blows each all miss once in 16 turns.
    assert chance_to_win(rules, {"you.attacks": 2}) == (15 / 16) / (1 - 1 / 32)


@pytest.mark.parametrize(("written", "word"), [("true", "always"), ("you.hp > 1", "never")])
def test_a_routine_becomes_a_word(tmp_path, written, word):
    move = f"moves: {{strike: {{action: strike}}, trip: {{action: trip, routine: {written}}}}}"
    game = load_games(ring(tmp_path, "moves: {strike: {action: strike}}", move))["ring"]
    fight = game.actions["fight"]
    assert Scope(game, fight).word(fight.rolls["fight"].moves["trip"].routine, ROUTINES) == word


@pytest.mark.parametrize(
    ("change", "chance"),
    [("{when: down}", Fraction(9, 10)), ("{set: {foe.prone: false}}", Fraction(1, 2)), ("~", Fraction(1, 2))],
)
def test_a_plan_follows_what_house_rules_do_to_its_effects(tmp_path, change, chance):
    ring(tmp_path)
    house(tmp_path, f"actions: {{trip: {{effects: {{fell: {change}}}}}}}", base="ring")
    game = load_games(tmp_path)["house"]
    assert chance in Contenders(game, {}).plan(game.compare.plans["trip"])


def test_an_amount_added_to_hit_points_becomes_healing(tmp_path):
    rules = ring(tmp_path, "{lower: {foe.hp: damage}}", "{set: {you.hp: you.hp + damage}}")
    effect = load_games(rules)["ring"].actions["strike"].effects["wound"]
    assert (effect.set, effect.heal) == ({}, {"you.hp": "damage"})


def test_a_number_of_the_state_stays_the_creatures_own(tmp_path):
    state = load_games(ring(tmp_path, "foe.prone: {}", "foe.prone: {}, foe.attacks: {}"))["ring"].state
    assert (state["you.attacks"].wears, state["you.prone"].wears) == (True, False)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("causes: floored", "causes: flored"),
        ("exhausted: dazed", "exhausted: dazd"),
        ("loses_turn: true", "looses_turn: true"),
        ("ends_turn: true", "end_turn: true"),
        ("foe.skill - gap}", "foe.skill - gaps}"),
        ("foe.reply == 'daze'", "foe.replies == 'daze'"),
        ("escape_input: grip", "escape_input: grop"),
        ("reads: stuck", "reads: stuk"),
        ("reads: lunge,", "reads: lounge,"),
    ],
)
def test_a_fault_in_an_old_duel_or_hold_is_at_its_line(tmp_path, old, new):
    text = edited((RULES / "every-slot" / "ruleset.yaml").read_text("utf-8"), old, new)
    faults = faults_of(write(tmp_path / "slots", {"ruleset.yaml": text}), lambda at: load_games(at)["slots"])
    assert any(new in text.split("\n")[fault.line - 1] for fault in faults), "\n".join(map(str, faults))


def test_house_rules_stay_on_a_base_that_still_uses_what_they_change():
    def draft(text):
        return read_draft({Path("ruleset.yaml"): text}, Faults())

    before = RULESET + "actions:\n  leap:\n" + indent(LEAP, "    ")
    now, change = edited(before, "against: target", "against: 11"), draft("format: 3\nconstants: {dc: 9}")
    assert conflicts(change, draft(before), draft(before)) == []
    assert "no longer used" in conflicts(change, draft(before), draft(now))[0].message


def test_an_action_called_help_is_not_taken_for_words(tmp_path):
    folder = house(tmp_path, "actions:\n  help: {title: Shout, summary: Loudly.}", 1, "srd-5.1")
    assert load_games(folder)["house"].actions["help"].chances == {}


@pytest.mark.slow
def test_the_manuals_example_holds(tmp_path):
    assert check_games(follow("upgrading.md", tmp_path) / "rules")["pit"].state["foe.hp"].health
