title: Ranged attack
summary: Shoot or throw, and mind your allies.
keywords: [shoot, bow, crossbow, arrow, sling, throw, thrown, missile, firing into melee, point blank, dexterity, dex,
  hit a friend]
glance:
  Cost: Your action
  Needs: A target in [range](range), or up to {long_range}× with [disadvantage](advantage)
  You roll: d20 + [attack bonus](attack-bonus) + Dexterity modifier
  They resist with: "[AC](ac), generally +{half_cover} in a melee"
  On a success: "[Weapon dice](weapon-dice) + Dexterity modifier"
  On a miss into a melee: "{stray_percent}% chance to [reroll against an ally](stray-shot)"
text: |
  To shoot or throw a weapon, roll a d20, and add your Dexterity modifier and the [attack bonus](attack-bonus) for
  your level, from your class table. You hit if the total meets or beats the target's [Armour Class (AC)](ac).

  On a hit, roll your [weapon's dice](weapon-dice) and add your Dexterity modifier. That is the [damage](damage). For
  a weapon's dice and range, see the game's weapon table and equipment lists, which aren't on this site.

  ## Range

  Out to your weapon's listed range, there is no penalty. Beyond it, and up to {long_range} times that range, you
  attack with [disadvantage](advantage). Any farther, and [you can't attack](ruling.range).

  ## An opponent in reach

  You shoot with disadvantage while you are within an opponent's [reach](reach), which is usually {usual_reach} ft. An
  opponent that is stunned, or otherwise [incapacitated](incapacitated), doesn't count.

  A target that takes the [Dodge](dodge) action gives you disadvantage too.

  ## Shooting into a melee

  A target in a melee generally has [half cover](half-cover), which gives it +{half_cover} AC.

  When your shot into a melee misses, there is a {stray_percent}% chance that it strays. You must then
  [roll the attack again](ruling.stray_shot), against a random ally in that melee, if there is one.

  [Thrown weapons follow these rules too](ruling.thrown).

inputs:
  distance: {default: 30}
  into_melee: {place: main}
  melee_cover: {label: A melee gives the target half cover, type: flag, default: true, help: It generally does.}
  threat_incapacitated: {label: All those opponents are stunned or incapacitated, type: flag}
  rolled: {like: already_rolled}

values:
  farthest: range * long_range
  covered: into_melee and melee_cover
  target_ac: foe.ac + (half_cover if covered else 0)
  allies_at_risk: count(allies_ac) if into_melee else 0

forbidden:
  The target is {distance} ft away, and a weapon with a range of {range} ft carries {farthest} ft at most.: distance > farthest > 0
  You have no ranged weapon. If you do, enter its range.: range == 0
  Your ranged weapon is on the ground. Picking it up takes an action.: you.ranged_weapon == 'dropped'
notes:
  With Dexterity added, your attack bonus is {you.attack + you.dexterity} and a hit rolls {you.damage + you.dexterity}.:
    you.dexterity != 0 and not has_total
  Dexterity isn't added to a pasted total, so your attack bonus is {shot_bonus} and a hit rolls {shot_dice}.:
    you.dexterity != 0 and has_total
  Your allies are safe, because the target is not in a melee. Tick that if they are fighting it.:
    count(allies_ac) > 0 and not into_melee
  At {distance} ft the target is within your range of {range} ft, so distance is no hindrance.: distance <= range
  Long range runs from beyond {range} ft out to {farthest} ft.: distance > range
  This close, you are usually in the target's reach. If you are, say so under Situation.: >-
    distance <= usual_reach and not threatened
  An incapacitated opponent doesn't hinder your shot.: threatened and threat_incapacitated
  Half cover in the melee raises the target's AC from {foe.ac} to {target_ac}.: covered
  A miss may stray at your ally.: allies_at_risk == 1
  A miss may stray at one of your {allies_at_risk} allies, each as likely as the next.: allies_at_risk > 1
  With no ally's AC given, no stray shot is counted.: into_melee and allies_at_risk == 0

rolls:
  attack:
    kind: attack
    ac: target_ac
    strikes:
      weapon:
        roll: {like: your_shot, disadvantage: {the foe is dodging: foe.dodging}, rolled: rolled}
        damage: {like: weapon_damage, dice: shot_dice}
        stray:
          when: into_melee
          chance: stray_percent if ruling.stray_chance == 'percent' else 1
          out_of: 100 if ruling.stray_chance == 'percent' else stray_one_in
          targets: allies_ac
          cover: half_cover if ruling.ally_cover == 'half' else 0
          roll: {like: your_shot, label: a stray shot}

answer: You deal {damage} damage on average, and hit {hit} of the time.
chances:
  hit: {label: You hit the target, when: attack.hits > 0, tone: good}
  miss: {label: You hit nobody, when: attack.hits == 0 and attack.stray_hits == 0, tone: bad}
  ally_hit: {label: You hit an ally, when: attack.stray_hits > 0, tone: awful}
  dropped: {label: The foe drops to 0 hit points, when: attack.damage >= foe.hp}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
  ally_damage: {label: "Damage to an ally, counting every shot", value: attack.stray_damage}
effects:
  wound: {lower: {foe.hp: damage, bystander.hp: ally_damage}}
  ready: {set: {you.ranged_weapon: "'in_hand'"}}
charts: [foe.ac, distance, you.attack]
rulings: [stray_shot, thrown, range, incapacitated]

examples:
  - text: Your friend (AC 15) is trading blows with an orc (AC 14). You risk a shot, at +5 in all, for 1d6+2.
    counting: >-
      Cover makes the orc's AC 16, so you hit half the time. Your friend's AC becomes 17, which you hit 9 times in 20.
      So you hit your friend 1/2 × 33/100 × 9/20 of the time, or about 7.4%.
    given: {you.attack: 3, you.dexterity: 2, you.damage: 1d6, foe.ac: 14, into_melee: true, allies_ac: 15}
    expect: {hit: 1/2, ally_hit: 297/4000, damage: 11/4}
  - given: {you.attack: 3, you.dexterity: 2, foe.ac: 14, into_melee: true, allies_ac: [12, 18], rolled: 9}
    expect: {hit: 0, ally_hit: 297/2000}
  - text: A scout with AC 14 is 100 ft off, past your bow's range of 60 ft. You shoot anyway, at +5.
    counting: >-
      Both d20s must show 9 or more: 12/20 × 12/20 = 9/25.
    given: {you.attack: 3, you.dexterity: 2, foe.ac: 14, distance: 100, range: 60}
    expect: {hit: 9/25, ally_hit: 0}
