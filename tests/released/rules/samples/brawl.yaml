title: Brawl
summary: Stab each other until one of you drops.
rolls:
  fight: {kind: fight, moves: {stab: {action: stab}}, foe_moves: {stab: {action: stab}}}
chances:
  win: {label: You win, when: fight.win}
examples:
  - expect: {win: 2/3}
