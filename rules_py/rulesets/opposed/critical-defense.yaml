title: Critical Defense
summary: Your natural 20 stops the attack, and lets you answer it.
keywords: [critical defence, parry, riposte, counter, counterattack, natural 20, nat 20, knock prone, trip, disarm, stun,
  blink, teleport, fight, arcana]
glance:
  When: Your defend roll is a natural 20
  It beats: Any attack roll that isn't a natural 20
  With Fight: Knock prone, disarm or Parry
  With Arcana: Stun, or blink up to {blink_distance} ft
text: |
  When your [defend](defend) roll is a natural 20, you make a Critical Defense. It beats any attack roll that isn't
  a natural 20 too. You may also use an effect, and the skill that you defended with decides which are on offer.

  ## With Fight

  - **Knock prone.** Your attacker falls [Prone](prone).
  - **Disarm.** Your attacker is [Disarmed](disarmed).
  - **Parry.** You make an [attack](attack) on your attacker, who is [Overwhelmed](overwhelmed) until its next turn.

  ## With Arcana

  - **Stun.** Your attacker is [Stunned](stunned) for one round.
  - **Blink.** You blink up to {blink_distance} ft, in any direction.

  The odds on this page show how often a Critical Defense comes, and what a Parry is worth. [Statuses](statuses)
  shows what knocking prone, disarming and stunning do to the odds.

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

answer: >-
  You make a Critical Defense against {critical_defense} of attacks. A Parry then lands {parry_hit} of the time, and
  deals {parry_damage} damage on average.
chances:
  critical_defense: {label: Critical Defense, when: guard.critical_defenses > 0, tone: great}
  miss: {label: Ordinary defense, when: guard.hits == 0 and guard.critical_defenses == 0, tone: good}
  hit: {label: The attack lands, when: guard.hits > 0, tone: bad}
  parry_hit: {label: A Parry lands, when: parry.hits > 0, given: can_parry}
  parry_dropped: {label: A Parry drops the foe to 0 hit points, when: parry.damage >= foe.hp, given: can_parry}
  next_hit:
    label: After a Parry, your next attack lands while the foe is still Overwhelmed
    when: parry.hits > 0
    given: can_parry
    suppose: {parried: true}
  next_hit_without: {label: "That attack lands, without the Parry", when: parry.hits > 0, given: can_parry, suppose: {parried: false}}
amounts:
  parry_damage: {label: "Damage of a Parry, counting misses", value: parry.damage, given: can_parry}
  damage_per_attack:
    label: Parry damage for each attack made on you
    value: parry.damage if guard.critical_defenses > 0 else 0
    given: can_parry
charts: [you.defend, foe.attack]
rulings: [critical_effects, dice, disadvantage, disarmed_defense]

examples:
  - text: >-
      With equal bonuses, you need a natural 20 when the foe doesn't roll one: 1/20 × 19/20 = 19/400. Your Parry
      is stopped only if both of the foe's d20s beat yours, which happens 247 times in 800. So it lands in the other
      553, and a flat 8 damage against no armor averages 5.53.
    given: {you.defend: 3, foe.attack: 3, you.attack: 3, foe.defend: 3, you.damage: 8, foe.armor: 0}
    expect: {critical_defense: 19/400, parry_hit: 553/800, parry_damage: 553/100}
  - text: If the foe is Overwhelmed only afterwards, that Parry is an even contest in which you win ties. It lands 21 times in 40.
    given: {you.attack: 3, foe.defend: 3, ruling.parry_overwhelms: afterwards}
    expect: {parry_hit: 21/40, next_hit: 553/800}
  - text: While you are Overwhelmed, both of your d20s must show 20. With equal bonuses, that is 1/400 × 19/20 = 19/8000.
    given: {you.defend: 3, foe.attack: 3, you.overwhelmed: true}
    expect: {critical_defense: 19/8000}
