# Written by tools/bestiary.py. The licence's notice is in ruleset.yaml.
Aboleth:
  printed: {challenge: 10, type: aberration, size: large, armor: natural armor, hit_dice: 18d10+36, speed: '10 ft., swim 40 ft.', scores: 21 9 15 18 15 18}
  numbers: {hp: 135, ac: 17, attack: +9, damage: 2d6+5, attacks: 3, damage_type: bludgeoning, legendary_actions: 3, size: large, type: aberration, speed: 10, initiative: -1, xp: 5900, athletics: +5, acrobatics: -1, stealth: -1, perception: +10, strength: +5, dexterity: -1, constitution: +6, intelligence: +8, wisdom: +6, charisma: +4}
  abilities: {Multiattack: {makes: 'Tentacle, Tentacle, Tentacle'}, Tail Swipe: {makes: Tail, cost: legendary, at: other_turn_end}, Tentacle: {action: attack, reach: 10}, Tail: {action: attack, attack: +9, damage: 3d6+5 bludgeoning, reach: 10}, Psychic Drain: {action: inflict, no_save: true, damage: 3d6 psychic, only_harms: true, needs: charmed, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Tentacle, bonus: +9, damage: 2d6+5}, {name: Tail, bonus: +9, damage: 3d6+5}]
  not_counted: ['Psychic Drain: its other effects', Enslave]
Acolyte:
  printed: {challenge: 1/4, type: humanoid, size: medium, hit_dice: 2d8, speed: 30 ft., scores: 10 10 10 10 14 11}
  numbers: {hp: 9, ac: 10, attack: +2, damage: 1d4, attacks: 1, damage_type: bludgeoning, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 50, level: 1, spell_dc: 12, spell_attack: 4, spell_modifier: 2, slots: 3, athletics: +0, acrobatics: +0, stealth: +0, perception: +2, strength: +0, dexterity: +0, constitution: +0, intelligence: +0, wisdom: +2, charisma: +0}
  abilities: {Club: {action: attack}, Sacred Flame: {spell: Sacred Flame}, Bless: {spell: Bless}, Cure Wounds: {spell: Cure Wounds}}
  attacks: [{name: Club, bonus: +2, damage: 1d4}]
  not_counted: [Sanctuary]
Adult Black Dragon:
  printed: {challenge: 14, type: dragon, size: huge, armor: natural armor, hit_dice: 17d12+85, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 14 21 14 13 17}
  numbers: {hp: 195, ac: 19, attack: +11, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +2, xp: 11500, athletics: +6, acrobatics: +2, stealth: +7, perception: +11, strength: +6, dexterity: +7, constitution: +10, intelligence: +2, wisdom: +6, charisma: +8}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +11, damage: 2d10+6 piercing + 1d8 acid, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +11, damage: 2d8+6 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 16, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Acid Breath: {action: save-for-damage, damage: 12d8 acid, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 19, save: dexterity, damage: 2d6+6 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +11, damage: 2d10+1d8+6}, {name: Claw, bonus: +11, damage: 2d6+6}, {name: Tail, bonus: +11, damage: 2d8+6}]
Adult Blue Dragon:
  printed: {challenge: 16, type: dragon, size: huge, armor: natural armor, hit_dice: 18d12+108, speed: '40 ft., burrow 30 ft., fly 80 ft.', scores: 25 10 23 16 15 19}
  numbers: {hp: 225, ac: 19, attack: +12, damage: 2d6+7, attacks: 2, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +0, xp: 15000, athletics: +7, acrobatics: +0, stealth: +5, perception: +12, strength: +7, dexterity: +5, constitution: +11, intelligence: +3, wisdom: +7, charisma: +9}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +12, damage: 2d10+7 piercing + 1d10 lightning, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +12, damage: 2d8+7 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 17, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Lightning Breath: {action: save-for-damage, damage: 12d10 lightning, dc: 19, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 20, save: dexterity, damage: 2d6+7 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +12, damage: 2d10+1d10+7}, {name: Claw, bonus: +12, damage: 2d6+7}, {name: Tail, bonus: +12, damage: 2d8+7}]
Adult Brass Dragon:
  printed: {challenge: 13, type: dragon, size: huge, armor: natural armor, hit_dice: 15d12+75, speed: '40 ft., burrow 40 ft., fly 80 ft.', scores: 23 10 21 14 13 17}
  numbers: {hp: 172, ac: 18, attack: +11, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +0, xp: 10000, athletics: +6, acrobatics: +0, stealth: +5, perception: +11, strength: +6, dexterity: +5, constitution: +10, intelligence: +2, wisdom: +6, charisma: +8}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +11, damage: 2d10+6 piercing, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +11, damage: 2d8+6 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 16, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Fire Breath: {action: save-for-damage, damage: 13d6 fire, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 18, save: constitution, gives: unconscious, until: hurt, range: 60, area: 60 ft cone, shares: Fire Breath}, Wing Attack: {action: inflict, dc: 19, save: dexterity, damage: 2d6+6 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +11, damage: 2d10+6}, {name: Claw, bonus: +11, damage: 2d6+6}, {name: Tail, bonus: +11, damage: 2d8+6}]
Adult Bronze Dragon:
  printed: {challenge: 15, type: dragon, size: huge, armor: natural armor, hit_dice: 17d12+102, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 25 10 23 16 15 19}
  numbers: {hp: 212, ac: 19, attack: +12, damage: 2d6+7, attacks: 2, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +0, xp: 13000, athletics: +7, acrobatics: +0, stealth: +5, perception: +12, strength: +7, dexterity: +5, constitution: +11, intelligence: +3, wisdom: +7, charisma: +9}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +12, damage: 2d10+7 piercing, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +12, damage: 2d8+7 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 17, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Lightning Breath: {action: save-for-damage, damage: 12d10 lightning, dc: 19, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 19, save: strength, only_harms: true, push: 60, range: 30, area: 30 ft cone, shares: Lightning Breath}, Wing Attack: {action: inflict, dc: 20, save: dexterity, damage: 2d6+7 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +12, damage: 2d10+7}, {name: Claw, bonus: +12, damage: 2d6+7}, {name: Tail, bonus: +12, damage: 2d8+7}]
Adult Copper Dragon:
  printed: {challenge: 14, type: dragon, size: huge, armor: natural armor, hit_dice: 16d12+80, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 23 12 21 18 15 17}
  numbers: {hp: 184, ac: 18, attack: +11, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +1, xp: 11500, athletics: +6, acrobatics: +1, stealth: +6, perception: +12, strength: +6, dexterity: +6, constitution: +10, intelligence: +4, wisdom: +7, charisma: +8}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +11, damage: 2d10+6 piercing, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +11, damage: 2d8+6 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 16, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Acid Breath: {action: save-for-damage, damage: 12d8 acid, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 18, save: constitution, gives: reeling, meanwhile: 'slowed, dazed', range: 60, area: 60 ft cone, shares: Acid Breath}, Wing Attack: {action: inflict, dc: 19, save: dexterity, damage: 2d6+6 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +11, damage: 2d10+6}, {name: Claw, bonus: +11, damage: 2d6+6}, {name: Tail, bonus: +11, damage: 2d8+6}]
Adult Gold Dragon:
  printed: {challenge: 17, type: dragon, size: huge, armor: natural armor, hit_dice: 19d12+133, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 14 25 16 15 24}
  numbers: {hp: 256, ac: 19, attack: +14, damage: 2d6+8, attacks: 2, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +2, xp: 18000, athletics: +8, acrobatics: +2, stealth: +8, perception: +14, strength: +8, dexterity: +8, constitution: +13, intelligence: +3, wisdom: +8, charisma: +13}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +14, damage: 2d10+8 piercing, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +14, damage: 2d8+8 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 21, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Fire Breath: {action: save-for-damage, damage: 12d10 fire, dc: 21, save: dexterity, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 21, save: strength, gives: weakened, range: 60, area: 60 ft cone, shares: Fire Breath}, Wing Attack: {action: inflict, dc: 22, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +14, damage: 2d10+8}, {name: Claw, bonus: +14, damage: 2d6+8}, {name: Tail, bonus: +14, damage: 2d8+8}]
Adult Green Dragon:
  printed: {challenge: 15, type: dragon, size: huge, armor: natural armor, hit_dice: 18d12+90, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 12 21 18 15 17}
  numbers: {hp: 207, ac: 19, attack: +11, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: poison, condition_immunities: poisoned, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +1, xp: 13000, athletics: +6, acrobatics: +1, stealth: +6, perception: +12, strength: +6, dexterity: +6, constitution: +10, intelligence: +4, wisdom: +7, charisma: +8}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +11, damage: 2d10+6 piercing + 2d6 poison, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +11, damage: 2d8+6 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 16, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Poison Breath: {action: save-for-damage, damage: 16d6 poison, dc: 18, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 19, save: dexterity, damage: 2d6+6 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +11, damage: 2d10+2d6+6}, {name: Claw, bonus: +11, damage: 2d6+6}, {name: Tail, bonus: +11, damage: 2d8+6}]
Adult Red Dragon:
  printed: {challenge: 17, type: dragon, size: huge, armor: natural armor, hit_dice: 19d12+133, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 27 10 25 16 13 21}
  numbers: {hp: 256, ac: 19, attack: +14, damage: 2d6+8, attacks: 2, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +0, xp: 18000, athletics: +8, acrobatics: +0, stealth: +6, perception: +13, strength: +8, dexterity: +6, constitution: +13, intelligence: +3, wisdom: +7, charisma: +11}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +14, damage: 2d10+8 piercing + 2d6 fire, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +14, damage: 2d8+8 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 19, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Fire Breath: {action: save-for-damage, damage: 18d6 fire, dc: 21, save: dexterity, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 22, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +14, damage: 2d10+2d6+8}, {name: Claw, bonus: +14, damage: 2d6+8}, {name: Tail, bonus: +14, damage: 2d8+8}]
Adult Silver Dragon:
  printed: {challenge: 16, type: dragon, size: huge, armor: natural armor, hit_dice: 18d12+126, speed: '40 ft., fly 80 ft.', scores: 27 10 25 16 13 21}
  numbers: {hp: 243, ac: 19, attack: +13, damage: 2d6+8, attacks: 2, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +0, xp: 15000, athletics: +8, acrobatics: +0, stealth: +5, perception: +11, strength: +8, dexterity: +5, constitution: +12, intelligence: +3, wisdom: +6, charisma: +10}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +13, damage: 2d10+8 piercing, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +13, damage: 2d8+8 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 18, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Cold Breath: {action: save-for-damage, damage: 13d8 cold, dc: 20, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 20, save: constitution, gives: paralyzed, range: 60, area: 60 ft cone, shares: Cold Breath}, Wing Attack: {action: inflict, dc: 22, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +13, damage: 2d10+8}, {name: Claw, bonus: +13, damage: 2d6+8}, {name: Tail, bonus: +13, damage: 2d8+8}]
Adult White Dragon:
  printed: {challenge: 13, type: dragon, size: huge, armor: natural armor, hit_dice: 16d12+96, speed: '40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.', scores: 22 10 22 8 12 12}
  numbers: {hp: 200, ac: 18, attack: +11, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +0, xp: 10000, athletics: +6, acrobatics: +0, stealth: +5, perception: +11, strength: +6, dexterity: +5, constitution: +11, intelligence: -1, wisdom: +6, charisma: +6}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +11, damage: 2d10+6 piercing + 1d8 cold, reach: 10}, Claw: {action: attack}, Tail: {action: attack, attack: +11, damage: 2d8+6 bludgeoning, reach: 15}, Frightful Presence: {action: inflict, dc: 14, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Cold Breath: {action: save-for-damage, damage: 12d8 cold, dc: 19, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 19, save: dexterity, damage: 2d6+6 bludgeoning, gives: prone, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +11, damage: 2d10+1d8+6}, {name: Claw, bonus: +11, damage: 2d6+6}, {name: Tail, bonus: +11, damage: 2d8+6}]
Air Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+24, speed: '0 ft., fly 90 ft. (hover)', scores: 14 20 14 6 10 6}
  numbers: {hp: 90, ac: 15, attack: +8, damage: 2d8+5, attacks: 2, damage_type: bludgeoning, resistances: 'lightning, thunder, nonmagical', immunities: poison, condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: large, type: elemental, speed: 90, initiative: +5, xp: 1800, athletics: +2, acrobatics: +5, stealth: +5, perception: +0, strength: +2, dexterity: +5, constitution: +2, intelligence: -2, wisdom: +0, charisma: -2}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}, Whirlwind: {action: inflict, dc: 13, save: strength, damage: 3d8+2 bludgeoning, half: true, gives: prone, push: 20, range: 5, area: 10 ft cube, recharge: 4}}
  attacks: [{name: Slam, bonus: +8, damage: 2d8+5}]
Ancient Black Dragon:
  printed: {challenge: 21, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 21d20+147, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 14 25 16 15 19}
  numbers: {hp: 367, ac: 22, attack: +15, damage: 2d6+8, attacks: 2, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +2, xp: 33000, athletics: +8, acrobatics: +2, stealth: +9, perception: +16, strength: +8, dexterity: +9, constitution: +14, intelligence: +3, wisdom: +9, charisma: +11}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +15, damage: 2d10+8 piercing + 2d8 acid, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +15, damage: 2d8+8 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 19, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Acid Breath: {action: save-for-damage, damage: 15d8 acid, dc: 22, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 23, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +15, damage: 2d10+2d8+8}, {name: Claw, bonus: +15, damage: 2d6+8}, {name: Tail, bonus: +15, damage: 2d8+8}]
Ancient Blue Dragon:
  printed: {challenge: 23, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 26d20+208, speed: '40 ft., burrow 40 ft., fly 80 ft.', scores: 29 10 27 18 17 21}
  numbers: {hp: 481, ac: 22, attack: +16, damage: 2d6+9, attacks: 2, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +0, xp: 50000, athletics: +9, acrobatics: +0, stealth: +7, perception: +17, strength: +9, dexterity: +7, constitution: +15, intelligence: +4, wisdom: +10, charisma: +12}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +16, damage: 2d10+9 piercing + 2d10 lightning, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +16, damage: 2d8+9 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 20, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Lightning Breath: {action: save-for-damage, damage: 16d10 lightning, dc: 23, save: dexterity, half: true, range: 120, area: 120 ft line, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 24, save: dexterity, damage: 2d6+9 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +16, damage: 2d10+2d10+9}, {name: Claw, bonus: +16, damage: 2d6+9}, {name: Tail, bonus: +16, damage: 2d8+9}]
Ancient Brass Dragon:
  printed: {challenge: 20, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 17d20+119, speed: '40 ft., burrow 40 ft., fly 80 ft.', scores: 27 10 25 16 15 19}
  numbers: {hp: 297, ac: 20, attack: +14, damage: 2d6+8, attacks: 2, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +0, xp: 25000, athletics: +8, acrobatics: +0, stealth: +6, perception: +14, strength: +8, dexterity: +6, constitution: +13, intelligence: +3, wisdom: +8, charisma: +10}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +14, damage: 2d10+8 piercing, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +14, damage: 2d8+8 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 18, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Fire Breath: {action: save-for-damage, damage: 16d6 fire, dc: 21, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 21, save: constitution, gives: unconscious, until: hurt, range: 90, area: 90 ft cone, shares: Fire Breath}, Wing Attack: {action: inflict, dc: 22, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +14, damage: 2d10+8}, {name: Claw, bonus: +14, damage: 2d6+8}, {name: Tail, bonus: +14, damage: 2d8+8}]
Ancient Bronze Dragon:
  printed: {challenge: 22, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 24d20+192, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 29 10 27 18 17 21}
  numbers: {hp: 444, ac: 22, attack: +16, damage: 2d6+9, attacks: 2, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +0, xp: 41000, athletics: +9, acrobatics: +0, stealth: +7, perception: +17, strength: +9, dexterity: +7, constitution: +15, intelligence: +4, wisdom: +10, charisma: +12}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +16, damage: 2d10+9 piercing, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +16, damage: 2d8+9 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 20, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Lightning Breath: {action: save-for-damage, damage: 16d10 lightning, dc: 23, save: dexterity, half: true, range: 120, area: 120 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 23, save: strength, only_harms: true, push: 60, range: 30, area: 30 ft cone, shares: Lightning Breath}, Wing Attack: {action: inflict, dc: 24, save: dexterity, damage: 2d6+9 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +16, damage: 2d10+9}, {name: Claw, bonus: +16, damage: 2d6+9}, {name: Tail, bonus: +16, damage: 2d8+9}]
Ancient Copper Dragon:
  printed: {challenge: 21, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 20d20+140, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 27 12 25 20 17 19}
  numbers: {hp: 350, ac: 21, attack: +15, damage: 2d6+8, attacks: 2, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +1, xp: 33000, athletics: +8, acrobatics: +1, stealth: +8, perception: +17, strength: +8, dexterity: +8, constitution: +14, intelligence: +5, wisdom: +10, charisma: +11}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +15, damage: 2d10+8 piercing, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +15, damage: 2d8+8 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 19, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Acid Breath: {action: save-for-damage, damage: 14d8 acid, dc: 22, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 22, save: constitution, gives: reeling, meanwhile: 'slowed, dazed', range: 90, area: 90 ft cone, shares: Acid Breath}, Wing Attack: {action: inflict, dc: 23, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +15, damage: 2d10+8}, {name: Claw, bonus: +15, damage: 2d6+8}, {name: Tail, bonus: +15, damage: 2d8+8}]
Ancient Gold Dragon:
  printed: {challenge: 24, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 28d20+252, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 30 14 29 18 17 28}
  numbers: {hp: 546, ac: 22, attack: +17, damage: 2d6+10, attacks: 2, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +2, xp: 62000, athletics: +10, acrobatics: +2, stealth: +9, perception: +17, strength: +10, dexterity: +9, constitution: +16, intelligence: +4, wisdom: +10, charisma: +16}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +17, damage: 2d10+10 piercing, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +17, damage: 2d8+10 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 24, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Fire Breath: {action: save-for-damage, damage: 13d10 fire, dc: 24, save: dexterity, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 24, save: strength, gives: weakened, range: 90, area: 90 ft cone, shares: Fire Breath}, Wing Attack: {action: inflict, dc: 25, save: dexterity, damage: 2d6+10 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +17, damage: 2d10+10}, {name: Claw, bonus: +17, damage: 2d6+10}, {name: Tail, bonus: +17, damage: 2d8+10}]
Ancient Green Dragon:
  printed: {challenge: 22, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 22d20+154, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 12 25 20 17 19}
  numbers: {hp: 385, ac: 21, attack: +15, damage: 4d6+8, attacks: 2, damage_type: slashing, immunities: poison, condition_immunities: poisoned, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +1, xp: 41000, athletics: +8, acrobatics: +1, stealth: +8, perception: +17, strength: +8, dexterity: +8, constitution: +14, intelligence: +5, wisdom: +10, charisma: +11}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +15, damage: 2d10+8 piercing + 3d6 poison, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +15, damage: 2d8+8 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 19, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Poison Breath: {action: save-for-damage, damage: 22d6 poison, dc: 22, save: constitution, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 23, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +15, damage: 2d10+3d6+8}, {name: Claw, bonus: +15, damage: 4d6+8}, {name: Tail, bonus: +15, damage: 2d8+8}]
Ancient Red Dragon:
  printed: {challenge: 24, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 28d20+252, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 30 10 29 18 15 23}
  numbers: {hp: 546, ac: 22, attack: +17, damage: 2d10+10 piercing + 4d6 fire, attacks: 1, damage_type: piercing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +0, xp: 62000, athletics: +10, acrobatics: +0, stealth: +7, perception: +16, strength: +10, dexterity: +7, constitution: +16, intelligence: +4, wisdom: +9, charisma: +13}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, reach: 15}, Claw: {action: attack, attack: +17, damage: 2d6+10 slashing, reach: 10}, Tail: {action: attack, attack: +17, damage: 2d8+10 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 21, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Fire Breath: {action: save-for-damage, damage: 26d6 fire, dc: 24, save: dexterity, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 25, save: dexterity, damage: 2d6+10 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +17, damage: 2d10+4d6+10}, {name: Claw, bonus: +17, damage: 2d6+10}, {name: Tail, bonus: +17, damage: 2d8+10}]
Ancient Silver Dragon:
  printed: {challenge: 23, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 25d20+225, speed: '40 ft., fly 80 ft.', scores: 30 10 29 18 15 23}
  numbers: {hp: 487, ac: 22, attack: +17, damage: 2d6+10, attacks: 2, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +0, xp: 50000, athletics: +10, acrobatics: +0, stealth: +7, perception: +16, strength: +10, dexterity: +7, constitution: +16, intelligence: +4, wisdom: +9, charisma: +13}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +17, damage: 2d10+10 piercing, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +17, damage: 2d8+10 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 21, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Cold Breath: {action: save-for-damage, damage: 15d8 cold, dc: 24, save: constitution, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 24, save: constitution, gives: paralyzed, range: 90, area: 90 ft cone, shares: Cold Breath}, Wing Attack: {action: inflict, dc: 25, save: dexterity, damage: 2d6+10 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +17, damage: 2d10+10}, {name: Claw, bonus: +17, damage: 2d6+10}, {name: Tail, bonus: +17, damage: 2d8+10}]
Ancient White Dragon:
  printed: {challenge: 20, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 18d20+144, speed: '40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.', scores: 26 10 26 10 13 14}
  numbers: {hp: 333, ac: 20, attack: +14, damage: 2d6+8, attacks: 2, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 3, size: gargantuan, type: dragon, speed: 40, initiative: +0, xp: 25000, athletics: +8, acrobatics: +0, stealth: +6, perception: +13, strength: +8, dexterity: +6, constitution: +14, intelligence: +0, wisdom: +7, charisma: +8}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite, Claw, Claw'}, Tail Attack: {makes: Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +14, damage: 2d10+8 piercing + 2d8 cold, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +14, damage: 2d8+8 bludgeoning, reach: 20}, Frightful Presence: {action: inflict, dc: 16, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true}, Cold Breath: {action: save-for-damage, damage: 16d8 cold, dc: 22, save: constitution, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Wing Attack: {action: inflict, dc: 22, save: dexterity, damage: 2d6+8 bludgeoning, gives: prone, range: 15, area: all, at: other_turn_end, cost: legendary, price: 2}}
  attacks: [{name: Bite, bonus: +14, damage: 2d10+2d8+8}, {name: Claw, bonus: +14, damage: 2d6+8}, {name: Tail, bonus: +14, damage: 2d8+8}]
Androsphinx:
  printed: {challenge: 17, type: monstrosity, size: large, armor: natural armor, hit_dice: 19d10+95, speed: '40 ft., fly 60 ft.', scores: 22 10 20 16 18 23}
  numbers: {hp: 199, ac: 17, attack: +12, damage: 2d10+6, attacks: 2, damage_type: slashing, magical: true, immunities: 'psychic, nonmagical', condition_immunities: 'charmed, frightened', legendary_actions: 3, size: large, type: monstrosity, speed: 40, initiative: +0, xp: 18000, level: 12, spell_dc: 18, spell_attack: 10, spell_modifier: 4, slots: '4, 3, 3, 3, 2, 1', athletics: +6, acrobatics: +0, stealth: +0, perception: +10, strength: +6, dexterity: +6, constitution: +11, intelligence: +9, wisdom: +10, charisma: +6}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw Attack: {makes: Claw, cost: legendary, at: other_turn_end}, Claw: {action: attack}, Sacred Flame: {spell: Sacred Flame}, Command: {spell: Command}, Lesser Restoration: {spell: Lesser Restoration}, Flame Strike: {spell: Flame Strike}, Sacred Flame (legendary): {spell: Sacred Flame, cost: legendary, at: other_turn_end, price: 3}, Command (legendary): {spell: Command, cost: legendary, at: other_turn_end, price: 3}, Flame Strike (legendary): {spell: Flame Strike, cost: legendary, at: other_turn_end, price: 3}}
  attacks: [{name: Claw, bonus: +12, damage: 2d10+6}]
  not_counted: [Dispel Magic, Banishment, Freedom of Movement, Roar, First Roar, Second Roar, Third Roar]
Animated Armor:
  printed: {challenge: 1, type: construct, size: medium, armor: natural armor, hit_dice: 6d8+6, speed: 25 ft., scores: 14 11 13 1 3 1}
  numbers: {hp: 33, ac: 18, attack: +4, damage: 1d6+2, attacks: 2, damage_type: bludgeoning, immunities: 'poison, psychic', condition_immunities: 'blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned', size: medium, type: construct, speed: 25, initiative: +0, xp: 200, athletics: +2, acrobatics: +0, stealth: +0, perception: -4, strength: +2, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -4, charisma: -5}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +4, damage: 1d6+2}]
Ankheg:
  printed: {challenge: 2, type: monstrosity, size: large, armor: natural armor, hit_dice: 6d10+6, speed: '30 ft., burrow 10 ft.', scores: 17 11 13 1 13 6}
  numbers: {hp: 39, ac: 14, attack: +5, damage: 2d6+3 slashing + 1d6 acid, attacks: 1, damage_type: slashing, escape_dc: 13, size: large, type: monstrosity, speed: 30, initiative: +0, xp: 450, athletics: +3, acrobatics: +0, stealth: +0, perception: +1, strength: +3, dexterity: +0, constitution: +1, intelligence: -5, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack, needs: one_victim, edge: held, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, largest: large}, Acid Spray: {action: inflict, dc: 13, save: dexterity, damage: 3d6 acid, half: true, only_harms: true, range: 30, area: 30 ft line, needs: holding_nobody, recharge: 6}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+1d6+3}]
Ape:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8+6, speed: '30 ft., climb 30 ft.', scores: 16 14 14 6 12 7}
  numbers: {hp: 19, ac: 12, attack: +5, damage: 1d6+3, attacks: 2, damage_type: bludgeoning, size: medium, type: beast, speed: 30, initiative: +2, xp: 100, athletics: +5, acrobatics: +2, stealth: +2, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -2, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack}, Rock: {action: ranged-attack, attack: +5, damage: 1d6+3 bludgeoning, range: 25, long_range: 50}}
  attacks: [{name: Fist, bonus: +5, damage: 1d6+3}, {name: Rock, bonus: +5, damage: 1d6+3}]
Archmage:
  printed: {challenge: 12, type: humanoid, size: medium, hit_dice: 18d8+18, speed: 30 ft., scores: 10 14 12 20 15 16}
  numbers: {hp: 99, ac: 12, attack: +6, damage: 1d4+2, attacks: 1, damage_type: piercing, resistances: nonmagical, features: magic_resistance, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 8400, level: 18, spell_dc: 17, spell_attack: 9, spell_modifier: 5, slots: '4, 3, 3, 3, 3, 1, 1, 1, 1', athletics: +0, acrobatics: +2, stealth: +2, perception: +2, strength: +0, dexterity: +2, constitution: +1, intelligence: +9, wisdom: +6, charisma: +3}
  abilities: {Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, attack: +6, damage: 1d4+2 piercing, range: 20, long_range: 60}, Invisibility: {spell: Invisibility, cast_at: 2}, Fire Bolt: {spell: Fire Bolt}, Shocking Grasp: {spell: Shocking Grasp}, Mage Armor: {spell: Mage Armor}, Magic Missile: {spell: Magic Missile}, Lightning Bolt: {spell: Lightning Bolt}, Cone of Cold: {spell: Cone of Cold}}
  attacks: [{name: Dagger, bonus: +6, damage: 1d4+2}]
  not_counted: ['Resistances: damage from spells', Mirror Image, Counterspell, Banishment, Fire Shield, Stoneskin, Wall of Force, Globe of Invulnerability, Mind Blank, Time Stop]
Assassin:
  printed: {challenge: 8, type: humanoid, size: medium, armor: studded leather armor, hit_dice: 12d8+24, speed: 30 ft., scores: 11 16 14 13 11 10}
  numbers: {hp: 78, ac: 15, attack: +6, damage: 1d6+3, attacks: 2, damage_type: piercing, venom: 7d6, venom_type: poison, venom_dc: 15, venom_half: true, resistances: poison, evasion: true, features: sneak_attack, once_per_turn: 4d6, size: medium, type: humanoid, speed: 30, initiative: +3, xp: 3900, athletics: +0, acrobatics: +6, stealth: +9, perception: +3, strength: +0, dexterity: +6, constitution: +2, intelligence: +4, wisdom: +0, charisma: +0}
  abilities: {Multiattack: {makes: 'Shortsword, Shortsword'}, Shortsword: {action: attack, edge: first}, Light Crossbow: {action: ranged-attack, attack: +6, damage: 1d8+3 piercing, venom: 7d6, venom_type: poison, venom_dc: 15, venom_half: true, edge: first, range: 80, long_range: 320}}
  traits: {ambush: {}, watchful: {}}
  attacks: [{name: Shortsword, bonus: +6, damage: 1d6+3}, {name: Light Crossbow, bonus: +6, damage: 1d8+3}]
Awakened Shrub:
  printed: {challenge: 0, type: plant, size: small, hit_dice: 3d6, speed: 20 ft., scores: 3 8 11 10 10 6}
  numbers: {hp: 10, ac: 9, attack: +1, damage: 1d4-1, attacks: 1, damage_type: slashing, resistances: piercing, vulnerabilities: fire, size: small, type: plant, speed: 20, initiative: -1, xp: 10, athletics: -4, acrobatics: -1, stealth: -1, perception: +0, strength: -4, dexterity: -1, constitution: +0, intelligence: +0, wisdom: +0, charisma: -2}
  abilities: {Rake: {action: attack}}
  attacks: [{name: Rake, bonus: +1, damage: 1d4-1}]
Awakened Tree:
  printed: {challenge: 2, type: plant, size: huge, armor: natural armor, hit_dice: 7d12+14, speed: 20 ft., scores: 19 6 15 10 10 7}
  numbers: {hp: 59, ac: 13, attack: +6, damage: 3d6+4, attacks: 1, damage_type: bludgeoning, resistances: 'bludgeoning, piercing', vulnerabilities: fire, size: huge, type: plant, speed: 20, initiative: -2, xp: 450, athletics: +4, acrobatics: -2, stealth: -2, perception: +0, strength: +4, dexterity: -2, constitution: +2, intelligence: +0, wisdom: +0, charisma: -2}
  abilities: {Slam: {action: attack, reach: 10}}
  attacks: [{name: Slam, bonus: +6, damage: 3d6+4}]
Axe Beak:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 3d10+3, speed: 50 ft., scores: 14 12 12 2 10 5}
  numbers: {hp: 19, ac: 11, attack: +4, damage: 1d8+2, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 50, initiative: +1, xp: 50, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1d8+2}]
Azer:
  printed: {challenge: 2, type: elemental, size: medium, armor: shield, hit_dice: 6d8+12, speed: 30 ft., scores: 17 12 15 12 13 10}
  numbers: {hp: 39, ac: 17, attack: +5, damage: 1d8+3 bludgeoning + 1d6 fire, attacks: 1, damage_type: bludgeoning, immunities: 'fire, poison', condition_immunities: poisoned, size: medium, type: elemental, speed: 30, initiative: +1, xp: 450, athletics: +3, acrobatics: +1, stealth: +1, perception: +1, strength: +3, dexterity: +1, constitution: +4, intelligence: +1, wisdom: +1, charisma: +0}
  abilities: {Warhammer: {action: attack}, Heated Body: {action: inflict, no_save: true, damage: 1d10 fire, only_harms: true, range: 5, at: being_hit}}
  attacks: [{name: Warhammer, bonus: +5, damage: 1d8+1d6+3}]
Baboon:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: '30 ft., climb 30 ft.', scores: 8 14 11 4 12 6}
  numbers: {hp: 3, ac: 12, attack: +1, damage: 1d4-1, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 30, initiative: +2, xp: 10, athletics: -1, acrobatics: +2, stealth: +2, perception: +1, strength: -1, dexterity: +2, constitution: +0, intelligence: -3, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1d4-1}]
Badger:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4+1, speed: '20 ft., burrow 5 ft.', scores: 4 11 12 2 12 5}
  numbers: {hp: 3, ac: 10, attack: +2, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 20, initiative: +0, xp: 10, athletics: -3, acrobatics: +0, stealth: +0, perception: +1, strength: -3, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1}]
Balor:
  printed: {challenge: 19, type: fiend, size: huge, armor: natural armor, hit_dice: 21d12+126, speed: '40 ft., fly 80 ft.', scores: 26 15 22 20 16 22}
  numbers: {hp: 262, ac: 19, attack: +14, damage: 3d8+8 slashing + 3d8 lightning, attacks: 1, damage_type: slashing, magical: true, resistances: 'cold, lightning, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: huge, type: fiend, speed: 40, initiative: +2, xp: 22000, athletics: +8, acrobatics: +2, stealth: +2, perception: +3, strength: +14, dexterity: +2, constitution: +12, intelligence: +5, wisdom: +9, charisma: +12}
  abilities: {Multiattack: {makes: 'Longsword, Whip'}, Longsword: {action: attack, critical_extra: 3d8 slashing + 3d8 lightning, reach: 10}, Whip: {action: attack, attack: +14, damage: 2d6+8 slashing + 3d6 fire, reach: 30}, Death Throes: {action: save-for-damage, damage: 20d6 fire, dc: 20, save: dexterity, half: true, range: 30, area: all, magic: false, at: dropping}, Fire Aura: {action: inflict, no_save: true, damage: 3d6 fire, only_harms: true, range: 5, area: all, at: turn_start}, Fire Aura 2: {action: inflict, no_save: true, damage: 3d6 fire, only_harms: true, range: 5, at: being_hit}}
  attacks: [{name: Longsword, bonus: +14, damage: 3d8+3d8+8}, {name: Whip, bonus: +14, damage: 2d6+3d6+8}]
Bandit:
  printed: {challenge: 1/8, type: humanoid, size: medium, armor: leather armor, hit_dice: 2d8+2, speed: 30 ft., scores: 11 12 12 10 10 10}
  numbers: {hp: 11, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +0, strength: +0, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Scimitar: {action: attack}, Light Crossbow: {action: ranged-attack, attack: +3, damage: 1d8+1 piercing, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +3, damage: 1d6+1}, {name: Light Crossbow, bonus: +3, damage: 1d8+1}]
Bandit Captain:
  printed: {challenge: 2, type: humanoid, size: medium, armor: studded leather armor, hit_dice: 10d8+20, speed: 30 ft., scores: 15 16 14 14 11 14}
  numbers: {hp: 65, ac: 15, attack: +5, damage: 1d6+3, attacks: 2, damage_type: slashing, parry: 2, size: medium, type: humanoid, speed: 30, initiative: +3, xp: 450, athletics: +4, acrobatics: +3, stealth: +3, perception: +0, strength: +4, dexterity: +5, constitution: +2, intelligence: +2, wisdom: +2, charisma: +2}
  abilities: {Multiattack: {makes: 'Scimitar, Scimitar, Dagger'}, Multiattack 2: {makes: 'Dagger (ranged), Dagger (ranged)'}, Scimitar: {action: attack}, Dagger: {action: attack, attack: +5, damage: 1d4+3 piercing}, Dagger (ranged): {action: ranged-attack, attack: +5, damage: 1d4+3 piercing, range: 20, long_range: 60}}
  attacks: [{name: Scimitar, bonus: +5, damage: 1d6+3}, {name: Dagger, bonus: +5, damage: 1d4+3}]
Barbed Devil:
  printed: {challenge: 5, type: fiend, size: medium, armor: natural armor, hit_dice: 13d8+52, speed: 30 ft., scores: 16 17 18 12 14 14}
  numbers: {hp: 110, ac: 15, attack: +6, damage: 1d6+3, attacks: 2, damage_type: piercing, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: medium, type: fiend, speed: 30, initiative: +3, xp: 1800, athletics: +3, acrobatics: +3, stealth: +3, perception: +8, strength: +6, dexterity: +3, constitution: +7, intelligence: +1, wisdom: +5, charisma: +5}
  abilities: {Multiattack: {makes: 'Tail, Claw, Claw'}, Multiattack 2: {makes: 'Hurl Flame, Hurl Flame'}, Claw: {action: attack}, Tail: {action: attack, attack: +6, damage: 2d6+3 piercing}, Hurl Flame: {action: ranged-attack, attack: +5, damage: 3d6 fire, range: 150, long_range: 150}, Barbed Hide: {action: inflict, no_save: true, damage: 1d10 piercing, only_harms: true, area: all, needs: holding_you, at: turn_start}}
  attacks: [{name: Claw, bonus: +6, damage: 1d6+3}, {name: Tail, bonus: +6, damage: 2d6+3}, {name: Hurl Flame, bonus: +5, damage: 3d6}]
Basilisk:
  printed: {challenge: 3, type: monstrosity, size: medium, armor: natural armor, hit_dice: 8d8+16, speed: 20 ft., scores: 16 8 15 2 8 7}
  numbers: {hp: 52, ac: 12, attack: +5, damage: 2d6+3 piercing + 2d6 poison, attacks: 1, damage_type: piercing, size: medium, type: monstrosity, speed: 20, initiative: -1, xp: 700, athletics: +3, acrobatics: -1, stealth: -1, perception: -1, strength: +3, dexterity: -1, constitution: +2, intelligence: -4, wisdom: -1, charisma: -2}
  abilities: {Bite: {action: attack}, Petrifying Gaze: {action: inflict, dc: 12, save: constitution, gives: restrained, until: never, range: 30, magic: true, then: petrified, at: enemy_turn_start}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+2d6+3}]
