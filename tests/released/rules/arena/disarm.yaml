title: Disarm
summary: Take the foe's weapon on 9 or more.
rolls:
  grab: {kind: check, label: your roll, against: 9}
chances:
  taken: {label: Taken, when: grab.success}
effects:
  take: {when: taken, set: {foe.disarmed: true}}
examples:
  - expect: {taken: 3/5}
