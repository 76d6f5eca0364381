"""House rules of format 1, over a base game that has grown since they were written."""

from fractions import Fraction

import pytest

from rules_py import odds
from rules_py.compiler import check_games
from tests.compiler.games import faults_of, write

BASE = {
    "format-1.txt": "name dc height\npage leap\nfigure leap/clear\n",
    "ruleset.yaml": """
format: 2
title: Base
constants: {dc: 11, height: 3, wind: 2}
inputs: {you.load: {label: Load, type: number, default: 1, max: 5}}
values: {drag: wind + you.load + (1 if ruling.rain == 'wet' else 0), tall: height > 2}
rulings: {rain: {title: Rain, options: {wet: Wet, dry: Dry}}}
templates: {plain: {label: your roll, bonus: 4}}
terms: {gust: {title: Gust, text: "It lifts you {height} ft."}}
compare: {omit: [fight]}
""",
    "leap.yaml": """
title: Leap
summary: Jump into the wind of {wind}, in a [gust](gust).
glance: {Height: "{height} ft", Cost: An action}
text: You jump. You rise {height} ft. You land.
rolls: {jump: {kind: check, roll: {like: plain}, against: dc + drag}}
chances:
  clear: {label: Clear, when: jump.passed > 0}
  high: {label: High, when: jump.total > 20, given: jump.passed > 0}
""",
    "fight.yaml": """
title: Fight
summary: Blows.
rolls: {blow: {kind: check, roll: {like: plain}, against: height}}
chances: {won: {label: Won, when: blow.passed > 0}}
""",
}
OWN_IDS = """
extends: base
constants: {drag: 3}
inputs: {you.load: {label: Pack, type: number, default: 9}, wind: {label: Wind, type: flag}}
rulings: {rain: {title: Rain of arrows, options: {few: Few, many: Many}}}
templates: {plain: {label: your blow}}
actions:
  leap: {chances: {high: {label: High, when: jump.total > 20}}}
  gust: {title: Blow, summary: Puff.}
  fight:
    title: Brawl
    summary: Fists.
    forbidden: {Take cover.: wind or ruling.rain == 'many'}
    rolls: {blow: {kind: check, roll: {like: plain}, against: drag + you.load}}
    chances: {won: {label: Won, when: blow.passed > 0}}
"""


def games(tmp_path, house, version=1):
    write(tmp_path / "base", BASE)
    write(tmp_path / "house", {"ruleset.yaml": f"format: {version}\n{house}"})
    return tmp_path


def test_both_games_keep_their_meanings_of_an_id(tmp_path):
    house = check_games(games(tmp_path, OWN_IDS))["house"]
    # Leap is a d20 + 4 against 11 + 4, and Brawl a d20 against 3 + 9.
    assert odds("house/compare", rules=[tmp_path]).chances == {
        "leap.clear": Fraction(10, 20),
        "leap.high": Fraction(4, 20),
        "fight.won": Fraction(9, 20),
    }
    assert house.actions["leap"].summary == "Jump into the wind of {wind_base}, in a [gust](gust-base)."
    assert house.actions["fight-base"].title == "Fight"


def test_in_format_2_the_same_ids_are_changes_to_the_base(tmp_path):
    assert any("out of range" in fault.message for fault in faults_of(games(tmp_path, OWN_IDS, 2)))


@pytest.mark.parametrize("change", ["rulings: {rain: {default: dry}}", "constants: {wind: 1}"])
def test_a_change_to_a_new_id_is_still_a_change(tmp_path, change):
    games(tmp_path, f"extends: base\n{change}")
    assert odds("house/leap", rules=[tmp_path]).chances["clear"] == Fraction(11, 20)


def test_what_mentions_a_removed_constant_is_dropped(tmp_path):
    house = check_games(games(tmp_path, "extends: base\nconstants: {height: ~}"))["house"]
    leap = house.actions["leap"]
    assert (list(house.actions), list(house.values), house.terms) == (["leap"], ["drag"], {})
    assert (leap.text, list(leap.glance)) == ("You jump. You land.", ["Cost"])


def test_a_game_may_keep_an_id_that_a_later_built_in_game_has(tmp_path):
    write(tmp_path / "cookbook", {"ruleset.yaml": "format: 1\ntitle: Stews"})
    assert check_games(tmp_path)["cookbook"].title == "Stews"


@pytest.mark.slow
def test_a_house_rule_that_reads_the_contest_of_an_escape_keeps_it_beside_an_escape_dc(tmp_path):
    house = """
format: 1
title: House
extends: srd-5.1
actions: {escape: {chances: {free: {when: struggle.saved}, held: {when: not struggle.saved}}}}
"""
    write(tmp_path / "house", {"ruleset.yaml": house})
    given = {"you.athletics": 3, "foe.athletics": 3, "foe.escape_dc": 12}
    # Equal bonuses, and 20 ties among the 400 pairs.
    assert odds("house/escape", given, rules=[tmp_path / "house"]).chances["free"] == Fraction(190, 400)
