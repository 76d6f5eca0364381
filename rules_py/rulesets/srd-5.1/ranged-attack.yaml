title: Ranged attack
summary: Shoot or throw a weapon at a distant foe.
under: attack
keywords: [shoot, fire, bow, crossbow, arrow, sling, throw, thrown, missile, normal range, long range, point blank,
  close combat]
glance:
  Cost: Your action
  Needs: A foe within long range
  You roll: d20 + attack bonus
  They resist with: "[AC](ac) + [cover](cover). You win ties"
  On a success: Roll your damage
  Disadvantage: Past normal range, or with a foe within {close_range} ft
text: |
  Roll a ranged attack like any other [Attack](attack). You hit if you meet the target's [AC](ac), with its
  [cover](cover) added. A natural 20 is a [critical hit](critical-hit), and a natural 1 misses. You can't target a
  foe behind total cover.

  ## Range

  Your weapon's entry in the equipment list gives two ranges, normal and long, such as 80/320.

  | The target is | Your attack |
  |---|---|
  | Within normal range | Is rolled as usual |
  | Past normal range, but within long range | Has [disadvantage](advantage) |
  | Past long range | Can't be made |

  ## A foe next to you

  You have disadvantage while you are within {close_range} ft of a foe that can see you and is not
  [incapacitated](incapacitated). That foe can be your target, or any other.

  ## A prone or dodging target

  Against a [prone](prone) target you have [advantage](advantage) from within {close_range} ft, and disadvantage from
  further away. A target that takes the [Dodge](dodge) action gives you disadvantage, as long as it can see you.

inputs:
  distance: {label: Distance to the target, default: 30, help: ~}
  range: {default: 80, place: main, help: ~}
  long_range: {place: main}
  threatened:
    label: Another foe is within {close_range} ft of you
    type: flag
    help: One that can see you and is not incapacitated. Don't count your target.
  rolled: {like: already_rolled, label: Your first attack roll}

values:
  # Where a fight shares these fields, they may be empty.
  gap: otherwise(distance, 30)
  normal_range: otherwise(range, 80)
  close: gap <= close_range
  point_blank: close
  rage_helps: false
  is_feeble: false
  can_parry: false
  crowded: close and foe_sees and not foe.incapacitated

forbidden:
  like: untargetable
  The target is {gap} ft away, past your weapon's long range of {long_range} ft.: gap > long_range
  You are slowed, and have made your one attack.: you.struck
  The terms of this ability aren't met.: not terms_met
  The foe is too large for it.: foe.size > largest

set_aside:
  Your abilities are your attacks, and you have entered no range.: count(you.abilities) > 0 and not filled(range)

notes:
  like: attack_notes
  The target is next to you, but doesn't hinder your shot, because it is incapacitated or can't see you.: close and not crowded

rolls:
  attack:
    kind: attack
    ac: foe_ac
    strikes:
      weapon:
        like: your_main_strike
        roll:
          like: your_attack
          label: your attack
          bonus: your_bonus
          advantage:
            the foe is prone and within {close_range} ft: foe.prone and close
          disadvantage:
            the target is past your normal range of {normal_range} ft: gap > normal_range
            the target is within {close_range} ft and can see you: crowded and not from_hiding
            another foe is within {close_range} ft: threatened and not from_hiding
            the foe is prone and more than {close_range} ft away: foe.prone and not close
          rolled: rolled
        times: you.attacks
        damage: {like: weapon_damage, dice: your_dice}

steps:
  - when: count(foe.absorbs) > 0 and attack.hits > 0
    roll: meal
    like: may_be_critical
    kind: hit
    explained: false
    is_critical: attack.criticals > 0
    damage: {like: absorbed_part}

answer: You deal {damage} damage on average, and land a hit {hit} of the time.
chances: {like: attack_chances}
amounts:
  like: attack_amounts
  absorbed: {like: absorbed}
  damage: {label: "Damage, counting misses", value: attack.damage}
effects: {like: attack_effects, feed: {like: feeding}}
slots: {like: weapon_slots, range: range, long_range: long_range, needs: needs, edge: edge, largest: largest}
charts: [foe.ac, distance, you.attack]
rulings: [several_attacks, other_effects, builds, damage_types]

examples:
  - text: >-
      A scout with AC 13 crouches behind a low wall, 100 ft away. You shoot at +5, past your bow's normal range of 80
      ft.
    counting: >-
      Half cover makes its AC 15, and the range gives you disadvantage. Both d20s must show 10 or more: 11/20 × 11/20
      = 121/400. A critical hit takes two 20s.
    given: {you.attack: 5, foe.ac: 13, foe.cover: half, distance: 100, range: 80, long_range: 320}
    expect: {hit: 121/400, critical: 1/400}
  - text: A guard with AC 15 lies prone 5 ft from you, watching as you draw your bow at +5.
    counting: >-
      You have advantage because it is prone, and disadvantage because it is so close. They cancel, so you hit on 11
      faces in 20.
    given: {you.attack: 5, foe.ac: 15, distance: 5, foe.prone: true}
    expect: {hit: 11/20}
  - given: {distance: 325, range: 80, long_range: 320}
    allowed: false
