title: Help
summary: Give an ally advantage on one roll.
keywords: [aid, assist, distract, aid another, teamwork]
glance:
  Cost: Your action
  Needs: For an attack, a foe within {close_range} ft of you
  You roll: Nothing
  Your ally gains: "[Advantage](advantage) on one attack or check"
  Lasts: Until your next turn starts
text: |
  Help an ally in one of two ways. Either way, it must roll before your next turn starts.

  - **With an attack.** Distract a foe within {close_range} ft of you. Your ally has [advantage](advantage) on its
    first attack against that foe.
  - **With a task.** Your ally has advantage on its next check for that task.

  The odds are for the attack. Advantage doesn't stack, so helping an ally who already has it gains nothing.

inputs:
  ally_attack: {label: Your ally's attack bonus, type: bonus, default: +5}

values:
  helping: true

forbidden: {like: able_to_act}

rolls:
  attack:
    kind: attack
    ac: foe.ac + foe_warding
    strikes:
      weapon:
        roll: {label: your ally's attack, bonus: ally_attack, naturals: true, advantage: {you help: helping}}

answer: Your ally hits {hit} of the time, or {hit_without} if you don't help.
chances:
  hit: {label: Your ally hits, when: attack.hits > 0, tone: good}
  miss: {label: Your ally misses, when: attack.hits == 0, tone: bad}
  hit_without: {label: "Your ally hits, without Help", when: attack.hits > 0, suppose: {helping: false}}
charts: [foe.ac]

examples:
  - text: You wave a torch in the face of a knight with AC 18, while your friend swings at +7.
    counting: She needs an 11. With two d20s she misses only 1/2 × 1/2 of the time.
    given: {ally_attack: 7, foe.ac: 18}
    expect: {hit: 3/4, hit_without: 1/2}
