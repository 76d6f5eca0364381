# Written by tools/bestiary.py. The licence's notice is in ruleset.yaml.
Aboleth:
  printed: {challenge: 10, type: aberration, size: large, hit_dice: 20d10+40, speed: '10 ft., swim 40 ft.', scores: 21 9 15 18 15 18}
  numbers: {hp: 150, ac: 17, attack: +9, damage: 2d6+5, attacks: 2, damage_type: bludgeoning, escape_dc: 14, size: large, speed: 10, initiative: +3, athletics: +5, acrobatics: -1, stealth: -1, perception: +10, strength: +5, dexterity: +3, constitution: +6, intelligence: +8, wisdom: +6, charisma: +4, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Tentacle, Tentacle'}, Tentacle: {action: attack, reach: 15}}
  attacks: [{name: Tentacle, bonus: +9, damage: 2d6+5}]
  not_counted: ['Tentacle: its other effects', 'Multiattack: the rest of it', Amphibious, Eldritch Restoration, Legendary Resistance, Mucus Cloud, Probing Telepathy, Consume Memories, Dominate Mind, Legendary actions]
Adult Black Dragon:
  printed: {challenge: 14, type: dragon, size: huge, hit_dice: 17d12+85, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 14 21 14 13 19}
  numbers: {hp: 195, ac: 19, attack: +11, damage: 2d6+6 slashing + 1d8 acid, attacks: 3, damage_type: slashing, immunities: acid, size: huge, speed: 40, initiative: +6, athletics: +6, acrobatics: +2, stealth: +7, perception: +11, strength: +6, dexterity: +7, constitution: +5, intelligence: +2, wisdom: +6, charisma: +4, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 12d8 acid, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +11, damage: 2d6+1d8+6}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Spellcasting, Legendary actions]
Adult Blue Dragon:
  printed: {challenge: 16, type: dragon, size: huge, hit_dice: 17d12+102, speed: '40 ft., burrow 30 ft., fly 80 ft.', scores: 25 10 23 16 15 20}
  numbers: {hp: 212, ac: 19, attack: +12, damage: 2d8+7 slashing + 1d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, size: huge, speed: 40, initiative: +4, athletics: +7, acrobatics: +0, stealth: +5, perception: +12, strength: +7, dexterity: +5, constitution: +6, intelligence: +3, wisdom: +7, charisma: +5, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 11d10 lightning, dc: 19, save: dexterity, half: true, range: 90, area: 90 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +12, damage: 2d8+1d10+7}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Spellcasting, Legendary actions]
Adult Brass Dragon:
  printed: {challenge: 13, type: dragon, size: huge, hit_dice: 15d12+75, speed: '40 ft., burrow 30 ft., fly 80 ft.', scores: 23 10 21 14 13 17}
  numbers: {hp: 172, ac: 18, attack: +11, damage: 2d10+6 slashing + 1d8 fire, attacks: 3, damage_type: slashing, immunities: fire, size: huge, speed: 40, initiative: +4, athletics: +6, acrobatics: +0, stealth: +5, perception: +11, strength: +6, dexterity: +5, constitution: +5, intelligence: +2, wisdom: +6, charisma: +3, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 10d8 fire, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +11, damage: 2d10+1d8+6}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Sleep Breath, Spellcasting, Legendary actions]
Adult Bronze Dragon:
  printed: {challenge: 15, type: dragon, size: huge, hit_dice: 17d12+102, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 25 10 23 16 15 20}
  numbers: {hp: 212, ac: 18, attack: +12, damage: 2d8+7 slashing + 1d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, size: huge, speed: 40, initiative: +4, athletics: +7, acrobatics: +0, stealth: +5, perception: +12, strength: +7, dexterity: +5, constitution: +6, intelligence: +3, wisdom: +7, charisma: +5, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 10d10 lightning, dc: 19, save: dexterity, half: true, range: 90, area: 90 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +12, damage: 2d8+1d10+7}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Repulsion Breath, Spellcasting, Legendary actions]
Adult Copper Dragon:
  printed: {challenge: 14, type: dragon, size: huge, hit_dice: 16d12+80, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 23 12 21 18 15 18}
  numbers: {hp: 184, ac: 18, attack: +11, damage: 2d10+6 slashing + 1d8 acid, attacks: 3, damage_type: slashing, immunities: acid, size: huge, speed: 40, initiative: +5, athletics: +6, acrobatics: +1, stealth: +6, perception: +12, strength: +6, dexterity: +6, constitution: +5, intelligence: +4, wisdom: +7, charisma: +4, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 12d8 acid, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +11, damage: 2d10+1d8+6}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Slowing Breath, Spellcasting, Legendary actions]
Adult Gold Dragon:
  printed: {challenge: 17, type: dragon, size: huge, hit_dice: 18d12+126, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 14 25 16 15 24}
  numbers: {hp: 243, ac: 19, attack: +14, damage: 2d8+8 slashing + 1d8 fire, attacks: 3, damage_type: slashing, immunities: fire, size: huge, speed: 40, initiative: +6, athletics: +8, acrobatics: +2, stealth: +8, perception: +14, strength: +8, dexterity: +8, constitution: +7, intelligence: +3, wisdom: +8, charisma: +7, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 12d10 fire, dc: 21, save: dexterity, half: true, range: 60, area: 60 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +14, damage: 2d8+1d8+8}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Weakening Breath, Spellcasting, Legendary actions]
Adult Green Dragon:
  printed: {challenge: 15, type: dragon, size: huge, hit_dice: 18d12+90, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 12 21 18 15 18}
  numbers: {hp: 207, ac: 19, attack: +11, damage: 2d8+6 slashing + 2d6 poison, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: poisoned, size: huge, speed: 40, initiative: +5, athletics: +6, acrobatics: +1, stealth: +6, perception: +12, strength: +6, dexterity: +6, constitution: +5, intelligence: +4, wisdom: +7, charisma: +4, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Poison Breath: {action: save-for-damage, damage: 16d6 poison, dc: 18, save: constitution, half: true, range: 60, area: 60 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +11, damage: 2d8+2d6+6}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Spellcasting, Legendary actions]
Adult Red Dragon:
  printed: {challenge: 17, type: dragon, size: huge, hit_dice: 19d12+133, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 27 10 25 16 13 23}
  numbers: {hp: 256, ac: 19, attack: +14, damage: 1d10+8 slashing + 2d4 fire, attacks: 3, damage_type: slashing, immunities: fire, size: huge, speed: 40, initiative: +4, athletics: +8, acrobatics: +0, stealth: +6, perception: +13, strength: +8, dexterity: +6, constitution: +7, intelligence: +3, wisdom: +7, charisma: +6, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 17d6 fire, dc: 21, save: dexterity, half: true, range: 60, area: 60 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +14, damage: 1d10+2d4+8}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Spellcasting, Legendary actions]
Adult Silver Dragon:
  printed: {challenge: 16, type: dragon, size: huge, hit_dice: 16d12+112, speed: '40 ft., fly 80 ft.', scores: 27 10 25 16 13 22}
  numbers: {hp: 216, ac: 19, attack: +13, damage: 2d8+8 slashing + 1d8 cold, attacks: 3, damage_type: slashing, immunities: cold, size: huge, speed: 40, initiative: +4, athletics: +8, acrobatics: +0, stealth: +5, perception: +11, strength: +8, dexterity: +5, constitution: +7, intelligence: +3, wisdom: +6, charisma: +6, unarmed_dc: 21}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 12d8 cold, dc: 20, save: constitution, half: true, range: 60, area: 60 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +13, damage: 2d8+1d8+8}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Paralyzing Breath, Spellcasting, Legendary actions]
Adult White Dragon:
  printed: {challenge: 13, type: dragon, size: huge, hit_dice: 16d12+96, speed: '40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.', scores: 22 10 22 8 12 12}
  numbers: {hp: 200, ac: 18, attack: +11, damage: 2d6+6 slashing + 1d8 cold, attacks: 3, damage_type: slashing, immunities: cold, size: huge, speed: 40, initiative: +4, athletics: +6, acrobatics: +0, stealth: +5, perception: +11, strength: +6, dexterity: +5, constitution: +6, intelligence: -1, wisdom: +6, charisma: +1, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 12d8 cold, dc: 19, save: constitution, half: true, range: 60, area: 60 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +11, damage: 2d6+1d8+6}]
  not_counted: [Ice Walk, Legendary Resistance, Legendary actions]
Air Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+24, speed: '10 ft., fly 90 ft. (hover)', scores: 14 20 14 6 10 6}
  numbers: {hp: 90, ac: 15, attack: +8, damage: 2d8+5, attacks: 2, damage_type: thunder, resistances: 'bludgeoning, lightning, piercing, slashing', immunities: 'poison, thunder', condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: large, speed: 10, initiative: +5, athletics: +2, acrobatics: +5, stealth: +5, perception: +0, strength: +2, dexterity: +5, constitution: +2, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Thunderous Slam, Thunderous Slam'}, Thunderous Slam: {action: attack, reach: 10}, Whirlwind: {action: save-for-damage, damage: 4d10+2 thunder, dc: 13, save: strength, half: true, recharge: 4}}
  attacks: [{name: Thunderous Slam, bonus: +8, damage: 2d8+5}]
  not_counted: ['Whirlwind: its other effects', Air Form]
Allosaurus:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 6d10+18, speed: 60 ft., scores: 19 13 17 2 12 5}
  numbers: {hp: 51, ac: 13, attack: +6, damage: 2d10+4, attacks: 1, damage_type: piercing, size: large, speed: 60, initiative: +1, athletics: +4, acrobatics: +1, stealth: +1, perception: +5, strength: +4, dexterity: +1, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 14}
  abilities: {Bite: {action: attack}, Claws: {action: attack, attack: +6, damage: 1d8+4 slashing}}
  attacks: [{name: Bite, bonus: +6, damage: 2d10+4}, {name: Claws, bonus: +6, damage: 1d8+4}]
  not_counted: ['Claws: its other effects']
Ancient Black Dragon:
  printed: {challenge: 21, type: dragon, size: gargantuan, hit_dice: 21d20+147, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 14 25 16 15 22}
  numbers: {hp: 367, ac: 22, attack: +15, damage: 2d8+8 slashing + 2d8 acid, attacks: 3, damage_type: slashing, immunities: acid, size: gargantuan, speed: 40, initiative: +6, athletics: +8, acrobatics: +2, stealth: +9, perception: +16, strength: +8, dexterity: +9, constitution: +7, intelligence: +3, wisdom: +9, charisma: +6, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Acid Breath: {action: save-for-damage, damage: 15d8 acid, dc: 22, save: dexterity, half: true, range: 90, area: 90 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +15, damage: 2d8+2d8+8}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Spellcasting, Legendary actions]
Ancient Blue Dragon:
  printed: {challenge: 23, type: dragon, size: gargantuan, hit_dice: 26d20+208, speed: '40 ft., burrow 40 ft., fly 80 ft.', scores: 29 10 27 18 17 25}
  numbers: {hp: 481, ac: 22, attack: +16, damage: 2d8+9 slashing + 2d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, size: gargantuan, speed: 40, initiative: +4, athletics: +9, acrobatics: +0, stealth: +7, perception: +17, strength: +9, dexterity: +7, constitution: +8, intelligence: +4, wisdom: +10, charisma: +7, unarmed_dc: 24}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Lightning Breath: {action: save-for-damage, damage: 16d10 lightning, dc: 23, save: dexterity, half: true, range: 120, area: 120 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +16, damage: 2d8+2d10+9}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Spellcasting, Legendary actions]
Ancient Brass Dragon:
  printed: {challenge: 20, type: dragon, size: gargantuan, hit_dice: 19d20+133, speed: '40 ft., burrow 40 ft., fly 80 ft.', scores: 27 10 25 16 15 22}
  numbers: {hp: 332, ac: 20, attack: +14, damage: 2d10+8 slashing + 2d6 fire, attacks: 3, damage_type: slashing, immunities: fire, size: gargantuan, speed: 40, initiative: +4, athletics: +8, acrobatics: +0, stealth: +6, perception: +14, strength: +8, dexterity: +6, constitution: +7, intelligence: +3, wisdom: +8, charisma: +6, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Fire Breath: {action: save-for-damage, damage: 13d8 fire, dc: 21, save: dexterity, half: true, range: 90, area: 90 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +14, damage: 2d10+2d6+8}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Sleep Breath, Spellcasting, Legendary actions]
Ancient Bronze Dragon:
  printed: {challenge: 22, type: dragon, size: gargantuan, hit_dice: 24d20+192, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 29 10 27 18 17 25}
  numbers: {hp: 444, ac: 22, attack: +16, damage: 2d8+9 slashing + 2d8 lightning, attacks: 3, damage_type: slashing, immunities: lightning, size: gargantuan, speed: 40, initiative: +4, athletics: +9, acrobatics: +0, stealth: +7, perception: +17, strength: +9, dexterity: +7, constitution: +8, intelligence: +4, wisdom: +10, charisma: +7, unarmed_dc: 24}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Lightning Breath: {action: save-for-damage, damage: 15d10 lightning, dc: 23, save: dexterity, half: true, range: 120, area: 120 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +16, damage: 2d8+2d8+9}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Repulsion Breath, Spellcasting, Legendary actions]
Ancient Copper Dragon:
  printed: {challenge: 21, type: dragon, size: gargantuan, hit_dice: 21d20+147, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 27 12 25 20 17 22}
  numbers: {hp: 367, ac: 21, attack: +15, damage: 2d10+8 slashing + 2d8 acid, attacks: 3, damage_type: slashing, immunities: acid, size: gargantuan, speed: 40, initiative: +5, athletics: +8, acrobatics: +1, stealth: +8, perception: +17, strength: +8, dexterity: +8, constitution: +7, intelligence: +5, wisdom: +10, charisma: +6, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Acid Breath: {action: save-for-damage, damage: 14d8 acid, dc: 22, save: dexterity, half: true, range: 90, area: 90 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +15, damage: 2d10+2d8+8}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Slowing Breath, Spellcasting, Legendary actions]
Ancient Gold Dragon:
  printed: {challenge: 24, type: dragon, size: gargantuan, hit_dice: 28d20+252, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 30 14 29 18 17 28}
  numbers: {hp: 546, ac: 22, attack: +17, damage: 2d8+10 slashing + 2d8 fire, attacks: 3, damage_type: slashing, immunities: fire, size: gargantuan, speed: 40, initiative: +6, athletics: +10, acrobatics: +2, stealth: +9, perception: +17, strength: +10, dexterity: +9, constitution: +9, intelligence: +4, wisdom: +10, charisma: +9, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Fire Breath: {action: save-for-damage, damage: 13d10 fire, dc: 24, save: dexterity, half: true, range: 90, area: 90 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +17, damage: 2d8+2d8+10}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Weakening Breath, Spellcasting, Legendary actions]
Ancient Green Dragon:
  printed: {challenge: 22, type: dragon, size: gargantuan, hit_dice: 23d20+161, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 12 25 20 17 22}
  numbers: {hp: 402, ac: 21, attack: +15, damage: 2d8+8 slashing + 3d6 poison, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: poisoned, size: gargantuan, speed: 40, initiative: +5, athletics: +8, acrobatics: +1, stealth: +8, perception: +17, strength: +8, dexterity: +8, constitution: +7, intelligence: +5, wisdom: +10, charisma: +6, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Poison Breath: {action: save-for-damage, damage: 22d6 poison, dc: 22, save: constitution, half: true, range: 90, area: 90 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +15, damage: 2d8+3d6+8}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Legendary Resistance, Spellcasting, Legendary actions]
Ancient Red Dragon:
  printed: {challenge: 24, type: dragon, size: gargantuan, hit_dice: 26d20+234, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 30 10 29 18 15 27}
  numbers: {hp: 507, ac: 22, attack: +17, damage: 2d8+10 slashing + 3d6 fire, attacks: 3, damage_type: slashing, immunities: fire, size: gargantuan, speed: 40, initiative: +4, athletics: +10, acrobatics: +0, stealth: +7, perception: +16, strength: +10, dexterity: +7, constitution: +9, intelligence: +4, wisdom: +9, charisma: +8, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Fire Breath: {action: save-for-damage, damage: 26d6 fire, dc: 24, save: dexterity, half: true, range: 90, area: 90 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +17, damage: 2d8+3d6+10}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Spellcasting, Legendary actions]
Ancient Silver Dragon:
  printed: {challenge: 23, type: dragon, size: gargantuan, hit_dice: 24d20+216, speed: '40 ft., fly 80 ft.', scores: 30 10 29 18 15 26}
  numbers: {hp: 468, ac: 22, attack: +17, damage: 2d8+10 slashing + 2d8 cold, attacks: 3, damage_type: slashing, immunities: cold, size: gargantuan, speed: 40, initiative: +4, athletics: +10, acrobatics: +0, stealth: +7, perception: +16, strength: +10, dexterity: +7, constitution: +9, intelligence: +4, wisdom: +9, charisma: +8, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Cold Breath: {action: save-for-damage, damage: 15d8 cold, dc: 24, save: constitution, half: true, range: 90, area: 90 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +17, damage: 2d8+2d8+10}]
  not_counted: ['Multiattack: the rest of it', Legendary Resistance, Paralyzing Breath, Spellcasting, Legendary actions]
Ancient White Dragon:
  printed: {challenge: 20, type: dragon, size: gargantuan, hit_dice: 18d20+144, speed: '40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.', scores: 26 10 26 10 13 18}
  numbers: {hp: 333, ac: 20, attack: +14, damage: 2d8+8 slashing + 2d6 cold, attacks: 3, damage_type: slashing, immunities: cold, size: gargantuan, speed: 40, initiative: +4, athletics: +8, acrobatics: +0, stealth: +6, perception: +13, strength: +8, dexterity: +6, constitution: +8, intelligence: +0, wisdom: +7, charisma: +4, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 15}, Cold Breath: {action: save-for-damage, damage: 14d8 cold, dc: 22, save: constitution, half: true, range: 90, area: 90 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +14, damage: 2d8+2d6+8}]
  not_counted: [Ice Walk, Legendary Resistance, Legendary actions]
Animated Armor:
  printed: {challenge: 1, type: construct, size: medium, hit_dice: 6d8+6, speed: 25 ft., scores: 14 11 13 1 3 1}
  numbers: {hp: 33, ac: 18, attack: +4, damage: 1d6+2, attacks: 2, damage_type: bludgeoning, immunities: 'poison, psychic', condition_immunities: 'charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned', size: medium, speed: 25, initiative: +2, athletics: +2, acrobatics: +0, stealth: +0, perception: -4, strength: +2, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +4, damage: 1d6+2}]
Animated Flying Sword:
  printed: {challenge: 1/4, type: construct, size: small, hit_dice: 4d6, speed: '5 ft., fly 50 ft. (hover)', scores: 12 15 11 1 5 1}
  numbers: {hp: 14, ac: 17, attack: +4, damage: 1d8+2, attacks: 1, damage_type: slashing, immunities: 'poison, psychic', condition_immunities: 'charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned', size: small, speed: 5, initiative: +4, athletics: +1, acrobatics: +2, stealth: +2, perception: -3, strength: +1, dexterity: +4, constitution: +0, intelligence: -5, wisdom: -3, charisma: -5, unarmed_dc: 11}
  abilities: {Slash: {action: attack}}
  attacks: [{name: Slash, bonus: +4, damage: 1d8+2}]
Animated Rug of Smothering:
  printed: {challenge: 2, type: construct, size: large, hit_dice: 5d10, speed: 10 ft., scores: 17 14 10 1 3 1}
  numbers: {hp: 27, ac: 12, attack: +5, damage: 2d6+3, attacks: 1, damage_type: bludgeoning, immunities: 'poison, psychic', condition_immunities: 'charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned', escape_dc: 13, size: large, speed: 10, initiative: +4, athletics: +3, acrobatics: +2, stealth: +2, perception: -4, strength: +3, dexterity: +2, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 13}
  abilities: {Smother: {action: attack}}
  attacks: [{name: Smother, bonus: +5, damage: 2d6+3}]
  not_counted: ['Smother: its other effects']
Ankheg:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 6d10+12, speed: '30 ft., burrow 10 ft.', scores: 17 11 14 1 13 6}
  numbers: {hp: 45, ac: 14, attack: +5, damage: 2d6+3 slashing + 1d6 acid, attacks: 1, damage_type: slashing, escape_dc: 13, size: large, speed: 30, initiative: +0, athletics: +3, acrobatics: +0, stealth: +0, perception: +1, strength: +3, dexterity: +0, constitution: +2, intelligence: -5, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack}, Acid Spray: {action: save-for-damage, damage: 4d6 acid, dc: 12, save: dexterity, half: true, range: 30, area: 30 ft line, recharge: 6}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+1d6+3}]
  not_counted: ['Bite: its other effects', Tunneler]
Ankylosaurus:
  printed: {challenge: 3, type: beast, size: huge, hit_dice: 8d12+16, speed: 30 ft., scores: 19 11 15 2 12 5}
  numbers: {hp: 68, ac: 15, attack: +6, damage: 1d10+4, attacks: 2, damage_type: bludgeoning, size: huge, speed: 30, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +1, strength: +6, dexterity: +0, constitution: +2, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Tail, Tail'}, Tail: {action: attack, reach: 10}}
  attacks: [{name: Tail, bonus: +6, damage: 1d10+4}]
  not_counted: ['Tail: its other effects']
Ape:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8+6, speed: '30 ft., climb 30 ft.', scores: 16 14 14 6 12 7}
  numbers: {hp: 19, ac: 12, attack: +5, damage: 1d4+3, attacks: 2, damage_type: bludgeoning, size: medium, speed: 30, initiative: +2, athletics: +5, acrobatics: +2, stealth: +2, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack}}
  attacks: [{name: Fist, bonus: +5, damage: 1d4+3}, {name: Rock, bonus: +5, damage: 2d6+3}]
  not_counted: [Rock]
Archelon:
  printed: {challenge: 4, type: beast, size: huge, hit_dice: 12d12+12, speed: '20 ft., swim 80 ft.', scores: 18 16 13 4 14 6}
  numbers: {hp: 90, ac: 17, attack: +6, damage: 3d6+4, attacks: 2, damage_type: piercing, size: huge, speed: 20, initiative: +3, athletics: +4, acrobatics: +3, stealth: +5, perception: +2, strength: +4, dexterity: +3, constitution: +1, intelligence: -3, wisdom: +2, charisma: -2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 3d6+4}]
  not_counted: [Amphibious]
Archmage:
  printed: {challenge: 12, type: humanoid, size: medium, hit_dice: 31d8+31, speed: 30 ft., scores: 10 14 12 20 15 16}
  numbers: {hp: 170, ac: 17, attack: +9, damage: 4d10+5, attacks: 4, damage_type: force, immunities: psychic, size: medium, speed: 30, initiative: +6, athletics: +0, acrobatics: +2, stealth: +2, perception: +6, strength: +0, dexterity: +2, constitution: +1, intelligence: +9, wisdom: +6, charisma: +3, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Arcane Burst, Arcane Burst, Arcane Burst, Arcane Burst'}, Multiattack (ranged): {makes: 'Arcane Burst (ranged), Arcane Burst (ranged), Arcane Burst (ranged), Arcane Burst (ranged)'}, Arcane Burst: {action: attack}, Arcane Burst (ranged): {action: ranged-attack, range: 150, long_range: 150}}
  attacks: [{name: Arcane Burst, bonus: +9, damage: 4d10+5}]
  not_counted: ['Condition immunities charmed, with, mind, blank', Magic Resistance, Spellcasting, Misty Step, Protective Magic]
Assassin:
  printed: {challenge: 8, type: humanoid, size: medium, hit_dice: 15d8+30, speed: 30 ft., scores: 11 18 14 16 11 10}
  numbers: {hp: 97, ac: 16, attack: +7, damage: 1d6+4 piercing + 5d6 poison, attacks: 3, damage_type: piercing, resistances: poison, evasion: true, size: medium, speed: 30, initiative: +10, athletics: +0, acrobatics: +7, stealth: +10, perception: +6, strength: +0, dexterity: +7, constitution: +2, intelligence: +6, wisdom: +0, charisma: +0, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Shortsword, Shortsword, Shortsword'}, Multiattack (ranged): {makes: 'Light Crossbow, Light Crossbow, Light Crossbow'}, Shortsword: {action: attack}, Light Crossbow: {action: ranged-attack, attack: +7, damage: 1d8+4 piercing + 6d6 poison, range: 80, long_range: 320}}
  attacks: [{name: Shortsword, bonus: +7, damage: 1d6+5d6+4}, {name: Light Crossbow, bonus: +7, damage: 1d8+6d6+4}]
  not_counted: ['Shortsword: its other effects', Cunning Action]
Awakened Shrub:
  printed: {challenge: 0, type: plant, size: small, hit_dice: 3d6, speed: 20 ft., scores: 3 8 11 10 10 6}
  numbers: {hp: 10, ac: 9, attack: +1, damage: 1, attacks: 1, damage_type: slashing, resistances: piercing, vulnerabilities: fire, size: small, speed: 20, initiative: -1, athletics: -4, acrobatics: -1, stealth: -1, perception: +0, strength: -4, dexterity: -1, constitution: +0, intelligence: +0, wisdom: +0, charisma: -2, unarmed_dc: 6}
  abilities: {Rake: {action: attack}}
  attacks: [{name: Rake, bonus: +1, damage: 1}]
Awakened Tree:
  printed: {challenge: 2, type: plant, size: huge, hit_dice: 7d12+14, speed: 20 ft., scores: 19 6 15 10 10 7}
  numbers: {hp: 59, ac: 13, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, resistances: 'bludgeoning, piercing', vulnerabilities: fire, size: huge, speed: 20, initiative: -2, athletics: +4, acrobatics: -2, stealth: -2, perception: +0, strength: +4, dexterity: -2, constitution: +2, intelligence: +0, wisdom: +0, charisma: -2, unarmed_dc: 14}
  abilities: {Slam: {action: attack, reach: 10}}
  attacks: [{name: Slam, bonus: +6, damage: 2d8+4}]
Axe Beak:
  printed: {challenge: 1/4, type: monstrosity, size: large, hit_dice: 3d10+3, speed: 50 ft., scores: 14 12 12 2 10 5}
  numbers: {hp: 19, ac: 11, attack: +4, damage: 1d6+2, attacks: 1, damage_type: slashing, size: large, speed: 50, initiative: +1, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1d6+2}]
Azer Sentinel:
  printed: {challenge: 2, type: elemental, size: medium, hit_dice: 6d8+12, speed: 30 ft., scores: 17 12 15 12 13 10}
  numbers: {hp: 39, ac: 17, attack: +5, damage: 1d10+3 bludgeoning + 1d6 fire, attacks: 1, damage_type: bludgeoning, immunities: 'fire, poison', condition_immunities: poisoned, size: medium, speed: 30, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +1, strength: +3, dexterity: +1, constitution: +4, intelligence: +1, wisdom: +1, charisma: +0, unarmed_dc: 13}
  abilities: {Burning Hammer: {action: attack}}
  attacks: [{name: Burning Hammer, bonus: +5, damage: 1d10+1d6+3}]
  not_counted: [Fire Aura, Illumination]
Baboon:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: '30 ft., climb 30 ft.', scores: 8 14 11 4 12 6}
  numbers: {hp: 3, ac: 12, attack: +1, damage: 1d4-1, attacks: 1, damage_type: piercing, size: small, speed: 30, initiative: +2, athletics: -1, acrobatics: +2, stealth: +2, perception: +1, strength: -1, dexterity: +2, constitution: +0, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 9}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1d4-1}]
  not_counted: [Pack Tactics]
Badger:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4+3, speed: '20 ft., burrow 5 ft.', scores: 10 11 16 2 12 5}
  numbers: {hp: 5, ac: 11, attack: +2, damage: 1, attacks: 1, damage_type: piercing, resistances: poison, size: tiny, speed: 20, initiative: +0, athletics: +0, acrobatics: +0, stealth: +0, perception: +3, strength: +0, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 10}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1}]
Balor:
  printed: {challenge: 19, type: fiend, size: huge, hit_dice: 23d12+138, speed: '40 ft., fly 80 ft.', scores: 26 15 22 20 16 22}
  numbers: {hp: 287, ac: 19, attack: +14, damage: 3d8+8 force + 4d10 lightning, attacks: 1, damage_type: force, resistances: 'cold, lightning', immunities: 'fire, poison', condition_immunities: 'charmed, frightened, poisoned', size: huge, speed: 40, initiative: +14, athletics: +8, acrobatics: +2, stealth: +2, perception: +9, strength: +8, dexterity: +2, constitution: +12, intelligence: +5, wisdom: +9, charisma: +6, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Flame Whip, Lightning Blade'}, Flame Whip: {action: attack, attack: +14, damage: 3d6+8 force + 5d6 fire, reach: 30}, Lightning Blade: {action: attack, reach: 10}}
  attacks: [{name: Flame Whip, bonus: +14, damage: 3d6+5d6+8}, {name: Lightning Blade, bonus: +14, damage: 3d8+4d10+8}]
  not_counted: ['Flame Whip: its other effects', 'Lightning Blade: its other effects', Death Throes, Fire Aura, Legendary Resistance, Magic Resistance, Teleport]
Bandit:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 11 12 12 10 10 10}
  numbers: {hp: 11, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: slashing, size: medium, speed: 30, initiative: +1, athletics: +0, acrobatics: +1, stealth: +1, perception: +0, strength: +0, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 10}
  abilities: {Scimitar: {action: attack}, Light Crossbow: {action: ranged-attack, attack: +3, damage: 1d8+1 piercing, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +3, damage: 1d6+1}, {name: Light Crossbow, bonus: +3, damage: 1d8+1}]
