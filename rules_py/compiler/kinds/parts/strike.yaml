# One attack with one weapon.
slots:
  roll: {type: die_roll, inline: true}
  times: {type: number, default: 1}
  damage: {type: damage, optional: true}
  critical_from: {type: number, optional: true}
  critical_lands: {type: flag, default: false}
  always_critical: reasons
  parry: {type: number, default: 0}
  may_parry: {type: flag, hidden: true}
  on_a_miss: {type: damage, optional: true}
  rider: {type: save_against, optional: true}
  knockdown: {type: save_against, optional: true}
  stray: {type: stray, optional: true}
  ac: {type: number, hidden: true}
  again: {type: flag, hidden: true}
  worn: {type: number, hidden: true}
  stray_worn: {type: number, hidden: true}
values:
  may_stray: filled(stray) and stray.when and count(stray.targets) > 0
  beyond_the_die: ac > most(roll.die) + swing.added
  in_range: swing.natural >= otherwise(critical_from, most(roll.die))
  parried: parry > 0 and may_parry and swing.passed and not in_range and swing.total < ac + parry
  lands: swing.passed or (critical_lands and in_range and not swing.doomed)
  hit: lands and not parried if parry > 0 else lands
  critical: hit and (always_critical or in_range)
  with_miss: wound.dealt + scratch.dealt if filled(on_a_miss) else wound.dealt
  dealt: with_miss + venom.damage if filled(rider) else with_miss
steps:
  - {roll: swing, kind: roll, needs: ac, again: again}
  - when: swing.is_plain and not beyond_the_die
    say: Against AC {ac} it takes {ac - swing.added} or more on the die, so it hits {hit} of the time.
    varying: false
  - {when: swing.is_plain and beyond_the_die, say: "No total reaches AC {ac}, so it hits {hit} of the time.", varying: false}
  - {when: swing.is_plain, say: "The AC is {ac}, and it hits {hit} of the time.", varying: true}
  - {when: not swing.is_plain, say: "Against AC {ac}, it hits {hit} of the time."}
  - when: swing.is_plain and not roll.faces_decide and beyond_the_die
    why: "{roll.label} can't hit AC {ac}: the most that it can roll is {most(roll.die) + swing.added}."
  - {when: parry > 0, why: "The target adds {parry} to its AC against the first attack that this turns into a miss."}
  - {roll: wound, kind: damage, when: filled(damage) and hit, is_critical: critical, worn: worn if damage.wears else 0}
  - {when: always_critical, why: "Every hit is critical: {always_critical.why}."}
  - {roll: scratch, kind: on_a_miss, when: filled(on_a_miss) and not hit, explained: false}
  - {roll: venom, kind: rider, when: filled(rider) and rider.applies and hit}
  - {roll: footing, kind: knockdown, when: filled(knockdown) and knockdown.applies and hit}
  - {when: filled(damage), say: "Counting misses, one attack deals {dealt}."}
  - when: may_stray and not hit
    steps:
      - {roll: wild, kind: stray}
      - roll: stray_wound
        kind: damage
        when: filled(damage) and wild.hit
        is_critical: wild.natural >= otherwise(critical_from, most(stray.roll.die))
        worn: stray_worn if damage.wears else 0
        explained: false
  - when: may_stray
    say: It misses {not hit} of the time, so in all it hits a bystander {wild.hit} of the time.
facts:
  hit: hit
  critical: critical
  dealt: dealt
  parried: parried
  knocks_down: footing.failed
  lost: wound.lost
  stray_hit: wild.hit
  stray_dealt: stray_wound.dealt
  stray_lost: stray_wound.lost
