title: Reinforce
summary: Try for a stronger grip on a creature that you hold.
under: grapple
keywords: [tighten, strengthen, regrip, reroll, grip strength, hold on, overpower]
glance:
  Cost: Your action
  Needs: A creature that you have [grappled](grappled)
  You roll: Overpower
  They resist with: Nothing
  On a success: Your result becomes the new grip strength
text: |
  While you hold a creature in a [Grapple](grapple), you can spend your action to Reinforce. Roll an Overpower
  check. Then keep your old grip strength or adopt the new result, as you prefer.

  A stronger grip is harder to [Escape](escape).

  Against a creature {size_gap} or more sizes smaller than you, the check has advantage.

inputs:
  grip: {label: Your grip strength now, type: number, default: 15, max: 200}
  rolled: {like: already_rolled, label: The Overpower you rolled}

forbidden:
  You can Reinforce only while you hold a creature.: not holding

notes:
  The grip to beat is {grip}.: true
  You can't grapple a creature larger than you. These odds take it that you already hold this one.: foe.size > you.size

rolls:
  squeeze:
    kind: check
    roll: {like: overpower, rolled: rolled}
    against: grip
    ties_pass: false

answer: You improve your grip {improved} of the time.
chances:
  improved: {label: A stronger grip, when: squeeze.passed > 0, tone: good}
  kept: {label: The old grip, when: squeeze.passed == 0, tone: mixed}
amounts:
  grip: {label: Grip strength afterward, value: "max(grip, squeeze.total)"}
charts: [grip, you.overpower]
rulings: [reinforce_choice, size_advantage, rolls, advantage, sizes]

examples:
  - text: >-
      Overpower +5 beats a grip of 12 on an 8 or more, which is 13 faces in 20. The other 7 leave it at 12, so
      your grip averages (7 × 12 + 13 + 14 + … + 25) ÷ 20 = 16.55.
    given: {you.overpower: 5, grip: 12}
    expect: {improved: 13/20, grip: 331/20}
  - text: >-
      To beat a grip of 20 you need a 16. Against a tiny foe you have advantage, and both d20s fall short
      3/4 × 3/4 = 9/16 of the time.
    given: {you.overpower: 5, grip: 20, foe.size: tiny}
    expect: {improved: 7/16, kept: 9/16}
