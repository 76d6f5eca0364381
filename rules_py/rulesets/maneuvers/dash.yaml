title: Dash
summary: Gain extra movement equal to your speed.
keywords: [run, sprint, move, movement, double move, flee, chase]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: "Your [speed](speed) again, this turn: 30 ft becomes 60 ft"
  With a held creature: "[Dragging it](dragging) costs {1 + drag_cost} ft per foot; moving it as you stand still, 1 ft"
text: |
  When you Dash, you gain extra movement for this turn, equal to your [speed](speed) after any modifiers. With a speed
  of 30 ft, you can move 60 ft in all.

  Whatever changes your speed changes the extra by the same amount. Slowed to 15 ft, you can move 30 ft in all. At
  speed 0 you have no movement, and Dash adds none.

  ## With a creature that you hold

  While you drag a [grappled](grappled) creature, each foot that you move costs {drag_cost} ft extra. You can also
  stand still and move it within your reach, at 1 ft of your movement for each foot.

inputs:
  dragging: {label: You are dragging a creature, type: flag, place: main}
  you.speed: {place: main}
  heading: {label: You go, type: choice, options: {toward: Toward the foe, away: Away from it}, place: outcome}

values:
  drags: dragging or given.grips > 0
  cost_per_foot: 1 + drag_cost if drags else 1

notes:
  Your speed gives {you.speed} ft of movement, and Dash adds {you.speed} ft more.: speed > 0
  At speed 0 you have no movement, and Dash adds none.: speed == 0
  Dragging a creature, you spend {cost_per_foot} ft of movement on each foot that you cover.: drags and speed > 0
  If you stand still instead, you can move it within your reach, at 1 ft of movement for each foot.: >-
    drags and speed > 0

answer: You can cover {movement} this turn.
amounts:
  movement: {label: Distance covered, value: (speed + speed) // cost_per_foot, unit: ft}
effects:
  run: {when: not you_hold_it, approach: movement if heading == 'toward' else -movement}
charts: [you.speed]
rulings: [distance]

examples:
  - given: {you.speed: 25}
    expect: {movement: 50}
  - text: You have a thief by the collar, and Dash for the gate with him in tow. Your speed is 30 ft.
    counting: Each foot costs two, so you cover (30 + 30) ÷ 2 = 30 ft.
    given: {you.speed: 30, dragging: true}
    expect: {movement: 30}
  - given: {you.speed: 30, you.immobile: true}
    expect: {movement: 0}
