# Written by tools/bestiary.py. The licence's notice is in ruleset.yaml.
Aboleth:
  printed: {challenge: 10, type: aberration, size: large, hit_dice: 20d10+40, speed: '10 ft., swim 40 ft.', scores: 21 9 15 18 15 18}
  numbers: {hp: 150, ac: 17, attack: +9, damage: 2d6+5, attacks: 2, damage_type: bludgeoning, legendary_actions: 3, legendary_resistance: 3, escape_dc: 14, size: large, type: aberration, speed: 10, initiative: +3, xp: 5900, athletics: +5, acrobatics: -1, stealth: -1, perception: +10, strength: +5, dexterity: +3, constitution: +6, intelligence: +8, wisdom: +6, charisma: +4, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Tentacle, Tentacle, Consume Memories'}, Lash: {makes: Tentacle, cost: legendary, at: other_turn_end}, Tentacle: {action: attack, reach: 15, on_hit: Tentacle (grappled)}, Tentacle (grappled): {action: inflict, no_save: true, gives: grappled, largest: large, holds: 4}, Consume Memories: {action: inflict, dc: 16, save: intelligence, damage: 3d6 psychic, half: true, only_harms: true, range: 30, needs: held}}
  attacks: [{name: Tentacle, bonus: +9, damage: 2d6+5}]
  not_counted: [Psychic Drain, Dominate Mind]
Adult Black Dragon:
  printed: {challenge: 14, type: dragon, size: huge, hit_dice: 17d12+85, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 14 21 14 13 19}
  numbers: {hp: 195, ac: 19, attack: +11, damage: 2d6+6 slashing + 1d8 acid, attacks: 3, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +6, xp: 11500, spell_dc: 17, spell_attack: 9, spell_modifier: 4, athletics: +6, acrobatics: +2, stealth: +7, perception: +11, strength: +6, dexterity: +7, constitution: +5, intelligence: +2, wisdom: +6, charisma: +4, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend or Acid Arrow (level 3 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 12d8 acid, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Cloud of Insects: {action: inflict, dc: 17, save: dexterity, damage: 4d10 poison, gives: distracted, until: next_turn_end, range: 120, at: other_turn_end, cost: legendary, recharge: 1}, Fear: {spell: Fear, cast_at: 3}, Acid Arrow: {spell: Acid Arrow, cast_at: 2}, Vitriolic Sphere: {spell: Vitriolic Sphere, uses: 1}, Frightful Presence: {spell: Fear, cost: legendary, at: other_turn_end, recharge: 1}, Acid Arrow (level 3 version): {spell: Acid Arrow, cast_at: 3}}
  attacks: [{name: Rend, bonus: +11, damage: 2d6+1d8+6}]
Adult Blue Dragon:
  printed: {challenge: 16, type: dragon, size: huge, hit_dice: 17d12+102, speed: '40 ft., burrow 30 ft., fly 80 ft.', scores: 25 10 23 16 15 20}
  numbers: {hp: 212, ac: 19, attack: +12, damage: 2d8+7 slashing + 1d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +4, xp: 15000, spell_dc: 18, spell_attack: 10, spell_modifier: 5, athletics: +7, acrobatics: +0, stealth: +5, perception: +12, strength: +7, dexterity: +5, constitution: +6, intelligence: +3, wisdom: +7, charisma: +5, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Rend or Shatter, Rend, Rend'}, Tail Swipe: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 11d10 lightning, dc: 19, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Invisibility: {spell: Invisibility, cast_at: 2}, Shatter: {spell: Shatter, cast_at: 2}, Cloaked Flight: {spell: Invisibility, cost: legendary, at: other_turn_end, recharge: 1}, Sonic Boom: {spell: Shatter, cost: legendary, at: other_turn_end, recharge: 1}}
  attacks: [{name: Rend, bonus: +12, damage: 2d8+1d10+7}]
Adult Brass Dragon:
  printed: {challenge: 13, type: dragon, size: huge, hit_dice: 15d12+75, speed: '40 ft., burrow 30 ft., fly 80 ft.', scores: 23 10 21 14 13 17}
  numbers: {hp: 172, ac: 18, attack: +11, damage: 2d10+6 slashing + 1d8 fire, attacks: 3, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +4, xp: 10000, spell_dc: 16, spell_attack: 8, spell_modifier: 3, athletics: +6, acrobatics: +0, stealth: +5, perception: +11, strength: +6, dexterity: +5, constitution: +5, intelligence: +2, wisdom: +6, charisma: +3, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend or Sleep Breath or Scorching Ray, Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 10d8 fire, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 18, save: constitution, gives: incapacitated, until: never, range: 60, area: 60 ft cone, then: unconscious}, Scorching Sands: {action: inflict, dc: 16, save: dexterity, damage: 6d8 fire, only_harms: true, range: 120, at: other_turn_end, cost: legendary, recharge: 1}, Scorching Ray: {spell: Scorching Ray, cast_at: 2}, Blazing Light: {spell: Scorching Ray, cost: legendary, at: other_turn_end, cast_at: 2}}
  attacks: [{name: Rend, bonus: +11, damage: 2d10+1d8+6}]
Adult Bronze Dragon:
  printed: {challenge: 15, type: dragon, size: huge, hit_dice: 17d12+102, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 25 10 23 16 15 20}
  numbers: {hp: 212, ac: 18, attack: +12, damage: 2d8+7 slashing + 1d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +4, xp: 13000, spell_dc: 17, spell_attack: 10, spell_modifier: 5, athletics: +7, acrobatics: +0, stealth: +5, perception: +12, strength: +7, dexterity: +5, constitution: +6, intelligence: +3, wisdom: +7, charisma: +5, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Rend or Repulsion Breath or Guiding Bolt (level 2 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 10d10 lightning, dc: 19, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 19, save: strength, gives: prone, push: 60, range: 30, area: 30 ft cone}, Thunderclap: {action: inflict, dc: 17, save: constitution, damage: 3d6 thunder, only_harms: true, range: 90, area: 20 ft sphere, at: other_turn_end, cost: legendary}, Guiding Bolt: {spell: Guiding Bolt, cast_at: 1}, Guiding Light: {spell: Guiding Bolt, cost: legendary, at: other_turn_end, cast_at: 2}, Guiding Bolt (level 2 version): {spell: Guiding Bolt, cast_at: 2}}
  attacks: [{name: Rend, bonus: +12, damage: 2d8+1d10+7}]
Adult Copper Dragon:
  printed: {challenge: 14, type: dragon, size: huge, hit_dice: 16d12+80, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 23 12 21 18 15 18}
  numbers: {hp: 184, ac: 18, attack: +11, damage: 2d10+6 slashing + 1d8 acid, attacks: 3, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +5, xp: 11500, spell_dc: 17, spell_attack: 9, spell_modifier: 4, athletics: +6, acrobatics: +1, stealth: +6, perception: +12, strength: +6, dexterity: +6, constitution: +5, intelligence: +4, wisdom: +7, charisma: +4, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend or Slowing Breath or Mind Spike (level 4 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 12d8 acid, dc: 18, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 18, save: constitution, gives: reeling, until: next_turn_end, meanwhile: dazed, range: 60, area: 60 ft cone}, Giggling Magic: {action: inflict, dc: 17, save: charisma, damage: 7d6 psychic, gives: jinxed, until: next_turn_end, range: 90, jinxes: 1d6, at: other_turn_end, cost: legendary, recharge: 1}, Mind Spike: {spell: Mind Spike, cast_at: 2}, Mind Jolt: {spell: Mind Spike, cost: legendary, at: other_turn_end, recharge: 1, cast_at: 4}, Mind Spike (level 4 version): {spell: Mind Spike, cast_at: 4}}
  attacks: [{name: Rend, bonus: +11, damage: 2d10+1d8+6}]
Adult Gold Dragon:
  printed: {challenge: 17, type: dragon, size: huge, hit_dice: 18d12+126, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 14 25 16 15 24}
  numbers: {hp: 243, ac: 19, attack: +14, damage: 2d8+8 slashing + 1d8 fire, attacks: 3, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +6, xp: 18000, spell_dc: 21, spell_attack: 13, spell_modifier: 7, athletics: +8, acrobatics: +2, stealth: +8, perception: +14, strength: +8, dexterity: +8, constitution: +7, intelligence: +3, wisdom: +8, charisma: +7, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend or Guiding Bolt (level 2 version) or Weakening Breath, Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 12d10 fire, dc: 21, save: dexterity, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 21, save: strength, gives: weakened, range: 60, area: 60 ft cone, softens: 3}, Banish: {action: inflict, dc: 21, save: charisma, damage: 3d6 force, gives: incapacitated, until: source_turn_start, meanwhile: banished, range: 120, at: other_turn_end, cost: legendary, recharge: 1}, Guiding Bolt: {spell: Guiding Bolt, cast_at: 1}, Flame Strike: {spell: Flame Strike, uses: 1}, Guiding Light: {spell: Guiding Bolt, cost: legendary, at: other_turn_end, cast_at: 2}, Guiding Bolt (level 2 version): {spell: Guiding Bolt, cast_at: 2}}
  attacks: [{name: Rend, bonus: +14, damage: 2d8+1d8+8}]
Adult Green Dragon:
  printed: {challenge: 15, type: dragon, size: huge, hit_dice: 18d12+90, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 12 21 18 15 18}
  numbers: {hp: 207, ac: 19, attack: +11, damage: 2d8+6 slashing + 2d6 poison, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: poisoned, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +5, xp: 13000, spell_dc: 17, spell_attack: 9, spell_modifier: 4, athletics: +6, acrobatics: +1, stealth: +6, perception: +12, strength: +6, dexterity: +6, constitution: +5, intelligence: +4, wisdom: +7, charisma: +4, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend or Mind Spike (level 3 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Poison Breath: {action: save-for-damage, damage: 16d6 poison, dc: 18, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Noxious Miasma: {action: inflict, dc: 17, save: constitution, damage: 2d6 poison, gives: unguarded, until: next_turn_end, range: 90, area: 20 ft sphere, at: other_turn_end, cost: legendary, recharge: 1}, Mind Spike: {spell: Mind Spike, cast_at: 2}, Mind Invasion: {spell: Mind Spike, cost: legendary, at: other_turn_end, cast_at: 3}, Mind Spike (level 3 version): {spell: Mind Spike, cast_at: 3}}
  attacks: [{name: Rend, bonus: +11, damage: 2d8+2d6+6}]
Adult Red Dragon:
  printed: {challenge: 17, type: dragon, size: huge, hit_dice: 19d12+133, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 27 10 25 16 13 23}
  numbers: {hp: 256, ac: 19, attack: +14, damage: 1d10+8 slashing + 2d4 fire, attacks: 3, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +4, xp: 18000, spell_dc: 20, spell_attack: 12, spell_modifier: 6, athletics: +8, acrobatics: +0, stealth: +6, perception: +13, strength: +8, dexterity: +6, constitution: +7, intelligence: +3, wisdom: +7, charisma: +6, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend or Scorching Ray, Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 17d6 fire, dc: 21, save: dexterity, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Command: {spell: Command, cast_at: 1}, Scorching Ray: {spell: Scorching Ray, cast_at: 2}, Fireball: {spell: Fireball, uses: 1}, Commanding Presence: {spell: Command, cost: legendary, at: other_turn_end, recharge: 1, cast_at: 2}, Fiery Rays: {spell: Scorching Ray, cost: legendary, at: other_turn_end, recharge: 1}}
  attacks: [{name: Rend, bonus: +14, damage: 1d10+2d4+8}]
Adult Silver Dragon:
  printed: {challenge: 16, type: dragon, size: huge, hit_dice: 16d12+112, speed: '40 ft., fly 80 ft.', scores: 27 10 25 16 13 22}
  numbers: {hp: 216, ac: 19, attack: +13, damage: 2d8+8 slashing + 1d8 cold, attacks: 3, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +4, xp: 15000, spell_dc: 19, spell_attack: 11, spell_modifier: 6, athletics: +8, acrobatics: +0, stealth: +5, perception: +11, strength: +8, dexterity: +5, constitution: +7, intelligence: +3, wisdom: +6, charisma: +6, unarmed_dc: 21}
  abilities: {Multiattack: {makes: 'Rend or Paralyzing Breath or Ice Knife, Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 12d8 cold, dc: 20, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 20, save: constitution, gives: incapacitated, until: never, range: 60, area: 60 ft cone, then: paralyzed}, Cold Gale: {action: inflict, dc: 19, save: dexterity, damage: 4d6 cold, half: true, only_harms: true, push: 30, range: 60, area: 60 ft line, at: other_turn_end, cost: legendary, recharge: 1}, Hold Monster: {spell: Hold Monster, cast_at: 5}, Ice Knife: {spell: Ice Knife, cast_at: 1}, Ice Storm: {spell: Ice Storm, uses: 1}, Chill: {spell: Hold Monster, cost: legendary, at: other_turn_end, recharge: 1}}
  attacks: [{name: Rend, bonus: +13, damage: 2d8+1d8+8}]
Adult White Dragon:
  printed: {challenge: 13, type: dragon, size: huge, hit_dice: 16d12+96, speed: '40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.', scores: 22 10 22 8 12 12}
  numbers: {hp: 200, ac: 18, attack: +11, damage: 2d6+6 slashing + 1d8 cold, attacks: 3, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 3, size: huge, type: dragon, speed: 40, initiative: +4, xp: 10000, spell_dc: 14, spell_attack: 6, spell_modifier: 1, athletics: +6, acrobatics: +0, stealth: +5, perception: +11, strength: +6, dexterity: +5, constitution: +6, intelligence: -1, wisdom: +6, charisma: +1, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 12d8 cold, dc: 19, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}, Freezing Burst: {action: inflict, dc: 14, save: constitution, damage: 2d6 cold, gives: immobile, until: next_turn_end, range: 120, area: 30 ft sphere, at: other_turn_end, cost: legendary, recharge: 1}, Frightful Presence: {spell: Fear, cost: legendary, at: other_turn_end, recharge: 1}}
  attacks: [{name: Rend, bonus: +11, damage: 2d6+1d8+6}]
Air Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+24, speed: '10 ft., fly 90 ft. (hover)', scores: 14 20 14 6 10 6}
  numbers: {hp: 90, ac: 15, attack: +8, damage: 2d8+5, attacks: 2, damage_type: thunder, resistances: 'bludgeoning, lightning, piercing, slashing', immunities: 'poison, thunder', condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: large, type: elemental, speed: 90, initiative: +5, xp: 1800, athletics: +2, acrobatics: +5, stealth: +5, perception: +0, strength: +2, dexterity: +5, constitution: +2, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Thunderous Slam, Thunderous Slam'}, Thunderous Slam: {action: attack, reach: 10}, Whirlwind: {action: inflict, dc: 13, save: strength, damage: 4d10+2 thunder, half: true, gives: prone, push: 20, range: 5, largest: medium, recharge: 4}}
  attacks: [{name: Thunderous Slam, bonus: +8, damage: 2d8+5}]
Allosaurus:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 6d10+18, speed: 60 ft., scores: 19 13 17 2 12 5}
  numbers: {hp: 51, ac: 13, attack: +6, damage: 2d10+4, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 60, initiative: +1, xp: 450, athletics: +4, acrobatics: +1, stealth: +1, perception: +5, strength: +4, dexterity: +1, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 14}
  abilities: {Bite: {action: attack}, Claws: {action: attack, attack: +6, damage: 1d8+4 slashing}, Claws (charge): {action: attack, attack: +6, damage: 1d8+4 slashing, needs: charging, on_hit: 'Claws (charge: prone)'}, 'Claws (charge: prone)': {action: inflict, no_save: true, gives: prone, largest: large}, Bite (follow-up): {action: attack, needs: 'charging, prone', cost: free}}
  attacks: [{name: Bite, bonus: +6, damage: 2d10+4}, {name: Claws, bonus: +6, damage: 1d8+4}]
Ancient Black Dragon:
  printed: {challenge: 21, type: dragon, size: gargantuan, hit_dice: 21d20+147, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 14 25 16 15 22}
  numbers: {hp: 367, ac: 22, attack: +15, damage: 2d8+8 slashing + 2d8 acid, attacks: 3, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +6, xp: 33000, spell_dc: 21, spell_attack: 13, spell_modifier: 6, athletics: +8, acrobatics: +2, stealth: +9, perception: +16, strength: +8, dexterity: +9, constitution: +7, intelligence: +3, wisdom: +9, charisma: +6, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Rend or Acid Arrow (level 4 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Acid Breath: {action: save-for-damage, damage: 15d8 acid, dc: 22, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Cloud of Insects: {action: inflict, dc: 21, save: dexterity, damage: 6d10 poison, gives: distracted, until: next_turn_end, range: 120, at: other_turn_end, cost: legendary, recharge: 1}, Fear: {spell: Fear, cast_at: 3}, Acid Arrow: {spell: Acid Arrow, cast_at: 2}, Vitriolic Sphere: {spell: Vitriolic Sphere, uses: 1}, Frightful Presence: {spell: Fear, cost: legendary, at: other_turn_end, recharge: 1}, Acid Arrow (level 4 version): {spell: Acid Arrow, cast_at: 4}}
  attacks: [{name: Rend, bonus: +15, damage: 2d8+2d8+8}]
Ancient Blue Dragon:
  printed: {challenge: 23, type: dragon, size: gargantuan, hit_dice: 26d20+208, speed: '40 ft., burrow 40 ft., fly 80 ft.', scores: 29 10 27 18 17 25}
  numbers: {hp: 481, ac: 22, attack: +16, damage: 2d8+9 slashing + 2d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +4, xp: 50000, spell_dc: 22, spell_attack: 14, spell_modifier: 7, athletics: +9, acrobatics: +0, stealth: +7, perception: +17, strength: +9, dexterity: +7, constitution: +8, intelligence: +4, wisdom: +10, charisma: +7, unarmed_dc: 24}
  abilities: {Multiattack: {makes: 'Rend or Shatter (level 3 version), Rend, Rend'}, Tail Swipe: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Lightning Breath: {action: save-for-damage, damage: 16d10 lightning, dc: 23, save: dexterity, half: true, range: 120, area: 120 ft line, magic: false, recharge: 5}, Invisibility: {spell: Invisibility, cast_at: 2}, Shatter: {spell: Shatter, cast_at: 2}, Cloaked Flight: {spell: Invisibility, cost: legendary, at: other_turn_end, recharge: 1}, Sonic Boom: {spell: Shatter, cost: legendary, at: other_turn_end, recharge: 1, cast_at: 3}, Shatter (level 3 version): {spell: Shatter, cast_at: 3}}
  attacks: [{name: Rend, bonus: +16, damage: 2d8+2d10+9}]
Ancient Brass Dragon:
  printed: {challenge: 20, type: dragon, size: gargantuan, hit_dice: 19d20+133, speed: '40 ft., burrow 40 ft., fly 80 ft.', scores: 27 10 25 16 15 22}
  numbers: {hp: 332, ac: 20, attack: +14, damage: 2d10+8 slashing + 2d6 fire, attacks: 3, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +4, xp: 25000, spell_dc: 20, spell_attack: 12, spell_modifier: 6, athletics: +8, acrobatics: +0, stealth: +6, perception: +14, strength: +8, dexterity: +6, constitution: +7, intelligence: +3, wisdom: +8, charisma: +6, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend or Sleep Breath or Scorching Ray (level 3 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Fire Breath: {action: save-for-damage, damage: 13d8 fire, dc: 21, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 21, save: constitution, gives: incapacitated, until: never, range: 90, area: 90 ft cone, then: unconscious}, Scorching Sands: {action: inflict, dc: 20, save: dexterity, damage: 8d8 fire, only_harms: true, range: 120, at: other_turn_end, cost: legendary, recharge: 1}, Scorching Ray: {spell: Scorching Ray, cast_at: 2}, Blazing Light: {spell: Scorching Ray, cost: legendary, at: other_turn_end, cast_at: 3}, Scorching Ray (level 3 version): {spell: Scorching Ray, cast_at: 3}}
  attacks: [{name: Rend, bonus: +14, damage: 2d10+2d6+8}]
Ancient Bronze Dragon:
  printed: {challenge: 22, type: dragon, size: gargantuan, hit_dice: 24d20+192, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 29 10 27 18 17 25}
  numbers: {hp: 444, ac: 22, attack: +16, damage: 2d8+9 slashing + 2d8 lightning, attacks: 3, damage_type: slashing, immunities: lightning, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +4, xp: 41000, spell_dc: 22, spell_attack: 14, spell_modifier: 7, athletics: +9, acrobatics: +0, stealth: +7, perception: +17, strength: +9, dexterity: +7, constitution: +8, intelligence: +4, wisdom: +10, charisma: +7, unarmed_dc: 24}
  abilities: {Multiattack: {makes: 'Rend or Repulsion Breath or Guiding Bolt (level 2 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Lightning Breath: {action: save-for-damage, damage: 15d10 lightning, dc: 23, save: dexterity, half: true, range: 120, area: 120 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 23, save: strength, gives: prone, push: 60, range: 30, area: 30 ft cone}, Thunderclap: {action: inflict, dc: 22, save: constitution, damage: 3d8 thunder, only_harms: true, range: 120, area: 20 ft sphere, at: other_turn_end, cost: legendary}, Guiding Bolt: {spell: Guiding Bolt, cast_at: 1}, Guiding Light: {spell: Guiding Bolt, cost: legendary, at: other_turn_end, cast_at: 2}, Guiding Bolt (level 2 version): {spell: Guiding Bolt, cast_at: 2}}
  attacks: [{name: Rend, bonus: +16, damage: 2d8+2d8+9}]
Ancient Copper Dragon:
  printed: {challenge: 21, type: dragon, size: gargantuan, hit_dice: 21d20+147, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 27 12 25 20 17 22}
  numbers: {hp: 367, ac: 21, attack: +15, damage: 2d10+8 slashing + 2d8 acid, attacks: 3, damage_type: slashing, immunities: acid, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +5, xp: 33000, spell_dc: 21, spell_attack: 13, spell_modifier: 6, athletics: +8, acrobatics: +1, stealth: +8, perception: +17, strength: +8, dexterity: +8, constitution: +7, intelligence: +5, wisdom: +10, charisma: +6, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Rend or Slowing Breath or Mind Spike (level 5 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Acid Breath: {action: save-for-damage, damage: 14d8 acid, dc: 22, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 22, save: constitution, gives: reeling, until: next_turn_end, meanwhile: dazed, range: 90, area: 90 ft cone}, Giggling Magic: {action: inflict, dc: 21, save: charisma, damage: 9d6 psychic, gives: jinxed, until: next_turn_end, range: 120, jinxes: 1d8, at: other_turn_end, cost: legendary, recharge: 1}, Mind Spike: {spell: Mind Spike, cast_at: 2}, Mind Jolt: {spell: Mind Spike, cost: legendary, at: other_turn_end, recharge: 1, cast_at: 5}, Mind Spike (level 5 version): {spell: Mind Spike, cast_at: 5}}
  attacks: [{name: Rend, bonus: +15, damage: 2d10+2d8+8}]
Ancient Gold Dragon:
  printed: {challenge: 24, type: dragon, size: gargantuan, hit_dice: 28d20+252, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 30 14 29 18 17 28}
  numbers: {hp: 546, ac: 22, attack: +17, damage: 2d8+10 slashing + 2d8 fire, attacks: 3, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +6, xp: 62000, spell_dc: 24, spell_attack: 16, spell_modifier: 9, athletics: +10, acrobatics: +2, stealth: +9, perception: +17, strength: +10, dexterity: +9, constitution: +9, intelligence: +4, wisdom: +10, charisma: +9, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Rend or Guiding Bolt (level 4 version) or Weakening Breath, Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Fire Breath: {action: save-for-damage, damage: 13d10 fire, dc: 24, save: dexterity, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 24, save: strength, gives: weakened, range: 90, area: 90 ft cone, softens: 5}, Banish: {action: inflict, dc: 24, save: charisma, damage: 7d6 force, gives: incapacitated, until: source_turn_start, meanwhile: banished, range: 120, at: other_turn_end, cost: legendary, recharge: 1}, Guiding Bolt: {spell: Guiding Bolt, cast_at: 1}, Flame Strike: {spell: Flame Strike, uses: 1}, Guiding Light: {spell: Guiding Bolt, cost: legendary, at: other_turn_end, cast_at: 4}, Guiding Bolt (level 4 version): {spell: Guiding Bolt, cast_at: 4}}
  attacks: [{name: Rend, bonus: +17, damage: 2d8+2d8+10}]
Ancient Green Dragon:
  printed: {challenge: 22, type: dragon, size: gargantuan, hit_dice: 23d20+161, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 27 12 25 20 17 22}
  numbers: {hp: 402, ac: 21, attack: +15, damage: 2d8+8 slashing + 3d6 poison, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: poisoned, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +5, xp: 41000, spell_dc: 21, spell_attack: 13, spell_modifier: 6, athletics: +8, acrobatics: +1, stealth: +8, perception: +17, strength: +8, dexterity: +8, constitution: +7, intelligence: +5, wisdom: +10, charisma: +6, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Rend or Mind Spike (level 5 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Poison Breath: {action: save-for-damage, damage: 22d6 poison, dc: 22, save: constitution, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Noxious Miasma: {action: inflict, dc: 21, save: constitution, damage: 5d6 poison, gives: unguarded, until: next_turn_end, range: 90, area: 30 ft sphere, at: other_turn_end, cost: legendary, recharge: 1}, Mind Spike: {spell: Mind Spike, cast_at: 2}, Modify Memory: {spell: Modify Memory, uses: 1}, Mind Invasion: {spell: Mind Spike, cost: legendary, at: other_turn_end, cast_at: 5}, Mind Spike (level 5 version): {spell: Mind Spike, cast_at: 5}}
  attacks: [{name: Rend, bonus: +15, damage: 2d8+3d6+8}]
Ancient Red Dragon:
  printed: {challenge: 24, type: dragon, size: gargantuan, hit_dice: 26d20+234, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 30 10 29 18 15 27}
  numbers: {hp: 507, ac: 22, attack: +17, damage: 2d8+10 slashing + 3d6 fire, attacks: 3, damage_type: slashing, immunities: fire, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +4, xp: 62000, spell_dc: 23, spell_attack: 15, spell_modifier: 8, athletics: +10, acrobatics: +0, stealth: +7, perception: +16, strength: +10, dexterity: +7, constitution: +9, intelligence: +4, wisdom: +9, charisma: +8, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Rend or Scorching Ray (level 3 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Fire Breath: {action: save-for-damage, damage: 26d6 fire, dc: 24, save: dexterity, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Command: {spell: Command, cast_at: 1}, Scorching Ray: {spell: Scorching Ray, cast_at: 2}, Fireball: {spell: Fireball, uses: 1}, Commanding Presence: {spell: Command, cost: legendary, at: other_turn_end, recharge: 1, cast_at: 2}, Fiery Rays: {spell: Scorching Ray, cost: legendary, at: other_turn_end, recharge: 1, cast_at: 3}, Scorching Ray (level 3 version): {spell: Scorching Ray, cast_at: 3}}
  attacks: [{name: Rend, bonus: +17, damage: 2d8+3d6+10}]
Ancient Silver Dragon:
  printed: {challenge: 23, type: dragon, size: gargantuan, hit_dice: 24d20+216, speed: '40 ft., fly 80 ft.', scores: 30 10 29 18 15 26}
  numbers: {hp: 468, ac: 22, attack: +17, damage: 2d8+10 slashing + 2d8 cold, attacks: 3, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +4, xp: 50000, spell_dc: 23, spell_attack: 15, spell_modifier: 8, athletics: +10, acrobatics: +0, stealth: +7, perception: +16, strength: +10, dexterity: +7, constitution: +9, intelligence: +4, wisdom: +9, charisma: +8, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Rend or Paralyzing Breath or Ice Knife (level 2 version), Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Cold Breath: {action: save-for-damage, damage: 15d8 cold, dc: 24, save: constitution, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 24, save: constitution, gives: incapacitated, until: never, range: 90, area: 90 ft cone, then: paralyzed}, Cold Gale: {action: inflict, dc: 23, save: dexterity, damage: 4d6 cold, half: true, only_harms: true, push: 30, range: 60, area: 60 ft line, at: other_turn_end, cost: legendary, recharge: 1}, Hold Monster: {spell: Hold Monster, cast_at: 5}, Ice Knife: {spell: Ice Knife, cast_at: 1}, Ice Storm: {spell: Ice Storm, uses: 1}, Chill: {spell: Hold Monster, cost: legendary, at: other_turn_end, recharge: 1}, Ice Knife (level 2 version): {spell: Ice Knife, cast_at: 2}}
  attacks: [{name: Rend, bonus: +17, damage: 2d8+2d8+10}]
Ancient White Dragon:
  printed: {challenge: 20, type: dragon, size: gargantuan, hit_dice: 18d20+144, speed: '40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.', scores: 26 10 26 10 13 18}
  numbers: {hp: 333, ac: 20, attack: +14, damage: 2d8+8 slashing + 2d6 cold, attacks: 3, damage_type: slashing, immunities: cold, legendary_actions: 3, legendary_resistance: 4, size: gargantuan, type: dragon, speed: 40, initiative: +4, xp: 25000, spell_dc: 18, spell_attack: 10, spell_modifier: 4, athletics: +8, acrobatics: +0, stealth: +6, perception: +13, strength: +8, dexterity: +6, constitution: +8, intelligence: +0, wisdom: +7, charisma: +4, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Pounce: {makes: Rend, cost: legendary, at: other_turn_end}, Rend: {action: attack, reach: 15}, Cold Breath: {action: save-for-damage, damage: 14d8 cold, dc: 22, save: constitution, half: true, range: 90, area: 90 ft cone, magic: false, recharge: 5}, Freezing Burst: {action: inflict, dc: 20, save: constitution, damage: 4d6 cold, gives: immobile, until: next_turn_end, range: 120, area: 30 ft sphere, at: other_turn_end, cost: legendary, recharge: 1}, Frightful Presence: {spell: Fear, cost: legendary, at: other_turn_end, recharge: 1}}
  attacks: [{name: Rend, bonus: +14, damage: 2d8+2d6+8}]
Animated Armor:
  printed: {challenge: 1, type: construct, size: medium, hit_dice: 6d8+6, speed: 25 ft., scores: 14 11 13 1 3 1}
  numbers: {hp: 33, ac: 18, attack: +4, damage: 1d6+2, attacks: 2, damage_type: bludgeoning, immunities: 'poison, psychic', condition_immunities: 'charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned', size: medium, type: construct, speed: 25, initiative: +2, xp: 200, athletics: +2, acrobatics: +0, stealth: +0, perception: -4, strength: +2, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  attacks: [{name: Slam, bonus: +4, damage: 1d6+2}]
Animated Flying Sword:
  printed: {challenge: 1/4, type: construct, size: small, hit_dice: 4d6, speed: '5 ft., fly 50 ft. (hover)', scores: 12 15 11 1 5 1}
  numbers: {hp: 14, ac: 17, attack: +4, damage: 1d8+2, attacks: 1, damage_type: slashing, immunities: 'poison, psychic', condition_immunities: 'charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned', size: small, type: construct, speed: 50, initiative: +4, xp: 50, athletics: +1, acrobatics: +2, stealth: +2, perception: -3, strength: +1, dexterity: +4, constitution: +0, intelligence: -5, wisdom: -3, charisma: -5, unarmed_dc: 11}
  abilities: {Slash: {action: attack}}
  attacks: [{name: Slash, bonus: +4, damage: 1d8+2}]
Animated Rug of Smothering:
  printed: {challenge: 2, type: construct, size: large, hit_dice: 5d10, speed: 10 ft., scores: 17 14 10 1 3 1}
  numbers: {hp: 27, ac: 12, attack: +5, damage: 2d6+3, attacks: 1, damage_type: bludgeoning, immunities: 'poison, psychic', condition_immunities: 'charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned', escape_dc: 13, size: large, type: construct, speed: 10, initiative: +4, xp: 450, athletics: +3, acrobatics: +2, stealth: +2, perception: -4, strength: +3, dexterity: +2, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 13}
  abilities: {Smother: {action: attack}}
  attacks: [{name: Smother, bonus: +5, damage: 2d6+3}]
  not_counted: ['Smother: its other effects']
Ankheg:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 6d10+12, speed: '30 ft., burrow 10 ft.', scores: 17 11 14 1 13 6}
  numbers: {hp: 45, ac: 14, attack: +5, damage: 2d6+3 slashing + 1d6 acid, attacks: 1, damage_type: slashing, escape_dc: 13, size: large, type: monstrosity, speed: 30, initiative: +0, xp: 450, athletics: +3, acrobatics: +0, stealth: +0, perception: +1, strength: +3, dexterity: +0, constitution: +2, intelligence: -5, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack, edge: held, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, largest: large}, Acid Spray: {action: save-for-damage, damage: 4d6 acid, dc: 12, save: dexterity, half: true, range: 30, area: 30 ft line, magic: false, recharge: 6}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+1d6+3}]
Ankylosaurus:
  printed: {challenge: 3, type: beast, size: huge, hit_dice: 8d12+16, speed: 30 ft., scores: 19 11 15 2 12 5}
  numbers: {hp: 68, ac: 15, attack: +6, damage: 1d10+4, attacks: 2, damage_type: bludgeoning, size: huge, type: beast, speed: 30, initiative: +0, xp: 700, athletics: +4, acrobatics: +0, stealth: +0, perception: +1, strength: +6, dexterity: +0, constitution: +2, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Tail, Tail'}, Tail: {action: attack, reach: 10, on_hit: Tail (prone)}, Tail (prone): {action: inflict, no_save: true, gives: prone, largest: huge}}
  attacks: [{name: Tail, bonus: +6, damage: 1d10+4}]
Ape:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8+6, speed: '30 ft., climb 30 ft.', scores: 16 14 14 6 12 7}
  numbers: {hp: 19, ac: 12, attack: +5, damage: 1d4+3, attacks: 2, damage_type: bludgeoning, size: medium, type: beast, speed: 30, initiative: +2, xp: 100, athletics: +5, acrobatics: +2, stealth: +2, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack}, Rock: {action: ranged-attack, attack: +5, damage: 2d6+3 bludgeoning, range: 25, long_range: 50, recharge: 6}}
  attacks: [{name: Fist, bonus: +5, damage: 1d4+3}, {name: Rock, bonus: +5, damage: 2d6+3}]
Archelon:
  printed: {challenge: 4, type: beast, size: huge, hit_dice: 12d12+12, speed: '20 ft., swim 80 ft.', scores: 18 16 13 4 14 6}
  numbers: {hp: 90, ac: 17, attack: +6, damage: 3d6+4, attacks: 2, damage_type: piercing, size: huge, type: beast, speed: 20, initiative: +3, xp: 1100, athletics: +4, acrobatics: +3, stealth: +5, perception: +2, strength: +4, dexterity: +3, constitution: +1, intelligence: -3, wisdom: +2, charisma: -2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 3d6+4}]
Archmage:
  printed: {challenge: 12, type: humanoid, size: medium, hit_dice: 31d8+31, speed: 30 ft., scores: 10 14 12 20 15 16}
  numbers: {hp: 170, ac: 17, attack: +9, damage: 4d10+5, attacks: 4, damage_type: force, immunities: psychic, condition_immunities: charmed, features: magic_resistance, size: medium, type: humanoid, speed: 30, initiative: +6, xp: 8400, spell_dc: 17, spell_attack: 9, spell_modifier: 5, athletics: +0, acrobatics: +2, stealth: +2, perception: +6, strength: +0, dexterity: +2, constitution: +1, intelligence: +9, wisdom: +6, charisma: +3, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Arcane Burst or Arcane Burst (ranged), Arcane Burst or Arcane Burst (ranged), Arcane Burst or Arcane Burst (ranged), Arcane Burst or Arcane Burst (ranged)'}, Arcane Burst: {action: attack}, Arcane Burst (ranged): {action: ranged-attack, attack: +9, damage: 4d10+5 force, range: 150, long_range: 150}, Invisibility: {spell: Invisibility, cast_at: 2}, Mage Armor: {spell: Mage Armor, cast_at: 1, cast_before: true}, Lightning Bolt: {spell: Lightning Bolt, uses: 2}, Cone of Cold: {spell: Cone of Cold, uses: 1}, Shield: {spell: Shield, cost: reaction, uses: 3}}
  attacks: [{name: Arcane Burst, bonus: +9, damage: 4d10+5}]
  not_counted: [Mind Blank, Counterspell]
Assassin:
  printed: {challenge: 8, type: humanoid, size: medium, hit_dice: 15d8+30, speed: 30 ft., scores: 11 18 14 16 11 10}
  numbers: {hp: 97, ac: 16, attack: +7, damage: 1d6+4 piercing + 5d6 poison, attacks: 3, damage_type: piercing, resistances: poison, evasion: true, size: medium, type: humanoid, speed: 30, initiative: +10, xp: 3900, athletics: +0, acrobatics: +7, stealth: +10, perception: +6, strength: +0, dexterity: +7, constitution: +2, intelligence: +6, wisdom: +0, charisma: +0, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Shortsword or Light Crossbow, Shortsword or Light Crossbow, Shortsword or Light Crossbow'}, Shortsword: {action: attack, on_hit: Shortsword (poisoned)}, Shortsword (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_start}, Light Crossbow: {action: ranged-attack, attack: +7, damage: 1d8+4 piercing + 6d6 poison, range: 80, long_range: 320}}
  traits: {rush: {feet: 30}}
  attacks: [{name: Shortsword, bonus: +7, damage: 1d6+5d6+4}, {name: Light Crossbow, bonus: +7, damage: 1d8+6d6+4}]
Awakened Shrub:
  printed: {challenge: 0, type: plant, size: small, hit_dice: 3d6, speed: 20 ft., scores: 3 8 11 10 10 6}
  numbers: {hp: 10, ac: 9, attack: +1, damage: 1, attacks: 1, damage_type: slashing, resistances: piercing, vulnerabilities: fire, size: small, type: plant, speed: 20, initiative: -1, xp: 0, athletics: -4, acrobatics: -1, stealth: -1, perception: +0, strength: -4, dexterity: -1, constitution: +0, intelligence: +0, wisdom: +0, charisma: -2, unarmed_dc: 6}
  abilities: {Rake: {action: attack}}
  attacks: [{name: Rake, bonus: +1, damage: 1}]
Awakened Tree:
  printed: {challenge: 2, type: plant, size: huge, hit_dice: 7d12+14, speed: 20 ft., scores: 19 6 15 10 10 7}
  numbers: {hp: 59, ac: 13, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, resistances: 'bludgeoning, piercing', vulnerabilities: fire, size: huge, type: plant, speed: 20, initiative: -2, xp: 450, athletics: +4, acrobatics: -2, stealth: -2, perception: +0, strength: +4, dexterity: -2, constitution: +2, intelligence: +0, wisdom: +0, charisma: -2, unarmed_dc: 14}
  abilities: {Slam: {action: attack, reach: 10}}
  attacks: [{name: Slam, bonus: +6, damage: 2d8+4}]
Axe Beak:
  printed: {challenge: 1/4, type: monstrosity, size: large, hit_dice: 3d10+3, speed: 50 ft., scores: 14 12 12 2 10 5}
  numbers: {hp: 19, ac: 11, attack: +4, damage: 1d6+2, attacks: 1, damage_type: slashing, size: large, type: monstrosity, speed: 50, initiative: +1, xp: 50, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1d6+2}]
Azer Sentinel:
  printed: {challenge: 2, type: elemental, size: medium, hit_dice: 6d8+12, speed: 30 ft., scores: 17 12 15 12 13 10}
  numbers: {hp: 39, ac: 17, attack: +5, damage: 1d10+3 bludgeoning + 1d6 fire, attacks: 1, damage_type: bludgeoning, immunities: 'fire, poison', condition_immunities: poisoned, size: medium, type: elemental, speed: 30, initiative: +1, xp: 450, athletics: +3, acrobatics: +1, stealth: +1, perception: +1, strength: +3, dexterity: +1, constitution: +4, intelligence: +1, wisdom: +1, charisma: +0, unarmed_dc: 13}
  abilities: {Burning Hammer: {action: attack}, Fire Aura: {action: inflict, no_save: true, damage: 1d10 fire, only_harms: true, range: 5, area: all, at: turn_end}}
  attacks: [{name: Burning Hammer, bonus: +5, damage: 1d10+1d6+3}]
Baboon:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: '30 ft., climb 30 ft.', scores: 8 14 11 4 12 6}
  numbers: {hp: 3, ac: 12, attack: +1, damage: 1d4-1, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 30, initiative: +2, xp: 0, athletics: -1, acrobatics: +2, stealth: +2, perception: +1, strength: -1, dexterity: +2, constitution: +0, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 9}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1d4-1}]
Badger:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4+3, speed: '20 ft., burrow 5 ft.', scores: 10 11 16 2 12 5}
  numbers: {hp: 5, ac: 11, attack: +2, damage: 1, attacks: 1, damage_type: piercing, resistances: poison, size: tiny, type: beast, speed: 20, initiative: +0, xp: 0, athletics: +0, acrobatics: +0, stealth: +0, perception: +3, strength: +0, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 10}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1}]
Balor:
  printed: {challenge: 19, type: fiend, size: huge, hit_dice: 23d12+138, speed: '40 ft., fly 80 ft.', scores: 26 15 22 20 16 22}
  numbers: {hp: 287, ac: 19, attack: +14, damage: 3d8+8 force + 4d10 lightning, attacks: 1, damage_type: force, resistances: 'cold, lightning', immunities: 'fire, poison', condition_immunities: 'charmed, frightened, poisoned', features: magic_resistance, legendary_resistance: 3, size: huge, type: fiend, speed: 40, initiative: +14, xp: 22000, athletics: +8, acrobatics: +2, stealth: +2, perception: +9, strength: +8, dexterity: +2, constitution: +12, intelligence: +5, wisdom: +9, charisma: +6, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Flame Whip, Lightning Blade'}, Flame Whip: {action: attack, attack: +14, damage: 3d6+8 force + 5d6 fire, reach: 30, on_hit: Flame Whip (prone)}, Flame Whip (prone): {action: inflict, no_save: true, gives: prone, largest: huge}, Lightning Blade: {action: attack, reach: 10, on_hit: Lightning Blade (reeling)}, Lightning Blade (reeling): {action: inflict, no_save: true, gives: reeling, until: source_turn_start}, Death Throes: {action: save-for-damage, damage: 9d6 fire + 9d6 force, dc: 20, save: dexterity, half: true, range: 30, area: all, magic: false, at: dropping}, Fire Aura: {action: inflict, no_save: true, damage: 3d8 fire, only_harms: true, range: 5, area: all, at: turn_end}}
  attacks: [{name: Flame Whip, bonus: +14, damage: 3d6+5d6+8}, {name: Lightning Blade, bonus: +14, damage: 3d8+4d10+8}]
Bandit:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 11 12 12 10 10 10}
  numbers: {hp: 11, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +0, strength: +0, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 10}
  abilities: {Scimitar: {action: attack}, Light Crossbow: {action: ranged-attack, attack: +3, damage: 1d8+1 piercing, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +3, damage: 1d6+1}, {name: Light Crossbow, bonus: +3, damage: 1d8+1}]
Bandit Captain:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 8d8+16, speed: 30 ft., scores: 15 16 14 14 11 14}
  numbers: {hp: 52, ac: 15, attack: +5, damage: 1d6+3, attacks: 2, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +3, xp: 450, athletics: +4, acrobatics: +3, stealth: +3, perception: +0, strength: +4, dexterity: +5, constitution: +2, intelligence: +2, wisdom: +2, charisma: +2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Scimitar or Pistol, Scimitar or Pistol'}, Scimitar: {action: attack}, Pistol: {action: ranged-attack, attack: +5, damage: 1d10+3 piercing, range: 30, long_range: 90}}
  attacks: [{name: Scimitar, bonus: +5, damage: 1d6+3}, {name: Pistol, bonus: +5, damage: 1d10+3}]
Barbed Devil:
  printed: {challenge: 5, type: fiend, size: medium, hit_dice: 13d8+52, speed: '30 ft., climb 30 ft.', scores: 16 17 18 12 14 14}
  numbers: {hp: 110, ac: 15, attack: +6, damage: 2d10+3, attacks: 1, damage_type: slashing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, escape_dc: 13, size: medium, type: fiend, speed: 30, initiative: +3, xp: 1800, athletics: +3, acrobatics: +3, stealth: +3, perception: +8, strength: +6, dexterity: +3, constitution: +7, intelligence: +1, wisdom: +5, charisma: +5, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Claws, Tail'}, Multiattack 2: {makes: 'Hurl Flame, Hurl Flame'}, Claws: {action: attack, attack: +6, damage: 2d6+3 piercing, on_hit: Claws (grappled)}, Claws (grappled): {action: inflict, no_save: true, gives: grappled, largest: large, holds: 1}, Tail: {action: attack, reach: 10}, Hurl Flame: {action: ranged-attack, attack: +5, damage: 5d6 fire, range: 150, long_range: 150}, Barbed Hide: {action: inflict, no_save: true, damage: 1d10 piercing, only_harms: true, area: all, needs: grappling, at: turn_start}}
  attacks: [{name: Claws, bonus: +6, damage: 2d6+3}, {name: Tail, bonus: +6, damage: 2d10+3}, {name: Hurl Flame, bonus: +5, damage: 5d6}]
Basilisk:
  printed: {challenge: 3, type: monstrosity, size: medium, hit_dice: 8d8+16, speed: 20 ft., scores: 16 8 15 2 8 7}
  numbers: {hp: 52, ac: 15, attack: +5, damage: 2d6+3 piercing + 2d6 poison, attacks: 1, damage_type: piercing, size: medium, type: monstrosity, speed: 20, initiative: -1, xp: 700, athletics: +3, acrobatics: -1, stealth: -1, perception: -1, strength: +3, dexterity: -1, constitution: +2, intelligence: -4, wisdom: -1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack}, Petrifying Gaze: {action: inflict, dc: 12, save: constitution, gives: restrained, until: never, range: 30, area: 30 ft cone, then: petrified, cost: bonus, recharge: 4}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+2d6+3}]
Bat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., fly 30 ft.', scores: 2 15 8 2 12 4}
  numbers: {hp: 1, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 30, initiative: +2, xp: 0, athletics: -4, acrobatics: +2, stealth: +2, perception: +1, strength: -4, dexterity: +2, constitution: -1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1}]
Bearded Devil:
  printed: {challenge: 3, type: fiend, size: medium, hit_dice: 9d8+18, speed: 30 ft., scores: 16 15 15 9 11 14}
  numbers: {hp: 58, ac: 13, attack: +5, damage: 1d10+3, attacks: 1, damage_type: slashing, resistances: cold, immunities: 'fire, poison', condition_immunities: 'frightened, poisoned', features: magic_resistance, size: medium, type: fiend, speed: 30, initiative: +2, xp: 700, athletics: +3, acrobatics: +2, stealth: +2, perception: +0, strength: +5, dexterity: +2, constitution: +4, intelligence: -1, wisdom: +0, charisma: +4, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Beard, Infernal Glaive'}, Beard: {action: attack, attack: +5, damage: 1d8+3 piercing, on_hit: Beard (poisoned)}, Beard (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_start, meanwhile: unhealing}, Infernal Glaive: {action: attack, reach: 10, on_hit: Infernal Glaive (bleeding)}, Infernal Glaive (bleeding): {action: inflict, dc: 12, save: constitution, gives: bleeding, until: never, each_turn: 1d10}}
  attacks: [{name: Beard, bonus: +5, damage: 1d8+3}, {name: Infernal Glaive, bonus: +5, damage: 1d10+3}]
Behir:
  printed: {challenge: 11, type: monstrosity, size: huge, hit_dice: 16d12+64, speed: '50 ft., climb 50 ft.', scores: 23 16 18 7 14 12}
  numbers: {hp: 168, ac: 17, attack: +10, damage: 2d12+6 piercing + 2d10 lightning, attacks: 1, damage_type: piercing, immunities: lightning, escape_dc: 16, size: huge, type: monstrosity, speed: 50, initiative: +3, xp: 7200, athletics: +6, acrobatics: +3, stealth: +7, perception: +6, strength: +6, dexterity: +3, constitution: +4, intelligence: -2, wisdom: +2, charisma: +1, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Bite, Constrict'}, Bite: {action: attack, reach: 10}, Constrict: {action: inflict, dc: 18, save: strength, damage: 5d8+6 bludgeoning, gives: grappled, meanwhile: restrained, range: 5, largest: large}, Lightning Breath: {action: save-for-damage, damage: 12d10 lightning, dc: 16, save: dexterity, half: true, range: 90, area: 90 ft line, magic: false, recharge: 5}, Swallow: {action: inflict, dc: 18, save: dexterity, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 6d6 acid, needs: held, largest: large, holds: 1, cost: bonus}}
  traits: {gullet: {most: 30}, retching: {dc: 14}}
  attacks: [{name: Bite, bonus: +10, damage: 2d12+2d10+6}]
Berserker:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 9d8+27, speed: 30 ft., scores: 16 12 17 9 11 9}
  numbers: {hp: 67, ac: 13, attack: +5, damage: 1d12+3, attacks: 1, damage_type: slashing, features: desperate, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 450, athletics: +3, acrobatics: +1, stealth: +1, perception: +0, strength: +3, dexterity: +1, constitution: +3, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 13}
  abilities: {Greataxe: {action: attack, edge: bloodied}}
  traits: {bloodied: {}}
  attacks: [{name: Greataxe, bonus: +5, damage: 1d12+3}]
Black Bear:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8+6, speed: '30 ft., climb 30 ft., swim 30 ft.', scores: 15 12 14 2 12 7}
  numbers: {hp: 19, ac: 11, attack: +4, damage: 1d6+2, attacks: 2, damage_type: slashing, size: medium, type: beast, speed: 30, initiative: +1, xp: 100, athletics: +2, acrobatics: +1, stealth: +1, perception: +5, strength: +2, dexterity: +1, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +4, damage: 1d6+2}]
Black Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 6d8+6, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 15 14 13 10 11 13}
  numbers: {hp: 33, ac: 17, attack: +4, damage: 1d6+2 slashing + 1d4 acid, attacks: 2, damage_type: slashing, immunities: acid, size: medium, type: dragon, speed: 30, initiative: +4, xp: 450, athletics: +2, acrobatics: +2, stealth: +4, perception: +4, strength: +2, dexterity: +4, constitution: +1, intelligence: +0, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Acid Breath: {action: save-for-damage, damage: 5d8 acid, dc: 11, save: dexterity, half: true, range: 15, area: 15 ft line, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d6+1d4+2}]
