# Two fighters trade attacks until one drops. The slots are written for whoever attacks.
slots: {attack: ~, hp: "", attacks: 1, moves: "", first: you, initiative: 0}
battle:
  moves:
    attack: {from: $attack, one_of: $attacks, required: true}
    from: $moves
  health: $hp
  turn: $first
  initiative: $initiative
  facts: {win: wins, lose: loses, rounds: rounds}
  chart: By the end of each round
  lines:
    You have won: {shows: wins_in_time}
    You have lost: {shows: loses_in_time}
  working: >-
    Every combination of hit points, armor, statuses and whose attack it is gets its own chance to win. Nothing is
    simulated, and no fight is cut short.
