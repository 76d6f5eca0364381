title: Attack
summary: Roll against the foe's defend roll, and deal damage if you meet it.
keywords: [hit, strike, swing, shoot, to hit, opposed roll, contested roll, damage, natural 20, nat 20, crit, tie]
glance:
  Cost: Your Standard Action
  You roll: An attack roll
  They resist with: A defend roll. You win a tie
  On a success: You deal your damage, less their Armor Modifier
  On a natural 20: A [Critical Strike](critical-strike) if it is yours, a [Critical Defense](critical-defense) if theirs
text: |
  An attack is an opposed roll: you roll to attack, and your target rolls to [defend](defend). Your attack lands
  if it meets or beats the defend roll.

  When it lands, roll your damage. The target's [Armor Modifier](armor) comes off it.

  ## Natural 20s

  A natural 20 beats any roll that isn't one, whatever the totals.

  - If you roll it, you make a [Critical Strike](critical-strike).
  - If the defender rolls it, it makes a [Critical Defense](critical-defense).

  ## Wearing a defender down

  A foe can defend as many times as it has attacks. After that it is [Overwhelmed](overwhelmed) until its next
  turn, and defends with disadvantage. So does a foe that is [Prone](prone).

inputs:
  rolled: {like: already_rolled, label: Your attack roll}

forbidden:
  You are Stunned, so you take no actions.: you.stunned
notes:
  like: foe_armor_notes
  The foe is Disarmed, so it defends with Arcana.: foe.disarmed
  The foe is Stunned, but still defends as usual.: foe.stunned and ruling.stunned_defense == 'normal'
  The foe is Stunned and can't defend, so your attack lands.: foe.stunned and ruling.stunned_defense == 'none'

rolls:
  strike:
    like: exchange
    attack: {like: your_attack, rolled: rolled}
    defense:
      like: foe_defense
      disadvantage: {it is Stunned: foe.stunned and ruling.stunned_defense == 'overwhelmed'}
    undefended: foe.stunned and ruling.stunned_defense == 'none'
    damage: {like: your_damage}

answer: Your attack lands {lands} of the time, and deals {damage} damage on average.
chances:
  lands: {label: "The attack lands, critical or not", when: strike.hits > 0}
  critical_strike: {label: Critical Strike, when: strike.criticals > 0, tone: great}
  hit: {label: Ordinary hit, when: strike.hits > 0 and strike.criticals == 0, tone: good}
  miss: {label: Ordinary miss, when: strike.hits == 0 and strike.critical_defenses == 0, tone: bad}
  critical_defense: {label: Critical Defense, when: strike.critical_defenses > 0, tone: awful}
  dropped: {label: The foe drops to 0 hit points, when: strike.damage >= foe.hp}
amounts:
  damage: {label: "Damage after armor, counting misses", value: strike.damage}
  armor_damage: {label: "Damage to its Armor Total, counting misses", value: strike.wear}
charts: [foe.defend, you.attack]
rulings: [dice, disadvantage, disarmed_defense]

examples:
  - text: >-
      You attack at +5, and the foe defends at +3. Of the 400 pairs of d20s, 20 are your Critical Strike, 19 are
      its Critical Defense, and you win 225 of the rest. Against an Armor Total of 4, your 1d8+3 averages 5.5 on a
      hit and 6.8125 on a Critical Strike. So the attack averages (225 × 5.5 + 20 × 6.8125) ÷ 400, or about 3.4.
    given: {you.attack: 5, foe.defend: 3, you.damage: 1d8+3, you.damage_type: slashing, foe.armor: 4, foe.armor_weight: light}
    expect: {critical_strike: 1/20, hit: 9/16, critical_defense: 19/400, damage: 1099/320}
  - text: >-
      You have rolled a total of 18, so a foe at +3 needs a 16 to stop it. It is Overwhelmed, and must roll that on
      both d20s: 1/4 × 1/4 = 1/16. Its Critical Defense needs two 20s, which is 1 time in 400.
    given: {you.attack: 5, rolled: 18, foe.defend: 3, foe.overwhelmed: true}
    expect: {lands: 15/16, critical_defense: 1/400}
  - text: >-
      At +0 against +25, your total never wins. Your natural 20 still does, unless the foe rolls one too:
      1/20 × 19/20 = 19/400.
    given: {you.attack: 0, foe.defend: 25}
    expect: {critical_strike: 19/400, hit: 0}
