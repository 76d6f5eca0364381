glance:
  They resist with: The grappler's DC
  On a tie: You are free
text: |
  While you are [grappled](grappled), you can spend your action to try to break free. Roll Athletics or Acrobatics,
  [as you choose](ruling.escape_choice), against the grapple's DC. If you meet it, that grapple ends.

  For a [Grapple](grapple) made by hand, the DC is 8 + the grappler's Strength modifier + its proficiency bonus. A
  monster's attack [gives its own](ruling.escape_dc).

notes:
  The grappler's total is the DC of your counter-check, and a tie leaves you held.: ~

rolls:
  struggle: ~
steps:
  - roll: against_dc
    kind: best_roll
    dc: otherwise(holder.escape_dc, holder.unarmed_dc)
    choice: Your skill for this
    rolls:
      Athletics: {like: your_athletics, label: your Athletics check, rolled: rolled}
      Acrobatics: {like: your_check, label: your Acrobatics check, bonus: you.acrobatics, rolled: rolled_acrobatics}

chances:
  free: {when: against_dc.passed}
  held: {when: not against_dc.passed}
charts: [you.athletics, you.acrobatics, foe.unarmed_dc]

examples:
  - text: A bandit has you by the arm, with DC 12. You try to slip out with your Acrobatics of +3.
    counting: You need a 9, which comes up on 12 faces in 20.
    given: {you.athletics: 0, you.acrobatics: 3, foe.unarmed_dc: 12}
    expect: {free: 3/5}
