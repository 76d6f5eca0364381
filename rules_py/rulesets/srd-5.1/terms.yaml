terms:
  cover:
    title: Cover
    text: >-
      Half cover gives +{half_cover} to [AC](ac) and Dexterity [saves](saving-throw), and three-quarters cover gives
      +{three_quarters_cover}. Only the best applies. A creature behind total cover can't be targeted.
    keywords: [half cover, three-quarters cover, total cover, full cover, obstacle, behind a wall]
  critical-hit:
    title: Critical hit
    text: >-
      An [attack](attack) whose d20 shows 20. It always hits. {critical_rule}
    keywords: [crit, natural 20, nat 20, double damage]
  grappled:
    title: Grappled
    text: >-
      Your [speed](speed) is 0, so you can't move or [Dodge](dodge), and the grappler can drag you. You are free
      when you [Escape](escape), when the grappler lets go or is [incapacitated](incapacitated), or when something
      takes you out of its [reach](reach).
    keywords: [grabbed, held]
  incapacitated:
    title: Incapacitated
    text: >-
      You take no actions and no [reactions](reaction). Your [Dodge](dodge) and your [concentration](concentration) end. A [Grapple](grapple) or a [Shove](shove)
      against you succeeds without a roll, and you don't hinder a [ranged attack](ranged-attack) made next to you.
    keywords: [can't act, no actions]
  prone:
    title: Prone
    text: >-
      Attacks on you have [advantage](advantage) from within {close_range} ft, and disadvantage from further away.
      Your own attacks have disadvantage. You can only crawl until you [stand up](move), which costs half your [speed](speed).
    keywords: [knocked down, tripped, lying down, stand up, get up, crawl]
  advantage:
    title: Advantage and disadvantage
    text: >-
      Roll two d20s, and keep the higher with advantage or the lower with disadvantage. Neither stacks. If you have
      both, they cancel, however many reasons there are on each side.
    keywords: [adv, disadv, roll twice]
  ac:
    title: Armor class (AC)
    text: The total that an [attack](attack) roll must meet or beat to hit you. [Cover](cover) adds to it.
    keywords: [AC, armour class, armor, armour]
  contest:
    title: Contest
    text: >-
      Both sides roll a check, which is a d20 plus a skill's bonus, and the higher total wins. A tie leaves things as
      they were.
    keywords: [opposed check, contested roll, ability check, skill check, tie]
  saving-throw:
    title: Saving throw
    text: >-
      A roll to resist a spell, a trap or another danger, called a save for short. Roll a d20 and add your bonus. You
      succeed if you meet or beat the danger's difficulty class (DC).
    keywords: [save, dex save, dexterity save, DC, difficulty class]
  bonus-action:
    title: Bonus action
    text: >-
      Something extra on your turn, which you get only when a rule offers it, as
      [Two-weapon fighting](two-weapon-fighting) does. You can't take more than one in a turn.
    keywords: [BA]
  reaction:
    title: Reaction
    text: >-
      An instant answer to something, on anyone's turn, as an [Opportunity attack](opportunity-attack) or a
      [readied](ready) action is. Once you take one, you get no other until your next turn starts.
    keywords: [interrupt, out of turn]
  initiative:
    title: Initiative
    text: >-
      As a fight starts, everyone rolls a Dexterity check, and acts in that order each round, highest first. If you
      are surprised, you can't move or act on your first turn, or take a [reaction](reaction) until it ends.
    keywords: [turn order, who goes first, surprise, surprised, ambush, round]
  unseen:
    title: Unseen attackers
    text: >-
      You have [advantage](advantage) against a target that can't see you, and disadvantage against one that you can't
      see. If you were [hidden](hide), your first attack gives your place away.
    keywords: [darkness, can't see, unseen target, fog, attack from hiding]
  resistance:
    title: Resistance
    text: >-
      Resistance halves damage of its type, vulnerability doubles it, and immunity stops it. They come after every other
      change to the damage, resistance first. Two resistances are no better than one.
    keywords: [resistant, vulnerability, vulnerable, immune, immunity, half damage, damage type]
  temporary-hit-points:
    title: Temporary hit points
    text: >-
      Damage comes off these before your own. They can't be healed, and they don't add up: when you get more, keep
      either the old or the new.
    keywords: [temp hp, THP]
  blinded:
    title: Blinded
    text: >-
      Your attacks have [disadvantage](advantage), and attacks on you have advantage. You fail any check that needs
      sight.
    keywords: [blind]
  charmed:
    title: Charmed
    text: >-
      You can't attack the charmer, or aim anything harmful at it. It has [advantage](advantage) on checks to deal with
      you socially.
    keywords: [charm]
  deafened:
    title: Deafened
    text: You fail any check that needs hearing.
    keywords: [deaf]
  exhaustion:
    title: Exhaustion
    text: >-
      It has six levels, and each adds to those before it. 1: [disadvantage](advantage) on checks. 2: half
      [speed](speed). 3: disadvantage on attacks and saves. 4: half your hit point maximum. 5: speed 0. 6: death. A long
      rest, with food and drink, takes off one.
    keywords: [exhausted, tired, fatigue]
  frightened:
    title: Frightened
    text: >-
      While you can see what you fear, your attacks and checks have [disadvantage](advantage). You won't move closer to
      it.
    keywords: [fear, afraid, scared]
  invisible:
    title: Invisible
    text: >-
      Your attacks have [advantage](advantage), and attacks on you have disadvantage. You can always try to
      [Hide](hide), though noise and tracks can give you away.
    keywords: [invisibility]
  paralyzed:
    title: Paralyzed
    text: >-
      You are [incapacitated](incapacitated), can't move or speak, and fail Strength and Dexterity
      [saves](saving-throw). Attacks on you have [advantage](advantage), and a hit from within {close_range} ft is
      [critical](critical-hit).
    keywords: [paralysed, paralysis, hold person]
  petrified:
    title: Petrified
    text: >-
      You are turned to stone: [incapacitated](incapacitated), unmoving and unaware. You fail Strength and Dexterity
      [saves](saving-throw), and attacks on you have [advantage](advantage). You [resist](resistance) all damage, and
      are immune to poison and disease.
    keywords: [turned to stone, statue]
  poisoned:
    title: Poisoned
    text: Your attacks and checks have [disadvantage](advantage).
    keywords: [poison, sickened]
  restrained:
    title: Restrained
    text: >-
      Your [speed](speed) is 0. Your attacks and your Dexterity [saves](saving-throw) have [disadvantage](advantage),
      and attacks on you have advantage.
    keywords: [tied up, entangled, netted, webbed]
  stunned:
    title: Stunned
    text: >-
      You are [incapacitated](incapacitated), can't move, and can barely speak. You fail Strength and Dexterity
      [saves](saving-throw), and attacks on you have [advantage](advantage).
    keywords: [stun]
  unconscious:
    title: Unconscious
    text: >-
      You are [incapacitated](incapacitated), [prone](prone) and unaware, and you drop what you hold. You fail Strength
      and Dexterity [saves](saving-throw). Attacks on you have [advantage](advantage), and a hit from within
      {close_range} ft is [critical](critical-hit).
    keywords: [asleep, knocked out, sleeping]
  reach:
    title: Reach
    text: How far away you can make a melee [attack](attack). For most creatures it is 5 ft.
    keywords: [melee range, adjacent]
  size:
    title: Size
    text: From smallest to largest, creatures are tiny, small, medium, large, huge or gargantuan.
    keywords: [creature size, bigger, smaller]
  speed:
    title: Speed
    text: How many feet you can move on your turn. At speed 0 you can't move at all, even if you [Dash](dash).
    keywords: [movement, walk, how far]
