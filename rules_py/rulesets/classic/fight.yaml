title: The fight
summary: Your best move, by your chance to win.
keywords: [best move, what should I do, who wins, tactics, strategy, one on one, duel, fight to the death]
glance:
  Each turn: A [melee attack](melee-attack), a [shot](ranged-attack) or a [Dodge](dodge), picked for the best chance to win
  It ends: When one of you drops to 0 hit points
text: |
  This adds no rule. It plays out every way that a fight can go, with each move as its own page has it.

  ## What it assumes

  These choices are ours, and not the game's.

  - You and one foe take turns, in [reach](reach) of each other unless you set a distance. Nobody flees or retreats.
  - You play for the best chance to win, and a fight that never ends is no win. Between equal moves, you take the one
    that ends it sooner. The foe only attacks, unless you change its tactics.
  - Across a gap, those who can shoot do, and the others [close in](ruling.movement). A shot from within an enemy's
    reach has disadvantage, so it counts only if your Dexterity is above your Strength.
  - The same dice serve for melee and for shots. You [drop a ranged weapon](readying) to attack in melee, and always
    have a melee weapon to ready.
  - Where others fight too, as in an encounter, a shot at a target that your allies stand beside
    [may stray](stray-shot).

  With nobody to help you, a Dodge only puts things off. It pays when you are holding out for something else.

inputs:
  first: {label: Whose turn it is, type: choice, options: {you: Yours, foe: The foe's}, place: first}
  you.hp: {place: first}
  foe.hp: {place: first}
  distance: {place: first}
  you.tactics: {like: tactics, default: all}
  foe.tactics: {like: tactics, default: attacks}
  into_melee: {place: hidden}
  threatened: {place: hidden}
  allies_ac: {place: hidden}

values:
  weighs_all: you.tactics == 'all'
  can_shoot: range > 0 and you.ranged_weapon != 'dropped'
  shot_may_pay: distance > reach or you.dexterity > you.strength
  # It walks no nearer than it needs to for an unhindered attack.
  gap: distance - (max(range, reach) if can_shoot else reach)

templates:
  tactics: {label: Tactics, type: choice, options: {attacks: Only attacks, all: Weighs every move}, place: situation}

rolls:
  fight:
    kind: fight
    turn: first
    moves:
      attack: {action: melee-attack, advice: attack, one_of: you.attacks}
      shoot:
        action: ranged-attack
        advice: shoot
        when: shot_may_pay
        routine: if_best
        hides: [melee_cover, threat_incapacitated]
        suppose:
          threatened: threatened or distance <= foe.reach or enemies.count > 0
          into_melee: into_melee or allies.count > 0
          allies_ac: "[bystander.ac] if allies.count > 0 else allies_ac"
      dodge: {action: dodge, when: weighs_all, hides: [save_target]}
      pick_up:
        action: pick-up
        when: range > 0 and you.ranged_weapon == 'dropped' and shot_may_pay
        routine: if_stuck
      close_in:
        label: Close in
        rule: reach
        cost: movement
        before_action: true
        when: gap > 0 and you.speed > 0
        routine: "'always' if gap <= you.speed or can_shoot else 'if_stuck'"
        effects: {walk: {approach: "min(you.speed, gap)"}}
      charge:
        label: Close to melee
        rule: reach
        cost: movement
        before_action: true
        when: weighs_all and can_shoot and gap <= 0 and 0 < distance - reach <= you.speed and you.strength > you.dexterity
        effects: {walk: {approach: distance - reach}}

answer: You win {win} of the time.
chances:
  win: {label: You win, when: fight.win, tone: good}
  lose: {label: You lose, when: fight.lose, tone: bad}
  stalemate: {label: It never ends, when: not fight.win and not fight.lose, tone: mixed}
amounts:
  rounds: {label: Length of the fight, value: fight.rounds, unit: round/rounds}
rulings: [movement, zero_hit_points]

examples:
  - text: You and a raider are each one hit from dropping. You both need an 11, and it is your turn.
    counting: >-
      You win at once half the time, and start again after two misses, a quarter of the time. That comes to
      1/2 ÷ (1 − 1/4) = 2/3.
    given: {you.hp: 1, foe.hp: 1, you.attack: 1, you.strength: 2, foe.ac: 14, foe.attack: 4, you.ac: 15}
    expect: {win: 2/3}
