format: 3
title: Opposed
summary: Attacker and defender both roll, and armor soaks damage and wears out.
source:
  text: The combat page of a published rules site. The rules are restated here in our own words.
  url: https://andreamin97.github.io/haven-rpg-additional
order: [turn, attack, defend, critical-strike, critical-defense, armor, statuses, stand-up, recover-weapon, duel]
overview:
  Your turn: [turn, standard-action, bonus-action, movement-action, reaction]
  Attack: [attack, critical-strike, natural-20, advantage, duel]
  Defend: [defend, critical-defense, parry, armor, armor-total, armor-modifier]
  Statuses: [overwhelmed, prone, disarmed, stunned, statuses, stand-up, recover-weapon]

text: |
  ## Your turn

  Each [turn](turn) gives you a [Standard Action](standard-action), a [Bonus Action](bonus-action), a
  [Movement Action](movement-action) and a [Reaction](reaction). An Attack takes the Standard Action.

  ## How an attack works

  1. The attacker rolls to [attack](attack), and the defender rolls to [defend](defend).
  2. If the attack meets or beats the defend roll, it lands, and the attacker rolls damage.
  3. The defender takes its [Armor Modifier](armor-modifier) off that damage.

  A [natural 20](natural-20) beats any roll that isn't one. For the attacker it is a
  [Critical Strike](critical-strike), which hits harder and can damage [armor](armor). For the defender it is a
  [Critical Defense](critical-defense), which can turn the fight around.

  ## Being outnumbered

  You can defend as many times as you have attacks. After that you are [Overwhelmed](overwhelmed) until your
  next turn. That is one of four [statuses](statuses), with [Prone](prone), [Disarmed](disarmed) and
  [Stunned](stunned).

# The prose and the odds both read these, so a house rule changes a number in one place.
constants:
  standard_actions: 1       # these four are for each turn
  bonus_actions: 1
  movement_actions: 1
  reactions: 1
  armor_divisor: 2          # the Armor Total over this is the Armor Modifier
  armor_wear: 1d4           # what a Critical Strike of the right type does to armor
  blink_distance: 15        # feet

creature:
  attack: {label: Attack bonus, type: bonus, default: {you: +5, foe: +4}}
  defend: {like: defend, default: {you: +4, foe: +3}}
  arcana: {like: arcana, default: {you: +1, foe: +0}}
  damage: {like: damage, default: {you: 2d6+1, foe: 1d8+1}}
  damage_type: {like: damage_type, default: {you: slashing, foe: piercing}}
  attacks: {like: attacks}
  armor: {like: armor, default: 5, wears: true, outlasts_fight: true}
  armor_weight: {like: armor_weight, default: {you: medium, foe: light}}
  hp: {like: hit_points, default: {you: 12, foe: 9}, health: true}

turn: {standard: standard_actions, bonus: bonus_actions, movement: movement_actions, reaction: reactions}

# What a battle changes. Each speaks of whoever has it as `you`.
conditions:
  overwhelmed:
    label: {you: You are Overwhelmed, foe: The foe is Overwhelmed}
    ends: turn_start
  defended:
    told: uses a defense
    label: {you: Defenses that you have made, foe: Defenses that the foe has made}
    help: Since its last turn began.
    type: number
    default: 0
    min: 0
    max: 30
    place: situation
    ends: turn_start
  prone: {label: {you: You are Prone, foe: The foe is Prone}}
  disarmed: {label: {you: You are Disarmed, foe: The foe is Disarmed}}
  stunned: {label: {you: You are Stunned, foe: The foe is Stunned}, ends: next_turn_end}

# A page shows only the inputs that its formulas use.
inputs:
  you.advantage: {label: The GM gives you advantage, type: flag}
  you.disadvantage: {label: The GM gives you disadvantage, type: flag}
  foe.advantage: {label: The GM gives the foe advantage, type: flag}
  foe.disadvantage: {label: The GM gives the foe disadvantage, type: flag}

