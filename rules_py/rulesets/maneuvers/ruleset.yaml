format: 3
title: Maneuvers
summary: A d20 game in which your check becomes the DC of the foe's save.
source:
  text: >-
    A published homebrew rules page in the fifth-edition family. Its title and author are unknown.
    The rules are restated here in our own words.
order: [attack, double-strike, break, dash, disarm, pick-up, disengage, dodge, grapple, escape, reinforce, throw, let-go,
  hold, hide, shove, fight]
overview:
  Attack: [attack, double-strike, fight]
  Maneuvers: [break, disarm, pick-up, grapple, shove]
  Move and defend: [dash, disengage, dodge, hide]
  In a grapple: [escape, reinforce, throw, let-go, dragging, hold]
  Conditions: [grappled, prone, incapacitated, broken]

text: |
  ## Your turn

  On your turn you take an action: one of those in these rules, one from your class, one from a path, or
  [one that you improvise](improvised-action).

  ## How a maneuver works

  You roll a check, and your result becomes the [DC](dc) of the foe's [save](save). If the save fails, the maneuver
  works. [Break](break), [Disarm](disarm), [Grapple](grapple) and [Shove](shove) all go this way, so
  the better you roll, the harder you are to resist. A [Throw](throw) differs: a creature that saves
  [is still thrown](ruling.throw_roll), but keeps its feet.

  ## Where to look

  [Escape](escape), [Reinforce](reinforce) and [Throw](throw) are filed under [Grapple](grapple), and [Repair](repair)
  under [Break](break).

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

