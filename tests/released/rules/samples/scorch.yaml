title: Scorch
summary: Deal 7, or half on a save.
rolls:
  flames: {kind: save_against, roll: {like: theirs}, dc: 13, damage: {dice: 7}}
amounts:
  damage: {label: Damage, value: flames.damage}
examples:
  - expect: {damage: 5}
