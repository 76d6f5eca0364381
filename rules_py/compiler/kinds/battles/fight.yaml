# Both sides play their best. The first move is the ordinary attack.
slots: {moves: ~, foe_moves: "", turn: you, made: 0, initiative: 0, dead: ""}
battle:
  moves: $moves
  foe_moves: $foe_moves
  turn: $turn
  made: $made
  initiative: $initiative
  dead: $dead
  gives_advice: true
  facts: {win: wins, lose: loses, rounds: rounds}
  working: >-
    Each move is worked out by its own page, afresh in every state that the fight can come to. Working up from 0 hit
    points, each state then gets the move that wins most often. Nothing is simulated, and no fight is cut short.
