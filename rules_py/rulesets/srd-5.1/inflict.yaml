title: Save against a condition
summary: Make a foe save, or suffer a condition.
keywords: [saving throw, save ends, poison, paralyze, frighten, stun, hold person, repeat the save, rider, aura, swallow]
glance:
  You set: A DC, and what a failure brings
  They resist with: A saving throw
  Legendary Resistance: Turns a failure into a success
text: |
  Many spells and monsters call for a saving throw, and give a condition to a creature that fails. Each says how long
  that lasts. Some let the creature repeat the save as each of its turns ends.

  A creature that is immune to a condition doesn't get it. One with Legendary Resistance
  [spends it](ruling.lasting_effects) on a save that would cost it turns.

inputs:
  dc: {like: difficulty, label: Your DC}
  no_save: {label: There is no save, type: flag}
  save: {like: saves, default: constitution}
  gives: {like: inflicted, label: A failure leaves it, default: poisoned}
  only_harms: {label: It gives no condition, type: flag, place: hidden}
  until:
    label: That lasts
    type: choice
    options:
      saved: Until it saves at its turn's end
      never: For the whole fight
      next_turn_end: Until its next turn ends
      hurt: Until it takes damage
      turn_end: Until its turn ends
      turn_start: Until its next turn starts
      source_turn_start: Until your next turn starts
      source_turn_end: Until your next turn ends
  meanwhile: {like: inflicted, label: "Meanwhile, it is also", place: situation}
  you.damage: {default: 0, belongs_to: roll, place: situation, help: On a failed save.}
  damage_type: {like: damage_types, label: Damage type, fold: Saves and resistances}
  half: {label: A save halves the damage, type: flag}
  each_turn: {label: Damage each turn, type: dice, default: 0, place: situation, help: While the condition lasts.}
  pushes: {like: feet, label: It is pushed, default: 0, place: situation}
  is_magic: {label: It is a spell or other magic, type: flag, fold: Saves and resistances}
  once: {label: A save makes it immune from then on, type: flag}
  only_once: {label: It is immune once this ends, type: flag, place: hidden}
  affects: {like: size, label: Largest that gets the condition, default: gargantuan, place: hidden}
  holds: {label: How many you can hold, type: number, default: 99, min: 1, place: hidden}
  then_gives: {like: inflicted, label: A second failure leaves it, place: hidden}
  badly: {like: inflicted, label: Failing by 5 also leaves it, place: hidden}
  stubborn: {label: It repeats the save with disadvantage, type: flag, place: hidden}
  deepens: {label: A wound deepens with no save, type: flag, place: hidden}
  drops: {label: A failure drops it to 0 hit points, type: flag, place: hidden}
  stabilizes: {label: It makes no death saves, type: flag, place: hidden}
  or_dexterity: {label: The foe may save with Dexterity instead, type: flag, place: hidden}
  emboldens: {label: Your next attack in this turn has advantage, type: flag, place: hidden}
  softens: {label: "Meanwhile, it takes this off its damage", type: number, default: 0, min: 0, place: hidden}
  corrodes: {label: Its armor loses 1 AC, type: flag, place: hidden}
  blunts: {label: Its weapon loses 1 damage, type: flag, place: hidden}
  pits: {label: Its weapon loses 1 to hit, type: flag, place: hidden}
  webs: {label: It can break out with a check against the DC, type: flag, place: hidden}
  saves_later: {label: The first save comes only as its turn ends, type: flag, place: hidden}
  wary: {label: It saves with advantage in a fight, type: flag, place: hidden}
  haunts: {label: Its damage each turn follows a failed save, type: flag, place: hidden}
  jinxes: {label: "Meanwhile, it takes this off its attack rolls", type: dice, default: 0, place: hidden}
  drains: {label: Taken off its hit point maximum, type: number, default: 0, min: 0, place: hidden}
  feeds: {label: You regain as much, type: flag, place: hidden}
  if_saved: {like: inflicted, label: A save leaves it, place: hidden}
  reaches: {like: feet, label: Range, optional: true, place: hidden, help: "If empty, any distance."}

