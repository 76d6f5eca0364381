title: Turn invisible
summary: Vanish until you next attack.
under: hide
keywords: [vanish, invisibility, imp, quasit]
glance:
  Cost: Your action, unless the ability says otherwise
  It ends: When you attack
text: |
  Some monsters can make themselves [invisible](invisible), with no roll. Until they attack, attacks on them have
  [disadvantage](advantage), and the attack that gives them away has advantage.

forbidden:
  like: able_to_act
  You are unseen already.: you.hidden

rolls:
  attack: {kind: check, roll: {like: foe_attack, disadvantage: {you have vanished: true}}, against: your_ac}

answer: The foe's next attack hits you {hit} of the time.
chances:
  hit: {label: You are hit, when: attack.success}
effects:
  fade: {set: {you.hidden: true}}

examples:
  - text: An imp (AC 13) vanishes, and a guard swings at the air with +3.
    counting: Both d20s must show 10 or more, which comes to 11/20 × 11/20.
    given: {you.ac: 13, foe.attack: 3}
    expect: {hit: 121/400}
