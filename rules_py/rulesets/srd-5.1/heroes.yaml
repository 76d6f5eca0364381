# A class has its scores in `array`, and names abilities by their place in it: 1 for Strength, up to 6 for Charisma.
heroes:
  title: Heroes
  example:
    party: [Fighter 5, Rogue 5, Cleric 5, Wizard 5]
    foes: [Young Green Dragon, 2 Kobold]
  choices:
    weapon:
      label: Weapon
      usual: {count: 1, range: 0, long_range: 0, two_hands: false, finesse: false, light: false, loading: false, monk: false}
      options:
        Battleaxe: {sides: 8, type: slashing}
        Battleaxe in both hands: {sides: 10, type: slashing, two_hands: true}
        Club: {sides: 4, type: bludgeoning, light: true, monk: true}
        Dagger: {sides: 4, type: piercing, finesse: true, light: true, monk: true}
        Flail: {sides: 8, type: bludgeoning}
        Glaive: {sides: 10, type: slashing, two_hands: true}
        Greataxe: {sides: 12, type: slashing, two_hands: true}
        Greatclub: {sides: 8, type: bludgeoning, two_hands: true}
        Greatsword: {count: 2, sides: 6, type: slashing, two_hands: true}
        Halberd: {sides: 10, type: slashing, two_hands: true}
        Hand crossbow: {sides: 6, type: piercing, loading: true, range: 30, long_range: 120}
        Handaxe: {sides: 6, type: slashing, light: true, monk: true}
        Heavy crossbow: {sides: 10, type: piercing, two_hands: true, loading: true, range: 100, long_range: 400}
        Javelin: {sides: 6, type: piercing, monk: true}
        Light crossbow: {sides: 8, type: piercing, two_hands: true, loading: true, range: 80, long_range: 320}
        Light hammer: {sides: 4, type: bludgeoning, light: true, monk: true}
        Longbow: {sides: 8, type: piercing, two_hands: true, range: 150, long_range: 600}
        Longsword: {sides: 8, type: slashing}
        Longsword in both hands: {sides: 10, type: slashing, two_hands: true}
        Mace: {sides: 6, type: bludgeoning, monk: true}
        Maul: {count: 2, sides: 6, type: bludgeoning, two_hands: true}
        Morningstar: {sides: 8, type: piercing}
        Pike: {sides: 10, type: piercing, two_hands: true}
        Quarterstaff: {sides: 6, type: bludgeoning, monk: true}
        Quarterstaff in both hands: {sides: 8, type: bludgeoning, monk: true, two_hands: true}
        Rapier: {sides: 8, type: piercing, finesse: true}
        Scimitar: {sides: 6, type: slashing, finesse: true, light: true}
        Shortbow: {sides: 6, type: piercing, two_hands: true, range: 80, long_range: 320}
        Shortsword: {sides: 6, type: piercing, finesse: true, light: true, monk: true}
        Sickle: {sides: 4, type: slashing, light: true, monk: true}
        Sling: {sides: 4, type: bludgeoning, range: 30, long_range: 120}
        Spear: {sides: 6, type: piercing, monk: true}
        Spear in both hands: {sides: 8, type: piercing, monk: true, two_hands: true}
        Trident: {sides: 6, type: piercing}
        Trident in both hands: {sides: 8, type: piercing, two_hands: true}
        War pick: {sides: 8, type: piercing}
        Warhammer: {sides: 8, type: bludgeoning}
        Warhammer in both hands: {sides: 10, type: bludgeoning, two_hands: true}
        Whip: {sides: 4, type: slashing, finesse: true}
    off_hand:
      label: Second weapon
      when: weapon.light
      usual: {finesse: false, monk: true}
      options:
        None: {sides: 0, type: ""}
        Club: {sides: 4, type: bludgeoning}
        Dagger: {sides: 4, type: piercing, finesse: true}
        Handaxe: {sides: 6, type: slashing}
        Light hammer: {sides: 4, type: bludgeoning}
        Scimitar: {sides: 6, type: slashing, finesse: true, monk: false}
        Shortsword: {sides: 6, type: piercing, finesse: true}
        Sickle: {sides: 4, type: slashing}
    armor:
      label: Armor
      usual: {worn: true, heavy: false, strength: 0}
      options:
        None: {ac: "{13 + dex if casts_armor else unarmored_ac}", worn: false}
        Mage Armor: {ac: "{13 + dex}", worn: false}
        Leather: {ac: "{11 + dex}"}
        Studded leather: {ac: "{12 + dex}"}
        Hide: {ac: "{12 + min(2, dex)}"}
        Chain shirt: {ac: "{13 + min(2, dex)}"}
        Scale mail: {ac: "{14 + min(2, dex)}"}
        Breastplate: {ac: "{14 + min(2, dex)}"}
        Half plate: {ac: "{15 + min(2, dex)}"}
        Ring mail: {ac: 14, heavy: true}
        Chain mail: {ac: 16, heavy: true, strength: 13}
        Splint: {ac: 17, heavy: true, strength: 15}
        Plate: {ac: 18, heavy: true, strength: 15}
    shield:
      label: Shield
      when: not weapon.two_hands and not two_weapons
      options: {None: {ac: 0}, Shield: {ac: 2}}
    style: {like: fighting_style, label: Fighting Style, when: styles >= 1}
    second_style: {like: fighting_style, label: Second Fighting Style, when: styles >= 2}
    weapon_plus: {label: Magic bonus of the weapon, type: number, min: 0, max: 5}
    armor_plus: {label: Magic bonus to AC, type: number, min: 0, max: 10}
    strength: {label: Strength, type: number, min: 1, max: 30}
    dexterity: {label: Dexterity, type: number, min: 1, max: 30}
    constitution: {label: Constitution, type: number, min: 1, max: 30}
    intelligence: {label: Intelligence, type: number, min: 1, max: 30}
    wisdom: {label: Wisdom, type: number, min: 1, max: 30}
    charisma: {label: Charisma, type: number, min: 1, max: 30}
    spells: {label: Spells, type: spells, when: casts > 0}
    # Nobody picks this one. It is the table of slots.
    caster_level:
      label: Caster level
      when: false
      options:
        0: {slots: ""}
        1: {slots: "2"}
        2: {slots: "3"}
        3: {slots: "4, 2"}
        4: {slots: "4, 3"}
        5: {slots: "4, 3, 2"}
        6: {slots: "4, 3, 3"}
        7: {slots: "4, 3, 3, 1"}
        8: {slots: "4, 3, 3, 2"}
        9: {slots: "4, 3, 3, 3, 1"}
        10: {slots: "4, 3, 3, 3, 2"}
        11: {slots: "4, 3, 3, 3, 2, 1"}
        12: {slots: "4, 3, 3, 3, 2, 1"}
        13: {slots: "4, 3, 3, 3, 2, 1, 1"}
        14: {slots: "4, 3, 3, 3, 2, 1, 1"}
        15: {slots: "4, 3, 3, 3, 2, 1, 1, 1"}
        16: {slots: "4, 3, 3, 3, 2, 1, 1, 1"}
        17: {slots: "4, 3, 3, 3, 2, 1, 1, 1, 1"}
        18: {slots: "4, 3, 3, 3, 3, 1, 1, 1, 1"}
        19: {slots: "4, 3, 3, 3, 3, 2, 1, 1, 1"}
        20: {slots: "4, 3, 3, 3, 3, 2, 2, 1, 1"}

  common:
    values:
      proficiency: 2 + (level - 1) // 4
      increases: level // 4 if level < 19 else 5
      # Increases go to the main ability until it is 20, then to Constitution, and then to the second ability or Dexterity.
      main_start: item(array, main) + main_bonus
      main_bonus: 1
      second_bonus: 1
      other_bonus: 1
      to_main: min(2 * increases, 20 - main_start)
      to_constitution: min(2 * increases - to_main, 20 - item(array, 3) - (second_bonus if second == 3 else other_bonus))
      to_spare: 2 * increases - to_main - to_constitution
      to_second: 0 if second == 3 else to_spare
      main_gain: main_bonus + to_main + capstone
      second_gain: second_bonus + to_second + capstone
      capstone: 0
      strength: item(array, 1) + (main_gain if main == 1 else second_gain if second == 1 else other_bonus)
      dexterity: item(array, 2) + (main_gain if main == 2 else second_gain if second == 2 else other_bonus) + (to_spare if second == 3 else 0)
      constitution: item(array, 3) + to_constitution + (second_gain if second == 3 else other_bonus)
      intelligence: item(array, 4) + (main_gain if main == 4 else second_gain if second == 4 else other_bonus)
      wisdom: item(array, 5) + (main_gain if main == 5 else second_gain if second == 5 else other_bonus)
      charisma: item(array, 6) + (main_gain if main == 6 else second_gain if second == 6 else other_bonus)
      str: (strength - 10) // 2
      dex: (dexterity - 10) // 2
      con: (constitution - 10) // 2
      int: (intelligence - 10) // 2
      wis: (wisdom - 10) // 2
      cha: (charisma - 10) // 2
      weapon_plus: 0
      armor_plus: 0
      attacks: 1
      swings: 1 if weapon.loading else attacks
      styles: 0
      archery: styles >= 1 and style == 'Archery' or styles >= 2 and second_style == 'Archery'
      defense: styles >= 1 and style == 'Defense' or styles >= 2 and second_style == 'Defense'
      dueling: styles >= 1 and style == 'Dueling' or styles >= 2 and second_style == 'Dueling'
      great_weapon: styles >= 1 and style == 'Great Weapon Fighting' or styles >= 2 and second_style == 'Great Weapon Fighting'
      ambidextrous: styles >= 1 and style == 'Two-Weapon Fighting' or styles >= 2 and second_style == 'Two-Weapon Fighting'
      shoots: weapon.range > 0
      two_weapons: weapon.light and off_hand != 'None'
      shield_ac: 0 if weapon.two_hands or two_weapons else shield.ac
      unarmored_ac: 10 + dex
      # Among its spells, Mage Armor replaces a lower AC, and adds to none.
      casts_armor: casts > 0 and armor == 'None' and has(spells, 'Mage Armor') and unarmored_ac < 13 + dex
      is_armor_spell: spell.name == 'Mage Armor' and armor != 'Mage Armor'
      has_arts: false
      is_nimble: weapon.finesse or has_arts
      weapon_modifier: dex if shoots else max(str, dex) if is_nimble else str
      off_modifier: max(str, dex) if off_hand.finesse or has_arts else str
      weapon_sides: weapon.sides
      off_sides: off_hand.sides
      swings_wide: great_weapon and weapon.two_hands and not shoots
      rerolls: "'ro<=2' if swings_wide else ''"
      damage_bonus: weapon_modifier + weapon_plus + (2 if dueling and not (shoots or weapon.two_hands or two_weapons) else 0)
      melee_damage: "''"
      more_damage: "'' if shoots else melee_damage"
      sneak_dice: 0
      brutal_dice: 0
      speed_bonus: 0
      # The ability that it casts with, or 0.
      casts: 0
      caster_level: level if casts > 0 else 0
      casting: item([str, dex, con, int, wis, cha], casts) if casts > 0 else 0
      save_bonus: 0
      trained: proficiency if main == 1 else 0
      extra_hp: 0
      sidearm_sides: 4
      is_back: shoots
    numbers:
      hp: "{max(1, hit_die + con) + (level - 1) * max(1, hit_die // 2 + 1 + con) + extra_hp}"
      ac: "{armor.ac + shield_ac + armor_plus + count(defense and armor.worn)}"
      attack: "{weapon_modifier + proficiency + weapon_plus + (2 if archery and shoots else 0)}"
      damage: "{weapon.count}d{weapon_sides}{rerolls}+{damage_bonus}{more_damage}"
      attacks: "{swings}"
      damage_type: "{weapon.type}"
      magical: "{weapon_plus > 0}"
      range: "{weapon.range if shoots else ''}"
      long_range: "{weapon.long_range if shoots else ''}"
      rank: "{'back' if is_back else ''}"
      size: medium
      type: humanoid
      speed: "{30 + speed_bonus - (10 if strength < armor.strength else 0)}"
      initiative: "{dex}"
      athletics: "{str + trained}"
      acrobatics: "{dex + (proficiency if main == 2 else 0)}"
      stealth: "{dex + (proficiency if main == 2 else 0)}"
      perception: "{wis}"
      strength: "{str + save_bonus + (proficiency if has(saves, 1) else 0)}"
      dexterity: "{dex + save_bonus + (proficiency if has(saves, 2) else 0)}"
      constitution: "{con + save_bonus + (proficiency if has(saves, 3) else 0)}"
      intelligence: "{int + save_bonus + (proficiency if has(saves, 4) else 0)}"
      wisdom: "{wis + save_bonus + (proficiency if has(saves, 5) else 0)}"
      charisma: "{cha + save_bonus + (proficiency if has(saves, 6) else 0)}"
      level: "{level}"
      hit_die: "1d{hit_die}+{con}"
      spell_dc: "{8 + proficiency + casting if casts > 0 else ''}"
      spell_attack: "{proficiency + casting if casts > 0 else ''}"
      spell_modifier: "{casting if casts > 0 else ''}"
      slots: "{caster_level.slots}"
    abilities:
      "{weapon}": {when: shoots, action: ranged-attack}
      Sidearm:
        when: shoots
        action: attack
        attack: "{max(str, dex) + proficiency}"
        damage: "1d{sidearm_sides}+{max(str, dex) + (2 if dueling else 0)}{melee_damage}"
        damage_type: piercing
        magical: false
        critical_extra: "{brutal_dice}d{sidearm_sides}"
      Extra Attack: {when: shoots and attacks > 1, makes: "{'' if weapon.loading else weapon}{'' if weapon.loading else ' or '}Sidearm", times: "{attacks}"}
      Second weapon:
        when: two_weapons
        action: attack
        cost: bonus
        after: attack
        attack: "{off_modifier + proficiency}"
        damage: "1d{off_sides}+{off_modifier if ambidextrous else min(0, off_modifier)}{more_damage}"
        damage_type: "{off_hand.type}"
        magical: false
        once_per_turn: "{'' if sneak_dice == 0 else sneak_dice if off_hand.finesse else 0}{'d6' if sneak_dice > 0 and off_hand.finesse else ''}"
        critical_extra: "{brutal_dice}d{off_sides}"
      Mage Armor: {when: armor == 'Mage Armor' and casts > 0, spell: Mage Armor, cast_before: true}
    spell_keys:
      cast_before: "{'true' if is_armor_spell and casts_armor else ''}"
      use: "{'never' if is_armor_spell and not casts_armor else ''}"

  each:
    Barbarian:
      summary: Rages, and swings a greataxe recklessly.
      levels: 20
      values:
        array: "[15, 13, 14, 10, 12, 8]"
        main: 1
        second: 3
        hit_die: 12
        saves: "[1, 3]"
        weapon: "'Greataxe'"
        armor: "'Half plate' if level >= 5 and level < 20 else 'None'"
        unarmored_ac: 10 + dex + con
        attacks: 2 if level >= 5 else 1
        speed_bonus: 10 if level >= 5 and not armor.heavy else 0
        capstone: 4 if level == 20 else 0
        rage_damage: 2 + count(level >= 9, level >= 16)
        rages: 100 if level == 20 else 2 + count(level >= 3, level >= 6, level >= 12, level >= 17)
        brutal_dice: count(level >= 9, level >= 13, level >= 17)
        uses_strength: weapon_modifier == str and not shoots
        is_reckless: level >= 2 and uses_strength
      numbers:
        features: "{'reckless' if is_reckless else ''} {'danger_sense' if level >= 2 else ''} {'alert' if level >= 7 else ''}"
        rage_damage: "{rage_damage if uses_strength or shoots and str >= dex else 0}"
        critical_extra: "{0 if shoots else brutal_dice}d{weapon_sides}"
      abilities:
        Rage: {when: not armor.heavy, like: boon, cost: bonus, targets: self, gives: raging, uses: "{rages}"}
        Frenzy: {when: level >= 3 and not shoots, action: attack, cost: bonus, needs: raging}
        Retaliation: {when: level >= 14 and not shoots, action: attack, at: being_hit, cost: reaction}
      not_counted:
        {The exhaustion after a Frenzy: level >= 3, Mindless Rage: level >= 6, Intimidating Presence: level >= 10,
         Relentless Rage: level >= 11}

    Bard:
      summary: Inspires allies, heals them, and charms or blasts crowds.
      levels: 20
      values:
        array: "[8, 14, 12, 13, 10, 15]"
        main: 6
        second: 2
        hit_die: 8
        saves: "[2, 6]"
        casts: 6
        weapon: "'Rapier'"
        armor: "'Studded leather' if level >= 5 else 'Leather'"
        is_back: true
      numbers: {initiative: "{dex + (proficiency // 2 if level >= 2 else 0)}"}
      abilities:
        Bardic Inspiration:
          {like: boon, cost: bonus, targets: others, die: "1d{6 + 2 * (min(level, 15) // 5)}", uses: "{max(1, cha)}",
           back: "{'short' if level >= 5 else ''}"}
      spells:
        [Vicious Mockery, Healing Word, Faerie Fire, Thunderwave, Shatter, Hold Person, Hypnotic Pattern, Hold Monster,
         Mass Cure Wounds, Power Word Kill]
      not_counted: {Cutting Words: level >= 3, Countercharm: level >= 6, Magical Secrets: level >= 6}

    Cleric:
      summary: Heals and blesses, in heavy armor.
      levels: 20
      values:
        array: "[14, 8, 13, 10, 15, 12]"
        main: 5
        second: 1
        hit_die: 8
        saves: "[5, 6]"
        casts: 5
        weapon: "'Mace'"
        armor: "'Plate' if level >= 5 else 'Chain mail'"
        shield: "'Shield'"
        disciple: true
        channels: 1 + count(level >= 6, level >= 18)
      numbers:
        once_per_turn: "{'2d8 radiant' if level >= 14 else '1d8 radiant' if level >= 8 else ''}"
      abilities:
        Turn Undead:
          {when: level >= 2, action: inflict, dc: "{8 + proficiency + wis}", save: wisdom, gives: incapacitated, until: hurt,
           magic: true, only_types: undead, area: all, range: 30, uses: "{channels}", back: short}
      spells:
        [Spirit Guardians, Bless, Spiritual Weapon, Sacred Flame, Healing Word, Cure Wounds, Guiding Bolt, Inflict Wounds, Hold Person,
         Mass Healing Word, Flame Strike, Mass Cure Wounds, Heal, Harm]
      spell_keys:
        plus: "{'2 + slot' if disciple and has(spell.tags, 'healing') else ''}"
      not_counted:
        {Preserve Life: level >= 2, Destroy Undead: level >= 5, Blessed Healer: level >= 6, Divine Intervention: level >= 10,
         Supreme Healing: level >= 17}

    Druid:
      summary: Heals, and calls down moonlight and storms.
      levels: 20
      values:
        array: "[8, 12, 14, 13, 15, 10]"
        main: 5
        second: 3
        hit_die: 8
        saves: "[4, 5]"
        casts: 5
        weapon: "'Scimitar'"
        armor: "'Hide' if level >= 5 else 'Leather'"   # a druid wears no metal
        shield: "'Shield'"
        is_back: true
      numbers:
        immunities: "{'poison' if level >= 10 else ''}"
        condition_immunities: "{'poisoned' if level >= 10 else ''}"
      spells:
        [Produce Flame, Poison Spray, Healing Word, Cure Wounds, Faerie Fire, Thunderwave, Moonbeam, Hold Person, Ice Storm, Blight,
         Mass Cure Wounds, Heal, Sunburst]
      not_counted: {Wild Shape: level >= 2, Circle Spells: level >= 3, Nature's Sanctuary: level >= 14}

    Fighter:
      summary: A champion with the most attacks, a second wind and a second action.
      levels: 20
      values:
        array: "[15, 14, 13, 8, 10, 12]"
        main: 1
        second: 2
        hit_die: 10
        saves: "[1, 3]"
        increases: count(level >= 4, level >= 6, level >= 8, level >= 12, level >= 14, level >= 16, level >= 19)
        weapon: "'Longsword'"
        armor: "'Plate' if level >= 5 else 'Chain mail'"
        shield: "'Shield'"
        styles: 2 if level >= 10 else 1
        style: "'Dueling'"
        second_style: "'Defense'"
        attacks: 1 + count(level >= 5, level >= 11, level >= 20)
      numbers:
        critical_from: "{18 if level >= 15 else 19 if level >= 3 else 20}"
        initiative: "{dex + ((proficiency + 1) // 2 if level >= 7 else 0)}"
      abilities:
        Second Wind: {action: healing, cost: bonus, targets: self, use: hurt, dice: "1d10+{level}", uses: 1, back: short}
        Action Surge: {when: level >= 2, like: boon, cost: free, targets: self, gives: surging, uses: "{2 if level >= 17 else 1}", back: short}
      not_counted: {Indomitable: level >= 9, Survivor: level >= 18}

    Monk:
      summary: Strikes fast with no armor, and stuns.
      levels: 20
      values:
        array: "[12, 15, 13, 10, 14, 8]"
        main: 2
        second: 5
        hit_die: 8
        saves: "[1, 2, 3, 4, 5, 6] if level >= 14 else [1, 2]"
        weapon: "'Spear in both hands'"
        unarmored_ac: 10 + dex + (wis if shield_ac == 0 else 0)
        is_unburdened: not armor.worn and shield_ac == 0
        has_arts: is_unburdened and weapon.monk and (off_hand.monk or not two_weapons)
        can_stun: not shoots
        arts_sides: 4 + 2 * count(level >= 5, level >= 11, level >= 17)
        weapon_sides: max(weapon.sides, arts_sides) if has_arts else weapon.sides
        off_sides: max(off_hand.sides, arts_sides) if has_arts else off_hand.sides
        attacks: 2 if level >= 5 else 1
        speed_bonus: 10 + 5 * ((level - 2) // 4) if level >= 2 and is_unburdened else 0
      numbers:
        evasion: "{level >= 7}"
        immunities: "{'poison' if level >= 10 else ''}"
        condition_immunities: "{'poisoned' if level >= 10 else ''}"
      abilities:
        Martial Arts:
          {when: has_arts, action: attack, cost: bonus, after: attack, attack: "{max(str, dex) + proficiency}",
           damage: "1d{arts_sides}+{max(str, dex)}", damage_type: bludgeoning, magical: "{level >= 6}"}
        Flurry of Blows: {when: has_arts and level >= 2, makes: Martial Arts, times: 2, cost: bonus, after: attack, uses: "{level}", back: short}
        Stunning Strike:
          {when: can_stun and level >= 5, action: inflict, at: hitting, dc: "{8 + proficiency + wis}", save: constitution,
           gives: stunned, until: source_turn_end, shares: "{'Flurry of Blows' if has_arts else ''}",
           uses: "{'' if has_arts else level}", back: "{'' if has_arts else 'short'}"}
      not_counted:
        {Patient Defense: level >= 2, Deflect Missiles: level >= 3, Open Hand Technique: level >= 3, Wholeness of Body: level >= 6,
         Stillness of Mind: level >= 7, Diamond Soul's second roll: level >= 14, Quivering Palm: level >= 17, Empty Body: level >= 18,
         Flurry of Blows: level >= 2 and not has_arts, Stunning Strike: level >= 5 and not can_stun}

    Paladin:
      summary: Smites, heals with a touch, and guards the front rank.
      levels: 20
      values:
        array: "[15, 10, 13, 8, 12, 14]"
        main: 1
        second: 6
        hit_die: 10
        saves: "[5, 6]"
        casts: 6 if level >= 2 else 0
        caster_level: (level + 1) // 2 if casts > 0 else 0
        weapon: "'Longsword'"
        armor: "'Plate' if level >= 5 else 'Chain mail'"
        shield: "'Shield'"
        styles: 1 if level >= 2 else 0
        style: "'Dueling'"
        attacks: 2 if level >= 5 else 1
        save_bonus: max(1, cha) if level >= 6 else 0
        melee_damage: "' + 1d8 radiant' if level >= 11 else ''"
      numbers:
        condition_immunities: "{'charmed' if level >= 7 else ''} {'frightened' if level >= 10 else ''}"
      abilities:
        Lay on Hands: {action: healing, dice: "{5 * level}", uses: 1}
        Divine Smite: {when: level >= 2 and not shoots, spell: Divine Smite}
        Aura of Protection: {when: level >= 6, action: bolster, at: start, targets: others, area: all, to_saves: "{save_bonus}"}
      spells: [Cure Wounds]
      not_counted:
        {Divine Smite with its sidearm: level >= 2 and shoots, Channel Divinity: level >= 3, Oath Spells: level >= 3,
         Its allies' share of its other auras: level >= 7, Cleansing Touch: level >= 14, Purity of Spirit: level >= 15,
         Its aura's longer reach: level >= 18, Holy Nimbus: level >= 20}

    Ranger:
      summary: Marks a foe, and shoots it from the back.
      levels: 20
      values:
        array: "[12, 15, 13, 8, 14, 10]"
        main: 2
        second: 5
        hit_die: 10
        saves: "[1, 2]"
        casts: 5 if level >= 2 else 0
        caster_level: (level + 1) // 2 if casts > 0 else 0
        weapon: "'Longbow'"
        armor: "'Scale mail' if level < 5 else 'Half plate' if dex < 5 else 'Studded leather'"
        styles: 1 if level >= 2 else 0
        style: "'Archery'"
        attacks: 2 if level >= 5 else 1
        sidearm_sides: 6
      numbers:
        features: "{'colossus_slayer' if level >= 3 else ''}"
        once_per_turn: "{'1d8' if level >= 3 else ''}"
        steady_against: "{'frightened' if level >= 7 else ''}"
        evasion: "{level >= 15}"
      traits:
        blood_frenzy: {when: level >= 3}
      spells: [Hunter's Mark, Cure Wounds]
      not_counted: {Volley: level >= 11, Feral Senses: level >= 18, Foe Slayer: level >= 20}

    Rogue:
      summary: Deals Sneak Attack beside an ally, and dodges the worst.
      levels: 20
      values:
        array: "[12, 15, 13, 14, 10, 8]"
        main: 2
        second: 4
        hit_die: 8
        saves: "[2, 4, 5] if level >= 15 else [2, 4]"
        increases: count(level >= 4, level >= 8, level >= 10, level >= 12, level >= 16, level >= 19)
        weapon: "'Rapier'"
        armor: "'Studded leather' if level >= 5 else 'Leather'"
        sneak_dice: (level + 1) // 2
      numbers:
        features: "sneak_attack {'uncanny_dodge' if level >= 5 else ''}"
        once_per_turn: "{sneak_dice if shoots or weapon.finesse else 0}d6"
        evasion: "{level >= 7}"
      not_counted:
        {Cunning Action: level >= 2, Blindsense: level >= 14, Thief's Reflexes: level >= 17, Elusive: level >= 18,
         Stroke of Luck: level >= 20}

    Sorcerer:
      summary: Dragon-blooded, and at its best with fire.
      levels: 20
      values:
        array: "[10, 13, 14, 8, 12, 15]"
        main: 6
        second: 3
        hit_die: 6
        saves: "[3, 6]"
        casts: 6
        weapon: "'Dagger'"
        unarmored_ac: 13 + dex
        extra_hp: level
        is_back: true
      spells:
        [Fire Bolt, Shocking Grasp, Ray of Frost, Shield, Magic Missile, Scorching Ray, Shatter, Fireball, Lightning Bolt, Blight,
         Cone of Cold, Chain Lightning, Finger of Death, Sunburst, Meteor Swarm]
      spell_keys:
        plus_once: "{cha if level >= 6 and has(spell.tags, 'fire') else ''}"
      not_counted: {Font of Magic: level >= 2, Metamagic: level >= 3, Dragon Wings: level >= 14, Draconic Presence: level >= 18}

    Warlock:
      summary: Fires Eldritch Blast, and has a few slots at its highest level.
      levels: 20
      values:
        array: "[8, 14, 13, 12, 10, 15]"
        main: 6
        second: 2
        hit_die: 8
        saves: "[5, 6]"
        casts: 6
        weapon: "'Dagger'"
        armor: "'Studded leather' if level >= 5 else 'Leather'"
        is_back: true
        pact_slots: 1 + count(level >= 2, level >= 11, level >= 17)
      numbers:
        features: pact_magic
        slots: "{'0, ' if level >= 3 else ''}{'0, ' if level >= 5 else ''}{'0, ' if level >= 7 else ''}{'0, ' if level >= 9 else ''}{pact_slots}"
      abilities:
        Finger of Death: {when: level >= 13, spell: Finger of Death, uses: 1}
        Power Word Kill: {when: level >= 17, spell: Power Word Kill, uses: 1}
      spells: [Eldritch Blast, Poison Spray, Hellish Rebuke, Burning Hands, Scorching Ray, Hold Person, Fireball, Hypnotic Pattern, Blight, Hold Monster]
      spell_keys:
        plus: "{cha if level >= 2 and spell.name == 'Eldritch Blast' else ''}"   # Agonizing Blast
      not_counted:
        {Dark One's Blessing: true, Its other invocations: level >= 2, Pact Boon: level >= 3, Dark One's Own Luck: level >= 6,
         Fiendish Resilience: level >= 10, Its level 6 or 8 arcanum: level >= 11, Hurl Through Hell: level >= 14}

    Wizard:
      summary: An evoker with Shield, Magic Missile and Fireball.
      levels: 20
      values:
        array: "[8, 12, 13, 15, 14, 10]"
        main: 4
        second: 5
        hit_die: 6
        saves: "[4, 5]"
        casts: 4
        weapon: "'Dagger'"
        armor: "'Mage Armor'"
        is_back: true
        is_potent: level >= 6 and (spell.name == 'Poison Spray' or spell.name == 'Sacred Flame')
      spells:
        [Fire Bolt, Ray of Frost, Shocking Grasp, Shield, Magic Missile, Burning Hands, Scorching Ray, Shatter, Fireball,
         Lightning Bolt, Ice Storm, Cone of Cold, Hold Monster, Chain Lightning, Disintegrate, Finger of Death, Sunburst, Meteor Swarm]
      spell_keys:
        plus_once: "{int if level >= 10 and has(spell.tags, 'evocation') else ''}"
        half: "{'true' if is_potent else ''}"
      not_counted: {Overchannel: level >= 14, Spell Mastery: level >= 18, Signature Spells: level >= 20}
