format: 1
title: Maneuvers
summary: A d20 game in which your check becomes the DC of the foe's save.
source:
  text: >-
    A published homebrew rules page in the fifth-edition family. Its title and author are unknown.
    The rules are restated here in our own words.
order: [attack, double-strike, break, dash, disarm, disengage, dodge, grapple, escape, reinforce, throw, hold, hide, shove]

text: |
  ## Your turn

  On your turn you take an action. It can be:

  - one of the actions in these rules,
  - an action from your class,
  - an action from a path, or
  - something that you improvise.

  ## How a maneuver works

  [Break](break), [Disarm](disarm), [Grapple](grapple), [Shove](shove) and [Throw](throw) share one shape.
  You roll a check, and your result becomes the DC of the foe's save. If the save fails, the maneuver works.
  The better you roll, the harder you are to resist.

  ## Improvised actions

  You can try things that no page here describes. Say what you want to do, and the GM rules whether it is
  possible. If it calls for a roll, the GM picks which.

  ## Where to look

  - [Escape](escape), [Reinforce](reinforce) and [Throw](throw) are filed under [Grapple](grapple).
  - Repair is filed under [Break](break).

# The prose and the odds both read these, so a house rule changes a number in one place.
constants:
  size_gap: 2               # a foe this many sizes below you is "much smaller"
  escape_size_gap: 1        # a grappler this many sizes above you hinders your Escape
  double_strike_penalty: 8
  drag_cost: 1              # extra feet of movement for each foot that you drag a creature
  throw_limit: 2            # times your carry capacity
  throw_limit_both_hands: 3
  throw_divisor: 2          # your result over this is the distance
  grid_size: 5              # feet
  kick_distance: 15         # feet
  shove_straight: 20        # feet
  shove_anywhere: 10        # feet

