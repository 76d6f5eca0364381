# An action is repeated until the amount that it `reads` adds up to the goal.
slots: {each: ~, when: true, otherwise: "", goal: ~, within: 1}
battle:
  whole: false
  foe_acts: false
  moves:
    each: {from: $each, when: "$when or not $?otherwise", required: "$when or not $?otherwise"}
    otherwise: {from: $otherwise, when: not $when, required: not $when}
  health: $goal
  rounds: $within
  facts: {done: wins_in_time, tries: rounds}
  working: >-
    The tries are followed one by one until they add up to {$goal}. That counts what the last one wastes, which
    dividing by the average would not.
