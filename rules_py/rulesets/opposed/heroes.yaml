# The game publishes no creatures. These numbers are ours, to try its rules with.
heroes:
  title: Samples
  example:
    party: [Sample knight, Sample duelist, Sample mystic]
    foes: [Sample brute, 3 Sample bandit]
  choices:
    weapon:
      label: Weapon
      options:
        Sword (2d6 slashing): {dice: 2d6, type: slashing}
        Hammer (2d6 bludgeoning): {dice: 2d6, type: bludgeoning}
        Spear (1d10 piercing): {dice: 1d10, type: piercing}
        Knife (1d6 piercing): {dice: 1d6, type: piercing}
    armor:
      label: Armor
      options:
        Light (Total 2): {total: 2, weight: light}
        Medium (Total 4): {total: 4, weight: medium}
        Heavy (Total 8): {total: 8, weight: heavy}
  common:
    values: {strikes: 1}
    numbers:
      hp: "{hit_points}"
      armor: "{armor.total}"
      attack: "{to_hit}"
      damage: "{weapon.dice}+{damage_bonus}"
      defend: "{to_defend}"
      attacks: "{strikes}"
      damage_type: "{weapon.type}"
      armor_weight: "{armor.weight}"
      arcana: +0
  each:
    Sample knight:
      summary: Heavy armor soaks most blows. Not one of the game's own.
      values: {hit_points: 20, to_hit: 4, to_defend: 3, damage_bonus: 2, armor: "'Heavy (Total 8)'"}
    Sample duelist:
      summary: Two attacks, and so two defenses. Not one of the game's own.
      values: {hit_points: 16, to_hit: 5, to_defend: 5, damage_bonus: 1, strikes: 2, weapon: "'Spear (1d10 piercing)'"}
    Sample mystic:
      summary: Defends best with Arcana. Not one of the game's own.
      values: {hit_points: 14, to_hit: 3, to_defend: 1, damage_bonus: 1, weapon: "'Spear (1d10 piercing)'"}
      numbers: {arcana: +6}
    Sample bandit:
      summary: Weak alone. Not one of the game's own.
      side: foes
      values: {hit_points: 9, to_hit: 3, to_defend: 2, damage_bonus: 2, weapon: "'Knife (1d6 piercing)'"}
    Sample brute:
      summary: Its hammer wears heavy armor down. Not one of the game's own.
      side: foes
      values: {hit_points: 36, to_hit: 5, to_defend: 1, damage_bonus: 4, weapon: "'Hammer (2d6 bludgeoning)'", armor: "'Medium (Total 4)'"}
