title: Two-weapon fighting
summary: Follow an attack with a light weapon by one with your other hand.
under: attack
keywords: [dual wield, two weapons, TWF, off-hand, offhand, bonus action, light weapon, second attack]
glance:
  Cost: Your action, and then your bonus action
  Needs: A light melee weapon in each hand
  You roll: Your usual attacks, and one more
  They resist with: Their AC, plus any [cover](cover)
  On a success: The extra attack deals its damage without your ability modifier, unless that is negative
text: |
  After you [Attack](attack) with a light melee weapon, you can spend a bonus action to attack with a light melee
  weapon in your other hand. You get one such attack, however many you made with your action.

  Roll it like any other attack, with your full attack bonus. Only its damage differs:

  - If your ability modifier is **positive**, don't add it.
  - If it is **negative**, it still comes off the damage.

inputs:
  both_light: {label: You hold a light melee weapon in each hand, type: flag, default: true}
  bonus_action: {label: You still have your bonus action, type: flag, default: true}
  rolled: {like: already_rolled, label: Your first attack roll}

forbidden:
  like: out_of_reach
  You need a light melee weapon in each hand.: not both_light
  The off-hand attack costs a bonus action.: not bonus_action

notes:
  like: attack_notes
  Your ability modifier of +{you.modifier} isn't added to the off-hand damage.: you.modifier > 0
  Your ability modifier is negative, so it takes {-you.modifier} off the off-hand damage.: you.modifier < 0

rolls:
  attack:
    kind: attack
    ac: foe.ac + foe_cover
    strikes:
      main:
        roll: {like: your_melee_attack, label: your main attack, bonus: you.attack, rolled: rolled}
        times: you.attacks
        damage: {like: weapon_damage, dice: you.damage}
      off_hand:
        roll: {like: your_melee_attack, label: your off-hand attack, bonus: you.second_attack}
        damage: {like: weapon_damage, dice: "you.second_damage + min(you.modifier, 0)"}

answer: You land a hit {hit} of the time, and deal {damage} damage on average.
chances: {like: attack_chances}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
charts: [foe.ac, you.attack]
rulings: [several_attacks, other_effects]

examples:
  - text: >-
      Two 1d6 weapons at +5, with a modifier of +3, against AC 15. Each hits on ten faces and is critical on one
      more. The main hand averages (10 × 6.5 + 10) ÷ 20 = 3.75. The off hand, with no modifier, averages
      (10 × 3.5 + 7) ÷ 20 = 2.1. Both miss 9/20 × 9/20 = 81/400 of the time.
    given: {you.attack: 5, you.damage: 1d6+3, you.second_attack: 5, you.second_damage: 1d6, you.modifier: 3, foe.ac: 15}
    expect: {hit: 319/400, damage: 117/20}
  - text: >-
      Two 1d4 weapons at +1, with a modifier of −1, against AC 11. The penalty applies to both hands, so a hit
      averages 1.5 and a critical hit 4. Together they average 2 × (10 × 1.5 + 4) ÷ 20 = 1.9.
    given: {you.attack: 1, you.damage: 1d4-1, you.second_attack: 1, you.second_damage: 1d4, you.modifier: -1, foe.ac: 11}
    expect: {damage: 19/10}
  - text: >-
      If a hit always deals at least 1, those weapons roll 1, 1, 2 or 3, which averages 1.75. Together they average
      2 × (10 × 1.75 + 4) ÷ 20 = 2.15.
    given: {you.attack: 1, you.damage: 1d4-1, you.second_attack: 1, you.second_damage: 1d4, you.modifier: -1, foe.ac: 11,
      ruling.least_damage: one}
    expect: {damage: 43/20}