Black Pudding:
  printed: {challenge: 4, type: ooze, size: large, hit_dice: 8d10+24, speed: '20 ft., climb 20 ft.', scores: 16 5 16 1 6 1}
  numbers: {hp: 68, ac: 7, attack: +5, damage: 4d6+3, attacks: 1, damage_type: acid, immunities: 'acid, cold, lightning, slashing', condition_immunities: 'charmed, deafened, exhaustion, frightened, grappled, prone, restrained', size: large, type: ooze, speed: 20, initiative: -3, xp: 1100, athletics: +3, acrobatics: -3, stealth: -3, perception: -2, strength: +3, dexterity: -3, constitution: +3, intelligence: -5, wisdom: -2, charisma: -5, unarmed_dc: 13}
  abilities: {Dissolving Pseudopod: {action: attack, reach: 10, on_hit: Dissolving Pseudopod (corrosion)}, Dissolving Pseudopod (corrosion): {action: inflict, no_save: true, only_harms: true, corrodes: true}, Corrosive Form: {action: inflict, no_save: true, damage: 1d8 acid, only_harms: true, range: 5, at: being_hit}, Corrosive Form 2: {action: inflict, no_save: true, only_harms: true, range: 5, pits: true, at: being_hit}}
  attacks: [{name: Dissolving Pseudopod, bonus: +5, damage: 4d6+3}]
Blink Dog:
  printed: {challenge: 1/4, type: fey, size: medium, hit_dice: 4d8+4, speed: 40 ft., scores: 12 17 12 10 13 11}
  numbers: {hp: 22, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, size: medium, type: fey, speed: 40, initiative: +3, xp: 50, athletics: +1, acrobatics: +3, stealth: +5, perception: +5, strength: +1, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+3}]
Blood Hawk:
  printed: {challenge: 1/8, type: beast, size: small, hit_dice: 2d6, speed: '10 ft., fly 60 ft.', scores: 6 14 10 3 14 5}
  numbers: {hp: 7, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 60, initiative: +2, xp: 25, athletics: -2, acrobatics: +2, stealth: +2, perception: +6, strength: -2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3, unarmed_dc: 8}
  abilities: {Beak: {action: attack}, Beak (foe bloodied): {action: attack, attack: +4, damage: 1d8+2 piercing, needs: foe_bloodied}}
  traits: {hunter: {}}
  attacks: [{name: Beak, bonus: +4, damage: 1d4+2}]
Blue Dragon Wyrmling:
  printed: {challenge: 3, type: dragon, size: medium, hit_dice: 10d8+20, speed: '30 ft., burrow 15 ft., fly 60 ft.', scores: 17 10 15 12 11 15}
  numbers: {hp: 65, ac: 17, attack: +5, damage: 1d10+3 slashing + 1d6 lightning, attacks: 2, damage_type: slashing, immunities: lightning, size: medium, type: dragon, speed: 30, initiative: +2, xp: 700, athletics: +3, acrobatics: +0, stealth: +2, perception: +4, strength: +3, dexterity: +2, constitution: +2, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 6d6 lightning, dc: 12, save: dexterity, half: true, range: 30, area: 30 ft line, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +5, damage: 1d10+1d6+3}]
Boar:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+4, speed: 40 ft., scores: 13 11 14 2 9 5}
  numbers: {hp: 13, ac: 11, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 40, initiative: +0, xp: 50, athletics: +1, acrobatics: +0, stealth: +0, perception: -1, strength: +1, dexterity: +0, constitution: +2, intelligence: -4, wisdom: -1, charisma: -3, unarmed_dc: 11}
  abilities: {Gore: {action: attack, edge: bloodied}, Gore (charge): {action: attack, attack: +3, damage: 1d6+1 piercing + 1d6 piercing, needs: charging, edge: bloodied, largest: medium, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  traits: {bloodied: {}}
  attacks: [{name: Gore, bonus: +3, damage: 1d6+1}]
Bone Devil:
  printed: {challenge: 9, type: fiend, size: large, hit_dice: 17d10+68, speed: '40 ft., fly 40 ft.', scores: 18 16 18 13 14 16}
  numbers: {hp: 161, ac: 16, attack: +8, damage: 2d10+4 piercing + 4d8 poison, attacks: 1, damage_type: piercing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 40, initiative: +7, xp: 5000, athletics: +4, acrobatics: +3, stealth: +3, perception: +2, strength: +8, dexterity: +3, constitution: +4, intelligence: +5, wisdom: +6, charisma: +7, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Claw, Claw, Infernal Sting'}, Claw: {action: attack, attack: +8, damage: 2d8+4 slashing, reach: 10}, Infernal Sting: {action: attack, reach: 10, on_hit: Infernal Sting (poisoned)}, Infernal Sting (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_start, meanwhile: unhealing}}
  attacks: [{name: Claw, bonus: +8, damage: 2d8+4}, {name: Infernal Sting, bonus: +8, damage: 2d10+4d8+4}]
Brass Dragon Wyrmling:
  printed: {challenge: 1, type: dragon, size: medium, hit_dice: 4d8+4, speed: '30 ft., burrow 15 ft., fly 60 ft.', scores: 15 10 13 10 11 13}
  numbers: {hp: 22, ac: 15, attack: +4, damage: 1d10+2, attacks: 1, damage_type: slashing, immunities: fire, size: medium, type: dragon, speed: 30, initiative: +2, xp: 200, athletics: +2, acrobatics: +0, stealth: +2, perception: +4, strength: +2, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Rend: {action: attack}, Fire Breath: {action: save-for-damage, damage: 4d6 fire, dc: 11, save: dexterity, half: true, range: 20, area: 20 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 11, save: constitution, gives: incapacitated, until: never, range: 15, area: 15 ft cone, then: unconscious}}
  attacks: [{name: Rend, bonus: +4, damage: 1d10+2}]
Bronze Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 6d8+12, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 17 10 15 12 11 15}
  numbers: {hp: 39, ac: 15, attack: +5, damage: 1d10+3, attacks: 2, damage_type: slashing, immunities: lightning, size: medium, type: dragon, speed: 30, initiative: +2, xp: 450, athletics: +3, acrobatics: +0, stealth: +2, perception: +4, strength: +3, dexterity: +2, constitution: +2, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Lightning Breath: {action: save-for-damage, damage: 3d10 lightning, dc: 12, save: dexterity, half: true, range: 40, area: 40 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 12, save: strength, gives: prone, push: 30, range: 30, area: 30 ft cone}}
  attacks: [{name: Rend, bonus: +5, damage: 1d10+3}]
Brown Bear:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 3d10+6, speed: '40 ft., climb 30 ft.', scores: 17 12 15 2 13 7}
  numbers: {hp: 22, ac: 11, attack: +5, damage: 1d8+3, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 40, initiative: +1, xp: 200, athletics: +3, acrobatics: +1, stealth: +1, perception: +3, strength: +3, dexterity: +1, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Bite, Claw'}, Bite: {action: attack}, Claw: {action: attack, attack: +5, damage: 1d4+3 slashing, on_hit: Claw (prone)}, Claw (prone): {action: inflict, no_save: true, gives: prone, largest: large}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}, {name: Claw, bonus: +5, damage: 1d4+3}]
Bugbear Stalker:
  printed: {challenge: 3, type: fey, size: medium, hit_dice: 10d8+20, speed: 30 ft., scores: 17 14 14 11 12 11}
  numbers: {hp: 65, ac: 15, attack: +5, damage: 3d6+3, attacks: 2, damage_type: piercing, escape_dc: 13, size: medium, type: fey, speed: 30, initiative: +2, xp: 700, athletics: +3, acrobatics: +2, stealth: +6, perception: +1, strength: +3, dexterity: +2, constitution: +4, intelligence: +0, wisdom: +3, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Javelin or Javelin (ranged) or Morningstar, Javelin or Javelin (ranged) or Morningstar'}, Javelin: {action: attack, reach: 10}, Javelin (ranged): {action: ranged-attack, attack: +5, damage: 3d6+3 piercing, range: 30, long_range: 120}, Morningstar: {action: attack, attack: +5, damage: 2d8+3 piercing, edge: held, reach: 10}, Quick Grapple: {action: inflict, dc: 13, save: dexterity, gives: grappled, range: 10, largest: medium, cost: bonus}}
  attacks: [{name: Javelin, bonus: +5, damage: 3d6+3}, {name: Morningstar, bonus: +5, damage: 2d8+3}]
Bugbear Warrior:
  printed: {challenge: 1, type: fey, size: medium, hit_dice: 6d8+6, speed: 30 ft., scores: 15 14 13 8 11 9}
  numbers: {hp: 33, ac: 14, attack: +4, damage: 3d4+2, attacks: 1, damage_type: bludgeoning, escape_dc: 12, size: medium, type: fey, speed: 30, initiative: +2, xp: 200, athletics: +2, acrobatics: +2, stealth: +6, perception: +0, strength: +2, dexterity: +2, constitution: +1, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 12}
  abilities: {Grab: {action: attack, attack: +4, damage: 2d6+2 bludgeoning, reach: 10, on_hit: Grab (grappled)}, Grab (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium}, Light Hammer: {action: attack, edge: held, reach: 10}, Light Hammer (ranged): {action: ranged-attack, attack: +4, damage: 3d4+2 bludgeoning, edge: held, range: 20, long_range: 60}}
  attacks: [{name: Grab, bonus: +4, damage: 2d6+2}, {name: Light Hammer, bonus: +4, damage: 3d4+2}]
Bulette:
  printed: {challenge: 5, type: monstrosity, size: large, hit_dice: 9d10+45, speed: '40 ft., burrow 40 ft.', scores: 19 11 21 2 10 5}
  numbers: {hp: 94, ac: 17, attack: +7, damage: 2d12+4, attacks: 2, damage_type: piercing, size: large, type: monstrosity, speed: 40, initiative: +0, xp: 1800, athletics: +4, acrobatics: +0, stealth: +0, perception: +6, strength: +4, dexterity: +0, constitution: +5, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Deadly Leap: {action: inflict, dc: 15, save: dexterity, damage: 3d12 bludgeoning, half: true, gives: prone, range: 5, area: 10 ft cube}}
  attacks: [{name: Bite, bonus: +7, damage: 2d12+4}]
Camel:
  printed: {challenge: 1/8, type: beast, size: large, hit_dice: 2d10+6, speed: 50 ft., scores: 15 8 17 2 11 5}
  numbers: {hp: 17, ac: 10, attack: +4, damage: 1d4+2, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 50, initiative: -1, xp: 25, athletics: +2, acrobatics: -1, stealth: -1, perception: +0, strength: +2, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Cat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '40 ft., climb 40 ft.', scores: 3 15 10 3 12 7}
  numbers: {hp: 2, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: slashing, size: tiny, type: beast, speed: 40, initiative: +2, xp: 0, athletics: -4, acrobatics: +2, stealth: +4, perception: +3, strength: -4, dexterity: +4, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 6}
  abilities: {Scratch: {action: attack}}
  attacks: [{name: Scratch, bonus: +4, damage: 1}]
Centaur Trooper:
  printed: {challenge: 2, type: fey, size: large, hit_dice: 6d10+12, speed: 50 ft., scores: 18 14 14 9 13 11}
  numbers: {hp: 45, ac: 16, attack: +6, damage: 1d10+4, attacks: 2, damage_type: piercing, size: large, type: fey, speed: 50, initiative: +2, xp: 450, athletics: +6, acrobatics: +2, stealth: +2, perception: +3, strength: +4, dexterity: +2, constitution: +2, intelligence: -1, wisdom: +1, charisma: +0, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Pike or Longbow, Pike or Longbow'}, Pike: {action: attack, reach: 10}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}, Trampling Charge: {action: inflict, dc: 14, save: strength, damage: 1d6+4 bludgeoning, gives: prone, range: 5, area: 10 ft cube, cost: bonus, recharge: 5}}
  attacks: [{name: Pike, bonus: +6, damage: 1d10+4}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Chain Devil:
  printed: {challenge: 8, type: fiend, size: medium, hit_dice: 10d8+40, speed: 30 ft., scores: 18 15 18 11 12 14}
  numbers: {hp: 85, ac: 15, attack: +7, damage: 2d6+4, attacks: 2, damage_type: slashing, resistances: 'bludgeoning, cold, piercing, slashing', immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, escape_dc: 14, size: medium, type: fiend, speed: 30, initiative: +5, xp: 3900, athletics: +4, acrobatics: +2, stealth: +2, perception: +1, strength: +4, dexterity: +2, constitution: +7, intelligence: +0, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Chain, Chain, Conjure Infernal Chain'}, Chain: {action: attack, reach: 10, on_hit: Chain (grappled)}, Chain (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: large, holds: 2}, Conjure Infernal Chain: {action: inflict, dc: 15, save: dexterity, damage: 2d4+4 fire, gives: restrained, until: source_turn_end, range: 60}}
  attacks: [{name: Chain, bonus: +7, damage: 2d6+4}]
Chimera:
  printed: {challenge: 6, type: monstrosity, size: large, hit_dice: 12d10+48, speed: '30 ft., fly 60 ft.', scores: 19 11 19 3 14 10}
  numbers: {hp: 114, ac: 14, attack: +7, damage: 2d6+4, attacks: 1, damage_type: piercing, size: large, type: monstrosity, speed: 30, initiative: +0, xp: 2300, athletics: +4, acrobatics: +0, stealth: +0, perception: +8, strength: +4, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +2, charisma: +0, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Ram, Bite or Bite (advantage), Fire Breath or Claw'}, Bite: {action: attack}, Bite (advantage): {action: attack, attack: +7, damage: 4d6+4 piercing, needs: advantage}, Claw: {action: attack, attack: +7, damage: 1d6+4 slashing}, Ram: {action: attack, attack: +7, damage: 1d12+4 bludgeoning, on_hit: Ram (prone)}, Ram (prone): {action: inflict, no_save: true, gives: prone, largest: medium}, Fire Breath: {action: save-for-damage, damage: 7d8 fire, dc: 15, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +7, damage: 2d6+4}, {name: Claw, bonus: +7, damage: 1d6+4}, {name: Ram, bonus: +7, damage: 1d12+4}]
Chuul:
  printed: {challenge: 4, type: aberration, size: large, hit_dice: 9d10+27, speed: '30 ft., swim 30 ft.', scores: 19 10 16 5 11 5}
  numbers: {hp: 76, ac: 16, attack: +6, damage: 1d10+4, attacks: 2, damage_type: bludgeoning, immunities: poison, condition_immunities: poisoned, escape_dc: 14, size: large, type: aberration, speed: 30, initiative: +0, xp: 1100, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +0, constitution: +3, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Pincer, Pincer, Paralyzing Tentacles'}, Pincer: {action: attack, reach: 10, on_hit: Pincer (grappled)}, Pincer (grappled): {action: inflict, no_save: true, gives: grappled, largest: large, holds: 2}, Paralyzing Tentacles: {action: inflict, dc: 13, save: constitution, gives: poisoned, meanwhile: paralyzed, needs: held}}
  attacks: [{name: Pincer, bonus: +6, damage: 1d10+4}]
Clay Golem:
  printed: {challenge: 9, type: construct, size: large, hit_dice: 13d10+52, speed: 20 ft., scores: 20 9 18 3 8 1}
  numbers: {hp: 123, ac: 14, attack: +9, damage: 1d10+5 bludgeoning + 1d12 acid, attacks: 2, damage_type: bludgeoning, resistances: 'bludgeoning, piercing, slashing', immunities: 'acid, poison, psychic', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', absorbs: acid, features: magic_resistance, size: large, type: construct, speed: 20, initiative: +3, xp: 5000, athletics: +5, acrobatics: -1, stealth: -1, perception: -1, strength: +5, dexterity: -1, constitution: +4, intelligence: -4, wisdom: -1, charisma: -5, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack, on_hit: Slam (drain)}, Slam (drain): {action: inflict, no_save: true, only_harms: true, drains: 6, targets: fallen}}
  traits: {absorption: {}}
  attacks: [{name: Slam, bonus: +9, damage: 1d10+1d12+5}]
  not_counted: ['Multiattack: the rest of it', Berserk (a weakness)]
Cloaker:
  printed: {challenge: 8, type: aberration, size: large, hit_dice: 14d10+14, speed: '10 ft., fly 40 ft.', scores: 17 15 12 13 14 7}
  numbers: {hp: 91, ac: 14, attack: +6, damage: 1d10+3, attacks: 2, damage_type: slashing, condition_immunities: frightened, size: large, type: aberration, speed: 40, initiative: +5, xp: 3900, spell_dc: 13, spell_attack: 5, spell_modifier: 2, athletics: +3, acrobatics: +2, stealth: +5, perception: +2, strength: +3, dexterity: +2, constitution: +1, intelligence: +1, wisdom: +2, charisma: -2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Attach, Tail, Tail'}, Attach: {action: attack, attack: +6, damage: 3d6+3 piercing}, Tail: {action: attack, reach: 10}, Moan: {action: inflict, dc: 13, save: wisdom, gives: frightened, until: source_turn_end, range: 60, area: all, once: true, cost: bonus}}
  attacks: [{name: Attach, bonus: +6, damage: 3d6+3}, {name: Tail, bonus: +6, damage: 1d10+3}]
  not_counted: [Mirror Image, 'Phantasms: its other effects', 'Attach: its other effects', Light Sensitivity (a weakness)]
Cloud Giant:
  printed: {challenge: 9, type: giant, size: huge, hit_dice: 16d12+96, speed: '40 ft., fly 20 ft. (hover)', scores: 27 10 22 12 16 16}
  numbers: {hp: 200, ac: 14, attack: +12, damage: 3d8+8 bludgeoning + 2d6 thunder, attacks: 2, damage_type: bludgeoning, size: huge, type: giant, speed: 40, initiative: +4, xp: 5000, spell_dc: 15, spell_attack: 7, spell_modifier: 3, athletics: +8, acrobatics: +0, stealth: +0, perception: +11, strength: +8, dexterity: +0, constitution: +10, intelligence: +1, wisdom: +7, charisma: +3, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Thunderous Mace or Thundercloud, Thunderous Mace or Thundercloud'}, Thunderous Mace: {action: attack, reach: 10}, Thundercloud: {action: ranged-attack, attack: +12, damage: 3d6+8 thunder, range: 240, long_range: 240, on_hit: Thundercloud (incapacitated)}, Thundercloud (incapacitated): {action: inflict, no_save: true, gives: incapacitated, until: next_turn_end}}
  attacks: [{name: Thunderous Mace, bonus: +12, damage: 3d8+2d6+8}, {name: Thundercloud, bonus: +12, damage: 3d6+8}]
  not_counted: [Fog Cloud, Telekinesis]
Cockatrice:
  printed: {challenge: 1/2, type: monstrosity, size: small, hit_dice: 5d6+5, speed: '20 ft., fly 40 ft.', scores: 6 12 12 2 13 5}
  numbers: {hp: 22, ac: 11, attack: +3, damage: 1d4+1, attacks: 1, damage_type: piercing, condition_immunities: petrified, size: small, type: monstrosity, speed: 20, initiative: +1, xp: 100, athletics: -2, acrobatics: +1, stealth: +1, perception: +1, strength: -2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 8}
  abilities: {Petrifying Bite: {action: attack, on_hit: Petrifying Bite (restrained)}, Petrifying Bite (restrained): {action: inflict, dc: 11, save: constitution, gives: restrained, until: never, then: petrified}}
  attacks: [{name: Petrifying Bite, bonus: +3, damage: 1d4+1}]
Commoner:
  printed: {challenge: 0, type: humanoid, size: medium, hit_dice: 1d8, speed: 30 ft., scores: 10 10 10 10 10 10}
  numbers: {hp: 4, ac: 10, attack: +2, damage: 1d4, attacks: 1, damage_type: bludgeoning, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 0, athletics: +0, acrobatics: +0, stealth: +0, perception: +0, strength: +0, dexterity: +0, constitution: +0, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 10}
  abilities: {Club: {action: attack}}
  attacks: [{name: Club, bonus: +2, damage: 1d4}]
Constrictor Snake:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+2, speed: '30 ft., swim 30 ft.', scores: 15 14 12 1 10 3}
  numbers: {hp: 13, ac: 13, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, escape_dc: 12, size: large, type: beast, speed: 30, initiative: +2, xp: 50, athletics: +2, acrobatics: +2, stealth: +4, perception: +2, strength: +2, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 12}
  abilities: {Bite: {action: attack}, Constrict: {action: inflict, dc: 12, save: strength, damage: 3d4 bludgeoning, gives: grappled, range: 5, largest: medium}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
Copper Dragon Wyrmling:
  printed: {challenge: 1, type: dragon, size: medium, hit_dice: 4d8+4, speed: '30 ft., climb 30 ft., fly 60 ft.', scores: 15 12 13 14 11 13}
  numbers: {hp: 22, ac: 16, attack: +4, damage: 1d10+2, attacks: 1, damage_type: slashing, immunities: acid, size: medium, type: dragon, speed: 30, initiative: +3, xp: 200, athletics: +2, acrobatics: +1, stealth: +3, perception: +4, strength: +2, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Rend: {action: attack}, Acid Breath: {action: save-for-damage, damage: 4d8 acid, dc: 11, save: dexterity, half: true, range: 20, area: 20 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 11, save: constitution, gives: reeling, until: next_turn_end, meanwhile: dazed, range: 15, area: 15 ft cone}}
  attacks: [{name: Rend, bonus: +4, damage: 1d10+2}]
Couatl:
  printed: {challenge: 4, type: celestial, size: medium, hit_dice: 8d8+24, speed: '30 ft., fly 90 ft.', scores: 16 20 17 18 20 18}
  numbers: {hp: 60, ac: 19, attack: +7, damage: 1d12+5, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', immunities: 'psychic, radiant', escape_dc: 13, size: medium, type: celestial, speed: 30, initiative: +5, xp: 1100, spell_dc: 15, spell_attack: 7, spell_modifier: 5, athletics: +3, acrobatics: +5, stealth: +5, perception: +5, strength: +3, dexterity: +5, constitution: +5, intelligence: +4, wisdom: +7, charisma: +4, unarmed_dc: 13}
  abilities: {Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_end}, Constrict: {action: inflict, dc: 15, save: strength, damage: 1d6+5 bludgeoning, gives: grappled, meanwhile: restrained, range: 5, largest: medium}, Sleep: {spell: Sleep, uses: 1}, Bless: {spell: Bless, cost: bonus, uses: 2}, Lesser Restoration: {spell: Lesser Restoration, cost: bonus, shares: Bless}}
  attacks: [{name: Bite, bonus: +7, damage: 1d12+5}]
  not_counted: [Sanctuary]
Crab:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4+1, speed: '20 ft., swim 20 ft.', scores: 6 11 12 1 8 2}
  numbers: {hp: 3, ac: 11, attack: +2, damage: 1, attacks: 1, damage_type: bludgeoning, size: tiny, type: beast, speed: 20, initiative: +0, xp: 0, athletics: -2, acrobatics: +0, stealth: +2, perception: -1, strength: -2, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 8}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +2, damage: 1}]
Crocodile:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 2d10+2, speed: '20 ft., swim 30 ft.', scores: 15 10 13 2 10 5}
  numbers: {hp: 13, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, escape_dc: 12, size: large, type: beast, speed: 20, initiative: +0, xp: 100, athletics: +2, acrobatics: +0, stealth: +2, perception: +0, strength: +2, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: medium}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
Cultist:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8, speed: 30 ft., scores: 11 12 10 10 11 10}
  numbers: {hp: 9, ac: 12, attack: +3, damage: 1d4+1 slashing + 1 necrotic, attacks: 1, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +0, strength: +0, dexterity: +1, constitution: +0, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 10}
  abilities: {Ritual Sickle: {action: attack}}
  attacks: [{name: Ritual Sickle, bonus: +3, damage: 1d4+2}]
Cultist Fanatic:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 8d8+8, speed: 30 ft., scores: 11 14 12 10 14 13}
  numbers: {hp: 44, ac: 13, attack: +4, damage: 1d8+2 slashing + 2d6 necrotic, attacks: 1, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 450, spell_dc: 12, spell_attack: 4, spell_modifier: 2, athletics: +0, acrobatics: +2, stealth: +2, perception: +2, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +4, charisma: +1, unarmed_dc: 10}
  abilities: {Pact Blade: {action: attack}, Hold Person: {spell: Hold Person, uses: 1}, Command: {spell: Command, uses: 2}, Spiritual Weapon: {spell: Spiritual Weapon, cost: bonus, uses: 2}}
  attacks: [{name: Pact Blade, bonus: +4, damage: 1d8+2d6+2}]
Darkmantle:
  printed: {challenge: 1/2, type: aberration, size: small, hit_dice: 5d6+5, speed: '10 ft., fly 30 ft.', scores: 16 12 13 2 10 5}
  numbers: {hp: 22, ac: 11, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: small, type: aberration, speed: 30, initiative: +3, xp: 100, athletics: +3, acrobatics: +1, stealth: +3, perception: +0, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 13}
  abilities: {Crush: {action: attack}}
  attacks: [{name: Crush, bonus: +5, damage: 1d6+3}]
  not_counted: ['Crush: its other effects', Darkness Aura]
Death Dog:
  printed: {challenge: 1, type: monstrosity, size: medium, hit_dice: 6d8+12, speed: 40 ft., scores: 15 14 14 3 13 6}
  numbers: {hp: 39, ac: 12, attack: +4, damage: 1d4+2, attacks: 2, damage_type: piercing, condition_immunities: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: medium, type: monstrosity, speed: 40, initiative: +2, xp: 200, athletics: +2, acrobatics: +2, stealth: +4, perception: +5, strength: +2, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 12, save: constitution, gives: poisoned, until: never}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Deer:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8, speed: 50 ft., scores: 11 16 11 2 14 5}
  numbers: {hp: 4, ac: 13, attack: +2, damage: 1d4, attacks: 1, damage_type: bludgeoning, size: medium, type: beast, speed: 50, initiative: +3, xp: 0, athletics: +0, acrobatics: +3, stealth: +3, perception: +4, strength: +0, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3, unarmed_dc: 10}
  abilities: {Ram: {action: attack}}
  attacks: [{name: Ram, bonus: +2, damage: 1d4}]
Deva:
  printed: {challenge: 10, type: celestial, size: medium, hit_dice: 27d8+108, speed: '30 ft., fly 90 ft. (hover)', scores: 18 18 18 17 20 20}
  numbers: {hp: 229, ac: 17, attack: +8, damage: 1d6+4 bludgeoning + 4d8 radiant, attacks: 2, damage_type: bludgeoning, resistances: radiant, condition_immunities: 'charmed, exhaustion, frightened', features: magic_resistance, size: medium, type: celestial, speed: 30, initiative: +4, xp: 5900, spell_dc: 17, spell_attack: 9, spell_modifier: 5, athletics: +4, acrobatics: +4, stealth: +4, perception: +9, strength: +4, dexterity: +4, constitution: +4, intelligence: +3, wisdom: +9, charisma: +9, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Holy Mace, Holy Mace'}, Holy Mace: {action: attack}, Cure Wounds: {spell: Cure Wounds, cost: bonus, uses: 2}, Lesser Restoration: {spell: Lesser Restoration, cost: bonus, shares: Cure Wounds}}
  attacks: [{name: Holy Mace, bonus: +8, damage: 1d6+4d8+4}]
Dire Wolf:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 3d10+6, speed: 50 ft., scores: 17 15 15 3 12 7}
  numbers: {hp: 22, ac: 14, attack: +5, damage: 1d10+3, attacks: 1, damage_type: piercing, features: pack_tactics, size: large, type: beast, speed: 50, initiative: +2, xp: 200, athletics: +3, acrobatics: +2, stealth: +4, perception: +5, strength: +3, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, no_save: true, gives: prone, largest: large}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+3}]
Djinni:
  printed: {challenge: 11, type: elemental, size: large, hit_dice: 19d10+114, speed: '30 ft., fly 90 ft. (hover)', scores: 21 15 22 15 16 20}
  numbers: {hp: 218, ac: 17, attack: +9, damage: 2d6+5 slashing + 2d6 lightning, attacks: 3, damage_type: slashing, immunities: 'lightning, thunder', features: magic_resistance, size: large, type: elemental, speed: 30, initiative: +2, xp: 7200, spell_dc: 17, spell_attack: 9, spell_modifier: 5, athletics: +5, acrobatics: +2, stealth: +2, perception: +3, strength: +5, dexterity: +6, constitution: +6, intelligence: +2, wisdom: +7, charisma: +5, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Storm Blade or Storm Bolt, Storm Blade or Storm Bolt, Storm Blade or Storm Bolt'}, Storm Blade: {action: attack}, Storm Bolt: {action: ranged-attack, attack: +9, damage: 3d8 thunder, range: 120, long_range: 120, on_hit: Storm Bolt (prone)}, Storm Bolt (prone): {action: inflict, no_save: true, gives: prone, largest: large}, Invisibility: {spell: Invisibility, uses: 1}}
  attacks: [{name: Storm Blade, bonus: +9, damage: 2d6+2d6+5}, {name: Storm Bolt, bonus: +9, damage: 3d8}]
  not_counted: [Wishes, Create Whirlwind]
Doppelganger:
  printed: {challenge: 3, type: monstrosity, size: medium, hit_dice: 8d8+16, speed: 30 ft., scores: 11 18 14 11 12 14}
  numbers: {hp: 52, ac: 14, attack: +6, damage: 2d6+4, attacks: 2, damage_type: bludgeoning, condition_immunities: charmed, size: medium, type: monstrosity, speed: 30, initiative: +4, xp: 700, athletics: +0, acrobatics: +4, stealth: +4, perception: +1, strength: +0, dexterity: +4, constitution: +2, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Slam, Slam, Unsettling Visage'}, Slam: {action: attack, edge: opening}, Unsettling Visage: {action: inflict, dc: 12, save: wisdom, gives: frightened, range: 15, area: all, recharge: 6}}
  traits: {ambush: {}}
  attacks: [{name: Slam, bonus: +6, damage: 2d6+4}]
Draft Horse:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+4, speed: 40 ft., scores: 18 10 15 2 11 7}
  numbers: {hp: 15, ac: 10, attack: +6, damage: 1d4+4, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 40, initiative: +0, xp: 50, athletics: +4, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +2, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 1d4+4}]
Dragon Turtle:
  printed: {challenge: 17, type: dragon, size: gargantuan, hit_dice: 23d20+115, speed: '20 ft., swim 50 ft.', scores: 25 10 20 10 12 12}
  numbers: {hp: 356, ac: 20, attack: +13, damage: 3d10+7 piercing + 2d6 fire, attacks: 3, damage_type: piercing, resistances: fire, size: gargantuan, type: dragon, speed: 20, initiative: +6, xp: 18000, athletics: +7, acrobatics: +0, stealth: +0, perception: +1, strength: +7, dexterity: +0, constitution: +11, intelligence: +0, wisdom: +7, charisma: +1, unarmed_dc: 21}
  abilities: {Multiattack: {makes: 'Bite or Tail, Bite, Bite'}, Bite: {action: attack, reach: 15}, Tail: {action: attack, attack: +13, damage: 2d10+7 bludgeoning, reach: 15, on_hit: Tail (prone)}, Tail (prone): {action: inflict, no_save: true, gives: prone, largest: huge}, Steam Breath: {action: save-for-damage, damage: 16d6 fire, dc: 19, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +13, damage: 3d10+2d6+7}, {name: Tail, bonus: +13, damage: 2d10+7}]
Dretch:
  printed: {challenge: 1/4, type: fiend, size: small, hit_dice: 4d6+4, speed: 20 ft., scores: 12 11 12 5 8 3}
  numbers: {hp: 18, ac: 11, attack: +3, damage: 1d6+1, attacks: 1, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, size: small, type: fiend, speed: 20, initiative: +0, xp: 50, athletics: +1, acrobatics: +0, stealth: +0, perception: -1, strength: +1, dexterity: +0, constitution: +1, intelligence: -3, wisdom: -1, charisma: -4, unarmed_dc: 11}
  abilities: {Rend: {action: attack}, Fetid Cloud: {action: inflict, dc: 11, save: constitution, gives: poisoned, until: next_turn_end, meanwhile: 'dazed, reeling', range: 10, area: all, uses: 1}}
  attacks: [{name: Rend, bonus: +3, damage: 1d6+1}]
Drider:
  printed: {challenge: 6, type: monstrosity, size: large, hit_dice: 13d10+52, speed: '30 ft., climb 30 ft.', scores: 16 19 18 13 16 12}
  numbers: {hp: 123, ac: 19, attack: +7, damage: 2d8+4, attacks: 3, damage_type: piercing, size: large, type: monstrosity, speed: 30, initiative: +4, xp: 2300, spell_dc: 14, spell_attack: 6, spell_modifier: 3, athletics: +3, acrobatics: +4, stealth: +10, perception: +6, strength: +3, dexterity: +4, constitution: +4, intelligence: +1, wisdom: +3, charisma: +1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Foreleg or Poison Burst, Foreleg or Poison Burst, Foreleg or Poison Burst'}, Foreleg: {action: attack, reach: 10}, Poison Burst: {action: ranged-attack, attack: +6, damage: 3d6+3 poison, range: 120, long_range: 120}, Faerie Fire: {spell: Faerie Fire, cost: bonus, recharge: 5}, Web: {spell: Web, cost: bonus, shares: Faerie Fire}}
  attacks: [{name: Foreleg, bonus: +7, damage: 2d8+4}, {name: Poison Burst, bonus: +6, damage: 3d6+3}]
  not_counted: [Darkness]
Druid:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 8d8+8, speed: 30 ft., scores: 10 12 13 12 16 11}
  numbers: {hp: 44, ac: 13, attack: +5, damage: 1d8+3 bludgeoning + 1d4 poison, attacks: 2, damage_type: bludgeoning, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 450, spell_dc: 13, spell_attack: 5, spell_modifier: 3, athletics: +0, acrobatics: +1, stealth: +1, perception: +5, strength: +0, dexterity: +1, constitution: +1, intelligence: +1, wisdom: +3, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Vine Staff or Verdant Wisp, Vine Staff or Verdant Wisp'}, Vine Staff: {action: attack}, Verdant Wisp: {action: ranged-attack, attack: +5, damage: 3d6 radiant, range: 90, long_range: 90}, Entangle: {spell: Entangle, uses: 2}, Thunderwave: {spell: Thunderwave, uses: 2}, Moonbeam: {spell: Moonbeam, uses: 1}}
  attacks: [{name: Vine Staff, bonus: +5, damage: 1d8+1d4+3}, {name: Verdant Wisp, bonus: +5, damage: 3d6}]
Dryad:
  printed: {challenge: 1, type: fey, size: medium, hit_dice: 5d8, speed: 30 ft., scores: 10 12 11 14 15 18}
  numbers: {hp: 22, ac: 16, attack: +6, damage: 1d8+4, attacks: 1, damage_type: slashing, features: magic_resistance, size: medium, type: fey, speed: 30, initiative: +1, xp: 200, spell_dc: 14, spell_attack: 6, spell_modifier: 4, athletics: +0, acrobatics: +1, stealth: +5, perception: +4, strength: +0, dexterity: +1, constitution: +0, intelligence: +2, wisdom: +2, charisma: +4, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Vine Lash or Thorn Burst, Charm Monster'}, Vine Lash: {action: attack, reach: 10}, Thorn Burst: {action: ranged-attack, attack: +6, damage: 1d6+4 piercing, range: 60, long_range: 60}, Charm Monster: {spell: Charm Monster, cast_at: 4}, Entangle: {spell: Entangle, uses: 1}}
  attacks: [{name: Vine Lash, bonus: +6, damage: 1d8+4}, {name: Thorn Burst, bonus: +6, damage: 1d6+4}]
Dust Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 5d6, speed: '30 ft., fly 30 ft.', scores: 5 14 10 9 11 10}
  numbers: {hp: 17, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: slashing, immunities: poison, vulnerabilities: fire, condition_immunities: 'exhaustion, poisoned', size: small, type: elemental, speed: 30, initiative: +2, xp: 100, spell_dc: 10, spell_attack: 2, spell_modifier: 0, athletics: -3, acrobatics: +2, stealth: +4, perception: +2, strength: -3, dexterity: +2, constitution: +0, intelligence: -1, wisdom: +0, charisma: +0, unarmed_dc: 7}
  abilities: {Claw: {action: attack}, Death Burst: {action: save-for-damage, damage: 2d4 bludgeoning, dc: 10, save: dexterity, half: true, range: 5, area: all, magic: false, at: dropping}, Blinding Breath: {action: inflict, dc: 10, save: dexterity, gives: blinded, until: source_turn_end, range: 15, area: 15 ft cone, recharge: 6}, Sleep: {spell: Sleep, uses: 1}}
  attacks: [{name: Claw, bonus: +4, damage: 1d4+2}]
Eagle:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6+1, speed: '10 ft., fly 60 ft.', scores: 6 15 12 2 14 7}
  numbers: {hp: 4, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: slashing, size: small, type: beast, speed: 60, initiative: +2, xp: 0, athletics: -2, acrobatics: +2, stealth: +2, perception: +6, strength: -2, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +2, charisma: -2, unarmed_dc: 8}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +4, damage: 1d4+2}]
