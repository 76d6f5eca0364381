spells:
  # Cantrips
  Chill Touch:
    level: 0
    classes: [sorcerer, warlock, wizard]
    text: A ranged spell attack for 1d8 necrotic. A hit also stops healing until your next turn. The odds leave out that it hinders undead.
    does: {like: spell_attack, damage: "{cantrip_dice}d8 necrotic", range: 120}
    on_hit: {like: with_no_save, gives: unhealing, until: source_turn_start}
  Eldritch Blast:
    level: 0
    classes: [warlock]
    tags: [evocation]
    text: A beam that is a ranged spell attack for 1d10 force. You have one more beam at levels 5, 11 and 17.
    times: cantrip_dice
    does: {like: spell_attack, damage: 1d10 force, range: 120}
  Fire Bolt:
    level: 0
    classes: [sorcerer, wizard]
    tags: [evocation, fire]
    text: A ranged spell attack for 1d10 fire.
    does: {like: spell_attack, damage: "{cantrip_dice}d10 fire", range: 120}
  Poison Spray:
    level: 0
    classes: [druid, sorcerer, warlock, wizard]
    text: A foe within 10 ft takes 1d12 poison, unless it makes a Constitution save.
    does: {like: spell_save, damage: "{cantrip_dice}d12 poison", save: constitution, half: false, range: 10}
  Produce Flame:
    level: 0
    classes: [druid]
    tags: [fire]
    text: You throw a handful of flame, as a ranged spell attack for 1d8 fire.
    does: {like: spell_attack, damage: "{cantrip_dice}d8 fire", range: 30}
  Ray of Frost:
    level: 0
    classes: [sorcerer, wizard]
    tags: [evocation]
    text: A ranged spell attack for 1d8 cold. A hit takes 10 ft off the foe's speed for a round, which changes no odds here.
    does: {like: spell_attack, damage: "{cantrip_dice}d8 cold", range: 60}
  Sacred Flame:
    level: 0
    classes: [cleric]
    tags: [evocation]
    text: A foe takes 1d8 radiant, unless it makes a Dexterity save. Cover doesn't help it.
    does: {like: spell_save, damage: "{cantrip_dice}d8 radiant", save: dexterity, half: false, no_cover: true, range: 60}
  Shocking Grasp:
    level: 0
    classes: [sorcerer, wizard]
    tags: [evocation]
    text: >-
      A melee spell attack for 1d8 lightning. A foe that is hit has no reactions until its turn. You have advantage against
      metal armor, which the odds leave out.
    does: {like: spell_attack, melee: true, damage: "{cantrip_dice}d8 lightning", range: 5}
    on_hit: {like: with_no_save, gives: reeling, until: turn_start}
  Vicious Mockery:
    level: 0
    classes: [bard]
    text: A foe that fails a Wisdom save takes 1d4 psychic, and has disadvantage on its next attack, if that comes by the end of its next turn.
    does: {like: spell_curse, damage: "{cantrip_dice}d4 psychic", save: wisdom, gives: mocked, until: next_turn_end, range: 60}

  # Level 1
  Bane:
    level: 1
    classes: [bard, cleric]
    concentration: true
    text: Three foes make Charisma saves. Those that fail take 1d4 off their attack rolls and saves. Each higher level adds a foe.
    does: {like: spell_curse, save: charisma, gives: baned, area: "{2 + slot}", range: 30}
  Bless:
    level: 1
    classes: [cleric, paladin]
    concentration: true
    text: Three allies add 1d4 to their attack rolls and saves. Each higher level adds an ally.
    does: {like: boon, gives: blessed, area: "{2 + slot}"}
  Burning Hands:
    level: 1
    classes: [sorcerer, wizard]
    tags: [evocation, fire]
    text: 3d6 fire in a 15 ft cone, halved by a Dexterity save. Each higher level adds 1d6.
    does: {like: spell_save, damage: "{2 + slot}d6 fire", save: dexterity, area: 15 ft cone, range: 15}
  Charm Person:
    level: 1
    classes: [bard, druid, sorcerer, warlock, wizard]
    text: >-
      A humanoid that fails a Wisdom save, with advantage in a fight, is [charmed](charmed) until it is hurt. Each higher level
      adds a target.
    does: {like: spell_curse, save: wisdom, wary: true, gives: charmed, until: hurt, only_types: humanoid, area: "{slot}", range: 30}
  Command:
    level: 1
    classes: [cleric, paladin]
    text: >-
      A foe that fails a Wisdom save obeys one word in its next turn, unless it is undead. The odds take “Halt”, so it loses
      that turn. Each higher level adds a target.
    does: {like: spell_curse, save: wisdom, gives: halted, until: next_turn_end, not_types: undead, area: "{slot}", range: 60}
  Cure Wounds:
    level: 1
    classes: [bard, cleric, druid, paladin, ranger]
    tags: [healing]
    text: A touch heals 1d8 + your modifier, but not undead or constructs. Each higher level adds 1d8.
    does: {like: cure, dice: "{slot}d8+{you.spell_modifier}"}
  Divine Smite:
    level: 1
    classes: [paladin]
    text: >-
      This is a paladin's feature, and not a spell. After a melee hit, spend a slot for 2d8 radiant, and 1d8 for each higher
      level, up to 5d8. A fiend or an undead takes 1d8 more.
    does:
      {action: sure-damage, at: hitting, damage: "{1 + min(4, slot)}d8 radiant", with_a_hit: true, more: 1d8 radiant,
       more_against: "fiend, undead", range: 5}
  Entangle:
    level: 1
    classes: [druid]
    concentration: true
    text: >-
      Foes in a 20 ft square that fail a Strength save are [restrained](restrained), until they break out with an action and a
      Strength check against your DC.
    does: {like: spell_curse, save: strength, gives: restrained, webs: true, area: 20 ft cube, range: 90}
  Faerie Fire:
    level: 1
    classes: [bard, druid]
    concentration: true
    text: Foes in a 20 ft cube that fail a Dexterity save glow. Attacks on them have advantage, and being invisible doesn't help them.
    does: {like: spell_curse, save: dexterity, gives: outlined, area: 20 ft cube, range: 60}
  Guiding Bolt:
    level: 1
    classes: [cleric]
    tags: [evocation]
    text: >-
      A ranged spell attack for 4d6 radiant. After a hit, the next attack on that foe has advantage, if it comes by the end of
      your next turn. Each higher level adds 1d6.
    does: {like: spell_attack, damage: "{3 + slot}d6 radiant", range: 120}
    on_hit: {like: with_no_save, gives: exposed, until: source_turn_end}
  Healing Word:
    level: 1
    classes: [bard, cleric, druid]
    tags: [healing]
    text: As a bonus action, heal 1d4 + your modifier from 60 ft, but not undead or constructs. Each higher level adds 1d4.
    does: {like: cure, cost: bonus, dice: "{slot}d4+{you.spell_modifier}"}
  Hellish Rebuke:
    level: 1
    classes: [warlock]
    tags: [evocation, fire]
    text: >-
      As a reaction, whoever hurts you takes 2d10 fire, halved by a Dexterity save. Each higher level adds 1d10. In a
      fight it answers only attacks.
    does: {like: spell_save, at: being_hit, cost: reaction, damage: "{1 + slot}d10 fire", save: dexterity, range: 60}
  Hunter's Mark:
    level: 1
    classes: [ranger]
    concentration: true
    text: As a bonus action, mark a foe. Your weapon's hits on it deal 1d6 more. When it drops, a bonus action moves the mark.
    does: {like: hunters_mark}
    again: {like: hunters_mark}
  Inflict Wounds:
    level: 1
    classes: [cleric]
    text: A melee spell attack for 3d10 necrotic. Each higher level adds 1d10.
    does: {like: spell_attack, melee: true, damage: "{2 + slot}d10 necrotic", range: 5}
  Mage Armor:
    level: 1
    classes: [sorcerer, wizard]
    text: A creature with no armor has AC 13 + Dexterity, which is 3 more, for 8 hours. It is cast before a fight.
    does: {like: boon, at: start, targets: self, gives: armored}
  Magic Missile:
    level: 1
    classes: [sorcerer, wizard]
    tags: [evocation]
    text: Three darts always hit, for 1d4+1 force each. Each higher level adds a dart. The odds roll each by itself.
    times: 2 + slot
    does: {action: sure-damage, damage: 1d4+1 force, blockable: true, range: 120}
  Shield:
    level: 1
    classes: [sorcerer, wizard]
    text: >-
      As a reaction to a hit, you have +{shield_bonus} AC until your next turn, against that attack too, and Magic Missile can't hurt you.
      It is cast only when it turns a hit into a miss.
    does: {action: bolster, at: being_hit, outcome: parried, readies: shield_ready, cost: reaction, targets: self, gives: shielded}
  Shield of Faith:
    level: 1
    classes: [cleric, paladin]
    concentration: true
    text: As a bonus action, give a creature +2 AC.
    does: {like: boon, cost: bonus, gives: warded}
  Sleep:
    level: 1
    classes: [bard, sorcerer, wizard]
    text: >-
      Roll 5d8. Creatures with that many hit points in all fall [unconscious](unconscious) until they are hurt, the weakest
      first. It spares undead and what can't be charmed. The odds aim it at one foe. Each higher level adds 2d8.
    does: {action: overwhelm, up_to: "{3 + 2 * slot}d8", gives: unconscious, magic: true, not_types: undead, range: 90}
  Thunderwave:
    level: 1
    classes: [bard, druid, sorcerer, wizard]
    tags: [evocation]
    text: >-
      2d8 thunder in a 15 ft cube beside you, and a push of 10 ft. A Constitution save halves the damage and stops the push.
      Each higher level adds 1d8.
    does:
      {like: spell_curse, only_harms: true, damage: "{1 + slot}d8 thunder", save: constitution, half: true, push: 10,
       area: 15 ft cube, range: 15}

  # Level 2
  Acid Arrow:
    level: 2
    classes: [wizard]
    tags: [evocation]
    text: >-
      A ranged spell attack for 4d4 acid, and 2d4 more in the foe's next turn. A miss deals half of the first, and none of the
      second. Each higher level adds 1d4 to both.
    does: {like: spell_attack, damage: "{2 + slot}d4 acid", half: true, range: 90}
    on_hit: {like: with_no_save, only_harms: true, each_turn: "{slot}d4 acid", until: next_turn_end}
  Barkskin:
    level: 2
    classes: [druid, ranger]
    concentration: true
    text: A creature's AC is at least {barkskin_ac}. In a fight you cast it on yourself.
    does: {like: boon, targets: self, gives: barked}
  Blindness/Deafness:
    level: 2
    classes: [bard, cleric, sorcerer, wizard]
    text: >-
      A foe that fails a Constitution save is [blinded](blinded), or deafened if you prefer. It saves again as each of its turns
      ends. Each higher level adds a target.
    does: {like: spell_curse, save: constitution, gives: blinded, until: saved, area: "{slot - 1}", range: 30}
  Blur:
    level: 2
    classes: [sorcerer, wizard]
    concentration: true
    text: Attacks on you have disadvantage. The odds leave out that blindsight and truesight see through it.
    does: {like: boon, targets: self, gives: blurry}
  Heat Metal:
    level: 2
    classes: [bard, druid]
    tags: [fire]
    concentration: true
    text: >-
      A foe in metal armor takes 2d8 fire, and attacks with disadvantage until your next turn. A bonus action in a later turn
      does it again. Each higher level adds 1d8. The odds take any humanoid to wear such armor, and let the heat move to
      another.
    does: {like: with_no_save, damage: "{slot}d8 fire", gives: hindered, until: source_turn_start, only_types: humanoid, range: 60}
    again:
      {cost: bonus, like: with_no_save, damage: "{slot}d8 fire", gives: hindered, until: source_turn_start,
       only_types: humanoid, range: 60}
  Hold Person:
    level: 2
    classes: [bard, cleric, druid, sorcerer, warlock, wizard]
    concentration: true
    text: A humanoid that fails a Wisdom save is [paralyzed](paralyzed). It saves again as each of its turns ends. Each higher level adds a target.
    does: {like: spell_curse, save: wisdom, gives: paralyzed, until: saved, only_types: humanoid, area: "{slot - 1}", range: 60}
  Invisibility:
    level: 2
    classes: [bard, sorcerer, warlock, wizard]
    concentration: true
    text: >-
      A creature is [invisible](invisible) until it attacks or casts a spell. Each higher level adds a creature. The odds are
      for you alone, and only your own attack or harmful spell ends it.
    does: {action: vanish}
  Lesser Restoration:
    level: 2
    classes: [bard, cleric, druid, paladin, ranger]
    text: A touch ends a creature's paralysis, blindness, deafness or poison, or a disease.
    does: {like: boon, restores: true}
  Moonbeam:
    level: 2
    classes: [druid]
    tags: [evocation]
    concentration: true
    text: >-
      A foe in the beam takes 2d10 radiant, halved by a Constitution save, and your action moves the beam. Each higher level
      adds 1d10. The odds deal the damage as the beam is placed.
    does: {like: moonbeam}
    again: {like: moonbeam}
  Ray of Enfeeblement:
    level: 2
    classes: [warlock, wizard]
    concentration: true
    text: >-
      After a ranged spell attack hits, the foe's weapons that use Strength deal half damage, until it makes a Constitution save
      as a turn of its own ends. The odds halve all its melee weapons.
    does: {like: spell_attack, damage: 0, range: 60}
    on_hit: {like: spell_curse, save: constitution, saves_later: true, gives: enfeebled, until: saved}
  Scorching Ray:
    level: 2
    classes: [sorcerer, wizard]
    tags: [evocation, fire]
    text: Three ranged spell attacks for 2d6 fire each. Each higher level adds one.
    times: 1 + slot
    does: {like: spell_attack, damage: 2d6 fire, range: 120}
  Shatter:
    level: 2
    classes: [bard, sorcerer, warlock, wizard]
    tags: [evocation]
    text: 3d8 thunder in a 10 ft sphere, halved by a Constitution save. We give constructs disadvantage. Each higher level adds 1d8.
    does: {like: spell_save, damage: "{1 + slot}d8 thunder", save: constitution, weak_types: construct, area: 10 ft sphere, range: 60}
  Spiritual Weapon:
    level: 2
    classes: [cleric]
    tags: [evocation]
    text: >-
      As a bonus action, now and in each later turn, a floating weapon makes a melee spell attack for 1d8 + your modifier of
      force. Every two higher levels add 1d8.
    does: {like: floating_weapon, use: first, damage: "{slot // 2}d8+{you.spell_modifier} force"}
    again: {like: floating_weapon, damage: "{slot // 2}d8+{you.spell_modifier} force"}
  Web:
    level: 2
    classes: [sorcerer, wizard]
    concentration: true
    text: >-
      Foes in a 20 ft cube that fail a Dexterity save are [restrained](restrained), until they break out with an action and a
      Strength check against your DC. The odds call for the save once, as the web is cast.
    does: {like: spell_curse, save: dexterity, gives: restrained, webs: true, area: 20 ft cube, range: 60}

  # Level 3
  Fear:
    level: 3
    classes: [bard, sorcerer, warlock, wizard]
    concentration: true
    text: >-
      Foes in a 30 ft cone that fail a Wisdom save drop what they hold, are [frightened](frightened), and spend their turns
      running. One that ends a turn out of your sight saves again. The odds give it that save after every turn, and have it back
      and armed at once.
    does: {like: spell_curse, save: wisdom, gives: frightened, meanwhile: halted, until: saved, area: 30 ft cone, range: 30}
  Fireball:
    level: 3
    classes: [sorcerer, wizard]
    tags: [evocation, fire]
    text: 8d6 fire in a 20 ft sphere, halved by a Dexterity save. Each higher level adds 1d6.
    does: {like: spell_save, damage: "{5 + slot}d6 fire", save: dexterity, area: 20 ft sphere, range: 150}
  Haste:
    level: 3
    classes: [sorcerer, wizard]
    concentration: true
    text: >-
      An ally has +2 AC, advantage on Dexterity saves, and one more weapon attack in each turn. When the spell ends, it loses its
      next turn. Its doubled speed changes no odds here.
    does: {like: boon, targets: others, gives: hasted}
  Hypnotic Pattern:
    level: 3
    classes: [bard, sorcerer, warlock, wizard]
    concentration: true
    text: Foes in a 30 ft cube that fail a Wisdom save are [charmed](charmed) and [incapacitated](incapacitated) until they are hurt or shaken awake.
    does: {like: spell_curse, save: wisdom, gives: charmed, meanwhile: incapacitated, until: hurt, area: 30 ft cube, range: 120}
  Lightning Bolt:
    level: 3
    classes: [sorcerer, wizard]
    tags: [evocation]
    text: 8d6 lightning in a 100 ft line, halved by a Dexterity save. Each higher level adds 1d6.
    does: {like: spell_save, damage: "{5 + slot}d6 lightning", save: dexterity, area: 100 ft line, range: 100}
  Mass Healing Word:
    level: 3
    classes: [cleric]
    tags: [healing]
    text: As a bonus action, heal six creatures for 1d4 + your modifier, but not undead or constructs. Each higher level adds 1d4.
    does: {like: cure, cost: bonus, dice: "{slot - 2}d4+{you.spell_modifier}", area: 6}
  Slow:
    level: 3
    classes: [sorcerer, wizard]
    concentration: true
    text: >-
      Up to six foes that fail a Wisdom save have 2 less AC, no reactions, one attack a turn, and no bonus action beside an
      action. Each saves again as its turns end. The odds leave out its halved speed, its −2 on Dexterity saves, and what
      happens to its spells.
    does: {like: spell_curse, save: wisdom, gives: slowed, meanwhile: "unguarded, reeling, dazed", until: saved, area: 6, range: 120}
  Spirit Guardians:
    level: 3
    classes: [cleric]
    concentration: true
    text: A foe that starts its turn within 15 ft of you takes 3d8 radiant, halved by a Wisdom save. Each higher level adds 1d8.
    does: {like: boon, targets: self}
    again: {like: guardians, at: enemy_turn_start}

  # Level 4
  Blight:
    level: 4
    classes: [druid, sorcerer, warlock, wizard]
    text: >-
      8d8 necrotic, halved by a Constitution save. It spares undead and constructs. A plant saves with disadvantage and takes the
      most that the dice can deal, which the odds leave out. Each higher level adds 1d8.
    does: {like: spell_save, damage: "{4 + slot}d8 necrotic", save: constitution, not_types: "construct, undead", weak_types: plant, range: 30}
  Greater Invisibility:
    level: 4
    classes: [bard, sorcerer, wizard]
    concentration: true
    text: A creature is [invisible](invisible), even when it attacks.
    does: {like: boon, gives: invisible}
  Ice Storm:
    level: 4
    classes: [druid, sorcerer, wizard]
    tags: [evocation]
    text: 2d8 bludgeoning and 4d6 cold within 20 ft of a point, halved by a Dexterity save. Each higher level adds 1d8 bludgeoning.
    does: {like: spell_save, damage: "{slot - 2}d8 bludgeoning + 4d6 cold", save: dexterity, area: 20 ft sphere, range: 300}
  Phantasmal Killer:
    level: 4
    classes: [wizard]
    concentration: true
    text: >-
      A foe that fails a Wisdom save is [frightened](frightened). It saves again in each of its turns, and takes 4d10 psychic
      until it succeeds. Each higher level adds 1d10. The odds deal that damage as its next turn starts.
    does: {like: spell_curse, save: wisdom, gives: frightened, until: saved, each_turn: "{slot}d10 psychic", haunts: true, range: 120}

  # Level 5
  Cone of Cold:
    level: 5
    classes: [sorcerer, wizard]
    tags: [evocation]
    text: 8d8 cold in a 60 ft cone, halved by a Constitution save. Each higher level adds 1d8.
    does: {like: spell_save, damage: "{3 + slot}d8 cold", save: constitution, area: 60 ft cone, range: 60}
  Flame Strike:
    level: 5
    classes: [cleric]
    tags: [evocation, fire]
    text: 4d6 fire and 4d6 radiant within 10 ft of a point, halved by a Dexterity save. Each higher level adds 1d6 of either, and the odds take radiant.
    does: {like: spell_save, damage: "4d6 fire + {slot - 1}d6 radiant", save: dexterity, area: 10 ft sphere, range: 60}
  Hold Monster:
    level: 5
    classes: [bard, sorcerer, warlock, wizard]
    concentration: true
    text: >-
      A foe that fails a Wisdom save is [paralyzed](paralyzed), unless it is undead. It saves again as each of its turns ends.
      Each higher level adds a target.
    does: {like: spell_curse, save: wisdom, gives: paralyzed, until: saved, not_types: undead, area: "{slot - 4}", range: 90}
  Mass Cure Wounds:
    level: 5
    classes: [bard, cleric, druid]
    tags: [healing]
    text: Heal six creatures for 3d8 + your modifier, but not undead or constructs. Each higher level adds 1d8.
    does: {like: cure, dice: "{slot - 2}d8+{you.spell_modifier}", area: 6}
  Modify Memory:
    level: 5
    classes: [bard, wizard]
    concentration: true
    text: >-
      A foe that fails a Wisdom save, with advantage in a fight, is [charmed](charmed) and [incapacitated](incapacitated) until
      it is hurt. Meanwhile you can change what it remembers.
    does: {like: spell_curse, save: wisdom, wary: true, gives: charmed, meanwhile: incapacitated, until: hurt, range: 30}

  # Levels 6 to 9
  Chain Lightning:
    level: 6
    classes: [sorcerer, wizard]
    tags: [evocation]
    text: Four foes take 10d8 lightning, halved by a Dexterity save. Each higher level adds a foe.
    does: {like: spell_save, damage: 10d8 lightning, save: dexterity, area: "{slot - 2}", range: 150}
  Disintegrate:
    level: 6
    classes: [sorcerer, wizard]
    text: >-
      10d6+40 force, unless the foe makes a Dexterity save. Each higher level adds 3d6. What it drops turns to dust, but in a fight
      a hero still makes its death saves.
    does: {like: spell_save, damage: "{3 * slot - 8}d6+40 force", save: dexterity, half: false, range: 60}
  Harm:
    level: 6
    classes: [cleric]
    text: 14d6 necrotic, halved by a Constitution save. It leaves at least 1 hit point. The odds leave out that a failure lowers the foe's maximum.
    does: {action: by-hit-points, kills_up_to: 0, spares: true, damage: 14d6 necrotic, dc: "{you.spell_dc}", save: constitution, range: 60}
  Heal:
    level: 6
    classes: [cleric, druid]
    tags: [healing]
    text: Heal 70 hit points and end blindness, but not for undead or constructs. Each higher level adds 10.
    does: {like: cure, use: hurt, dice: "{10 + 10 * slot}", cures: true}
  Finger of Death:
    level: 7
    classes: [sorcerer, warlock, wizard]
    text: 7d8+30 necrotic, halved by a Constitution save. A humanoid that it kills rises as your zombie, which the odds leave out.
    does: {like: spell_save, damage: 7d8+30 necrotic, save: constitution, range: 60}
  Power Word Stun:
    level: 8
    classes: [bard, sorcerer, warlock, wizard]
    text: >-
      A foe with 150 hit points or fewer is [stunned](stunned), until it makes a Constitution save as a turn of its own ends.
    does:
      {action: overwhelm, up_to: 150, gives: stunned, dc: "{you.spell_dc}", save: constitution, saves_later: true,
       magic: true, range: 60}
  Sunburst:
    level: 8
    classes: [druid, sorcerer, wizard]
    tags: [evocation]
    text: >-
      12d6 radiant in a 60 ft sphere, and its victims are [blinded](blinded) until they save as a turn of theirs ends. A
      Constitution save halves the damage and spares the eyes. Undead and oozes save with disadvantage.
    does:
      {like: spell_curse, damage: 12d6 radiant, save: constitution, half: true, gives: blinded, until: saved,
       weak_types: "ooze, undead", area: 60 ft sphere, range: 150}
  Meteor Swarm:
    level: 9
    classes: [sorcerer, wizard]
    tags: [evocation, fire]
    text: 20d6 fire and 20d6 bludgeoning in four 40 ft spheres, halved by a Dexterity save. Nobody is hit twice.
    does: {like: spell_save, damage: 20d6 fire + 20d6 bludgeoning, save: dexterity, area: 32, range: 5280}
  Power Word Kill:
    level: 9
    classes: [bard, sorcerer, warlock, wizard]
    text: A foe with 100 hit points or fewer dies.
    does: {action: by-hit-points, kills_up_to: 100, damage: 0, range: 60}
