"""Creatures as a page hands them to Python, and the figures in what it gets back."""

import re
from fractions import Fraction
from html import unescape

import rules_py
from rules_py.compiler import load_games
from rules_py.language.seats import seated
from rules_py.solve.this_turn.lines import turn_action
from rules_py.view.pages import updates


def present(game, name, side, **numbers):
    made = rules_py.creature(game, name)
    return plain(made.name, side, **made.all_numbers | numbers) | {"not_counted": list(made.not_counted)}


def plain(name, side, **numbers):
    return {
        "id": name,
        "name": name,
        "side": side,
        "numbers": {key: str(each) for key, each in numbers.items()},
    }


def compare_updates(game, you, foe, unfolded=(), **extras):
    ruleset = load_games()[game]
    given = {}
    for seat, creature in (("you", you), ("foe", foe)):
        given |= seated(ruleset, turn_action(ruleset), seat, creature["numbers"])
    table = {"creatures": [you, foe], "seats": {"you": you["id"], "foe": foe["id"]}}
    return updates(load_games(), f"{game}/compare", list(given.items()), unfolded, table | extras)


def figures(html):
    return {
        name: Fraction(text) for name, text in re.findall(r'data-figure="([^"]+)" data-exact="([^"]+)"', html)
    }


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())