Earth Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 14d10+70, speed: '30 ft., burrow 30 ft.', scores: 20 8 20 5 10 5}
  numbers: {hp: 147, ac: 17, attack: +8, damage: 2d8+5, attacks: 2, damage_type: bludgeoning, immunities: poison, vulnerabilities: thunder, condition_immunities: 'exhaustion, paralyzed, petrified, poisoned, unconscious', size: large, type: elemental, speed: 30, initiative: -1, xp: 1800, athletics: +5, acrobatics: -1, stealth: -1, perception: +0, strength: +5, dexterity: -1, constitution: +5, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Slam or Rock Launch, Slam or Rock Launch'}, Slam: {action: attack, reach: 10}, Rock Launch: {action: ranged-attack, attack: +8, damage: 1d6+5 bludgeoning, range: 60, long_range: 60, on_hit: Rock Launch (prone)}, Rock Launch (prone): {action: inflict, no_save: true, gives: prone, largest: large}}
  attacks: [{name: Slam, bonus: +8, damage: 2d8+5}, {name: Rock Launch, bonus: +8, damage: 1d6+5}]
Efreeti:
  printed: {challenge: 11, type: elemental, size: large, hit_dice: 17d10+119, speed: '40 ft., fly 60 ft. (hover)', scores: 22 12 24 16 15 19}
  numbers: {hp: 212, ac: 17, attack: +10, damage: 2d6+6 slashing + 2d12 fire, attacks: 3, damage_type: slashing, immunities: fire, features: magic_resistance, size: large, type: elemental, speed: 40, initiative: +1, xp: 7200, spell_dc: 16, spell_attack: 8, spell_modifier: 4, athletics: +6, acrobatics: +1, stealth: +1, perception: +2, strength: +6, dexterity: +1, constitution: +7, intelligence: +3, wisdom: +6, charisma: +8, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Heated Blade or Hurl Flame, Heated Blade or Hurl Flame, Heated Blade or Hurl Flame'}, Heated Blade: {action: attack}, Hurl Flame: {action: ranged-attack, attack: +8, damage: 7d6 fire, range: 120, long_range: 120}, Invisibility: {spell: Invisibility, uses: 1}}
  attacks: [{name: Heated Blade, bonus: +10, damage: 2d6+2d12+6}, {name: Hurl Flame, bonus: +8, damage: 7d6}]
  not_counted: [Wall of Fire, Wishes]
Elephant:
  printed: {challenge: 4, type: beast, size: huge, hit_dice: 8d12+24, speed: 40 ft., scores: 22 9 17 3 11 6}
  numbers: {hp: 76, ac: 12, attack: +8, damage: 2d8+6, attacks: 2, damage_type: piercing, size: huge, type: beast, speed: 40, initiative: -1, xp: 1100, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Gore or Gore (charge), Gore or Gore (charge)'}, Gore: {action: attack}, Gore (charge): {action: attack, attack: +8, damage: 2d8+6 piercing, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone, largest: huge}, Trample: {action: inflict, dc: 16, save: dexterity, damage: 2d10+6 bludgeoning, half: true, only_harms: true, range: 5, needs: prone, cost: bonus}}
  attacks: [{name: Gore, bonus: +8, damage: 2d8+6}]
Elk:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10, speed: 50 ft., scores: 16 10 11 2 10 6}
  numbers: {hp: 11, ac: 10, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 50, initiative: +0, xp: 50, athletics: +3, acrobatics: +0, stealth: +0, perception: +2, strength: +3, dexterity: +0, constitution: +0, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 13}
  abilities: {Ram: {action: attack}, Ram (charge): {action: attack, attack: +5, damage: 1d6+3 bludgeoning + 1d6 bludgeoning, needs: charging, largest: large, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Ram, bonus: +5, damage: 1d6+3}]
Erinyes:
  printed: {challenge: 12, type: fiend, size: medium, hit_dice: 21d8+84, speed: '30 ft., fly 60 ft.', scores: 18 16 18 14 14 18}
  numbers: {hp: 178, ac: 18, attack: +8, damage: 2d8+4 slashing + 2d10 necrotic, attacks: 3, damage_type: slashing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: medium, type: fiend, speed: 30, initiative: +7, xp: 8400, athletics: +4, acrobatics: +3, stealth: +3, perception: +6, strength: +4, dexterity: +7, constitution: +8, intelligence: +2, wisdom: +2, charisma: +8, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Withering Sword, Withering Sword, Withering Sword, Entangling Rope'}, Withering Sword: {action: attack}, Entangling Rope: {action: inflict, dc: 16, save: strength, damage: 4d6 force, gives: restrained, until: source_turn_end, range: 120}}
  attacks: [{name: Withering Sword, bonus: +8, damage: 2d8+2d10+4}]
Ettercap:
  printed: {challenge: 2, type: monstrosity, size: medium, hit_dice: 8d8+8, speed: '30 ft., climb 30 ft.', scores: 14 15 13 7 12 8}
  numbers: {hp: 44, ac: 13, attack: +4, damage: 1d6+2 piercing + 1d4 poison, attacks: 1, damage_type: piercing, size: medium, type: monstrosity, speed: 30, initiative: +2, xp: 450, athletics: +2, acrobatics: +2, stealth: +4, perception: +3, strength: +2, dexterity: +2, constitution: +1, intelligence: -2, wisdom: +1, charisma: -1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Bite, Claw'}, Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_start}, Claw: {action: attack, attack: +4, damage: 2d4+2 slashing}, Web Strand: {action: inflict, dc: 12, save: dexterity, gives: restrained, until: never, range: 30, largest: large, recharge: 5}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+1d4+2}, {name: Claw, bonus: +4, damage: 2d4+2}]
Ettin:
  printed: {challenge: 4, type: giant, size: large, hit_dice: 10d10+30, speed: 40 ft., scores: 21 8 17 6 10 8}
  numbers: {hp: 85, ac: 12, attack: +7, damage: 2d8+5, attacks: 2, damage_type: slashing, condition_immunities: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: large, type: giant, speed: 40, initiative: -1, xp: 1100, athletics: +5, acrobatics: -1, stealth: -1, perception: +4, strength: +5, dexterity: -1, constitution: +3, intelligence: -2, wisdom: +0, charisma: -1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Battleaxe, Morningstar'}, Battleaxe: {action: attack, on_hit: Battleaxe (prone)}, Battleaxe (prone): {action: inflict, no_save: true, gives: prone, largest: large}, Morningstar: {action: attack, attack: +7, damage: 2d8+5 piercing, on_hit: Morningstar (sapped)}, Morningstar (sapped): {action: inflict, no_save: true, gives: sapped}}
  attacks: [{name: Battleaxe, bonus: +7, damage: 2d8+5}, {name: Morningstar, bonus: +7, damage: 2d8+5}]
Fire Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 11d10+33, speed: 50 ft., scores: 10 17 16 6 10 7}
  numbers: {hp: 93, ac: 13, attack: +6, damage: 2d6+3, attacks: 2, damage_type: fire, resistances: 'bludgeoning, piercing, slashing', immunities: 'fire, poison', condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: large, type: elemental, speed: 50, initiative: +3, xp: 1800, athletics: +0, acrobatics: +3, stealth: +3, perception: +0, strength: +0, dexterity: +3, constitution: +3, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Burn, Burn'}, Burn: {action: attack, on_hit: Burn (each turn)}, Burn (each turn): {action: inflict, no_save: true, only_harms: true, until: never, each_turn: 1d4 fire}, Fire Aura: {action: inflict, no_save: true, damage: 1d10 fire, only_harms: true, until: never, each_turn: 1d4 fire, range: 10, area: all, at: turn_end}, Fire Form: {action: inflict, no_save: true, damage: 1d10 fire, only_harms: true, range: 5, area: 10 ft cube, cost: free}}
  attacks: [{name: Burn, bonus: +6, damage: 2d6+3}]
Fire Giant:
  printed: {challenge: 9, type: giant, size: huge, hit_dice: 13d12+78, speed: 30 ft., scores: 25 9 23 10 14 13}
  numbers: {hp: 162, ac: 18, attack: +11, damage: 4d6+7 slashing + 3d6 fire, attacks: 2, damage_type: slashing, immunities: fire, size: huge, type: giant, speed: 30, initiative: +3, xp: 5000, athletics: +11, acrobatics: -1, stealth: -1, perception: +6, strength: +7, dexterity: +3, constitution: +10, intelligence: +0, wisdom: +2, charisma: +5, unarmed_dc: 19}
  abilities: {Multiattack: {makes: 'Flame Sword or Hammer Throw, Flame Sword or Hammer Throw'}, Flame Sword: {action: attack, reach: 10}, Hammer Throw: {action: ranged-attack, attack: +11, damage: 3d10+7 bludgeoning + 1d8 fire, range: 60, long_range: 240, on_hit: Hammer Throw (sapped)}, Hammer Throw (sapped): {action: inflict, no_save: true, gives: sapped, push: 15}}
  attacks: [{name: Flame Sword, bonus: +11, damage: 4d6+3d6+7}, {name: Hammer Throw, bonus: +11, damage: 3d10+1d8+7}]
Flesh Golem:
  printed: {challenge: 5, type: construct, size: medium, hit_dice: 15d8+60, speed: 30 ft., scores: 19 9 18 6 10 5}
  numbers: {hp: 127, ac: 9, attack: +7, damage: 2d8+4 bludgeoning + 1d8 lightning, attacks: 2, damage_type: bludgeoning, immunities: 'lightning, poison', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', absorbs: lightning, features: magic_resistance, size: medium, type: construct, speed: 30, initiative: -1, xp: 1800, athletics: +4, acrobatics: -1, stealth: -1, perception: +0, strength: +4, dexterity: -1, constitution: +4, intelligence: -2, wisdom: +0, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}}
  traits: {absorption: {}}
  attacks: [{name: Slam, bonus: +7, damage: 2d8+1d8+4}]
  not_counted: [Aversion to Fire (a weakness), Berserk (a weakness)]
Flying Snake:
  printed: {challenge: 1/8, type: monstrosity, size: tiny, hit_dice: 2d4, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 4 15 11 2 12 5}
  numbers: {hp: 5, ac: 14, attack: +4, damage: 1 piercing + 2d4 poison, attacks: 1, damage_type: piercing, size: tiny, type: monstrosity, speed: 30, initiative: +2, xp: 25, athletics: -3, acrobatics: +2, stealth: +2, perception: +1, strength: -3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 7}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 2d4+1}]
Frog:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., swim 20 ft.', scores: 1 13 8 1 8 3}
  numbers: {hp: 1, ac: 11, attack: +3, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 20, initiative: +1, xp: 0, athletics: -5, acrobatics: +1, stealth: +3, perception: +1, strength: -5, dexterity: +1, constitution: -1, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 5}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 1}]
Frost Giant:
  printed: {challenge: 8, type: giant, size: huge, hit_dice: 13d12+65, speed: 40 ft., scores: 23 9 21 9 10 12}
  numbers: {hp: 149, ac: 15, attack: +9, damage: 2d12+6 slashing + 2d8 cold, attacks: 2, damage_type: slashing, immunities: cold, size: huge, type: giant, speed: 40, initiative: +2, xp: 3900, athletics: +9, acrobatics: -1, stealth: -1, perception: +3, strength: +6, dexterity: -1, constitution: +8, intelligence: -1, wisdom: +3, charisma: +4, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Frost Axe or Great Bow, Frost Axe or Great Bow'}, Frost Axe: {action: attack, reach: 10}, Great Bow: {action: ranged-attack, attack: +9, damage: 2d10+6 piercing + 2d6 cold, range: 150, long_range: 600}}
  attacks: [{name: Frost Axe, bonus: +9, damage: 2d12+2d8+6}, {name: Great Bow, bonus: +9, damage: 2d10+2d6+6}]
  not_counted: [War Cry]
Gargoyle:
  printed: {challenge: 2, type: elemental, size: medium, hit_dice: 9d8+27, speed: '30 ft., fly 60 ft.', scores: 15 11 16 6 11 7}
  numbers: {hp: 67, ac: 15, attack: +4, damage: 2d4+2, attacks: 2, damage_type: slashing, immunities: poison, condition_immunities: 'exhaustion, petrified, poisoned', size: medium, type: elemental, speed: 30, initiative: +2, xp: 450, athletics: +2, acrobatics: +0, stealth: +4, perception: +0, strength: +2, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +4, damage: 2d4+2}]
Gelatinous Cube:
  printed: {challenge: 2, type: ooze, size: large, hit_dice: 6d10+30, speed: 15 ft., scores: 14 3 20 1 6 1}
  numbers: {hp: 63, ac: 6, attack: +4, damage: 3d6+2, attacks: 1, damage_type: acid, immunities: acid, condition_immunities: 'blinded, charmed, deafened, exhaustion, frightened, prone', size: large, type: ooze, speed: 15, initiative: -4, xp: 450, athletics: +2, acrobatics: -4, stealth: -4, perception: -2, strength: +2, dexterity: -4, constitution: +5, intelligence: -5, wisdom: -2, charisma: -5, unarmed_dc: 12}
  abilities: {Pseudopod: {action: attack}, Engulf: {action: inflict, dc: 12, save: dexterity, damage: 3d6 acid, half: true, gives: swallowed, meanwhile: restrained, each_turn: 3d6 acid, range: 5, area: 10 ft cube}}
  attacks: [{name: Pseudopod, bonus: +4, damage: 3d6+2}]
Ghast:
  printed: {challenge: 2, type: undead, size: medium, hit_dice: 8d8, speed: 30 ft., scores: 16 17 10 11 10 8}
  numbers: {hp: 36, ac: 13, attack: +5, damage: 1d8+3 piercing + 2d8 necrotic, attacks: 1, damage_type: piercing, resistances: necrotic, immunities: poison, condition_immunities: 'charmed, exhaustion, poisoned', size: medium, type: undead, speed: 30, initiative: +3, xp: 450, athletics: +3, acrobatics: +3, stealth: +3, perception: +0, strength: +3, dexterity: +3, constitution: +0, intelligence: +0, wisdom: +2, charisma: -1, unarmed_dc: 13}
  abilities: {Bite: {action: attack}, Claw: {action: attack, attack: +5, damage: 2d6+3 slashing, on_hit: Claw (paralyzed)}, Claw (paralyzed): {action: inflict, dc: 10, save: constitution, gives: paralyzed, until: next_turn_end}, Stench: {action: inflict, dc: 10, save: constitution, gives: poisoned, until: turn_start, range: 5, once: true, at: enemy_turn_start}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+2d8+3}, {name: Claw, bonus: +5, damage: 2d6+3}]
Ghost:
  printed: {challenge: 4, type: undead, size: medium, hit_dice: 10d8, speed: '5 ft., fly 40 ft. (hover)', scores: 7 13 10 10 12 17}
  numbers: {hp: 45, ac: 11, attack: +5, damage: 3d10+3, attacks: 2, damage_type: necrotic, resistances: 'acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained', size: medium, type: undead, speed: 40, initiative: +1, xp: 1100, athletics: -2, acrobatics: +1, stealth: +1, perception: +1, strength: -2, dexterity: +1, constitution: +0, intelligence: +0, wisdom: +1, charisma: +3, unarmed_dc: 8}
  abilities: {Multiattack: {makes: 'Withering Touch, Withering Touch'}, Withering Touch: {action: attack}, Horrific Visage: {action: inflict, dc: 13, save: wisdom, damage: 2d6+3 psychic, gives: frightened, until: source_turn_start, range: 60, area: 60 ft cone, once: true}}
  attacks: [{name: Withering Touch, bonus: +5, damage: 3d10+3}]
  not_counted: [Possession]
Ghoul:
  printed: {challenge: 1, type: undead, size: medium, hit_dice: 5d8, speed: 30 ft., scores: 13 15 10 7 10 6}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 1d6+2 piercing + 1d6 necrotic, attacks: 2, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, exhaustion, poisoned', size: medium, type: undead, speed: 30, initiative: +2, xp: 200, athletics: +1, acrobatics: +2, stealth: +2, perception: +0, strength: +1, dexterity: +2, constitution: +0, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Claw: {action: attack, attack: +4, damage: 1d4+2 slashing, on_hit: Claw (paralyzed)}, Claw (paralyzed): {action: inflict, dc: 10, save: constitution, gives: paralyzed, until: next_turn_end}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+1d6+2}, {name: Claw, bonus: +4, damage: 1d4+2}]
Giant Ape:
  printed: {challenge: 7, type: beast, size: huge, hit_dice: 16d12+64, speed: '40 ft., climb 40 ft.', scores: 23 14 18 5 12 7}
  numbers: {hp: 168, ac: 12, attack: +9, damage: 3d10+6, attacks: 2, damage_type: bludgeoning, size: huge, type: beast, speed: 40, initiative: +5, xp: 2900, athletics: +9, acrobatics: +2, stealth: +2, perception: +4, strength: +6, dexterity: +2, constitution: +4, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack, reach: 10}, Boulder Toss: {action: inflict, dc: 17, save: dexterity, damage: 7d6 bludgeoning, half: true, gives: prone, range: 90, area: 5 ft sphere, affects: large, recharge: 6}}
  attacks: [{name: Fist, bonus: +9, damage: 3d10+6}]
Giant Badger:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+6, speed: '30 ft., burrow 10 ft.', scores: 13 10 17 2 12 5}
  numbers: {hp: 15, ac: 13, attack: +3, damage: 2d4+1, attacks: 1, damage_type: piercing, resistances: poison, size: medium, type: beast, speed: 30, initiative: +0, xp: 50, athletics: +1, acrobatics: +0, stealth: +0, perception: +3, strength: +1, dexterity: +0, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +3, damage: 2d4+1}]
Giant Bat:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 4d10, speed: '10 ft., fly 60 ft.', scores: 15 16 11 2 12 6}
  numbers: {hp: 22, ac: 13, attack: +5, damage: 1d6+3, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 60, initiative: +3, xp: 50, athletics: +2, acrobatics: +3, stealth: +3, perception: +1, strength: +2, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d6+3}]
Giant Boar:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 5d10+15, speed: 40 ft., scores: 17 10 16 2 7 5}
  numbers: {hp: 42, ac: 13, attack: +5, damage: 2d6+3, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 40, initiative: +0, xp: 450, athletics: +3, acrobatics: +0, stealth: +0, perception: -2, strength: +5, dexterity: +0, constitution: +3, intelligence: -4, wisdom: -2, charisma: -3, unarmed_dc: 13}
  abilities: {Gore: {action: attack, edge: bloodied}, Gore (charge): {action: attack, attack: +5, damage: 2d6+3 piercing + 2d6 piercing, needs: charging, edge: bloodied, largest: large, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  traits: {bloodied: {}}
  attacks: [{name: Gore, bonus: +5, damage: 2d6+3}]
Giant Centipede:
  printed: {challenge: 1/4, type: beast, size: small, hit_dice: 2d6+2, speed: '30 ft., climb 30 ft.', scores: 5 14 12 1 7 3}
  numbers: {hp: 9, ac: 14, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, size: small, type: beast, speed: 30, initiative: +2, xp: 50, athletics: -3, acrobatics: +2, stealth: +2, perception: -2, strength: -3, dexterity: +2, constitution: +1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 7}
  abilities: {Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_start}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Giant Constrictor Snake:
  printed: {challenge: 2, type: beast, size: huge, hit_dice: 8d12+8, speed: '30 ft., swim 30 ft.', scores: 19 14 12 1 10 3}
  numbers: {hp: 60, ac: 12, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, escape_dc: 14, size: huge, type: beast, speed: 30, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +2, strength: +4, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite, Constrict'}, Bite: {action: attack, reach: 10}, Constrict: {action: inflict, dc: 14, save: strength, damage: 2d8+4 bludgeoning, gives: grappled, range: 10, largest: large}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}]
Giant Crab:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 3d8, speed: '30 ft., swim 30 ft.', scores: 13 13 11 1 9 3}
  numbers: {hp: 13, ac: 15, attack: +3, damage: 1d6+1, attacks: 1, damage_type: bludgeoning, escape_dc: 11, size: medium, type: beast, speed: 30, initiative: +1, xp: 25, athletics: +1, acrobatics: +1, stealth: +3, perception: -1, strength: +1, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 11}
  abilities: {Claw: {action: attack, on_hit: Claw (grappled)}, Claw (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium, holds: 2}}
  attacks: [{name: Claw, bonus: +3, damage: 1d6+1}]
Giant Crocodile:
  printed: {challenge: 5, type: beast, size: huge, hit_dice: 9d12+27, speed: '30 ft., swim 50 ft.', scores: 21 9 17 2 10 7}
  numbers: {hp: 85, ac: 14, attack: +8, damage: 3d10+5, attacks: 1, damage_type: piercing, escape_dc: 15, size: huge, type: beast, speed: 30, initiative: -1, xp: 1800, athletics: +5, acrobatics: -1, stealth: +5, perception: +0, strength: +5, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Tail, Bite'}, Bite: {action: attack, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: large}, Tail: {action: attack, attack: +8, damage: 3d8+5 bludgeoning, needs: not_held, reach: 10, on_hit: Tail (prone)}, Tail (prone): {action: inflict, no_save: true, gives: prone, largest: large}}
  attacks: [{name: Bite, bonus: +8, damage: 3d10+5}, {name: Tail, bonus: +8, damage: 3d8+5}]
Giant Eagle:
  printed: {challenge: 1, type: celestial, size: large, hit_dice: 4d10+4, speed: '10 ft., fly 80 ft.', scores: 16 17 13 8 14 10}
  numbers: {hp: 26, ac: 13, attack: +5, damage: 1d4+3 slashing + 1d6 radiant, attacks: 2, damage_type: slashing, resistances: 'necrotic, radiant', size: large, type: celestial, speed: 80, initiative: +3, xp: 200, athletics: +3, acrobatics: +3, stealth: +3, perception: +6, strength: +3, dexterity: +3, constitution: +1, intelligence: -1, wisdom: +2, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d4+1d6+3}]
Giant Elk:
  printed: {challenge: 2, type: celestial, size: huge, hit_dice: 5d12+10, speed: 60 ft., scores: 19 18 14 7 14 10}
  numbers: {hp: 42, ac: 14, attack: +6, damage: 2d6+4 bludgeoning + 2d4 radiant, attacks: 1, damage_type: bludgeoning, resistances: 'necrotic, radiant', size: huge, type: celestial, speed: 60, initiative: +6, xp: 450, athletics: +4, acrobatics: +4, stealth: +4, perception: +4, strength: +6, dexterity: +6, constitution: +2, intelligence: -2, wisdom: +2, charisma: +0, unarmed_dc: 14}
  abilities: {Ram: {action: attack, reach: 10}, Ram (charge): {action: attack, attack: +6, damage: 2d6+4 bludgeoning + 2d4 radiant + 2d4 bludgeoning, needs: charging, largest: huge, reach: 10, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Ram, bonus: +6, damage: 2d6+2d4+4}]
Giant Fire Beetle:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6+1, speed: '30 ft., climb 30 ft.', scores: 8 10 12 1 7 3}
  numbers: {hp: 4, ac: 13, attack: +1, damage: 1, attacks: 1, damage_type: fire, resistances: fire, size: small, type: beast, speed: 30, initiative: +0, xp: 0, athletics: -1, acrobatics: +0, stealth: +0, perception: -2, strength: -1, dexterity: +0, constitution: +1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 9}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1}]
