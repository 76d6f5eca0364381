title: Spell attack
summary: Roll to hit with a spell.
under: cast-a-spell
keywords: [fire bolt, eldritch blast, cantrip, ray, touch spell, spell attack bonus]
glance:
  You roll: d20 + spell attack bonus
  They resist with: "[AC](ac) + [cover](cover). You win ties"
  Disadvantage: For a ranged one, with a foe within {close_range} ft
text: |
  Roll it as any [Attack](attack), with your spell attack bonus. A natural 20 is a
  [critical hit](critical-hit) with the spell's dice. Nothing that belongs to your weapon counts. A ranged one has
  [disadvantage](advantage) beside a foe, as a [Ranged attack](ranged-attack) has.

inputs:
  bonus: {label: Spell attack bonus, type: bonus, default: +5}
  you.damage: {default: 1d10, belongs_to: roll, help: On a hit.}
  damage_type: {like: damage_types, label: Damage type, fold: Saves and resistances}
  is_melee: {label: It is a melee spell attack, type: flag}
  half: {label: A miss deals half, type: flag}
  bursts: {label: More follows a hit or a miss, type: flag, place: hidden}
  distance: {label: Distance to the target, default: 30, help: ~, place: situation}
  reaches: {like: feet, label: Range, optional: true, place: hidden, help: "If empty, any distance."}

values:
  harm: damage_type
  mundane: false
  can_parry: is_melee and foe.parry > 0 and foe_can_react and foe_sees
  gap: otherwise(distance, min(30, otherwise(reaches, 30)))
  point_blank: gap <= close_range
  crowded: not is_melee and (point_blank and foe_sees and not foe.incapacitated or enemies.count > 0)

forbidden:
  like: untargetable
  The foe is out of range.: gap > otherwise(reaches, gap)
  You are slowed, and have made your one attack.: you.struck

notes:
  like: harm_notes
  Cover and spells raise the foe's AC from {foe.ac} to {foe_ac}.: foe_ac > foe.ac

rolls:
  attack:
    kind: attack
    ac: foe_ac
    strikes:
      spell:
        like: may_be_critical
        roll:
          like: your_attack
          label: your attack
          bonus: bonus
          advantage:
            the foe is prone and within {close_range} ft: foe.prone and (point_blank or is_melee)
            you were hidden: you.hidden
            the foe is left open: next_is_helped
          disadvantage:
            a foe is within {close_range} ft and can see you: crowded and not you.hidden
            the foe is prone and more than {close_range} ft away: foe.prone and not (point_blank or is_melee)
        always_critical:
          "the foe is within {close_range} ft, and paralyzed or unconscious": (foe.paralyzed or foe.unconscious) and point_blank
        parry: foe_parry
        damage: {like: blow, dice: you.damage}
        on_a_miss: {like: to_the_foe, dice: you.damage if half else 0, divisor: 2}

steps:
  - when: count(foe.absorbs) > 0 and (attack.hits > 0 or half)
    roll: meal
    like: may_be_critical
    kind: hit
    explained: false
    is_critical: attack.criticals > 0
    damage: {like: absorbed_part, part_divisor: 1 if attack.hits > 0 else 2}

answer: You deal {damage} damage on average, and hit {hit} of the time.
chances:
  hit: {label: Hit, when: attack.hits > 0, tone: good}
  miss: {label: Miss, when: attack.hits == 0, tone: bad}
  critical: {label: Critical hit, when: attack.criticals > 0}
  dropped: {label: The foe drops to 0 hit points, when: attack.damage >= foe.hp}
  parried: {label: The foe casts Shield, when: attack.parried, given: foe_parry > 0}
  burst: {label: It bursts, when: bursts and attack.hits >= 0, given: bursts}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
  absorbed: {like: absorbed}
effects: {like: effects_of_any_attack, feed: {like: feeding}}
slots: {attack: bonus, damage: you.damage, damage_type: damage_type, melee: is_melee, half: half, bursts: bursts, range: reaches}
charts: [foe.ac]

examples:
  - text: You throw a Fire Bolt (+5, 1d10) at a guard with AC 15, 30 ft away.
    counting: You need a 10. Ten faces deal 5.5 on average, and the 20 deals 11. That comes to (55 + 11) ÷ 20 = 3.3.
    given: {bonus: 5, you.damage: 1d10, foe.ac: 15}
    expect: {hit: 11/20, damage: 33/10}
  - given: {bonus: 5, foe.ac: 15, distance: 5}
    expect: {hit: 121/400}
