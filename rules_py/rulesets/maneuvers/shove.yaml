title: Shove
summary: Push or kick a creature away, or knock it down.
keywords: [push, kick, trip, knock down, knock prone, knockback, bull rush, force, overpower]
glance:
  Cost: Your action
  Needs: A foe in reach that is no larger than you
  You roll: Overpower
  They resist with: A Fortitude save
  On a success: The foe falls [prone](prone), or you move it
text: |
  You push or kick a creature that is in your reach and no larger than you. You don't need a free hand.

  Roll an Overpower check. Your result is the **force** of the shove. The target must make a Fortitude save,
  with the force as its DC.

  Against a creature {size_gap} or more sizes smaller than you, this action's Overpower checks have advantage.

  ## If the save fails

  Choose one:

  - **Knock it down.** The target falls [prone](prone).
  - **Drive it back.** Move it up to {shove_straight} ft straight away from you.
  - **Steer it.** Move it up to {shove_anywhere} ft in any direction.

inputs:
  rolled: {like: already_rolled, label: The force you rolled}

forbidden:
  You can't shove a creature larger than you.: foe.size > you.size
  The foe must be in your reach.: not in_reach

rolls:
  push:
    like: maneuver
    check: {like: overpower, rolled: rolled}
    saves:
      Fortitude: {like: fortitude_save}

answer: You shove the foe {shoved} of the time.
chances:
  shoved: {label: Shoved, when: push.landed, tone: good}
  resisted: {label: Resisted, when: push.saved, tone: bad}
charts: [foe.fortitude, you.overpower]
rulings: [rolls, advantage, sizes]

examples:
  - text: >-
      Overpower +4 against Fortitude +4. Of the 400 pairs of d20s, 20 are ties. If those go to the foe, you win
      half of the other 380.
    given: {you.overpower: 4, foe.fortitude: 4, ruling.ties: roller}
    expect: {shoved: 19/40}
  - text: You have rolled a force of 14. With Fortitude +3 the foe needs an 11, so it fails on 10 faces in 20.
    given: {rolled: 14, foe.fortitude: 3}
    expect: {shoved: 1/2}
