title: Actions
summary: What takes your action, and what is free.
keywords: [turn, action economy, free action, swap weapons, switch weapons, draw, ready, sheathe, stow, drop, pick up,
  backpack, potion, spell, magic item, pick a lock, disarm a trap, reaction, out of turn]
glance:
  You get: "{actions_per_turn} action a turn"
  An action is: Anything that takes only a few seconds
  Free: Dropping an item
  Part of an attack: Readying weapons that you carry, or a weapon and a shield
text: |
  You get {actions_per_turn} action on each of your turns. Anything that you can do in a few seconds can be an
  action, so these are only examples:

  - Make a [melee attack](melee-attack), or a [ranged or thrown attack](ranged-attack).
  - Cast a spell.
  - [Dodge](dodge).
  - Put away one or more items.
  - Get an item out of a backpack.
  - Pick an item up off the ground.
  - Drink a potion from your belt, or from somewhere else handy.
  - Activate a magic item.

  ## Changing weapons

  You can ready a weapon that you carry as part of an attack. The same goes for two weapons, or for a weapon and a
  shield.

  Dropping an item costs no action. So in one turn you can drop what you hold, ready another weapon, and attack
  with it. Getting the dropped item back does cost an action.

  ## Longer tasks

  Picking a lock or disarming a trap usually takes longer than an action.

  ## On other turns

  Some abilities work during someone else's turn. Rescue Exploits do, and so does the Bard's Inspire Greatness.

inputs:
  stow: {label: Put away what you hold, type: flag, default: true, place: main}
  drop: {label: Drop what you hold, type: flag, place: main}
  ready: {label: "Ready weapons, or a weapon and a shield", type: flag, default: true, place: main}
  attacks: {label: Attacks, type: number, default: 1, min: 0}
  fetch: {label: Items from a backpack, type: number, default: 0, min: 0}
  pick_up: {label: Items off the ground, type: number, default: 0, min: 0}
  drink: {label: Potions to drink, type: number, default: 0, min: 0, help: One in a backpack must be got out first.}
  other: {label: Other actions, type: number, default: 0, min: 0, help: "Spells, Dodges, magic items and the like."}

values:
  ready_alone: ready and attacks == 0
  cost: count(stow, ready_alone) + attacks + fetch + pick_up + drink + other

notes:
  Putting things away takes an action, however many they are. Dropping them would be free.: stow
  Dropping is free, but picking an item up again takes an action.: drop
  Readying is part of your attack, so it costs nothing more.: ready and not ready_alone
  With no attack to be part of, readying is counted as an action.: ready_alone
  Getting a potion out of a backpack and drinking it are separate actions.: fetch > 0 and drink > 0

answer: This plan costs {actions}, so it takes {turns}.
amounts:
  actions: {label: Actions spent, value: cost, unit: action/actions}
  turns: {label: Turns taken, value: (cost + actions_per_turn - 1) // actions_per_turn, unit: turn/turns}
rulings: [readying]

examples:
  - text: You put your bow away, then draw a sword and attack. The drawing is part of the attack, so that is 2 actions.
    given: {stow: true, ready: true, attacks: 1}
    expect: {actions: 2, turns: 2}
  - text: Drop the bow instead, and it all fits in 1 action. The bow stays on the ground until you spend another.
    given: {stow: false, drop: true, ready: true, attacks: 1}
    expect: {actions: 1, turns: 1}
  - text: A potion in your backpack takes 2 actions, one to get it out and one to drink it.
    given: {stow: false, ready: false, attacks: 0, fetch: 1, drink: 1}
    expect: {actions: 2}