values:
  rounding: armor_divisor - 1 if ruling.armor_rounding == 'up' else 0
  # The weight of armor that each side's Critical Strike damages, if its damage is one of the three types.
  your_match: >-
    'heavy' if you.damage_type == 'bludgeoning' else 'medium' if you.damage_type == 'piercing' else 'light'
  foe_match: >-
    'heavy' if foe.damage_type == 'bludgeoning' else 'medium' if foe.damage_type == 'piercing' else 'light'
  you_wear_armor: you.damage_type != 'other' and foe.armor_weight == your_match
  foe_wears_armor: foe.damage_type != 'other' and you.armor_weight == foe_match

creatures:
  groups:
    Staying alive: [hp, defend, arcana, armor, armor_weight, critical_defense]
    Attacking: [attack, damage, damage_type, attacks]
  stat_block: {hp: hp, attack: attack, damage: damage, attacks: attacks}

# Where the rules are silent. A ruling with options is a switch, and its first option is the default.
rulings:
  dice:
    title: What you roll
    text: Each side rolls a d20 and adds its bonus. A natural 1 is nothing special.
  disadvantage:
    title: Advantage and disadvantage
    text: >-
      Disadvantage keeps the lower of two d20s, and advantage the higher. Neither stacks, and they cancel. Only
      the die that you keep can be a natural 20.
  both_natural:
    title: Both sides roll a natural 20
    text: The rules don't say who wins. Whoever does, only the winner's critical applies.
    options: {totals: "The higher total wins, or the attacker on a tie", attacker: The attacker wins, defender: The defender wins}
  damage_advantage:
    title: Advantage on damage
    text: A Critical Strike has advantage on damage, but the rules don't say how to roll that with several dice.
    options: {whole: Roll the whole damage twice, each_die: Roll each die twice}
  armor_rounding:
    title: An odd Armor Total
    text: The rules don't say how to round the Armor Modifier.
    options: {down: Round down, up: Round up}
  armor_order:
    title: When a Critical Strike damages armor
    text: >-
      The rules don't say whether the armor soaks the strike before or after it takes its {armor_wear}. Either way
      that comes off the Armor Total, which stops at 0.
    options: {soak_first: After it soaks the strike, wear_first: Before it soaks the strike}
  minimum_damage:
    title: When armor stops all the damage
    text: The rules don't say whether armor can stop all of a hit's damage.
    options: {0: A hit can deal no damage, 1: A hit always deals at least 1}
  parry_overwhelms:
    title: When a Parry overwhelms
    text: A Parry makes the attacker Overwhelmed. The rules don't say whether that counts against the Parry itself.
    options: {at_once: In time for the Parry, afterwards: Only after the Parry}
  stunned_defense:
    title: Defending while Stunned
    text: A Stunned fighter takes no actions, but the rules don't say whether defending is one.
    options: {normal: It defends as usual, overwhelmed: It defends as if Overwhelmed, none: "It can't defend, so every attack lands"}
  defense_skills:
    title: The skills that you defend with
    text: >-
      The rules name Fight and Arcana as ways to defend, but don't say that they are the only ones. We assume that
      they are. If your GM allows another skill, enter it as the Defend bonus.
  defense_limit:
    title: The limit on defenses
    text: >-
      It holds for Fight and Arcana alike. With 2 attacks, say, your third defense and every later one have
      disadvantage. The count starts again when your turn starts.
  critical_effects:
    title: The effects of a Critical Defense
    text: >-
      You pick one effect, and your attacker gets no roll to resist it. A Parry is one ordinary attack, which can be a Critical
      Strike. A Parry can't be parried.
  disarmed_defense:
    title: Defending while Disarmed
    text: With Fight ruled out, you defend with Arcana.
  disarmed_attack:
    title: Attacking while Disarmed
    text: The rules don't forbid it, so you can attack with something other than the weapon that you lost.
  whole_turn:
    title: Standing up takes everything
    text: The rules say that it takes your whole turn. We take that to include your Reaction.

