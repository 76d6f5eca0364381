title: Pin
summary: Keep a grip of 13 for three rounds.
rolls:
  pin:
    kind: hold
    seize: {action: wrestle, reads: grip}
    escape: {action: struggle, reads: stuck, swap: true, hides: [grip]}
    escape_input: grip
    reinforce: {action: struggle, reads: tighter, hides: [grip]}
    reinforce_input: grip
    grip: 13
    rounds: 3
chances:
  held: {label: Still held, when: pin.held}
examples:
  - expect: {held: 1/8}
