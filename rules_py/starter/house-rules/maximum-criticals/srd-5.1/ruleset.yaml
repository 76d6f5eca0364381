format: 3
extends: srd-5.1
title: Maximum criticals
summary: A critical hit deals the most that its dice can show, plus a roll.

# Weapons, spells and monsters' attacks all start from this template. `own_dice` is what the hit would roll.
templates:
  critical_hit: {critical_dice: own_dice + top_faces(own_dice)}

# The rest changes only the words.
constants:
  critical_rule: "'Roll the damage as usual, and add the most that its dice can show: 1d8+3 becomes 1d8+11.'"
actions:
  attack:
    glance: {On a natural 20: "[Critical hit](critical-hit): the dice's maximum plus a roll"}
