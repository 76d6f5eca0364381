title: Recover your weapon
summary: Spend your Movement Action to stop being Disarmed.
under: statuses
keywords: [pick up, get back, disarmed]
glance:
  Cost: Your [Movement Action](movement-action)
text: |
  While you are [Disarmed](disarmed), you can recover your weapon. That takes your
  [Movement Action](movement-action), so you can still [attack](attack).

cost: movement
forbidden:
  You are Stunned, so you take no actions.: you.stunned
set_aside:
  You aren't Disarmed.: not you.disarmed
answer: It takes your Movement Action.
effects:
  recover: {set: {you.disarmed: false}}
