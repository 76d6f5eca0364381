# A save against a DC, and any damage that it halves or prevents.
slots:
  roll: {type: die_roll, inline: true}
  applies: {type: flag, default: true}
  dc: number
  damage: {type: damage, optional: true}
  half: {type: flag, default: true}
  evasion: {type: flag, default: false}
values:
  evades: half and evasion
  is_hurt: filled(damage) and (not attempt.passed or (half and not evades))
steps:
  - when: applies
    steps:
      - {roll: attempt, kind: roll, needs: dc}
      - say: Against DC {dc}, {roll.label} succeeds {attempt.passed} of the time.
      - {roll: wound, kind: damage, when: is_hurt and attempt.passed, is_halved: true, cause: A save}
      - {roll: wound, kind: damage, when: is_hurt and not attempt.passed, is_halved: evades, cause: A failed save}
facts: {saved: attempt.passed, failed: applies and not attempt.passed, damage: wound.dealt, total: attempt.total}
