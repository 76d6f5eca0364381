title: Critical Strike
summary: Your natural 20 hits harder, and can damage armor.
keywords: [crit, critical hit, natural 20, nat 20, advantage on damage, bludgeoning, piercing, slashing, sunder]
glance:
  When: You attack with a [natural 20](natural-20)
  It beats: Any defend roll but a natural 20
  You roll: Damage, with [advantage](advantage)
  To armor: "{armor_wear}: bludgeoning to heavy, piercing to medium, slashing to light"
text: |
  When your [attack](attack) roll is a [natural 20](natural-20), you make a Critical Strike. It beats any defend roll
  but [another natural 20](ruling.both_natural), and you roll your damage with [advantage](advantage).

  ## Damage to armor

  Each of these types of damage also harms one weight of [armor](armor).

  | Damage type | What it does |
  |---|---|
  | Bludgeoning | {armor_wear} to heavy armor |
  | Piercing | {armor_wear} to medium armor |
  | Slashing | {armor_wear} to light armor |

  That [comes off](ruling.armor_order) the target's [Armor Total](armor-total), and weakens its
  [Armor Modifier](armor-modifier) until the armor is repaired.

  The odds here are for a Critical Strike that has landed. [Attack](attack) gives your chance of making one.

values:
  is_critical: true

forbidden:
  You are Stunned, so you take no actions.: you.stunned
set_aside:
  You are Prone, and standing up takes your whole turn.: you.prone
notes: {like: foe_armor_notes}

rolls:
  blow:
    kind: hit
    is_critical: is_critical
    damage: {like: your_damage}

answer: You deal {damage} damage on average. An ordinary hit would deal {ordinary_damage}.
chances:
  dropped: {label: It drops the foe to 0 hit points, when: blow.damage >= foe.hp, tone: good}
  standing: {label: The foe is still standing, when: blow.damage < foe.hp, tone: mixed}
  ordinary_dropped: {label: An ordinary hit would drop it, when: blow.damage >= foe.hp, suppose: {is_critical: false}}
amounts:
  damage: {label: Damage after armor, value: blow.damage}
  ordinary_damage: {label: Damage of an ordinary hit, value: blow.damage, suppose: {is_critical: false}}
  armor_damage: {label: Damage to the foe's Armor Total, value: blow.wear}
  modifier_after: {label: Its Armor Modifier afterwards, value: blow.soak_after}
effects:
  wound: {like: wound_foe}
  use_a_defense: {when: not foe.overwhelmed and not foe.prone, set: {foe.defended: "min(foe.attacks, foe.defended + 1)"}}
charts: [foe.armor]

examples:
  - text: You roll a natural 20, and your sword (1d8+3, slashing) bites into light armor with a Total of 4.
    counting: >-
      The higher of two d8s averages 5.8125, where one averages 4.5. Add 3 and take off the Modifier of 2, for 6.8125
      instead of 5.5. The Armor Total also loses 1d4, or 2.5 on average.
    given: {you.damage: 1d8+3, you.damage_type: slashing, foe.armor: 4, foe.armor_weight: light}
    expect: {damage: 109/16, ordinary_damage: 11/2, armor_damage: 5/2}
  - given: {you.damage: 2d6, foe.armor: 0, ruling.damage_advantage: each_die}
    expect: {damage: 161/18, ordinary_damage: 7}
  - text: >-
      Your maul crashes into heavy armor with a Total of 6, for 10 bludgeoning damage. At your table, armor is damaged
      before it soaks.
    counting: >-
      The 1d4 leaves a Total of 5, 4, 3 or 2, which soaks 2, 2, 1 or 1 instead of 3. So the strike averages 8.5.
    given: {you.damage: 10, you.damage_type: bludgeoning, foe.armor: 6, foe.armor_weight: heavy, ruling.armor_order: wear_first}
    expect: {damage: 17/2, ordinary_damage: 7, modifier_after: 3/2}
