title: Save against damage
summary: A spell or a breath that a save halves.
under: cast-a-spell
keywords: [fireball, breath weapon, dragon breath, save for half, half damage, area of effect, AoE, evasion, spell damage, trap]
glance:
  You roll: The damage, once for all your targets
  They resist with: A [save](saving-throw) against your DC
  On a failed save: All the damage
  On a save: Half, rounded down, if the effect says so
text: |
  Many spells and breaths need no attack roll. Each target rolls the [save](saving-throw) that the effect names, and
  succeeds if it meets your DC. Roll the damage once for all of them. A natural 1 or 20 means nothing special.

  - **A save** usually halves the damage, rounded down. Some effects deal none on a save.
  - **[Resistance](resistance)** comes after that, so a resistant creature that saves takes a quarter.
  - **Evasion** turns a Dexterity save for half into no damage on a success, and half on a failure.

  ## Dexterity saves

  [Cover](cover) adds to them, and [Dodge](dodge) gives advantage. A [restrained](restrained) creature has
  disadvantage. One that is [paralyzed](paralyzed), [petrified](petrified), [stunned](stunned) or
  [unconscious](unconscious) fails them, and Strength saves too.

inputs:
  dc: {like: difficulty, label: Your DC, replaces: [you.blast_dc]}
  you.damage: {default: 8d6, belongs_to: roll, help: On a failed save., replaces: [you.blast_damage]}
  save: {like: saves, replaces: [you.blast_save]}
  is_magic: {label: It is a spell or other magic, type: flag, default: true, fold: Saves and resistances}
  damage_type: {like: damage_types, label: Damage type, fold: Saves and resistances, replaces: [you.blast_type]}
  half: {label: A save halves the damage, type: flag, default: true, replaces: [you.blast_half]}
  foe.save: {label: Save bonus, type: number, optional: true, belongs_to: roll, help: "If empty, the foe's own."}
  reaches: {like: feet, label: Range, optional: true, place: hidden, help: "If empty, any distance."}
  no_cover: {label: Cover doesn't help, type: flag, place: hidden}
  you.abilities: {replaces: [you.blast_recharge, you.blast_spent]}

values:
  like: save_values
  cover_helps: by_dexterity and not no_cover
  save_bonus: otherwise(foe.save, 0) if filled(foe.save) else own_save

forbidden:
  like: untargetable
  The foe is out of range.: battle.distance > otherwise(reaches, battle.distance)
  It has no effect on a creature of this type.: wrong_type

notes:
  like: harm_notes
  The foe adds {own_save} to this save.: not filled(foe.save)
  With Evasion, it takes none on a save and half on a failure.: foe.evasion and by_dexterity and half
  Cover adds {foe_cover} to its Dexterity save.: cover_helps and foe_cover != 0

rolls:
  blast:
    kind: save_against
    roll: {like: named_save, bonus: save_bonus + (foe_cover if cover_helps else 0)}
    dc: dc
    half: half
    evasion: foe.evasion and by_dexterity
    damage: {like: to_the_foe, dice: you.damage}

steps:
  - when: count(foe.absorbs) > 0 and (blast.failed or half)
    roll: meal
    kind: hit
    explained: false
    damage: {like: absorbed_part, part_divisor: 2 if blast.saved else 1}

answer: You deal {damage} damage on average. The foe saves {saved} of the time.
chances:
  failed: {label: It fails the save, when: blast.failed, tone: good}
  saved: {label: It saves, when: blast.saved, tone: bad}
  dropped: {label: The foe drops to 0 hit points, when: blast.damage >= foe.hp}
amounts:
  damage: {label: "Damage, counting saves", value: blast.damage}
  absorbed: {like: absorbed}
effects:
  wound: {lower: {foe.hp: damage}}
  sear: {when: "deals(you.damage, harm, foe.seared_by) and (failed or half)", set: {foe.seared: true}}
  wake: {when: foe.dozing and (failed or half), set: {foe.dozing: false}}
  feed: {like: feeding}
  show_yourself: {like: shows_you}
slots:
  {damage: you.damage, damage_type: damage_type, dc: dc, save: save, half: half, range: reaches, magic: is_magic,
   no_cover: no_cover, like: type_slots}
rolled_once: [you.damage]
charts: [dc]

examples:
  - text: You hurl a fireball (8d6, DC 15) at an ogre, whose Dexterity save is −1.
    counting: >-
      It needs a 16, so it saves 1 time in 4. 8d6 averages 28, and half of it, rounded down, 13.75. That comes to
      (3 × 28 + 13.75) ÷ 4.
    given: {dc: 15, you.damage: 8d6, foe.save: -1, foe.hp: 59}
    expect: {saved: 1/4, damage: 391/16}
