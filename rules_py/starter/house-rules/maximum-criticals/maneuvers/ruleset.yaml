format: 3
extends: maneuvers
title: Maximum criticals
summary: A hit on a natural 20 deals the most that its dice can show, plus a roll.

# Every attack's damage starts from this template. `own_dice` is what the hit would roll.
templates:
  weapon_damage: {critical: ~, critical_dice: own_dice + top_faces(own_dice)}

# The game leaves this open, and the house rule settles it, so the ruling has no options now.
rulings:
  critical_damage:
    text: Roll the damage as usual, and add the most that its dice can show. So 1d8+3 becomes 1d8+11.
    options: ~
actions:
  attack: {rulings: [critical_damage, rolls]}
