title: Attack
summary: Make melee or ranged attacks with your weapon.
keywords: [hit, strike, swing, shoot, to hit, damage, multiattack, armor class, armour class, AC, critical hit, crit]
glance:
  Cost: Your action
  You roll: An attack roll for each attack
  They resist with: Their AC
  On a success: You deal your damage
text: |
  When you take the Attack action, you make melee or ranged attacks. Your weapon sets how many.

  If you wield two or more weapons, you can choose to [Double-strike](double-strike). You can also do so with
  one weapon and an unarmed strike, or with no weapon at all.

  A foe that takes the [Dodge](dodge) action gives your attacks disadvantage, as long as it can see you.

inputs:
  rolled: {like: already_rolled, label: Your first attack roll}

notes: {like: attack_notes}

rolls:
  attack:
    kind: attack
    ac: foe.ac
    strikes:
      weapon:
        roll: {like: your_attack, label: your attack, bonus: you.attack, rolled: rolled}
        times: you.attacks
        damage: {like: weapon_damage, dice: you.damage}

answer: You land a hit {hit} of the time, and deal {damage} damage on average.
chances:
  hit: {label: At least one hit, when: attack.hits > 0, tone: good}
  miss: {label: No hit, when: attack.hits == 0, tone: bad}
  dropped: {label: The foe drops to 0 hit points, when: attack.damage >= foe.hp}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
charts: [foe.ac, you.attack, you.attacks]
rulings: [rolls, advantage]

examples:
  - text: >-
      At +5 against AC 15 you need a 10 or more, which is 11 faces in 20. A hit for 1d8+3 averages 7.5, so the
      attack averages 11/20 × 7.5 = 4.125. Half of those hits deal 8 or more, enough to drop a foe with 8 hit points.
    given: {you.attack: 5, you.damage: 1d8+3, foe.ac: 15, foe.hp: 8}
    expect: {hit: 11/20, damage: 33/8, dropped: 11/40}
  - text: >-
      With two such attacks, both miss 9/20 × 9/20 = 81/400 of the time, so at least one hits in the other 319.
      The average damage doubles to 8.25.
    given: {you.attack: 5, you.damage: 1d8+3, you.attacks: 2, foe.ac: 15}
    expect: {hit: 319/400, damage: 33/4}
  - text: If the foe dodges, one attack hits only when both d20s show 10 or more. That is 11/20 × 11/20 = 121/400.
    given: {you.attack: 5, foe.ac: 15, foe.dodging: true}
    expect: {hit: 121/400}
