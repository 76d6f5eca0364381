# One or more attacks on one target. A total that meets its AC hits.
slots:
  ac: number
  strikes: {type: strike, many: true, sees: [tried_earlier, hit_earlier, hurt_just_before, felled_earlier]}
carries: {worn_before: wear}
values:
  worn_before: 0
steps:
  - set: {attacks: 0, hits: 0, criticals: 0, damage: 0, wear: 0, stray_hits: 0, stray_damage: 0, stray_wear: 0}
  - set: {tried_earlier: 0, hit_earlier: 0, hurt_just_before: 0, felled_earlier: 0, parries: 0}
  - each: weapon
    of: strikes
    steps:
      - repeat: weapon.times
        label: attack
        counter: number
        steps:
          - {roll: blow, kind: weapon, ac: ac, again: number > 1, may_parry: parries == 0, worn: worn_before + wear, stray_worn: stray_wear}
          - set:
              hits: hits + count(blow.hit)
              criticals: criticals + count(blow.critical)
              damage: damage + blow.dealt
              tried_earlier: 1
              hit_earlier: count(hit_earlier > 0 or blow.hit)
              hurt_just_before: count(blow.hit and blow.dealt > 0)
              felled_earlier: count(felled_earlier > 0 or blow.knocks_down)
              stray_hits: stray_hits + count(blow.stray_hit)
              stray_damage: stray_damage + blow.stray_dealt
          - when: weapon.parry > 0
            set: {parries: parries + count(blow.parried)}
          - when: weapon.damage.wears
            set: {wear: wear + blow.lost, stray_wear: stray_wear + blow.stray_lost}
      - set: {attacks: attacks + weapon.times}
  - {when: attacks > 1, say: "Each of the {attacks} attacks has its own roll, and they add up."}
facts:
  hits: hits
  criticals: criticals
  damage: damage
  wear: wear
  stray_hits: stray_hits
  stray_damage: stray_damage
  last_hurt: hurt_just_before > 0
  parried: parries > 0
  knocked_down: felled_earlier > 0