Bat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., fly 30 ft.', scores: 2 15 8 2 12 4}
  numbers: {hp: 1, ac: 12, attack: +0, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 30, initiative: +2, xp: 10, athletics: -4, acrobatics: +2, stealth: +2, perception: +1, strength: -4, dexterity: +2, constitution: -1, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +0, damage: 1}]
Bearded Devil:
  printed: {challenge: 3, type: fiend, size: medium, armor: natural armor, hit_dice: 8d8+16, speed: 30 ft., scores: 16 15 15 9 11 11}
  numbers: {hp: 52, ac: 13, attack: +5, damage: 1d10+3, attacks: 1, damage_type: slashing, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: 'magic_resistance, steadfast', size: medium, type: fiend, speed: 30, initiative: +2, xp: 700, athletics: +3, acrobatics: +2, stealth: +2, perception: +0, strength: +5, dexterity: +2, constitution: +4, intelligence: -1, wisdom: +2, charisma: +0}
  abilities: {Multiattack: {makes: 'Beard, Glaive'}, Beard: {action: attack, attack: +5, damage: 1d8+2 piercing, on_hit: Beard (poisoned)}, Beard (poisoned): {action: inflict, dc: 12, save: constitution, gives: poisoned, meanwhile: unhealing}, Glaive: {action: attack, reach: 10, on_hit: Glaive (bleeding)}, Glaive (bleeding): {action: inflict, dc: 12, save: constitution, gives: bleeding, until: never, each_turn: 1d10, deepens: true}}
  attacks: [{name: Beard, bonus: +5, damage: 1d8+2}, {name: Glaive, bonus: +5, damage: 1d10+3}]
Behir:
  printed: {challenge: 11, type: monstrosity, size: huge, armor: natural armor, hit_dice: 16d12+64, speed: '50 ft., climb 40 ft.', scores: 23 16 18 7 14 12}
  numbers: {hp: 168, ac: 17, attack: +10, damage: 2d10+6 bludgeoning + 2d10+6 slashing, attacks: 1, damage_type: bludgeoning, immunities: lightning, escape_dc: 16, size: huge, type: monstrosity, speed: 50, initiative: +3, xp: 7200, athletics: +6, acrobatics: +3, stealth: +7, perception: +6, strength: +6, dexterity: +3, constitution: +4, intelligence: -2, wisdom: +2, charisma: +1}
  abilities: {Multiattack: {makes: 'Bite, Constrict'}, Bite: {action: attack, attack: +10, damage: 3d10+6 piercing, reach: 10}, Constrict: {action: attack, largest: large, on_hit: Constrict (grappled)}, Constrict (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, holds: 1}, Lightning Breath: {action: save-for-damage, damage: 12d10 lightning, dc: 16, save: dexterity, half: true, range: 20, area: 20 ft line, magic: false, recharge: 5}, Swallow: {action: attack, attack: +10, damage: 3d10+6 piercing, needs: held, largest: medium, reach: 10, on_hit: Swallow (hit)}, Swallow (hit): {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 6d6 acid, holds: 1}}
  traits: {gullet: {most: 30}, retching: {dc: 14}}
  attacks: [{name: Bite, bonus: +10, damage: 3d10+6}, {name: Constrict, bonus: +10, damage: 2d10+2d10+12}]
Berserker:
  printed: {challenge: 2, type: humanoid, size: medium, armor: hide armor, hit_dice: 9d8+27, speed: 30 ft., scores: 16 12 17 9 11 9}
  numbers: {hp: 67, ac: 13, attack: +5, damage: 1d12+3, attacks: 1, damage_type: slashing, features: reckless, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 450, athletics: +3, acrobatics: +1, stealth: +1, perception: +0, strength: +3, dexterity: +1, constitution: +3, intelligence: -1, wisdom: +0, charisma: -1}
  abilities: {Greataxe: {action: attack}}
  attacks: [{name: Greataxe, bonus: +5, damage: 1d12+3}]
Black Bear:
  printed: {challenge: 1/2, type: beast, size: medium, armor: natural armor, hit_dice: 3d8+6, speed: '40 ft., climb 30 ft.', scores: 15 10 14 2 12 7}
  numbers: {hp: 19, ac: 11, attack: +3, damage: 2d4+2, attacks: 1, damage_type: slashing, size: medium, type: beast, speed: 40, initiative: +0, xp: 100, athletics: +2, acrobatics: +0, stealth: +0, perception: +1, strength: +2, dexterity: +0, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack, attack: +3, damage: 1d6+2 piercing}, Claws: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+2}, {name: Claws, bonus: +3, damage: 2d4+2}]
Black Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, armor: natural armor, hit_dice: 6d8+6, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 15 14 13 10 11 13}
  numbers: {hp: 33, ac: 17, attack: +4, damage: 1d10+2 piercing + 1d4 acid, attacks: 1, damage_type: piercing, immunities: acid, size: medium, type: dragon, speed: 30, initiative: +2, xp: 450, athletics: +2, acrobatics: +2, stealth: +4, perception: +4, strength: +2, dexterity: +4, constitution: +3, intelligence: +0, wisdom: +2, charisma: +3}
  abilities: {Bite: {action: attack}, Acid Breath: {action: save-for-damage, damage: 5d8 acid, dc: 11, save: dexterity, half: true, range: 15, area: 15 ft line, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+1d4+2}]
Black Pudding:
  printed: {challenge: 4, type: ooze, size: large, hit_dice: 10d10+30, speed: '20 ft., climb 20 ft.', scores: 16 5 16 1 6 1}
  numbers: {hp: 85, ac: 7, attack: +5, damage: 1d6+3 bludgeoning + 4d8 acid, attacks: 1, damage_type: bludgeoning, immunities: 'acid, cold, lightning, slashing', condition_immunities: 'blinded, charmed, exhaustion, frightened, prone', size: large, type: ooze, speed: 20, initiative: -3, xp: 1100, athletics: +3, acrobatics: -3, stealth: -3, perception: -2, strength: +3, dexterity: -3, constitution: +3, intelligence: -5, wisdom: -2, charisma: -5}
  abilities: {Pseudopod: {action: attack, on_hit: Pseudopod (corrosion)}, Pseudopod (corrosion): {action: inflict, no_save: true, only_harms: true, corrodes: true}, Corrosive Form: {action: inflict, no_save: true, damage: 1d8 acid, only_harms: true, range: 5, at: being_hit}, Corrosive Form 2: {action: inflict, no_save: true, only_harms: true, range: 5, blunts: true, at: being_hit}}
  attacks: [{name: Pseudopod, bonus: +5, damage: 1d6+4d8+3}]
  not_counted: [Split]
Blink Dog:
  printed: {challenge: 1/4, type: fey, size: medium, hit_dice: 4d8+4, speed: 40 ft., scores: 12 17 12 10 13 11}
  numbers: {hp: 22, ac: 13, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, type: fey, speed: 40, initiative: +3, xp: 50, athletics: +1, acrobatics: +3, stealth: +5, perception: +3, strength: +1, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+1}]
Blood Hawk:
  printed: {challenge: 1/8, type: beast, size: small, hit_dice: 2d6, speed: '10 ft., fly 60 ft.', scores: 6 14 10 3 14 5}
  numbers: {hp: 7, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 60, initiative: +2, xp: 25, athletics: -2, acrobatics: +2, stealth: +2, perception: +4, strength: -2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1d4+2}]
Blue Dragon Wyrmling:
  printed: {challenge: 3, type: dragon, size: medium, armor: natural armor, hit_dice: 8d8+16, speed: '30 ft., burrow 15 ft., fly 60 ft.', scores: 17 10 15 12 11 15}
  numbers: {hp: 52, ac: 17, attack: +5, damage: 1d10+3 piercing + 1d6 lightning, attacks: 1, damage_type: piercing, immunities: lightning, size: medium, type: dragon, speed: 30, initiative: +0, xp: 700, athletics: +3, acrobatics: +0, stealth: +2, perception: +4, strength: +3, dexterity: +2, constitution: +4, intelligence: +1, wisdom: +2, charisma: +4}
  abilities: {Bite: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 4d10 lightning, dc: 12, save: dexterity, half: true, range: 30, area: 30 ft line, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+1d6+3}]
Boar:
  printed: {challenge: 1/4, type: beast, size: medium, armor: natural armor, hit_dice: 2d8+2, speed: 40 ft., scores: 13 11 12 2 9 5}
  numbers: {hp: 11, ac: 11, attack: +3, damage: 1d6+1, attacks: 1, damage_type: slashing, size: medium, type: beast, speed: 40, initiative: +0, xp: 50, athletics: +1, acrobatics: +0, stealth: +0, perception: -1, strength: +1, dexterity: +0, constitution: +1, intelligence: -4, wisdom: -1, charisma: -3}
  abilities: {Tusk: {action: attack}, Tusk (charge): {action: attack, attack: +3, damage: 1d6+1 slashing + 1d6 slashing, needs: charging, on_hit: 'Tusk (charge: prone)'}, 'Tusk (charge: prone)': {action: inflict, dc: 11, save: strength, gives: prone}}
  traits: {relentless: {most: 7}}
  attacks: [{name: Tusk, bonus: +3, damage: 1d6+1}]
Bone Devil:
  printed: {challenge: 9, type: fiend, size: large, armor: natural armor, hit_dice: 15d10+60, speed: '40 ft., fly 40 ft.', scores: 18 16 18 13 14 16}
  numbers: {hp: 142, ac: 19, attack: +8, damage: 2d8+4 piercing + 5d6 poison, attacks: 1, damage_type: piercing, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 40, initiative: +3, xp: 5000, athletics: +4, acrobatics: +3, stealth: +3, perception: +2, strength: +4, dexterity: +3, constitution: +4, intelligence: +5, wisdom: +6, charisma: +7}
  abilities: {Multiattack: {makes: 'Claw, Claw, Sting'}, Claw: {action: attack, attack: +8, damage: 1d8+4 slashing, reach: 10}, Sting: {action: attack, reach: 10, on_hit: Sting (poisoned)}, Sting (poisoned): {action: inflict, dc: 14, save: constitution, gives: poisoned}}
  attacks: [{name: Claw, bonus: +8, damage: 1d8+4}, {name: Sting, bonus: +8, damage: 2d8+5d6+4}]
Brass Dragon Wyrmling:
  printed: {challenge: 1, type: dragon, size: medium, armor: natural armor, hit_dice: 3d8+3, speed: '30 ft., burrow 15 ft., fly 60 ft.', scores: 15 10 13 10 11 13}
  numbers: {hp: 16, ac: 16, attack: +4, damage: 1d10+2, attacks: 1, damage_type: piercing, immunities: fire, size: medium, type: dragon, speed: 30, initiative: +0, xp: 200, athletics: +2, acrobatics: +0, stealth: +2, perception: +4, strength: +2, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +2, charisma: +3}
  abilities: {Bite: {action: attack}, Fire Breath: {action: save-for-damage, damage: 4d6 fire, dc: 11, save: dexterity, half: true, range: 20, area: 20 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 11, save: constitution, gives: unconscious, until: hurt, range: 15, area: 15 ft cone, shares: Fire Breath}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+2}]
Bronze Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, armor: natural armor, hit_dice: 5d8+10, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 17 10 15 12 11 15}
  numbers: {hp: 32, ac: 17, attack: +5, damage: 1d10+3, attacks: 1, damage_type: piercing, immunities: lightning, size: medium, type: dragon, speed: 30, initiative: +0, xp: 450, athletics: +3, acrobatics: +0, stealth: +2, perception: +4, strength: +3, dexterity: +2, constitution: +4, intelligence: +1, wisdom: +2, charisma: +4}
  abilities: {Bite: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 3d10 lightning, dc: 12, save: dexterity, half: true, range: 40, area: 40 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 12, save: strength, only_harms: true, push: 30, range: 30, area: 30 ft cone, shares: Lightning Breath}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+3}]
Brown Bear:
  printed: {challenge: 1, type: beast, size: large, armor: natural armor, hit_dice: 4d10+12, speed: '40 ft., climb 30 ft.', scores: 19 10 16 2 13 7}
  numbers: {hp: 34, ac: 11, attack: +5, damage: 2d6+4, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 40, initiative: +0, xp: 200, athletics: +4, acrobatics: +0, stealth: +0, perception: +3, strength: +4, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack, attack: +5, damage: 1d8+4 piercing}, Claws: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+4}, {name: Claws, bonus: +5, damage: 2d6+4}]
Bugbear:
  printed: {challenge: 1, type: humanoid, size: medium, armor: 'shield, hide armor', hit_dice: 5d8+5, speed: 30 ft., scores: 15 14 13 8 11 9}
  numbers: {hp: 27, ac: 16, attack: +4, damage: 2d8+2, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 200, athletics: +2, acrobatics: +2, stealth: +6, perception: +0, strength: +2, dexterity: +2, constitution: +1, intelligence: -1, wisdom: +0, charisma: -1}
  abilities: {Morningstar: {action: attack}, Javelin: {action: attack, attack: +4, damage: 2d6+2 piercing}, Javelin (ranged): {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 30, long_range: 120}}
  attacks: [{name: Morningstar, bonus: +4, damage: 2d8+2}, {name: Javelin, bonus: +4, damage: 2d6+2}]
Bulette:
  printed: {challenge: 5, type: monstrosity, size: large, armor: natural armor, hit_dice: 9d10+45, speed: '40 ft., burrow 40 ft.', scores: 19 11 21 2 10 5}
  numbers: {hp: 94, ac: 17, attack: +7, damage: 4d12+4, attacks: 1, damage_type: piercing, size: large, type: monstrosity, speed: 40, initiative: +0, xp: 1800, athletics: +4, acrobatics: +0, stealth: +0, perception: +6, strength: +4, dexterity: +0, constitution: +5, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack}, Deadly Leap: {action: inflict, dc: 16, save: strength, damage: 3d6+4 bludgeoning + 3d6+4 slashing, half: true, gives: prone, range: 5, area: 10 ft cube, needs: charging, or_dexterity: true}}
  attacks: [{name: Bite, bonus: +7, damage: 4d12+4}]
Camel:
  printed: {challenge: 1/8, type: beast, size: large, hit_dice: 2d10+4, speed: 50 ft., scores: 16 8 14 2 8 5}
  numbers: {hp: 15, ac: 9, attack: +5, damage: 1d4, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 50, initiative: -1, xp: 25, athletics: +3, acrobatics: -1, stealth: -1, perception: -1, strength: +3, dexterity: -1, constitution: +2, intelligence: -4, wisdom: -1, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4}]
Cat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '40 ft., climb 30 ft.', scores: 3 15 10 3 12 7}
  numbers: {hp: 2, ac: 12, attack: +0, damage: 1, attacks: 1, damage_type: slashing, size: tiny, type: beast, speed: 40, initiative: +2, xp: 10, athletics: -4, acrobatics: +2, stealth: +4, perception: +3, strength: -4, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Claws: {action: attack}}
  attacks: [{name: Claws, bonus: +0, damage: 1}]
Centaur:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 6d10+12, speed: 50 ft., scores: 18 14 14 9 13 11}
  numbers: {hp: 45, ac: 12, attack: +6, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, size: large, type: monstrosity, speed: 50, initiative: +2, xp: 450, athletics: +6, acrobatics: +2, stealth: +2, perception: +3, strength: +4, dexterity: +2, constitution: +2, intelligence: -1, wisdom: +1, charisma: +0}
  abilities: {Multiattack: {makes: 'Pike or Pike (charge), Hooves'}, Multiattack 2: {makes: 'Longbow, Longbow'}, Pike: {action: attack, attack: +6, damage: 1d10+4 piercing, reach: 10}, Pike (charge): {action: attack, attack: +6, damage: 1d10+4 piercing + 3d6 piercing, needs: charging, reach: 10}, Hooves: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Pike, bonus: +6, damage: 1d10+4}, {name: Hooves, bonus: +6, damage: 2d6+4}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Chain Devil:
  printed: {challenge: 8, type: fiend, size: medium, armor: natural armor, hit_dice: 10d8+40, speed: 30 ft., scores: 18 15 18 11 12 14}
  numbers: {hp: 85, ac: 16, attack: +8, damage: 2d6+4, attacks: 2, damage_type: slashing, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, escape_dc: 14, size: medium, type: fiend, speed: 30, initiative: +2, xp: 3900, athletics: +4, acrobatics: +2, stealth: +2, perception: +1, strength: +4, dexterity: +2, constitution: +7, intelligence: +0, wisdom: +4, charisma: +5}
  abilities: {Multiattack: {makes: 'Chain, Chain'}, Chain: {action: attack, reach: 10, on_hit: Chain (grappled)}, Chain (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, each_turn: 2d6 piercing, holds: 1}}
  attacks: [{name: Chain, bonus: +8, damage: 2d6+4}]
  not_counted: [Animate Chains, Unnerving Mask]
Chimera:
  printed: {challenge: 6, type: monstrosity, size: large, armor: natural armor, hit_dice: 12d10+48, speed: '30 ft., fly 60 ft.', scores: 19 11 19 3 14 10}
  numbers: {hp: 114, ac: 14, attack: +7, damage: 2d6+4, attacks: 2, damage_type: piercing, size: large, type: monstrosity, speed: 30, initiative: +0, xp: 2300, athletics: +4, acrobatics: +0, stealth: +0, perception: +8, strength: +4, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +2, charisma: +0}
  abilities: {Multiattack: {makes: 'Bite, Fire Breath or Horns, Claws'}, Bite: {action: attack}, Horns: {action: attack, attack: +7, damage: 1d12+4 bludgeoning}, Claws: {action: attack, attack: +7, damage: 2d6+4 slashing}, Fire Breath: {action: save-for-damage, damage: 7d8 fire, dc: 15, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +7, damage: 2d6+4}, {name: Horns, bonus: +7, damage: 1d12+4}, {name: Claws, bonus: +7, damage: 2d6+4}]
Chuul:
  printed: {challenge: 4, type: aberration, size: large, armor: natural armor, hit_dice: 11d10+33, speed: '30 ft., swim 30 ft.', scores: 19 10 16 5 11 5}
  numbers: {hp: 93, ac: 16, attack: +6, damage: 2d6+4, attacks: 2, damage_type: bludgeoning, immunities: poison, condition_immunities: poisoned, escape_dc: 14, size: large, type: aberration, speed: 30, initiative: +0, xp: 1100, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +0, constitution: +3, intelligence: -3, wisdom: +0, charisma: -3}
  abilities: {Multiattack: {makes: 'Pincer, Pincer, Tentacles'}, Pincer: {action: attack, reach: 10, on_hit: Pincer (grappled)}, Pincer (grappled): {action: inflict, no_save: true, gives: grappled, largest: large, holds: 2}, Tentacles: {action: inflict, dc: 13, save: constitution, gives: poisoned, meanwhile: paralyzed, needs: held}}
  attacks: [{name: Pincer, bonus: +6, damage: 2d6+4}]
Clay Golem:
  printed: {challenge: 9, type: construct, size: large, armor: natural armor, hit_dice: 14d10+56, speed: 20 ft., scores: 20 9 18 3 8 1}
  numbers: {hp: 133, ac: 14, attack: +8, damage: 2d10+5, attacks: 2, damage_type: bludgeoning, magical: true, immunities: 'acid, poison, psychic, nonmagical', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', absorbs: acid, features: magic_resistance, size: large, type: construct, speed: 20, initiative: -1, xp: 5000, athletics: +5, acrobatics: -1, stealth: -1, perception: -1, strength: +5, dexterity: -1, constitution: +4, intelligence: -4, wisdom: -1, charisma: -5}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack, on_hit: Slam (drain)}, Slam (drain): {action: inflict, dc: 15, save: constitution, only_harms: true, drains: 16, targets: fallen}}
  traits: {absorption: {}}
  attacks: [{name: Slam, bonus: +8, damage: 2d10+5}]
  not_counted: [Berserk (a weakness), Haste]
Cloaker:
  printed: {challenge: 8, type: aberration, size: large, armor: natural armor, hit_dice: 12d10+12, speed: '10 ft., fly 40 ft.', scores: 17 15 12 13 12 14}
  numbers: {hp: 78, ac: 14, attack: +6, damage: 2d6+3, attacks: 1, damage_type: piercing, size: large, type: aberration, speed: 40, initiative: +2, xp: 3900, athletics: +3, acrobatics: +2, stealth: +5, perception: +1, strength: +3, dexterity: +2, constitution: +1, intelligence: +1, wisdom: +1, charisma: +2}
  abilities: {Multiattack: {makes: 'Bite, Tail'}, Bite: {action: attack}, Tail: {action: attack, attack: +6, damage: 1d8+3 slashing, reach: 10}, Moan: {action: inflict, dc: 13, save: wisdom, gives: frightened, until: source_turn_end, range: 60, area: all, once: true}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+3}, {name: Tail, bonus: +6, damage: 1d8+3}]
  not_counted: ['Bite: its other effects', Damage Transfer, Light Sensitivity (a weakness), Phantasms]
Cloud Giant:
  printed: {challenge: 9, type: giant, size: huge, armor: natural armor, hit_dice: 16d12+96, speed: 40 ft., scores: 27 10 22 12 16 16}
  numbers: {hp: 200, ac: 14, attack: +12, damage: 3d8+8, attacks: 2, damage_type: piercing, size: huge, type: giant, speed: 40, initiative: +0, xp: 5000, spell_dc: 15, spell_attack: 7, spell_modifier: 3, athletics: +8, acrobatics: +0, stealth: +0, perception: +7, strength: +8, dexterity: +0, constitution: +10, intelligence: +1, wisdom: +7, charisma: +7}
  abilities: {Multiattack: {makes: 'Morningstar, Morningstar'}, Morningstar: {action: attack, reach: 10}, Rock: {action: ranged-attack, attack: +12, damage: 4d10+8 bludgeoning, range: 60, long_range: 240}}
  attacks: [{name: Morningstar, bonus: +12, damage: 3d8+8}, {name: Rock, bonus: +12, damage: 4d10+8}]
  not_counted: [Fog Cloud, Telekinesis]
Cockatrice:
  printed: {challenge: 1/2, type: monstrosity, size: small, hit_dice: 6d6+6, speed: '20 ft., fly 40 ft.', scores: 6 12 12 2 13 5}
  numbers: {hp: 27, ac: 11, attack: +3, damage: 1d4+1, attacks: 1, damage_type: piercing, size: small, type: monstrosity, speed: 20, initiative: +1, xp: 100, athletics: -2, acrobatics: +1, stealth: +1, perception: +1, strength: -2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack, on_hit: Bite (restrained)}, Bite (restrained): {action: inflict, dc: 11, save: constitution, gives: restrained, until: never, magic: true, then: petrified}}
  attacks: [{name: Bite, bonus: +3, damage: 1d4+1}]
Commoner:
  printed: {challenge: 0, type: humanoid, size: medium, hit_dice: 1d8, speed: 30 ft., scores: 10 10 10 10 10 10}
  numbers: {hp: 4, ac: 10, attack: +2, damage: 1d4, attacks: 1, damage_type: bludgeoning, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 10, athletics: +0, acrobatics: +0, stealth: +0, perception: +0, strength: +0, dexterity: +0, constitution: +0, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Club: {action: attack}}
  attacks: [{name: Club, bonus: +2, damage: 1d4}]
Constrictor Snake:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+2, speed: '30 ft., swim 30 ft.', scores: 15 14 12 1 10 3}
  numbers: {hp: 13, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: bludgeoning, escape_dc: 14, size: large, type: beast, speed: 30, initiative: +2, xp: 50, athletics: +2, acrobatics: +2, stealth: +2, perception: +0, strength: +2, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -4}
  abilities: {Bite: {action: attack, attack: +4, damage: 1d6+2 piercing}, Constrict: {action: attack, needs: one_victim, on_hit: Constrict (grappled)}, Constrict (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}, {name: Constrict, bonus: +4, damage: 1d8+2}]
Copper Dragon Wyrmling:
  printed: {challenge: 1, type: dragon, size: medium, armor: natural armor, hit_dice: 4d8+4, speed: '30 ft., climb 30 ft., fly 60 ft.', scores: 15 12 13 14 11 13}
  numbers: {hp: 22, ac: 16, attack: +4, damage: 1d10+2, attacks: 1, damage_type: piercing, immunities: acid, size: medium, type: dragon, speed: 30, initiative: +1, xp: 200, athletics: +2, acrobatics: +1, stealth: +3, perception: +4, strength: +2, dexterity: +3, constitution: +3, intelligence: +2, wisdom: +2, charisma: +3}
  abilities: {Bite: {action: attack}, Acid Breath: {action: save-for-damage, damage: 4d8 acid, dc: 11, save: dexterity, half: true, range: 20, area: 20 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 11, save: constitution, gives: reeling, meanwhile: 'slowed, dazed', range: 15, area: 15 ft cone, shares: Acid Breath}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+2}]
Couatl:
  printed: {challenge: 4, type: celestial, size: medium, armor: natural armor, hit_dice: 13d8+39, speed: '30 ft., fly 90 ft.', scores: 16 20 17 18 20 18}
  numbers: {hp: 97, ac: 19, attack: +6, damage: 2d6+3, attacks: 1, damage_type: bludgeoning, magical: true, resistances: radiant, immunities: 'psychic, nonmagical', escape_dc: 15, size: medium, type: celestial, speed: 30, initiative: +5, xp: 1100, spell_dc: 14, spell_attack: 6, spell_modifier: 4, athletics: +3, acrobatics: +5, stealth: +5, perception: +5, strength: +3, dexterity: +5, constitution: +5, intelligence: +4, wisdom: +7, charisma: +6}
  abilities: {Bite: {action: attack, attack: +8, damage: 1d6+5 piercing, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 13, save: constitution, gives: poisoned, until: never, meanwhile: unconscious}, Constrict: {action: attack, needs: one_victim, largest: medium, reach: 10, on_hit: Constrict (grappled)}, Constrict (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Bless: {spell: Bless, uses: 3}, Cure Wounds: {spell: Cure Wounds, uses: 3}, Lesser Restoration: {spell: Lesser Restoration, uses: 3}, Shield: {spell: Shield, uses: 3}}
  attacks: [{name: Bite, bonus: +8, damage: 1d6+5}, {name: Constrict, bonus: +6, damage: 2d6+3}]
  not_counted: [Protection from Poison, Sanctuary]
Crab:
  printed: {challenge: 0, type: beast, size: tiny, armor: natural armor, hit_dice: 1d4, speed: '20 ft., swim 20 ft.', scores: 2 11 10 1 8 2}
  numbers: {hp: 2, ac: 11, attack: +0, damage: 1, attacks: 1, damage_type: bludgeoning, size: tiny, type: beast, speed: 20, initiative: +0, xp: 10, athletics: -4, acrobatics: +0, stealth: +2, perception: -1, strength: -4, dexterity: +0, constitution: +0, intelligence: -5, wisdom: -1, charisma: -4}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +0, damage: 1}]
Crocodile:
  printed: {challenge: 1/2, type: beast, size: large, armor: natural armor, hit_dice: 3d10+3, speed: '20 ft., swim 20 ft.', scores: 15 10 13 2 10 5}
  numbers: {hp: 19, ac: 12, attack: +4, damage: 1d10+2, attacks: 1, damage_type: piercing, escape_dc: 12, size: large, type: beast, speed: 20, initiative: +0, xp: 100, athletics: +2, acrobatics: +0, stealth: +2, perception: +0, strength: +2, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack, needs: one_victim, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+2}]
Cult Fanatic:
  printed: {challenge: 2, type: humanoid, size: medium, armor: leather armor, hit_dice: 6d8-5, speed: 30 ft., scores: 11 14 12 10 13 14}
  numbers: {hp: 22, ac: 13, attack: +4, damage: 1d4+2, attacks: 2, damage_type: piercing, steady_against: 'charmed, frightened', size: medium, type: humanoid, speed: 30, initiative: +2, xp: 450, level: 4, spell_dc: 11, spell_attack: 3, spell_modifier: 1, slots: '4, 3', athletics: +0, acrobatics: +2, stealth: +2, perception: +1, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +1, charisma: +2}
  abilities: {Multiattack: {makes: 'Dagger, Dagger'}, Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, attack: +4, damage: 1d4+2 piercing, range: 20, long_range: 60}, Sacred Flame: {spell: Sacred Flame}, Command: {spell: Command}, Inflict Wounds: {spell: Inflict Wounds}, Shield of Faith: {spell: Shield of Faith, targets: self}, Hold Person: {spell: Hold Person}, Spiritual Weapon: {spell: Spiritual Weapon}}
  attacks: [{name: Dagger, bonus: +4, damage: 1d4+2}]
Cultist:
  printed: {challenge: 1/8, type: humanoid, size: medium, armor: leather armor, hit_dice: 2d8, speed: 30 ft., scores: 11 12 10 10 11 10}
  numbers: {hp: 9, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: slashing, steady_against: 'charmed, frightened', size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +0, strength: +0, dexterity: +1, constitution: +0, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Scimitar: {action: attack}}
  attacks: [{name: Scimitar, bonus: +3, damage: 1d6+1}]
Darkmantle:
  printed: {challenge: 1/2, type: monstrosity, size: small, hit_dice: 5d6+5, speed: '10 ft., fly 30 ft.', scores: 16 12 13 2 10 5}
  numbers: {hp: 22, ac: 11, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: small, type: monstrosity, speed: 30, initiative: +1, xp: 100, athletics: +3, acrobatics: +1, stealth: +3, perception: +0, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Crush: {action: attack}}
  attacks: [{name: Crush, bonus: +5, damage: 1d6+3}]
  not_counted: ['Crush: its other effects', Darkness Aura]
Death Dog:
  printed: {challenge: 1, type: monstrosity, size: medium, hit_dice: 6d8+12, speed: 40 ft., scores: 15 14 14 3 13 6}
  numbers: {hp: 39, ac: 12, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, steady_against: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: medium, type: monstrosity, speed: 40, initiative: +2, xp: 200, athletics: +2, acrobatics: +2, stealth: +4, perception: +5, strength: +2, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 12, save: constitution, gives: poisoned, until: never}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}]
Deep Gnome (Svirfneblin):
  printed: {challenge: 1/2, type: humanoid, size: small, armor: chain shirt, hit_dice: 3d6+6, speed: 20 ft., scores: 15 14 14 12 10 9}
  numbers: {hp: 16, ac: 15, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, features: cunning, size: small, type: humanoid, speed: 20, initiative: +2, xp: 100, spell_dc: 11, spell_attack: 3, spell_modifier: 1, athletics: +2, acrobatics: +2, stealth: +4, perception: +2, strength: +2, dexterity: +2, constitution: +2, intelligence: +1, wisdom: +0, charisma: -1}
  abilities: {War Pick: {action: attack}, Poisoned Dart: {action: ranged-attack, attack: +4, damage: 1d4+2 piercing, range: 30, long_range: 120, on_hit: Poisoned Dart (poisoned)}, Poisoned Dart (poisoned): {action: inflict, dc: 12, save: constitution, gives: poisoned}, Blindness/Deafness: {spell: Blindness/Deafness, uses: 1}, Blur: {spell: Blur, uses: 1}}
  attacks: [{name: War Pick, bonus: +4, damage: 1d8+2}, {name: Poisoned Dart, bonus: +4, damage: 1d4+2}]
Deer:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8, speed: 50 ft., scores: 11 16 11 2 14 5}
  numbers: {hp: 4, ac: 13, attack: +2, damage: 1d4, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 50, initiative: +3, xp: 10, athletics: +0, acrobatics: +3, stealth: +3, perception: +2, strength: +0, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1d4}]
Deva:
  printed: {challenge: 10, type: celestial, size: medium, armor: natural armor, hit_dice: 16d8+64, speed: '30 ft., fly 90 ft.', scores: 18 18 18 17 20 20}
  numbers: {hp: 136, ac: 17, attack: +8, damage: 1d6+4 bludgeoning + 4d8 radiant, attacks: 2, damage_type: bludgeoning, magical: true, resistances: 'radiant, nonmagical', condition_immunities: 'charmed, exhaustion, frightened', features: magic_resistance, size: medium, type: celestial, speed: 30, initiative: +4, xp: 5900, spell_dc: 17, spell_attack: 9, spell_modifier: 5, athletics: +4, acrobatics: +4, stealth: +4, perception: +9, strength: +4, dexterity: +4, constitution: +4, intelligence: +3, wisdom: +9, charisma: +9}
  abilities: {Multiattack: {makes: 'Mace, Mace'}, Mace: {action: attack}, Healing Touch: {action: healing, dice: 4d8+2, uses: 3}}
  attacks: [{name: Mace, bonus: +8, damage: 1d6+4d8+4}]
Dire Wolf:
  printed: {challenge: 1, type: beast, size: large, armor: natural armor, hit_dice: 5d10+10, speed: 50 ft., scores: 17 15 15 3 12 7}
  numbers: {hp: 37, ac: 14, attack: +5, damage: 2d6+3, attacks: 1, damage_type: piercing, features: pack_tactics, size: large, type: beast, speed: 50, initiative: +2, xp: 200, athletics: +3, acrobatics: +2, stealth: +4, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, dc: 13, save: strength, gives: prone}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+3}]
