title: Escape
summary: Break out of a grapple.
under: grapple
keywords: [break free, get free, get loose, wriggle, struggle, grappled, contest, athletics, acrobatics]
glance:
  Cost: Your action
  Needs: You are [grappled](grappled)
  You roll: Athletics or Acrobatics, as you choose
  They resist with: A fresh Athletics roll
  On a success: The grapple ends
  On a tie: You are still held
text: |
  While you are [grappled](grappled), you can spend your action to try to break free. Roll Athletics or Acrobatics,
  as you choose. The grappler rolls Athletics afresh: what it rolled to [Grapple](grapple) you no longer matters.

  If your total is higher, you are free. A tie changes nothing, so you are still held.

inputs:
  rolled: {like: already_rolled, label: The Athletics you rolled}
  rolled_acrobatics: {like: already_rolled, label: Or the Acrobatics you rolled}

notes:
  The grappler's total is the DC of your counter-check, and a tie leaves you held.: true

rolls:
  # The side with a choice of skills is the one that saves, so here the grappler rolls the check.
  struggle:
    kind: check_then_save
    saver: you
    save_word: counter-check
    check: {like: foe_roll, label: the grappler's Athletics check, bonus: foe.athletics}
    choice: before
    ties_save: false
    saves:
      Athletics: {like: your_roll, label: your Athletics check, bonus: you.athletics, rolled: rolled}
      Acrobatics: {like: your_roll, label: your Acrobatics check, bonus: you.acrobatics, rolled: rolled_acrobatics}

answer: You break free {free} of the time.
chances:
  free: {label: Free, when: struggle.saved, tone: good}
  held: {label: Still held, when: struggle.landed, tone: bad}
charts: [foe.athletics, you.athletics, you.acrobatics]
rulings: [escape_choice, checks]

examples:
  - text: >-
      Acrobatics +3, your better skill, against Athletics +3. Of the 400 pairs of d20s, 20 are ties, which leave you
      held. You win half of the other 380.
    given: {you.athletics: 0, you.acrobatics: 3, foe.athletics: 3}
    expect: {free: 19/40}
  - text: >-
      Athletics +2 against Athletics +6. Your die must beat the grappler's by 5 or more, which happens in
      15 + 14 + … + 1 = 120 of the 400 pairs.
    given: {you.athletics: 2, you.acrobatics: 1, foe.athletics: 6}
    expect: {free: 3/10}
  - text: You have rolled 15 for Athletics. With Athletics +3 the grappler ties on a 12, so you get free on 11 faces in 20.
    given: {rolled: 15, foe.athletics: 3}
    expect: {free: 11/20}
