title: Spot
summary: Roll 35 or under on a d100.
steps:
  - {roll: look, kind: check, label: your roll, die: 1d100, against: 35, under: true}
chances:
  seen: {label: Seen, when: look.success}
examples:
  - expect: {seen: 35%}
