format: 3
extends: maneuvers
title: Flanking
summary: A melee attack has a bonus when an ally is next to its target.

constants:
  flanking_bonus: 2

inputs:
  ally_beside:
    label: An ally of yours is next to the foe
    type: choice
    options: {table: If the table has one there, yes: "Yes", no: "No"}
    twin: foe.ally_beside
    help: You then flank it.
  foe.ally_beside:
    label: An ally of the foe's is next to you
    type: choice
    options: {table: If the table has one there, yes: "Yes", no: "No"}
    help: It then flanks you.

# The counts come from where the creatures stand.
values:
  you_flank: (ally_beside == 'yes' or ally_beside == 'table' and allies.count > 0) and distance <= you.reach
  foe_flanks: foe.ally_beside == 'yes' or foe.ally_beside == 'table' and enemies.count > 0

# `plus` adds to a roll, and the page gives its reason. A template reaches every roll that starts from it.
templates:
  your_attack:
    plus: {you flank the foe: flanking_bonus if you_flank else 0}
  # This is for the pages on which the foe attacks you, such as Dodge.
  foe_attack:
    plus: {it flanks you: flanking_bonus if foe_flanks else 0}

actions:
  attack: {rulings: [flanking, rolls]}

rulings:
  flanking:
    title: Flanking
    text: >-
      An attack on a foe in reach has +{flanking_bonus} when the attacker flanks it. Encounters have no grid, so we take
      it that a creature flanks whenever an ally that can act stands next to the same target.
