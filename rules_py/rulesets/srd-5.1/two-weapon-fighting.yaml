title: Two-weapon fighting
summary: Attack once more, with the weapon in your other hand.
under: attack
keywords: [dual wield, two weapons, TWF, off-hand, offhand, light weapon, second attack, two daggers]
glance:
  Cost: Your action and [bonus action](bonus-action)
  Needs: A light melee weapon in each hand
  You roll: Your usual [attacks](attack), plus one
  They resist with: "[AC](ac) + [cover](cover)"
  On a success: Off-hand damage gets no ability modifier, unless negative
text: |
  After you [Attack](attack) with a light melee weapon, you can spend a [bonus action](bonus-action) to attack with a
  light melee weapon in your other hand. You get one such attack, however many you made with your action. The
  equipment list says which weapons are light.

  Roll it like any other attack, with your full attack bonus. Only its damage differs:

  - If your ability modifier is **positive**, don't add it.
  - If it is **negative**, it still comes off the damage.

inputs:
  you.second_attack: {place: main}
  you.second_damage: {default: 1d6, place: main, help: Leave out your ability modifier.}
  you.modifier: {place: main}
  both_light: {label: You hold a light melee weapon in each hand, type: flag, default: true}
  bonus_action: {label: You still have your bonus action, type: flag, default: true}
  rolled: {like: already_rolled, label: Your first attack roll}

values:
  off_hand_dice: you.second_damage + min(you.modifier, 0) + added_damage

forbidden:
  like: out_of_reach
  You need a light melee weapon in each hand.: not both_light
  The off-hand attack costs a bonus action.: not bonus_action

set_aside:
  You have entered no off-hand damage.: not has_off_hand

notes:
  like: attack_notes
  Your ability modifier of +{you.modifier} isn't added to the off-hand damage.: you.modifier > 0
  Your ability modifier is negative, so it takes {-you.modifier} off the off-hand damage.: you.modifier < 0

rolls:
  attack:
    kind: attack
    ac: foe_ac
    strikes:
      main:
        like: your_main_strike
        roll: {like: your_melee_attack, label: your main attack, bonus: your_bonus, rolled: rolled}
        times: you.attacks
        damage: {like: weapon_damage, dice: your_dice}
      off_hand:
        like: your_strike
        roll: {like: your_melee_attack, label: your off-hand attack, bonus: you.second_attack}
        damage: {like: weapon_damage, dice: off_hand_dice + you.mark_damage if yours.marked else off_hand_dice}

answer: You deal {damage} damage on average, and land a hit {hit} of the time.
chances: {like: attack_chances}
amounts:
  like: attack_amounts
  damage: {label: "Damage, counting misses", value: attack.damage}
effects:
  like: attack_effects
  sear:
    when: >-
      hit and (deals(you.second_damage, harm, foe.seared_by) or (you.attacks > 0 and deals(you.damage, harm, foe.seared_by)))
slots: {attack: you.second_attack, damage: you.second_damage, modifier: you.modifier}
charts: [foe.ac, you.attack]
rulings: [several_attacks, other_effects, builds, damage_types]

examples:
  - text: You go at a guard with AC 15, a shortsword (+5, 1d6) in each hand. Only the first adds your modifier of +3.
    counting: >-
      Each hits on ten faces and is critical on one more. The main hand averages (10 × 6.5 + 10) ÷ 20 = 3.75, and the
      off hand (10 × 3.5 + 7) ÷ 20 = 2.1. Both miss 9/20 × 9/20 = 81/400 of the time.
    given: {you.attack: 5, you.damage: 1d6+3, you.second_attack: 5, you.second_damage: 1d6, you.modifier: 3, foe.ac: 15}
    expect: {hit: 319/400, damage: 117/20}
  - given: {you.attack: 1, you.damage: 1d4-1, you.second_attack: 1, you.second_damage: 1d4, you.modifier: -1, foe.ac: 11}
    expect: {damage: 19/10}
  - given: {you.attack: 1, you.damage: 1d4-1, you.second_attack: 1, you.second_damage: 1d4, you.modifier: -1, foe.ac: 11,
      ruling.least_damage: one}
    expect: {damage: 43/20}
