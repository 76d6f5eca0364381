title: Use an object
summary: Handle a second object, or one that takes an action.
keywords: [interact, object interaction, draw a weapon, open a door, pick up, item, utilize]
glance:
  Cost: Your action
  For free: One simple handling of an object each turn
text: |
  Once in a turn you can handle one thing for free, as part of your move or your action: draw a sword, open a door,
  pick up an axe. A second one takes your action, and so does any object whose description says so. The GM may ask for
  your action when the job is awkward, as forcing a stuck door is.
