title: Escape
summary: Break out of a grapple.
under: grapple
keywords: [break free, get free, get loose, break grapple, wriggle, struggle, athletics, acrobatics]
glance:
  Cost: Your action
  Needs: You are [grappled](grappled)
  You roll: Athletics or Acrobatics
  They resist with: A new Athletics roll, or a monster's escape DC
  On a success: You end that grapple
  On a tie: You are still held, but meeting a DC frees you
text: |
  While you are [grappled](grappled), you can spend your action to try to break free. Pick Athletics or Acrobatics
  [before anyone rolls](ruling.escape_choice), and roll it in a [contest](contest) against the grappler's Athletics.
  The grappler rolls again: what it rolled to [Grapple](grapple) you no longer matters.

  If your total is higher, that grapple ends. On a tie, you are still held.

  A monster's attack may give an [escape DC](ruling.escape_dc). Then there is no contest: you are free if you meet it.

inputs:
  rolled: {like: already_rolled, label: The Athletics you rolled}
  rolled_acrobatics: {like: already_rolled, label: Or the Acrobatics you rolled}

forbidden:
  like: able_to_act
  The grappler is incapacitated, so the grapple has already ended.: holder.incapacitated

set_aside:
  Nobody holds you.: not you.grappled

notes:
  The grappler's total is the DC of your counter-check, and a tie leaves you held.: not filled(holder.escape_dc)
  This is against the escape DC of its attack. If it used the Grapple action, empty that field.: filled(holder.escape_dc)

rolls:
  # The side with a choice of skills is the one that saves, so here the grappler rolls the check.
  struggle:
    kind: check_then_save
    explained: not filled(holder.escape_dc)
    saver: you
    save_word: counter-check
    check:
      like: foe_check
      label: the grappler's Athletics check
      bonus: holder.athletics
      rerolls_worst: holder.lucky
      disadvantage:
        {it is poisoned: holder.poisoned, it is frightened: holder.frightened, it is exhausted: holder.exhaustion >= 1,
         it is weakened: holder.weakened}
    choice: before
    ties_save: false
    saves:
      Athletics: {like: your_athletics, label: your Athletics check, rolled: rolled}
      Acrobatics: {like: your_check, label: your Acrobatics check, bonus: you.acrobatics, rolled: rolled_acrobatics}
steps:
  - roll: against_dc
    kind: best_roll
    when: filled(holder.escape_dc)
    dc: otherwise(holder.escape_dc, 0)
    choice: Your skill for this
    rolls:
      Athletics: {like: your_athletics, label: your Athletics check, rolled: rolled}
      Acrobatics: {like: your_check, label: your Acrobatics check, bonus: you.acrobatics, rolled: rolled_acrobatics}

answer: You break free {free} of the time.
chances:
  free: {label: Free, when: against_dc.passed if filled(holder.escape_dc) else struggle.saved, tone: good}
  held: {label: Still held, when: not against_dc.passed if filled(holder.escape_dc) else struggle.landed, tone: bad}
effects:
  break_free: {when: free, set: {you.grappled: false, you.prone: you.prone and you.restrained}}
charts: [you.athletics, you.acrobatics, foe.athletics]
rulings: [escape_choice, escape_dc]

examples:
  - text: A bandit with Athletics +3 has you by the arm. You try to slip out with your Acrobatics of +3.
    counting: Of the 400 pairs of d20s, 20 are ties, which leave you held. You win half of the other 380.
    given: {you.athletics: 0, you.acrobatics: 3, foe.athletics: 3}
    expect: {free: 19/40}
  - given: {you.athletics: 2, you.acrobatics: 1, foe.athletics: 6}
    expect: {free: 3/10}
  - text: You heave against its grip, and roll 15 for Athletics. The bandit has yet to roll.
    counting: At +3 it ties on a 12, so you get free on 11 faces in 20.
    given: {rolled: 15, foe.athletics: 3}
    expect: {free: 11/20}
  - text: A crocodile has you in its jaws, with escape DC 12. Your Athletics is +5.
    counting: You need a 7, which comes up on 14 faces in 20.
    given: {you.athletics: 5, foe.escape_dc: 12}
    expect: {free: 7/10}
