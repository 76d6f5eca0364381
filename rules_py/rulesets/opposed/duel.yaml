title: The duel
summary: Fight until one of you drops. Who wins, and how soon?
keywords: [who wins, fight to the death, one on one, 1v1, single combat, rounds, stalemate, encounter]
glance:
  Each turn: "[Attack](attack), with all your attacks"
  It follows: "[Armor](armor) wear, spent [defenses](defend), [criticals](critical-strike) and [statuses](statuses)"
  It ends: When a fighter drops to 0 hit points
text: |
  This adds no rule. You and the foe take turns to [attack](attack) and [defend](defend), and the odds count every
  way that the fight can go.

  ## What it assumes

  The rules leave tactics to the players, so these choices are ours.

  - A round is one turn each. The round in which a fighter drops counts in full.
  - Each fighter spends the [Standard Action](standard-action) on all its attacks. Nobody flees, heals, repairs armor
    or uses a [Bonus Action](bonus-action).
  - A fighter at 0 hit points has lost. If neither can ever hurt the other, it is a stalemate.
  - A fighter has [as many defenses as attacks](ruling.defense_limit), and is [Overwhelmed](overwhelmed) after that.
  - A fighter who starts with a [status](statuses) deals with it as below.
  - Damaged armor stays damaged, and soaks less from then on.
  - [Advantage or disadvantage](advantage) from the GM applies to all of that side's attack and defend rolls.

  ## Critical Defense

  Each fighter picks the same [effect](critical-defense) every time, and defends with the skill that offers it:
  Fight for Parry, Knock prone and Disarm, or Arcana for Stun and Blink. With **the best each time**, it defends with
  Fight, or with Arcana while it is Disarmed, and takes whichever of that skill's effects wins most often from there.

  - **[Parry](parry).** The defender makes [one attack](ruling.critical_effects). The attacker is Overwhelmed until
    its next turn, and goes on with any attacks that it has left. A Critical Defense against a Parry only stops it.
  - **Knock prone.** The attacker's turn ends. It is [Prone](prone) through the defender's turn, and spends its own
    next turn standing up.
  - **Disarm.** The attacker's turn ends. It is [Disarmed](disarmed) through the defender's turn, so it
    [defends with Arcana](ruling.disarmed_defense) and can't use a Fight effect. On its next turn it recovers the
    weapon with its [Movement Action](movement-action), and attacks as usual.
  - **Stun.** The attacker's turn ends. It is [Stunned](stunned) through the defender's turn, uses no effect of its
    own, and loses its next turn.
  - **Blink.** The defender is out of reach, so the attacker's turn ends. A Movement Action closes the gap again.

  The odds are solved, not simulated, but they come as decimals rather than fractions. A duel with many hit points,
  thick armor and many attacks can take up to a minute, and a larger one is refused.

inputs:
  you.attacks: {max: 20}
  foe.attacks: {max: 20}
  you.hp: {max: 300}
  foe.hp: {max: 300}
  you.armor: {max: 60}
  foe.armor: {max: 60}
  you.critical_defense: {like: effect}
  foe.critical_defense: {like: effect}
  first: {label: Who goes first, type: choice, options: {you: You, foe: The foe}}

templates:
  effect:
    label: Critical Defense
    type: choice
    options: {none: No effect, parry: Parry, knock_prone: Knock prone, disarm: Disarm, stun: Stun, blink: Blink, best: The best each time}
  an_attack:
    action: attack
    suppose: {foe.disarmed: foe.disarmed and not foe_uses_arcana}
  critical: {at: being_hit, outcome: strike.critical_defenses}

values:
  foe_uses_arcana: foe.critical_defense == 'stun' or foe.critical_defense == 'blink'
  # A Stunned fighter has no effect, and a Disarmed one only those of Arcana.
  with_fight: not you.stunned and not you.disarmed
  any_of_fight: with_fight and you.critical_defense == 'best'
  any_of_arcana: not you.stunned and you.disarmed and you.critical_defense == 'best'

notes:
  Stun and Blink come with Arcana, so enter your Arcana as your Defend bonus.: >-
    you.critical_defense == 'stun' or you.critical_defense == 'blink'
  The foe's effect comes with Arcana, so enter its Arcana as its Defend bonus.: foe_uses_arcana

rolls:
  fight:
    kind: duel
    attack: {like: an_attack, when: not you.prone}
    attacks: you.attacks
    first: first
    moves:
      stand_up: {action: stand-up, when: you.prone, routine: always}
      recover_weapon: {action: recover-weapon, at: turn_start, when: you.disarmed}
      parry:
        like: an_attack
        at: being_hit
        outcome: strike.critical_defenses
        when: any_of_fight or with_fight and you.critical_defense == 'parry'
        suppose: {you.attacks: 1, foe.overwhelmed: foe.overwhelmed or ruling.parry_overwhelms == 'at_once'}
        also: {overwhelm: {like: parrying}}
      knock_prone:
        like: critical
        when: any_of_fight or with_fight and you.critical_defense == 'knock_prone'
        effects: {fell: {like: knocking_prone}}
      disarm:
        like: critical
        when: any_of_fight or with_fight and you.critical_defense == 'disarm'
        effects: {disarm: {like: disarming}}
      stun:
        like: critical
        when: any_of_arcana or not you.stunned and you.critical_defense == 'stun'
        effects: {stun: {like: stunning}}
      blink:
        like: critical
        when: any_of_arcana or not you.stunned and you.critical_defense == 'blink'
        effects: {vanish: {ends_turn: true}}

answer: You win {win} of the time, and the fight takes {rounds} on average.
chances:
  win: {label: You win, when: fight.win, tone: good}
  lose: {label: You lose, when: fight.lose, tone: bad}
  stalemate: {label: Stalemate, when: not fight.win and not fight.lose, tone: mixed}
amounts:
  rounds: {label: Length of the fight, value: fight.rounds, unit: round/rounds}
rulings: [defense_limit, critical_effects]

examples:
  - text: >-
      You and your rival are each down to 1 hit point, with no armor left. You both roll at +3, and you strike first.
    counting: >-
      Each of you lands 21 attacks in 40. You win at once 21/40 of the time, and start again after two misses, 19/40 ×
      19/40. That comes to 21/40 ÷ (1 − 361/1600) = 40/59.
    given: {you.attack: 3, you.defend: 3, you.hp: 1, you.armor: 0, foe.attack: 3, foe.defend: 3, foe.hp: 1, foe.armor: 0}
    expect: {win: 0.677966102, rounds: 1.291364003}
  - given:
      you.damage: 1d4
      you.damage_type: bludgeoning
      you.armor: 10
      you.armor_weight: light
      foe.damage: 1d4
      foe.damage_type: bludgeoning
      foe.armor: 10
      foe.armor_weight: light
    expect: {stalemate: 1}
