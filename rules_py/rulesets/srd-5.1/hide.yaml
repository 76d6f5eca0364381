title: Hide
summary: Slip out of sight, and go unnoticed.
keywords: [sneak, stealth, conceal, hidden, unseen, perception, passive perception, search, spot]
glance:
  Cost: Your action
  Needs: The foe can't see you clearly
  You roll: Stealth
  They resist with: Passive Perception ({passive_base} + bonus), or a roll if they search
  On a success: You are hidden from that foe
text: |
  You can't hide from a creature that sees you clearly. Otherwise, roll Stealth against its Perception:

  - **If it searches for you,** it rolls Perception in a [contest](contest).
  - **If it doesn't,** use its **passive Perception**, which is {passive_base} + its Perception bonus. Add
    {passive_edge} if it has [advantage](advantage), and take off {passive_edge} if it has disadvantage.

  You are hidden if your total is higher, and noticed if it is lower. Your table decides who wins
  [a tie with a search](ruling.search_tie), and [a tie with passive Perception](ruling.passive_tie).

  Your first attack from hiding has advantage, and [gives you away](ruling.hiding).

inputs:
  passive: {label: The foe isn't searching, type: flag, place: main, help: It uses its passive Perception.}
  seen: {label: The foe can see you clearly, type: flag}
  rolled: {like: already_rolled, label: The Stealth you rolled}

values:
  unaware: foe.unconscious or foe.petrified
  tie_noticed: ruling.passive_tie == 'noticed' if passive else ruling.search_tie == 'noticed'

forbidden:
  like: able_to_act
  You can't hide from a foe that sees you clearly.: seen and not unseen

notes:
  Your Stealth is the DC for the foe's Perception, and a tie leaves you hidden.: not tie_noticed
  Your Stealth is the DC for the foe's Perception, and a tie gives you away.: tie_noticed

rolls:
  sneak:
    kind: check_then_save
    save_word: Perception total
    check: {like: your_check, label: your Stealth check, bonus: you.stealth, rolled: rolled}
    ties_save: tie_noticed
    saves:
      Perception:
        like: foe_check
        when: not passive
        label: the foe's Perception check
        bonus: foe.perception
        fails: {it is unaware: unaware}
      Passive Perception:
        like: foe_check
        when: passive
        label: the foe's passive Perception
        die: passive_base
        bonus: foe.perception
        flat_advantage: passive_edge
        fails: {it is unaware: unaware}

answer: You go unnoticed by the foe {hidden} of the time.
chances:
  hidden: {label: Hidden, when: sneak.landed, tone: good}
  noticed: {label: Noticed, when: sneak.saved, tone: bad}
effects:
  vanish: {when: hidden, set: {you.hidden: true}}
charts: [foe.perception, you.stealth]
rulings: [search_tie, passive_tie, hiding]

examples:
  - text: You duck behind the crates with Stealth +6. A guard with Perception +1 comes looking for you.
    counting: >-
      If a tie leaves you hidden, its die must beat yours by 6 or more, which happens in 14 + 13 + … + 1 = 105 of the
      400 pairs of d20s. You stay hidden in the other 295.
    given: {you.stealth: 6, foe.perception: 1}
    expect: {hidden: 59/80, noticed: 21/80}
  - text: Your Stealth is +4, and you creep past a bored sentry. It has Perception +2, but it isn't searching.
    counting: Its passive Perception is 12. You match that on an 8, so you are hidden on 13 faces in 20.
    given: {you.stealth: 4, foe.perception: 2, passive: true}
    expect: {hidden: 13/20}
  - given: {you.stealth: 4, foe.perception: 2, passive: true, foe.advantage: true, ruling.passive_tie: noticed}
    expect: {hidden: 7/20}
