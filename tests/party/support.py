"""Creatures for the tests of a party, and a stand-in for the script's table."""

import json

from rules_py.compiler import load_games
from rules_py.creatures.members import entrants
from rules_py.language.inputs import entries_text
from rules_py.language.seats import FOE, YOU, health_key, key_meaning, with_assumed
from rules_py.solve.battle.party.progress import kept

GAMES = load_games()
#: It hits half the time, and any hit drops a creature like it.
COIN = {"hp": 1, "ac": 11, "attack": 0, "damage": "1", "tactics": "attacks"}


def members(game, party, foes):
    found = [
        each
        for side, given in ((YOU, party), (FOE, foes))
        for each in entrants(GAMES[game], GAMES.bestiary(game), given, side)
    ]
    return [each._replace(id=f"id{at}") for at, each in enumerate(found)]


def stored(running, since=None, creatures=None):
    """The creatures and the progress, as a table gives them back once it has taken a fight's changes.

    It may have taken those up to the battle `since` already, and so have these `creatures`.
    """
    ruleset = running.rules.cast.page.ruleset
    changes, health, found = (
        kept(running.rules, running.entrants, running.battle, since),
        health_key(ruleset),
        [],
    )
    for each in creatures or running.entrants:
        numbers, sources = dict(each.numbers), dict(each.sources)
        if full := key_meaning(ruleset, "full_health"):
            numbers.setdefault(full, with_assumed(ruleset, ("you", "foe")[each.side], numbers)[health])
        for edit in [edit for edit in changes.edits if edit.id == each.id]:
            numbers[edit.key] = edit.text
            sources |= {} if edit.sources is None else {edit.key: edit.sources}
        if own := changes.abilities.get(each.id):
            abilities = json.loads(numbers["abilities"])
            numbers["abilities"] = entries_text(
                {name: keys | own.get(name, {}) for name, keys in abilities.items()}
            )
        found.append(each._replace(numbers=numbers, sources=sources))
    return found, json.loads(json.dumps(running.progress))
