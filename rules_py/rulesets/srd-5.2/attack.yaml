keywords:
  [sneak attack, rogue, champion, lucky, weapon, DPR, melee, hit, strike, swing, to hit, attack roll, damage, extra attack,
   multiattack, unarmed strike, natural 1, nat 1, miss]

steps:
  - when: count(foe.absorbs) > 0 and attack.hits > 0
    roll: meal
    like: may_be_critical
    kind: hit
    explained: false
    is_critical: attack.criticals > 0
    damage: {like: absorbed_part}
  - when: you.mastery == 'cleave' and attack.hits > 0
    roll: sweep
    kind: attack
    explained: false
    ac: foe_ac
    strikes:
      weapon:
        roll: {like: your_melee_attack, label: your Cleave, bonus: you.attack,
               disadvantage: {your weapon is too heavy for you: you.unwieldy}}
        critical_from: you.critical_from
        critical_lands: true
        always_critical: {the second foe is paralyzed or unconscious: (foe.paralyzed or foe.unconscious) and point_blank}
        damage: {like: weapon_damage, dice: "you.damage - max(0, you.ability)", critical_extra: you.critical_extra}

amounts:
  cleave_damage: {label: "Damage to a second foe, counting misses", value: sweep.damage, given: you.mastery == 'cleave'}
rulings: [several_attacks, other_effects, builds, damage_types, feats, masteries]

examples:
  - text: >-
      You bring a greatsword (+5, 2d6+3) down on that guard, with Great Weapon Fighting and the Graze mastery.
    counting: >-
      Each d6 now averages 4. Ten faces deal 11, the 20 deals 19, and nine misses deal 3 each. That comes to
      (110 + 19 + 27) ÷ 20 = 7.8.
    given: {you.attack: 5, you.damage: 2d6+3, you.great_weapon: true, you.mastery: graze, you.ability: 3, foe.ac: 15}
    expect: {damage: 39/5}
