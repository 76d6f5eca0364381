title: Drink a potion
summary: Regain hit points from a healing potion.
under: healing
keywords: [potion of healing, healing potion, quaff, flask]
glance:
  Cost: Your action
  You roll: 2d4+2 for a common one
  Limit: Your hit point maximum
text: |
  You regain the potion's hit points at once, and it is used up. Giving it to someone else costs the same as drinking
  it: see [Healing](healing).

inputs:
  you.potion: {place: main, fold: ~}

forbidden:
  like: able_to_act
  You have drunk all your potions.: you.potions > 0 and you.potions_drunk >= you.potions
  You can't regain hit points.: you.unhealing

set_aside:
  You have entered no potions.: you.potions == 0

steps:
  - {roll: draught, label: the potion, dice: you.potion}

answer: You regain {healed} hit points on average, up to your maximum.
amounts:
  healed: {label: Hit points regained, value: "max(0, min(draught.total, you.ceiling) if you.ceiling > 0 else draught.total)"}
effects:
  drink: {heal: {you.hp: healed}, set: {you.potions_drunk: "min(20, you.potions_drunk + 1)", you.bleeding: false}}
slots: {dice: you.potion}
rulings: [potions]

examples:
  - text: You are badly hurt, and drink a potion of healing.
    counting: Each d4 averages 2.5.
    expect: {healed: 7}
