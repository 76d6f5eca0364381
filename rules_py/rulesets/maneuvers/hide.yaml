title: Hide
summary: Slip out of notice while no enemy can see you.
keywords: [sneak, stealth, conceal, hidden value, unseen, perception, search, spot]
glance:
  Cost: Your action
  Needs: No hostile creature watching, or it comes to nothing
  You roll: Stealth
  They resist with: Perception, if they search
  You gain: A hidden value equal to your result
text: |
  Roll a Stealth check. Your result is your **hidden value**.

  If a hostile creature can see you as you Hide, you lose that value at once.

  After you hide, the only actions that you can take are [Dash](dash) and path actions.

inputs:
  seen: {label: A hostile creature can see you as you Hide, type: flag, place: main}
  rolled: {like: already_rolled, label: The hidden value you rolled}

notes:
  A hostile creature can see you, so you lose your hidden value at once, whatever the dice say.: seen

rolls:
  sneak:
    like: maneuver
    explained: not seen
    save_word: search
    check: {like: your_roll, label: your Stealth check, bonus: you.stealth, rolled: rolled}
    saves:
      Perception: {like: foe_roll, label: the foe's Perception check, bonus: foe.perception}

answer: You stay hidden from a searching foe {hidden} of the time.
chances:
  hidden: {label: Hidden, when: sneak.landed and not seen, tone: good}
  noticed: {label: Noticed, when: sneak.saved or seen, tone: bad}
charts: [foe.perception, you.stealth]
rulings: [hidden_value, hiding_limit, rolls, advantage]

examples:
  - text: >-
      Stealth +6 against Perception +1. To find you, the foe's die must beat yours by 5 or more, which happens in
      15 + 14 + … + 1 = 120 of the 400 pairs of d20s.
    given: {you.stealth: 6, foe.perception: 1}
    expect: {hidden: 7/10, noticed: 3/10}
  - text: Your hidden value is 19. With Perception +2 the foe needs a 17, so it misses you on 16 faces in 20.
    given: {rolled: 19, foe.perception: 2}
    expect: {hidden: 4/5}
  - text: If an enemy is watching as you Hide, even Stealth +20 is no help.
    given: {you.stealth: 20, seen: true}
    expect: {hidden: 0}
