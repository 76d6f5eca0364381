title: Escape
summary: Break out of a grapple.
under: grapple
keywords: [break free, get free, get loose, wriggle, struggle, grappled, grip strength, overpower]
glance:
  Cost: Your action
  Needs: You are [grappled](grappled)
  You roll: Overpower
  They resist with: The grip strength, as your DC
  On a success: That grapple ends
text: |
  While you are [grappled](grappled), you can spend your action to try to break free. Roll an Overpower check,
  with the grip strength of the [Grapple](grapple) as its DC. If you succeed, the grapple ends.

  You have disadvantage if either of these is true:

  - The grappler is larger than you, by {escape_size_gap} or more sizes.
  - You are held by more than one source.

  ## More than one grip

  Roll once, and test that one result against every grip on you. A single Escape may break several.

inputs:
  grips: {label: Grip strengths on you, type: list, default: 15, max: 200, help: "One number for each grip, such as 15, 18."}
  foe.size: {help: "If several foes hold you, the largest."}
  other_source: {label: Another source holds you too, type: flag, help: One that is not among the grips listed.}
  rolled: {like: already_rolled, label: The Overpower you rolled}

notes:
  The grip on you is {grips}.: count(grips) == 1
  Your one roll is tested against all {count(grips)} grips.: count(grips) > 1
  These odds cover the grips listed, and not the other source that holds you.: other_source

rolls:
  struggle:
    kind: check
    roll:
      like: your_roll
      label: your Overpower check
      bonus: you.overpower
      naturals: ruling.naturals == 'all'
      disadvantage:
        the grappler is larger than you: foe.size - you.size >= escape_size_gap
        more than one source holds you: count(grips, other_source) > 1
      rolled: rolled
    against: grips
    ties_pass: ruling.ties == 'roller'

answer: You break free {free} of the time.
chances:
  free: {label: Free, when: struggle.passed == count(grips), tone: good}
  partly_free: {label: Some grips broken, when: 0 < struggle.passed < count(grips), tone: mixed}
  held: {label: No grip broken, when: struggle.passed == 0, tone: bad}
charts: [you.overpower]
rulings: [two_hands, rolls, advantage, sizes]

examples:
  - text: With Overpower +3 against a grip of 15, you need a 12 or more, which is 9 faces in 20.
    given: {you.overpower: 3, grips: [15]}
    expect: {free: 9/20}
  - text: If the grappler is larger than you, both d20s must show 12 or more. That is 9/20 × 9/20 = 81/400.
    given: {you.overpower: 3, grips: [15], foe.size: large}
    expect: {free: 81/400}
  - text: >-
      Two grips, of 12 and 18, also give you disadvantage. Both d20s show the 15 that breaks them both in
      6 × 6 = 36 of 400 rolls. They show the 9 that breaks the weaker in 12 × 12 = 144, so 108 rolls break that one alone.
    given: {you.overpower: 3, grips: [12, 18]}
    expect: {free: 9/100, partly_free: 27/100, held: 16/25}
