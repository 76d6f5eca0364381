title: Defend
summary: Beat the attack roll to stop the attack.
keywords: [defense, defence, block, dodge, guard, fight, arcana, outnumbered, surrounded, ganged up, several foes,
  number of defenses]
glance:
  When: You are attacked
  You roll: "[d20](ruling.dice) + [Fight or Arcana](ruling.defense_skills)"
  To succeed: Roll higher. You lose ties
  Limit: As many defenses as you have attacks, then you are [Overwhelmed](overwhelmed)
  On a natural 20: "[Critical Defense](critical-defense)"
text: |
  When someone [attacks](attack) you, roll to defend with [Fight or Arcana](ruling.defense_skills). The attack lands
  if it meets or beats your roll, so you have to roll higher to stop it.

  Your [natural 20](natural-20) beats any attack roll that isn't one, and is a [Critical Defense](critical-defense).

  While you are [Disarmed](disarmed), you can't defend with Fight, so you [use Arcana](ruling.disarmed_defense).

  ## Running out of defenses

  You can defend as many times as you have attacks, [with either skill](ruling.defense_limit). After that you are
  [Overwhelmed](overwhelmed) until your next turn: you still defend, but with [disadvantage](advantage). While you
  are [Prone](prone), you are Overwhelmed from the start.

inputs:
  foe.damage_type: {place: situation}
  you.armor_weight: {place: situation}
  incoming: {label: Attacks by this foe, type: number, default: 2, min: 1, max: 30, same_as: foe.attacks}
  others: {label: Attacks by others, type: number, default: 0, min: 0, max: 30, help: Before your next turn.}
  defended:
    {label: Defenses already made, type: number, default: 0, min: 0, max: 30, place: situation, same_as: you.defended,
     help: Since your last turn started.}
  rolled: {like: already_rolled, label: The foe's first attack roll}

values:
  all_attacks: incoming + others
  defenses_left: max(0, you.attacks - defended)
  helpless: you.stunned and ruling.stunned_defense == 'none'

notes:
  The attacks all have the same bonus, and no Critical Defense effect is counted.: all_attacks > 1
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
    times: all_attacks
    damage: {like: foe_damage}

answer: >-
  You stop {'the attack' if all_attacks == 1 else 'both attacks' if all_attacks == 2 else 'every attack'} {untouched} of the
  time, and take {damage} damage on average.
chances:
  untouched: {label: No attack lands, when: assault.hits == 0, tone: good}
  hit_once: {label: One lands, when: assault.hits == 1, tone: bad}
  hit_more: {label: Two or more land, when: assault.hits > 1, tone: awful}
  critical_defense: {label: You make at least one Critical Defense, when: assault.critical_defenses > 0}
  critical_strike: {label: You take at least one Critical Strike, when: assault.criticals > 0}
  dropped: {label: You drop to 0 hit points, when: assault.damage >= you.hp}
amounts:
  damage: {label: "Damage after armor, counting misses", value: assault.damage}
  hits: {label: Attacks that land, value: assault.hits, unit: hit/hits}
  armor_damage: {label: "Damage to your Armor Total, counting misses", value: assault.wear}
off_turn: true
effects:
  wound: {like: wound_you}
  use_up_defenses:
    when: not you.overwhelmed and not you.prone
    set: {you.defended: "min(you.attacks, defended + all_attacks)"}
charts: [incoming, you.defend, foe.attack]
rulings: [defense_skills, defense_limit]

examples:
  - given: {you.defend: 3, foe.attack: 3, you.attacks: 2, incoming: 2}
    expect: {untouched: 361/1600, hits: 21/20}
  - text: >-
      Two bandits rush you at +3, and you defend at +3. You have only one attack, so the second finds you Overwhelmed.
    counting: >-
      You lose ties, so you stop the first 19 times in 40. Against the second, both of your d20s must beat the
      bandit's, which happens 247 times in 800. You stop both 19/40 × 247/800 of the time, or about 15%.
    given: {you.defend: 3, foe.attack: 3, you.attacks: 1, incoming: 1, others: 1}
    expect: {untouched: 4693/32000, hits: 973/800}
  - text: The GM rolls an attack of 15 against you. You raise your blade, with Fight at +4.
    counting: >-
      You need a 12 or more to beat it, which is 9 faces in 20. Otherwise its 1d8+1 averages 5.5, less 2 for your
      Armor Total of 5. So you take 11/20 × 3.5 = 1.925 on average.
    given: {you.defend: 4, foe.attack: 4, incoming: 1, rolled: 15, foe.damage: 1d8+1, you.armor: 5}
    expect: {untouched: 9/20, critical_defense: 1/20, damage: 77/40}
