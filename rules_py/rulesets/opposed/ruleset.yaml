format: 1
title: Opposed
summary: Attacker and defender both roll, and armor soaks damage and wears out.
source:
  text: The combat page of a published rules site. The rules are restated here in our own words.
  url: https://andreamin97.github.io/haven-rpg-additional
order: [turn, attack, defend, critical-strike, critical-defense, armor, statuses, duel]

text: |
  ## Your turn

  Each [turn](turn) gives you a Standard Action, a Bonus Action, a Movement Action and a Reaction. An Attack takes
  the Standard Action.

  ## How an attack works

  1. The attacker rolls to [attack](attack), and the defender rolls to [defend](defend).
  2. If the attack meets or beats the defend roll, it lands, and the attacker rolls damage.
  3. The defender's [armor](armor) takes its Modifier off that damage.

  A natural 20 beats any roll that isn't one. For the attacker it is a [Critical Strike](critical-strike), which
  hits harder and can damage armor. For the defender it is a [Critical Defense](critical-defense), which offers a
  way to turn the fight around.

  ## Being outnumbered

  You can defend only as many times as you have attacks. After that you are [Overwhelmed](overwhelmed) until your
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

# A page shows only the inputs that its formulas use.
inputs:
  you.attack: {label: Attack bonus, type: bonus, default: +5}
  you.defend: {like: defend, default: +4}
  you.arcana: {like: arcana, default: +1}
  you.damage: {like: damage, default: 2d6+1}
  you.damage_type: {like: damage_type, default: slashing}
  you.attacks: {like: attacks}
  you.armor: {like: armor, default: 5}
  you.armor_weight: {like: armor_weight, default: medium}
  you.hp: {like: hit_points, default: 12}

  foe.attack: {label: Attack bonus, type: bonus, default: +4}
  foe.defend: {like: defend, default: +3}
  foe.arcana: {like: arcana, default: +0}
  foe.damage: {like: damage, default: 1d8+1}
  foe.damage_type: {like: damage_type, default: piercing}
  foe.attacks: {like: attacks}
  foe.armor: {like: armor, default: 5}
  foe.armor_weight: {like: armor_weight, default: light}
  foe.hp: {like: hit_points, default: 9}

  you.overwhelmed: {label: You are Overwhelmed, type: flag}
  you.prone: {label: You are Prone, type: flag}
  you.disarmed: {label: You are Disarmed, type: flag}
  you.stunned: {label: You are Stunned, type: flag}
  foe.overwhelmed: {label: The foe is Overwhelmed, type: flag, help: "It is once it has defended as many times as it has attacks."}
  foe.prone: {label: The foe is Prone, type: flag}
  foe.disarmed: {label: The foe is Disarmed, type: flag}
  foe.stunned: {label: The foe is Stunned, type: flag}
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

# Where the rules are silent. A ruling with options is a switch, and its first option is the default.
rulings:
  dice:
    title: What you roll
    text: Each side rolls a d20 and adds the bonus that you enter. A natural 1 is nothing special.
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
    title: The least damage of a hit
    text: The rules don't say whether armor can stop all of a hit's damage.
    options: {0: It can deal nothing, 1: It deals at least 1}
  parry_overwhelms:
    title: When a Parry overwhelms
    text: A Parry makes the attacker Overwhelmed. The rules don't say whether that hinders its defense against the Parry itself.
    options: {at_once: In time for the Parry, afterwards: Only after the Parry}
  stunned_defense:
    title: Defending while Stunned
    text: A Stunned fighter takes no actions, but the rules don't say whether defending is one.
    options: {normal: It defends as usual, overwhelmed: It defends as if Overwhelmed, none: "It can't defend, so every attack lands"}
  defense_limit:
    title: The limit on defenses
    text: >-
      It holds for Fight and Arcana alike. With 2 attacks, say, your third defense and every later one have
      disadvantage. The count starts again when your turn starts.
  critical_effects:
    title: The effects of a Critical Defense
    text: >-
      You pick one effect, and there is no save against it. A Parry is one ordinary attack, which can be a Critical
      Strike. A Parry is not itself parried.
  disarmed_defense:
    title: Defending while Disarmed
    text: With Fight ruled out, you defend with Arcana.
  disarmed_attack:
    title: Attacking while Disarmed
    text: The rules don't forbid it, so a plan may include it. You attack with something other than the lost weapon.
  whole_turn:
    title: What standing up leaves you
    text: Nothing. Your whole turn is read as all that the turn gives you, including the Reaction.

# Any mapping can start from one of these with `like: NAME`, and then add to it or change it.
templates:
  # Inputs
  defend: {label: Defend bonus, type: bonus, help: "Fight or Arcana, whichever is used to defend."}
  arcana: {label: Arcana bonus, type: bonus, place: situation, help: Used to defend while Disarmed.}
  damage: {label: Damage, type: dice}
  damage_type:
    label: Damage type
    type: choice
    options: {bludgeoning: Bludgeoning, piercing: Piercing, slashing: Slashing, other: Another type}
  attacks: {label: Attacks, type: number, default: 1, min: 1, max: 30, help: It is also the number of defenses.}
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
      actions: {attack: These odds are for each of your attacks., critical-strike: If your die shows a natural 20.}
    theirs:
      title: When the foe attacks you
      actions: {defend: "", critical-defense: "", armor: ""}
  omit: [turn, statuses]

terms:
  overwhelmed:
    title: Overwhelmed
    text: Every [defend](defend) roll that you make has disadvantage. See [Statuses](statuses).
  prone:
    title: Prone
    text: You are [Overwhelmed](overwhelmed), and standing up takes your whole turn. See [Statuses](statuses).
  disarmed:
    title: Disarmed
    text: You can't defend with Fight, and recovering your weapon takes your Movement Action. See [Statuses](statuses).
  stunned:
    title: Stunned
    text: You lose your turn, and take no actions while it lasts. See [Statuses](statuses).
