title: Hide
summary: Slip out of notice while you can't be clearly seen.
keywords: [sneak, stealth, conceal, hidden, unseen, perception, passive perception, search, spot]
glance:
  Cost: Your action
  Needs: You are not clearly seen
  You roll: Stealth
  They resist with: Passive Perception, or a Perception roll if they search
  On a success: You are hidden from that foe
text: |
  You can't hide from a creature that sees you clearly. Otherwise, roll a Stealth check, and hold it against the
  creature's Perception:

  - **If it searches for you,** it rolls a Perception check.
  - **If it doesn't,** use its **passive Perception**, which is {passive_base} + its Perception bonus. Add
    {passive_edge} if it has advantage, and take off {passive_edge} if it has disadvantage.

  You are hidden if your total is higher, and noticed if it is lower. Ties are settled by the rulings on this page.

inputs:
  passive: {label: "The foe isn't searching, so use its passive Perception", type: flag, place: main}
  seen: {label: The foe can see you clearly, type: flag}
  rolled: {like: already_rolled, label: The Stealth you rolled}

values:
  tie_noticed: ruling.passive_tie == 'noticed' if passive else ruling.search_tie == 'noticed'

forbidden:
  You can't hide from a foe that sees you clearly.: seen

notes:
  Your Stealth is the DC for the foe's Perception, and a tie leaves you hidden.: not tie_noticed
  Your Stealth is the DC for the foe's Perception, and a tie gives you away.: tie_noticed

rolls:
  sneak:
    kind: check_then_save
    save_word: Perception total
    check: {like: your_roll, label: your Stealth check, bonus: you.stealth, rolled: rolled}
    ties_save: tie_noticed
    saves:
      Perception: {like: foe_roll, when: not passive, label: the foe's Perception check, bonus: foe.perception}
      Passive Perception:
        like: foe_roll
        when: passive
        label: the foe's passive Perception
        die: passive_base
        bonus: foe.perception
        flat_advantage: passive_edge

answer: You stay hidden from the foe {hidden} of the time.
chances:
  hidden: {label: Hidden, when: sneak.landed, tone: good}
  noticed: {label: Noticed, when: sneak.saved, tone: bad}
charts: [foe.perception, you.stealth]
rulings: [checks]

examples:
  - text: >-
      Stealth +6 against a searcher with Perception +1. If a tie leaves you hidden, its die must beat yours by 6 or
      more, which happens in 14 + 13 + … + 1 = 105 of the 400 pairs of d20s.
    given: {you.stealth: 6, foe.perception: 1}
    expect: {hidden: 59/80, noticed: 21/80}
  - text: >-
      A foe with Perception +2 has a passive Perception of 12. With Stealth +4 you match that on an 8, so you are
      hidden on 13 faces in 20.
    given: {you.stealth: 4, foe.perception: 2, passive: true}
    expect: {hidden: 13/20}
  - text: >-
      With advantage, that foe's passive Perception is 17. If your table gives ties to the foe, you need a 14, which
      is 7 faces in 20.
    given: {you.stealth: 4, foe.perception: 2, passive: true, foe.advantage: true, ruling.passive_tie: noticed}
    expect: {hidden: 7/20}
