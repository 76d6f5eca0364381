title: The fight
summary: Your best move, by your chance to win.
keywords: [best move, what should I do, who wins, tactics, strategy, one on one, duel, fight to the death]
glance:
  Each turn: "Your attacks, an ability or [Dodge](dodge), each picked for the best chance to win"
  It ends: When one of you drops to 0 hit points
text: |
  This adds no rule. It plays out every way that a fight can go, with each move as its own page has it.

  ## What it assumes

  These choices are ours, and not the game's.

  - You and one foe take turns. You start in [reach](reach) of each other, unless you give a distance. Nobody flees,
    backs away or hides.
  - Each attack can be an [Attack](attack), a [Grapple](grapple), or a [Shove](shove) that knocks the other
    [prone](prone), picked after seeing the last. The chances beside the moves are for your next pick.
  - Both sides have the same moves, and “Tactics” says which of them each weighs. A foe starts with only its attacks
    and [Escape](escape).
  - You play for the best chance to win and the foe for your worst, and a fight that never ends is no win. Between
    equal moves, you take the one that ends it sooner.
  - Across a gap, a creature can close in or [Dash](dash). If it has a range, it can shoot with its usual attack
    bonus and damage.
  - A creature with off-hand damage can [use that weapon](two-weapon-fighting) once it has attacked.
  - A creature with potions can [drink one](potion).
  - A creature's abilities take the place of its plain attacks, and a Multiattack is made in the order listed. A
    recharge is rolled as each turn starts.
  - A prone creature stands up as its turn starts, unless its speed is 0. After an Escape it stands at once. A grapple
    ends if its holder is [incapacitated](incapacitated).
  - Attacking ends hiding. Every other condition lasts the whole fight, so an incapacitated creature does nothing.

constants:
  charge_distance: 20   # feet that a creature must close for a Charge or a Pounce

inputs:
  first: {label: Whose turn it is, type: choice, options: {you: Yours, foe: The foe's}, place: first}
  you.hp: {place: first}
  foe.hp: {place: first}
  attacks_made: {label: Attacks already made this turn, type: number, default: 0, min: 0, max: 19, place: situation}
  distance: {place: situation, help: "If empty, you start in reach."}
  you.speed: {place: situation}
  foe.speed: {place: situation}
  # Only an encounter rolls it.
  you.initiative: {place: hidden}
  foe.initiative: {place: hidden}

conditions:
  has_attacked: {ends: turn_end}

values:
  weighs_all: you.tactics == 'all' and not you.incapacitated
  is_apart: battle.distance > close_range
  can_close: is_apart and your_speed > 0 and not (you.immobile or you.incapacitated or you.frightened)

templates:
  one_attack: {one_of: you.attacks, hides: [in_reach, charmed_by_foe]}
  # What the page of an attack asks, and the fight knows.
  melee: {hides: [in_reach, reach, charmed_by_foe, helped], suppose: {adjacent: not is_apart}}
  closing_in: {when: can_close, routine: if_stuck, effects: {advance: {approach: your_speed}}}

forbidden:
  All of this turn's attacks are made. Start the next turn.: attacks_made >= (you.attacks if first == 'you' else foe.attacks)

notes:
  If your abilities attack, your number of attacks counts only for Grapple and Shove.: count(you.abilities) > 0
  If the foe's abilities attack, its number of attacks counts only for Grapple and Shove.: count(foe.abilities) > 0

rolls:
  fight:
    kind: fight
    turn: first
    made: attacks_made
    initiative: (2d20kh1 if has(you.features, 'alert') else die(20)) + (otherwise(you.initiative, 0) if filled(you.initiative) else you.dexterity)
    dead: you.failures >= 3
    moves:
      attack:
        like: melee
        action: attack
        one_of: you.attacks
        also:
          swing: {when: has_off_hand, set: {you.has_attacked: true}}
      dodge: {action: dodge, when: weighs_all, hides: [save_dc, adjacent]}
      grapple: {like: one_attack, action: grapple, advice: grapple it, when: weighs_all and not foe.grappled}
      shove:
        like: one_attack
        action: shove
        advice: shove it prone
        when: weighs_all and not foe.prone and not has(foe.condition_immunities, 'prone')
      escape: {action: escape, when: you.grappled and you.tactics != 'attacks'}
      off_hand:
        like: melee
        action: two-weapon-fighting
        label: Off-hand attack
        advice: attack with your other hand
        cost: bonus
        when: has_off_hand and you.has_attacked
        routine: if_best
        hides: [in_reach, charmed_by_foe, helped, both_light, bonus_action]
        suppose: {you.attacks: 0}
      shoot:
        action: ranged-attack
        advice: shoot
        one_of: you.attacks
        when: filled(range) and is_apart
        routine: if_best
        hides: [charmed_by_foe, helped]
        suppose: {threatened: enemies.count > 0}
      potion: {action: potion, advice: drink a potion, when: you.potions > 0 and you.potions_drunk < you.potions, routine: if_best}
      hasted_attack: {like: melee, at: turn_end, only_with: hasted, action: attack, suppose: {you.attacks: 1}}
      hasted_shot:
        at: turn_end
        only_with: hasted
        action: ranged-attack
        when: filled(range) and is_apart
        hides: [charmed_by_foe, helped]
        suppose: {you.attacks: 1, threatened: enemies.count > 0}
      close_in:
        like: closing_in
        label: Close in
        rule: move
        cost: free
        before_action: true
        effects:
          charge:
            when: count(you.abilities) > 0 and min(your_speed, battle.distance - close_range) >= charge_distance
            set: {you.charging: true}
          stir: {when: "has(you.features, 'steady_aim')", set: {you.moved: true}}
      dash: {like: closing_in, label: Dash, advice: dash toward it, rule: dash}

answer: You win {win} of the time.
chances:
  win: {label: You win, when: fight.win, tone: good}
  lose: {label: You lose, when: fight.lose, tone: bad}
  stalemate: {label: It never ends, when: not fight.win and not fight.lose, tone: mixed}
amounts:
  rounds: {label: Length of the fight, value: fight.rounds, unit: round/rounds}

rulings: [monsters, heroes, potions]

examples:
  - text: You and a bandit are each one hit from dropping. You both need an 11, and it is your turn.
    counting: >-
      You win at once half the time, and start again after two misses, a quarter of the time. That comes to
      1/2 ÷ (1 − 1/4) = 2/3.
    given: {you.hp: 1, foe.hp: 1, you.attack: 3, foe.ac: 14, foe.attack: 4, you.ac: 15}
    expect: {win: 2/3}
  - text: You have two attacks and strong arms, and the guard in front of you has AC 19.
    given:
      {you.hp: 17, you.attack: 6, you.damage: 1d8+3, you.attacks: 2, you.ac: 17, you.athletics: 6,
       foe.hp: 21, foe.attack: 3, foe.damage: 1d12, foe.ac: 19, foe.athletics: 4, foe.acrobatics: 0, foe.tactics: attacks}
    expect: {win: 0.942859}
