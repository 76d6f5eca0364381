title: Fall
summary: Take 1d6, less 2 for padding.
rolls:
  landing: {kind: hit, damage: {dice: 1d6, soak: 2}}
amounts:
  damage: {label: Damage, value: landing.damage}
examples:
  - expect: {damage: 10/6}
