format: 3
title: Cookbook
summary: Recipes for the rolls of other games, each a rule file to copy.
recipes: true
text: |
  Each recipe shows its rule file beside its calculator. Save the one that is nearest to your game's roll in your
  game's folder, and change it. It needs nothing else.
order: [two-dice, fudge, challenge-dice, degrees, three-strikes, highest-of-pool, push, wild-die, percentile]
compare:
  omit: [two-dice, fudge, challenge-dice, degrees, three-strikes, highest-of-pool, push, wild-die, percentile]

kinds:
  degrees:
    slots: {label: text, bonus: dice, dc: number}
    steps:
      - {roll: throw, label: "{label}", dice: 1d20, bonus: bonus}
      - set:
          by_total: count(throw.total > dc - 10, throw.total >= dc, throw.total >= dc + 10)
          by_face: count(throw.natural == 20) - count(throw.natural == 1)
          step: max(0, min(3, by_total + by_face))
      - say: Against {dc}, it succeeds {step >= 2} of the time, which includes {step == 3} critically.
    facts:
      critical_success: step == 3
      success: step == 2
      failure: step == 1
      critical_failure: step == 0
