format: 3
title: Fifth edition (2014)
summary: For the 2014 books, from SRD 5.1.
keywords: [5e, dnd, SRD]
source:
  text: >-
    The System Reference Document 5.1, by Wizards of the Coast LLC. We have changed it: some of its combat rules
    are selected and restated here in our own words, and the rulings, examples and odds are ours. The monsters'
    numbers come by way of [5e-database](https://github.com/5e-bits/5e-database).
  url: https://dnd.wizards.com/resources/systems-reference-document
  licence: CC BY 4.0
  notice: >-
    This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC
    and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
    Creative Commons Attribution 4.0 International License available at
    https://creativecommons.org/licenses/by/4.0/legalcode.
  other_notices:
    The source of the XP budgets: >-
      This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC,
      available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0
      International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
    The licence of 5e-database: >-
      MIT License Copyright (c) [2018-2020] [Adrian Padua, Christopher Ward] Permission is hereby granted, free of
      charge, to any person obtaining a copy of this software and associated documentation files (the "Software"),
      to deal in the Software without restriction, including without limitation the rights to use, copy, modify,
      merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the
      Software is furnished to do so, subject to the following conditions: The above copyright notice and this
      permission notice shall be included in all copies or substantial portions of the Software. THE SOFTWARE IS
      PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
      WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
      AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF
      CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER
      DEALINGS IN THE SOFTWARE.
order:
  [attack, ranged-attack, two-weapon-fighting, opportunity-attack, grapple, escape, shove, cast-a-spell, spell-attack,
   save-for-damage, sure-damage, inflict, by-hit-points, overwhelm, bolster, healing, potion, concentration, hide, vanish, search, help, ready, use-an-object, dodge, move, dash, disengage, death-saves, stabilize, fight]
overview:
  Attack: [attack, ranged-attack, two-weapon-fighting, grapple, shove, cast-a-spell, fight]
  Other actions: [dash, disengage, dodge, escape, help, hide, ready, search, use-an-object]
  Besides your action: [move, bonus-action, reaction, opportunity-attack]
  Conditions:
    [blinded, charmed, deafened, exhaustion, frightened, grappled, incapacitated, invisible, paralyzed, petrified,
     poisoned, prone, restrained, stunned, unconscious]
  Magic: [spell-attack, sure-damage, by-hit-points, overwhelm, bolster]
  Getting hurt: [save-for-damage, inflict, resistance, healing, potion, concentration, death-saves, stabilize]
  Rolls: [initiative, advantage, ac, cover, unseen, critical-hit, contest, saving-throw]

text: |
  ## Your turn

  A fight starts with [initiative](initiative), which sets the order for every round. On your turn you can
  [move](move) up to your [speed](speed) and take one action, in either order. You can also speak, and handle one
  [object](use-an-object) for free. Some rules give you a [bonus action](bonus-action), and once a round you can take a
  [reaction](reaction).

  ## Attacks

  To [Attack](attack), roll a d20 and add your bonus. You hit if the total meets the target's [armor class (AC)](ac).
  A natural 20 always hits and is a [critical hit](critical-hit). A natural 1 always misses.

  ## Contests

  To [Grapple](grapple), [Shove](shove) or [Escape](escape), you must win a [contest](contest): both sides roll a
  check, and you need the higher total. A tie changes nothing.

  ## Advantage and disadvantage

  With advantage, roll two d20s and keep the higher. With disadvantage, keep the lower. Neither stacks: two reasons
  for advantage are no better than one. If you have both, they cancel, however many reasons there are on each side.

  ## Cover

  | Cover | What it gives |
  |---|---|
  | Half | +{half_cover} to AC and Dexterity saves |
  | Three-quarters | +{three_quarters_cover} to AC and Dexterity saves |
  | Total | The creature can't be targeted |

  Behind several kinds of [cover](cover), only the best applies.

  ## Fractions

  Whenever a rule leaves you with a fraction, round down.

  ## What these pages leave out

  Most spells and class features, mounts and fighting underwater are in the full
  [System Reference Document](https://dnd.wizards.com/resources/systems-reference-document). When one of them changes
  a roll, add it to the bonus (`5+1d4`), or tick advantage or disadvantage under Situation.

# The prose and the odds both read these, so a house rule changes a number in one place.
constants:
  half_cover: 2
  three_quarters_cover: 5
  close_range: 5            # feet
  size_limit: 1             # you can grapple or shove a foe this many sizes above you
  drag_size_gap: 2          # a creature this many sizes below you doesn't slow you
  shove_distance: 5         # feet
  passive_base: 10
  passive_edge: 5           # what advantage adds to a passive score, and disadvantage takes off
  concentration_dc: 10      # the least
  concentration_most: 1000
  shield_bonus: 5           # what the Shield spell adds to AC
  barkskin_ac: 16
  death_save_dc: 10
  first_aid_dc: 10
  # These are only words. The template `critical_hit` has the dice.
  critical_rule: "'Roll the damage dice twice, but add the bonus only once: 1d8+3 becomes 2d8+3.'"

turn:
  action: 0 if you.incapacitated else 2 if you.surging else 1
  bonus: 0 if you.dazed else 1
  reaction: 0 if you.reeling else 1
  legendary: you.legendary_actions
  spell: 1                  # other than cantrips
  once: 1                   # for a feature that says “once a turn”
rests:
  short: {label: Short rest, heals: you.hit_die, times: you.level, slots: "has(you.features, 'pact_magic')"}
  long: {label: Long rest, full: true}
# The feet of each shape that catch one enemy. A sphere goes by its radius.
areas: {cone: 10, line: 30, sphere: 5, cube: 5}

creature:
  attack: {label: Attack bonus, type: bonus, default: {you: +5, foe: +4}}
  damage: {label: Damage, type: dice, default: {you: 1d6+3, foe: 1d6+2}, help: {you: With your ability modifier.}}
  attacks: {label: Attacks, type: number, default: 1, min: 1, max: 20, help: {you: How many you make with your action.}}
  second_attack: {like: off_hand, label: Off-hand attack bonus, type: bonus, default: +5}
  second_damage:
    {like: off_hand, label: Off-hand damage, type: dice, default: 0,
     help: Leave out the ability modifier. With 0 there is no second weapon.}
  modifier:
    {like: off_hand, label: Off-hand ability modifier, type: number, default: +3,
     help: It counts for damage only if it is negative.}
  speed: {like: feet, label: Speed, default: 30, help: {you: Your usual speed.}}
  initiative: {label: Initiative, type: number, optional: true, place: situation, help: "If empty, the Dexterity save."}
  tactics:
    label: Tactics
    type: choice
    default: {you: all, foe: best}
    place: {you: situation}
    options: {all: Weighs every move, best: Attacks or escapes, attacks: Never escapes}
  athletics: {label: Athletics, type: bonus, default: {you: +5, foe: +3}}
  escape_dc: {like: escape_dc}
  acrobatics: {label: Acrobatics, type: bonus, default: {you: +2, foe: +1}}
  ac: {like: armor_class, default: {you: 15, foe: 14}}
  hp: {like: hit_points, default: {you: 12, foe: 9}, health: true}
  dexterity:
    label: Dexterity save
    type: bonus
    default: {you: +2, foe: +1}
    help: {you: Without cover.}
    place: {foe: situation}
    fold: {foe: Saves and resistances}
  perception: {label: Perception, type: bonus, default: {you: +3, foe: +2}, help: "The bonus, not the passive score."}
  size: {like: size}
  type: {like: creature_types, label: Type, type: choice, default: {you: humanoid, foe: unknown}, place: situation}
  damage_type: {like: damage_type}
  critical_from: {like: critical_from}
  once_per_turn: {like: once_per_turn}
  critical_extra: {like: critical_extra}
  magical: {like: build, label: {you: Your weapon is magical, foe: The foe's weapon is magical}, type: flag}
  lucky:
    place: situation
    fold: {you: Weapon and build, foe: Saves and resistances}
    label: {you: You are Lucky, foe: The foe is Lucky}
    type: flag
    help: {you: You roll a natural 1 again., foe: It rolls a natural 1 again.}
  venom:
    like: venom
    label: Venom
    type: dice
    default: 0
    help: Damage after a hit and a Constitution save.
  venom_type: {like: damage_types, label: Venom's type, default: poison, fold: Venom}
  venom_dc: {like: difficulty, label: Venom's DC, place: situation, fold: Venom}
  venom_half:
    like: venom
    label: {you: A save halves your venom, foe: A save halves the foe's venom}
    type: flag
    default: true
  takes: {like: takes}
  resistances: {like: harms, label: Resistances}
  immunities: {like: harms, label: Immunities}
  vulnerabilities: {like: harms, label: Vulnerabilities}
  condition_immunities: {like: conditions}
  absorbs: {like: harms, label: Damage that heals it, place: hidden, options: {nonmagical: ~, nonmagical_blades: ~}}
  steady_against: {like: conditions, label: Advantage on saves against being}
  seared_by: {like: harms, label: Damage that stops Regeneration, options: {nonmagical: ~, nonmagical_blades: ~}, help: "Such as acid, fire."}
  evasion: {like: defense, label: {you: You have Evasion, foe: The foe has Evasion}, type: flag}
  features:
    like: build
    label: Features
    type: words
    options:
      {pack_tactics: Pack Tactics, reckless: Reckless, martial_advantage: Martial Advantage, sneak_attack: Sneak Attack,
       magic_resistance: Magic Resistance, undead_fortitude: Undead Fortitude, blurred: Hard to aim at,
       desperate: Advantage on saves while bloodied, steadfast: Fearless beside an ally, uncanny_dodge: Uncanny Dodge,
       danger_sense: Danger Sense, alert: Advantage on initiative, frenzy: Frenzy, colossus_slayer: Colossus Slayer,
       steady_aim: Steady Aim, pact_magic: Slots back after a short rest, cunning: Gnome Cunning}
    help: Martial Advantage, Sneak Attack, Frenzy and Colossus Slayer set the terms for its once-a-turn dice.
  parry: {like: defense, label: Parry, type: number, default: 0, min: 0, help: What its reaction adds to its AC in melee.}
  legendary_actions: {like: defense, label: Legendary actions a round, type: number, default: 0, min: 0, max: 10}
  legendary_resistance:
    {like: defense, label: Legendary Resistances left, type: number, default: 0, min: 0, max: 10, wears: true}
  strength: {like: save_bonus, label: Strength save}
  constitution: {like: save_bonus, label: Constitution save}
  intelligence: {like: save_bonus, label: Intelligence save}
  wisdom: {like: save_bonus, label: Wisdom save}
  charisma: {like: save_bonus, label: Charisma save}
  potions: {like: potions, label: Healing potions, help: How many were carried into the day.}
  potion: {like: potions, label: A potion heals, type: dice, default: 2d4+2}
  rage_damage: {like: build, label: Rage damage, type: number, default: 2, min: 0}
  mark_damage: {like: build, label: Hunter's Mark dice, type: dice, default: 1d6}
  level: {like: casting, label: Level, default: 1, min: 1, max: 30, help: Cantrips grow with it.}
  xp: {label: XP, type: number, optional: true, min: 0, max: 1000000, place: situation, help: What it is worth as a foe.}
  hit_die: {label: One Hit Die, type: dice, default: 0, place: hidden, means: resting, help: With its Constitution modifier.}
  spell_dc: {like: casting, label: Spell save DC, default: 13, min: 0}
  spell_attack: {like: casting, label: Spell attack bonus, default: 5}
  spell_modifier: {like: casting, label: Spellcasting modifier, default: 3}
  slots: {like: slots, label: Spell slots, means: slots, help: "How many of each level, from the first, as in 4, 3, 2."}
  abilities:
    label: Abilities
    type: entries
    place: hidden
    means: abilities
    help: It lists a creature's other attacks, spells and breaths, for the fight to use.
    replaces:
      you:
        [you.other_attacks, you.other_attack, you.other_damage, you.third_attacks, you.third_attack, you.third_damage,
         you.blast_damage, you.blast_dc, you.blast_save, you.blast_type, you.blast_half, you.blast_recharge, you.blast_spent]
      foe:
        [foe.other_attacks, foe.other_attack, foe.other_damage, foe.third_attacks, foe.third_attack, foe.third_damage,
         foe.blast_damage, foe.blast_dc, foe.blast_save, foe.blast_type, foe.blast_half, foe.blast_recharge, foe.blast_spent]

# What a battle changes. Each speaks of whoever has it as `you`.
conditions:
  cover:
    like: partial_cover
    label: {you: Your cover, foe: The foe's cover}
    help:
      you: Only your best cover counts. Behind total cover, you can't be targeted.
      foe: Only its best cover counts.
    options: {foe: {total: Total}}
  prone: {fold: Conditions, ends: turn_start, unless: you.grappled or you.immobile}
  dodging: {fold: Conditions, ends: turn_start}
  incapacitated: {fold: Conditions}
  grappled: {fold: Conditions, held_while: not foe.incapacitated, changes: {you.immobile: true}}
  immobile:
    label: {you: Your speed is 0, foe: The foe's speed is 0}
    fold: Conditions
    help: {you: This ends your Dodge., foe: This ends its Dodge.}
  blinded: {like: condition}
  frightened: {like: condition, help: Of something in sight.}
  hidden: {like: condition, help: Attacking ends it.}
  invisible: {like: condition}
  paralyzed: {like: condition, changes: {you.incapacitated: true, you.immobile: true}}
  petrified: {like: condition, changes: {you.incapacitated: true, you.immobile: true, you.poisoned: false}}
  poisoned: {like: condition}
  restrained: {like: condition, changes: {you.immobile: true}}
  stunned: {like: condition, changes: {you.incapacitated: true, you.immobile: true}}
  unconscious: {like: condition, changes: {you.incapacitated: true, you.immobile: true, you.prone: true}}
  exhaustion:
    told: gains exhaustion
    like: exhaustion
    changes:
      you.immobile: you.immobile or you.exhaustion >= 5
      you.hp: "min(you.hp, max(1, otherwise(you.full_hp, you.hp) // 2)) if you.exhaustion >= 4 else you.hp"
  once_used:
    quiet: true
    like: build
    label: {you: You have already hit this turn, foe: The foe has already hit this turn}
    type: flag
    help: {you: So your once-a-turn dice are used.}
    ends: turn_end
  successes: {like: death_saves, label: Death saves passed, told: passes a death save}
  failures: {like: death_saves, label: Death saves failed, told: fails a death save}
  blessed: {like: magic}
  baned: {like: magic, label: under Bane}
  hasted: {like: magic, leaves: lethargic}
  raging: {like: magic, held_while: not foe.incapacitated}
  marked: {like: magic, label: marked by a hunter, aimed: true}
  outlined: {like: magic, label: outlined by Faerie Fire, changes: {you.invisible: false}}
  warded: {like: magic, label: under Shield of Faith}
  armored: {like: magic, label: under Mage Armor}
  shielded: {like: magic, label: behind a Shield spell, ends: turn_start}
  concentrating: {like: magic, sustains: true}
  slots_spent: {like: slots, label: Levels of slots spent, means: slots_spent, help: One entry for each., outlasts_fight: true, quiet: true}
  potions_drunk: {like: potions, label: Potions drunk, outlasts_fight: true, quiet: true}
  # Only a battle sets these.
  shield_ready: {place: hidden, label: able to cast Shield, quiet: true}
  lethargic: {place: hidden, ends: next_turn_end, changes: {you.incapacitated: true, you.immobile: true}}
  surging: {place: hidden, label: given a second action, ends: turn_end}
  inspired: {place: hidden, label: Inspiration die, type: dice, default: 0, told: is inspired}
  guarded: {like: tally, label: An ally's bonus to its saves, held_while: not foe.incapacitated, told: gets a bonus to its saves}
  keen: {like: tally, label: Added to its weapon's attacks, told: gets a bonus to hit}
  mocked: {place: hidden, ends: next_turn_end}
  moved: {place: hidden, label: done moving, ends: turn_end}
  webbed: {like: tally, label: DC to break out of a web, told: is webbed}
  parried: {place: hidden, label: out of reactions, ends: turn_start, told: uses its reaction}
  charging: {place: hidden, ends: turn_end}
  bloodied: {place: hidden}
  frenzied: {place: hidden, ends: turn_end}
  charmed: {place: hidden, aimed: true}
  steeled: {place: hidden, label: proof against an effect, aimed: true, quiet: true}
  ongoing: {place: hidden, label: Damage each turn, type: dice, default: 0, told: will take damage each turn}
  prey: {place: hidden, label: after a bloodied foe, ends: turn_end}
  opening: {place: hidden, label: yet to take a turn, ends: turn_end}
  struck: {place: hidden, label: done attacking, ends: turn_end}
  picked: {place: hidden, label: done with one target, aimed: true, ends: turn_end}
  slowed: {place: hidden, label: held to one attack}
  dazed: {place: hidden, label: without a bonus action}
  reeling: {place: hidden, label: without reactions}
  weakened: {place: hidden}
  hindered: {place: hidden}
  softened: {like: tally, label: Taken off its damage for now, told: does less damage for now}
  corroded: {like: tally, label: AC lost to corrosion, told: loses AC to corrosion}
  blunted: {like: tally, label: Damage lost to corrosion, told: has its weapon corroded}
  pitted: {like: tally, label: Attack bonus lost to corrosion, told: has its weapon corroded}
  fed: {like: tally, label: Damage absorbed, quiet: true}
  emboldened: {place: hidden, ends: turn_end}
  counting: {place: hidden, label: held to the attacks that it has rolled, ends: turn_end}
  flurry: {place: hidden, label: Attacks left, type: number, default: 0, min: 0, ends: turn_end}
  exposed: {place: hidden, label: open to the next attack}
  unhealing: {place: hidden, label: unable to heal}
  bleeding: {place: hidden}
  swallowed: {place: hidden, held_while: true}
  gut: {place: hidden, label: Hit points at which its swallower retches, type: number, default: 0, min: 0, ends: turn_end}
  dozing: {place: hidden, label: affected until hurt, spared: true}
  second_dc: {place: hidden, label: DC of its second save, type: number, default: 0, min: 0, quiet: true}
  facing: {like: conditions, place: hidden, label: A second failure leaves it, quiet: true}
  respite: {place: hidden, label: spared a second save this turn, ends: turn_start, quiet: true}
  halted: {place: hidden, label: made to lose its turn}
  banished: {place: hidden}
  distracted: {place: hidden}
  unguarded: {place: hidden, label: down 2 AC}
  enfeebled: {place: hidden}
  jinxed: {place: hidden}
  jinx: {place: hidden, label: Taken off its attack rolls, type: dice, default: 0, told: gets a penalty to hit}
  drowsy: {place: hidden, label: falling asleep}
  reprieved: {place: hidden, label: spared its damage this turn, ends: turn_end}
  ceiling: {like: tally, label: Drained hit point maximum, told: has its hit point maximum drained}
  blurry: {place: hidden}
  barked: {place: hidden, label: under Barkskin, changes: {you.ac: "max(you.ac, barkskin_ac)"}}
  led: {place: hidden, label: spurred on by a leader, held_while: not foe.incapacitated}
  seared:
    like: defense
    label: {you: Your Regeneration is stopped, foe: The foe's Regeneration is stopped}
    ends: turn_end

# A page shows only the inputs that its formulas use.
inputs:
  you.stealth: {label: Stealth, type: bonus, default: +4}
  ally_beside:
    like: build
    label: An ally of yours is next to the foe
    type: choice
    options: {table: If the table has one there, yes: "Yes", no: "No"}
    twin: foe.ally_beside
    help: For Pack Tactics and the like.
  # An ability's terms, and those on which it has advantage.
  needs: {like: terms, label: Only when}
  edge: {like: terms, label: Advantage when}
  largest: {like: size, label: Largest target, default: gargantuan, place: hidden}
  only_types: {like: some_types, label: It affects only}
  not_types: {like: some_types, label: It has no effect on}
  weak_types: {like: some_types, label: These save with disadvantage}
  doomed_types: {like: some_types, label: These fail the save}

  distance: {like: feet, label: Distance between you, optional: true, means: distance, help: "If empty, you are in reach, or 30 ft away for a shot."}
  range: {like: range, belongs_to: you, twin: foe.range}
  foe.range: {like: range}
  long_range: {like: long_range, belongs_to: you, twin: foe.long_range}
  foe.long_range: {like: long_range}

  free_hand: {label: You have a free hand, type: flag, default: true, twin: foe.free_hand}
  foe.free_hand: {label: The foe has a free hand, type: flag, default: true}
  in_reach: {label: The foe is in your reach, type: flag, default: true}
  adjacent: {label: "The foe is within {close_range} ft of you", type: flag, default: true, help: This matters when the target is prone.}
  foe.sees_you:
    {label: The foe can see you, type: flag, default: true,
     help: "This is for its Dodge. For advantage too, tick “You are invisible” under Conditions."}
  you.advantage: {label: The GM gives you advantage, type: flag}
  you.disadvantage: {label: The GM gives you disadvantage, type: flag}
  foe.advantage: {label: The GM gives the foe advantage, type: flag}
  foe.disadvantage: {label: The GM gives the foe disadvantage, type: flag}
  attacker_visible:
    {label: You can see the attacker, type: flag, default: true, twin: foe.sees_you,
     help: "This is for your Dodge. For its advantage too, tick “The foe is invisible” under Conditions."}
  charmed_by_foe: {label: This foe has charmed you, type: flag}
  helped: {label: An ally has used Help on this foe, type: flag, help: Your first attack has advantage.}

values:
  unopposed: foe.incapacitated and ruling.helpless_target == 'no_roll'
  foe_dodges: foe.dodging and not foe.incapacitated and not foe.immobile
  foe_cover: half_cover if foe.cover == 'half' else three_quarters_cover if foe.cover == 'three_quarters' else 0
  your_cover: half_cover if you.cover == 'half' else three_quarters_cover if you.cover == 'three_quarters' else 0
  point_blank: adjacent
  reach_now: close_range
  foe_ac: foe.ac + foe_cover - foe.corroded - 2 * count(foe.unguarded) + foe_warding
  your_ac: you.ac + your_cover - you.corroded - 2 * count(you.unguarded) + your_warding
  foe_warding: 2 * count(foe.warded, foe.hasted) + 3 * count(foe.armored) + shield_bonus * count(foe.shielded)
  your_warding: 2 * count(you.warded, you.hasted) + 3 * count(you.armored) + shield_bonus * count(you.shielded)
  your_luck: (1d4 if you.blessed else 0) + (1d4 if you.led else 0) - (1d4 if you.baned else 0)
  foe_luck: (1d4 if foe.blessed else 0) + (1d4 if foe.led else 0) - (1d4 if foe.baned else 0)
  cantrip_dice: 1 + count(you.level >= 5, you.level >= 11, you.level >= 17)
  rage_helps: you.raging
  is_feeble: you.enfeebled
  added_damage: (you.rage_damage if rage_helps else 0) - you.softened - you.blunted
  weapon_dice: you.damage + added_damage if added_damage != 0 else you.damage
  your_dice: weapon_dice + you.mark_damage if yours.marked else weapon_dice
  your_bonus: you.attack + you.keen - you.pitted if you.keen != you.pitted else you.attack
  has_off_hand: most(you.second_damage) > 0
  unseen: you.invisible or foe.blinded
  foe_unseen: foe.invisible or foe.hidden or you.blinded
  # Hiding helps only your first attack.
  from_hiding: you.hidden and tried_earlier == 0
  foe_sees: foe.sees_you and not unseen
  first_hit: hit_earlier == 0 and not you.once_used
  has_ally: ally_beside == 'yes' or ally_beside == 'table' and allies.count > 0
  pack_helps: has(you.features, 'pack_tactics') and has_ally
  has_edge: >-
    has(edge, 'held') and yours.grappled or has(edge, 'wounded') and you.frenzied or has(edge, 'bloodied') and you.bloodied
    or has(edge, 'first') and you.opening and not yours.steeled or has(edge, 'opening') and you.opening
  you_are_hindered: you.prone or foe_unseen or you.poisoned or you.frightened or you.restrained or foe_dodges or you.disadvantage or next_is_hindered
  next_is_hindered: you.mocked
  next_is_helped: foe.exposed or you.emboldened
  foe_blurs: has(foe.features, 'blurred') and not foe.incapacitated or foe.blurry
  has_advantage: >-
    (unseen or you.hidden or foe.restrained or foe_helpless or foe.prone and adjacent or you.advantage or has_edge
    or has(foe.features, 'reckless') or pack_helps or next_is_helped or foe.outlined) and not (you_are_hindered or foe_blurs or you.weakened or you.hindered)
  earns_dice: >-
    has_ally if has(you.features, 'martial_advantage')
    else has_advantage or has_ally and not you_are_hindered if has(you.features, 'sneak_attack')
    else you.raging if has(you.features, 'frenzy') else you.frenzied or not has(you.features, 'colossus_slayer')
  terms_met: count(needs) == 0 or your_terms and terms_of_the_foe and terms_of_holding
  has_attacks_left: you.flurry > 0 or not you.counting or not has(needs, 'flurry')
  your_terms: >-
    (you.charging or not has(needs, 'charging')) and (you.bloodied or not has(needs, 'bloodied'))
    and not (you.bloodied and has(needs, 'unbloodied')) and (you.frenzied or not has(needs, 'wounded'))
    and has_attacks_left and (you.raging or not has(needs, 'raging'))
    and (you.prey or not has(needs, 'foe_bloodied'))
    and (has_advantage or not has(needs, 'advantage'))
  terms_of_the_foe: >-
    (foe.prone or not has(needs, 'prone')) and (yours.grappled or not has(needs, 'held'))
    and not (given.grappled > 0 and has(needs, 'holding_nobody')) and (foe.poisoned or not has(needs, 'poisoned'))
    and (foe.frightened or not has(needs, 'frightened')) and (yours.charmed or not has(needs, 'charmed'))
    and (foe.incapacitated or foe.restrained or yours.grappled or not has(needs, 'helpless'))
  terms_of_holding: >-
    not (theirs.picked and has(needs, 'fresh')) and
    not (yours.grappled and has(needs, 'not_held')) and (theirs.grappled or not has(needs, 'holding_you'))
    and (yours.grappled or given.grappled == 0 or not has(needs, 'one_victim'))
    and (yours.grappled or theirs.grappled or not has(needs, 'grappling')) and not (given.swallowed > 0 and has(needs, 'unfed'))
  foe_can_react: not (foe.parried or foe.reeling or foe.incapacitated)
  can_shield: foe.shield_ready and foe_can_react
  can_parry: foe.parry > 0 and foe_can_react and foe_sees
  foe_parry: shield_bonus if can_shield else foe.parry if can_parry else 0
  foe_halves: has(foe.features, 'uncanny_dodge') and foe_can_react and foe_sees
  is_physical: part_type == 'bludgeoning' or part_type == 'piercing' or part_type == 'slashing' or part_type == 'unknown'
  wrong_type: has(not_types, foe.type) or count(only_types) > 0 and not has(only_types, foe.type)
  you_helpless: you.paralyzed or you.petrified or you.stunned or you.unconscious
  foe_helpless: foe.paralyzed or foe.petrified or foe.stunned or foe.unconscious
  your_speed: you.speed // 2 if you.exhaustion >= 2 else you.speed
  # What the foe takes of each part of your damage, and then of your venom. Dice that name no type deal `harm`.
  harm: you.damage_type
  part_name: "'this' if part_type == 'unknown' else part_type"
  mundane: not you.magical and is_physical
  foe_immune: >-
    foe.takes == 'immune' or has(foe.immunities, part_type) or (mundane and has(foe.immunities, 'nonmagical'))
    or (foe.petrified and part_type == 'poison' and stone_ignores_poison)
  foe_resists: >-
    foe.takes == 'resistant' or foe.petrified or has(foe.resistances, part_type) or (mundane and has(foe.resistances, 'nonmagical'))
    or (mundane and part_type != 'bludgeoning' and has(foe.resistances, 'nonmagical_blades')) or (foe.raging and is_physical)
  foe_vulnerable: >-
    foe.takes == 'vulnerable' or has(foe.vulnerabilities, part_type) or (mundane and has(foe.vulnerabilities, 'nonmagical'))
  immune_to_venom: >-
    foe.takes == 'immune' or has(foe.immunities, part_type)
    or (foe.petrified and part_type == 'poison' and stone_ignores_poison)
  resists_venom: foe.takes == 'resistant' or foe.petrified or has(foe.resistances, part_type) or (foe.raging and is_physical)
  vulnerable_to_venom: foe.takes == 'vulnerable' or has(foe.vulnerabilities, part_type)
  stone_ignores_poison: true
  # The same of the foe's damage to you.
  foe_mundane: not foe.magical and is_physical
  you_immune: you.takes == 'immune' or has(you.immunities, part_type) or (foe_mundane and has(you.immunities, 'nonmagical'))
  you_resist: >-
    you.takes == 'resistant' or has(you.resistances, part_type) or (foe_mundane and has(you.resistances, 'nonmagical'))
    or (foe_mundane and part_type != 'bludgeoning' and has(you.resistances, 'nonmagical_blades')) or (you.raging and is_physical)
  you_vulnerable: >-
    you.takes == 'vulnerable' or has(you.vulnerabilities, part_type)
    or (foe_mundane and has(you.vulnerabilities, 'nonmagical'))

# What the odds need and the rules on these pages don't settle. A ruling with options is a switch, and its first
# option is the default.
rulings:
  lasting_effects:
    title: Effects that last
    text: >-
      A repeated save succeeds as often as the first one would have. What lasts a minute or more lasts the whole fight.
      A creature spends Legendary Resistance only against being charmed or unable to act.
  monsters:
    title: How monsters fight
    text: >-
      A monster keeps the form that its stat block shows, and doesn't hide, retreat or leave the plane. A pull or a change
      of speed makes no difference. Any run of 20 ft is a charge. Who is wounded or bloodied is judged as the monster's turn
      starts, by one foe that it would attack, and holds for all that turn's attacks. Damage that goes on comes as its victim's
      turn starts. A monster never runs out of weapons to throw. Nobody spends an action to wake an ally, pull one free, put
      out a fire, stanch a wound or cut a web, and nobody looks away from a gaze. Heroes are living humanoids, but not elves, and
      their melee attacks use Strength. There is no wall to be thrown against, and no weapon is silvered or adamantine.
      Armor is of metal and not magical, and a weapon that has corroded by 5 gets no worse. What may corrode
      either goes for the armor. A drained hit point maximum falls by the printed average, and limits what one healing
      restores. A monster casts no spell that only travels, escapes, deceives the eye or takes a minute.
  heroes:
    title: How heroes and spells are played
    text: >-
      A hero starts with all its slots and uses, and is proficient with whatever it picks. A slot or a use is spent where
      it beats the best free move by 2 hit points for each level, and harm past a foe's last hit point counts for nothing.
      Nobody ends a spell to cast another. A Rage lasts the fight, a barbarian always attacks recklessly, and an
      inspiration die goes on the next attack roll. A paladin's aura covers the front rank. A creature in a web tries to
      break out with Athletics, and one in a moonbeam steps out of it. A foe that is helpless until it is hurt is left
      for last, though an area may catch it. A healing touch reaches any ally. Colossus Slayer needs a foe that was wounded
      as the turn started. Over a day, features that add to a rest or bring back slots or uses, such as Arcane Recovery,
      are left out.
  potions:
    title: Who drinks a potion
    text: >-
      In an encounter a creature drinks once it is down to half its hit points, but never in place of an attack.
      Nobody gives a potion to another.
  checks:
    title: Checks and saves
    text: >-
      Each is a d20 plus your bonus. A save succeeds when it meets its DC. A natural 1 or 20 decides
      only an attack.
  sizes:
    title: Sizes
    text: From smallest to largest, the sizes are tiny, small, medium, large, huge and gargantuan.
  least_damage:
    title: The least damage that a hit deals
    text: A penalty can take a damage roll to 0 or below. A hit never heals, but at some tables it always deals at least 1.
    options: {zero: 0 damage, one: 1 damage}
  several_attacks:
    title: Several attacks
    text: >-
      The odds assume that every attack goes at the same target, and that nothing else changes between them. The
      target drops when the damage adds up to its hit points. The rounds that this takes are for a foe that stands
      there, with every round starting as this one does.
  hiding:
    title: What ends hiding
    text: An attack gives you away, whether or not it hits. We take it that a grapple, a shove or a harmful spell does too.
  other_effects:
    title: Effects from other rules
    text: >-
      The odds count the conditions that you tick. If another rule gives advantage or disadvantage, tick the one that
      you have under Situation. Being invisible is taken to mean that the other side can't see you at all.
  builds:
    title: Builds
    text: >-
      These pages don't know your class, so they take your word for it. Once-a-turn dice go on your first hit, whether
      or not you qualify for them. A roll in a wider critical range always hits. With two d20s, Lucky rolls only one
      of them again.
  damage_types:
    title: Damage of several types
    text: >-
      Type each after its dice, as in 1d8+3 slashing + 2d6 fire. Each type is halved, doubled and rounded by itself. Dice
      with no type deal the one that you pick. Until you pick one, they deal the first that the damage names, or else are
      taken to come from a weapon. “Nonmagical” stands for bludgeoning, piercing and slashing from a weapon that isn't
      magical. A feature that rolls a weapon's damage again rolls only the first type.
  skill_choice:
    title: When the foe picks its skill
    text: >-
      The foe takes the skill that gives it the better chance. When it picks matters only if one skill has
      advantage, disadvantage or extra dice.
    options: {before: Before you roll, after: After it sees your total}
  helpless_target:
    title: Grappling or shoving an incapacitated foe
    text: SRD 5.1 doesn't say whether a creature that can't act still gets its roll in the contest.
    options: {no_roll: You succeed without a roll, contest: It still rolls}
  escape_choice:
    title: When you pick your skill
    text: You pick before either side rolls, and take the skill that gives you the better chance.
  escape_dc:
    title: How a monster holds you
    text: >-
      If the grappler has an escape DC, we take it that it caught you with the attack that gives one. If it used the
      Grapple action instead, empty that field.
  shove_hand:
    title: Shoving with your hands full
    text: The rules ask for a free hand to grapple, but mention none for a shove. We take it that you don't need one.
  search_tie:
    title: A search that ties your Stealth
    text: >-
      A tied contest changes nothing. If you count as hidden before the foe searches, you stay hidden. If the
      contest decides whether you hide at all, you fail.
    options: {hidden: You stay hidden, noticed: You are noticed}
  passive_tie:
    title: Stealth that equals passive Perception
    text: The rules compare the two numbers, but don't say who wins when they are equal.
    options: {hidden: You stay hidden, noticed: You are noticed}
  dragging:
    title: Dashing while you drag
    text: Your speed is halved and rounded down first. Dash then adds that halved speed.
  concentration_damage:
    title: The damage that tests your concentration
    text: The odds roll the foe's damage as it is entered, with no critical hit and no resistance. A hit for 0 calls for no save.
  left_alone:
    title: Dying alone
    text: The odds assume that nobody heals you, and that nothing hurts you, until it is decided.
  opportunity_attack:
    title: Opportunity attacks
    text: The odds assume that each foe whose reach you leave takes its chance, and makes one ordinary melee attack.

# Any mapping can start from one of these with `like: NAME`, and then add to it or change it.
templates:
  # Inputs
  armor_class: {label: AC, type: number, min: 0, max: 100, help: Without cover.}
  hit_points: {label: Hit points, type: number, min: 1, max: 10000}
  feet: {type: number, min: 0, max: 10000, step: 5, unit: ft}
  size:
    label: Size
    type: scale
    default: medium
    options: {tiny: Tiny, small: Small, medium: Medium, large: Large, huge: Huge, gargantuan: Gargantuan}
  partial_cover:
    type: choice
    place: situation
    options: {none: None, half: "Half (+{half_cover})", three_quarters: "Three-quarters (+{three_quarters_cover})"}
  already_rolled: {type: number, min: -100, max: 200, optional: true, place: rolled, help: "The total, with every bonus and penalty."}
  difficulty: {type: number, default: 13, min: 0}
  escape_dc: {label: Escape DC, type: number, min: 0, optional: true, help: If it grabs with an attack that gives one.}
  condition: {type: flag, fold: Conditions}
  exhaustion:
    {label: Exhaustion, type: choice, place: situation, fold: Conditions,
     options: {0: None, 1: Level 1, 2: Level 2, 3: Level 3, 4: Level 4, 5: Level 5}}
  magic: {type: flag, fold: Spells and features}
  casting: {type: number, place: hidden, means: casting}
  slots: {type: list, optional: true, min: 0, max: 20, place: hidden}
  creature_types:
    fold: Saves and resistances
    options:
      {unknown: Not picked, aberration: Aberration, beast: Beast, celestial: Celestial, construct: Construct, dragon: Dragon,
       elemental: Elemental, fey: Fey, fiend: Fiend, giant: Giant, humanoid: Humanoid, monstrosity: Monstrosity, ooze: Ooze,
       plant: Plant, undead: Undead}
  some_types: {like: creature_types, type: words, place: hidden, options: {unknown: ~}}
  tally: {type: number, default: 0, min: 0, place: hidden}
  death_saves: {type: number, default: 0, min: 0, max: 3, place: hidden}
  terms:
    type: words
    place: hidden
    options:
      {charging: You have just run at it, bloodied: You are at half your hit points, unbloodied: You are above half,
       wounded: The foe is wounded, advantage: You have advantage, prone: The foe is prone, held: You hold the foe,
       holding_nobody: You hold nobody, poisoned: The foe is poisoned, frightened: The foe is frightened,
       helpless: "The foe is incapacitated, restrained or held", charmed: You have charmed the foe,
       foe_bloodied: The foe is at half its hit points, not_held: You don't hold the foe, holding_you: The foe holds you,
       grappling: Either holds the other, one_victim: You hold nobody else, unfed: You have swallowed nobody,
       fresh: You haven't attacked this foe in this turn, first: The foe hasn't had a turn, opening: It is your first turn,
       flurry: You have attacks left, raging: You are raging}
  build: {place: situation, fold: Weapon and build}
  damage_types:
    type: choice
    place: situation
    options:
      {unknown: Not picked, acid: Acid, bludgeoning: Bludgeoning, cold: Cold, fire: Fire, force: Force, lightning: Lightning,
       necrotic: Necrotic, piercing: Piercing, poison: Poison, psychic: Psychic, radiant: Radiant, slashing: Slashing, thunder: Thunder}
  damage_type: {like: damage_types, label: Damage type, fold: Weapon and build, help: It matters against resistances.}
  critical_from: {like: build, label: Critical hit from, type: number, default: 20, min: 2, max: 20, help: 19 for a champion.}
  once_per_turn: {like: build, label: Once-a-turn dice, type: dice, default: 0, help: "On the first hit, as Sneak Attack is."}
  critical_extra: {like: build, label: Dice on a critical only, type: dice, default: 0, help: They are rolled once.}
  venom: {place: situation, fold: Venom}
  potions: {type: number, default: 0, min: 0, max: 20, place: situation, fold: Potions}
  off_hand: {place: situation, fold: Two weapons}
  range:
    {like: feet, label: Normal range, optional: true, place: situation, fold: Weapon and build,
     help: "For a weapon that shoots or is thrown."}
  long_range: {like: feet, label: Long range, default: 320, place: situation, fold: Weapon and build}
  defense: {place: situation, fold: Saves and resistances}
  takes:
    like: defense
    label: To all damage
    type: choice
    options: {normal: Normal, resistant: Resistant, vulnerable: Vulnerable, immune: Immune}
  harms:
    like: damage_types
    type: words
    fold: Saves and resistances
    options: {unknown: ~, nonmagical: Nonmagical, nonmagical_blades: Nonmagical piercing and slashing}
    help: "Such as fire, cold, nonmagical."
  conditions:
    like: defense
    label: Condition immunities
    type: words
    options:
      {blinded: Blinded, charmed: Charmed, deafened: Deafened, exhaustion: Exhaustion, frightened: Frightened,
       grappled: Grappled, incapacitated: Incapacitated, invisible: Invisible, paralyzed: Paralyzed, petrified: Petrified,
       poisoned: Poisoned, prone: Prone, restrained: Restrained, stunned: Stunned, unconscious: Unconscious}
  save_bonus: {type: bonus, default: +1, place: situation, fold: Saves and resistances}

  # Abilities. The first has the facts of a stat block's attack, and the second the inputs that they fill.
  printed_attack:
    {attack: attack, damage: damage, venom: rider_damage, venom_type: rider_type, venom_dc: rider_dc, venom_half: rider_half,
     critical_extra: critical_extra, needs: needs, edge: edge, largest: largest}
  weapon_slots:
    {attack: you.attack, damage: you.damage, damage_type: you.damage_type, magical: you.magical,
     critical_from: you.critical_from, critical_extra: you.critical_extra, once_per_turn: you.once_per_turn,
     venom: you.venom, venom_type: you.venom_type, venom_dc: you.venom_dc, venom_half: you.venom_half}

  fighting_style:
    options: {Archery: {}, Defense: {}, Dueling: {}, Great Weapon Fighting: {}, Two-Weapon Fighting: {}}

  # What spells do.
  spell_attack: {action: spell-attack, attack: "{you.spell_attack}"}
  spell_save: {action: save-for-damage, dc: "{you.spell_dc}"}
  spell_curse: {action: inflict, dc: "{you.spell_dc}", magic: true, until: never}
  with_no_save: {action: inflict, no_save: true}
  boon: {action: bolster, use: first}
  cure: {action: healing, not_types: "construct, undead"}
  hunters_mark: {like: with_no_save, cost: bonus, use: first, gives: marked, until: never, holds: 1, range: 90}
  moonbeam: {like: spell_save, damage: "{slot}d10 radiant", save: constitution, range: 120}
  floating_weapon: {like: spell_attack, cost: bonus, melee: true, range: 60}
  guardians: {like: spell_save, damage: "{slot}d8 radiant", save: wisdom, range: 15}

  # Your rolls
  your_roll:
    advantage: {the GM grants it: you.advantage}
    disadvantage: {the GM imposes it: you.disadvantage}
    rerolls_worst: you.lucky
  your_check:
    like: your_roll
    disadvantage: {you are poisoned: you.poisoned, you are frightened: you.frightened, you are exhausted: you.exhaustion >= 1}
  your_athletics: {like: your_check, bonus: you.athletics, disadvantage: {you are weakened: you.weakened}}
  your_save:
    like: your_roll
    boost: your_luck + you.guarded
    disadvantage: {you are exhausted: you.exhaustion >= 3}
  your_attack:
    like: your_roll
    naturals: true
    boost: your_luck + (you.inspired if tried_earlier == 0 else 0) - you.jinx
    advantage:
      the foe is outlined: foe.outlined and not foe_unseen
      the foe can't see you: unseen
      the foe is restrained: foe.restrained
      the foe is helpless: foe_helpless
      the foe is reckless: has(foe.features, 'reckless')
      you have Pack Tactics and an ally beside it: pack_helps
      this attack has the edge: has_edge
    disadvantage:
      the foe is hard to aim at: foe_blurs
      you are hindered: you.hindered
      you have been mocked: you.mocked and tried_earlier == 0
      the foe is dodging: foe_dodges and foe_sees and not from_hiding
      you are prone: you.prone
      you can't see the foe: foe_unseen
      you are poisoned: you.poisoned
      you are frightened: you.frightened
      you are restrained: you.restrained
      you are exhausted: you.exhaustion >= 3
  your_melee_attack:
    like: your_attack
    advantage:
      "the foe is prone and within {close_range} ft": foe.prone and adjacent
      you are reckless: has(you.features, 'reckless')
    disadvantage: {"the foe is prone and more than {close_range} ft away": foe.prone and not adjacent, you are weakened: you.weakened}

  # The foe's rolls
  foe_roll:
    advantage: {the GM grants it: foe.advantage}
    disadvantage: {the GM imposes it: foe.disadvantage}
    rerolls_worst: foe.lucky
  foe_check:
    like: foe_roll
    disadvantage: {it is poisoned: foe.poisoned, it is frightened: foe.frightened, it is exhausted: foe.exhaustion >= 1}
  foe_save:
    like: foe_roll
    boost: foe_luck + foe.guarded
    disadvantage: {it is exhausted: foe.exhaustion >= 3}
  foe_attack:
    like: foe_roll
    label: the foe's attack
    bonus: foe.attack
    naturals: true
    boost: foe_luck
    advantage:
      you are outlined: you.outlined and not unseen and not you.hidden
      "you are prone and within {close_range} ft": you.prone and adjacent
      you can't see it: foe_unseen
      you are restrained: you.restrained
      you are helpless: you_helpless
    disadvantage:
      "you are prone and more than {close_range} ft away": you.prone and not adjacent
      it is prone: foe.prone
      it can't see you: unseen or you.hidden
      it is poisoned: foe.poisoned
      it is frightened: foe.frightened
      it is restrained: foe.restrained
      it is exhausted: foe.exhaustion >= 3

  # Attacks
  # Every damage roll that can be critical starts from this.
  critical_hit: {critical: double_dice}
  may_be_critical: {damage: {like: critical_hit}}
  weapon_damage:
    like: critical_hit
    minimum: 1 if ruling.least_damage == 'one' else 0
  to_the_foe:
    usual_type: "{harm}"
    part_divisor: 2 if foe_resists else 1
    part_factor: 0 if foe_immune else 2 if foe_vulnerable else 1
    part_notes:
      the foe is immune to {part_name} damage: foe_immune
      the foe resists {part_name} damage, so it takes half: foe_resists and not foe_immune
      the foe is vulnerable to {part_name} damage, so it takes double: foe_vulnerable and not foe_immune
  # The rest of a strike of yours. Each page adds its roll and its dice, and may change `point_blank`.
  your_strike:
    roll:
      advantage: {an ally has helped: helped and tried_earlier == 0, you were hidden: from_hiding, the foe is left open: (foe.exposed or you.emboldened) and tried_earlier == 0}
    critical_from: you.critical_from if you.critical_from < 20 else empty()
    critical_lands: you.critical_from < 20
    always_critical:
      "the foe is within {close_range} ft, and paralyzed or unconscious": (foe.paralyzed or foe.unconscious) and point_blank
    parry: foe_parry
    damage:
      {like: blow, extra: you.once_per_turn, adds_extra: first_hit and earns_dice, critical_extra: you.critical_extra,
       divisor: (2 if foe_halves and hit_earlier == 0 else 1) * (2 if is_feeble else 1)}
  blow: {like: to_the_foe, divisor: 2 if foe_halves and hit_earlier == 0 else 1}
  your_main_strike:
    like: your_strike
    rider:
      applies: most(you.venom) > 0
      roll: {like: foe_save, label: the foe's Constitution save, bonus: foe.constitution}
      dc: you.venom_dc
      half: you.venom_half
      damage:
        dice: you.venom
        usual_type: "{you.venom_type}"
        part_divisor: 2 if resists_venom else 1
        part_factor: 0 if immune_to_venom else 2 if vulnerable_to_venom else 1
  # The foe is immune to what it absorbs, so that part of the damage can be rolled by itself.
  absorbed_part: {dice: you.damage, usual_type: "{harm}", part_factor: "1 if has(foe.absorbs, part_type) else 0"}
  absorbed: {label: Hit points that the foe regains, value: meal.damage, given: count(foe.absorbs) > 0}
  feeding: {when: count(foe.absorbs) > 0, set: {foe.fed: foe.fed + absorbed}}
  able_to_act:
    You can't act while you are incapacitated.: you.incapacitated
  untargetable:
    like: able_to_act
    You can't harm a creature that has charmed you.: charmed_by_foe or theirs.charmed
    A foe behind total cover can't be targeted.: foe.cover == 'total' or foe.swallowed or foe.banished
    You can reach only what has swallowed you.: you.swallowed and not theirs.swallowed
  out_of_reach:
    like: untargetable
    The foe must be in your reach.: not in_reach or battle.distance > reach_now
  attack_notes:
    Cover raises the foe's AC from {foe.ac} to {foe.ac + foe_cover}.: foe_cover != 0
    Spells add {foe_warding} to the foe's AC.: foe_warding != 0
    The foe halves the first hit with Uncanny Dodge.: foe_halves
    The foe's Dodge has ended, because it is incapacitated or its speed is 0.: foe.dodging and not foe_dodges
    like: harm_notes
    The foe can't see you, so its Dodge doesn't hinder your attacks.: foe_dodges and not foe_sees
    No advantage is counted for being unseen. If you have it, tick it under Situation.: >-
      not foe.sees_you and not unseen and not you.hidden and not you.advantage
    These odds are for one sort of attack. The fight counts all your abilities.: count(you.abilities) > 0
  harm_notes:
    The foe has resistances or weaknesses, and they count only once you pick your damage type.: >-
      harm == 'unknown' and count(types_of(you.damage, '')) == 0
      and count(foe.resistances, foe.immunities, foe.vulnerabilities) > 0
  attack_amounts:
    rounds:
      label: Rounds to drop the foe
      value: attack.damage
      adds_up_to: foe.hp
      suppose: {helped: false, you.hidden: false, you.once_used: false}
  attack_effects:
    like: effects_of_any_attack
    use_dice: {when: hit and earns_dice and most(you.once_per_turn) > 0, set: {you.once_used: true}}
  effects_of_any_attack:
    wound: {lower: {foe.hp: damage}}
    use_reaction: {when: parried or hit and foe_halves, set: {foe.parried: true}}
    use_inspiration: {when: most(you.inspired) > 0, set: {you.inspired: 0}}
    recover: {when: you.mocked, set: {you.mocked: false}}
    sear: {when: "hit and deals(you.damage, harm, foe.seared_by)", set: {foe.seared: true}}
    finish_off:
      when: has(foe.features, 'undead_fortitude') and hit
      set: {foe.seared: "critical or deals(you.damage, harm, foe.seared_by)"}
    show_yourself: {like: shows_you}
    wake: {when: foe.dozing and hit and most(you.damage) > 0, set: {foe.dozing: false}}
    close_up: {when: foe.exposed, set: {foe.exposed: false}}
    calm_down: {when: you.emboldened, set: {you.emboldened: false}}
    tire: {when: you.slowed, set: {you.struck: true}}
  shows_you: {set: {you.hidden: false}}
  attack_chances:
    hit: {label: At least one hit, when: attack.hits > 0, tone: good}
    miss: {label: No hit, when: attack.hits == 0, tone: bad}
    critical: {label: At least one critical hit, when: attack.criticals > 0}
    dropped: {label: The foe drops to 0 hit points, when: attack.damage >= foe.hp}
    parried: {label: The foe parries, when: attack.parried, given: foe_parry > 0}

  # Saves against what you do
  saves:
    label: It calls for
    type: choice
    default: dexterity
    options:
      {strength: Strength, dexterity: Dexterity, constitution: Constitution, intelligence: Intelligence, wisdom: Wisdom,
       charisma: Charisma}
  save_values:
    harm: damage_type
    mundane: false
    by_dexterity: save == 'dexterity'
    own_save: >-
      foe.dexterity if by_dexterity else foe.strength if save == 'strength'
      else foe.constitution if save == 'constitution' else foe.intelligence if save == 'intelligence'
      else foe.wisdom if save == 'wisdom' else foe.charisma
  named_save:
    like: foe_save
    label: the foe's save
    advantage:
      it is dodging: by_dexterity and foe_dodges
      it has Magic Resistance: is_magic and has(foe.features, 'magic_resistance')
      it has Gnome Cunning: is_magic and has(foe.features, 'cunning') and (save == 'intelligence' or save == 'wisdom' or save == 'charisma')
      it is bloodied: foe.bloodied and has(foe.features, 'desperate')
      it is hasted: by_dexterity and foe.hasted
      it has Danger Sense: by_dexterity and has(foe.features, 'danger_sense') and not foe.incapacitated
      it is raging: save == 'strength' and foe.raging
    disadvantage:
      it is restrained: by_dexterity and foe.restrained
      it is weakened: save == 'strength' and foe.weakened
      its type is weak to this: has(weak_types, foe.type)
    fails:
      it is helpless: foe_helpless and (by_dexterity or save == 'strength')
      its type can't resist this: has(doomed_types, foe.type)
  type_slots: {only_types: only_types, not_types: not_types, weak_types: weak_types, doomed_types: doomed_types}

  # Grapple and Shove
  contest:
    kind: check_then_save
    explained: not foe.incapacitated
    save_word: counter-check
    check: {like: your_athletics, label: your Athletics check, rolled: rolled}
    choice: ruling.skill_choice
    ties_save: true
    saves:
      Athletics: {like: foe_check, label: the foe's Athletics check, bonus: foe.athletics, disadvantage: {it is weakened: foe.weakened}}
      Acrobatics: {like: foe_check, label: the foe's Acrobatics check, bonus: foe.acrobatics}
  contest_notes:
    The foe is incapacitated, so you succeed without a roll.: unopposed
    SRD 5.1 doesn't say so, which makes that a ruling.: unopposed
    Your total is the DC of the foe's counter-check, and a tie goes to the foe.: not unopposed
    Cover adds to AC and Dexterity saves, so it doesn't help the foe in a contest.: foe_cover != 0 and not unopposed

kinds:
  # Whoever rolls takes the roll that is likeliest to meet the DC.
  best_roll:
    slots:
      dc: number
      choice: text
      rolls: {type: die_roll, many: true}
    steps:
      - choose: way
        options: rolls
        most: [filled(way.rolled), attempt.passed]
        steps:
          - {roll: attempt, kind: way, needs: dc}
          - say: Against DC {dc}, {way.label} succeeds {attempt.passed} of the time.
      - why: "{choice} is {way}."
    facts: {passed: attempt.passed}

compare:
  groups:
    melee:
      title: Hurt the foe in melee
      text: A second weapon costs your bonus action too, and both weapons must be light.
      actions: {attack: Each hit deals your damage., two-weapon-fighting: "The same attacks, and one more with your other hand."}
      rank_by: {damage: mean damage, dropped: chance to drop the foe}
    ranged:
      title: Hurt it from a distance
      text: >-
        Until you give a distance, this isn't ranked against melee. It uses the same attack bonus and damage:
        if your ranged weapon differs, or you have none, these odds aren't yours.
      actions: {ranged-attack: ""}
    contest:
      title: Get the better of it
      text: Each replaces one attack. You roll the same contest for both, so pick the result that you want.
      actions:
        grapple: The foe is [grappled](grappled), and its speed is 0.
        shove: The foe falls [prone](prone), or you push it {shove_distance} ft.
    guard:
      title: Keep safe, or move
      actions: {dodge: "", disengage: "", hide: "", dash: "", potion: ""}
    held:
      title: If you are held
      actions: {escape: ""}
  omit:
    [opportunity-attack, spell-attack, save-for-damage, sure-damage, by-hit-points, overwhelm, bolster, vanish, inflict, healing,
     concentration, search, help, move, death-saves, stabilize]
  builds: {along: foe.ac, min: 5, max: 30}
  plans:
    shove-attack:
      title: Shove prone, then Attack
      text: >-
        The chance to land a hit within two turns. You make one Shove and no attack on the first, and Attack on the
        second whether or not it worked. A foe that you knock down is taken to be still prone by then.
      first: shove
      then: attack
      goal: hit
      only_with: {you.attacks: 1}