Bandit Captain:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 8d8+16, speed: 30 ft., scores: 15 16 14 14 11 14}
  numbers: {hp: 52, ac: 15, attack: +5, damage: 1d6+3, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +3, athletics: +4, acrobatics: +3, stealth: +3, perception: +0, strength: +4, dexterity: +5, constitution: +2, intelligence: +2, wisdom: +2, charisma: +2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Scimitar, Scimitar'}, Multiattack (ranged): {makes: 'Pistol, Pistol'}, Scimitar: {action: attack}, Pistol: {action: ranged-attack, attack: +5, damage: 1d10+3 piercing, range: 30, long_range: 90}}
  attacks: [{name: Scimitar, bonus: +5, damage: 1d6+3}, {name: Pistol, bonus: +5, damage: 1d10+3}]
Barbed Devil:
  printed: {challenge: 5, type: fiend, size: medium, hit_dice: 13d8+52, speed: '30 ft., climb 30 ft.', scores: 16 17 18 12 14 14}
  numbers: {hp: 110, ac: 15, attack: +6, damage: 2d10+3, attacks: 1, damage_type: slashing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, escape_dc: 13, size: medium, speed: 30, initiative: +3, athletics: +3, acrobatics: +3, stealth: +3, perception: +8, strength: +6, dexterity: +3, constitution: +7, intelligence: +1, wisdom: +5, charisma: +5, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Claws, Tail'}, Multiattack (ranged): {makes: 'Hurl Flame, Hurl Flame'}, Claws: {action: attack, attack: +6, damage: 2d6+3 piercing}, Tail: {action: attack, reach: 10}, Hurl Flame: {action: ranged-attack, attack: +5, damage: 5d6 fire, range: 150, long_range: 150}}
  attacks: [{name: Claws, bonus: +6, damage: 2d6+3}, {name: Tail, bonus: +6, damage: 2d10+3}, {name: Hurl Flame, bonus: +5, damage: 5d6}]
  not_counted: ['Claws: its other effects', 'Hurl Flame: its other effects', Barbed Hide, Diabolical Restoration, Magic Resistance]
Basilisk:
  printed: {challenge: 3, type: monstrosity, size: medium, hit_dice: 8d8+16, speed: 20 ft., scores: 16 8 15 2 8 7}
  numbers: {hp: 52, ac: 15, attack: +5, damage: 2d6+3 piercing + 2d6 poison, attacks: 1, damage_type: piercing, size: medium, speed: 20, initiative: -1, athletics: +3, acrobatics: -1, stealth: -1, perception: -1, strength: +3, dexterity: -1, constitution: +2, intelligence: -4, wisdom: -1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+2d6+3}]
  not_counted: [Petrifying Gaze]
Bat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., fly 30 ft.', scores: 2 15 8 2 12 4}
  numbers: {hp: 1, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: piercing, size: tiny, speed: 5, initiative: +2, athletics: -4, acrobatics: +2, stealth: +2, perception: +1, strength: -4, dexterity: +2, constitution: -1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1}]
Bearded Devil:
  printed: {challenge: 3, type: fiend, size: medium, hit_dice: 9d8+18, speed: 30 ft., scores: 16 15 15 9 11 14}
  numbers: {hp: 58, ac: 13, attack: +5, damage: 1d10+3, attacks: 1, damage_type: slashing, resistances: cold, immunities: 'fire, poison', condition_immunities: 'frightened, poisoned', size: medium, speed: 30, initiative: +2, athletics: +3, acrobatics: +2, stealth: +2, perception: +0, strength: +5, dexterity: +2, constitution: +4, intelligence: -1, wisdom: +0, charisma: +4, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Beard, Infernal Glaive'}, Beard: {action: attack, attack: +5, damage: 1d8+3 piercing}, Infernal Glaive: {action: attack, reach: 10}}
  attacks: [{name: Beard, bonus: +5, damage: 1d8+3}, {name: Infernal Glaive, bonus: +5, damage: 1d10+3}]
  not_counted: ['Beard: its other effects', 'Infernal Glaive: its other effects', Magic Resistance]
Behir:
  printed: {challenge: 11, type: monstrosity, size: huge, hit_dice: 16d12+64, speed: '50 ft., climb 50 ft.', scores: 23 16 18 7 14 12}
  numbers: {hp: 168, ac: 17, attack: +10, damage: 2d12+6 piercing + 2d10 lightning, attacks: 1, damage_type: piercing, immunities: lightning, escape_dc: 16, size: huge, speed: 50, initiative: +3, athletics: +6, acrobatics: +3, stealth: +7, perception: +6, strength: +6, dexterity: +3, constitution: +4, intelligence: -2, wisdom: +2, charisma: +1, unarmed_dc: 18}
  abilities: {Bite: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 12d10 lightning, dc: 16, save: dexterity, half: true, range: 90, area: 90 ft line, recharge: 5}}
  attacks: [{name: Bite, bonus: +10, damage: 2d12+2d10+6}]
  not_counted: [Multiattack, Constrict, Swallow]
Berserker:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 9d8+27, speed: 30 ft., scores: 16 12 17 9 11 9}
  numbers: {hp: 67, ac: 13, attack: +5, damage: 1d12+3, attacks: 1, damage_type: slashing, size: medium, speed: 30, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +0, strength: +3, dexterity: +1, constitution: +3, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 13}
  abilities: {Greataxe: {action: attack}}
  attacks: [{name: Greataxe, bonus: +5, damage: 1d12+3}]
  not_counted: [Bloodied Frenzy]
Black Bear:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8+6, speed: '30 ft., climb 30 ft., swim 30 ft.', scores: 15 12 14 2 12 7}
  numbers: {hp: 19, ac: 11, attack: +4, damage: 1d6+2, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +1, athletics: +2, acrobatics: +1, stealth: +1, perception: +5, strength: +2, dexterity: +1, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +4, damage: 1d6+2}]
Black Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 6d8+6, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 15 14 13 10 11 13}
  numbers: {hp: 33, ac: 17, attack: +4, damage: 1d6+2 slashing + 1d4 acid, attacks: 2, damage_type: slashing, immunities: acid, size: medium, speed: 30, initiative: +4, athletics: +2, acrobatics: +2, stealth: +4, perception: +4, strength: +2, dexterity: +4, constitution: +1, intelligence: +0, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Acid Breath: {action: save-for-damage, damage: 5d8 acid, dc: 11, save: dexterity, half: true, range: 15, area: 15 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d6+1d4+2}]
  not_counted: [Amphibious]
Black Pudding:
  printed: {challenge: 4, type: ooze, size: large, hit_dice: 8d10+24, speed: '20 ft., climb 20 ft.', scores: 16 5 16 1 6 1}
  numbers: {hp: 68, ac: 7, attack: +5, damage: 4d6+3, attacks: 1, damage_type: acid, immunities: 'acid, cold, lightning, slashing', condition_immunities: 'charmed, deafened, exhaustion, frightened, grappled, prone, restrained', size: large, speed: 20, initiative: -3, athletics: +3, acrobatics: -3, stealth: -3, perception: -2, strength: +3, dexterity: -3, constitution: +3, intelligence: -5, wisdom: -2, charisma: -5, unarmed_dc: 13}
  abilities: {Dissolving Pseudopod: {action: attack, reach: 10}}
  attacks: [{name: Dissolving Pseudopod, bonus: +5, damage: 4d6+3}]
  not_counted: ['Dissolving Pseudopod: its other effects', Amorphous, Corrosive Form, Spider Climb]
Blink Dog:
  printed: {challenge: 1/4, type: fey, size: medium, hit_dice: 4d8+4, speed: 40 ft., scores: 12 17 12 10 13 11}
  numbers: {hp: 22, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +3, athletics: +1, acrobatics: +3, stealth: +5, perception: +5, strength: +1, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+3}]
  not_counted: [Teleport]
Blood Hawk:
  printed: {challenge: 1/8, type: beast, size: small, hit_dice: 2d6, speed: '10 ft., fly 60 ft.', scores: 6 14 10 3 14 5}
  numbers: {hp: 7, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, size: small, speed: 10, initiative: +2, athletics: -2, acrobatics: +2, stealth: +2, perception: +6, strength: -2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3, unarmed_dc: 8}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1d4+2}]
  not_counted: ['Beak: its other effects', Pack Tactics]
Blue Dragon Wyrmling:
  printed: {challenge: 3, type: dragon, size: medium, hit_dice: 10d8+20, speed: '30 ft., burrow 15 ft., fly 60 ft.', scores: 17 10 15 12 11 15}
  numbers: {hp: 65, ac: 17, attack: +5, damage: 1d10+3 slashing + 1d6 lightning, attacks: 2, damage_type: slashing, immunities: lightning, size: medium, speed: 30, initiative: +2, athletics: +3, acrobatics: +0, stealth: +2, perception: +4, strength: +3, dexterity: +2, constitution: +2, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 6d6 lightning, dc: 12, save: dexterity, half: true, range: 30, area: 30 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +5, damage: 1d10+1d6+3}]
Boar:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+4, speed: 40 ft., scores: 13 11 14 2 9 5}
  numbers: {hp: 13, ac: 11, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +0, athletics: +1, acrobatics: +0, stealth: +0, perception: -1, strength: +1, dexterity: +0, constitution: +2, intelligence: -4, wisdom: -1, charisma: -3, unarmed_dc: 11}
  abilities: {Gore: {action: attack}}
  attacks: [{name: Gore, bonus: +3, damage: 1d6+1}]
  not_counted: ['Gore: its other effects', Bloodied Fury]
Bone Devil:
  printed: {challenge: 9, type: fiend, size: large, hit_dice: 17d10+68, speed: '40 ft., fly 40 ft.', scores: 18 16 18 13 14 16}
  numbers: {hp: 161, ac: 16, attack: +8, damage: 2d10+4 piercing + 4d8 poison, attacks: 1, damage_type: piercing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, size: large, speed: 40, initiative: +7, athletics: +4, acrobatics: +3, stealth: +3, perception: +2, strength: +8, dexterity: +3, constitution: +4, intelligence: +5, wisdom: +6, charisma: +7, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Claw, Claw, Infernal Sting'}, Claw: {action: attack, attack: +8, damage: 2d8+4 slashing, reach: 10}, Infernal Sting: {action: attack, reach: 10}}
  attacks: [{name: Claw, bonus: +8, damage: 2d8+4}, {name: Infernal Sting, bonus: +8, damage: 2d10+4d8+4}]
  not_counted: ['Infernal Sting: its other effects', Diabolical Restoration, Magic Resistance]
Brass Dragon Wyrmling:
  printed: {challenge: 1, type: dragon, size: medium, hit_dice: 4d8+4, speed: '30 ft., burrow 15 ft., fly 60 ft.', scores: 15 10 13 10 11 13}
  numbers: {hp: 22, ac: 15, attack: +4, damage: 1d10+2, attacks: 1, damage_type: slashing, immunities: fire, size: medium, speed: 30, initiative: +2, athletics: +2, acrobatics: +0, stealth: +2, perception: +4, strength: +2, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Rend: {action: attack}, Fire Breath: {action: save-for-damage, damage: 4d6 fire, dc: 11, save: dexterity, half: true, range: 20, area: 20 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d10+2}]
  not_counted: [Sleep Breath]
Bronze Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 6d8+12, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 17 10 15 12 11 15}
  numbers: {hp: 39, ac: 15, attack: +5, damage: 1d10+3, attacks: 2, damage_type: slashing, immunities: lightning, size: medium, speed: 30, initiative: +2, athletics: +3, acrobatics: +0, stealth: +2, perception: +4, strength: +3, dexterity: +2, constitution: +2, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 3d10 lightning, dc: 12, save: dexterity, half: true, range: 40, area: 40 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +5, damage: 1d10+3}]
  not_counted: [Amphibious, Repulsion Breath]
Brown Bear:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 3d10+6, speed: '40 ft., climb 30 ft.', scores: 17 12 15 2 13 7}
  numbers: {hp: 22, ac: 11, attack: +5, damage: 1d8+3, attacks: 1, damage_type: piercing, size: large, speed: 40, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +3, strength: +3, dexterity: +1, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Bite, Claw'}, Bite: {action: attack}, Claw: {action: attack, attack: +5, damage: 1d4+3 slashing}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}, {name: Claw, bonus: +5, damage: 1d4+3}]
  not_counted: ['Claw: its other effects']
Bugbear Stalker:
  printed: {challenge: 3, type: fey, size: medium, hit_dice: 10d8+20, speed: 30 ft., scores: 17 14 14 11 12 11}
  numbers: {hp: 65, ac: 15, attack: +5, damage: 3d6+3, attacks: 2, damage_type: piercing, escape_dc: 13, size: medium, speed: 30, initiative: +2, athletics: +3, acrobatics: +2, stealth: +6, perception: +1, strength: +3, dexterity: +2, constitution: +4, intelligence: +0, wisdom: +3, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Javelin, Javelin'}, Multiattack (ranged): {makes: 'Javelin (ranged), Javelin (ranged)'}, Javelin: {action: attack, reach: 10}, Javelin (ranged): {action: ranged-attack, range: 30, long_range: 120}, Morningstar: {action: attack, attack: +5, damage: 2d8+3 piercing, reach: 10}}
  attacks: [{name: Javelin, bonus: +5, damage: 3d6+3}, {name: Morningstar, bonus: +5, damage: 2d8+3}]
  not_counted: [Abduct, Quick Grapple]
Bugbear Warrior:
  printed: {challenge: 1, type: fey, size: medium, hit_dice: 6d8+6, speed: 30 ft., scores: 15 14 13 8 11 9}
  numbers: {hp: 33, ac: 14, attack: +4, damage: 3d4+2, attacks: 1, damage_type: bludgeoning, escape_dc: 12, size: medium, speed: 30, initiative: +2, athletics: +2, acrobatics: +2, stealth: +6, perception: +0, strength: +2, dexterity: +2, constitution: +1, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 12}
  abilities: {Grab: {action: attack, attack: +4, damage: 2d6+2 bludgeoning, reach: 10}, Light Hammer: {action: attack, reach: 10}, Light Hammer (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Grab, bonus: +4, damage: 2d6+2}, {name: Light Hammer, bonus: +4, damage: 3d4+2}]
  not_counted: ['Grab: its other effects', Abduct]
Bulette:
  printed: {challenge: 5, type: monstrosity, size: large, hit_dice: 9d10+45, speed: '40 ft., burrow 40 ft.', scores: 19 11 21 2 10 5}
  numbers: {hp: 94, ac: 17, attack: +7, damage: 2d12+4, attacks: 2, damage_type: piercing, size: large, speed: 40, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +6, strength: +4, dexterity: +0, constitution: +5, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Deadly Leap: {action: save-for-damage, damage: 3d12 bludgeoning, dc: 15, save: dexterity, half: true, range: 15}}
  attacks: [{name: Bite, bonus: +7, damage: 2d12+4}]
  not_counted: ['Deadly Leap: its other effects', 'Deadly Leap: catching more than one creature', Leap]
Camel:
  printed: {challenge: 1/8, type: beast, size: large, hit_dice: 2d10+6, speed: 50 ft., scores: 15 8 17 2 11 5}
  numbers: {hp: 17, ac: 10, attack: +4, damage: 1d4+2, attacks: 1, damage_type: bludgeoning, size: large, speed: 50, initiative: -1, athletics: +2, acrobatics: -1, stealth: -1, perception: +0, strength: +2, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Cat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '40 ft., climb 40 ft.', scores: 3 15 10 3 12 7}
  numbers: {hp: 2, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: slashing, size: tiny, speed: 40, initiative: +2, athletics: -4, acrobatics: +2, stealth: +4, perception: +3, strength: -4, dexterity: +4, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 6}
  abilities: {Scratch: {action: attack}}
  attacks: [{name: Scratch, bonus: +4, damage: 1}]
  not_counted: [Jumper]
Centaur Trooper:
  printed: {challenge: 2, type: fey, size: large, hit_dice: 6d10+12, speed: 50 ft., scores: 18 14 14 9 13 11}
  numbers: {hp: 45, ac: 16, attack: +6, damage: 1d10+4, attacks: 2, damage_type: piercing, size: large, speed: 50, initiative: +2, athletics: +6, acrobatics: +2, stealth: +2, perception: +3, strength: +4, dexterity: +2, constitution: +2, intelligence: -1, wisdom: +1, charisma: +0, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Pike, Pike'}, Multiattack (ranged): {makes: 'Longbow, Longbow'}, Pike: {action: attack, reach: 10}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Pike, bonus: +6, damage: 1d10+4}, {name: Longbow, bonus: +4, damage: 1d8+2}]
  not_counted: [Trampling Charge]
Chain Devil:
  printed: {challenge: 8, type: fiend, size: medium, hit_dice: 10d8+40, speed: 30 ft., scores: 18 15 18 11 12 14}
  numbers: {hp: 85, ac: 15, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, resistances: 'bludgeoning, cold, piercing, slashing', immunities: 'fire, poison', condition_immunities: poisoned, escape_dc: 14, size: medium, speed: 30, initiative: +5, athletics: +4, acrobatics: +2, stealth: +2, perception: +1, strength: +4, dexterity: +2, constitution: +7, intelligence: +0, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Chain, Chain'}, Chain: {action: attack, reach: 10}, Conjure Infernal Chain: {action: save-for-damage, damage: 2d4+4 fire, dc: 15, save: dexterity, half: false, range: 60}}
  attacks: [{name: Chain, bonus: +7, damage: 2d6+4}]
  not_counted: ['Chain: its other effects', 'Multiattack: the rest of it', 'Conjure Infernal Chain: its other effects', Diabolical Restoration, Magic Resistance]
Chimera:
  printed: {challenge: 6, type: monstrosity, size: large, hit_dice: 12d10+48, speed: '30 ft., fly 60 ft.', scores: 19 11 19 3 14 10}
  numbers: {hp: 114, ac: 14, attack: +7, damage: 2d6+4, attacks: 1, damage_type: piercing, size: large, speed: 30, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +8, strength: +4, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +2, charisma: +0, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Ram, Bite, Claw'}, Bite: {action: attack}, Claw: {action: attack, attack: +7, damage: 1d6+4 slashing}, Ram: {action: attack, attack: +7, damage: 1d12+4 bludgeoning}, Fire Breath: {action: save-for-damage, damage: 7d8 fire, dc: 15, save: dexterity, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Bite, bonus: +7, damage: 2d6+4}, {name: Claw, bonus: +7, damage: 1d6+4}, {name: Ram, bonus: +7, damage: 1d12+4}]
  not_counted: ['Bite: its other effects', 'Ram: its other effects', 'Multiattack: the rest of it']
Chuul:
  printed: {challenge: 4, type: aberration, size: large, hit_dice: 9d10+27, speed: '30 ft., swim 30 ft.', scores: 19 10 16 5 11 5}
  numbers: {hp: 76, ac: 16, attack: +6, damage: 1d10+4, attacks: 2, damage_type: bludgeoning, immunities: poison, condition_immunities: poisoned, escape_dc: 14, size: large, speed: 30, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +0, constitution: +3, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Pincer, Pincer'}, Pincer: {action: attack, reach: 10}}
  attacks: [{name: Pincer, bonus: +6, damage: 1d10+4}]
  not_counted: ['Pincer: its other effects', 'Multiattack: the rest of it', Amphibious, Sense Magic, Paralyzing Tentacles]
Clay Golem:
  printed: {challenge: 9, type: construct, size: large, hit_dice: 13d10+52, speed: 20 ft., scores: 20 9 18 3 8 1}
  numbers: {hp: 123, ac: 14, attack: +9, damage: 1d10+5 bludgeoning + 1d12 acid, attacks: 2, damage_type: bludgeoning, resistances: 'bludgeoning, piercing, slashing', immunities: 'acid, poison, psychic', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', size: large, speed: 20, initiative: +3, athletics: +5, acrobatics: -1, stealth: -1, perception: -1, strength: +5, dexterity: -1, constitution: +4, intelligence: -4, wisdom: -1, charisma: -5, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +9, damage: 1d10+1d12+5}]
  not_counted: ['Slam: its other effects', 'Multiattack: the rest of it', Acid Absorption, Berserk, Immutable Form, Hasten]
Cloaker:
  printed: {challenge: 8, type: aberration, size: large, hit_dice: 14d10+14, speed: '10 ft., fly 40 ft.', scores: 17 15 12 13 14 7}
  numbers: {hp: 91, ac: 14, attack: +6, damage: 1d10+3, attacks: 2, damage_type: slashing, condition_immunities: frightened, size: large, speed: 10, initiative: +5, athletics: +3, acrobatics: +2, stealth: +5, perception: +2, strength: +3, dexterity: +2, constitution: +1, intelligence: +1, wisdom: +2, charisma: -2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Attach, Tail, Tail'}, Attach: {action: attack, attack: +6, damage: 3d6+3 piercing}, Tail: {action: attack, reach: 10}}
  attacks: [{name: Attach, bonus: +6, damage: 3d6+3}, {name: Tail, bonus: +6, damage: 1d10+3}]
  not_counted: ['Attach: its other effects', Light Sensitivity, Moan, Phantasms]
Cloud Giant:
  printed: {challenge: 9, type: giant, size: huge, hit_dice: 16d12+96, speed: '40 ft., fly 20 ft. (hover)', scores: 27 10 22 12 16 16}
  numbers: {hp: 200, ac: 14, attack: +12, damage: 3d8+8 bludgeoning + 2d6 thunder, attacks: 2, damage_type: bludgeoning, size: huge, speed: 40, initiative: +4, athletics: +8, acrobatics: +0, stealth: +0, perception: +11, strength: +8, dexterity: +0, constitution: +10, intelligence: +1, wisdom: +7, charisma: +3, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Thunderous Mace, Thunderous Mace'}, Multiattack (ranged): {makes: 'Thundercloud, Thundercloud'}, Thunderous Mace: {action: attack, reach: 10}, Thundercloud: {action: ranged-attack, attack: +12, damage: 3d6+8 thunder, range: 240, long_range: 240}}
  attacks: [{name: Thunderous Mace, bonus: +12, damage: 3d8+2d6+8}, {name: Thundercloud, bonus: +12, damage: 3d6+8}]
  not_counted: ['Thundercloud: its other effects', 'Multiattack: the rest of it', Spellcasting, Misty Step]
Cockatrice:
  printed: {challenge: 1/2, type: monstrosity, size: small, hit_dice: 5d6+5, speed: '20 ft., fly 40 ft.', scores: 6 12 12 2 13 5}
  numbers: {hp: 22, ac: 11, attack: +3, damage: 1d4+1, attacks: 1, damage_type: piercing, condition_immunities: petrified, size: small, speed: 20, initiative: +1, athletics: -2, acrobatics: +1, stealth: +1, perception: +1, strength: -2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 8}
  abilities: {Petrifying Bite: {action: attack}}
  attacks: [{name: Petrifying Bite, bonus: +3, damage: 1d4+1}]
  not_counted: ['Petrifying Bite: its other effects']
Commoner:
  printed: {challenge: 0, type: humanoid, size: medium, hit_dice: 1d8, speed: 30 ft., scores: 10 10 10 10 10 10}
  numbers: {hp: 4, ac: 10, attack: +2, damage: 1d4, attacks: 1, damage_type: bludgeoning, size: medium, speed: 30, initiative: +0, athletics: +0, acrobatics: +0, stealth: +0, perception: +0, strength: +0, dexterity: +0, constitution: +0, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 10}
  abilities: {Club: {action: attack}}
  attacks: [{name: Club, bonus: +2, damage: 1d4}]
  not_counted: [Training]
Constrictor Snake:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+2, speed: '30 ft., swim 30 ft.', scores: 15 14 12 1 10 3}
  numbers: {hp: 13, ac: 13, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, escape_dc: 12, size: large, speed: 30, initiative: +2, athletics: +2, acrobatics: +2, stealth: +4, perception: +2, strength: +2, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 12}
  abilities: {Bite: {action: attack}, Constrict: {action: save-for-damage, damage: 3d4 bludgeoning, dc: 12, save: strength, half: false, range: 5}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
  not_counted: ['Constrict: its other effects']
Copper Dragon Wyrmling:
  printed: {challenge: 1, type: dragon, size: medium, hit_dice: 4d8+4, speed: '30 ft., climb 30 ft., fly 60 ft.', scores: 15 12 13 14 11 13}
  numbers: {hp: 22, ac: 16, attack: +4, damage: 1d10+2, attacks: 1, damage_type: slashing, immunities: acid, size: medium, speed: 30, initiative: +3, athletics: +2, acrobatics: +1, stealth: +3, perception: +4, strength: +2, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Rend: {action: attack}, Acid Breath: {action: save-for-damage, damage: 4d8 acid, dc: 11, save: dexterity, half: true, range: 20, area: 20 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d10+2}]
  not_counted: [Slowing Breath]
Couatl:
  printed: {challenge: 4, type: celestial, size: medium, hit_dice: 8d8+24, speed: '30 ft., fly 90 ft.', scores: 16 20 17 18 20 18}
  numbers: {hp: 60, ac: 19, attack: +7, damage: 1d12+5, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', immunities: 'psychic, radiant', escape_dc: 13, size: medium, speed: 30, initiative: +5, athletics: +3, acrobatics: +5, stealth: +5, perception: +5, strength: +3, dexterity: +5, constitution: +5, intelligence: +4, wisdom: +7, charisma: +4, unarmed_dc: 13}
  abilities: {Bite: {action: attack}, Constrict: {action: save-for-damage, damage: 1d6+5 bludgeoning, dc: 15, save: strength, half: false, range: 5}}
  attacks: [{name: Bite, bonus: +7, damage: 1d12+5}]
  not_counted: ['Bite: its other effects', 'Constrict: its other effects', Shielded Mind, Spellcasting, Divine Aid]
Crab:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4+1, speed: '20 ft., swim 20 ft.', scores: 6 11 12 1 8 2}
  numbers: {hp: 3, ac: 11, attack: +2, damage: 1, attacks: 1, damage_type: bludgeoning, size: tiny, speed: 20, initiative: +0, athletics: -2, acrobatics: +0, stealth: +2, perception: -1, strength: -2, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 8}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +2, damage: 1}]
  not_counted: [Amphibious]
Crocodile:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 2d10+2, speed: '20 ft., swim 30 ft.', scores: 15 10 13 2 10 5}
  numbers: {hp: 13, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, escape_dc: 12, size: large, speed: 20, initiative: +0, athletics: +2, acrobatics: +0, stealth: +2, perception: +0, strength: +2, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
  not_counted: ['Bite: its other effects', Hold Breath]
Cultist:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8, speed: 30 ft., scores: 11 12 10 10 11 10}
  numbers: {hp: 9, ac: 12, attack: +3, damage: 1d4+1 slashing + 1 necrotic, attacks: 1, damage_type: slashing, size: medium, speed: 30, initiative: +1, athletics: +0, acrobatics: +1, stealth: +1, perception: +0, strength: +0, dexterity: +1, constitution: +0, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 10}
  abilities: {Ritual Sickle: {action: attack}}
  attacks: [{name: Ritual Sickle, bonus: +3, damage: 1d4+2}]
Cultist Fanatic:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 8d8+8, speed: 30 ft., scores: 11 14 12 10 14 13}
  numbers: {hp: 44, ac: 13, attack: +4, damage: 1d8+2 slashing + 2d6 necrotic, attacks: 1, damage_type: slashing, size: medium, speed: 30, initiative: +2, athletics: +0, acrobatics: +2, stealth: +2, perception: +2, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +4, charisma: +1, unarmed_dc: 10}
  abilities: {Pact Blade: {action: attack}}
  attacks: [{name: Pact Blade, bonus: +4, damage: 1d8+2d6+2}]
  not_counted: [Spellcasting, Spiritual Weapon]
Darkmantle:
  printed: {challenge: 1/2, type: aberration, size: small, hit_dice: 5d6+5, speed: '10 ft., fly 30 ft.', scores: 16 12 13 2 10 5}
  numbers: {hp: 22, ac: 11, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: small, speed: 10, initiative: +3, athletics: +3, acrobatics: +1, stealth: +3, perception: +0, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 13}
  abilities: {Crush: {action: attack}}
  attacks: [{name: Crush, bonus: +5, damage: 1d6+3}]
  not_counted: ['Crush: its other effects', Darkness Aura]
Death Dog:
  printed: {challenge: 1, type: monstrosity, size: medium, hit_dice: 6d8+12, speed: 40 ft., scores: 15 14 14 3 13 6}
  numbers: {hp: 39, ac: 12, attack: +4, damage: 1d4+2, attacks: 2, damage_type: piercing, condition_immunities: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: medium, speed: 40, initiative: +2, athletics: +2, acrobatics: +2, stealth: +4, perception: +5, strength: +2, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
  not_counted: ['Bite: its other effects']
Deer:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8, speed: 50 ft., scores: 11 16 11 2 14 5}
  numbers: {hp: 4, ac: 13, attack: +2, damage: 1d4, attacks: 1, damage_type: bludgeoning, size: medium, speed: 50, initiative: +3, athletics: +0, acrobatics: +3, stealth: +3, perception: +4, strength: +0, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3, unarmed_dc: 10}
  abilities: {Ram: {action: attack}}
  attacks: [{name: Ram, bonus: +2, damage: 1d4}]
  not_counted: [Agile]
Deva:
  printed: {challenge: 10, type: celestial, size: medium, hit_dice: 27d8+108, speed: '30 ft., fly 90 ft. (hover)', scores: 18 18 18 17 20 20}
  numbers: {hp: 229, ac: 17, attack: +8, damage: 1d6+4 bludgeoning + 4d8 radiant, attacks: 2, damage_type: bludgeoning, resistances: radiant, condition_immunities: 'charmed, exhaustion, frightened', size: medium, speed: 30, initiative: +4, athletics: +4, acrobatics: +4, stealth: +4, perception: +9, strength: +4, dexterity: +4, constitution: +4, intelligence: +3, wisdom: +9, charisma: +9, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Holy Mace, Holy Mace'}, Holy Mace: {action: attack}}
  attacks: [{name: Holy Mace, bonus: +8, damage: 1d6+4d8+4}]
  not_counted: [Exalted Restoration, Magic Resistance, Spellcasting, Divine Aid]
Dire Wolf:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 3d10+6, speed: 50 ft., scores: 17 15 15 3 12 7}
  numbers: {hp: 22, ac: 14, attack: +5, damage: 1d10+3, attacks: 1, damage_type: piercing, size: large, speed: 50, initiative: +2, athletics: +3, acrobatics: +2, stealth: +4, perception: +5, strength: +3, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+3}]
  not_counted: ['Bite: its other effects', Pack Tactics]
Djinni:
  printed: {challenge: 11, type: elemental, size: large, hit_dice: 19d10+114, speed: '30 ft., fly 90 ft. (hover)', scores: 21 15 22 15 16 20}
  numbers: {hp: 218, ac: 17, attack: +9, damage: 2d6+5 slashing + 2d6 lightning, attacks: 3, damage_type: slashing, immunities: 'lightning, thunder', size: large, speed: 30, initiative: +2, athletics: +5, acrobatics: +2, stealth: +2, perception: +3, strength: +5, dexterity: +6, constitution: +6, intelligence: +2, wisdom: +7, charisma: +5, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Storm Blade, Storm Blade, Storm Blade'}, Multiattack (ranged): {makes: 'Storm Bolt, Storm Bolt, Storm Bolt'}, Storm Blade: {action: attack}, Storm Bolt: {action: ranged-attack, attack: +9, damage: 3d8 thunder, range: 120, long_range: 120}}
  attacks: [{name: Storm Blade, bonus: +9, damage: 2d6+2d6+5}, {name: Storm Bolt, bonus: +9, damage: 3d8}]
  not_counted: ['Storm Bolt: its other effects', Elemental Restoration, Magic Resistance, Wishes, Create Whirlwind, Spellcasting]
Doppelganger:
  printed: {challenge: 3, type: monstrosity, size: medium, hit_dice: 8d8+16, speed: 30 ft., scores: 11 18 14 11 12 14}
  numbers: {hp: 52, ac: 14, attack: +6, damage: 2d6+4, attacks: 2, damage_type: bludgeoning, condition_immunities: charmed, size: medium, speed: 30, initiative: +4, athletics: +0, acrobatics: +4, stealth: +4, perception: +1, strength: +0, dexterity: +4, constitution: +2, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +6, damage: 2d6+4}]
  not_counted: ['Multiattack: the rest of it', Unsettling Visage, Read Thoughts, Shape-Shift]
Draft Horse:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+4, speed: 40 ft., scores: 18 10 15 2 11 7}
  numbers: {hp: 15, ac: 10, attack: +6, damage: 1d4+4, attacks: 1, damage_type: bludgeoning, size: large, speed: 40, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +2, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 1d4+4}]
Dragon Turtle:
  printed: {challenge: 17, type: dragon, size: gargantuan, hit_dice: 23d20+115, speed: '20 ft., swim 50 ft.', scores: 25 10 20 10 12 12}
  numbers: {hp: 356, ac: 20, attack: +13, damage: 3d10+7 piercing + 2d6 fire, attacks: 3, damage_type: piercing, resistances: fire, size: gargantuan, speed: 20, initiative: +6, athletics: +7, acrobatics: +0, stealth: +0, perception: +1, strength: +7, dexterity: +0, constitution: +11, intelligence: +0, wisdom: +7, charisma: +1, unarmed_dc: 21}
  abilities: {Multiattack: {makes: 'Bite, Bite, Bite'}, Bite: {action: attack, reach: 15}, Tail: {action: attack, attack: +13, damage: 2d10+7 bludgeoning, reach: 15}, Steam Breath: {action: save-for-damage, damage: 16d6 fire, dc: 19, save: constitution, half: true, range: 60, area: 60 ft cone, recharge: 5}}
  attacks: [{name: Bite, bonus: +13, damage: 3d10+2d6+7}, {name: Tail, bonus: +13, damage: 2d10+7}]
  not_counted: ['Bite: its other effects', 'Tail: its other effects', 'Multiattack: the rest of it', 'Steam Breath: its other effects', Amphibious]
Dretch:
  printed: {challenge: 1/4, type: fiend, size: small, hit_dice: 4d6+4, speed: 20 ft., scores: 12 11 12 5 8 3}
  numbers: {hp: 18, ac: 11, attack: +3, damage: 1d6+1, attacks: 1, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, size: small, speed: 20, initiative: +0, athletics: +1, acrobatics: +0, stealth: +0, perception: -1, strength: +1, dexterity: +0, constitution: +1, intelligence: -3, wisdom: -1, charisma: -4, unarmed_dc: 11}
  abilities: {Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +3, damage: 1d6+1}]
  not_counted: [Fetid Cloud]
Drider:
  printed: {challenge: 6, type: monstrosity, size: large, hit_dice: 13d10+52, speed: '30 ft., climb 30 ft.', scores: 16 19 18 13 16 12}
  numbers: {hp: 123, ac: 19, attack: +7, damage: 2d8+4, attacks: 3, damage_type: piercing, size: large, speed: 30, initiative: +4, athletics: +3, acrobatics: +4, stealth: +10, perception: +6, strength: +3, dexterity: +4, constitution: +4, intelligence: +1, wisdom: +3, charisma: +1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Foreleg, Foreleg, Foreleg'}, Multiattack (ranged): {makes: 'Poison Burst, Poison Burst, Poison Burst'}, Foreleg: {action: attack, reach: 10}, Poison Burst: {action: ranged-attack, attack: +6, damage: 3d6+3 poison, range: 120, long_range: 120}}
  attacks: [{name: Foreleg, bonus: +7, damage: 2d8+4}, {name: Poison Burst, bonus: +6, damage: 3d6+3}]
  not_counted: [Spider Climb, Sunlight Sensitivity, Web Walker, Magic of the Spider Queen]
Druid:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 8d8+8, speed: 30 ft., scores: 10 12 13 12 16 11}
  numbers: {hp: 44, ac: 13, attack: +5, damage: 1d8+3 bludgeoning + 1d4 poison, attacks: 2, damage_type: bludgeoning, size: medium, speed: 30, initiative: +1, athletics: +0, acrobatics: +1, stealth: +1, perception: +5, strength: +0, dexterity: +1, constitution: +1, intelligence: +1, wisdom: +3, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Vine Staff, Vine Staff'}, Multiattack (ranged): {makes: 'Verdant Wisp, Verdant Wisp'}, Vine Staff: {action: attack}, Verdant Wisp: {action: ranged-attack, attack: +5, damage: 3d6 radiant, range: 90, long_range: 90}}
  attacks: [{name: Vine Staff, bonus: +5, damage: 1d8+1d4+3}, {name: Verdant Wisp, bonus: +5, damage: 3d6}]
  not_counted: [Spellcasting]
Dryad:
  printed: {challenge: 1, type: fey, size: medium, hit_dice: 5d8, speed: 30 ft., scores: 10 12 11 14 15 18}
  numbers: {hp: 22, ac: 16, attack: +6, damage: 1d8+4, attacks: 1, damage_type: slashing, size: medium, speed: 30, initiative: +1, athletics: +0, acrobatics: +1, stealth: +5, perception: +4, strength: +0, dexterity: +1, constitution: +0, intelligence: +2, wisdom: +2, charisma: +4, unarmed_dc: 10}
  abilities: {Vine Lash: {action: attack, reach: 10}, Thorn Burst: {action: ranged-attack, attack: +6, damage: 1d6+4 piercing, range: 60, long_range: 60}}
  attacks: [{name: Vine Lash, bonus: +6, damage: 1d8+4}, {name: Thorn Burst, bonus: +6, damage: 1d6+4}]
  not_counted: [Magic Resistance, Speak with Beasts and Plants, Multiattack, Spellcasting, Tree Stride]
Dust Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 5d6, speed: '30 ft., fly 30 ft.', scores: 5 14 10 9 11 10}
  numbers: {hp: 17, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: slashing, immunities: poison, vulnerabilities: fire, condition_immunities: 'exhaustion, poisoned', size: small, speed: 30, initiative: +2, athletics: -3, acrobatics: +2, stealth: +4, perception: +2, strength: -3, dexterity: +2, constitution: +0, intelligence: -1, wisdom: +0, charisma: +0, unarmed_dc: 7}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +4, damage: 1d4+2}]
  not_counted: [Death Burst, Blinding Breath, Sleep]
