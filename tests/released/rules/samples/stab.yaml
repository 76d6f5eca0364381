title: Stab
summary: Attack AC 13 for 1d6.
rolls:
  stab:
    kind: attack
    ac: 13
    strikes:
      knife: {roll: {like: yours}, damage: {dice: 1d6}}
chances:
  hit: {label: Hit, when: stab.hits > 0}
amounts:
  damage: {label: Damage, value: stab.damage}
effects:
  wound: {lower: {foe.hp: damage}}
examples:
  - expect: {hit: 1/2, damage: 7/4}
