title: Grapple
summary: Seize a creature with a free hand, and stop it moving.
keywords: [grab, wrestle, seize, hold, drag, contest, athletics, acrobatics, opposed check]
glance:
  Cost: One of your attacks
  Needs: A free hand, and a foe in reach that is at most {size_limit} size larger than you
  You roll: Athletics
  They resist with: Athletics or Acrobatics, as they choose
  On a success: The foe is [grappled](grappled), and its speed is 0
  On a tie: You fail
text: |
  In place of one [attack](attack), you can grab at a creature with a free hand. It must be in your reach, and at
  most {size_limit} size larger than you.

  Roll an Athletics check. The target rolls Athletics or Acrobatics, as it chooses. If your total is higher, it is
  [grappled](grappled): its speed is 0, and it can try to [Escape](escape). A tie changes nothing, so the grapple
  fails.

  Against an [incapacitated](incapacitated) target, you succeed without a roll.

  ## Dragging

  You can drag a creature that you hold. That halves your speed, unless it is {drag_size_gap} or more sizes smaller
  than you. [Dash](dash) works out how far you get.

inputs:
  rolled: {like: already_rolled, label: The Athletics you rolled}

forbidden:
  like: out_of_reach
  You can't grapple a creature more than {size_limit} size larger than you.: foe.size - you.size > size_limit
  You need a free hand to grapple.: not free_hand

notes: {like: contest_notes}

rolls:
  grab: {like: contest}

answer: You grapple the foe {grappled} of the time.
chances:
  grappled: {label: Grappled, when: grab.landed or foe.incapacitated, tone: good}
  resisted: {label: Resisted, when: grab.saved and not foe.incapacitated, tone: bad}
charts: [foe.athletics, you.athletics, foe.acrobatics]
rulings: [checks, sizes]

examples:
  - text: >-
      Athletics +5 against Athletics +3, the foe's better skill. To tie or win, its die must beat yours by 2 or more,
      which happens in 18 + 17 + … + 1 = 171 of the 400 pairs of d20s. You win the other 229.
    given: {you.athletics: 5, foe.athletics: 3, foe.acrobatics: 1}
    expect: {grappled: 229/400}
  - text: You have rolled 17. With Acrobatics +4 the foe ties on a 13, so it fails on 12 faces in 20.
    given: {rolled: 17, foe.athletics: 0, foe.acrobatics: 4}
    expect: {grappled: 3/5}
  - text: >-
      You have +0. The foe has Athletics +4, and Acrobatics +0 with advantage. If it picks first, it takes Athletics,
      and you win 15 + 14 + … + 1 = 120 of 400 rolls, or 30%. If it sees your total first, it switches to Acrobatics
      against a 7 to 15, which cuts that to 28.5%.
    given: {you.athletics: 0, foe.athletics: 4, foe.acrobatics: +0 advantage, ruling.skill_choice: after}
    expect: {grappled: 57/200}