Eagle:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6+1, speed: '10 ft., fly 60 ft.', scores: 6 15 12 2 14 7}
  numbers: {hp: 4, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: slashing, size: small, speed: 10, initiative: +2, athletics: -2, acrobatics: +2, stealth: +2, perception: +6, strength: -2, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +2, charisma: -2, unarmed_dc: 8}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +4, damage: 1d4+2}]
Earth Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 14d10+70, speed: '30 ft., burrow 30 ft.', scores: 20 8 20 5 10 5}
  numbers: {hp: 147, ac: 17, attack: +8, damage: 2d8+5, attacks: 2, damage_type: bludgeoning, immunities: poison, vulnerabilities: thunder, condition_immunities: 'exhaustion, paralyzed, petrified, poisoned, unconscious', size: large, speed: 30, initiative: -1, athletics: +5, acrobatics: -1, stealth: -1, perception: +0, strength: +5, dexterity: -1, constitution: +5, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Multiattack (ranged): {makes: 'Rock Launch, Rock Launch'}, Slam: {action: attack, reach: 10}, Rock Launch: {action: ranged-attack, attack: +8, damage: 1d6+5 bludgeoning, range: 60, long_range: 60}}
  attacks: [{name: Slam, bonus: +8, damage: 2d8+5}, {name: Rock Launch, bonus: +8, damage: 1d6+5}]
  not_counted: ['Rock Launch: its other effects', Earth Glide, Siege Monster]
Efreeti:
  printed: {challenge: 11, type: elemental, size: large, hit_dice: 17d10+119, speed: '40 ft., fly 60 ft. (hover)', scores: 22 12 24 16 15 19}
  numbers: {hp: 212, ac: 17, attack: +10, damage: 2d6+6 slashing + 2d12 fire, attacks: 3, damage_type: slashing, immunities: fire, size: large, speed: 40, initiative: +1, athletics: +6, acrobatics: +1, stealth: +1, perception: +2, strength: +6, dexterity: +1, constitution: +7, intelligence: +3, wisdom: +6, charisma: +8, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Heated Blade, Heated Blade, Heated Blade'}, Multiattack (ranged): {makes: 'Hurl Flame, Hurl Flame, Hurl Flame'}, Heated Blade: {action: attack}, Hurl Flame: {action: ranged-attack, attack: +8, damage: 7d6 fire, range: 120, long_range: 120}}
  attacks: [{name: Heated Blade, bonus: +10, damage: 2d6+2d12+6}, {name: Hurl Flame, bonus: +8, damage: 7d6}]
  not_counted: [Elemental Restoration, Magic Resistance, Wishes, Spellcasting]
Elephant:
  printed: {challenge: 4, type: beast, size: huge, hit_dice: 8d12+24, speed: 40 ft., scores: 22 9 17 3 11 6}
  numbers: {hp: 76, ac: 12, attack: +8, damage: 2d8+6, attacks: 2, damage_type: piercing, size: huge, speed: 40, initiative: -1, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Gore, Gore'}, Gore: {action: attack}}
  attacks: [{name: Gore, bonus: +8, damage: 2d8+6}]
  not_counted: ['Gore: its other effects', Trample]
Elk:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10, speed: 50 ft., scores: 16 10 11 2 10 6}
  numbers: {hp: 11, ac: 10, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: large, speed: 50, initiative: +0, athletics: +3, acrobatics: +0, stealth: +0, perception: +2, strength: +3, dexterity: +0, constitution: +0, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 13}
  abilities: {Ram: {action: attack}}
  attacks: [{name: Ram, bonus: +5, damage: 1d6+3}]
  not_counted: ['Ram: its other effects']
Erinyes:
  printed: {challenge: 12, type: fiend, size: medium, hit_dice: 21d8+84, speed: '30 ft., fly 60 ft.', scores: 18 16 18 14 14 18}
  numbers: {hp: 178, ac: 18, attack: +8, damage: 2d8+4 slashing + 2d10 necrotic, attacks: 3, damage_type: slashing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, size: medium, speed: 30, initiative: +7, athletics: +4, acrobatics: +3, stealth: +3, perception: +6, strength: +4, dexterity: +7, constitution: +8, intelligence: +2, wisdom: +2, charisma: +8, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Withering Sword, Withering Sword, Withering Sword'}, Withering Sword: {action: attack}}
  attacks: [{name: Withering Sword, bonus: +8, damage: 2d8+2d10+4}]
  not_counted: ['Multiattack: the rest of it', Diabolical Restoration, Magic Resistance, Magic Rope, Entangling Rope]
Ettercap:
  printed: {challenge: 2, type: monstrosity, size: medium, hit_dice: 8d8+8, speed: '30 ft., climb 30 ft.', scores: 14 15 13 7 12 8}
  numbers: {hp: 44, ac: 13, attack: +4, damage: 1d6+2 piercing + 1d4 poison, attacks: 1, damage_type: piercing, size: medium, speed: 30, initiative: +2, athletics: +2, acrobatics: +2, stealth: +4, perception: +3, strength: +2, dexterity: +2, constitution: +1, intelligence: -2, wisdom: +1, charisma: -1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Bite, Claw'}, Bite: {action: attack}, Claw: {action: attack, attack: +4, damage: 2d4+2 slashing}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+1d4+2}, {name: Claw, bonus: +4, damage: 2d4+2}]
  not_counted: ['Bite: its other effects', Spider Climb, Web Walker, Web Strand, Reel]
Ettin:
  printed: {challenge: 4, type: giant, size: large, hit_dice: 10d10+30, speed: 40 ft., scores: 21 8 17 6 10 8}
  numbers: {hp: 85, ac: 12, attack: +7, damage: 2d8+5, attacks: 2, damage_type: slashing, condition_immunities: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: large, speed: 40, initiative: -1, athletics: +5, acrobatics: -1, stealth: -1, perception: +4, strength: +5, dexterity: -1, constitution: +3, intelligence: -2, wisdom: +0, charisma: -1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Battleaxe, Morningstar'}, Battleaxe: {action: attack}, Morningstar: {action: attack, attack: +7, damage: 2d8+5 piercing}}
  attacks: [{name: Battleaxe, bonus: +7, damage: 2d8+5}, {name: Morningstar, bonus: +7, damage: 2d8+5}]
  not_counted: ['Battleaxe: its other effects', 'Morningstar: its other effects']
Fire Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 11d10+33, speed: 50 ft., scores: 10 17 16 6 10 7}
  numbers: {hp: 93, ac: 13, attack: +6, damage: 2d6+3, attacks: 2, damage_type: fire, resistances: 'bludgeoning, piercing, slashing', immunities: 'fire, poison', condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: large, speed: 50, initiative: +3, athletics: +0, acrobatics: +3, stealth: +3, perception: +0, strength: +0, dexterity: +3, constitution: +3, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Burn, Burn'}, Burn: {action: attack}}
  attacks: [{name: Burn, bonus: +6, damage: 2d6+3}]
  not_counted: ['Burn: its other effects', Fire Aura, Fire Form, Illumination, Water Susceptibility]
Fire Giant:
  printed: {challenge: 9, type: giant, size: huge, hit_dice: 13d12+78, speed: 30 ft., scores: 25 9 23 10 14 13}
  numbers: {hp: 162, ac: 18, attack: +11, damage: 4d6+7 slashing + 3d6 fire, attacks: 2, damage_type: slashing, immunities: fire, size: huge, speed: 30, initiative: +3, athletics: +11, acrobatics: -1, stealth: -1, perception: +6, strength: +7, dexterity: +3, constitution: +10, intelligence: +0, wisdom: +2, charisma: +5, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Flame Sword, Flame Sword'}, Multiattack (ranged): {makes: 'Hammer Throw, Hammer Throw'}, Flame Sword: {action: attack, reach: 10}, Hammer Throw: {action: ranged-attack, attack: +11, damage: 3d10+7 bludgeoning + 1d8 fire, range: 60, long_range: 240}}
  attacks: [{name: Flame Sword, bonus: +11, damage: 4d6+3d6+7}, {name: Hammer Throw, bonus: +11, damage: 3d10+1d8+7}]
  not_counted: ['Hammer Throw: its other effects']
Flesh Golem:
  printed: {challenge: 5, type: construct, size: medium, hit_dice: 15d8+60, speed: 30 ft., scores: 19 9 18 6 10 5}
  numbers: {hp: 127, ac: 9, attack: +7, damage: 2d8+4 bludgeoning + 1d8 lightning, attacks: 2, damage_type: bludgeoning, immunities: 'lightning, poison', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', size: medium, speed: 30, initiative: -1, athletics: +4, acrobatics: -1, stealth: -1, perception: +0, strength: +4, dexterity: -1, constitution: +4, intelligence: -2, wisdom: +0, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +7, damage: 2d8+1d8+4}]
  not_counted: [Aversion to Fire, Berserk, Immutable Form, Magic Resistance]
Flying Snake:
  printed: {challenge: 1/8, type: monstrosity, size: tiny, hit_dice: 2d4, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 4 15 11 2 12 5}
  numbers: {hp: 5, ac: 14, attack: +4, damage: 1 piercing + 2d4 poison, attacks: 1, damage_type: piercing, size: tiny, speed: 30, initiative: +2, athletics: -3, acrobatics: +2, stealth: +2, perception: +1, strength: -3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 7}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 2d4+1}]
  not_counted: [Flyby]
Frog:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., swim 20 ft.', scores: 1 13 8 1 8 3}
  numbers: {hp: 1, ac: 11, attack: +3, damage: 1, attacks: 1, damage_type: piercing, size: tiny, speed: 20, initiative: +1, athletics: -5, acrobatics: +1, stealth: +3, perception: +1, strength: -5, dexterity: +1, constitution: -1, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 5}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1}]
  not_counted: [Amphibious, Standing Leap]
Frost Giant:
  printed: {challenge: 8, type: giant, size: huge, hit_dice: 13d12+65, speed: 40 ft., scores: 23 9 21 9 10 12}
  numbers: {hp: 149, ac: 15, attack: +9, damage: 2d12+6 slashing + 2d8 cold, attacks: 2, damage_type: slashing, immunities: cold, size: huge, speed: 40, initiative: +2, athletics: +9, acrobatics: -1, stealth: -1, perception: +3, strength: +6, dexterity: -1, constitution: +8, intelligence: -1, wisdom: +3, charisma: +4, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Frost Axe, Frost Axe'}, Multiattack (ranged): {makes: 'Great Bow, Great Bow'}, Frost Axe: {action: attack, reach: 10}, Great Bow: {action: ranged-attack, attack: +9, damage: 2d10+6 piercing + 2d6 cold, range: 150, long_range: 600}}
  attacks: [{name: Frost Axe, bonus: +9, damage: 2d12+2d8+6}, {name: Great Bow, bonus: +9, damage: 2d10+2d6+6}]
  not_counted: ['Great Bow: its other effects', War Cry]
Gargoyle:
  printed: {challenge: 2, type: elemental, size: medium, hit_dice: 9d8+27, speed: '30 ft., fly 60 ft.', scores: 15 11 16 6 11 7}
  numbers: {hp: 67, ac: 15, attack: +4, damage: 2d4+2, attacks: 2, damage_type: slashing, immunities: poison, condition_immunities: 'exhaustion, petrified, poisoned', size: medium, speed: 30, initiative: +2, athletics: +2, acrobatics: +0, stealth: +4, perception: +0, strength: +2, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +4, damage: 2d4+2}]
  not_counted: [Flyby]
Gelatinous Cube:
  printed: {challenge: 2, type: ooze, size: large, hit_dice: 6d10+30, speed: 15 ft., scores: 14 3 20 1 6 1}
  numbers: {hp: 63, ac: 6, attack: +4, damage: 3d6+2, attacks: 1, damage_type: acid, immunities: acid, condition_immunities: 'blinded, charmed, deafened, exhaustion, frightened, prone', size: large, speed: 15, initiative: -4, athletics: +2, acrobatics: -4, stealth: -4, perception: -2, strength: +2, dexterity: -4, constitution: +5, intelligence: -5, wisdom: -2, charisma: -5, unarmed_dc: 12}
  abilities: {Pseudopod: {action: attack}, Engulf: {action: save-for-damage, damage: 3d6 acid, dc: 12, save: dexterity, half: true, range: 5}}
  attacks: [{name: Pseudopod, bonus: +4, damage: 3d6+2}]
  not_counted: ['Engulf: its other effects', 'Engulf: catching more than one creature', Ooze Cube, Transparent]
Ghast:
  printed: {challenge: 2, type: undead, size: medium, hit_dice: 8d8, speed: 30 ft., scores: 16 17 10 11 10 8}
  numbers: {hp: 36, ac: 13, attack: +5, damage: 1d8+3 piercing + 2d8 necrotic, attacks: 1, damage_type: piercing, resistances: necrotic, immunities: poison, condition_immunities: 'charmed, exhaustion, poisoned', size: medium, speed: 30, initiative: +3, athletics: +3, acrobatics: +3, stealth: +3, perception: +0, strength: +3, dexterity: +3, constitution: +0, intelligence: +0, wisdom: +2, charisma: -1, unarmed_dc: 13}
  abilities: {Bite: {action: attack}, Claw: {action: attack, attack: +5, damage: 2d6+3 slashing}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+2d8+3}, {name: Claw, bonus: +5, damage: 2d6+3}]
  not_counted: ['Claw: its other effects', Stench]
Ghost:
  printed: {challenge: 4, type: undead, size: medium, hit_dice: 10d8, speed: '5 ft., fly 40 ft. (hover)', scores: 7 13 10 10 12 17}
  numbers: {hp: 45, ac: 11, attack: +5, damage: 3d10+3, attacks: 2, damage_type: necrotic, resistances: 'acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained', size: medium, speed: 5, initiative: +1, athletics: -2, acrobatics: +1, stealth: +1, perception: +1, strength: -2, dexterity: +1, constitution: +0, intelligence: +0, wisdom: +1, charisma: +3, unarmed_dc: 8}
  abilities: {Multiattack: {makes: 'Withering Touch, Withering Touch'}, Withering Touch: {action: attack}, Horrific Visage: {action: save-for-damage, damage: 2d6+3 psychic, dc: 13, save: wisdom, half: false, range: 60, area: 60 ft cone}}
  attacks: [{name: Withering Touch, bonus: +5, damage: 3d10+3}]
  not_counted: ['Horrific Visage: its other effects', Ethereal Sight, Incorporeal Movement, Possession, Etherealness]
Ghoul:
  printed: {challenge: 1, type: undead, size: medium, hit_dice: 5d8, speed: 30 ft., scores: 13 15 10 7 10 6}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 1d6+2 piercing + 1d6 necrotic, attacks: 2, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, exhaustion, poisoned', size: medium, speed: 30, initiative: +2, athletics: +1, acrobatics: +2, stealth: +2, perception: +0, strength: +1, dexterity: +2, constitution: +0, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Claw: {action: attack, attack: +4, damage: 1d4+2 slashing}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+1d6+2}, {name: Claw, bonus: +4, damage: 1d4+2}]
  not_counted: ['Claw: its other effects']
Giant Ape:
  printed: {challenge: 7, type: beast, size: huge, hit_dice: 16d12+64, speed: '40 ft., climb 40 ft.', scores: 23 14 18 5 12 7}
  numbers: {hp: 168, ac: 12, attack: +9, damage: 3d10+6, attacks: 2, damage_type: bludgeoning, size: huge, speed: 40, initiative: +5, athletics: +9, acrobatics: +2, stealth: +2, perception: +4, strength: +6, dexterity: +2, constitution: +4, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack, reach: 10}, Boulder Toss: {action: save-for-damage, damage: 7d6 bludgeoning, dc: 17, save: dexterity, half: true, range: 90, area: 5 ft sphere, recharge: 6}}
  attacks: [{name: Fist, bonus: +9, damage: 3d10+6}]
  not_counted: ['Boulder Toss: its other effects', Leap]
Giant Badger:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+6, speed: '30 ft., burrow 10 ft.', scores: 13 10 17 2 12 5}
  numbers: {hp: 15, ac: 13, attack: +3, damage: 2d4+1, attacks: 1, damage_type: piercing, resistances: poison, size: medium, speed: 30, initiative: +0, athletics: +1, acrobatics: +0, stealth: +0, perception: +3, strength: +1, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 2d4+1}]
Giant Bat:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 4d10, speed: '10 ft., fly 60 ft.', scores: 15 16 11 2 12 6}
  numbers: {hp: 22, ac: 13, attack: +5, damage: 1d6+3, attacks: 1, damage_type: piercing, size: large, speed: 10, initiative: +3, athletics: +2, acrobatics: +3, stealth: +3, perception: +1, strength: +2, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d6+3}]
Giant Boar:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 5d10+15, speed: 40 ft., scores: 17 10 16 2 7 5}
  numbers: {hp: 42, ac: 13, attack: +5, damage: 2d6+3, attacks: 1, damage_type: piercing, size: large, speed: 40, initiative: +0, athletics: +3, acrobatics: +0, stealth: +0, perception: -2, strength: +5, dexterity: +0, constitution: +3, intelligence: -4, wisdom: -2, charisma: -3, unarmed_dc: 13}
  abilities: {Gore: {action: attack}}
  attacks: [{name: Gore, bonus: +5, damage: 2d6+3}]
  not_counted: ['Gore: its other effects', Bloodied Fury]
Giant Centipede:
  printed: {challenge: 1/4, type: beast, size: small, hit_dice: 2d6+2, speed: '30 ft., climb 30 ft.', scores: 5 14 12 1 7 3}
  numbers: {hp: 9, ac: 14, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, size: small, speed: 30, initiative: +2, athletics: -3, acrobatics: +2, stealth: +2, perception: -2, strength: -3, dexterity: +2, constitution: +1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 7}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
  not_counted: ['Bite: its other effects']
Giant Constrictor Snake:
  printed: {challenge: 2, type: beast, size: huge, hit_dice: 8d12+8, speed: '30 ft., swim 30 ft.', scores: 19 14 12 1 10 3}
  numbers: {hp: 60, ac: 12, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, escape_dc: 14, size: huge, speed: 30, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +2, strength: +4, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 14}
  abilities: {Bite: {action: attack, reach: 10}, Constrict: {action: save-for-damage, damage: 2d8+4 bludgeoning, dc: 14, save: strength, half: false, range: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}]
  not_counted: ['Constrict: its other effects', Multiattack]
Giant Crab:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 3d8, speed: '30 ft., swim 30 ft.', scores: 13 13 11 1 9 3}
  numbers: {hp: 13, ac: 15, attack: +3, damage: 1d6+1, attacks: 1, damage_type: bludgeoning, escape_dc: 11, size: medium, speed: 30, initiative: +1, athletics: +1, acrobatics: +1, stealth: +3, perception: -1, strength: +1, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 11}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +3, damage: 1d6+1}]
  not_counted: ['Claw: its other effects', Amphibious]
Giant Crocodile:
  printed: {challenge: 5, type: beast, size: huge, hit_dice: 9d12+27, speed: '30 ft., swim 50 ft.', scores: 21 9 17 2 10 7}
  numbers: {hp: 85, ac: 14, attack: +8, damage: 3d10+5, attacks: 1, damage_type: piercing, escape_dc: 15, size: huge, speed: 30, initiative: -1, athletics: +5, acrobatics: -1, stealth: +5, perception: +0, strength: +5, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Bite, Tail'}, Bite: {action: attack}, Tail: {action: attack, attack: +8, damage: 3d8+5 bludgeoning, reach: 10}}
  attacks: [{name: Bite, bonus: +8, damage: 3d10+5}, {name: Tail, bonus: +8, damage: 3d8+5}]
  not_counted: ['Bite: its other effects', 'Tail: its other effects', Hold Breath]
Giant Eagle:
  printed: {challenge: 1, type: celestial, size: large, hit_dice: 4d10+4, speed: '10 ft., fly 80 ft.', scores: 16 17 13 8 14 10}
  numbers: {hp: 26, ac: 13, attack: +5, damage: 1d4+3 slashing + 1d6 radiant, attacks: 2, damage_type: slashing, resistances: 'necrotic, radiant', size: large, speed: 10, initiative: +3, athletics: +3, acrobatics: +3, stealth: +3, perception: +6, strength: +3, dexterity: +3, constitution: +1, intelligence: -1, wisdom: +2, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d4+1d6+3}]
