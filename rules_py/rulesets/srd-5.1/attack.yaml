title: Attack
summary: Strike a foe in your reach.
keywords: [sneak attack, rogue, champion, brutal critical, lucky, weapon, DPR, melee, hit, strike, swing, to hit, attack roll, damage, extra attack, multiattack, natural 1, nat 1, miss]
glance:
  Cost: Your action
  Needs: A foe in [reach](reach)
  You roll: d20 + attack bonus
  They resist with: "[AC](ac) + [cover](cover). You win ties"
  On a success: Roll your damage
  On a natural 20: "[Critical hit](critical-hit): damage dice twice"
text: |
  Pick a foe in your [reach](reach), roll a d20 and add your attack bonus. If the total meets or beats its
  [armor class (AC)](ac), you hit and roll your damage. If you have several attacks, roll
  each one separately.

  - **A natural 20** always hits, and is a [critical hit](critical-hit). {critical_rule}
  - **A natural 1** always misses.

  ## The target

  - **[Cover](cover).** Half cover adds +{half_cover} to its AC, and three-quarters cover adds
    +{three_quarters_cover}. Only the best applies. Behind total cover, it can't be targeted.
  - **[Prone](prone).** You have [advantage](advantage) from within {close_range} ft, and disadvantage from further away.
  - **[Dodging](dodge).** You have [disadvantage](advantage), as long as it can see you.
  - **[Unseen](unseen).** You have advantage if it can't see you, and disadvantage if you can't see it.
  - **[Resistant](resistance).** It takes half of each hit, rounded down.

  ## Other ways to attack

  To shoot or throw, see [Ranged attack](ranged-attack). With a light weapon in each hand, see
  [Two-weapon fighting](two-weapon-fighting). A [Grapple](grapple) or a [Shove](shove) can replace one attack.

inputs:
  rolled: {like: already_rolled, label: Your first attack roll}
  reach: {like: feet, label: Reach, default: 5, place: hidden}

values:
  reach_now: reach

forbidden:
  like: out_of_reach
  You are slowed, and have made your one attack.: you.struck
  The terms of this ability aren't met.: not terms_met
  The foe is too large for it.: foe.size > largest
notes: {like: attack_notes}

rolls:
  attack:
    kind: attack
    ac: foe_ac
    strikes:
      weapon:
        like: your_main_strike
        roll: {like: your_melee_attack, label: your attack, bonus: your_bonus, rolled: rolled}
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
effects:
  like: attack_effects
  count_down: {when: you.flurry > 0, set: {you.flurry: you.flurry - 1}}
  feed: {like: feeding}
  move_on: {when: "has(needs, 'fresh')", set: {you.picked: true}}
slots: {like: weapon_slots, reach: reach, needs: needs, edge: edge, largest: largest}
charts: [foe.ac, you.attack, you.attacks]
rulings: [several_attacks, other_effects, builds, damage_types]

examples:
  - text: You swing your longsword (+5, 1d8+3) at a guard with AC 15.
    counting: >-
      You need a 10 or more. Ten faces deal 1d8+3, which averages 7.5, and the 20 deals 2d8+3, which averages 12. So
      the attack averages (10 × 7.5 + 12) ÷ 20 = 4.35.
    given: {you.attack: 5, you.damage: 1d8+3, foe.ac: 15}
    expect: {hit: 11/20, critical: 1/20, damage: 87/20}
  - text: A friend knocks that guard prone at your feet, and you swing again with advantage.
    counting: >-
      You miss only when both d20s show 9 or less, in 9 × 9 = 81 of 400 rolls. At least one shows a 20 in 400 − 19 ×
      19 = 39, which leaves 280 ordinary hits. That averages (280 × 7.5 + 39 × 12) ÷ 400 = 6.42.
    given: {you.attack: 5, you.damage: 1d8+3, foe.ac: 15, foe.prone: true}
    expect: {hit: 319/400, critical: 39/400}
  - text: You are a level 5 rogue with a rapier (+7, 1d8+4, Sneak Attack 3d6), and a friend is next to the owlbear (AC 13).
    counting: >-
      You need a 6. Fourteen faces deal 1d8 + 3d6 + 4, which averages 19, and the 20 doubles the dice for 34. That comes
      to (14 × 19 + 34) ÷ 20 = 15.
    given: {you.attack: 7, you.damage: 1d8+4, you.once_per_turn: 3d6, foe.ac: 13, foe.hp: 59}
    expect: {hit: 3/4, damage: 15}
  - given: {you.attack: 5, you.damage: 1d8+3, you.attacks: 2, foe.ac: 22, foe.cover: three_quarters}
    expect: {miss: 361/400, damage: 6/5}
