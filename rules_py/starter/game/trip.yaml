# yaml-language-server: $schema=../../schema/action.json
# An opposed roll: your total is the DC of the foe's save.
title: Trip
summary: Knock a foe off its feet.

# The small table at the top of the page.
glance:
  You roll: Athletics
  They resist with: A Balance save
  On a success: The foe falls [prone](prone)
text: |
  Roll a d20 and add your Athletics. The foe makes a Balance save, with your result as its DC.
  If it fails, it falls [prone](prone).

# Each sentence, with the condition under which the action is not allowed.
forbidden:
  The foe is already prone.: foe.prone

rolls:
  sweep:
    kind: check_then_save
    check: {label: your Athletics check, bonus: you.athletics}
    # List several, and the foe uses its best.
    saves:
      Balance: {label: the foe's Balance save, bonus: foe.balance}
    ties_save: ruling.ties == 'roller'

chances:
  tripped: {label: Tripped, when: sweep.landed, tone: good}
  resisted: {label: Resisted, when: sweep.saved, tone: bad}
answer: You trip the foe {tripped} of the time.
charts: [foe.balance]

examples:
  - text: With equal bonuses, 20 of the 400 pairs of d20s are ties, which the foe wins. You win half of the rest.
    given: {you.athletics: 2, foe.balance: 2}
    expect: {tripped: 190/400}
  - text: You can't trip a foe that is already down.
    given: {foe.prone: true}
    allowed: false
