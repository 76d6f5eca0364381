# Only what differs from the older rules is here.
format: 3
extends: srd-5.1
standalone: true
title: Fifth edition (2024)
summary: For the 2024 books, from SRD 5.2.
keywords: [5e, dnd, SRD, 5.5e]
source:
  text: >-
    The System Reference Document 5.2. We have changed it: some of its combat rules are selected and restated here in
    our own words, and the rulings, examples and odds are ours. Its text came by way of
    [Open5e](https://github.com/open5e/open5e-api).
  url: https://www.dndbeyond.com/srd
  licence: CC BY 4.0
  notice: >-
    This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC,
    available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0
    International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
  other_notices: ~
order:
  [attack, ranged-attack, two-weapon-fighting, opportunity-attack, grapple, escape, shove, cast-a-spell, spell-attack,
   save-for-damage, sure-damage, inflict, by-hit-points, overwhelm, bolster, healing, potion, concentration, hide, vanish, search, study, influence, help, ready, use-an-object, dodge, move, dash, disengage, death-saves,
   stabilize, fight]
overview:
  Other actions: [dash, disengage, dodge, escape, help, hide, influence, ready, search, study, use-an-object]
  Rolls: [initiative, advantage, ac, cover, unseen, critical-hit, saving-throw, heroic-inspiration]
  Weapon masteries: [cleave, graze, nick, push, sap, slow, topple, vex]

text: |
  ## Your turn

  A fight starts with [initiative](initiative), which sets the order for every round. On your turn you can
  [move](move) up to your [speed](speed) and take one action, in either order. You can also speak, and handle one
  [object](use-an-object) for free. Some rules give you a [bonus action](bonus-action), and once a round you can take a
  [reaction](reaction).

  ## Attacks

  To [Attack](attack), roll a d20 and add your bonus. You hit if the total meets the target's [armor class (AC)](ac).
  A natural 20 always hits and is a [critical hit](critical-hit). A natural 1 always misses. Each weapon has a
  [mastery](weapon-mastery), for those who are trained to use it.

  ## Grappling and shoving

  You roll nothing to [Grapple](grapple) or [Shove](shove). The foe makes a [save](saving-throw) against your DC.

  ## Advantage and disadvantage

  With advantage, roll two d20s and keep the higher. With disadvantage, keep the lower. Neither stacks. If you have
  both, they cancel, however many reasons there are on each side.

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

  Most spells, class features and feats, mounts and fighting underwater are in the full
  [System Reference Document](https://www.dndbeyond.com/srd). When one of them changes a roll, add it to the bonus
  (`5+1d4`), or tick advantage or disadvantage under Situation.

constants:
  barkskin_ac: 17
  exhaustion_penalty: 2     # to each d20, for each level
  exhaustion_feet: 5
  hide_dc: 15
  concentration_most: 30
  influence_dc: 15          # the least
  great_weapon_least: 3

creature:
  mark_damage: {default: 1d6 force}
  mastery: {like: mastery}
  ability: {like: ability}
  mastery_dc: {like: mastery_dc}
  savage: {like: build, label: a Savage Attacker, type: flag}
  great_weapon: {like: build, label: {you: You use Great Weapon Fighting, foe: The foe uses Great Weapon Fighting}, type: flag}
  unarmed_dc: {like: unarmed_dc}
  unwieldy:
    like: build
    label: {you: Your weapon is too heavy for you, foe: The foe's weapon is too heavy for it}
    type: flag
    help: "A heavy one takes Strength 13, or Dexterity 13 if it shoots."

conditions:
  vexing: {like: condition, label: {you: You have vexed the foe, foe: The foe has vexed you}, aimed: true, ends: next_turn_end, told: has advantage on its next attack}
  sapped: {like: condition, ends: turn_end}
  stunned: {changes: {you.immobile: ~}}
  exhaustion: {changes: ~}

inputs:
  held_by_another: {label: Someone other than this foe has you grappled, type: flag}
  foe.sees_you: {help: ~}
  attacker_visible: {help: ~}

values:
  unopposed: ~
  unseen: you.invisible or foe.blinded or not foe.sees_you
  great_weapon_helps: you.great_weapon  # only with a melee weapon held in both hands
  your_speed: max(0, you.speed - exhaustion_feet * you.exhaustion)
  stone_ignores_poison: false
  next_is_hindered: you.mocked or you.sapped or you.unwieldy
  next_is_helped: foe.exposed or you.emboldened or theirs.vexing
  vex_helps: theirs.vexing if tried_earlier == 0 else you.mastery == 'vex' and hurt_just_before > 0
  just_toppled: you.mastery == 'topple' and felled_earlier > 0

rulings:
  helpless_target: ~
  skill_choice: ~
  search_tie: ~
  passive_tie: ~
  least_damage:
    text: A penalty can take a damage roll to 0, and no lower. Some tables have a hit deal at least 1.
  escape_choice:
    text: You take the skill that gives you the better chance.
  dragging:
    text: Dash doubles your movement first. Each foot then costs 2, and we round down.
  save_choice:
    title: The foe's choice of save
    text: The foe knows your DC, and takes the save that gives it the better chance.
  reactions:
    title: Reactions in the bestiary
    text: >-
      The text that this bestiary comes from lists no reactions but spells. Its lists of spells name no higher levels.
      If your book gives a monster either, such as Parry or a level 4 Fireball, paste its stat block.
  feats:
    title: Savage Attacker and Great Weapon Fighting
    text: >-
      You use Savage Attacker on your first hit of the turn, and keep the higher roll. On a critical hit it covers both
      sets of the weapon's dice. Great Weapon Fighting raises every damage die of the attack, once-a-turn dice included.
  masteries:
    title: Masteries
    text: >-
      Your mastery applies to every attack on the page but an off-hand one. You always use Topple when you can.
      Cleave's second target has the same AC and conditions as the first. Push and Slow change no odds here.

templates:
  mastery:
    like: build
    label: Mastery
    type: choice
    options: {none: None, cleave: Cleave, graze: Graze, nick: Nick, push: Push, sap: Sap, slow: Slow, topple: Topple, vex: Vex}
  ability: {like: build, label: Ability modifier, type: number, default: +3, help: For Graze and Cleave.}
  mastery_dc: {like: difficulty, label: Topple DC, place: situation, fold: Weapon and build, help: 8 + your attack bonus without magic.}
  unarmed_dc:
    like: difficulty
    label: Grapple and shove DC
    help: 8 + Strength modifier + proficiency bonus.

  # Exhaustion is a penalty to every d20, and never disadvantage.
  your_roll: {penalty: exhaustion_penalty * you.exhaustion, penalty_name: Exhaustion}
  your_check: {disadvantage: {you are exhausted: ~}}
  your_save: {disadvantage: {you are exhausted: ~}}
  your_attack:
    disadvantage: {you are exhausted: ~, someone else holds you: held_by_another, you are sapped: you.sapped and tried_earlier == 0}
  foe_roll: {penalty: exhaustion_penalty * foe.exhaustion, penalty_name: Exhaustion}
  foe_check: {disadvantage: {it is exhausted: ~}}
  foe_save: {disadvantage: {it is exhausted: ~}}
  foe_attack: {disadvantage: {it is exhausted: ~, it is sapped: foe.sapped}}

  fighting_style: {options: {Dueling: ~}}
  cure: {not_types: ~}
  weapon_slots: {mastery: you.mastery, ability: you.ability, mastery_dc: you.mastery_dc, unwieldy: you.unwieldy}
  weapon_damage: {least_face: great_weapon_least if great_weapon_helps else 1}
  your_strike:
    roll:
      advantage:
        your last hit vexed the foe: vex_helps
        "you have toppled the foe, within {close_range} ft": just_toppled and point_blank
      disadvantage:
        "you have toppled the foe, more than {close_range} ft away": just_toppled and not point_blank
        your weapon is too heavy for you: you.unwieldy
    damage: {best_of: 2 if you.savage and first_hit else 1}
    # Nothing but the modifier can raise Graze's damage, so vulnerability doesn't.
    on_a_miss:
      like: to_the_foe
      dice: "max(0, you.ability) if you.mastery == 'graze' else 0"
      usual_type: "{word_at(types_of(you.damage, harm), 1)}"
      part_factor: 0 if foe_immune else 1
    knockdown:
      applies: you.mastery == 'topple' and not has(foe.condition_immunities, 'prone') and not foe.prone and not just_toppled
      roll: {like: foe_save, label: the foe's save against Topple, bonus: foe.constitution}
      dc: you.mastery_dc
  attack_chances:
    toppled: {label: The foe is toppled, when: attack.knocked_down, given: you.mastery == 'topple'}
    vexed: {label: Your last attack vexes the foe, when: attack.last_hurt, given: you.mastery == 'vex'}
  attack_amounts:
    rounds: {suppose: {theirs.vexing: false, you.sapped: false}}
  effects_of_any_attack:
    shake_off_sap: {set: {you.sapped: false}}
  attack_effects:
    use_dice: {when: hit and (earns_dice and most(you.once_per_turn) > 0 or you.savage)}
    topple: {when: toppled, set: {foe.prone: true}}
    vex: {when: vexed or theirs.vexing, set: {you.vexing: vexed}}
    sap: {when: hit and you.mastery == 'sap', set: {foe.sapped: true}}
  attack_notes:
    No advantage is counted for being unseen. If you have it, tick it under Situation.: ~
    This takes the foe to be the one that holds you. If it isn't, tick that under Situation, for disadvantage.: >-
      you.grappled and not held_by_another

  contest: ~
  contest_notes:
    The foe is incapacitated, so you succeed without a roll.: ~
    SRD 5.1 doesn't say so, which makes that a ruling.: ~
    Your total is the DC of the foe's counter-check, and a tie goes to the foe.: ~
    Cover adds to AC and Dexterity saves, so it doesn't help the foe in a contest.: ~
    Cover adds {foe_cover} to the foe's Dexterity save.: foe_cover != 0
  unarmed_save:
    kind: best_roll
    dc: you.unarmed_dc
    choice: The foe's better save
    rolls:
      Strength: {like: foe_save, label: the foe's Strength save, bonus: foe.strength, advantage: {it is raging: foe.raging},
                 fails: {it is helpless: foe_helpless}}
      Dexterity:
        like: foe_save
        label: the foe's Dexterity save
        bonus: foe.dexterity + foe_cover
        advantage:
          it is dodging: foe_dodges
          it is hasted: foe.hasted
          it has Danger Sense: has(foe.features, 'danger_sense') and not foe.incapacitated
        disadvantage: {it is restrained: foe.restrained}
        fails: {it is helpless: foe_helpless}

compare:
  groups:
    contest:
      text: Each replaces one attack. The foe makes the same save against both, so pick the result that you want.
  omit:
    [opportunity-attack, spell-attack, save-for-damage, sure-damage, by-hit-points, overwhelm, bolster, vanish, inflict, healing,
     concentration, search, influence, help, move, death-saves, stabilize]

actions:
  healing:
    inputs: {cures: {label: It ends blindness and poison}}
    effects: {clear: {set: {foe.poisoned: false}}}
  # Here Slow limits only the Attack action.
  spell-attack:
    forbidden: {"You are slowed, and have made your one attack.": ~}
    effects: {tire: ~}
  inflict:
    templates: {inflicted: {options: {sapped: Sapped}}}
  ranged-attack:
    values: {great_weapon_helps: false}
    rulings: [several_attacks, other_effects, builds, damage_types, feats, masteries]
  opportunity-attack:
    rulings: [builds, damage_types, feats, masteries]
  two-weapon-fighting:
    values: {great_weapon_helps: false}
    glance:
      Needs: Two different light weapons
    text: |
      After you [Attack](attack) with a light weapon, you can spend a [bonus action](bonus-action) to attack with a
      different light weapon. You get one such attack, however many you made with your action. With the [Nick](nick)
      mastery it is part of your action instead.

      Roll it like any other attack, with your full attack bonus. Only its damage differs:

      - If your ability modifier is **positive**, don't add it. If you have the feat that lets you, type it into the
        off-hand damage.
      - If it is **negative**, it still comes off the damage.
    inputs:
      both_light: {label: You have two light weapons}
    forbidden:
      You need a light melee weapon in each hand.: ~
      You need two light weapons.: not both_light
      The off-hand attack costs a bonus action.: not bonus_action and you.mastery != 'nick'
    rolls:
      attack: {strikes: {off_hand: {on_a_miss: ~, knockdown: ~}}}
    chances: {vexed: {given: false}}
    rulings: [several_attacks, other_effects, builds, damage_types, feats, masteries]
  dodge:
    values:
      foe_unseen: foe.invisible or foe.hidden or you.blinded or not attacker_visible
      unseen: you.invisible or foe.blinded
    notes:
      No advantage is counted for an unseen attacker. If it has any, tick it under Situation.: ~
  disengage:
    values: {unseen: you.invisible or foe.blinded}
    rolls:
      parting: {strikes: {opportunity: {damage: {least_face: great_weapon_least if foe.great_weapon else 1}}}}
  dash:
    text: |
      When you Dash, you add your [speed](speed) to your movement for this turn. With a speed of 30 ft, you can move
      60 ft in all. You can use another speed that you have, such as one for flying.

      While you drag a creature that you [Grapple](grapple), [each foot costs 1 extra](ruling.dragging), unless it is
      tiny, or {drag_size_gap} or more [sizes](size) smaller than you.

      At speed 0, as when you are [grappled](grappled), you can't move at all, and Dash adds nothing.
    values:
      slowed: dragging and you.size - foe.size < drag_size_gap and foe.size != 'tiny'
      speed: 0 if you.immobile else your_speed
    notes:
      Dragging the foe halves your speed.: ~
      The foe is {drag_size_gap} or more sizes smaller than you, so dragging it doesn't slow you.: ~
      While you drag the foe, each foot costs 2.: slowed and speed > 0
      The foe is so small that dragging it doesn't slow you.: dragging and not slowed and speed > 0
    amounts:
      movement: {value: (speed + speed) // (2 if slowed else 1)}
    examples:
      - text: Your speed is 25 ft, and you Dash for the door, dragging a bandit of your own size.
        counting: You have 50 ft of movement, and each foot costs 2.
        given: {you.speed: 25, dragging: true}
        expect: {movement: 25}
  move:
    text: |
      On your turn you can move up to your [speed](speed), in as many pieces as you like. Leaving a foe's
      [reach](reach) draws an [Opportunity attack](opportunity-attack). To go further, [Dash](dash).

      ## Prone

      Dropping [prone](prone) is free. Standing up costs half your speed, and you can't do either at speed 0. Until you
      stand, you crawl, and each foot costs 1 extra.

      ## Terrain and other creatures

      Each foot of difficult terrain costs 1 extra, so crawling through it costs 3. You can pass through the space of
      an ally, or of a creature that is [incapacitated](incapacitated), tiny, or two or more [sizes](size) larger or
      smaller. That is difficult terrain unless it is an ally or tiny, and you can't stop there.
  cast-a-spell:
    title: Magic
    summary: Cast a spell, or use a magic item or feature.
    keywords: [cast a spell, spell, cantrip, casting time, spell attack, spell save DC, magic item]
    text: |
      Take the Magic action to cast a spell whose casting time is an action, or to use a feature or an item that asks
      for it. Other spells take a [bonus action](bonus-action) or a [reaction](reaction). One that takes a minute or
      more needs this action every turn, and your [concentration](concentration).

      | The spell | Its odds |
      |---|---|
      | Calls for an attack roll | Use [Spell attack](spell-attack) |
      | Calls for a save | Use [Save against damage](save-for-damage) |
      | Needs concentration | Use [Concentration](concentration) when you are hurt |
  concentration:
    glance:
      Against: DC {concentration_dc}, or half the damage if that is more, up to 30
    text: |
      Some spells last only while you concentrate. Moving and attacking don't disturb that, and you can stop at any time.

      Whenever you take damage, make a Constitution [save](saving-throw), or the spell ends. The DC is
      {concentration_dc}, or half the damage, rounded down, if that is more. It is never above 30.

      The spell also ends if you start to concentrate on something else, if you are [incapacitated](incapacitated), or
      if you die.
    examples:
      - {given: {you.constitution: 10, taken: 90}, expect: {kept: 1/20}}
  death-saves:
    text: |
      At 0 hit points you fall [unconscious](unconscious). As each of your turns starts, roll a d20 with no modifier.
      {death_save_dc} or more is a success. Your third success makes you [stable](stabilize), and your third failure
      kills you. They needn't come in a row.

      - **A natural 1** is two failures. **A natural 20** gives you 1 hit point.
      - **Any damage** is a failure, and a [critical hit](critical-hit) is two.
      - **Any healing** wakes you. That, or becoming stable, clears both counts.

      ## Dying outright

      You die at once if the damage left over after 0 is at least your hit point maximum. A monster dies as soon as it
      reaches 0, unless the GM says otherwise. With a melee attack you can choose to leave a creature unconscious at 1
      hit point instead.
  stabilize:
    glance:
      Cost: Your action, as a way to [Help](help)
  help:
    text: |
      Help in one of two ways. Either way, the roll must come before your next turn starts.

      - **With an attack.** Distract a foe within {close_range} ft of you. The next attack that any ally makes on it has
        [advantage](advantage).
      - **With a check.** Pick a skill or a tool that you are proficient with, and an ally near enough to help. It has
        advantage on its next check with that.

      The same action can [Stabilize](stabilize) a dying creature. The odds here are for the attack. Advantage doesn't
      stack, so helping an ally who already has it gains nothing.
  search:
    glance:
      You roll: Perception, Insight, Medicine or Survival
    text: |
      Make a Wisdom check to notice something that isn't obvious: Perception for a hidden creature or object, Insight for
      a state of mind, Medicine for an ailment, and Survival for tracks or food. To find a creature that took the
      [Hide](hide) action, meet the Stealth total that it got.
    inputs: {for_a_creature: ~}
    rolls: {look: {ties_pass: ~}}
    effects: {spot: {when: found}}
  use-an-object:
    title: Utilize
    keywords: [use an object, interact, object interaction, draw a weapon, open a door, pick up, item]
    text: |
      Once in a turn you can handle one thing for free, as part of your move or your action. A second one takes this
      action, and so does any object whose description says so. With each [attack](attack) of your action you can also
      draw or stow one weapon.
  study:
    title: Study
    summary: Recall or work out something important.
    keywords: [recall, lore, knowledge, arcana, history, investigation, nature, religion]
    glance:
      Cost: Your action
      You roll: An Intelligence check
    text: |
      Think back, or look over a book or a clue, and make an Intelligence check to learn something that matters. The GM
      sets the DC, and says which skill fits: Arcana, History, Investigation, Nature or Religion.
  influence:
    title: Influence
    summary: Urge a monster to do something.
    keywords: [persuade, intimidate, deceive, talk, parley, charisma]
    glance:
      Cost: Your action
      You roll: A social skill, if it hesitates
      Against: DC {influence_dc}, or its Intelligence score if that is higher
    text: |
      Say how you urge the monster on. The GM decides whether it is willing, unwilling or hesitant, and only a hesitant
      one calls for a roll: Deception, Intimidation, Performance, Persuasion or Animal Handling. If you fail, the same
      approach won't work again for 24 hours.
    inputs:
      social: {label: Your skill, type: bonus, default: +3}
      wits: {label: Its Intelligence score, type: number, default: 10, min: 1, max: 30}
    forbidden: {like: able_to_act}
    rolls:
      urge: {kind: check, roll: {like: your_check, label: your check, bonus: social}, against: "max(influence_dc, wits)"}
    answer: A hesitant monster does as you urge {swayed} of the time.
    chances:
      swayed: {label: Swayed, when: urge.success, tone: good}
      unmoved: {label: Unmoved, when: not urge.success, tone: bad}
    examples:
      - text: You tell a wavering ogre that the bridge is about to fall, with Deception +4.
        counting: Its Intelligence is under 15, so you need an 11.
        given: {social: 4, wits: 5}
        expect: {swayed: 1/2}