# Any mapping can start from one of these with `like: NAME`, and then add to it or change it.
templates:
  # Inputs
  defend: {label: Defend bonus, type: bonus, help: "Fight or Arcana, whichever is rolled."}
  arcana: {label: Arcana bonus, type: bonus, place: situation, help: For defending while Disarmed.}
  damage: {label: Damage, type: dice}
  damage_type:
    label: Damage type
    type: choice
    options: {bludgeoning: Bludgeoning, piercing: Piercing, slashing: Slashing, other: Another type}
  attacks: {label: Attacks, type: number, default: 1, min: 1, max: 30, help: Each attack also gives one defense.}
  armor: {label: Armor Total, type: number, min: 0, max: 100, help: "From all equipment, less any lasting damage."}
  armor_weight: {label: Armor weight, type: choice, options: {light: Light, medium: Medium, heavy: Heavy}}
  hit_points: {label: Hit points, type: number, min: 1, max: 10000}
  already_rolled: {type: number, min: -100, max: 200, optional: true, place: rolled, help: "The total, with every bonus and penalty."}

  # Each side's rolls
  your_roll:
    advantage: {the GM grants it: you.advantage}
    disadvantage: {the GM imposes it: you.disadvantage}
  foe_roll:
    advantage: {the GM grants it: foe.advantage}
    disadvantage: {the GM imposes it: foe.disadvantage}
  your_attack: {like: your_roll, label: your attack, bonus: you.attack}
  foe_attack: {like: foe_roll, label: the foe's attack, bonus: foe.attack}
  your_defense:
    like: your_roll
    label: your defend roll
    bonus: you.arcana if you.disarmed else you.defend
    disadvantage: {you are Overwhelmed: you.overwhelmed, being Prone leaves you Overwhelmed: you.prone}
  foe_defense:
    like: foe_roll
    label: the foe's defend roll
    bonus: foe.arcana if foe.disarmed else foe.defend
    disadvantage: {it is Overwhelmed: foe.overwhelmed, being Prone leaves it Overwhelmed: foe.prone}
  exchange:
    kind: opposed_attack
    both_natural: ruling.both_natural

  # Damage
  through_armor:
    minimum: ruling.minimum_damage
    critical: ruling.damage_advantage
    soak: (armor_left + rounding) // armor_divisor  # the Armor Modifier
    wear_first: ruling.armor_order == 'wear_first'
  your_damage:
    like: through_armor
    dice: you.damage
    armor: foe.armor
    soak_note: The foe's Armor Total of {foe.armor} gives a Modifier of {soaked}, which comes off each hit.
    wear: armor_wear if you_wear_armor else 0
  foe_damage:
    like: through_armor
    dice: foe.damage
    armor: you.armor
    soak_note: Your Armor Total of {you.armor} gives a Modifier of {soaked}, which comes off each hit.
    wear: armor_wear if foe_wears_armor else 0
  # What an attack or a Critical Defense does
  wound_foe: {lower: {foe.hp: damage, foe.armor: armor_damage}}
  wound_you: {lower: {you.hp: damage, you.armor: armor_damage}}
  parrying: {set: {foe.overwhelmed: true, foe.defended: 0}}
  knocking_prone: {set: {foe.prone: true}, ends_turn: true}
  disarming: {set: {foe.disarmed: true}, ends_turn: true}
  stunning: {set: {foe.stunned: true}, ends_turn: true}

  foe_armor_notes:
    A {you.damage_type} Critical Strike does {armor_wear} to the foe's {foe.armor_weight} armor.: >-
      foe.armor > 0 and you_wear_armor
    A {you.damage_type} Critical Strike damages only {your_match} armor, and the foe's is {foe.armor_weight}.: >-
      foe.armor > 0 and not you_wear_armor and you.damage_type != 'other'
    Only a bludgeoning, piercing or slashing Critical Strike damages armor.: foe.armor > 0 and you.damage_type == 'other'

compare:
  groups:
    yours:
      title: On your turn
      text: To see how the whole fight goes, and which Critical Defense effect serves you best, try [the duel](duel).
      actions: {attack: All your attacks go at this foe., critical-strike: If your die shows a natural 20.}
    statuses:
      title: To end a status
      actions: {stand-up: It takes your whole turn., recover-weapon: It takes your Movement Action.}
    theirs:
      title: When the foe attacks you
      actions: {defend: "", critical-defense: "", armor: ""}
  omit: [turn, statuses]
  builds: {along: foe.defend, min: -2, max: 18}

terms:
  overwhelmed:
    title: Overwhelmed
    text: >-
      You [defend](defend) with [disadvantage](advantage). Running out of defenses or being [parried](parry) leaves
      you Overwhelmed until your next turn. You are also Overwhelmed while [Prone](prone).
    keywords: [outnumbered, surrounded, out of defenses]
  prone:
    title: Prone
    text: >-
      You are [Overwhelmed](overwhelmed), so you [defend](defend) with [disadvantage](advantage). Standing up takes
      your whole [turn](turn).
    keywords: [knocked down, tripped, stand up, get up]
  disarmed:
    title: Disarmed
    text: >-
      You can't [defend](defend) with Fight, so you [use Arcana](ruling.disarmed_defense). Recovering your weapon
      takes your [Movement Action](movement-action).
    keywords: [dropped weapon, lost weapon, pick up weapon]
  stunned:
    title: Stunned
    text: >-
      You lose your [turn](turn), and take no actions while it lasts. The stun from a
      [Critical Defense](critical-defense) lasts one round. Your table decides
      [whether you can defend](ruling.stunned_defense).
    keywords: [stun, lose a turn, skip a turn]
  standard-action:
    title: Standard Action
    text: >-
      You get {standard_actions} each [turn](turn). Spend it on an [Attack](attack), extra movement, Disengage, or
      anything else that costs one Standard Action or one [Bonus Action](bonus-action).
    keywords: [main action]
  bonus-action:
    title: Bonus Action
    text: >-
      You get {bonus_actions} each [turn](turn), for one thing that costs one Bonus Action. Your
      [Standard Action](standard-action) can pay for another.
    keywords: [minor action, quick action]
  movement-action:
    title: Movement Action
    text: >-
      You get {movement_actions} each [turn](turn), to move or to recover your weapon when you are
      [Disarmed](disarmed). Extra movement takes your [Standard Action](standard-action).
    keywords: [move, walk, speed]
  reaction:
    title: Reaction
    text: You get {reactions} each [turn](turn). The combat rules don't say what you can spend it on.
    keywords: [react]
  natural-20:
    title: Natural 20
    text: >-
      The die itself shows 20. It beats any roll that isn't a natural 20, whatever the totals. It is a
      [Critical Strike](critical-strike) for an attacker, and a [Critical Defense](critical-defense) for a defender.
    keywords: [nat 20]
  advantage:
    title: Advantage and disadvantage
    text: >-
      [Roll two d20s](ruling.disadvantage), and keep the higher with advantage or the lower with disadvantage. For
      advantage on damage, [roll the damage twice](ruling.damage_advantage) and keep the higher.
    keywords: [adv, disadv, roll twice]
  parry:
    title: Parry
    text: >-
      An effect of a [Critical Defense](critical-defense) with Fight. You [attack](attack) your attacker, and it is
      [Overwhelmed](overwhelmed) until its next turn.
    keywords: [riposte, counterattack]
  armor-total:
    title: Armor Total
    text: >-
      The [armor](armor) of all your equipment, added up. It sets your [Armor Modifier](armor-modifier). Damage to
      it lasts until it is repaired.
    keywords: [armour total]
  armor-modifier:
    title: Armor Modifier
    text: >-
      Your [Armor Total](armor-total) divided by {armor_divisor}, and [rounded](ruling.armor_rounding). Subtract it
      each time you take damage.
    keywords: [armour modifier, soak, damage reduction, DR]
