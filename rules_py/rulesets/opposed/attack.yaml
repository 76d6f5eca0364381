title: Attack
summary: Meet or beat the foe's defend roll to hit.
keywords: [hit, strike, swing, shoot, melee, ranged, to hit, opposed roll, contested roll, damage, hp, hit points, tie]
glance:
  Cost: Your [Standard Action](standard-action)
  You roll: "[d20 + attack bonus](ruling.dice)"
  They resist with: A [defend](defend) roll. You win ties
  On a success: Your damage − their [Armor Modifier](armor-modifier)
  On a natural 20: "[Critical Strike](critical-strike)"
text: |
  Spend your [Standard Action](standard-action) to attack. You roll [a d20 plus your attack bonus](ruling.dice), and
  your target rolls to [defend](defend). If you meet or beat its roll, your attack lands.

  Then roll your damage, and take off the target's [Armor Modifier](armor-modifier).

  ## Natural 20s

  A [natural 20](natural-20) beats any roll that isn't one, whatever the totals.

  - If you roll it, you make a [Critical Strike](critical-strike).
  - If the defender rolls it, it makes a [Critical Defense](critical-defense).
  - If you both do, your table decides [who wins](ruling.both_natural).

  ## Wearing a defender down

  A foe can defend as many times as it has attacks. After that it is [Overwhelmed](overwhelmed) until its next
  turn, and defends with [disadvantage](advantage). A [Prone](prone) foe is Overwhelmed from the start.

inputs:
  you.attacks: {replaces: [swings], help: All at this foe.}
  foe.attacks: {help: It can defend that often before it is Overwhelmed.}
  rolled: {like: already_rolled, label: Your first attack roll}

forbidden:
  You are Stunned, so you take no actions.: you.stunned
set_aside:
  You are Prone, and standing up takes your whole turn.: you.prone
notes:
  like: foe_armor_notes
  No Critical Defense effect is counted between your attacks.: you.attacks > 1
  The foe is Disarmed, so it defends with Arcana.: foe.disarmed
  The foe is Stunned, but still defends as usual.: foe.stunned and ruling.stunned_defense == 'normal'
  The foe is Stunned and can't defend, so your attack lands.: foe.stunned and ruling.stunned_defense == 'none'

rolls:
  strike:
    like: exchange
    attack: {like: your_attack, rolled: rolled}
    defense:
      like: foe_defense
      disadvantage:
        it is Stunned: foe.stunned and ruling.stunned_defense == 'overwhelmed'
        from attack {max(1, foe.attacks + 1 - foe.defended)} on, it has run out of defenses: >-
          foe.defended + (attack_number if you.attacks > 1 else 1) > foe.attacks
    times: you.attacks
    undefended: foe.stunned and ruling.stunned_defense == 'none'
    damage: {like: your_damage}

answer: You deal {damage} damage on average, and land a hit {lands} of the time.
chances:
  lands: {label: "An attack lands, critical or not", when: strike.hits > 0}
  critical_strike: {label: Critical Strike, when: strike.criticals > 0, tone: great}
  hit: {label: Ordinary hit, when: strike.hits > 0 and strike.criticals == 0, tone: good}
  miss: {label: Ordinary miss, when: strike.hits == 0 and strike.critical_defenses == 0, tone: bad}
  critical_defense: {label: Critical Defense, when: strike.hits == 0 and strike.critical_defenses > 0, tone: awful}
  dropped: {label: The foe drops to 0 hit points, when: strike.damage >= foe.hp}
amounts:
  damage: {label: "Damage after armor, counting misses", value: strike.damage}
  armor_damage: {label: "Damage to its Armor Total, counting misses", value: strike.wear}
effects:
  wound: {like: wound_foe}
  use_up_defenses:
    when: not foe.overwhelmed and not foe.prone
    set: {foe.defended: "min(foe.attacks, foe.defended + you.attacks)"}
charts: [foe.defend, you.attack, you.attacks]
rulings: [dice]

examples:
  - text: You swing your sword (+5, 1d8+3) at a bandit who defends at +3. Its light armor has a Total of 4.
    counting: >-
      Of the 400 pairs of d20s, 20 are your Critical Strike, 19 are its Critical Defense, and you win 225 of the rest.
      After a Modifier of 2, your 1d8+3 averages 5.5 on a hit and 6.8125 on a Critical Strike. So the attack averages
      (225 × 5.5 + 20 × 6.8125) ÷ 400, or about 3.4.
    given: {you.attack: 5, foe.defend: 3, you.damage: 1d8+3, you.damage_type: slashing, foe.armor: 4, foe.armor_weight: light}
    expect: {critical_strike: 1/20, hit: 9/16, critical_defense: 19/400, damage: 1099/320}
  - text: Your friends have left a guard Overwhelmed, and you roll a total of 18. It defends at +3.
    counting: >-
      It needs a 16 to stop you, and must roll that on both d20s: 1/4 × 1/4 = 1/16. You hit the other 15 times in 16.
    given: {you.attack: 5, rolled: 18, foe.defend: 3, foe.overwhelmed: true}
    expect: {lands: 15/16, critical_defense: 1/400}
  - given: {you.attack: 0, foe.defend: 25}
    expect: {critical_strike: 19/400, hit: 0}
  - text: You swing twice at a bandit who has one attack, and so one defense. You both roll at +3.
    counting: >-
      It stops the first 19 times in 40. Against the second it is Overwhelmed, and both of its d20s must beat yours,
      which happens 247 times in 800. Something lands unless it stops both.
    given: {you.attacks: 2, foe.attacks: 1, you.attack: 3, foe.defend: 3}
    expect: {lands: 27307/32000}
