title: Dash
summary: Gain extra movement equal to your speed.
keywords: [run, sprint, move, movement, speed, double move, flee, chase]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Extra movement this turn, equal to your speed
text: |
  When you Dash, you gain extra movement for this turn. The extra equals your speed, after any modifiers.
  With a speed of 30 ft, you can move 60 ft in all.

  Whatever changes your speed changes the extra by the same amount. Slowed to 15 ft, you can move 30 ft in all.

  While you drag a creature that you [Grapple](grapple), each foot that you move costs {drag_cost} ft extra.

inputs:
  dragging: {label: You are dragging a creature, type: flag, place: main}

values:
  cost_per_foot: 1 + drag_cost if dragging else 1

notes:
  Your speed gives {you.speed} ft of movement, and Dash adds {you.speed} ft more.: true
  Dragging a creature, you spend {cost_per_foot} ft of movement on each foot that you cover.: dragging

answer: You can cover {movement} this turn.
amounts:
  movement: {label: Distance covered, value: (you.speed + you.speed) // cost_per_foot, unit: ft}
charts: [you.speed]

examples:
  - text: With a speed of 25 ft, you cover 25 + 25 = 50 ft.
    given: {you.speed: 25}
    expect: {movement: 50}
  - text: With a speed of 30 ft and a creature in tow, each foot costs two, so you cover (30 + 30) ÷ 2 = 30 ft.
    given: {you.speed: 30, dragging: true}
    expect: {movement: 30}
