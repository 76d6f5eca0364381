# What one hit deals, through armor that a critical hit may wear.
slots:
  dice: dice
  plus: bonuses
  extra: {type: dice, default: 0}
  adds_extra: {type: flag, default: true}
  critical_extra: {type: dice, default: 0}
  least_face: {type: number, default: 1}
  best_of: {type: number, default: 1}
  divisor: {type: number, default: 1}
  factor: {type: number, default: 1}
  usual_type: {type: text, optional: true}
  part_divisor: {type: number, default: 1, sees: [part_type]}
  part_factor: {type: number, default: 1, sees: [part_type]}
  part_notes: {type: reasons, sees: [part_type]}
  minimum: {type: number, default: 0}
  critical: {type: word, options: [none, double_dice, whole, each_die], default: none}
  critical_dice: {type: dice, optional: true, of_dice: own_dice}
  armor: {type: number, default: 0}
  soak: {type: number, default: 0, sees: [armor_left]}
  soak_note: {type: text, optional: true, sees: [soaked]}
  wear: {type: dice, default: 0}
  wear_first: {type: flag, default: false}
  is_critical: {type: flag, hidden: true}
  cause: {type: word, options: [A hit, A failed save, A save], hidden: true}
  is_halved: {type: flag, hidden: true}   # by a save, which comes before the divisor
  worn: {type: number, hidden: true}   # what earlier hits have taken off the armor
values:
  armor_total: max(0, armor)
  armor_now: max(0, armor_total - worn)
  wears: armor > 0 and (least(wear) != 0 or most(wear) != 0)
  wears_now: wears and is_critical
  own_rule: filled(critical_dice) and is_critical
  special: is_critical and critical != 'none' and not filled(critical_dice)
  hit_dice: dice + plus if least(plus) != 0 or most(plus) != 0 else dice
  raised: hit_dice if least_face <= 1 else each_die_at_least(hit_dice, least_face)
  raised_extra: extra if least_face <= 1 else each_die_at_least(extra, least_face)
  raised_critical_extra: critical_extra if least_face <= 1 else each_die_at_least(critical_extra, least_face)
  damage_dice: >-
    critical_dice.raised if own_rule
    else doubled(raised) if special and critical == 'double_dice'
    else each_die_twice(raised) if special and critical == 'each_die' else raised
  extra_dice: >-
    critical_dice.raised_extra if own_rule
    else doubled(raised_extra) if special and critical == 'double_dice'
    else each_die_twice(raised_extra) if special and critical == 'each_die' else raised_extra
  rolls: best_of * (2 if special and critical == 'whole' else 1)
  with_extra: wound.total + more.total if has_extra else wound.total
  rolled_total: with_extra + brutal.total if has_critical_extra else with_extra
  any_extra: least(extra) != 0 or most(extra) != 0
  has_extra: adds_extra and any_extra
  has_critical_extra: least(critical_extra) != 0 or most(critical_extra) != 0
  through: max(minimum, (part_total if is_split else rolled_total) - soak_now)
  after_save: through // 2 if is_halved else through
  soak_now: soak_after if wear_first else soaked
  extra_rolls: 2 if special and critical == 'whole' else 1
  by_type: usual_type != ''
  first_named: word_at(types_of(dice, ''), 1)
  usual: first_named if usual_type == 'unknown' and first_named != '' else usual_type
  own_types: >-
    merged(types_of(hit_dice, usual), types_of(critical_dice.raised, usual)) if filled(critical_dice)
    else types_of(hit_dice, usual)
  types_with_extra: merged(own_types, types_of(extra, usual)) if any_extra else own_types
  types: merged(types_with_extra, types_of(critical_extra, usual)) if has_critical_extra else types_with_extra
  is_split: usual_type != '' and count(types) > 1
  first_type: word_at(types, 1)
  # What the first part lacks, to cover the soak and the minimum, comes off the next.
  may_fall_short: soak_now + minimum > least(part_of(hit_dice, usual, first_type)) or filled(critical_dice)
