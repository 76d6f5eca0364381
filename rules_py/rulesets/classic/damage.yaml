title: Damage
summary: Wear a target's hit points down to 0.
keywords: [wounds, kill, death, dead, dying, unconscious, knocked out, attacks to kill, how many hits, how many rounds]
glance:
  In melee: "[Weapon dice](weapon-dice) + Strength modifier"
  Ranged or thrown: Weapon dice + Dexterity modifier
  A monster at 0: Dies
  An adventurer at 0: Is unconscious or dead
text: |
  Damage comes off the target's [hit points](hit-points). A [melee attack](melee-attack) deals your
  [weapon's dice](weapon-dice) plus your Strength modifier. A [ranged or thrown attack](ranged-attack) adds your
  Dexterity modifier instead. Each weapon's dice are in the game's weapon table, which isn't on this site.

  ## At 0 hit points

  A monster that drops to 0 hit points dies.

  An adventurer who drops to 0 is either unconscious or dead. The game's rules for injury and healing decide which;
  they aren't on this site either.

  The odds show how many attacks it takes to get a target to 0, if you make the same attack every time and nothing
  else changes.

inputs:
  attack_type: {label: Attack, type: choice, options: {melee: Melee, ranged: Ranged or thrown}}
  within: {label: Attacks that you have time for, type: number, default: 3, min: 1}
  distance: {label: Distance to the target, default: 30, place: situation, help: For a ranged attack.}
  range: {place: situation}
  into_melee: {label: You shoot into a melee}
  threatened: {label: You shoot from within an opponent's reach}

notes:
  This is a melee attack, so what hinders a shot doesn't count.: attack_type == 'melee' and (into_melee or threatened)

rolls:
  fight:
    kind: attrition
    when: attack_type == 'melee'
    each: {action: melee-attack, reads: damage, hides: [distance, reach, you.attacks, you.ranged_weapon]}
    otherwise:
      action: ranged-attack
      reads: damage
      hides: [allies_ac, you.ranged_weapon, ruling.stray_chance, ruling.ally_cover]
    goal: foe.hp
    within: within

answer: >-
  Dropping the foe takes {attacks} on average. Your chance to do it in {within}{'' if within == 1 else ' or fewer'} is
  {dropped}.
chances:
  dropped: {label: Your attacks drop the foe, when: fight.done, tone: good}
  standing: {label: It is still standing, when: not fight.done, tone: bad}
amounts:
  attacks:
    label: Attacks needed, counting misses
    value: fight.tries
    unit: attack/attacks
    if_none: You can't hit this foe, or your hits deal no damage, so it never drops.
charts: [foe.hp, foe.ac, you.attack]
rulings: [zero_hit_points]

examples:
  - text: A skeleton with AC 16 is down to 3 hit points. You keep swinging, at +5 in all, for 1d8+2.
    counting: >-
      You hit half the time, and any hit drops it, so it takes 2 attacks on average. Three attacks all miss 1 time in
      8, so three are enough in the other 7.
    given: {you.attack: 3, you.strength: 2, you.damage: 1d8, foe.ac: 16, foe.hp: 3, within: 3}
    expect: {attacks: 2, dropped: 7/8}
  - given: {you.attack: 5, you.strength: 0, you.damage: 1d4, foe.ac: 16, foe.hp: 2}
    expect: {attacks: 5/2}
  - text: You try the same with a bow, from 100 ft. Its range is only 60 ft.
    counting: >-
      With disadvantage, a shot that would hit half the time hits 1 time in 4. Any hit drops the skeleton, so it takes
      4 shots on average.
    given: {attack_type: ranged, you.attack: 3, you.dexterity: 2, you.damage: 1d8, foe.ac: 16, foe.hp: 3, distance: 100, range: 60}
    expect: {attacks: 4}
