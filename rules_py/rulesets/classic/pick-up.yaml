title: Pick a weapon up
summary: Get back the ranged weapon that you dropped.
under: actions
keywords: [retrieve, recover, off the ground]
glance:
  Cost: Your action
text: |
  Dropping a weapon is free, but picking it up again takes your [action](actions).

set_aside:
  Your ranged weapon isn't on the ground.: you.ranged_weapon != 'dropped'
answer: It takes your action, and you have the weapon in hand.
effects:
  pick_up: {set: {you.ranged_weapon: "'in_hand'"}}
