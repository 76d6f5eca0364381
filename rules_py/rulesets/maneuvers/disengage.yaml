title: Disengage
summary: Move away without drawing opportunity attacks.
keywords: [retreat, withdraw, flee, run away, back off, opportunity attack, attack of opportunity, provoke]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Movement that draws no opportunity attacks, for the rest of the turn
text: |
  Once you Disengage, your movement draws no opportunity attacks for the rest of the turn.

  There is nothing to roll. The odds on this page show what you would risk by walking away without it, so that
  you can judge whether it is worth your action.

inputs:
  foes: {label: Foes whose reach you leave, type: number, default: 1, min: 0, max: 30}

notes:
  All {foes} foes are taken to have the same attack bonus and damage.: foes > 1

rolls:
  parting:
    kind: attack
    ac: you.ac
    strikes:
      opportunity:
        roll: {like: foe_attack, label: an opportunity attack}
        times: foes
        damage: {like: weapon_damage, dice: foe.damage}

answer: Disengaging spares you {damage_spared} damage on average. Without it, you are hit {hit_without} of the time.
chances:
  miss_without: {label: Untouched even without it, when: parting.hits == 0, tone: good}
  hit_without: {label: Hit without it, when: parting.hits > 0, tone: bad}
  dropped_without: {label: Dropped to 0 hit points without it, when: parting.damage >= you.hp}
amounts:
  damage_spared: {label: Damage spared, value: parting.damage}
  hits_spared: {label: Hits spared, value: parting.hits}
charts: [foes, foe.attack, you.ac]
rulings: [opportunity_attack, rolls, advantage]

examples:
  - text: >-
      Two foes at +4 each hit your AC of 15 half the time, so both miss only 1 time in 4. Disengaging spares you
      one hit on average, which at 1d6+2 is 5.5 damage.
    given: {foes: 2, foe.attack: 4, foe.damage: 1d6+2, you.ac: 15}
    expect: {hit_without: 3/4, hits_spared: 1, damage_spared: 11/2}
  - text: >-
      You have 10 hit points and AC 13. One foe at +7 hits 3 times in 4, and its 2d6+3 deals 10 or more on 21
      rolls in 36. Walking away drops you 3/4 × 21/36 = 7/16 of the time.
    given: {foes: 1, foe.attack: 7, foe.damage: 2d6+3, you.ac: 13, you.hp: 10}
    expect: {dropped_without: 7/16, damage_spared: 15/2}
