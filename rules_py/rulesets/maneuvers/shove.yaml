title: Shove
summary: Push or kick a foe away, or knock it down.
keywords: [shoving, push, kick, trip, knock down, knock prone, knockback, bull rush, force]
glance:
  Cost: Your action
  Needs: A foe in reach, your [size](size) or smaller; [full hands are fine](ruling.shove_hands)
  You roll: "[Overpower](overpower)"
  They resist with: A Fortitude [save](save)
  On a success: You beat the save, and knock it [prone](prone) or move it up to {shove_straight} ft straight back or {shove_anywhere} ft in any direction
text: |
  You push or kick a creature that is in your reach and no [larger](size) than you.
  [You don't need a free hand](ruling.shove_hands).

  Roll an [Overpower](overpower) check. Your result is the **force** of the shove. The target must make a Fortitude
  [save](save), with the force as the [DC](dc).

  Against a creature {size_gap} or more sizes smaller than you, this action's Overpower checks have
  [advantage](advantage).

  ## If the save fails

  Choose one:

  - **Knock it down.** The target falls [prone](prone).
  - **Drive it back.** Move it up to {shove_straight} ft straight away from you.
  - **Steer it.** Move it up to {shove_anywhere} ft in any direction.

inputs:
  you.grips: {place: hidden}
  foe.grips: {place: hidden}
  shove_to:
    {label: You, type: choice, options: {prone: Knock it down, back: Drive it back, steer: Steer it}, place: outcome}
  rolled: {like: already_rolled, label: The force you rolled}

forbidden:
  You can't shove a creature larger than you.: foe.size > you.size
  The foe must be in your reach.: out_of_reach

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
effects:
  knock_down: {when: shoved and shove_to == 'prone', set: {foe.prone: true}}
  move:
    when: shoved and shove_to != 'prone'
    push: shove_straight if shove_to == 'back' else shove_anywhere
    set: {foe.grips: "without(foe.grips, yours.grips)", you.grips: "without(you.grips, theirs.grips)"}
charts: [foe.fortitude, you.overpower]
rulings: [shove_hands, shove_release]

examples:
  - text: A pirate (Fortitude +4) stands with his back to the rail. You kick him at Overpower +4.
    counting: Of the 400 pairs of d20s, 20 are ties, which go to him. You win half of the other 380.
    given: {you.overpower: 4, foe.fortitude: 4, ruling.ties: roller}
    expect: {shoved: 19/40}
  - text: You shoulder a guard (Fortitude +3) out of the doorway, and your roll comes to 14.
    counting: The guard needs an 11, and so fails on 10 faces in 20.
    given: {rolled: 14, foe.fortitude: 3}
    expect: {shoved: 1/2}
