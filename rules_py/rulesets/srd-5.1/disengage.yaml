title: Disengage
summary: Get away without being attacked as you go.
keywords: [retreat, withdraw, flee, run away, back off, provoke]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Your movement draws no [opportunity attacks](opportunity-attack) this turn
text: |
  When you move out of the [reach](reach) of a foe that can see you, it can make an
  [opportunity attack](opportunity-attack). Once you Disengage, you can move for the rest of the turn without
  drawing any.

  There is nothing to roll. The odds show what you would risk by just walking away, if
  [every foe takes its swing](ruling.opportunity_attack), so that you can judge whether it is worth your action.

inputs:
  foes: {label: Foes whose reach you leave, type: number, default: 1, min: 0, max: 30}

forbidden: {like: able_to_act}

set_aside:
  Your speed is 0, so you can't move away.: you.immobile

notes:
  A foe that is incapacitated, or can't see you, makes no opportunity attack.: unseen or you.hidden or foe.incapacitated
  All {foes} foes are taken to have the same attack bonus and damage.: foes > 2
  Both foes use the same attack bonus and damage.: foes == 2
  Cover raises your AC from {you.ac} to {you.ac + your_cover}.: your_cover != 0

values:
  raging_dice: foe.damage + foe.rage_damage if foe.raging else foe.damage

rolls:
  parting:
    kind: attack
    ac: your_ac
    strikes:
      opportunity:
        roll: {like: foe_attack, label: an opportunity attack}
        times: 0 if unseen or you.hidden or foe.incapacitated else foes
        critical_from: foe.critical_from if foe.critical_from < 20 else empty()
        critical_lands: foe.critical_from < 20
        damage:
          like: weapon_damage
          dice: raging_dice + foe.mark_damage if theirs.marked else raging_dice
          divisor: 2 if has(you.features, 'uncanny_dodge') and not foe_unseen and hit_earlier == 0 else 1
          extra: foe.once_per_turn
          critical_extra: foe.critical_extra
          usual_type: "{foe.damage_type}"
          part_divisor: 2 if you_resist else 1
          part_factor: 0 if you_immune else 2 if you_vulnerable else 1
        rider:
          applies: most(foe.venom) > 0
          roll: {like: your_save, label: your Constitution save, bonus: you.constitution}
          dc: foe.venom_dc
          half: foe.venom_half
          damage:
            dice: foe.venom
            usual_type: "{foe.venom_type}"
            part_divisor: 2 if you.takes == 'resistant' or has(you.resistances, part_type) else 1
            part_factor: >-
              0 if you.takes == 'immune' or has(you.immunities, part_type)
              else 2 if you.takes == 'vulnerable' or has(you.vulnerabilities, part_type) else 1

answer: Disengaging spares you {damage_spared} damage on average. Without it, you'd be hit {hit_without} of the time.
chances:
  miss_without: {label: You would not be hit anyway, when: parting.hits == 0, tone: good}
  hit_without: {label: You would be hit, when: parting.hits > 0, tone: bad}
  dropped_without: {label: You would drop to 0 hit points, when: parting.damage >= you.hp}
amounts:
  damage_spared: {label: Damage avoided, value: parting.damage}
  hits_spared: {label: Hits avoided, value: parting.hits}
charts: [foes, foe.attack, you.ac]
rulings: [opportunity_attack]

examples:
  - text: Two raiders (+4, 1d6+2) have you cornered. With AC 15, you Disengage before you run.
    counting: >-
      Each would hit half the time, so both miss only 1 time in 4. Nine faces deal 1d6+2, which averages 5.5, and the
      20 deals 2d6+2, which averages 9. You avoid 2 × (9 × 5.5 + 9) ÷ 20 = 5.85.
    given: {foes: 2, foe.attack: 4, foe.damage: 1d6+2, you.ac: 15}
    expect: {hit_without: 3/4, hits_spared: 1, damage_spared: 117/20}
  - given: {foes: 1, foe.attack: 4, foe.damage: 1d6+2, you.ac: 15, you.hp: 9}
    expect: {dropped_without: 7/240}