Giant Frog:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 4d8, speed: '30 ft., swim 30 ft.', scores: 12 13 11 2 10 3}
  numbers: {hp: 18, ac: 11, attack: +3, damage: 1d6+2, attacks: 1, damage_type: piercing, escape_dc: 11, size: medium, type: beast, speed: 30, initiative: +1, xp: 50, athletics: +1, acrobatics: +1, stealth: +4, perception: +2, strength: +1, dexterity: +1, constitution: +0, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 11}
  abilities: {Bite: {action: attack, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium}, Swallow: {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', needs: held, largest: small}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+2}]
  not_counted: ['Swallow: its other effects']
Giant Goat:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10+3, speed: '40 ft., climb 30 ft.', scores: 17 13 12 3 12 6}
  numbers: {hp: 19, ac: 11, attack: +5, damage: 1d6+3, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 40, initiative: +1, xp: 100, athletics: +3, acrobatics: +1, stealth: +1, perception: +3, strength: +5, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Ram: {action: attack}, Ram (charge): {action: attack, attack: +5, damage: 1d6+3 bludgeoning + 2d4 bludgeoning, needs: charging, largest: large, on_hit: 'Ram (charge: prone)'}, 'Ram (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Ram, bonus: +5, damage: 1d6+3}]
Giant Hyena:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 6d10+12, speed: 50 ft., scores: 16 14 14 2 12 7}
  numbers: {hp: 45, ac: 12, attack: +5, damage: 2d6+3, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 50, initiative: +2, xp: 200, athletics: +3, acrobatics: +2, stealth: +2, perception: +3, strength: +3, dexterity: +2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Bite: {action: attack}, Rampage: {action: attack, needs: foe_bloodied, at: hitting, cost: bonus, uses: 1}}
  traits: {hunter: {}}
  attacks: [{name: Bite, bonus: +5, damage: 2d6+3}]
Giant Lizard:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 3d10+3, speed: '40 ft., climb 40 ft.', scores: 15 12 13 2 10 5}
  numbers: {hp: 19, ac: 12, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 40, initiative: +1, xp: 50, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
Giant Octopus:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 7d10+7, speed: '10 ft., swim 60 ft.', scores: 17 13 13 5 10 4}
  numbers: {hp: 45, ac: 11, attack: +5, damage: 2d6+3, attacks: 1, damage_type: bludgeoning, escape_dc: 13, size: large, type: beast, speed: 10, initiative: +1, xp: 200, athletics: +3, acrobatics: +1, stealth: +5, perception: +4, strength: +3, dexterity: +1, constitution: +1, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 13}
  abilities: {Tentacles: {action: attack, reach: 10, on_hit: Tentacles (grappled)}, Tentacles (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: medium, holds: 1}}
  attacks: [{name: Tentacles, bonus: +5, damage: 2d6+3}]
Giant Owl:
  printed: {challenge: 1/4, type: celestial, size: large, hit_dice: 3d10+3, speed: '5 ft., fly 60 ft.', scores: 13 15 12 10 14 10}
  numbers: {hp: 19, ac: 12, attack: +4, damage: 1d10+2, attacks: 1, damage_type: slashing, resistances: 'necrotic, radiant', size: large, type: celestial, speed: 60, initiative: +2, xp: 50, spell_dc: 12, spell_attack: 4, spell_modifier: 2, athletics: +1, acrobatics: +2, stealth: +6, perception: +6, strength: +1, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +4, charisma: +0, unarmed_dc: 11}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +4, damage: 1d10+2}]
Giant Rat:
  printed: {challenge: 1/8, type: beast, size: small, hit_dice: 2d6, speed: '30 ft., climb 30 ft.', scores: 7 16 11 2 10 4}
  numbers: {hp: 7, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: beast, speed: 30, initiative: +3, xp: 25, athletics: -2, acrobatics: +3, stealth: +3, perception: +2, strength: -2, dexterity: +5, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 8}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+3}]
Giant Scorpion:
  printed: {challenge: 3, type: beast, size: large, hit_dice: 7d10+14, speed: 40 ft., scores: 16 13 15 1 9 3}
  numbers: {hp: 52, ac: 15, attack: +5, damage: 1d8+3 piercing + 2d10 poison, attacks: 1, damage_type: piercing, escape_dc: 13, size: large, type: beast, speed: 40, initiative: +1, xp: 700, athletics: +3, acrobatics: +1, stealth: +1, perception: -1, strength: +3, dexterity: +1, constitution: +2, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Claw, Claw, Sting'}, Claw: {action: attack, attack: +5, damage: 1d6+3 bludgeoning, on_hit: Claw (grappled)}, Claw (grappled): {action: inflict, no_save: true, gives: grappled, largest: large, holds: 2}, Sting: {action: attack}}
  attacks: [{name: Claw, bonus: +5, damage: 1d6+3}, {name: Sting, bonus: +5, damage: 1d8+2d10+3}]
Giant Seahorse:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10, speed: '5 ft., swim 40 ft.', scores: 15 12 11 2 12 5}
  numbers: {hp: 16, ac: 14, attack: +4, damage: 2d6+2, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 5, initiative: +1, xp: 100, athletics: +2, acrobatics: +1, stealth: +1, perception: +1, strength: +2, dexterity: +1, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 12}
  abilities: {Ram: {action: attack}, Ram (charging): {action: attack, attack: +4, damage: 2d8+2 bludgeoning, needs: charging}}
  attacks: [{name: Ram, bonus: +4, damage: 2d6+2}]
Giant Shark:
  printed: {challenge: 5, type: beast, size: huge, hit_dice: 8d12+40, speed: '5 ft., swim 60 ft.', scores: 23 11 21 1 10 5}
  numbers: {hp: 92, ac: 13, attack: +9, damage: 3d10+6, attacks: 2, damage_type: piercing, size: huge, type: beast, speed: 5, initiative: +3, xp: 1800, athletics: +6, acrobatics: +0, stealth: +0, perception: +3, strength: +6, dexterity: +0, constitution: +5, intelligence: -5, wisdom: +0, charisma: -3, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Bite, bonus: +9, damage: 3d10+6}]
Giant Spider:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10+4, speed: '30 ft., climb 30 ft.', scores: 14 16 12 2 11 4}
  numbers: {hp: 26, ac: 14, attack: +5, damage: 1d8+3 piercing + 2d6 poison, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 30, initiative: +3, xp: 200, athletics: +2, acrobatics: +3, stealth: +7, perception: +4, strength: +2, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}, Web: {action: inflict, dc: 13, save: dexterity, gives: restrained, until: never, range: 60, recharge: 5}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+2d6+3}]
Giant Toad:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 6d10+6, speed: '30 ft., swim 30 ft.', scores: 15 13 13 2 10 3}
  numbers: {hp: 39, ac: 11, attack: +4, damage: 1d6+2 piercing + 2d4 poison, attacks: 1, damage_type: piercing, escape_dc: 12, size: large, type: beast, speed: 30, initiative: +1, xp: 200, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 12}
  abilities: {Bite: {action: attack, needs: unfed, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium}, Swallow: {action: inflict, no_save: true, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 3d6 acid, needs: held, largest: medium, holds: 1}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2d4+2}]
Giant Venomous Snake:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '40 ft., swim 40 ft.', scores: 10 18 13 2 10 3}
  numbers: {hp: 11, ac: 14, attack: +6, damage: 1d4+4 piercing + 1d8 poison, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 40, initiative: +4, xp: 50, athletics: +0, acrobatics: +4, stealth: +4, perception: +2, strength: +0, dexterity: +4, constitution: +1, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 10}
  abilities: {Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 1d4+1d8+4}]
Giant Vulture:
  printed: {challenge: 1, type: monstrosity, size: large, hit_dice: 3d10+9, speed: '10 ft., fly 60 ft.', scores: 15 10 16 6 12 7}
  numbers: {hp: 25, ac: 10, attack: +4, damage: 2d6+2, attacks: 1, damage_type: piercing, resistances: necrotic, features: pack_tactics, size: large, type: monstrosity, speed: 60, initiative: +0, xp: 200, athletics: +2, acrobatics: +0, stealth: +0, perception: +3, strength: +2, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Gouge: {action: attack, on_hit: Gouge (poisoned)}, Gouge (poisoned): {action: inflict, no_save: true, gives: poisoned, until: next_turn_end}}
  attacks: [{name: Gouge, bonus: +4, damage: 2d6+2}]
Giant Wasp:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 5d8, speed: '10 ft., fly 50 ft.', scores: 10 14 10 1 10 3}
  numbers: {hp: 22, ac: 13, attack: +4, damage: 1d6+2 piercing + 2d4 poison, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 50, initiative: +2, xp: 100, athletics: +0, acrobatics: +2, stealth: +2, perception: +0, strength: +0, dexterity: +2, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 10}
  abilities: {Sting: {action: attack}}
  attacks: [{name: Sting, bonus: +4, damage: 1d6+2d4+2}]
Giant Weasel:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8, speed: '40 ft., climb 30 ft.', scores: 11 17 10 4 12 5}
  numbers: {hp: 9, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 40, initiative: +3, xp: 25, athletics: +0, acrobatics: +5, stealth: +5, perception: +3, strength: +0, dexterity: +3, constitution: +0, intelligence: -3, wisdom: +1, charisma: -3, unarmed_dc: 10}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+3}]
Giant Wolf Spider:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '40 ft., climb 40 ft.', scores: 12 16 13 3 12 4}
  numbers: {hp: 11, ac: 13, attack: +5, damage: 1d4+3 piercing + 2d4 poison, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 40, initiative: +3, xp: 50, athletics: +1, acrobatics: +3, stealth: +7, perception: +3, strength: +1, dexterity: +3, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1d4+2d4+3}]
Gibbering Mouther:
  printed: {challenge: 2, type: aberration, size: medium, hit_dice: 7d8+21, speed: '20 ft., swim 20 ft.', scores: 10 8 16 3 10 6}
  numbers: {hp: 52, ac: 9, attack: +2, damage: 2d6, attacks: 1, damage_type: piercing, condition_immunities: prone, size: medium, type: aberration, speed: 20, initiative: -1, xp: 450, athletics: +0, acrobatics: -1, stealth: -1, perception: +0, strength: +0, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 10}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, no_save: true, gives: prone, largest: medium}, Blinding Spittle: {action: inflict, dc: 10, save: dexterity, damage: 2d6 radiant, gives: blinded, until: source_turn_end, range: 30, area: 10 ft sphere, recharge: 5}}
  attacks: [{name: Bite, bonus: +2, damage: 2d6}]
  not_counted: ['Bite: its other effects', Gibbering]
Glabrezu:
  printed: {challenge: 9, type: fiend, size: large, hit_dice: 18d10+90, speed: 40 ft., scores: 20 15 21 19 17 16}
  numbers: {hp: 189, ac: 17, attack: +9, damage: 2d10+5, attacks: 2, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, features: magic_resistance, escape_dc: 15, size: large, type: fiend, speed: 40, initiative: +6, xp: 5000, spell_dc: 16, spell_attack: 8, spell_modifier: 4, athletics: +5, acrobatics: +2, stealth: +2, perception: +7, strength: +9, dexterity: +2, constitution: +9, intelligence: +4, wisdom: +7, charisma: +7, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Pincer, Pincer, Power Word Stun or Pummel'}, Pincer: {action: attack, reach: 10, on_hit: Pincer (grappled)}, Pincer (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium, holds: 2}, Pummel: {action: inflict, dc: 17, save: dexterity, damage: 3d6+5 bludgeoning, half: true, only_harms: true, needs: held}, Power Word Stun: {spell: Power Word Stun, uses: 1}}
  attacks: [{name: Pincer, bonus: +9, damage: 2d10+5}]
  not_counted: [Darkness, Dispel Magic, Confusion]
Gladiator:
  printed: {challenge: 5, type: humanoid, size: medium, hit_dice: 15d8+45, speed: 30 ft., scores: 18 15 16 10 12 15}
  numbers: {hp: 112, ac: 16, attack: +7, damage: 2d6+4, attacks: 3, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +5, xp: 1800, athletics: +10, acrobatics: +2, stealth: +2, perception: +1, strength: +7, dexterity: +5, constitution: +6, intelligence: +0, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Spear or Spear (ranged) or Shield Bash, Spear or Spear (ranged), Spear or Spear (ranged)'}, Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +7, damage: 2d6+4 piercing, range: 20, long_range: 60}, Shield Bash: {action: inflict, dc: 15, save: strength, damage: 2d4+4 bludgeoning, gives: prone, range: 5, affects: medium}}
  attacks: [{name: Spear, bonus: +7, damage: 2d6+4}]
Gnoll Warrior:
  printed: {challenge: 1/2, type: fiend, size: medium, hit_dice: 6d8, speed: 30 ft., scores: 14 12 11 6 10 7}
  numbers: {hp: 27, ac: 15, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, size: medium, type: fiend, speed: 30, initiative: +1, xp: 100, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +0, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Rend: {action: attack}, Bone Bow: {action: ranged-attack, attack: +3, damage: 1d10+1 piercing, range: 150, long_range: 600}, Rampage: {action: attack, needs: foe_bloodied, at: hitting, cost: bonus, uses: 1}}
  traits: {hunter: {}}
  attacks: [{name: Rend, bonus: +4, damage: 1d6+2}, {name: Bone Bow, bonus: +3, damage: 1d10+1}]
Goat:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8, speed: '40 ft., climb 30 ft.', scores: 11 10 11 2 10 5}
  numbers: {hp: 4, ac: 10, attack: +2, damage: 1, attacks: 1, damage_type: bludgeoning, size: medium, type: beast, speed: 40, initiative: +0, xp: 0, athletics: +0, acrobatics: +0, stealth: +0, perception: +2, strength: +2, dexterity: +0, constitution: +0, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 10}
  abilities: {Ram: {action: attack}, Ram (charging): {action: attack, attack: +2, damage: 1d4 bludgeoning, needs: charging}}
  attacks: [{name: Ram, bonus: +2, damage: 1}]
Goblin Boss:
  printed: {challenge: 1, type: fey, size: small, hit_dice: 6d6, speed: 30 ft., scores: 10 15 10 10 8 10}
  numbers: {hp: 21, ac: 17, attack: +4, damage: 1d6+2, attacks: 2, damage_type: slashing, size: small, type: fey, speed: 30, initiative: +2, xp: 200, athletics: +0, acrobatics: +2, stealth: +6, perception: -1, strength: +0, dexterity: +2, constitution: +0, intelligence: +0, wisdom: -1, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Scimitar or Scimitar (advantage) or Shortbow or Shortbow (advantage), Scimitar or Scimitar (advantage) or Shortbow or Shortbow (advantage)'}, Scimitar: {action: attack}, Scimitar (advantage): {action: attack, attack: +4, damage: 1d6+2 slashing + 1d4 slashing, needs: advantage}, Shortbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 80, long_range: 320}, Shortbow (advantage): {action: ranged-attack, attack: +4, damage: 1d6+2 piercing + 1d4 piercing, needs: advantage, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +4, damage: 1d6+2}, {name: Shortbow, bonus: +4, damage: 1d6+2}]
Goblin Minion:
  printed: {challenge: 1/8, type: fey, size: small, hit_dice: 2d6, speed: 30 ft., scores: 8 15 10 10 8 8}
  numbers: {hp: 7, ac: 12, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, size: small, type: fey, speed: 30, initiative: +2, xp: 25, athletics: -1, acrobatics: +2, stealth: +6, perception: -1, strength: -1, dexterity: +2, constitution: +0, intelligence: +0, wisdom: -1, charisma: -1, unarmed_dc: 9}
  abilities: {Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, attack: +4, damage: 1d4+2 piercing, range: 20, long_range: 60}}
  attacks: [{name: Dagger, bonus: +4, damage: 1d4+2}]
Goblin Warrior:
  printed: {challenge: 1/4, type: fey, size: small, hit_dice: 3d6, speed: 30 ft., scores: 8 15 10 10 8 8}
  numbers: {hp: 10, ac: 15, attack: +4, damage: 1d6+2, attacks: 1, damage_type: slashing, size: small, type: fey, speed: 30, initiative: +2, xp: 50, athletics: -1, acrobatics: +2, stealth: +6, perception: -1, strength: -1, dexterity: +2, constitution: +0, intelligence: +0, wisdom: -1, charisma: -1, unarmed_dc: 9}
  abilities: {Scimitar: {action: attack}, Scimitar (advantage): {action: attack, attack: +4, damage: 1d6+2 slashing + 1d4 slashing, needs: advantage}, Shortbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing, range: 80, long_range: 320}, Shortbow (advantage): {action: ranged-attack, attack: +4, damage: 1d6+2 piercing + 1d4 piercing, needs: advantage, range: 80, long_range: 320}}
  attacks: [{name: Scimitar, bonus: +4, damage: 1d6+2}, {name: Shortbow, bonus: +4, damage: 1d6+2}]
Gold Dragon Wyrmling:
  printed: {challenge: 3, type: dragon, size: medium, hit_dice: 8d8+24, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 19 14 17 14 11 16}
  numbers: {hp: 60, ac: 17, attack: +6, damage: 1d10+4, attacks: 2, damage_type: slashing, immunities: fire, size: medium, type: dragon, speed: 30, initiative: +4, xp: 700, athletics: +4, acrobatics: +2, stealth: +4, perception: +4, strength: +4, dexterity: +4, constitution: +3, intelligence: +2, wisdom: +2, charisma: +3, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Fire Breath: {action: save-for-damage, damage: 4d10 fire, dc: 13, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 13, save: strength, gives: weakened, range: 15, area: 15 ft cone, softens: 2}}
  attacks: [{name: Rend, bonus: +6, damage: 1d10+4}]
Gorgon:
  printed: {challenge: 5, type: construct, size: large, hit_dice: 12d10+48, speed: 40 ft., scores: 20 11 18 2 12 7}
  numbers: {hp: 114, ac: 19, attack: +8, damage: 2d12+5, attacks: 1, damage_type: piercing, condition_immunities: 'exhaustion, petrified', size: large, type: construct, speed: 40, initiative: +0, xp: 1800, athletics: +5, acrobatics: +0, stealth: +0, perception: +7, strength: +5, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 16}
  abilities: {Gore: {action: attack}, Gore (charge): {action: attack, attack: +8, damage: 2d12+5 piercing, needs: charging, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone, largest: large}, Petrifying Breath: {action: inflict, dc: 15, save: constitution, gives: restrained, until: never, range: 30, area: 30 ft cone, then: petrified, recharge: 5}, Trample: {action: inflict, dc: 16, save: dexterity, damage: 2d10+5 bludgeoning, half: true, only_harms: true, range: 5, needs: prone, cost: bonus}}
  attacks: [{name: Gore, bonus: +8, damage: 2d12+5}]
Gray Ooze:
  printed: {challenge: 1/2, type: ooze, size: medium, hit_dice: 3d8+9, speed: '10 ft., climb 10 ft.', scores: 12 6 16 1 6 2}
  numbers: {hp: 22, ac: 9, attack: +3, damage: 2d8+1, attacks: 1, damage_type: acid, resistances: 'acid, cold, fire', condition_immunities: 'blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained', size: medium, type: ooze, speed: 10, initiative: -2, xp: 100, athletics: +1, acrobatics: -2, stealth: +2, perception: -2, strength: +1, dexterity: -2, constitution: +3, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 11}
  abilities: {Pseudopod: {action: attack, on_hit: Pseudopod (corrosion)}, Pseudopod (corrosion): {action: inflict, no_save: true, only_harms: true, corrodes: true}, Corrosive Form: {action: inflict, no_save: true, only_harms: true, range: 5, pits: true, at: being_hit}}
  attacks: [{name: Pseudopod, bonus: +3, damage: 2d8+1}]
Green Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 7d8+7, speed: '30 ft., fly 60 ft., swim 30 ft.', scores: 15 12 13 14 11 13}
  numbers: {hp: 38, ac: 17, attack: +4, damage: 1d10+2 slashing + 1d6 poison, attacks: 2, damage_type: slashing, immunities: poison, condition_immunities: poisoned, size: medium, type: dragon, speed: 30, initiative: +3, xp: 450, athletics: +2, acrobatics: +1, stealth: +3, perception: +4, strength: +2, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +2, charisma: +1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Poison Breath: {action: save-for-damage, damage: 6d6 poison, dc: 11, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d10+1d6+2}]
Green Hag:
  printed: {challenge: 3, type: fey, size: medium, hit_dice: 11d8+33, speed: '30 ft., swim 30 ft.', scores: 18 12 16 13 14 14}
  numbers: {hp: 82, ac: 17, attack: +6, damage: 1d8+4 slashing + 1d6 poison, attacks: 2, damage_type: slashing, size: medium, type: fey, speed: 30, initiative: +1, xp: 700, spell_dc: 12, spell_attack: 4, spell_modifier: 2, athletics: +4, acrobatics: +1, stealth: +3, perception: +4, strength: +4, dexterity: +1, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}, Invisibility: {spell: Invisibility, cast_at: 2}, Ray of Sickness: {spell: Ray of Sickness, cast_at: 1}}
  attacks: [{name: Claw, bonus: +6, damage: 1d8+1d6+4}]
Grick:
  printed: {challenge: 2, type: aberration, size: medium, hit_dice: 12d8, speed: '30 ft., climb 30 ft.', scores: 14 14 11 3 14 5}
  numbers: {hp: 54, ac: 14, attack: +4, damage: 2d6+2, attacks: 1, damage_type: piercing, escape_dc: 12, size: medium, type: aberration, speed: 30, initiative: +2, xp: 450, athletics: +2, acrobatics: +2, stealth: +4, perception: +2, strength: +2, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +2, charisma: -3, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Beak, Tentacles'}, Beak: {action: attack}, Tentacles: {action: attack, attack: +4, damage: 1d10+2 slashing, on_hit: Tentacles (grappled)}, Tentacles (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium, holds: 1}}
  attacks: [{name: Beak, bonus: +4, damage: 2d6+2}, {name: Tentacles, bonus: +4, damage: 1d10+2}]
Griffon:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 7d10+21, speed: '30 ft., fly 80 ft.', scores: 18 15 16 2 13 8}
  numbers: {hp: 59, ac: 12, attack: +6, damage: 1d8+4, attacks: 2, damage_type: piercing, escape_dc: 14, size: large, type: monstrosity, speed: 30, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +5, strength: +4, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack, on_hit: Rend (grappled)}, Rend (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium, holds: 1}}
  attacks: [{name: Rend, bonus: +6, damage: 1d8+4}]
Grimlock:
  printed: {challenge: 1/4, type: aberration, size: medium, hit_dice: 2d8+2, speed: '30 ft., climb 30 ft.', scores: 16 12 12 9 8 6}
  numbers: {hp: 11, ac: 11, attack: +5, damage: 1d6+3 bludgeoning + 1d4 psychic, attacks: 1, damage_type: bludgeoning, size: medium, type: aberration, speed: 30, initiative: +1, xp: 50, athletics: +5, acrobatics: +1, stealth: +5, perception: +3, strength: +3, dexterity: +1, constitution: +1, intelligence: -1, wisdom: -1, charisma: -2, unarmed_dc: 13}
  abilities: {Bone Cudgel: {action: attack}}
  attacks: [{name: Bone Cudgel, bonus: +5, damage: 1d6+1d4+3}]
Guard:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 13 12 12 10 11 10}
  numbers: {hp: 11, ac: 16, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +1, acrobatics: +1, stealth: +1, perception: +2, strength: +1, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 11}
  abilities: {Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +3, damage: 1d6+1 piercing, range: 20, long_range: 60}}
  attacks: [{name: Spear, bonus: +3, damage: 1d6+1}]
Guard Captain:
  printed: {challenge: 4, type: humanoid, size: medium, hit_dice: 10d8+30, speed: 30 ft., scores: 18 14 16 12 14 13}
  numbers: {hp: 75, ac: 18, attack: +6, damage: 2d10+4, attacks: 2, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +4, xp: 1100, athletics: +6, acrobatics: +2, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +3, intelligence: +1, wisdom: +2, charisma: +1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Javelin or Javelin (ranged) or Longsword, Javelin or Javelin (ranged) or Longsword'}, Javelin: {action: attack, attack: +6, damage: 3d6+4 piercing}, Javelin (ranged): {action: ranged-attack, attack: +6, damage: 3d6+4 piercing, range: 30, long_range: 120}, Longsword: {action: attack}}
  attacks: [{name: Javelin, bonus: +6, damage: 3d6+4}, {name: Longsword, bonus: +6, damage: 2d10+4}]
Guardian Naga:
  printed: {challenge: 10, type: celestial, size: large, hit_dice: 16d10+48, speed: '40 ft., climb 40 ft., swim 40 ft.', scores: 19 18 16 16 19 18}
  numbers: {hp: 136, ac: 18, attack: +8, damage: 2d12+4 piercing + 4d10 poison, attacks: 2, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, paralyzed, poisoned, restrained', size: large, type: celestial, speed: 40, initiative: +4, xp: 5900, spell_dc: 16, spell_attack: 8, spell_modifier: 4, athletics: +4, acrobatics: +4, stealth: +4, perception: +4, strength: +4, dexterity: +8, constitution: +7, intelligence: +7, wisdom: +8, charisma: +8, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Bite or Poisonous Spittle, Bite or Poisonous Spittle'}, Bite: {action: attack, reach: 10}, Poisonous Spittle: {action: inflict, dc: 16, save: constitution, damage: 7d8 poison, half: true, gives: blinded, until: source_turn_start, range: 60}, Cure Wounds: {spell: Cure Wounds, uses: 1}, Flame Strike: {spell: Flame Strike, uses: 1}}
  attacks: [{name: Bite, bonus: +8, damage: 2d12+4d10+4}]
Half-Dragon:
  printed: {challenge: 5, type: dragon, size: medium, hit_dice: 14d8+42, speed: 40 ft., scores: 19 14 16 10 15 14}
  numbers: {hp: 105, ac: 18, attack: +7, damage: 1d4+2d6+4, attacks: 2, damage_type: slashing, size: medium, type: dragon, speed: 40, initiative: +5, xp: 1800, athletics: +7, acrobatics: +2, stealth: +5, perception: +5, strength: +4, dexterity: +5, constitution: +3, intelligence: +0, wisdom: +5, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack, reach: 10}, Dragon's Breath: {action: save-for-damage, damage: 8d6, dc: 14, save: dexterity, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Claw, bonus: +7, damage: 1d4+2d6+4}]
  not_counted: ['Resistances: damage type chosen for the draconic origin trait below']
Harpy:
  printed: {challenge: 1, type: monstrosity, size: medium, hit_dice: 7d8+7, speed: '20 ft., fly 40 ft.', scores: 12 13 12 7 10 13}
  numbers: {hp: 38, ac: 11, attack: +3, damage: 2d4+1, attacks: 1, damage_type: slashing, size: medium, type: monstrosity, speed: 20, initiative: +1, xp: 200, athletics: +1, acrobatics: +1, stealth: +1, perception: +0, strength: +1, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: +1, unarmed_dc: 11}
  abilities: {Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +3, damage: 2d4+1}]
  not_counted: [Luring Song]
Hawk:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '10 ft., fly 60 ft.', scores: 5 16 8 2 14 6}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: slashing, size: tiny, type: beast, speed: 60, initiative: +3, xp: 0, athletics: -3, acrobatics: +3, stealth: +3, perception: +6, strength: -3, dexterity: +3, constitution: -1, intelligence: -4, wisdom: +2, charisma: -2, unarmed_dc: 7}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +5, damage: 1}]
Hell Hound:
  printed: {challenge: 3, type: fiend, size: medium, hit_dice: 9d8+18, speed: 50 ft., scores: 17 12 14 6 13 6}
  numbers: {hp: 58, ac: 15, attack: +5, damage: 1d8+3 piercing + 1d6 fire, attacks: 2, damage_type: piercing, immunities: fire, features: pack_tactics, size: medium, type: fiend, speed: 50, initiative: +1, xp: 700, athletics: +3, acrobatics: +1, stealth: +1, perception: +5, strength: +3, dexterity: +1, constitution: +2, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Fire Breath: {action: save-for-damage, damage: 5d6 fire, dc: 12, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+1d6+3}]
Hezrou:
  printed: {challenge: 8, type: fiend, size: large, hit_dice: 15d10+75, speed: 30 ft., scores: 19 17 20 5 12 13}
  numbers: {hp: 157, ac: 18, attack: +7, damage: 1d4+4 slashing + 2d8 poison, attacks: 3, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 30, initiative: +6, xp: 3900, athletics: +4, acrobatics: +3, stealth: +3, perception: +1, strength: +7, dexterity: +3, constitution: +8, intelligence: -3, wisdom: +4, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack}, Stench: {action: inflict, dc: 16, save: constitution, gives: poisoned, until: turn_start, range: 10, at: enemy_turn_start}}
  attacks: [{name: Rend, bonus: +7, damage: 1d4+2d8+4}]
Hill Giant:
  printed: {challenge: 5, type: giant, size: huge, hit_dice: 10d12+40, speed: 40 ft., scores: 21 8 19 5 9 6}
  numbers: {hp: 105, ac: 13, attack: +8, damage: 3d8+5, attacks: 2, damage_type: bludgeoning, size: huge, type: giant, speed: 40, initiative: +2, xp: 1800, athletics: +5, acrobatics: -1, stealth: -1, perception: +2, strength: +5, dexterity: -1, constitution: +4, intelligence: -3, wisdom: -1, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Tree Club or Trash Lob, Tree Club or Trash Lob'}, Tree Club: {action: attack, reach: 10, on_hit: Tree Club (prone)}, Tree Club (prone): {action: inflict, no_save: true, gives: prone, largest: large}, Trash Lob: {action: ranged-attack, attack: +8, damage: 2d10+5 bludgeoning, range: 60, long_range: 240, on_hit: Trash Lob (poisoned)}, Trash Lob (poisoned): {action: inflict, no_save: true, gives: poisoned, until: next_turn_end}}
  attacks: [{name: Tree Club, bonus: +8, damage: 3d8+5}, {name: Trash Lob, bonus: +8, damage: 2d10+5}]
Hippogriff:
  printed: {challenge: 1, type: monstrosity, size: large, hit_dice: 4d10+4, speed: '40 ft., fly 60 ft.', scores: 17 13 13 2 12 8}
  numbers: {hp: 26, ac: 11, attack: +5, damage: 1d8+3, attacks: 2, damage_type: slashing, size: large, type: monstrosity, speed: 40, initiative: +1, xp: 200, athletics: +3, acrobatics: +1, stealth: +1, perception: +5, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d8+3}]
Hippopotamus:
  printed: {challenge: 4, type: beast, size: large, hit_dice: 11d10+22, speed: '30 ft., swim 30 ft.', scores: 21 7 15 2 12 4}
  numbers: {hp: 82, ac: 14, attack: +7, damage: 2d10+5, attacks: 2, damage_type: piercing, size: large, type: beast, speed: 30, initiative: -2, xp: 1100, athletics: +5, acrobatics: -2, stealth: -2, perception: +3, strength: +7, dexterity: -2, constitution: +2, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +7, damage: 2d10+5}]
Hobgoblin Captain:
  printed: {challenge: 3, type: fey, size: medium, hit_dice: 9d8+18, speed: 30 ft., scores: 15 14 14 12 10 13}
  numbers: {hp: 58, ac: 17, attack: +4, damage: 2d6+2 slashing + 1d6 poison, attacks: 2, damage_type: slashing, size: medium, type: fey, speed: 30, initiative: +4, xp: 700, athletics: +2, acrobatics: +2, stealth: +2, perception: +0, strength: +2, dexterity: +2, constitution: +2, intelligence: +1, wisdom: +0, charisma: +1, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Greatsword or Longbow, Greatsword or Longbow'}, Greatsword: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing + 2d4 poison, range: 150, long_range: 600}}
  attacks: [{name: Greatsword, bonus: +4, damage: 2d6+1d6+2}, {name: Longbow, bonus: +4, damage: 1d8+2d4+2}]
  not_counted: [Aura of Authority]
Hobgoblin Warrior:
  printed: {challenge: 1/2, type: fey, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 13 12 12 10 10 9}
  numbers: {hp: 11, ac: 18, attack: +3, damage: 2d10+1, attacks: 1, damage_type: slashing, features: pack_tactics, size: medium, type: fey, speed: 30, initiative: +3, xp: 100, athletics: +1, acrobatics: +1, stealth: +1, perception: +0, strength: +1, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1, unarmed_dc: 11}
  abilities: {Longsword: {action: attack}, Longbow: {action: ranged-attack, attack: +3, damage: 1d8+1 piercing + 3d4 poison, range: 150, long_range: 600}}
  attacks: [{name: Longsword, bonus: +3, damage: 2d10+1}, {name: Longbow, bonus: +3, damage: 1d8+3d4+1}]
Homunculus:
  printed: {challenge: 0, type: construct, size: tiny, hit_dice: 1d4+2, speed: '20 ft., fly 40 ft.', scores: 4 15 14 10 10 7}
  numbers: {hp: 4, ac: 13, attack: +4, damage: 1, attacks: 1, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, poisoned', size: tiny, type: construct, speed: 20, initiative: +2, xp: 0, athletics: -3, acrobatics: +2, stealth: +2, perception: +0, strength: -3, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 7}
  abilities: {Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 12, save: constitution, gives: poisoned, until: source_turn_end, badly: 'unconscious, dozing'}}
  attacks: [{name: Bite, bonus: +4, damage: 1}]
Horned Devil:
  printed: {challenge: 11, type: fiend, size: large, hit_dice: 19d10+95, speed: '30 ft., fly 60 ft.', scores: 22 17 21 12 16 18}
  numbers: {hp: 199, ac: 18, attack: +10, damage: 2d8+6 piercing + 2d8 fire, attacks: 3, damage_type: piercing, immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 30, initiative: +7, xp: 7200, athletics: +6, acrobatics: +3, stealth: +3, perception: +3, strength: +10, dexterity: +7, constitution: +5, intelligence: +1, wisdom: +7, charisma: +8, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Searing Fork or Hurl Flame or Infernal Tail, Searing Fork or Hurl Flame, Searing Fork or Hurl Flame'}, Searing Fork: {action: attack, reach: 10}, Hurl Flame: {action: ranged-attack, attack: +8, damage: 5d8+4 fire, range: 150, long_range: 150}, Infernal Tail: {action: inflict, dc: 17, save: dexterity, damage: 1d8+6 necrotic, gives: bleeding, until: never, each_turn: 3d6, range: 10}}
  attacks: [{name: Searing Fork, bonus: +10, damage: 2d8+2d8+6}, {name: Hurl Flame, bonus: +8, damage: 5d8+4}]
Hunter Shark:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 6d10+12, speed: '5 ft., swim 40 ft.', scores: 18 14 15 1 10 4}
  numbers: {hp: 45, ac: 12, attack: +6, damage: 3d6+4, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 5, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +2, strength: +4, dexterity: +2, constitution: +2, intelligence: -5, wisdom: +0, charisma: -3, unarmed_dc: 14}
  abilities: {Bite: {action: attack, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Bite, bonus: +6, damage: 3d6+4}]
Hydra:
  printed: {challenge: 8, type: monstrosity, size: huge, hit_dice: 16d12+80, speed: '40 ft., swim 40 ft.', scores: 20 12 20 2 10 7}
  numbers: {hp: 184, ac: 15, attack: +8, damage: 1d10+5, attacks: 5, damage_type: piercing, condition_immunities: 'blinded, charmed, deafened, frightened, stunned, unconscious', size: huge, type: monstrosity, speed: 40, initiative: +4, xp: 3900, athletics: +5, acrobatics: +1, stealth: +1, perception: +6, strength: +5, dexterity: +1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Bite, Bite, Bite, Bite, Bite'}, Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +8, damage: 1d10+5}]
  not_counted: [Multiple Heads]
Hyena:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8+1, speed: 50 ft., scores: 11 13 12 2 12 5}
  numbers: {hp: 5, ac: 11, attack: +2, damage: 1d6, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 50, initiative: +1, xp: 0, athletics: +0, acrobatics: +1, stealth: +1, perception: +3, strength: +0, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 10}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1d6}]
