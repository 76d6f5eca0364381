heroes:
  example:
    foes: [Young Green Dragon, 2 Kobold Warrior]
  choices:
    weapon:
      usual: {heavy: false}
      options:
        Battleaxe: {mastery: topple}
        Battleaxe in both hands: {mastery: topple}
        Club: {mastery: slow}
        Dagger: {mastery: nick}
        Flail: {mastery: sap}
        Glaive: {mastery: graze, heavy: true}
        Greataxe: {mastery: cleave, heavy: true}
        Greatclub: {mastery: push, monk: true}
        Greatsword: {mastery: graze, heavy: true}
        Halberd: {mastery: cleave, heavy: true}
        Hand crossbow: {mastery: vex}
        Handaxe: {mastery: vex}
        Heavy crossbow: {mastery: push, heavy: true}
        Javelin: {mastery: slow}
        Light crossbow: {mastery: slow}
        Light hammer: {mastery: nick}
        Longbow: {mastery: slow, heavy: true}
        Longsword: {mastery: sap}
        Longsword in both hands: {mastery: sap}
        Mace: {mastery: sap}
        Maul: {mastery: topple, heavy: true}
        Morningstar: {mastery: sap}
        Pike: {mastery: push, heavy: true}
        Quarterstaff: {mastery: topple}
        Quarterstaff in both hands: {mastery: topple}
        Rapier: {mastery: vex}
        Scimitar: {mastery: nick, monk: true}
        Shortbow: {mastery: vex}
        Shortsword: {mastery: vex}
        Sickle: {mastery: nick}
        Sling: {mastery: slow}
        Spear: {mastery: sap}
        Spear in both hands: {mastery: sap}
        Trident: {mastery: topple, sides: 8}
        Trident in both hands: {mastery: topple, sides: 10}
        War pick: {mastery: sap}
        Warhammer: {mastery: push}
        Warhammer in both hands: {mastery: push}
        Whip: {mastery: slow}
        War pick in both hands: {sides: 10, type: piercing, two_hands: true, mastery: sap}
    off_hand:
      options:
        Club: {mastery: slow}
        Dagger: {mastery: nick}
        Handaxe: {mastery: vex}
        Light hammer: {mastery: nick}
        Scimitar: {mastery: nick, monk: true}
        Shortsword: {mastery: vex}
        Sickle: {mastery: nick}

  common:
    values:
      main_bonus: 2
      other_bonus: 0
      rerolls: "''"
      has_mastery: false
      mastery: weapon.mastery if has_mastery else 'none'
      has_nick: has_mastery and (weapon.mastery == 'nick' or off_hand.mastery == 'nick')
    numbers:
      mastery: "{mastery}"
      ability: "{weapon_modifier}"
      mastery_dc: "{8 + weapon_modifier + proficiency}"
      unarmed_dc: "{8 + str + proficiency}"
      great_weapon: "{swings_wide}"
      unwieldy: "{weapon.heavy and (dexterity if shoots else strength) < 13}"
    abilities:
      Sidearm: {mastery: none, unwieldy: false}
      Second weapon: {cost: "{'once' if has_nick else 'bonus'}", mastery: "{off_hand.mastery if has_mastery else 'none'}"}
      Cleave:
        {when: mastery == 'cleave', action: attack, at: hitting, targets: others, cost: once, mastery: none,
         damage: "{weapon.count}d{weapon_sides}+{weapon_plus + min(0, weapon_modifier)}{more_damage}"}

  each:
    Barbarian:
      values:
        has_mastery: true
        rages: 2 + count(level >= 3, level >= 6, level >= 12, level >= 17)
        brutal_dice: 0
      numbers:
        features: "{'reckless' if is_reckless else ''} {'danger_sense' if level >= 2 else ''} {'frenzy' if level >= 3 else ''} {'alert' if level >= 7 else ''}"
        once_per_turn: "{rage_damage if level >= 3 and uses_strength else 0}d6"
        critical_extra: ~
      abilities:
        Rage: {back: short, regains: 1}
        Frenzy: ~
        Retaliation: {when: level >= 10 and not shoots}
      not_counted: {The exhaustion after a Frenzy: ~, Instinctive Pounce: level >= 7, Brutal Strike: level >= 9, Intimidating Presence: level >= 14}

    Bard:
      values: {weapon: "'Dagger'"}
      numbers: {initiative: ~}
      not_counted: {Countercharm: level >= 7, Words of Creation: level >= 20}

    Cleric:
      values:
        armor: "'Plate' if level >= 5 else 'Chain shirt'"   # as a Protector
        disciple: level >= 3
        channels: 2 + count(level >= 6, level >= 18)
      numbers:
        once_per_turn: "{'2d8 radiant' if level >= 14 else '1d8 radiant' if level >= 7 else ''}"
      abilities:
        Turn Undead: {regains: 1, damage: "{max(1, wis) if level >= 5 else 0}d8 radiant"}
        Divine Spark:
          {when: level >= 2, action: save-for-damage, dc: "{8 + proficiency + wis}", save: constitution, range: 30,
           damage: "{1 + count(level >= 7, level >= 13, level >= 18)}d8+{wis} radiant", shares: Turn Undead}
      spells:
        [Spirit Guardians, Bless, Spiritual Weapon, Sacred Flame, Healing Word, Cure Wounds, Guiding Bolt, Hold Person,
         Mass Healing Word, Flame Strike, Mass Cure Wounds, Heal, Harm, Sunburst]
      not_counted: {Divine Spark's healing: level >= 2, Preserve Life: level >= 3, Destroy Undead: ~}

    Druid:
      values:
        weapon: "'Sickle'"
        armor: "'Half plate' if level >= 5 else 'Leather'"   # as a Warden
      numbers: {immunities: ~, resistances: "{'fire' if level >= 10 else ''}"}
      spells:
        [Produce Flame, Poison Spray, Healing Word, Cure Wounds, Faerie Fire, Thunderwave, Moonbeam, Hold Person, Fireball, Ice Storm,
         Blight, Cone of Cold, Mass Cure Wounds, Heal, Sunburst]
      spell_keys:
        plus: "{wis if level >= 7 and spell.level == 0 else ''}"   # Potent Spellcasting
      not_counted: {Circle Spells: ~, Land's Aid: level >= 3}

    Fighter:
      values:
        has_mastery: true
        weapon: "'Greatsword'"
        shield: "'None'"
        styles: 2 if level >= 7 else 1
        style: "'Defense'"
        second_style: "'Great Weapon Fighting'"
      numbers: {initiative: ~, features: "{'alert' if level >= 3 else ''}"}
      abilities:
        Second Wind: {regains: 1, uses: "{2 + count(level >= 4, level >= 10)}"}
      not_counted: {Tactical Master: level >= 9, Heroic Warrior: level >= 10, Studied Attacks: level >= 13}

    Monk:
      values:
        arts_sides: 6 + 2 * count(level >= 5, level >= 11, level >= 17)
        capstone: 4 if level == 20 else 0
        can_stun: weapon.monk
      numbers: {immunities: ~, condition_immunities: ~, unarmed_dc: "{8 + (max(str, dex) if has_arts else str) + proficiency}"}
      abilities:
        Martial Arts: {after: ~, magical: ~, damage_type: "{'force' if level >= 6 else 'bludgeoning'}"}
        Flurry of Blows: {after: ~, times: "{3 if level >= 10 else 2}"}
        Stunning Strike: {cost: once, until: source_turn_start, if_saved: exposed}
        Wholeness of Body: {when: level >= 6, action: healing, cost: bonus, targets: self, dice: "1d{arts_sides}+{wis}", uses: "{max(1, wis)}"}
      not_counted:
        {Deflect Missiles: ~, Deflect Attacks: level >= 3, Wholeness of Body: ~, Stillness of Mind: ~, Self-Restoration: level >= 10,
         Diamond Soul's second roll: ~, Disciplined Survivor's second roll: level >= 14, Empty Body: ~, Superior Defense: level >= 18}

    Paladin:
      values: {has_mastery: true, casts: 6, style: "'Defense'"}
      abilities:
        Lay on Hands: {cost: bonus}
        Paladin's Smite: {when: level >= 2 and not shoots, spell: Divine Smite, uses: 1}
        Sacred Weapon:
          {when: level >= 3 and not shoots, like: boon, cost: free, targets: self, to_hit: "{max(1, cha)}", uses: "{3 if level >= 11 else 2}",
           back: short, regains: 1}
      not_counted:
        {Channel Divinity: ~, Faithful Steed: level >= 5, Abjure Foes: level >= 9, Cleansing Touch: ~, Restoring Touch: level >= 14,
         Purity of Spirit: ~, Smite of Protection: level >= 15}

    Ranger:
      values:
        has_mastery: true
        casts: 5
        armor: "'Half plate' if level >= 5 and dex < 5 else 'Studded leather'"
        speed_bonus: 10 if level >= 6 and not armor.heavy else 0
      numbers: {steady_against: ~, evasion: ~, mark_damage: "1d{10 if level == 20 else 6} force"}
      abilities:
        Favored Enemy: {spell: Hunter's Mark, uses: "{proficiency}"}
      not_counted:
        {Defensive Tactics: level >= 7, Tireless: level >= 10, Volley: ~, Superior Hunter's Prey: level >= 11, Relentless Hunter: level >= 13,
         Nature's Veil: level >= 14, Superior Hunter's Defense: level >= 15, Precise Hunter: level >= 17, Foe Slayer: ~}

    Rogue:
      values:
        has_mastery: true
        saves: "[2, 4, 5, 6] if level >= 15 else [2, 4]"
        weapon: "'Shortsword'"
        off_hand: "'Dagger'"
      numbers:
        features: "sneak_attack {'steady_aim' if level >= 3 else ''} {'uncanny_dodge' if level >= 5 else ''}"
      abilities:
        Steady Aim: {when: level >= 3, like: boon, cost: bonus, targets: self, gives: emboldened, aiming: true}
      not_counted: {Cunning Strike: level >= 5, Blindsense: ~, Devious Strikes: level >= 14}

    Sorcerer:
      values:
        unarmored_ac: 10 + dex + (cha if level >= 3 else 0)
        extra_hp: level if level >= 3 else 0
      numbers: {resistances: "{'fire' if level >= 6 else ''}"}
      not_counted: {Innate Sorcery: true, Metamagic: level >= 2, Draconic Presence: ~, Dragon Companion: level >= 18}

    Warlock:
      not_counted: {Its other invocations: true, Dark One's Blessing: level >= 3, Pact Boon: ~}

    Wizard:
      values: {is_potent: level >= 3 and spell.level == 0}
