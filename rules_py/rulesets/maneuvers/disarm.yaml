title: Disarm
summary: Snatch a foe's item, or knock it loose.
keywords: [snatch, steal, take weapon, drop weapon, kick away, sleight of hand, nimbleness, take sword,
  knock weapon out of hand]
glance:
  Cost: Your action
  Needs: A free hand; a visible item; a foe in reach, your [size](size) or smaller
  You roll: Sleight of Hand
  They resist with: A [Fortitude or Dexterity](ruling.held_item) save
  On a success: You beat the save. Take the item, or it drops and you may kick it up to {kick_distance} ft
text: |
  You go for an item that another creature holds. You need a free hand, and the creature must be in your reach and no
  [larger](size) than you. The item must be visible, and it can't be built into the creature's armor.

  Roll a Sleight of Hand check. Your result is the **nimbleness** of the disarm. The target makes a Fortitude or
  Dexterity [save](save), with the nimbleness as the [DC](dc). It can use Fortitude
  [only for an item in its hand](ruling.held_item).

  ## If the save fails

  Choose one:

  - **Take it.** The item ends up in the hand that you used.
  - **Knock it loose.** The item drops, and you may kick it up to {kick_distance} ft in any direction.

  Its owner can [pick it up](pick-up) again, or Disarm whoever took it.

  ## Smaller creatures

  Against a creature {size_gap} or more sizes smaller than you, this action's Sleight of Hand checks have
  **[disadvantage](advantage)**. That is the reverse of [Grapple](grapple) and [Shove](shove), where your size helps.

inputs:
  in_hand: {label: The item is in the foe's hand, type: flag, default: true, place: main}
  item_visible: {label: The item is visible, type: flag, default: true}
  built_in: {label: The item is built into the foe's armor, type: flag}
  own_weapon: {label: "The item is your own weapon, which the foe took", type: flag}
  item_is:
    {label: You, type: choice, options: {taken: Take it, dropped: Knock it loose, kicked: Kick it away}, place: outcome}
  rolled: {like: already_rolled, label: The nimbleness you rolled}

forbidden:
  You can't disarm a creature larger than you.: foe.size > you.size
  You need a free hand to disarm.: not free_hand or hands_full
  The foe must be in your reach.: out_of_reach
  The item must be visible.: not item_visible
  You can't take an item that is built into the foe's armor.: built_in
set_aside:
  The foe has already lost its weapon.: foe.disarmed and in_hand and not own_weapon
  The foe doesn't have your weapon.: own_weapon and not (you.disarmed and you.lost_weapon == 'taken')

notes:
  like: dodge_notes
  The item is not in the foe's hand, so the foe must save with Dexterity.: not in_hand
  By your ruling, the foe must save with Fortitude for an item in its hand.: in_hand and ruling.held_item == 'fortitude'

rolls:
  snatch:
    like: maneuver
    check:
      like: your_roll
      label: your Sleight of Hand check
      bonus: you.sleight
      disadvantage: {the foe is much smaller: much_smaller}
      rolled: rolled
    choice: ruling.save_choice
    saves:
      Fortitude: {like: fortitude_save, when: in_hand}
      Dexterity: {like: dexterity_save, when: not in_hand or ruling.held_item == 'either'}

answer: You disarm the foe {disarmed} of the time.
chances:
  disarmed: {label: Disarmed, when: snatch.landed, tone: good}
  resisted: {label: Resisted, when: snatch.saved, tone: bad}
effects:
  take: {when: disarmed and in_hand and not own_weapon, set: {foe.disarmed: true, foe.lost_weapon: item_is}}
  take_back: {when: disarmed and own_weapon, set: {you.disarmed: false, you.lost_weapon: "'gone'"}}
charts: [you.sleight, foe.fortitude, foe.dexterity]
rulings: []

examples:
  - text: >-
      With Sleight of Hand +3, you grab for the sword in a guard's fist. He is strong but slow: Fortitude +4,
      Dexterity −1.
    counting: >-
      He saves with Fortitude, so your die must beat his by 2 or more: 18 + 17 + … + 1 = 171 of the 400 pairs of d20s.
    given: {you.sleight: 3, foe.fortitude: 4, foe.dexterity: -1}
    expect: {disarmed: 171/400}
  - text: You go for the keys tucked under his arm instead, so he must save with Dexterity.
    counting: >-
      His die must beat yours by 4 or more, which happens in 16 + 15 + … + 1 = 136 of the 400 pairs. You win the other
      264.
    given: {you.sleight: 3, foe.fortitude: 4, foe.dexterity: -1, in_hand: false}
    expect: {disarmed: 33/50}
  - given: {you.sleight: 3, foe.fortitude: -1, foe.dexterity: 4}
    expect: {disarmed: 171/400}
