spells:
  Chill Touch:
    text: A melee spell attack for 1d10 necrotic. A hit also stops healing until your next turn ends.
    does: {melee: true, damage: "{cantrip_dice}d10 necrotic", range: 5}
    on_hit: {until: source_turn_end}
  Poison Spray:
    text: A ranged spell attack for 1d12 poison.
    does: {like: spell_attack, save: ~, half: ~, range: 30}
  Produce Flame:
    text: A bonus action lights a flame in your hand, which we take to be lit. Throwing it is a ranged spell attack for 1d8 fire.
    does: {range: 60}
  Shocking Grasp:
    text: A melee spell attack for 1d8 lightning. A foe that is hit makes no opportunity attack until its turn.
    on_hit: ~
  Vicious Mockery:
    text: A foe that fails a Wisdom save takes 1d6 psychic, and has disadvantage on its next attack, if that comes by the end of its next turn.
    does: {damage: "{cantrip_dice}d6 psychic"}
  Bane: {classes: [bard, cleric, warlock]}
  Cure Wounds:
    text: A touch heals 2d8 + your modifier. Each higher level adds 2d8.
    does: {dice: "{2 * slot}d8+{you.spell_modifier}"}
  Divine Smite:
    tags: [evocation]
    text: As a bonus action after a melee hit, add 2d8 radiant, and 1d8 for each higher level. A fiend or an undead takes 1d8 more.
    does: {cost: bonus, damage: "{1 + slot}d8 radiant"}
  Healing Word:
    text: As a bonus action, heal 2d4 + your modifier from 60 ft. Each higher level adds 2d4.
    does: {dice: "{2 * slot}d4+{you.spell_modifier}"}
  Hunter's Mark:
    text: As a bonus action, mark a foe. Your hits on it deal 1d6 force more, which the odds count for weapons. When it drops, a bonus action moves the mark.
  Inflict Wounds:
    text: A touch deals 2d10 necrotic, halved by a Constitution save. Each higher level adds 1d10.
    does: {like: spell_save, melee: ~, damage: "{1 + slot}d10 necrotic", save: constitution}
  Shatter:
    classes: [bard, sorcerer, wizard]
    text: 3d8 thunder in a 10 ft sphere, halved by a Constitution save. A construct has disadvantage. Each higher level adds 1d8.
  Spiritual Weapon:
    concentration: true
    text: >-
      As a bonus action, now and in each later turn, a floating weapon makes a melee spell attack for 1d8 + your modifier of
      force. Each higher level adds 1d8.
    does: {damage: "{slot - 1}d8+{you.spell_modifier} force"}
    again: {damage: "{slot - 1}d8+{you.spell_modifier} force"}
  Mass Healing Word:
    classes: [bard, cleric]
    text: As a bonus action, heal six creatures for 2d4 + your modifier. Each higher level adds 1d4.
    does: {dice: "{slot - 1}d4+{you.spell_modifier}"}
  Spirit Guardians:
    text: >-
      A foe within 15 ft of you takes 3d8 radiant, halved by a Wisdom save, as you cast it and whenever it ends a turn there.
      Each higher level adds 1d8.
    does: {like: guardians, targets: ~, use: first, area: all}
    again: {at: enemy_turn_end}
  Blight:
    text: 8d8 necrotic, halved by a Constitution save, which a plant always fails. Each higher level adds 1d8.
    does: {not_types: ~, weak_types: ~, doomed_types: plant}
  Ice Storm:
    text: 2d10 bludgeoning and 4d6 cold within 20 ft of a point, halved by a Dexterity save. Each higher level adds 1d10 bludgeoning.
    does: {damage: "{slot - 2}d10 bludgeoning + 4d6 cold"}
  Cone of Cold: {classes: [druid, sorcerer, wizard]}
  Flame Strike:
    text: 5d6 fire and 5d6 radiant within 10 ft of a point, halved by a Dexterity save. Each higher level adds 1d6 of both.
    does: {damage: "{slot}d6 fire + {slot}d6 radiant"}
  Hold Monster:
    text: A foe that fails a Wisdom save is [paralyzed](paralyzed). It saves again as each of its turns ends. Each higher level adds a target.
    does: {not_types: ~}
  Mass Cure Wounds:
    text: Heal six creatures for 5d8 + your modifier. Each higher level adds 1d8.
    does: {dice: "{slot}d8+{you.spell_modifier}"}
  Harm:
    text: 14d6 necrotic, halved by a Constitution save. The odds leave out that a failure lowers the foe's maximum.
    does: {like: spell_save, action: save-for-damage, kills_up_to: ~, spares: ~}
  Heal:
    text: Heal 70 hit points, and end blindness and poison. Each higher level adds 10.
  Sunburst:
    classes: [cleric, druid, sorcerer, wizard]
    text: >-
      12d6 radiant in a 60 ft sphere, and its victims are [blinded](blinded) until they save as a turn of theirs ends. A
      Constitution save halves the damage and spares the eyes.
    does: {weak_types: ~}
  Power Word Kill:
    text: A foe with 100 hit points or fewer dies. Any other takes 12d12 psychic.
    does: {damage: 12d12 psychic}
  Command:
    classes: [bard, cleric, paladin]
    text: A foe that fails a Wisdom save obeys one word in its next turn. The odds take “Halt”, so it loses that turn. Each higher level adds a target.
    does: {not_types: ~}
  Entangle: {classes: [druid, ranger]}
  Sleep:
    concentration: true
    text: >-
      Foes in a 5 ft sphere that fail a Wisdom save are [incapacitated](incapacitated) until their next turn ends. If they then
      fail again, they fall [unconscious](unconscious). Damage ends it, and it spares what can't be exhausted. The odds leave
      a sleeper asleep if you stop concentrating.
    does:
      {like: spell_curse, action: inflict, up_to: ~, not_types: ~, save: wisdom, gives: incapacitated, then: unconscious,
       until: hurt, area: 5 ft sphere, range: 60}
  Barkskin:
    concentration: false
    text: As a bonus action, make a creature's AC at least {barkskin_ac}. In a fight you cast it on yourself.
    does: {cost: bonus}
  Blindness/Deafness: {does: {range: 120}}
  Lesser Restoration:
    text: As a bonus action, a touch ends a creature's paralysis, blindness, deafness or poison.
    does: {cost: bonus}
  Ray of Enfeeblement:
    text: >-
      A foe that fails a Constitution save has disadvantage on rolls that use Strength, and takes 1d8 off its damage, which the
      odds count as 4. It saves again as each of its turns ends. The odds leave out that a first success hinders one attack.
    does: {like: spell_curse, save: constitution, gives: weakened, softens: 4, until: saved}
    on_hit: ~
  Slow: {classes: [bard, sorcerer, wizard]}
  Phantasmal Killer:
    classes: [bard, wizard]
    text: >-
      4d10 psychic, halved by a Wisdom save. After a failure the foe attacks with disadvantage, and saves again as each of its
      turns ends, for the same damage until it succeeds. Each higher level adds 1d10. The odds deal the later damage as its
      next turn starts.
    does: {damage: "{slot}d10 psychic", half: true, gives: hindered}

  # Only this edition has these.
  Ice Knife:
    level: 1
    classes: [druid, sorcerer, wizard]
    text: >-
      A ranged spell attack for 1d10 piercing. Hit or miss, those within 5 ft of the target take 2d6 cold, unless they make a
      Dexterity save. Each higher level adds 1d6 cold. The odds count only the target.
    does: {like: spell_attack, damage: 1d10 piercing, bursts: true, outcome: burst, range: 60}
    on_hit: {like: spell_save, damage: "{1 + slot}d6 cold", save: dexterity, half: false}
  Ray of Sickness:
    level: 1
    classes: [sorcerer, wizard]
    text: >-
      A ranged spell attack for 2d8 poison. A foe that is hit is [poisoned](poisoned) until your next turn ends. Each higher
      level adds 1d8.
    does: {like: spell_attack, damage: "{1 + slot}d8 poison", range: 60}
    on_hit: {like: with_no_save, gives: poisoned, until: source_turn_end}
  Mind Spike:
    level: 2
    classes: [sorcerer, warlock, wizard]
    text: >-
      3d8 psychic, halved by a Wisdom save. Each higher level adds 1d8. If you concentrate, a foe that fails can't hide from
      you, which the odds leave out.
    does: {like: spell_save, damage: "{1 + slot}d8 psychic", save: wisdom, range: 120}
  Charm Monster:
    level: 4
    classes: [bard, druid, sorcerer, warlock, wizard]
    text: >-
      A foe that fails a Wisdom save, with advantage in a fight, is [charmed](charmed) until it is hurt. Each higher level adds
      a target.
    does: {like: spell_curse, save: wisdom, wary: true, gives: charmed, until: hurt, area: "{slot - 3}", range: 30}
  Vitriolic Sphere:
    level: 4
    classes: [sorcerer, wizard]
    tags: [evocation]
    text: >-
      10d4 acid in a 20 ft sphere, and 5d4 more in each foe's next turn. A Dexterity save halves the first, and spares the
      second. Each higher level adds 2d4 to the first.
    does:
      {like: spell_curse, only_harms: true, damage: "{2 + 2 * slot}d4 acid", save: dexterity, half: true,
       each_turn: 5d4 acid, until: next_turn_end, area: 20 ft sphere, range: 150}
