title: Death saves
summary: At 0 hit points, roll each turn to live or die.
keywords: [death saving throw, dying, downed, 0 hit points, zero hp, bleeding out, instant death, massive damage, knock out]
glance:
  When: Your turn starts, and you have 0 hit points
  You roll: A d20, needing {death_save_dc}
  Three successes: You are [stable](stabilize)
  Three failures: You die
  On a natural 1: Two failures
  On a natural 20: You wake with 1 hit point
text: |
  At 0 hit points you fall [unconscious](unconscious). As each of your turns starts, roll a d20 with no modifier.
  {death_save_dc} or more is a success. Your third success makes you [stable](stabilize), and your third failure kills
  you. They needn't come in a row.

  - **A natural 1** is two failures. **A natural 20** gives you 1 hit point.
  - **Any damage** is a failure, and a [critical hit](critical-hit) is two.
  - **Any healing** wakes you. That, or becoming stable, clears both counts.

  ## Dying outright

  You die at once if the damage left over after 0 is at least your hit point maximum. Most GMs let a monster die as
  soon as it reaches 0. With a melee attack you can choose to knock a creature out instead, which leaves it stable.

inputs:
  successes: {label: Successes so far, type: number, default: 0, min: 0, max: 3, same_as: you.successes}
  failures: {label: Failures so far, type: number, default: 0, min: 0, max: 3, same_as: you.failures}
  aid: {label: Bonus to each save, type: bonus, default: +0, place: situation, help: "From a spell or an item, such as 1d4."}

steps:
  - set: {passed: successes, failed: failures, woke: false}
  - repeat: 5
    label: save
    steps:
      - when: passed < 3 and failed < 3 and not woke
        steps:
          - {like: your_save, roll: save, kind: check, label: the save, bonus: aid, against: death_save_dc}
          - set:
              woke: save.natural == 20
              passed: passed + count(save.success and 1 < save.natural < 20)
              failed: failed + (2 if save.natural == 1 else count(not save.success and not woke))
  - say: You roll until you have three successes or three failures. A 1 is two failures, and a 20 wakes you.

answer: Left alone, you die {dead} of the time.
chances:
  awake: {label: You wake on a 20, when: woke, tone: great}
  stable: {label: Stable, when: passed >= 3, tone: good}
  dead: {label: Dead, when: failed >= 3, tone: awful}
rulings: [left_alone]

examples:
  - text: You have two of each, and it all comes down to this roll.
    counting: Nine faces fail, ten make you stable, and the 20 wakes you.
    given: {successes: 2, failures: 2}
    expect: {dead: 9/20, stable: 1/2, awake: 1/20}
