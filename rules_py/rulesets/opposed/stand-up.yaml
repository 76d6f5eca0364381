title: Stand up
summary: Spend your whole turn to stop being Prone.
under: statuses
keywords: [get up, rise, prone]
glance:
  Cost: Your whole [turn](turn)
text: |
  While you are [Prone](prone), you can stand up. That takes [your whole turn](ruling.whole_turn).

cost: turn
forbidden:
  You are Stunned, so you take no actions.: you.stunned
set_aside:
  You aren't Prone.: not you.prone
answer: It takes your whole turn.
effects:
  stand: {set: {you.prone: false}}
rulings: [whole_turn]
