title: Finish off
summary: Stab until the foe drops.
rolls:
  fight: {kind: attrition, each: {action: stab, reads: damage}, goal: foe.hp, within: 3}
chances:
  dropped: {label: Down within three, when: fight.done}
amounts:
  stabs: {label: Stabs, value: fight.tries}
examples:
  - expect: {dropped: 7/8, stabs: 2}
