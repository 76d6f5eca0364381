title: Critical Defense
summary: Your natural 20 stops the attack, and you can strike back.
keywords: [critical defence, counter, natural 20, nat 20, knock prone, trip, disarm, stun, blink, teleport, fight, arcana]
glance:
  When: You defend with a [natural 20](natural-20)
  It beats: Any attack roll but a natural 20
  With Fight: Knock [prone](prone), [disarm](disarmed) or [Parry](parry)
  With Arcana: "[Stun](stunned) for one round, or blink up to {blink_distance} ft"
text: |
  When your [defend](defend) roll is a [natural 20](natural-20), you make a Critical Defense. It beats any attack
  roll but [another natural 20](ruling.both_natural). You may also pick [one effect](ruling.critical_effects) of the
  skill that you defended with.

  ## With Fight

  - **Knock prone.** Your attacker falls [Prone](prone).
  - **Disarm.** Your attacker is [Disarmed](disarmed).
  - **Parry.** You make an [attack](attack) on your attacker, who is [Overwhelmed](overwhelmed) until its next turn.
    Your table decides [whether that helps the Parry itself](ruling.parry_overwhelms).

  ## With Arcana

  - **Stun.** Your attacker is [Stunned](stunned) for one round.
  - **Blink.** You blink up to {blink_distance} ft, in any direction.

  The odds here are for a Parry. [Statuses](statuses) shows what knocking prone, disarming and stunning are worth.

inputs:
  effect:
    label: Your effect
    type: choice
    options: {parry: Parry, knock_prone: Knock prone, disarm: Disarm, stun: Stun, blink: Blink}
    place: outcome

values:
  can_parry: not you.disarmed
  parried: ruling.parry_overwhelms == 'at_once'

notes:
  You are Disarmed, so you defend with Arcana and can't Parry.: you.disarmed
  The foe is Disarmed, so it defends against a Parry with Arcana.: foe.disarmed and can_parry
  What the GM grants or imposes counts for both the attack and the Parry.: >-
    can_parry and (you.advantage or you.disadvantage or foe.advantage or foe.disadvantage)

rolls:
  guard:
    like: exchange
    attack: {like: foe_attack}
    defense: {like: your_defense}
  parry:
    like: exchange
    explained: can_parry
    attack: {like: your_attack, label: your Parry}
    defense: {like: foe_defense, disadvantage: {your Parry leaves it Overwhelmed: parried}}
    damage: {like: your_damage}

answer: A Parry deals {parry_damage} damage on average. When you defend, you earn one {critical_defense} of the time.
chances:
  critical_defense: {label: Critical Defense, when: guard.critical_defenses > 0, tone: great}
  miss: {label: Ordinary defense, when: guard.hits == 0 and guard.critical_defenses == 0, tone: good}
  hit: {label: The attack lands, when: guard.hits > 0, tone: bad}
  parry_hit: {label: A Parry lands, when: parry.hits > 0, given: can_parry}
  parry_dropped: {label: A Parry drops the foe to 0 hit points, when: parry.damage >= foe.hp, given: can_parry}
  next_hit:
    label: Your next attack lands, with the foe still Overwhelmed
    when: parry.hits > 0
    given: can_parry
    suppose: {parried: true}
  next_hit_without: {label: It lands if you don't Parry, when: parry.hits > 0, given: can_parry, suppose: {parried: false}}
amounts:
  parry_damage: {label: "Damage of a Parry, counting misses", value: parry.damage, given: can_parry}
  damage_per_attack:
    label: Parry damage, averaged over all attacks on you
    value: parry.damage if guard.critical_defenses > 0 else 0
    given: can_parry
off_turn: true
effects:
  parry: {like: parrying, when: effect == 'parry' and can_parry, lower: {foe.hp: parry_damage}}
  knock_prone: {like: knocking_prone, when: effect == 'knock_prone' and can_parry}
  disarm: {like: disarming, when: effect == 'disarm' and can_parry}
  stun: {like: stunning, when: effect == 'stun'}
charts: [foe.defend, you.attack]
rulings: [critical_effects]

examples:
  - text: >-
      An unarmored duelist lunges at you, and you both roll at +3. If your die shows 20, you will Parry with a blade
      that deals 8.
    counting: >-
      You need a natural 20 when the foe doesn't roll one: 1/20 × 19/20 = 19/400. Your Parry is stopped only if both
      of the foe's d20s beat yours, which happens 247 times in 800. So it averages 8 × 553/800 = 5.53.
    given: {you.defend: 3, foe.attack: 3, you.attack: 3, foe.defend: 3, you.damage: 8, foe.armor: 0}
    expect: {critical_defense: 19/400, parry_hit: 553/800, parry_damage: 553/100}
  - given: {you.attack: 3, foe.defend: 3, ruling.parry_overwhelms: afterwards}
    expect: {parry_hit: 21/40, next_hit: 553/800}
  - given: {you.defend: 3, foe.attack: 3, you.overwhelmed: true}
    expect: {critical_defense: 19/8000}
