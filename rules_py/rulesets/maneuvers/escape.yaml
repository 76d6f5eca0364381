title: Escape
summary: Break out of a grapple.
under: grapple
keywords: [break free, get free, get loose, get out of a grapple, wriggle, struggle]
glance:
  Cost: Your action
  Needs: You are [grappled](grappled)
  You roll: "[Overpower](overpower), with [disadvantage](advantage) against a larger grappler or more than one source"
  They resist with: Their [grip strength](grip-strength), as your [DC](dc). Your one roll is tested against every grip
  On a success: You break that grip
text: |
  While you are [grappled](grappled), you can spend your action to try to break free. Roll an [Overpower](overpower)
  check, with the [grip strength](grip-strength) as the [DC](dc). If you succeed, that grapple ends.

  You have [disadvantage](advantage) if either of these is true:

  - The grappler is {escape_size_gap} or more [sizes](size) larger than you.
  - More than one source holds you. [One foe's two hands count as two](ruling.two_hands).

  ## More than one grip

  Roll once, and test that result against every grip on you. A single Escape may break several, but you aren't free
  until you have broken them all.

inputs:
  grips: {label: Grip strengths on you, type: list, default: 15, max: 200, same_as: you.grips, help: "One number for each grip, such as 15, 18."}
  foe.size: {help: "If the table knows who holds you, their size counts instead."}
  other_source: {label: Another source holds you too, type: flag, help: Something besides the grips that you listed.}
  rolled: {like: already_rolled, label: The Overpower you rolled}

set_aside:
  Nobody holds you.: count(you.grips) == 0

notes:
  The grip on you is {grips}.: count(grips) == 1 and not other_source
  Your one roll is tested against both grips.: count(grips) == 2
  Your one roll is tested against all {count(grips)} grips.: count(grips) > 2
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
        the grappler is larger than you: holder.size - you.size >= escape_size_gap
        more than one source holds you: count(grips, other_source) > 1
      rolled: rolled
    against: grips
    ties_pass: ruling.ties == 'roller'

answer: >-
  You break {'free' if not other_source else 'this grip' if count(grips) == 1 else 'these grips'} {free} of the
  time{', but something else still holds you' if other_source else ''}.
chances:
  free: {label: The Escape works, when: struggle.passed == count(grips), tone: good}
  partly_free: {label: It breaks only some grips, when: 0 < struggle.passed < count(grips), tone: mixed}
  held: {label: It fails, when: struggle.passed == 0, tone: bad}
amounts:
  grips_broken: {label: Grips broken, value: struggle.passed, given: count(grips) > 1}
effects:
  break_free: {when: free, set: {you.grips: [], you.prone: false}}
  loosen: {when: partly_free, set: {you.grips: "highest(grips, count(grips) - grips_broken)"}}
charts: [you.overpower]
rulings: [two_hands]

examples:
  - text: A thug has you in a headlock, with a grip of 15. You heave against it at Overpower +3.
    counting: You need a 12 or more, which is 9 faces in 20.
    given: {you.overpower: 3, grips: [15]}
    expect: {free: 9/20}
  - given: {you.overpower: 3, grips: [15], foe.size: large}
    expect: {free: 81/400}
  - text: Two guards have you by the arms, with grips of 12 and 18. You get one roll at +3, with disadvantage.
    counting: >-
      Both d20s show the 15 that breaks both grips in 6 × 6 = 36 of 400 rolls. They show the 9 that breaks the weaker
      in 12 × 12 = 144, so 108 rolls break that one alone.
    given: {you.overpower: 3, grips: [12, 18]}
    expect: {free: 9/100, partly_free: 27/100, held: 16/25}
