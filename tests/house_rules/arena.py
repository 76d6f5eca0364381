"""A small game with a fight, as a new author would write it."""

from tests.compiler.games import edited, write

RULESET = """\
format: 3
title: Arena
creature:
  hp: {label: Hit points, type: number, default: 6, min: 1, health: true}
  damage: {label: Damage, type: dice, default: 1d4}
"""
STRIKE = """\
title: Strike
summary: Hit on 11 or more.
rolls:
  blow: {kind: attack, ac: 11, strikes: {weapon: {label: your attack, damage: {dice: you.damage}}}}
chances:
  hit: {label: Hit, when: blow.hits > 0}
amounts:
  damage: {label: Damage, value: blow.damage}
effects:
  wound: {lower: {foe.hp: damage}}
"""
POTION = """\
title: Potion
summary: Regain 3.
amounts: {healed: {label: Healed, value: 3}}
effects: {drink: {heal: {you.hp: healed}}}
"""
FIGHT = """\
title: The fight
summary: Your best move.
answer: You win {win} of the time.
chances:
  win: {label: You win, when: fight.win}
rolls:
  fight:
    kind: fight
    moves:
      strike: {action: strike}
      potion: {action: potion}
"""


def arena(tmp_path, **changes):
    """Each file's changes are as `edited` takes them."""
    files = {"ruleset": RULESET, "strike": STRIKE, "potion": POTION, "fight": FIGHT}
    texts = {f"{name}.yaml": edited(text, *changes.get(name, ())) for name, text in files.items()}
    return write(tmp_path / "arena", texts)
