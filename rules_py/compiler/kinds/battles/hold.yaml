# A grip is rolled once. The foe tries to escape first, and you may act between its tries.
slots:
  condition: ~    # the list of grips, which the three actions' effects change
  seize: ~
  escape: ~
  reinforce: ""
  reinforcing: false
  second_hand: false
  grip: empty()   # these two have landed already
  second_grip: empty()
  rounds: ~
battle:
  whole: false
  moves:
    landed:
      at: start
      effects:
        known:
          set:
            foe.$condition: >-
              joined([otherwise($grip, 0)] if filled($grip) else [],
              [otherwise($second_grip, 0)] if filled($second_grip) else [])
    seize:
      from: $seize
      when: count(foe.$condition) == 0 and not filled($grip) and not filled($second_grip)
      required: true
      taken_to_work: It can never land, so there is no hold.
    second_hand: {from: $seize, when: $second_hand and count(foe.$condition) == 1}
    reinforce: {from: $reinforce, when: $reinforcing and count(foe.$condition) > 0}
  foe_moves:
    escape: {from: $escape, when: count(foe.$condition) > 0}
  turn: "'foe' if filled($grip) or filled($second_grip) else 'you'"
  lost: count(foe.$condition) == 0
  rounds: $rounds
  facts: {held: lasts, for_ever: never_loses}
  chart: Still held after each round
  lines:
    Just holding on: {shows: lasts, suppose: {$reinforcing: false, $second_hand: false}}
    Reinforcing: {shows: lasts, suppose: {$reinforcing: true, $second_hand: false}}
    A second hand: {shows: lasts, suppose: {$reinforcing: false, $second_hand: true}}
  working: >-
    Each grip is followed through the rounds on its own. Weak grips break early, so those that are left hold better.
