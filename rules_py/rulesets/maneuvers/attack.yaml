title: Attack
summary: Make melee or ranged attacks with your weapon.
keywords: [hit, strike, swing, shoot, melee, ranged, to hit, damage, multiattack, critical hit, crit, natural 20]
glance:
  Cost: Your action
  You roll: "[d20 + attack bonus](ruling.rolls), for each attack that your weapon gives"
  They resist with: Their [AC](ac)
  On a success: You deal your damage
text: |
  When you take the Attack action, you make melee or ranged attacks. Your weapon sets how many. Each one hits if it
  [meets or beats](ruling.rolls) the target's [AC](ac).

  A foe that takes the [Dodge](dodge) action gives your attacks [disadvantage](advantage), as long as it can see you.

  If you wield two or more weapons, you can choose to [Double-strike](double-strike). You can also do so with one
  weapon and an unarmed strike, or with no weapon at all.

inputs:
  rolled: {like: already_rolled, label: Your first attack roll}

forbidden: {like: in_range}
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

answer: You deal {damage} damage on average, and land a hit {hit} of the time.
chances:
  hit: {label: At least one hit, when: attack.hits > 0, tone: good}
  miss: {label: No hit, when: attack.hits == 0, tone: bad}
  dropped: {label: The foe drops to 0 hit points, when: attack.damage >= foe.hp}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
effects: {like: strike_effects}
charts: [foe.ac, you.attack, you.attacks]
rulings: [rolls]

examples:
  - text: You swing your sword, +5 for 1d8+3, at a bandit with AC 15 and 8 hit points.
    counting: >-
      You need a 10 or more, which is 11 faces in 20. A hit averages 7.5, so the attack averages 11/20 × 7.5 = 4.125.
      Half of your hits deal the 8 that drops the bandit.
    given: {you.attack: 5, you.damage: 1d8+3, foe.ac: 15, foe.hp: 8}
    expect: {hit: 11/20, damage: 33/8, dropped: 11/40}
  - given: {you.attack: 5, you.damage: 1d8+3, you.attacks: 2, foe.ac: 15}
    expect: {hit: 319/400, damage: 33/4}
  - text: The bandit sees the next swing coming, and dodges.
    counting: >-
      Both d20s must show 10 or more: 11/20 × 11/20 = 121/400. Multiply that by 7.5 for the damage.
    given: {you.attack: 5, foe.ac: 15, foe.dodging: true}
    expect: {hit: 121/400}