Djinni:
  printed: {challenge: 11, type: elemental, size: large, armor: natural armor, hit_dice: 14d10+84, speed: '30 ft., fly 90 ft.', scores: 21 15 22 15 16 20}
  numbers: {hp: 161, ac: 17, attack: +9, damage: 2d6+5 slashing + 1d6 lightning, attacks: 3, damage_type: slashing, immunities: 'lightning, thunder', size: large, type: elemental, speed: 30, initiative: +2, xp: 7200, spell_dc: 17, spell_attack: 9, spell_modifier: 5, athletics: +5, acrobatics: +2, stealth: +2, perception: +3, strength: +5, dexterity: +6, constitution: +6, intelligence: +2, wisdom: +7, charisma: +9}
  abilities: {Multiattack: {makes: 'Scimitar, Scimitar, Scimitar'}, Scimitar: {action: attack}, Thunderwave: {spell: Thunderwave, cast_at: 1}, Invisibility: {spell: Invisibility, uses: 1}}
  attacks: [{name: Scimitar, bonus: +9, damage: 2d6+1d6+5}]
  not_counted: [Conjure Elemental, Plane Shift, Create Whirlwind]
Doppelganger:
  printed: {challenge: 3, type: monstrosity, size: medium, hit_dice: 8d8+16, speed: 30 ft., scores: 11 18 14 11 12 14}
  numbers: {hp: 52, ac: 14, attack: +6, damage: 1d6+4, attacks: 2, damage_type: bludgeoning, condition_immunities: charmed, size: medium, type: monstrosity, speed: 30, initiative: +4, xp: 700, athletics: +0, acrobatics: +4, stealth: +4, perception: +1, strength: +0, dexterity: +4, constitution: +2, intelligence: +0, wisdom: +1, charisma: +2}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +6, damage: 1d6+4}]
Draft Horse:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 3d10+3, speed: 40 ft., scores: 18 10 12 2 11 7}
  numbers: {hp: 19, ac: 10, attack: +6, damage: 2d4+4, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 40, initiative: +0, xp: 50, athletics: +4, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d4+4}]
Dragon Turtle:
  printed: {challenge: 17, type: dragon, size: gargantuan, armor: natural armor, hit_dice: 22d20+110, speed: '20 ft., swim 40 ft.', scores: 25 10 20 10 12 12}
  numbers: {hp: 341, ac: 20, attack: +13, damage: 2d8+7, attacks: 2, damage_type: slashing, resistances: fire, size: gargantuan, type: dragon, speed: 20, initiative: +0, xp: 18000, athletics: +7, acrobatics: +0, stealth: +0, perception: +1, strength: +7, dexterity: +6, constitution: +11, intelligence: +0, wisdom: +7, charisma: +1}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Multiattack 2: {makes: 'Bite, Tail'}, Bite: {action: attack, attack: +13, damage: 3d12+7 piercing, reach: 15}, Claw: {action: attack, reach: 10}, Tail: {action: attack, attack: +13, damage: 3d12+7 bludgeoning, reach: 15, on_hit: Tail (prone)}, Tail (prone): {action: inflict, dc: 20, save: strength, gives: prone, push: 10}, Steam Breath: {action: save-for-damage, damage: 15d6 fire, dc: 18, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +13, damage: 3d12+7}, {name: Claw, bonus: +13, damage: 2d8+7}, {name: Tail, bonus: +13, damage: 3d12+7}]
Dretch:
  printed: {challenge: 1/4, type: fiend, size: small, armor: natural armor, hit_dice: 4d6+4, speed: 20 ft., scores: 11 11 12 5 8 3}
  numbers: {hp: 18, ac: 11, attack: +2, damage: 2d4, attacks: 1, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, size: small, type: fiend, speed: 20, initiative: +0, xp: 50, athletics: +0, acrobatics: +0, stealth: +0, perception: -1, strength: +0, dexterity: +0, constitution: +1, intelligence: -3, wisdom: -1, charisma: -4}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack, attack: +2, damage: 1d6 piercing}, Claws: {action: attack}, Fetid Cloud: {action: inflict, dc: 11, save: constitution, gives: poisoned, until: turn_start, meanwhile: 'dazed, reeling', range: 10, at: enemy_turn_start, uses: 1}}
  attacks: [{name: Bite, bonus: +2, damage: 1d6}, {name: Claws, bonus: +2, damage: 2d4}]
  not_counted: ['Fetid Cloud: its other effects']
Drider:
  printed: {challenge: 6, type: monstrosity, size: large, armor: natural armor, hit_dice: 13d10+52, speed: '30 ft., climb 30 ft.', scores: 16 16 18 13 14 12}
  numbers: {hp: 123, ac: 19, attack: +6, damage: 1d8+3, attacks: 3, damage_type: slashing, steady_against: charmed, size: large, type: monstrosity, speed: 30, initiative: +3, xp: 2300, spell_dc: 13, spell_attack: 5, spell_modifier: 2, athletics: +3, acrobatics: +3, stealth: +9, perception: +5, strength: +3, dexterity: +3, constitution: +4, intelligence: +1, wisdom: +2, charisma: +1}
  abilities: {Multiattack: {makes: 'Longsword or Longsword (two hands) or Longbow or Bite, Longsword or Longsword (two hands) or Longbow, Longsword or Longsword (two hands) or Longbow'}, Bite: {action: attack, attack: +6, damage: 1d4 piercing + 2d8 poison}, Longsword: {action: attack}, Longsword (two hands): {action: attack, attack: +6, damage: 1d10+3 slashing}, Longbow: {action: ranged-attack, attack: +6, damage: 1d8+3 piercing + 1d8 poison, range: 150, long_range: 600}, Faerie Fire: {spell: Faerie Fire, uses: 1}}
  attacks: [{name: Bite, bonus: +6, damage: 1d4+2d8}, {name: Longsword, bonus: +6, damage: 1d8+3}, {name: Longbow, bonus: +6, damage: 1d8+1d8+3}]
  not_counted: [Darkness]
Drow:
  printed: {challenge: 1/4, type: humanoid, size: medium, armor: chain shirt, hit_dice: 3d8, speed: 30 ft., scores: 10 14 10 11 11 12}
  numbers: {hp: 13, ac: 15, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, steady_against: charmed, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 50, spell_dc: 11, spell_attack: 3, spell_modifier: 1, athletics: +0, acrobatics: +2, stealth: +4, perception: +2, strength: +0, dexterity: +2, constitution: +0, intelligence: +0, wisdom: +0, charisma: +1}
  abilities: {Shortsword: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 30, long_range: 120, on_hit: Hand Crossbow (poisoned)}, Hand Crossbow (poisoned): {action: inflict, dc: 13, save: constitution, gives: poisoned, until: never, badly: 'unconscious, dozing'}, Faerie Fire: {spell: Faerie Fire, uses: 1}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Hand Crossbow, bonus: +4, damage: 1d6+2}]
  not_counted: [Darkness]
Druid:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 5d8+5, speed: 30 ft., scores: 10 12 13 12 15 11}
  numbers: {hp: 27, ac: 11, attack: +2, damage: 1d6, attacks: 1, damage_type: bludgeoning, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 450, level: 4, spell_dc: 12, spell_attack: 4, spell_modifier: 2, slots: '4, 3', athletics: +0, acrobatics: +1, stealth: +1, perception: +4, strength: +0, dexterity: +1, constitution: +1, intelligence: +1, wisdom: +2, charisma: +0}
  abilities: {Quarterstaff: {action: attack}, Quarterstaff (two hands): {action: attack, attack: +2, damage: 1d8 bludgeoning}, Quarterstaff (shillelagh): {action: attack, attack: +4, damage: 1d8+2 bludgeoning, magical: true}, Produce Flame: {spell: Produce Flame}, Entangle: {spell: Entangle}, Thunderwave: {spell: Thunderwave}, Barkskin: {spell: Barkskin}}
  attacks: [{name: Quarterstaff, bonus: +2, damage: 1d6}]
Dryad:
  printed: {challenge: 1, type: fey, size: medium, hit_dice: 5d8, speed: 30 ft., scores: 10 12 11 14 15 18}
  numbers: {hp: 22, ac: 11, attack: +2, damage: 1d4, attacks: 1, damage_type: bludgeoning, features: magic_resistance, size: medium, type: fey, speed: 30, initiative: +1, xp: 200, spell_dc: 14, spell_attack: 6, spell_modifier: 4, athletics: +0, acrobatics: +1, stealth: +5, perception: +4, strength: +0, dexterity: +1, constitution: +0, intelligence: +2, wisdom: +2, charisma: +4}
  abilities: {Club: {action: attack}, Club (shillelagh): {action: attack, attack: +6, damage: 1d8+4 bludgeoning, magical: true}, Entangle: {spell: Entangle, uses: 3}, Barkskin: {spell: Barkskin, uses: 1}}
  attacks: [{name: Club, bonus: +2, damage: 1d4}]
  not_counted: [Fey Charm]
Duergar:
  printed: {challenge: 1, type: humanoid, size: medium, armor: 'scale mail, shield', hit_dice: 4d8+8, speed: 25 ft., scores: 14 11 14 11 10 9}
  numbers: {hp: 26, ac: 16, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, resistances: poison, size: medium, type: humanoid, speed: 25, initiative: +0, xp: 200, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +2, dexterity: +0, constitution: +2, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {War Pick: {action: attack}, Javelin: {action: attack, attack: +4, damage: 1d6+2 piercing}, Javelin (ranged): {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 30, long_range: 120}, Invisibility: {action: vanish, uses: 1}}
  attacks: [{name: War Pick, bonus: +4, damage: 1d8+2}, {name: Javelin, bonus: +4, damage: 1d6+2}]
  not_counted: [Duergar Resilience, Enlarge]
Dust Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 5d6, speed: '30 ft., fly 30 ft.', scores: 5 14 10 9 11 10}
  numbers: {hp: 17, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: slashing, immunities: poison, vulnerabilities: fire, condition_immunities: poisoned, size: small, type: elemental, speed: 30, initiative: +2, xp: 100, spell_dc: 10, spell_attack: 2, spell_modifier: 0, athletics: -3, acrobatics: +2, stealth: +4, perception: +2, strength: -3, dexterity: +2, constitution: +0, intelligence: -1, wisdom: +0, charisma: +0}
  abilities: {Claws: {action: attack}, Death Burst: {action: inflict, dc: 10, save: constitution, gives: blinded, range: 5, area: all, at: dropping}, Blinding Breath: {action: inflict, dc: 10, save: dexterity, gives: blinded, range: 15, area: 15 ft cone, recharge: 6}, Sleep: {spell: Sleep, uses: 1}}
  attacks: [{name: Claws, bonus: +4, damage: 1d4+2}]
Eagle:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: '10 ft., fly 60 ft.', scores: 6 15 10 2 14 7}
  numbers: {hp: 3, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: slashing, size: small, type: beast, speed: 60, initiative: +2, xp: 10, athletics: -2, acrobatics: +2, stealth: +2, perception: +4, strength: -2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -2}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +4, damage: 1d4+2}]
Earth Elemental:
  printed: {challenge: 5, type: elemental, size: large, armor: natural armor, hit_dice: 12d10+60, speed: '30 ft., burrow 30 ft.', scores: 20 8 20 5 10 5}
  numbers: {hp: 126, ac: 17, attack: +8, damage: 2d8+5, attacks: 2, damage_type: bludgeoning, resistances: nonmagical, immunities: poison, vulnerabilities: thunder, condition_immunities: 'exhaustion, paralyzed, petrified, poisoned, unconscious', size: large, type: elemental, speed: 30, initiative: -1, xp: 1800, athletics: +5, acrobatics: -1, stealth: -1, perception: +0, strength: +5, dexterity: -1, constitution: +5, intelligence: -3, wisdom: +0, charisma: -3}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack, reach: 10}}
  attacks: [{name: Slam, bonus: +8, damage: 2d8+5}]
Efreeti:
  printed: {challenge: 11, type: elemental, size: large, armor: natural armor, hit_dice: 16d10+112, speed: '40 ft., fly 60 ft.', scores: 22 12 24 16 15 16}
  numbers: {hp: 200, ac: 17, attack: +10, damage: 2d6+6 slashing + 2d6 fire, attacks: 2, damage_type: slashing, immunities: fire, size: large, type: elemental, speed: 40, initiative: +1, xp: 7200, spell_dc: 15, spell_attack: 7, spell_modifier: 3, athletics: +6, acrobatics: +1, stealth: +1, perception: +2, strength: +6, dexterity: +1, constitution: +7, intelligence: +7, wisdom: +6, charisma: +7}
  abilities: {Multiattack: {makes: 'Scimitar, Scimitar'}, Multiattack 2: {makes: 'Hurl Flame, Hurl Flame'}, Scimitar: {action: attack}, Hurl Flame: {action: ranged-attack, attack: +7, damage: 5d6 fire, range: 120, long_range: 120}, Invisibility: {spell: Invisibility, uses: 1}}
  attacks: [{name: Scimitar, bonus: +10, damage: 2d6+2d6+6}, {name: Hurl Flame, bonus: +7, damage: 5d6}]
  not_counted: [Enlarge/Reduce, Conjure Elemental, Plane Shift, Wall of Fire]
Elephant:
  printed: {challenge: 4, type: beast, size: huge, armor: natural armor, hit_dice: 8d12+24, speed: 40 ft., scores: 22 9 17 3 11 6}
  numbers: {hp: 76, ac: 12, attack: +8, damage: 3d8+6, attacks: 1, damage_type: piercing, size: huge, type: beast, speed: 40, initiative: -1, xp: 1100, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Gore: {action: attack}, Gore (charge): {action: attack, attack: +8, damage: 3d8+6 piercing, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, dc: 12, save: strength, gives: prone}, Stomp: {action: attack, attack: +8, damage: 3d10+6 bludgeoning, needs: prone}, Stomp (follow-up): {action: attack, attack: +8, damage: 3d10+6 bludgeoning, needs: 'prone, charging', cost: bonus}}
  attacks: [{name: Gore, bonus: +8, damage: 3d8+6}, {name: Stomp, bonus: +8, damage: 3d10+6}]
Elk:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+2, speed: 50 ft., scores: 16 10 12 2 10 6}
  numbers: {hp: 13, ac: 10, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 50, initiative: +0, xp: 50, athletics: +3, acrobatics: +0, stealth: +0, perception: +0, strength: +3, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Ram: {action: attack}, Ram (charge): {action: attack, attack: +5, damage: 1d6+3 bludgeoning + 2d6, needs: charging, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}, Hooves: {action: attack, attack: +5, damage: 2d4+3 bludgeoning, needs: prone}}
  attacks: [{name: Ram, bonus: +5, damage: 1d6+3}, {name: Hooves, bonus: +5, damage: 2d4+3}]
Erinyes:
  printed: {challenge: 12, type: fiend, size: medium, armor: plate armor, hit_dice: 18d8+72, speed: '30 ft., fly 60 ft.', scores: 18 16 18 14 14 18}
  numbers: {hp: 153, ac: 18, attack: +8, damage: 1d8+4 slashing + 3d8 poison, attacks: 3, damage_type: slashing, magical: true, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, parry: 4, size: medium, type: fiend, speed: 30, initiative: +3, xp: 8400, athletics: +4, acrobatics: +3, stealth: +3, perception: +2, strength: +4, dexterity: +7, constitution: +8, intelligence: +2, wisdom: +6, charisma: +8}
  abilities: {Multiattack: {makes: 'Longsword or Longsword (two hands) or Longbow, Longsword or Longsword (two hands) or Longbow, Longsword or Longsword (two hands) or Longbow'}, Longsword: {action: attack}, Longsword (two hands): {action: attack, attack: +8, damage: 1d10+4 slashing + 3d8 poison}, Longbow: {action: ranged-attack, attack: +7, damage: 1d8+3 piercing + 3d8 poison, range: 150, long_range: 600, on_hit: Longbow (poisoned)}, Longbow (poisoned): {action: inflict, dc: 14, save: constitution, gives: poisoned, until: never}}
  attacks: [{name: Longsword, bonus: +8, damage: 1d8+3d8+4}, {name: Longbow, bonus: +7, damage: 1d8+3d8+3}]
Ettercap:
  printed: {challenge: 2, type: monstrosity, size: medium, armor: natural armor, hit_dice: 8d8+8, speed: '30 ft., climb 30 ft.', scores: 14 15 13 7 12 8}
  numbers: {hp: 44, ac: 13, attack: +4, damage: 1d8+2 piercing + 1d8 poison, attacks: 1, damage_type: piercing, size: medium, type: monstrosity, speed: 30, initiative: +2, xp: 450, athletics: +2, acrobatics: +2, stealth: +4, perception: +3, strength: +2, dexterity: +2, constitution: +1, intelligence: -2, wisdom: +1, charisma: -1}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 11, save: constitution, gives: poisoned}, Claws: {action: attack, attack: +4, damage: 2d4+2 slashing}, Web: {action: ranged-attack, attack: +4, damage: 0, largest: large, range: 30, long_range: 60, recharge: 5, on_hit: Web (restrained)}, Web (restrained): {action: inflict, dc: 11, no_save: true, gives: restrained, until: never, webs: true}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+1d8+2}, {name: Claws, bonus: +4, damage: 2d4+2}, {name: Web, bonus: +4, damage: ''}]
Ettin:
  printed: {challenge: 4, type: giant, size: large, armor: natural armor, hit_dice: 10d10+30, speed: 40 ft., scores: 21 8 17 6 10 8}
  numbers: {hp: 85, ac: 12, attack: +7, damage: 2d8+5, attacks: 2, damage_type: slashing, steady_against: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: large, type: giant, speed: 40, initiative: -1, xp: 1100, athletics: +5, acrobatics: -1, stealth: -1, perception: +4, strength: +5, dexterity: -1, constitution: +3, intelligence: -2, wisdom: +0, charisma: -1}
  abilities: {Multiattack: {makes: 'Battleaxe, Morningstar'}, Battleaxe: {action: attack}, Morningstar: {action: attack, attack: +7, damage: 2d8+5 piercing}}
  attacks: [{name: Battleaxe, bonus: +7, damage: 2d8+5}, {name: Morningstar, bonus: +7, damage: 2d8+5}]
Fire Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+36, speed: 50 ft., scores: 10 17 16 6 10 7}
  numbers: {hp: 102, ac: 13, attack: +6, damage: 2d6+3, attacks: 2, damage_type: fire, resistances: nonmagical, immunities: 'fire, poison', condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: large, type: elemental, speed: 50, initiative: +3, xp: 1800, athletics: +0, acrobatics: +3, stealth: +3, perception: +0, strength: +0, dexterity: +3, constitution: +3, intelligence: -2, wisdom: +0, charisma: -2}
  abilities: {Multiattack: {makes: 'Touch, Touch'}, Touch: {action: attack, on_hit: Touch (each turn)}, Touch (each turn): {action: inflict, no_save: true, only_harms: true, until: never, each_turn: 1d10 fire}, Fire Form: {action: inflict, no_save: true, damage: 1d10 fire, only_harms: true, range: 5, at: being_hit}, Fire Form 2: {action: inflict, no_save: true, damage: 1d10 fire, only_harms: true, until: never, each_turn: 1d10 fire, range: 5, area: 10 ft cube, cost: free}}
  attacks: [{name: Touch, bonus: +6, damage: 2d6+3}]
Fire Giant:
  printed: {challenge: 9, type: giant, size: huge, armor: plate armor, hit_dice: 13d12+78, speed: 30 ft., scores: 25 9 23 10 14 13}
  numbers: {hp: 162, ac: 18, attack: +11, damage: 6d6+7, attacks: 2, damage_type: slashing, immunities: fire, size: huge, type: giant, speed: 30, initiative: -1, xp: 5000, athletics: +11, acrobatics: -1, stealth: -1, perception: +6, strength: +7, dexterity: +3, constitution: +10, intelligence: +0, wisdom: +2, charisma: +5}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Greatsword: {action: attack, reach: 10}, Rock: {action: ranged-attack, attack: +11, damage: 4d10+7 bludgeoning, range: 60, long_range: 240}}
  attacks: [{name: Greatsword, bonus: +11, damage: 6d6+7}, {name: Rock, bonus: +11, damage: 4d10+7}]
Flesh Golem:
  printed: {challenge: 5, type: construct, size: medium, hit_dice: 11d8+44, speed: 30 ft., scores: 19 9 18 6 10 5}
  numbers: {hp: 93, ac: 9, attack: +7, damage: 2d8+4, attacks: 2, damage_type: bludgeoning, magical: true, immunities: 'lightning, poison, nonmagical', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', absorbs: lightning, features: magic_resistance, size: medium, type: construct, speed: 30, initiative: -1, xp: 1800, athletics: +4, acrobatics: -1, stealth: -1, perception: +0, strength: +4, dexterity: -1, constitution: +4, intelligence: -2, wisdom: +0, charisma: -3}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  traits: {absorption: {}}
  attacks: [{name: Slam, bonus: +7, damage: 2d8+4}]
  not_counted: [Berserk (a weakness), Aversion of Fire (a weakness)]
Flying Snake:
  printed: {challenge: 1/8, type: beast, size: tiny, hit_dice: 2d4, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 4 18 11 2 12 5}
  numbers: {hp: 5, ac: 14, attack: +6, damage: 1 piercing + 3d4 poison, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 30, initiative: +4, xp: 25, athletics: -3, acrobatics: +4, stealth: +4, perception: +1, strength: -3, dexterity: +4, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 3d4+1}]
Flying Sword:
  printed: {challenge: 1/4, type: construct, size: small, armor: natural armor, hit_dice: 5d6, speed: '0 ft., fly 50 ft. (hover)', scores: 12 15 11 1 5 1}
  numbers: {hp: 17, ac: 17, attack: +3, damage: 1d8+1, attacks: 1, damage_type: slashing, immunities: 'poison, psychic', condition_immunities: 'blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned', size: small, type: construct, speed: 50, initiative: +2, xp: 50, athletics: +1, acrobatics: +2, stealth: +2, perception: -3, strength: +1, dexterity: +4, constitution: +0, intelligence: -5, wisdom: -3, charisma: -5}
  abilities: {Longsword: {action: attack}}
  attacks: [{name: Longsword, bonus: +3, damage: 1d8+1}]
Frog:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., swim 20 ft.', scores: 1 13 8 1 8 3}
  numbers: {hp: 1, ac: 11, damage: 0, attacks: 1, size: tiny, type: beast, speed: 20, initiative: +1, xp: 0, athletics: -5, acrobatics: +1, stealth: +3, perception: +1, strength: -5, dexterity: +1, constitution: -1, intelligence: -5, wisdom: -1, charisma: -4}
Frost Giant:
  printed: {challenge: 8, type: giant, size: huge, armor: patchwork armor, hit_dice: 12d12+60, speed: 40 ft., scores: 23 9 21 9 10 12}
  numbers: {hp: 138, ac: 15, attack: +9, damage: 3d12+6, attacks: 2, damage_type: slashing, immunities: cold, size: huge, type: giant, speed: 40, initiative: -1, xp: 3900, athletics: +9, acrobatics: -1, stealth: -1, perception: +3, strength: +6, dexterity: -1, constitution: +8, intelligence: -1, wisdom: +3, charisma: +4}
  abilities: {Multiattack: {makes: 'Greataxe, Greataxe'}, Greataxe: {action: attack, reach: 10}, Rock: {action: ranged-attack, attack: +9, damage: 4d10+6 bludgeoning, range: 60, long_range: 240}}
  attacks: [{name: Greataxe, bonus: +9, damage: 3d12+6}, {name: Rock, bonus: +9, damage: 4d10+6}]
Gargoyle:
  printed: {challenge: 2, type: elemental, size: medium, armor: natural armor, hit_dice: 7d8+21, speed: '30 ft., fly 60 ft.', scores: 15 11 16 6 11 7}
  numbers: {hp: 52, ac: 15, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, resistances: nonmagical, immunities: poison, condition_immunities: 'exhaustion, petrified, poisoned', size: medium, type: elemental, speed: 30, initiative: +0, xp: 450, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +2, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +0, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack}, Claws: {action: attack, attack: +4, damage: 1d6+2 slashing}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}, {name: Claws, bonus: +4, damage: 1d6+2}]
Gelatinous Cube:
  printed: {challenge: 2, type: ooze, size: large, hit_dice: 8d10+40, speed: 15 ft., scores: 14 3 20 1 6 1}
  numbers: {hp: 84, ac: 6, attack: +4, damage: 3d6, attacks: 1, damage_type: acid, condition_immunities: 'blinded, charmed, deafened, exhaustion, frightened, prone', size: large, type: ooze, speed: 15, initiative: -4, xp: 450, athletics: +2, acrobatics: -4, stealth: -4, perception: -2, strength: +2, dexterity: -4, constitution: +5, intelligence: -5, wisdom: -2, charisma: -5}
  abilities: {Pseudopod: {action: attack}, Engulf: {action: inflict, dc: 12, save: dexterity, damage: 3d6 acid, gives: swallowed, meanwhile: restrained, each_turn: 6d6 acid, range: 5, area: 10 ft cube, largest: large}}
  attacks: [{name: Pseudopod, bonus: +4, damage: 3d6}]
Ghast:
  printed: {challenge: 2, type: undead, size: medium, hit_dice: 8d8, speed: 30 ft., scores: 16 17 10 11 10 8}
  numbers: {hp: 36, ac: 13, attack: +3, damage: 2d8+3, attacks: 1, damage_type: piercing, resistances: necrotic, immunities: poison, condition_immunities: 'poisoned, charmed, exhaustion', size: medium, type: undead, speed: 30, initiative: +3, xp: 450, athletics: +3, acrobatics: +3, stealth: +3, perception: +0, strength: +3, dexterity: +3, constitution: +0, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Bite: {action: attack}, Claws: {action: attack, attack: +5, damage: 2d6+3 slashing, on_hit: Claws (paralyzed)}, Claws (paralyzed): {action: inflict, dc: 10, save: constitution, gives: paralyzed}, Stench: {action: inflict, dc: 10, save: constitution, gives: poisoned, until: turn_start, range: 5, once: true, at: enemy_turn_start}}
  attacks: [{name: Bite, bonus: +3, damage: 2d8+3}, {name: Claws, bonus: +5, damage: 2d6+3}]
Ghost:
  printed: {challenge: 4, type: undead, size: medium, hit_dice: 10d8, speed: '0 ft., fly 40 ft. (hover)', scores: 7 13 10 10 12 17}
  numbers: {hp: 45, ac: 11, attack: +5, damage: 4d6+3, attacks: 1, damage_type: necrotic, resistances: 'acid, fire, lightning, thunder, nonmagical', immunities: 'cold, necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained', size: medium, type: undead, speed: 40, initiative: +1, xp: 1100, athletics: -2, acrobatics: +1, stealth: +1, perception: +1, strength: -2, dexterity: +1, constitution: +0, intelligence: +0, wisdom: +1, charisma: +3}
  abilities: {Withering Touch: {action: attack}, Horrifying Visage: {action: inflict, dc: 13, save: wisdom, gives: frightened, range: 60, area: all, once: true, only_once: true}}
  attacks: [{name: Withering Touch, bonus: +5, damage: 4d6+3}]
  not_counted: [Possession]
Ghoul:
  printed: {challenge: 1, type: undead, size: medium, hit_dice: 5d8, speed: 30 ft., scores: 13 15 10 7 10 6}
  numbers: {hp: 22, ac: 12, attack: +2, damage: 2d6+2, attacks: 1, damage_type: piercing, immunities: poison, condition_immunities: 'poisoned, charmed, exhaustion', size: medium, type: undead, speed: 30, initiative: +2, xp: 200, athletics: +1, acrobatics: +2, stealth: +2, perception: +0, strength: +1, dexterity: +2, constitution: +0, intelligence: -2, wisdom: +0, charisma: -2}
  abilities: {Bite: {action: attack}, Claws: {action: attack, attack: +4, damage: 2d4+2 slashing, on_hit: Claws (paralyzed)}, Claws (paralyzed): {action: inflict, dc: 10, save: constitution, gives: paralyzed}}
  attacks: [{name: Bite, bonus: +2, damage: 2d6+2}, {name: Claws, bonus: +4, damage: 2d4+2}]
Giant Ape:
  printed: {challenge: 7, type: beast, size: huge, hit_dice: 15d12+60, speed: '40 ft., climb 40 ft.', scores: 23 14 18 7 12 7}
  numbers: {hp: 157, ac: 12, attack: +9, damage: 3d10+6, attacks: 2, damage_type: bludgeoning, size: huge, type: beast, speed: 40, initiative: +2, xp: 2900, athletics: +9, acrobatics: +2, stealth: +2, perception: +4, strength: +6, dexterity: +2, constitution: +4, intelligence: -2, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack, reach: 10}, Rock: {action: ranged-attack, attack: +9, damage: 7d6+6 bludgeoning, range: 50, long_range: 100}}
  attacks: [{name: Fist, bonus: +9, damage: 3d10+6}, {name: Rock, bonus: +9, damage: 7d6+6}]
Giant Badger:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+4, speed: '30 ft., burrow 10 ft.', scores: 13 10 15 2 12 5}
  numbers: {hp: 13, ac: 10, attack: +3, damage: 2d4+1, attacks: 1, damage_type: slashing, size: medium, type: beast, speed: 30, initiative: +0, xp: 50, athletics: +1, acrobatics: +0, stealth: +0, perception: +1, strength: +1, dexterity: +0, constitution: +2, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack, attack: +3, damage: 1d6+1 piercing}, Claws: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+1}, {name: Claws, bonus: +3, damage: 2d4+1}]
Giant Bat:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 4d10, speed: '10 ft., fly 60 ft.', scores: 15 16 11 2 12 6}
  numbers: {hp: 22, ac: 13, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 60, initiative: +3, xp: 50, athletics: +2, acrobatics: +3, stealth: +3, perception: +1, strength: +2, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}]
Giant Boar:
  printed: {challenge: 2, type: beast, size: large, armor: natural armor, hit_dice: 5d10+15, speed: 40 ft., scores: 17 10 16 2 7 5}
  numbers: {hp: 42, ac: 12, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 40, initiative: +0, xp: 450, athletics: +3, acrobatics: +0, stealth: +0, perception: -2, strength: +3, dexterity: +0, constitution: +3, intelligence: -4, wisdom: -2, charisma: -3}
  abilities: {Tusk: {action: attack}, Tusk (charge): {action: attack, attack: +5, damage: 2d6+3 slashing + 2d6 slashing, needs: charging, on_hit: 'Tusk (charge: prone)'}, 'Tusk (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}}
  traits: {relentless: {most: 10}}
  attacks: [{name: Tusk, bonus: +5, damage: 2d6+3}]
Giant Centipede:
  printed: {challenge: 1/4, type: beast, size: small, armor: natural armor, hit_dice: 1d6+1, speed: '30 ft., climb 30 ft.', scores: 5 14 12 1 7 3}
  numbers: {hp: 4, ac: 13, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, venom: 3d6, venom_type: poison, venom_dc: 11, venom_half: false, size: small, type: beast, speed: 30, initiative: +2, xp: 50, athletics: -3, acrobatics: +2, stealth: +2, perception: -2, strength: -3, dexterity: +2, constitution: +1, intelligence: -5, wisdom: -2, charisma: -4}
  abilities: {Bite: {action: attack, attack: +4, damage: 1d4+2 piercing, venom: 0, on_hit: Bite (damage)}, Bite (damage): {action: inflict, dc: 11, save: constitution, damage: 3d6 poison, only_harms: true, on_drop: Bite (if that drops the foe)}, Bite (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Giant Constrictor Snake:
  printed: {challenge: 2, type: beast, size: huge, hit_dice: 8d12+8, speed: '30 ft., swim 30 ft.', scores: 19 14 12 1 10 3}
  numbers: {hp: 60, ac: 12, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, escape_dc: 16, size: huge, type: beast, speed: 30, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +2, strength: +4, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -4}
  abilities: {Bite: {action: attack, attack: +6, damage: 2d6+4 piercing, reach: 10}, Constrict: {action: attack, needs: one_victim, on_hit: Constrict (grappled)}, Constrict (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}, {name: Constrict, bonus: +6, damage: 2d8+4}]
Giant Crab:
  printed: {challenge: 1/8, type: beast, size: medium, armor: natural armor, hit_dice: 3d8, speed: '30 ft., swim 30 ft.', scores: 13 15 11 1 9 3}
  numbers: {hp: 13, ac: 15, attack: +3, damage: 1d6+1, attacks: 1, damage_type: bludgeoning, escape_dc: 11, size: medium, type: beast, speed: 30, initiative: +2, xp: 25, athletics: +1, acrobatics: +2, stealth: +4, perception: -1, strength: +1, dexterity: +2, constitution: +0, intelligence: -5, wisdom: -1, charisma: -4}
  abilities: {Claw: {action: attack, on_hit: Claw (grappled)}, Claw (grappled): {action: inflict, no_save: true, gives: grappled, holds: 2}}
  attacks: [{name: Claw, bonus: +3, damage: 1d6+1}]
Giant Crocodile:
  printed: {challenge: 5, type: beast, size: huge, armor: natural armor, hit_dice: 9d12+27, speed: '30 ft., swim 50 ft.', scores: 21 9 17 2 10 7}
  numbers: {hp: 85, ac: 14, attack: +8, damage: 3d10+5, attacks: 1, damage_type: piercing, escape_dc: 16, size: huge, type: beast, speed: 30, initiative: -1, xp: 1800, athletics: +5, acrobatics: -1, stealth: +5, perception: +0, strength: +5, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Multiattack: {makes: 'Tail, Bite'}, Bite: {action: attack, needs: one_victim, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Tail: {action: attack, attack: +8, damage: 2d8+5 bludgeoning, needs: not_held, reach: 10, on_hit: Tail (prone)}, Tail (prone): {action: inflict, dc: 16, save: strength, gives: prone}}
  attacks: [{name: Bite, bonus: +8, damage: 3d10+5}, {name: Tail, bonus: +8, damage: 2d8+5}]
Giant Eagle:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10+4, speed: '10 ft., fly 80 ft.', scores: 16 17 13 8 14 10}
  numbers: {hp: 26, ac: 13, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 80, initiative: +3, xp: 200, athletics: +3, acrobatics: +3, stealth: +3, perception: +4, strength: +3, dexterity: +3, constitution: +1, intelligence: -1, wisdom: +2, charisma: +0}
  abilities: {Multiattack: {makes: 'Beak, Talons'}, Beak: {action: attack, attack: +5, damage: 1d6+3 piercing}, Talons: {action: attack}}
  attacks: [{name: Beak, bonus: +5, damage: 1d6+3}, {name: Talons, bonus: +5, damage: 2d6+3}]
Giant Elk:
  printed: {challenge: 2, type: beast, size: huge, armor: natural armor, hit_dice: 5d12+10, speed: 60 ft., scores: 19 16 14 7 14 10}
  numbers: {hp: 42, ac: 14, attack: +6, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, size: huge, type: beast, speed: 60, initiative: +3, xp: 450, athletics: +4, acrobatics: +3, stealth: +3, perception: +4, strength: +4, dexterity: +3, constitution: +2, intelligence: -2, wisdom: +2, charisma: +0}
  abilities: {Ram: {action: attack, reach: 10}, Ram (charge): {action: attack, attack: +6, damage: 2d6+4 bludgeoning + 2d6, needs: charging, reach: 10, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, dc: 14, save: strength, gives: prone}, Hooves: {action: attack, attack: +6, damage: 4d8+4 bludgeoning, needs: prone}}
  attacks: [{name: Ram, bonus: +6, damage: 2d6+4}, {name: Hooves, bonus: +6, damage: 4d8+4}]
Giant Fire Beetle:
  printed: {challenge: 0, type: beast, size: small, armor: natural armor, hit_dice: 1d6+1, speed: 30 ft., scores: 8 10 12 1 7 3}
  numbers: {hp: 4, ac: 13, attack: +1, damage: 1d6-1, attacks: 1, damage_type: slashing, size: small, type: beast, speed: 30, initiative: +0, xp: 10, athletics: -1, acrobatics: +0, stealth: +0, perception: -2, strength: -1, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -2, charisma: -4}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1d6-1}]
Giant Frog:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 4d8, speed: '30 ft., swim 30 ft.', scores: 12 13 11 2 10 3}
  numbers: {hp: 18, ac: 11, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, escape_dc: 11, size: medium, type: beast, speed: 30, initiative: +1, xp: 50, athletics: +1, acrobatics: +1, stealth: +3, perception: +2, strength: +1, dexterity: +1, constitution: +0, intelligence: -4, wisdom: +0, charisma: -4}
  abilities: {Bite: {action: attack, needs: one_victim, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Swallow: {action: attack, needs: 'one_victim, held', largest: small, on_hit: Swallow (hit)}, Swallow (hit): {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 2d4 acid, holds: 1}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+1}]
