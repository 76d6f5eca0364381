title: Statuses
summary: Overwhelmed, Prone, Disarmed and Stunned, and what each does to the odds.
keywords: [status, conditions, overwhelmed, prone, knocked down, stand up, disarmed, lost weapon, stunned, stun, lose a turn]
glance:
  Overwhelmed: You defend with disadvantage
  Prone: You are Overwhelmed, and standing up takes your whole turn
  Disarmed: You can't defend with Fight, and recovering your weapon takes your Movement Action
  Stunned: You lose your turn, and take no actions
text: |
  ## Overwhelmed

  Every [defend](defend) roll that you make has disadvantage.

  You become Overwhelmed when you run out of defenses, or when a defender answers your attack with a
  [Parry](critical-defense). Either way it lasts until your next turn.

  ## Prone

  While you are Prone, you are Overwhelmed. Standing up takes your whole [turn](turn).

  ## Disarmed

  You can't defend with Fight. Recovering your weapon takes your Movement Action.

  ## Stunned

  You lose your turn, and you take no actions for as long as you are Stunned.

  A [Critical Defense](critical-defense) can leave an attacker Prone or Disarmed, or Stunned for one round.

inputs:
  status:
    label: Status
    type: choice
    default: overwhelmed
    place: first
    options: {none: None, overwhelmed: Overwhelmed, prone: Prone, disarmed: Disarmed, stunned: Stunned}
  you.arcana: {place: main}
  foe.arcana: {place: main}

values:
  helpless: status == 'stunned' and ruling.stunned_defense == 'none'
  dazed: status == 'stunned' and ruling.stunned_defense == 'overwhelmed'

notes:
  Prone also costs a whole turn to stand up, which these odds don't count.: status == 'prone'
  A Disarmed fighter defends with Arcana, and spends a Movement Action to recover the weapon.: status == 'disarmed'
  A Stunned fighter also loses a turn, which these odds don't count.: status == 'stunned'
  A Stunned fighter still defends as usual.: status == 'stunned' and ruling.stunned_defense == 'normal'
  A Stunned fighter can't defend, so every attack lands.: helpless

# In each roll, the defender is the one with the status.
rolls:
  on_you:
    like: exchange
    attack: {like: foe_attack}
    defense:
      like: your_roll
      label: your defend roll
      bonus: you.arcana if status == 'disarmed' else you.defend
      disadvantage:
        you are Overwhelmed: status == 'overwhelmed'
        being Prone leaves you Overwhelmed: status == 'prone'
        you are Stunned: dazed
    undefended: helpless
  on_foe:
    like: exchange
    attack: {like: your_attack}
    defense:
      like: foe_roll
      label: the defend roll of a foe with this status
      bonus: foe.arcana if status == 'disarmed' else foe.defend
      disadvantage:
        it is Overwhelmed: status == 'overwhelmed'
        being Prone leaves it Overwhelmed: status == 'prone'
        it is Stunned: dazed
    undefended: helpless

answer: With this status, you are hit {hit} of the time, against {hit_none} with none.
chances:
  miss: {label: You stop the attack, when: on_you.hits == 0, tone: good}
  hit: {label: You are hit, when: on_you.hits > 0, tone: bad}
  hit_none: {label: You are hit with no status, when: on_you.hits > 0, suppose: {status: "'none'"}}
  hit_overwhelmed: {label: You are hit while Overwhelmed, when: on_you.hits > 0, suppose: {status: "'overwhelmed'"}}
  hit_prone: {label: You are hit while Prone, when: on_you.hits > 0, suppose: {status: "'prone'"}}
  hit_disarmed: {label: You are hit while Disarmed, when: on_you.hits > 0, suppose: {status: "'disarmed'"}}
  hit_stunned: {label: You are hit while Stunned, when: on_you.hits > 0, suppose: {status: "'stunned'"}}
  lands_none: {label: You hit a foe with no status, when: on_foe.hits > 0, suppose: {status: "'none'"}}
  lands: {label: You hit a foe with the chosen status, when: on_foe.hits > 0}
charts: [you.defend, foe.attack]
rulings: [disarmed_defense, dice, disadvantage]

examples:
  - text: >-
      With equal bonuses, an attack lands 21 times in 40. While you are Overwhelmed or Prone, both of your d20s must
      beat the foe's, which happens 247 times in 800. You are hit in the other 553.
    given: {status: overwhelmed, you.defend: 3, foe.attack: 3}
    expect: {hit_none: 21/40, hit: 553/800, hit_prone: 553/800}
  - text: >-
      Disarmed, you defend with Arcana at +0 against an attack at +3. Of the 400 pairs of d20s, you win 19 with a
      natural 20, and 120 more by rolling at least 4 higher. You are hit in the other 261.
    given: {status: disarmed, you.arcana: 0, foe.attack: 3}
    expect: {hit: 261/400}
  - text: At a table where a Stunned fighter can't defend, every attack on you lands, however good your bonus.
    given: {status: stunned, you.defend: 10, foe.attack: 0, ruling.stunned_defense: none}
    expect: {hit: 1}
