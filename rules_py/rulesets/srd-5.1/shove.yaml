title: Shove
summary: Knock a creature prone, or push it {shove_distance} ft.
keywords: [push, trip, knock down, knock prone, knockback, bull rush, contest, athletics, acrobatics, opposed check]
glance:
  Cost: One of your attacks
  Needs: A foe in reach that is at most {size_limit} size larger than you
  You roll: Athletics
  They resist with: Athletics or Acrobatics, as they choose
  On a success: The foe falls [prone](prone), or you push it {shove_distance} ft
  On a tie: You fail
text: |
  In place of one [attack](attack), you can shove a creature. It must be in your reach, and at most {size_limit} size
  larger than you. You don't need a free hand.

  Roll an Athletics check. The target rolls Athletics or Acrobatics, as it chooses. You need the higher total: a tie
  changes nothing, so the shove fails. Against an [incapacitated](incapacitated) target, you succeed without a roll.

  ## If you win

  Choose one:

  - **Knock it [prone](prone).** Attacks on it have advantage from within {close_range} ft, and disadvantage from
    further away.
  - **Push it** {shove_distance} ft.

inputs:
  rolled: {like: already_rolled, label: The Athletics you rolled}

forbidden:
  like: out_of_reach
  You can't shove a creature more than {size_limit} size larger than you.: foe.size - you.size > size_limit

notes: {like: contest_notes}

rolls:
  push: {like: contest}

answer: You shove the foe {shoved} of the time.
chances:
  shoved: {label: Shoved, when: push.landed or foe.incapacitated, tone: good}
  resisted: {label: Resisted, when: push.saved and not foe.incapacitated, tone: bad}
charts: [foe.athletics, you.athletics, foe.acrobatics]
rulings: [checks, sizes]

examples:
  - text: >-
      Athletics +4 against Athletics +4. Of the 400 pairs of d20s, 20 are ties, which go to the foe. You win half of
      the other 380.
    given: {you.athletics: 4, foe.athletics: 4, foe.acrobatics: 0}
    expect: {shoved: 19/40}
  - text: A large foe that is incapacitated can't resist, however strong it is.
    given: {you.athletics: 0, foe.athletics: 10, foe.size: large, foe.incapacitated: true}
    expect: {shoved: 1}
  - text: A medium creature can't shove a huge one.
    given: {you.size: medium, foe.size: huge}
    allowed: false
