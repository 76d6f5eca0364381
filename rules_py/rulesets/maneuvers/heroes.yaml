# The game publishes no creatures. These numbers are ours, to try its rules with.
heroes:
  title: Samples
  example:
    party: [Sample soldier, Sample wrestler, Sample archer]
    foes: [Sample brute, 2 Sample bandit]
  choices:
    weapon:
      label: Weapon
      usual: {reach: 5, range: 0}
      options:
        One-handed (1d8): {dice: 1d8}
        Light (1d6): {dice: 1d6}
        Two-handed (2d6): {dice: 2d6}
        Long (1d10 at 10 ft): {dice: 1d10, reach: 10}
        Bow (1d8 at 80 ft): {dice: 1d8, range: 80}
  common:
    numbers:
      hp: "{hit_points}"
      ac: "{armor_class}"
      attack: "{to_hit}"
      damage: "{weapon.dice}+{damage_bonus}"
      attacks: 1
      reach: "{weapon.reach}"
      range: "{weapon.range}"
      size: medium
      speed: 30
  each:
    Sample soldier:
      summary: Well armored. Not one of the game's own.
      values: {hit_points: 24, armor_class: 17, to_hit: 5, damage_bonus: 3}
      numbers: {overpower: +4, fortitude: +4, dexterity: +1}
    Sample wrestler:
      summary: Best at grappling and shoving. Not one of the game's own.
      values: {hit_points: 28, armor_class: 13, to_hit: 4, damage_bonus: 3, weapon: "'Light (1d6)'"}
      numbers: {overpower: +7, fortitude: +5, dexterity: +2}
    Sample archer:
      summary: Quick, and shoots from afar. Not one of the game's own.
      values: {hit_points: 18, armor_class: 14, to_hit: 6, damage_bonus: 3, weapon: "'Bow (1d8 at 80 ft)'"}
      numbers: {overpower: +1, fortitude: +1, dexterity: +5}
    Sample bandit:
      summary: Weak alone. Not one of the game's own.
      side: foes
      values: {hit_points: 11, armor_class: 12, to_hit: 3, damage_bonus: 1, weapon: "'Light (1d6)'"}
      numbers: {overpower: +1, fortitude: +1, dexterity: +1}
    Sample brute:
      summary: Too large to grapple or shove. Not one of the game's own.
      side: foes
      values: {hit_points: 50, armor_class: 11, to_hit: 6, damage_bonus: 4, weapon: "'Two-handed (2d6)'"}
      numbers: {overpower: +6, fortitude: +5, dexterity: -1, size: large, weight: 600}
