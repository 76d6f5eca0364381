title: Break
summary: Smash a creature's weapon or armor.
keywords: [sunder, smash, destroy, shatter, repair, mend, fix, break value, force, armor, armour, fiber, fibre, gear]
glance:
  Cost: Your action
  Needs: A foe in reach, and an object that permits Break or a weapon with a higher break value than the item's
  You roll: Destruction, usually with disadvantage
  They resist with: A Dexterity save, if your roll reaches the item's break value
  On a success: The item is [broken](broken)
text: |
  You try to destroy the gear of a creature in your reach. To try, you need one of these:

  - to wield an object that permits Break, or
  - to have a weapon whose break value is higher than the item's. An equal value is not enough.

  ## Making the attempt

  1. **Pick the item:** a weapon that the target wields, or its outermost layer of armor that still works,
     whether that layer is armor or fiber.
  2. **Roll a Destruction check.** It has disadvantage unless the target is [prone](prone), is
     [incapacitated](incapacitated) or has a speed of 0. Your result is the **force** of the break.
  3. **Compare the force with the item's break value.** If the force is lower, the item holds. If it is equal
     or higher, the wearer makes a Dexterity save, with the force as its DC.
  4. **On a failed save** the item is [broken](broken), and can't be used.

  ## Repair

  Broken weapons and armor can be repaired. What that costs and how long it takes lie outside these rules.

inputs:
  break_value: {label: The item's break value, type: number, default: 12, min: 0, belongs_to: foe}
  weapon_break_value: {label: Your weapon's break value, type: number, default: 16, min: 0, belongs_to: you}
  breaking_tool: {label: You wield an object that permits Break, type: flag, belongs_to: you}
  item_exposed: {label: The item is a wielded weapon or the outermost working armor, type: flag, default: true}
  foe.incapacitated: {help: "This lifts your disadvantage, and ends its Dodge."}
  foe.immobile: {help: "This lifts your disadvantage, and ends its Dodge."}
  rolled: {like: already_rolled, label: The force you rolled}

values:
  easy_target: foe.prone or foe.incapacitated or foe.immobile

forbidden:
  You need an object that permits Break, or a weapon whose break value is higher than the item's {break_value}.:
    not breaking_tool and weapon_break_value <= break_value
  You can break only a weapon that the foe wields, or its outermost working layer of armor.: not item_exposed
  The foe must be in your reach.: not in_reach

notes:
  like: dodge_notes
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
    threshold: break_value
    saves:
      Dexterity: {like: dexterity_save}

answer: You break the item {broken} of the time.
chances:
  broken: {label: Broken, when: smash.landed, tone: good}
  saved: {label: The foe saves, when: smash.saved, tone: mixed}
  too_weak: {label: Too little force, when: not smash.reached, tone: bad}
charts: [you.destruction, break_value, foe.dexterity]
rulings: [break_roll, rolls, advantage]

examples:
  - text: >-
      Destruction +6 reaches a break value of 15 on a 9 or more. Against a prone foe with Dexterity +2, those
      twelve forces beat 12, 13, … 19 and then (four times) all 20 faces of its save: 204 of the 400 pairs of d20s.
    given: {you.destruction: 6, foe.dexterity: 2, break_value: 15, weapon_break_value: 16, foe.prone: true}
    expect: {broken: 51/100, saved: 9/100, too_weak: 2/5}
  - text: >-
      If the foe is on its feet, you have disadvantage, and both d20s must show 9 or more. That happens
      12/20 × 12/20 = 9/25 of the time. In the other 16/25 the foe doesn't even need to save.
    given: {you.destruction: 6, foe.dexterity: 2, break_value: 15, weapon_break_value: 16}
    expect: {too_weak: 16/25}
  - text: A weapon with a break value of 15 can't break an item whose value is also 15.
    given: {break_value: 15, weapon_break_value: 15}
    allowed: false
