title: Dash
summary: Add your speed to this turn's movement.
keywords: [run, sprint, move, movement, speed, double move, flee, chase, drag, carry]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Extra movement this turn, equal to your speed
text: |
  When you Dash, you add your speed to your movement for this turn. With a speed of 30 ft, you can move 60 ft in all.

  Dragging a creature that you [Grapple](grapple) halves your speed, unless it is {drag_size_gap} or more sizes
  smaller than you. While you are [grappled](grappled) yourself, your speed is 0, so Dash adds nothing.

inputs:
  dragging: {label: You are dragging the foe, type: flag, place: main}

values:
  slowed: dragging and you.size - foe.size < drag_size_gap
  speed: 0 if you.immobile else you.speed // 2 if slowed else you.speed

notes:
  Dragging the foe halves your speed.: slowed
  The foe is {drag_size_gap} or more sizes smaller than you, so dragging it doesn't slow you.: dragging and not slowed
  Your speed gives {speed} ft of movement, and Dash adds {speed} ft more.: true

answer: You can cover {movement} this turn.
amounts:
  movement: {label: Distance covered, value: speed + speed, unit: ft}
charts: [you.speed]
rulings: [dragging, sizes]

examples:
  - text: With a speed of 30 ft, you cover 30 + 30 = 60 ft.
    given: {you.speed: 30}
    expect: {movement: 60}
  - text: Dragging a foe of your own size halves a speed of 25 ft to 12 ft, so you cover 12 + 12 = 24 ft.
    given: {you.speed: 25, dragging: true}
    expect: {movement: 24}
  - text: A tiny foe is two sizes smaller than a medium creature, so you drag it the whole 30 + 30 = 60 ft.
    given: {you.speed: 30, dragging: true, you.size: medium, foe.size: tiny}
    expect: {movement: 60}
