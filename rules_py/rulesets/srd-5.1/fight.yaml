title: The fight
summary: Your best move, by your chance to win.
keywords: [best move, what should I do, who wins, tactics, strategy, one on one, duel, fight to the death]
glance:
  Each turn: "[Dodge](dodge), or your attacks, each picked for the best chance to win"
  It ends: When one of you drops to 0 hit points
text: |
  This adds no rule. It plays out every way that a fight can go, with each move as its own page has it.

  ## What it assumes

  These choices are ours, and not the game's.

  - You and one foe stand in [reach](reach) of each other, and take turns. Nobody flees or heals.
  - Each of your attacks can be an [Attack](attack), a [Grapple](grapple), or a [Shove](shove) that knocks the foe
    [prone](prone). You pick each after seeing the last. The chances beside the moves are for your next pick.
  - You play for the best chance to win, and a fight that never ends is no win. Between equal moves, you take the one
    that ends it sooner.
  - The foe makes all its attacks. If you hold it, it tries to [Escape](escape) whenever that is worse for you. To see
    what else it could do, enter its numbers as yours.
  - A prone creature stands up as its turn starts, unless its speed is 0. After an Escape it stands at once.
  - Unlike attacks are made in the order entered. A spell or a breath counts once you say how often it is used in a
    fight, and takes the whole turn. Its recharge is rolled as each turn starts.
  - Every other condition lasts the whole fight. So an [incapacitated](incapacitated) creature does nothing.

inputs:
  first: {label: Whose turn it is, type: choice, options: {you: Yours, foe: The foe's}, place: first}
  you.hp: {place: first}
  foe.hp: {place: first}
  foe.tactics: {label: Tactics, type: choice, options: {best: Attacks or escapes, attacks: Never escapes}}
  attacks_made: {label: Attacks already made this turn, type: number, default: 0, min: 0, max: 19, place: situation}

values:
  your_attacks: you.attacks + you.other_attacks + you.third_attacks
  foe_attacks: foe.attacks + foe.other_attacks + foe.third_attacks

templates:
  one_attack: {one_of: your_attacks, hides: [in_reach, charmed_by_foe]}
  spell: {action: save-for-damage, hides: [foe.save, charmed_by_foe]}

forbidden:
  All of this turn's attacks are made. Start the next turn.: attacks_made >= (your_attacks if first == 'you' else foe_attacks)

rolls:
  fight:
    kind: fight
    turn: first
    made: attacks_made
    moves:
      attack:
        like: one_attack
        action: attack
        hides: [in_reach, charmed_by_foe, helped]
        suppose:
          adjacent: true
          you.attacks: count(attacks_made < you.attacks)
          you.other_attacks: count(0 <= attacks_made - you.attacks < you.other_attacks)
          you.third_attacks: count(attacks_made - you.attacks >= you.other_attacks)
      dodge: {action: dodge, when: not you.incapacitated, hides: [save_dc, you.dexterity, adjacent]}
      grapple: {like: one_attack, action: grapple, advice: grapple it, when: not foe.grappled}
      shove: {like: one_attack, action: shove, advice: shove it prone, when: not foe.prone}
      escape: {action: escape, when: you.grappled}
      blast:
        like: spell
        label: Spell or breath
        advice: use your spell or breath
        when: you.blast_recharge > 0 and not you.blast_spent
        routine: "'always' if you.blast_recharge > 1 else 'never'"
        suppose: {dc: you.blast_dc, you.damage: you.blast_damage}
    foe_moves:
      attack:
        like: one_attack
        action: attack
        one_of: foe_attacks
        hides: [in_reach, charmed_by_foe, helped]
        suppose:
          adjacent: true
          foe.sees_you: attacker_visible
          you.attacks: count(attacks_made < foe.attacks)
          you.other_attacks: count(0 <= attacks_made - foe.attacks < foe.other_attacks)
          you.third_attacks: count(attacks_made - foe.attacks >= foe.other_attacks)
      escape: {action: escape, when: foe.grappled and foe.tactics == 'best'}
      blast:
        like: spell
        when: foe.blast_recharge > 0 and not foe.blast_spent
        routine: "'always' if foe.blast_recharge > 1 else 'never'"
        suppose: {dc: foe.blast_dc, you.damage: foe.blast_damage}

answer: You win {win} of the time.
chances:
  win: {label: You win, when: fight.win, tone: good}
  lose: {label: You lose, when: fight.lose, tone: bad}
  stalemate: {label: It never ends, when: not fight.win and not fight.lose, tone: mixed}
amounts:
  rounds: {label: Length of the fight, value: fight.rounds, unit: round/rounds}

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
