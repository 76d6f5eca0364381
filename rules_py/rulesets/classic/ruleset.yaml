format: 1
title: Classic
summary: One action a turn, and a d20 against Armour Class.
source:
  text: >-
    A published rules page that closely resembles Low Fantasy Gaming, by Pickpocket Press. That origin is not
    confirmed. The rules are restated here in our own words.
order: [actions, melee-attack, ranged-attack, damage, dodge]

text: |
  ## Your turn

  On your turn you get {actions_per_turn} action. It can be anything that takes only a few seconds, such as an
  attack, a spell or a [Dodge](dodge). [Actions](actions) says what costs one, and what is free.

  ## How an attack works

  Roll a d20. Add the attack bonus for your class and level, and one modifier. If the total meets or beats the
  target's Armour Class (AC), you hit: roll your weapon's dice, and add the same modifier.

  | Attack | Modifier | Watch for |
  |---|---|---|
  | [Melee](melee-attack) | Strength | Your reach |
  | [Ranged or thrown](ranged-attack) | Dexterity | Long range, an opponent at your elbow, and allies in the way |

  [Damage](damage) comes off hit points. A monster dies at 0, and an adventurer is unconscious or dead.

# The prose and the odds both read these, so a house rule changes a number in one place.
constants:
  actions_per_turn: 1
  usual_reach: 5            # feet
  long_range: 2             # times the weapon's listed range
  half_cover: 2             # added to AC
  stray_percent: 33
  stray_one_in: 3           # the same chance, where a table reads it as a fraction

# A page shows only the inputs that its formulas use.
inputs:
  you.attack:
    label: Attack bonus
    type: bonus
    default: +3
    help: For your class and level, without Strength or Dexterity.
    if_total: Strength or Dexterity is added on top. If this already includes it, set that modifier to 0.
  you.strength: {label: Strength modifier, type: number, default: +2}
  you.dexterity: {label: Dexterity modifier, type: number, default: +2}
  you.damage:
    label: Weapon dice
    type: dice
    default: 1d8
    help: Without Strength or Dexterity.
    if_total: Strength or Dexterity is added on top. If this already includes it, take it out here.
  you.ac: {like: armour_class, default: 15}

  foe.attack: {label: Attack bonus, type: bonus, default: +4, help: All that it adds to the d20.}
  foe.ac: {like: armour_class, default: 14}
  foe.hp: {label: Hit points, type: number, default: 9, min: 1, max: 10000}

  foe.dodging: {label: The foe is dodging, type: flag}
  you.advantage: {label: The GM gives you advantage, type: flag}
  you.disadvantage: {label: The GM gives you disadvantage, type: flag}
  foe.advantage: {label: The GM gives the foe advantage, type: flag}
  foe.disadvantage: {label: The GM gives the foe disadvantage, type: flag}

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
      It is one fresh roll, with the same bonus and damage, at one ally. Each ally is equally likely, and the shot
      never strays again. Long range, an opponent in reach and what the GM grants or imposes still apply to it.
      The first target's Dodge does not.
  thrown:
    title: Thrown weapons, and cover
    text: >-
      A thrown weapon follows all the rules for ranged attacks. The cover of being in a melee counts against
      ranged and thrown attacks only.
  range:
    title: The limits of range
    text: >-
      A target at exactly the listed range is within it, and one at exactly {long_range} times that is at long
      range. Any farther, and there is no attack.
  checks:
    title: Dexterity checks and Luck saves
    text: >-
      These rules don't define them. Enter the number that you must roll equal to or under on a d20. Advantage
      keeps the lower die.
  zero_hit_points:
    title: Reaching 0 hit points
    text: The odds say only that a target drops to 0. They don't say whether an adventurer survives it.
  readying:
    title: Readying a weapon without attacking
    text: The rules make readying part of an attack, and give it no cost otherwise. Alone, it is counted as an action.

# Any mapping can start from one of these with `like: NAME`, and then add to it or change it.
templates:
  # Inputs
  armour_class: {label: AC, type: number, min: 0, max: 100}
  feet: {type: number, min: 0, max: 10000, step: 5, unit: ft}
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
    bonus: you.attack + you.dexterity
    disadvantage:
      the target is at long range: distance > range
      you are in an opponent's reach: threatened and not threat_incapacitated
  weapon_damage:
    minimum: ruling.minimum_damage

compare:
  groups:
    strike:
      title: Hurt the foe
      text: >-
        Both are at the one distance. If you are in an opponent's reach, say so under Situation, because that hinders
        a shot.
      actions: {melee-attack: "", ranged-attack: ""}
      rank_by: {damage: mean damage, dropped: chance to drop the foe}
    guard:
      title: Keep safe
      actions: {dodge: ""}
  omit: [actions, damage]

terms:
  half-cover:
    title: Half cover
    text: >-
      It adds {half_cover} to AC. A target in a melee generally has it against a [ranged attack](ranged-attack).
  incapacitated:
    title: Incapacitated
    text: >-
      Stunned, or otherwise unable to act. An incapacitated opponent doesn't hinder your
      [ranged attacks](ranged-attack), even if you are in its reach. Whatever else the condition does lies outside
      these rules.
