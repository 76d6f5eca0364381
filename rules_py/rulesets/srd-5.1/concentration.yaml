title: Concentration
summary: Keep a spell going when you are hurt.
under: cast-a-spell
keywords: [concentrate, concentration check, constitution save, con save, lose a spell, war caster]
glance:
  When: Each time that you take damage
  You roll: A Constitution [save](saving-throw)
  Against: DC {concentration_dc}, or half the damage if that is more
  On a failure: The spell ends
  It also ends: If you concentrate on another, are [incapacitated](incapacitated), or die
text: |
  Some spells last only while you concentrate. Moving and attacking don't disturb that, and you can stop at any time.

  Whenever you take damage, make a Constitution [save](saving-throw), or the spell ends. The DC is {concentration_dc},
  or half the damage, rounded down, if that is more. Each source of damage calls for its own save.

  The spell also ends if you start to concentrate on another, if you are [incapacitated](incapacitated), or if you die.

inputs:
  you.constitution: {default: +1, place: main}
  taken: {label: The damage that you took, type: number, min: 0, max: 1000, optional: true, place: rolled}

forbidden:
  Being incapacitated has already ended your concentration.: you.incapacitated

steps:
  - {roll: wound, label: the damage, dice: foe.damage, rolled: taken}
  - set: {dc: "min(concentration_most, max(concentration_dc, wound.total // 2))"}
  - {like: your_save, when: wound.total > 0, roll: save, kind: check, label: your save, bonus: you.constitution, against: dc}

answer: You keep your spell {kept} of the time.
chances:
  kept: {label: Kept, when: wound.total <= 0 or save.success, tone: good}
  lost: {label: Lost, when: wound.total > 0 and not save.success, tone: bad}
charts: [you.constitution]
rulings: [concentration_damage]

examples:
  - text: An arrow hits you for 1d8+2 while you hold a spell. Your Constitution save is +2.
    counting: It can't deal more than 10, so the DC is 10. You need an 8, which comes up on 13 faces in 20.
    given: {you.constitution: 2, foe.damage: 1d8+2}
    expect: {kept: 13/20}
  - text: A giant's rock has just dealt you 29.
    counting: Half of that is 14, so at +2 you need a 12.
    given: {you.constitution: 2, taken: 29}
    expect: {kept: 9/20}
