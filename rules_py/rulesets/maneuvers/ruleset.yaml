format: 1
title: Maneuvers
summary: A d20 game in which your check becomes the DC of the foe's save.
source:
  text: A published homebrew rules page in the fifth-edition family. Its title and author are unknown. The rules are restated here in our own words.
order: [attack, double-strike, break, dash, disarm, disengage, dodge, grapple, escape, reinforce, throw, hide, shove]

constants:
  size_gap: 2

inputs:
  you.overpower: {label: Overpower, type: bonus, default: +5}
  you.size: &size
    label: Size
    type: scale
    default: medium
    options: {tiny: Tiny, small: Small, medium: Medium, large: Large, huge: Huge, gargantuan: Gargantuan}
  foe.fortitude: {label: Fortitude save, type: bonus, default: +3}
  foe.dexterity: {label: Dexterity save, type: bonus, default: +1}
  foe.size: *size
  free_hand: {label: You have a free hand, type: flag, default: true}
  in_reach: {label: The foe is in your reach, type: flag, default: true}
  foe.dodging: {label: The foe is dodging, type: flag}
  you.advantage: {label: The GM gives you advantage, type: flag}
  you.disadvantage: {label: The GM gives you disadvantage, type: flag}
  foe.advantage: {label: The GM gives the foe advantage, type: flag}
  foe.disadvantage: {label: The GM gives the foe disadvantage, type: flag}

values:
  much_smaller: you.size - foe.size >= size_gap

rulings:
  advantage:
    title: Advantage and disadvantage
    text: Advantage keeps the higher of two d20s, and disadvantage the lower. Neither stacks, and any amount of one cancels all of the other.
  ties:
    title: A roll that equals the DC
    text: The rules don't say who wins when a save, an Escape or a Perception roll equals its DC.
    options: {roller: The roller succeeds, dc: The DC stands}
  naturals:
    title: Natural 1 and 20
    options: {none: Only totals count, attacks: They decide attacks, all: "They decide attacks, saves and Escapes"}
  save_choice:
    title: When the foe picks its save
    options: {after: After it sees the DC, before: Before you roll}

templates:
  your_roll:
    advantage: {the GM grants it: you.advantage}
    disadvantage: {the GM imposes it: you.disadvantage}
  foe_roll:
    advantage: {the GM grants it: foe.advantage}
    disadvantage: {the GM imposes it: foe.disadvantage}
  overpower:
    like: your_roll
    label: your Overpower check
    bonus: you.overpower
    advantage: {the foe is much smaller: much_smaller}
  fortitude_save:
    like: foe_roll
    label: the foe's Fortitude save
    bonus: foe.fortitude
    naturals: ruling.naturals == 'all'
  dexterity_save:
    like: foe_roll
    label: the foe's Dexterity save
    bonus: foe.dexterity
    naturals: ruling.naturals == 'all'
  maneuver:
    kind: check_then_save
    ties_save: ruling.ties == 'roller'

terms:
  grappled:
    title: Grappled
    text: Held by a [Grapple](grapple).
