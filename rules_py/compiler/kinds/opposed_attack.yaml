# Attacker and defender both roll. The die's best face is a critical, and beats any roll that isn't one.
slots:
  attack: die_roll
  defense: {type: die_roll, sees: [attack_number]}
  times: {type: number, default: 1}
  ties_hit: {type: flag, default: true}
  both_natural: {type: word, options: [totals, attacker, defender], default: totals}
  undefended: {type: flag, default: false}
  damage: {type: damage, optional: true}
carries: {worn_before: wear, attacks_before: moves}
values:
  worn_before: 0
  attacks_before: 0
  deals_damage: filled(damage)
  wears: damage.wears
  wins_on_criticals: ahead if both_natural == 'totals' else both_natural == 'attacker'
steps:
  - set: {hits: 0, criticals: 0, critical_defenses: 0, dealt: 0, wear: 0}
  - repeat: times
    label: attack
    counter: number
    steps:
      - set: {attack_number: attacks_before + number}
      - {roll: strike, kind: attack, again: number > 1}
      - {roll: guard, kind: defense, when: not undefended}
      - {when: undefended, say: There is no defense roll.}
      - set:
          ahead: undefended or strike.total >= guard.total + (0 if ties_hit else 1)
          critical: strike.best and (not guard.best or wins_on_criticals)
          stopped: guard.best and not critical
          hit: critical or not (strike.best or strike.doomed or guard.best or not (ahead or guard.doomed))
      - say: >-
          {attack.label} lands {hit} of the time, and that includes a critical {critical} of the time.
          The defender stops it with a critical {stopped} of the time.
      - {roll: wound, kind: damage, when: deals_damage and hit, is_critical: critical, worn: worn_before + wear if wears else 0}
      - {when: deals_damage, say: "Counting misses, one attack deals {wound.dealt}."}
      - set:
          hits: hits + count(hit)
          criticals: criticals + count(critical)
          critical_defenses: critical_defenses + count(stopped)
          dealt: dealt + wound.dealt
      - {when: wears, set: {wear: wear + wound.lost}}
facts: {hits: hits, criticals: criticals, critical_defenses: critical_defenses, damage: dealt, wear: wear}