Giant Goat:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10+3, speed: 40 ft., scores: 17 11 12 3 12 6}
  numbers: {hp: 19, ac: 11, attack: +5, damage: 2d4+3, attacks: 1, damage_type: bludgeoning, steady_against: prone, size: large, type: beast, speed: 40, initiative: +0, xp: 100, athletics: +3, acrobatics: +0, stealth: +0, perception: +1, strength: +3, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Ram: {action: attack}, Ram (charge): {action: attack, attack: +5, damage: 2d4+3 bludgeoning + 2d4 bludgeoning, needs: charging, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}}
  attacks: [{name: Ram, bonus: +5, damage: 2d4+3}]
Giant Hyena:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 6d10+12, speed: 50 ft., scores: 16 14 14 2 12 7}
  numbers: {hp: 45, ac: 12, attack: +5, damage: 2d6+3, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 50, initiative: +2, xp: 200, athletics: +3, acrobatics: +2, stealth: +2, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Rampage: {makes: Bite, at: felling, cost: bonus}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+3}]
Giant Lizard:
  printed: {challenge: 1/4, type: beast, size: large, armor: natural armor, hit_dice: 3d10+3, speed: '30 ft., climb 30 ft.', scores: 15 12 13 2 10 5}
  numbers: {hp: 19, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 30, initiative: +1, xp: 50, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
Giant Octopus:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 8d10+8, speed: '10 ft., swim 60 ft.', scores: 17 13 13 4 10 4}
  numbers: {hp: 52, ac: 11, attack: +5, damage: 2d6+3, attacks: 1, damage_type: bludgeoning, escape_dc: 16, size: large, type: beast, speed: 10, initiative: +1, xp: 200, athletics: +3, acrobatics: +1, stealth: +5, perception: +4, strength: +3, dexterity: +1, constitution: +1, intelligence: -3, wisdom: +0, charisma: -3}
  abilities: {Tentacles: {action: attack, needs: one_victim, reach: 15, on_hit: Tentacles (grappled)}, Tentacles (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}}
  attacks: [{name: Tentacles, bonus: +5, damage: 2d6+3}]
Giant Owl:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 3d10+3, speed: '5 ft., fly 60 ft.', scores: 13 15 12 8 13 10}
  numbers: {hp: 19, ac: 12, attack: +3, damage: 2d6+1, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 60, initiative: +2, xp: 50, athletics: +1, acrobatics: +2, stealth: +4, perception: +5, strength: +1, dexterity: +2, constitution: +1, intelligence: -1, wisdom: +1, charisma: +0}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +3, damage: 2d6+1}]
Giant Poisonous Snake:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '30 ft., swim 30 ft.', scores: 10 18 13 2 10 3}
  numbers: {hp: 11, ac: 14, attack: +6, damage: 1d4+4, attacks: 1, damage_type: piercing, venom: 3d6, venom_type: poison, venom_dc: 11, venom_half: true, size: medium, type: beast, speed: 30, initiative: +4, xp: 50, athletics: +0, acrobatics: +4, stealth: +4, perception: +2, strength: +0, dexterity: +4, constitution: +1, intelligence: -4, wisdom: +0, charisma: -4}
  abilities: {Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 1d4+4}]
Giant Rat:
  printed: {challenge: 1/8, type: beast, size: small, hit_dice: 2d6, speed: 30 ft., scores: 7 15 11 2 10 4}
  numbers: {hp: 7, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 30, initiative: +2, xp: 25, athletics: -2, acrobatics: +2, stealth: +2, perception: +0, strength: -2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Giant Rat (Diseased):
  printed: {challenge: 1/8, type: beast, size: small, hit_dice: 2d6, speed: 30 ft., scores: 7 15 11 2 10 4}
  numbers: {hp: 7, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 30, initiative: +2, xp: 25, athletics: -2, acrobatics: +2, stealth: +2, perception: +0, strength: -2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Giant Scorpion:
  printed: {challenge: 3, type: beast, size: large, armor: natural armor, hit_dice: 7d10+14, speed: 40 ft., scores: 15 13 15 1 9 3}
  numbers: {hp: 52, ac: 15, attack: +4, damage: 1d10+2, attacks: 1, damage_type: piercing, venom: 4d10, venom_type: poison, venom_dc: 12, venom_half: true, escape_dc: 12, size: large, type: beast, speed: 40, initiative: +1, xp: 700, athletics: +2, acrobatics: +1, stealth: +1, perception: -1, strength: +2, dexterity: +1, constitution: +2, intelligence: -5, wisdom: -1, charisma: -4}
  abilities: {Multiattack: {makes: 'Claw, Claw, Sting'}, Claw: {action: attack, attack: +4, damage: 1d8+2 bludgeoning, venom: 0, on_hit: Claw (grappled)}, Claw (grappled): {action: inflict, no_save: true, gives: grappled, holds: 2}, Sting: {action: attack}}
  attacks: [{name: Claw, bonus: +4, damage: 1d8+2}, {name: Sting, bonus: +4, damage: 1d10+2}]
Giant Sea Horse:
  printed: {challenge: 1/2, type: beast, size: large, armor: natural armor, hit_dice: 3d10, speed: '0 ft., swim 40 ft.', scores: 12 15 11 2 12 5}
  numbers: {hp: 16, ac: 13, attack: +3, damage: 1d6+1, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 0, initiative: +2, xp: 100, athletics: +1, acrobatics: +2, stealth: +2, perception: +1, strength: +1, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Ram: {action: attack}, Ram (charge): {action: attack, attack: +3, damage: 1d6+1 bludgeoning + 2d6 bludgeoning, needs: charging, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, dc: 11, save: strength, gives: prone}}
  attacks: [{name: Ram, bonus: +3, damage: 1d6+1}]
Giant Shark:
  printed: {challenge: 5, type: beast, size: huge, armor: natural armor, hit_dice: 11d12+55, speed: '0 ft., swim 50 ft.', scores: 23 11 21 1 10 5}
  numbers: {hp: 126, ac: 13, attack: +9, damage: 3d10+6, attacks: 1, damage_type: piercing, size: huge, type: beast, speed: 0, initiative: +0, xp: 1800, athletics: +6, acrobatics: +0, stealth: +0, perception: +3, strength: +6, dexterity: +0, constitution: +5, intelligence: -5, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Bite, bonus: +9, damage: 3d10+6}]
Giant Spider:
  printed: {challenge: 1, type: beast, size: large, armor: natural armor, hit_dice: 4d10+4, speed: '30 ft., climb 30 ft.', scores: 14 16 12 2 11 4}
  numbers: {hp: 26, ac: 14, attack: +5, damage: 1d8+3, attacks: 1, damage_type: piercing, venom: 2d8, venom_type: poison, venom_dc: 11, venom_half: true, size: large, type: beast, speed: 30, initiative: +3, xp: 200, athletics: +2, acrobatics: +3, stealth: +7, perception: +0, strength: +2, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack, attack: +5, damage: 1d8+3 piercing, venom: 0, on_hit: Bite (damage)}, Bite (damage): {action: inflict, dc: 11, save: constitution, damage: 2d8 poison, half: true, only_harms: true, on_drop: Bite (if that drops the foe)}, Bite (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}, Web: {action: ranged-attack, attack: +5, damage: 0, venom: 0, range: 30, long_range: 60, recharge: 5, on_hit: Web (restrained)}, Web (restrained): {action: inflict, dc: 12, no_save: true, gives: restrained, until: never, webs: true}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}, {name: Web, bonus: +5, damage: ''}]
Giant Toad:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 6d10+6, speed: '20 ft., swim 40 ft.', scores: 15 13 13 2 10 3}
  numbers: {hp: 39, ac: 11, attack: +4, damage: 1d10+2 piercing + 1d10 poison, attacks: 1, damage_type: piercing, escape_dc: 13, size: large, type: beast, speed: 20, initiative: +1, xp: 200, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -4}
  abilities: {Bite: {action: attack, needs: one_victim, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Swallow: {action: attack, needs: 'one_victim, held', largest: medium, on_hit: Swallow (hit)}, Swallow (hit): {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 3d6 acid, holds: 1}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+1d10+2}]
Giant Vulture:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 3d10+6, speed: '10 ft., fly 60 ft.', scores: 15 10 15 6 12 7}
  numbers: {hp: 22, ac: 10, attack: +4, damage: 2d6+2, attacks: 1, damage_type: slashing, features: pack_tactics, size: large, type: beast, speed: 60, initiative: +0, xp: 200, athletics: +2, acrobatics: +0, stealth: +0, perception: +3, strength: +2, dexterity: +0, constitution: +2, intelligence: -2, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Beak, Talons'}, Beak: {action: attack, attack: +4, damage: 2d4+2 piercing}, Talons: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 2d4+2}, {name: Talons, bonus: +4, damage: 2d6+2}]
Giant Wasp:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8, speed: '10 ft., fly 50 ft., swim 50 ft.', scores: 10 14 10 1 10 3}
  numbers: {hp: 13, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, venom: 3d6, venom_type: poison, venom_dc: 11, venom_half: true, size: medium, type: beast, speed: 50, initiative: +2, xp: 100, athletics: +0, acrobatics: +2, stealth: +2, perception: +0, strength: +0, dexterity: +2, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4}
  abilities: {Sting: {action: attack, attack: +4, damage: 1d6+2 piercing, venom: 0, on_hit: Sting (damage)}, Sting (damage): {action: inflict, dc: 11, save: constitution, damage: 3d6 poison, half: true, only_harms: true, on_drop: Sting (if that drops the foe)}, Sting (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}}
  attacks: [{name: Sting, bonus: +4, damage: 1d6+2}]
Giant Weasel:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8, speed: 40 ft., scores: 11 16 10 4 12 5}
  numbers: {hp: 9, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 40, initiative: +3, xp: 25, athletics: +0, acrobatics: +3, stealth: +5, perception: +3, strength: +0, dexterity: +3, constitution: +0, intelligence: -3, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+3}]
Giant Wolf Spider:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '40 ft., climb 40 ft.', scores: 12 16 13 3 12 4}
  numbers: {hp: 11, ac: 13, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, venom: 2d6, venom_type: poison, venom_dc: 11, venom_half: true, size: medium, type: beast, speed: 40, initiative: +3, xp: 50, athletics: +1, acrobatics: +3, stealth: +7, perception: +3, strength: +1, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack, attack: +3, damage: 1d6+1 piercing, venom: 0, on_hit: Bite (damage)}, Bite (damage): {action: inflict, dc: 11, save: constitution, damage: 2d6 poison, half: true, only_harms: true, on_drop: Bite (if that drops the foe)}, Bite (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+1}]
Gibbering Mouther:
  printed: {challenge: 2, type: aberration, size: medium, hit_dice: 9d8+27, speed: '10 ft., swim 10 ft.', scores: 10 8 16 3 10 6}
  numbers: {hp: 67, ac: 9, attack: +2, damage: 5d6, attacks: 1, damage_type: piercing, condition_immunities: prone, size: medium, type: aberration, speed: 10, initiative: -1, xp: 450, athletics: +0, acrobatics: -1, stealth: -1, perception: +0, strength: +0, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Multiattack: {makes: 'Bites, Blinding Spittle'}, Bites: {action: attack, on_hit: Bites (prone)}, Bites (prone): {action: inflict, dc: 10, save: strength, gives: prone, largest: medium}, Blinding Spittle: {action: inflict, dc: 13, save: dexterity, gives: blinded, until: source_turn_end, range: 15, area: 5 ft sphere, recharge: 5}}
  attacks: [{name: Bites, bonus: +2, damage: 5d6}]
  not_counted: [Aberrant Ground, Gibbering]
Glabrezu:
  printed: {challenge: 9, type: fiend, size: large, armor: natural armor, hit_dice: 15d10+75, speed: 40 ft., scores: 20 15 21 19 17 16}
  numbers: {hp: 157, ac: 17, attack: +9, damage: 2d10+5, attacks: 2, damage_type: bludgeoning, resistances: 'cold, fire, lightning, nonmagical', immunities: poison, condition_immunities: poisoned, features: magic_resistance, escape_dc: 15, size: large, type: fiend, speed: 40, initiative: +2, xp: 5000, spell_dc: 16, spell_attack: 8, spell_modifier: 4, athletics: +5, acrobatics: +2, stealth: +2, perception: +3, strength: +9, dexterity: +2, constitution: +9, intelligence: +4, wisdom: +7, charisma: +7}
  abilities: {Multiattack: {makes: 'Pincer, Pincer, Fist, Fist'}, Multiattack 2: {makes: 'Pincer, Pincer, Power Word Stun'}, Pincer: {action: attack, reach: 10, on_hit: Pincer (grappled)}, Pincer (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium, holds: 2}, Fist: {action: attack, attack: +9, damage: 2d4+2 bludgeoning}, Power Word Stun: {spell: Power Word Stun, uses: 1}}
  attacks: [{name: Pincer, bonus: +9, damage: 2d10+5}, {name: Fist, bonus: +9, damage: 2d4+2}]
  not_counted: [Darkness, Dispel Magic, Confusion]
Gladiator:
  printed: {challenge: 5, type: humanoid, size: medium, armor: 'studded leather armor, shield', hit_dice: 15d8+45, speed: 30 ft., scores: 18 15 16 10 12 15}
  numbers: {hp: 112, ac: 16, attack: +7, damage: 2d6+4, attacks: 3, damage_type: piercing, steady_against: frightened, parry: 3, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 1800, athletics: +10, acrobatics: +2, stealth: +2, perception: +1, strength: +7, dexterity: +5, constitution: +6, intelligence: +0, wisdom: +1, charisma: +2}
  abilities: {Multiattack: {makes: 'Spear or Shield Bash, Spear or Shield Bash, Spear or Shield Bash'}, Multiattack 2: {makes: 'Spear (ranged), Spear (ranged)'}, Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +7, damage: 2d6+4 piercing, range: 20, long_range: 60}, Shield Bash: {action: attack, attack: +7, damage: 2d4+4 bludgeoning, on_hit: Shield Bash (prone)}, Shield Bash (prone): {action: inflict, dc: 15, save: strength, gives: prone, largest: medium}}
  attacks: [{name: Spear, bonus: +7, damage: 2d6+4}, {name: Shield Bash, bonus: +7, damage: 2d4+4}]
Gnoll:
  printed: {challenge: 1/2, type: humanoid, size: medium, armor: 'hide armor, shield', hit_dice: 5d8, speed: 30 ft., scores: 14 12 11 6 10 7}
  numbers: {hp: 22, ac: 15, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 100, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +0, intelligence: -2, wisdom: +0, charisma: -2}
  abilities: {Rampage: {makes: Bite, at: felling, cost: bonus}, Bite: {action: attack, attack: +4, damage: 1d4+2 piercing}, Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 20, long_range: 60}, Longbow: {action: ranged-attack, attack: +3, damage: 1d8+1 piercing, range: 150, long_range: 600}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}, {name: Spear, bonus: +4, damage: 1d6+2}, {name: Longbow, bonus: +3, damage: 1d8+1}]
Goat:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8, speed: 40 ft., scores: 12 10 11 2 10 5}
  numbers: {hp: 4, ac: 10, attack: +3, damage: 1d4+1, attacks: 1, damage_type: bludgeoning, steady_against: prone, size: medium, type: beast, speed: 40, initiative: +0, xp: 10, athletics: +1, acrobatics: +0, stealth: +0, perception: +0, strength: +1, dexterity: +0, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Ram: {action: attack}, Ram (charge): {action: attack, attack: +3, damage: 1d4+1 bludgeoning + 1d4 bludgeoning, needs: charging, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, dc: 10, save: strength, gives: prone}}
  attacks: [{name: Ram, bonus: +3, damage: 1d4+1}]
Goblin:
  printed: {challenge: 1/4, type: humanoid, size: small, armor: 'leather armor, shield', hit_dice: 2d6, speed: 30 ft., scores: 8 14 10 10 8 8}
  numbers: {hp: 7, ac: 15, attack: +4, damage: 1d6+2, attacks: 1, damage_type: slashing, size: small, type: humanoid, speed: 30, initiative: +2, xp: 50, athletics: -1, acrobatics: +2, stealth: +6, perception: -1, strength: -1, dexterity: +2, constitution: +0, intelligence: +0, wisdom: -1, charisma: -1}
  abilities: {Scimitar: {action: attack}, Shortbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +4, damage: 1d6+2}, {name: Shortbow, bonus: +4, damage: 1d6+2}]
Gold Dragon Wyrmling:
  printed: {challenge: 3, type: dragon, size: medium, armor: natural armor, hit_dice: 8d8+24, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 19 14 17 14 11 16}
  numbers: {hp: 60, ac: 17, attack: +6, damage: 1d10+4, attacks: 1, damage_type: piercing, immunities: fire, size: medium, type: dragon, speed: 30, initiative: +2, xp: 700, athletics: +4, acrobatics: +2, stealth: +4, perception: +4, strength: +4, dexterity: +4, constitution: +5, intelligence: +2, wisdom: +2, charisma: +5}
  abilities: {Bite: {action: attack}, Fire Breath: {action: save-for-damage, damage: 4d10 fire, dc: 13, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 13, save: strength, gives: weakened, range: 15, area: 15 ft cone, shares: Fire Breath}}
  attacks: [{name: Bite, bonus: +6, damage: 1d10+4}]
Gorgon:
  printed: {challenge: 5, type: monstrosity, size: large, armor: natural armor, hit_dice: 12d10+48, speed: 40 ft., scores: 20 11 18 2 12 7}
  numbers: {hp: 114, ac: 19, attack: +8, damage: 2d12+5, attacks: 1, damage_type: piercing, condition_immunities: petrified, size: large, type: monstrosity, speed: 40, initiative: +0, xp: 1800, athletics: +5, acrobatics: +0, stealth: +0, perception: +4, strength: +5, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Gore: {action: attack}, Gore (charge): {action: attack, attack: +8, damage: 2d12+5 piercing, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, dc: 16, save: strength, gives: prone}, Hooves: {action: attack, attack: +8, damage: 2d10+5 bludgeoning}, Hooves (follow-up): {action: attack, attack: +8, damage: 2d10+5 bludgeoning, needs: 'charging, prone', cost: bonus}, Petrifying Breath: {action: inflict, dc: 13, save: constitution, gives: restrained, until: never, range: 30, area: 30 ft cone, then: petrified, recharge: 5}}
  attacks: [{name: Gore, bonus: +8, damage: 2d12+5}, {name: Hooves, bonus: +8, damage: 2d10+5}]
Gray Ooze:
  printed: {challenge: 1/2, type: ooze, size: medium, hit_dice: 3d8+9, speed: '10 ft., climb 10 ft.', scores: 12 6 16 1 6 2}
  numbers: {hp: 22, ac: 8, attack: +3, damage: 1d6+1 bludgeoning + 2d6 acid, attacks: 1, damage_type: bludgeoning, resistances: 'acid, cold, fire', condition_immunities: 'blinded, charmed, deafened, exhaustion, frightened, prone', size: medium, type: ooze, speed: 10, initiative: -2, xp: 100, athletics: +1, acrobatics: -2, stealth: +2, perception: -2, strength: +1, dexterity: -2, constitution: +3, intelligence: -5, wisdom: -2, charisma: -4}
  abilities: {Pseudopod: {action: attack, on_hit: Pseudopod (corrosion)}, Pseudopod (corrosion): {action: inflict, no_save: true, only_harms: true, corrodes: true}, Corrode Metal: {action: inflict, no_save: true, only_harms: true, range: 5, blunts: true, at: being_hit}}
  attacks: [{name: Pseudopod, bonus: +3, damage: 1d6+2d6+1}]
Green Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, armor: natural armor, hit_dice: 7d8+7, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 15 12 13 14 11 13}
  numbers: {hp: 38, ac: 17, attack: +4, damage: 1d10+2 piercing + 1d6 poison, attacks: 1, damage_type: piercing, immunities: poison, condition_immunities: poisoned, size: medium, type: dragon, speed: 30, initiative: +1, xp: 450, athletics: +2, acrobatics: +1, stealth: +3, perception: +4, strength: +2, dexterity: +3, constitution: +3, intelligence: +2, wisdom: +2, charisma: +3}
  abilities: {Bite: {action: attack}, Poison Breath: {action: save-for-damage, damage: 6d6 poison, dc: 11, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+1d6+2}]
Green Hag:
  printed: {challenge: 3, type: fey, size: medium, armor: natural armor, hit_dice: 11d8+33, speed: 30 ft., scores: 18 12 16 13 14 14}
  numbers: {hp: 82, ac: 17, attack: +6, damage: 2d8+4, attacks: 1, damage_type: slashing, size: medium, type: fey, speed: 30, initiative: +1, xp: 700, spell_dc: 12, spell_attack: 4, spell_modifier: 2, athletics: +4, acrobatics: +1, stealth: +3, perception: +4, strength: +4, dexterity: +1, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2}
  abilities: {Claws: {action: attack}, Invisible Passage: {action: vanish}, Vicious Mockery: {spell: Vicious Mockery, level: 3}}
  attacks: [{name: Claws, bonus: +6, damage: 2d8+4}]
Grick:
  printed: {challenge: 2, type: monstrosity, size: medium, armor: natural armor, hit_dice: 6d8, speed: '30 ft., climb 30 ft.', scores: 14 14 11 3 14 5}
  numbers: {hp: 27, ac: 14, attack: +4, damage: 2d6+2, attacks: 1, damage_type: slashing, resistances: nonmagical, size: medium, type: monstrosity, speed: 30, initiative: +2, xp: 450, athletics: +2, acrobatics: +2, stealth: +2, perception: +2, strength: +2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3}
  abilities: {Tentacles: {action: attack, on_hit: Beak (after a hit)}, Beak: {action: attack, attack: +4, damage: 1d6+2 piercing}, Beak (after a hit): {action: attack, attack: +4, damage: 1d6+2 piercing}}
  attacks: [{name: Tentacles, bonus: +4, damage: 2d6+2}, {name: Beak, bonus: +4, damage: 1d6+2}]
Griffon:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 7d10+21, speed: '30 ft., fly 80 ft.', scores: 18 15 16 2 13 8}
  numbers: {hp: 59, ac: 12, attack: +6, damage: 2d6+4, attacks: 1, damage_type: slashing, size: large, type: monstrosity, speed: 30, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +5, strength: +4, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -1}
  abilities: {Multiattack: {makes: 'Beak, Claws'}, Beak: {action: attack, attack: +6, damage: 1d8+4 piercing}, Claws: {action: attack}}
  attacks: [{name: Beak, bonus: +6, damage: 1d8+4}, {name: Claws, bonus: +6, damage: 2d6+4}]
Grimlock:
  printed: {challenge: 1/4, type: humanoid, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 16 12 12 9 8 6}
  numbers: {hp: 11, ac: 11, attack: +5, damage: 1d4+3 bludgeoning + 1d4 piercing, attacks: 1, damage_type: bludgeoning, condition_immunities: blinded, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 50, athletics: +5, acrobatics: +1, stealth: +3, perception: +3, strength: +3, dexterity: +1, constitution: +1, intelligence: -1, wisdom: -1, charisma: -2}
  abilities: {Spiked Bone Club: {action: attack}}
  attacks: [{name: Spiked Bone Club, bonus: +5, damage: 1d4+1d4+3}]
Guard:
  printed: {challenge: 1/8, type: humanoid, size: medium, armor: 'chain shirt, shield', hit_dice: 2d8+2, speed: 30 ft., scores: 13 12 12 10 11 10}
  numbers: {hp: 11, ac: 16, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +1, acrobatics: +1, stealth: +1, perception: +2, strength: +1, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +3, damage: 1d6+1 piercing, range: 20, long_range: 60}}
  attacks: [{name: Spear, bonus: +3, damage: 1d6+1}]
Guardian Naga:
  printed: {challenge: 10, type: monstrosity, size: large, armor: natural armor, hit_dice: 15d10+45, speed: 40 ft., scores: 19 18 16 16 19 18}
  numbers: {hp: 127, ac: 18, attack: +8, damage: 1d8+4, attacks: 1, damage_type: piercing, venom: 10d8, venom_type: poison, venom_dc: 15, venom_half: true, immunities: poison, condition_immunities: 'charmed, poisoned', size: large, type: monstrosity, speed: 40, initiative: +4, xp: 5900, level: 11, spell_dc: 16, spell_attack: 8, spell_modifier: 4, slots: '4, 3, 3, 3, 2, 1', athletics: +4, acrobatics: +4, stealth: +4, perception: +4, strength: +4, dexterity: +8, constitution: +7, intelligence: +7, wisdom: +8, charisma: +8}
  abilities: {Bite: {action: attack, reach: 10}, Spit Poison: {action: ranged-attack, attack: +8, damage: 0, venom: 10d8, venom_type: poison, venom_dc: 15, venom_half: true, range: 15, long_range: 30}, Sacred Flame: {spell: Sacred Flame}, Command: {spell: Command}, Cure Wounds: {spell: Cure Wounds}, Shield of Faith: {spell: Shield of Faith, targets: self}, Hold Person: {spell: Hold Person}, Flame Strike: {spell: Flame Strike}}
  attacks: [{name: Bite, bonus: +8, damage: 1d8+4}, {name: Spit Poison, bonus: +8, damage: ''}]
  not_counted: [Calm Emotions, Bestow Curse, Banishment, Freedom of Movement]
Gynosphinx:
  printed: {challenge: 11, type: monstrosity, size: large, armor: natural armor, hit_dice: 16d10+48, speed: '40 ft., fly 60 ft.', scores: 18 15 16 18 18 18}
  numbers: {hp: 136, ac: 17, attack: +9, damage: 2d8+4, attacks: 2, damage_type: slashing, magical: true, resistances: nonmagical, immunities: psychic, condition_immunities: 'charmed, frightened', legendary_actions: 3, size: large, type: monstrosity, speed: 40, initiative: +2, xp: 7200, level: 9, spell_dc: 16, spell_attack: 8, spell_modifier: 4, slots: '4, 3, 3, 3, 1', athletics: +4, acrobatics: +2, stealth: +2, perception: +8, strength: +4, dexterity: +2, constitution: +3, intelligence: +4, wisdom: +4, charisma: +4}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw Attack: {makes: Claw, cost: legendary, at: other_turn_end}, Claw: {action: attack}, Shield: {spell: Shield}, Greater Invisibility: {spell: Greater Invisibility, targets: self, use: best}}
  attacks: [{name: Claw, bonus: +9, damage: 2d8+4}]
  not_counted: [Darkness, Suggestion, Dispel Magic, Banishment]
Half-Red Dragon Veteran:
  printed: {challenge: 5, type: humanoid, size: medium, armor: plate armor, hit_dice: 10d8+20, speed: 30 ft., scores: 16 13 14 10 11 10}
  numbers: {hp: 65, ac: 18, attack: +5, damage: 1d8+3, attacks: 2, damage_type: slashing, resistances: fire, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 1800, athletics: +3, acrobatics: +1, stealth: +1, perception: +0, strength: +3, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Multiattack: {makes: 'Longsword, Longsword, Shortsword'}, Longsword: {action: attack}, Shortsword: {action: attack, attack: +5, damage: 1d6+3 piercing}, Heavy Crossbow: {action: ranged-attack, attack: +3, damage: 1d10+1 piercing, range: 100, long_range: 400}, Fire Breath: {action: save-for-damage, damage: 7d6 fire, dc: 15, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Longsword, bonus: +5, damage: 1d8+3}, {name: Shortsword, bonus: +5, damage: 1d6+3}, {name: Heavy Crossbow, bonus: +3, damage: 1d10+1}]
Harpy:
  printed: {challenge: 1, type: monstrosity, size: medium, hit_dice: 7d8+7, speed: '20 ft., fly 40 ft.', scores: 12 13 12 7 10 13}
  numbers: {hp: 38, ac: 11, attack: +3, damage: 2d4+1, attacks: 1, damage_type: slashing, size: medium, type: monstrosity, speed: 20, initiative: +1, xp: 200, athletics: +1, acrobatics: +1, stealth: +1, perception: +0, strength: +1, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: +1}
  abilities: {Multiattack: {makes: 'Claws, Club'}, Claws: {action: attack}, Club: {action: attack, attack: +3, damage: 1d4+1 bludgeoning}}
  attacks: [{name: Claws, bonus: +3, damage: 2d4+1}, {name: Club, bonus: +3, damage: 1d4+1}]
  not_counted: [Luring Song]
Hawk:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '10 ft., fly 60 ft.', scores: 5 16 8 2 14 6}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: slashing, size: tiny, type: beast, speed: 60, initiative: +3, xp: 10, athletics: -3, acrobatics: +3, stealth: +3, perception: +4, strength: -3, dexterity: +3, constitution: -1, intelligence: -4, wisdom: +2, charisma: -2}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +5, damage: 1}]
Hell Hound:
  printed: {challenge: 3, type: fiend, size: medium, armor: natural armor, hit_dice: 7d8+14, speed: 50 ft., scores: 17 12 14 6 13 6}
  numbers: {hp: 45, ac: 15, attack: +5, damage: 1d8+3 piercing + 2d6 fire, attacks: 1, damage_type: piercing, immunities: fire, features: pack_tactics, size: medium, type: fiend, speed: 50, initiative: +1, xp: 700, athletics: +3, acrobatics: +1, stealth: +1, perception: +5, strength: +3, dexterity: +1, constitution: +2, intelligence: -2, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack}, Fire Breath: {action: save-for-damage, damage: 6d6 fire, dc: 12, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+2d6+3}]
Hezrou:
  printed: {challenge: 8, type: fiend, size: large, armor: natural armor, hit_dice: 13d10+65, speed: 30 ft., scores: 19 17 20 5 12 13}
  numbers: {hp: 136, ac: 16, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, resistances: 'cold, fire, lightning, nonmagical', immunities: poison, condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 30, initiative: +3, xp: 3900, athletics: +4, acrobatics: +3, stealth: +3, perception: +1, strength: +7, dexterity: +3, constitution: +8, intelligence: -3, wisdom: +4, charisma: +1}
  abilities: {Multiattack: {makes: 'Bite, Claws, Claws'}, Bite: {action: attack, attack: +7, damage: 2d10+4 piercing}, Claws: {action: attack}, Stench: {action: inflict, dc: 14, save: constitution, gives: poisoned, until: turn_start, range: 10, once: true, at: enemy_turn_start}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+4}, {name: Claws, bonus: +7, damage: 2d6+4}]
Hill Giant:
  printed: {challenge: 5, type: giant, size: huge, armor: natural armor, hit_dice: 10d12+40, speed: 40 ft., scores: 21 8 19 5 9 6}
  numbers: {hp: 105, ac: 13, attack: +8, damage: 3d8+5, attacks: 2, damage_type: bludgeoning, size: huge, type: giant, speed: 40, initiative: -1, xp: 1800, athletics: +5, acrobatics: -1, stealth: -1, perception: +2, strength: +5, dexterity: -1, constitution: +4, intelligence: -3, wisdom: -1, charisma: -2}
  abilities: {Multiattack: {makes: 'Greatclub, Greatclub'}, Greatclub: {action: attack, reach: 10}, Rock: {action: ranged-attack, attack: +8, damage: 3d10+5 bludgeoning, range: 60, long_range: 240}}
  attacks: [{name: Greatclub, bonus: +8, damage: 3d8+5}, {name: Rock, bonus: +8, damage: 3d10+5}]
Hippogriff:
  printed: {challenge: 1, type: monstrosity, size: large, hit_dice: 3d10+3, speed: '40 ft., fly 60 ft.', scores: 17 13 13 2 12 8}
  numbers: {hp: 19, ac: 11, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: large, type: monstrosity, speed: 40, initiative: +1, xp: 200, athletics: +3, acrobatics: +1, stealth: +1, perception: +5, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -1}
  abilities: {Multiattack: {makes: 'Beak, Claws'}, Beak: {action: attack, attack: +5, damage: 1d10+3 piercing}, Claws: {action: attack}}
  attacks: [{name: Beak, bonus: +5, damage: 1d10+3}, {name: Claws, bonus: +5, damage: 2d6+3}]
Hobgoblin:
  printed: {challenge: 1/2, type: humanoid, size: medium, armor: 'chain mail, shield', hit_dice: 2d8+2, speed: 30 ft., scores: 13 12 12 10 10 9}
  numbers: {hp: 11, ac: 18, attack: +3, damage: 1d8+1, attacks: 1, damage_type: slashing, features: martial_advantage, once_per_turn: 2d6, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 100, athletics: +1, acrobatics: +1, stealth: +1, perception: +0, strength: +1, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Longsword: {action: attack}, Longbow: {action: ranged-attack, attack: +3, damage: 1d8+1 piercing, range: 150, long_range: 600}}
  attacks: [{name: Longsword, bonus: +3, damage: 1d8+1}, {name: Longbow, bonus: +3, damage: 1d8+1}]
Homunculus:
  printed: {challenge: 0, type: construct, size: tiny, armor: natural armor, hit_dice: 2d4, speed: '20 ft., fly 40 ft.', scores: 4 15 11 10 10 7}
  numbers: {hp: 5, ac: 13, attack: +4, damage: 1, attacks: 1, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, poisoned', size: tiny, type: construct, speed: 20, initiative: +2, xp: 10, athletics: -3, acrobatics: +2, stealth: +2, perception: +0, strength: -3, dexterity: +2, constitution: +0, intelligence: +0, wisdom: +0, charisma: -2}
  abilities: {Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 10, save: constitution, gives: poisoned, until: never, badly: unconscious}}
  attacks: [{name: Bite, bonus: +4, damage: 1}]
Horned Devil:
  printed: {challenge: 11, type: fiend, size: large, armor: natural armor, hit_dice: 17d10+85, speed: '20 ft., fly 60 ft.', scores: 22 17 21 12 16 17}
  numbers: {hp: 178, ac: 18, attack: +10, damage: 2d8+6, attacks: 2, damage_type: piercing, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 20, initiative: +3, xp: 7200, athletics: +6, acrobatics: +3, stealth: +3, perception: +3, strength: +10, dexterity: +7, constitution: +5, intelligence: +1, wisdom: +7, charisma: +7}
  abilities: {Multiattack: {makes: 'Fork or Hurl Flame, Fork or Hurl Flame, Tail or Hurl Flame'}, Fork: {action: attack, reach: 10}, Tail: {action: attack, attack: +10, damage: 1d8+6 piercing, reach: 10, on_hit: Tail (bleeding)}, Tail (bleeding): {action: inflict, dc: 17, save: constitution, gives: bleeding, until: never, each_turn: 3d6, deepens: true}, Hurl Flame: {action: ranged-attack, attack: +7, damage: 4d6 fire, range: 150, long_range: 150}}
  attacks: [{name: Fork, bonus: +10, damage: 2d8+6}, {name: Tail, bonus: +10, damage: 1d8+6}, {name: Hurl Flame, bonus: +7, damage: 4d6}]
