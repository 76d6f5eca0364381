title: Critical Strike
summary: Your natural 20 hits harder, and can damage armor.
keywords: [crit, critical hit, natural 20, nat 20, advantage on damage, bludgeoning, piercing, slashing, sunder]
glance:
  When: Your attack roll is a natural 20
  It beats: Any defend roll that isn't a natural 20
  You roll: Your damage, with advantage
  To armor: "{armor_wear}, if your damage type matches its weight"
text: |
  When your [attack](attack) roll is a natural 20, you make a Critical Strike. It beats any defend roll that isn't
  a natural 20 too, and you roll your damage with advantage.

  ## Damage to armor

  A Critical Strike also damages one weight of [armor](armor), according to its type of damage.

  | Damage type | What it does |
  |---|---|
  | Bludgeoning | {armor_wear} to heavy armor |
  | Piercing | {armor_wear} to medium armor |
  | Slashing | {armor_wear} to light armor |

  That damage lasts, and weakens the armor until it is repaired.

  The odds on this page are for a Critical Strike that has landed. [Attack](attack) gives the chance of making one.

values:
  is_critical: true

notes: {like: foe_armor_notes}

rolls:
  blow:
    kind: hit
    is_critical: is_critical
    damage: {like: your_damage}

answer: A Critical Strike deals {damage} damage on average, against {ordinary_damage} for an ordinary hit.
chances:
  dropped: {label: It drops the foe to 0 hit points, when: blow.damage >= foe.hp, tone: good}
  standing: {label: The foe is still standing, when: blow.damage < foe.hp, tone: mixed}
  ordinary_dropped: {label: An ordinary hit would drop it, when: blow.damage >= foe.hp, suppose: {is_critical: false}}
amounts:
  damage: {label: Damage after armor, value: blow.damage}
  ordinary_damage: {label: Damage of an ordinary hit, value: blow.damage, suppose: {is_critical: false}}
  armor_damage: {label: Damage to the foe's Armor Total, value: blow.wear}
  modifier_after: {label: Its Armor Modifier afterwards, value: blow.soak_after}
charts: [foe.armor]

examples:
  - text: >-
      The higher of two d8s averages 5.8125, where one averages 4.5. Your 1d8+3 loses 2 to an Armor Total of 4, so
      it averages 6.8125 in place of 5.5. It is slashing and the armor is light, so the Total also loses 2.5 on average.
    given: {you.damage: 1d8+3, you.damage_type: slashing, foe.armor: 4, foe.armor_weight: light}
    expect: {damage: 109/16, ordinary_damage: 11/2, armor_damage: 5/2}
  - text: >-
      The higher of two d6s averages 161/36. So at a table that rolls each die twice, 2d6 against no armor averages
      161/18, or about 8.9, in place of 7.
    given: {you.damage: 2d6, foe.armor: 0, ruling.damage_advantage: each_die}
    expect: {damage: 161/18, ordinary_damage: 7}
  - text: >-
      A flat 10 bludgeoning meets heavy armor with a Total of 6, which falls to 5, 4, 3 or 2. If the armor is damaged
      first, it soaks 2, 2, 1 or 1 in place of 3, and the strike averages 8.5.
    given: {you.damage: 10, you.damage_type: bludgeoning, foe.armor: 6, foe.armor_weight: heavy, ruling.armor_order: wear_first}
    expect: {damage: 17/2, ordinary_damage: 7, modifier_after: 3/2}
