# yaml-language-server: $schema=../../schema/ruleset.json
# What the whole game shares. Every other file in this folder is one action, with a page of its own.
# `rules-py check` finds any mistakes.
format: 3
title: "__TITLE__"
summary: A small d20 game, to be rewritten as your own.
source: {text: Written for this site., licence: all rights reserved}
order: [climb, trip, strike]

# Markdown. A link goes to an action, a term or a web address.
text: |
  On your turn you take one action: [Climb](climb), [Trip](trip) or [Strike](strike).

# The text and the odds both read these, so you change a number in one place.
constants:
  climb_dc: 12
  rope_bonus: 5

# The controls of the calculators. A page shows only those that its formulas use.
# `you` takes the action. A bonus may include dice, such as 3+1d4.
inputs:
  you.athletics: {label: Athletics, type: bonus, default: +3}
  you.attack: {label: Attack bonus, type: bonus, default: +4}
  you.damage: {label: Damage, type: dice, default: 1d8+2}
  foe.balance: {label: Balance save, type: bonus, default: +1}
  foe.ac: {label: AC, type: number, default: 13, min: 0}
  foe.hp: {label: Hit points, type: number, default: 7, min: 1}

# What a battle changes. Each gives a box to tick for both sides: `you.prone` and `foe.prone`.
conditions:
  prone: {}

# Where your rules leave a choice. With options, a ruling is a switch that players can flip.
# Formulas read this one as `ruling.ties`. The first option is the default.
rulings:
  ties:
    title: A roll that equals the DC
    text: Tables differ on who wins a tie.
    options: {roller: The roller succeeds, dc: The DC stands}

# Words that the text can link to.
terms:
  prone:
    title: Prone
    text: On the ground. A [Strike](strike) against a prone creature has advantage.
