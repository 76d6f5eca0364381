title: Double-strike
summary: Strike one foe with two weapons, at −{double_strike_penalty}.
keywords: [dual wield, two-weapon fighting, twf, two weapons, off-hand, offhand, double strike, unarmed, punch, fists]
glance:
  Cost: Your action
  Needs: Two weapons, or unarmed strikes in their place
  You roll: "[Two attacks](ruling.double_strike) on one target, each at −{double_strike_penalty}"
  They resist with: Their [AC](ac)
  On a success: Each hit deals [full damage](ruling.double_strike)
text: |
  When you wield at least two weapons, you can choose to Double-strike, trading accuracy for a second blow.

  - Pick two of the weapons that you wield, and make [one attack with each](ruling.double_strike), in either order.
  - The attacks can be melee or ranged, but must target the same creature.
  - Both attack rolls take a **−{double_strike_penalty}** penalty.

  ## With fewer than two weapons

  - **One weapon.** You can Double-strike if the second attack is an unarmed strike.
  - **No weapon.** You can Double-strike with two unarmed attacks.

  For ordinary attacks with no penalty, see [Attack](attack).

inputs:
  weapons:
    label: You strike with
    type: choice
    place: situation
    belongs_to: you
    options:
      two: Two different weapons
      one: One weapon, and unarmed
      unarmed: Two unarmed attacks
      same: The same weapon twice
  one_target: {label: Both attacks target one creature, type: flag, default: true}
  rolled: {like: already_rolled, label: "Your first attack roll, after the −{double_strike_penalty}"}

values:
  first_dice: you.unarmed_damage if weapons == 'unarmed' else you.damage
  second_dice: you.second_damage if weapons == 'two' else you.unarmed_damage

forbidden:
  like: in_range
  Each attack of a Double-strike must use a different weapon.: weapons == 'same'
  Both attacks of a Double-strike must target the same creature.: not one_target

notes:
  like: attack_notes
  Both attacks are at −{double_strike_penalty}. That is counted for you, so enter your usual bonuses.: true
  An unarmed strike deals your unarmed damage, {you.unarmed_damage}.: weapons != 'two'

rolls:
  attack:
    kind: attack
    ac: foe.ac
    strikes:
      first:
        roll: {like: your_attack, label: your first attack, bonus: you.attack - double_strike_penalty, rolled: rolled}
        damage: {like: weapon_damage, dice: first_dice}
      second:
        roll: {like: your_attack, label: your second attack, bonus: you.second_attack - double_strike_penalty}
        damage: {like: weapon_damage, dice: second_dice}

answer: You deal {damage} damage on average, and land a hit {hit} of the time.
chances:
  hit: {label: At least one hit, when: attack.hits > 0, tone: good}
  miss: {label: Both miss, when: attack.hits == 0, tone: bad}
  dropped: {label: The foe drops to 0 hit points, when: attack.damage >= foe.hp}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
effects: {like: strike_effects}
charts: [foe.ac, you.attack]
rulings: [double_strike]

examples:
  - text: You go at a guard (AC 15) with two swords, each +7 for 1d8+3. One plain Attack would do more.
    counting: >-
      Each +7 becomes −1, so it needs a 16 and hits 1 time in 4. Both miss 3/4 × 3/4 = 9/16 of the time. They average
      2 × 1/4 × 7.5 = 3.75 damage, against 13/20 × 7.5 = 4.875 for one ordinary attack.
    given: {you.attack: 7, you.damage: 1d8+3, you.second_attack: 7, you.second_damage: 1d8+3, foe.ac: 15}
    expect: {hit: 7/16, miss: 9/16, damage: 15/4}
  - text: At +10 against a lumbering zombie (AC 8), the second sword pays off.
    counting: >-
      Each +10 becomes +2, and hits on a 6 or more. They average 2 × 3/4 × 7.5 = 11.25 damage, where one ordinary
      attack that always hit would average 7.5.
    given: {you.attack: 10, you.damage: 1d8+3, you.second_attack: 10, you.second_damage: 1d8+3, foe.ac: 8}
    expect: {hit: 15/16, damage: 45/4}
  # Each +5 becomes −3, and hits AC 14 on 4 faces: 2 × 1/5 × 2.5 for two fists, and 1/5 × (7.5 + 2.5) for one.
  - given: {weapons: unarmed, you.attack: 5, you.second_attack: 5, you.unarmed_damage: 1d4, foe.ac: 14}
    expect: {damage: 1}
  - given: {weapons: one, you.attack: 5, you.second_attack: 5, you.damage: 1d8+3, you.unarmed_damage: 1d4, foe.ac: 14}
    expect: {damage: 2}
