title: Grapple
summary: Seize a creature no larger than you, and hold it.
keywords: [grab, wrestle, grip strength]
glance:
  Cost: Your action
  Needs: A free hand, and a foe in reach that is no larger than you
  You roll: Overpower
  They resist with: A Dexterity or Fortitude save, as they choose
  On a success: The foe is [grappled](grappled)
text: |
  Against a creature {size_gap} or more sizes smaller than you, you have advantage.

inputs:
  rolled: {label: The grip you rolled, type: number, optional: true, place: rolled}

forbidden:
  You can't grapple a creature larger than you.: foe.size > you.size
  You need a free hand to grapple.: not free_hand
  The foe must be in your reach.: not in_reach

rolls:
  grab:
    like: maneuver
    check: {like: overpower, rolled: rolled}
    choice: ruling.save_choice
    saves:
      Fortitude: {like: fortitude_save}
      Dexterity: {like: dexterity_save, advantage: {it is dodging: foe.dodging}}

answer: You grapple the foe {grappled} of the time.
chances:
  grappled: {label: Grappled, when: grab.landed, tone: good}
  resisted: {label: Resisted, when: grab.saved, tone: bad}
amounts:
  grip: {label: "Grip strength, when it lands", value: grab.total, given: grab.landed}
charts: [foe.fortitude, foe.dexterity, you.overpower]
rulings: [advantage]

examples:
  - text: Overpower +5 against Fortitude +3. Of the 400 pairs of d20s, the save falls short in 229.
    given: {you.overpower: 5, foe.fortitude: 3, foe.dexterity: 1}
    expect: {grappled: 229/400}
