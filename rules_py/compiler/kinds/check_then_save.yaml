# One side's total is the DC of the other side's best save. Any opposed roll has this shape.
slots:
  check: die_roll
  saves: {type: save, many: true}
  threshold: {type: number, optional: true}
  ties_save: {type: flag, default: true}
  choice: {type: word, options: [after, before], default: after}
  saver: {type: word, options: [foe, you], default: foe}
  save_word: {type: text, default: save}
values:
  margin: 0 if ties_save else 1
  least_dc: otherwise(threshold, 0)
  reached: not filled(threshold) or throw.total >= least_dc
  picks_early: choice == 'before' and count(saves) > 1
  whose: "'your' if saver == 'you' else \"the foe's\""
steps:
  # A save that is already rolled is the one that was picked. Otherwise it is the likeliest, and then the highest.
  - choose: early
    when: picks_early
    options: saves
    most:
      - filled(early.roll.rolled)
      - trial.passed and (not filled(threshold) or unseen.total >= least_dc)
      - trial.total
    steps:
      - {roll: unseen, kind: check, again: true, explained: false}
      - {roll: trial, kind: early.roll, needs: unseen.total + margin, explained: false}
  - {roll: throw, kind: check}
  - when: filled(threshold)
    say: It must reach {least_dc} to call for a {save_word}, and does so {reached} of the time.
  - set: {picks: 0}
  - each: usable
    of: saves
    steps:
      - set: {picks: picks + count(usable.when) - count(saves) * count(filled(usable.roll.rolled))}
  - when: reached
    steps:
      - say: A tie {'is enough for' if ties_save else 'goes against'} {whose} {save_word}.
      - choose: save
        options: saves
        only: not picks_early or save == early
        most: [filled(save.roll.rolled), resist.passed, resist.total]
        steps:
          - {roll: resist, kind: save.roll, needs: throw.total + margin}
          - say: >-
              With {check.label} as the DC, {save.roll.label} fails {not resist.passed} of the time.
      - {when: picks > 1, why: "{whose} best {save_word} is {save}."}
  - when: filled(threshold)
    say: It takes both, which comes to {reached and not resist.passed} of the time.
facts:
  total: throw.total
  reached: reached
  saved: resist.passed
  landed: reached and not resist.passed
