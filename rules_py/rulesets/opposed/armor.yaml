title: Armor
summary: Armor takes the edge off every hit, until it wears out.
keywords: [armour, soak, damage reduction, DR, protection, shield, durability]
glance:
  Armor Total: The armor of all your equipment, added up
  Armor Modifier: Your Total ÷ {armor_divisor}
  When you take damage: Subtract your Modifier
  Wear: Damage to your Total lasts until it is repaired
text: |
  Add up the armor that all of your equipment gives. That is your **Armor Total**. Divide it by {armor_divisor} for
  your **Armor Modifier**.

  Each time you take damage, subtract your Armor Modifier from it.

  ## Damaged armor

  Your Armor Total can take lasting damage. A [Critical Strike](critical-strike) does {armor_wear} to it, if it is
  bludgeoning against heavy armor, piercing against medium, or slashing against light.

  Your Modifier follows the damaged Total until the armor is repaired. Repair is not always possible.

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

answer: A hit deals you {damage} damage on average, against {damage_without} with no armor.
chances:
  unhurt: {label: You take no damage, when: blow.damage == 0, tone: good}
  hurt: {label: You are hurt but standing, when: 0 < blow.damage < you.hp, tone: bad}
  dropped: {label: You drop to 0 hit points, when: blow.damage >= you.hp, tone: awful}
amounts:
  damage: {label: Damage after armor, value: blow.damage}
  damage_without: {label: Damage with no armor, value: blow.damage, suppose: {you.armor: 0}}
  modifier: {label: Your Armor Modifier, value: blow.soak}
  armor_damage: {label: Damage to your Armor Total, value: blow.wear, given: critical}
charts: [you.armor]

examples:
  - text: >-
      An Armor Total of 7 gives a Modifier of 3. A hit for 1d8 then deals 0, 0, 0, 1, 2, 3, 4 or 5, which averages
      15/8. That is more than the 1.5 that you would get by taking 3 off the average roll.
    given: {you.armor: 7, foe.damage: 1d8}
    expect: {modifier: 3, damage: 15/8, unhurt: 3/8, damage_without: 9/2}
  - text: At a table that rounds up, the same armor has a Modifier of 4. It stops half of those hits, and they average 10/8.
    given: {you.armor: 7, foe.damage: 1d8, ruling.armor_rounding: up}
    expect: {modifier: 4, damage: 5/4, unhurt: 1/2}
  - text: >-
      A piercing Critical Strike hits your medium armor, which has a Total of only 2. The 1d4 takes off 1, 2, 2 or 2,
      which averages 7/4.
    given: {you.armor: 2, you.armor_weight: medium, foe.damage_type: piercing, critical: true}
    expect: {armor_damage: 7/4}