steps:
  - set: {armor_left: armor_now, soaked: soak}
  - when: armor > 0 and worn == 0
    steps: [why: "{soak_note}"]
  - set:
      lost: min(armor_now, max(0, wear)) if wears_now else 0
      armor_left: armor_now - lost if wears_now else armor_now
      soak_after: soak
  # These three roll the first part, which is all of the damage unless it has several types.
  - roll: wound
    dice: part_of(damage_dice, usual, first_type) if is_split else damage_dice
    count: rolls
    keep: 1
  - roll: more
    when: has_extra
    dice: part_of(extra_dice, usual, first_type) if is_split else extra_dice
    count: extra_rolls
    keep: 1
  - roll: brutal
    when: is_critical and has_critical_extra
    dice: part_of(raised_critical_extra, usual, first_type) if is_split else raised_critical_extra
  - when: is_split
    set:
      part_total: rolled_total
      owed: max(0, soak_now + minimum - part_total) if may_fall_short else 0
  - set: {dealt: after_save}
  - when: by_type
    steps:
      - set: {part_type: first_type, divided_by: part_divisor, times: part_factor}
      - {when: divided_by != 1 or times != 1, set: {dealt: dealt // divided_by * times}}
      - {when: part_notes, why: "{part_notes.why}."}
  - when: is_split
    each: place
    of: places(types)
    steps:
      - when: place > 1
        steps:
          - set: {part_type: "word_at(types, place)", divided_by: part_divisor, times: part_factor}
          - {roll: part, dice: "part_of(damage_dice, usual, part_type)", count: extra_rolls, keep: 1}
          - {roll: part_more, dice: "part_of(extra_dice, usual, part_type)", count: extra_rolls, keep: 1, when: has_extra}
          - {roll: part_brutal, dice: "part_of(raised_critical_extra, usual, part_type)", when: is_critical and has_critical_extra}
          - set:
              part_total: part.total + part_more.total + part_brutal.total - owed
              owed: max(0, -part_total) if may_fall_short else 0
              part_dealt: max(0, part_total) // 2 if is_halved else max(0, part_total)
          - {when: divided_by != 1 or times != 1, set: {part_dealt: part_dealt // divided_by * times}}
          - set: {dealt: dealt + part_dealt}
          - {when: part_notes, why: "{part_notes.why}."}
  - {when: divisor != 1 or factor != 1, set: {dealt: dealt // divisor * factor}}
  - {when: "plus.why != ''", say: "Added to the damage: {plus.why}."}
  - {when: is_split, say: "Each type of damage is worked out and rounded by itself: {types}."}
  - {when: least_face > 1, say: "A damage die that shows less than {least_face} counts as that."}
  - {when: best_of > 1, say: "It keeps the highest of {best_of} rolls of {part_of(hit_dice, usual, first_type) if is_split else hit_dice}."}
  - when: not (special or own_rule or is_halved or has_extra)
    say: "{cause} rolls {hit_dice}{' less armor' if armor > 0 else ''}, and deals {dealt}."
  - when: not (special or own_rule or is_halved) and has_extra
    say: "{cause} rolls {hit_dice} with {extra} more{', less armor' if armor > 0 else ''}, and deals {dealt}."
  - {when: is_halved, say: "{cause} halves the {hit_dice}, which then deals {dealt}."}
  - {when: own_rule and not has_extra, say: "A critical hit rolls {damage_dice}, and deals {dealt}."}
  - {when: own_rule and has_extra, say: "A critical hit rolls {damage_dice} with {extra_dice} more, and deals {dealt}."}
  - {when: special and critical == 'double_dice', say: "A critical hit rolls the damage dice twice, and deals {dealt}."}
  - {when: special and critical == 'whole', say: "A critical hit keeps the higher of two rolls of {hit_dice}, and deals {dealt}."}
  - {when: special and critical == 'each_die', say: "A critical hit keeps the higher of two rolls for each die, and deals {dealt}."}
  - {when: wears_now, say: "A critical hit takes {wear} off the armor, {'before' if wear_first else 'after'} the armor soaks it."}
facts: [dealt, lost, soaked, soak_after]
