# yaml-language-server: $schema=../../schema/action.json
# An attack against an AC, with damage.
title: Strike
summary: Hit a foe with your weapon.
text: |
  Roll a d20 and add your attack bonus. If you meet the foe's AC, you deal your damage.
  Against a [prone](prone) foe you have advantage: roll two d20s and keep the higher.

rolls:
  blow:
    kind: attack
    ac: foe.ac
    strikes:
      weapon:
        roll:
          label: your attack
          bonus: you.attack
          # Each reason, with its condition. The page tells the player which ones apply.
          advantage: {the foe is prone: foe.prone}
        damage: {dice: you.damage}

chances:
  hit: {label: Hit, when: blow.hits > 0, tone: good}
  miss: {label: Miss, when: blow.hits == 0, tone: bad}
  dropped: {label: The foe drops to 0 hit points, when: blow.damage >= foe.hp}
# An amount gets a mean and a distribution.
amounts:
  damage: {label: "Damage, counting misses", value: blow.damage}
answer: You hit {hit} of the time, and deal {damage} damage on average.
charts: [foe.ac]

examples:
  - text: At +4 against AC 15 you hit half the time. A hit for 1d8+2 averages 6.5, so a Strike averages 3.25.
    given: {you.attack: 4, foe.ac: 15, you.damage: 1d8+2}
    expect: {hit: 1/2, damage: 3.25}
