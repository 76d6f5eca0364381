title: Healing
summary: Give a creature hit points back.
keywords: [heal, cure, healing touch, regain hit points, get up]
glance:
  You roll: The dice of the spell, potion or ability
  Limit: Its hit point maximum
text: |
  Healing adds to a creature's hit points, up to its maximum. A creature at 0 that regains any wakes, and its
  [death saves](death-saves) start again from none.

inputs:
  dice: {label: Healing, type: dice, default: 2d4+2}
  cures: {label: It ends blindness, type: flag, place: hidden}

forbidden:
  like: able_to_act
  It is dead.: foe.failures >= 3
  It can't regain hit points.: foe.unhealing
  It has no effect on a creature of this type.: wrong_type

steps:
  - {roll: cure, label: the healing, dice: dice}

answer: It regains {healed} hit points on average.
amounts:
  healed: {label: Hit points regained, value: "max(0, min(cure.total, foe.ceiling) if foe.ceiling > 0 else cure.total)"}
targets: ally
effects:
  mend: {heal: {foe.hp: healed}, set: {foe.successes: 0, foe.failures: 0, foe.bleeding: false}}
  clear: {when: cures, set: {foe.blinded: false}}
slots: {dice: dice, cures: cures, only_types: only_types, not_types: not_types}
rolled_once: [dice]

examples:
  - text: You pour a potion of healing, 2d4+2, into a fallen friend.
    counting: Each d4 averages 2.5.
    expect: {healed: 7}
