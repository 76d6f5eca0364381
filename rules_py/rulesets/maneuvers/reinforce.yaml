title: Reinforce
summary: Tighten your grip on a creature you hold.
under: grapple
keywords: [tighten, strengthen, regrip, reroll, improve grip, hold on]
glance:
  Cost: Your action
  Needs: A creature you have [grappled](grappled)
  You roll: "[Overpower](overpower), with [advantage](ruling.size_advantage) if it is {size_gap}+ [sizes](size) smaller"
  They resist with: Nothing
  On a success: Your result is the new [grip strength](grip-strength); otherwise keep the old
text: |
  While you have a creature [grappled](grappled), you can spend your action to Reinforce. Roll an
  [Overpower](overpower) check. Then keep your old [grip strength](grip-strength) or take the new result, as you
  prefer. You [choose after you roll](ruling.reinforce_choice), so your grip never has to get worse.

  A stronger grip is harder to [Escape](escape).

  Against a creature {size_gap} or more [sizes](size) smaller than you,
  [the check has advantage](ruling.size_advantage).

inputs:
  foe.grips: {place: hidden}
  grip: {label: Your grip strength now, type: number, default: 15, max: 200, same_as: foe.grips}
  rolled: {like: already_rolled, label: The Overpower you rolled}

values:
  # With two grips, it is the weaker that you reinforce.
  old_grip: min(yours.grips) if you_hold_it else grip

forbidden:
  You can Reinforce only while you hold a creature.: not holding
set_aside:
  You don't hold the foe.: not you_hold_it

notes:
  The grip to beat is {old_grip}.: true
  You can't grapple a creature larger than you. These odds take it that you already hold this one.: foe.size > you.size

rolls:
  squeeze:
    kind: check
    roll: {like: overpower, rolled: rolled}
    against: old_grip
    ties_pass: false

answer: You improve your grip {improved} of the time.
chances:
  improved: {label: A stronger grip, when: squeeze.passed > 0, tone: good}
  kept: {label: The old grip, when: squeeze.passed == 0, tone: mixed}
amounts:
  grip: {label: "Your roll, or the old grip if that is higher", value: "max(old_grip, squeeze.total)"}
effects:
  tighten:
    set: {foe.grips: "joined(without(foe.grips, [old_grip] if you_hold_it else []), max(grip, old_grip))"}
charts: [grip, you.overpower]
rulings: [reinforce_choice, size_advantage]

examples:
  - text: You caught the cultist, but only with a grip of 12. You try for a better hold, at Overpower +5.
    counting: >-
      You beat 12 on an 8 or more, which is 13 faces in 20. The other 7 leave it at 12, so your grip averages (7 × 12
      + 13 + 14 + … + 25) ÷ 20 = 16.55.
    given: {you.overpower: 5, grip: 12}
    expect: {improved: 13/20, grip: 331/20}
  - given: {you.overpower: 5, grip: 20, foe.size: tiny}
    expect: {improved: 7/16, kept: 9/16}