Ice Devil:
  printed: {challenge: 14, type: fiend, size: large, hit_dice: 24d10+96, speed: 40 ft., scores: 21 14 18 18 15 18}
  numbers: {hp: 228, ac: 18, attack: +10, damage: 2d8+5 piercing + 3d6 cold, attacks: 3, damage_type: piercing, immunities: 'cold, fire, poison', condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 40, initiative: +7, xp: 11500, spell_dc: 17, spell_attack: 9, spell_modifier: 4, athletics: +5, acrobatics: +2, stealth: +2, perception: +7, strength: +5, dexterity: +7, constitution: +9, intelligence: +4, wisdom: +7, charisma: +9, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Ice Spear or Ice Spear (ranged) or Tail, Ice Spear or Ice Spear (ranged), Ice Spear or Ice Spear (ranged)'}, Ice Spear: {action: attack}, Ice Spear (ranged): {action: ranged-attack, attack: +10, damage: 2d8+5 piercing + 3d6 cold, range: 30, long_range: 120}, Tail: {action: attack, attack: +10, damage: 3d6+5 bludgeoning + 4d8 cold, reach: 10}}
  attacks: [{name: Ice Spear, bonus: +10, damage: 2d8+3d6+5}, {name: Tail, bonus: +10, damage: 3d6+4d8+5}]
  not_counted: [Wall of Ice, 'Ice Spear: its other effects']
Ice Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 6d6, speed: '30 ft., fly 30 ft.', scores: 7 13 10 9 11 12}
  numbers: {hp: 21, ac: 11, attack: +3, damage: 1d4+1 slashing + 1d4 cold, attacks: 1, damage_type: slashing, immunities: 'cold, poison', vulnerabilities: fire, condition_immunities: 'exhaustion, poisoned', size: small, type: elemental, speed: 30, initiative: +1, xp: 100, spell_dc: 11, spell_attack: 3, spell_modifier: 1, athletics: -2, acrobatics: +1, stealth: +3, perception: +2, strength: -2, dexterity: +1, constitution: +0, intelligence: -1, wisdom: +0, charisma: +1, unarmed_dc: 8}
  abilities: {Claw: {action: attack}, Death Burst: {action: save-for-damage, damage: 2d4 cold, dc: 10, save: constitution, half: true, range: 5, area: all, magic: false, at: dropping}, Frost Breath: {action: save-for-damage, damage: 3d4 cold, dc: 10, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 6}}
  attacks: [{name: Claw, bonus: +3, damage: 1d4+1d4+1}]
  not_counted: [Fog Cloud]
Imp:
  printed: {challenge: 1, type: fiend, size: tiny, hit_dice: 6d4+6, speed: '20 ft., fly 40 ft.', scores: 6 17 13 11 12 14}
  numbers: {hp: 21, ac: 13, attack: +5, damage: 1d6+3 piercing + 2d6 poison, attacks: 1, damage_type: piercing, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, size: tiny, type: fiend, speed: 20, initiative: +3, xp: 200, spell_dc: 12, spell_attack: 4, spell_modifier: 2, athletics: -2, acrobatics: +3, stealth: +5, perception: +1, strength: -2, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 8}
  abilities: {Sting: {action: attack}, Invisibility: {spell: Invisibility, cast_at: 2}}
  attacks: [{name: Sting, bonus: +5, damage: 1d6+2d6+3}]
Incubus:
  printed: {challenge: 4, type: fiend, size: medium, hit_dice: 12d8+12, speed: '30 ft., fly 60 ft.', scores: 8 17 13 15 12 20}
  numbers: {hp: 66, ac: 15, attack: +7, damage: 3d6+5, attacks: 2, damage_type: psychic, resistances: 'cold, fire, poison, psychic', size: medium, type: fiend, speed: 30, initiative: +3, xp: 1100, spell_dc: 15, spell_attack: 7, spell_modifier: 5, athletics: -1, acrobatics: +3, stealth: +7, perception: +5, strength: -1, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +1, charisma: +5, unarmed_dc: 9}
  abilities: {Multiattack: {makes: 'Restless Touch, Restless Touch'}, Restless Touch: {action: attack}, Nightmare: {action: overwhelm, up_to: 20, gives: unconscious, dc: 15, save: wisdom, damage: 4d8 psychic, range: 60, cost: bonus, recharge: 6}, Hypnotic Pattern: {spell: Hypnotic Pattern, uses: 1}}
  attacks: [{name: Restless Touch, bonus: +7, damage: 3d6+5}]
Invisible Stalker:
  printed: {challenge: 6, type: elemental, size: large, hit_dice: 13d10+26, speed: '50 ft., fly 50 ft. (hover)', scores: 16 19 14 10 15 11}
  numbers: {hp: 97, ac: 14, attack: +7, damage: 2d6+4, attacks: 3, damage_type: force, resistances: 'bludgeoning, piercing, slashing', immunities: poison, condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', escape_dc: 13, size: large, type: elemental, speed: 50, initiative: +7, xp: 2300, athletics: +3, acrobatics: +4, stealth: +10, perception: +8, strength: +3, dexterity: +4, constitution: +2, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Wind Swipe or Vortex, Wind Swipe, Wind Swipe'}, Wind Swipe: {action: attack}, Vortex: {action: inflict, dc: 14, save: constitution, damage: 1d8+3 thunder, gives: grappled, each_turn: 2d6 thunder, range: 5, largest: large}}
  traits: {invisible: {}}
  attacks: [{name: Wind Swipe, bonus: +7, damage: 2d6+4}]
Iron Golem:
  printed: {challenge: 16, type: construct, size: large, hit_dice: 24d10+120, speed: 30 ft., scores: 24 9 20 3 11 1}
  numbers: {hp: 252, ac: 20, attack: +12, damage: 3d8+7 slashing + 3d6 fire, attacks: 2, damage_type: slashing, immunities: 'fire, poison, psychic', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', absorbs: fire, features: magic_resistance, size: large, type: construct, speed: 30, initiative: +9, xp: 15000, athletics: +7, acrobatics: -1, stealth: -1, perception: +0, strength: +7, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -5, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Bladed Arm or Fiery Bolt, Bladed Arm or Fiery Bolt'}, Bladed Arm: {action: attack, reach: 10}, Fiery Bolt: {action: ranged-attack, attack: +10, damage: 8d8 fire, range: 120, long_range: 120}, Poison Breath: {action: save-for-damage, damage: 10d10 poison, dc: 18, save: constitution, half: true, range: 60, area: 60 ft cone, magic: false, recharge: 6}}
  traits: {absorption: {}}
  attacks: [{name: Bladed Arm, bonus: +12, damage: 3d8+3d6+7}, {name: Fiery Bolt, bonus: +10, damage: 8d8}]
Jackal:
  printed: {challenge: 0, type: beast, size: small, hit_dice: 1d6, speed: 40 ft., scores: 8 15 11 3 12 6}
  numbers: {hp: 3, ac: 12, attack: +1, damage: 1d4-1, attacks: 1, damage_type: piercing, size: small, type: beast, speed: 40, initiative: +2, xp: 0, athletics: -1, acrobatics: +2, stealth: +4, perception: +5, strength: -1, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 9}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +1, damage: 1d4-1}]
Killer Whale:
  printed: {challenge: 3, type: beast, size: huge, hit_dice: 12d12+12, speed: '5 ft., swim 60 ft.', scores: 19 14 13 3 12 7}
  numbers: {hp: 90, ac: 12, attack: +6, damage: 5d6+4, attacks: 1, damage_type: piercing, size: huge, type: beast, speed: 5, initiative: +2, xp: 700, athletics: +4, acrobatics: +2, stealth: +4, perception: +3, strength: +4, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 14}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +6, damage: 5d6+4}]
Knight:
  printed: {challenge: 3, type: humanoid, size: medium, hit_dice: 8d8+16, speed: 30 ft., scores: 16 11 14 11 11 15}
  numbers: {hp: 52, ac: 18, attack: +5, damage: 2d6+3 slashing + 1d8 radiant, attacks: 2, damage_type: slashing, condition_immunities: frightened, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 700, athletics: +3, acrobatics: +0, stealth: +0, perception: +0, strength: +3, dexterity: +0, constitution: +4, intelligence: +0, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Greatsword or Heavy Crossbow, Greatsword or Heavy Crossbow'}, Greatsword: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +2, damage: 2d10 piercing + 1d8 radiant, range: 100, long_range: 400}}
  attacks: [{name: Greatsword, bonus: +5, damage: 2d6+1d8+3}, {name: Heavy Crossbow, bonus: +2, damage: 2d10+1d8}]
Kobold Warrior:
  printed: {challenge: 1/8, type: dragon, size: small, hit_dice: 3d6-3, speed: 30 ft., scores: 7 15 9 8 7 8}
  numbers: {hp: 7, ac: 14, attack: +4, damage: 1d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: small, type: dragon, speed: 30, initiative: +2, xp: 25, athletics: -2, acrobatics: +2, stealth: +2, perception: -2, strength: -2, dexterity: +2, constitution: -1, intelligence: -1, wisdom: -2, charisma: -1, unarmed_dc: 8}
  abilities: {Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, attack: +4, damage: 1d4+2 piercing, range: 20, long_range: 60}}
  attacks: [{name: Dagger, bonus: +4, damage: 1d4+2}]
Kraken:
  printed: {challenge: 23, type: monstrosity, size: gargantuan, hit_dice: 26d20+208, speed: '30 ft., swim 120 ft.', scores: 30 11 26 22 18 20}
  numbers: {hp: 481, ac: 18, attack: +17, damage: 4d6+10, attacks: 2, damage_type: bludgeoning, immunities: 'cold, lightning', condition_immunities: 'frightened, grappled, paralyzed, restrained', legendary_actions: 3, legendary_resistance: 4, escape_dc: 20, size: gargantuan, type: monstrosity, speed: 30, initiative: +4, xp: 50000, athletics: +10, acrobatics: +0, stealth: +0, perception: +11, strength: +17, dexterity: +7, constitution: +15, intelligence: +6, wisdom: +11, charisma: +5, unarmed_dc: 25}
  abilities: {Multiattack: {makes: 'Tentacle, Tentacle, Fling or Lightning Strike or Swallow'}, Storm Bolt: {makes: Lightning Strike, cost: legendary, at: other_turn_end}, Tentacle: {action: attack, reach: 30, on_hit: Tentacle (grappled)}, Tentacle (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, holds: 10}, Fling: {action: inflict, dc: 25, save: dexterity, damage: 4d8 bludgeoning, half: true, gives: prone, push: 60, needs: held, largest: large}, Lightning Strike: {action: save-for-damage, damage: 6d10 lightning, dc: 23, save: dexterity, half: true, range: 120, magic: false}, Swallow: {action: inflict, dc: 25, save: dexterity, damage: 3d8+10 piercing, gives: swallowed, meanwhile: restrained, each_turn: 7d6 acid, needs: held, affects: large, holds: 4}}
  traits: {gullet: {most: 50}, retching: {dc: 25}}
  attacks: [{name: Tentacle, bonus: +17, damage: 4d6+10}]
Lamia:
  printed: {challenge: 4, type: fiend, size: large, hit_dice: 13d10+26, speed: 40 ft., scores: 16 13 15 14 15 16}
  numbers: {hp: 97, ac: 13, attack: +5, damage: 1d8+3 slashing + 2d6 psychic, attacks: 2, damage_type: slashing, size: large, type: fiend, speed: 40, initiative: +1, xp: 1100, spell_dc: 13, spell_attack: 5, spell_modifier: 3, athletics: +3, acrobatics: +1, stealth: +5, perception: +2, strength: +3, dexterity: +1, constitution: +2, intelligence: +2, wisdom: +2, charisma: +3, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Claw or Corrupting Touch, Claw'}, Claw: {action: attack}, Corrupting Touch: {action: inflict, dc: 13, save: wisdom, damage: 3d8 psychic, gives: charmed, until: never, meanwhile: poisoned, range: 5}}
  attacks: [{name: Claw, bonus: +5, damage: 1d8+2d6+3}]
Lemure:
  printed: {challenge: 0, type: fiend, size: medium, hit_dice: 2d8, speed: 20 ft., scores: 10 5 11 1 11 3}
  numbers: {hp: 9, ac: 9, attack: +2, damage: 1d4, attacks: 1, damage_type: poison, resistances: cold, immunities: 'fire, poison', condition_immunities: 'charmed, frightened, poisoned', size: medium, type: fiend, speed: 20, initiative: -3, xp: 0, athletics: +0, acrobatics: -3, stealth: -3, perception: +0, strength: +0, dexterity: -3, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 10}
  abilities: {Vile Slime: {action: attack}}
  attacks: [{name: Vile Slime, bonus: +2, damage: 1d4}]
Lich:
  printed: {challenge: 21, type: undead, size: medium, hit_dice: 42d8+126, speed: 30 ft., scores: 11 16 16 21 14 16}
  numbers: {hp: 315, ac: 20, attack: +12, damage: 4d12+5, attacks: 3, damage_type: force, resistances: 'cold, lightning', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', legendary_actions: 3, legendary_resistance: 4, size: medium, type: undead, speed: 30, initiative: +7, xp: 33000, spell_dc: 20, spell_attack: 12, spell_modifier: 5, athletics: +0, acrobatics: +3, stealth: +3, perception: +9, strength: +0, dexterity: +10, constitution: +10, intelligence: +12, wisdom: +9, charisma: +3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Eldritch Burst or Eldritch Burst (ranged) or Paralyzing Touch, Eldritch Burst or Eldritch Burst (ranged) or Paralyzing Touch, Eldritch Burst or Eldritch Burst (ranged) or Paralyzing Touch'}, Eldritch Burst: {action: attack}, Eldritch Burst (ranged): {action: ranged-attack, attack: +12, damage: 4d12+5 force, range: 120, long_range: 120}, Paralyzing Touch: {action: attack, attack: +12, damage: 3d6+5 cold, on_hit: Paralyzing Touch (paralyzed)}, Paralyzing Touch (paralyzed): {action: inflict, no_save: true, gives: paralyzed, until: source_turn_start}, Disrupt Life: {action: save-for-damage, damage: 9d6 necrotic, dc: 20, save: constitution, half: true, range: 20, area: all, magic: false, at: other_turn_end, cost: legendary, recharge: 1}, Fireball: {spell: Fireball, cast_at: 3}, Invisibility: {spell: Invisibility, cast_at: 2}, Lightning Bolt: {spell: Lightning Bolt, cast_at: 3}, Chain Lightning: {spell: Chain Lightning, uses: 1}, Finger of Death: {spell: Finger of Death, uses: 1}, Power Word Kill: {spell: Power Word Kill, uses: 1}, Shield: {spell: Shield, cost: reaction, cast_at: 1}, Frightening Gaze: {spell: Fear, cost: legendary, at: other_turn_end, recharge: 1}}
  attacks: [{name: Eldritch Burst, bonus: +12, damage: 4d12+5}, {name: Paralyzing Touch, bonus: +12, damage: 3d6+5}]
  not_counted: [Dispel Magic, Counterspell, Deathly Teleport]
Lion:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10, speed: 50 ft., scores: 17 15 11 3 12 8}
  numbers: {hp: 22, ac: 12, attack: +5, damage: 1d8+3, attacks: 2, damage_type: slashing, features: pack_tactics, size: large, type: beast, speed: 50, initiative: +2, xp: 200, athletics: +3, acrobatics: +2, stealth: +4, perception: +3, strength: +3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend or Roar, Rend'}, Rend: {action: attack}, Roar: {action: inflict, dc: 11, save: wisdom, gives: frightened, until: source_turn_start, range: 15}}
  attacks: [{name: Rend, bonus: +5, damage: 1d8+3}]
Lizard:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '20 ft., climb 20 ft.', scores: 2 11 10 1 8 3}
  numbers: {hp: 2, ac: 10, attack: +2, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 20, initiative: +0, xp: 0, athletics: -4, acrobatics: +0, stealth: +0, perception: -1, strength: -4, dexterity: +0, constitution: +0, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1}]
Mage:
  printed: {challenge: 6, type: humanoid, size: medium, hit_dice: 18d8, speed: 30 ft., scores: 9 14 11 17 12 11}
  numbers: {hp: 81, ac: 15, attack: +6, damage: 3d8+3, attacks: 3, damage_type: force, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 2300, spell_dc: 14, spell_attack: 6, spell_modifier: 3, athletics: -1, acrobatics: +2, stealth: +2, perception: +4, strength: -1, dexterity: +2, constitution: +0, intelligence: +6, wisdom: +4, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Arcane Burst or Arcane Burst (ranged), Arcane Burst or Arcane Burst (ranged), Arcane Burst or Arcane Burst (ranged)'}, Arcane Burst: {action: attack}, Arcane Burst (ranged): {action: ranged-attack, attack: +6, damage: 3d8+3 force, range: 120, long_range: 120}, Mage Armor: {spell: Mage Armor, cast_at: 1, cast_before: true}, Fireball: {spell: Fireball, uses: 2}, Invisibility: {spell: Invisibility, uses: 2}, Cone of Cold: {spell: Cone of Cold, uses: 1}, Shield: {spell: Shield, cost: reaction, uses: 3}}
  attacks: [{name: Arcane Burst, bonus: +6, damage: 3d8+3}]
  not_counted: [Counterspell]
Magma Mephit:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 4d6+4, speed: '30 ft., fly 30 ft.', scores: 8 12 12 7 10 10}
  numbers: {hp: 18, ac: 11, attack: +3, damage: 1d4+1 slashing + 1d6 fire, attacks: 1, damage_type: slashing, immunities: 'fire, poison', vulnerabilities: cold, condition_immunities: 'exhaustion, poisoned', size: small, type: elemental, speed: 30, initiative: +1, xp: 100, athletics: -1, acrobatics: +1, stealth: +3, perception: +0, strength: -1, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: +0, unarmed_dc: 9}
  abilities: {Claw: {action: attack}, Death Burst: {action: save-for-damage, damage: 2d6 fire, dc: 11, save: dexterity, half: true, range: 5, area: all, magic: false, at: dropping}, Fire Breath: {action: save-for-damage, damage: 2d6 fire, dc: 11, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 6}}
  attacks: [{name: Claw, bonus: +3, damage: 1d4+1d6+1}]
Magmin:
  printed: {challenge: 1/2, type: elemental, size: small, hit_dice: 3d6+3, speed: 30 ft., scores: 7 15 12 8 11 10}
  numbers: {hp: 13, ac: 14, attack: +4, damage: 2d4+2, attacks: 1, damage_type: fire, immunities: fire, size: small, type: elemental, speed: 30, initiative: +2, xp: 100, athletics: -2, acrobatics: +2, stealth: +2, perception: +0, strength: -2, dexterity: +2, constitution: +1, intelligence: -1, wisdom: +0, charisma: +0, unarmed_dc: 8}
  abilities: {Touch: {action: attack, on_hit: Touch (each turn)}, Touch (each turn): {action: inflict, no_save: true, only_harms: true, until: never, each_turn: 1d4 fire}, Death Burst: {action: save-for-damage, damage: 2d6 fire, dc: 11, save: dexterity, half: true, range: 10, area: all, magic: false, at: dropping}}
  attacks: [{name: Touch, bonus: +4, damage: 2d4+2}]
Mammoth:
  printed: {challenge: 6, type: beast, size: huge, hit_dice: 11d12+55, speed: 50 ft., scores: 24 9 21 3 11 6}
  numbers: {hp: 126, ac: 13, attack: +10, damage: 2d10+7, attacks: 2, damage_type: piercing, size: huge, type: beast, speed: 50, initiative: +2, xp: 2300, athletics: +7, acrobatics: -1, stealth: -1, perception: +0, strength: +10, dexterity: -1, constitution: +8, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Gore or Gore (charge), Gore or Gore (charge)'}, Gore: {action: attack, reach: 10}, Gore (charge): {action: attack, attack: +10, damage: 2d10+7 piercing, needs: charging, reach: 10, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone, largest: huge}, Trample: {action: inflict, dc: 18, save: dexterity, damage: 4d10+7 bludgeoning, half: true, only_harms: true, range: 5, needs: prone, cost: bonus}}
  attacks: [{name: Gore, bonus: +10, damage: 2d10+7}]
Manticore:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 8d10+24, speed: '30 ft., fly 50 ft.', scores: 17 16 17 7 12 8}
  numbers: {hp: 68, ac: 14, attack: +5, damage: 1d8+3, attacks: 3, damage_type: slashing, size: large, type: monstrosity, speed: 30, initiative: +3, xp: 700, athletics: +3, acrobatics: +3, stealth: +3, perception: +1, strength: +3, dexterity: +3, constitution: +3, intelligence: -2, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rend or Tail Spike, Rend or Tail Spike, Rend or Tail Spike'}, Rend: {action: attack}, Tail Spike: {action: ranged-attack, attack: +5, damage: 1d8+3 piercing, range: 100, long_range: 200}}
  attacks: [{name: Rend, bonus: +5, damage: 1d8+3}, {name: Tail Spike, bonus: +5, damage: 1d8+3}]
Marilith:
  printed: {challenge: 16, type: fiend, size: large, hit_dice: 21d10+105, speed: '40 ft., climb 40 ft.', scores: 18 20 20 18 16 20}
  numbers: {hp: 220, ac: 16, attack: +10, damage: 1d10+5 slashing + 2d6 necrotic, attacks: 6, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, features: magic_resistance, escape_dc: 14, size: large, type: fiend, speed: 40, initiative: +10, xp: 15000, athletics: +4, acrobatics: +5, stealth: +5, perception: +8, strength: +9, dexterity: +5, constitution: +10, intelligence: +4, wisdom: +8, charisma: +10, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Pact Blade, Pact Blade, Pact Blade, Pact Blade, Pact Blade, Pact Blade, Constrict'}, Pact Blade: {action: attack}, Constrict: {action: inflict, dc: 17, save: strength, damage: 2d10+4 bludgeoning, gives: grappled, meanwhile: restrained, range: 5, largest: medium}}
  attacks: [{name: Pact Blade, bonus: +10, damage: 1d10+2d6+5}]
Mastiff:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 1d8+1, speed: 40 ft., scores: 13 14 12 3 12 7}
  numbers: {hp: 5, ac: 12, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 40, initiative: +2, xp: 25, athletics: +1, acrobatics: +2, stealth: +2, perception: +5, strength: +1, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 11}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, no_save: true, gives: prone, largest: medium}}
  attacks: [{name: Bite, bonus: +3, damage: 1d6+1}]
Medusa:
  printed: {challenge: 6, type: monstrosity, size: medium, hit_dice: 17d8+51, speed: 30 ft., scores: 10 17 16 12 13 15}
  numbers: {hp: 127, ac: 15, attack: +6, damage: 2d6+3, attacks: 2, damage_type: slashing, size: medium, type: monstrosity, speed: 30, initiative: +6, xp: 2300, athletics: +0, acrobatics: +3, stealth: +6, perception: +4, strength: +0, dexterity: +3, constitution: +3, intelligence: +1, wisdom: +4, charisma: +2, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Claw, Claw, Snake Hair'}, Multiattack 2: {makes: 'Poison Ray, Poison Ray, Poison Ray'}, Claw: {action: attack}, Snake Hair: {action: attack, attack: +6, damage: 1d4+3 piercing + 4d6 poison}, Poison Ray: {action: ranged-attack, attack: +5, damage: 2d8+2 poison, range: 150, long_range: 150}, Petrifying Gaze: {action: inflict, dc: 13, save: constitution, gives: restrained, until: never, range: 30, area: 30 ft cone, then: petrified, cost: bonus, recharge: 5}}
  attacks: [{name: Claw, bonus: +6, damage: 2d6+3}, {name: Snake Hair, bonus: +6, damage: 1d4+4d6+3}, {name: Poison Ray, bonus: +5, damage: 2d8+2}]
Merfolk Skirmisher:
  printed: {challenge: 1/8, type: elemental, size: medium, hit_dice: 2d8+2, speed: '10 ft., swim 40 ft.', scores: 10 13 12 11 14 12}
  numbers: {hp: 11, ac: 11, attack: +2, damage: 1d6 piercing + 1d4 cold, attacks: 1, damage_type: piercing, size: medium, type: elemental, speed: 10, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +2, strength: +0, dexterity: +1, constitution: +1, intelligence: +0, wisdom: +2, charisma: +1, unarmed_dc: 10}
  abilities: {Ocean Spear: {action: attack}, Ocean Spear (ranged): {action: ranged-attack, attack: +2, damage: 1d6 piercing + 1d4 cold, range: 20, long_range: 60}}
  attacks: [{name: Ocean Spear, bonus: +2, damage: 1d6+1d4}]
Merrow:
  printed: {challenge: 2, type: monstrosity, size: large, hit_dice: 6d10+12, speed: '10 ft., swim 40 ft.', scores: 18 15 15 8 10 9}
  numbers: {hp: 45, ac: 13, attack: +6, damage: 2d6+4, attacks: 2, damage_type: piercing, size: large, type: monstrosity, speed: 10, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +2, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite or Claw or Harpoon or Harpoon (ranged), Bite or Claw or Harpoon or Harpoon (ranged)'}, Bite: {action: attack, attack: +6, damage: 1d4+4 piercing, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_end}, Claw: {action: attack, attack: +6, damage: 2d4+4 slashing}, Harpoon: {action: attack}, Harpoon (ranged): {action: ranged-attack, attack: +6, damage: 2d6+4 piercing, range: 20, long_range: 60}}
  attacks: [{name: Bite, bonus: +6, damage: 1d4+4}, {name: Claw, bonus: +6, damage: 2d4+4}, {name: Harpoon, bonus: +6, damage: 2d6+4}]
Mimic:
  printed: {challenge: 2, type: monstrosity, size: medium, hit_dice: 9d8+18, speed: 20 ft., scores: 17 12 15 5 13 8}
  numbers: {hp: 58, ac: 12, attack: +5, damage: 1d8+3 piercing + 1d8 acid, attacks: 1, damage_type: piercing, immunities: acid, condition_immunities: prone, escape_dc: 13, size: medium, type: monstrosity, speed: 20, initiative: +3, xp: 450, athletics: +3, acrobatics: +1, stealth: +5, perception: +1, strength: +3, dexterity: +1, constitution: +2, intelligence: -3, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Bite: {action: attack, edge: held}, Bite (held): {action: attack, attack: +5, damage: 2d8+3 piercing + 1d8 acid, needs: held, edge: held}, Pseudopod: {action: attack, attack: +5, damage: 1d8+3 bludgeoning + 1d8 acid, on_hit: Pseudopod (grappled)}, Pseudopod (grappled): {action: inflict, no_save: true, gives: grappled, largest: large}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+1d8+3}, {name: Pseudopod, bonus: +5, damage: 1d8+1d8+3}]
Minotaur Skeleton:
  printed: {challenge: 2, type: undead, size: large, hit_dice: 6d10+12, speed: 40 ft., scores: 18 11 15 6 8 5}
  numbers: {hp: 45, ac: 12, attack: +6, damage: 2d10+4, attacks: 1, damage_type: bludgeoning, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: large, type: undead, speed: 40, initiative: +0, xp: 450, athletics: +4, acrobatics: +0, stealth: +0, perception: -1, strength: +4, dexterity: +0, constitution: +2, intelligence: -2, wisdom: -1, charisma: -3, unarmed_dc: 14}
  abilities: {Gore: {action: attack, attack: +6, damage: 2d6+4 piercing}, Gore (charge): {action: attack, attack: +6, damage: 2d6+4 piercing + 2d8 piercing, needs: charging, largest: large, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone}, Slam: {action: attack}}
  attacks: [{name: Gore, bonus: +6, damage: 2d6+4}, {name: Slam, bonus: +6, damage: 2d10+4}]
Minotaur of Baphomet:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 10d10+30, speed: 40 ft., scores: 18 11 16 6 16 9}
  numbers: {hp: 85, ac: 14, attack: +6, damage: 1d12+4 slashing + 3d6 necrotic, attacks: 1, damage_type: slashing, size: large, type: monstrosity, speed: 40, initiative: +0, xp: 700, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: -2, wisdom: +3, charisma: -1, unarmed_dc: 14}
  abilities: {Abyssal Glaive: {action: attack, reach: 10}, Gore: {action: attack, attack: +6, damage: 4d6+4 piercing, recharge: 5}, Gore (charge): {action: attack, attack: +6, damage: 4d6+4 piercing + 3d6 piercing, needs: charging, largest: large, shares: Gore, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Abyssal Glaive, bonus: +6, damage: 1d12+3d6+4}, {name: Gore, bonus: +6, damage: 4d6+4}]
Mule:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 14 10 13 2 10 5}
  numbers: {hp: 11, ac: 10, attack: +4, damage: 1d4+2, attacks: 1, damage_type: bludgeoning, size: medium, type: beast, speed: 40, initiative: +0, xp: 25, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +4, damage: 1d4+2}]
Mummy:
  printed: {challenge: 3, type: undead, size: medium, hit_dice: 9d8+18, speed: 20 ft., scores: 16 8 15 6 12 12}
  numbers: {hp: 58, ac: 11, attack: +5, damage: 1d10+3 bludgeoning + 3d6 necrotic, attacks: 2, damage_type: bludgeoning, immunities: 'necrotic, poison', vulnerabilities: fire, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', size: medium, type: undead, speed: 20, initiative: -1, xp: 700, athletics: +3, acrobatics: -1, stealth: -1, perception: +1, strength: +3, dexterity: -1, constitution: +2, intelligence: -2, wisdom: +3, charisma: +1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Rotting Fist, Rotting Fist, Dreadful Glare'}, Rotting Fist: {action: attack, on_hit: Rotting Fist (unhealing)}, Rotting Fist (unhealing): {action: inflict, no_save: true, gives: unhealing, until: never}, Dreadful Glare: {action: inflict, dc: 11, save: wisdom, gives: frightened, until: source_turn_end, range: 60, once: true}}
  attacks: [{name: Rotting Fist, bonus: +5, damage: 1d10+3d6+3}]
Mummy Lord:
  printed: {challenge: 15, type: undead, size: medium, hit_dice: 25d8+75, speed: 30 ft., scores: 18 10 17 11 19 16}
  numbers: {hp: 187, ac: 17, attack: +9, damage: 2d10+4 bludgeoning + 3d6 necrotic, attacks: 1, damage_type: bludgeoning, immunities: 'necrotic, poison', vulnerabilities: fire, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, poisoned', features: magic_resistance, legendary_actions: 3, legendary_resistance: 3, size: medium, type: undead, speed: 30, initiative: +4, xp: 13000, spell_dc: 17, spell_attack: 9, spell_modifier: 4, athletics: +4, acrobatics: +0, stealth: +0, perception: +9, strength: +4, dexterity: +0, constitution: +3, intelligence: +5, wisdom: +9, charisma: +3, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Rotting Fist or Channel Negative Energy, Dreadful Glare'}, Glare: {makes: Dreadful Glare, cost: legendary, at: other_turn_end, recharge: 1}, Necrotic Strike: {makes: Rotting Fist or Channel Negative Energy, cost: legendary, at: other_turn_end}, Rotting Fist: {action: attack, on_hit: Rotting Fist (unhealing)}, Rotting Fist (unhealing): {action: inflict, no_save: true, gives: unhealing, until: never}, Channel Negative Energy: {action: ranged-attack, attack: +9, damage: 6d6+4 necrotic, range: 60, long_range: 60}, Dreadful Glare: {action: inflict, dc: 17, save: wisdom, damage: 6d6+4 psychic, gives: paralyzed, until: source_turn_end, range: 60}, Harm: {spell: Harm, uses: 1}, Dread Command: {spell: Command, cost: legendary, at: other_turn_end, recharge: 1, cast_at: 2}}
  attacks: [{name: Rotting Fist, bonus: +9, damage: 2d10+3d6+4}, {name: Channel Negative Energy, bonus: +9, damage: 6d6+4}]
  not_counted: [Dispel Magic, Insect Plague]
Nalfeshnee:
  printed: {challenge: 13, type: fiend, size: large, hit_dice: 16d10+96, speed: '20 ft., fly 30 ft.', scores: 21 10 22 19 12 15}
  numbers: {hp: 184, ac: 18, attack: +10, damage: 2d10+5 slashing + 2d10 force, attacks: 3, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: 'frightened, poisoned', features: magic_resistance, size: large, type: fiend, speed: 20, initiative: +5, xp: 10000, athletics: +5, acrobatics: +0, stealth: +0, perception: +1, strength: +5, dexterity: +0, constitution: +11, intelligence: +9, wisdom: +6, charisma: +7, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Horror Nimbus: {action: inflict, dc: 15, save: wisdom, damage: 8d6 psychic, gives: frightened, until: hurt, range: 15, area: all, once: true, cost: bonus, recharge: 5}}
  attacks: [{name: Rend, bonus: +10, damage: 2d10+2d10+5}]
Night Hag:
  printed: {challenge: 5, type: fiend, size: medium, hit_dice: 15d8+45, speed: 30 ft., scores: 18 15 16 16 14 16}
  numbers: {hp: 112, ac: 17, attack: +7, damage: 2d8+4, attacks: 2, damage_type: slashing, resistances: 'cold, fire', condition_immunities: charmed, features: magic_resistance, size: medium, type: fiend, speed: 30, initiative: +5, xp: 1800, spell_dc: 14, spell_attack: 6, spell_modifier: 3, athletics: +4, acrobatics: +2, stealth: +5, perception: +5, strength: +4, dexterity: +2, constitution: +3, intelligence: +3, wisdom: +2, charisma: +3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack}, Magic Missile: {spell: Magic Missile, cast_at: 1}, Phantasmal Killer: {spell: Phantasmal Killer, uses: 2}}
  attacks: [{name: Claw, bonus: +7, damage: 2d8+4}]
Nightmare:
  printed: {challenge: 3, type: fiend, size: large, hit_dice: 8d10+24, speed: '60 ft., fly 90 ft. (hover)', scores: 18 15 16 10 13 15}
  numbers: {hp: 68, ac: 13, attack: +6, damage: 2d8+4 bludgeoning + 3d6 fire, attacks: 1, damage_type: bludgeoning, immunities: fire, size: large, type: fiend, speed: 60, initiative: +2, xp: 700, athletics: +4, acrobatics: +2, stealth: +2, perception: +1, strength: +4, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d8+3d6+4}]
