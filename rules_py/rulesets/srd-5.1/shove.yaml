title: Shove
summary: Knock a creature prone, or push it {shove_distance} ft.
keywords: [push, trip, knock down, knock prone, knockback, bull rush, athletics, acrobatics]
glance:
  Cost: One of your attacks
  Needs: A foe in [reach](reach), at most {size_limit} [size](size) larger
  You roll: Athletics
  They resist with: Athletics or Acrobatics
  On a success: You knock it [prone](prone), or push it {shove_distance} ft
  On a tie: You fail
text: |
  In place of one [attack](attack), you can shove a creature. It must be in your [reach](reach), and at most
  {size_limit} [size](size) larger than you. You [don't need a free hand](ruling.shove_hand).

  Roll Athletics in a [contest](contest) against its Athletics or Acrobatics, as it chooses. You need the higher
  total: on a tie, you fail. Against an [incapacitated](incapacitated) target,
  [we rule that you succeed without a roll](ruling.helpless_target).

  ## If you win

  Choose one:

  - **Knock it [prone](prone).** Attacks on it have [advantage](advantage) from within {close_range} ft, and
    disadvantage from further away.
  - **Push it** {shove_distance} ft away from you.

inputs:
  rolled: {like: already_rolled, label: The Athletics you rolled}

forbidden:
  like: out_of_reach
  You can't shove a creature more than {size_limit} size larger than you.: foe.size - you.size > size_limit

notes:
  like: contest_notes
  The foe can't be knocked prone, so you can only push it.: has(foe.condition_immunities, 'prone')

rolls:
  push: {like: contest}

answer: You shove the foe {shoved} of the time.
chances:
  shoved: {label: Shoved, when: push.landed or unopposed, tone: good}
  resisted: {label: Resisted, when: push.saved and not unopposed, tone: bad}
effects:
  knock_down: {when: "shoved and not has(foe.condition_immunities, 'prone')", set: {foe.prone: true}}
  show_yourself: {like: shows_you}
charts: [foe.athletics, you.athletics, foe.acrobatics]
rulings: [shove_hand]

examples:
  - text: You put your shoulder into a guard who blocks the door. You both have Athletics +4.
    counting: Of the 400 pairs of d20s, 20 are ties, which go to the guard. You win half of the other 380.
    given: {you.athletics: 4, foe.athletics: 4, foe.acrobatics: 0}
    expect: {shoved: 19/40}
  - given: {you.athletics: 0, foe.athletics: 10, foe.size: large, foe.incapacitated: true}
    expect: {shoved: 1}
  - text: You are the size of a human, and you try to topple a giant two sizes larger.
    given: {you.size: medium, foe.size: huge}
    allowed: false
