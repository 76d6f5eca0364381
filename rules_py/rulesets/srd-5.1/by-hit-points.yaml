title: Magic that goes by hit points
summary: It kills the weak outright, or can't kill at all.
under: cast-a-spell
keywords: [power word kill, harm, instant death]
glance:
  They resist with: Their hit points, and any [save](saving-throw)
text: |
  Power Word Kill slays a creature that has few enough hit points, with no roll. Some other magic never takes a
  creature's last hit point.

inputs:
  kills_up_to: {label: It kills up to, type: number, default: 100, min: 0, max: 10000, unit: hp}
  you.damage: {default: 0, belongs_to: roll, help: To a foe that it doesn't kill.}
  damage_type: {like: damage_types, label: Damage type, fold: Saves and resistances}
  dc: {like: difficulty, label: DC of a save for half, optional: true, default: ~, place: situation}
  save: {like: saves, default: constitution, place: situation}
  spares: {label: It leaves at least 1 hit point, type: flag}
  reaches: {like: feet, label: Range, optional: true, place: hidden, help: "If empty, any distance."}

values:
  like: save_values
  is_magic: true
  kills: foe.hp <= kills_up_to

forbidden:
  like: untargetable
  The foe is out of range.: battle.distance > otherwise(reaches, battle.distance)

rolls:
  blast:
    kind: save_against
    applies: not kills
    roll: {like: named_save, bonus: own_save, fails: {there is no save: not filled(dc)}}
    dc: otherwise(dc, 0)
    damage: {like: to_the_foe, dice: you.damage}

answer: It takes off {damage} hit points on average.
chances:
  dropped: {label: The foe drops to 0 hit points, when: kills or not spares and blast.damage >= foe.hp}
amounts:
  damage: {label: Hit points lost, value: "foe.hp if kills else min(blast.damage, foe.hp - 1) if spares else blast.damage"}
effects:
  wound: {lower: {foe.hp: damage}}
  slay: {when: kills, set: {foe.failures: 3}}
  show_yourself: {like: shows_you}
slots: {damage: you.damage, kills_up_to: kills_up_to, dc: dc, save: save, spares: spares, range: reaches}

examples:
  - text: A lich speaks the word at a fighter who has 94 hit points left.
    counting: That is under 100, so there is nothing to roll.
    given: {foe.hp: 94}
    expect: {dropped: 1, damage: 94}
  - given: {foe.hp: 101}
    expect: {dropped: 0}
