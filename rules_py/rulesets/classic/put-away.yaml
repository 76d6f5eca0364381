title: Put a weapon away
summary: Stow your ranged weapon, so that you needn't drop it.
under: actions
keywords: [stow, sheathe, sling]
glance:
  Cost: Your action
text: |
  Putting a weapon away takes your [action](actions). You can [ready it again](readying) as part of a later attack.

  If you make a [melee attack](melee-attack) with your bow still in hand, you drop the bow, which is free.

set_aside:
  Your ranged weapon isn't in your hand.: you.ranged_weapon != 'in_hand'
answer: It takes your action, and frees your hands.
effects:
  stow: {set: {you.ranged_weapon: "'carried'"}}
