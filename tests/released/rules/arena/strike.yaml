title: Strike
summary: Hit on 11 or more.
rolls:
  blow: {kind: attack, ac: 11, strikes: {weapon: {label: your attack, damage: {dice: you.damage}}}}
amounts:
  damage: {label: Damage, value: blow.damage}
effects:
  wound: {lower: {foe.hp: damage}}
examples:
  - {given: {you.disarmed: true}, expect: {damage: 1/2}}
