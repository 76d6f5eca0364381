title: Disengage
summary: Move away without drawing opportunity attacks.
keywords: [retreat, withdraw, flee, run away, back off, leave melee, attack of opportunity, provoke]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: No [opportunity attacks](opportunity-attack) as you move, for the rest of the turn
text: |
  Once you Disengage, your movement draws no [opportunity attacks](opportunity-attack) for the rest of the turn.

  Is it worth your action? There is nothing to roll, so the odds show what you would risk by just walking away:
  [one melee attack from each foe whose reach you leave](ruling.opportunity_attack).

inputs:
  foes: {label: Foes whose reach you leave, type: number, default: 1, min: 0, max: 30}

notes:
  like: foe_attack_notes
  Both foes use the same attack bonus and damage here.: foes == 2
  All {foes} foes are taken to have the same attack bonus and damage.: foes > 2

rolls:
  parting:
    kind: attack
    ac: you.ac
    strikes:
      opportunity:
        roll: {like: foe_attack, label: an opportunity attack}
        times: foes
        damage: {like: weapon_damage, dice: foe.damage}

answer: Disengaging spares you {damage_spared} damage on average. Without it, you'd be hit {hit_without} of the time.
chances:
  miss_without: {label: You'd get away untouched, when: parting.hits == 0, tone: good}
  hit_without: {label: You'd be hit, when: parting.hits > 0, tone: bad}
  dropped_without: {label: You'd drop to 0 hit points, when: parting.damage >= you.hp}
amounts:
  damage_spared: {label: Damage avoided, value: parting.damage}
  hits_spared: {label: Hits avoided, value: parting.hits}
effects:
  step_back: {when: not you_hold_it, approach: -speed}
charts: [foes, foe.attack, you.ac]
rulings: [opportunity_attack, distance]

examples:
  - text: Two goblins, each +4 for 1d6+2, have you cornered. Your AC is 15, and you back away with care.
    counting: >-
      Each would hit half the time, so both would miss only 1 time in 4. That is one hit on average, and 1d6+2
      averages 5.5.
    given: {foes: 2, foe.attack: 4, foe.damage: 1d6+2, you.ac: 15}
    expect: {hit_without: 3/4, hits_spared: 1, damage_spared: 11/2}
  - given: {foes: 1, foe.attack: 7, foe.damage: 2d6+3, you.ac: 13, you.hp: 10}
    expect: {dropped_without: 7/16, damage_spared: 15/2}
