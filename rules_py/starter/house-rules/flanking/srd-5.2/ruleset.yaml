format: 3
extends: srd-5.2
title: Flanking
summary: A melee attack has a bonus when an ally is next to its target.

constants:
  flanking_bonus: 2

# `plus` adds to a roll, and the page gives its reason. A template reaches every roll that starts from it.
# `has_ally` comes from where the creatures stand, unless the field below says otherwise.
templates:
  your_melee_attack:
    plus: {you flank the foe: flanking_bonus if has_ally else 0}
  # This is for the pages on which the foe attacks you, such as Dodge.
  foe_attack:
    plus: {it flanks you: flanking_bonus if adjacent and foe_has_ally else 0}

values:
  foe_has_ally: foe.ally_beside == 'yes' or foe.ally_beside == 'table' and enemies.count > 0

inputs:
  ally_beside: {fold: ~, help: You then flank it.}
  foe.ally_beside:
    label: An ally of the foe's is next to you
    type: choice
    options: {table: If the table has one there, yes: "Yes", no: "No"}
    help: It then flanks you.

actions:
  attack: {rulings: [flanking, several_attacks, other_effects, builds, damage_types, feats, masteries]}
  # A melee spell attack gets it too.
  spell-attack:
    rolls: {attack: {strikes: {spell: {roll: {plus: {you flank the foe: flanking_bonus if is_melee and has_ally else 0}}}}}}

rulings:
  flanking:
    title: Flanking
    text: >-
      A melee attack has +{flanking_bonus} when the attacker flanks its target. Encounters have no grid, so we take it
      that a creature flanks whenever an ally that can act stands next to the same target.
