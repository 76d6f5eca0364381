glance:
  Needs: No foe can see you, and you have darkness or good [cover](cover)
  They resist with: DC {hide_dc}. Later, a [Search](search) against your total
  On a success: You count as [invisible](invisible)
text: |
  You must be out of every foe's sight, and either heavily obscured or behind three-quarters or total [cover](cover).
  Roll Stealth against DC {hide_dc}. If you succeed, you count as [invisible](invisible), and your total is the DC for
  anyone who would [find you](search).

  You stop being hidden just after you make a sound louder than a whisper, attack, or cast a spell aloud, or when a foe
  finds you.

inputs:
  passive: ~

values:
  tie_noticed: ~
  unaware: ~
  unseen: you.invisible or foe.blinded

notes: ~

rolls:
  sneak: ~
  creep:
    kind: check
    roll: {like: your_check, label: your Stealth check, bonus: you.stealth, rolled: rolled}
    against: hide_dc

answer: You hide {hidden} of the time.
chances:
  hidden: {when: creep.success}
  noticed: {label: Not hidden, when: not creep.success}
amounts:
  find_dc: {label: "DC to find you, once you are hidden", value: creep.total, given: creep.success}
charts: [you.stealth]
rulings: [hiding]

examples:
  - text: You duck behind the crates with Stealth +6.
    counting: You need a 9, which comes up on 12 faces in 20. Your total is then 15 to 26.
    given: {you.stealth: 6}
    expect: {hidden: 3/5, find_dc: 41/2}