Hunter Shark:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 6d10+12, speed: '0 ft., swim 40 ft.', scores: 18 13 15 1 10 4}
  numbers: {hp: 45, ac: 12, attack: +6, damage: 2d8+4, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 0, initiative: +1, xp: 450, athletics: +4, acrobatics: +1, stealth: +1, perception: +2, strength: +4, dexterity: +1, constitution: +2, intelligence: -5, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Bite, bonus: +6, damage: 2d8+4}]
Hydra:
  printed: {challenge: 8, type: monstrosity, size: huge, armor: natural armor, hit_dice: 15d12+75, speed: '30 ft., swim 30 ft.', scores: 20 12 20 2 10 7}
  numbers: {hp: 172, ac: 15, attack: +8, damage: 1d10+5, attacks: 5, damage_type: piercing, steady_against: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: huge, type: monstrosity, speed: 30, initiative: +1, xp: 3900, athletics: +5, acrobatics: +1, stealth: +1, perception: +6, strength: +5, dexterity: +1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Bite, Bite, Bite, Bite'}, Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +8, damage: 1d10+5}]
  not_counted: ['Multiple Heads: its other effects']
Hyena:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8+1, speed: 50 ft., scores: 11 13 12 2 12 5}
  numbers: {hp: 5, ac: 11, attack: +2, damage: 1d6, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 50, initiative: +1, xp: 10, athletics: +0, acrobatics: +1, stealth: +1, perception: +3, strength: +0, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1d6}]
Ice Devil:
  printed: {challenge: 14, type: fiend, size: large, armor: natural armor, hit_dice: 19d10+76, speed: 40 ft., scores: 21 14 18 18 15 18}
  numbers: {hp: 180, ac: 18, attack: +10, damage: 2d6+5 piercing + 3d6 cold, attacks: 2, damage_type: piercing, resistances: nonmagical, immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 40, initiative: +2, xp: 11500, athletics: +5, acrobatics: +2, stealth: +2, perception: +2, strength: +5, dexterity: +7, constitution: +9, intelligence: +4, wisdom: +7, charisma: +9}
  abilities: {Multiattack: {makes: 'Bite, Claws, Tail'}, Bite: {action: attack}, Claws: {action: attack, attack: +10, damage: 2d4+5 slashing + 3d6 cold}, Tail: {action: attack, attack: +10, damage: 2d6+5 bludgeoning + 3d6 cold, reach: 10}}
  attacks: [{name: Bite, bonus: +10, damage: 2d6+3d6+5}, {name: Claws, bonus: +10, damage: 2d4+3d6+5}, {name: Tail, bonus: +10, damage: 2d6+3d6+5}]
  not_counted: [Wall of Ice]
Ice Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 6d6, speed: '30 ft., fly 30 ft.', scores: 7 13 10 9 11 12}
  numbers: {hp: 21, ac: 11, attack: +3, damage: 1d4+1 slashing + 1d4 cold, attacks: 1, damage_type: slashing, immunities: 'cold, poison', vulnerabilities: 'bludgeoning, fire', condition_immunities: poisoned, size: small, type: elemental, speed: 30, initiative: +1, xp: 100, spell_dc: 11, spell_attack: 3, spell_modifier: 1, athletics: -2, acrobatics: +1, stealth: +3, perception: +2, strength: -2, dexterity: +1, constitution: +0, intelligence: -1, wisdom: +0, charisma: +1}
  abilities: {Claws: {action: attack}, Death Burst: {action: save-for-damage, damage: 1d8 slashing, dc: 10, save: dexterity, half: true, range: 5, area: all, magic: false, at: dropping}, Frost Breath: {action: save-for-damage, damage: 2d4 cold, dc: 10, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 6}}
  attacks: [{name: Claws, bonus: +3, damage: 1d4+1d4+1}]
  not_counted: [Fog Cloud]
Imp:
  printed: {challenge: 1, type: fiend, size: tiny, hit_dice: 3d4+3, speed: '20 ft., fly 40 ft.', scores: 6 17 13 11 12 14}
  numbers: {hp: 10, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, venom: 3d6, venom_type: poison, venom_dc: 11, venom_half: true, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: tiny, type: fiend, speed: 20, initiative: +3, xp: 200, athletics: -2, acrobatics: +3, stealth: +5, perception: +1, strength: -2, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +1, charisma: +2}
  abilities: {Sting: {action: attack}, Invisibility: {action: vanish}}
  attacks: [{name: Sting, bonus: +5, damage: 1d4+3}]
Invisible Stalker:
  printed: {challenge: 6, type: elemental, size: medium, hit_dice: 16d8+32, speed: '50 ft., fly 50 ft. (hover)', scores: 16 19 14 10 15 11}
  numbers: {hp: 104, ac: 14, attack: +6, damage: 2d6+3, attacks: 2, damage_type: bludgeoning, resistances: nonmagical, immunities: poison, condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, type: elemental, speed: 50, initiative: +4, xp: 2300, athletics: +3, acrobatics: +4, stealth: +10, perception: +8, strength: +3, dexterity: +4, constitution: +2, intelligence: +0, wisdom: +2, charisma: +0}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  traits: {invisible: {}}
  attacks: [{name: Slam, bonus: +6, damage: 2d6+3}]
Iron Golem:
  printed: {challenge: 16, type: construct, size: large, armor: natural armor, hit_dice: 20d10+100, speed: 30 ft., scores: 24 9 20 3 11 1}
  numbers: {hp: 210, ac: 20, attack: +13, damage: 3d10+7, attacks: 2, damage_type: slashing, magical: true, immunities: 'fire, poison, psychic, nonmagical', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', absorbs: fire, features: magic_resistance, size: large, type: construct, speed: 30, initiative: -1, xp: 15000, athletics: +7, acrobatics: -1, stealth: -1, perception: +0, strength: +7, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -5}
  abilities: {Multiattack: {makes: 'Slam or Sword, Slam or Sword'}, Slam: {action: attack, attack: +13, damage: 3d8+7 bludgeoning}, Sword: {action: attack, reach: 10}, Poison Breath: {action: save-for-damage, damage: 10d8 poison, dc: 19, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  traits: {absorption: {}}
  attacks: [{name: Slam, bonus: +13, damage: 3d8+7}, {name: Sword, bonus: +13, damage: 3d10+7}]
Jackal:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: 40 ft., scores: 8 15 11 3 12 6}
  numbers: {hp: 3, ac: 12, attack: +1, damage: 1d4-1, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 40, initiative: +2, xp: 10, athletics: -1, acrobatics: +2, stealth: +2, perception: +3, strength: -1, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1d4-1}]
Killer Whale:
  printed: {challenge: 3, type: beast, size: huge, armor: natural armor, hit_dice: 12d12+12, speed: '0 ft., swim 60 ft.', scores: 19 10 13 3 12 7}
  numbers: {hp: 90, ac: 12, attack: +6, damage: 5d6+4, attacks: 1, damage_type: piercing, size: huge, type: beast, speed: 0, initiative: +0, xp: 700, athletics: +4, acrobatics: +0, stealth: +0, perception: +3, strength: +4, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 5d6+4}]
Knight:
  printed: {challenge: 3, type: humanoid, size: medium, armor: plate armor, hit_dice: 8d8+16, speed: 30 ft., scores: 16 11 14 11 11 15}
  numbers: {hp: 52, ac: 18, attack: +5, damage: 2d6+3, attacks: 2, damage_type: slashing, steady_against: frightened, parry: 2, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 700, athletics: +3, acrobatics: +0, stealth: +0, perception: +0, strength: +3, dexterity: +0, constitution: +4, intelligence: +0, wisdom: +2, charisma: +2}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Greatsword: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +2, damage: 1d10 piercing, range: 100, long_range: 400}, Leadership: {action: bolster, gives: led, area: all, uses: 1, use: first, targets: others}}
  attacks: [{name: Greatsword, bonus: +5, damage: 2d6+3}, {name: Heavy Crossbow, bonus: +2, damage: 1d10}]
Kobold:
  printed: {challenge: 1/8, type: humanoid, size: small, hit_dice: 2d6-2, speed: 30 ft., scores: 7 15 9 8 7 8}
  numbers: {hp: 5, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: humanoid, speed: 30, initiative: +2, xp: 25, athletics: -2, acrobatics: +2, stealth: +2, perception: -2, strength: -2, dexterity: +2, constitution: -1, intelligence: -1, wisdom: -2, charisma: -1}
  abilities: {Dagger: {action: attack}, Sling: {action: ranged-attack, attack: +4, damage: 1d4+2 bludgeoning, range: 30, long_range: 120}}
  attacks: [{name: Dagger, bonus: +4, damage: 1d4+2}, {name: Sling, bonus: +4, damage: 1d4+2}]
Kraken:
  printed: {challenge: 23, type: monstrosity, size: gargantuan, armor: natural armor, hit_dice: 27d20+189, speed: '20 ft., swim 60 ft.', scores: 30 11 25 22 18 20}
  numbers: {hp: 472, ac: 18, attack: +7, damage: 3d6+10, attacks: 3, damage_type: bludgeoning, immunities: 'lightning, nonmagical', condition_immunities: 'frightened, paralyzed', legendary_actions: 3, escape_dc: 18, size: gargantuan, type: monstrosity, speed: 20, initiative: +0, xp: 50000, athletics: +10, acrobatics: +0, stealth: +0, perception: +4, strength: +17, dexterity: +7, constitution: +14, intelligence: +13, wisdom: +11, charisma: +5}
  abilities: {Multiattack: {makes: 'Tentacle or Fling, Tentacle or Fling, Tentacle or Fling'}, Tentacle Attack or Fling: {makes: Tentacle or Fling, cost: legendary, at: other_turn_end}, Lightning Storm (legendary): {makes: Lightning Storm, cost: legendary, at: other_turn_end, price: 2}, Bite: {action: attack, attack: +7, damage: 3d8+10 piercing, on_hit: Bite (swallowed)}, Bite (swallowed): {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 12d6 acid, needs: held, largest: large}, Tentacle: {action: attack, reach: 30, on_hit: Tentacle (grappled)}, Tentacle (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, holds: 10}, Fling: {action: inflict, no_save: true, gives: prone, push: 60, needs: held, largest: large}, Lightning Storm: {action: save-for-damage, damage: 4d10 lightning, dc: 23, save: dexterity, half: true, range: 120, area: 3}}
  traits: {gullet: {most: 50}, retching: {dc: 25}}
  attacks: [{name: Bite, bonus: +7, damage: 3d8+10}, {name: Tentacle, bonus: +7, damage: 3d6+10}]
Lamia:
  printed: {challenge: 4, type: monstrosity, size: large, armor: natural armor, hit_dice: 13d10+26, speed: 30 ft., scores: 16 13 15 14 15 16}
  numbers: {hp: 97, ac: 13, attack: +5, damage: 2d10+3, attacks: 1, damage_type: slashing, size: large, type: monstrosity, speed: 30, initiative: +1, xp: 1100, spell_dc: 13, spell_attack: 5, spell_modifier: 3, athletics: +3, acrobatics: +1, stealth: +3, perception: +2, strength: +3, dexterity: +1, constitution: +2, intelligence: +2, wisdom: +2, charisma: +3}
  abilities: {Multiattack: {makes: 'Claws, Dagger'}, Claws: {action: attack}, Dagger: {action: attack, attack: +5, damage: 1d4+3 piercing}, Charm Person: {spell: Charm Person, uses: 3}}
  attacks: [{name: Claws, bonus: +5, damage: 2d10+3}, {name: Dagger, bonus: +5, damage: 1d4+3}, {name: Intoxicating Touch, bonus: +5, damage: ''}]
  not_counted: [Mirror Image, Suggestion, Intoxicating Touch]
Lemure:
  printed: {challenge: 0, type: fiend, size: medium, hit_dice: 3d8, speed: 15 ft., scores: 10 5 11 1 11 3}
  numbers: {hp: 13, ac: 7, attack: +3, damage: 1d4, attacks: 1, damage_type: bludgeoning, resistances: cold, immunities: 'fire, poison', condition_immunities: 'charmed, frightened, poisoned', size: medium, type: fiend, speed: 15, initiative: -3, xp: 10, athletics: +0, acrobatics: -3, stealth: -3, perception: +0, strength: +0, dexterity: -3, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4}
  abilities: {Fist: {action: attack}}
  attacks: [{name: Fist, bonus: +3, damage: 1d4}]
Lich:
  printed: {challenge: 21, type: undead, size: medium, armor: natural armor, hit_dice: 18d8+54, speed: 30 ft., scores: 11 16 16 20 14 16}
  numbers: {hp: 135, ac: 17, attack: +12, damage: 3d6, attacks: 1, damage_type: cold, resistances: 'cold, lightning, necrotic', immunities: 'poison, nonmagical', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', legendary_actions: 3, legendary_resistance: 3, size: medium, type: undead, speed: 30, initiative: +3, xp: 33000, level: 18, spell_dc: 20, spell_attack: 12, spell_modifier: 5, slots: '4, 3, 3, 3, 3, 1, 1, 1, 1', athletics: +0, acrobatics: +3, stealth: +3, perception: +9, strength: +0, dexterity: +3, constitution: +10, intelligence: +12, wisdom: +9, charisma: +3}
  abilities: {Paralyzing Touch (legendary): {makes: Paralyzing Touch, cost: legendary, at: other_turn_end, price: 2}, Paralyzing Touch: {action: attack, on_hit: Paralyzing Touch (paralyzed)}, Paralyzing Touch (paralyzed): {action: inflict, dc: 18, save: constitution, gives: paralyzed}, Frightening Gaze: {action: inflict, dc: 18, save: wisdom, gives: frightened, range: 10, magic: true, once: true, only_once: true, at: other_turn_end, cost: legendary, price: 2}, Disrupt Life: {action: save-for-damage, damage: 6d6 necrotic, dc: 18, save: constitution, half: true, range: 20, area: all, at: other_turn_end, cost: legendary, price: 3}, Ray of Frost: {spell: Ray of Frost}, Magic Missile: {spell: Magic Missile, highest: 5}, Shield: {spell: Shield, highest: 5}, Thunderwave: {spell: Thunderwave, highest: 5}, Acid Arrow: {spell: Acid Arrow, highest: 5}, Invisibility: {spell: Invisibility, highest: 5}, Fireball: {spell: Fireball, highest: 5}, Blight: {spell: Blight, highest: 5}, Disintegrate: {spell: Disintegrate, highest: 6}, Finger of Death: {spell: Finger of Death, highest: 7}, Power Word Stun: {spell: Power Word Stun, highest: 8}, Power Word Kill: {spell: Power Word Kill}, Ray of Frost (legendary): {spell: Ray of Frost, cost: legendary, at: other_turn_end}}
  attacks: [{name: Paralyzing Touch, bonus: +12, damage: 3d6}]
  not_counted: [Mirror Image, Counterspell, Dispel Magic, Cloudkill, Globe of Invulnerability, Plane Shift, Dominate Monster]
Lion:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10+4, speed: 50 ft., scores: 17 15 13 3 12 8}
  numbers: {hp: 26, ac: 12, attack: +5, damage: 1d8+3, attacks: 1, damage_type: piercing, features: pack_tactics, size: large, type: beast, speed: 50, initiative: +2, xp: 200, athletics: +3, acrobatics: +2, stealth: +6, perception: +3, strength: +3, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -1}
  abilities: {Bite: {action: attack}, Claw: {action: attack, attack: +5, damage: 1d6+3 slashing}, Claw (charge): {action: attack, attack: +5, damage: 1d6+3 slashing, needs: charging, on_hit: 'Claw (charge: prone)'}, 'Claw (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}, Bite (follow-up): {action: attack, needs: 'charging, prone', cost: bonus}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}, {name: Claw, bonus: +5, damage: 1d6+3}]
Lizard:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '20 ft., climb 20 ft.', scores: 2 11 10 1 8 3}
  numbers: {hp: 2, ac: 10, attack: +0, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 20, initiative: +0, xp: 10, athletics: -4, acrobatics: +0, stealth: +0, perception: -1, strength: -4, dexterity: +0, constitution: +0, intelligence: -5, wisdom: -1, charisma: -4}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +0, damage: 1}]
Lizardfolk:
  printed: {challenge: 1/2, type: humanoid, size: medium, armor: shield, hit_dice: 4d8+4, speed: '30 ft., swim 30 ft.', scores: 15 10 13 7 12 7}
  numbers: {hp: 22, ac: 15, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 100, athletics: +2, acrobatics: +0, stealth: +4, perception: +3, strength: +2, dexterity: +0, constitution: +1, intelligence: -2, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Heavy Club'}, Bite: {action: attack}, Heavy Club: {action: attack, attack: +4, damage: 1d6+2 bludgeoning}, Javelin: {action: attack, attack: +4, damage: 1d6+2 piercing}, Javelin (ranged): {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 30, long_range: 120}, Spiked Shield: {action: attack, attack: +4, damage: 1d6+2 piercing}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}, {name: Heavy Club, bonus: +4, damage: 1d6+2}, {name: Javelin, bonus: +4, damage: 1d6+2}, {name: Spiked Shield, bonus: +4, damage: 1d6+2}]
Mage:
  printed: {challenge: 6, type: humanoid, size: medium, hit_dice: 9d8, speed: 30 ft., scores: 9 14 11 17 12 11}
  numbers: {hp: 40, ac: 12, attack: +5, damage: 1d4+2, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 2300, level: 9, spell_dc: 14, spell_attack: 6, spell_modifier: 3, slots: '4, 3, 3, 3, 1', athletics: -1, acrobatics: +2, stealth: +2, perception: +1, strength: -1, dexterity: +2, constitution: +0, intelligence: +6, wisdom: +4, charisma: +0}
  abilities: {Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, attack: +5, damage: 1d4+2 piercing, range: 20, long_range: 60}, Fire Bolt: {spell: Fire Bolt}, Mage Armor: {spell: Mage Armor, highest: 4}, Magic Missile: {spell: Magic Missile, highest: 4}, Shield: {spell: Shield, highest: 4}, Fireball: {spell: Fireball, highest: 4}, Greater Invisibility: {spell: Greater Invisibility, targets: self, use: best, highest: 4}, Ice Storm: {spell: Ice Storm, highest: 4}, Cone of Cold: {spell: Cone of Cold}}
  attacks: [{name: Dagger, bonus: +5, damage: 1d4+2}]
  not_counted: [Suggestion, Counterspell]
Magma Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 5d6+5, speed: '30 ft., fly 30 ft.', scores: 8 12 12 7 10 10}
  numbers: {hp: 22, ac: 11, attack: +3, damage: 1d4+1 slashing + 1d4 fire, attacks: 1, damage_type: slashing, immunities: 'fire, poison', vulnerabilities: cold, condition_immunities: poisoned, size: small, type: elemental, speed: 30, initiative: +1, xp: 100, spell_dc: 10, spell_attack: 2, spell_modifier: 0, athletics: -1, acrobatics: +1, stealth: +3, perception: +0, strength: -1, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: +0}
  abilities: {Claws: {action: attack}, Death Burst: {action: save-for-damage, damage: 2d6 fire, dc: 11, save: dexterity, half: true, range: 5, area: all, magic: false, at: dropping}, Fire Breath: {action: save-for-damage, damage: 2d6 fire, dc: 11, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 6}, Heat Metal: {spell: Heat Metal, uses: 1}}
  attacks: [{name: Claws, bonus: +3, damage: 1d4+1d4+1}]
Magmin:
  printed: {challenge: 1/2, type: elemental, size: small, armor: natural armor, hit_dice: 2d6+2, speed: 30 ft., scores: 7 15 12 8 11 10}
  numbers: {hp: 9, ac: 14, attack: +4, damage: 2d6, attacks: 1, damage_type: fire, resistances: nonmagical, immunities: fire, size: small, type: elemental, speed: 30, initiative: +2, xp: 100, athletics: -2, acrobatics: +2, stealth: +2, perception: +0, strength: -2, dexterity: +2, constitution: +1, intelligence: -1, wisdom: +0, charisma: +0}
  abilities: {Touch: {action: attack, on_hit: Touch (each turn)}, Touch (each turn): {action: inflict, no_save: true, only_harms: true, until: never, each_turn: 1d6 fire}, Death Burst: {action: save-for-damage, damage: 2d6 fire, dc: 11, save: dexterity, half: true, range: 10, area: all, magic: false, at: dropping}}
  attacks: [{name: Touch, bonus: +4, damage: 2d6}]
Mammoth:
  printed: {challenge: 6, type: beast, size: huge, armor: natural armor, hit_dice: 11d12+55, speed: 40 ft., scores: 24 9 21 3 11 6}
  numbers: {hp: 126, ac: 13, attack: +10, damage: 4d8+7, attacks: 1, damage_type: piercing, size: huge, type: beast, speed: 40, initiative: -1, xp: 2300, athletics: +7, acrobatics: -1, stealth: -1, perception: +0, strength: +7, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Gore: {action: attack, reach: 10}, Gore (charge): {action: attack, attack: +10, damage: 4d8+7 piercing, needs: charging, reach: 10, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, dc: 18, save: strength, gives: prone}, Stomp: {action: attack, attack: +10, damage: 4d10+7 bludgeoning, needs: prone}, Stomp (follow-up): {action: attack, attack: +10, damage: 4d10+7 bludgeoning, needs: 'prone, charging', cost: bonus}}
  attacks: [{name: Gore, bonus: +10, damage: 4d8+7}, {name: Stomp, bonus: +10, damage: 4d10+7}]
Manticore:
  printed: {challenge: 3, type: monstrosity, size: large, armor: natural armor, hit_dice: 8d10+24, speed: '30 ft., fly 50 ft.', scores: 17 16 17 7 12 8}
  numbers: {hp: 68, ac: 14, attack: +5, damage: 1d6+3, attacks: 2, damage_type: slashing, size: large, type: monstrosity, speed: 30, initiative: +3, xp: 700, athletics: +3, acrobatics: +3, stealth: +3, perception: +1, strength: +3, dexterity: +3, constitution: +3, intelligence: -2, wisdom: +1, charisma: -1}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Multiattack 2: {makes: 'Tail Spike, Tail Spike, Tail Spike'}, Bite: {action: attack, attack: +5, damage: 1d8+3 piercing}, Claw: {action: attack}, Tail Spike: {action: ranged-attack, attack: +5, damage: 1d8+3 piercing, range: 100, long_range: 200}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}, {name: Claw, bonus: +5, damage: 1d6+3}, {name: Tail Spike, bonus: +5, damage: 1d8+3}]
Marilith:
  printed: {challenge: 16, type: fiend, size: large, armor: natural armor, hit_dice: 18d10+90, speed: 40 ft., scores: 18 20 20 18 16 20}
  numbers: {hp: 189, ac: 18, attack: +9, damage: 2d8+4, attacks: 6, damage_type: slashing, magical: true, resistances: 'cold, fire, lightning, nonmagical', immunities: poison, condition_immunities: poisoned, features: magic_resistance, parry: 5, escape_dc: 19, size: large, type: fiend, speed: 40, initiative: +5, xp: 15000, athletics: +4, acrobatics: +5, stealth: +5, perception: +3, strength: +9, dexterity: +5, constitution: +10, intelligence: +4, wisdom: +8, charisma: +10}
  abilities: {Multiattack: {makes: 'Longsword, Longsword, Longsword, Longsword, Longsword, Longsword, Tail or Tail (held)'}, Longsword: {action: attack}, Tail: {action: attack, attack: +9, damage: 2d10+4 bludgeoning, needs: one_victim, reach: 10, on_hit: Tail (grappled)}, Tail (held): {action: inflict, no_save: true, damage: 2d10+4 bludgeoning, only_harms: true, needs: held}, Tail (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: medium}}
  attacks: [{name: Longsword, bonus: +9, damage: 2d8+4}, {name: Tail, bonus: +9, damage: 2d10+4}]
Mastiff:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 1d8+1, speed: 40 ft., scores: 13 14 12 3 12 7}
  numbers: {hp: 5, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 40, initiative: +2, xp: 25, athletics: +1, acrobatics: +2, stealth: +2, perception: +3, strength: +1, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, dc: 11, save: strength, gives: prone}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+1}]
Medusa:
  printed: {challenge: 6, type: monstrosity, size: medium, armor: natural armor, hit_dice: 17d8+51, speed: 30 ft., scores: 10 15 16 12 13 15}
  numbers: {hp: 127, ac: 15, attack: +5, damage: 1d4+2 piercing + 4d6 poison, attacks: 1, damage_type: piercing, size: medium, type: monstrosity, speed: 30, initiative: +2, xp: 2300, athletics: +0, acrobatics: +2, stealth: +5, perception: +4, strength: +0, dexterity: +2, constitution: +3, intelligence: +1, wisdom: +1, charisma: +2}
  abilities: {Multiattack: {makes: 'Snake Hair, Shortsword, Shortsword'}, Multiattack 2: {makes: 'Longbow, Longbow'}, Snake Hair: {action: attack}, Shortsword: {action: attack, attack: +5, damage: 1d6+2 piercing}, Longbow: {action: ranged-attack, attack: +5, damage: 1d8+2 piercing + 2d6 poison, range: 150, long_range: 600}, Petrifying Gaze: {action: inflict, dc: 14, save: constitution, gives: restrained, until: never, range: 30, then: petrified, badly: petrified, at: enemy_turn_start}}
  attacks: [{name: Snake Hair, bonus: +5, damage: 1d4+4d6+2}, {name: Shortsword, bonus: +5, damage: 1d6+2}, {name: Longbow, bonus: +5, damage: 1d8+2d6+2}]
Merfolk:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8+2, speed: '10 ft., swim 40 ft.', scores: 10 13 12 11 11 12}
  numbers: {hp: 11, ac: 11, attack: +2, damage: 1d6, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 10, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +2, strength: +0, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: +1}
  abilities: {Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +2, damage: 1d6 piercing, range: 20, long_range: 60}, Spear (two hands): {action: attack, attack: +2, damage: 1d8 piercing}}
  attacks: [{name: Spear, bonus: +2, damage: 1d6}]
Merrow:
  printed: {challenge: 2, type: monstrosity, size: large, armor: natural armor, hit_dice: 6d10+12, speed: '10 ft., swim 40 ft.', scores: 18 10 15 8 10 9}
  numbers: {hp: 45, ac: 13, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, size: large, type: monstrosity, speed: 10, initiative: +0, xp: 450, athletics: +4, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +2, intelligence: -1, wisdom: +0, charisma: -1}
  abilities: {Multiattack: {makes: 'Bite, Claws or Harpoon or Harpoon (ranged)'}, Bite: {action: attack, attack: +6, damage: 1d8+4 piercing}, Claws: {action: attack, attack: +6, damage: 2d4+4 slashing}, Harpoon: {action: attack}, Harpoon (ranged): {action: ranged-attack, attack: +6, damage: 2d6+4 piercing, range: 20, long_range: 60}}
  attacks: [{name: Bite, bonus: +6, damage: 1d8+4}, {name: Claws, bonus: +6, damage: 2d4+4}, {name: Harpoon, bonus: +6, damage: 2d6+4}]
Mimic:
  printed: {challenge: 2, type: monstrosity, size: medium, armor: natural armor, hit_dice: 9d8+18, speed: 15 ft., scores: 17 12 15 5 13 8}
  numbers: {hp: 58, ac: 12, attack: +5, damage: 1d8+3 piercing + 1d8 acid, attacks: 1, damage_type: piercing, immunities: acid, condition_immunities: prone, escape_dc: 13, size: medium, type: monstrosity, speed: 15, initiative: +1, xp: 450, athletics: +3, acrobatics: +1, stealth: +5, perception: +1, strength: +3, dexterity: +1, constitution: +2, intelligence: -3, wisdom: +1, charisma: -1}
  abilities: {Pseudopod: {action: attack, attack: +5, damage: 1d8+3 bludgeoning, edge: held, on_hit: Pseudopod (grappled)}, Pseudopod (grappled): {action: inflict, no_save: true, gives: grappled, largest: huge}, Bite: {action: attack, edge: held}}
  attacks: [{name: Pseudopod, bonus: +5, damage: 1d8+3}, {name: Bite, bonus: +5, damage: 1d8+1d8+3}]
Minotaur:
  printed: {challenge: 3, type: monstrosity, size: large, armor: natural armor, hit_dice: 9d10+27, speed: 40 ft., scores: 18 11 16 6 16 9}
  numbers: {hp: 76, ac: 14, attack: +6, damage: 2d12+4, attacks: 1, damage_type: slashing, features: reckless, size: large, type: monstrosity, speed: 40, initiative: +0, xp: 700, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +3, charisma: -1}
  abilities: {Greataxe: {action: attack}, Gore: {action: attack, attack: +6, damage: 2d8+4 piercing}, Gore (charge): {action: attack, attack: +6, damage: 2d8+4 piercing + 2d8 piercing, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, dc: 14, save: strength, gives: prone, push: 10}}
  attacks: [{name: Greataxe, bonus: +6, damage: 2d12+4}, {name: Gore, bonus: +6, damage: 2d8+4}]
Minotaur Skeleton:
  printed: {challenge: 2, type: undead, size: large, armor: natural armor, hit_dice: 9d10+18, speed: 40 ft., scores: 18 11 15 6 8 5}
  numbers: {hp: 67, ac: 12, attack: +6, damage: 2d12+4, attacks: 1, damage_type: slashing, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: large, type: undead, speed: 40, initiative: +0, xp: 450, athletics: +4, acrobatics: +0, stealth: +0, perception: -1, strength: +4, dexterity: +0, constitution: +2, intelligence: -2, wisdom: -1, charisma: -3}
  abilities: {Greataxe: {action: attack}, Gore: {action: attack, attack: +6, damage: 2d8+4 piercing}, Gore (charge): {action: attack, attack: +6, damage: 2d8+4 piercing + 2d8 piercing, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, dc: 14, save: strength, gives: prone, push: 10}}
  attacks: [{name: Greataxe, bonus: +6, damage: 2d12+4}, {name: Gore, bonus: +6, damage: 2d8+4}]
Mule:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 14 10 13 2 10 5}
  numbers: {hp: 11, ac: 10, attack: +2, damage: 1d4+2, attacks: 1, damage_type: bludgeoning, steady_against: prone, size: medium, type: beast, speed: 40, initiative: +0, xp: 25, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +2, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +2, damage: 1d4+2}]
Mummy:
  printed: {challenge: 3, type: undead, size: medium, armor: natural armor, hit_dice: 9d8+18, speed: 20 ft., scores: 16 8 15 6 10 12}
  numbers: {hp: 58, ac: 11, attack: +5, damage: 2d6+3 bludgeoning + 3d6 necrotic, attacks: 1, damage_type: bludgeoning, resistances: nonmagical, immunities: 'necrotic, poison', vulnerabilities: fire, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', size: medium, type: undead, speed: 20, initiative: -1, xp: 700, athletics: +3, acrobatics: -1, stealth: -1, perception: +0, strength: +3, dexterity: -1, constitution: +2, intelligence: -2, wisdom: +2, charisma: +1}
  abilities: {Multiattack: {makes: 'Dreadful Glare, Rotting Fist'}, Rotting Fist: {action: attack, on_hit: Rotting Fist (unhealing)}, Rotting Fist (unhealing): {action: inflict, dc: 12, save: constitution, gives: unhealing, until: never}, Dreadful Glare: {action: inflict, dc: 11, save: wisdom, gives: frightened, until: source_turn_end, range: 60, magic: true, once: true, badly: paralyzed}}
  attacks: [{name: Rotting Fist, bonus: +5, damage: 2d6+3d6+3}]
Mummy Lord:
  printed: {challenge: 15, type: undead, size: medium, armor: natural armor, hit_dice: 13d8+39, speed: 20 ft., scores: 18 10 17 11 18 16}
  numbers: {hp: 97, ac: 17, attack: +9, damage: 3d6+4 bludgeoning + 6d6 necrotic, attacks: 1, damage_type: bludgeoning, immunities: 'necrotic, poison, nonmagical', vulnerabilities: fire, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', features: magic_resistance, legendary_actions: 3, size: medium, type: undead, speed: 20, initiative: +0, xp: 13000, level: 10, spell_dc: 17, spell_attack: 9, spell_modifier: 4, slots: '4, 3, 3, 3, 2, 1', athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +0, constitution: +8, intelligence: +5, wisdom: +9, charisma: +8}
  abilities: {Multiattack: {makes: 'Dreadful Glare, Rotting Fist'}, Attack: {makes: Rotting Fist or Dreadful Glare, cost: legendary, at: other_turn_end}, Rotting Fist: {action: attack, on_hit: Rotting Fist (unhealing)}, Rotting Fist (unhealing): {action: inflict, dc: 16, save: constitution, gives: unhealing, until: never}, Dreadful Glare: {action: inflict, dc: 16, save: wisdom, gives: frightened, until: source_turn_end, range: 60, magic: true, once: true, badly: paralyzed}, Blinding Dust: {action: inflict, dc: 16, save: constitution, gives: blinded, until: next_turn_end, range: 5, area: all, magic: true, at: other_turn_end, cost: legendary}, Blasphemous Word: {action: inflict, dc: 16, save: constitution, gives: stunned, until: source_turn_end, range: 10, area: all, magic: true, at: other_turn_end, cost: legendary, price: 2}, Sacred Flame: {spell: Sacred Flame}, Command: {spell: Command, highest: 5}, Guiding Bolt: {spell: Guiding Bolt, highest: 5}, Shield of Faith: {spell: Shield of Faith, targets: self, highest: 5}, Hold Person: {spell: Hold Person, highest: 5}, Spiritual Weapon: {spell: Spiritual Weapon, highest: 5}, Harm: {spell: Harm}}
  attacks: [{name: Rotting Fist, bonus: +9, damage: 3d6+6d6+4}]
  not_counted: [Silence, Dispel Magic, Guardian of Faith, Contagion, Insect Plague, Channel Negative Energy, Whirlwind of Sand, 'Blinding Dust: its other effects']
Nalfeshnee:
  printed: {challenge: 13, type: fiend, size: large, armor: natural armor, hit_dice: 16d10+96, speed: '20 ft., fly 30 ft.', scores: 21 10 22 19 12 15}
  numbers: {hp: 184, ac: 18, attack: +10, damage: 5d10+5, attacks: 1, damage_type: piercing, resistances: 'cold, fire, lightning, nonmagical', immunities: poison, condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 20, initiative: +0, xp: 10000, athletics: +5, acrobatics: +0, stealth: +0, perception: +1, strength: +5, dexterity: +0, constitution: +11, intelligence: +9, wisdom: +6, charisma: +7}
  abilities: {Multiattack: {makes: 'Horror Nimbus, Bite, Claw, Claw'}, Bite: {action: attack}, Claw: {action: attack, attack: +10, damage: 3d6+5 slashing, reach: 10}, Horror Nimbus: {action: inflict, dc: 15, save: wisdom, gives: frightened, range: 15, area: all, magic: true, once: true, only_once: true, recharge: 5}}
  attacks: [{name: Bite, bonus: +10, damage: 5d10+5}, {name: Claw, bonus: +10, damage: 3d6+5}]
Night Hag:
  printed: {challenge: 5, type: fiend, size: medium, armor: natural armor, hit_dice: 15d8+45, speed: 30 ft., scores: 18 15 16 16 14 16}
  numbers: {hp: 112, ac: 17, attack: +7, damage: 2d8+4, attacks: 1, damage_type: slashing, resistances: 'cold, fire, nonmagical', condition_immunities: charmed, features: magic_resistance, size: medium, type: fiend, speed: 30, initiative: +2, xp: 1800, spell_dc: 14, spell_attack: 6, spell_modifier: 3, athletics: +4, acrobatics: +2, stealth: +6, perception: +6, strength: +4, dexterity: +2, constitution: +3, intelligence: +3, wisdom: +2, charisma: +3}
  abilities: {Claws: {action: attack}, Magic Missile: {spell: Magic Missile, cast_at: 1}, Ray of Enfeeblement: {spell: Ray of Enfeeblement, uses: 2}, Sleep: {spell: Sleep, uses: 2}}
  attacks: [{name: Claws, bonus: +7, damage: 2d8+4}]
Nightmare:
  printed: {challenge: 3, type: fiend, size: large, armor: natural armor, hit_dice: 8d10+24, speed: '60 ft., fly 90 ft.', scores: 18 15 16 10 13 15}
  numbers: {hp: 68, ac: 13, attack: +6, damage: 2d8+4 bludgeoning + 2d6 fire, attacks: 1, damage_type: bludgeoning, immunities: fire, size: large, type: fiend, speed: 60, initiative: +2, xp: 700, athletics: +4, acrobatics: +2, stealth: +2, perception: +1, strength: +4, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +2}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d8+2d6+4}]
