title: Struggle
summary: Roll against the grip. The same roll serves to tighten it.
inputs:
  grip: {label: Grip, type: number, default: 13}
rolls:
  heave: {kind: check, roll: {like: yours}, against: grip}
chances:
  stuck: {label: Still held, when: heave.passed == 0}
amounts:
  tighter: {label: The higher of the grip and the roll, value: "max(grip, heave.total)"}
