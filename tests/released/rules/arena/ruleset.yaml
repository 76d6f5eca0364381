format: 2
title: Arena
inputs:
  you.hp: {label: Hit points, type: number, default: 6, min: 1}
  foe.hp: {label: Hit points, type: number, default: 6, min: 1}
  you.damage: {label: Damage, type: dice, default: 1d4}
  foe.damage: {label: Damage, type: dice, default: 1d8}
  you.disarmed: {label: You are disarmed, type: flag}
  foe.disarmed: {label: The foe is disarmed, type: flag}
state:
  foe.hp: {health: true}
  foe.disarmed: {changes: {foe.damage: 1}}
