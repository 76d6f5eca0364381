title: Fence
summary: Meet the foe's roll to deal 1d6.
rolls:
  thrust: {kind: opposed_attack, attack: {like: yours}, defense: {like: theirs}, damage: {dice: 1d6}}
chances:
  hit: {label: Hit, when: thrust.hits > 0}
examples:
  - expect: {hit: 210/400}
