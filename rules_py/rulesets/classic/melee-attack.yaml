title: Melee attack
summary: Strike a foe within your reach.
keywords: [hit, strike, swing, sword, close combat, hand to hand, to hit, strength, str]
glance:
  Cost: Your action
  Needs: A foe within [reach](reach), normally {usual_reach} ft
  You roll: d20 + [attack bonus](attack-bonus) + Strength modifier
  They resist with: Their [AC](ac); meet or beat it
  On a success: Deal [weapon dice](weapon-dice) + Strength modifier
text: |
  To attack in melee, you normally have to be within {usual_reach} ft of your target. Some weapons and some monsters
  [reach](reach) 10 or 15 ft.

  Roll a d20, and add your Strength modifier and the [attack bonus](attack-bonus) for your level, from your class
  table. You hit if the total meets or beats the target's [Armour Class (AC)](ac).

  On a hit, roll your [weapon's dice](weapon-dice), from the weapon table, and add your Strength modifier. That is the
  [damage](damage).

  You can [ready a weapon](readying) as part of the attack. A foe that takes the [Dodge](dodge) action gives your
  attack [disadvantage](advantage).

inputs:
  rolled: {like: already_rolled}

forbidden:
  The foe is {distance} ft away, and you reach only {reach} ft.: distance > reach
notes:
  You drop your ranged weapon, and ready this one as you attack.: you.ranged_weapon == 'in_hand'
  With Strength added, your attack bonus is {you.attack + you.strength} and a hit rolls {you.damage + you.strength}.:
    you.strength != 0 and not has_total
  Strength isn't added to a pasted total, so your attack bonus is {melee_bonus} and a hit rolls {melee_dice}.:
    you.strength != 0 and has_total
  At {distance} ft, this attack relies on more than the usual reach of {usual_reach} ft.: distance > usual_reach

rolls:
  attack:
    kind: attack
    ac: foe.ac
    strikes:
      weapon:
        roll:
          like: your_attack
          bonus: melee_bonus
          disadvantage: {the foe is dodging: foe.dodging}
          rolled: rolled
        times: you.attacks
        damage: {like: weapon_damage, dice: melee_dice}

answer: You deal {damage} damage on average, and hit {hit} of the time.
chances:
  hit: {label: Hit, when: attack.hits > 0, tone: good}
  miss: {label: Miss, when: attack.hits == 0, tone: bad}
  dropped: {label: The foe drops to 0 hit points, when: attack.damage >= foe.hp}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
effects:
  wound: {lower: {foe.hp: damage}}
  ready: {when: you.ranged_weapon == 'in_hand', set: {you.ranged_weapon: "'dropped'"}}
charts: [foe.ac, you.attack, you.strength]
rulings: []

examples:
  - text: >-
      You swing a 1d8 sword at a raider with AC 15 and 7 hit points. Your attack bonus is +3, and your Strength +2.
    counting: >-
      You need a 10, which is 11 faces in 20. A hit for 1d8+2 averages 6.5, so the attack averages 3.575. Half of your
      hits deal the 7 that drops the raider.
    given: {you.attack: 3, you.strength: 2, you.damage: 1d8, foe.ac: 15, foe.hp: 7}
    expect: {hit: 11/20, damage: 143/40, dropped: 11/40}
  - given: {you.attack: 2, you.strength: -2, you.damage: 1d4, foe.ac: 11}
    expect: {hit: 1/2, damage: 3/8}
  - given: {you.attack: 1, you.strength: 0, foe.ac: 22, ruling.naturals: attacks}
    expect: {hit: 1/20}
