title: Damage with no roll
summary: Damage that needs neither an attack nor a save.
under: cast-a-spell
keywords: [magic missile, divine smite, smite, automatic hit, auto hit]
glance:
  You roll: Only the damage
  They resist with: "[Resistance](resistance)"
text: |
  Some damage simply lands, as a dart of Magic Missile does, or a smite that follows a hit. Dice that are added to a
  [critical hit](critical-hit) are critical too.

inputs:
  you.damage: {default: 3d4+3, belongs_to: roll, help: ~}
  damage_type: {like: damage_types, label: Damage type, fold: Saves and resistances}
  with_a_hit: {label: It is added to a hit, type: flag, place: hidden}
  more: {label: More against some types, type: dice, default: 0, place: hidden}
  more_against: {like: some_types, label: Those types}
  blockable: {label: The Shield spell stops it, type: flag}
  reaches: {like: feet, label: Range, optional: true, place: hidden, help: "If empty, any distance."}

values:
  harm: damage_type
  mundane: false
  is_blocked: blockable and (foe.shielded or can_shield)

forbidden:
  like: untargetable
  The foe is out of range.: battle.distance > otherwise(reaches, battle.distance)

notes: {like: harm_notes}

rolls:
  blow:
    like: may_be_critical
    kind: hit
    is_critical: with_a_hit and battle.critical > 0
    damage:
      like: to_the_foe
      dice: you.damage + more if has(more_against, foe.type) else you.damage
      factor: 0 if is_blocked else 1

steps:
  - when: count(foe.absorbs) > 0 and not is_blocked
    roll: meal
    like: may_be_critical
    kind: hit
    explained: false
    is_critical: with_a_hit and battle.critical > 0
    damage: {like: absorbed_part}

answer: You deal {damage} damage on average.
chances:
  dropped: {label: The foe drops to 0 hit points, when: blow.damage >= foe.hp}
  parried: {label: The foe casts Shield, when: is_blocked and not foe.shielded, given: is_blocked}
amounts:
  damage: {label: Damage, value: blow.damage}
  absorbed: {like: absorbed}
effects:
  wound: {lower: {foe.hp: damage}}
  sear: {when: "not is_blocked and deals(you.damage, harm, foe.seared_by)", set: {foe.seared: true}}
  wake: {when: foe.dozing and not is_blocked, set: {foe.dozing: false}}
  use_reaction: {when: parried, set: {foe.parried: true}}
  feed: {like: feeding}
  show_yourself: {like: shows_you}
slots:
  {damage: you.damage, damage_type: damage_type, with_a_hit: with_a_hit, more: more, more_against: more_against,
   blockable: blockable, range: reaches}

examples:
  - text: You send three darts of Magic Missile, 1d4+1 each, at a goblin with 7 hit points.
    counting: It stays up only if all three dice show 1, which is 1 roll in 64.
    given: {you.damage: 3d4+3, foe.hp: 7}
    expect: {damage: 21/2, dropped: 63/64}