Noble:
  printed: {challenge: 1/8, type: humanoid, size: medium, armor: breastplate, hit_dice: 2d8, speed: 30 ft., scores: 11 12 11 12 14 16}
  numbers: {hp: 9, ac: 15, attack: +3, damage: 1d8+1, attacks: 1, damage_type: piercing, parry: 2, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +2, strength: +0, dexterity: +1, constitution: +0, intelligence: +1, wisdom: +2, charisma: +3}
  abilities: {Rapier: {action: attack}}
  attacks: [{name: Rapier, bonus: +3, damage: 1d8+1}]
Ochre Jelly:
  printed: {challenge: 2, type: ooze, size: large, hit_dice: 6d10+12, speed: '10 ft., climb 10 ft.', scores: 15 6 14 2 6 1}
  numbers: {hp: 45, ac: 8, attack: +4, damage: 2d6+2 bludgeoning + 1d6 acid, attacks: 1, damage_type: bludgeoning, resistances: acid, immunities: 'lightning, slashing', condition_immunities: 'blinded, charmed, blinded, exhaustion, frightened, prone', size: large, type: ooze, speed: 10, initiative: -2, xp: 450, athletics: +2, acrobatics: -2, stealth: -2, perception: -2, strength: +2, dexterity: -2, constitution: +2, intelligence: -4, wisdom: -2, charisma: -5}
  abilities: {Pseudopod: {action: attack}}
  attacks: [{name: Pseudopod, bonus: +4, damage: 2d6+1d6+2}]
  not_counted: [Split]
Octopus:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: '5 ft., swim 30 ft.', scores: 4 15 11 3 10 4}
  numbers: {hp: 3, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: bludgeoning, escape_dc: 10, size: small, type: beast, speed: 5, initiative: +2, xp: 10, athletics: -3, acrobatics: +2, stealth: +4, perception: +2, strength: -3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Tentacles: {action: attack, needs: one_victim, on_hit: Tentacles (grappled)}, Tentacles (grappled): {action: inflict, no_save: true, gives: grappled}}
  attacks: [{name: Tentacles, bonus: +4, damage: 1}]
Ogre:
  printed: {challenge: 2, type: giant, size: large, armor: hide armor, hit_dice: 7d10+21, speed: 40 ft., scores: 19 8 16 5 7 7}
  numbers: {hp: 59, ac: 11, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, size: large, type: giant, speed: 40, initiative: -1, xp: 450, athletics: +4, acrobatics: -1, stealth: -1, perception: -2, strength: +4, dexterity: -1, constitution: +3, intelligence: -3, wisdom: -2, charisma: -2}
  abilities: {Greatclub: {action: attack}, Javelin: {action: attack, attack: +6, damage: 2d6+4 piercing}, Javelin (ranged): {action: ranged-attack, attack: +6, damage: 2d6+4 piercing, range: 30, long_range: 120}}
  attacks: [{name: Greatclub, bonus: +6, damage: 2d8+4}, {name: Javelin, bonus: +6, damage: 2d6+4}]
Ogre Zombie:
  printed: {challenge: 2, type: undead, size: large, hit_dice: 9d10+36, speed: 30 ft., scores: 19 6 18 3 6 5}
  numbers: {hp: 85, ac: 8, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: poisoned, seared_by: radiant, features: undead_fortitude, size: large, type: undead, speed: 30, initiative: -2, xp: 450, athletics: +4, acrobatics: -2, stealth: -2, perception: -2, strength: +4, dexterity: -2, constitution: +4, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Morningstar: {action: attack}}
  traits: {undead_fortitude: {}}
  attacks: [{name: Morningstar, bonus: +6, damage: 2d8+4}]
Oni:
  printed: {challenge: 7, type: giant, size: large, armor: chain mail, hit_dice: 13d10+39, speed: '30 ft., fly 30 ft.', scores: 19 11 16 14 12 15}
  numbers: {hp: 110, ac: 16, attack: +7, damage: 2d10+4, attacks: 2, damage_type: slashing, magical: true, size: large, type: giant, speed: 30, initiative: +0, xp: 2900, spell_dc: 13, spell_attack: 5, spell_modifier: 2, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +3, constitution: +6, intelligence: +2, wisdom: +4, charisma: +5}
  abilities: {Multiattack: {makes: 'Claw or Glaive, Claw or Glaive'}, Claw: {action: attack, attack: +7, damage: 1d8+4 slashing}, Glaive: {action: attack, reach: 10}, Invisibility: {spell: Invisibility, cast_at: 2}, Charm Person: {spell: Charm Person, uses: 1}, Cone of Cold: {spell: Cone of Cold, uses: 1}, Sleep: {spell: Sleep, uses: 1}}
  traits: {regeneration: {amount: 10}}
  attacks: [{name: Claw, bonus: +7, damage: 1d8+4}, {name: Glaive, bonus: +7, damage: 2d10+4}]
  not_counted: [Darkness]
Orc:
  printed: {challenge: 1/2, type: humanoid, size: medium, armor: hide armor, hit_dice: 2d8+6, speed: 30 ft., scores: 16 12 16 7 11 10}
  numbers: {hp: 15, ac: 13, attack: +5, damage: 1d12+3, attacks: 1, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 100, athletics: +3, acrobatics: +1, stealth: +1, perception: +0, strength: +3, dexterity: +1, constitution: +3, intelligence: -2, wisdom: +0, charisma: +0}
  abilities: {Greataxe: {action: attack}, Javelin: {action: attack, attack: +5, damage: 1d6+3 piercing}, Javelin (ranged): {action: ranged-attack, attack: +5, damage: 1d6+3 piercing, range: 30, long_range: 120}}
  traits: {rush: {feet: 30}}
  attacks: [{name: Greataxe, bonus: +5, damage: 1d12+3}, {name: Javelin, bonus: +5, damage: 1d6+3}]
Otyugh:
  printed: {challenge: 5, type: aberration, size: large, armor: natural armor, hit_dice: 12d10+48, speed: 30 ft., scores: 16 11 19 6 13 6}
  numbers: {hp: 114, ac: 14, attack: +6, damage: 1d8+3 bludgeoning + 1d8 piercing, attacks: 2, damage_type: bludgeoning, escape_dc: 13, size: large, type: aberration, speed: 30, initiative: +0, xp: 1800, athletics: +3, acrobatics: +0, stealth: +0, perception: +1, strength: +3, dexterity: +0, constitution: +7, intelligence: -2, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Tentacle, Tentacle'}, Bite: {action: attack, attack: +6, damage: 2d8+3 piercing, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 15, save: constitution, gives: poisoned, until: never}, Tentacle: {action: attack, reach: 10, on_hit: Tentacle (grappled)}, Tentacle (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: medium, holds: 2}, Tentacle Slam: {action: inflict, dc: 14, save: constitution, damage: 2d6+3 bludgeoning, half: true, gives: stunned, until: source_turn_end, area: all, needs: held}}
  attacks: [{name: Bite, bonus: +6, damage: 2d8+3}, {name: Tentacle, bonus: +6, damage: 1d8+1d8+3}]
Owl:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., fly 60 ft.', scores: 3 13 8 2 12 7}
  numbers: {hp: 1, ac: 11, attack: +3, damage: 1, attacks: 1, damage_type: slashing, size: tiny, type: beast, speed: 60, initiative: +1, xp: 10, athletics: -4, acrobatics: +1, stealth: +3, perception: +3, strength: -4, dexterity: +1, constitution: -1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +3, damage: 1}]
Owlbear:
  printed: {challenge: 3, type: monstrosity, size: large, armor: natural armor, hit_dice: 7d10+21, speed: 40 ft., scores: 20 12 17 3 12 7}
  numbers: {hp: 59, ac: 13, attack: +7, damage: 2d8+5, attacks: 1, damage_type: slashing, size: large, type: monstrosity, speed: 40, initiative: +1, xp: 700, athletics: +5, acrobatics: +1, stealth: +1, perception: +3, strength: +5, dexterity: +1, constitution: +3, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Beak, Claws'}, Beak: {action: attack, attack: +7, damage: 1d10+5 piercing}, Claws: {action: attack}}
  attacks: [{name: Beak, bonus: +7, damage: 1d10+5}, {name: Claws, bonus: +7, damage: 2d8+5}]
Panther:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 3d8, speed: '50 ft., climb 40 ft.', scores: 14 15 10 3 14 7}
  numbers: {hp: 13, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 50, initiative: +2, xp: 50, athletics: +2, acrobatics: +2, stealth: +6, perception: +4, strength: +2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -2}
  abilities: {Bite: {action: attack}, Claw: {action: attack, attack: +4, damage: 1d4+2 slashing}, Claw (charge): {action: attack, attack: +4, damage: 1d4+2 slashing, needs: charging, on_hit: 'Claw (charge: prone)'}, 'Claw (charge: prone)': {action: inflict, dc: 12, save: strength, gives: prone}, Bite (follow-up): {action: attack, needs: 'charging, prone', cost: bonus}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}, {name: Claw, bonus: +4, damage: 1d4+2}]
Pegasus:
  printed: {challenge: 2, type: celestial, size: large, hit_dice: 7d10+21, speed: '60 ft., fly 90 ft.', scores: 18 15 16 10 15 13}
  numbers: {hp: 59, ac: 12, attack: +6, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, size: large, type: celestial, speed: 60, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +6, strength: +4, dexterity: +4, constitution: +3, intelligence: +0, wisdom: +4, charisma: +3}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d6+4}]
Phase Spider:
  printed: {challenge: 3, type: monstrosity, size: large, armor: natural armor, hit_dice: 5d10+5, speed: '30 ft., climb 30 ft.', scores: 15 15 12 6 10 6}
  numbers: {hp: 32, ac: 13, attack: +4, damage: 1d10+2, attacks: 1, damage_type: piercing, venom: 4d8, venom_type: poison, venom_dc: 11, venom_half: true, size: large, type: monstrosity, speed: 30, initiative: +2, xp: 700, athletics: +2, acrobatics: +2, stealth: +6, perception: +0, strength: +2, dexterity: +2, constitution: +1, intelligence: -2, wisdom: +0, charisma: -2}
  abilities: {Bite: {action: attack, attack: +4, damage: 1d10+2 piercing, venom: 0, on_hit: Bite (damage)}, Bite (damage): {action: inflict, dc: 11, save: constitution, damage: 4d8 poison, half: true, only_harms: true, on_drop: Bite (if that drops the foe)}, Bite (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+2}]
Pit Fiend:
  printed: {challenge: 20, type: fiend, size: large, armor: natural armor, hit_dice: 24d10+168, speed: '30 ft., fly 60 ft.', scores: 26 14 24 22 18 24}
  numbers: {hp: 300, ac: 19, attack: +14, damage: 2d6+8 bludgeoning + 6d6 fire, attacks: 1, damage_type: bludgeoning, magical: true, resistances: 'cold, nonmagical', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 30, initiative: +2, xp: 25000, spell_dc: 21, spell_attack: 13, spell_modifier: 7, athletics: +8, acrobatics: +2, stealth: +2, perception: +4, strength: +8, dexterity: +8, constitution: +13, intelligence: +6, wisdom: +10, charisma: +7}
  abilities: {Multiattack: {makes: 'Bite, Claw, Mace, Tail'}, Bite: {action: attack, attack: +14, damage: 4d6+8 piercing, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 21, save: constitution, gives: poisoned, meanwhile: unhealing, each_turn: 6d6 poison}, Claw: {action: attack, attack: +14, damage: 2d8+8 slashing, reach: 10}, Mace: {action: attack, reach: 10}, Tail: {action: attack, attack: +14, damage: 3d10+8 bludgeoning, reach: 10}, Fear Aura: {action: inflict, dc: 21, save: wisdom, gives: frightened, until: turn_start, range: 20, once: true, at: enemy_turn_start}, Fireball: {spell: Fireball, cast_at: 3}, Hold Monster: {spell: Hold Monster, uses: 3}}
  attacks: [{name: Bite, bonus: +14, damage: 4d6+8}, {name: Claw, bonus: +14, damage: 2d8+8}, {name: Mace, bonus: +14, damage: 2d6+6d6+8}, {name: Tail, bonus: +14, damage: 3d10+8}]
  not_counted: [Wall of Fire]
Planetar:
  printed: {challenge: 16, type: celestial, size: large, armor: natural armor, hit_dice: 16d10+112, speed: '40 ft., fly 120 ft.', scores: 24 20 24 19 22 25}
  numbers: {hp: 200, ac: 19, attack: +12, damage: 4d6+7 slashing + 5d8 radiant, attacks: 2, damage_type: slashing, magical: true, resistances: 'radiant, nonmagical', condition_immunities: 'charmed, exhaustion, frightened', features: magic_resistance, size: large, type: celestial, speed: 40, initiative: +5, xp: 15000, spell_dc: 20, spell_attack: 12, spell_modifier: 7, athletics: +7, acrobatics: +5, stealth: +5, perception: +11, strength: +7, dexterity: +5, constitution: +12, intelligence: +4, wisdom: +11, charisma: +12}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Greatsword: {action: attack}, Healing Touch: {action: healing, dice: 6d8+3, uses: 4}, Invisibility: {spell: Invisibility, cast_at: 2}, Flame Strike: {spell: Flame Strike, uses: 3}}
  attacks: [{name: Greatsword, bonus: +12, damage: 4d6+5d8+7}]
  not_counted: [Blade Barrier, Insect Plague]
Plesiosaurus:
  printed: {challenge: 2, type: beast, size: large, armor: natural armor, hit_dice: 8d10+24, speed: '20 ft., swim 40 ft.', scores: 18 15 16 2 12 5}
  numbers: {hp: 68, ac: 13, attack: +6, damage: 3d6+4, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 20, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +4, perception: +3, strength: +4, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 3d6+4}]
Poisonous Snake:
  printed: {challenge: 1/8, type: beast, size: tiny, hit_dice: 1d4, speed: '30 ft., swim 30 ft.', scores: 2 16 11 1 10 3}
  numbers: {hp: 2, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: piercing, venom: 2d4, venom_type: poison, venom_dc: 10, venom_half: true, size: tiny, type: beast, speed: 30, initiative: +3, xp: 25, athletics: -4, acrobatics: +3, stealth: +3, perception: +0, strength: -4, dexterity: +3, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1}]
Polar Bear:
  printed: {challenge: 2, type: beast, size: large, armor: natural armor, hit_dice: 5d10+15, speed: '40 ft., swim 30 ft.', scores: 20 10 16 2 13 7}
  numbers: {hp: 42, ac: 12, attack: +7, damage: 2d6+5, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 40, initiative: +0, xp: 450, athletics: +5, acrobatics: +0, stealth: +0, perception: +3, strength: +5, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack, attack: +7, damage: 1d8+5 piercing}, Claws: {action: attack}}
  attacks: [{name: Bite, bonus: +7, damage: 1d8+5}, {name: Claws, bonus: +7, damage: 2d6+5}]
Pony:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 15 10 13 2 11 7}
  numbers: {hp: 11, ac: 10, attack: +4, damage: 2d4+2, attacks: 1, damage_type: bludgeoning, size: medium, type: beast, speed: 40, initiative: +0, xp: 25, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +2, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +4, damage: 2d4+2}]
Priest:
  printed: {challenge: 2, type: humanoid, size: medium, armor: chain shirt, hit_dice: 5d8+5, speed: 25 ft., scores: 10 10 12 13 16 13}
  numbers: {hp: 27, ac: 13, attack: +2, damage: 1d6, attacks: 1, damage_type: bludgeoning, size: medium, type: humanoid, speed: 25, initiative: +0, xp: 450, level: 5, spell_dc: 13, spell_attack: 5, spell_modifier: 3, slots: '4, 3, 2', athletics: +0, acrobatics: +0, stealth: +0, perception: +3, strength: +0, dexterity: +0, constitution: +1, intelligence: +1, wisdom: +3, charisma: +1}
  abilities: {Mace: {action: attack}, Sacred Flame: {spell: Sacred Flame}, Cure Wounds: {spell: Cure Wounds}, Guiding Bolt: {spell: Guiding Bolt}, Lesser Restoration: {spell: Lesser Restoration}, Spiritual Weapon: {spell: Spiritual Weapon}, Spirit Guardians: {spell: Spirit Guardians}}
  attacks: [{name: Mace, bonus: +2, damage: 1d6}]
  not_counted: [Sanctuary, Dispel Magic, Divine Eminence]
Pseudodragon:
  printed: {challenge: 1/4, type: dragon, size: tiny, armor: natural armor, hit_dice: 2d4+2, speed: '15 ft., fly 60 ft.', scores: 6 15 13 10 12 10}
  numbers: {hp: 7, ac: 13, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, features: magic_resistance, size: tiny, type: dragon, speed: 15, initiative: +2, xp: 50, athletics: -2, acrobatics: +2, stealth: +4, perception: +3, strength: -2, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0}
  abilities: {Bite: {action: attack}, Sting: {action: attack, attack: +4, damage: 1d4+2 piercing, on_hit: Sting (poisoned)}, Sting (poisoned): {action: inflict, dc: 11, save: constitution, gives: poisoned, until: never, badly: 'unconscious, dozing'}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}, {name: Sting, bonus: +4, damage: 1d4+2}]
Purple Worm:
  printed: {challenge: 15, type: monstrosity, size: gargantuan, armor: natural armor, hit_dice: 15d20+90, speed: '50 ft., burrow 30 ft.', scores: 28 7 22 1 8 4}
  numbers: {hp: 247, ac: 18, attack: +9, damage: 3d6+9, attacks: 1, damage_type: piercing, venom: 12d6, venom_type: poison, venom_dc: 19, venom_half: true, size: gargantuan, type: monstrosity, speed: 50, initiative: -2, xp: 13000, athletics: +9, acrobatics: -2, stealth: -2, perception: -1, strength: +9, dexterity: -2, constitution: +11, intelligence: -5, wisdom: +4, charisma: -3}
  abilities: {Multiattack: {makes: 'Tail Stinger, Bite'}, Bite: {action: attack, attack: +9, damage: 3d8+9 piercing, venom: 0, reach: 10, on_hit: Bite (swallowed)}, Bite (swallowed): {action: inflict, dc: 19, save: dexterity, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 6d6 acid, largest: large}, Tail Stinger: {action: attack, reach: 10}}
  traits: {gullet: {most: 30}, retching: {dc: 21}}
  attacks: [{name: Bite, bonus: +9, damage: 3d8+9}, {name: Tail Stinger, bonus: +9, damage: 3d6+9}]
Quasit:
  printed: {challenge: 1, type: fiend, size: tiny, hit_dice: 3d4, speed: 40 ft., scores: 5 17 10 7 10 10}
  numbers: {hp: 7, ac: 13, attack: +4, damage: 1d4+3, attacks: 1, damage_type: piercing, venom: 2d4, venom_type: poison, venom_dc: 10, venom_half: false, resistances: 'cold, fire, lightning, nonmagical', immunities: poison, condition_immunities: poisoned, features: magic_resistance, size: tiny, type: fiend, speed: 40, initiative: +3, xp: 200, athletics: -3, acrobatics: +3, stealth: +5, perception: +0, strength: -3, dexterity: +3, constitution: +0, intelligence: -2, wisdom: +0, charisma: +0}
  abilities: {Claw: {action: attack, attack: +4, damage: 1d4+3 piercing, venom: 0, on_hit: Claw (poisoned)}, Claw (poisoned): {action: inflict, dc: 10, save: constitution, damage: 2d4 poison, gives: poisoned}, Scare: {action: inflict, dc: 10, save: wisdom, gives: frightened, range: 20, stubborn: true, uses: 1}, Invisibility: {action: vanish}}
  attacks: [{name: Claw, bonus: +4, damage: 1d4+3}]
Quipper:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '0 ft., swim 40 ft.', scores: 2 16 9 1 7 2}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 0, initiative: +3, xp: 10, athletics: -4, acrobatics: +3, stealth: +3, perception: -2, strength: -4, dexterity: +3, constitution: -1, intelligence: -5, wisdom: -2, charisma: -4}
  abilities: {Bite: {action: attack, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Bite, bonus: +5, damage: 1}]
Rakshasa:
  printed: {challenge: 13, type: fiend, size: medium, armor: natural armor, hit_dice: 13d8+52, speed: 40 ft., scores: 14 17 18 13 16 20}
  numbers: {hp: 110, ac: 16, attack: +7, damage: 2d6+2, attacks: 2, damage_type: slashing, immunities: nonmagical, size: medium, type: fiend, speed: 40, initiative: +3, xp: 10000, spell_dc: 18, spell_attack: 10, spell_modifier: 5, athletics: +2, acrobatics: +3, stealth: +3, perception: +3, strength: +2, dexterity: +3, constitution: +4, intelligence: +1, wisdom: +3, charisma: +5}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}, Charm Person: {spell: Charm Person, uses: 3}, Invisibility: {spell: Invisibility, uses: 3}}
  attacks: [{name: Claw, bonus: +7, damage: 2d6+2}]
  not_counted: ['Vulnerabilities: piercing from magic weapons wielded by good creatures', Suggestion, Dominate Person, Plane Shift, Limited Magic Immunity]
Rat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: 20 ft., scores: 2 11 9 2 10 4}
  numbers: {hp: 1, ac: 10, attack: +0, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 20, initiative: +0, xp: 10, athletics: -4, acrobatics: +0, stealth: +0, perception: +0, strength: -4, dexterity: +0, constitution: -1, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +0, damage: 1}]
Raven:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '10 ft., fly 50 ft.', scores: 2 14 8 2 12 6}
  numbers: {hp: 1, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 50, initiative: +2, xp: 10, athletics: -4, acrobatics: +2, stealth: +2, perception: +3, strength: -4, dexterity: +2, constitution: -1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1}]
Red Dragon Wyrmling:
  printed: {challenge: 4, type: dragon, size: medium, armor: natural armor, hit_dice: 10d8+30, speed: '30 ft., climb 30 ft., fly 60 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 75, ac: 17, attack: +6, damage: 1d10+4 piercing + 1d6 fire, attacks: 1, damage_type: piercing, immunities: fire, size: medium, type: dragon, speed: 30, initiative: +0, xp: 1100, athletics: +4, acrobatics: +0, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +5, intelligence: +1, wisdom: +2, charisma: +4}
  abilities: {Bite: {action: attack}, Fire Breath: {action: save-for-damage, damage: 7d6 fire, dc: 13, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +6, damage: 1d10+1d6+4}]
Reef Shark:
  printed: {challenge: 1/2, type: beast, size: medium, armor: natural armor, hit_dice: 4d8+4, speed: '0 ft., swim 40 ft.', scores: 14 13 13 1 10 4}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 0, initiative: +1, xp: 100, athletics: +2, acrobatics: +1, stealth: +1, perception: +2, strength: +2, dexterity: +1, constitution: +1, intelligence: -5, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
Remorhaz:
  printed: {challenge: 11, type: monstrosity, size: huge, armor: natural armor, hit_dice: 17d12+85, speed: '30 ft., burrow 20 ft.', scores: 24 13 21 4 10 5}
  numbers: {hp: 195, ac: 17, attack: +11, damage: 6d10+7 piercing + 3d6 fire, attacks: 1, damage_type: piercing, immunities: 'cold, fire', escape_dc: 17, size: huge, type: monstrosity, speed: 30, initiative: +1, xp: 7200, athletics: +7, acrobatics: +1, stealth: +1, perception: +0, strength: +7, dexterity: +1, constitution: +5, intelligence: -3, wisdom: +0, charisma: -3}
  abilities: {Bite: {action: attack, needs: one_victim, reach: 10, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Heated Body: {action: inflict, no_save: true, damage: 3d6 fire, only_harms: true, range: 5, at: being_hit}, Swallow: {action: attack, needs: 'one_victim, held', largest: medium, reach: 10, on_hit: Swallow (hit)}, Swallow (hit): {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 6d6 acid}}
  traits: {gullet: {most: 30}, retching: {dc: 15}}
  attacks: [{name: Bite, bonus: +11, damage: 6d10+3d6+7}]
Rhinoceros:
  printed: {challenge: 2, type: beast, size: large, armor: natural armor, hit_dice: 6d10+12, speed: 40 ft., scores: 21 8 15 2 12 6}
  numbers: {hp: 45, ac: 11, attack: +7, damage: 2d8+5, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 40, initiative: -1, xp: 450, athletics: +5, acrobatics: -1, stealth: -1, perception: +1, strength: +5, dexterity: -1, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Gore: {action: attack}, Gore (charge): {action: attack, attack: +7, damage: 2d8+5 bludgeoning + 2d8 bludgeoning, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, dc: 15, save: strength, gives: prone}}
  attacks: [{name: Gore, bonus: +7, damage: 2d8+5}]
Riding Horse:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+2, speed: 60 ft., scores: 16 10 12 2 11 7}
  numbers: {hp: 13, ac: 10, attack: +5, damage: 2d4+3, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 60, initiative: +0, xp: 50, athletics: +3, acrobatics: +0, stealth: +0, perception: +0, strength: +3, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +5, damage: 2d4+3}]
Roc:
  printed: {challenge: 11, type: monstrosity, size: gargantuan, armor: natural armor, hit_dice: 16d20+80, speed: '20 ft., fly 120 ft.', scores: 28 10 20 3 10 9}
  numbers: {hp: 248, ac: 15, attack: +13, damage: 4d8+9, attacks: 1, damage_type: piercing, escape_dc: 19, size: gargantuan, type: monstrosity, speed: 20, initiative: +0, xp: 7200, athletics: +9, acrobatics: +0, stealth: +0, perception: +4, strength: +9, dexterity: +4, constitution: +9, intelligence: -4, wisdom: +4, charisma: +3}
  abilities: {Multiattack: {makes: 'Beak, Talons'}, Beak: {action: attack, reach: 10}, Talons: {action: attack, attack: +13, damage: 4d6+9 slashing, needs: one_victim, on_hit: Talons (grappled)}, Talons (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}}
  attacks: [{name: Beak, bonus: +13, damage: 4d8+9}, {name: Talons, bonus: +13, damage: 4d6+9}]
Roper:
  printed: {challenge: 5, type: monstrosity, size: large, armor: natural armor, hit_dice: 11d10+33, speed: '10 ft., climb 10 ft.', scores: 18 8 17 7 16 6}
  numbers: {hp: 93, ac: 20, attack: +7, damage: 4d8+4, attacks: 1, damage_type: piercing, escape_dc: 15, size: large, type: monstrosity, speed: 10, initiative: -1, xp: 1800, athletics: +4, acrobatics: -1, stealth: +5, perception: +6, strength: +4, dexterity: -1, constitution: +3, intelligence: -2, wisdom: +3, charisma: -2}
  abilities: {Multiattack: {makes: 'Tendril, Tendril, Tendril, Tendril, Bite'}, Bite: {action: attack}, Tendril: {action: attack, attack: +7, damage: 0, reach: 50, on_hit: Tendril (grappled)}, Tendril (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: 'restrained, weakened'}}
  attacks: [{name: Bite, bonus: +7, damage: 4d8+4}, {name: Tendril, bonus: +7, damage: ''}]
Rug of Smothering:
  printed: {challenge: 2, type: construct, size: large, hit_dice: 6d10, speed: 10 ft., scores: 17 14 10 1 3 1}
  numbers: {hp: 33, ac: 12, damage: 0, attacks: 1, immunities: 'poison, psychic', condition_immunities: 'blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned', escape_dc: 13, size: large, type: construct, speed: 10, initiative: +2, xp: 450, athletics: +3, acrobatics: +2, stealth: +2, perception: -4, strength: +3, dexterity: +2, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5}
  abilities: {Smother: {action: attack, attack: +5, damage: 0, needs: one_victim, largest: medium, on_hit: Smother (grappled)}, Smother (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: 'restrained, blinded', each_turn: 2d6+3 bludgeoning}}
  attacks: [{name: Smother, bonus: +5, damage: ''}]
  not_counted: [Damage Transfer]
Rust Monster:
  printed: {challenge: 1/2, type: monstrosity, size: medium, armor: natural armor, hit_dice: 5d8+5, speed: 40 ft., scores: 13 12 13 2 13 6}
  numbers: {hp: 27, ac: 14, attack: +3, damage: 1d8+1, attacks: 1, damage_type: piercing, size: medium, type: monstrosity, speed: 40, initiative: +1, xp: 100, athletics: +1, acrobatics: +1, stealth: +1, perception: +1, strength: +1, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack}, Rust Metal: {action: inflict, no_save: true, only_harms: true, range: 5, blunts: true, at: being_hit}, Antennae: {action: inflict, dc: 11, save: dexterity, only_harms: true, range: 5, corrodes: true}}
  attacks: [{name: Bite, bonus: +3, damage: 1d8+1}]
Saber-Toothed Tiger:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 7d10+14, speed: 40 ft., scores: 18 14 15 3 12 8}
  numbers: {hp: 52, ac: 12, attack: +6, damage: 2d6+5, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 40, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +6, perception: +3, strength: +4, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -1}
  abilities: {Bite: {action: attack, attack: +6, damage: 1d10+5 piercing}, Claw: {action: attack}, Claw (charge): {action: attack, attack: +6, damage: 2d6+5 slashing, needs: charging, on_hit: 'Claw (charge: prone)'}, 'Claw (charge: prone)': {action: inflict, dc: 14, save: strength, gives: prone}, Bite (follow-up): {action: attack, attack: +6, damage: 1d10+5 piercing, needs: 'charging, prone', cost: bonus}}
  attacks: [{name: Bite, bonus: +6, damage: 1d10+5}, {name: Claw, bonus: +6, damage: 2d6+5}]
Sahuagin:
  printed: {challenge: 1/2, type: humanoid, size: medium, armor: natural armor, hit_dice: 4d8+4, speed: '30 ft., swim 40 ft.', scores: 13 11 12 12 13 9}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 100, athletics: +1, acrobatics: +0, stealth: +0, perception: +5, strength: +1, dexterity: +0, constitution: +1, intelligence: +1, wisdom: +1, charisma: -1}
  abilities: {Multiattack: {makes: 'Bite, Claws or Spear or Spear (two hands)'}, Bite: {action: attack, attack: +3, damage: 1d4+1 piercing, edge: wounded}, Claws: {action: attack, attack: +3, damage: 1d4+1 slashing, edge: wounded}, Spear: {action: attack, edge: wounded}, Spear (ranged): {action: ranged-attack, attack: +3, damage: 1d6+1 piercing, edge: wounded, range: 20, long_range: 60}, Spear (two hands): {action: attack, attack: +3, damage: 1d8+1 piercing, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Bite, bonus: +3, damage: 1d4+1}, {name: Claws, bonus: +3, damage: 1d4+1}, {name: Spear, bonus: +3, damage: 1d6+1}]
