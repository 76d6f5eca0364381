title: Grapple
summary: Seize a creature and hold it.
keywords: [grappling, grab, wrestle, seize, hold, restrain, tackle, choke, drag, two hands]
glance:
  Cost: Your action
  Needs: A free hand; a foe in reach, your [size](size) or smaller
  You roll: "[Overpower](overpower), which sets your [grip strength](grip-strength)"
  They resist with: A Dexterity or Fortitude [save](save), their choice
  On a success: You beat the save, and it is [grappled](grappled)
text: |
  With a free hand, you grab at a creature that is in your reach and no [larger](size) than you.

  Roll an [Overpower](overpower) check. Your result is the **[grip strength](grip-strength)** of this grapple. The
  target chooses a Dexterity or a Fortitude [save](save), with the grip strength as the [DC](dc). If it fails, it is
  [grappled](grappled). Write the grip strength down: it is also the DC to [Escape](escape).

  Against a creature {size_gap} or more sizes smaller than you, the Overpower checks of any grapple action have
  [advantage](advantage).

  ## Holding on

  - **One for each hand.** You can hold as many creatures as you have hands available.
  - **Two hands on one creature.** You can grapple the same creature again with your other hand,
    [as a second action](ruling.two_hands). That makes it harder to [Escape](escape).
  - **[Letting go](let-go)** ends the grapple. It is a free action, and you can do it at any time.

  While you hold a creature, you can spend an action to [Reinforce](reinforce) your grip or to [Throw](throw) it.
  [The hold](hold) shows how long your grip is likely to last.

  ## Moving a creature that you hold

  You can force it to move in two ways:

  - **Drag it with you.** Each foot that you move costs {drag_cost} ft of extra movement.
  - **Move it while you stand still.** Its whole path must stay in your reach, and each foot that it moves costs you 1
    ft of movement.

  At [speed](speed) 0 you have no movement to spend on either.

inputs:
  rolled: {like: already_rolled, label: The grip you rolled}

forbidden:
  You can't grapple a creature larger than you.: foe.size > you.size
  You need a free hand to grapple.: not free_hand
  Each of your hands has a grip already.: free_hand and hands_full
  The foe must be in your reach.: out_of_reach

notes: {like: dodge_notes}

rolls:
  grab:
    like: maneuver
    check: {like: overpower, rolled: rolled}
    choice: ruling.save_choice
    saves:
      Fortitude: {like: fortitude_save}
      Dexterity: {like: dexterity_save}

answer: You grapple the foe {grappled} of the time.
chances:
  grappled: {label: Grappled, when: grab.landed, tone: good}
  resisted: {label: Resisted, when: grab.saved, tone: bad}
amounts:
  grip: {label: "Grip strength, when it lands", value: grab.total, given: grab.landed}
effects:
  hold: {when: grappled, set: {foe.grips: "joined(foe.grips, grip)"}}
charts: [foe.fortitude, you.overpower, foe.dexterity]
rulings: [two_hands]

examples:
  - text: A smuggler bolts for the door, and you grab at him with Overpower +5. His better save is Fortitude +3.
    counting: >-
      To resist, his die must beat yours by 2 or more, which happens in 18 + 17 + … + 1 = 171 of the 400 pairs of
      d20s. You win the other 229.
    given: {you.overpower: 5, foe.fortitude: 3, foe.dexterity: 1}
    expect: {grappled: 229/400}
  - text: Your roll comes to 17. That is your grip strength, and now he must save against it.
    counting: With Fortitude +3 he needs a 14, so he fails on 13 faces in 20.
    given: {rolled: 17, foe.fortitude: 3, foe.dexterity: 1}
    expect: {grappled: 13/20, grip: 17}
  - given: {you.overpower: 5, foe.fortitude: 3, foe.dexterity: 0, foe.dodging: true}
    expect: {grappled: 2123/4000}
  - given: {you.size: medium, foe.size: large}
    allowed: false
