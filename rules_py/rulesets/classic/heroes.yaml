# The game publishes no creatures. These numbers are ours, to try its rules with.
heroes:
  title: Samples
  example:
    party: [Sample soldier, Sample raider, Sample archer]
    foes: [Sample brute, 4 Sample bandit]
  choices:
    weapon:
      label: Weapon
      usual: {reach: 5, range: 0}
      options:
        One-handed (1d8): {dice: 1d8}
        Light (1d6): {dice: 1d6}
        Two-handed (1d12): {dice: 1d12}
        Long (1d10 at 10 ft): {dice: 1d10, reach: 10}
        Bow (1d8 at 60 ft): {dice: 1d8, range: 60}
    strength: {label: Strength modifier, type: number, min: -3, max: 5}
    dexterity: {label: Dexterity modifier, type: number, min: -3, max: 5}
  common:
    numbers:
      hp: "{hit_points}"
      ac: "{armour_class}"
      attack: "{to_hit}"
      damage: "{weapon.dice}"
      attacks: 1
      strength: "{strength}"
      dexterity: "{dexterity}"
      reach: "{weapon.reach}"
      range: "{weapon.range}"
      speed: 30
  each:
    Sample soldier:
      summary: Well armoured. Not one of the game's own.
      values: {hit_points: 22, armour_class: 16, to_hit: 3, strength: 2, dexterity: 0}
    Sample raider:
      summary: Hits hard, in little armour. Not one of the game's own.
      values: {hit_points: 26, armour_class: 13, to_hit: 3, strength: 3, dexterity: 1, weapon: "'Two-handed (1d12)'"}
    Sample archer:
      summary: Shoots, and may hit a friend. Not one of the game's own.
      values: {hit_points: 17, armour_class: 14, to_hit: 2, strength: 0, dexterity: 3, weapon: "'Bow (1d8 at 60 ft)'"}
    Sample bandit:
      summary: Weak alone. Not one of the game's own.
      side: foes
      values: {hit_points: 6, armour_class: 12, to_hit: 1, strength: 0, dexterity: 0, weapon: "'Light (1d6)'"}
    Sample brute:
      summary: Strong, with a long reach. Not one of the game's own.
      side: foes
      values: {hit_points: 32, armour_class: 12, to_hit: 3, strength: 4, dexterity: -1, weapon: "'Long (1d10 at 10 ft)'"}