Salamander:
  printed: {challenge: 5, type: elemental, size: large, armor: natural armor, hit_dice: 12d10+24, speed: 30 ft., scores: 18 14 15 11 10 12}
  numbers: {hp: 90, ac: 15, attack: +7, damage: 2d6+4 bludgeoning + 2d6 fire, attacks: 1, damage_type: bludgeoning, resistances: nonmagical, immunities: fire, vulnerabilities: cold, escape_dc: 14, size: large, type: elemental, speed: 30, initiative: +2, xp: 1800, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +0, charisma: +1}
  abilities: {Multiattack: {makes: 'Spear or Spear (ranged) or Spear (two hands), Tail or Tail (held)'}, Spear: {action: attack, attack: +7, damage: 2d6+4 piercing + 1d6 fire}, Spear (ranged): {action: ranged-attack, attack: +7, damage: 2d6+4 piercing + 1d6 fire, range: 20, long_range: 60}, Spear (two hands): {action: attack, attack: +7, damage: 2d8+4 piercing + 1d6 fire}, Tail: {action: attack, needs: one_victim, reach: 10, on_hit: Tail (grappled)}, Tail (held): {action: inflict, no_save: true, damage: 2d6+4 bludgeoning + 2d6 fire, only_harms: true, needs: held}, Tail (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Heated Body: {action: inflict, no_save: true, damage: 2d6 fire, only_harms: true, range: 5, at: being_hit}}
  attacks: [{name: Spear, bonus: +7, damage: 2d6+1d6+4}, {name: Tail, bonus: +7, damage: 2d6+2d6+4}]
Satyr:
  printed: {challenge: 1/2, type: fey, size: medium, armor: leather armor, hit_dice: 7d8, speed: 40 ft., scores: 12 16 11 12 10 14}
  numbers: {hp: 31, ac: 14, attack: +5, damage: 1d6+3, attacks: 1, damage_type: piercing, features: magic_resistance, size: medium, type: fey, speed: 40, initiative: +3, xp: 100, athletics: +1, acrobatics: +3, stealth: +5, perception: +2, strength: +1, dexterity: +3, constitution: +0, intelligence: +1, wisdom: +0, charisma: +2}
  abilities: {Ram: {action: attack, attack: +3, damage: 2d4+1 bludgeoning}, Shortsword: {action: attack}, Shortbow: {action: ranged-attack, attack: +5, damage: 1d6+3 piercing, range: 80, long_range: 320}}
  attacks: [{name: Ram, bonus: +3, damage: 2d4+1}, {name: Shortsword, bonus: +5, damage: 1d6+3}, {name: Shortbow, bonus: +5, damage: 1d6+3}]
Scorpion:
  printed: {challenge: 0, type: beast, size: tiny, armor: natural armor, hit_dice: 1d4-1, speed: 10 ft., scores: 2 11 8 1 8 2}
  numbers: {hp: 1, ac: 11, attack: +2, damage: 1, attacks: 1, damage_type: piercing, venom: 1d8, venom_type: poison, venom_dc: 9, venom_half: true, size: tiny, type: beast, speed: 10, initiative: +0, xp: 10, athletics: -4, acrobatics: +0, stealth: +0, perception: -1, strength: -4, dexterity: +0, constitution: -1, intelligence: -5, wisdom: -1, charisma: -4}
  abilities: {Sting: {action: attack}}
  attacks: [{name: Sting, bonus: +2, damage: 1}]
Scout:
  printed: {challenge: 1/2, type: humanoid, size: medium, armor: leather armor, hit_dice: 3d8+3, speed: 30 ft., scores: 11 14 12 11 13 11}
  numbers: {hp: 16, ac: 13, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 100, athletics: +0, acrobatics: +2, stealth: +6, perception: +5, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0}
  abilities: {Multiattack: {makes: 'Shortsword, Shortsword'}, Multiattack 2: {makes: 'Longbow, Longbow'}, Shortsword: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Sea Hag:
  printed: {challenge: 2, type: fey, size: medium, armor: natural armor, hit_dice: 7d8+21, speed: '30 ft., swim 40 ft.', scores: 16 13 16 12 12 13}
  numbers: {hp: 52, ac: 14, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: medium, type: fey, speed: 30, initiative: +1, xp: 450, athletics: +3, acrobatics: +1, stealth: +1, perception: +1, strength: +3, dexterity: +1, constitution: +3, intelligence: +1, wisdom: +1, charisma: +1}
  abilities: {Claws: {action: attack}, Horrific Appearance: {action: inflict, dc: 11, save: wisdom, gives: frightened, range: 30, once: true, only_once: true, stubborn: true, at: enemy_turn_start}, Death Glare: {action: inflict, dc: 11, save: wisdom, only_harms: true, range: 30, magic: true, needs: frightened, drops: true}}
  attacks: [{name: Claws, bonus: +5, damage: 2d6+3}]
Sea Horse:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '0 ft., swim 20 ft.', scores: 1 12 8 1 10 2}
  numbers: {hp: 1, ac: 11, damage: 0, attacks: 1, size: tiny, type: beast, speed: 0, initiative: +1, xp: 0, athletics: -5, acrobatics: +1, stealth: +1, perception: +0, strength: -5, dexterity: +1, constitution: -1, intelligence: -5, wisdom: +0, charisma: -4}
Shadow:
  printed: {challenge: 1/2, type: undead, size: medium, hit_dice: 3d8+3, speed: 40 ft., scores: 6 14 13 6 10 8}
  numbers: {hp: 16, ac: 12, attack: +4, damage: 2d6+2, attacks: 1, damage_type: necrotic, resistances: 'acid, cold, fire, lightning, thunder, nonmagical', immunities: 'necrotic, poison', vulnerabilities: radiant, condition_immunities: 'exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained', size: medium, type: undead, speed: 40, initiative: +2, xp: 100, athletics: -2, acrobatics: +2, stealth: +4, perception: +0, strength: -2, dexterity: +2, constitution: +1, intelligence: -2, wisdom: +0, charisma: -1}
  abilities: {Strength Drain: {action: attack}}
  attacks: [{name: Strength Drain, bonus: +4, damage: 2d6+2}]
  not_counted: ['Strength Drain: its other effects']
Shambling Mound:
  printed: {challenge: 5, type: plant, size: large, armor: natural armor, hit_dice: 16d10+48, speed: '20 ft., swim 20 ft.', scores: 18 8 16 5 10 5}
  numbers: {hp: 136, ac: 15, attack: +7, damage: 2d8+4, attacks: 2, damage_type: bludgeoning, resistances: 'cold, fire', immunities: lightning, condition_immunities: 'blinded, blinded, exhaustion', absorbs: lightning, escape_dc: 14, size: large, type: plant, speed: 20, initiative: -1, xp: 1800, athletics: +4, acrobatics: -1, stealth: +2, perception: +0, strength: +4, dexterity: -1, constitution: +3, intelligence: -3, wisdom: +0, charisma: -3}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  traits: {absorption: {}}
  attacks: [{name: Slam, bonus: +7, damage: 2d8+4}]
  not_counted: ['Multiattack: the rest of it', Engulf]
Shield Guardian:
  printed: {challenge: 7, type: construct, size: large, armor: natural armor, hit_dice: 15d10+60, speed: 30 ft., scores: 18 8 18 7 10 3}
  numbers: {hp: 142, ac: 17, attack: +7, damage: 2d6+4, attacks: 2, damage_type: bludgeoning, immunities: poison, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', size: large, type: construct, speed: 30, initiative: -1, xp: 2900, athletics: +4, acrobatics: -1, stealth: -1, perception: +0, strength: +4, dexterity: -1, constitution: +4, intelligence: -2, wisdom: +0, charisma: -4}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack}}
  traits: {regeneration: {amount: 10}}
  attacks: [{name: Fist, bonus: +7, damage: 2d6+4}]
  not_counted: [Bound, Spell Storing, Shield]
Shrieker:
  printed: {challenge: 0, type: plant, size: medium, hit_dice: 3d8, speed: 0 ft., scores: 1 1 10 1 3 1}
  numbers: {hp: 13, ac: 5, damage: 0, attacks: 1, condition_immunities: 'blinded, blinded, frightened', size: medium, type: plant, speed: 0, initiative: -5, xp: 10, athletics: -5, acrobatics: -5, stealth: -5, perception: -4, strength: -5, dexterity: -5, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5}
Silver Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, armor: natural armor, hit_dice: 6d8+18, speed: '30 ft., fly 60 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 45, ac: 17, attack: +6, damage: 1d10+4, attacks: 1, damage_type: piercing, immunities: cold, size: medium, type: dragon, speed: 30, initiative: +0, xp: 450, athletics: +4, acrobatics: +0, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +5, intelligence: +1, wisdom: +2, charisma: +4}
  abilities: {Bite: {action: attack}, Cold Breath: {action: save-for-damage, damage: 4d8 cold, dc: 13, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 13, save: constitution, gives: paralyzed, range: 15, area: 15 ft cone, shares: Cold Breath}}
  attacks: [{name: Bite, bonus: +6, damage: 1d10+4}]
Skeleton:
  printed: {challenge: 1/4, type: undead, size: medium, armor: armor scraps, hit_dice: 2d8+4, speed: 30 ft., scores: 10 14 15 6 8 5}
  numbers: {hp: 13, ac: 13, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'poisoned, exhaustion', size: medium, type: undead, speed: 30, initiative: +2, xp: 50, athletics: +0, acrobatics: +2, stealth: +2, perception: -1, strength: +0, dexterity: +2, constitution: +2, intelligence: -2, wisdom: -1, charisma: -3}
  abilities: {Shortsword: {action: attack}, Shortbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 80, long_range: 320}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Shortbow, bonus: +4, damage: 1d6+2}]
Solar:
  printed: {challenge: 21, type: celestial, size: large, armor: natural armor, hit_dice: 18d10+144, speed: '50 ft., fly 150 ft.', scores: 26 22 26 25 25 30}
  numbers: {hp: 243, ac: 21, attack: +15, damage: 4d6+8 slashing + 6d8 radiant, attacks: 2, damage_type: slashing, magical: true, resistances: 'radiant, nonmagical', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, poisoned', features: magic_resistance, legendary_actions: 3, size: large, type: celestial, speed: 50, initiative: +6, xp: 33000, spell_dc: 25, spell_attack: 17, spell_modifier: 10, athletics: +8, acrobatics: +6, stealth: +6, perception: +14, strength: +8, dexterity: +6, constitution: +8, intelligence: +14, wisdom: +14, charisma: +17}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Greatsword: {action: attack}, Slaying Longbow: {action: ranged-attack, attack: +13, damage: 2d8+6 piercing + 6d8 radiant, range: 150, long_range: 600}, Healing Touch: {action: healing, dice: 8d8+4, uses: 4}, Searing Burst: {action: save-for-damage, damage: 4d6 fire + 4d6 radiant, dc: 23, save: dexterity, half: true, range: 10, area: all, at: other_turn_end, cost: legendary, price: 2}, Blinding Gaze: {action: inflict, dc: 15, save: constitution, gives: blinded, until: never, range: 30, at: other_turn_end, cost: legendary, price: 3}, Invisibility: {spell: Invisibility, cast_at: 2}}
  attacks: [{name: Greatsword, bonus: +15, damage: 4d6+6d8+8}, {name: Slaying Longbow, bonus: +13, damage: 2d8+6d8+6}]
  not_counted: [Blade Barrier, 'Slaying Longbow: its other effects', Flying Sword]
Specter:
  printed: {challenge: 1, type: undead, size: medium, hit_dice: 5d8, speed: '0 ft., fly 50 ft. (hover)', scores: 1 14 11 10 10 11}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 3d6, attacks: 1, damage_type: necrotic, resistances: 'acid, cold, fire, lightning, thunder, nonmagical', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, type: undead, speed: 50, initiative: +2, xp: 200, athletics: -5, acrobatics: +2, stealth: +2, perception: +0, strength: -5, dexterity: +2, constitution: +0, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Life Drain: {action: attack, on_hit: Life Drain (drain)}, Life Drain (drain): {action: inflict, dc: 10, save: constitution, only_harms: true, drains: 10, targets: fallen}}
  attacks: [{name: Life Drain, bonus: +4, damage: 3d6}]
Spider:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., climb 20 ft.', scores: 2 14 8 1 10 2}
  numbers: {hp: 1, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: piercing, venom: 1d4, venom_type: poison, venom_dc: 9, venom_half: false, size: tiny, type: beast, speed: 20, initiative: +2, xp: 10, athletics: -4, acrobatics: +2, stealth: +4, perception: +0, strength: -4, dexterity: +2, constitution: -1, intelligence: -5, wisdom: +0, charisma: -4}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1}]
Spirit Naga:
  printed: {challenge: 8, type: monstrosity, size: large, armor: natural armor, hit_dice: 10d10+20, speed: 40 ft., scores: 18 17 14 16 15 16}
  numbers: {hp: 75, ac: 15, attack: +7, damage: 1d6+4, attacks: 1, damage_type: piercing, venom: 7d8, venom_type: poison, venom_dc: 13, venom_half: true, immunities: poison, condition_immunities: 'charmed, poisoned', size: large, type: monstrosity, speed: 40, initiative: +3, xp: 3900, level: 10, spell_dc: 14, spell_attack: 6, spell_modifier: 3, slots: '4, 3, 3, 3, 2', athletics: +4, acrobatics: +3, stealth: +3, perception: +2, strength: +4, dexterity: +6, constitution: +5, intelligence: +3, wisdom: +5, charisma: +6}
  abilities: {Bite: {action: attack, reach: 10}, Ray of Frost: {spell: Ray of Frost}, Charm Person: {spell: Charm Person}, Sleep: {spell: Sleep}, Hold Person: {spell: Hold Person}, Lightning Bolt: {spell: Lightning Bolt}, Blight: {spell: Blight}}
  attacks: [{name: Bite, bonus: +7, damage: 1d6+4}]
  not_counted: [Dominate Person]
Sprite:
  printed: {challenge: 1/4, type: fey, size: tiny, armor: leather armor, hit_dice: 1d4, speed: '10 ft., fly 40 ft.', scores: 3 18 10 14 13 11}
  numbers: {hp: 2, ac: 15, attack: +2, damage: 1, attacks: 1, damage_type: slashing, size: tiny, type: fey, speed: 40, initiative: +4, xp: 50, athletics: -4, acrobatics: +4, stealth: +8, perception: +3, strength: -4, dexterity: +4, constitution: +0, intelligence: +2, wisdom: +1, charisma: +0}
  abilities: {Longsword: {action: attack}, Shortbow: {action: ranged-attack, attack: +6, damage: 1 piercing, range: 40, long_range: 160, on_hit: Shortbow (poisoned)}, Shortbow (poisoned): {action: inflict, dc: 10, save: constitution, gives: poisoned, until: never, badly: 'unconscious, dozing'}, Invisibility: {action: vanish}}
  attacks: [{name: Longsword, bonus: +2, damage: 1}, {name: Shortbow, bonus: +6, damage: 1}]
Spy:
  printed: {challenge: 1, type: humanoid, size: medium, hit_dice: 6d8, speed: 30 ft., scores: 10 15 10 12 14 16}
  numbers: {hp: 27, ac: 12, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, features: sneak_attack, once_per_turn: 2d6, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 200, athletics: +0, acrobatics: +2, stealth: +4, perception: +6, strength: +0, dexterity: +2, constitution: +0, intelligence: +1, wisdom: +2, charisma: +3}
  abilities: {Multiattack: {makes: 'Shortsword, Shortsword'}, Shortsword: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 30, long_range: 120}}
  traits: {rush: {feet: 30}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Hand Crossbow, bonus: +4, damage: 1d6+2}]
Steam Mephit:
  printed: {challenge: 1/4, type: elemental, size: small, hit_dice: 6d6, speed: '30 ft., fly 30 ft.', scores: 5 11 10 11 10 12}
  numbers: {hp: 21, ac: 10, attack: +2, damage: 1d4 slashing + 1d4 fire, attacks: 1, damage_type: slashing, immunities: 'fire, poison', condition_immunities: poisoned, size: small, type: elemental, speed: 30, initiative: +0, xp: 50, spell_dc: 11, spell_attack: 3, spell_modifier: 1, athletics: -3, acrobatics: +0, stealth: +0, perception: +0, strength: -3, dexterity: +0, constitution: +0, intelligence: +0, wisdom: +0, charisma: +1}
  abilities: {Claws: {action: attack}, Death Burst: {action: save-for-damage, damage: 1d8 fire, dc: 10, save: dexterity, half: false, range: 5, area: all, magic: false, at: dropping}, Steam Breath: {action: save-for-damage, damage: 1d8 fire, dc: 10, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 6}, Blur: {spell: Blur, uses: 1}}
  attacks: [{name: Claws, bonus: +2, damage: 1d4+1d4}]
Stirge:
  printed: {challenge: 1/8, type: beast, size: tiny, armor: natural armor, hit_dice: 1d4, speed: '10 ft., fly 40 ft.', scores: 4 16 11 2 8 6}
  numbers: {hp: 2, ac: 14, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 40, initiative: +3, xp: 25, athletics: -3, acrobatics: +3, stealth: +3, perception: -1, strength: -3, dexterity: +3, constitution: +0, intelligence: -4, wisdom: -1, charisma: -2}
  abilities: {Blood Drain: {action: attack}}
  attacks: [{name: Blood Drain, bonus: +5, damage: 1d4+3}]
  not_counted: ['Blood Drain: its other effects']
Stone Giant:
  printed: {challenge: 7, type: giant, size: huge, armor: natural armor, hit_dice: 11d12+55, speed: 40 ft., scores: 23 15 20 10 12 9}
  numbers: {hp: 126, ac: 17, attack: +9, damage: 3d8+6, attacks: 2, damage_type: bludgeoning, size: huge, type: giant, speed: 40, initiative: +2, xp: 2900, athletics: +12, acrobatics: +2, stealth: +2, perception: +4, strength: +6, dexterity: +5, constitution: +8, intelligence: +0, wisdom: +4, charisma: -1}
  abilities: {Multiattack: {makes: 'Greatclub, Greatclub'}, Greatclub: {action: attack, reach: 15}, Rock: {action: ranged-attack, attack: +9, damage: 4d10+6 bludgeoning, range: 60, long_range: 240, on_hit: Rock (prone)}, Rock (prone): {action: inflict, dc: 17, save: strength, gives: prone}}
  attacks: [{name: Greatclub, bonus: +9, damage: 3d8+6}, {name: Rock, bonus: +9, damage: 4d10+6}]
Stone Golem:
  printed: {challenge: 10, type: construct, size: large, armor: natural armor, hit_dice: 17d10+85, speed: 30 ft., scores: 22 9 20 3 11 1}
  numbers: {hp: 178, ac: 17, attack: +10, damage: 3d8+6, attacks: 2, damage_type: bludgeoning, magical: true, immunities: 'poison, psychic, nonmagical', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', features: magic_resistance, size: large, type: construct, speed: 30, initiative: -1, xp: 5900, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -5}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}, Slow: {action: inflict, dc: 17, save: wisdom, gives: reeling, meanwhile: 'slowed, dazed', range: 10, area: all, magic: true, recharge: 5}}
  attacks: [{name: Slam, bonus: +10, damage: 3d8+6}]
Storm Giant:
  printed: {challenge: 13, type: giant, size: huge, armor: scale mail, hit_dice: 20d12+100, speed: '50 ft., swim 50 ft.', scores: 29 14 20 16 18 18}
  numbers: {hp: 230, ac: 16, attack: +14, damage: 6d6+9, attacks: 2, damage_type: slashing, resistances: cold, immunities: 'lightning, thunder', size: huge, type: giant, speed: 50, initiative: +2, xp: 10000, spell_dc: 17, spell_attack: 9, spell_modifier: 4, athletics: +14, acrobatics: +2, stealth: +2, perception: +9, strength: +14, dexterity: +2, constitution: +10, intelligence: +3, wisdom: +9, charisma: +9}
  abilities: {Multiattack: {makes: 'Greatsword, Greatsword'}, Greatsword: {action: attack, reach: 10}, Rock: {action: ranged-attack, attack: +14, damage: 4d12+9 bludgeoning, range: 60, long_range: 240}, Lightning Strike: {action: save-for-damage, damage: 12d8 lightning, dc: 17, save: dexterity, half: true, range: 500, area: 10 ft sphere, recharge: 5}}
  attacks: [{name: Greatsword, bonus: +14, damage: 6d6+9}, {name: Rock, bonus: +14, damage: 4d12+9}]
Succubus/Incubus:
  printed: {challenge: 4, type: fiend, size: medium, armor: natural armor, hit_dice: 12d8+12, speed: '30 ft., fly 60 ft.', scores: 8 17 13 15 12 20}
  numbers: {hp: 66, ac: 15, attack: +5, damage: 1d6+3, attacks: 1, damage_type: slashing, resistances: 'cold, fire, lightning, poison, nonmagical', size: medium, type: fiend, speed: 30, initiative: +3, xp: 1100, athletics: -1, acrobatics: +3, stealth: +7, perception: +5, strength: -1, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +1, charisma: +5}
  abilities: {Claw: {action: attack}, Draining Kiss: {action: inflict, dc: 15, save: constitution, damage: 5d10+5 psychic, half: true, only_harms: true, magic: true, needs: charmed, drains: 32}}
  attacks: [{name: Claw, bonus: +5, damage: 1d6+3}]
  not_counted: [Charm]
Swarm of Bats:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 5d8, speed: '0 ft., fly 30 ft.', scores: 5 15 10 2 12 4}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 2d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 30, initiative: +2, xp: 50, athletics: -3, acrobatics: +2, stealth: +2, perception: +1, strength: -3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +4, damage: 1d4 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +4, damage: 2d4}]
Swarm of Beetles:
  printed: {challenge: 1/2, type: beast, size: medium, armor: natural armor, hit_dice: 5d8, speed: '20 ft., burrow 5 ft., climb 20 ft.', scores: 3 13 10 1 7 1}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 4d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 20, initiative: +1, xp: 100, athletics: -4, acrobatics: +1, stealth: +1, perception: -2, strength: -4, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -2, charisma: -5}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +3, damage: 2d4 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +3, damage: 4d4}]
Swarm of Centipedes:
  printed: {challenge: 1/2, type: beast, size: medium, armor: natural armor, hit_dice: 5d8, speed: '20 ft., climb 20 ft.', scores: 3 13 10 1 7 1}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 4d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 20, initiative: +1, xp: 100, athletics: -4, acrobatics: +1, stealth: +1, perception: -2, strength: -4, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -2, charisma: -5}
  abilities: {Bites: {action: attack, needs: unbloodied, on_drop: Bites (if that drops the foe)}, Bites (bloodied): {action: attack, attack: +3, damage: 2d4 piercing, needs: bloodied, on_drop: Bites (if that drops the foe)}, Bites (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +3, damage: 4d4}]
Swarm of Insects:
  printed: {challenge: 1/2, type: beast, size: medium, armor: natural armor, hit_dice: 5d8, speed: '20 ft., climb 20 ft.', scores: 3 13 10 1 7 1}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 4d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 20, initiative: +1, xp: 100, athletics: -4, acrobatics: +1, stealth: +1, perception: -2, strength: -4, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -2, charisma: -5}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +3, damage: 2d4 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +3, damage: 4d4}]
Swarm of Poisonous Snakes:
  printed: {challenge: 2, type: beast, size: medium, hit_dice: 8d8, speed: '30 ft., swim 30 ft.', scores: 8 18 11 1 10 3}
  numbers: {hp: 36, ac: 14, attack: +6, damage: 2d6, attacks: 1, damage_type: piercing, venom: 4d6, venom_type: poison, venom_dc: 10, venom_half: true, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 30, initiative: +4, xp: 450, athletics: -1, acrobatics: +4, stealth: +4, perception: +0, strength: -1, dexterity: +4, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +6, damage: 1d6 piercing, venom: 4d6, venom_type: poison, venom_dc: 10, venom_half: true, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +6, damage: 2d6}]
Swarm of Quippers:
  printed: {challenge: 1, type: beast, size: medium, hit_dice: 8d8-8, speed: '0 ft., swim 40 ft.', scores: 13 16 9 1 7 2}
  numbers: {hp: 28, ac: 13, attack: +5, damage: 4d6, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 0, initiative: +3, xp: 200, athletics: +1, acrobatics: +3, stealth: +3, perception: -2, strength: +1, dexterity: +3, constitution: -1, intelligence: -5, wisdom: -2, charisma: -4}
  abilities: {Bites: {action: attack, needs: unbloodied, edge: wounded}, Bites (bloodied): {action: attack, attack: +5, damage: 2d6 piercing, needs: bloodied, edge: wounded}}
  traits: {unhealing: {}, blood_frenzy: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +5, damage: 4d6}]
Swarm of Rats:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 7d8-7, speed: 30 ft., scores: 9 11 9 2 10 3}
  numbers: {hp: 24, ac: 10, attack: +2, damage: 2d6, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 30, initiative: +0, xp: 50, athletics: -1, acrobatics: +0, stealth: +0, perception: +0, strength: -1, dexterity: +0, constitution: -1, intelligence: -4, wisdom: +0, charisma: -4}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +2, damage: 1d6 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +2, damage: 2d6}]
Swarm of Ravens:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 7d8-7, speed: '10 ft., fly 50 ft.', scores: 6 14 8 3 12 6}
  numbers: {hp: 24, ac: 12, attack: +4, damage: 2d6, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 50, initiative: +2, xp: 50, athletics: -2, acrobatics: +2, stealth: +2, perception: +1, strength: -2, dexterity: +2, constitution: -1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Beaks: {action: attack, needs: unbloodied}, Beaks (bloodied): {action: attack, attack: +4, damage: 1d6 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Beaks, bonus: +4, damage: 2d6}]
Swarm of Spiders:
  printed: {challenge: 1/2, type: beast, size: medium, armor: natural armor, hit_dice: 5d8, speed: '20 ft., climb 20 ft.', scores: 3 13 10 1 7 1}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 4d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 20, initiative: +1, xp: 100, athletics: -4, acrobatics: +1, stealth: +1, perception: -2, strength: -4, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -2, charisma: -5}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +3, damage: 2d4 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +3, damage: 4d4}]
Swarm of Wasps:
  printed: {challenge: 1/2, type: beast, size: medium, armor: natural armor, hit_dice: 5d8, speed: '5 ft., fly 30 ft.', scores: 3 13 10 1 7 1}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 4d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 30, initiative: +1, xp: 100, athletics: -4, acrobatics: +1, stealth: +1, perception: -2, strength: -4, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -2, charisma: -5}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +3, damage: 2d4 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +3, damage: 4d4}]
Tarrasque:
  printed: {challenge: 30, type: monstrosity, size: gargantuan, armor: natural armor, hit_dice: 33d20+330, speed: 40 ft., scores: 30 11 30 3 11 11}
  numbers: {hp: 676, ac: 25, attack: +19, damage: 4d8+10, attacks: 2, damage_type: slashing, immunities: 'fire, poison, nonmagical', condition_immunities: 'charmed, frightened, paralyzed, poisoned', features: magic_resistance, legendary_actions: 3, legendary_resistance: 3, escape_dc: 20, size: gargantuan, type: monstrosity, speed: 40, initiative: +0, xp: 155000, athletics: +10, acrobatics: +0, stealth: +0, perception: +0, strength: +10, dexterity: +0, constitution: +10, intelligence: +5, wisdom: +9, charisma: +9}
  abilities: {Multiattack: {makes: 'Frightful Presence, Bite or Swallow, Claw, Claw, Horns, Tail'}, Attack: {makes: Claw or Tail, cost: legendary, at: other_turn_end}, Chomp: {makes: Bite or Swallow, cost: legendary, at: other_turn_end, price: 2}, Bite: {action: attack, attack: +19, damage: 4d12+10 piercing, needs: one_victim, reach: 10, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Claw: {action: attack, reach: 15}, Horns: {action: attack, attack: +19, damage: 4d10+10 piercing, reach: 10}, Tail: {action: attack, attack: +19, damage: 4d6+10 bludgeoning, reach: 20, on_hit: Tail (prone)}, Tail (prone): {action: inflict, dc: 20, save: strength, gives: prone}, Frightful Presence: {action: inflict, dc: 17, save: wisdom, gives: frightened, range: 120, area: all, once: true, only_once: true, stubborn: true}, Swallow: {action: attack, attack: +19, damage: 4d12+10 piercing, needs: 'one_victim, held', largest: large, reach: 10, on_hit: Swallow (hit)}, Swallow (hit): {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 16d6 acid}}
  traits: {gullet: {most: 60}, retching: {dc: 20}}
  attacks: [{name: Bite, bonus: +19, damage: 4d12+10}, {name: Claw, bonus: +19, damage: 4d8+10}, {name: Horns, bonus: +19, damage: 4d10+10}, {name: Tail, bonus: +19, damage: 4d6+10}]
Thug:
  printed: {challenge: 1/2, type: humanoid, size: medium, armor: leather armor, hit_dice: 5d8+10, speed: 30 ft., scores: 15 11 14 10 10 11}
  numbers: {hp: 32, ac: 11, attack: +4, damage: 1d6+2, attacks: 2, damage_type: bludgeoning, features: pack_tactics, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 100, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +2, dexterity: +0, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Multiattack: {makes: 'Mace, Mace'}, Mace: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +2, damage: 1d10 piercing, range: 100, long_range: 400}}
  attacks: [{name: Mace, bonus: +4, damage: 1d6+2}, {name: Heavy Crossbow, bonus: +2, damage: 1d10}]
Tiger:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 5d10+10, speed: 40 ft., scores: 17 15 14 3 12 8}
  numbers: {hp: 37, ac: 12, attack: +5, damage: 1d10+3, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 40, initiative: +2, xp: 200, athletics: +3, acrobatics: +2, stealth: +6, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -1}
  abilities: {Bite: {action: attack}, Claw: {action: attack, attack: +5, damage: 1d8+3 slashing}, Claw (charge): {action: attack, attack: +5, damage: 1d8+3 slashing, needs: charging, on_hit: 'Claw (charge: prone)'}, 'Claw (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}, Bite (follow-up): {action: attack, needs: 'charging, prone', cost: bonus}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+3}, {name: Claw, bonus: +5, damage: 1d8+3}]
Treant:
  printed: {challenge: 9, type: plant, size: huge, armor: natural armor, hit_dice: 12d12+60, speed: 30 ft., scores: 23 8 21 12 16 12}
  numbers: {hp: 138, ac: 16, attack: +10, damage: 3d6+6, attacks: 2, damage_type: bludgeoning, resistances: 'bludgeoning, piercing', vulnerabilities: fire, size: huge, type: plant, speed: 30, initiative: -1, xp: 5000, athletics: +6, acrobatics: -1, stealth: -1, perception: +3, strength: +6, dexterity: -1, constitution: +5, intelligence: +1, wisdom: +3, charisma: +1}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}, Rock: {action: ranged-attack, attack: +10, damage: 4d10+6 bludgeoning, range: 60, long_range: 180}}
  attacks: [{name: Slam, bonus: +10, damage: 3d6+6}, {name: Rock, bonus: +10, damage: 4d10+6}]
  not_counted: [Animate Trees]
Tribal Warrior:
  printed: {challenge: 1/8, type: humanoid, size: medium, armor: hide armor, hit_dice: 2d8+2, speed: 30 ft., scores: 13 11 12 8 11 8}
  numbers: {hp: 11, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 25, athletics: +1, acrobatics: +0, stealth: +0, perception: +0, strength: +1, dexterity: +0, constitution: +1, intelligence: -1, wisdom: +0, charisma: -1}
  abilities: {Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +3, damage: 1d6+1 piercing, range: 20, long_range: 60}, Spear (two hands): {action: attack, attack: +3, damage: 1d8+1 piercing}}
  attacks: [{name: Spear, bonus: +3, damage: 1d6+1}]
Triceratops:
  printed: {challenge: 5, type: beast, size: huge, armor: natural armor, hit_dice: 10d12+30, speed: 50 ft., scores: 22 9 17 2 11 5}
  numbers: {hp: 95, ac: 13, attack: +9, damage: 4d8+6, attacks: 1, damage_type: piercing, size: huge, type: beast, speed: 50, initiative: -1, xp: 1800, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Gore: {action: attack}, Gore (charge): {action: attack, attack: +9, damage: 4d8+6 piercing, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}, Stomp: {action: attack, attack: +9, damage: 3d10+6 bludgeoning, needs: prone}, Stomp (follow-up): {action: attack, attack: +9, damage: 3d10+6 bludgeoning, needs: 'prone, charging', cost: bonus}}
  attacks: [{name: Gore, bonus: +9, damage: 4d8+6}, {name: Stomp, bonus: +9, damage: 3d10+6}]
Troll:
  printed: {challenge: 5, type: giant, size: large, armor: natural armor, hit_dice: 8d10+40, speed: 30 ft., scores: 18 13 20 7 9 7}
  numbers: {hp: 84, ac: 15, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, seared_by: 'acid, fire', size: large, type: giant, speed: 30, initiative: +1, xp: 1800, athletics: +4, acrobatics: +1, stealth: +1, perception: +2, strength: +4, dexterity: +1, constitution: +5, intelligence: -2, wisdom: -1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +7, damage: 1d6+4 piercing}, Claw: {action: attack}}
  traits: {regeneration: {amount: 10}, undying: {amount: 10}}
  attacks: [{name: Bite, bonus: +7, damage: 1d6+4}, {name: Claw, bonus: +7, damage: 2d6+4}]
Tyrannosaurus Rex:
  printed: {challenge: 8, type: beast, size: huge, armor: natural armor, hit_dice: 13d12+52, speed: 50 ft., scores: 25 10 19 2 12 9}
  numbers: {hp: 136, ac: 13, attack: +10, damage: 4d12+7, attacks: 1, damage_type: piercing, escape_dc: 17, size: huge, type: beast, speed: 50, initiative: +0, xp: 3900, athletics: +7, acrobatics: +0, stealth: +0, perception: +4, strength: +7, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +1, charisma: -1}
  abilities: {Multiattack: {makes: 'Bite, Tail'}, Bite: {action: attack, needs: 'one_victim, fresh', reach: 10, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: medium}, Tail: {action: attack, attack: +10, damage: 3d8+7 bludgeoning, needs: fresh, reach: 10}}
  attacks: [{name: Bite, bonus: +10, damage: 4d12+7}, {name: Tail, bonus: +10, damage: 3d8+7}]
Unicorn:
  printed: {challenge: 5, type: celestial, size: large, hit_dice: 9d10+18, speed: 50 ft., scores: 18 14 15 11 17 16}
  numbers: {hp: 67, ac: 12, attack: +7, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, magical: true, immunities: poison, condition_immunities: 'charmed, paralyzed, poisoned', features: magic_resistance, legendary_actions: 3, size: large, type: celestial, speed: 50, initiative: +2, xp: 1800, spell_dc: 14, spell_attack: 6, spell_modifier: 3, athletics: +4, acrobatics: +2, stealth: +2, perception: +3, strength: +4, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +3, charisma: +3}
  abilities: {Multiattack: {makes: 'Hooves, Horn or Horn (charge)'}, Hooves (legendary): {makes: Hooves, cost: legendary, at: other_turn_end}, Hooves: {action: attack}, Horn: {action: attack, attack: +7, damage: 1d8+4 piercing}, Horn (charge): {action: attack, attack: +7, damage: 1d8+4 piercing + 2d8 piercing, needs: charging, on_hit: 'Horn (charge: prone)'}, 'Horn (charge: prone)': {action: inflict, dc: 15, save: strength, gives: prone}, Healing Touch: {action: healing, dice: 2d8+2, uses: 3}, Entangle: {spell: Entangle, uses: 1}}
  attacks: [{name: Hooves, bonus: +7, damage: 2d6+4}, {name: Horn, bonus: +7, damage: 1d8+4}]
  not_counted: [Calm Emotions, Shimmering Shield, Heal Self]
Vampire Spawn:
  printed: {challenge: 5, type: undead, size: medium, armor: natural armor, hit_dice: 11d8+33, speed: 30 ft., scores: 16 16 16 11 10 12}
  numbers: {hp: 82, ac: 15, attack: +6, damage: 2d4+3, attacks: 2, damage_type: slashing, resistances: 'necrotic, nonmagical', seared_by: radiant, escape_dc: 13, size: medium, type: undead, speed: 30, initiative: +3, xp: 1800, athletics: +3, acrobatics: +3, stealth: +6, perception: +3, strength: +3, dexterity: +6, constitution: +3, intelligence: +0, wisdom: +3, charisma: +1}
  abilities: {Multiattack: {makes: 'Claws (grapple) or Claws, Claws (grapple) or Claws or Bite'}, Bite: {action: attack, attack: +6, damage: 1d6+3 piercing + 2d6 necrotic, needs: helpless, on_hit: Bite (drain)}, Bite (drain): {action: inflict, no_save: true, only_harms: true, drains: 7, feeds: true, targets: fallen}, Claws: {action: attack}, Claws (grapple): {action: attack, attack: +6, damage: 0, needs: holding_nobody, on_hit: Claws (grappled), use: first}, Claws (grappled): {action: inflict, no_save: true, gives: grappled}}
  traits: {feeding: {}, regeneration: {amount: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 1d6+2d6+3}, {name: Claws, bonus: +6, damage: 2d4+3}]
Vampire, Bat Form:
  printed: {challenge: 13, type: undead, size: medium, armor: natural armor, hit_dice: 17d8+68, speed: '5 ft., fly 30 ft.', scores: 18 18 18 17 15 18}
  numbers: {hp: 144, ac: 16, damage: 0, attacks: 1, resistances: 'necrotic, nonmagical', seared_by: radiant, legendary_actions: 3, legendary_resistance: 3, size: medium, type: undead, speed: 30, initiative: +4, xp: 10000, athletics: +4, acrobatics: +4, stealth: +9, perception: +7, strength: +4, dexterity: +9, constitution: +4, intelligence: +3, wisdom: +7, charisma: +9}
  abilities: {Bite (legendary): {makes: Bite, cost: legendary, at: other_turn_end, price: 2}, Bite: {action: attack, attack: +9, damage: 1d6+4 piercing + 3d6 necrotic, needs: helpless, on_hit: Bite (drain)}, Bite (drain): {action: inflict, no_save: true, only_harms: true, drains: 10, feeds: true, targets: fallen}}
  traits: {feeding: {}, regeneration: {amount: 20}}
  attacks: [{name: Bite, bonus: +9, damage: 1d6+3d6+4}]
  not_counted: [Unarmed Strike, Charm, Children of the Night]
Vampire, Mist Form:
  printed: {challenge: 13, type: undead, size: medium, armor: natural armor, hit_dice: 17d8+68, speed: '0 ft., fly 20 ft.', scores: 18 18 18 17 15 18}
  numbers: {hp: 144, ac: 16, damage: 0, attacks: 1, resistances: 'necrotic, nonmagical', seared_by: radiant, legendary_resistance: 3, size: medium, type: undead, speed: 20, initiative: +4, xp: 10000, athletics: +4, acrobatics: +4, stealth: +9, perception: +7, strength: +4, dexterity: +9, constitution: +4, intelligence: +3, wisdom: +7, charisma: +9}
  traits: {regeneration: {amount: 20}}
