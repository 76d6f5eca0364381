format: 3
title: Classic
summary: One action a turn, and a d20 against Armour Class.
source:
  text: >-
    A published rules page that closely resembles Low Fantasy Gaming, by Pickpocket Press. That origin is not
    confirmed. The rules are restated here in our own words.
order: [actions, melee-attack, ranged-attack, damage, dodge, put-away, pick-up, fight]
overview:
  Your turn: [actions, dodge, readying, put-away, pick-up]
  Attack: [melee-attack, ranged-attack, damage, fight]
  When you shoot: [range, half-cover, stray-shot]
  Hurt or helpless: [hit-points, incapacitated]

text: |
  ## Your turn

  On your turn you get {actions_per_turn} {'action' if actions_per_turn == 1 else 'actions'}. An action is anything
  that takes only a few seconds, such as an attack, a spell or a [Dodge](dodge). [Actions](actions) says what costs
  one, and what is free.

  ## How an attack works

  Roll a d20, and add your [attack bonus](attack-bonus) and one modifier. If the total meets or beats the target's
  [Armour Class](ac), you hit: roll your [weapon's dice](weapon-dice), and add the same modifier.

  | Attack | Modifier | Watch for |
  |---|---|---|
  | [Melee](melee-attack) | Strength | Your [reach](reach) |
  | [Ranged or thrown](ranged-attack) | Dexterity | [Long range](range), an opponent at your elbow, and [allies in the way](stray-shot) |

  [Damage](damage) comes off [hit points](hit-points). A monster dies at 0, and an adventurer is unconscious or dead.

  ## What to look up elsewhere

  The rules point to your class table, the weapon table and the equipment lists. Those aren't on this site.

# The prose and the odds both read these, so a house rule changes a number in one place.
constants:
  actions_per_turn: 1
  usual_reach: 5            # feet
  long_range: 2             # times the weapon's listed range
  half_cover: 2             # added to AC
  stray_percent: 33
  stray_one_in: 3           # the same chance, where a table reads it as a fraction

creature:
  attack:
    label: Attack bonus
    type: bonus
    default: {you: +3, foe: +4}
    help: {you: "For your class and level, without Strength or Dexterity.", foe: All that it adds to the d20.}
    if_total: {you: "Strength or Dexterity is added on top. If this already includes it, set that modifier to 0."}
  strength: {like: modifier, label: Strength modifier}
  dexterity: {like: modifier, label: Dexterity modifier}
  damage:
    label: {you: Weapon dice, foe: Damage}
    type: dice
    default: {you: 1d8, foe: 1d6+1}
    help: {you: Without Strength or Dexterity., foe: With all that it adds.}
    if_total: {you: "Strength or Dexterity is added on top. If this already includes it, take it out here."}
  ac: {like: armour_class, default: {you: 15, foe: 14}}
  hp: {label: Hit points, type: number, default: {you: 12, foe: 9}, min: 1, max: 10000, health: true}
  attacks: {label: Attacks, type: number, default: 1, min: 1, max: 20, place: {you: situation}, help: In melee. A shot is always one.}
  speed: {like: feet, label: Speed, default: 30, max: 1000, place: situation}

turn: {action: actions_per_turn, movement: 1}

# What a battle changes. Each speaks of whoever has it as `you`.
conditions:
  dodging: {ends: turn_start}
  ranged_weapon:
    quiet: true
    label: {you: Your ranged weapon is, foe: The foe's ranged weapon is}
    type: choice
    options: {carried: Carried, in_hand: In hand, dropped: On the ground}
    place: situation

# A page shows only the inputs that its formulas use.
inputs:
  distance: {like: feet, label: Distance to the foe, default: 5, means: distance}
  reach: {like: reach, label: Your reach, belongs_to: you}
  foe.reach: {like: reach, label: Reach}
  range: {like: feet, label: Your weapon's range, default: 60, belongs_to: you, help: For a ranged weapon. 0 if you have none.}
  foe.range: {like: feet, label: Weapon's range, default: 0, place: situation, help: For a ranged weapon. 0 if it has none.}
  into_melee: {label: The target is in a melee, type: flag, twin: foe.into_melee}
  threatened: {label: You are in an opponent's reach, type: flag, twin: foe.threatened}
  allies_ac:
    label: ACs of your allies in that melee
    type: list
    min: 0
    optional: true
    help: One for each ally, without cover, such as 15, 18. Leave it empty if there are none.
  you.advantage: {label: The GM gives you advantage, type: flag}
  you.disadvantage: {label: The GM gives you disadvantage, type: flag}
  foe.advantage: {label: The GM gives the foe advantage, type: flag}
  foe.disadvantage: {label: The GM gives the foe disadvantage, type: flag}

# What is pasted from a stat block or a chat has its modifier in it already.
values:
  melee_bonus: you.attack + (0 if typed_total(you.attack) else you.strength)
  melee_dice: you.damage + (0 if typed_total(you.damage) else you.strength)
  shot_bonus: you.attack + (0 if typed_total(you.attack) else you.dexterity)
  shot_dice: you.damage + (0 if typed_total(you.damage) else you.dexterity)
  has_total: typed_total(you.attack) or typed_total(you.damage)

creatures:
  groups:
    Staying alive: [hp, ac]
    Attacking: [attack, damage, attacks, strength, dexterity, reach, range, speed]
  stat_block: {hp: hp, ac: ac, attack: attack, damage: damage, attacks: attacks, strength: 0, dexterity: 0, range: 0, speed: speed}
  abilities:
    melee: {action: melee-attack, attack: attack, damage: damage, reach: reach}

# Where the rules are silent. A ruling with options is a switch, and its first option is the default.
rulings:
  advantage:
    title: Advantage and disadvantage
    text: >-
      Advantage keeps the better of two d20s, and disadvantage the worse. Neither stacks, and any amount of one
      cancels all of the other.
  naturals:
    title: Natural 1 and 20
    text: The rules don't say whether an attack always misses on a 1, and always hits on a 20.
    options: {none: Only totals count, attacks: A 1 misses and a 20 hits}
  minimum_damage:
    title: The least damage of a hit
    text: A penalty can take a damage roll to 0 or below. The rules don't say whether the hit still hurts.
    options: {0: It can deal nothing, 1: It deals at least 1}
  stray_chance:
    title: The chance of a stray shot
    text: The rules say {stray_percent}%, which may be exact, or short for 1 in {stray_one_in}.
    options: {percent: "Exactly {stray_percent}%", third: "1 in {stray_one_in}"}
  ally_cover:
    title: Cover for your ally
    text: The rules don't say whether an ally in the melee has half cover against your stray shot.
    options: {half: "The ally has +{half_cover} AC", none: The ally has no cover}
  stray_shot:
    title: How a stray shot is rolled
    text: >-
      Roll afresh, with the same bonus and damage, against one ally picked at random. The shot never strays twice.
      Advantage and disadvantage carry over, except from the first target's Dodge.
  thrown:
    title: Thrown weapons, and cover
    text: >-
      A thrown weapon follows all the rules for ranged attacks. Being in a melee gives cover only against ranged and
      thrown attacks.
  range:
    title: The limits of range
    text: >-
      A target at exactly the listed range is within it, and one at exactly {long_range} times that is at long
      range. Any farther, and there is no attack.
  checks:
    title: Dexterity checks and Luck saves
    text: >-
      These rules don't define them. We roll a d20, and succeed on your number or under, so advantage keeps the lower
      die.
  dodge_sight:
    title: Dodging an unseen attacker
    text: The rules don't mention sight, so we let Dodge hinder every attacker, seen or not.
  incapacitated:
    title: What counts as incapacitated
    text: The rules name only being stunned. We count anything that leaves a creature unable to act.
  zero_hit_points:
    title: Reaching 0 hit points
    text: The odds say only that a target drops to 0. They don't say whether an adventurer survives it.
  readying:
    title: Readying a weapon without attacking
    text: The rules cover readying only as part of an attack. On its own, we count it as an action.
  movement:
    title: Moving
    text: >-
      These rules don't say how far you move. We let a creature move its speed each turn, as well as taking its action.
      There is no grid: we follow only how far apart the two sides are.

# Any mapping can start from one of these with `like: NAME`, and then add to it or change it.
templates:
  modifier:
    type: number
    default: {you: +2, foe: 0}
    place: {foe: situation}
    help: {foe: Leave it at 0 if its bonus and damage include it.}
  # Inputs
  armour_class: {label: AC, type: number, min: 0, max: 100}
  feet: {type: number, min: 0, max: 10000, step: 5, unit: ft}
  reach: {like: feet, default: 5, place: situation, help: "Normally {usual_reach} ft. Some weapons reach farther."}
  already_rolled:
    label: Your attack roll
    type: number
    min: -100
    max: 200
    optional: true
    place: rolled
    help: The total, with every bonus and penalty.

  # Rolls
  your_roll:
    advantage: {the GM grants it: you.advantage}
    disadvantage: {the GM imposes it: you.disadvantage}
  your_attack:
    like: your_roll
    label: your attack
    naturals: ruling.naturals == 'attacks'
  your_shot:
    like: your_attack
    bonus: shot_bonus
    disadvantage:
      the target is at long range: distance > range
      you are in an opponent's reach: threatened and not threat_incapacitated
  weapon_damage:
    minimum: ruling.minimum_damage

compare:
  groups:
    strike:
      title: Hurt the foe
      text: Both attacks use the same distance.
      actions: {melee-attack: "", ranged-attack: ""}
      rank_by: {damage: mean damage, dropped: chance to drop the foe}
    guard:
      title: Keep safe
      actions: {dodge: ""}
    weapons:
      title: Change weapons
      actions: {put-away: "", pick-up: ""}
  omit: [actions, damage]
  builds: {along: foe.ac, min: 5, max: 30}

terms:
  advantage:
    title: Advantage and disadvantage
    text: >-
      Roll two d20s, and [keep the better for advantage or the worse for disadvantage](ruling.advantage). Neither
      stacks, and if you have both, they cancel.
    keywords: [adv, disadv, roll twice, stack, cancel]
  ac:
    title: Armour Class (AC)
    text: The number that an attack must meet or beat to hit. [Half cover](half-cover) adds {half_cover} to it.
    keywords: [AC, armor class, armour, armor]
  attack-bonus:
    title: Attack bonus
    text: >-
      What your class and level add to an attack roll, on top of Strength or Dexterity. Find it in your class table,
      which isn't on this site.
    keywords: [class table, level, to hit]
  half-cover:
    title: Half cover
    text: >-
      Half cover adds {half_cover} to [AC](ac). A target in a melee generally has it against a [ranged
      attack](ranged-attack).
    keywords: [cover]
  hit-points:
    title: Hit points
    text: >-
      [Damage](damage) comes off these. At 0, a monster dies, and an adventurer is unconscious or dead. The game's
      rules for injury and healing decide which; they aren't on this site.
    keywords: [hp, health, zero]
  incapacitated:
    title: Incapacitated
    text: >-
      Stunned, or [otherwise unable to act](ruling.incapacitated). An incapacitated opponent doesn't hinder your
      [ranged attacks](ranged-attack), even if you are in its [reach](reach). Any other effects lie outside these
      rules.
    keywords: [stunned, helpless, condition]
  luck-save:
    title: Luck save
    text: >-
      A roll to avoid harm. [Dodge](dodge) gives you [advantage](advantage) on Luck (Dexterity) saves. These rules
      don't say how to make one, so we [roll your number or under on a d20](ruling.checks).
    keywords: [saving throw, dexterity check]
  range:
    title: Range
    text: >-
      You shoot or throw with no penalty out to your weapon's listed range. Beyond it, up to {long_range} times as
      far, you have [disadvantage](advantage). Any farther, and [you can't attack](ruling.range).
    keywords: [long range, distance, how far]
  reach:
    title: Reach
    text: >-
      How far away a [melee attack](melee-attack) can hit: normally {usual_reach} ft, but 10 or 15 ft for some weapons
      and monsters. Shooting from within an opponent's reach gives you [disadvantage](advantage).
    keywords: [adjacent, threatened, polearm]
  readying:
    title: Readying a weapon
    text: >-
      You can ready a weapon that you carry as part of an attack, or two weapons, or a weapon and a shield. Dropping
      what you held is free, but putting it away takes an [action](actions).
    keywords: [draw, swap weapons, switch weapons]
  stray-shot:
    title: Stray shot
    text: >-
      When a [ranged attack](ranged-attack) into a melee misses, there is a {stray_percent}% chance that you must
      [roll it again](ruling.stray_shot), against a random ally in that melee.
    keywords: [friendly fire, hit an ally]
  weapon-dice:
    title: Weapon dice
    text: >-
      The dice that a weapon rolls for [damage](damage), before you add Strength or Dexterity. For a weapon's numbers,
      see the game's weapon table and equipment lists, which aren't on this site.
    keywords: [damage dice, weapon table, equipment lists]