Noble:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8, speed: 30 ft., scores: 11 12 11 12 14 16}
  numbers: {hp: 9, ac: 15, attack: +3, damage: 1d8+1, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 25, athletics: +0, acrobatics: +1, stealth: +1, perception: +2, strength: +0, dexterity: +1, constitution: +0, intelligence: +1, wisdom: +2, charisma: +3, unarmed_dc: 10}
  abilities: {Rapier: {action: attack}}
  attacks: [{name: Rapier, bonus: +3, damage: 1d8+1}]
Ochre Jelly:
  printed: {challenge: 2, type: ooze, size: large, hit_dice: 7d10+14, speed: '20 ft., climb 20 ft.', scores: 15 6 14 2 6 1}
  numbers: {hp: 52, ac: 8, attack: +4, damage: 3d6+2, attacks: 1, damage_type: acid, resistances: acid, immunities: 'lightning, slashing', condition_immunities: 'charmed, deafened, exhaustion, frightened, grappled, prone, restrained', size: large, type: ooze, speed: 20, initiative: -2, xp: 450, athletics: +2, acrobatics: -2, stealth: -2, perception: -2, strength: +2, dexterity: -2, constitution: +2, intelligence: -4, wisdom: -2, charisma: -5, unarmed_dc: 12}
  abilities: {Pseudopod: {action: attack}}
  attacks: [{name: Pseudopod, bonus: +4, damage: 3d6+2}]
Ogre:
  printed: {challenge: 2, type: giant, size: large, hit_dice: 8d10+24, speed: 40 ft., scores: 19 8 16 5 7 7}
  numbers: {hp: 68, ac: 11, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, size: large, type: giant, speed: 40, initiative: -1, xp: 450, athletics: +4, acrobatics: -1, stealth: -1, perception: -2, strength: +4, dexterity: -1, constitution: +3, intelligence: -3, wisdom: -2, charisma: -2, unarmed_dc: 14}
  abilities: {Greatclub: {action: attack}, Javelin: {action: attack, attack: +6, damage: 2d6+4 piercing}, Javelin (ranged): {action: ranged-attack, attack: +6, damage: 2d6+4 piercing, range: 30, long_range: 120}}
  attacks: [{name: Greatclub, bonus: +6, damage: 2d8+4}, {name: Javelin, bonus: +6, damage: 2d6+4}]
Ogre Zombie:
  printed: {challenge: 2, type: undead, size: large, hit_dice: 9d10+36, speed: 30 ft., scores: 19 6 18 3 6 5}
  numbers: {hp: 85, ac: 8, attack: +6, damage: 2d8+4, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: 'exhaustion, poisoned', seared_by: radiant, features: undead_fortitude, size: large, type: undead, speed: 30, initiative: -2, xp: 450, athletics: +4, acrobatics: -2, stealth: -2, perception: -2, strength: +4, dexterity: -2, constitution: +4, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 14}
  abilities: {Slam: {action: attack}}
  traits: {undead_fortitude: {}}
  attacks: [{name: Slam, bonus: +6, damage: 2d8+4}]
Oni:
  printed: {challenge: 7, type: fiend, size: large, hit_dice: 14d10+42, speed: '30 ft., fly 30 ft. (hover)', scores: 19 11 16 14 12 15}
  numbers: {hp: 119, ac: 17, attack: +7, damage: 1d12+4 slashing + 2d8 necrotic, attacks: 2, damage_type: slashing, resistances: cold, size: large, type: fiend, speed: 30, initiative: +0, xp: 2900, spell_dc: 13, spell_attack: 5, spell_modifier: 2, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +3, constitution: +6, intelligence: +2, wisdom: +4, charisma: +5, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Charm Person or Sleep or Claw or Nightmare Ray, Claw or Nightmare Ray'}, Claw: {action: attack, reach: 10}, Nightmare Ray: {action: ranged-attack, attack: +5, damage: 2d6+2 psychic, range: 60, long_range: 60, on_hit: Nightmare Ray (frightened)}, Nightmare Ray (frightened): {action: inflict, no_save: true, gives: frightened, until: source_turn_start}, Charm Person: {spell: Charm Person, uses: 1}, Sleep: {spell: Sleep, uses: 1}, Invisibility: {spell: Invisibility, cost: bonus, cast_at: 2}}
  traits: {regeneration: {amount: 10}}
  attacks: [{name: Claw, bonus: +7, damage: 1d12+2d8+4}, {name: Nightmare Ray, bonus: +5, damage: 2d6+2}]
  not_counted: [Darkness]
Otyugh:
  printed: {challenge: 5, type: aberration, size: large, hit_dice: 11d10+44, speed: 30 ft., scores: 16 11 19 6 13 6}
  numbers: {hp: 104, ac: 14, attack: +6, damage: 2d8+3, attacks: 3, damage_type: piercing, escape_dc: 13, size: large, type: aberration, speed: 30, initiative: +0, xp: 1800, athletics: +3, acrobatics: +0, stealth: +0, perception: +1, strength: +3, dexterity: +0, constitution: +7, intelligence: -2, wisdom: +1, charisma: -2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite, Tentacle, Tentacle'}, Bite: {action: attack, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, no_save: true, gives: poisoned, until: never}, Tentacle: {action: attack, attack: +6, damage: 2d8+3 piercing, reach: 10, on_hit: Tentacle (grappled)}, Tentacle (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium, holds: 2}, Tentacle Slam: {action: inflict, dc: 14, save: constitution, damage: 3d8+3 bludgeoning, half: true, gives: stunned, until: source_turn_start, area: all, needs: held}}
  attacks: [{name: Bite, bonus: +6, damage: 2d8+3}, {name: Tentacle, bonus: +6, damage: 2d8+3}]
Owl:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., fly 60 ft.', scores: 3 13 8 2 12 7}
  numbers: {hp: 1, ac: 11, attack: +3, damage: 1, attacks: 1, damage_type: slashing, size: tiny, type: beast, speed: 60, initiative: +1, xp: 0, athletics: -4, acrobatics: +1, stealth: +5, perception: +5, strength: -4, dexterity: +1, constitution: -1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 6}
  abilities: {Talons: {action: attack}}
  attacks: [{name: Talons, bonus: +3, damage: 1}]
Owlbear:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 7d10+21, speed: '40 ft., climb 40 ft.', scores: 20 12 17 3 12 7}
  numbers: {hp: 59, ac: 13, attack: +7, damage: 2d8+5, attacks: 2, damage_type: slashing, size: large, type: monstrosity, speed: 40, initiative: +1, xp: 700, athletics: +5, acrobatics: +1, stealth: +1, perception: +5, strength: +5, dexterity: +1, constitution: +3, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +7, damage: 2d8+5}]
Panther:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 3d8, speed: '50 ft., climb 40 ft.', scores: 14 16 10 3 14 7}
  numbers: {hp: 13, ac: 13, attack: +5, damage: 1d6+3, attacks: 1, damage_type: slashing, size: medium, type: beast, speed: 50, initiative: +3, xp: 50, athletics: +2, acrobatics: +3, stealth: +6, perception: +4, strength: +2, dexterity: +3, constitution: +0, intelligence: -4, wisdom: +2, charisma: -2, unarmed_dc: 12}
  abilities: {Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d6+3}]
Pegasus:
  printed: {challenge: 2, type: celestial, size: large, hit_dice: 7d10+21, speed: '60 ft., fly 90 ft.', scores: 18 15 16 10 15 13}
  numbers: {hp: 59, ac: 12, attack: +6, damage: 1d6+4 bludgeoning + 2d4 radiant, attacks: 1, damage_type: bludgeoning, size: large, type: celestial, speed: 60, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +2, perception: +6, strength: +4, dexterity: +4, constitution: +5, intelligence: +0, wisdom: +4, charisma: +3, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +6, damage: 1d6+2d4+4}]
Phase Spider:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 7d10+7, speed: '30 ft., climb 30 ft.', scores: 15 16 12 6 10 6}
  numbers: {hp: 45, ac: 14, attack: +5, damage: 1d10+3 piercing + 2d8 poison, attacks: 2, damage_type: piercing, size: large, type: monstrosity, speed: 30, initiative: +3, xp: 700, athletics: +2, acrobatics: +3, stealth: +7, perception: +0, strength: +2, dexterity: +3, constitution: +1, intelligence: -2, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack, on_drop: Bite (if that drops the foe)}, Bite (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}}
  attacks: [{name: Bite, bonus: +5, damage: 1d10+2d8+3}]
Piranha:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., swim 40 ft.', scores: 2 16 9 1 7 2}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 5, initiative: +3, xp: 0, athletics: -4, acrobatics: +3, stealth: +3, perception: -2, strength: -4, dexterity: +3, constitution: -1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Bite, bonus: +5, damage: 1}]
Pirate:
  printed: {challenge: 1, type: humanoid, size: medium, hit_dice: 6d8+6, speed: 30 ft., scores: 10 16 12 8 12 14}
  numbers: {hp: 33, ac: 14, attack: +5, damage: 1d4+3, attacks: 2, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +5, xp: 200, athletics: +0, acrobatics: +3, stealth: +3, perception: +1, strength: +0, dexterity: +5, constitution: +1, intelligence: -1, wisdom: +1, charisma: +4, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Dagger or Dagger (ranged) or Enthralling Panache, Dagger or Dagger (ranged)'}, Dagger: {action: attack}, Dagger (ranged): {action: ranged-attack, attack: +5, damage: 1d4+3 piercing, range: 20, long_range: 60}, Enthralling Panache: {action: inflict, dc: 12, save: wisdom, gives: charmed, until: source_turn_start, range: 30}}
  attacks: [{name: Dagger, bonus: +5, damage: 1d4+3}]
Pirate Captain:
  printed: {challenge: 6, type: humanoid, size: medium, hit_dice: 13d8+26, speed: 30 ft., scores: 10 18 14 10 14 17}
  numbers: {hp: 84, ac: 17, attack: +7, damage: 2d8+4, attacks: 3, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +7, xp: 2300, athletics: +0, acrobatics: +7, stealth: +4, perception: +5, strength: +3, dexterity: +7, constitution: +2, intelligence: +0, wisdom: +5, charisma: +6, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Rapier or Pistol, Rapier or Pistol, Rapier or Pistol'}, Rapier: {action: attack, on_hit: Rapier (opening)}, Rapier (opening): {action: inflict, no_save: true, only_harms: true, emboldens: true}, Pistol: {action: ranged-attack, attack: +7, damage: 2d10+4 piercing, range: 30, long_range: 90}, Captain's Charm: {action: inflict, dc: 14, save: wisdom, gives: charmed, until: source_turn_start, range: 30, cost: bonus}}
  attacks: [{name: Rapier, bonus: +7, damage: 2d8+4}, {name: Pistol, bonus: +7, damage: 2d10+4}]
Pit Fiend:
  printed: {challenge: 20, type: fiend, size: large, hit_dice: 27d10+189, speed: '30 ft., fly 60 ft.', scores: 26 14 24 22 18 24}
  numbers: {hp: 337, ac: 21, attack: +14, damage: 4d8+8, attacks: 2, damage_type: necrotic, resistances: cold, immunities: 'fire, poison', condition_immunities: poisoned, features: magic_resistance, legendary_resistance: 4, size: large, type: fiend, speed: 30, initiative: +14, xp: 25000, spell_dc: 21, spell_attack: 13, spell_modifier: 7, athletics: +8, acrobatics: +2, stealth: +2, perception: +10, strength: +8, dexterity: +8, constitution: +7, intelligence: +6, wisdom: +10, charisma: +7, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Bite, Devilish Claw, Devilish Claw, Fiery Mace'}, Bite: {action: attack, attack: +14, damage: 3d6+8 piercing, reach: 10, on_hit: Bite (poisoned)}, Bite (poisoned): {action: inflict, dc: 21, save: constitution, gives: poisoned, meanwhile: unhealing, each_turn: 6d6 poison}, Devilish Claw: {action: attack, reach: 10}, Fiery Mace: {action: attack, attack: +14, damage: 4d6+8 force + 6d6 fire, reach: 10}, Fear Aura: {action: inflict, dc: 21, save: wisdom, gives: frightened, until: turn_start, range: 20, once: true, at: enemy_turn_start}, Fireball: {spell: Fireball, recharge: 4, times: 2, cast_at: 5}}
  attacks: [{name: Bite, bonus: +14, damage: 3d6+8}, {name: Devilish Claw, bonus: +14, damage: 4d8+8}, {name: Fiery Mace, bonus: +14, damage: 4d6+6d6+8}]
  not_counted: [Hold Monster, Wall of Fire]
Planetar:
  printed: {challenge: 16, type: celestial, size: large, hit_dice: 21d10+147, speed: '40 ft., fly 120 ft. (hover)', scores: 24 20 24 19 22 25}
  numbers: {hp: 262, ac: 19, attack: +12, damage: 2d6+7 slashing + 4d8 radiant, attacks: 3, damage_type: slashing, resistances: radiant, condition_immunities: 'charmed, exhaustion, frightened', features: magic_resistance, size: large, type: celestial, speed: 40, initiative: +10, xp: 15000, spell_dc: 20, spell_attack: 12, spell_modifier: 7, athletics: +7, acrobatics: +5, stealth: +5, perception: +11, strength: +12, dexterity: +5, constitution: +12, intelligence: +4, wisdom: +11, charisma: +12, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Radiant Sword, Radiant Sword, Radiant Sword'}, Multiattack 2: {makes: 'Holy Burst, Holy Burst'}, Radiant Sword: {action: attack, reach: 10}, Holy Burst: {action: save-for-damage, damage: 7d6 radiant, dc: 20, save: dexterity, half: true, range: 120, area: 20 ft sphere, magic: false}, Cure Wounds: {spell: Cure Wounds, cost: bonus, uses: 2}, Invisibility: {spell: Invisibility, cost: bonus, shares: Cure Wounds}, Lesser Restoration: {spell: Lesser Restoration, cost: bonus, shares: Cure Wounds}}
  attacks: [{name: Radiant Sword, bonus: +12, damage: 2d6+4d8+7}]
Plesiosaurus:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 8d10+24, speed: '20 ft., swim 40 ft.', scores: 18 15 16 2 12 5}
  numbers: {hp: 68, ac: 13, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 20, initiative: +2, xp: 450, athletics: +4, acrobatics: +2, stealth: +4, perception: +3, strength: +4, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 14}
  abilities: {Bite: {action: attack, reach: 10}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}]
Polar Bear:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 5d10+15, speed: '40 ft., swim 40 ft.', scores: 20 14 16 2 13 7}
  numbers: {hp: 42, ac: 12, attack: +7, damage: 1d8+5, attacks: 2, damage_type: slashing, resistances: cold, size: large, type: beast, speed: 40, initiative: +2, xp: 450, athletics: +5, acrobatics: +2, stealth: +4, perception: +5, strength: +5, dexterity: +2, constitution: +3, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +7, damage: 1d8+5}]
Pony:
  printed: {challenge: 1/8, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 15 10 13 2 11 7}
  numbers: {hp: 11, ac: 10, attack: +4, damage: 1d4+2, attacks: 1, damage_type: bludgeoning, size: medium, type: beast, speed: 40, initiative: +0, xp: 25, athletics: +2, acrobatics: +0, stealth: +0, perception: +0, strength: +4, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 12}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +4, damage: 1d4+2}]
Priest:
  printed: {challenge: 2, type: humanoid, size: medium, hit_dice: 7d8+7, speed: 30 ft., scores: 16 10 12 13 16 13}
  numbers: {hp: 38, ac: 13, attack: +5, damage: 1d6+3 bludgeoning + 2d4 radiant, attacks: 2, damage_type: bludgeoning, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 450, spell_dc: 13, spell_attack: 5, spell_modifier: 3, athletics: +3, acrobatics: +0, stealth: +0, perception: +5, strength: +3, dexterity: +0, constitution: +1, intelligence: +1, wisdom: +3, charisma: +1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Mace or Radiant Flame, Mace or Radiant Flame'}, Mace: {action: attack}, Radiant Flame: {action: ranged-attack, attack: +5, damage: 2d10 radiant, range: 60, long_range: 60}, Spirit Guardians: {spell: Spirit Guardians, uses: 1}, Bless: {spell: Bless, cost: bonus, uses: 3}, Healing Word: {spell: Healing Word, cost: bonus, shares: Bless}, Lesser Restoration: {spell: Lesser Restoration, cost: bonus, shares: Bless}}
  attacks: [{name: Mace, bonus: +5, damage: 1d6+2d4+3}, {name: Radiant Flame, bonus: +5, damage: 2d10}]
  not_counted: [Dispel Magic]
Priest Acolyte:
  printed: {challenge: 1/4, type: humanoid, size: medium, hit_dice: 2d8+2, speed: 30 ft., scores: 14 10 12 10 14 11}
  numbers: {hp: 11, ac: 13, attack: +4, damage: 1d6+2 bludgeoning + 1d4 radiant, attacks: 1, damage_type: bludgeoning, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 50, spell_dc: 12, spell_attack: 4, spell_modifier: 2, athletics: +2, acrobatics: +0, stealth: +0, perception: +2, strength: +2, dexterity: +0, constitution: +1, intelligence: +0, wisdom: +2, charisma: +0, unarmed_dc: 12}
  abilities: {Mace: {action: attack}, Radiant Flame: {action: ranged-attack, attack: +4, damage: 2d6 radiant, range: 60, long_range: 60}, Bless: {spell: Bless, cost: bonus, uses: 1}, Healing Word: {spell: Healing Word, cost: bonus, shares: Bless}}
  attacks: [{name: Mace, bonus: +4, damage: 1d6+1d4+2}, {name: Radiant Flame, bonus: +4, damage: 2d6}]
  not_counted: [Sanctuary]
Pseudodragon:
  printed: {challenge: 1/4, type: dragon, size: tiny, hit_dice: 3d4+3, speed: '15 ft., fly 60 ft.', scores: 6 15 13 10 12 10}
  numbers: {hp: 10, ac: 14, attack: +4, damage: 1d4+2, attacks: 2, damage_type: piercing, features: magic_resistance, size: tiny, type: dragon, speed: 15, initiative: +2, xp: 50, athletics: -2, acrobatics: +2, stealth: +4, perception: +5, strength: -2, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 8}
  abilities: {Multiattack: {makes: 'Bite, Bite'}, Bite: {action: attack}, Sting: {action: inflict, dc: 12, save: constitution, damage: 2d4 poison, gives: poisoned, until: never, range: 5, badly: 'unconscious, dozing'}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+2}]
Pteranodon:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 3d8, speed: '10 ft., fly 60 ft.', scores: 12 15 10 2 9 5}
  numbers: {hp: 13, ac: 13, attack: +4, damage: 1d8+2, attacks: 1, damage_type: piercing, size: medium, type: beast, speed: 60, initiative: +2, xp: 50, athletics: +1, acrobatics: +2, stealth: +2, perception: +1, strength: +1, dexterity: +2, constitution: +0, intelligence: -4, wisdom: -1, charisma: -3, unarmed_dc: 11}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d8+2}]
Purple Worm:
  printed: {challenge: 15, type: monstrosity, size: gargantuan, hit_dice: 15d20+90, speed: '50 ft., burrow 50 ft.', scores: 28 7 22 1 8 4}
  numbers: {hp: 247, ac: 18, attack: +14, damage: 2d6+9 piercing + 10d6 poison, attacks: 1, damage_type: piercing, escape_dc: 19, size: gargantuan, type: monstrosity, speed: 50, initiative: +3, xp: 13000, athletics: +9, acrobatics: -2, stealth: -2, perception: -1, strength: +9, dexterity: -2, constitution: +11, intelligence: -5, wisdom: +4, charisma: -3, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Bite, Tail Stinger'}, Bite: {action: attack, attack: +14, damage: 3d8+9 piercing, reach: 10, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: large}, Tail Stinger: {action: attack, reach: 10}, Swallow: {action: inflict, dc: 19, save: strength, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 5d6 acid, needs: held, largest: large, holds: 3, cost: bonus}}
  traits: {gullet: {most: 30}, retching: {dc: 21}}
  attacks: [{name: Bite, bonus: +14, damage: 3d8+9}, {name: Tail Stinger, bonus: +14, damage: 2d6+10d6+9}]
Quasit:
  printed: {challenge: 1, type: fiend, size: tiny, hit_dice: 10d4, speed: 40 ft., scores: 5 17 10 7 10 10}
  numbers: {hp: 25, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: slashing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, features: magic_resistance, size: tiny, type: fiend, speed: 40, initiative: +3, xp: 200, spell_dc: 10, spell_attack: 2, spell_modifier: 0, athletics: -3, acrobatics: +3, stealth: +5, perception: +0, strength: -3, dexterity: +3, constitution: +0, intelligence: -2, wisdom: +0, charisma: +0, unarmed_dc: 7}
  abilities: {Rend: {action: attack, on_hit: Rend (poisoned)}, Rend (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_start}, Scare: {action: inflict, dc: 10, save: wisdom, gives: frightened, range: 20, uses: 1}, Invisibility: {spell: Invisibility, cast_at: 2}}
  attacks: [{name: Rend, bonus: +5, damage: 1d4+3}]
Rakshasa:
  printed: {challenge: 13, type: fiend, size: medium, hit_dice: 26d8+104, speed: 40 ft., scores: 14 17 18 13 16 20}
  numbers: {hp: 221, ac: 17, attack: +10, damage: 2d6+5 slashing + 3d12 necrotic, attacks: 3, damage_type: slashing, vulnerabilities: piercing, condition_immunities: 'charmed, frightened', size: medium, type: fiend, speed: 40, initiative: +8, xp: 10000, spell_dc: 18, spell_attack: 10, spell_modifier: 5, athletics: +2, acrobatics: +3, stealth: +3, perception: +8, strength: +2, dexterity: +3, constitution: +4, intelligence: +1, wisdom: +3, charisma: +5, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Cursed Touch, Cursed Touch, Cursed Touch'}, Cursed Touch: {action: attack}, Baleful Command: {action: inflict, dc: 18, save: wisdom, damage: 8d6 psychic, gives: frightened, until: source_turn_start, meanwhile: incapacitated, range: 30, area: all, recharge: 5}, Invisibility: {spell: Invisibility, uses: 1}}
  attacks: [{name: Cursed Touch, bonus: +10, damage: 2d6+3d12+5}]
  not_counted: [Greater Magic Resistance]
Rat:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., climb 20 ft.', scores: 2 11 9 2 10 4}
  numbers: {hp: 1, ac: 10, attack: +2, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 20, initiative: +0, xp: 0, athletics: -4, acrobatics: +0, stealth: +0, perception: +2, strength: -4, dexterity: +0, constitution: -1, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +2, damage: 1}]
Raven:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4, speed: '10 ft., fly 50 ft.', scores: 2 14 10 5 13 6}
  numbers: {hp: 2, ac: 12, attack: +4, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 50, initiative: +2, xp: 0, athletics: -4, acrobatics: +2, stealth: +2, perception: +3, strength: -4, dexterity: +2, constitution: +0, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 6}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +4, damage: 1}]
Red Dragon Wyrmling:
  printed: {challenge: 4, type: dragon, size: medium, hit_dice: 10d8+30, speed: '30 ft., climb 30 ft., fly 60 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 75, ac: 17, attack: +6, damage: 1d10+4 slashing + 1d6 fire, attacks: 2, damage_type: slashing, immunities: fire, size: medium, type: dragon, speed: 30, initiative: +2, xp: 1100, athletics: +4, acrobatics: +0, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Fire Breath: {action: save-for-damage, damage: 7d6 fire, dc: 13, save: dexterity, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +6, damage: 1d10+1d6+4}]
Reef Shark:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 4d8+4, speed: '5 ft., swim 30 ft.', scores: 14 15 13 1 10 4}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 2d4+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 5, initiative: +2, xp: 100, athletics: +2, acrobatics: +2, stealth: +2, perception: +2, strength: +2, dexterity: +2, constitution: +1, intelligence: -5, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 2d4+2}]
Remorhaz:
  printed: {challenge: 11, type: monstrosity, size: huge, hit_dice: 17d12+85, speed: '40 ft., burrow 30 ft.', scores: 24 13 21 4 10 5}
  numbers: {hp: 195, ac: 17, attack: +11, damage: 2d10+7 piercing + 4d6 fire, attacks: 1, damage_type: piercing, immunities: 'cold, fire', escape_dc: 17, size: huge, type: monstrosity, speed: 40, initiative: +5, xp: 7200, athletics: +7, acrobatics: +1, stealth: +1, perception: +0, strength: +7, dexterity: +1, constitution: +5, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 19}
  abilities: {Bite: {action: attack, reach: 10, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: large}, Heat Aura: {action: inflict, no_save: true, damage: 3d10 fire, only_harms: true, range: 5, area: all, at: turn_end}, Swallow: {action: inflict, dc: 19, save: strength, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 3d6 acid + 3d6 fire, needs: held, largest: large, holds: 2, cost: bonus}}
  traits: {gullet: {most: 30}, retching: {dc: 15}}
  attacks: [{name: Bite, bonus: +11, damage: 2d10+4d6+7}]
Rhinoceros:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 6d10+12, speed: 40 ft., scores: 21 8 15 2 12 6}
  numbers: {hp: 45, ac: 13, attack: +7, damage: 2d8+5, attacks: 1, damage_type: piercing, size: large, type: beast, speed: 40, initiative: -1, xp: 450, athletics: +5, acrobatics: -1, stealth: -1, perception: +1, strength: +5, dexterity: -1, constitution: +2, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Gore: {action: attack}, Gore (charge): {action: attack, attack: +7, damage: 2d8+5 piercing + 2d8 piercing, needs: charging, largest: large, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Gore, bonus: +7, damage: 2d8+5}]
Riding Horse:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10+2, speed: 60 ft., scores: 16 13 12 2 11 7}
  numbers: {hp: 13, ac: 11, attack: +5, damage: 1d8+3, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 60, initiative: +1, xp: 50, athletics: +3, acrobatics: +1, stealth: +1, perception: +0, strength: +3, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +0, charisma: -2, unarmed_dc: 13}
  abilities: {Hooves: {action: attack}}
  attacks: [{name: Hooves, bonus: +5, damage: 1d8+3}]
Roc:
  printed: {challenge: 11, type: monstrosity, size: gargantuan, hit_dice: 16d20+80, speed: '20 ft., fly 120 ft.', scores: 28 10 20 3 10 9}
  numbers: {hp: 248, ac: 15, attack: +13, damage: 3d12+9, attacks: 2, damage_type: piercing, escape_dc: 19, size: gargantuan, type: monstrosity, speed: 20, initiative: +8, xp: 7200, athletics: +9, acrobatics: +0, stealth: +0, perception: +8, strength: +9, dexterity: +4, constitution: +5, intelligence: -4, wisdom: +4, charisma: -1, unarmed_dc: 21}
  abilities: {Multiattack: {makes: 'Beak or Talons, Beak'}, Beak: {action: attack, reach: 10}, Talons: {action: attack, attack: +13, damage: 4d6+9 slashing, on_hit: Talons (grappled)}, Talons (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: huge, holds: 1}}
  attacks: [{name: Beak, bonus: +13, damage: 3d12+9}, {name: Talons, bonus: +13, damage: 4d6+9}]
  not_counted: [Swoop]
Roper:
  printed: {challenge: 5, type: aberration, size: large, hit_dice: 11d10+33, speed: '10 ft., climb 20 ft.', scores: 18 8 17 7 16 6}
  numbers: {hp: 93, ac: 20, attack: +7, damage: 3d8+4, attacks: 2, damage_type: piercing, escape_dc: 14, size: large, type: aberration, speed: 10, initiative: +5, xp: 1800, athletics: +4, acrobatics: -1, stealth: +5, perception: +6, strength: +4, dexterity: -1, constitution: +3, intelligence: -2, wisdom: +3, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Tentacle, Tentacle, Bite, Bite'}, Bite: {action: attack}, Tentacle: {action: attack, attack: +7, damage: 0, reach: 60, on_hit: Tentacle (grappled)}, Tentacle (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: poisoned, holds: 6}}
  attacks: [{name: Bite, bonus: +7, damage: 3d8+4}, {name: Tentacle, bonus: +7, damage: ''}]
Rust Monster:
  printed: {challenge: 1/2, type: monstrosity, size: medium, hit_dice: 6d8+6, speed: 40 ft., scores: 13 12 13 2 13 6}
  numbers: {hp: 33, ac: 14, attack: +3, damage: 1d8+1, attacks: 1, damage_type: piercing, size: medium, type: monstrosity, speed: 40, initiative: +1, xp: 100, athletics: +1, acrobatics: +1, stealth: +1, perception: +1, strength: +1, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Bite, Antennae, Antennae'}, Bite: {action: attack}, Antennae: {action: inflict, dc: 11, save: dexterity, only_harms: true, range: 5, corrodes: true}}
  attacks: [{name: Bite, bonus: +3, damage: 1d8+1}]
Saber-Toothed Tiger:
  printed: {challenge: 2, type: beast, size: large, hit_dice: 7d10+14, speed: 40 ft., scores: 18 17 15 3 12 8}
  numbers: {hp: 52, ac: 13, attack: +6, damage: 2d6+4, attacks: 2, damage_type: slashing, size: large, type: beast, speed: 40, initiative: +3, xp: 450, athletics: +4, acrobatics: +3, stealth: +7, perception: +5, strength: +6, dexterity: +5, constitution: +2, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +6, damage: 2d6+4}]
Sahuagin Warrior:
  printed: {challenge: 1/2, type: fiend, size: medium, hit_dice: 4d8+4, speed: '30 ft., swim 40 ft.', scores: 13 11 12 12 13 9}
  numbers: {hp: 22, ac: 12, attack: +3, damage: 1d6+1, attacks: 2, damage_type: slashing, resistances: 'acid, cold', size: medium, type: fiend, speed: 30, initiative: +0, xp: 100, athletics: +1, acrobatics: +0, stealth: +0, perception: +5, strength: +1, dexterity: +0, constitution: +1, intelligence: +1, wisdom: +1, charisma: -1, unarmed_dc: 11}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Claw: {action: attack, edge: wounded}}
  traits: {blood_frenzy: {}}
  attacks: [{name: Claw, bonus: +3, damage: 1d6+1}]
Salamander:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+24, speed: '30 ft., climb 30 ft.', scores: 18 14 15 11 10 12}
  numbers: {hp: 90, ac: 15, attack: +7, damage: 2d8+4 piercing + 2d6 fire, attacks: 2, damage_type: piercing, immunities: fire, vulnerabilities: cold, escape_dc: 14, size: large, type: elemental, speed: 30, initiative: +2, xp: 1800, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +0, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Flame Spear or Flame Spear (ranged) or Constrict, Flame Spear or Flame Spear (ranged)'}, Flame Spear: {action: attack}, Flame Spear (ranged): {action: ranged-attack, attack: +7, damage: 2d8+4 piercing + 2d6 fire, range: 20, long_range: 60}, Fire Aura: {action: inflict, no_save: true, damage: 2d6 fire, only_harms: true, range: 5, area: all, at: turn_end}, Constrict: {action: inflict, dc: 15, save: strength, damage: 2d6+4 bludgeoning + 2d6 fire, gives: grappled, meanwhile: restrained, range: 10, largest: large}}
  attacks: [{name: Flame Spear, bonus: +7, damage: 2d8+2d6+4}]
Satyr:
  printed: {challenge: 1/2, type: fey, size: medium, hit_dice: 7d8, speed: 40 ft., scores: 12 16 11 12 10 14}
  numbers: {hp: 31, ac: 13, attack: +5, damage: 1d4+3, attacks: 1, damage_type: bludgeoning, features: magic_resistance, size: medium, type: fey, speed: 40, initiative: +3, xp: 100, athletics: +1, acrobatics: +3, stealth: +5, perception: +2, strength: +1, dexterity: +3, constitution: +0, intelligence: +1, wisdom: +0, charisma: +2, unarmed_dc: 11}
  abilities: {Hooves: {action: attack, on_hit: Hooves (push)}, Hooves (push): {action: inflict, no_save: true, only_harms: true, push: 10, largest: medium}, Mockery: {action: save-for-damage, damage: 1d6+2 psychic, dc: 12, save: wisdom, half: false, range: 90, magic: false}}
  attacks: [{name: Hooves, bonus: +5, damage: 1d4+3}]
Scorpion:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: 10 ft., scores: 2 11 8 1 8 2}
  numbers: {hp: 1, ac: 11, attack: +2, damage: 1 piercing + 1d6 poison, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 10, initiative: +0, xp: 0, athletics: -4, acrobatics: +0, stealth: +0, perception: -1, strength: -4, dexterity: +0, constitution: -1, intelligence: -5, wisdom: -1, charisma: -4, unarmed_dc: 6}
  abilities: {Sting: {action: attack}}
  attacks: [{name: Sting, bonus: +2, damage: 1d6+1}]
Scout:
  printed: {challenge: 1/2, type: humanoid, size: medium, hit_dice: 3d8+3, speed: 30 ft., scores: 11 14 12 11 13 11}
  numbers: {hp: 16, ac: 13, attack: +4, damage: 1d6+2, attacks: 2, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 100, athletics: +0, acrobatics: +2, stealth: +6, perception: +5, strength: +0, dexterity: +2, constitution: +1, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Shortsword or Longbow, Shortsword or Longbow'}, Shortsword: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2}, {name: Longbow, bonus: +4, damage: 1d8+2}]
Sea Hag:
  printed: {challenge: 2, type: fey, size: medium, hit_dice: 7d8+21, speed: '30 ft., swim 40 ft.', scores: 16 13 16 12 12 13}
  numbers: {hp: 52, ac: 14, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: medium, type: fey, speed: 30, initiative: +1, xp: 450, athletics: +3, acrobatics: +1, stealth: +1, perception: +1, strength: +3, dexterity: +1, constitution: +3, intelligence: +1, wisdom: +1, charisma: +1, unarmed_dc: 13}
  abilities: {Claw: {action: attack}, Vile Appearance: {action: inflict, dc: 11, save: wisdom, gives: frightened, until: turn_start, range: 30, once: true, at: enemy_turn_start}, Death Glare: {action: overwhelm, up_to: 20, dc: 11, save: wisdom, damage: 3d8 psychic, range: 30, needs: frightened, recharge: 5}}
  attacks: [{name: Claw, bonus: +5, damage: 2d6+3}]
Seahorse:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '5 ft., swim 20 ft.', scores: 1 12 8 1 10 2}
  numbers: {hp: 1, ac: 12, damage: 0, attacks: 1, size: tiny, type: beast, speed: 5, initiative: +1, xp: 0, athletics: -5, acrobatics: +1, stealth: +5, perception: +2, strength: -5, dexterity: +1, constitution: -1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 5}