Vampire, Vampire Form:
  printed: {challenge: 13, type: undead, size: medium, armor: natural armor, hit_dice: 17d8+68, speed: 30 ft., scores: 18 18 18 17 15 18}
  numbers: {hp: 144, ac: 16, attack: +9, damage: 1d8+4, attacks: 2, damage_type: bludgeoning, resistances: 'necrotic, nonmagical', seared_by: radiant, legendary_actions: 3, legendary_resistance: 3, escape_dc: 18, size: medium, type: undead, speed: 30, initiative: +4, xp: 10000, athletics: +4, acrobatics: +4, stealth: +9, perception: +7, strength: +4, dexterity: +9, constitution: +4, intelligence: +3, wisdom: +7, charisma: +9}
  abilities: {Multiattack: {makes: 'Unarmed Strike (grapple) or Unarmed Strike, Unarmed Strike (grapple) or Unarmed Strike or Bite'}, Unarmed Strike (legendary): {makes: Unarmed Strike (grapple) or Unarmed Strike, cost: legendary, at: other_turn_end}, Bite (legendary): {makes: Bite, cost: legendary, at: other_turn_end, price: 2}, Unarmed Strike: {action: attack}, Unarmed Strike (grapple): {action: attack, attack: +9, damage: 0, needs: holding_nobody, on_hit: Unarmed Strike (grappled), use: first}, Unarmed Strike (grappled): {action: inflict, no_save: true, gives: grappled}, Bite: {action: attack, attack: +9, damage: 1d6+4 piercing + 3d6 necrotic, needs: helpless, on_hit: Bite (drain)}, Bite (drain): {action: inflict, no_save: true, only_harms: true, drains: 10, feeds: true, targets: fallen}}
  traits: {feeding: {}, regeneration: {amount: 20}}
  attacks: [{name: Unarmed Strike, bonus: +9, damage: 1d8+4}, {name: Bite, bonus: +9, damage: 1d6+3d6+4}]
  not_counted: [Charm, Children of the Night]
Veteran:
  printed: {challenge: 3, type: humanoid, size: medium, armor: splint armor, hit_dice: 9d8+18, speed: 30 ft., scores: 16 13 14 10 11 10}
  numbers: {hp: 58, ac: 17, attack: +5, damage: 1d8+3, attacks: 2, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 700, athletics: +5, acrobatics: +1, stealth: +1, perception: +2, strength: +3, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Multiattack: {makes: 'Longsword, Longsword, Shortsword'}, Longsword: {action: attack}, Shortsword: {action: attack, attack: +5, damage: 1d6+3 piercing}, Heavy Crossbow: {action: ranged-attack, attack: +3, damage: 1d10+1 piercing, range: 100, long_range: 400}}
  attacks: [{name: Longsword, bonus: +5, damage: 1d8+3}, {name: Shortsword, bonus: +5, damage: 1d6+3}, {name: Heavy Crossbow, bonus: +3, damage: 1d10+1}]
Violet Fungus:
  printed: {challenge: 1/4, type: plant, size: medium, hit_dice: 4d8, speed: 5 ft., scores: 3 1 10 1 3 1}
  numbers: {hp: 18, ac: 5, attack: +2, damage: 1d8, attacks: 1, damage_type: necrotic, condition_immunities: 'blinded, blinded, frightened', size: medium, type: plant, speed: 5, initiative: -5, xp: 50, athletics: -4, acrobatics: -5, stealth: -5, perception: -4, strength: -4, dexterity: -5, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5}
  abilities: {Multiattack: {makes: 'Rotting Touch, Rotting Touch, Rotting Touch, Rotting Touch'}, Rotting Touch: {action: attack, needs: flurry, reach: 10}}
  traits: {flurry: {dice: 1d4}}
  attacks: [{name: Rotting Touch, bonus: +2, damage: 1d8}]
Vrock:
  printed: {challenge: 6, type: fiend, size: large, armor: natural armor, hit_dice: 11d10+44, speed: '40 ft., fly 60 ft.', scores: 17 15 18 8 13 8}
  numbers: {hp: 104, ac: 15, attack: +6, damage: 2d10+3, attacks: 1, damage_type: slashing, resistances: 'cold, fire, lightning, nonmagical', immunities: poison, condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 40, initiative: +2, xp: 2300, athletics: +3, acrobatics: +2, stealth: +2, perception: +1, strength: +3, dexterity: +5, constitution: +4, intelligence: -1, wisdom: +4, charisma: +2}
  abilities: {Multiattack: {makes: 'Beak, Talons'}, Beak: {action: attack, attack: +6, damage: 2d6+3 piercing}, Talons: {action: attack}, Spores: {action: inflict, dc: 14, save: constitution, gives: poisoned, each_turn: 1d10 poison, range: 15, area: all, recharge: 6}, Stunning Screech: {action: inflict, dc: 14, save: constitution, gives: stunned, until: source_turn_end, range: 20, area: all, uses: 1}}
  attacks: [{name: Beak, bonus: +6, damage: 2d6+3}, {name: Talons, bonus: +6, damage: 2d10+3}]
Vulture:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8+1, speed: '10 ft., fly 50 ft.', scores: 7 10 13 2 12 4}
  numbers: {hp: 5, ac: 10, attack: +2, damage: 1d4, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 50, initiative: +0, xp: 10, athletics: -2, acrobatics: +0, stealth: +0, perception: +3, strength: -2, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +2, damage: 1d4}]
Warhorse:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10+3, speed: 60 ft., scores: 18 12 13 2 12 7}
  numbers: {hp: 19, ac: 11, attack: +6, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 60, initiative: +1, xp: 100, athletics: +4, acrobatics: +1, stealth: +1, perception: +1, strength: +4, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Hooves: {action: attack}, Hooves (charge): {action: attack, attack: +6, damage: 2d6+4 bludgeoning, needs: charging, on_hit: 'Hooves (charge: prone)'}, 'Hooves (charge: prone)': {action: inflict, dc: 14, save: strength, gives: prone}, Hooves (follow-up): {action: attack, needs: 'charging, prone', cost: bonus}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d6+4}]
Warhorse Skeleton:
  printed: {challenge: 1/2, type: undead, size: large, armor: barding scraps, hit_dice: 3d10+6, speed: 60 ft., scores: 18 12 15 2 8 5}
  numbers: {hp: 22, ac: 13, attack: +6, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: large, type: undead, speed: 60, initiative: +1, xp: 100, athletics: +4, acrobatics: +1, stealth: +1, perception: -1, strength: +4, dexterity: +1, constitution: +2, intelligence: -4, wisdom: -1, charisma: -3}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d6+4}]
Water Elemental:
  printed: {challenge: 5, type: elemental, size: large, armor: natural armor, hit_dice: 12d10+48, speed: '30 ft., swim 90 ft.', scores: 18 14 18 5 10 8}
  numbers: {hp: 114, ac: 14, attack: +7, damage: 2d8+4, attacks: 2, damage_type: bludgeoning, resistances: 'acid, nonmagical', immunities: poison, condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', escape_dc: 14, size: large, type: elemental, speed: 30, initiative: +2, xp: 1800, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +4, intelligence: -3, wisdom: +0, charisma: -1}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}, Whelm: {action: inflict, dc: 15, save: strength, damage: 2d8+4 bludgeoning, gives: grappled, meanwhile: restrained, each_turn: 2d8+4 bludgeoning, range: 5, area: 10 ft cube, affects: large, holds: 2, recharge: 4}}
  attacks: [{name: Slam, bonus: +7, damage: 2d8+4}]
Weasel:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: 30 ft., scores: 3 16 8 2 12 3}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 30, initiative: +3, xp: 10, athletics: -4, acrobatics: +3, stealth: +5, perception: +3, strength: -4, dexterity: +3, constitution: -1, intelligence: -4, wisdom: +1, charisma: -4}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1}]
Werebear, Bear Form:
  printed: {challenge: 5, type: humanoid, size: medium, armor: natural armor, hit_dice: 18d8+54, speed: '40 ft., climb 30 ft.', scores: 19 10 17 11 12 12}
  numbers: {hp: 135, ac: 11, attack: +7, damage: 2d8+4, attacks: 2, damage_type: slashing, immunities: nonmagical, size: medium, type: humanoid, speed: 40, initiative: +0, xp: 1800, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: +0, wisdom: +1, charisma: +1}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Bite: {action: attack, attack: +7, damage: 2d10+4 piercing}, Claw: {action: attack}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+4}, {name: Claw, bonus: +7, damage: 2d8+4}]
Werebear, Human Form:
  printed: {challenge: 5, type: humanoid, size: medium, hit_dice: 18d8+54, speed: 30 ft., scores: 19 10 17 11 12 12}
  numbers: {hp: 135, ac: 10, attack: +7, damage: 1d12+4, attacks: 2, damage_type: slashing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 1800, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: +0, wisdom: +1, charisma: +1}
  abilities: {Multiattack: {makes: 'Greataxe, Greataxe'}, Greataxe: {action: attack}}
  attacks: [{name: Greataxe, bonus: +7, damage: 1d12+4}]
Werebear, Hybrid Form:
  printed: {challenge: 5, type: humanoid, size: medium, armor: natural armor, hit_dice: 18d8+54, speed: '40 ft., climb 30 ft.', scores: 19 10 17 11 12 12}
  numbers: {hp: 135, ac: 11, attack: +7, damage: 2d8+4, attacks: 2, damage_type: slashing, immunities: nonmagical, size: medium, type: humanoid, speed: 40, initiative: +0, xp: 1800, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: +0, wisdom: +1, charisma: +1}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Multiattack 2: {makes: 'Greataxe, Greataxe'}, Bite: {action: attack, attack: +7, damage: 2d10+4 piercing}, Claw: {action: attack}, Greataxe: {action: attack, attack: +7, damage: 1d12+4 slashing}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+4}, {name: Claw, bonus: +7, damage: 2d8+4}, {name: Greataxe, bonus: +7, damage: 1d12+4}]
Wereboar, Boar Form:
  printed: {challenge: 4, type: humanoid, size: medium, armor: natural armor, hit_dice: 12d8+24, speed: 40 ft., scores: 17 10 15 10 11 8}
  numbers: {hp: 78, ac: 11, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, immunities: nonmagical, size: medium, type: humanoid, speed: 40, initiative: +0, xp: 1100, athletics: +3, acrobatics: +0, stealth: +0, perception: +2, strength: +3, dexterity: +0, constitution: +2, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Tusks: {action: attack}, Tusks (charge): {action: attack, attack: +5, damage: 2d6+3 slashing + 2d6 slashing, needs: charging, on_hit: 'Tusks (charge: prone)'}, 'Tusks (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}}
  traits: {relentless: {most: 14}}
  attacks: [{name: Tusks, bonus: +5, damage: 2d6+3}]
Wereboar, Human Form:
  printed: {challenge: 4, type: humanoid, size: medium, hit_dice: 12d8+24, speed: 30 ft., scores: 17 10 15 10 11 8}
  numbers: {hp: 78, ac: 10, attack: +5, damage: 2d6+3, attacks: 2, damage_type: bludgeoning, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 1100, athletics: +3, acrobatics: +0, stealth: +0, perception: +2, strength: +3, dexterity: +0, constitution: +2, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Multiattack: {makes: 'Maul, Maul'}, Maul: {action: attack}}
  traits: {relentless: {most: 14}}
  attacks: [{name: Maul, bonus: +5, damage: 2d6+3}]
Wereboar, Hybrid Form:
  printed: {challenge: 4, type: humanoid, size: medium, armor: natural armor, hit_dice: 12d8+24, speed: 30 ft., scores: 17 10 15 10 11 8}
  numbers: {hp: 78, ac: 11, attack: +5, damage: 2d6+3, attacks: 2, damage_type: bludgeoning, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 1100, athletics: +3, acrobatics: +0, stealth: +0, perception: +2, strength: +3, dexterity: +0, constitution: +2, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Multiattack: {makes: 'Maul, Maul or Tusks or Tusks (charge)'}, Maul: {action: attack}, Tusks: {action: attack, attack: +5, damage: 2d6+3 slashing}, Tusks (charge): {action: attack, attack: +5, damage: 2d6+3 slashing + 2d6 slashing, needs: charging, on_hit: 'Tusks (charge: prone)'}, 'Tusks (charge: prone)': {action: inflict, dc: 13, save: strength, gives: prone}}
  traits: {relentless: {most: 14}}
  attacks: [{name: Maul, bonus: +5, damage: 2d6+3}, {name: Tusks, bonus: +5, damage: 2d6+3}]
Wererat, Human Form:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 6d8+6, speed: 30 ft., scores: 10 15 12 11 10 8}
  numbers: {hp: 33, ac: 12, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 450, athletics: +0, acrobatics: +2, stealth: +4, perception: +2, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Multiattack: {makes: 'Shortsword or Hand Crossbow, Shortsword or Hand Crossbow'}, Shortsword: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 30, long_range: 120}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Hand Crossbow, bonus: +4, damage: 1d6+2}]
Wererat, Hybrid Form:
  printed: {challenge: 2, type: humanoid, size: medium, armor: natural armor, hit_dice: 6d8+6, speed: 30 ft., scores: 10 15 12 11 10 8}
  numbers: {hp: 33, ac: 12, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 450, athletics: +0, acrobatics: +2, stealth: +4, perception: +2, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Multiattack: {makes: 'Shortsword or Hand Crossbow, Shortsword or Hand Crossbow or Bite'}, Bite: {action: attack, attack: +4, damage: 1d4+2 piercing}, Shortsword: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 30, long_range: 120}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}, {name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Hand Crossbow, bonus: +4, damage: 1d6+2}]
Wererat, Rat Form:
  printed: {challenge: 2, type: humanoid, size: medium, armor: natural armor, hit_dice: 6d8+6, speed: 30 ft., scores: 10 15 12 11 10 8}
  numbers: {hp: 33, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 450, athletics: +0, acrobatics: +2, stealth: +4, perception: +2, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Weretiger, Human Form:
  printed: {challenge: 4, type: humanoid, size: medium, hit_dice: 16d8+48, speed: 30 ft., scores: 17 15 16 10 13 11}
  numbers: {hp: 120, ac: 12, attack: +5, damage: 1d6+3, attacks: 2, damage_type: slashing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 1100, athletics: +3, acrobatics: +2, stealth: +4, perception: +5, strength: +3, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +0}
  abilities: {Multiattack: {makes: 'Scimitar, Scimitar'}, Multiattack 2: {makes: 'Longbow, Longbow'}, Scimitar: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Scimitar, bonus: +5, damage: 1d6+3}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Weretiger, Hybrid Form:
  printed: {challenge: 4, type: humanoid, size: medium, hit_dice: 16d8+48, speed: 30 ft., scores: 17 15 16 10 13 11}
  numbers: {hp: 120, ac: 12, attack: +5, damage: 1d8+3, attacks: 2, damage_type: slashing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 1100, athletics: +3, acrobatics: +2, stealth: +4, perception: +5, strength: +3, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +0}
  abilities: {Multiattack: {makes: 'Scimitar, Scimitar'}, Multiattack 2: {makes: 'Longbow, Longbow'}, Multiattack 3: {makes: 'Claw or Claw (charge), Claw or Claw (charge)'}, Bite: {action: attack, attack: +5, damage: 1d10+3 piercing}, Claw: {action: attack}, Claw (charge): {action: attack, attack: +5, damage: 1d8+3 slashing, needs: charging, on_hit: 'Claw (charge: prone)'}, 'Claw (charge: prone)': {action: inflict, dc: 14, save: strength, gives: prone}, Scimitar: {action: attack, attack: +5, damage: 1d6+3 slashing}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}, Bite (follow-up): {action: attack, attack: +5, damage: 1d10+3 piercing, needs: 'charging, prone', cost: bonus}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+3}, {name: Claw, bonus: +5, damage: 1d8+3}, {name: Scimitar, bonus: +5, damage: 1d6+3}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Weretiger, Tiger Form:
  printed: {challenge: 4, type: humanoid, size: medium, armor: natural armor, hit_dice: 16d8+48, speed: 40 ft., scores: 17 15 16 10 13 11}
  numbers: {hp: 120, ac: 12, attack: +5, damage: 1d10+3, attacks: 1, damage_type: piercing, immunities: nonmagical, size: medium, type: humanoid, speed: 40, initiative: +2, xp: 1100, athletics: +3, acrobatics: +2, stealth: +4, perception: +5, strength: +3, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +0}
  abilities: {Bite: {action: attack}, Claw: {action: attack, attack: +5, damage: 1d8+3 slashing}, Claw (charge): {action: attack, attack: +5, damage: 1d8+3 slashing, needs: charging, on_hit: 'Claw (charge: prone)'}, 'Claw (charge: prone)': {action: inflict, dc: 14, save: strength, gives: prone}, Bite (follow-up): {action: attack, needs: 'charging, prone', cost: bonus}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+3}, {name: Claw, bonus: +5, damage: 1d8+3}]
Werewolf, Human Form:
  printed: {challenge: 3, type: humanoid, size: medium, hit_dice: 9d8+18, speed: 30 ft., scores: 15 13 14 10 11 10}
  numbers: {hp: 58, ac: 11, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 700, athletics: +2, acrobatics: +1, stealth: +1, perception: +4, strength: +2, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Multiattack: {makes: 'Spear or Spear (ranged) or Spear (two hands), Spear or Spear (ranged) or Spear (two hands)'}, Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 20, long_range: 60}, Spear (two hands): {action: attack, attack: +4, damage: 1d8+2 piercing}}
  attacks: [{name: Spear, bonus: +4, damage: 1d6+2}]
Werewolf, Hybrid Form:
  printed: {challenge: 3, type: humanoid, size: medium, armor: natural armor, hit_dice: 9d8+18, speed: 30 ft., scores: 15 13 14 10 11 10}
  numbers: {hp: 58, ac: 12, attack: +4, damage: 2d4+2, attacks: 1, damage_type: slashing, immunities: nonmagical, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 700, athletics: +2, acrobatics: +1, stealth: +1, perception: +4, strength: +2, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Multiattack: {makes: 'Bite, Claws'}, Bite: {action: attack, attack: +4, damage: 1d8+2 piercing}, Claws: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}, {name: Claws, bonus: +4, damage: 2d4+2}]
Werewolf, Wolf Form:
  printed: {challenge: 3, type: humanoid, size: medium, armor: natural armor, hit_dice: 9d8+18, speed: 40 ft., scores: 15 13 14 10 11 10}
  numbers: {hp: 58, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, immunities: nonmagical, size: medium, type: humanoid, speed: 40, initiative: +1, xp: 700, athletics: +2, acrobatics: +1, stealth: +1, perception: +4, strength: +2, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
White Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, armor: natural armor, hit_dice: 5d8+10, speed: '30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.', scores: 14 10 14 5 10 11}
  numbers: {hp: 32, ac: 16, attack: +4, damage: 1d10+2 piercing + 1d4 cold, attacks: 1, damage_type: piercing, immunities: cold, size: medium, type: dragon, speed: 30, initiative: +0, xp: 450, athletics: +2, acrobatics: +0, stealth: +2, perception: +4, strength: +2, dexterity: +2, constitution: +4, intelligence: -3, wisdom: +2, charisma: +2}
  abilities: {Bite: {action: attack}, Cold Breath: {action: save-for-damage, damage: 5d8 cold, dc: 12, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +4, damage: 1d10+1d4+2}]
Wight:
  printed: {challenge: 3, type: undead, size: medium, armor: studded leather armor, hit_dice: 6d8+18, speed: 30 ft., scores: 15 14 16 10 13 15}
  numbers: {hp: 45, ac: 14, attack: +4, damage: 1d8+2, attacks: 2, damage_type: slashing, resistances: 'necrotic, nonmagical', immunities: poison, condition_immunities: 'exhaustion, poisoned', size: medium, type: undead, speed: 30, initiative: +2, xp: 700, athletics: +2, acrobatics: +2, stealth: +4, perception: +3, strength: +2, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +2}
  abilities: {Multiattack: {makes: 'Longsword or Longsword (two hands) or Life Drain, Longsword or Longsword (two hands)'}, Multiattack 2: {makes: 'Longbow, Longbow'}, Life Drain: {action: attack, attack: +4, damage: 1d6+2 necrotic, on_hit: Life Drain (drain)}, Life Drain (drain): {action: inflict, dc: 13, save: constitution, only_harms: true, drains: 5, targets: fallen}, Longsword: {action: attack}, Longsword (two hands): {action: attack, attack: +4, damage: 1d10+2 slashing}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Life Drain, bonus: +4, damage: 1d6+2}, {name: Longsword, bonus: +4, damage: 1d8+2}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Will-o'-Wisp:
  printed: {challenge: 2, type: undead, size: tiny, hit_dice: 9d4, speed: '0 ft., fly 50 ft. (hover)', scores: 1 28 10 13 14 11}
  numbers: {hp: 22, ac: 19, attack: +4, damage: 2d8, attacks: 1, damage_type: lightning, resistances: 'acid, cold, fire, necrotic, thunder, nonmagical', immunities: 'lightning, poison', condition_immunities: 'exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious', size: tiny, type: undead, speed: 50, initiative: +9, xp: 450, athletics: -5, acrobatics: +9, stealth: +9, perception: +2, strength: -5, dexterity: +9, constitution: +0, intelligence: +1, wisdom: +2, charisma: +0}
  abilities: {Shock: {action: attack}, Invisibility: {action: vanish}}
  attacks: [{name: Shock, bonus: +4, damage: 2d8}]
Winter Wolf:
  printed: {challenge: 3, type: monstrosity, size: large, armor: natural armor, hit_dice: 10d10+20, speed: 50 ft., scores: 18 13 14 7 12 8}
  numbers: {hp: 75, ac: 13, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, immunities: cold, features: pack_tactics, size: large, type: monstrosity, speed: 50, initiative: +1, xp: 700, athletics: +4, acrobatics: +1, stealth: +3, perception: +5, strength: +4, dexterity: +1, constitution: +2, intelligence: -2, wisdom: +1, charisma: -1}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, dc: 14, save: strength, gives: prone}, Cold Breath: {action: save-for-damage, damage: 4d8 cold, dc: 12, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}]
Wolf:
  printed: {challenge: 1/4, type: beast, size: medium, armor: natural armor, hit_dice: 2d8+2, speed: 40 ft., scores: 12 15 12 3 12 6}
  numbers: {hp: 11, ac: 13, attack: +4, damage: 2d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 40, initiative: +2, xp: 50, athletics: +1, acrobatics: +2, stealth: +4, perception: +3, strength: +1, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, dc: 11, save: strength, gives: prone}}
  attacks: [{name: Bite, bonus: +4, damage: 2d4+2}]
Worg:
  printed: {challenge: 1/2, type: monstrosity, size: large, armor: natural armor, hit_dice: 4d10+4, speed: 50 ft., scores: 16 13 13 7 11 8}
  numbers: {hp: 26, ac: 13, attack: +5, damage: 2d6+3, attacks: 1, damage_type: piercing, size: large, type: monstrosity, speed: 50, initiative: +1, xp: 100, athletics: +3, acrobatics: +1, stealth: +1, perception: +4, strength: +3, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: -1}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, dc: 13, save: strength, gives: prone}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+3}]
Wraith:
  printed: {challenge: 5, type: undead, size: medium, hit_dice: 9d8+27, speed: '0 ft., fly 60 ft. (hover)', scores: 6 16 16 12 14 15}
  numbers: {hp: 67, ac: 13, attack: +6, damage: 4d8+3, attacks: 1, damage_type: necrotic, resistances: 'acid, cold, fire, lightning, thunder, nonmagical', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained', size: medium, type: undead, speed: 60, initiative: +3, xp: 1800, athletics: -2, acrobatics: +3, stealth: +3, perception: +2, strength: -2, dexterity: +3, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2}
  abilities: {Life Drain: {action: attack, on_hit: Life Drain (drain)}, Life Drain (drain): {action: inflict, dc: 14, save: constitution, only_harms: true, drains: 21, targets: fallen}}
  attacks: [{name: Life Drain, bonus: +6, damage: 4d8+3}]
Wyvern:
  printed: {challenge: 6, type: dragon, size: large, armor: natural armor, hit_dice: 13d10+39, speed: '20 ft., fly 80 ft.', scores: 19 10 16 5 12 6}
  numbers: {hp: 110, ac: 13, attack: +7, damage: 2d6+4, attacks: 1, damage_type: piercing, venom: 7d6, venom_type: poison, venom_dc: 15, venom_half: true, size: large, type: dragon, speed: 20, initiative: +0, xp: 2300, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +0, constitution: +3, intelligence: -3, wisdom: +1, charisma: -2}
  abilities: {Multiattack: {makes: 'Bite or Claws, Stinger'}, Bite: {action: attack, attack: +7, damage: 2d6+4 piercing, venom: 0, reach: 10}, Claws: {action: attack, attack: +7, damage: 2d8+4 slashing, venom: 0}, Stinger: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +7, damage: 2d6+4}, {name: Claws, bonus: +7, damage: 2d8+4}, {name: Stinger, bonus: +7, damage: 2d6+4}]
Xorn:
  printed: {challenge: 5, type: elemental, size: medium, armor: natural armor, hit_dice: 7d8+42, speed: '20 ft., burrow 20 ft.', scores: 17 10 22 11 10 11}
  numbers: {hp: 73, ac: 19, attack: +6, damage: 1d6+3, attacks: 3, damage_type: slashing, resistances: nonmagical_blades, size: medium, type: elemental, speed: 20, initiative: +0, xp: 1800, athletics: +3, acrobatics: +0, stealth: +3, perception: +6, strength: +3, dexterity: +0, constitution: +6, intelligence: +0, wisdom: +0, charisma: +0}
  abilities: {Multiattack: {makes: 'Claw, Claw, Claw, Bite'}, Bite: {action: attack, attack: +6, damage: 3d6+3 piercing}, Claw: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 3d6+3}, {name: Claw, bonus: +6, damage: 1d6+3}]
Young Black Dragon:
  printed: {challenge: 7, type: dragon, size: large, armor: natural armor, hit_dice: 15d10+45, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 19 14 17 12 11 15}
  numbers: {hp: 127, ac: 18, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, immunities: acid, size: large, type: dragon, speed: 40, initiative: +2, xp: 2900, athletics: +4, acrobatics: +2, stealth: +5, perception: +6, strength: +4, dexterity: +5, constitution: +6, intelligence: +1, wisdom: +3, charisma: +5}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +7, damage: 2d10+4 piercing + 1d8 acid, reach: 10}, Claw: {action: attack}, Acid Breath: {action: save-for-damage, damage: 11d8 acid, dc: 14, save: dexterity, half: true, range: 30, area: 30 ft line, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+1d8+4}, {name: Claw, bonus: +7, damage: 2d6+4}]
Young Blue Dragon:
  printed: {challenge: 9, type: dragon, size: large, armor: natural armor, hit_dice: 16d10+64, speed: '40 ft., burrow 20 ft., fly 80 ft.', scores: 21 10 19 14 13 17}
  numbers: {hp: 152, ac: 18, attack: +9, damage: 2d6+5, attacks: 2, damage_type: slashing, immunities: lightning, size: large, type: dragon, speed: 40, initiative: +0, xp: 5000, athletics: +5, acrobatics: +0, stealth: +4, perception: +9, strength: +5, dexterity: +4, constitution: +8, intelligence: +2, wisdom: +5, charisma: +7}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +9, damage: 2d10+5 piercing + 1d10 lightning, reach: 10}, Claw: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 10d10 lightning, dc: 16, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +9, damage: 2d10+1d10+5}, {name: Claw, bonus: +9, damage: 2d6+5}]
Young Brass Dragon:
  printed: {challenge: 6, type: dragon, size: large, armor: natural armor, hit_dice: 13d10+39, speed: '40 ft., burrow 20 ft., fly 80 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 110, ac: 17, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, immunities: fire, size: large, type: dragon, speed: 40, initiative: +0, xp: 2300, athletics: +4, acrobatics: +0, stealth: +3, perception: +6, strength: +4, dexterity: +3, constitution: +6, intelligence: +1, wisdom: +3, charisma: +5}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +7, damage: 2d10+4 piercing, reach: 10}, Claw: {action: attack}, Fire Breath: {action: save-for-damage, damage: 12d6 fire, dc: 14, save: dexterity, half: true, range: 40, area: 40 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 14, save: constitution, gives: unconscious, until: hurt, range: 30, area: 30 ft cone, shares: Fire Breath}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+4}, {name: Claw, bonus: +7, damage: 2d6+4}]
Young Bronze Dragon:
  printed: {challenge: 8, type: dragon, size: large, armor: natural armor, hit_dice: 15d10+60, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 21 10 19 14 13 17}
  numbers: {hp: 142, ac: 18, attack: +8, damage: 2d6+5, attacks: 2, damage_type: slashing, immunities: lightning, size: large, type: dragon, speed: 40, initiative: +0, xp: 3900, athletics: +5, acrobatics: +0, stealth: +3, perception: +7, strength: +5, dexterity: +3, constitution: +7, intelligence: +2, wisdom: +4, charisma: +6}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +8, damage: 2d10+5 piercing, reach: 10}, Claw: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 10d10 lightning, dc: 15, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 15, save: strength, only_harms: true, push: 40, range: 30, area: 30 ft cone, shares: Lightning Breath}}
  attacks: [{name: Bite, bonus: +8, damage: 2d10+5}, {name: Claw, bonus: +8, damage: 2d6+5}]
Young Copper Dragon:
  printed: {challenge: 7, type: dragon, size: large, armor: natural armor, hit_dice: 14d10+42, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 19 12 17 16 13 15}
  numbers: {hp: 119, ac: 17, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, immunities: acid, size: large, type: dragon, speed: 40, initiative: +1, xp: 2900, athletics: +4, acrobatics: +1, stealth: +4, perception: +7, strength: +4, dexterity: +4, constitution: +6, intelligence: +3, wisdom: +4, charisma: +5}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +7, damage: 2d10+4 piercing, reach: 10}, Claw: {action: attack}, Acid Breath: {action: save-for-damage, damage: 9d8 acid, dc: 14, save: dexterity, half: true, range: 40, area: 40 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 14, save: constitution, gives: reeling, meanwhile: 'slowed, dazed', range: 30, area: 30 ft cone, shares: Acid Breath}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+4}, {name: Claw, bonus: +7, damage: 2d6+4}]
Young Gold Dragon:
  printed: {challenge: 10, type: dragon, size: large, armor: natural armor, hit_dice: 17d10+85, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 14 21 16 13 20}
  numbers: {hp: 178, ac: 18, attack: +10, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: fire, size: large, type: dragon, speed: 40, initiative: +2, xp: 5900, athletics: +6, acrobatics: +2, stealth: +6, perception: +9, strength: +6, dexterity: +6, constitution: +9, intelligence: +3, wisdom: +5, charisma: +9}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +10, damage: 2d10+6 piercing, reach: 10}, Claw: {action: attack}, Fire Breath: {action: save-for-damage, damage: 10d10 fire, dc: 17, save: dexterity, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 17, save: strength, gives: weakened, range: 30, area: 30 ft cone, shares: Fire Breath}}
  attacks: [{name: Bite, bonus: +10, damage: 2d10+6}, {name: Claw, bonus: +10, damage: 2d6+6}]
Young Green Dragon:
  printed: {challenge: 8, type: dragon, size: large, armor: natural armor, hit_dice: 16d10+48, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 19 12 17 16 13 15}
  numbers: {hp: 136, ac: 18, attack: +7, damage: 2d10+4 piercing + 2d6 poison, attacks: 1, damage_type: piercing, immunities: poison, condition_immunities: poisoned, size: large, type: dragon, speed: 40, initiative: +1, xp: 3900, athletics: +4, acrobatics: +1, stealth: +4, perception: +7, strength: +4, dexterity: +4, constitution: +6, intelligence: +3, wisdom: +4, charisma: +5}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, reach: 10}, Claw: {action: attack, attack: +7, damage: 2d6+4 slashing}, Poison Breath: {action: save-for-damage, damage: 12d6 poison, dc: 14, save: constitution, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+2d6+4}, {name: Claw, bonus: +7, damage: 2d6+4}]
Young Red Dragon:
  printed: {challenge: 10, type: dragon, size: large, armor: natural armor, hit_dice: 17d10+85, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 23 10 21 14 11 19}
  numbers: {hp: 178, ac: 18, attack: +10, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: fire, size: large, type: dragon, speed: 40, initiative: +0, xp: 5900, athletics: +6, acrobatics: +0, stealth: +4, perception: +8, strength: +6, dexterity: +4, constitution: +9, intelligence: +2, wisdom: +4, charisma: +8}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +10, damage: 2d10+6 piercing + 1d6 fire, reach: 10}, Claw: {action: attack}, Fire Breath: {action: save-for-damage, damage: 16d6 fire, dc: 17, save: dexterity, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +10, damage: 2d10+1d6+6}, {name: Claw, bonus: +10, damage: 2d6+6}]
Young Silver Dragon:
  printed: {challenge: 9, type: dragon, size: large, armor: natural armor, hit_dice: 16d10+80, speed: '40 ft., fly 80 ft.', scores: 23 10 21 14 11 19}
  numbers: {hp: 168, ac: 18, attack: +10, damage: 2d6+6, attacks: 2, damage_type: slashing, immunities: cold, size: large, type: dragon, speed: 40, initiative: +0, xp: 5000, athletics: +6, acrobatics: +0, stealth: +4, perception: +8, strength: +6, dexterity: +4, constitution: +9, intelligence: +2, wisdom: +4, charisma: +8}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +10, damage: 2d10+6 piercing, reach: 10}, Claw: {action: attack}, Cold Breath: {action: save-for-damage, damage: 12d8 cold, dc: 17, save: constitution, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 17, save: constitution, gives: paralyzed, range: 30, area: 30 ft cone, shares: Cold Breath}}
  attacks: [{name: Bite, bonus: +10, damage: 2d10+6}, {name: Claw, bonus: +10, damage: 2d6+6}]
Young White Dragon:
  printed: {challenge: 6, type: dragon, size: large, armor: natural armor, hit_dice: 14d10+56, speed: '40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.', scores: 18 10 18 6 11 12}
  numbers: {hp: 133, ac: 17, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, immunities: cold, size: large, type: dragon, speed: 40, initiative: +0, xp: 2300, athletics: +4, acrobatics: +0, stealth: +3, perception: +6, strength: +4, dexterity: +3, constitution: +7, intelligence: -2, wisdom: +3, charisma: +4}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw'}, Bite: {action: attack, attack: +7, damage: 2d10+4 piercing + 1d8 cold, reach: 10}, Claw: {action: attack}, Cold Breath: {action: save-for-damage, damage: 10d8 cold, dc: 15, save: constitution, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+1d8+4}, {name: Claw, bonus: +7, damage: 2d6+4}]
Zombie:
  printed: {challenge: 1/4, type: undead, size: medium, hit_dice: 3d8+9, speed: 20 ft., scores: 13 6 16 3 6 5}
  numbers: {hp: 22, ac: 8, attack: +3, damage: 1d6+1, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: poisoned, seared_by: radiant, features: undead_fortitude, size: medium, type: undead, speed: 20, initiative: -2, xp: 50, athletics: +1, acrobatics: -2, stealth: -2, perception: -2, strength: +1, dexterity: -2, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3}
  abilities: {Slam: {action: attack}}
  traits: {undead_fortitude: {}}
  attacks: [{name: Slam, bonus: +3, damage: 1d6+1}]
