title: Defend
summary: Roll to stop each attack, until you run out of defenses.
keywords: [defense, defence, block, dodge, guard, fight, arcana, outnumbered, surrounded, ganged up, several foes,
  number of defenses, overwhelmed]
glance:
  When: You are attacked
  You roll: A defend roll, with Fight or Arcana
  To succeed: Beat the attack roll. The attacker wins a tie
  Limit: As many defenses as you have attacks, and then you are [Overwhelmed](overwhelmed)
  On a natural 20: A [Critical Defense](critical-defense)
text: |
  When someone [attacks](attack) you, you roll to defend, with Fight or with Arcana. The attack lands if it meets
  or beats your roll, so you have to roll higher to stop it.

  Your natural 20 beats any attack roll that isn't one, and is a [Critical Defense](critical-defense).

  While you are [Disarmed](disarmed), you can't defend with Fight.

  ## Running out of defenses

  You can defend as many times as you have attacks. After that you are [Overwhelmed](overwhelmed) until your next
  turn, and every defend roll that you make has disadvantage. While you are [Prone](prone), you are Overwhelmed
  from the start.

inputs:
  incoming: {label: Attacks coming at you, type: number, default: 2, min: 1, max: 30, help: Before your next turn.}
  defended: {label: Defenses already made, type: number, default: 0, min: 0, place: situation, help: Since your last turn started.}
  rolled: {like: already_rolled, label: The foe's first attack roll}

values:
  defenses_left: max(0, you.attacks - defended)
  helpless: you.stunned and ruling.stunned_defense == 'none'

notes:
  The attacks all have the same bonus, and no Critical Defense effect is counted.: incoming > 1
  You are Disarmed, so you defend with Arcana.: you.disarmed
  You are Stunned, but still defend as usual.: you.stunned and ruling.stunned_defense == 'normal'
  You are Stunned and can't defend, so every attack lands.: helpless

rolls:
  assault:
    like: exchange
    attack: {like: foe_attack, rolled: rolled}
    defense:
      like: your_defense
      disadvantage:
        you are Stunned: you.stunned and ruling.stunned_defense == 'overwhelmed'
        from attack {defenses_left + 1} on, you have run out of defenses: attack_number > defenses_left
    undefended: helpless
    times: incoming

answer: You come through untouched {untouched} of the time, and take {hits} on average.
chances:
  untouched: {label: No attack lands, when: assault.hits == 0, tone: good}
  hit_once: {label: One lands, when: assault.hits == 1, tone: bad}
  hit_more: {label: Two or more land, when: assault.hits > 1, tone: awful}
  critical_defense: {label: You make at least one Critical Defense, when: assault.critical_defenses > 0}
  critical_strike: {label: You take at least one Critical Strike, when: assault.criticals > 0}
amounts:
  hits: {label: Attacks that land, value: assault.hits, unit: hit/hits}
charts: [incoming, you.defend, foe.attack]
rulings: [defense_limit, dice, disadvantage, disarmed_defense]

examples:
  - text: >-
      With equal bonuses the attacker wins ties, so you stop an attack 19 times in 40. If you have two attacks, you
      defend twice at full strength, and stop both 19/40 × 19/40 = 361/1600 of the time.
    given: {you.defend: 3, foe.attack: 3, you.attacks: 2, incoming: 2}
    expect: {untouched: 361/1600, hits: 21/20}
  - text: >-
      With only one attack, you are Overwhelmed for the second defense. Both of your d20s must beat the foe's, which
      happens 247 times in 800. You stop both attacks 19/40 × 247/800 of the time, or about 15%.
    given: {you.defend: 3, foe.attack: 3, you.attacks: 1, incoming: 2}
    expect: {untouched: 4693/32000, hits: 973/800}
  - text: The foe has rolled a total of 15. At +4 you need a 12 or more to beat it, which is 9 faces in 20.
    given: {you.defend: 4, foe.attack: 4, incoming: 1, rolled: 15}
    expect: {untouched: 9/20, critical_defense: 1/20}