# A page shows only the inputs that its formulas use.
inputs:
  you.attack: {label: Attack bonus, type: bonus, default: +5}
  you.damage: {label: Damage, type: dice, default: 1d8+3}
  you.attacks: {label: Attacks, type: number, default: 1, min: 1, max: 30, help: Your weapon sets how many.}
  you.second_attack: {label: Second attack, type: bonus, default: +5, help: Its bonus before the penalty.}
  you.second_damage: {label: Second damage, type: dice, default: 1d6+3}
  you.overpower: {label: Overpower, type: bonus, default: +5}
  you.destruction: {label: Destruction, type: bonus, default: +5}
  you.sleight: {label: Sleight of Hand, type: bonus, default: +4}
  you.stealth: {label: Stealth, type: bonus, default: +4}
  you.ac: {like: armor_class, default: 15}
  you.hp: {like: hit_points, default: 12}
  you.dexterity: {label: Dexterity save, type: bonus, default: +2}
  you.speed: {label: Speed, type: number, default: 30, min: 0, max: 1000, step: 5, unit: ft, help: After any modifiers.}
  you.carry: {like: weight, label: Carry capacity, default: 150}
  you.size: {like: size}

  foe.attack: {label: Attack bonus, type: bonus, default: +4}
  foe.damage: {label: Damage, type: dice, default: 1d6+2}
  foe.ac: {like: armor_class, default: 14}
  foe.hp: {like: hit_points, default: 9}
  foe.overpower: {label: Overpower, type: bonus, default: +3}
  foe.fortitude: {label: Fortitude save, type: bonus, default: +3}
  foe.dexterity: {label: Dexterity save, type: bonus, default: +1}
  foe.perception: {label: Perception, type: bonus, default: +2}
  foe.weight: {like: weight, label: Weight, default: 160}
  foe.size: {like: size}

  free_hand: {label: You have a free hand, type: flag, default: true}
  in_reach: {label: The foe is in your reach, type: flag, default: true}
  holding: {label: You are holding the foe, type: flag, default: true}
  foe.prone: {label: The foe is prone, type: flag}
  foe.dodging: {label: The foe is dodging, type: flag}
  foe.sees_you: {label: The foe can see you, type: flag, default: true, help: Its Dodge hinders only attackers that it can see.}
  foe.incapacitated: {label: The foe is incapacitated, type: flag, help: This ends its Dodge.}
  foe.immobile: {label: The foe's speed is 0, type: flag, help: This ends its Dodge.}
  you.advantage: {label: The GM gives you advantage, type: flag}
  you.disadvantage: {label: The GM gives you disadvantage, type: flag}
  foe.advantage: {label: The GM gives the foe advantage, type: flag}
  foe.disadvantage: {label: The GM gives the foe disadvantage, type: flag}

values:
  much_smaller: you.size - foe.size >= size_gap
  foe_dodges: foe.dodging and not foe.incapacitated and not foe.immobile

# Where the rules are silent. A ruling with options is a switch, and its first option is the default.
rulings:
  rolls:
    title: What you roll
    text: >-
      A check, a save or an attack is a d20 plus the bonus that you enter. An attack hits when it meets the
      target's AC. Damage is never below 0.
  advantage:
    title: Advantage and disadvantage
    text: >-
      Advantage keeps the higher of two d20s, and disadvantage the lower. Neither stacks, and any amount of one
      cancels all of the other.
  sizes:
    title: Sizes
    text: From smallest to largest, the sizes are tiny, small, medium, large, huge and gargantuan.
  ties:
    title: A roll that equals the DC
    text: The rules don't say who wins when a save, an Escape or a Perception roll equals its DC.
    options: {roller: The roller succeeds, dc: The DC stands}
  naturals:
    title: Natural 1 and 20
    text: The rules don't say whether a 1 on the die always fails and a 20 always succeeds.
    options: {none: Only totals count, attacks: They decide attacks, all: "They decide attacks, saves and Escapes"}
  critical_damage:
    title: A hit on a natural 20
    text: The rules don't say whether an attack that hits on a natural 20 deals extra damage.
    options: {none: Ordinary damage, double_dice: Roll the damage dice twice}
  save_choice:
    title: When the foe picks its save
    text: >-
      The rules give the foe a choice of two saves, but don't say when it chooses. If it sees the DC first, it
      takes its best save against that DC.
    options: {after: After it sees the DC, before: Before you roll}
  held_item:
    title: The save for an item in the hand
    text: >-
      The rules tie Fortitude to an item in the hand, but don't say whether the foe may still use Dexterity for
      it. An item that is not in the hand always calls for Dexterity.
    options: {either: Fortitude or Dexterity, fortitude: Fortitude only}
  throw_distance:
    title: How far a throw goes
    text: The rules give the distance no unit and no rounding. It is read as feet, and is never below 0.
    options: {down: Round down, up: Round up, grid: "Round down to the {grid_size} ft grid"}
  break_roll:
    title: One roll for a Break
    text: >-
      The same Destruction roll is held against the break value and sets the DC. An incapacitated foe still
      makes its save.
  two_hands:
    title: Grappling with two hands
    text: >-
      It takes two Grapple actions and gives two grips, which count as more than one source. A grip that is
      broken stays broken.
  size_advantage:
    title: Advantage from size
    text: Reinforce and Throw count as grapple actions, so they too have advantage against a much smaller creature.
  reinforce_choice:
    title: Choosing a grip
    text: You choose after you roll, so you keep the higher of the two.
  throw_roll:
    title: What the save against a Throw does
    text: It prevents only falling prone. The distance and the DC come from the same roll.
  double_strike:
    title: How many attacks a Double-strike makes
    text: Two in all. Each is at −{double_strike_penalty}, and each deals its full damage.
  hidden_value:
    title: What a hidden value does
    text: It is the DC of a searcher's Perception check.
  hiding_limit:
    title: How long hiding limits your actions
    text: For the rest of the turn.
  opportunity_attack:
    title: Opportunity attacks
    text: Each foe whose reach you leave makes one ordinary melee attack against you.

# Any mapping can start from one of these with `like: NAME`, and then add to it or change it.
templates:
  # Inputs
  armor_class: {label: AC, type: number, min: 0, max: 100}
  hit_points: {label: Hit points, type: number, min: 1, max: 10000}
  weight: {type: number, min: 0, max: 100000, step: 10, unit: lb}
  size:
    label: Size
    type: scale
    default: medium
    options: {tiny: Tiny, small: Small, medium: Medium, large: Large, huge: Huge, gargantuan: Gargantuan}
  already_rolled: {type: number, min: -100, max: 200, optional: true, place: rolled, help: "The total, with every bonus and penalty."}

  # Your rolls
  your_roll:
    advantage: {the GM grants it: you.advantage}
    disadvantage: {the GM imposes it: you.disadvantage}
  your_attack:
    like: your_roll
    naturals: ruling.naturals != 'none'
    disadvantage: {the foe is dodging: foe_dodges and foe.sees_you}
  overpower:
    like: your_roll
    label: your Overpower check
    bonus: you.overpower
    advantage: {the foe is much smaller: much_smaller}

  # The foe's rolls
  foe_roll:
    advantage: {the GM grants it: foe.advantage}
    disadvantage: {the GM imposes it: foe.disadvantage}
  foe_attack:
    like: foe_roll
    label: the foe's attack
    bonus: foe.attack
    naturals: ruling.naturals != 'none'
  fortitude_save:
    like: foe_roll
    label: the foe's Fortitude save
    bonus: foe.fortitude
    naturals: ruling.naturals == 'all'
  dexterity_save:
    like: foe_roll
    label: the foe's Dexterity save
    bonus: foe.dexterity
    naturals: ruling.naturals == 'all'
    advantage: {it is dodging: foe_dodges}

  # Shared by several actions
  maneuver:
    kind: check_then_save
    ties_save: ruling.ties == 'roller'
  weapon_damage:
    critical: ruling.critical_damage
  dodge_notes:
    The foe's Dodge has ended, because it is incapacitated or its speed is 0.: foe.dodging and not foe_dodges
  attack_notes:
    like: dodge_notes
    The foe can't see you, so its Dodge doesn't hinder your attacks.: foe_dodges and not foe.sees_you

compare:
  groups:
    strike:
      title: Hurt the foe
      actions: {attack: Each hit deals your damage., double-strike: "Two attacks, each at −{double_strike_penalty}."}
      rank_by: {damage: mean damage, dropped: chance to drop the foe}
    contest:
      title: Get the better of it
      text: These do different things, so they aren't ranked.
      actions:
        grapple: The foe is [grappled](grappled). See how long [the hold](hold) lasts.
        shove: The foe falls [prone](prone), or you move it up to {shove_straight} ft.
        disarm: You take the item, or it drops.
        break: The weapon or armor is [broken](broken).
    guard:
      title: Keep safe, or move
      actions: {dodge: "", disengage: "", hide: "", dash: ""}
    holding:
      title: If you hold the foe
      actions: {throw: "", reinforce: ""}
    held:
      title: If you are held
      actions: {escape: ""}
  omit: [hold]
  plans:
    shove-break:
      title: Shove prone, then Break
      text: >-
        The chance to break the item within two turns. You Break on the second turn whether or not the Shove worked.
        A foe that you knock down is taken to be still prone by then.
      first: shove
      success: shoved
      sets: [foe.prone]
      then: break
      goal: broken
  crossings:
    double-strike:
      title: Where Double-strike overtakes Attack
      action: double-strike
      overtakes: attack
      along: foe.ac
      min: 1
      max: 30
      by: {damage: mean damage, dropped: chance to drop the foe}

terms:
  broken:
    title: Broken
    text: A broken item can't be used. [Break](break) breaks weapons and armor, and they can be repaired.
  grappled:
    title: Grappled
    text: >-
      Held by a [Grapple](grapple). The grappler can move a grappled creature, [Reinforce](reinforce) the grip or
      [Throw](throw) it, and the creature can try to [Escape](escape). Whatever else the condition does lies
      outside these rules.
  incapacitated:
    title: Incapacitated
    text: >-
      Being incapacitated ends a creature's [Dodge](dodge), and a [Break](break) against it loses its usual
      disadvantage. Whatever else the condition does lies outside these rules.
  prone:
    title: Prone
    text: >-
      A [Shove](shove) or a [Throw](throw) can leave a creature prone, and a [Break](break) against it then loses
      its usual disadvantage. Whatever else the condition does lies outside these rules.
