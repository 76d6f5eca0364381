format: 2
title: Samples
inputs:
  you.skill: {label: Skill, type: bonus, default: +2}
  foe.skill: {label: Skill, type: bonus, default: +2}
  you.hp: {label: Hit points, type: number, default: 1, min: 1}
  foe.hp: {label: Hit points, type: number, default: 1, min: 1}
state:
  foe.hp: {health: true}
templates:
  yours: {label: your roll, bonus: you.skill}
  theirs: {label: the foe's roll, bonus: foe.skill}
