title: The fight
summary: Your best move, by your chance to win.
rolls:
  fight:
    kind: fight
    moves:
      strike: {action: strike}
      disarm: {action: disarm, advice: disarm it, when: not foe.disarmed}
    foe_moves:
      strike: {action: strike}
answer: You win {win} of the time.
chances:
  win: {label: You win, when: fight.win}
examples:
  - {given: {you.hp: 1, foe.hp: 1}, expect: {win: 2/3}}
