title: The hold
summary: How long your grapple lasts against a struggling foe.
under: grapple
keywords: [keep hold, maintain grapple, pin, how long, rounds, never escape, second hand]
glance:
  You take: "[Grapple](grapple), and then [Reinforce](reinforce) or your other hand, if you like"
  The foe takes: "[Escape](escape), every turn"
text: |
  ## What it works out

  This isn't a new rule. It plays out [Grapple](grapple), [Escape](escape) and [Reinforce](reinforce) from round to
  round.

  You roll your [grip strength](grip-strength) once, and every Escape is against that same number. So a weak grip
  tends to break at once, and a strong one may be more than the foe can ever roll.

  ## What it assumes

  - The foe is already [grappled](grappled). Enter your grip if you know it. If not, the odds cover every grip that
    could have caught the foe.
  - A round is one Escape. The foe goes first, and does nothing else.
  - If you Reinforce, you do so between Escapes, and [keep the higher grip](ruling.reinforce_choice).
  - If you go for a [second hand](ruling.two_hands), you Grapple again whenever you have just one grip. With two,
    any Reinforce goes to the weaker.
  - Nobody else holds the foe.
  - [Advantage or disadvantage](advantage) from the GM applies to all of that side's rolls.

inputs:
  foe.grips: {place: hidden}
  rounds: {label: Rounds, type: number, default: 3, min: 0, max: 50, help: One Escape each.}
  grip: {label: Your grip strength now, type: number, max: 200, optional: true, same_as: foe.grips, help: If you have already rolled it.}
  reinforce: {label: You Reinforce between Escapes, type: flag, place: main}
  second_hand: {label: You Grapple with your other hand between Escapes, type: flag, place: main}
  second_grip:
    {label: Your second grip, type: number, max: 200, optional: true, place: situation, same_as: foe.grips, entry: 2,
     help: If you hold it in both hands.}

notes:
  These odds take it that the grapple has landed.: true
  The foe escapes with disadvantage, because you are larger.: you.size - foe.size >= escape_size_gap and not foe.advantage

rolls:
  hold:
    kind: hold
    condition: grips
    seize: {action: grapple, hides: [foe.incapacitated, foe.immobile, ruling.conditions]}
    escape: {action: escape, suppose: {grips: foe.grips}, hides: [other_source]}
    reinforce: {action: reinforce, suppose: {grip: min(foe.grips)}, hides: [holding]}
    reinforcing: reinforce
    second_hand: second_hand
    grip: grip
    second_grip: second_grip
    rounds: rounds

answer: After {rounds} {'round' if rounds == 1 else 'rounds'}, you still hold the foe {held} of the time.
chances:
  held: {label: Still held, when: hold.held, tone: good}
  escaped: {label: Escaped, when: not hold.held, tone: bad}
  held_without_reinforce: {label: Still held if you just hold on, when: hold.held, suppose: {reinforce: false, second_hand: false}}
  held_with_reinforce: {label: Still held if you Reinforce, when: hold.held, suppose: {reinforce: true, second_hand: false}}
  held_with_second_hand: {label: Still held if you use a second hand, when: hold.held, suppose: {reinforce: false, second_hand: true}}
  never_escapes: {label: "The foe can never escape, however long it tries", when: hold.for_ever}
charts: [foe.overpower]
rulings: [reinforce_choice, two_hands]

examples:
  - text: You have a spy in a grip of 15, and help is three rounds away. She struggles at Overpower +4.
    counting: >-
      She needs an 11, so she fails half the time. She fails three times running 1/2 × 1/2 × 1/2 = 1/8 of the time.
    given: {grip: 15, foe.overpower: 4, rounds: 3}
    expect: {held: 1/8, never_escapes: 0}
  - text: You get your other hand on her, with a grip of 12. Now she must break both, with disadvantage.
    counting: To be free at once, both of her d20s must show 11 or more. That is 1/2 × 1/2 = 1/4 of the time.
    given: {grip: 15, second_grip: 12, foe.overpower: 4, rounds: 1}
    expect: {held: 3/4}
  - text: With a grip of 25, she can struggle all night.
    counting: She can roll 24 at most, and only totals count.
    given: {grip: 25, foe.overpower: 4, rounds: 3, ruling.naturals: none}
    expect: {held: 1, never_escapes: 1}
