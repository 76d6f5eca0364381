text: |
  This adds no rule. It plays out every way that a fight can go, with each move as its own page has it.

  ## What it assumes

  These choices are ours, and not the game's.

  - You and one foe take turns. You start in [reach](reach) of each other, unless you give a distance. Nobody flees,
    backs away or hides.
  - Each attack can be an [Attack](attack), a [Grapple](grapple), or a [Shove](shove) that knocks the other
    [prone](prone), picked after seeing the last. The chances beside the moves are for your next pick.
  - Both sides have the same moves, and “Tactics” says which of them each weighs. A foe starts with only its attacks
    and [Escape](escape).
  - You play for the best chance to win and the foe for your worst, and a fight that never ends is no win. Between
    equal moves, you take the one that ends it sooner.
  - Across a gap, a creature can close in or [Dash](dash). If it has a range, it can shoot with its usual attack
    bonus and damage.
  - A creature with off-hand damage can [use that weapon](two-weapon-fighting) once it has attacked.
  - A creature with potions can [drink one](potion).
  - A creature's abilities take the place of its plain attacks, and a Multiattack is made in the order listed. A
    recharge is rolled as each turn starts.
  - A prone creature stands up as its turn starts, unless its speed is 0. After an Escape it stands at once. A grapple
    ends if its holder is [incapacitated](incapacitated).
  - [Graze](graze), [Sap](sap), [Topple](topple) and [Vex](vex) count. The off-hand weapon has no mastery.
  - Attacking ends hiding. Every other condition lasts the whole fight, so an incapacitated creature does nothing.

rolls:
  fight:
    moves:
      attack: {hides: [in_reach, reach, charmed_by_foe, helped, held_by_another]}
      off_hand:
        hides: [in_reach, charmed_by_foe, helped, held_by_another, both_light, bonus_action]
        suppose: {you.mastery: "'none'"}
      hasted_attack: {hides: [in_reach, reach, charmed_by_foe, helped, held_by_another]}
      hasted_shot: {hides: [charmed_by_foe, helped, held_by_another]}
      shoot: {hides: [charmed_by_foe, helped, held_by_another]}

rulings: [monsters, heroes, potions, reactions]