Giant Elk:
  printed: {challenge: 2, type: celestial, size: huge, hit_dice: 5d12+10, speed: 60 ft., scores: 19 18 14 7 14 10}
  numbers: {hp: 42, ac: 14, attack: +6, damage: 2d6+4 bludgeoning + 2d4 radiant, attacks: 1, damage_type: bludgeoning, resistances: 'necrotic, radiant', size: huge, speed: 60, initiative: +6, athletics: +4, acrobatics: +4, stealth: +4, perception: +4, strength: +6, dexterity: +6, constitution: +2, intelligence: -2, wisdom: +2, charisma: +0, unarmed_dc: 14}
  abilities: {Ram: {action: attack, reach: 10}}
  attacks: [{name: Ram, bonus: +6, damage: 2d6+2d4+4}]
  not_counted: ['Ram: its other effects']
Giant Fire Beetle:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6+1, speed: '30 ft., climb 30 ft.', scores: 8 10 12 1 7 3}
  numbers: {hp: 4, ac: 13, attack: +1, damage: 1, attacks: 1, damage_type: fire, resistances: fire, size: small, speed: 30, initiative: +0, athletics: -1, acrobatics: +0, stealth: +0, perception: -2, strength: -1, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 9}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1}]
  not_counted: [Illumination]
Giant Frog:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 4d8, speed: '30 ft., swim 30 ft.', scores: 12 13 11 2 10 3}
  numbers: {hp: 18, ac: 11, attack: +3, damage: 1d6+2, attacks: 1, damage_type: piercing, escape_dc: 11, size: medium, speed: 30, initiative: +1, athletics: +1, acrobatics: +1, stealth: +4, perception: +2, strength: +1, dexterity: +1, constitution: +0, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+2}]
  not_counted: ['Bite: its other effects', Amphibious, Standing Leap, Swallow]
Giant Goat:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10+3, speed: '40 ft., climb 30 ft.', scores: 17 13 12 3 12 6}
  numbers: {hp: 19, ac: 11, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: large, speed: 40, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +3, strength: +5, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Ram: {action: attack}}
  attacks: [{name: Ram, bonus: +5, damage: 1d6+3}]
  not_counted: ['Ram: its other effects']
Giant Hyena:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 6d10+12, speed: 50 ft., scores: 16 14 14 2 12 7}
  numbers: {hp: 45, ac: 12, attack: +5, damage: 2d6+3, attacks: 1, damage_type: piercing, size: large, speed: 50, initiative: +2, athletics: +3, acrobatics: +2, stealth: +2, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+3}]
  not_counted: [Rampage]
Giant Lizard:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 3d10+3, speed: '40 ft., climb 40 ft.', scores: 15 12 13 2 10 5}
  numbers: {hp: 19, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, size: large, speed: 40, initiative: +1, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
  not_counted: [Spider Climb]
Giant Octopus:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 7d10+7, speed: '10 ft., swim 60 ft.', scores: 17 13 13 5 10 4}
  numbers: {hp: 45, ac: 11, attack: +5, damage: 2d6+3, attacks: 1, damage_type: bludgeoning, escape_dc: 13, size: large, speed: 10, initiative: +1, athletics: +3, acrobatics: +1, stealth: +5, perception: +4, strength: +3, dexterity: +1, constitution: +1, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 13}
  abilities: {Tentacles: {action: attack, reach: 10}}
  attacks: [{name: Tentacles, bonus: +5, damage: 2d6+3}]
  not_counted: ['Tentacles: its other effects', Water Breathing]
Giant Owl:
  printed: {challenge: 1/4, type: celestial, size: large, hit_dice: 3d10+3, speed: '5 ft., fly 60 ft.', scores: 13 15 12 10 14 10}
  numbers: {hp: 19, ac: 12, attack: +4, damage: 1d10+2, attacks: 1, damage_type: slashing, resistances: 'necrotic, radiant', size: large, speed: 5, initiative: +2, athletics: +1, acrobatics: +2, stealth: +6, perception: +6, strength: +1, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +4, charisma: +0, unarmed_dc: 11}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +4, damage: 1d10+2}]
  not_counted: [Flyby, Spellcasting]
Giant Rat:
  printed: {challenge: 1/8, type: beast, size: small, hit_dice: 2d6, speed: '30 ft., climb 30 ft.', scores: 7 16 11 2 10 4}
  numbers: {hp: 7, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, size: small, speed: 30, initiative: +3, athletics: -2, acrobatics: +3, stealth: +3, perception: +2, strength: -2, dexterity: +5, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 8}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+3}]
  not_counted: [Pack Tactics]
Giant Scorpion:
  printed: {challenge: 3, type: beast, size: large, hit_dice: 7d10+14, speed: 40 ft., scores: 16 13 15 1 9 3}
  numbers: {hp: 52, ac: 15, attack: +5, damage: 1d8+3 piercing + 2d10 poison, attacks: 1, damage_type: piercing, escape_dc: 13, size: large, speed: 40, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: -1, strength: +3, dexterity: +1, constitution: +2, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Claw, Claw, Sting'}, Claw: {action: attack, attack: +5, damage: 1d6+3 bludgeoning}, Sting: {action: attack}}
  attacks: [{name: Claw, bonus: +5, damage: 1d6+3}, {name: Sting, bonus: +5, damage: 1d8+2d10+3}]
  not_counted: ['Claw: its other effects']
Giant Seahorse:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10, speed: '5 ft., swim 40 ft.', scores: 15 12 11 2 12 5}
  numbers: {hp: 16, ac: 14, attack: +4, damage: 2d6+2, attacks: 1, damage_type: bludgeoning, size: large, speed: 5, initiative: +1, athletics: +2, acrobatics: +1, stealth: +1, perception: +1, strength: +2, dexterity: +1, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 12}
  abilities: {Ram: {action: attack}}
  attacks: [{name: Ram, bonus: +4, damage: 2d6+2}]
  not_counted: ['Ram: its other effects', Water Breathing, Bubble Dash]
Giant Shark:
  printed: {challenge: 5, type: beast, size: huge, hit_dice: 8d12+40, speed: '5 ft., swim 60 ft.', scores: 23 11 21 1 10 5}
  numbers: {hp: 92, ac: 13, attack: +9, damage: 3d10+6, attacks: 2, damage_type: piercing, size: huge, speed: 5, initiative: +3, athletics: +6, acrobatics: +0, stealth: +0, perception: +3, strength: +6, dexterity: +0, constitution: +5, intelligence: -5, wisdom: +0, charisma: -3, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +9, damage: 3d10+6}]
  not_counted: [Water Breathing]
Giant Spider:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10+4, speed: '30 ft., climb 30 ft.', scores: 14 16 12 2 11 4}
  numbers: {hp: 26, ac: 14, attack: +5, damage: 1d8+3 piercing + 2d6 poison, attacks: 1, damage_type: piercing, size: large, speed: 30, initiative: +3, athletics: +2, acrobatics: +3, stealth: +7, perception: +4, strength: +2, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+2d6+3}]
  not_counted: [Spider Climb, Web Walker, Web]
Giant Toad:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 6d10+6, speed: '30 ft., swim 30 ft.', scores: 15 13 13 2 10 3}
  numbers: {hp: 39, ac: 11, attack: +4, damage: 1d6+2 piercing + 2d4 poison, attacks: 1, damage_type: piercing, escape_dc: 12, size: large, speed: 30, initiative: +1, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2d4+2}]
  not_counted: ['Bite: its other effects', Amphibious, Standing Leap, Swallow]
Giant Venomous Snake:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '40 ft., swim 40 ft.', scores: 10 18 13 2 10 3}
  numbers: {hp: 11, ac: 14, attack: +6, damage: 1d4+4 piercing + 1d8 poison, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +4, athletics: +0, acrobatics: +4, stealth: +4, perception: +2, strength: +0, dexterity: +4, constitution: +1, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 10}
  abilities: {Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 1d4+1d8+4}]
Giant Vulture:
  printed: {challenge: 1, type: monstrosity, size: large, hit_dice: 3d10+9, speed: '10 ft., fly 60 ft.', scores: 15 10 16 6 12 7}
  numbers: {hp: 25, ac: 10, attack: +4, damage: 2d6+2, attacks: 1, damage_type: piercing, resistances: necrotic, size: large, speed: 10, initiative: +0, athletics: +2, acrobatics: +0, stealth: +0, perception: +3, strength: +2, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Gouge: {action: attack}}
  attacks: [{name: Gouge, bonus: +4, damage: 2d6+2}]
  not_counted: ['Gouge: its other effects', Pack Tactics]
Giant Wasp:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 5d8, speed: '10 ft., fly 50 ft.', scores: 10 14 10 1 10 3}
  numbers: {hp: 22, ac: 13, attack: +4, damage: 1d6+2 piercing + 2d4 poison, attacks: 1, damage_type: piercing, size: medium, speed: 10, initiative: +2, athletics: +0, acrobatics: +2, stealth: +2, perception: +0, strength: +0, dexterity: +2, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 10}
  abilities: {Sting: {action: attack}}
  attacks: [{name: Sting, bonus: +4, damage: 1d6+2d4+2}]
  not_counted: [Flyby]
Giant Weasel:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8, speed: '40 ft., climb 30 ft.', scores: 11 17 10 4 12 5}
  numbers: {hp: 9, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +3, athletics: +0, acrobatics: +5, stealth: +5, perception: +3, strength: +0, dexterity: +3, constitution: +0, intelligence: -3, wisdom: +1, charisma: -3, unarmed_dc: 10}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+3}]
Giant Wolf Spider:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '40 ft., climb 40 ft.', scores: 12 16 13 3 12 4}
  numbers: {hp: 11, ac: 13, attack: +5, damage: 1d4+3 piercing + 2d4 poison, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +3, athletics: +1, acrobatics: +3, stealth: +7, perception: +3, strength: +1, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+2d4+3}]
  not_counted: [Spider Climb]
Gibbering Mouther:
  printed: {challenge: 2, type: aberration, size: medium, hit_dice: 7d8+21, speed: '20 ft., swim 20 ft.', scores: 10 8 16 3 10 6}
  numbers: {hp: 52, ac: 9, attack: +2, damage: 2d6, attacks: 1, damage_type: piercing, condition_immunities: prone, size: medium, speed: 20, initiative: -1, athletics: +0, acrobatics: -1, stealth: -1, perception: +0, strength: +0, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 10}
  abilities: {Bite: {action: attack}, Blinding Spittle: {action: save-for-damage, damage: 2d6 radiant, dc: 10, save: dexterity, half: false, range: 30, area: 10 ft sphere, recharge: 5}}
  attacks: [{name: Bite, bonus: +2, damage: 2d6}]
  not_counted: ['Bite: its other effects', 'Blinding Spittle: its other effects', Aberrant Ground, Gibbering]
Glabrezu:
  printed: {challenge: 9, type: fiend, size: large, hit_dice: 18d10+90, speed: 40 ft., scores: 20 15 21 19 17 16}
  numbers: {hp: 189, ac: 17, attack: +9, damage: 2d10+5, attacks: 2, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, escape_dc: 15, size: large, speed: 40, initiative: +6, athletics: +5, acrobatics: +2, stealth: +2, perception: +7, strength: +9, dexterity: +2, constitution: +9, intelligence: +4, wisdom: +7, charisma: +7, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Pincer, Pincer'}, Pincer: {action: attack, reach: 10}}
  attacks: [{name: Pincer, bonus: +9, damage: 2d10+5}]
  not_counted: ['Pincer: its other effects', 'Multiattack: the rest of it', Demonic Restoration, Magic Resistance, Pummel, Spellcasting]
Gladiator:
  printed: {challenge: 5, type: humanoid, size: medium, hit_dice: 15d8+45, speed: 30 ft., scores: 18 15 16 10 12 15}
  numbers: {hp: 112, ac: 16, attack: +7, damage: 2d6+4, attacks: 3, damage_type: piercing, size: medium, speed: 30, initiative: +5, athletics: +10, acrobatics: +2, stealth: +2, perception: +1, strength: +7, dexterity: +5, constitution: +6, intelligence: +0, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Spear, Spear, Spear'}, Multiattack (ranged): {makes: 'Spear (ranged), Spear (ranged), Spear (ranged)'}, Spear: {action: attack}, Spear (ranged): {action: ranged-attack, range: 20, long_range: 60}, Shield Bash: {action: save-for-damage, damage: 2d4+4 bludgeoning, dc: 15, save: strength, half: false, range: 5}}
  attacks: [{name: Spear, bonus: +7, damage: 2d6+4}]
  not_counted: ['Multiattack: the rest of it', 'Shield Bash: its other effects']
Gnoll Warrior:
  printed: {challenge: 1/2, type: fiend, size: medium, hit_dice: 6d8, speed: 30 ft., scores: 14 12 11 6 10 7}
  numbers: {hp: 27, ac: 15, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, size: medium, speed: 30, initiative: +1, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +0, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Rend: {action: attack}, Bone Bow: {action: ranged-attack, attack: +3, damage: 1d10+1 piercing, range: 150, long_range: 600}}
  attacks: [{name: Rend, bonus: +4, damage: 1d6+2}, {name: Bone Bow, bonus: +3, damage: 1d10+1}]
  not_counted: [Rampage]
Goat:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8, speed: '40 ft., climb 30 ft.', scores: 11 10 11 2 10 5}
  numbers: {hp: 4, ac: 10, attack: +2, damage: 1, attacks: 1, damage_type: bludgeoning, size: medium, speed: 40, initiative: +0, athletics: +0, acrobatics: +0, stealth: +0, perception: +2, strength: +2, dexterity: +0, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 10}
  abilities: {Ram: {action: attack}}
  attacks: [{name: Ram, bonus: +2, damage: 1}]
  not_counted: ['Ram: its other effects']
Goblin Boss:
  printed: {challenge: 1, type: fey, size: small, hit_dice: 6d6, speed: 30 ft., scores: 10 15 10 10 8 10}
  numbers: {hp: 21, ac: 17, attack: +4, damage: 1d6+2, attacks: 2, damage_type: slashing, size: small, speed: 30, initiative: +2, athletics: +0, acrobatics: +2, stealth: +6, perception: -1, strength: +0, dexterity: +2, constitution: +0, intelligence: +0, wisdom: -1, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Scimitar, Scimitar'}, Multiattack (ranged): {makes: 'Shortbow, Shortbow'}, Scimitar: {action: attack}, Shortbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +4, damage: 1d6+2}, {name: Shortbow, bonus: +4, damage: 1d6+2}]
  not_counted: ['Scimitar: its other effects', 'Shortbow: its other effects', Nimble Escape]
Goblin Minion:
  printed: {challenge: 1/8, type: fey, size: small, hit_dice: 2d6, speed: 30 ft., scores: 8 15 10 10 8 8}
  numbers: {hp: 7, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, size: small, speed: 30, initiative: +2, athletics: -1, acrobatics: +2, stealth: +6, perception: -1, strength: -1, dexterity: +2, constitution: +0, intelligence: +0, wisdom: -1, charisma: -1, unarmed_dc: 9}
  abilities: {Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Dagger, bonus: +4, damage: 1d4+2}]
  not_counted: [Nimble Escape]
Goblin Warrior:
  printed: {challenge: 1/4, type: fey, size: small, hit_dice: 3d6, speed: 30 ft., scores: 8 15 10 10 8 8}
  numbers: {hp: 10, ac: 15, attack: +4, damage: 1d6+2, attacks: 1, damage_type: slashing, size: small, speed: 30, initiative: +2, athletics: -1, acrobatics: +2, stealth: +6, perception: -1, strength: -1, dexterity: +2, constitution: +0, intelligence: +0, wisdom: -1, charisma: -1, unarmed_dc: 9}
  abilities: {Scimitar: {action: attack}, Shortbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +4, damage: 1d6+2}, {name: Shortbow, bonus: +4, damage: 1d6+2}]
  not_counted: ['Scimitar: its other effects', 'Shortbow: its other effects', Nimble Escape]
Gold Dragon Wyrmling:
  printed: {challenge: 3, type: dragon, size: medium, hit_dice: 8d8+24, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 19 14 17 14 11 16}
  numbers: {hp: 60, ac: 17, attack: +6, damage: 1d10+4, attacks: 2, damage_type: slashing, immunities: fire, size: medium, speed: 30, initiative: +4, athletics: +4, acrobatics: +2, stealth: +4, perception: +4, strength: +4, dexterity: +4, constitution: +3, intelligence: +2, wisdom: +2, charisma: +3, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Fire Breath: {action: save-for-damage, damage: 4d10 fire, dc: 13, save: dexterity, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +6, damage: 1d10+4}]
  not_counted: [Amphibious, Weakening Breath]
Gorgon:
  printed: {challenge: 5, type: construct, size: large, hit_dice: 12d10+48, speed: 40 ft., scores: 20 11 18 2 12 7}
  numbers: {hp: 114, ac: 19, attack: +8, damage: 2d12+5, attacks: 1, damage_type: piercing, condition_immunities: 'exhaustion, petrified', size: large, speed: 40, initiative: +0, athletics: +5, acrobatics: +0, stealth: +0, perception: +7, strength: +5, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 16}
  abilities: {Gore: {action: attack}}
  attacks: [{name: Gore, bonus: +8, damage: 2d12+5}]
  not_counted: ['Gore: its other effects', Petrifying Breath, Trample]
Gray Ooze:
  printed: {challenge: 1/2, type: ooze, size: medium, hit_dice: 3d8+9, speed: '10 ft., climb 10 ft.', scores: 12 6 16 1 6 2}
  numbers: {hp: 22, ac: 9, attack: +3, damage: 2d8+1, attacks: 1, damage_type: acid, resistances: 'acid, cold, fire', condition_immunities: 'blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained', size: medium, speed: 10, initiative: -2, athletics: +1, acrobatics: -2, stealth: +2, perception: -2, strength: +1, dexterity: -2, constitution: +3, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 11}
  abilities: {Pseudopod: {action: attack}}
  attacks: [{name: Pseudopod, bonus: +3, damage: 2d8+1}]
  not_counted: ['Pseudopod: its other effects', Amorphous, Corrosive Form]
Green Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 7d8+7, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 15 12 13 14 11 13}
  numbers: {hp: 38, ac: 17, attack: +4, damage: 1d10+2 slashing + 1d6 poison, attacks: 2, damage_type: slashing, immunities: poison, condition_immunities: poisoned, size: medium, speed: 30, initiative: +3, athletics: +2, acrobatics: +1, stealth: +3, perception: +4, strength: +2, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Poison Breath: {action: save-for-damage, damage: 6d6 poison, dc: 11, save: constitution, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d10+1d6+2}]
  not_counted: [Amphibious]
Green Hag:
  printed: {challenge: 3, type: fey, size: medium, hit_dice: 11d8+33, speed: '30 ft., swim 30 ft.', scores: 18 12 16 13 14 14}
  numbers: {hp: 82, ac: 17, attack: +6, damage: 1d8+4 slashing + 1d6 poison, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +1, athletics: +4, acrobatics: +1, stealth: +3, perception: +4, strength: +4, dexterity: +1, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +6, damage: 1d8+1d6+4}]
  not_counted: [Amphibious, Mimicry, Spellcasting]
Grick:
  printed: {challenge: 2, type: aberration, size: medium, hit_dice: 12d8, speed: '30 ft., climb 30 ft.', scores: 14 14 11 3 14 5}
  numbers: {hp: 54, ac: 14, attack: +4, damage: 2d6+2, attacks: 1, damage_type: piercing, escape_dc: 12, size: medium, speed: 30, initiative: +2, athletics: +2, acrobatics: +2, stealth: +4, perception: +2, strength: +2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Beak, Tentacles'}, Beak: {action: attack}, Tentacles: {action: attack, attack: +4, damage: 1d10+2 slashing}}
  attacks: [{name: Beak, bonus: +4, damage: 2d6+2}, {name: Tentacles, bonus: +4, damage: 1d10+2}]
  not_counted: ['Tentacles: its other effects']
Griffon:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 7d10+21, speed: '30 ft., fly 80 ft.', scores: 18 15 16 2 13 8}
  numbers: {hp: 59, ac: 12, attack: +6, damage: 1d8+4, attacks: 2, damage_type: piercing, escape_dc: 14, size: large, speed: 30, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +5, strength: +4, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +6, damage: 1d8+4}]
  not_counted: ['Rend: its other effects']
Grimlock:
  printed: {challenge: 1/4, type: aberration, size: medium, hit_dice: 2d8+2, speed: '30 ft., climb 30 ft.', scores: 16 12 12 9 8 6}
  numbers: {hp: 11, ac: 11, attack: +5, damage: 1d6+3 bludgeoning + 1d4 psychic, attacks: 1, damage_type: bludgeoning, size: medium, speed: 30, initiative: +1, athletics: +5, acrobatics: +1, stealth: +5, perception: +3, strength: +3, dexterity: +1, constitution: +1, intelligence: -1, wisdom: -1, charisma: -2, unarmed_dc: 13}
  abilities: {Bone Cudgel: {action: attack}}
  attacks: [{name: Bone Cudgel, bonus: +5, damage: 1d6+1d4+3}]
Guard:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 13 12 12 10 11 10}
  numbers: {hp: 11, ac: 16, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, speed: 30, initiative: +1, athletics: +1, acrobatics: +1, stealth: +1, perception: +2, strength: +1, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 11}
  abilities: {Spear: {action: attack}, Spear (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Spear, bonus: +3, damage: 1d6+1}]
Guard Captain:
  printed: {challenge: 4, type: humanoid, size: medium, hit_dice: 10d8+30, speed: 30 ft., scores: 18 14 16 12 14 13}
  numbers: {hp: 75, ac: 18, attack: +6, damage: 2d10+4, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +4, athletics: +6, acrobatics: +2, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +3, intelligence: +1, wisdom: +2, charisma: +1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Longsword, Longsword'}, Multiattack (ranged): {makes: 'Javelin (ranged), Javelin (ranged)'}, Javelin: {action: attack, attack: +6, damage: 3d6+4 piercing}, Javelin (ranged): {action: ranged-attack, attack: +6, damage: 3d6+4 piercing, range: 30, long_range: 120}, Longsword: {action: attack}}
  attacks: [{name: Javelin, bonus: +6, damage: 3d6+4}, {name: Longsword, bonus: +6, damage: 2d10+4}]
Guardian Naga:
  printed: {challenge: 10, type: celestial, size: large, hit_dice: 16d10+48, speed: '40 ft., climb 40 ft., swim 40 ft.', scores: 19 18 16 16 19 18}
  numbers: {hp: 136, ac: 18, attack: +8, damage: 2d12+4 piercing + 4d10 poison, attacks: 2, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, paralyzed, poisoned, restrained', size: large, speed: 40, initiative: +4, athletics: +4, acrobatics: +4, stealth: +4, perception: +4, strength: +4, dexterity: +8, constitution: +7, intelligence: +7, wisdom: +8, charisma: +8, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack, reach: 10}, Poisonous Spittle: {action: save-for-damage, damage: 7d8 poison, dc: 16, save: constitution, half: true, range: 60}}
  attacks: [{name: Bite, bonus: +8, damage: 2d12+4d10+4}]
  not_counted: ['Multiattack: the rest of it', 'Poisonous Spittle: its other effects', Celestial Restoration, Spellcasting]
Half-Dragon:
  printed: {challenge: 5, type: dragon, size: medium, hit_dice: 14d8+42, speed: 40 ft., scores: 19 14 16 10 15 14}
  numbers: {hp: 105, ac: 18, attack: +7, damage: 1d4+2d6+4, attacks: 2, damage_type: slashing, size: medium, speed: 40, initiative: +5, athletics: +7, acrobatics: +2, stealth: +5, perception: +5, strength: +4, dexterity: +5, constitution: +3, intelligence: +0, wisdom: +5, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack, reach: 10}}
  attacks: [{name: Claw, bonus: +7, damage: 1d4+2d6+4}]
  not_counted: ['Claw: its other effects', 'Resistances: damage type chosen for the draconic origin trait below', Draconic Origin, Dragon's Breath, Leap]
Harpy:
  printed: {challenge: 1, type: monstrosity, size: medium, hit_dice: 7d8+7, speed: '20 ft., fly 40 ft.', scores: 12 13 12 7 10 13}
  numbers: {hp: 38, ac: 11, attack: +3, damage: 2d4+1, attacks: 1, damage_type: slashing, size: medium, speed: 20, initiative: +1, athletics: +1, acrobatics: +1, stealth: +1, perception: +0, strength: +1, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: +1, unarmed_dc: 11}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +3, damage: 2d4+1}]
  not_counted: [Luring Song]
Hawk:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '10 ft., fly 60 ft.', scores: 5 16 8 2 14 6}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: slashing, size: tiny, speed: 10, initiative: +3, athletics: -3, acrobatics: +3, stealth: +3, perception: +6, strength: -3, dexterity: +3, constitution: -1, intelligence: -4, wisdom: +2, charisma: -2, unarmed_dc: 7}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +5, damage: 1}]
Hell Hound:
  printed: {challenge: 3, type: fiend, size: medium, hit_dice: 9d8+18, speed: 50 ft., scores: 17 12 14 6 13 6}
  numbers: {hp: 58, ac: 15, attack: +5, damage: 1d8+3 piercing + 1d6 fire, attacks: 2, damage_type: piercing, immunities: fire, size: medium, speed: 50, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +5, strength: +3, dexterity: +1, constitution: +2, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Fire Breath: {action: save-for-damage, damage: 5d6 fire, dc: 12, save: dexterity, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+1d6+3}]
  not_counted: [Pack Tactics]
Hezrou:
  printed: {challenge: 8, type: fiend, size: large, hit_dice: 15d10+75, speed: 30 ft., scores: 19 17 20 5 12 13}
  numbers: {hp: 157, ac: 18, attack: +7, damage: 1d4+4 slashing + 2d8 poison, attacks: 3, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, size: large, speed: 30, initiative: +6, athletics: +4, acrobatics: +3, stealth: +3, perception: +1, strength: +7, dexterity: +3, constitution: +8, intelligence: -3, wisdom: +4, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +7, damage: 1d4+2d8+4}]
  not_counted: [Demonic Restoration, Magic Resistance, Stench, Leap]
Hill Giant:
  printed: {challenge: 5, type: giant, size: huge, hit_dice: 10d12+40, speed: 40 ft., scores: 21 8 19 5 9 6}
  numbers: {hp: 105, ac: 13, attack: +8, damage: 3d8+5, attacks: 2, damage_type: bludgeoning, size: huge, speed: 40, initiative: +2, athletics: +5, acrobatics: -1, stealth: -1, perception: +2, strength: +5, dexterity: -1, constitution: +4, intelligence: -3, wisdom: -1, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Tree Club, Tree Club'}, Multiattack (ranged): {makes: 'Trash Lob, Trash Lob'}, Tree Club: {action: attack, reach: 10}, Trash Lob: {action: ranged-attack, attack: +8, damage: 2d10+5 bludgeoning, range: 60, long_range: 240}}
  attacks: [{name: Tree Club, bonus: +8, damage: 3d8+5}, {name: Trash Lob, bonus: +8, damage: 2d10+5}]
  not_counted: ['Tree Club: its other effects', 'Trash Lob: its other effects']
Hippogriff:
  printed: {challenge: 1, type: monstrosity, size: large, hit_dice: 4d10+4, speed: '40 ft., fly 60 ft.', scores: 17 13 13 2 12 8}
  numbers: {hp: 26, ac: 11, attack: +5, damage: 1d8+3, attacks: 2, damage_type: slashing, size: large, speed: 40, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +5, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d8+3}]
  not_counted: [Flyby]
Hippopotamus:
  printed: {challenge: 4, type: beast, size: large, hit_dice: 11d10+22, speed: '30 ft., swim 30 ft.', scores: 21 7 15 2 12 4}
  numbers: {hp: 82, ac: 14, attack: +7, damage: 2d10+5, attacks: 2, damage_type: piercing, size: large, speed: 30, initiative: -2, athletics: +5, acrobatics: -2, stealth: -2, perception: +3, strength: +7, dexterity: -2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+5}]
  not_counted: [Hold Breath]
Hobgoblin Captain:
  printed: {challenge: 3, type: fey, size: medium, hit_dice: 9d8+18, speed: 30 ft., scores: 15 14 14 12 10 13}
  numbers: {hp: 58, ac: 17, attack: +4, damage: 2d6+2 slashing + 1d6 poison, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +4, athletics: +2, acrobatics: +2, stealth: +2, perception: +0, strength: +2, dexterity: +2, constitution: +2, intelligence: +1, wisdom: +0, charisma: +1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Multiattack (ranged): {makes: 'Longbow, Longbow'}, Greatsword: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing + 2d4 poison, range: 150, long_range: 600}}
  attacks: [{name: Greatsword, bonus: +4, damage: 2d6+1d6+2}, {name: Longbow, bonus: +4, damage: 1d8+2d4+2}]
  not_counted: [Aura of Authority]
Hobgoblin Warrior:
  printed: {challenge: 1/2, type: fey, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 13 12 12 10 10 9}
  numbers: {hp: 11, ac: 18, attack: +3, damage: 2d10+1, attacks: 1, damage_type: slashing, size: medium, speed: 30, initiative: +3, athletics: +1, acrobatics: +1, stealth: +1, perception: +0, strength: +1, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1, unarmed_dc: 11}
  abilities: {Longsword: {action: attack}, Longbow: {action: ranged-attack, attack: +3, damage: 1d8+1 piercing + 3d4 poison, range: 150, long_range: 600}}
  attacks: [{name: Longsword, bonus: +3, damage: 2d10+1}, {name: Longbow, bonus: +3, damage: 1d8+3d4+1}]
  not_counted: [Pack Tactics]
