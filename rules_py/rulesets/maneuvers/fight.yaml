title: The fight
summary: Your best move, by your chance to win.
keywords: [best move, what should I do, who wins, tactics, strategy, one on one, fight to the death]
glance:
  Each turn: One move, picked for the best chance to win
  It ends: When one of you drops to 0 hit points
text: |
  This adds no rule. It plays out every way that a fight can go, with each move as its own page has it.

  ## What it assumes

  These choices are ours, and not the game's.

  - You and one foe take turns, in reach of each other unless you set a [distance](ruling.distance). Nobody flees.
  - You play for the best chance to win, and a fight that never ends is no win. Between equal moves, you take the one
    that ends it sooner.
  - The foe [attacks](attack), and [Escapes](escape) or [picks up its weapon](pick-up) whenever that is worse for you.
    Change its tactics, and it weighs every move as you do.
  - A creature whose weapon is taken or [broken](break) deals its unarmed damage, with the same bonus and number of
    attacks. When you [Disarm](disarm), you take the weapon, since the foe could pick up one that drops.
  - Once its armor is [broken](broken), a creature has its AC without armor.
  - [Grapple](grapple), [Reinforce](reinforce) and knocking prone count only if
    [prone and grappled work as in fifth edition](ruling.conditions). You grapple with one hand, and keep your weapon
    in the other, so you [let go](let-go) to Disarm.
  - A [prone](prone) creature stands up for free as its turn starts, unless it is held. After an Escape it stands at
    once.
  - Across a gap, those who can shoot do, and the others close in or [Dash](dash). A [Shove](shove) that drives the
    foe back counts if the foe holds you, or is too slow to walk straight back.
  - Nobody retreats or leaves the other's sight, so [Disengage](disengage) and [Hide](hide) gain nothing.

inputs:
  first: {label: Whose turn it is, type: choice, options: {you: Yours, foe: The foe's}, place: first}
  you.hp: {place: first}
  foe.hp: {place: first}
  foe.unarmed_damage: {place: main}
  foe.unarmored_ac: {place: main}

values:
  weighs_all: you.tactics == 'all'
  looks_after_itself: you.tactics != 'attacks'
  wants_weapon: looks_after_itself and you.disarmed
  can_break: weighs_all and (not you.disarmed or breaking_tool)
  gap: distance - attack_range
  foe_is_slow: foe.immobile and not you_hold_it or foe.speed < shove_straight

notes:
  Your tactics keep you to a few moves. Change them to weigh the others.: not weighs_all

templates:
  disarming: {action: disarm, hides: [in_reach, in_hand, item_visible, built_in]}
  breaking: {action: break, hides: [in_reach, item_exposed]}
  rearming: {action: pick-up, routine: always}
  shoving: {action: shove, hides: [in_reach]}

rolls:
  fight:
    kind: fight
    turn: first
    moves:
      attack: {action: attack, split: you.attacks}
      double_strike: {action: double-strike, when: weighs_all, hides: [one_target]}
      dodge: {action: dodge, when: weighs_all, hides: [save_dc]}
      disarm:
        like: disarming
        advice: disarm it
        when: weighs_all and not foe.disarmed and not you_hold_it
        suppose: {own_weapon: false}
        # Only a foe that weighs every move would take it back.
        also: {keep: {when: disarmed and foe.tactics != 'all', set: {foe.lost_weapon: "'gone'"}}}
      take_back:
        like: disarming
        label: Take your weapon back
        when: weighs_all and you.disarmed and you.lost_weapon == 'taken'
        suppose: {own_weapon: true}
      pick_up: {like: rearming, when: wants_weapon and you.lost_weapon == 'dropped'}
      fetch: {like: rearming, label: Go after your weapon, when: wants_weapon and you.lost_weapon == 'kicked', then: [parting_blow]}
      parting_blow:
        action: attack
        swap: true
        when: distance <= foe.reach and not foe.incapacitated
        suppose: {you.attacks: 1}
      break_weapon:
        like: breaking
        label: Break its weapon
        when: can_break and not foe.disarmed
        suppose: {breaking: "'weapon'"}
      break_armor:
        like: breaking
        label: Break its armor
        when: can_break and not foe.armor_broken
        suppose: {breaking: "'armor'"}
      grapple:
        action: grapple
        advice: grapple it
        when: weighs_all and conditions_count and not you_hold_it
        hides: [in_reach]
      reinforce:
        action: reinforce
        advice: reinforce your grip
        when: weighs_all and conditions_count and you_hold_it
        hides: [grip, holding]
      throw: {action: throw, advice: throw it, when: weighs_all and you_hold_it, hides: [holding, both_hands]}
      let_go: {action: let-go, before_action: true, when: weighs_all and you_hold_it and not foe.disarmed}
      shove:
        like: shoving
        advice: shove it prone
        when: weighs_all and conditions_count and not foe.prone
        suppose: {shove_to: "'prone'"}
      push:
        like: shoving
        label: Shove it away
        when: weighs_all and (foe_is_slow or count(theirs.grips) > 0)
        suppose: {shove_to: "'back'"}
      escape:
        action: escape
        when: looks_after_itself and count(you.grips) > 0
        suppose: {grips: you.grips}
        hides: [other_source]
      close_in:
        label: Close in
        rule: speed
        cost: movement
        before_action: true
        when: gap > 0 and speed > 0 and (gap <= speed or weighs_all)
        routine: "'if_stuck' if gap <= speed else 'never'"
        effects: {walk: {approach: "min(speed, gap)"}}
      dash: {action: dash, cost: turn, when: gap > speed > 0, routine: if_stuck, hides: [dragging]}

answer: You win {win} of the time.
chances:
  win: {label: You win, when: fight.win, tone: good}
  lose: {label: You lose, when: fight.lose, tone: bad}
  stalemate: {label: It never ends, when: not fight.win and not fight.lose, tone: mixed}
amounts:
  rounds: {label: Length of the fight, value: fight.rounds, unit: round/rounds}
rulings: [conditions, distance, picking_up, incapacitated, stat_blocks]

examples:
  - text: You and a bandit are each one hit from dropping. You both need an 11, and it is your turn.
    counting: >-
      You win at once half the time, and start again after two misses, a quarter of the time. That comes to
      1/2 ÷ (1 − 1/4) = 2/3.
    given: {you.hp: 1, foe.hp: 1, you.attack: 3, foe.ac: 14, foe.attack: 4, you.ac: 15}
    expect: {win: 2/3}
  - text: A knight in plate (AC 19) has 27 hit points to your 21, but your maul is made for breaking armor.
    given:
      {you.hp: 21, you.attack: 4, you.damage: 1d12, you.ac: 14, you.destruction: 9, you.sleight: 6,
       you.second_damage: 1d6+1, foe.hp: 27, foe.attack: 3, foe.damage: 1d4, foe.attacks: 2, foe.ac: 19,
       foe.fortitude: -1, foe.unarmored_ac: 9, foe.weapon_break_value: 10, foe.armor_break_value: 10}
    expect: {win: 0.760984}
