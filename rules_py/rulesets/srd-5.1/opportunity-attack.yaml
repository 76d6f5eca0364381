title: Opportunity attack
summary: Strike a foe as it leaves your reach.
under: attack
keywords: [attack of opportunity, AoO, OA, provoke, reaction, parting shot, foe runs away]
glance:
  Cost: Your [reaction](reaction)
  Needs: A foe that you can see moves out of your [reach](reach)
  You roll: One melee [attack](attack)
text: |
  When a foe that you can see moves out of your [reach](reach), you can spend your [reaction](reaction) on one melee
  [attack](attack) against it, just before it goes. It is one attack, however many your action would give you.

  You get none if the foe took the [Disengage](disengage) action, if it teleports, or if something else moves it, as a
  [Shove](shove) or a fall does.

inputs:
  rolled: {like: already_rolled, label: Your attack roll}

forbidden:
  like: untargetable
  You must be able to see the foe.: foe_unseen
notes: {like: attack_notes}

rolls:
  attack:
    kind: attack
    ac: foe_ac
    strikes:
      weapon:
        like: your_main_strike
        roll: {like: your_melee_attack, label: your attack, bonus: your_bonus, rolled: rolled}
        damage: {like: weapon_damage, dice: your_dice}

answer: You deal {damage} damage on average, and hit {hit} of the time.
chances: {like: attack_chances}
amounts:
  damage: {label: "Damage, counting misses", value: attack.damage}
effects: {like: attack_effects}
slots: {like: weapon_slots}
off_turn: true
charts: [foe.ac, you.attack]
rulings: [builds, damage_types]

examples:
  - text: A cultist with AC 12 and 4 hit points left bolts for the door. You swing at +5 for 1d8+3.
    counting: You need a 7, and even a 1 for damage is enough. So you stop it on 14 faces in 20.
    given: {you.attack: 5, you.damage: 1d8+3, foe.ac: 12, foe.hp: 4}
    expect: {hit: 7/10, dropped: 7/10}
