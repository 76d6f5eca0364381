title: Break
summary: Smash a creature's weapon or armor.
keywords: [sunder, smash, destroy, shatter, destruction, repair, force, break armor, fiber, fibre, gear]
glance:
  Cost: Your action
  Needs: A foe in reach; a weapon of higher [break value](break-value), or an object that permits Break
  You roll: Destruction, usually with [disadvantage](advantage)
  They resist with: A Dexterity [save](save), if you meet the break value
  On a success: You beat the save, and the item is [broken](broken)
text: |
  You try to destroy the gear of a creature in your reach. You must either:

  - wield an object that permits Break, or
  - have a weapon whose [break value](break-value) is higher than the item's. An equal value is not enough.

  ## Making the attempt

  1. **Pick the item:** a weapon that the target wields, or its outermost layer of armor that still works, whether
     that layer is armor or fiber.
  2. **Roll a Destruction check.** You have [disadvantage](advantage) unless the target is [prone](prone),
     [incapacitated](incapacitated) or at [speed](speed) 0. Your result is the **force** of the break.
  3. **Compare the force with the item's break value.** If the force is lower, the item holds. Otherwise the wearer
     makes a Dexterity [save](save), with [that same force](ruling.break_roll) as the [DC](dc).
  4. **On a failed save** the item is [broken](broken), and can't be used.

  ## Repair

  Broken weapons and armor can be repaired. For the price and the time, see the game's rules for services, which
  aren't on this site.

inputs:
  breaking: {label: You go for, type: choice, options: {weapon: Its weapon, armor: Its armor}, place: situation}
  foe.armor_break_value: {place: situation}
  break_value:
    label: One break value for all its gear
    type: number
    min: 0
    optional: true
    belongs_to: foe
    place: situation
    help: It counts in place of its weapon's and its armor's.
  breaking_tool: {label: You wield an object that permits Break, type: flag, belongs_to: you}
  item_exposed: {label: The item is a wielded weapon or the outermost working armor, type: flag, default: true}
  foe.incapacitated: {help: "This lifts your disadvantage, and ends its Dodge."}
  foe.immobile: {help: "This lifts your disadvantage, and ends its Dodge."}
  rolled: {like: already_rolled, label: The force you rolled}

values:
  item_value: otherwise(break_value, foe.weapon_break_value if breaking == 'weapon' else foe.armor_break_value)
  easy_target: foe.prone or foe.incapacitated or foe.immobile

forbidden:
  You need an object that permits Break, or a weapon whose break value is higher than the item's {item_value}.:
    not breaking_tool and weapon_break_value <= item_value
  You can break only a weapon that the foe wields, or its outermost working layer of armor.: not item_exposed
  You have lost your weapon, and have no object that permits Break.: you.disarmed and not breaking_tool
  The foe must be in your reach.: out_of_reach
set_aside:
  The foe has already lost its weapon.: breaking == 'weapon' and foe.disarmed
  Its armor is already broken.: breaking == 'armor' and foe.armor_broken

notes:
  like: dodge_notes
  Its {breaking} has a break value of {item_value}.: filled(break_value) or breaking == 'armor'
  Break's usual disadvantage doesn't apply to a foe that is prone, incapacitated or at speed 0.: easy_target

rolls:
  smash:
    like: maneuver
    check:
      like: your_roll
      label: your Destruction check
      bonus: you.destruction
      disadvantage: {"the foe is not prone, incapacitated or at speed 0": not easy_target}
      rolled: rolled
    threshold: item_value
    saves:
      Dexterity: {like: dexterity_save}

answer: You break the item {broken} of the time.
chances:
  broken: {label: Broken, when: smash.landed, tone: good}
  saved: {label: The foe saves, when: smash.saved, tone: mixed}
  too_weak: {label: Too little force, when: not smash.reached, tone: bad}
effects:
  weapon: {when: broken and breaking == 'weapon', set: {foe.disarmed: true, foe.lost_weapon: "'gone'"}}
  armor: {when: broken and breaking == 'armor', set: {foe.armor_broken: true}}
charts: [you.destruction, foe.weapon_break_value, foe.dexterity]
rulings: [break_roll]

examples:
  - text: >-
      A knight (Dexterity +2) lies prone. You bring your maul down on her breastplate, Destruction +6 against a break
      value of 15.
    counting: >-
      You meet the break value on a 9 or more. Those twelve forces beat 12, 13, … 19 and then (four times) all 20
      faces of her save: 204 of the 400 pairs of d20s.
    given: {you.destruction: 6, foe.dexterity: 2, breaking: armor, foe.armor_break_value: 15, foe.prone: true}
    expect: {broken: 51/100, saved: 9/100, too_weak: 2/5}
  - text: You try the same blow while she is on her feet, so you have disadvantage.
    counting: >-
      Both d20s must show 9 or more, which happens 12/20 × 12/20 = 9/25 of the time. In the other 16/25 she doesn't
      even need to save.
    given: {you.destruction: 6, foe.dexterity: 2, breaking: armor, foe.armor_break_value: 15}
    expect: {too_weak: 16/25}
  - given: {foe.weapon_break_value: 15, weapon_break_value: 15}
    allowed: false
  - given: {you.disarmed: true}
    allowed: false
