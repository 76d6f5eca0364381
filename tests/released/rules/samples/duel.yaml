title: Duel
summary: Fence until one of you drops.
rolls:
  fight: {kind: duel, attack: {action: fence, reads: thrust}, hp: foe.hp}
chances:
  win: {label: You win, when: fight.win}
examples:
  - text: Any hit wins, and 21 in 40 land. Going first, you win 21/40 ÷ (1 − 19/40 × 19/40) of the time.
    expect: {win: 40/59}
