title: The hold
summary: How long a grapple lasts when the foe tries to Escape every round.
under: grapple
keywords: [keep hold, maintain grapple, pin, how long, rounds, grip strength, never escape]
glance:
  You take: "[Grapple](grapple), and then [Reinforce](reinforce) each turn if you like"
  The foe takes: "[Escape](escape), every turn"
text: |
  ## What it works out

  This is no new rule. It follows [Grapple](grapple), [Escape](escape) and [Reinforce](reinforce) from round to
  round.

  Your grip strength is rolled once, and every Escape is against that same number. So a weak grip tends to break
  at once, and a strong one may be out of the foe's reach altogether.

  ## What it assumes

  - The grapple has landed. Enter the grip if you know it; otherwise each grip counts as often as it lands.
  - A round is one Escape. The foe moves first, and spends every action on it.
  - If you Reinforce, you do so between each Escape and the next.
  - You hold the foe with one grip, and nobody else holds it.
  - Advantage or disadvantage from the GM applies to all of that side's rolls.

inputs:
  rounds: {label: Rounds, type: number, default: 3, min: 0, max: 50, help: One Escape each.}
  grip: {label: Your grip strength now, type: number, max: 200, optional: true, help: If you have already rolled it.}
  reinforce: {label: You Reinforce between Escapes, type: flag, place: main}

notes:
  These odds take it that the grapple has landed.: true
  The foe escapes with disadvantage, because you are larger.: you.size - foe.size >= escape_size_gap and not foe.advantage

rolls:
  hold:
    kind: hold
    seize: {action: grapple, reads: grip, hides: [foe.incapacitated, foe.immobile]}
    escape: {action: escape, reads: held, swap: true, hides: [grips, other_source]}
    escape_input: grips
    reinforce: {action: reinforce, reads: grip, hides: [grip, holding]}
    reinforce_input: grip
    reinforcing: reinforce
    grip: grip
    rounds: rounds

answer: After round {rounds}, you still hold the foe {held} of the time.
chances:
  held: {label: Still held, when: hold.held, tone: good}
  escaped: {label: Escaped, when: not hold.held, tone: bad}
  held_without_reinforce: {label: Still held if you just hold on, when: hold.held, suppose: {reinforce: false}}
  held_with_reinforce: {label: Still held if you Reinforce, when: hold.held, suppose: {reinforce: true}}
  never_escapes: {label: "The foe can never escape, however long it tries", when: hold.for_ever}
charts: [foe.overpower]
rulings: [reinforce_choice, size_advantage, rolls, advantage]

examples:
  - text: >-
      Against a grip of 15, a foe with Overpower +4 needs an 11, so it fails half the time. It fails three times
      running 1/2 × 1/2 × 1/2 = 1/8 of the time.
    given: {grip: 15, foe.overpower: 4, rounds: 3}
    expect: {held: 1/8, never_escapes: 0}
  - text: The same foe can roll 24 at most. If only totals count, a grip of 25 holds it for good.
    given: {grip: 25, foe.overpower: 4, rounds: 3, ruling.naturals: none}
    expect: {held: 1, never_escapes: 1}