creature:
  attack: {label: Attack bonus, type: bonus, default: {you: +5, foe: +4}}
  damage: {label: Damage, type: dice, default: {you: 1d8+3, foe: 1d6+2}}
  attacks: {label: Attacks, type: number, default: 1, min: 1, max: 30, help: {you: Your weapon sets how many.}}
  overpower: {label: Overpower, type: bonus, default: {you: +5, foe: +3}}
  ac: {like: armor_class, default: {you: 15, foe: 14}}
  hp: {like: hit_points, default: {you: 12, foe: 9}, health: true}
  fortitude: {like: against_a_foe, label: Fortitude save, type: bonus, default: +3}
  dexterity: {label: Dexterity save, type: bonus, default: {you: +2, foe: +1}}
  size: {like: size}
  unarmed_damage: {label: Unarmed damage, type: dice, default: 1d4, place: situation}
  unarmored_ac: {like: armor_class, label: AC without armor, default: 11, place: situation}
  second_attack: {like: for_a_foe, label: Second attack, type: bonus, default: +5, help: Its bonus before the penalty.}
  second_damage: {like: for_a_foe, label: Second damage, type: dice, default: 1d6+3}
  destruction: {like: for_a_foe, label: Destruction, type: bonus, default: +5}
  sleight: {like: for_a_foe, label: Sleight of Hand, type: bonus, default: +4}
  stealth: {label: Stealth, type: bonus, default: +4}
  perception: {label: Perception, type: bonus, default: +2}
  armor_break_value: {like: against_a_foe, label: Armor's break value, type: number, default: 12, min: 0}
  carry: {like: weight, place: {foe: hidden}, label: Carry capacity, default: 150}
  weight: {like: weight, place: {you: hidden}, label: Weight, default: 160}
  hands: {label: Hands, type: number, default: 2, min: 0, max: 20, place: situation, help: Each grip takes one.}
  speed: {like: feet, label: Speed, default: 30, help: After any modifiers.}
  reach: {like: feet, label: Reach, default: 5, min: 5}
  range: {like: feet, label: Weapon's range, default: 0, help: For a ranged weapon.}
  tactics:
    type: choice
    options: {best: Attacks or Escapes, attacks: Only attacks, all: Weighs every move}
    default: {you: all, foe: best}
    place: {you: situation}

turn: {action: 0 if you.incapacitated else 1, movement: 0 if you.incapacitated else 1}

# What a battle changes. Each speaks of whoever has it as `you`.
conditions:
  prone: {ends: turn_start, unless: conditions_count and count(you.grips) > 0}
  dodging: {ends: turn_start}
  incapacitated: {help: {foe: This ends its Dodge.}}
  immobile: {label: {you: Your speed is 0, foe: The foe's speed is 0}, help: {foe: This ends its Dodge.}}
  disarmed:
    label: {you: You have lost your weapon, foe: The foe has lost its weapon}
    changes: {you.damage: you.unarmed_damage, you.range: 0}
  lost_weapon:
    quiet: true
    label: {you: If you have lost your weapon, foe: If the foe has lost its weapon}
    type: choice
    options: {gone: It is broken or gone, taken: An enemy took it, dropped: It lies in reach, kicked: It was kicked away}
    place: situation
  armor_broken:
    told: has its armor broken
    label: {you: Your armor is broken, foe: The foe's armor is broken}
    changes: {you.ac: you.unarmored_ac}
  grips:
    like: grips
    label: {you: Grips on you, foe: Grips on the foe}
    changes: {you.immobile: you.immobile or conditions_count}
    held_while: not (conditions_count and foe.incapacitated)
  hidden: {label: Hidden value, type: number, min: -100, max: 200, optional: true, place: situation, told: hides}

# A page shows only the inputs that its formulas use.
inputs:
  distance: {like: feet, label: Distance to the foe, default: 5, means: distance}
  weapon_break_value: {label: Your weapon's break value, type: number, default: 16, min: 0, belongs_to: you}
  foe.weapon_break_value: {label: Weapon's break value, type: number, default: 12, min: 0}
  free_hand: {label: You have a free hand, type: flag, default: true, twin: foe.free_hand}
  foe.free_hand: {label: The foe has a free hand, type: flag, default: true}
  in_reach: {label: The foe is in your reach, type: flag, default: true}
  holding: {label: You are holding the foe, type: flag, default: true}
  attacker_visible: {label: You can see the attacker, type: flag, default: true, twin: foe.sees_you}
  foe.sees_you: {label: The foe can see you, type: flag, default: true, help: Its Dodge hinders only attackers that it can see.}
  you.advantage: {label: The GM gives you advantage, type: flag}
  you.disadvantage: {label: The GM gives you disadvantage, type: flag}
  foe.advantage: {label: The GM gives the foe advantage, type: flag}
  foe.disadvantage: {label: The GM gives the foe disadvantage, type: flag}

values:
  out_of_reach: not in_reach or distance > you.reach
  attack_range: max(you.reach, you.range)
  speed: 0 if you.immobile else you.speed
  you_hold_it: count(yours.grips) > 0
  hands_full: given.grips >= you.hands
  much_smaller: you.size - foe.size >= size_gap
  foe_dodges: foe.dodging and not foe.incapacitated and not foe.immobile
  conditions_count: ruling.conditions == 'fifth_edition'
  prone_is_idle: (foe.prone or you.prone) and not conditions_count

creatures:
  groups:
    Staying alive: [hp, ac, unarmored_ac]
    Attacking: [attack, damage, attacks, reach, range, weapons, second_attack, second_damage, unarmed_damage, tactics]
    Maneuvers: [size, overpower, destruction, sleight, fortitude, dexterity, hands, weight, carry]
    Breaking: [weapon_break_value, armor_break_value, break_value, breaking_tool]
    Moving and hiding: [speed, stealth, perception]
  stat_block:
    {hp: hp, ac: ac, unarmored_ac: unarmored_ac, attack: attack, damage: damage, attacks: attacks, size: size,
     overpower: athletics, sleight: sleight_of_hand, fortitude: constitution_save, dexterity: dexterity_save,
     speed: speed, stealth: stealth, perception: perception}

# Where the rules are silent. A ruling with options is a switch, and its first option is the default.
rulings:
  rolls:
    title: What you roll
    text: >-
      A check, a save or an attack is a d20 plus your bonus. An attack hits if it meets or beats the target's AC.
      Damage is never below 0.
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
    text: The rules don't say who wins a tie on a save, an Escape or a Perception check.
    options: {roller: The roller succeeds, dc: The DC stands}
  naturals:
    title: Natural 1 and 20
    text: The rules don't say whether a 1 always fails and a 20 always succeeds.
    options: {none: Only totals count, attacks: They decide attacks, all: "They decide attacks, saves and Escapes"}
  critical_damage:
    title: A hit on a natural 20
    text: The rules don't say whether it deals extra damage.
    options: {none: Ordinary damage, double_dice: Roll the damage dice twice}
  save_choice:
    title: When the foe picks its save
    text: The rules don't say whether the foe sees the DC before it picks. Either way, it picks its best save.
    options: {after: After it sees the DC, before: Before you roll}
  held_item:
    title: The save for an item in the hand
    text: >-
      The rules tie Fortitude to an item in the hand, but don't say whether Dexterity will do instead. Any other item
      calls for Dexterity.
    options: {either: Fortitude or Dexterity, fortitude: Fortitude only}
  throw_distance:
    title: How far a throw goes
    text: The rules give no unit and no rounding. We count in feet, and never below 0.
    options: {down: Round down, up: Round up, grid: "Round down to the {grid_size} ft grid"}
  conditions:
    title: What prone and grappled do
    text: >-
      The rules say how a creature comes to be prone or grappled, but little about what that does. In fifth edition a
      grappled creature has speed 0, attacks on a prone one have advantage, and its own have disadvantage.
    options: {none: Only what these rules say, fifth_edition: As in fifth edition}
    question: What do prone and grappled do at your table?
  stat_blocks:
    title: Stat blocks from other games
    text: >-
      These rules have no monsters of their own. From a pasted fifth-edition stat block we take Athletics as Overpower,
      the Constitution save as Fortitude, and 10 + Dexterity as the AC without armor, unless its armor is natural.
  break_roll:
    title: One roll for a Break
    text: One Destruction roll both tests the break value and sets the DC. An incapacitated foe still gets its save.
  two_hands:
    title: Grappling with two hands
    text: >-
      Each hand takes its own Grapple action and has its own grip. Two grips count as more than one source, and a
      broken grip stays broken.
  size_advantage:
    title: Advantage from size
    text: >-
      Reinforce and Throw count as grapple actions, so they share Grapple's advantage against a much smaller creature.
  reinforce_choice:
    title: Choosing a grip
    text: You choose after you roll, so you keep the higher grip.
  throw_roll:
    title: What the save against a Throw does
    text: >-
      A successful save keeps the creature on its feet, but it is still thrown. One roll sets both distance and DC.
  throw_release:
    title: Whether a Throw ends the grapple
    text: >-
      The rules don't say. We rule that it does: to throw a creature, you let go of it.
  shove_hands:
    title: Shoving with your hands full
    text: The rules don't ask for a free hand, and they allow a kick. So you can Shove with both hands full.
  double_strike:
    title: How many attacks a Double-strike makes
    text: >-
      The rules give no number. We count two attacks in all, each at −{double_strike_penalty} and each for full
      damage.
  hidden_value:
    title: What a hidden value does
    text: >-
      The rules don't say how you are found. We have a searcher roll Perception, with your hidden value as the DC, and
      you lose the value when you attack.
  hiding_limit:
    title: How long hiding limits your actions
    text: The rules set no end to it. We end it with your turn.
  distance:
    title: Reach and distance
    text: >-
      The rules give no number for reach, so we use 5 ft unless you enter another. There is no grid: we follow only how
      far apart the two sides are. You move your speed each turn, as well as taking your action.
  picking_up:
    title: Picking up a weapon
    text: >-
      The rules don't say what it costs. We count it as an improvised action with no roll, which needs a free hand.
      Going after a weapon that was kicked away takes you out of your foe's reach.
  shove_release:
    title: Shoving a creature out of a grapple
    text: The rules don't say. We rule that moving it away ends every grip between the two of you.
  incapacitated:
    title: Acting while incapacitated
    text: The rules don't define the condition. In a fight, we let an incapacitated creature neither act nor move.
  opportunity_attack:
    title: Opportunity attacks
    text: The rules don't define them. We give each foe whose reach you leave one ordinary melee attack.

# Any mapping can start from one of these with `like: NAME`, and then add to it or change it.
templates:
  # Inputs
  armor_class: {label: AC, type: number, min: 0, max: 100}
  hit_points: {label: Hit points, type: number, min: 1, max: 10000}
  feet: {type: number, min: 0, max: 1000, step: 5, unit: ft, place: situation}
  # These matter only in a fight against a foe that weighs every move.
  for_a_foe: {place: {foe: situation}, fold: {foe: If the foe weighs every move}}
  against_a_foe: {place: {you: situation}, fold: {you: If the foe weighs every move}}
  weight: {type: number, min: 0, max: 100000, step: 10, unit: lb}
  size:
    label: Size
    type: scale
    default: medium
    options: {tiny: Tiny, small: Small, medium: Medium, large: Large, huge: Huge, gargantuan: Gargantuan}
  grips: {type: list, max: 200, optional: true, place: situation, help: "If grappled: each grip strength.", told: is gripped}
  already_rolled: {type: number, min: -100, max: 200, optional: true, place: rolled, help: "The total, with every bonus and penalty."}

  # Your rolls
  your_roll:
    advantage: {the GM grants it: you.advantage}
    disadvantage: {the GM imposes it: you.disadvantage}
  your_attack:
    like: your_roll
    naturals: ruling.naturals != 'none'
    advantage: {the foe is prone: conditions_count and foe.prone}
    disadvantage: {the foe is dodging: foe_dodges and foe.sees_you, you are prone: conditions_count and you.prone}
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
    advantage: {you are prone: conditions_count and you.prone}
    disadvantage: {it is prone: conditions_count and foe.prone}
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
  strike_effects:
    wound: {lower: {foe.hp: damage}}
    reveal: {set: {you.hidden: empty()}}
  in_range:
    The foe is {distance} ft away, and your attacks go only {attack_range} ft.: distance > attack_range
  release: {set: {foe.grips: "without(foe.grips, yours.grips)"}}
  dodge_notes:
    The foe's Dodge has ended, because it is incapacitated or its speed is 0.: foe.dodging and not foe_dodges
  foe_attack_notes:
    Being prone makes no difference to the foe's attack, unless you change the ruling on prone and grappled.:
      prone_is_idle
  attack_notes:
    like: dodge_notes
    Being prone makes no difference to your attacks, unless you change the ruling on prone and grappled.: prone_is_idle
    The foe can't see you, so its Dodge doesn't hinder your attacks.: foe_dodges and not foe.sees_you

compare:
  groups:
    strike:
      title: Hurt the foe
      actions: {attack: Each hit deals your damage., double-strike: "Two attacks, each at −{double_strike_penalty}."}
      rank_by: {damage: mean damage, dropped: chance to drop the foe}
    contest:
      title: Get the better of it
      text: These change the fight, and deal no damage.
      actions:
        grapple: The foe is [grappled](grappled). See how long [the hold](hold) lasts.
        shove: The foe falls [prone](prone), or you move it up to {shove_straight} ft.
        disarm: You take the item, or it drops.
        pick-up: ""
        break: The weapon or armor is [broken](broken).
    guard:
      title: Keep safe, or move
      actions: {dodge: "", disengage: "", hide: "", dash: ""}
    holding:
      title: If you hold the foe
      actions: {throw: "", reinforce: "", let-go: ""}
    held:
      title: If you are held
      actions: {escape: ""}
  omit: [hold]
  builds: {action: attack, along: foe.ac, min: 5, max: 30, by: {damage: mean damage}}
  plans:
    shove-break:
      title: Shove prone, then Break
      text: >-
        The chance to break the item within two turns. You Break on the second turn whether or not the Shove worked.
        If you knock the foe down, we assume that it stays down.
      first: shove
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
  ac:
    title: AC
    text: >-
      Armor class, the number that an [attack](attack) is rolled against. The attack hits if it [meets or beats the
      AC](ruling.rolls).
    keywords: [armor, armor class, armour class, to hit]
  advantage:
    title: Advantage and disadvantage
    text: >-
      Roll two d20s, and [keep the higher for advantage or the lower for disadvantage](ruling.advantage). Neither
      stacks, and if you have both, they cancel.
    keywords: [adv, disadv, roll twice, stack, cancel]
  break-value:
    title: Break value
    text: >-
      How hard a weapon or a piece of armor is to [Break](break). Your Destruction check must meet or beat it. To try
      at all, you need a weapon with a higher break value, or an object that permits Break.
    keywords: [hardness, durability, toughness]
  broken:
    title: Broken
    text: >-
      A broken item can't be used. A [Break](break) can leave a weapon or armor this way, and it can be
      [repaired](repair).
    keywords: [destroyed, unusable, sundered]
  dc:
    title: DC
    text: >-
      The number that a [save](save) or a check is rolled against. In a maneuver, your result is the DC of the foe's
      save. [Who wins a tie](ruling.ties) is up to your table.
    keywords: [difficulty class, target number, tie]
  grappled:
    title: Grappled
    text: >-
      Held by a [Grapple](grapple), until you [Escape](escape) or the grappler [lets go](letting-go). The grappler can
      [drag you, or move you while it stands still](dragging), and can [Reinforce](reinforce) its grip or
      [Throw](throw) you. Any other effects [lie outside these rules](ruling.conditions).
    keywords: [grabbed, held, condition]
  grip-strength:
    title: Grip strength
    text: >-
      The [Overpower](overpower) result that you rolled for a [Grapple](grapple). It is the [DC](dc) of the target's
      save, and of each [Escape](escape) afterward. [Reinforce](reinforce) can raise it.
    keywords: [grip, escape DC]
  hidden-value:
    title: Hidden value
    text: >-
      The Stealth result that you rolled to [Hide](hide). You lose it at once if a hostile creature can see you as you
      Hide. To find you, a searcher [rolls Perception against it](ruling.hidden_value).
    keywords: [hidden, stealth result]
  improvised-action:
    title: Improvised action
    text: >-
      Anything you try that the rules don't list. The GM decides whether it is possible, and what you roll, if
      anything.
    keywords: [improvise, stunt, other action]
  incapacitated:
    title: Incapacitated
    text: >-
      An incapacitated creature loses its [Dodge](dodge), and a [Break](break) against it doesn't have the usual
      [disadvantage](advantage). Any other effects lie outside these rules.
    keywords: [helpless, condition]
  letting-go:
    title: Letting go
    text: You can end your [Grapple](grapple) at any time by [letting go](let-go). It is a free action.
    keywords: [let go, release, end a grapple, free action]
  dragging:
    title: Moving a held creature
    text: >-
      Drag a creature that you have [grappled](grappled), and each foot you move costs {drag_cost} ft extra. Or stand
      still and move it around within your reach, at 1 ft of your movement for each foot. At [speed](speed) 0 you have
      no movement for either.
    keywords: [drag, dragging, pull, carry, reposition, stand still]
  opportunity-attack:
    title: Opportunity attack
    text: >-
      [One melee attack from each foe whose reach you leave](ruling.opportunity_attack). After you
      [Disengage](disengage), your movement draws none for the rest of the turn.
    keywords: [attack of opportunity, AoO, provoke]
  overpower:
    title: Overpower
    text: >-
      The check that you roll to [Grapple](grapple), [Escape](escape), [Reinforce](reinforce), [Throw](throw) or
      [Shove](shove). Roll [a d20 and add your bonus](ruling.rolls).
    keywords: [strength check, athletics]
  prone:
    title: Prone
    text: >-
      Knocked down, as by a [Shove](shove) or a [Throw](throw). A [Break](break) against a prone creature doesn't have
      the usual [disadvantage](advantage). Any other effects [lie outside these rules](ruling.conditions).
    keywords: [knocked down, lying down, fallen, condition]
  repair:
    title: Repair
    text: >-
      [Broken](broken) weapons and armor can be repaired. For the price and the time, see the game's rules for
      services, which aren't on this site.
    keywords: [mend, fix, services]
  save:
    title: Save
    text: >-
      A roll to resist something: [a d20 plus your bonus](ruling.rolls), against a [DC](dc). Each maneuver says
      whether it calls for Fortitude or Dexterity.
    keywords: [saving throw, fortitude, dexterity, resist]
  size:
    title: Size
    text: >-
      The sizes run [tiny, small, medium, large, huge, gargantuan](ruling.sizes). You can't [Grapple](grapple),
      [Shove](shove) or [Disarm](disarm) a creature larger than you. If it is {size_gap} or more sizes smaller,
      Grapple and Shove have [advantage](advantage), but Disarm has disadvantage.
    keywords: [larger, smaller, bigger]
  speed:
    title: Speed
    text: >-
      How far you can move on your turn, before any [Dash](dash). At speed 0 you have no movement, even if you Dash.
      Your [Dodge](dodge) also ends, and a [Break](break) against you doesn't have the usual
      [disadvantage](advantage).
    keywords: [movement, speed 0, immobile, slowed]
