creatures:
  groups:
    Staying alive: [hp, ac]
    Attacking: [attack, damage, attacks]
    Weapon and build: [damage_type, critical_from, once_per_turn, critical_extra, range, long_range, magical, lucky, features,
      rage_damage, mark_damage]
    Level and XP: [level, xp]
    Spellcasting: [spell_dc, spell_attack, spell_modifier, slots]
    Potions: [potions, potion]
    Two weapons: [second_attack, second_damage, modifier]
    Venom: [venom, venom_type, venom_dc, venom_half]
    Saves: [strength, dexterity, constitution, intelligence, wisdom, charisma, evasion, legendary_resistance, parry]
    Resistances: [resistances, immunities, vulnerabilities, condition_immunities, steady_against, seared_by, takes]
    Size and skills: [size, type, speed, initiative, tactics, legendary_actions, athletics, escape_dc, acrobatics, stealth, perception, medicine]
  budget:
    title: XP budget, from SRD 5.2, as SRD 5.1 has none
    level: level
    worth: xp
    grades: [Low, Moderate, High]
    levels:
      1: [50, 75, 100]
      2: [100, 150, 200]
      3: [150, 225, 400]
      4: [250, 375, 500]
      5: [500, 750, 1100]
      6: [600, 1000, 1400]
      7: [750, 1300, 1700]
      8: [1000, 1700, 2100]
      9: [1300, 2000, 2600]
      10: [1600, 2300, 3100]
      11: [1900, 2900, 4100]
      12: [2200, 3700, 4700]
      13: [2600, 4200, 5400]
      14: [2900, 4900, 6200]
      15: [3300, 5400, 7800]
      16: [3800, 6100, 9800]
      17: [4500, 7200, 11700]
      18: [5000, 8700, 14200]
      19: [5500, 10700, 17200]
      20: [6400, 13200, 22000]
  stat_block:
    {hp: hp, ac: ac, attack: attack, damage: typed_damage, attacks: attacks, damage_type: damage_type, magical: magical,
     venom: rider_damage, venom_type: rider_type, venom_dc: rider_dc, venom_half: rider_half,
     resistances: resistances, immunities: immunities, vulnerabilities: vulnerabilities,
     condition_immunities: condition_immunities, seared_by: regeneration_stopped_by, evasion: evasion,
     steady_against: save_advantages, absorbs: absorbs, features: features, once_per_turn: extra_damage, parry: parry,
     legendary_actions: legendary_actions, legendary_resistance: legendary_resistance,
     escape_dc: escape_dc, size: size, type: type, speed: speed, initiative: initiative, xp: xp,
     level: caster_level, spell_dc: spell_dc, spell_attack: spell_attack, spell_modifier: spell_modifier, slots: slots,
     athletics: athletics, acrobatics: acrobatics, stealth: stealth, perception: perception,
     strength: strength_save, dexterity: dexterity_save, constitution: constitution_save,
     intelligence: intelligence_save, wisdom: wisdom_save, charisma: charisma_save}
  abilities:
    melee: {like: printed_attack, action: attack, reach: reach, magical: magical}
    ranged: {like: printed_attack, action: ranged-attack, range: range, long_range: long_range}
    save:
      {action: save-for-damage, damage: damage, dc: dc, save: save, half: half, range: range, area: area, magic: magic}
    affliction:
      {action: inflict, dc: dc, save: save, no_save: no_save, damage: damage, half: half, gives: gives, only_harms: only_harms,
       until: until, meanwhile: meanwhile, each_turn: each_turn, push: push, range: range, area: area, magic: magic, once: once,
       only_once: only_once, needs: needs, largest: largest, affects: affects, holds: holds, then: then, badly: badly,
       stubborn: stubborn, deepens: deepens, drops: drops, or_dexterity: or_dexterity, emboldens: emboldens,
       softens: softens, corrodes: corrodes, blunts: blunts, pits: pits, webs: webs, drains: drains, feeds: feeds, jinxes: jinxes,
       stabilizes: stabilizes}
    overwhelming:
      {action: overwhelm, up_to: up_to, gives: gives, kills: kills, dc: dc, save: save, damage: damage, range: range, needs: needs}
    boon: {action: bolster, gives: gives}
    healing: {action: healing, dice: amount}
    vanishing: {action: vanish}
    regeneration: {trait: regeneration, amount: amount}
    undying: {trait: undying, amount: amount}
    undead_fortitude: {trait: undead_fortitude}
    relentless: {trait: relentless, most: amount}
    bloodied: {trait: bloodied}
    blood_frenzy: {trait: blood_frenzy}
    hunter: {trait: hunter}
    invisible: {trait: invisible}
    unhealing: {trait: unhealing}
    ambush: {trait: ambush}
    watchful: {trait: watchful}
    flurry: {trait: flurry, dice: amount}
    absorption: {trait: absorption}
    feeding: {trait: feeding}
    rush: {trait: rush, feet: amount}
    gullet: {trait: gullet, most: amount}
    retching: {trait: retching, dc: amount}
  presets:
    Weapon:
      before: damage_type
      options:
        Battleaxe (1d8): {damage: 1d8, damage_type: slashing}
        Battleaxe in both hands (1d10): {damage: 1d10, damage_type: slashing}
        Blowgun (1): {damage: 1, damage_type: piercing, range: 25, long_range: 100}
        Club (1d4): {damage: 1d4, damage_type: bludgeoning}
        Dagger (1d4): {damage: 1d4, damage_type: piercing, range: 20, long_range: 60}
        Dart (1d4): {damage: 1d4, damage_type: piercing, range: 20, long_range: 60}
        Flail (1d8): {damage: 1d8, damage_type: bludgeoning}
        Glaive (1d10): {damage: 1d10, damage_type: slashing}
        Greataxe (1d12): {damage: 1d12, damage_type: slashing}
        Greatclub (1d8): {damage: 1d8, damage_type: bludgeoning}
        Greatsword (2d6): {damage: 2d6, damage_type: slashing}
        Halberd (1d10): {damage: 1d10, damage_type: slashing}
        Hand crossbow (1d6): {damage: 1d6, damage_type: piercing, range: 30, long_range: 120}
        Handaxe (1d6): {damage: 1d6, damage_type: slashing, range: 20, long_range: 60}
        Heavy crossbow (1d10): {damage: 1d10, damage_type: piercing, range: 100, long_range: 400}
        Javelin (1d6): {damage: 1d6, damage_type: piercing, range: 30, long_range: 120}
        Lance (1d12): {damage: 1d12, damage_type: piercing}
        Light crossbow (1d8): {damage: 1d8, damage_type: piercing, range: 80, long_range: 320}
        Light hammer (1d4): {damage: 1d4, damage_type: bludgeoning, range: 20, long_range: 60}
        Longbow (1d8): {damage: 1d8, damage_type: piercing, range: 150, long_range: 600}
        Longsword (1d8): {damage: 1d8, damage_type: slashing}
        Longsword in both hands (1d10): {damage: 1d10, damage_type: slashing}
        Mace (1d6): {damage: 1d6, damage_type: bludgeoning}
        Maul (2d6): {damage: 2d6, damage_type: bludgeoning}
        Morningstar (1d8): {damage: 1d8, damage_type: piercing}
        Pike (1d10): {damage: 1d10, damage_type: piercing}
        Quarterstaff (1d6): {damage: 1d6, damage_type: bludgeoning}
        Quarterstaff in both hands (1d8): {damage: 1d8, damage_type: bludgeoning}
        Rapier (1d8): {damage: 1d8, damage_type: piercing}
        Scimitar (1d6): {damage: 1d6, damage_type: slashing}
        Shortbow (1d6): {damage: 1d6, damage_type: piercing, range: 80, long_range: 320}
        Shortsword (1d6): {damage: 1d6, damage_type: piercing}
        Sickle (1d4): {damage: 1d4, damage_type: slashing}
        Sling (1d4): {damage: 1d4, damage_type: bludgeoning, range: 30, long_range: 120}
        Spear (1d6): {damage: 1d6, damage_type: piercing, range: 20, long_range: 60}
        Spear in both hands (1d8): {damage: 1d8, damage_type: piercing}
        Trident (1d6): {damage: 1d6, damage_type: piercing, range: 20, long_range: 60}
        Trident in both hands (1d8): {damage: 1d8, damage_type: piercing}
        War pick (1d8): {damage: 1d8, damage_type: piercing}
        Warhammer (1d8): {damage: 1d8, damage_type: bludgeoning}
        Warhammer in both hands (1d10): {damage: 1d10, damage_type: bludgeoning}
        Whip (1d4): {damage: 1d4, damage_type: slashing}
