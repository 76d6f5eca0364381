title: Dodge
summary: Spend your action defending yourself.
keywords: [dodging, parry, block, defend, defense, defence, full defence, evade, duck, dexterity check, dex]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Attackers, [seen or not](ruling.dodge_sight), have [disadvantage](advantage). You have advantage on
    Dexterity checks against harm, and on [Luck (Dexterity) saves](luck-save)
  Lasts: Until your next turn starts
text: |
  You can spend your action dodging, parrying or defending yourself in some other way. Until the start of your next
  turn:

  - Enemies attack you with [disadvantage](advantage). [You don't have to see them](ruling.dodge_sight).
  - You have [advantage](advantage) on [Dexterity checks](ruling.checks) to resist harmful effects.
  - You have advantage on [Luck (Dexterity) saves](luck-save).

inputs:
  save_target:
    label: Your check or save succeeds on
    type: number
    default: 11
    min: 0
    help: The number to roll equal to or under, for a Dexterity check or a Luck (Dexterity) save.

values:
  you_dodge: true

notes:
  The foe already has disadvantage, which doesn't stack, so your Dodge adds nothing against its attack.: foe.disadvantage
  You already have advantage, which doesn't stack, so your Dodge adds nothing to your check or save.: you.advantage

rolls:
  attack:
    kind: attack
    ac: you.ac
    strikes:
      weapon:
        roll:
          label: the foe's attack
          bonus: foe.attack + (0 if typed_total(foe.attack) else foe.strength)
          naturals: ruling.naturals == 'attacks'
          advantage: {the GM grants it: foe.advantage}
          disadvantage: {the GM imposes it: foe.disadvantage, you are dodging: you_dodge}
  save:
    kind: check
    roll: {like: your_roll, label: your check or save, advantage: {you are dodging: you_dodge}}
    against: save_target
    under: true

answer: An attack hits you {hit} of the time, or {hit_without} if you don't dodge.
chances:
  miss: {label: The attack misses, when: attack.hits == 0, tone: good}
  hit: {label: The attack hits, when: attack.hits > 0, tone: bad}
  hit_without: {label: "The attack hits, without Dodge", when: attack.hits > 0, suppose: {you_dodge: false}}
  saved: {label: You make the check or save, when: save.passed > 0}
  saved_without: {label: "You make the check or save, without Dodge", when: save.passed > 0, suppose: {you_dodge: false}}
effects:
  guard: {set: {you.dodging: true}}
charts: [foe.attack, you.ac]
rulings: [dodge_sight, checks]

examples:
  - text: You hold the bridge with AC 15, parrying as a raider swings at +4.
    counting: >-
      The raider needs an 11, and so would hit half the time. When you dodge, both d20s must show 11 or more: 1/2 ×
      1/2 = 1/4.
    given: {foe.attack: 4, you.ac: 15}
    expect: {hit: 1/4, hit_without: 1/2}
  - given: {save_target: 12}
    expect: {saved: 21/25, saved_without: 3/5}
