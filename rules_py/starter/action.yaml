title: A new rule
summary: Say what it does, in a line.
text: Roll a d20 and add your bonus. You succeed on {goal} or more.
constants:
  goal: 12
# The calculator's own controls. Formulas may read the game's too.
inputs:
  roll_bonus: {label: Your bonus, type: bonus, default: +3}
rolls:
  attempt:
    kind: check
    roll: {label: your roll, bonus: roll_bonus}
    against: goal
chances:
  success: {label: Success, when: attempt.passed > 0, tone: good}
  failure: {label: Failure, when: attempt.passed == 0, tone: bad}
answer: You succeed {success} of the time.
