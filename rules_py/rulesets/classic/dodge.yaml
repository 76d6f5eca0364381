title: Dodge
summary: Spend your action on defending yourself.
keywords: [dodging, parry, block, defend, defense, defence, full defence, evade, duck, luck save, dexterity check, dex,
  armour class, armor class, AC]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Disadvantage for enemies that attack you, and advantage on Dexterity checks against harm and Luck (Dexterity) saves
  Lasts: Until your next turn starts
text: |
  You can spend your action dodging, parrying or defending yourself in some other way. Until the start of your
  next turn:

  - Enemies attack you with disadvantage. You don't have to see them.
  - You have advantage on Dexterity checks to resist harmful effects.
  - You have advantage on Luck (Dexterity) saves.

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
          bonus: foe.attack
          naturals: ruling.naturals == 'attacks'
          advantage: {the GM grants it: foe.advantage}
          disadvantage: {the GM imposes it: foe.disadvantage, you are dodging: you_dodge}
  save:
    kind: check
    roll: {like: your_roll, label: your check or save, advantage: {you are dodging: you_dodge}}
    against: save_target
    under: true

answer: An attack hits you {hit} of the time, against {hit_without} if you don't dodge.
chances:
  miss: {label: The attack misses, when: attack.hits == 0, tone: good}
  hit: {label: The attack hits, when: attack.hits > 0, tone: bad}
  hit_without: {label: "The attack hits, without Dodge", when: attack.hits > 0, suppose: {you_dodge: false}}
  saved: {label: You make the check or save, when: save.passed > 0}
  saved_without: {label: "You make the check or save, without Dodge", when: save.passed > 0, suppose: {you_dodge: false}}
charts: [foe.attack, you.ac]
rulings: [advantage, checks]

examples:
  - text: >-
      A foe at +4 needs an 11 to hit your AC of 15, so it hits half the time. When you dodge, both of its d20s
      must show 11 or more: 1/2 × 1/2 = 1/4.
    given: {foe.attack: 4, you.ac: 15}
    expect: {hit: 1/4, hit_without: 1/2}
  - text: >-
      Your Luck save succeeds on 12 or under, which is 3 times in 5. When you dodge, you fail only if both d20s
      show 13 or more, so you save 1 − 2/5 × 2/5 = 21/25 of the time.
    given: {save_target: 12}
    expect: {saved: 21/25, saved_without: 3/5}
