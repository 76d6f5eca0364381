title: Overwhelm the weak
summary: It takes down a foe that has few enough hit points.
under: cast-a-spell
keywords: [sleep, power word stun, death glare, slaying bow, hit point threshold]
glance:
  They resist with: Their hit points, and any [save](saving-throw)
text: |
  Some spells and monsters take down a creature only if its hit points are at or under a limit, which may be rolled. A
  creature that has more may take damage instead. Any save spares it both, unless that comes only as its later turns end.

inputs:
  up_to: {label: The limit, type: dice, default: 5d8, help: In hit points.}
  gives:
    label: It leaves the foe
    type: words
    options: {stunned: Stunned, unconscious: Asleep until hurt}
    help: If empty, it drops to 0 hit points.
  kills: {label: What it drops dies, type: flag, place: hidden}
  dc: {like: difficulty, label: DC of a save, optional: true, default: ~, place: situation}
  save: {like: saves, default: wisdom, place: situation}
  saves_later: {label: The save comes only as its turns end, type: flag, place: hidden}
  you.damage: {default: 0, belongs_to: roll, help: To a foe that is over the limit.}
  damage_type: {like: damage_types, label: Damage type, fold: Saves and resistances}
  is_magic: {label: It is a spell or other magic, type: flag, fold: Saves and resistances}
  reaches: {like: feet, label: Range, optional: true, place: hidden, help: "If empty, any distance."}

values:
  like: save_values
  sleeps: has(gives, 'unconscious')
  is_immune: >-
    count(apart_from(gives, foe.condition_immunities)) < count(gives)
    or sleeps and is_magic and has(foe.condition_immunities, 'charmed')

forbidden:
  like: untargetable
  The foe is out of range.: battle.distance > otherwise(reaches, battle.distance)
  The terms of this ability aren't met.: not terms_met
  It has no effect on a creature of this type.: wrong_type

rolls:
  attempt:
    kind: save_against
    roll: {like: named_save, bonus: own_save, fails: {there is no save: not filled(dc)}}
    dc: otherwise(dc, 0)
    half: false
    damage: {like: to_the_foe, dice: you.damage}

steps:
  - {roll: limit, label: the limit, dice: up_to}

answer: It takes the foe down {falls} of the time.
chances:
  falls: {label: The foe goes down, when: limit.total >= foe.hp and (attempt.failed or saves_later) and not is_immune}
  saved: {label: The foe makes the save, when: attempt.saved, given: filled(dc)}
amounts:
  damage: {label: "Damage, counting saves", value: attempt.damage if limit.total < foe.hp else 0, given: most(you.damage) > 0}
effects:
  wound: {lower: {foe.hp: damage}}
  fell: {when: falls and count(gives) == 0, lower: {foe.hp: 10000}}
  slay: {when: falls and kills, set: {foe.failures: 3}}
  afflict: {when: falls, give: gives, until: "'dozing' if sleeps else 'saved' if saves_later else 'never'", saved: saved}
  doze: {when: falls and sleeps, set: {foe.dozing: true}}
  show_yourself: {like: shows_you}
slots:
  {up_to: up_to, gives: gives, kills: kills, dc: dc, save: save, saves_later: saves_later, damage: you.damage, magic: is_magic,
   range: reaches, needs: needs, like: type_slots}

examples:
  - text: A spell puts to sleep a creature with up to 2d8 hit points. The bandit has 11.
    counting: Of the 64 rolls, 6 + 5 + 4 + 3 + 2 + 1 come to 11 or more.
    given: {up_to: 2d8, gives: unconscious, foe.hp: 11}
    expect: {falls: 21/64}
  - given: {up_to: 20, dc: 11, foe.wisdom: 0, you.damage: 3d8, foe.hp: 20}
    expect: {falls: 1/2, damage: 0}
  - given: {up_to: 20, dc: 11, foe.wisdom: 0, you.damage: 3d8, foe.hp: 21}
    expect: {falls: 0, damage: 27/4}
