title: Turn
summary: What you can do in one turn.
keywords: [actions, action economy, my turn, what can I do, move, run, dash, disengage, stand up, get up, pick up weapon,
  run away, retreat, flee, withdraw]
glance:
  Standard Action: >-
    You have {standard_actions}. Use {'it' if standard_actions == 1 else 'each'} to [Attack](attack), move again,
    Disengage, or do what costs a Standard or Bonus Action
  Bonus Action: You have {bonus_actions}. Use {'it' if bonus_actions == 1 else 'each'} for anything that costs one
  You also get: "{movement_actions} [Movement Action](movement-action) and {reactions} [Reaction](reaction)"
text: |
  Each turn gives you:

  - {standard_actions} Standard Action
  - {bonus_actions} Bonus Action
  - {movement_actions} [Movement Action](movement-action)
  - {reactions} [Reaction](reaction)

  The combat rules don't say how far you move, what Disengage does, or what a Reaction is for: ask your GM.

  ## Your Standard Action

  Spend it on one of these:

  - an [Attack](attack),
  - extra movement,
  - Disengage,
  - anything else that costs one Standard Action, or
  - anything that costs one Bonus Action.

  ## Your Bonus Action

  It pays for one thing that costs one Bonus Action.

  ## What a status takes from you

  - **[Prone](prone).** Standing up takes your whole turn, [even your Reaction](ruling.whole_turn).
  - **[Disarmed](disarmed).** Recovering your weapon takes your Movement Action. You
    [can attack without it](ruling.disarmed_attack).
  - **[Stunned](stunned).** You lose your turn.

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

answer: >-
  That fits, with {spare} left{': Standard' if standard_spare > 0 else ''}{'' if bonus_spare == 0
  else ', Bonus' if standard_spare > 0 else ': Bonus'}{'' if movement_spare == 0
  else ', Movement' if standard_spare + bonus_spare > 0 else ': Movement'}{'' if reactions_spare == 0
  else ' and Reaction' if standard_spare + bonus_spare + movement_spare > 0 else ': your Reaction'}.
amounts:
  spare: {label: Actions left, value: standard_spare + bonus_spare + movement_spare + reactions_spare, unit: action/actions}
  standard_left: {label: Standard Actions left, value: standard_spare}
  bonus_left: {label: Bonus Actions left, value: bonus_spare}
  movement_left: {label: Movement Actions left, value: movement_spare}
  reactions_left: {label: Reactions left, value: reactions_spare}
rulings: [whole_turn, disarmed_attack]

examples:
  - given: {attack: false, moves: 1, bonus_uses: 2}
    expect: {spare: 1, standard_left: 0, reactions_left: 1}
  - text: Your sword lies at your feet. You snatch it up and attack, without moving.
    counting: Recovering it takes your Movement Action, and the Attack takes your Standard Action.
    given: {you.disarmed: true, recover: true, attack: true, moves: 0}
    expect: {spare: 2, movement_left: 0, standard_left: 0}
  - text: You want to snatch up your sword, run at an archer and attack.
    counting: Recovering it takes your Movement Action, so the run and the Attack each need a Standard Action.
    given: {you.disarmed: true, recover: true, attack: true, moves: 1}
    allowed: false
