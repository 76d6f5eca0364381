# One roll, held against each of one or more DCs.
slots:
  roll: {type: die_roll, inline: true}
  against: list
  ties_pass: {type: flag, default: true}
  under: {type: flag, default: false}
values:
  needed: dc + (0 if ties_pass else -1 if under else 1)
  beyond: "'less' if under else 'more'"
steps:
  - {roll: throw, kind: roll, under: under}
  - set: {passed: 0}
  - each: dc
    of: against
    steps:
      - set:
          passes: throw.sure or (not throw.doomed and (throw.total <= needed if under else throw.total >= needed))
      - when: throw.is_plain
        say: Against {dc} it takes {needed - throw.added} or {beyond} on the die, which comes up {passes} of the time.
        varying: false
      - when: filled(roll.rolled)
        say: Against {dc} it takes a total of {needed} or {beyond}, so it {'passes' if passes else 'fails'}.
        varying: false
      - when: not throw.is_plain and not filled(roll.rolled) and not roll.fails
        say: Against {dc} it takes a total of {needed} or {beyond}, which it has {passes} of the time.
        varying: false
      - say: The number to roll against is {dc}, and it passes {passes} of the time.
        varying: true
      - set: {passed: passed + count(passes)}
facts:
  natural: throw.natural
  total: throw.total
  passed: passed
  success: passed == count(against)
