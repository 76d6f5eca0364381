title: Grapple
summary: Seize a creature no larger than you, and hold it.
keywords: [grab, wrestle, seize, hold, grip strength, drag, let go, release, two hands, overpower]
glance:
  Cost: Your action
  Needs: A free hand, and a foe in reach that is no larger than you
  You roll: Overpower
  They resist with: A Dexterity or Fortitude save, as they choose
  On a success: The foe is [grappled](grappled)
text: |
  With a free hand, you grab at a creature that is in your reach and no larger than you.

  Roll an Overpower check. Your result is the **grip strength** of this grapple. The target chooses a Dexterity
  or a Fortitude save, with the grip strength as its DC. If it fails, it is [grappled](grappled). Note the grip
  strength: it is also the DC to [Escape](escape).

  Against a creature {size_gap} or more sizes smaller than you, the Overpower checks of any grapple action have
  advantage.

  ## Holding on

  - **One for each hand.** You can hold as many creatures as you have hands available.
  - **Two hands on one creature.** You can grapple the same creature more than once, using two hands. That makes
    it harder to [Escape](escape).
  - **Letting go** ends the grapple. It is a free action, and you can do it at any time.

  While you hold a creature, you can spend an action to [Reinforce](reinforce) your grip or to [Throw](throw) it.
  [The hold](hold) shows how long your grip is likely to last.

  ## Moving a creature that you hold

  You can force it to move in two ways:

  - **Drag it with you.** Each foot that you move costs {drag_cost} ft of extra movement.
  - **Move it while you stay put.** Its whole path must stay in your reach, and each foot that it moves costs
    you one foot of movement.

inputs:
  rolled: {like: already_rolled, label: The grip you rolled}

forbidden:
  You can't grapple a creature larger than you.: foe.size > you.size
  You need a free hand to grapple.: not free_hand
  The foe must be in your reach.: not in_reach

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
charts: [foe.fortitude, you.overpower, foe.dexterity]
rulings: [two_hands, size_advantage, rolls, advantage, sizes]

examples:
  - text: >-
      Overpower +5 against Fortitude +3, the foe's better save. To resist, its die must beat yours by 2 or more,
      which happens in 18 + 17 + … + 1 = 171 of the 400 pairs of d20s. You win the other 229.
    given: {you.overpower: 5, foe.fortitude: 3, foe.dexterity: 1}
    expect: {grappled: 229/400}
  - text: You have rolled a grip strength of 17. With Fortitude +3 the foe needs a 14, so it fails on 13 faces in 20.
    given: {rolled: 17, foe.fortitude: 3, foe.dexterity: 1}
    expect: {grappled: 13/20, grip: 17}
  - text: >-
      A dodging foe with Fortitude +3 and Dexterity +0 picks its save by the DC. Against a grip of 11, Dexterity
      with advantage saves 75% of the time and Fortitude 65%. Against a grip of 20 they save 9.75% and 20%.
    given: {you.overpower: 5, foe.fortitude: 3, foe.dexterity: 0, foe.dodging: true}
    expect: {grappled: 2123/4000}
  - text: A medium creature can't grapple a large one, however strong it is.
    given: {you.size: medium, foe.size: large}
    allowed: false