Homunculus:
  printed: {challenge: 0, type: construct, size: tiny, hit_dice: 1d4+2, speed: '20 ft., fly 40 ft.', scores: 4 15 14 10 10 7}
  numbers: {hp: 4, ac: 13, attack: +4, damage: 1, attacks: 1, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, poisoned', size: tiny, speed: 20, initiative: +2, athletics: -3, acrobatics: +2, stealth: +2, perception: +0, strength: -3, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 7}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1}]
  not_counted: ['Bite: its other effects', Telepathic Bond]
Horned Devil:
  printed: {challenge: 11, type: fiend, size: large, hit_dice: 19d10+95, speed: '30 ft., fly 60 ft.', scores: 22 17 21 12 16 18}
  numbers: {hp: 199, ac: 18, attack: +10, damage: 2d8+6 piercing + 2d8 fire, attacks: 3, damage_type: piercing, immunities: 'fire, poison', condition_immunities: poisoned, size: large, speed: 30, initiative: +7, athletics: +6, acrobatics: +3, stealth: +3, perception: +3, strength: +10, dexterity: +7, constitution: +5, intelligence: +1, wisdom: +7, charisma: +8, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Searing Fork, Searing Fork, Searing Fork'}, Multiattack (ranged): {makes: 'Hurl Flame, Hurl Flame, Hurl Flame'}, Searing Fork: {action: attack, reach: 10}, Hurl Flame: {action: ranged-attack, attack: +8, damage: 5d8+4 fire, range: 150, long_range: 150}, Infernal Tail: {action: save-for-damage, damage: 1d8+6 necrotic, dc: 17, save: dexterity, half: false, range: 10}}
  attacks: [{name: Searing Fork, bonus: +10, damage: 2d8+2d8+6}, {name: Hurl Flame, bonus: +8, damage: 5d8+4}]
  not_counted: ['Hurl Flame: its other effects', 'Multiattack: the rest of it', 'Infernal Tail: its other effects', Diabolical Restoration, Magic Resistance]
Hunter Shark:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 6d10+12, speed: '5 ft., swim 40 ft.', scores: 18 14 15 1 10 4}
  numbers: {hp: 45, ac: 12, attack: +6, damage: 3d6+4, attacks: 1, damage_type: piercing, size: large, speed: 5, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +2, strength: +4, dexterity: +2, constitution: +2, intelligence: -5, wisdom: +0, charisma: -3, unarmed_dc: 14}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 3d6+4}]
  not_counted: [Water Breathing]
Hydra:
  printed: {challenge: 8, type: monstrosity, size: huge, hit_dice: 16d12+80, speed: '40 ft., swim 40 ft.', scores: 20 12 20 2 10 7}
  numbers: {hp: 184, ac: 15, attack: +8, damage: 1d10+5, attacks: 5, damage_type: piercing, condition_immunities: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: huge, speed: 40, initiative: +4, athletics: +5, acrobatics: +1, stealth: +1, perception: +6, strength: +5, dexterity: +1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Bite, Bite, Bite, Bite, Bite'}, Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +8, damage: 1d10+5}]
  not_counted: [Hold Breath, Multiple Heads, Reactive Heads]
Hyena:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8+1, speed: 50 ft., scores: 11 13 12 2 12 5}
  numbers: {hp: 5, ac: 11, attack: +2, damage: 1d6, attacks: 1, damage_type: piercing, size: medium, speed: 50, initiative: +1, athletics: +0, acrobatics: +1, stealth: +1, perception: +3, strength: +0, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 10}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1d6}]
  not_counted: [Pack Tactics]
Ice Devil:
  printed: {challenge: 14, type: fiend, size: large, hit_dice: 24d10+96, speed: 40 ft., scores: 21 14 18 18 15 18}
  numbers: {hp: 228, ac: 18, attack: +10, damage: 2d8+5 piercing + 3d6 cold, attacks: 3, damage_type: piercing, immunities: 'cold, fire, poison', condition_immunities: poisoned, size: large, speed: 40, initiative: +7, athletics: +5, acrobatics: +2, stealth: +2, perception: +7, strength: +5, dexterity: +7, constitution: +9, intelligence: +4, wisdom: +7, charisma: +9, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Ice Spear, Ice Spear, Ice Spear'}, Multiattack (ranged): {makes: 'Ice Spear (ranged), Ice Spear (ranged), Ice Spear (ranged)'}, Ice Spear: {action: attack}, Ice Spear (ranged): {action: ranged-attack, range: 30, long_range: 120}, Tail: {action: attack, attack: +10, damage: 3d6+5 bludgeoning + 4d8 cold, reach: 10}}
  attacks: [{name: Ice Spear, bonus: +10, damage: 2d8+3d6+5}, {name: Tail, bonus: +10, damage: 3d6+4d8+5}]
  not_counted: ['Ice Spear: its other effects', 'Multiattack: the rest of it', Diabolical Restoration, Magic Resistance, Ice Wall]
Ice Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 6d6, speed: '30 ft., fly 30 ft.', scores: 7 13 10 9 11 12}
  numbers: {hp: 21, ac: 11, attack: +3, damage: 1d4+1 slashing + 1d4 cold, attacks: 1, damage_type: slashing, immunities: 'cold, poison', vulnerabilities: fire, condition_immunities: 'exhaustion, poisoned', size: small, speed: 30, initiative: +1, athletics: -2, acrobatics: +1, stealth: +3, perception: +2, strength: -2, dexterity: +1, constitution: +0, intelligence: -1, wisdom: +0, charisma: +1, unarmed_dc: 8}
  abilities: {Claw: {action: attack}, Frost Breath: {action: save-for-damage, damage: 3d4 cold, dc: 10, save: constitution, half: true, range: 15, area: 15 ft cone, recharge: 6}}
  attacks: [{name: Claw, bonus: +3, damage: 1d4+1d4+1}]
  not_counted: [Death Burst, Fog Cloud]
Imp:
  printed: {challenge: 1, type: fiend, size: tiny, hit_dice: 6d4+6, speed: '20 ft., fly 40 ft.', scores: 6 17 13 11 12 14}
  numbers: {hp: 21, ac: 13, attack: +5, damage: 1d6+3 piercing + 2d6 poison, attacks: 1, damage_type: piercing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, size: tiny, speed: 20, initiative: +3, athletics: -2, acrobatics: +3, stealth: +5, perception: +1, strength: -2, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 8}
  abilities: {Sting: {action: attack}}
  attacks: [{name: Sting, bonus: +5, damage: 1d6+2d6+3}]
  not_counted: [Magic Resistance, Shape-Shift, Invisibility]
Incubus:
  printed: {challenge: 4, type: fiend, size: medium, hit_dice: 12d8+12, speed: '30 ft., fly 60 ft.', scores: 8 17 13 15 12 20}
  numbers: {hp: 66, ac: 15, attack: +7, damage: 3d6+5, attacks: 2, damage_type: psychic, resistances: 'cold, fire, poison, psychic', size: medium, speed: 30, initiative: +3, athletics: -1, acrobatics: +3, stealth: +7, perception: +5, strength: -1, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +1, charisma: +5, unarmed_dc: 9}
  abilities: {Multiattack: {makes: 'Restless Touch, Restless Touch'}, Restless Touch: {action: attack}}
  attacks: [{name: Restless Touch, bonus: +7, damage: 3d6+5}]
  not_counted: ['Restless Touch: its other effects', Succubus Form, Spellcasting, Nightmare]
Invisible Stalker:
  printed: {challenge: 6, type: elemental, size: large, hit_dice: 13d10+26, speed: '50 ft., fly 50 ft. (hover)', scores: 16 19 14 10 15 11}
  numbers: {hp: 97, ac: 14, attack: +7, damage: 2d6+4, attacks: 3, damage_type: force, resistances: 'bludgeoning, piercing, slashing', immunities: poison, condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', escape_dc: 13, size: large, speed: 50, initiative: +7, athletics: +3, acrobatics: +4, stealth: +10, perception: +8, strength: +3, dexterity: +4, constitution: +2, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Wind Swipe, Wind Swipe, Wind Swipe'}, Wind Swipe: {action: attack}, Vortex: {action: save-for-damage, damage: 1d8+3 thunder, dc: 14, save: constitution, half: false}}
  attacks: [{name: Wind Swipe, bonus: +7, damage: 2d6+4}]
  not_counted: ['Multiattack: the rest of it', 'Vortex: its other effects', Air Form, Invisibility]
Iron Golem:
  printed: {challenge: 16, type: construct, size: large, hit_dice: 24d10+120, speed: 30 ft., scores: 24 9 20 3 11 1}
  numbers: {hp: 252, ac: 20, attack: +12, damage: 3d8+7 slashing + 3d6 fire, attacks: 2, damage_type: slashing, immunities: 'fire, poison, psychic', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', size: large, speed: 30, initiative: +9, athletics: +7, acrobatics: -1, stealth: -1, perception: +0, strength: +7, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -5, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Bladed Arm, Bladed Arm'}, Multiattack (ranged): {makes: 'Fiery Bolt, Fiery Bolt'}, Bladed Arm: {action: attack, reach: 10}, Fiery Bolt: {action: ranged-attack, attack: +10, damage: 8d8 fire, range: 120, long_range: 120}, Poison Breath: {action: save-for-damage, damage: 10d10 poison, dc: 18, save: constitution, half: true, range: 60, area: 60 ft cone, recharge: 6}}
  attacks: [{name: Bladed Arm, bonus: +12, damage: 3d8+3d6+7}, {name: Fiery Bolt, bonus: +10, damage: 8d8}]
  not_counted: [Fire Absorption, Immutable Form]
Jackal:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: 40 ft., scores: 8 15 11 3 12 6}
  numbers: {hp: 3, ac: 12, attack: +1, damage: 1d4-1, attacks: 1, damage_type: piercing, size: small, speed: 40, initiative: +2, athletics: -1, acrobatics: +2, stealth: +4, perception: +5, strength: -1, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 9}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1d4-1}]
Killer Whale:
  printed: {challenge: 3, type: beast, size: huge, hit_dice: 12d12+12, speed: '5 ft., swim 60 ft.', scores: 19 14 13 3 12 7}
  numbers: {hp: 90, ac: 12, attack: +6, damage: 5d6+4, attacks: 1, damage_type: piercing, size: huge, speed: 5, initiative: +2, athletics: +4, acrobatics: +2, stealth: +4, perception: +3, strength: +4, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 14}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 5d6+4}]
  not_counted: [Hold Breath]
Knight:
  printed: {challenge: 3, type: humanoid, size: medium, hit_dice: 8d8+16, speed: 30 ft., scores: 16 11 14 11 11 15}
  numbers: {hp: 52, ac: 18, attack: +5, damage: 2d6+3 slashing + 1d8 radiant, attacks: 2, damage_type: slashing, condition_immunities: frightened, size: medium, speed: 30, initiative: +0, athletics: +3, acrobatics: +0, stealth: +0, perception: +0, strength: +3, dexterity: +0, constitution: +4, intelligence: +0, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Multiattack (ranged): {makes: 'Heavy Crossbow, Heavy Crossbow'}, Greatsword: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +2, damage: 2d10 piercing + 1d8 radiant, range: 100, long_range: 400}}
  attacks: [{name: Greatsword, bonus: +5, damage: 2d6+1d8+3}, {name: Heavy Crossbow, bonus: +2, damage: 2d10+1d8}]
Kobold Warrior:
  printed: {challenge: 1/8, type: dragon, size: small, hit_dice: 3d6-3, speed: 30 ft., scores: 7 15 9 8 7 8}
  numbers: {hp: 7, ac: 14, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, size: small, speed: 30, initiative: +2, athletics: -2, acrobatics: +2, stealth: +2, perception: -2, strength: -2, dexterity: +2, constitution: -1, intelligence: -1, wisdom: -2, charisma: -1, unarmed_dc: 8}
  abilities: {Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Dagger, bonus: +4, damage: 1d4+2}]
  not_counted: [Pack Tactics, Sunlight Sensitivity]
Kraken:
  printed: {challenge: 23, type: monstrosity, size: gargantuan, hit_dice: 26d20+208, speed: '30 ft., swim 120 ft.', scores: 30 11 26 22 18 20}
  numbers: {hp: 481, ac: 18, attack: +17, damage: 4d6+10, attacks: 2, damage_type: bludgeoning, immunities: 'cold, lightning', condition_immunities: 'frightened, grappled, paralyzed, restrained', escape_dc: 20, size: gargantuan, speed: 30, initiative: +4, athletics: +10, acrobatics: +0, stealth: +0, perception: +11, strength: +17, dexterity: +7, constitution: +15, intelligence: +6, wisdom: +11, charisma: +5, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Tentacle, Tentacle'}, Tentacle: {action: attack, reach: 30}, Lightning Strike: {action: save-for-damage, damage: 6d10 lightning, dc: 23, save: dexterity, half: true, range: 120}}
  attacks: [{name: Tentacle, bonus: +17, damage: 4d6+10}]
  not_counted: ['Tentacle: its other effects', 'Multiattack: the rest of it', Amphibious, Legendary Resistance, Siege Monster, Fling, Swallow, Legendary actions]
Lamia:
  printed: {challenge: 4, type: fiend, size: large, hit_dice: 13d10+26, speed: 40 ft., scores: 16 13 15 14 15 16}
  numbers: {hp: 97, ac: 13, attack: +5, damage: 1d8+3 slashing + 2d6 psychic, attacks: 2, damage_type: slashing, size: large, speed: 40, initiative: +1, athletics: +3, acrobatics: +1, stealth: +5, perception: +2, strength: +3, dexterity: +1, constitution: +2, intelligence: +2, wisdom: +2, charisma: +3, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}, Corrupting Touch: {action: save-for-damage, damage: 3d8 psychic, dc: 13, save: wisdom, half: false, range: 5}}
  attacks: [{name: Claw, bonus: +5, damage: 1d8+2d6+3}]
  not_counted: ['Multiattack: the rest of it', 'Corrupting Touch: its other effects', Spellcasting, Leap]
Lemure:
  printed: {challenge: 0, type: fiend, size: medium, hit_dice: 2d8, speed: 20 ft., scores: 10 5 11 1 11 3}
  numbers: {hp: 9, ac: 9, attack: +2, damage: 1d4, attacks: 1, damage_type: poison, resistances: cold, immunities: 'fire, poison', condition_immunities: 'charmed, frightened, poisoned', size: medium, speed: 20, initiative: -3, athletics: +0, acrobatics: -3, stealth: -3, perception: +0, strength: +0, dexterity: -3, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 10}
  abilities: {Vile Slime: {action: attack}}
  attacks: [{name: Vile Slime, bonus: +2, damage: 1d4}]
  not_counted: [Hellish Restoration]
Lich:
  printed: {challenge: 21, type: undead, size: medium, hit_dice: 42d8+126, speed: 30 ft., scores: 11 16 16 21 14 16}
  numbers: {hp: 315, ac: 20, attack: +12, damage: 4d12+5, attacks: 3, damage_type: force, resistances: 'cold, lightning', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', size: medium, speed: 30, initiative: +7, athletics: +0, acrobatics: +3, stealth: +3, perception: +9, strength: +0, dexterity: +10, constitution: +10, intelligence: +12, wisdom: +9, charisma: +3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Eldritch Burst, Eldritch Burst, Eldritch Burst'}, Multiattack (ranged): {makes: 'Eldritch Burst (ranged), Eldritch Burst (ranged), Eldritch Burst (ranged)'}, Eldritch Burst: {action: attack}, Eldritch Burst (ranged): {action: ranged-attack, range: 120, long_range: 120}, Paralyzing Touch: {action: attack, attack: +12, damage: 3d6+5 cold}}
  attacks: [{name: Eldritch Burst, bonus: +12, damage: 4d12+5}, {name: Paralyzing Touch, bonus: +12, damage: 3d6+5}]
  not_counted: ['Paralyzing Touch: its other effects', Legendary Resistance, Spirit Jar, Spellcasting, Protective Magic, Legendary actions]
Lion:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10, speed: 50 ft., scores: 17 15 11 3 12 8}
  numbers: {hp: 22, ac: 12, attack: +5, damage: 1d8+3, attacks: 2, damage_type: slashing, size: large, speed: 50, initiative: +2, athletics: +3, acrobatics: +2, stealth: +4, perception: +3, strength: +3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d8+3}]
  not_counted: ['Multiattack: the rest of it', Pack Tactics, Running Leap, Roar]
Lizard:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '20 ft., climb 20 ft.', scores: 2 11 10 1 8 3}
  numbers: {hp: 2, ac: 10, attack: +2, damage: 1, attacks: 1, damage_type: piercing, size: tiny, speed: 20, initiative: +0, athletics: -4, acrobatics: +0, stealth: +0, perception: -1, strength: -4, dexterity: +0, constitution: +0, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1}]
  not_counted: [Spider Climb]
Mage:
  printed: {challenge: 6, type: humanoid, size: medium, hit_dice: 18d8, speed: 30 ft., scores: 9 14 11 17 12 11}
  numbers: {hp: 81, ac: 15, attack: +6, damage: 3d8+3, attacks: 3, damage_type: force, size: medium, speed: 30, initiative: +2, athletics: -1, acrobatics: +2, stealth: +2, perception: +4, strength: -1, dexterity: +2, constitution: +0, intelligence: +6, wisdom: +4, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Arcane Burst, Arcane Burst, Arcane Burst'}, Multiattack (ranged): {makes: 'Arcane Burst (ranged), Arcane Burst (ranged), Arcane Burst (ranged)'}, Arcane Burst: {action: attack}, Arcane Burst (ranged): {action: ranged-attack, range: 120, long_range: 120}}
  attacks: [{name: Arcane Burst, bonus: +6, damage: 3d8+3}]
  not_counted: [Spellcasting, Misty Step, Protective Magic]
Magma Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 4d6+4, speed: '30 ft., fly 30 ft.', scores: 8 12 12 7 10 10}
  numbers: {hp: 18, ac: 11, attack: +3, damage: 1d4+1 slashing + 1d6 fire, attacks: 1, damage_type: slashing, immunities: 'fire, poison', vulnerabilities: cold, condition_immunities: 'exhaustion, poisoned', size: small, speed: 30, initiative: +1, athletics: -1, acrobatics: +1, stealth: +3, perception: +0, strength: -1, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: +0, unarmed_dc: 9}
  abilities: {Claw: {action: attack}, Fire Breath: {action: save-for-damage, damage: 2d6 fire, dc: 11, save: dexterity, half: true, range: 15, area: 15 ft cone, recharge: 6}}
  attacks: [{name: Claw, bonus: +3, damage: 1d4+1d6+1}]
  not_counted: [Death Burst]
Magmin:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 3d6+3, speed: 30 ft., scores: 7 15 12 8 11 10}
  numbers: {hp: 13, ac: 14, attack: +4, damage: 2d4+2, attacks: 1, damage_type: fire, immunities: fire, size: small, speed: 30, initiative: +2, athletics: -2, acrobatics: +2, stealth: +2, perception: +0, strength: -2, dexterity: +2, constitution: +1, intelligence: -1, wisdom: +0, charisma: +0, unarmed_dc: 8}
  abilities: {Touch: {action: attack}}
  attacks: [{name: Touch, bonus: +4, damage: 2d4+2}]
  not_counted: ['Touch: its other effects', Death Burst, Ignited Illumination]
Mammoth:
  printed: {challenge: 6, type: beast, size: huge, hit_dice: 11d12+55, speed: 50 ft., scores: 24 9 21 3 11 6}
  numbers: {hp: 126, ac: 13, attack: +10, damage: 2d10+7, attacks: 2, damage_type: piercing, size: huge, speed: 50, initiative: +2, athletics: +7, acrobatics: -1, stealth: -1, perception: +0, strength: +10, dexterity: -1, constitution: +8, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Gore, Gore'}, Gore: {action: attack, reach: 10}}
  attacks: [{name: Gore, bonus: +10, damage: 2d10+7}]
  not_counted: ['Gore: its other effects', Trample]
Manticore:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 8d10+24, speed: '30 ft., fly 50 ft.', scores: 17 16 17 7 12 8}
  numbers: {hp: 68, ac: 14, attack: +5, damage: 1d8+3, attacks: 3, damage_type: slashing, size: large, speed: 30, initiative: +3, athletics: +3, acrobatics: +3, stealth: +3, perception: +1, strength: +3, dexterity: +3, constitution: +3, intelligence: -2, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Multiattack (ranged): {makes: 'Tail Spike, Tail Spike, Tail Spike'}, Rend: {action: attack}, Tail Spike: {action: ranged-attack, attack: +5, damage: 1d8+3 piercing, range: 100, long_range: 200}}
  attacks: [{name: Rend, bonus: +5, damage: 1d8+3}, {name: Tail Spike, bonus: +5, damage: 1d8+3}]
Marilith:
  printed: {challenge: 16, type: fiend, size: large, hit_dice: 21d10+105, speed: '40 ft., climb 40 ft.', scores: 18 20 20 18 16 20}
  numbers: {hp: 220, ac: 16, attack: +10, damage: 1d10+5 slashing + 2d6 necrotic, attacks: 6, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, escape_dc: 14, size: large, speed: 40, initiative: +10, athletics: +4, acrobatics: +5, stealth: +5, perception: +8, strength: +9, dexterity: +5, constitution: +10, intelligence: +4, wisdom: +8, charisma: +10, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Pact Blade, Pact Blade, Pact Blade, Pact Blade, Pact Blade, Pact Blade'}, Pact Blade: {action: attack}, Constrict: {action: save-for-damage, damage: 2d10+4 bludgeoning, dc: 17, save: strength, half: false, range: 5}}
  attacks: [{name: Pact Blade, bonus: +10, damage: 1d10+2d6+5}]
  not_counted: ['Multiattack: the rest of it', 'Constrict: its other effects', Demonic Restoration, Magic Resistance, Reactive, Teleport]
Mastiff:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 1d8+1, speed: 40 ft., scores: 13 14 12 3 12 7}
  numbers: {hp: 5, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +2, athletics: +1, acrobatics: +2, stealth: +2, perception: +5, strength: +1, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+1}]
  not_counted: ['Bite: its other effects']
Medusa:
  printed: {challenge: 6, type: monstrosity, size: medium, hit_dice: 17d8+51, speed: 30 ft., scores: 10 17 16 12 13 15}
  numbers: {hp: 127, ac: 15, attack: +6, damage: 2d6+3, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +6, athletics: +0, acrobatics: +3, stealth: +6, perception: +4, strength: +0, dexterity: +3, constitution: +3, intelligence: +1, wisdom: +4, charisma: +2, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Claw, Claw, Snake Hair'}, Multiattack (ranged): {makes: 'Poison Ray, Poison Ray, Poison Ray'}, Claw: {action: attack}, Snake Hair: {action: attack, attack: +6, damage: 1d4+3 piercing + 4d6 poison}, Poison Ray: {action: ranged-attack, attack: +5, damage: 2d8+2 poison, range: 150, long_range: 150}}
  attacks: [{name: Claw, bonus: +6, damage: 2d6+3}, {name: Snake Hair, bonus: +6, damage: 1d4+4d6+3}, {name: Poison Ray, bonus: +5, damage: 2d8+2}]
  not_counted: [Petrifying Gaze]
Merfolk Skirmisher:
  printed: {challenge: 1/8, type: elemental, size: medium, hit_dice: 2d8+2, speed: '10 ft., swim 40 ft.', scores: 10 13 12 11 14 12}
  numbers: {hp: 11, ac: 11, attack: +2, damage: 1d6 piercing + 1d4 cold, attacks: 1, damage_type: piercing, size: medium, speed: 10, initiative: +1, athletics: +0, acrobatics: +1, stealth: +1, perception: +2, strength: +0, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +2, charisma: +1, unarmed_dc: 10}
  abilities: {Ocean Spear: {action: attack}, Ocean Spear (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Ocean Spear, bonus: +2, damage: 1d6+1d4}]
  not_counted: ['Ocean Spear: its other effects', Amphibious]
Merrow:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 6d10+12, speed: '10 ft., swim 40 ft.', scores: 18 15 15 8 10 9}
  numbers: {hp: 45, ac: 13, attack: +6, damage: 2d6+4, attacks: 2, damage_type: piercing, size: large, speed: 10, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +2, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Harpoon, Harpoon'}, Multiattack (ranged): {makes: 'Harpoon (ranged), Harpoon (ranged)'}, Bite: {action: attack, attack: +6, damage: 1d4+4 piercing}, Claw: {action: attack, attack: +6, damage: 2d4+4 slashing}, Harpoon: {action: attack}, Harpoon (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Bite, bonus: +6, damage: 1d4+4}, {name: Claw, bonus: +6, damage: 2d4+4}, {name: Harpoon, bonus: +6, damage: 2d6+4}]
  not_counted: ['Bite: its other effects', 'Harpoon: its other effects', Amphibious]
Mimic:
  printed: {challenge: 2, type: monstrosity, size: medium, hit_dice: 9d8+18, speed: 20 ft., scores: 17 12 15 5 13 8}
  numbers: {hp: 58, ac: 12, attack: +5, damage: 1d8+3 bludgeoning + 1d8 acid, attacks: 1, damage_type: bludgeoning, immunities: acid, condition_immunities: prone, escape_dc: 13, size: medium, speed: 20, initiative: +3, athletics: +3, acrobatics: +1, stealth: +5, perception: +1, strength: +3, dexterity: +1, constitution: +2, intelligence: -3, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Bite: {action: attack, attack: +5, damage: 1d8+3 piercing}, Pseudopod: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}, {name: Pseudopod, bonus: +5, damage: 1d8+1d8+3}]
  not_counted: ['Bite: its other effects', 'Pseudopod: its other effects', Adhesive, Shape-Shift]
Minotaur Skeleton:
  printed: {challenge: 2, type: undead, size: large, hit_dice: 6d10+12, speed: 40 ft., scores: 18 11 15 6 8 5}
  numbers: {hp: 45, ac: 12, attack: +6, damage: 2d10+4, attacks: 1, damage_type: bludgeoning, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: large, speed: 40, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: -1, strength: +4, dexterity: +0, constitution: +2, intelligence: -2, wisdom: -1, charisma: -3, unarmed_dc: 14}
  abilities: {Gore: {action: attack, attack: +6, damage: 2d6+4 piercing}, Slam: {action: attack}}
  attacks: [{name: Gore, bonus: +6, damage: 2d6+4}, {name: Slam, bonus: +6, damage: 2d10+4}]
  not_counted: ['Gore: its other effects']
Minotaur of Baphomet:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 10d10+30, speed: 40 ft., scores: 18 11 16 6 16 9}
  numbers: {hp: 85, ac: 14, attack: +6, damage: 1d12+4 slashing + 3d6 necrotic, attacks: 1, damage_type: slashing, size: large, speed: 40, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +3, charisma: -1, unarmed_dc: 14}
  abilities: {Abyssal Glaive: {action: attack, reach: 10}}
  attacks: [{name: Abyssal Glaive, bonus: +6, damage: 1d12+3d6+4}, {name: Gore, bonus: +6, damage: 4d6+4}]
  not_counted: [Gore]
Mule:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 14 10 13 2 10 5}
  numbers: {hp: 11, ac: 10, attack: +4, damage: 1d4+2, attacks: 1, damage_type: bludgeoning, size: medium, speed: 40, initiative: +0, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +4, damage: 1d4+2}]
  not_counted: [Beast of Burden]
Mummy:
  printed: {challenge: 3, type: undead, size: medium, hit_dice: 9d8+18, speed: 20 ft., scores: 16 8 15 6 12 12}
  numbers: {hp: 58, ac: 11, attack: +5, damage: 1d10+3 bludgeoning + 3d6 necrotic, attacks: 2, damage_type: bludgeoning, immunities: 'necrotic, poison', vulnerabilities: fire, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', size: medium, speed: 20, initiative: -1, athletics: +3, acrobatics: -1, stealth: -1, perception: +1, strength: +3, dexterity: -1, constitution: +2, intelligence: -2, wisdom: +3, charisma: +1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rotting Fist, Rotting Fist'}, Rotting Fist: {action: attack}}
  attacks: [{name: Rotting Fist, bonus: +5, damage: 1d10+3d6+3}]
  not_counted: ['Rotting Fist: its other effects', 'Multiattack: the rest of it', Dreadful Glare]
