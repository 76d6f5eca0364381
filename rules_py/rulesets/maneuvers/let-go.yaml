title: Let go
summary: End your grapple, at no cost.
under: grapple
keywords: [release, end a grapple, free action, free a hand]
glance:
  Cost: Nothing, and you can do it at any time
text: |
  You can end your [Grapple](grapple) by letting go. That frees your hand. Anyone else who holds the creature keeps
  their own grip.

cost: free
set_aside:
  You don't hold the foe.: not you_hold_it
answer: You can let go at no cost.
effects:
  let_go: {like: release}
