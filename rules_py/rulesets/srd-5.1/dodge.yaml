title: Dodge
summary: Make yourself hard to hit until your next turn.
keywords: [defend, defense, defence, evade, avoid, duck, guard, dexterity save]
glance:
  Cost: Your action
  You roll: Nothing
  You gain: Attackers that you see have [disadvantage](advantage). Your Dexterity [saves](saving-throw) have advantage
  Lasts: Until your next turn starts
text: |
  When you Dodge, you gain two benefits until your next turn starts:

  - Attackers that you can see have [disadvantage](advantage) on their attacks against you.
  - You have [advantage](advantage) on Dexterity [saves](saving-throw).

  You lose both if you are [incapacitated](incapacitated), or if your [speed](speed) is 0, as it is when you are
  [grappled](grappled).

  [Cover](cover) helps whether or not you dodge. Half cover adds +{half_cover} to both your [AC](ac) and your
  Dexterity saves, and three-quarters cover adds +{three_quarters_cover}.

inputs:
  save_dc: {label: DC of your Dexterity save, type: number, default: 13, min: 0}
  you.incapacitated: {label: You are incapacitated, type: flag, help: This ends your Dodge.}

values:
  you_see: attacker_visible and not foe_unseen
  you_dodge: not you.incapacitated and not you.immobile

set_aside: {like: able_to_act}

notes:
  Your Dodge has ended, because you are incapacitated or your speed is 0.: not you_dodge
  You can't see the attacker, so your Dodge doesn't hinder its attack.: you_dodge and not you_see
  No advantage is counted for an unseen attacker. If it has any, tick it under Situation.: >-
    not attacker_visible and not foe_unseen and not foe.advantage
  Cover raises your AC from {you.ac} to {you.ac + your_cover}, and adds {your_cover} to your Dexterity save.: your_cover != 0

rolls:
  attack:
    kind: attack
    ac: your_ac
    strikes:
      weapon:
        roll: {like: foe_attack, disadvantage: {you are dodging: you_dodge and you_see}}
        critical_from: foe.critical_from if foe.critical_from < 20 else empty()
        critical_lands: foe.critical_from < 20
  save:
    kind: check
    roll:
      like: your_save
      label: your Dexterity save
      bonus: you.dexterity + your_cover
      advantage: {you are dodging: you_dodge, you are hasted: you.hasted, you have Danger Sense: "has(you.features, 'danger_sense') and not you.incapacitated"}
      disadvantage: {you are restrained: you.restrained}
      fails: {you are helpless: you_helpless}
    against: save_dc

answer: An attack hits you {hit} of the time, or {hit_without} if you don't dodge.
chances:
  miss: {label: The attack misses, when: attack.hits == 0, tone: good}
  hit: {label: The attack hits, when: attack.hits > 0, tone: bad}
  hit_without: {label: "The attack hits, without Dodge", when: attack.hits > 0, suppose: {you_dodge: false}}
  saved: {label: You make the save, when: save.passed > 0}
  saved_without: {label: "You make the save, without Dodge", when: save.passed > 0, suppose: {you_dodge: false}}
effects:
  guard: {set: {you.dodging: true}}
charts: [foe.attack, you.ac]
rulings: [other_effects]

examples:
  - text: You hold the doorway with AC 15, and dodge while a raider swings at +4.
    counting: >-
      It needs an 11, so it would hit half the time. When you dodge, both of its d20s must show 11 or more: 1/2 × 1/2
      = 1/4.
    given: {foe.attack: 4, you.ac: 15}
    expect: {hit: 1/4, hit_without: 1/2}
  - given: {you.dexterity: 2, save_dc: 13, you.cover: half}
    expect: {saved: 21/25, saved_without: 3/5}
  - text: You lie prone at that raider's feet, and dodge instead of getting up.
    counting: >-
      With advantage it would hit 1 − 1/2 × 1/2 = 3/4 of the time. Your Dodge cancels the advantage, which brings that
      back to half.
    given: {foe.attack: 4, you.ac: 15, you.prone: true}
    expect: {hit: 1/2, hit_without: 3/4}