Mummy Lord:
  printed: {challenge: 15, type: undead, size: medium, hit_dice: 25d8+75, speed: 30 ft., scores: 18 10 17 11 19 16}
  numbers: {hp: 187, ac: 17, attack: +9, damage: 2d10+4 bludgeoning + 3d6 necrotic, attacks: 1, damage_type: bludgeoning, immunities: 'necrotic, poison', vulnerabilities: fire, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', size: medium, speed: 30, initiative: +4, athletics: +4, acrobatics: +0, stealth: +0, perception: +9, strength: +4, dexterity: +0, constitution: +3, intelligence: +5, wisdom: +9, charisma: +3, unarmed_dc: 17}
  abilities: {Rotting Fist: {action: attack}, Channel Negative Energy: {action: ranged-attack, attack: +9, damage: 6d6+4 necrotic, range: 60, long_range: 60}, Dreadful Glare: {action: save-for-damage, damage: 6d6+4 psychic, dc: 17, save: wisdom, half: false, range: 60}}
  attacks: [{name: Rotting Fist, bonus: +9, damage: 2d10+3d6+4}, {name: Channel Negative Energy, bonus: +9, damage: 6d6+4}]
  not_counted: ['Rotting Fist: its other effects', 'Dreadful Glare: its other effects', Legendary Resistance, Magic Resistance, Undead Restoration, Multiattack, Spellcasting, Legendary actions]
Nalfeshnee:
  printed: {challenge: 13, type: fiend, size: large, hit_dice: 16d10+96, speed: '20 ft., fly 30 ft.', scores: 21 10 22 19 12 15}
  numbers: {hp: 184, ac: 18, attack: +10, damage: 2d10+5 slashing + 2d10 force, attacks: 3, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: 'frightened, poisoned', size: large, speed: 20, initiative: +5, athletics: +5, acrobatics: +0, stealth: +0, perception: +1, strength: +5, dexterity: +0, constitution: +11, intelligence: +9, wisdom: +6, charisma: +7, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}}
  attacks: [{name: Rend, bonus: +10, damage: 2d10+2d10+5}]
  not_counted: [Demonic Restoration, Magic Resistance, Teleport, Horror Nimbus]
Night Hag:
  printed: {challenge: 5, type: fiend, size: medium, hit_dice: 15d8+45, speed: 30 ft., scores: 18 15 16 16 14 16}
  numbers: {hp: 112, ac: 17, attack: +7, damage: 2d8+4, attacks: 2, damage_type: slashing, resistances: 'cold, fire', condition_immunities: charmed, size: medium, speed: 30, initiative: +5, athletics: +4, acrobatics: +2, stealth: +5, perception: +5, strength: +4, dexterity: +2, constitution: +3, intelligence: +3, wisdom: +2, charisma: +3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +7, damage: 2d8+4}]
  not_counted: [Magic Resistance, Soul Bag, Spellcasting, Nightmare Haunting, Shape-Shift]
Nightmare:
  printed: {challenge: 3, type: fiend, size: large, hit_dice: 8d10+24, speed: '60 ft., fly 90 ft. (hover)', scores: 18 15 16 10 13 15}
  numbers: {hp: 68, ac: 13, attack: +6, damage: 2d8+4 bludgeoning + 3d6 fire, attacks: 1, damage_type: bludgeoning, immunities: fire, size: large, speed: 60, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +1, strength: +4, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d8+3d6+4}]
  not_counted: [Confer Fire Resistance, Illumination, Ethereal Stride]
Noble:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8, speed: 30 ft., scores: 11 12 11 12 14 16}
  numbers: {hp: 9, ac: 15, attack: +3, damage: 1d8+1, attacks: 1, damage_type: piercing, size: medium, speed: 30, initiative: +1, athletics: +0, acrobatics: +1, stealth: +1, perception: +2, strength: +0, dexterity: +1, constitution: +0, intelligence: +1, wisdom: +2, charisma: +3, unarmed_dc: 10}
  abilities: {Rapier: {action: attack}}
  attacks: [{name: Rapier, bonus: +3, damage: 1d8+1}]
Ochre Jelly:
  printed: {challenge: 2, type: ooze, size: large, hit_dice: 7d10+14, speed: '20 ft., climb 20 ft.', scores: 15 6 14 2 6 1}
  numbers: {hp: 52, ac: 8, attack: +4, damage: 3d6+2, attacks: 1, damage_type: acid, resistances: acid, immunities: 'lightning, slashing', condition_immunities: 'charmed, deafened, exhaustion, frightened, grappled, prone, restrained', size: large, speed: 20, initiative: -2, athletics: +2, acrobatics: -2, stealth: -2, perception: -2, strength: +2, dexterity: -2, constitution: +2, intelligence: -4, wisdom: -2, charisma: -5, unarmed_dc: 12}
  abilities: {Pseudopod: {action: attack}}
  attacks: [{name: Pseudopod, bonus: +4, damage: 3d6+2}]
  not_counted: [Amorphous, Spider Climb]
Ogre:
  printed: {challenge: 2, type: giant, size: large, hit_dice: 8d10+24, speed: 40 ft., scores: 19 8 16 5 7 7}
  numbers: {hp: 68, ac: 11, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, size: large, speed: 40, initiative: -1, athletics: +4, acrobatics: -1, stealth: -1, perception: -2, strength: +4, dexterity: -1, constitution: +3, intelligence: -3, wisdom: -2, charisma: -2, unarmed_dc: 14}
  abilities: {Greatclub: {action: attack}, Javelin: {action: attack, attack: +6, damage: 2d6+4 piercing}, Javelin (ranged): {action: ranged-attack, attack: +6, damage: 2d6+4 piercing, range: 30, long_range: 120}}
  attacks: [{name: Greatclub, bonus: +6, damage: 2d8+4}, {name: Javelin, bonus: +6, damage: 2d6+4}]
Ogre Zombie:
  printed: {challenge: 2, type: undead, size: large, hit_dice: 9d10+36, speed: 30 ft., scores: 19 6 18 3 6 5}
  numbers: {hp: 85, ac: 8, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: 'exhaustion, poisoned', size: large, speed: 30, initiative: -2, athletics: +4, acrobatics: -2, stealth: -2, perception: -2, strength: +4, dexterity: -2, constitution: +4, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 14}
  abilities: {Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +6, damage: 2d8+4}]
  not_counted: [Undead Fortitude]
Oni:
  printed: {challenge: 7, type: fiend, size: large, hit_dice: 14d10+42, speed: '30 ft., fly 30 ft. (hover)', scores: 19 11 16 14 12 15}
  numbers: {hp: 119, ac: 17, attack: +7, damage: 1d12+4 slashing + 2d8 necrotic, attacks: 2, damage_type: slashing, resistances: cold, size: large, speed: 30, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +3, constitution: +6, intelligence: +2, wisdom: +4, charisma: +5, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Multiattack (ranged): {makes: 'Nightmare Ray, Nightmare Ray'}, Claw: {action: attack, reach: 10}, Nightmare Ray: {action: ranged-attack, attack: +5, damage: 2d6+2 psychic, range: 60, long_range: 60}}
  traits: {regeneration: {amount: 10}}
  attacks: [{name: Claw, bonus: +7, damage: 1d12+2d8+4}, {name: Nightmare Ray, bonus: +5, damage: 2d6+2}]
  not_counted: ['Nightmare Ray: its other effects', 'Multiattack: the rest of it', Shape-Shift, Spellcasting, Invisibility]
Otyugh:
  printed: {challenge: 5, type: aberration, size: large, hit_dice: 11d10+44, speed: 30 ft., scores: 16 11 19 6 13 6}
  numbers: {hp: 104, ac: 14, attack: +6, damage: 2d8+3, attacks: 3, damage_type: piercing, escape_dc: 13, size: large, speed: 30, initiative: +0, athletics: +3, acrobatics: +0, stealth: +0, perception: +1, strength: +3, dexterity: +0, constitution: +7, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite, Tentacle, Tentacle'}, Bite: {action: attack}, Tentacle: {action: attack, attack: +6, damage: 2d8+3 piercing, reach: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 2d8+3}, {name: Tentacle, bonus: +6, damage: 2d8+3}]
  not_counted: ['Bite: its other effects', 'Tentacle: its other effects', Tentacle Slam]
Owl:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., fly 60 ft.', scores: 3 13 8 2 12 7}
  numbers: {hp: 1, ac: 11, attack: +3, damage: 1, attacks: 1, damage_type: slashing, size: tiny, speed: 5, initiative: +1, athletics: -4, acrobatics: +1, stealth: +5, perception: +5, strength: -4, dexterity: +1, constitution: -1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 6}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +3, damage: 1}]
  not_counted: [Flyby]
Owlbear:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 7d10+21, speed: '40 ft., climb 40 ft.', scores: 20 12 17 3 12 7}
  numbers: {hp: 59, ac: 13, attack: +7, damage: 2d8+5, attacks: 2, damage_type: slashing, size: large, speed: 40, initiative: +1, athletics: +5, acrobatics: +1, stealth: +1, perception: +5, strength: +5, dexterity: +1, constitution: +3, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +7, damage: 2d8+5}]
Panther:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 3d8, speed: '50 ft., climb 40 ft.', scores: 14 16 10 3 14 7}
  numbers: {hp: 13, ac: 13, attack: +5, damage: 1d6+3, attacks: 1, damage_type: slashing, size: medium, speed: 50, initiative: +3, athletics: +2, acrobatics: +3, stealth: +6, perception: +4, strength: +2, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +2, charisma: -2, unarmed_dc: 12}
  abilities: {Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d6+3}]
  not_counted: [Nimble Escape]
Pegasus:
  printed: {challenge: 2, type: celestial, size: large, hit_dice: 7d10+21, speed: '60 ft., fly 90 ft.', scores: 18 15 16 10 15 13}
  numbers: {hp: 59, ac: 12, attack: +6, damage: 1d6+4 bludgeoning + 2d4 radiant, attacks: 1, damage_type: bludgeoning, size: large, speed: 60, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +6, strength: +4, dexterity: +4, constitution: +5, intelligence: +0, wisdom: +4, charisma: +3, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 1d6+2d4+4}]
Phase Spider:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 7d10+7, speed: '30 ft., climb 30 ft.', scores: 15 16 12 6 10 6}
  numbers: {hp: 45, ac: 14, attack: +5, damage: 1d10+3 piercing + 2d8 poison, attacks: 2, damage_type: piercing, size: large, speed: 30, initiative: +3, athletics: +2, acrobatics: +3, stealth: +7, perception: +0, strength: +2, dexterity: +3, constitution: +1, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+2d8+3}]
  not_counted: ['Bite: its other effects', Ethereal Sight, Spider Climb, Web Walker, Ethereal Jaunt]
Piranha:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., swim 40 ft.', scores: 2 16 9 1 7 2}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: piercing, size: tiny, speed: 5, initiative: +3, athletics: -4, acrobatics: +3, stealth: +3, perception: -2, strength: -4, dexterity: +3, constitution: -1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1}]
  not_counted: [Water Breathing]
Pirate:
  printed: {challenge: 1, type: humanoid, size: medium, hit_dice: 6d8+6, speed: 30 ft., scores: 10 16 12 8 12 14}
  numbers: {hp: 33, ac: 14, attack: +5, damage: 1d4+3, attacks: 2, damage_type: piercing, size: medium, speed: 30, initiative: +5, athletics: +0, acrobatics: +3, stealth: +3, perception: +1, strength: +0, dexterity: +5, constitution: +1, intelligence: -1, wisdom: +1, charisma: +4, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Dagger, Dagger'}, Multiattack (ranged): {makes: 'Dagger (ranged), Dagger (ranged)'}, Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Dagger, bonus: +5, damage: 1d4+3}]
  not_counted: ['Multiattack: the rest of it', Enthralling Panache]
Pirate Captain:
  printed: {challenge: 6, type: humanoid, size: medium, hit_dice: 13d8+26, speed: 30 ft., scores: 10 18 14 10 14 17}
  numbers: {hp: 84, ac: 17, attack: +7, damage: 2d8+4, attacks: 3, damage_type: piercing, size: medium, speed: 30, initiative: +7, athletics: +0, acrobatics: +7, stealth: +4, perception: +5, strength: +3, dexterity: +7, constitution: +2, intelligence: +0, wisdom: +5, charisma: +6, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Rapier, Rapier, Rapier'}, Multiattack (ranged): {makes: 'Pistol, Pistol, Pistol'}, Rapier: {action: attack}, Pistol: {action: ranged-attack, attack: +7, damage: 2d10+4 piercing, range: 30, long_range: 90}}
  attacks: [{name: Rapier, bonus: +7, damage: 2d8+4}, {name: Pistol, bonus: +7, damage: 2d10+4}]
  not_counted: ['Rapier: its other effects', Captain's Charm]
Pit Fiend:
  printed: {challenge: 20, type: fiend, size: large, hit_dice: 27d10+189, speed: '30 ft., fly 60 ft.', scores: 26 14 24 22 18 24}
  numbers: {hp: 337, ac: 21, attack: +14, damage: 4d8+8, attacks: 2, damage_type: necrotic, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, size: large, speed: 30, initiative: +14, athletics: +8, acrobatics: +2, stealth: +2, perception: +10, strength: +8, dexterity: +8, constitution: +7, intelligence: +6, wisdom: +10, charisma: +7, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Bite, Devilish Claw, Devilish Claw, Fiery Mace'}, Bite: {action: attack, attack: +14, damage: 3d6+8 piercing, reach: 10}, Devilish Claw: {action: attack, reach: 10}, Fiery Mace: {action: attack, attack: +14, damage: 4d6+8 force + 6d6 fire, reach: 10}}
  attacks: [{name: Bite, bonus: +14, damage: 3d6+8}, {name: Devilish Claw, bonus: +14, damage: 4d8+8}, {name: Fiery Mace, bonus: +14, damage: 4d6+6d6+8}]
  not_counted: ['Bite: its other effects', Diabolical Restoration, Fear Aura, Legendary Resistance, Magic Resistance, Hellfire Spellcasting]
Planetar:
  printed: {challenge: 16, type: celestial, size: large, hit_dice: 21d10+147, speed: '40 ft., fly 120 ft. (hover)', scores: 24 20 24 19 22 25}
  numbers: {hp: 262, ac: 19, attack: +12, damage: 2d6+7 slashing + 4d8 radiant, attacks: 3, damage_type: slashing, resistances: radiant, condition_immunities: 'charmed, exhaustion, frightened', size: large, speed: 40, initiative: +10, athletics: +7, acrobatics: +5, stealth: +5, perception: +11, strength: +12, dexterity: +5, constitution: +12, intelligence: +4, wisdom: +11, charisma: +12, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Radiant Sword, Radiant Sword, Radiant Sword'}, Radiant Sword: {action: attack, reach: 10}, Holy Burst: {action: save-for-damage, damage: 7d6 radiant, dc: 20, save: dexterity, half: true, range: 120, area: 20 ft sphere}}
  attacks: [{name: Radiant Sword, bonus: +12, damage: 2d6+4d8+7}]
  not_counted: ['Multiattack: the rest of it', Divine Awareness, Exalted Restoration, Magic Resistance, Spellcasting, Divine Aid]
Plesiosaurus:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 8d10+24, speed: '20 ft., swim 40 ft.', scores: 18 15 16 2 12 5}
  numbers: {hp: 68, ac: 13, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, size: large, speed: 20, initiative: +2, athletics: +4, acrobatics: +2, stealth: +4, perception: +3, strength: +4, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 14}
  abilities: {Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}]
  not_counted: [Hold Breath]
Polar Bear:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 5d10+15, speed: '40 ft., swim 40 ft.', scores: 20 14 16 2 13 7}
  numbers: {hp: 42, ac: 12, attack: +7, damage: 1d8+5, attacks: 2, damage_type: slashing, resistances: cold, size: large, speed: 40, initiative: +2, athletics: +5, acrobatics: +2, stealth: +4, perception: +5, strength: +5, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +7, damage: 1d8+5}]
Pony:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 15 10 13 2 11 7}
  numbers: {hp: 11, ac: 10, attack: +4, damage: 1d4+2, attacks: 1, damage_type: bludgeoning, size: medium, speed: 40, initiative: +0, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +4, damage: 1d4+2}]
Priest:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 7d8+7, speed: 30 ft., scores: 16 10 12 13 16 13}
  numbers: {hp: 38, ac: 13, attack: +5, damage: 1d6+3 bludgeoning + 2d4 radiant, attacks: 2, damage_type: bludgeoning, size: medium, speed: 30, initiative: +0, athletics: +3, acrobatics: +0, stealth: +0, perception: +5, strength: +3, dexterity: +0, constitution: +1, intelligence: +1, wisdom: +3, charisma: +1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Mace, Mace'}, Multiattack (ranged): {makes: 'Radiant Flame, Radiant Flame'}, Mace: {action: attack}, Radiant Flame: {action: ranged-attack, attack: +5, damage: 2d10 radiant, range: 60, long_range: 60}}
  attacks: [{name: Mace, bonus: +5, damage: 1d6+2d4+3}, {name: Radiant Flame, bonus: +5, damage: 2d10}]
  not_counted: [Spellcasting, Divine Aid]
Priest Acolyte:
  printed: {challenge: 1/4, type: humanoid, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 14 10 12 10 14 11}
  numbers: {hp: 11, ac: 13, attack: +4, damage: 1d6+2 bludgeoning + 1d4 radiant, attacks: 1, damage_type: bludgeoning, size: medium, speed: 30, initiative: +0, athletics: +2, acrobatics: +0, stealth: +0, perception: +2, strength: +2, dexterity: +0, constitution: +1, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 12}
  abilities: {Mace: {action: attack}, Radiant Flame: {action: ranged-attack, attack: +4, damage: 2d6 radiant, range: 60, long_range: 60}}
  attacks: [{name: Mace, bonus: +4, damage: 1d6+1d4+2}, {name: Radiant Flame, bonus: +4, damage: 2d6}]
  not_counted: [Spellcasting, Divine Aid]
Pseudodragon:
  printed: {challenge: 1/4, type: dragon, size: tiny, hit_dice: 3d4+3, speed: '15 ft., fly 60 ft.', scores: 6 15 13 10 12 10}
  numbers: {hp: 10, ac: 14, attack: +4, damage: 1d4+2, attacks: 2, damage_type: piercing, size: tiny, speed: 15, initiative: +2, athletics: -2, acrobatics: +2, stealth: +4, perception: +5, strength: -2, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 8}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Sting: {action: save-for-damage, damage: 2d4 poison, dc: 12, save: constitution, half: false, range: 5}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
  not_counted: ['Sting: its other effects', Magic Resistance]
Pteranodon:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 3d8, speed: '10 ft., fly 60 ft.', scores: 12 15 10 2 9 5}
  numbers: {hp: 13, ac: 13, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, size: medium, speed: 10, initiative: +2, athletics: +1, acrobatics: +2, stealth: +2, perception: +1, strength: +1, dexterity: +2, constitution: +0, intelligence: -4, wisdom: -1, charisma: -3, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
  not_counted: [Flyby]
Purple Worm:
  printed: {challenge: 15, type: monstrosity, size: gargantuan, hit_dice: 15d20+90, speed: '50 ft., burrow 50 ft.', scores: 28 7 22 1 8 4}
  numbers: {hp: 247, ac: 18, attack: +14, damage: 2d6+9 piercing + 10d6 poison, attacks: 1, damage_type: piercing, escape_dc: 19, size: gargantuan, speed: 50, initiative: +3, athletics: +9, acrobatics: -2, stealth: -2, perception: -1, strength: +9, dexterity: -2, constitution: +11, intelligence: -5, wisdom: +4, charisma: -3, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Bite, Tail Stinger'}, Bite: {action: attack, attack: +14, damage: 3d8+9 piercing, reach: 10}, Tail Stinger: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +14, damage: 3d8+9}, {name: Tail Stinger, bonus: +14, damage: 2d6+10d6+9}]
  not_counted: ['Bite: its other effects', Tunneler, Swallow]
Quasit:
  printed: {challenge: 1, type: fiend, size: tiny, hit_dice: 10d4, speed: 40 ft., scores: 5 17 10 7 10 10}
  numbers: {hp: 25, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, size: tiny, speed: 40, initiative: +3, athletics: -3, acrobatics: +3, stealth: +5, perception: +0, strength: -3, dexterity: +3, constitution: +0, intelligence: -2, wisdom: +0, charisma: +0, unarmed_dc: 7}
  abilities: {Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d4+3}]
  not_counted: ['Rend: its other effects', Magic Resistance, Scare, Shape-Shift, Invisibility]
Rakshasa:
  printed: {challenge: 13, type: fiend, size: medium, hit_dice: 26d8+104, speed: 40 ft., scores: 14 17 18 13 16 20}
  numbers: {hp: 221, ac: 17, attack: +10, damage: 2d6+5 slashing + 3d12 necrotic, attacks: 3, damage_type: slashing, vulnerabilities: piercing, condition_immunities: 'charmed, frightened', size: medium, speed: 40, initiative: +8, athletics: +2, acrobatics: +3, stealth: +3, perception: +8, strength: +2, dexterity: +3, constitution: +4, intelligence: +1, wisdom: +3, charisma: +5, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Cursed Touch, Cursed Touch, Cursed Touch'}, Cursed Touch: {action: attack}, Baleful Command: {action: save-for-damage, damage: 8d6 psychic, dc: 18, save: wisdom, half: false, recharge: 5}}
  attacks: [{name: Cursed Touch, bonus: +10, damage: 2d6+3d12+5}]
  not_counted: ['Cursed Touch: its other effects', 'Baleful Command: its other effects', Greater Magic Resistance, Fiendish Restoration, Spellcasting]
Rat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., climb 20 ft.', scores: 2 11 9 2 10 4}
  numbers: {hp: 1, ac: 10, attack: +2, damage: 1, attacks: 1, damage_type: piercing, size: tiny, speed: 20, initiative: +0, athletics: -4, acrobatics: +0, stealth: +0, perception: +2, strength: -4, dexterity: +0, constitution: -1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1}]
  not_counted: [Agile]
Raven:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '10 ft., fly 50 ft.', scores: 2 14 10 5 13 6}
  numbers: {hp: 2, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: piercing, size: tiny, speed: 10, initiative: +2, athletics: -4, acrobatics: +2, stealth: +2, perception: +3, strength: -4, dexterity: +2, constitution: +0, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 6}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1}]
  not_counted: [Mimicry]
Red Dragon Wyrmling:
  printed: {challenge: 4, type: dragon, size: medium, hit_dice: 10d8+30, speed: '30 ft., climb 30 ft., fly 60 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 75, ac: 17, attack: +6, damage: 1d10+4 slashing + 1d6 fire, attacks: 2, damage_type: slashing, immunities: fire, size: medium, speed: 30, initiative: +2, athletics: +4, acrobatics: +0, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Fire Breath: {action: save-for-damage, damage: 7d6 fire, dc: 13, save: dexterity, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +6, damage: 1d10+1d6+4}]
Reef Shark:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 4d8+4, speed: '5 ft., swim 30 ft.', scores: 14 15 13 1 10 4}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 2d4+2, attacks: 1, damage_type: piercing, size: medium, speed: 5, initiative: +2, athletics: +2, acrobatics: +2, stealth: +2, perception: +2, strength: +2, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 2d4+2}]
  not_counted: [Pack Tactics, Water Breathing]
Remorhaz:
  printed: {challenge: 11, type: monstrosity, size: huge, hit_dice: 17d12+85, speed: '40 ft., burrow 30 ft.', scores: 24 13 21 4 10 5}
  numbers: {hp: 195, ac: 17, attack: +11, damage: 2d10+7 piercing + 4d6 fire, attacks: 1, damage_type: piercing, immunities: 'cold, fire', escape_dc: 17, size: huge, speed: 40, initiative: +5, athletics: +7, acrobatics: +1, stealth: +1, perception: +0, strength: +7, dexterity: +1, constitution: +5, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 19}
  abilities: {Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +11, damage: 2d10+4d6+7}]
  not_counted: ['Bite: its other effects', Heat Aura, Swallow]
Rhinoceros:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 6d10+12, speed: 40 ft., scores: 21 8 15 2 12 6}
  numbers: {hp: 45, ac: 13, attack: +7, damage: 2d8+5, attacks: 1, damage_type: piercing, size: large, speed: 40, initiative: -1, athletics: +5, acrobatics: -1, stealth: -1, perception: +1, strength: +5, dexterity: -1, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Gore: {action: attack}}
  attacks: [{name: Gore, bonus: +7, damage: 2d8+5}]
  not_counted: ['Gore: its other effects']
Riding Horse:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+2, speed: 60 ft., scores: 16 13 12 2 11 7}
  numbers: {hp: 13, ac: 11, attack: +5, damage: 1d8+3, attacks: 1, damage_type: bludgeoning, size: large, speed: 60, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +0, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 13}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +5, damage: 1d8+3}]
Roc:
  printed: {challenge: 11, type: monstrosity, size: gargantuan, hit_dice: 16d20+80, speed: '20 ft., fly 120 ft.', scores: 28 10 20 3 10 9}
  numbers: {hp: 248, ac: 15, attack: +13, damage: 3d12+9, attacks: 2, damage_type: piercing, escape_dc: 19, size: gargantuan, speed: 20, initiative: +8, athletics: +9, acrobatics: +0, stealth: +0, perception: +8, strength: +9, dexterity: +4, constitution: +5, intelligence: -4, wisdom: +4, charisma: -1, unarmed_dc: 21}
  abilities: {Multiattack: {makes: 'Beak, Beak'}, Beak: {action: attack, reach: 10}, Talons: {action: attack, attack: +13, damage: 4d6+9 slashing}}
  attacks: [{name: Beak, bonus: +13, damage: 3d12+9}, {name: Talons, bonus: +13, damage: 4d6+9}]
  not_counted: ['Talons: its other effects', 'Multiattack: the rest of it', Swoop]
Roper:
  printed: {challenge: 5, type: aberration, size: large, hit_dice: 11d10+33, speed: '10 ft., climb 20 ft.', scores: 18 8 17 7 16 6}
  numbers: {hp: 93, ac: 20, attack: +7, damage: 3d8+4, attacks: 2, damage_type: piercing, escape_dc: 14, size: large, speed: 10, initiative: +5, athletics: +4, acrobatics: -1, stealth: +5, perception: +6, strength: +4, dexterity: -1, constitution: +3, intelligence: -2, wisdom: +3, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +7, damage: 3d8+4}, {name: Tentacle, bonus: +7, damage: ''}]
  not_counted: ['Multiattack: the rest of it', Spider Climb, Tentacle, Reel]
Rust Monster:
  printed: {challenge: 1/2, type: monstrosity, size: medium, hit_dice: 6d8+6, speed: 40 ft., scores: 13 12 13 2 13 6}
  numbers: {hp: 33, ac: 14, attack: +3, damage: 1d8+1, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +1, athletics: +1, acrobatics: +1, stealth: +1, perception: +1, strength: +1, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1d8+1}]
  not_counted: [Iron Scent, Multiattack, Antennae, Destroy Metal]
Saber-Toothed Tiger:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 7d10+14, speed: 40 ft., scores: 18 17 15 3 12 8}
  numbers: {hp: 52, ac: 13, attack: +6, damage: 2d6+4, attacks: 2, damage_type: slashing, size: large, speed: 40, initiative: +3, athletics: +4, acrobatics: +3, stealth: +7, perception: +5, strength: +6, dexterity: +5, constitution: +2, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +6, damage: 2d6+4}]
  not_counted: [Running Leap, Nimble Escape]
Sahuagin Warrior:
  printed: {challenge: 1/2, type: fiend, size: medium, hit_dice: 4d8+4, speed: '30 ft., swim 40 ft.', scores: 13 11 12 12 13 9}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 1d6+1, attacks: 2, damage_type: slashing, resistances: 'acid, cold', size: medium, speed: 30, initiative: +0, athletics: +1, acrobatics: +0, stealth: +0, perception: +5, strength: +1, dexterity: +0, constitution: +1, intelligence: +1, wisdom: +1, charisma: -1, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +3, damage: 1d6+1}]
  not_counted: [Blood Frenzy, Limited Amphibiousness, Shark Telepathy, Aquatic Charge]
Salamander:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+24, speed: '30 ft., climb 30 ft.', scores: 18 14 15 11 10 12}
  numbers: {hp: 90, ac: 15, attack: +7, damage: 2d8+4 piercing + 2d6 fire, attacks: 2, damage_type: piercing, immunities: fire, vulnerabilities: cold, escape_dc: 14, size: large, speed: 30, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +0, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Flame Spear, Flame Spear'}, Multiattack (ranged): {makes: 'Flame Spear (ranged), Flame Spear (ranged)'}, Flame Spear: {action: attack}, Flame Spear (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Flame Spear, bonus: +7, damage: 2d8+2d6+4}]
  not_counted: ['Flame Spear: its other effects', 'Multiattack: the rest of it', Fire Aura, Constrict]
Satyr:
  printed: {challenge: 1/2, type: fey, size: medium, hit_dice: 7d8, speed: 40 ft., scores: 12 16 11 12 10 14}
  numbers: {hp: 31, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: bludgeoning, size: medium, speed: 40, initiative: +3, athletics: +1, acrobatics: +3, stealth: +5, perception: +2, strength: +1, dexterity: +3, constitution: +0, intelligence: +1, wisdom: +0, charisma: +2, unarmed_dc: 11}
  abilities: {Hooves: {action: attack}, Mockery: {action: save-for-damage, damage: 1d6+2 psychic, dc: 12, save: wisdom, half: false, range: 90}}
  attacks: [{name: Hooves, bonus: +5, damage: 1d4+3}]
  not_counted: ['Hooves: its other effects', Magic Resistance]
Scorpion:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: 10 ft., scores: 2 11 8 1 8 2}
  numbers: {hp: 1, ac: 11, attack: +2, damage: 1 piercing + 1d6 poison, attacks: 1, damage_type: piercing, size: tiny, speed: 10, initiative: +0, athletics: -4, acrobatics: +0, stealth: +0, perception: -1, strength: -4, dexterity: +0, constitution: -1, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 6}
  abilities: {Sting: {action: attack}}
  attacks: [{name: Sting, bonus: +2, damage: 1d6+1}]
