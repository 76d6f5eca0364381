title: Hide
summary: Slip out of notice.
keywords: [hiding, sneak, stealth, conceal, unseen, perception, search, spot]
glance:
  Cost: Your action
  Needs: No hostile creature can see you
  You roll: Stealth
  They resist with: "[Perception, if they search](ruling.hidden_value)"
  You gain: A [hidden value](hidden-value) equal to your result
  Afterward: Only [Dash](dash) and path actions, [this turn](ruling.hiding_limit)
text: |
  Roll a Stealth check. Your result is your **[hidden value](hidden-value)**. If a hostile creature can see you as you
  Hide, you lose that value at once.

  To find you, a searcher [rolls Perception against your hidden value](ruling.hidden_value).

  After you hide, the only actions that you can take are [Dash](dash) and path actions. That limit lasts
  [for the rest of the turn](ruling.hiding_limit).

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
amounts:
  hidden_value: {label: Hidden value, value: sneak.total, given: not seen}
effects:
  hide: {when: not seen, set: {you.hidden: hidden_value}}
charts: [foe.perception, you.stealth]
rulings: [hidden_value, hiding_limit]

examples:
  - text: You duck behind the crates with Stealth +6. A sentry with Perception +1 comes looking.
    counting: >-
      To find you, the sentry's die must beat yours by 5 or more, which happens in 15 + 14 + … + 1 = 120 of the 400
      pairs of d20s.
    given: {you.stealth: 6, foe.perception: 1}
    expect: {hidden: 7/10, noticed: 3/10}
  - given: {rolled: 19, foe.perception: 2}
    expect: {hidden: 4/5}
  - given: {you.stealth: 20, seen: true}
    expect: {hidden: 0}
