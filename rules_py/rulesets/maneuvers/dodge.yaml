title: Dodge
summary: Make yourself hard to hit.
keywords: [dodging, defend, defense, defence, evade, avoid, duck, guard, parry, block, dexterity save]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Attackers you can see have [disadvantage](advantage); your Dexterity [saves](save) have advantage
  Lasts: Until your next turn starts, unless you're [incapacitated](incapacitated) or at [speed](speed) 0
text: |
  When you Dodge, you gain two benefits until the start of your next turn:

  - Attackers that you can see have [disadvantage](advantage) on their attacks against you.
  - You have [advantage](advantage) on Dexterity [saves](save).

  Your Dodge ends early if you are [incapacitated](incapacitated), or if your [speed](speed) falls to 0.

inputs:
  save_dc: {label: DC of your Dexterity save, type: number, default: 13, min: 0}
  you.incapacitated: {label: You are incapacitated, type: flag, help: This ends your Dodge.}
  you.immobile: {label: Your speed is 0, type: flag, help: This ends your Dodge.}

values:
  you_dodge: not you.incapacitated and not you.immobile

notes:
  like: foe_attack_notes
  Your Dodge has ended, because you are incapacitated or your speed is 0.: not you_dodge
  You can't see the attacker, so your Dodge doesn't hinder its attack.: you_dodge and not attacker_visible

rolls:
  attack:
    kind: attack
    ac: you.ac
    strikes:
      weapon:
        roll: {like: foe_attack, disadvantage: {you are dodging: you_dodge and attacker_visible}}
  save:
    kind: check
    roll:
      like: your_roll
      label: your Dexterity save
      bonus: you.dexterity
      naturals: ruling.naturals == 'all'
      advantage: {you are dodging: you_dodge}
    against: save_dc
    ties_pass: ruling.ties == 'roller'

answer: An attack hits you {hit} of the time, or {hit_without} if you don't dodge.
chances:
  miss: {label: The attack misses, when: attack.hits == 0, tone: good}
  hit: {label: The attack hits, when: attack.hits > 0, tone: bad}
  hit_without: {label: "The attack hits, without Dodge", when: attack.hits > 0, suppose: {you_dodge: false}}
  saved: {label: You make the save, when: save.passed > 0}
  saved_without: {label: "You make the save, without Dodge", when: save.passed > 0, suppose: {you_dodge: false}}
effects:
  guard: {set: {you.dodging: true}}
charts: [foe.attack, you.ac]
rulings: []

examples:
  - text: You hold the doorway with AC 15, dodging as an orc swings at +4.
    counting: >-
      The orc needs an 11, so it would hit half the time. When you dodge, both of its d20s must show 11 or more: 1/2 ×
      1/2 = 1/4.
    given: {foe.attack: 4, you.ac: 15}
    expect: {hit: 1/4, hit_without: 1/2}
  - given: {you.dexterity: 2, save_dc: 13}
    expect: {saved: 3/4, saved_without: 1/2}
