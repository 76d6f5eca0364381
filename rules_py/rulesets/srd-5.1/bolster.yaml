title: Bolster an ally
summary: A spell or a feature that helps you or a friend.
under: cast-a-spell
keywords: [buff, bless, haste, rage, shield, action surge, bardic inspiration, aura of protection]
glance:
  You roll: Nothing
  It ends: When the spell or the feature says
text: |
  To count one of these on any page, tick it under Spells and features.

  | While it is | A creature |
  |---|---|
  | Blessed | Adds 1d4 to its attack rolls and [saves](saving-throw). Bane takes 1d4 off them instead |
  | Hasted | Has +2 [AC](ac), [advantage](advantage) on Dexterity saves, and one more weapon attack in a fight |
  | Raging | [Resists](resistance) bludgeoning, piercing and slashing, deals more in melee, and has advantage on Strength saves |
  | Under Shield of Faith, Mage Armor or Shield | Has +2, +3 or +{shield_bonus} AC |

inputs:
  gives:
    label: It leaves the ally
    type: words
    options:
      {blessed: Blessed, hasted: Hasted, raging: Raging, invisible: Invisible, warded: Under Shield of Faith,
       armored: Under Mage Armor, shielded: Behind a Shield, surging: With a second action,
       emboldened: With advantage on its next attack, blurry: Blurred, barked: Under Barkskin, led: Spurred on by a leader}
  die: {label: A die for its next attack roll, type: dice, default: 0, place: hidden}
  to_saves: {label: Added to the saves of the front rank, type: number, default: 0, min: 0, place: hidden}
  to_hit: {label: Added to its weapon's attacks, type: number, default: 0, min: 0, place: hidden}
  restores: {label: "It ends blindness, paralysis or poison", type: flag, place: hidden}
  is_aiming: {label: You must stand still, type: flag, place: hidden}

forbidden:
  like: able_to_act
  It has such a die already.: most(die) > 0 and most(foe.inspired) > 0
  It has an aura's bonus already, or stands too far back.: to_saves > 0 and (foe.guarded > 0 or foe.rank != you.rank)
  You have moved, or must.: is_aiming and (you.moved or enemies.count == 0 and not filled(range))

targets: ally
effects:
  grant: {give: gives, until: "'never'"}
  inspire: {when: most(die) > 0, set: {foe.inspired: die}}
  guard: {when: to_saves > 0, set: {foe.guarded: to_saves}}
  sharpen: {when: to_hit > 0, set: {foe.keen: to_hit}}
  unbind: {when: restores and foe.paralyzed, set: {foe.paralyzed: false}}
  unblind: {when: restores and foe.blinded and not foe.paralyzed, set: {foe.blinded: false}}
  purge: {when: restores and foe.poisoned and not (foe.paralyzed or foe.blinded), set: {foe.poisoned: false}}
slots: {gives: gives, restores: restores, die: die, to_saves: to_saves, to_hit: to_hit, aiming: is_aiming}
