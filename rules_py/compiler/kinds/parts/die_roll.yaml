# One side's roll. Advantage rolls the die twice and the bonus once, and any disadvantage cancels it.
slots:
  label: text
  die: {type: dice, default: 1d20}
  bonus: {type: dice, default: 0}
  boost: {type: dice, default: 0}
  plus: bonuses
  penalty: {type: number, default: 0}
  penalty_name: {type: text, default: A penalty}
  advantage: reasons
  disadvantage: reasons
  fails: reasons
  rerolls_worst: {type: flag, default: false}
  flat_advantage: {type: number, optional: true}
  naturals: {type: flag, default: false}
  rolled: {type: number, optional: true}
  needs: {type: number, hidden: true}   # the least total that passes
  under: {type: flag, hidden: true}     # low is good
  again: {type: flag, hidden: true}     # a later roll than the one that is already on the table
values:
  helped: advantage or typed_advantage(bonus)
  hindered: disadvantage or typed_disadvantage(bonus)
  helped_by: advantage.why if advantage else 'it is typed in the bonus'
  hindered_by: disadvantage.why if disadvantage else 'it is typed in the bonus'
  edge: (count(helped) - count(hindered)) * (-1 if under else 1)
  twice: edge != 0 and not filled(flat_advantage)
  is_boosted: least(boost) != 0 or most(boost) != 0
  boosted: bonus + boost if is_boosted else bonus
  with_plus: boosted + plus if least(plus) != 0 or most(plus) != 0 else boosted
  net_bonus: with_plus if penalty == 0 else with_plus - penalty
  modifier: net_bonus + edge * flat_advantage_or_0 if filled(flat_advantage) else net_bonus
  flat_advantage_or_0: otherwise(flat_advantage, 0)
  on_the_table: filled(rolled) and not again
  best_face: least(die) if under else most(die)
  worst_face: most(die) if under else least(die)
  faces_decide: naturals and best_face != worst_face
  natural: kept if rerolls_worst else throw.natural
  total: throw.total - throw.natural + kept if rerolls_worst else throw.total
  best: natural == best_face and best_face != worst_face
  sure: faces_decide and natural == best_face and not fails
  doomed: fails or (faces_decide and natural == worst_face)
steps:
  - {when: fails, why: "{label} fails without a roll: {fails.why}."}
  - when: not on_the_table and not fails
    steps:
      - {when: is_boosted, why: "Spells and features change {label} by {boost}."}
      - {when: "plus.why != ''", why: "Added to {label}: {plus.why}."}
      - {when: penalty > 0, why: "{penalty_name} takes {penalty} off {label}."}
      - {when: helped and not hindered, why: "Advantage on {label}: {helped_by}."}
      - {when: hindered and not helped, why: "Disadvantage on {label}: {hindered_by}."}
      - {when: helped and hindered, why: "On {label}, advantage ({helped_by}) and disadvantage ({hindered_by}) cancel."}
  - roll: throw
    label: "{label}"
    explained: not fails
    dice: die
    count: typed_rolls(bonus) if twice else 1
    keep: edge if twice else 0
    bonus: without_advantage(modifier)
    rolled: rolled if on_the_table else empty()
  # Of two dice only one is rolled again, and the other is then the better of the two.
  - when: rerolls_worst
    steps:
      - set: {kept: throw.natural, other: throw.lowest if under else throw.highest}
      - when: not on_the_table and (throw.highest if under else throw.lowest) == worst_face
        steps:
          - {roll: anew, dice: die}
          - set:
              kept: anew.total if not twice else max(other, anew.total) if edge > 0 else min(other, anew.total)
      - {when: not on_the_table, say: "One {worst_face} is rolled again, so the die that counts shows {kept}."}
  - when: faces_decide and not on_the_table and not fails
    say: A natural {best_face} always succeeds, and a natural {worst_face} always fails.
  - when: on_the_table
    steps:
      - when: not least(die) + least(modifier) <= throw.total <= most(die) + most(modifier)
        why: "{die + modifier} can't make that, so it counts as an ordinary roll of the die."
      - {when: best, why: "With this bonus, that is a natural {best_face}."}
      - {when: throw.natural == worst_face != best_face, why: "With this bonus, that is a natural {worst_face}."}
facts:
  natural: natural
  total: total
  best: best
  sure: sure
  doomed: doomed
  passed: sure or (not doomed and total >= needs)
  # For the working: whether the die alone is left to chance, and what is added to it.
  is_plain: not on_the_table and not fails and least(modifier) == most(modifier)
  added: least(modifier)
