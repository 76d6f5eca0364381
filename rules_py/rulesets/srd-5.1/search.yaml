title: Search
summary: Look for something that is hidden.
under: hide
keywords: [look for, find, spot, notice, perception, investigation, seek]
glance:
  Cost: Your action
  You roll: Perception or Investigation, as the GM says
  Against: The GM's DC, or a hidden creature's Stealth total
text: |
  Give your whole attention to finding something. The GM says whether that takes Perception or Investigation, and sets
  the DC. For a creature that took the [Hide](hide) action, roll Perception against the Stealth total that it got.

inputs:
  search_dc: {like: difficulty, label: DC or Stealth total, default: 15}
  for_a_creature: {label: It is a hidden creature, type: flag, place: main}
  by_sight: {label: It takes sight to find, type: flag, default: true}

forbidden: {like: able_to_act}

rolls:
  look:
    kind: check
    roll: {like: your_check, label: your check, bonus: you.perception, fails: {you are blinded: you.blinded and by_sight}}
    against: search_dc
    ties_pass: not for_a_creature or ruling.search_tie == 'noticed'

answer: You find it {found} of the time.
chances:
  found: {label: Found, when: look.success, tone: good}
  missed: {label: Not found, when: not look.success, tone: bad}
effects:
  spot: {when: found and for_a_creature, set: {foe.hidden: false}}
charts: [search_dc, you.perception]

examples:
  - text: You look for the tripwire, with Perception +4. The GM has set DC 15.
    counting: You need an 11.
    given: {you.perception: 4, search_dc: 15}
    expect: {found: 1/2}