Shadow:
  printed: {challenge: 1/2, type: undead, size: medium, hit_dice: 5d8+5, speed: 40 ft., scores: 6 14 13 6 10 8}
  numbers: {hp: 27, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: necrotic, resistances: 'acid, cold, fire, lightning, thunder', immunities: 'necrotic, poison', vulnerabilities: radiant, condition_immunities: 'exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, type: undead, speed: 40, initiative: +2, xp: 100, athletics: -2, acrobatics: +2, stealth: +6, perception: +0, strength: -2, dexterity: +2, constitution: +1, intelligence: -2, wisdom: +0, charisma: -1, unarmed_dc: 8}
  abilities: {Draining Swipe: {action: attack}}
  attacks: [{name: Draining Swipe, bonus: +4, damage: 1d6+2}]
  not_counted: ['Draining Swipe: its other effects']
Shambling Mound:
  printed: {challenge: 5, type: plant, size: large, hit_dice: 13d10+39, speed: '30 ft., swim 20 ft.', scores: 18 8 16 5 10 5}
  numbers: {hp: 110, ac: 15, attack: +7, damage: 1d6+4 bludgeoning + 2d4 lightning, attacks: 3, damage_type: bludgeoning, resistances: 'cold, fire', immunities: lightning, condition_immunities: 'deafened, exhaustion', absorbs: lightning, escape_dc: 14, size: large, type: plant, speed: 30, initiative: -1, xp: 1800, athletics: +4, acrobatics: -1, stealth: +3, perception: +0, strength: +4, dexterity: -1, constitution: +3, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Charged Tendril or Engulf, Charged Tendril, Charged Tendril'}, Charged Tendril: {action: attack, reach: 10}, Engulf: {action: inflict, dc: 15, save: strength, gives: grappled, meanwhile: 'blinded, restrained', each_turn: 3d6 lightning, range: 5, largest: medium, holds: 1}}
  traits: {absorption: {}}
  attacks: [{name: Charged Tendril, bonus: +7, damage: 1d6+2d4+4}]
Shield Guardian:
  printed: {challenge: 7, type: construct, size: large, hit_dice: 15d10+60, speed: 30 ft., scores: 18 8 18 7 10 3}
  numbers: {hp: 142, ac: 17, attack: +7, damage: 2d6+4 bludgeoning + 2d6 force, attacks: 2, damage_type: bludgeoning, immunities: poison, condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', size: large, type: construct, speed: 30, initiative: -1, xp: 2900, athletics: +4, acrobatics: -1, stealth: -1, perception: +0, strength: +4, dexterity: -1, constitution: +4, intelligence: -2, wisdom: +0, charisma: -4, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Fist, Fist'}, Fist: {action: attack, reach: 10}}
  traits: {regeneration: {amount: 10}}
  attacks: [{name: Fist, bonus: +7, damage: 2d6+2d6+4}]
  not_counted: [Bound, Spell Storing]
Shrieker Fungus:
  printed: {challenge: 0, type: plant, size: medium, hit_dice: 3d8, speed: 5 ft., scores: 1 1 10 1 3 1}
  numbers: {hp: 13, ac: 5, damage: 0, attacks: 1, condition_immunities: 'blinded, charmed, deafened, frightened', size: medium, type: plant, speed: 5, initiative: -5, xp: 0, athletics: -5, acrobatics: -5, stealth: -5, perception: -4, strength: -5, dexterity: -5, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 5}
Silver Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 6d8+18, speed: '30 ft., fly 60 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 45, ac: 17, attack: +6, damage: 1d10+4, attacks: 2, damage_type: piercing, immunities: cold, size: medium, type: dragon, speed: 30, initiative: +2, xp: 450, athletics: +4, acrobatics: +0, stealth: +2, perception: +4, strength: +4, dexterity: +2, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Cold Breath: {action: save-for-damage, damage: 4d8 cold, dc: 13, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 13, save: constitution, gives: incapacitated, until: never, range: 15, area: 15 ft cone, then: paralyzed}}
  attacks: [{name: Rend, bonus: +6, damage: 1d10+4}]
Skeleton:
  printed: {challenge: 1/4, type: undead, size: medium, hit_dice: 2d8+4, speed: 30 ft., scores: 10 16 15 6 8 5}
  numbers: {hp: 13, ac: 14, attack: +5, damage: 1d6+3, attacks: 1, damage_type: piercing, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: medium, type: undead, speed: 30, initiative: +3, xp: 50, athletics: +0, acrobatics: +3, stealth: +3, perception: -1, strength: +0, dexterity: +3, constitution: +2, intelligence: -2, wisdom: -1, charisma: -3, unarmed_dc: 10}
  abilities: {Shortsword: {action: attack}, Shortbow: {action: ranged-attack, attack: +5, damage: 1d6+3 piercing, range: 80, long_range: 320}}
  attacks: [{name: Shortsword, bonus: +5, damage: 1d6+3}, {name: Shortbow, bonus: +5, damage: 1d6+3}]
Solar:
  printed: {challenge: 21, type: celestial, size: large, hit_dice: 22d10+176, speed: '50 ft., fly 150 ft. (hover)', scores: 26 22 26 25 25 30}
  numbers: {hp: 297, ac: 21, attack: +15, damage: 4d6+8 slashing + 8d8 radiant, attacks: 2, damage_type: slashing, immunities: 'poison, radiant', condition_immunities: 'charmed, exhaustion, frightened, poisoned', features: magic_resistance, legendary_actions: 3, legendary_resistance: 4, size: large, type: celestial, speed: 50, initiative: +20, xp: 33000, spell_dc: 25, spell_attack: 17, spell_modifier: 10, athletics: +8, acrobatics: +6, stealth: +6, perception: +14, strength: +8, dexterity: +6, constitution: +8, intelligence: +7, wisdom: +7, charisma: +10, unarmed_dc: 23}
  abilities: {Multiattack: {makes: 'Flying Sword or Flying Sword (ranged) or Slaying Bow, Flying Sword or Flying Sword (ranged)'}, Flying Sword: {action: attack, reach: 10}, Flying Sword (ranged): {action: ranged-attack, attack: +15, damage: 4d6+8 slashing + 8d8 radiant, range: 120, long_range: 120}, Slaying Bow: {action: overwhelm, up_to: 100, kills: true, dc: 21, save: dexterity, damage: 4d8+6 piercing + 8d8 radiant, range: 600}, Blinding Gaze: {action: inflict, dc: 25, save: constitution, gives: blinded, until: never, range: 120, at: other_turn_end, cost: legendary, recharge: 1}, Cure Wounds: {spell: Cure Wounds, cost: bonus, uses: 3, cast_at: 2}, Lesser Restoration: {spell: Lesser Restoration, cost: bonus, shares: Cure Wounds}}
  attacks: [{name: Flying Sword, bonus: +15, damage: 4d6+8d8+8}]
  not_counted: [Radiant Teleport]
Specter:
  printed: {challenge: 1, type: undead, size: medium, hit_dice: 5d8, speed: '30 ft., fly 50 ft. (hover)', scores: 1 14 11 10 10 11}
  numbers: {hp: 22, ac: 12, attack: +4, damage: 2d6, attacks: 1, damage_type: necrotic, resistances: 'acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, type: undead, speed: 30, initiative: +2, xp: 200, athletics: -5, acrobatics: +2, stealth: +2, perception: +0, strength: -5, dexterity: +2, constitution: +0, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 5}
  abilities: {Life Drain: {action: attack, on_hit: Life Drain (drain)}, Life Drain (drain): {action: inflict, no_save: true, only_harms: true, drains: 7, targets: fallen}}
  attacks: [{name: Life Drain, bonus: +4, damage: 2d6}]
Sphinx of Lore:
  printed: {challenge: 11, type: celestial, size: large, hit_dice: 20d10+60, speed: '40 ft., fly 60 ft.', scores: 18 15 16 18 18 18}
  numbers: {hp: 170, ac: 17, attack: +8, damage: 3d6+4, attacks: 3, damage_type: slashing, resistances: 'necrotic, radiant', immunities: psychic, condition_immunities: 'charmed, frightened', legendary_actions: 3, legendary_resistance: 3, size: large, type: celestial, speed: 40, initiative: +6, xp: 7200, spell_dc: 16, spell_attack: 8, spell_modifier: 4, athletics: +4, acrobatics: +2, stealth: +2, perception: +8, strength: +4, dexterity: +2, constitution: +3, intelligence: +4, wisdom: +4, charisma: +4, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Claw, Claw, Claw'}, Arcane Prowl: {makes: Claw, cost: legendary, at: other_turn_end}, Claw: {action: attack}, Mind-Rending Roar: {action: inflict, dc: 16, save: wisdom, damage: 10d6 psychic, gives: incapacitated, until: source_turn_start, range: 300, area: all, recharge: 5}}
  attacks: [{name: Claw, bonus: +8, damage: 3d6+4}]
  not_counted: [Dispel Magic, Weight of Years]
Sphinx of Valor:
  printed: {challenge: 17, type: celestial, size: large, hit_dice: 19d10+95, speed: '40 ft., fly 60 ft.', scores: 22 10 20 16 23 18}
  numbers: {hp: 199, ac: 17, attack: +12, damage: 4d6+6, attacks: 2, damage_type: slashing, resistances: 'necrotic, radiant', immunities: psychic, condition_immunities: 'charmed, frightened', legendary_actions: 3, legendary_resistance: 3, size: large, type: celestial, speed: 40, initiative: +4, xp: 18000, spell_dc: 20, spell_attack: 12, spell_modifier: 6, athletics: +6, acrobatics: +0, stealth: +0, perception: +12, strength: +6, dexterity: +6, constitution: +11, intelligence: +9, wisdom: +12, charisma: +4, unarmed_dc: 20}
  abilities: {Multiattack: {makes: 'Claw, Claw'}, Arcane Prowl: {makes: Claw, cost: legendary, at: other_turn_end}, Claw: {action: attack}}
  attacks: [{name: Claw, bonus: +12, damage: 4d6+6}]
  not_counted: [Dispel Magic, Weight of Years, Roar]
Sphinx of Wonder:
  printed: {challenge: 1, type: celestial, size: tiny, hit_dice: 7d4+7, speed: '20 ft., fly 40 ft.', scores: 6 17 13 15 12 11}
  numbers: {hp: 24, ac: 13, attack: +5, damage: 1d4+3 slashing + 2d6 radiant, attacks: 1, damage_type: slashing, resistances: 'necrotic, psychic, radiant', features: magic_resistance, size: tiny, type: celestial, speed: 20, initiative: +3, xp: 200, athletics: -2, acrobatics: +3, stealth: +5, perception: +1, strength: -2, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +1, charisma: +0, unarmed_dc: 8}
  abilities: {Rend: {action: attack}}
  attacks: [{name: Rend, bonus: +5, damage: 1d4+2d6+3}]
Spider:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '20 ft., climb 20 ft.', scores: 2 14 8 1 10 2}
  numbers: {hp: 1, ac: 12, attack: +4, damage: 1 piercing + 1d4 poison, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 20, initiative: +2, xp: 0, athletics: -4, acrobatics: +2, stealth: +4, perception: +0, strength: -4, dexterity: +2, constitution: -1, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+1}]
Spirit Naga:
  printed: {challenge: 8, type: fiend, size: large, hit_dice: 18d10+36, speed: 40 ft., scores: 18 17 14 16 15 16}
  numbers: {hp: 135, ac: 17, attack: +7, damage: 1d6+4 piercing + 4d6 poison, attacks: 3, damage_type: piercing, immunities: poison, condition_immunities: 'charmed, poisoned', size: large, type: fiend, speed: 40, initiative: +3, xp: 3900, spell_dc: 14, spell_attack: 6, spell_modifier: 3, athletics: +4, acrobatics: +3, stealth: +3, perception: +2, strength: +4, dexterity: +6, constitution: +5, intelligence: +3, wisdom: +5, charisma: +6, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite or Necrotic Ray, Bite or Necrotic Ray, Bite or Necrotic Ray'}, Bite: {action: attack, reach: 10}, Necrotic Ray: {action: ranged-attack, attack: +6, damage: 6d6 necrotic, range: 60, long_range: 60}, Hold Person: {spell: Hold Person, uses: 2}, Lightning Bolt: {spell: Lightning Bolt, uses: 2}}
  attacks: [{name: Bite, bonus: +7, damage: 1d6+4d6+4}, {name: Necrotic Ray, bonus: +6, damage: 6d6}]
Sprite:
  printed: {challenge: 1/4, type: fey, size: tiny, hit_dice: 4d4, speed: '10 ft., fly 40 ft.', scores: 3 18 10 14 13 11}
  numbers: {hp: 10, ac: 15, attack: +6, damage: 1d4+4, attacks: 1, damage_type: piercing, size: tiny, type: fey, speed: 40, initiative: +4, xp: 50, spell_dc: 10, spell_attack: 2, spell_modifier: 0, athletics: -4, acrobatics: +4, stealth: +8, perception: +3, strength: -4, dexterity: +4, constitution: +0, intelligence: +2, wisdom: +1, charisma: +0, unarmed_dc: 6}
  abilities: {Needle Sword: {action: attack}, Enchanting Bow: {action: ranged-attack, attack: +6, damage: 1 piercing, range: 40, long_range: 160, on_hit: Enchanting Bow (charmed)}, Enchanting Bow (charmed): {action: inflict, no_save: true, gives: charmed, until: source_turn_start}, Invisibility: {spell: Invisibility, cast_at: 2}}
  attacks: [{name: Needle Sword, bonus: +6, damage: 1d4+4}, {name: Enchanting Bow, bonus: +6, damage: 1}]
Spy:
  printed: {challenge: 1, type: humanoid, size: medium, hit_dice: 6d8, speed: '30 ft., climb 30 ft.', scores: 10 15 10 12 14 16}
  numbers: {hp: 27, ac: 12, attack: +4, damage: 1d6+2 piercing + 2d6 poison, attacks: 1, damage_type: piercing, size: medium, type: humanoid, speed: 30, initiative: +4, xp: 200, athletics: +0, acrobatics: +2, stealth: +6, perception: +6, strength: +0, dexterity: +2, constitution: +0, intelligence: +1, wisdom: +2, charisma: +3, unarmed_dc: 10}
  abilities: {Shortsword: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +4, damage: 1d6+2 piercing + 2d6 poison, range: 30, long_range: 120}}
  traits: {rush: {feet: 30}}
  attacks: [{name: Shortsword, bonus: +4, damage: 1d6+2d6+2}, {name: Hand Crossbow, bonus: +4, damage: 1d6+2d6+2}]
Steam Mephit:
  printed: {challenge: 1/4, type: elemental, size: small, hit_dice: 5d6, speed: '30 ft., fly 30 ft.', scores: 5 11 10 11 10 12}
  numbers: {hp: 17, ac: 10, attack: +2, damage: 1d4 slashing + 1d4 fire, attacks: 1, damage_type: slashing, immunities: 'fire, poison', condition_immunities: 'exhaustion, poisoned', features: blurred, size: small, type: elemental, speed: 30, initiative: +0, xp: 50, athletics: -3, acrobatics: +0, stealth: +2, perception: +0, strength: -3, dexterity: +0, constitution: +0, intelligence: +0, wisdom: +0, charisma: +1, unarmed_dc: 7}
  abilities: {Claw: {action: attack}, Death Burst: {action: save-for-damage, damage: 2d4 fire, dc: 10, save: dexterity, half: true, range: 5, area: all, magic: false, at: dropping}, Steam Breath: {action: inflict, dc: 10, save: constitution, damage: 2d4 fire, half: true, only_harms: true, range: 15, area: 15 ft cone, recharge: 6}}
  attacks: [{name: Claw, bonus: +2, damage: 1d4+1d4}]
Stirge:
  printed: {challenge: 1/8, type: monstrosity, size: tiny, hit_dice: 2d4, speed: '10 ft., fly 40 ft.', scores: 4 16 11 2 8 6}
  numbers: {hp: 5, ac: 13, attack: +5, damage: 1d6+3, attacks: 1, damage_type: piercing, size: tiny, type: monstrosity, speed: 40, initiative: +3, xp: 25, athletics: -3, acrobatics: +3, stealth: +3, perception: -1, strength: -3, dexterity: +3, constitution: +0, intelligence: -4, wisdom: -1, charisma: -2, unarmed_dc: 7}
  abilities: {Proboscis: {action: attack}}
  attacks: [{name: Proboscis, bonus: +5, damage: 1d6+3}]
  not_counted: ['Proboscis: its other effects']
Stone Giant:
  printed: {challenge: 7, type: giant, size: huge, hit_dice: 11d12+55, speed: 40 ft., scores: 23 15 20 10 12 9}
  numbers: {hp: 126, ac: 17, attack: +9, damage: 3d10+6, attacks: 2, damage_type: bludgeoning, size: huge, type: giant, speed: 40, initiative: +5, xp: 2900, athletics: +12, acrobatics: +2, stealth: +5, perception: +4, strength: +6, dexterity: +5, constitution: +8, intelligence: +0, wisdom: +4, charisma: -1, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Stone Club or Boulder, Stone Club or Boulder'}, Stone Club: {action: attack, reach: 15}, Boulder: {action: ranged-attack, attack: +9, damage: 2d8+6 bludgeoning, range: 60, long_range: 240, on_hit: Boulder (prone)}, Boulder (prone): {action: inflict, no_save: true, gives: prone, largest: large}}
  attacks: [{name: Stone Club, bonus: +9, damage: 3d10+6}, {name: Boulder, bonus: +9, damage: 2d8+6}]
Stone Golem:
  printed: {challenge: 10, type: construct, size: large, hit_dice: 21d10+105, speed: 30 ft., scores: 22 9 20 3 11 1}
  numbers: {hp: 220, ac: 18, attack: +10, damage: 2d8+6 bludgeoning + 2d8 force, attacks: 2, damage_type: bludgeoning, immunities: 'poison, psychic', condition_immunities: 'charmed, exhaustion, frightened, paralyzed, petrified, poisoned', features: magic_resistance, size: large, type: construct, speed: 30, initiative: +3, xp: 5900, spell_dc: 17, spell_attack: 9, spell_modifier: 5, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +5, intelligence: -4, wisdom: +0, charisma: -5, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Slam or Force Bolt, Slam or Force Bolt'}, Slam: {action: attack}, Force Bolt: {action: ranged-attack, attack: +9, damage: 4d10 force, range: 120, long_range: 120}, Slow: {spell: Slow, cost: bonus, recharge: 5}}
  attacks: [{name: Slam, bonus: +10, damage: 2d8+2d8+6}, {name: Force Bolt, bonus: +9, damage: 4d10}]
Storm Giant:
  printed: {challenge: 13, type: giant, size: huge, hit_dice: 20d12+100, speed: '50 ft., fly 25 ft. (hover), swim 50 ft.', scores: 29 14 20 16 20 18}
  numbers: {hp: 230, ac: 16, attack: +14, damage: 4d6+9 slashing + 3d8 lightning, attacks: 2, damage_type: slashing, resistances: cold, immunities: 'lightning, thunder', size: huge, type: giant, speed: 50, initiative: +7, xp: 10000, spell_dc: 18, spell_attack: 10, spell_modifier: 5, athletics: +14, acrobatics: +2, stealth: +2, perception: +10, strength: +14, dexterity: +2, constitution: +10, intelligence: +3, wisdom: +10, charisma: +9, unarmed_dc: 22}
  abilities: {Multiattack: {makes: 'Storm Sword or Thunderbolt, Storm Sword or Thunderbolt'}, Storm Sword: {action: attack, reach: 10}, Thunderbolt: {action: ranged-attack, attack: +14, damage: 2d12+9 lightning, range: 500, long_range: 500, on_hit: Thunderbolt (blinded)}, Thunderbolt (blinded): {action: inflict, no_save: true, gives: blinded, until: source_turn_start}, Lightning Storm: {action: save-for-damage, damage: 10d10 lightning, dc: 18, save: dexterity, half: true, range: 500, area: 10 ft sphere, magic: false, recharge: 5}}
  attacks: [{name: Storm Sword, bonus: +14, damage: 4d6+3d8+9}, {name: Thunderbolt, bonus: +14, damage: 2d12+9}]
Succubus:
  printed: {challenge: 4, type: fiend, size: medium, hit_dice: 13d8+13, speed: '30 ft., fly 60 ft.', scores: 8 17 13 15 12 20}
  numbers: {hp: 71, ac: 15, attack: +7, damage: 2d10+5, attacks: 1, damage_type: psychic, resistances: 'cold, fire, poison, psychic', size: medium, type: fiend, speed: 30, initiative: +3, xp: 1100, spell_dc: 15, spell_attack: 7, spell_modifier: 5, athletics: -1, acrobatics: +3, stealth: +7, perception: +5, strength: -1, dexterity: +3, constitution: +1, intelligence: +2, wisdom: +1, charisma: +5, unarmed_dc: 9}
  abilities: {Multiattack: {makes: 'Fiendish Touch, Draining Kiss'}, Fiendish Touch: {action: attack}, Draining Kiss: {action: inflict, dc: 15, save: constitution, damage: 3d8 psychic, half: true, only_harms: true, range: 5, needs: charmed}}
  attacks: [{name: Fiendish Touch, bonus: +7, damage: 2d10+5}]
  not_counted: [Dominate Person, 'Draining Kiss: its other effects']
Swarm of Bats:
  printed: {challenge: 1/4, type: beast, size: large, hit_dice: 2d10, speed: '5 ft., fly 30 ft.', scores: 5 15 10 2 12 4}
  numbers: {hp: 11, ac: 12, attack: +4, damage: 2d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: large, type: beast, speed: 30, initiative: +2, xp: 50, athletics: -3, acrobatics: +2, stealth: +2, perception: +1, strength: -3, dexterity: +2, constitution: +0, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 7}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +4, damage: 1d4 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +4, damage: 2d4}]
Swarm of Crawling Claws:
  printed: {challenge: 3, type: undead, size: medium, hit_dice: 11d8, speed: '30 ft., climb 30 ft.', scores: 14 14 11 5 10 4}
  numbers: {hp: 49, ac: 12, attack: +4, damage: 4d8+2, attacks: 1, damage_type: necrotic, resistances: 'bludgeoning, piercing, slashing', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned', size: medium, type: undead, speed: 30, initiative: +2, xp: 700, athletics: +2, acrobatics: +2, stealth: +2, perception: +0, strength: +2, dexterity: +2, constitution: +0, intelligence: -3, wisdom: +0, charisma: -3, unarmed_dc: 12}
  abilities: {Swarm of Grasping Hands: {action: attack, needs: unbloodied, on_hit: Swarm of Grasping Hands (prone)}, Swarm of Grasping Hands (bloodied): {action: attack, attack: +4, damage: 2d8+2 necrotic, needs: bloodied, on_hit: Swarm of Grasping Hands (prone)}, Swarm of Grasping Hands (prone): {action: inflict, no_save: true, gives: prone, largest: medium}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Swarm of Grasping Hands, bonus: +4, damage: 4d8+2}]
Swarm of Insects:
  printed: {challenge: 1/2, type: beast, size: medium, hit_dice: 3d8+6, speed: 20 ft., scores: 3 13 14 1 7 1}
  numbers: {hp: 19, ac: 11, attack: +3, damage: 2d4+1, attacks: 1, damage_type: poison, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 20, initiative: +1, xp: 100, athletics: -4, acrobatics: +1, stealth: +1, perception: -2, strength: -4, dexterity: +1, constitution: +2, intelligence: -5, wisdom: -2, charisma: -5, unarmed_dc: 6}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +3, damage: 1d4+1 poison, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +3, damage: 2d4+1}]
Swarm of Piranhas:
  printed: {challenge: 1, type: beast, size: medium, hit_dice: 8d8-8, speed: '5 ft., swim 40 ft.', scores: 13 16 9 1 7 2}
  numbers: {hp: 28, ac: 13, attack: +5, damage: 2d4+3, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 5, initiative: +3, xp: 200, athletics: +1, acrobatics: +3, stealth: +3, perception: -2, strength: +1, dexterity: +3, constitution: -1, intelligence: -5, wisdom: -2, charisma: -4, unarmed_dc: 11}
  abilities: {Bites: {action: attack, needs: unbloodied, edge: wounded}, Bites (bloodied): {action: attack, attack: +5, damage: 1d4+3 piercing, needs: bloodied, edge: wounded}}
  traits: {unhealing: {}, bloodied: {}, blood_frenzy: {}}
  attacks: [{name: Bites, bonus: +5, damage: 2d4+3}]
Swarm of Rats:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 4d8-4, speed: '30 ft., climb 30 ft.', scores: 9 11 9 2 10 3}
  numbers: {hp: 14, ac: 10, attack: +2, damage: 2d4, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 30, initiative: +0, xp: 50, athletics: -1, acrobatics: +0, stealth: +0, perception: +0, strength: -1, dexterity: +0, constitution: -1, intelligence: -4, wisdom: +0, charisma: -4, unarmed_dc: 9}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +2, damage: 1d4 piercing, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +2, damage: 2d4}]
Swarm of Ravens:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: '10 ft., fly 50 ft.', scores: 6 14 12 5 12 6}
  numbers: {hp: 11, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 50, initiative: +2, xp: 50, athletics: -2, acrobatics: +2, stealth: +2, perception: +5, strength: -2, dexterity: +2, constitution: +1, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 8}
  abilities: {Beaks: {action: attack, needs: unbloodied}, Beaks (bloodied): {action: attack, attack: +4, damage: 1d4 piercing, needs: bloodied}, Cacophony: {action: inflict, dc: 10, save: wisdom, gives: hindered, until: source_turn_start, range: 5, recharge: 6}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Beaks, bonus: +4, damage: 1d6+2}]
Swarm of Venomous Snakes:
  printed: {challenge: 2, type: beast, size: medium, hit_dice: 8d8, speed: '30 ft., swim 30 ft.', scores: 8 18 11 1 10 3}
  numbers: {hp: 36, ac: 14, attack: +6, damage: 1d8+4 piercing + 3d6 poison, attacks: 1, damage_type: piercing, resistances: 'bludgeoning, piercing, slashing', condition_immunities: 'charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned', size: medium, type: beast, speed: 30, initiative: +4, xp: 450, athletics: -1, acrobatics: +4, stealth: +4, perception: +0, strength: -1, dexterity: +4, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 9}
  abilities: {Bites: {action: attack, needs: unbloodied}, Bites (bloodied): {action: attack, attack: +6, damage: 1d4+4 piercing + 3d6 poison, needs: bloodied}}
  traits: {unhealing: {}, bloodied: {}}
  attacks: [{name: Bites, bonus: +6, damage: 1d8+3d6+4}]
Tarrasque:
  printed: {challenge: 30, type: monstrosity, size: gargantuan, hit_dice: 34d20+340, speed: '60 ft., burrow 40 ft., climb 60 ft.', scores: 30 11 30 3 11 11}
  numbers: {hp: 697, ac: 25, attack: +19, damage: 4d8+10, attacks: 3, damage_type: slashing, resistances: 'bludgeoning, piercing, slashing', immunities: 'fire, poison', condition_immunities: 'charmed, deafened, frightened, paralyzed, poisoned', features: magic_resistance, legendary_actions: 3, legendary_resistance: 6, escape_dc: 20, size: gargantuan, type: monstrosity, speed: 60, initiative: +18, xp: 155000, athletics: +10, acrobatics: +0, stealth: +0, perception: +9, strength: +10, dexterity: +9, constitution: +10, intelligence: +5, wisdom: +9, charisma: +9, unarmed_dc: 27}
  abilities: {Multiattack: {makes: 'Bite, Claw or Tail, Claw or Tail, Claw or Tail'}, Onslaught: {makes: Claw or Tail, cost: legendary, at: other_turn_end}, Bite: {action: attack, attack: +19, damage: 4d12+10 piercing, reach: 15, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained}, Claw: {action: attack, reach: 15}, Tail: {action: attack, attack: +19, damage: 3d8+10 bludgeoning, reach: 30, on_hit: Tail (prone)}, Tail (prone): {action: inflict, no_save: true, gives: prone, largest: huge}, Thunderous Bellow: {action: inflict, dc: 27, save: constitution, damage: 12d12 thunder, half: true, gives: frightened, until: next_turn_end, range: 150, area: 150 ft cone, recharge: 5}, Swallow: {action: inflict, dc: 27, save: strength, gives: swallowed, meanwhile: 'blinded, restrained', each_turn: 16d6 acid, needs: held, largest: large, holds: 6, cost: bonus}, World-Shaking Movement: {action: inflict, no_save: true, gives: prone, range: 60, area: all, affects: medium, at: other_turn_end, cost: legendary, recharge: 1}}
  traits: {gullet: {most: 60}, retching: {dc: 20}}
  attacks: [{name: Bite, bonus: +19, damage: 4d12+10}, {name: Claw, bonus: +19, damage: 4d8+10}, {name: Tail, bonus: +19, damage: 3d8+10}]
Tiger:
  printed: {challenge: 1, type: beast, size: large, hit_dice: 4d10+8, speed: 40 ft., scores: 17 16 14 3 12 8}
  numbers: {hp: 30, ac: 13, attack: +5, damage: 2d6+3, attacks: 1, damage_type: slashing, size: large, type: beast, speed: 40, initiative: +3, xp: 200, athletics: +3, acrobatics: +3, stealth: +7, perception: +3, strength: +3, dexterity: +3, constitution: +2, intelligence: -4, wisdom: +1, charisma: -1, unarmed_dc: 13}
  abilities: {Rend: {action: attack, on_hit: Rend (prone)}, Rend (prone): {action: inflict, no_save: true, gives: prone, largest: large}}
  attacks: [{name: Rend, bonus: +5, damage: 2d6+3}]
Tough:
  printed: {challenge: 1/2, type: humanoid, size: medium, hit_dice: 5d8+10, speed: 30 ft., scores: 15 12 14 10 10 11}
  numbers: {hp: 32, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: bludgeoning, features: pack_tactics, size: medium, type: humanoid, speed: 30, initiative: +1, xp: 100, athletics: +2, acrobatics: +1, stealth: +1, perception: +0, strength: +2, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 12}
  abilities: {Mace: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +3, damage: 1d10+1 piercing, range: 100, long_range: 400}}
  attacks: [{name: Mace, bonus: +4, damage: 1d6+2}, {name: Heavy Crossbow, bonus: +3, damage: 1d10+1}]
Tough Boss:
  printed: {challenge: 4, type: humanoid, size: medium, hit_dice: 11d8+33, speed: 30 ft., scores: 17 14 16 11 10 11}
  numbers: {hp: 82, ac: 16, attack: +5, damage: 2d8+3, attacks: 2, damage_type: bludgeoning, features: pack_tactics, size: medium, type: humanoid, speed: 30, initiative: +2, xp: 1100, athletics: +3, acrobatics: +2, stealth: +2, perception: +0, strength: +5, dexterity: +2, constitution: +5, intelligence: +0, wisdom: +0, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Warhammer or Heavy Crossbow, Warhammer or Heavy Crossbow'}, Warhammer: {action: attack, on_hit: Warhammer (push)}, Warhammer (push): {action: inflict, no_save: true, only_harms: true, push: 10, largest: large}, Heavy Crossbow: {action: ranged-attack, attack: +4, damage: 2d10+2 piercing, range: 100, long_range: 400}}
  attacks: [{name: Warhammer, bonus: +5, damage: 2d8+3}, {name: Heavy Crossbow, bonus: +4, damage: 2d10+2}]
Treant:
  printed: {challenge: 9, type: plant, size: huge, hit_dice: 12d12+60, speed: 30 ft., scores: 23 8 21 12 16 12}
  numbers: {hp: 138, ac: 16, attack: +10, damage: 3d6+6, attacks: 2, damage_type: bludgeoning, resistances: 'bludgeoning, piercing', vulnerabilities: fire, size: huge, type: plant, speed: 30, initiative: +3, xp: 5000, athletics: +6, acrobatics: -1, stealth: -1, perception: +3, strength: +6, dexterity: -1, constitution: +5, intelligence: +1, wisdom: +3, charisma: +1, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack}, Hail of Bark: {action: ranged-attack, attack: +10, damage: 4d10+6 piercing, range: 180, long_range: 180}}
  attacks: [{name: Slam, bonus: +10, damage: 3d6+6}, {name: Hail of Bark, bonus: +10, damage: 4d10+6}]
  not_counted: [Animate Trees]
Triceratops:
  printed: {challenge: 5, type: beast, size: huge, hit_dice: 12d12+36, speed: 50 ft., scores: 22 9 17 2 11 5}
  numbers: {hp: 114, ac: 14, attack: +9, damage: 2d12+6, attacks: 2, damage_type: piercing, size: huge, type: beast, speed: 50, initiative: -1, xp: 1800, athletics: +6, acrobatics: -1, stealth: -1, perception: +0, strength: +6, dexterity: -1, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Gore or Gore (charge), Gore or Gore (charge)'}, Gore: {action: attack}, Gore (charge): {action: attack, attack: +9, damage: 2d12+6 piercing + 2d8 piercing, needs: charging, largest: huge, on_hit: 'Gore (charge: prone)'}, 'Gore (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Gore, bonus: +9, damage: 2d12+6}]
Troll:
  printed: {challenge: 5, type: giant, size: large, hit_dice: 9d10+45, speed: 30 ft., scores: 18 13 20 7 9 7}
  numbers: {hp: 94, ac: 15, attack: +7, damage: 2d6+4, attacks: 3, damage_type: slashing, seared_by: 'acid, fire', size: large, type: giant, speed: 30, initiative: +1, xp: 1800, athletics: +4, acrobatics: +1, stealth: +1, perception: +5, strength: +4, dexterity: +1, constitution: +5, intelligence: -2, wisdom: -1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}}
  traits: {regeneration: {amount: 15}, undying: {amount: 15}, rush: {feet: 15}}
  attacks: [{name: Rend, bonus: +7, damage: 2d6+4}]
  not_counted: [Loathsome Limbs]
Troll Limb:
  printed: {challenge: 1/2, type: giant, size: small, hit_dice: 4d6, speed: 20 ft., scores: 18 12 10 1 9 1}
  numbers: {hp: 14, ac: 13, attack: +6, damage: 2d4+4, attacks: 1, damage_type: slashing, seared_by: 'acid, fire', size: small, type: giant, speed: 20, initiative: +1, xp: 100, athletics: +4, acrobatics: +1, stealth: +1, perception: -1, strength: +4, dexterity: +1, constitution: +0, intelligence: -5, wisdom: -1, charisma: -5, unarmed_dc: 14}
  abilities: {Rend: {action: attack}}
  traits: {regeneration: {amount: 5}, undying: {amount: 5}}
  attacks: [{name: Rend, bonus: +6, damage: 2d4+4}]
