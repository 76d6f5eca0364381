title: Turn
summary: What you can do in one turn.
keywords: [actions, action economy, standard action, bonus action, movement action, reaction, move, run, dash, disengage,
  stand up, get up, pick up weapon]
glance:
  Standard Action: An Attack, extra movement, Disengage, or anything that costs a Standard or a Bonus Action
  Bonus Action: One thing that costs a Bonus Action
  You also get: A Movement Action and a Reaction
text: |
  Each turn gives you:

  - {standard_actions} Standard Action
  - {bonus_actions} Bonus Action
  - {movement_actions} Movement Action
  - {reactions} Reaction

  ## Your Bonus Action

  It pays for one thing that costs one Bonus Action.

  ## Your Standard Action

  Spend it on one of these:

  - an [Attack](attack),
  - extra movement,
  - Disengage,
  - anything else that costs one Standard Action, or
  - anything that costs one Bonus Action.

  ## What a status takes from you

  If you are [Prone](prone), standing up takes your whole turn. If you are [Disarmed](disarmed), recovering your
  weapon takes your Movement Action. If you are [Stunned](stunned), you lose your turn.

inputs:
  attack: {label: Attack, type: flag, default: true, place: main}
  disengage: {label: Disengage, type: flag, place: main}
  moves: {label: Moves, type: number, default: 1, min: 0, max: 10, help: A second one is extra movement.}
  bonus_uses: {label: Things that cost a Bonus Action, type: number, default: 0, min: 0, max: 10}
  standard_uses: {label: Other things that cost a Standard Action, type: number, default: 0, min: 0, max: 10}
  reaction_uses: {label: Reactions, type: number, default: 0, min: 0, max: 10}
  stand_up: {label: Stand up from Prone, type: flag, place: main}
  recover: {label: Recover your weapon, type: flag, place: main}

values:
  movement_needed: moves + count(recover)
  extra_moves: max(0, movement_needed - movement_actions)
  extra_bonuses: max(0, bonus_uses - bonus_actions)
  standard_chosen: count(attack, disengage) + standard_uses
  standard_needed: standard_chosen + extra_moves + extra_bonuses
  too_much: standard_needed > standard_actions
  standard_spare: 0 if stand_up else standard_actions - standard_needed
  bonus_spare: 0 if stand_up else max(0, bonus_actions - bonus_uses)
  movement_spare: 0 if stand_up else max(0, movement_actions - movement_needed)
  reactions_spare: 0 if stand_up else reactions - reaction_uses

forbidden:
  You are Stunned, so you lose your turn and take no actions.: you.stunned
  Standing up takes your whole turn, so you can do nothing else.: >-
    stand_up and standard_chosen + movement_needed + bonus_uses + reaction_uses > 0
  This plan needs {standard_needed} Standard Actions, and you have {standard_actions}.: too_much
  Recovering your weapon takes your Movement Action, so moving as well takes a Standard Action.: >-
    too_much and recover and extra_moves > 0
  Each move after your Movement Action is spent takes a Standard Action.: too_much and not recover and extra_moves > 0
  Once your Bonus Action is spent, each further thing that costs one takes a Standard Action.: too_much and extra_bonuses > 0
  This plan needs {reaction_uses} Reactions, and you have {reactions}.: reaction_uses > reactions
notes:
  Standing up takes your whole turn.: stand_up
  Recovering your weapon takes your Movement Action.: recover
  Your Standard Action pays for the extra movement.: extra_moves > 0
  Your Bonus Action is spent, so your Standard Action pays for the next thing that costs one.: extra_bonuses > 0
  You stay Prone, and so Overwhelmed. The rules don't say how far you can move like that.: you.prone and not stand_up
  You stay Disarmed, and can't defend with Fight.: you.disarmed and not recover

answer: This plan fits in one turn, with {spare} to spare.
amounts:
  spare: {label: Left in all, value: standard_spare + bonus_spare + movement_spare + reactions_spare, unit: action/actions}
  standard_left: {label: Standard Actions left, value: standard_spare}
  bonus_left: {label: Bonus Actions left, value: bonus_spare}
  movement_left: {label: Movement Actions left, value: movement_spare}
  reactions_left: {label: Reactions left, value: reactions_spare}
rulings: [whole_turn, disarmed_attack]

examples:
  - text: >-
      You move, and do two things that each cost a Bonus Action. Your Standard Action pays for the second, so only
      your Reaction is left.
    given: {attack: false, moves: 1, bonus_uses: 2}
    expect: {spare: 1, standard_left: 0, reactions_left: 1}
  - text: You are Disarmed. You can recover your weapon and attack in the same turn, if you stay where you are.
    given: {you.disarmed: true, recover: true, attack: true, moves: 0}
    expect: {spare: 2, movement_left: 0, standard_left: 0}
  - text: You can't also move. That would be extra movement, and the Attack has taken your Standard Action.
    given: {you.disarmed: true, recover: true, attack: true, moves: 1}
    allowed: false