templates:
  inflicted:
    type: words
    options:
      {blinded: Blinded, charmed: Charmed, frightened: Frightened, grappled: Grappled, incapacitated: Incapacitated,
       paralyzed: Paralyzed, petrified: Petrified, poisoned: Poisoned, prone: Prone, restrained: Restrained,
       stunned: Stunned, unconscious: Unconscious, swallowed: Swallowed, bleeding: Bleeding, weakened: Weakened,
       slowed: Held to one attack, dazed: Without a bonus action, reeling: Without reactions, unhealing: Unable to heal,
       exposed: Open to the next attack, hindered: At a disadvantage to attack, dozing: Affected until hurt,
       baned: Under Bane, outlined: Outlined, marked: Marked, mocked: Mocked, halted: Without its turn, banished: Out of reach,
       immobile: Unable to move, distracted: At a disadvantage to concentrate, unguarded: Down 2 AC, jinxed: Jinxed,
       enfeebled: Dealing half damage in melee}

values:
  like: save_values
  by_dexterity: save == 'dexterity' or or_dexterity and most(foe.dexterity) > most(foe.strength)
  given_words: apart_from(gives, gives) if only_harms else gives
  is_spared: >-
    foe.size > affects or has(gives, 'frightened') and has(foe.features, 'steadfast') and enemies.count > 0
    or lulls and has(foe.condition_immunities, 'exhaustion')
  taken: apart_from(given_words, given_words if is_spared else foe.condition_immunities)
  all_taken: merged(taken, apart_from(meanwhile, foe.condition_immunities)) if count(taken) > 0 else taken
  costs_turns: >-
    has(all_taken, 'incapacitated') or has(all_taken, 'paralyzed') or has(all_taken, 'petrified')
    or has(all_taken, 'stunned') or has(all_taken, 'unconscious') or has(all_taken, 'charmed') or has(all_taken, 'halted')
  shrugs_off: not no_save and costs_turns and foe.legendary_resistance > 0
  has_stages: count(then_gives) > 0
  lulls: has_stages and until == 'hurt'
  ending: "'webbed' if webs else 'dozing' if until == 'hurt' else 'second_dc' if has_stages else until"
  left_undrained: (foe.ceiling if foe.ceiling > 0 else otherwise(foe.full_hp, 10000)) - drains
  first_given: word_at(given_words, 1) if count(given_words) > 0 and not has_stages and until != 'hurt' else ending
  is_deeper: deepens and foe.bleeding
  held_now: given.swallowed if has(gives, 'swallowed') else given.marked if has(gives, 'marked') else given.grappled

forbidden:
  like: untargetable
  The foe is out of range.: battle.distance > otherwise(reaches, battle.distance)
  The foe has saved against this before.: once and yours.steeled
  You can't hold any more.: held_now >= holds
  It is already taking hold.: has_stages and (foe.second_dc > 0 or foe.incapacitated)
  The terms of this ability aren't met.: not terms_met
  The foe is too large for it.: foe.size > largest
  It has no effect on a creature of this type.: wrong_type

notes:
  The foe is immune to that condition.: count(taken) == 0 and count(given_words) > 0
  The foe spends a Legendary Resistance if it fails.: shrugs_off

rolls:
  attempt:
    kind: save_against
    roll:
      like: named_save
      bonus: own_save + (foe_cover if by_dexterity else 0)
      advantage:
        it is steady against this: count(apart_from(given_words, foe.steady_against)) < count(given_words)
        you are fighting it: wary
      fails: {there is no save: no_save or is_deeper}
    dc: dc
    half: half
    evasion: foe.evasion and by_dexterity
    damage: {like: to_the_foe, dice: you.damage}
  # The second die of a save that is repeated with disadvantage.
  again: {kind: save_against, explained: false, applies: stubborn, roll: {like: named_save, bonus: own_save}, dc: dc}

steps:
  - when: count(foe.absorbs) > 0 and (attempt.failed or half)
    roll: meal
    kind: hit
    explained: false
    damage: {like: absorbed_part, part_divisor: 2 if attempt.saved else 1}