Scout:
  printed: {challenge: 1/2, type: humanoid, size: medium, hit_dice: 3d8+3, speed: 30 ft., scores: 11 14 12 11 13 11}
  numbers: {hp: 16, ac: 13, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, size: medium, speed: 30, initiative: +2, athletics: +0, acrobatics: +2, stealth: +6, perception: +5, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Shortsword, Shortsword'}, Multiattack (ranged): {makes: 'Longbow, Longbow'}, Shortsword: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Sea Hag:
  printed: {challenge: 2, type: fey, size: medium, hit_dice: 7d8+21, speed: '30 ft., swim 40 ft.', scores: 16 13 16 12 12 13}
  numbers: {hp: 52, ac: 14, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: medium, speed: 30, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +1, strength: +3, dexterity: +1, constitution: +3, intelligence: +1, wisdom: +1, charisma: +1, unarmed_dc: 13}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +5, damage: 2d6+3}]
  not_counted: [Amphibious, Vile Appearance, Death Glare, Illusory Appearance]
Seahorse:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., swim 20 ft.', scores: 1 12 8 1 10 2}
  numbers: {hp: 1, ac: 12, damage: 0, attacks: 1, size: tiny, speed: 5, initiative: +1, athletics: -5, acrobatics: +1, stealth: +5, perception: +2, strength: -5, dexterity: +1, constitution: -1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 5}
  not_counted: [Water Breathing, Bubble Dash]
Shadow:
  printed: {challenge: 1/2, type: undead, size: medium, hit_dice: 5d8+5, speed: 40 ft., scores: 6 14 13 6 10 8}
  numbers: {hp: 27, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: necrotic, resistances: 'acid, cold, fire, lightning, thunder', immunities: 'necrotic, poison', vulnerabilities: radiant, condition_immunities: 'exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, speed: 40, initiative: +2, athletics: -2, acrobatics: +2, stealth: +6, perception: +0, strength: -2, dexterity: +2, constitution: +1, intelligence: -2, wisdom: +0, charisma: -1, unarmed_dc: 8}
  abilities: {Draining Swipe: {action: attack}}
  attacks: [{name: Draining Swipe, bonus: +4, damage: 1d6+2}]
  not_counted: ['Draining Swipe: its other effects', Amorphous, Sunlight Weakness, Shadow Stealth]
Shambling Mound:
  printed: {challenge: 5, type: plant, size: large, hit_dice: 13d10+39, speed: '30 ft., swim 20 ft.', scores: 18 8 16 5 10 5}
  numbers: {hp: 110, ac: 15, attack: +7, damage: 1d6+4 bludgeoning + 2d4 lightning, attacks: 3, damage_type: bludgeoning, resistances: 'cold, fire', immunities: lightning, condition_immunities: 'deafened, exhaustion', escape_dc: 14, size: large, speed: 30, initiative: -1, athletics: +4, acrobatics: -1, stealth: +3, perception: +0, strength: +4, dexterity: -1, constitution: +3, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Charged Tendril, Charged Tendril, Charged Tendril'}, Charged Tendril: {action: attack, reach: 10}}
  attacks: [{name: Charged Tendril, bonus: +7, damage: 1d6+2d4+4}]
  not_counted: ['Charged Tendril: its other effects', 'Multiattack: the rest of it', Lightning Absorption, Engulf]
Shield Guardian:
  printed: {challenge: 7, type: construct, size: large, hit_dice: 15d10+60, speed: 30 ft., scores: 18 8 18 7 10 3}
  numbers: {hp: 142, ac: 17, attack: +7, damage: 2d6+4 bludgeoning + 2d6 force, attacks: 2, damage_type: bludgeoning, immunities: poison, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', size: large, speed: 30, initiative: -1, athletics: +4, acrobatics: -1, stealth: -1, perception: +0, strength: +4, dexterity: -1, constitution: +4, intelligence: -2, wisdom: +0, charisma: -4, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack, reach: 10}}
  traits: {regeneration: {amount: 10}}
  attacks: [{name: Fist, bonus: +7, damage: 2d6+2d6+4}]
  not_counted: [Bound, Spell Storing]
Shrieker Fungus:
  printed: {challenge: 0, type: plant, size: medium, hit_dice: 3d8, speed: 5 ft., scores: 1 1 10 1 3 1}
  numbers: {hp: 13, ac: 5, damage: 0, attacks: 1, condition_immunities: 'blinded, charmed, deafened, frightened', size: medium, speed: 5, initiative: -5, athletics: -5, acrobatics: -5, stealth: -5, perception: -4, strength: -5, dexterity: -5, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 5}
Silver Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 6d8+18, speed: '30 ft., fly 60 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 45, ac: 17, attack: +6, damage: 1d10+4, attacks: 2, damage_type: piercing, immunities: cold, size: medium, speed: 30, initiative: +2, athletics: +4, acrobatics: +0, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Cold Breath: {action: save-for-damage, damage: 4d8 cold, dc: 13, save: constitution, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +6, damage: 1d10+4}]
  not_counted: [Paralyzing Breath]
Skeleton:
  printed: {challenge: 1/4, type: undead, size: medium, hit_dice: 2d8+4, speed: 30 ft., scores: 10 16 15 6 8 5}
  numbers: {hp: 13, ac: 14, attack: +5, damage: 1d6+3, attacks: 1, damage_type: piercing, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: medium, speed: 30, initiative: +3, athletics: +0, acrobatics: +3, stealth: +3, perception: -1, strength: +0, dexterity: +3, constitution: +2, intelligence: -2, wisdom: -1, charisma: -3, unarmed_dc: 10}
  abilities: {Shortsword: {action: attack}, Shortbow: {action: ranged-attack, attack: +5, damage: 1d6+3 piercing, range: 80, long_range: 320}}
  attacks: [{name: Shortsword, bonus: +5, damage: 1d6+3}, {name: Shortbow, bonus: +5, damage: 1d6+3}]
Solar:
  printed: {challenge: 21, type: celestial, size: large, hit_dice: 22d10+176, speed: '50 ft., fly 150 ft. (hover)', scores: 26 22 26 25 25 30}
  numbers: {hp: 297, ac: 21, attack: +15, damage: 4d6+8 slashing + 8d8 radiant, attacks: 2, damage_type: slashing, immunities: 'poison, radiant', condition_immunities: 'charmed, exhaustion, frightened, poisoned', size: large, speed: 50, initiative: +20, athletics: +8, acrobatics: +6, stealth: +6, perception: +14, strength: +8, dexterity: +6, constitution: +8, intelligence: +7, wisdom: +7, charisma: +10, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Flying Sword, Flying Sword'}, Multiattack (ranged): {makes: 'Flying Sword (ranged), Flying Sword (ranged)'}, Flying Sword: {action: attack, reach: 10}, Flying Sword (ranged): {action: ranged-attack, range: 120, long_range: 120}}
  attacks: [{name: Flying Sword, bonus: +15, damage: 4d6+8d8+8}]
  not_counted: ['Flying Sword: its other effects', 'Multiattack: the rest of it', Divine Awareness, Exalted Restoration, Legendary Resistance, Magic Resistance, Slaying Bow, Spellcasting, Divine Aid, Legendary actions]
Specter:
  printed: {challenge: 1, type: undead, size: medium, hit_dice: 5d8, speed: '30 ft., fly 50 ft. (hover)', scores: 1 14 11 10 10 11}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 2d6, attacks: 1, damage_type: necrotic, resistances: 'acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, speed: 30, initiative: +2, athletics: -5, acrobatics: +2, stealth: +2, perception: +0, strength: -5, dexterity: +2, constitution: +0, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 5}
  abilities: {Life Drain: {action: attack}}
  attacks: [{name: Life Drain, bonus: +4, damage: 2d6}]
  not_counted: ['Life Drain: its other effects', Incorporeal Movement, Sunlight Sensitivity]
Sphinx of Lore:
  printed: {challenge: 11, type: celestial, size: large, hit_dice: 20d10+60, speed: '40 ft., fly 60 ft.', scores: 18 15 16 18 18 18}
  numbers: {hp: 170, ac: 17, attack: +8, damage: 3d6+4, attacks: 3, damage_type: slashing, resistances: 'necrotic, radiant', immunities: psychic, condition_immunities: 'charmed, frightened', size: large, speed: 40, initiative: +6, athletics: +4, acrobatics: +2, stealth: +2, perception: +8, strength: +4, dexterity: +2, constitution: +3, intelligence: +4, wisdom: +4, charisma: +4, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Claw, Claw, Claw'}, Claw: {action: attack}, Mind-Rending Roar: {action: save-for-damage, damage: 10d6 psychic, dc: 16, save: wisdom, half: false, recharge: 5}}
  attacks: [{name: Claw, bonus: +8, damage: 3d6+4}]
  not_counted: ['Mind-Rending Roar: its other effects', Inscrutable, Legendary Resistance, Spellcasting, Legendary actions]
Sphinx of Valor:
  printed: {challenge: 17, type: celestial, size: large, hit_dice: 19d10+95, speed: '40 ft., fly 60 ft.', scores: 22 10 20 16 23 18}
  numbers: {hp: 199, ac: 17, attack: +12, damage: 4d6+6, attacks: 2, damage_type: slashing, resistances: 'necrotic, radiant', immunities: psychic, condition_immunities: 'charmed, frightened', size: large, speed: 40, initiative: +4, athletics: +6, acrobatics: +0, stealth: +0, perception: +12, strength: +6, dexterity: +6, constitution: +11, intelligence: +9, wisdom: +12, charisma: +4, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +12, damage: 4d6+6}]
  not_counted: ['Multiattack: the rest of it', Inscrutable, Legendary Resistance, Roar, Spellcasting, Legendary actions]
Sphinx of Wonder:
  printed: {challenge: 1, type: celestial, size: tiny, hit_dice: 7d4+7, speed: '20 ft., fly 40 ft.', scores: 6 17 13 15 12 11}
  numbers: {hp: 24, ac: 13, attack: +5, damage: 1d4+3 slashing + 2d6 radiant, attacks: 1, damage_type: slashing, resistances: 'necrotic, psychic, radiant', size: tiny, speed: 20, initiative: +3, athletics: -2, acrobatics: +3, stealth: +5, perception: +1, strength: -2, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +1, charisma: +0, unarmed_dc: 8}
  abilities: {Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d4+2d6+3}]
  not_counted: [Magic Resistance]
Spider:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., climb 20 ft.', scores: 2 14 8 1 10 2}
  numbers: {hp: 1, ac: 12, attack: +4, damage: 1 piercing + 1d4 poison, attacks: 1, damage_type: piercing, size: tiny, speed: 20, initiative: +2, athletics: -4, acrobatics: +2, stealth: +4, perception: +0, strength: -4, dexterity: +2, constitution: -1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+1}]
  not_counted: [Spider Climb, Web Walker]
Spirit Naga:
  printed: {challenge: 8, type: fiend, size: large, hit_dice: 18d10+36, speed: 40 ft., scores: 18 17 14 16 15 16}
  numbers: {hp: 135, ac: 17, attack: +7, damage: 1d6+4 piercing + 4d6 poison, attacks: 3, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, poisoned', size: large, speed: 40, initiative: +3, athletics: +4, acrobatics: +3, stealth: +3, perception: +2, strength: +4, dexterity: +6, constitution: +5, intelligence: +3, wisdom: +5, charisma: +6, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Bite, Bite'}, Multiattack (ranged): {makes: 'Necrotic Ray, Necrotic Ray, Necrotic Ray'}, Bite: {action: attack, reach: 10}, Necrotic Ray: {action: ranged-attack, attack: +6, damage: 6d6 necrotic, range: 60, long_range: 60}}
  attacks: [{name: Bite, bonus: +7, damage: 1d6+4d6+4}, {name: Necrotic Ray, bonus: +6, damage: 6d6}]
  not_counted: [Fiendish Restoration, Spellcasting]
Sprite:
  printed: {challenge: 1/4, type: fey, size: tiny, hit_dice: 4d4, speed: '10 ft., fly 40 ft.', scores: 3 18 10 14 13 11}
  numbers: {hp: 10, ac: 15, attack: +6, damage: 1d4+4, attacks: 1, damage_type: piercing, size: tiny, speed: 10, initiative: +4, athletics: -4, acrobatics: +4, stealth: +8, perception: +3, strength: -4, dexterity: +4, constitution: +0, intelligence: +2, wisdom: +1, charisma: +0, unarmed_dc: 6}
  abilities: {Needle Sword: {action: attack}, Enchanting Bow: {action: ranged-attack, attack: +6, damage: 1 piercing, range: 40, long_range: 160}}
  attacks: [{name: Needle Sword, bonus: +6, damage: 1d4+4}, {name: Enchanting Bow, bonus: +6, damage: 1}]
  not_counted: ['Enchanting Bow: its other effects', Heart Sight, Invisibility]
Spy:
  printed: {challenge: 1, type: humanoid, size: medium, hit_dice: 6d8, speed: '30 ft., climb 30 ft.', scores: 10 15 10 12 14 16}
  numbers: {hp: 27, ac: 12, attack: +4, damage: 1d6+2 piercing + 2d6 poison, attacks: 1, damage_type: piercing, size: medium, speed: 30, initiative: +4, athletics: +0, acrobatics: +2, stealth: +6, perception: +6, strength: +0, dexterity: +2, constitution: +0, intelligence: +1, wisdom: +2, charisma: +3, unarmed_dc: 10}
  abilities: {Shortsword: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing + 2d6 poison, range: 30, long_range: 120}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2d6+2}, {name: Hand Crossbow, bonus: +4, damage: 1d6+2d6+2}]
  not_counted: [Cunning Action]
Steam Mephit:
  printed: {challenge: 1/4, type: elemental, size: small, hit_dice: 5d6, speed: '30 ft., fly 30 ft.', scores: 5 11 10 11 10 12}
  numbers: {hp: 17, ac: 10, attack: +2, damage: 1d4 slashing + 1d4 fire, attacks: 1, damage_type: slashing, immunities: 'fire, poison', condition_immunities: 'exhaustion, poisoned', size: small, speed: 30, initiative: +0, athletics: -3, acrobatics: +0, stealth: +2, perception: +0, strength: -3, dexterity: +0, constitution: +0, intelligence: +0, wisdom: +0, charisma: +1, unarmed_dc: 7}
  abilities: {Claw: {action: attack}, Steam Breath: {action: save-for-damage, damage: 2d4 fire, dc: 10, save: constitution, half: true, range: 15, area: 15 ft cone, recharge: 6}}
  attacks: [{name: Claw, bonus: +2, damage: 1d4+1d4}]
  not_counted: ['Steam Breath: its other effects', Blurred Form, Death Burst]
Stirge:
  printed: {challenge: 1/8, type: monstrosity, size: tiny, hit_dice: 2d4, speed: '10 ft., fly 40 ft.', scores: 4 16 11 2 8 6}
  numbers: {hp: 5, ac: 13, attack: +5, damage: 1d6+3, attacks: 1, damage_type: piercing, size: tiny, speed: 10, initiative: +3, athletics: -3, acrobatics: +3, stealth: +3, perception: -1, strength: -3, dexterity: +3, constitution: +0, intelligence: -4, wisdom: -1, charisma: -2, unarmed_dc: 7}
  abilities: {Proboscis: {action: attack}}
  attacks: [{name: Proboscis, bonus: +5, damage: 1d6+3}]
  not_counted: ['Proboscis: its other effects']
Stone Giant:
  printed: {challenge: 7, type: giant, size: huge, hit_dice: 11d12+55, speed: 40 ft., scores: 23 15 20 10 12 9}
  numbers: {hp: 126, ac: 17, attack: +9, damage: 3d10+6, attacks: 2, damage_type: bludgeoning, size: huge, speed: 40, initiative: +5, athletics: +12, acrobatics: +2, stealth: +5, perception: +4, strength: +6, dexterity: +5, constitution: +8, intelligence: +0, wisdom: +4, charisma: -1, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Stone Club, Stone Club'}, Multiattack (ranged): {makes: 'Boulder, Boulder'}, Stone Club: {action: attack, reach: 15}, Boulder: {action: ranged-attack, attack: +9, damage: 2d8+6 bludgeoning, range: 60, long_range: 240}}
  attacks: [{name: Stone Club, bonus: +9, damage: 3d10+6}, {name: Boulder, bonus: +9, damage: 2d8+6}]
  not_counted: ['Boulder: its other effects']
Stone Golem:
  printed: {challenge: 10, type: construct, size: large, hit_dice: 21d10+105, speed: 30 ft., scores: 22 9 20 3 11 1}
  numbers: {hp: 220, ac: 18, attack: +10, damage: 2d8+6 bludgeoning + 2d8 force, attacks: 2, damage_type: bludgeoning, immunities: 'poison, psychic', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', size: large, speed: 30, initiative: +3, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -5, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Multiattack (ranged): {makes: 'Force Bolt, Force Bolt'}, Slam: {action: attack}, Force Bolt: {action: ranged-attack, attack: +9, damage: 4d10 force, range: 120, long_range: 120}}
  attacks: [{name: Slam, bonus: +10, damage: 2d8+2d8+6}, {name: Force Bolt, bonus: +9, damage: 4d10}]
  not_counted: [Immutable Form, Slow]
Storm Giant:
  printed: {challenge: 13, type: giant, size: huge, hit_dice: 20d12+100, speed: '50 ft., fly 25 ft. (hover), swim 50 ft.', scores: 29 14 20 16 20 18}
  numbers: {hp: 230, ac: 16, attack: +14, damage: 4d6+9 slashing + 3d8 lightning, attacks: 2, damage_type: slashing, resistances: cold, immunities: 'lightning, thunder', size: huge, speed: 50, initiative: +7, athletics: +14, acrobatics: +2, stealth: +2, perception: +10, strength: +14, dexterity: +2, constitution: +10, intelligence: +3, wisdom: +10, charisma: +9, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Storm Sword, Storm Sword'}, Multiattack (ranged): {makes: 'Thunderbolt, Thunderbolt'}, Storm Sword: {action: attack, reach: 10}, Thunderbolt: {action: ranged-attack, attack: +14, damage: 2d12+9 lightning, range: 500, long_range: 500}, Lightning Storm: {action: save-for-damage, damage: 10d10 lightning, dc: 18, save: dexterity, half: true, range: 500, recharge: 5}}
  attacks: [{name: Storm Sword, bonus: +14, damage: 4d6+3d8+9}, {name: Thunderbolt, bonus: +14, damage: 2d12+9}]
  not_counted: ['Thunderbolt: its other effects', 'Lightning Storm: catching more than one creature', Amphibious, Spellcasting]
Succubus:
  printed: {challenge: 4, type: fiend, size: medium, hit_dice: 13d8+13, speed: '30 ft., fly 60 ft.', scores: 8 17 13 15 12 20}
  numbers: {hp: 71, ac: 15, attack: +7, damage: 2d10+5, attacks: 1, damage_type: psychic, resistances: 'cold, fire, poison, psychic', size: medium, speed: 30, initiative: +3, athletics: -1, acrobatics: +3, stealth: +7, perception: +5, strength: -1, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +1, charisma: +5, unarmed_dc: 9}
  abilities: {Fiendish Touch: {action: attack}}
  attacks: [{name: Fiendish Touch, bonus: +7, damage: 2d10+5}]
  not_counted: [Incubus Form, Multiattack, Charm, Draining Kiss, Shape-Shift]
Swarm of Bats:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10, speed: '5 ft., fly 30 ft.', scores: 5 15 10 2 12 4}
  numbers: {hp: 11, ac: 12, attack: +4, damage: 2d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: large, speed: 5, initiative: +2, athletics: -3, acrobatics: +2, stealth: +2, perception: +1, strength: -3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 7}
  abilities: {Bites: {action: attack}}
  attacks: [{name: Bites, bonus: +4, damage: 2d4}]
  not_counted: ['Bites: its other effects', Swarm]
Swarm of Crawling Claws:
  printed: {challenge: 3, type: undead, size: medium, hit_dice: 11d8, speed: '30 ft., climb 30 ft.', scores: 14 14 11 5 10 4}
  numbers: {hp: 49, ac: 12, attack: +4, damage: 4d8+2, attacks: 1, damage_type: necrotic, resistances: 'bludgeoning, piercing, slashing', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned', size: medium, speed: 30, initiative: +2, athletics: +2, acrobatics: +2, stealth: +2, perception: +0, strength: +2, dexterity: +2, constitution: +0, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Swarm of Grasping Hands: {action: attack}}
  attacks: [{name: Swarm of Grasping Hands, bonus: +4, damage: 4d8+2}]
  not_counted: ['Swarm of Grasping Hands: its other effects', Swarm]
Swarm of Insects:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8+6, speed: 20 ft., scores: 3 13 14 1 7 1}
  numbers: {hp: 19, ac: 11, attack: +3, damage: 2d4+1, attacks: 1, damage_type: poison, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, speed: 20, initiative: +1, athletics: -4, acrobatics: +1, stealth: +1, perception: -2, strength: -4, dexterity: +1, constitution: +2, intelligence: -5, wisdom: -2, charisma: -5, unarmed_dc: 6}
  abilities: {Bites: {action: attack}}
  attacks: [{name: Bites, bonus: +3, damage: 2d4+1}]
  not_counted: ['Bites: its other effects', Spider Climb, Swarm]
Swarm of Piranhas:
  printed: {challenge: 1, type: beast, size: medium, hit_dice: 8d8-8, speed: '5 ft., swim 40 ft.', scores: 13 16 9 1 7 2}
  numbers: {hp: 28, ac: 13, attack: +5, damage: 2d4+3, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, speed: 5, initiative: +3, athletics: +1, acrobatics: +3, stealth: +3, perception: -2, strength: +1, dexterity: +3, constitution: -1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 11}
  abilities: {Bites: {action: attack}}
  attacks: [{name: Bites, bonus: +5, damage: 2d4+3}]
  not_counted: ['Bites: its other effects', Swarm, Water Breathing]
Swarm of Rats:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 4d8-4, speed: '30 ft., climb 30 ft.', scores: 9 11 9 2 10 3}
  numbers: {hp: 14, ac: 10, attack: +2, damage: 2d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, speed: 30, initiative: +0, athletics: -1, acrobatics: +0, stealth: +0, perception: +0, strength: -1, dexterity: +0, constitution: -1, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 9}
  abilities: {Bites: {action: attack}}
  attacks: [{name: Bites, bonus: +2, damage: 2d4}]
  not_counted: ['Bites: its other effects', Swarm]
Swarm of Ravens:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '10 ft., fly 50 ft.', scores: 6 14 12 5 12 6}
  numbers: {hp: 11, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, speed: 10, initiative: +2, athletics: -2, acrobatics: +2, stealth: +2, perception: +5, strength: -2, dexterity: +2, constitution: +1, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 8}
  abilities: {Beaks: {action: attack}}
  attacks: [{name: Beaks, bonus: +4, damage: 1d6+2}]
  not_counted: ['Beaks: its other effects', Swarm, Cacophony]
Swarm of Venomous Snakes:
  printed: {challenge: 2, type: beast, size: medium, hit_dice: 8d8, speed: '30 ft., swim 30 ft.', scores: 8 18 11 1 10 3}
  numbers: {hp: 36, ac: 14, attack: +6, damage: 1d8+4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, speed: 30, initiative: +4, athletics: -1, acrobatics: +4, stealth: +4, perception: +0, strength: -1, dexterity: +4, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 9}
  abilities: {Bites: {action: attack}}
  attacks: [{name: Bites, bonus: +6, damage: 1d8+4}]
  not_counted: ['Bites: its other effects', Swarm]
Tarrasque:
  printed: {challenge: 30, type: monstrosity, size: gargantuan, hit_dice: 34d20+340, speed: '60 ft., burrow 40 ft., climb 60 ft.', scores: 30 11 30 3 11 11}
  numbers: {hp: 697, ac: 25, attack: +19, damage: 4d8+10, attacks: 3, damage_type: slashing, resistances: 'bludgeoning, piercing, slashing', immunities: 'fire, poison', condition_immunities: 'charmed, deafened, frightened, paralyzed, poisoned', escape_dc: 20, size: gargantuan, speed: 60, initiative: +18, athletics: +10, acrobatics: +0, stealth: +0, perception: +9, strength: +10, dexterity: +9, constitution: +10, intelligence: +5, wisdom: +9, charisma: +9, unarmed_dc: 27}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw, Claw'}, Bite: {action: attack, attack: +19, damage: 4d12+10 piercing, reach: 15}, Claw: {action: attack, reach: 15}, Tail: {action: attack, attack: +19, damage: 3d8+10 bludgeoning, reach: 30}, Thunderous Bellow: {action: save-for-damage, damage: 12d12 thunder, dc: 27, save: constitution, half: true, range: 150, area: 150 ft cone, recharge: 5}}
  attacks: [{name: Bite, bonus: +19, damage: 4d12+10}, {name: Claw, bonus: +19, damage: 4d8+10}, {name: Tail, bonus: +19, damage: 3d8+10}]
  not_counted: ['Bite: its other effects', 'Tail: its other effects', 'Thunderous Bellow: its other effects', Legendary Resistance, Magic Resistance, Reflective Carapace, Siege Monster, Swallow, Legendary actions]
Tiger:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10+8, speed: 40 ft., scores: 17 16 14 3 12 8}
  numbers: {hp: 30, ac: 13, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: large, speed: 40, initiative: +3, athletics: +3, acrobatics: +3, stealth: +7, perception: +3, strength: +3, dexterity: +3, constitution: +2, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 2d6+3}]
  not_counted: ['Rend: its other effects', Nimble Escape]
Tough:
  printed: {challenge: 1/2, type: humanoid, size: medium, hit_dice: 5d8+10, speed: 30 ft., scores: 15 12 14 10 10 11}
  numbers: {hp: 32, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: bludgeoning, size: medium, speed: 30, initiative: +1, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 12}
  abilities: {Mace: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +3, damage: 1d10+1 piercing, range: 100, long_range: 400}}
  attacks: [{name: Mace, bonus: +4, damage: 1d6+2}, {name: Heavy Crossbow, bonus: +3, damage: 1d10+1}]
  not_counted: [Pack Tactics]
Tough Boss:
  printed: {challenge: 4, type: humanoid, size: medium, hit_dice: 11d8+33, speed: 30 ft., scores: 17 14 16 11 10 11}
  numbers: {hp: 82, ac: 16, attack: +5, damage: 2d8+3, attacks: 2, damage_type: bludgeoning, size: medium, speed: 30, initiative: +2, athletics: +3, acrobatics: +2, stealth: +2, perception: +0, strength: +5, dexterity: +2, constitution: +5, intelligence: +0, wisdom: +0, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Warhammer, Warhammer'}, Multiattack (ranged): {makes: 'Heavy Crossbow, Heavy Crossbow'}, Warhammer: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +4, damage: 2d10+2 piercing, range: 100, long_range: 400}}
  attacks: [{name: Warhammer, bonus: +5, damage: 2d8+3}, {name: Heavy Crossbow, bonus: +4, damage: 2d10+2}]
  not_counted: ['Warhammer: its other effects', Pack Tactics]
Treant:
  printed: {challenge: 9, type: plant, size: huge, hit_dice: 12d12+60, speed: 30 ft., scores: 23 8 21 12 16 12}
  numbers: {hp: 138, ac: 16, attack: +10, damage: 3d6+6, attacks: 2, damage_type: bludgeoning, resistances: 'bludgeoning, piercing', vulnerabilities: fire, size: huge, speed: 30, initiative: +3, athletics: +6, acrobatics: -1, stealth: -1, perception: +3, strength: +6, dexterity: -1, constitution: +5, intelligence: +1, wisdom: +3, charisma: +1, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}, Hail of Bark: {action: ranged-attack, attack: +10, damage: 4d10+6 piercing, range: 180, long_range: 180}}
  attacks: [{name: Slam, bonus: +10, damage: 3d6+6}, {name: Hail of Bark, bonus: +10, damage: 4d10+6}]
  not_counted: [Siege Monster, Animate Trees]
Triceratops:
  printed: {challenge: 5, type: beast, size: huge, hit_dice: 12d12+36, speed: 50 ft., scores: 22 9 17 2 11 5}
  numbers: {hp: 114, ac: 14, attack: +9, damage: 2d12+6, attacks: 2, damage_type: piercing, size: huge, speed: 50, initiative: -1, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Gore, Gore'}, Gore: {action: attack}}
  attacks: [{name: Gore, bonus: +9, damage: 2d12+6}]
  not_counted: ['Gore: its other effects']
Troll:
  printed: {challenge: 5, type: giant, size: large, hit_dice: 9d10+45, speed: 30 ft., scores: 18 13 20 7 9 7}
  numbers: {hp: 94, ac: 15, attack: +7, damage: 2d6+4, attacks: 3, damage_type: slashing, seared_by: 'acid, fire', size: large, speed: 30, initiative: +1, athletics: +4, acrobatics: +1, stealth: +1, perception: +5, strength: +4, dexterity: +1, constitution: +5, intelligence: -2, wisdom: -1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}}
  traits: {regeneration: {amount: 15}}
  attacks: [{name: Rend, bonus: +7, damage: 2d6+4}]
  not_counted: ['Regeneration: getting up from 0 hit points', Loathsome Limbs, Charge]
Troll Limb:
  printed: {challenge: 1/2, type: giant, size: small, hit_dice: 4d6, speed: 20 ft., scores: 18 12 10 1 9 1}
  numbers: {hp: 14, ac: 13, attack: +6, damage: 2d4+4, attacks: 1, damage_type: slashing, seared_by: 'acid, fire', size: small, speed: 20, initiative: +1, athletics: +4, acrobatics: +1, stealth: +1, perception: -1, strength: +4, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -1, charisma: -5, unarmed_dc: 14}
  abilities: {Rend: {action: attack}}
  traits: {regeneration: {amount: 5}}
  attacks: [{name: Rend, bonus: +6, damage: 2d4+4}]
  not_counted: ['Regeneration: getting up from 0 hit points', Troll Spawn]
