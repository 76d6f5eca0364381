creatures:
  groups:
    Weapon and build:
      [damage_type, mastery, ability, mastery_dc, critical_from, once_per_turn, critical_extra, range, long_range, magical,
       lucky, savage, great_weapon, features, rage_damage, mark_damage]
    Size and skills: [size, type, speed, initiative, tactics, unarmed_dc, escape_dc, athletics, acrobatics, stealth, perception, medicine]
  budget: {title: XP budget}
  stat_block: {unarmed_dc: unarmed_dc}
  presets:
    Weapon: ~
    Your weapon:
      before: damage_type
      if_set: [mastery]
      options:
        "Battleaxe (1d8, topple)": {damage: 1d8, damage_type: slashing, mastery: topple}
        "Battleaxe in both hands (1d10, topple)": {damage: 1d10, damage_type: slashing, mastery: topple}
        "Blowgun (1, vex)": {damage: 1, damage_type: piercing, mastery: vex, range: 25, long_range: 100}
        "Club (1d4, slow)": {damage: 1d4, damage_type: bludgeoning, mastery: slow}
        "Dagger (1d4, nick)": {damage: 1d4, damage_type: piercing, mastery: nick, range: 20, long_range: 60}
        "Dart (1d4, vex)": {damage: 1d4, damage_type: piercing, mastery: vex, range: 20, long_range: 60}
        "Flail (1d8, sap)": {damage: 1d8, damage_type: bludgeoning, mastery: sap}
        "Glaive (1d10, graze)": {damage: 1d10, damage_type: slashing, mastery: graze}
        "Greataxe (1d12, cleave)": {damage: 1d12, damage_type: slashing, mastery: cleave}
        "Greatclub (1d8, push)": {damage: 1d8, damage_type: bludgeoning, mastery: push}
        "Greatsword (2d6, graze)": {damage: 2d6, damage_type: slashing, mastery: graze}
        "Halberd (1d10, cleave)": {damage: 1d10, damage_type: slashing, mastery: cleave}
        "Hand crossbow (1d6, vex)": {damage: 1d6, damage_type: piercing, mastery: vex, range: 30, long_range: 120}
        "Handaxe (1d6, vex)": {damage: 1d6, damage_type: slashing, mastery: vex, range: 20, long_range: 60}
        "Heavy crossbow (1d10, push)": {damage: 1d10, damage_type: piercing, mastery: push, range: 100, long_range: 400}
        "Javelin (1d6, slow)": {damage: 1d6, damage_type: piercing, mastery: slow, range: 30, long_range: 120}
        "Lance (1d10, topple)": {damage: 1d10, damage_type: piercing, mastery: topple}
        "Light crossbow (1d8, slow)": {damage: 1d8, damage_type: piercing, mastery: slow, range: 80, long_range: 320}
        "Light hammer (1d4, nick)": {damage: 1d4, damage_type: bludgeoning, mastery: nick, range: 20, long_range: 60}
        "Longbow (1d8, slow)": {damage: 1d8, damage_type: piercing, mastery: slow, range: 150, long_range: 600}
        "Longsword (1d8, sap)": {damage: 1d8, damage_type: slashing, mastery: sap}
        "Longsword in both hands (1d10, sap)": {damage: 1d10, damage_type: slashing, mastery: sap}
        "Mace (1d6, sap)": {damage: 1d6, damage_type: bludgeoning, mastery: sap}
        "Maul (2d6, topple)": {damage: 2d6, damage_type: bludgeoning, mastery: topple}
        "Morningstar (1d8, sap)": {damage: 1d8, damage_type: piercing, mastery: sap}
        "Musket (1d12, slow)": {damage: 1d12, damage_type: piercing, mastery: slow, range: 40, long_range: 120}
        "Pike (1d10, push)": {damage: 1d10, damage_type: piercing, mastery: push}
        "Pistol (1d10, vex)": {damage: 1d10, damage_type: piercing, mastery: vex, range: 30, long_range: 90}
        "Quarterstaff (1d6, topple)": {damage: 1d6, damage_type: bludgeoning, mastery: topple}
        "Quarterstaff in both hands (1d8, topple)": {damage: 1d8, damage_type: bludgeoning, mastery: topple}
        "Rapier (1d8, vex)": {damage: 1d8, damage_type: piercing, mastery: vex}
        "Scimitar (1d6, nick)": {damage: 1d6, damage_type: slashing, mastery: nick}
        "Shortbow (1d6, vex)": {damage: 1d6, damage_type: piercing, mastery: vex, range: 80, long_range: 320}
        "Shortsword (1d6, vex)": {damage: 1d6, damage_type: piercing, mastery: vex}
        "Sickle (1d4, nick)": {damage: 1d4, damage_type: slashing, mastery: nick}
        "Sling (1d4, slow)": {damage: 1d4, damage_type: bludgeoning, mastery: slow, range: 30, long_range: 120}
        "Spear (1d6, sap)": {damage: 1d6, damage_type: piercing, mastery: sap, range: 20, long_range: 60}
        "Spear in both hands (1d8, sap)": {damage: 1d8, damage_type: piercing, mastery: sap}
        "Trident (1d8, topple)": {damage: 1d8, damage_type: piercing, mastery: topple, range: 20, long_range: 60}
        "Trident in both hands (1d10, topple)": {damage: 1d10, damage_type: piercing, mastery: topple}
        "War pick (1d8, sap)": {damage: 1d8, damage_type: piercing, mastery: sap}
        "War pick in both hands (1d10, sap)": {damage: 1d10, damage_type: piercing, mastery: sap}
        "Warhammer (1d8, push)": {damage: 1d8, damage_type: bludgeoning, mastery: push}
        "Warhammer in both hands (1d10, push)": {damage: 1d10, damage_type: bludgeoning, mastery: push}
        "Whip (1d4, slow)": {damage: 1d4, damage_type: slashing, mastery: slow}