Tyrannosaurus Rex:
  printed: {challenge: 8, type: beast, size: huge, hit_dice: 13d12+52, speed: 50 ft., scores: 25 10 19 2 12 9}
  numbers: {hp: 136, ac: 13, attack: +10, damage: 4d12+7, attacks: 1, damage_type: piercing, escape_dc: 17, size: huge, type: beast, speed: 50, initiative: +3, xp: 3900, athletics: +7, acrobatics: +0, stealth: +0, perception: +4, strength: +10, dexterity: +0, constitution: +4, intelligence: -4, wisdom: +4, charisma: -1, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Tail, Bite'}, Bite: {action: attack, reach: 10, on_hit: Bite (grappled)}, Bite (grappled): {action: inflict, no_save: true, gives: grappled, meanwhile: restrained, largest: large}, Tail: {action: attack, attack: +10, damage: 4d8+7 bludgeoning, needs: not_held, reach: 15, on_hit: Tail (prone)}, Tail (prone): {action: inflict, no_save: true, gives: prone, largest: huge}}
  attacks: [{name: Bite, bonus: +10, damage: 4d12+7}, {name: Tail, bonus: +10, damage: 4d8+7}]
Unicorn:
  printed: {challenge: 5, type: celestial, size: large, hit_dice: 13d10+26, speed: 50 ft., scores: 18 14 15 11 17 16}
  numbers: {hp: 97, ac: 12, attack: +7, damage: 2d6+4, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: 'charmed, paralyzed, poisoned', features: magic_resistance, legendary_actions: 3, legendary_resistance: 3, size: large, type: celestial, speed: 50, initiative: +8, xp: 1800, spell_dc: 14, spell_attack: 6, spell_modifier: 3, athletics: +4, acrobatics: +2, stealth: +2, perception: +3, strength: +4, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +3, charisma: +3, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Hooves, Radiant Horn'}, Charging Horn: {makes: Radiant Horn, cost: legendary, at: other_turn_end}, Hooves: {action: attack}, Radiant Horn: {action: attack, attack: +7, damage: 1d10+4 radiant}, Entangle: {spell: Entangle, uses: 1}, Cure Wounds: {spell: Cure Wounds, cost: bonus, uses: 3}, Lesser Restoration: {spell: Lesser Restoration, cost: bonus, shares: Cure Wounds}}
  attacks: [{name: Hooves, bonus: +7, damage: 2d6+4}, {name: Radiant Horn, bonus: +7, damage: 1d10+4}]
  not_counted: [Calm Emotions, Shimmering Shield]
Vampire:
  printed: {challenge: 13, type: undead, size: medium, hit_dice: 23d8+92, speed: '40 ft., climb 40 ft.', scores: 18 18 18 17 15 18}
  numbers: {hp: 195, ac: 16, attack: +9, damage: 1d8+4 bludgeoning + 2d6 necrotic, attacks: 2, damage_type: bludgeoning, resistances: necrotic, legendary_actions: 3, legendary_resistance: 3, escape_dc: 14, size: medium, type: undead, speed: 40, initiative: +8, xp: 10000, spell_dc: 17, spell_attack: 9, spell_modifier: 4, athletics: +4, acrobatics: +4, stealth: +9, perception: +7, strength: +4, dexterity: +9, constitution: +9, intelligence: +3, wisdom: +7, charisma: +9, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Grave Strike, Grave Strike, Bite'}, Deathless Strike: {makes: Grave Strike, cost: legendary, at: other_turn_end}, Grave Strike: {action: attack, on_hit: Grave Strike (grappled)}, Grave Strike (grappled): {action: inflict, no_save: true, gives: grappled, largest: large, holds: 2}, Bite: {action: inflict, dc: 17, save: constitution, damage: 1d4+4 piercing + 3d8 necrotic, only_harms: true, range: 5, needs: helpless, drains: 13, feeds: true}, Charm Person: {spell: Charm Person, cost: bonus, recharge: 5}, Beguile: {spell: Command, cost: legendary, at: other_turn_end, recharge: 1}}
  traits: {feeding: {}}
  attacks: [{name: Grave Strike, bonus: +9, damage: 1d8+2d6+4}]
  not_counted: ['Charm: its other effects']
Vampire Familiar:
  printed: {challenge: 3, type: humanoid, size: medium, hit_dice: 10d8+20, speed: '30 ft., climb 30 ft.', scores: 17 16 15 10 10 14}
  numbers: {hp: 65, ac: 15, attack: +5, damage: 1d4+3 piercing + 3d4 necrotic, attacks: 2, damage_type: piercing, resistances: necrotic, condition_immunities: charmed, size: medium, type: humanoid, speed: 30, initiative: +5, xp: 700, athletics: +3, acrobatics: +3, stealth: +7, perception: +4, strength: +3, dexterity: +5, constitution: +2, intelligence: +0, wisdom: +2, charisma: +2, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Umbral Dagger or Umbral Dagger (ranged), Umbral Dagger or Umbral Dagger (ranged)'}, Umbral Dagger: {action: attack, on_drop: Umbral Dagger (if that drops the foe)}, Umbral Dagger (ranged): {action: ranged-attack, attack: +5, damage: 1d4+3 piercing + 3d4 necrotic, range: 20, long_range: 60, on_drop: Umbral Dagger (if that drops the foe)}, Umbral Dagger (if that drops the foe): {action: inflict, no_save: true, gives: poisoned, until: never, meanwhile: paralyzed, stabilizes: true}}
  traits: {rush: {feet: 30}}
  attacks: [{name: Umbral Dagger, bonus: +5, damage: 1d4+3d4+3}]
Vampire Spawn:
  printed: {challenge: 5, type: undead, size: medium, hit_dice: 12d8+36, speed: 30 ft., scores: 16 16 16 11 10 12}
  numbers: {hp: 90, ac: 16, attack: +6, damage: 2d4+3, attacks: 2, damage_type: slashing, resistances: necrotic, escape_dc: 13, size: medium, type: undead, speed: 30, initiative: +3, xp: 1800, athletics: +3, acrobatics: +3, stealth: +6, perception: +3, strength: +3, dexterity: +6, constitution: +3, intelligence: +0, wisdom: +3, charisma: +1, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Claw, Claw, Bite'}, Claw: {action: attack, on_hit: Claw (grappled)}, Claw (grappled): {action: inflict, no_save: true, gives: grappled, largest: medium, holds: 2}, Bite: {action: inflict, dc: 14, save: constitution, damage: 1d4+3 piercing + 3d6 necrotic, only_harms: true, range: 5, needs: helpless, drains: 10, feeds: true}}
  traits: {feeding: {}, rush: {feet: 30}}
  attacks: [{name: Claw, bonus: +6, damage: 2d4+3}]
Venomous Snake:
  printed: {challenge: 1/8, type: beast, size: tiny, hit_dice: 2d4, speed: '30 ft., swim 30 ft.', scores: 2 15 11 1 10 3}
  numbers: {hp: 5, ac: 12, attack: +4, damage: 1d4+2 piercing + 1d6 poison, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 30, initiative: +2, xp: 25, athletics: -4, acrobatics: +2, stealth: +2, perception: +0, strength: -4, dexterity: +2, constitution: +0, intelligence: -5, wisdom: +0, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +4, damage: 1d4+1d6+2}]
Violet Fungus:
  printed: {challenge: 1/4, type: plant, size: medium, hit_dice: 4d8, speed: 5 ft., scores: 3 1 10 1 3 1}
  numbers: {hp: 18, ac: 5, attack: +2, damage: 1d8, attacks: 2, damage_type: necrotic, condition_immunities: 'blinded, charmed, deafened, frightened', size: medium, type: plant, speed: 5, initiative: -5, xp: 50, athletics: -4, acrobatics: -5, stealth: -5, perception: -4, strength: -4, dexterity: -5, constitution: +0, intelligence: -5, wisdom: -4, charisma: -5, unarmed_dc: 6}
  abilities: {Multiattack: {makes: 'Rotting Touch, Rotting Touch'}, Rotting Touch: {action: attack, reach: 10}}
  attacks: [{name: Rotting Touch, bonus: +2, damage: 1d8}]
Vrock:
  printed: {challenge: 6, type: fiend, size: large, hit_dice: 16d10+64, speed: '40 ft., fly 60 ft.', scores: 17 15 18 8 13 8}
  numbers: {hp: 152, ac: 15, attack: +6, damage: 2d6+3 piercing + 3d6 poison, attacks: 2, damage_type: piercing, resistances: 'cold, fire, lightning', immunities: poison, condition_immunities: poisoned, features: magic_resistance, size: large, type: fiend, speed: 40, initiative: +2, xp: 2300, athletics: +3, acrobatics: +2, stealth: +2, perception: +1, strength: +3, dexterity: +5, constitution: +4, intelligence: -1, wisdom: +4, charisma: +2, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Shred, Shred'}, Shred: {action: attack}, Spores: {action: inflict, dc: 15, save: constitution, gives: poisoned, each_turn: 1d10 poison, range: 20, area: all, recharge: 6}, Stunning Screech: {action: inflict, dc: 15, save: constitution, damage: 3d6 thunder, gives: stunned, until: source_turn_end, range: 20, area: all, uses: 1}}
  attacks: [{name: Shred, bonus: +6, damage: 2d6+3d6+3}]
Vulture:
  printed: {challenge: 0, type: beast, size: medium, hit_dice: 1d8+1, speed: '10 ft., fly 50 ft.', scores: 7 10 13 2 12 4}
  numbers: {hp: 5, ac: 10, attack: +2, damage: 1d4, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 50, initiative: +0, xp: 0, athletics: -2, acrobatics: +0, stealth: +0, perception: +3, strength: -2, dexterity: +0, constitution: +1, intelligence: -4, wisdom: +1, charisma: -3, unarmed_dc: 8}
  abilities: {Beak: {action: attack}}
  attacks: [{name: Beak, bonus: +2, damage: 1d4}]
Warhorse:
  printed: {challenge: 1/2, type: beast, size: large, hit_dice: 3d10+3, speed: 60 ft., scores: 18 12 13 2 12 7}
  numbers: {hp: 19, ac: 11, attack: +6, damage: 2d4+4, attacks: 1, damage_type: bludgeoning, size: large, type: beast, speed: 60, initiative: +1, xp: 100, athletics: +4, acrobatics: +1, stealth: +1, perception: +1, strength: +4, dexterity: +1, constitution: +1, intelligence: -4, wisdom: +3, charisma: -2, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}, Hooves (charge): {action: attack, attack: +6, damage: 2d4+4 bludgeoning + 2d4 bludgeoning, needs: charging, largest: large, on_hit: 'Hooves (charge: prone)'}, 'Hooves (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Hooves, bonus: +6, damage: 2d4+4}]
Warhorse Skeleton:
  printed: {challenge: 1/2, type: undead, size: large, hit_dice: 3d10+6, speed: 60 ft., scores: 18 12 15 2 8 5}
  numbers: {hp: 22, ac: 13, attack: +6, damage: 1d6+4, attacks: 1, damage_type: bludgeoning, immunities: poison, vulnerabilities: bludgeoning, condition_immunities: 'exhaustion, poisoned', size: large, type: undead, speed: 60, initiative: +1, xp: 100, athletics: +4, acrobatics: +1, stealth: +1, perception: -1, strength: +4, dexterity: +1, constitution: +2, intelligence: -4, wisdom: -1, charisma: -3, unarmed_dc: 14}
  abilities: {Hooves: {action: attack}, Hooves (charge): {action: attack, attack: +6, damage: 1d6+4 bludgeoning, needs: charging, on_hit: 'Hooves (charge: prone)'}, 'Hooves (charge: prone)': {action: inflict, no_save: true, gives: prone, largest: large}}
  attacks: [{name: Hooves, bonus: +6, damage: 1d6+4}]
Warrior Infantry:
  printed: {challenge: 1/8, type: humanoid, size: medium, hit_dice: 2d8, speed: 30 ft., scores: 13 11 11 8 11 8}
  numbers: {hp: 9, ac: 13, attack: +3, damage: 1d6+1, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: humanoid, speed: 30, initiative: +0, xp: 25, athletics: +1, acrobatics: +0, stealth: +0, perception: +0, strength: +1, dexterity: +0, constitution: +0, intelligence: -1, wisdom: +0, charisma: -1, unarmed_dc: 11}
  abilities: {Spear: {action: attack}, Spear (ranged): {action: ranged-attack, attack: +3, damage: 1d6+1 piercing, range: 20, long_range: 60}}
  attacks: [{name: Spear, bonus: +3, damage: 1d6+1}]
Warrior Veteran:
  printed: {challenge: 3, type: humanoid, size: medium, hit_dice: 10d8+20, speed: 30 ft., scores: 16 13 14 10 11 10}
  numbers: {hp: 65, ac: 17, attack: +5, damage: 2d6+3, attacks: 2, damage_type: slashing, size: medium, type: humanoid, speed: 30, initiative: +3, xp: 700, athletics: +5, acrobatics: +1, stealth: +1, perception: +2, strength: +3, dexterity: +1, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Greatsword or Heavy Crossbow, Greatsword or Heavy Crossbow'}, Greatsword: {action: attack}, Heavy Crossbow: {action: ranged-attack, attack: +3, damage: 2d10+1 piercing, range: 100, long_range: 400}}
  attacks: [{name: Greatsword, bonus: +5, damage: 2d6+3}, {name: Heavy Crossbow, bonus: +3, damage: 2d10+1}]
Water Elemental:
  printed: {challenge: 5, type: elemental, size: large, hit_dice: 12d10+48, speed: '30 ft., swim 90 ft.', scores: 18 14 18 5 10 8}
  numbers: {hp: 114, ac: 14, attack: +7, damage: 2d8+4, attacks: 2, damage_type: bludgeoning, resistances: 'acid, fire', immunities: poison, condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', escape_dc: 14, size: large, type: elemental, speed: 30, initiative: +2, xp: 1800, athletics: +4, acrobatics: +2, stealth: +2, perception: +0, strength: +4, dexterity: +2, constitution: +4, intelligence: -3, wisdom: +0, charisma: -1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Slam, Slam'}, Slam: {action: attack, on_hit: Slam (prone)}, Slam (prone): {action: inflict, no_save: true, gives: prone, largest: medium}, Whelm: {action: inflict, dc: 15, save: strength, damage: 4d8+4 bludgeoning, half: true, gives: grappled, meanwhile: restrained, each_turn: 2d8 bludgeoning, range: 5, area: 10 ft cube, affects: large, holds: 2, recharge: 4}}
  attacks: [{name: Slam, bonus: +7, damage: 2d8+4}]
Weasel:
  printed: {challenge: 0, type: beast, size: tiny, hit_dice: 1d4-1, speed: '30 ft., climb 30 ft.', scores: 3 16 8 2 12 3}
  numbers: {hp: 1, ac: 13, attack: +5, damage: 1, attacks: 1, damage_type: piercing, size: tiny, type: beast, speed: 30, initiative: +3, xp: 0, athletics: -4, acrobatics: +5, stealth: +5, perception: +3, strength: -4, dexterity: +3, constitution: -1, intelligence: -4, wisdom: +1, charisma: -4, unarmed_dc: 6}
  abilities: {Bite: {action: attack}}
  attacks: [{name: Bite, bonus: +5, damage: 1}]
Werebear:
  printed: {challenge: 5, type: monstrosity, size: medium, hit_dice: 18d8+54, speed: 30 ft., scores: 19 10 17 11 12 12}
  numbers: {hp: 135, ac: 15, attack: +7, damage: 3d6+4, attacks: 2, damage_type: slashing, size: medium, type: monstrosity, speed: 30, initiative: +3, xp: 1800, athletics: +4, acrobatics: +0, stealth: +0, perception: +7, strength: +4, dexterity: +0, constitution: +3, intelligence: +0, wisdom: +1, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Handaxe or Handaxe (ranged) or Rend or Bite, Handaxe or Handaxe (ranged) or Rend'}, Bite: {action: attack, attack: +7, damage: 2d12+4 piercing}, Handaxe: {action: attack}, Handaxe (ranged): {action: ranged-attack, attack: +7, damage: 3d6+4 slashing, range: 20, long_range: 60}, Rend: {action: attack, attack: +7, damage: 2d8+4 slashing}}
  attacks: [{name: Bite, bonus: +7, damage: 2d12+4}, {name: Handaxe, bonus: +7, damage: 3d6+4}, {name: Rend, bonus: +7, damage: 2d8+4}]
  not_counted: ['Bite: its other effects']
Wereboar:
  printed: {challenge: 4, type: monstrosity, size: medium, hit_dice: 15d8+30, speed: 30 ft., scores: 17 10 15 10 11 8}
  numbers: {hp: 97, ac: 15, attack: +5, damage: 3d6+3, attacks: 2, damage_type: piercing, size: medium, type: monstrosity, speed: 30, initiative: +2, xp: 1100, athletics: +3, acrobatics: +0, stealth: +0, perception: +2, strength: +3, dexterity: +0, constitution: +2, intelligence: +0, wisdom: +0, charisma: -1, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Javelin or Javelin (ranged) or Tusk or Tusk (charge) or Gore, Javelin or Javelin (ranged) or Tusk or Tusk (charge)'}, Gore: {action: attack, attack: +5, damage: 2d8+3 piercing}, Javelin: {action: attack}, Javelin (ranged): {action: ranged-attack, attack: +5, damage: 3d6+3 piercing, range: 30, long_range: 120}, Tusk: {action: attack, attack: +5, damage: 2d6+3 piercing}, Tusk (charge): {action: attack, attack: +5, damage: 2d6+3 piercing + 2d6 piercing, needs: charging, largest: medium, on_hit: 'Tusk (charge: prone)'}, 'Tusk (charge: prone)': {action: inflict, no_save: true, gives: prone}}
  attacks: [{name: Gore, bonus: +5, damage: 2d8+3}, {name: Javelin, bonus: +5, damage: 3d6+3}, {name: Tusk, bonus: +5, damage: 2d6+3}]
  not_counted: ['Gore: its other effects']
Wererat:
  printed: {challenge: 2, type: monstrosity, size: medium, hit_dice: 11d8+11, speed: '30 ft., climb 30 ft.', scores: 10 16 12 11 10 8}
  numbers: {hp: 60, ac: 13, attack: +5, damage: 1d6+3, attacks: 2, damage_type: slashing, size: medium, type: monstrosity, speed: 30, initiative: +3, xp: 450, athletics: +0, acrobatics: +3, stealth: +5, perception: +4, strength: +0, dexterity: +3, constitution: +1, intelligence: +0, wisdom: +0, charisma: -1, unarmed_dc: 10}
  abilities: {Multiattack: {makes: 'Scratch or Hand Crossbow or Bite, Scratch or Hand Crossbow'}, Bite: {action: attack, attack: +5, damage: 2d4+3 piercing}, Scratch: {action: attack}, Hand Crossbow: {action: ranged-attack, attack: +5, damage: 1d6+3 piercing, range: 30, long_range: 120}}
  attacks: [{name: Bite, bonus: +5, damage: 2d4+3}, {name: Scratch, bonus: +5, damage: 1d6+3}, {name: Hand Crossbow, bonus: +5, damage: 1d6+3}]
  not_counted: ['Bite: its other effects']
Weretiger:
  printed: {challenge: 4, type: monstrosity, size: medium, hit_dice: 16d8+48, speed: 30 ft., scores: 17 15 16 10 13 11}
  numbers: {hp: 120, ac: 12, attack: +5, damage: 2d6+3, attacks: 2, damage_type: slashing, size: medium, type: monstrosity, speed: 30, initiative: +2, xp: 1100, athletics: +3, acrobatics: +2, stealth: +4, perception: +5, strength: +3, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Scratch or Longbow or Bite, Scratch or Longbow'}, Bite: {action: attack, attack: +5, damage: 2d8+3 piercing}, Scratch: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 2d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Bite, bonus: +5, damage: 2d8+3}, {name: Scratch, bonus: +5, damage: 2d6+3}, {name: Longbow, bonus: +4, damage: 2d8+2}]
  not_counted: ['Bite: its other effects']
Werewolf:
  printed: {challenge: 3, type: monstrosity, size: medium, hit_dice: 11d8+22, speed: 30 ft., scores: 16 14 14 10 11 10}
  numbers: {hp: 71, ac: 15, attack: +5, damage: 2d6+3, attacks: 2, damage_type: slashing, features: pack_tactics, size: medium, type: monstrosity, speed: 30, initiative: +4, xp: 700, athletics: +3, acrobatics: +2, stealth: +4, perception: +4, strength: +3, dexterity: +2, constitution: +2, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 13}
  abilities: {Multiattack: {makes: 'Scratch or Longbow or Bite, Scratch or Longbow'}, Bite: {action: attack, attack: +5, damage: 2d8+3 piercing}, Scratch: {action: attack}, Longbow: {action: ranged-attack, attack: +4, damage: 2d8+2 piercing, range: 150, long_range: 600}}
  attacks: [{name: Bite, bonus: +5, damage: 2d8+3}, {name: Scratch, bonus: +5, damage: 2d6+3}, {name: Longbow, bonus: +4, damage: 2d8+2}]
  not_counted: ['Bite: its other effects']
White Dragon Wyrmling:
  printed: {challenge: 2, type: dragon, size: medium, hit_dice: 5d8+10, speed: '30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.', scores: 14 10 14 5 10 11}
  numbers: {hp: 32, ac: 16, attack: +4, damage: 1d8+2 slashing + 1d4 cold, attacks: 2, damage_type: slashing, immunities: cold, size: medium, type: dragon, speed: 30, initiative: +2, xp: 450, athletics: +2, acrobatics: +0, stealth: +2, perception: +4, strength: +2, dexterity: +2, constitution: +2, intelligence: -3, wisdom: +2, charisma: +0, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Rend, Rend'}, Rend: {action: attack}, Cold Breath: {action: save-for-damage, damage: 5d8 cold, dc: 12, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +4, damage: 1d8+1d4+2}]
Wight:
  printed: {challenge: 3, type: undead, size: medium, hit_dice: 11d8+33, speed: 30 ft., scores: 15 14 16 10 13 15}
  numbers: {hp: 82, ac: 14, attack: +4, damage: 1d8+2 slashing + 1d8 necrotic, attacks: 2, damage_type: slashing, resistances: necrotic, immunities: poison, condition_immunities: 'exhaustion, poisoned', size: medium, type: undead, speed: 30, initiative: +4, xp: 700, athletics: +2, acrobatics: +2, stealth: +4, perception: +3, strength: +2, dexterity: +2, constitution: +3, intelligence: +0, wisdom: +1, charisma: +2, unarmed_dc: 12}
  abilities: {Multiattack: {makes: 'Necrotic Sword or Necrotic Bow or Life Drain, Necrotic Sword or Necrotic Bow'}, Necrotic Sword: {action: attack}, Necrotic Bow: {action: ranged-attack, attack: +4, damage: 1d8+2 piercing + 1d8 necrotic, range: 150, long_range: 600}, Life Drain: {action: inflict, dc: 13, save: constitution, damage: 1d8+2 necrotic, only_harms: true, range: 5, drains: 6}}
  attacks: [{name: Necrotic Sword, bonus: +4, damage: 1d8+1d8+2}, {name: Necrotic Bow, bonus: +4, damage: 1d8+1d8+2}]
Will-o'-Wisp:
  printed: {challenge: 2, type: undead, size: tiny, hit_dice: 11d4, speed: '5 ft., fly 50 ft. (hover)', scores: 1 28 10 13 14 11}
  numbers: {hp: 27, ac: 19, attack: +4, damage: 2d8+2, attacks: 1, damage_type: lightning, resistances: 'acid, bludgeoning, cold, fire, necrotic, piercing, slashing', immunities: 'lightning, poison', condition_immunities: 'exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: tiny, type: undead, speed: 50, initiative: +9, xp: 450, athletics: -5, acrobatics: +9, stealth: +9, perception: +2, strength: -5, dexterity: +9, constitution: +0, intelligence: +1, wisdom: +2, charisma: +0, unarmed_dc: 5}
  abilities: {Shock: {action: attack}, Vanish: {action: vanish, cost: bonus}}
  attacks: [{name: Shock, bonus: +4, damage: 2d8+2}]
Winter Wolf:
  printed: {challenge: 3, type: monstrosity, size: large, hit_dice: 10d10+20, speed: 50 ft., scores: 18 13 14 7 12 8}
  numbers: {hp: 75, ac: 13, attack: +6, damage: 2d6+4, attacks: 1, damage_type: piercing, immunities: cold, features: pack_tactics, size: large, type: monstrosity, speed: 50, initiative: +1, xp: 700, athletics: +4, acrobatics: +1, stealth: +5, perception: +5, strength: +4, dexterity: +1, constitution: +2, intelligence: -2, wisdom: +1, charisma: -1, unarmed_dc: 14}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, no_save: true, gives: prone, largest: large}, Cold Breath: {action: save-for-damage, damage: 4d8 cold, dc: 12, save: constitution, half: true, range: 15, area: 15 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Bite, bonus: +6, damage: 2d6+4}]
Wolf:
  printed: {challenge: 1/4, type: beast, size: medium, hit_dice: 2d8+2, speed: 40 ft., scores: 14 15 12 3 12 6}
  numbers: {hp: 11, ac: 12, attack: +4, damage: 1d6+2, attacks: 1, damage_type: piercing, features: pack_tactics, size: medium, type: beast, speed: 40, initiative: +2, xp: 50, athletics: +2, acrobatics: +2, stealth: +4, perception: +5, strength: +2, dexterity: +2, constitution: +1, intelligence: -4, wisdom: +1, charisma: -2, unarmed_dc: 12}
  abilities: {Bite: {action: attack, on_hit: Bite (prone)}, Bite (prone): {action: inflict, no_save: true, gives: prone, largest: medium}}
  attacks: [{name: Bite, bonus: +4, damage: 1d6+2}]
Worg:
  printed: {challenge: 1/2, type: fey, size: large, hit_dice: 4d10+4, speed: 50 ft., scores: 16 13 13 7 11 8}
  numbers: {hp: 26, ac: 13, attack: +5, damage: 1d8+3, attacks: 1, damage_type: piercing, size: large, type: fey, speed: 50, initiative: +1, xp: 100, athletics: +3, acrobatics: +1, stealth: +1, perception: +4, strength: +3, dexterity: +1, constitution: +1, intelligence: -2, wisdom: +0, charisma: -1, unarmed_dc: 13}
  abilities: {Bite: {action: attack, on_hit: Bite (exposed)}, Bite (exposed): {action: inflict, no_save: true, gives: exposed, until: source_turn_start}}
  attacks: [{name: Bite, bonus: +5, damage: 1d8+3}]
Wraith:
  printed: {challenge: 5, type: undead, size: medium, hit_dice: 9d8+27, speed: '5 ft., fly 60 ft. (hover)', scores: 6 16 16 12 14 15}
  numbers: {hp: 67, ac: 13, attack: +6, damage: 4d8+3, attacks: 1, damage_type: necrotic, resistances: 'acid, bludgeoning, cold, fire, piercing, slashing', immunities: 'necrotic, poison', condition_immunities: 'charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious', size: medium, type: undead, speed: 60, initiative: +3, xp: 1800, athletics: -2, acrobatics: +3, stealth: +3, perception: +2, strength: -2, dexterity: +3, constitution: +3, intelligence: +1, wisdom: +2, charisma: +2, unarmed_dc: 9}
  abilities: {Life Drain: {action: attack, on_hit: Life Drain (drain)}, Life Drain (drain): {action: inflict, no_save: true, only_harms: true, drains: 21, targets: fallen}}
  attacks: [{name: Life Drain, bonus: +6, damage: 4d8+3}]
Wyvern:
  printed: {challenge: 6, type: dragon, size: large, hit_dice: 15d10+45, speed: '30 ft., fly 80 ft.', scores: 19 10 16 5 12 6}
  numbers: {hp: 127, ac: 14, attack: +7, damage: 2d6+4 piercing + 7d6 poison, attacks: 1, damage_type: piercing, size: large, type: dragon, speed: 30, initiative: +0, xp: 2300, athletics: +4, acrobatics: +0, stealth: +0, perception: +4, strength: +4, dexterity: +0, constitution: +3, intelligence: -3, wisdom: +1, charisma: -2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Bite, Sting'}, Bite: {action: attack, attack: +7, damage: 2d8+4 piercing}, Sting: {action: attack, reach: 10, on_hit: Sting (poisoned)}, Sting (poisoned): {action: inflict, no_save: true, gives: poisoned, until: source_turn_start}}
  attacks: [{name: Bite, bonus: +7, damage: 2d8+4}, {name: Sting, bonus: +7, damage: 2d6+7d6+4}]
Xorn:
  printed: {challenge: 5, type: elemental, size: medium, hit_dice: 8d8+48, speed: '20 ft., burrow 20 ft.', scores: 17 10 22 11 10 11}
  numbers: {hp: 84, ac: 19, attack: +6, damage: 1d10+3, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: 'paralyzed, petrified, poisoned', size: medium, type: elemental, speed: 20, initiative: +0, xp: 1800, athletics: +3, acrobatics: +0, stealth: +6, perception: +6, strength: +3, dexterity: +0, constitution: +6, intelligence: +0, wisdom: +0, charisma: +0, unarmed_dc: 14}
  abilities: {Multiattack: {makes: 'Bite, Claw, Claw, Claw'}, Bite: {action: attack, attack: +6, damage: 4d6+3 piercing}, Claw: {action: attack}}
  traits: {rush: {feet: 20}}
  attacks: [{name: Bite, bonus: +6, damage: 4d6+3}, {name: Claw, bonus: +6, damage: 1d10+3}]
Young Black Dragon:
  printed: {challenge: 7, type: dragon, size: large, hit_dice: 15d10+45, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 19 14 17 12 11 15}
  numbers: {hp: 127, ac: 18, attack: +7, damage: 2d4+4 slashing + 1d6 acid, attacks: 3, damage_type: slashing, immunities: acid, size: large, type: dragon, speed: 40, initiative: +5, xp: 2900, athletics: +4, acrobatics: +2, stealth: +5, perception: +6, strength: +4, dexterity: +5, constitution: +3, intelligence: +1, wisdom: +3, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 14d6 acid, dc: 14, save: dexterity, half: true, range: 30, area: 30 ft line, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d4+1d6+4}]
Young Blue Dragon:
  printed: {challenge: 9, type: dragon, size: large, hit_dice: 16d10+64, speed: '40 ft., burrow 20 ft., fly 80 ft.', scores: 21 10 19 14 13 17}
  numbers: {hp: 152, ac: 18, attack: +9, damage: 2d6+5 slashing + 1d10 lightning, attacks: 3, damage_type: slashing, immunities: lightning, size: large, type: dragon, speed: 40, initiative: +4, xp: 5000, athletics: +5, acrobatics: +0, stealth: +4, perception: +9, strength: +5, dexterity: +4, constitution: +4, intelligence: +2, wisdom: +5, charisma: +3, unarmed_dc: 17}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 10d10 lightning, dc: 16, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +9, damage: 2d6+1d10+5}]
Young Brass Dragon:
  printed: {challenge: 6, type: dragon, size: large, hit_dice: 13d10+39, speed: '40 ft., burrow 20 ft., fly 80 ft.', scores: 19 10 17 12 11 15}
  numbers: {hp: 110, ac: 17, attack: +7, damage: 2d10+4, attacks: 3, damage_type: slashing, immunities: fire, size: large, type: dragon, speed: 40, initiative: +3, xp: 2300, athletics: +4, acrobatics: +0, stealth: +3, perception: +6, strength: +4, dexterity: +3, constitution: +3, intelligence: +1, wisdom: +3, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Multiattack 2: {makes: 'Rend, Sleep Breath'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 11d6 fire, dc: 14, save: dexterity, half: true, range: 40, area: 40 ft line, magic: false, recharge: 5}, Sleep Breath: {action: inflict, dc: 14, save: constitution, gives: incapacitated, until: never, range: 30, area: 30 ft cone, then: unconscious}}
  attacks: [{name: Rend, bonus: +7, damage: 2d10+4}]
Young Bronze Dragon:
  printed: {challenge: 8, type: dragon, size: large, hit_dice: 15d10+60, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 21 10 19 14 13 17}
  numbers: {hp: 142, ac: 17, attack: +8, damage: 2d10+5, attacks: 3, damage_type: slashing, immunities: lightning, size: large, type: dragon, speed: 40, initiative: +3, xp: 3900, athletics: +5, acrobatics: +0, stealth: +3, perception: +7, strength: +5, dexterity: +3, constitution: +4, intelligence: +2, wisdom: +4, charisma: +3, unarmed_dc: 16}
  abilities: {Multiattack: {makes: 'Rend or Repulsion Breath, Rend, Rend'}, Rend: {action: attack, reach: 10}, Lightning Breath: {action: save-for-damage, damage: 9d10 lightning, dc: 15, save: dexterity, half: true, range: 60, area: 60 ft line, magic: false, recharge: 5}, Repulsion Breath: {action: inflict, dc: 15, save: strength, gives: prone, push: 40, range: 30, area: 30 ft cone}}
  attacks: [{name: Rend, bonus: +8, damage: 2d10+5}]
Young Copper Dragon:
  printed: {challenge: 7, type: dragon, size: large, hit_dice: 14d10+42, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 19 12 17 16 13 15}
  numbers: {hp: 119, ac: 17, attack: +7, damage: 2d10+4, attacks: 3, damage_type: slashing, immunities: acid, size: large, type: dragon, speed: 40, initiative: +4, xp: 2900, athletics: +4, acrobatics: +1, stealth: +4, perception: +7, strength: +4, dexterity: +4, constitution: +3, intelligence: +3, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend or Slowing Breath, Rend, Rend'}, Rend: {action: attack, reach: 10}, Acid Breath: {action: save-for-damage, damage: 9d8 acid, dc: 14, save: dexterity, half: true, range: 40, area: 40 ft line, magic: false, recharge: 5}, Slowing Breath: {action: inflict, dc: 14, save: constitution, gives: reeling, until: next_turn_end, meanwhile: dazed, range: 30, area: 30 ft cone}}
  attacks: [{name: Rend, bonus: +7, damage: 2d10+4}]
Young Gold Dragon:
  printed: {challenge: 10, type: dragon, size: large, hit_dice: 17d10+85, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 23 14 21 16 13 20}
  numbers: {hp: 178, ac: 18, attack: +10, damage: 2d10+6, attacks: 3, damage_type: slashing, immunities: fire, size: large, type: dragon, speed: 40, initiative: +6, xp: 5900, athletics: +6, acrobatics: +2, stealth: +6, perception: +9, strength: +6, dexterity: +6, constitution: +5, intelligence: +3, wisdom: +5, charisma: +5, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend or Weakening Breath, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 10d10 fire, dc: 17, save: dexterity, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}, Weakening Breath: {action: inflict, dc: 17, save: strength, gives: weakened, range: 30, area: 30 ft cone, softens: 3}}
  attacks: [{name: Rend, bonus: +10, damage: 2d10+6}]
Young Green Dragon:
  printed: {challenge: 8, type: dragon, size: large, hit_dice: 16d10+48, speed: '40 ft., fly 80 ft., swim 40 ft.', scores: 19 12 17 16 13 15}
  numbers: {hp: 136, ac: 18, attack: +7, damage: 2d6+4 slashing + 2d6 poison, attacks: 3, damage_type: slashing, immunities: poison, condition_immunities: poisoned, size: large, type: dragon, speed: 40, initiative: +4, xp: 3900, athletics: +4, acrobatics: +1, stealth: +4, perception: +7, strength: +4, dexterity: +4, constitution: +3, intelligence: +3, wisdom: +4, charisma: +2, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Poison Breath: {action: save-for-damage, damage: 12d6 poison, dc: 14, save: constitution, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d6+2d6+4}]
Young Red Dragon:
  printed: {challenge: 10, type: dragon, size: large, hit_dice: 17d10+85, speed: '40 ft., climb 40 ft., fly 80 ft.', scores: 23 10 21 14 11 19}
  numbers: {hp: 178, ac: 18, attack: +10, damage: 2d6+6 slashing + 1d6 fire, attacks: 3, damage_type: slashing, immunities: fire, size: large, type: dragon, speed: 40, initiative: +4, xp: 5900, athletics: +6, acrobatics: +0, stealth: +4, perception: +8, strength: +6, dexterity: +4, constitution: +5, intelligence: +2, wisdom: +4, charisma: +4, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Fire Breath: {action: save-for-damage, damage: 16d6 fire, dc: 17, save: dexterity, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +10, damage: 2d6+1d6+6}]
Young Silver Dragon:
  printed: {challenge: 9, type: dragon, size: large, hit_dice: 16d10+80, speed: '40 ft., fly 80 ft.', scores: 23 10 21 14 11 19}
  numbers: {hp: 168, ac: 18, attack: +10, damage: 2d8+6, attacks: 3, damage_type: slashing, immunities: cold, size: large, type: dragon, speed: 40, initiative: +4, xp: 5000, athletics: +6, acrobatics: +0, stealth: +4, perception: +8, strength: +6, dexterity: +4, constitution: +5, intelligence: +2, wisdom: +4, charisma: +4, unarmed_dc: 18}
  abilities: {Multiattack: {makes: 'Rend or Paralyzing Breath, Rend, Rend'}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 11d8 cold, dc: 17, save: constitution, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}, Paralyzing Breath: {action: inflict, dc: 17, save: constitution, gives: incapacitated, until: never, range: 30, area: 30 ft cone, then: paralyzed}}
  attacks: [{name: Rend, bonus: +10, damage: 2d8+6}]
Young White Dragon:
  printed: {challenge: 6, type: dragon, size: large, hit_dice: 13d10+52, speed: '40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.', scores: 18 10 18 6 11 12}
  numbers: {hp: 123, ac: 17, attack: +7, damage: 2d4+4 slashing + 1d4 cold, attacks: 3, damage_type: slashing, immunities: cold, size: large, type: dragon, speed: 40, initiative: +3, xp: 2300, athletics: +4, acrobatics: +0, stealth: +3, perception: +6, strength: +4, dexterity: +3, constitution: +4, intelligence: -2, wisdom: +3, charisma: +1, unarmed_dc: 15}
  abilities: {Multiattack: {makes: 'Rend, Rend, Rend'}, Rend: {action: attack, reach: 10}, Cold Breath: {action: save-for-damage, damage: 9d8 cold, dc: 15, save: constitution, half: true, range: 30, area: 30 ft cone, magic: false, recharge: 5}}
  attacks: [{name: Rend, bonus: +7, damage: 2d4+1d4+4}]
Zombie:
  printed: {challenge: 1/4, type: undead, size: medium, hit_dice: 2d8+6, speed: 20 ft., scores: 13 6 16 3 6 5}
  numbers: {hp: 15, ac: 8, attack: +3, damage: 1d8+1, attacks: 1, damage_type: bludgeoning, immunities: poison, condition_immunities: 'exhaustion, poisoned', seared_by: radiant, features: undead_fortitude, size: medium, type: undead, speed: 20, initiative: -2, xp: 50, athletics: +1, acrobatics: -2, stealth: -2, perception: -2, strength: +1, dexterity: -2, constitution: +3, intelligence: -4, wisdom: +0, charisma: -3, unarmed_dc: 11}
  abilities: {Slam: {action: attack}}
  traits: {undead_fortitude: {}}
  attacks: [{name: Slam, bonus: +3, damage: 1d8+1}]