Tyrannosaurus Rex:
  printed: {challenge: 8, type: beast, size: huge, hit_dice: 13d12+52, speed: 50 ft., scores: 25 10 19 2 12 9}
  numbers: {hp: 136, ac: 13, attack: +10, damage: 4d12+7, attacks: 1, damage_type: piercing, escape_dc: 17, size: huge, speed: 50, initiative: +3, athletics: +7, acrobatics: +0, stealth: +0, perception: +4, strength: +10, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +4, charisma: -1, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Bite, Tail'}, Bite: {action: attack, reach: 10}, Tail: {action: attack, attack: +10, damage: 4d8+7 bludgeoning, reach: 15}}
  attacks: [{name: Bite, bonus: +10, damage: 4d12+7}, {name: Tail, bonus: +10, damage: 4d8+7}]
  not_counted: ['Bite: its other effects', 'Tail: its other effects']
Unicorn:
  printed: {challenge: 5, type: celestial, size: large, hit_dice: 13d10+26, speed: 50 ft., scores: 18 14 15 11 17 16}
  numbers: {hp: 97, ac: 12, attack: +7, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: 'charmed, paralyzed, poisoned', size: large, speed: 50, initiative: +8, athletics: +4, acrobatics: +2, stealth: +2, perception: +3, strength: +4, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +3, charisma: +3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Hooves, Radiant Horn'}, Hooves: {action: attack}, Radiant Horn: {action: attack, attack: +7, damage: 1d10+4 radiant}}
  attacks: [{name: Hooves, bonus: +7, damage: 2d6+4}, {name: Radiant Horn, bonus: +7, damage: 1d10+4}]
  not_counted: [Legendary Resistance, Magic Resistance, Spellcasting, Unicorn's Blessing, Legendary actions]
Vampire:
  printed: {challenge: 13, type: undead, size: medium, hit_dice: 23d8+92, speed: '40 ft., climb 40 ft.', scores: 18 18 18 17 15 18}
  numbers: {hp: 195, ac: 16, attack: +9, damage: 1d8+4 bludgeoning + 2d6 necrotic, attacks: 2, damage_type: bludgeoning, resistances: necrotic, escape_dc: 14, size: medium, speed: 40, initiative: +8, athletics: +4, acrobatics: +4, stealth: +9, perception: +7, strength: +4, dexterity: +9, constitution: +9, intelligence: +3, wisdom: +7, charisma: +9, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Grave Strike, Grave Strike'}, Grave Strike: {action: attack}}
  attacks: [{name: Grave Strike, bonus: +9, damage: 1d8+2d6+4}]
  not_counted: ['Grave Strike: its other effects', 'Multiattack: the rest of it', Legendary Resistance, Misty Escape, Spider Climb, Vampire Weakness, Bite, Shape-Shift, Charm, Legendary actions]
Vampire Familiar:
  printed: {challenge: 3, type: humanoid, size: medium, hit_dice: 10d8+20, speed: '30 ft., climb 30 ft.', scores: 17 16 15 10 10 14}
  numbers: {hp: 65, ac: 15, attack: +5, damage: 1d4+3 piercing + 3d4 necrotic, attacks: 2, damage_type: piercing, resistances: necrotic, size: medium, speed: 30, initiative: +5, athletics: +3, acrobatics: +3, stealth: +7, perception: +4, strength: +3, dexterity: +5, constitution: +2, intelligence: +0, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Umbral Dagger, Umbral Dagger'}, Multiattack (ranged): {makes: 'Umbral Dagger (ranged), Umbral Dagger (ranged)'}, Umbral Dagger: {action: attack}, Umbral Dagger (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Umbral Dagger, bonus: +5, damage: 1d4+3d4+3}]
  not_counted: ['Umbral Dagger: its other effects', 'Immunities: charmed ((except from its vampire master))', Vampiric Connection, Deathless Agility]
Vampire Spawn:
  printed: {challenge: 5, type: undead, size: medium, hit_dice: 12d8+36, speed: 30 ft., scores: 16 16 16 11 10 12}
  numbers: {hp: 90, ac: 16, attack: +6, damage: 2d4+3, attacks: 2, damage_type: slashing, resistances: necrotic, escape_dc: 13, size: medium, speed: 30, initiative: +3, athletics: +3, acrobatics: +3, stealth: +6, perception: +3, strength: +3, dexterity: +6, constitution: +3, intelligence: +0, wisdom: +3, charisma: +1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +6, damage: 2d4+3}]
  not_counted: ['Claw: its other effects', 'Multiattack: the rest of it', Spider Climb, Vampire Weakness, Bite, Deathless Agility]
Venomous Snake:
  printed: {challenge: 1/8, type: beast, size: tiny, hit_dice: 2d4, speed: '30 ft., swim 30 ft.', scores: 2 15 11 1 10 3}
  numbers: {hp: 5, ac: 12, attack: +4, damage: 1d4+2 piercing + 1d6 poison, attacks: 1, damage_type: piercing, size: tiny, speed: 30, initiative: +2, athletics: -4, acrobatics: +2, stealth: +2, perception: +0, strength: -4, dexterity: +2, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+1d6+2}]
Violet Fungus:
  printed: {challenge: 1/4, type: plant, size: medium, hit_dice: 4d8, speed: 5 ft., scores: 3 1 10 1 3 1}
  numbers: {hp: 18, ac: 5, attack: +2, damage: 1d8, attacks: 2, damage_type: necrotic, condition_immunities: 'blinded, charmed, deafened, frightened', size: medium, speed: 5, initiative: -5, athletics: -4, acrobatics: -5, stealth: -5, perception: -4, strength: -4, dexterity: -5, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 6}
  abilities: {Multiattack: {makes: 'Rotting Touch, Rotting Touch'}, Rotting Touch: {action: attack, reach: 10}}
  attacks: [{name: Rotting Touch, bonus: +2, damage: 1d8}]
Vrock:
  printed: {challenge: 6, type: fiend, size: large, hit_dice: 16d10+64, speed: '40 ft., fly 60 ft.', scores: 17 15 18 8 13 8}
  numbers: {hp: 152, ac: 15, attack: +6, damage: 2d6+3 piercing + 3d6 poison, attacks: 2, damage_type: piercing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, size: large, speed: 40, initiative: +2, athletics: +3, acrobatics: +2, stealth: +2, perception: +1, strength: +3, dexterity: +5, constitution: +4, intelligence: -1, wisdom: +4, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Shred, Shred'}, Shred: {action: attack}}
  attacks: [{name: Shred, bonus: +6, damage: 2d6+3d6+3}]
  not_counted: [Demonic Restoration, Magic Resistance, Spores, Stunning Screech]
Vulture:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8+1, speed: '10 ft., fly 50 ft.', scores: 7 10 13 2 12 4}
  numbers: {hp: 5, ac: 10, attack: +2, damage: 1d4, attacks: 1, damage_type: piercing, size: medium, speed: 10, initiative: +0, athletics: -2, acrobatics: +0, stealth: +0, perception: +3, strength: -2, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 8}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +2, damage: 1d4}]
  not_counted: [Pack Tactics]
Warhorse:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10+3, speed: 60 ft., scores: 18 12 13 2 12 7}
  numbers: {hp: 19, ac: 11, attack: +6, damage: 2d4+4, attacks: 1, damage_type: bludgeoning, size: large, speed: 60, initiative: +1, athletics: +4, acrobatics: +1, stealth: +1, perception: +1, strength: +4, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +3, charisma: -2, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d4+4}]
  not_counted: ['Hooves: its other effects']
Warhorse Skeleton:
  printed: {challenge: 1/2, type: undead, size: large, hit_dice: 3d10+6, speed: 60 ft., scores: 18 12 15 2 8 5}
  numbers: {hp: 22, ac: 13, attack: +6, damage: 1d6+4, attacks: 1, damage_type: bludgeoning, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: large, speed: 60, initiative: +1, athletics: +4, acrobatics: +1, stealth: +1, perception: -1, strength: +4, dexterity: +1, constitution: +2, intelligence: -4, wisdom: -1, charisma: -3, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 1d6+4}]
  not_counted: ['Hooves: its other effects']
Warrior Infantry:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8, speed: 30 ft., scores: 13 11 11 8 11 8}
  numbers: {hp: 9, ac: 13, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, speed: 30, initiative: +0, athletics: +1, acrobatics: +0, stealth: +0, perception: +0, strength: +1, dexterity: +0, constitution: +0, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 11}
  abilities: {Spear: {action: attack}, Spear (ranged): {action: ranged-attack, range: 20, long_range: 60}}
  attacks: [{name: Spear, bonus: +3, damage: 1d6+1}]
  not_counted: [Pack Tactics]
Warrior Veteran:
  printed: {challenge: 3, type: humanoid, size: medium, hit_dice: 10d8+20, speed: 30 ft., scores: 16 13 14 10 11 10}
  numbers: {hp: 65, ac: 17, attack: +5, damage: 2d6+3, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +3, athletics: +5, acrobatics: +1, stealth: +1, perception: +2, strength: +3, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Multiattack (ranged): {makes: 'Heavy Crossbow, Heavy Crossbow'}, Greatsword: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +3, damage: 2d10+1 piercing, range: 100, long_range: 400}}
  attacks: [{name: Greatsword, bonus: +5, damage: 2d6+3}, {name: Heavy Crossbow, bonus: +3, damage: 2d10+1}]
Water Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+48, speed: '30 ft., swim 90 ft.', scores: 18 14 18 5 10 8}
  numbers: {hp: 114, ac: 14, attack: +7, damage: 2d8+4, attacks: 2, damage_type: bludgeoning, resistances: 'acid, fire', immunities: poison, condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', escape_dc: 14, size: large, speed: 30, initiative: +2, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +4, intelligence: -3, wisdom: +0, charisma: -1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}, Whelm: {action: save-for-damage, damage: 4d8+4 bludgeoning, dc: 15, save: strength, half: true, range: 5, recharge: 4}}
  attacks: [{name: Slam, bonus: +7, damage: 2d8+4}]
  not_counted: ['Slam: its other effects', 'Whelm: its other effects', 'Whelm: catching more than one creature', Freeze, Water Form]
Weasel:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '30 ft., climb 30 ft.', scores: 3 16 8 2 12 3}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: piercing, size: tiny, speed: 30, initiative: +3, athletics: -4, acrobatics: +5, stealth: +5, perception: +3, strength: -4, dexterity: +3, constitution: -1, intelligence: -4, wisdom: +1, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1}]
Werebear:
  printed: {challenge: 5, type: monstrosity, size: medium, hit_dice: 18d8+54, speed: 30 ft., scores: 19 10 17 11 12 12}
  numbers: {hp: 135, ac: 15, attack: +7, damage: 3d6+4, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +3, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: +0, wisdom: +1, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Handaxe, Handaxe'}, Multiattack (ranged): {makes: 'Handaxe (ranged), Handaxe (ranged)'}, Bite: {action: attack, attack: +7, damage: 2d12+4 piercing}, Handaxe: {action: attack}, Handaxe (ranged): {action: ranged-attack, range: 20, long_range: 60}, Rend: {action: attack, attack: +7, damage: 2d8+4 slashing}}
  attacks: [{name: Bite, bonus: +7, damage: 2d12+4}, {name: Handaxe, bonus: +7, damage: 3d6+4}, {name: Rend, bonus: +7, damage: 2d8+4}]
  not_counted: ['Bite: its other effects', 'Multiattack: the rest of it', Shape-Shift]
Wereboar:
  printed: {challenge: 4, type: monstrosity, size: medium, hit_dice: 15d8+30, speed: 30 ft., scores: 17 10 15 10 11 8}
  numbers: {hp: 97, ac: 15, attack: +5, damage: 3d6+3, attacks: 2, damage_type: piercing, size: medium, speed: 30, initiative: +2, athletics: +3, acrobatics: +0, stealth: +0, perception: +2, strength: +3, dexterity: +0, constitution: +2, intelligence: +0, wisdom: +0, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Javelin, Javelin'}, Multiattack (ranged): {makes: 'Javelin (ranged), Javelin (ranged)'}, Gore: {action: attack, attack: +5, damage: 2d8+3 piercing}, Javelin: {action: attack}, Javelin (ranged): {action: ranged-attack, range: 30, long_range: 120}, Tusk: {action: attack, attack: +5, damage: 2d6+3 piercing}}
  attacks: [{name: Gore, bonus: +5, damage: 2d8+3}, {name: Javelin, bonus: +5, damage: 3d6+3}, {name: Tusk, bonus: +5, damage: 2d6+3}]
  not_counted: ['Gore: its other effects', 'Tusk: its other effects', 'Multiattack: the rest of it', Shape-Shift]
Wererat:
  printed: {challenge: 2, type: monstrosity, size: medium, hit_dice: 11d8+11, speed: '30 ft., climb 30 ft.', scores: 10 16 12 11 10 8}
  numbers: {hp: 60, ac: 13, attack: +5, damage: 1d6+3, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +3, athletics: +0, acrobatics: +3, stealth: +5, perception: +4, strength: +0, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Scratch, Scratch'}, Multiattack (ranged): {makes: 'Hand Crossbow, Hand Crossbow'}, Bite: {action: attack, attack: +5, damage: 2d4+3 piercing}, Scratch: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +5, damage: 1d6+3 piercing, range: 30, long_range: 120}}
  attacks: [{name: Bite, bonus: +5, damage: 2d4+3}, {name: Scratch, bonus: +5, damage: 1d6+3}, {name: Hand Crossbow, bonus: +5, damage: 1d6+3}]
  not_counted: ['Bite: its other effects', 'Multiattack: the rest of it', Shape-Shift]
Weretiger:
  printed: {challenge: 4, type: monstrosity, size: medium, hit_dice: 16d8+48, speed: 30 ft., scores: 17 15 16 10 13 11}
  numbers: {hp: 120, ac: 12, attack: +5, damage: 2d6+3, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +2, athletics: +3, acrobatics: +2, stealth: +4, perception: +5, strength: +3, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Scratch, Scratch'}, Multiattack (ranged): {makes: 'Longbow, Longbow'}, Bite: {action: attack, attack: +5, damage: 2d8+3 piercing}, Scratch: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 2d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Bite, bonus: +5, damage: 2d8+3}, {name: Scratch, bonus: +5, damage: 2d6+3}, {name: Longbow, bonus: +4, damage: 2d8+2}]
  not_counted: ['Bite: its other effects', 'Multiattack: the rest of it', Prowl, Shape-Shift]
Werewolf:
  printed: {challenge: 3, type: monstrosity, size: medium, hit_dice: 11d8+22, speed: 30 ft., scores: 16 14 14 10 11 10}
  numbers: {hp: 71, ac: 15, attack: +5, damage: 2d6+3, attacks: 2, damage_type: slashing, size: medium, speed: 30, initiative: +4, athletics: +3, acrobatics: +2, stealth: +4, perception: +4, strength: +3, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Scratch, Scratch'}, Multiattack (ranged): {makes: 'Longbow, Longbow'}, Bite: {action: attack, attack: +5, damage: 2d8+3 piercing}, Scratch: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 2d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Bite, bonus: +5, damage: 2d8+3}, {name: Scratch, bonus: +5, damage: 2d6+3}, {name: Longbow, bonus: +4, damage: 2d8+2}]
  not_counted: ['Bite: its other effects', 'Multiattack: the rest of it', Pack Tactics, Shape-Shift]
White Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 5d8+10, speed: '30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.', scores: 14 10 14 5 10 11}
  numbers: {hp: 32, ac: 16, attack: +4, damage: 1d8+2 slashing + 1d4 cold, attacks: 2, damage_type: slashing, immunities: cold, size: medium, speed: 30, initiative: +2, athletics: +2, acrobatics: +0, stealth: +2, perception: +4, strength: +2, dexterity: +2, constitution: +2, intelligence: -3, wisdom: +2, charisma: +0, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Cold Breath: {action: save-for-damage, damage: 5d8 cold, dc: 12, save: constitution, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d8+1d4+2}]
  not_counted: [Ice Walk]
Wight:
  printed: {challenge: 3, type: undead, size: medium, hit_dice: 11d8+33, speed: 30 ft., scores: 15 14 16 10 13 15}
  numbers: {hp: 82, ac: 14, attack: +4, damage: 1d8+2 slashing + 1d8 necrotic, attacks: 2, damage_type: slashing, resistances: necrotic, immunities: poison, condition_immunities: 'exhaustion, poisoned', size: medium, speed: 30, initiative: +4, athletics: +2, acrobatics: +2, stealth: +4, perception: +3, strength: +2, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Necrotic Sword, Necrotic Sword'}, Multiattack (ranged): {makes: 'Necrotic Bow, Necrotic Bow'}, Necrotic Sword: {action: attack}, Necrotic Bow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing + 1d8 necrotic, range: 150, long_range: 600}, Life Drain: {action: save-for-damage, damage: 1d8+2 necrotic, dc: 13, save: constitution, half: false, range: 5}}
  attacks: [{name: Necrotic Sword, bonus: +4, damage: 1d8+1d8+2}, {name: Necrotic Bow, bonus: +4, damage: 1d8+1d8+2}]
  not_counted: ['Multiattack: the rest of it', 'Life Drain: its other effects', Sunlight Sensitivity]
Will-o'-Wisp:
  printed: {challenge: 2, type: undead, size: tiny, hit_dice: 11d4, speed: '5 ft., fly 50 ft. (hover)', scores: 1 28 10 13 14 11}
  numbers: {hp: 27, ac: 19, attack: +4, damage: 2d8+2, attacks: 1, damage_type: lightning, resistances: 'acid, bludgeoning, cold, fire, necrotic, piercing, slashing', immunities: 'lightning, poison', condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: tiny, speed: 5, initiative: +9, athletics: -5, acrobatics: +9, stealth: +9, perception: +2, strength: -5, dexterity: +9, constitution: +0, intelligence: +1, wisdom: +2, charisma: +0, unarmed_dc: 5}
  abilities: {Shock: {action: attack}}
  attacks: [{name: Shock, bonus: +4, damage: 2d8+2}]
  not_counted: [Ephemeral, Illumination, Incorporeal Movement, Consume Life, Vanish]
Winter Wolf:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 10d10+20, speed: 50 ft., scores: 18 13 14 7 12 8}
  numbers: {hp: 75, ac: 13, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, immunities: cold, size: large, speed: 50, initiative: +1, athletics: +4, acrobatics: +1, stealth: +5, perception: +5, strength: +4, dexterity: +1, constitution: +2, intelligence: -2, wisdom: +1, charisma: -1, unarmed_dc: 14}
  abilities: {Bite: {action: attack}, Cold Breath: {action: save-for-damage, damage: 4d8 cold, dc: 12, save: constitution, half: true, range: 15, area: 15 ft cone, recharge: 5}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}]
  not_counted: ['Bite: its other effects', Pack Tactics]
Wolf:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 14 15 12 3 12 6}
  numbers: {hp: 11, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, size: medium, speed: 40, initiative: +2, athletics: +2, acrobatics: +2, stealth: +4, perception: +5, strength: +2, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}]
  not_counted: ['Bite: its other effects', Pack Tactics]
Worg:
  printed: {challenge: 1/2, type: fey, size: large, hit_dice: 4d10+4, speed: 50 ft., scores: 16 13 13 7 11 8}
  numbers: {hp: 26, ac: 13, attack: +5, damage: 1d8+3, attacks: 1, damage_type: piercing, size: large, speed: 50, initiative: +1, athletics: +3, acrobatics: +1, stealth: +1, perception: +4, strength: +3, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: -1, unarmed_dc: 13}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}]
  not_counted: ['Bite: its other effects']
Wraith:
  printed: {challenge: 5, type: undead, size: medium, hit_dice: 9d8+27, speed: '5 ft., fly 60 ft. (hover)', scores: 6 16 16 12 14 15}
  numbers: {hp: 67, ac: 13, attack: +6, damage: 4d8+3, attacks: 1, damage_type: necrotic, resistances: 'acid, bludgeoning, cold, fire, piercing, slashing', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, speed: 5, initiative: +3, athletics: -2, acrobatics: +3, stealth: +3, perception: +2, strength: -2, dexterity: +3, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 9}
  abilities: {Life Drain: {action: attack}}
  attacks: [{name: Life Drain, bonus: +6, damage: 4d8+3}]
  not_counted: ['Life Drain: its other effects', Incorporeal Movement, Sunlight Sensitivity, Create Specter]
Wyvern:
  printed: {challenge: 6, type: dragon, size: large, hit_dice: 15d10+45, speed: '30 ft., fly 80 ft.', scores: 19 10 16 5 12 6}
  numbers: {hp: 127, ac: 14, attack: +7, damage: 2d6+4 piercing + 7d6 poison, attacks: 1, damage_type: piercing, size: large, speed: 30, initiative: +0, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +0, constitution: +3, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Sting'}, Bite: {action: attack, attack: +7, damage: 2d8+4 piercing}, Sting: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +7, damage: 2d8+4}, {name: Sting, bonus: +7, damage: 2d6+7d6+4}]
  not_counted: ['Sting: its other effects']
Xorn:
  printed: {challenge: 5, type: elemental, size: medium, hit_dice: 8d8+48, speed: '20 ft., burrow 20 ft.', scores: 17 10 22 11 10 11}
  numbers: {hp: 84, ac: 19, attack: +6, damage: 1d10+3, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: 'paralyzed, petrified, poisoned', size: medium, speed: 20, initiative: +0, athletics: +3, acrobatics: +0, stealth: +6, perception: +6, strength: +3, dexterity: +0, constitution: +6, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw, Claw'}, Bite: {action: attack, attack: +6, damage: 4d6+3 piercing}, Claw: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 4d6+3}, {name: Claw, bonus: +6, damage: 1d10+3}]
  not_counted: [Earth Glide, Treasure Sense, Charge]
Young Black Dragon:
  printed: {challenge: 7, type: dragon, size: large, hit_dice: 15d10+45, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 19 14 17 12 11 15}
  numbers: {hp: 127, ac: 18, attack: +7, damage: 2d4+4 slashing + 1d6 acid, attacks: 3, damage_type: slashing, immunities: acid, size: large, speed: 40, initiative: +5, athletics: +4, acrobatics: +2, stealth: +5, perception: +6, strength: +4, dexterity: +5, constitution: +3, intelligence: +1, wisdom: +3, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 14d6 acid, dc: 14, save: dexterity, half: true, range: 30, area: 30 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d4+1d6+4}]
  not_counted: [Amphibious]
Young Blue Dragon:
  printed: {challenge: 9, type: dragon, size: large, hit_dice: 16d10+64, speed: '40 ft., burrow 20 ft., fly 80 ft.', scores: 21 10 19 14 13 17}
  numbers: {hp: 152, ac: 18, attack: +9, damage: 2d6+5 slashing + 1d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, size: large, speed: 40, initiative: +4, athletics: +5, acrobatics: +0, stealth: +4, perception: +9, strength: +5, dexterity: +4, constitution: +4, intelligence: +2, wisdom: +5, charisma: +3, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 10d10 lightning, dc: 16, save: dexterity, half: true, range: 60, area: 60 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +9, damage: 2d6+1d10+5}]
Young Brass Dragon:
  printed: {challenge: 6, type: dragon, size: large, hit_dice: 13d10+39, speed: '40 ft., burrow 20 ft., fly 80 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 110, ac: 17, attack: +7, damage: 2d10+4, attacks: 3, damage_type: slashing, immunities: fire, size: large, speed: 40, initiative: +3, athletics: +4, acrobatics: +0, stealth: +3, perception: +6, strength: +4, dexterity: +3, constitution: +3, intelligence: +1, wisdom: +3, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 11d6 fire, dc: 14, save: dexterity, half: true, range: 40, area: 40 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d10+4}]
  not_counted: ['Multiattack: the rest of it', Sleep Breath]
Young Bronze Dragon:
  printed: {challenge: 8, type: dragon, size: large, hit_dice: 15d10+60, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 21 10 19 14 13 17}
  numbers: {hp: 142, ac: 17, attack: +8, damage: 2d10+5, attacks: 3, damage_type: slashing, immunities: lightning, size: large, speed: 40, initiative: +3, athletics: +5, acrobatics: +0, stealth: +3, perception: +7, strength: +5, dexterity: +3, constitution: +4, intelligence: +2, wisdom: +4, charisma: +3, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 9d10 lightning, dc: 15, save: dexterity, half: true, range: 60, area: 60 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +8, damage: 2d10+5}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Repulsion Breath]
Young Copper Dragon:
  printed: {challenge: 7, type: dragon, size: large, hit_dice: 14d10+42, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 19 12 17 16 13 15}
  numbers: {hp: 119, ac: 17, attack: +7, damage: 2d10+4, attacks: 3, damage_type: slashing, immunities: acid, size: large, speed: 40, initiative: +4, athletics: +4, acrobatics: +1, stealth: +4, perception: +7, strength: +4, dexterity: +4, constitution: +3, intelligence: +3, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 9d8 acid, dc: 14, save: dexterity, half: true, range: 40, area: 40 ft line, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d10+4}]
  not_counted: ['Multiattack: the rest of it', Slowing Breath]
Young Gold Dragon:
  printed: {challenge: 10, type: dragon, size: large, hit_dice: 17d10+85, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 14 21 16 13 20}
  numbers: {hp: 178, ac: 18, attack: +10, damage: 2d10+6, attacks: 3, damage_type: slashing, immunities: fire, size: large, speed: 40, initiative: +6, athletics: +6, acrobatics: +2, stealth: +6, perception: +9, strength: +6, dexterity: +6, constitution: +5, intelligence: +3, wisdom: +5, charisma: +5, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 10d10 fire, dc: 17, save: dexterity, half: true, range: 30, area: 30 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +10, damage: 2d10+6}]
  not_counted: ['Multiattack: the rest of it', Amphibious, Weakening Breath]
Young Green Dragon:
  printed: {challenge: 8, type: dragon, size: large, hit_dice: 16d10+48, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 19 12 17 16 13 15}
  numbers: {hp: 136, ac: 18, attack: +7, damage: 2d6+4 slashing + 2d6 poison, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: poisoned, size: large, speed: 40, initiative: +4, athletics: +4, acrobatics: +1, stealth: +4, perception: +7, strength: +4, dexterity: +4, constitution: +3, intelligence: +3, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Poison Breath: {action: save-for-damage, damage: 12d6 poison, dc: 14, save: constitution, half: true, range: 30, area: 30 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d6+2d6+4}]
  not_counted: [Amphibious]
Young Red Dragon:
  printed: {challenge: 10, type: dragon, size: large, hit_dice: 17d10+85, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 23 10 21 14 11 19}
  numbers: {hp: 178, ac: 18, attack: +10, damage: 2d6+6 slashing + 1d6 fire, attacks: 3, damage_type: slashing, immunities: fire, size: large, speed: 40, initiative: +4, athletics: +6, acrobatics: +0, stealth: +4, perception: +8, strength: +6, dexterity: +4, constitution: +5, intelligence: +2, wisdom: +4, charisma: +4, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 16d6 fire, dc: 17, save: dexterity, half: true, range: 30, area: 30 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +10, damage: 2d6+1d6+6}]
Young Silver Dragon:
  printed: {challenge: 9, type: dragon, size: large, hit_dice: 16d10+80, speed: '40 ft., fly 80 ft.', scores: 23 10 21 14 11 19}
  numbers: {hp: 168, ac: 18, attack: +10, damage: 2d8+6, attacks: 3, damage_type: slashing, immunities: cold, size: large, speed: 40, initiative: +4, athletics: +6, acrobatics: +0, stealth: +4, perception: +8, strength: +6, dexterity: +4, constitution: +5, intelligence: +2, wisdom: +4, charisma: +4, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 11d8 cold, dc: 17, save: constitution, half: true, range: 30, area: 30 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +10, damage: 2d8+6}]
  not_counted: ['Multiattack: the rest of it', Paralyzing Breath]
Young White Dragon:
  printed: {challenge: 6, type: dragon, size: large, hit_dice: 13d10+52, speed: '40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.', scores: 18 10 18 6 11 12}
  numbers: {hp: 123, ac: 17, attack: +7, damage: 2d4+4 slashing + 1d4 cold, attacks: 3, damage_type: slashing, immunities: cold, size: large, speed: 40, initiative: +3, athletics: +4, acrobatics: +0, stealth: +3, perception: +6, strength: +4, dexterity: +3, constitution: +4, intelligence: -2, wisdom: +3, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 9d8 cold, dc: 15, save: constitution, half: true, range: 30, area: 30 ft cone, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d4+1d4+4}]
  not_counted: [Ice Walk]
Zombie:
  printed: {challenge: 1/4, type: undead, size: medium, hit_dice: 2d8+6, speed: 20 ft., scores: 13 6 16 3 6 5}
  numbers: {hp: 15, ac: 8, attack: +3, damage: 1d8+1, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: 'exhaustion, poisoned', size: medium, speed: 20, initiative: -2, athletics: +1, acrobatics: -2, stealth: -2, perception: -2, strength: +1, dexterity: -2, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 11}
  abilities: {Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +3, damage: 1d8+1}]
  not_counted: [Undead Fortitude]
