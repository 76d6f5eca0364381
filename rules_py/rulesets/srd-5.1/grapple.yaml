title: Grapple
summary: Grab a creature, and stop it moving.
keywords: [grab, wrestle, seize, hold, drag, carry, let go, athletics, acrobatics]
glance:
  Cost: One of your attacks
  Needs: A free hand; a foe in [reach](reach), at most {size_limit} [size](size) larger
  You roll: Athletics
  They resist with: Athletics or Acrobatics
  On a success: You have it [grappled](grappled), at speed 0
  On a tie: You fail
text: |
  In place of one [attack](attack), you can grab at a creature with a free hand. It must be in your [reach](reach),
  and at most {size_limit} [size](size) larger than you.

  Roll Athletics in a [contest](contest) against its Athletics or Acrobatics, as it chooses. If your total is higher,
  it is [grappled](grappled): its [speed](speed) is 0, and it can try to [Escape](escape). On a tie, you fail.

  Against an [incapacitated](incapacitated) target,
  [we rule that you succeed without a roll](ruling.helpless_target).

  ## Dragging and letting go

  When you move, you can drag a creature that you hold. That halves your speed, unless it is {drag_size_gap} or more
  sizes smaller than you. [Dash](dash) works out how far you get.

  Letting go costs nothing, and you can do it at any time.

inputs:
  rolled: {like: already_rolled, label: The Athletics you rolled}

forbidden:
  like: out_of_reach
  You can't grapple a creature more than {size_limit} size larger than you.: foe.size - you.size > size_limit
  You need a free hand to grapple.: not free_hand
  The foe can't be grappled.: has(foe.condition_immunities, 'grappled')
set_aside:
  The foe is already grappled.: foe.grappled

notes: {like: contest_notes}

rolls:
  grab: {like: contest}

answer: You grapple the foe {grappled} of the time.
chances:
  grappled: {label: Grappled, when: grab.landed or unopposed, tone: good}
  resisted: {label: Resisted, when: grab.saved and not unopposed, tone: bad}
effects:
  hold: {when: grappled, set: {foe.grappled: true}}
  show_yourself: {like: shows_you}
charts: [foe.athletics, you.athletics, foe.acrobatics]
rulings: [skill_choice]

examples:
  - text: >-
      A bandit turns to run, and you grab for its collar. Your Athletics is +5, and its best skill is Athletics at +3.
    counting: >-
      To tie or win, its die must beat yours by 2 or more, which happens in 18 + 17 + … + 1 = 171 of the 400 pairs of
      d20s. You win the other 229.
    given: {you.athletics: 5, foe.athletics: 3, foe.acrobatics: 1}
    expect: {grappled: 229/400}
  - text: You roll 17 to seize a thief, who tries to twist away with Acrobatics at +4.
    counting: It ties on a 13, so it fails on 12 faces in 20.
    given: {rolled: 17, foe.athletics: 0, foe.acrobatics: 4}
    expect: {grappled: 3/5}
  - given: {you.athletics: 0, foe.athletics: 4, foe.acrobatics: +0 advantage, ruling.skill_choice: after}
    expect: {grappled: 57/200}
  - given: {you.athletics: 5, foe.athletics: 3, foe.acrobatics: 1, foe.incapacitated: true, ruling.helpless_target: contest}
    expect: {grappled: 229/400}
