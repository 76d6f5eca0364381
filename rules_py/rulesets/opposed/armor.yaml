title: Armor
summary: Armor takes the edge off every hit, until it wears out.
keywords: [armour, soak, damage reduction, DR, protection, shield, durability, repair, broken armor]
glance:
  Armor Total: All your equipment's armor, added up
  Armor Modifier: Your Total ÷ {armor_divisor}, [rounded](ruling.armor_rounding)
  When you take damage: Subtract your Modifier
  Wear: A [Critical Strike](critical-strike) can do {armor_wear}, which lasts until repaired
text: |
  Add up the armor that all of your equipment gives. That is your **Armor Total**. Divide it by {armor_divisor} and
  [round it](ruling.armor_rounding) for your **Armor Modifier**.

  Each time you take damage, subtract your Armor Modifier from it. Your table decides
  [whether that can leave nothing](ruling.minimum_damage).

  ## Damaged armor

  Your Armor Total can take lasting damage. A [Critical Strike](critical-strike)
  [takes {armor_wear} off it](ruling.armor_order) if the strike is bludgeoning against heavy armor, piercing against
  medium, or slashing against light.

  Work out your Modifier from the damaged Total until the armor is repaired. Repair isn't always possible, and the
  combat rules don't say how it is done: ask your GM.

inputs:
  critical: {label: The hit is a Critical Strike, type: flag}
  foe.damage_type: {place: situation}
  you.armor_weight: {place: situation}

notes:
  A {foe.damage_type} Critical Strike does {armor_wear} to your {you.armor_weight} armor.: >-
    critical and you.armor > 0 and foe_wears_armor
  A {foe.damage_type} Critical Strike damages only {foe_match} armor, and yours is {you.armor_weight}.: >-
    critical and you.armor > 0 and not foe_wears_armor and foe.damage_type != 'other'
  Only a bludgeoning, piercing or slashing Critical Strike damages armor.: critical and you.armor > 0 and foe.damage_type == 'other'

rolls:
  blow:
    kind: hit
    is_critical: critical
    damage: {like: foe_damage}

answer: You take {damage} damage on average. With no armor, you would take {damage_without}.
chances:
  unhurt: {label: You take no damage, when: blow.damage == 0, tone: good}
  hurt: {label: You are hurt but standing, when: 0 < blow.damage < you.hp, tone: bad}
  dropped: {label: You drop to 0 hit points, when: blow.damage >= you.hp, tone: awful}
amounts:
  damage: {label: Damage after armor, value: blow.damage}
  damage_without: {label: Damage with no armor, value: blow.damage, suppose: {you.armor: 0}}
  modifier: {label: Your Armor Modifier, value: blow.soak}
  armor_damage: {label: Damage to your Armor Total, value: blow.wear, given: critical}
off_turn: true
effects:
  wound: {like: wound_you}
charts: [you.armor]

examples:
  - text: A spear hits you for 1d8. Your mail and shield give you an Armor Total of 7.
    counting: >-
      That is a Modifier of 3, so the hit deals 0, 0, 0, 1, 2, 3, 4 or 5, which averages 15/8. That is more than the
      1.5 that you would get by taking 3 off the average roll.
    given: {you.armor: 7, foe.damage: 1d8}
    expect: {modifier: 3, damage: 15/8, unhurt: 3/8, damage_without: 9/2}
  - given: {you.armor: 7, foe.damage: 1d8, ruling.armor_rounding: up}
    expect: {modifier: 4, damage: 5/4, unhurt: 1/2}
  - given: {you.armor: 2, you.armor_weight: medium, foe.damage_type: piercing, critical: true}
    expect: {armor_damage: 7/4}