answer: It takes hold {lands} of the time.
chances:
  lands: {label: It takes hold, when: (attempt.failed or saves_later) and not shrugs_off and (count(taken) > 0 or count(given_words) == 0), tone: good}
  resisted: {label: It doesn't, when: attempt.saved and not saves_later or shrugs_off or (count(taken) == 0 and count(given_words) > 0), tone: bad}
  saved: {label: The foe makes the save, when: attempt.saved and not again.failed}
  fails_badly: {label: It fails by 5 or more, when: count(badly) > 0 and attempt.failed and attempt.total <= dc - 5, given: count(badly) > 0}
amounts:
  damage: {label: "Damage, counting saves", value: attempt.damage, given: most(you.damage) > 0}
  absorbed: {like: absorbed}
effects:
  wound: {lower: {foe.hp: damage}}
  absorb: {like: feeding}
  sear: {when: "deals(you.damage, harm, foe.seared_by) and (half or not saved)", set: {foe.seared: true}}
  wake: {when: foe.dozing and most(you.damage) > 0 and (half or not saved), set: {foe.dozing: false}}
  afflict: {when: lands, give: taken, until: ending, saved: saved, push: pushes}
  ensnare: {when: lands and webs, set: {foe.webbed: dc}, until: "'never'"}
  graze: {when: saved and count(if_saved) > 0, give: if_saved, until: ending}
  doze: {when: lands and until == 'hurt', set: {foe.dozing: true}}
  worsen:
    when: lands and fails_badly
    give: apart_from(badly, foe.condition_immunities)
    until: "'dozing' if has(badly, 'dozing') else 'never' if has(badly, 'petrified') else first_given"
  take_hold:
    when: lands and has_stages
    set: {foe.second_dc: dc, foe.facing: "apart_from(then_gives, foe.condition_immunities)", foe.respite: true, foe.drowsy: lulls}
  press_on: {when: lands and emboldens, set: {you.emboldened: true}}
  soften: {when: lands and softens > 0, set: {foe.softened: softens}, until: first_given}
  jinx: {when: lands and most(jinxes) > 0, set: {foe.jinx: jinxes}, until: first_given}
  haunt: {when: lands and haunts, set: {foe.reprieved: true}}
  drain: {when: lands and drains > 0, set: {foe.ceiling: "max(1, left_undrained)"}}
  wither: {when: lands and drains > 0 and left_undrained <= 0, set: {foe.failures: 3}}
  feed: {when: lands and feeds, set: {you.fed: you.fed + drains}}
  corrode: {when: lands and corrodes and foe.ac - foe.corroded > 10, set: {foe.corroded: foe.corroded + 1}}
  blunt: {when: lands and blunts and not foe.magical and foe.blunted < 5, set: {foe.blunted: foe.blunted + 1}}
  pit: {when: lands and pits and not foe.magical and foe.pitted < 5, set: {foe.pitted: foe.pitted + 1}}
  let_go: {when: "lands and (has(taken, 'swallowed') or pushes > 0 and yours.grappled)", set: {foe.grappled: false}}
  fell: {when: lands and drops, lower: {foe.hp: 10000}}
  stabilize: {when: stabilizes, set: {foe.successes: 3}}
  with_it: {when: lands, give: "apart_from(all_taken, taken)", until: first_given}
  deepen: {when: lands and is_deeper and most(foe.ongoing) < 100, set: {foe.ongoing: foe.ongoing + each_turn}, until: first_given}
  burn: {when: lands and most(each_turn) > 0 and not is_deeper, set: {foe.ongoing: each_turn}, until: first_given}
  shrug_off: {when: shrugs_off and not saved, lower: {foe.legendary_resistance: 1}}
  steel: {when: once and (saved or only_once), set: {foe.steeled: true}}
slots:
  {dc: dc, no_save: no_save, save: save, gives: gives, only_harms: only_harms, until: until, meanwhile: meanwhile, damage: you.damage, damage_type: damage_type,
   half: half, each_turn: each_turn, push: pushes, magic: is_magic, once: once, range: reaches, needs: needs, largest: largest,
   only_once: only_once, affects: affects, holds: holds, then: then_gives, badly: badly, stubborn: stubborn, deepens: deepens,
   drops: drops, or_dexterity: or_dexterity, emboldens: emboldens, softens: softens, corrodes: corrodes, blunts: blunts,
   pits: pits, webs: webs, if_saved: if_saved, saves_later: saves_later, wary: wary, haunts: haunts, jinxes: jinxes,
   drains: drains, feeds: feeds, stabilizes: stabilizes, like: type_slots}
rolled_once: [you.damage]
charts: [foe.constitution]
rulings: [lasting_effects]

examples:
  - text: A ghoul's claws rake you, and you must make a DC 10 Constitution save at +1 or be paralyzed.
    counting: You need a 9, so you fail on 8 faces in 20.
    given: {dc: 10, foe.constitution: 1, gives: paralyzed}
    expect: {lands: 2/5}
  - given: {dc: 10, foe.constitution: 1, gives: paralyzed, foe.legendary_resistance: 3}
    expect: {lands: 0, saved: 3/5}
  - given: {dc: 10, foe.constitution: 1, is_magic: true, foe.features: magic_resistance}
    expect: {lands: 4/25}
