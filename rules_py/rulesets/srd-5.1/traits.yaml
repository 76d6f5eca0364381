traits:
  regeneration:
    at: turn_start
    summary: It regains hit points as its turn starts.
    inputs:
      amount: {label: Hit points regained, type: number, default: 10, min: 0, max: 1000}
    effects:
      regain: {when: not you.seared and not you.unhealing, heal: {you.hp: amount}}
  undying:
    at: dropped
    summary: At 0 hit points it regenerates and gets up, unless its Regeneration is stopped. Then it dies.
    inputs:
      amount: {label: Hit points regained, type: number, default: 10, min: 0, max: 1000}
    forbidden: {It is dead.: you.failures >= 3}
    effects:
      regain: {when: not you.seared, heal: {you.hp: amount}}
      die: {when: you.seared, set: {you.failures: 3}}
  death_saves:
    at: dropped
    party: true
    summary: At 0 hit points it makes death saves, and gets up on a natural 20.
    forbidden: {It is dead or stable.: you.failures >= 3 or you.successes >= 3}
    steps: [{like: your_save, roll: save, kind: check, label: the death save, against: death_save_dc}]
    chances:
      wakes: {label: It wakes, when: save.natural == 20 and not you.unhealing}
      fumbled: {label: Two failures, when: save.natural == 1}
      passed: {label: A success, when: save.success}
    effects:
      wake: {when: wakes, heal: {you.hp: 1}, set: {you.successes: 0, you.failures: 0}}
      succeed: {when: passed and not wakes, set: {you.successes: you.successes + 1}}
      fail: {when: not passed and not wakes, set: {you.failures: "min(3, you.failures + 1 + count(fumbled))"}}
  massive_damage:
    at: crushed
    party: true
    summary: It dies at once if the damage left over after 0 is at least its hit point maximum.
    effects:
      die: {set: {you.failures: 3}}
  undead_fortitude:
    at: dropping
    summary: A Constitution save against 5 + the damage leaves it at 1 hit point, unless that was radiant or a critical hit.
    forbidden: {It is destroyed.: you.seared}
    steps: [{like: your_save, roll: save, kind: check, label: its save, bonus: you.constitution, against: 5 + battle.harm}]
    chances: {stands: {label: It stays up, when: save.success}}
    effects:
      stay_up: {when: stands, heal: {you.hp: 1}}
  relentless:
    at: dropping
    summary: Once, a small blow that would drop it leaves it at 1 hit point.
    inputs:
      most: {label: The most damage that it withstands, type: number, default: 10, min: 0, max: 1000}
    forbidden: {It can't withstand this.: battle.harm > most or you.successes > 0}
    effects:
      stay_up: {heal: {you.hp: 1}, set: {you.successes: 1}}
  bloodied:
    at: turn_start
    summary: Some of its abilities change at half its hit points.
    effects:
      note: {set: {you.bloodied: "2 * you.hp <= otherwise(you.full_hp, you.hp)"}}
  blood_frenzy:
    at: turn_start
    summary: Some of its abilities change against a wounded foe.
    effects:
      note: {set: {you.frenzied: "foe.hp < otherwise(foe.full_hp, foe.hp)"}}
  hunter:
    at: turn_start
    summary: Some of its abilities change against a foe at half its hit points.
    effects:
      note: {set: {you.prey: "2 * foe.hp <= otherwise(foe.full_hp, foe.hp)"}}
  invisible:
    at: start
    summary: It is always invisible.
    effects:
      fade: {set: {you.invisible: true}}
  unhealing:
    at: start
    summary: Nothing can heal it.
    effects:
      note: {set: {you.unhealing: true}}
  ambush:
    at: start
    summary: Some of its abilities change in its first turn.
    effects:
      note: {set: {you.opening: true}}
  watchful:
    at: enemy_turn_start
    only_with: opening
    summary: It notes who acts before it does.
    effects:
      note: {set: {foe.steeled: true}}
  flurry:
    at: turn_start
    summary: It rolls for how many attacks it makes.
    inputs:
      dice: {label: Attacks, type: dice, default: 1d4}
    steps: [{roll: many, label: its attacks, dice: dice}]
    amounts: {made: {label: Attacks, value: many.total}}
    effects:
      note: {set: {you.flurry: made, you.counting: true}}
  absorption:
    at: other_turn_end
    only_with: fed
    summary: It regains the damage that it has absorbed in this turn.
    effects:
      regain: {heal: {you.hp: you.fed}, set: {you.fed: 0}}
  feeding:
    at: turn_end
    summary: It regains the hit points that it has drained.
    forbidden: {It hasn't fed.: you.fed == 0}
    effects:
      regain: {when: not you.unhealing, heal: {you.hp: you.fed}}
      digest: {set: {you.fed: 0}}
  rush:
    at: turn_start
    summary: It closes in with its bonus action.
    inputs:
      feet: {like: feet, label: Distance covered, default: 30}
    forbidden: {It can't close in.: battle.distance <= close_range or you.immobile or you.incapacitated or you.frightened}
    effects:
      advance: {approach: feet}
  gullet:
    at: enemy_turn_start
    summary: It feels the damage that a creature inside it deals in one turn.
    inputs:
      most: {label: The damage that makes it retch, type: number, default: 30, min: 1, max: 1000}
    effects:
      note: {when: yours.swallowed, set: {foe.gut: "max(0, you.hp - most)"}}
  retching:
    at: being_hit
    summary: After that much damage from inside, it must make a Constitution save or spit the creature out.
    inputs:
      dc: {like: difficulty, label: The DC of its save}
    forbidden: {It isn't hurt enough.: foe.gut == 0 or you.hp > foe.gut}
    steps: [{like: your_save, roll: save, kind: check, label: its save, bonus: you.constitution, against: dc}]
    chances: {holds: {label: It keeps its meal, when: save.success}}
    effects:
      settle: {set: {foe.gut: 0}}
      spit: {when: not holds, set: {foe.swallowed: false, foe.prone: true}}
  second_save:
    at: turn_end
    everyone: true
    only_with: second_dc
    summary: It repeats its save, and is either free or worse off.
    forbidden: {Not until its next turn ends.: you.respite}
    steps: [{like: your_save, roll: save, kind: check, label: its save, bonus: you.wisdom if you.drowsy else you.constitution, against: you.second_dc}]
    chances: {recovers: {label: It recovers, when: save.success}}
    effects:
      settle: {set: {you.second_dc: 0, you.drowsy: false, you.facing: "apart_from(you.facing, you.facing)"}}
      harden: {when: "not recovers and has(you.facing, 'petrified')", set: {you.petrified: true}}
      stir: {when: recovers and you.drowsy, set: {you.dozing: false}}
      sleep:
        when: not recovers and has(you.facing, 'unconscious') and (you.dozing or not you.drowsy)
        set: {you.unconscious: true, you.dozing: true}
        until: "'dozing'"
      stiffen: {when: "not recovers and has(you.facing, 'paralyzed')", set: {you.paralyzed: true}, until: "'saved'", saved: recovers}
  ongoing_damage:
    at: turn_start
    everyone: true
    only_with: ongoing
    summary: It takes any damage that goes on from turn to turn.
    forbidden: {It has yet to fail a save.: you.reprieved}
    rolls:
      pain:
        kind: hit
        damage:
          {dice: you.ongoing, usual_type: unknown, part_divisor: 2 if you_resist else 1,
           part_factor: 0 if you_immune else 2 if you_vulnerable else 1}
    steps:
      - when: count(you.absorbs) > 0
        roll: meal
        kind: hit
        explained: false
        damage: {dice: you.ongoing, usual_type: unknown, part_factor: "1 if has(you.absorbs, part_type) else 0"}
    amounts:
      damage: {label: Damage, value: pain.damage}
      absorbed: {label: Hit points regained, value: meal.damage, given: count(you.absorbs) > 0}
    effects:
      wound: {lower: {you.hp: damage}}
      absorb: {when: count(you.absorbs) > 0 and not you.unhealing, heal: {you.hp: absorbed}}
  concentration:
    at: hurt
    everyone: true
    only_with: concentrating
    summary: It makes a Constitution save, or loses its spell.
    values: {dc: "min(concentration_most, max(concentration_dc, battle.harm // 2))"}
    steps:
      - {like: your_save, roll: save, kind: check, label: its save, bonus: you.constitution, against: dc,
         disadvantage: {you are distracted: you.distracted}}
    chances: {kept: {label: It keeps its spell, when: save.success}}
    effects:
      lose: {when: not kept, set: {you.concentrating: false}}
  halt:
    at: turn_start
    everyone: true
    only_with: halted
    summary: It does nothing in its turn.
    effects:
      wait: {ends_turn: true}
  struggle:
    at: turn_start
    everyone: true
    only_with: webbed
    summary: It spends its action on breaking out of a web.
    forbidden: {like: able_to_act}
    steps: [{like: your_athletics, roll: check, kind: check, label: its check, against: you.webbed}]
    chances: {frees: {label: It breaks free, when: check.success}}
    effects:
      strain: {ends_turn: true}
      break_out: {when: frees, set: {you.webbed: 0}}
