title: Disengage
summary: Move away without drawing opportunity attacks.
keywords: [retreat, withdraw, flee, run away, back off, opportunity attack, attack of opportunity, provoke]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Movement that draws no opportunity attacks this turn
text: |
  When you Disengage, your movement draws no opportunity attacks this turn.

  There is nothing to roll. The odds on this page show what you would risk by walking away without it,
  [critical hits](critical-hit) included, so that you can judge whether it is worth your action.

inputs:
  foes: {label: Foes whose reach you leave, type: number, default: 1, min: 0, max: 30}

notes:
  All {foes} foes are taken to have the same attack bonus and damage.: foes > 1
  Cover raises your AC from {you.ac} to {you.ac + your_cover}.: your_cover != 0

rolls:
  parting:
    kind: attack
    ac: you.ac + your_cover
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
rulings: [opportunity_attack, several_attacks, other_effects]

examples:
  - text: >-
      Two foes at +4 each hit your AC of 15 half the time, so both miss only 1 time in 4. Nine faces deal 1d6+2,
      which averages 5.5, and the 20 deals 2d6+2, which averages 9. You are spared 2 × (9 × 5.5 + 9) ÷ 20 = 5.85.
    given: {foes: 2, foe.attack: 4, foe.damage: 1d6+2, you.ac: 15}
    expect: {hit_without: 3/4, hits_spared: 1, damage_spared: 117/20}
  - text: >-
      You have 9 hit points, so only a critical hit from one such foe can drop you. Its 2d6+2 deals 9 or more on 21
      rolls in 36. Walking away drops you 1/20 × 21/36 = 7/240 of the time.
    given: {foes: 1, foe.attack: 4, foe.damage: 1d6+2, you.ac: 15, you.hp: 9}
    expect: {dropped_without: 7/240}
