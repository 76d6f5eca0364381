terms:
  contest: ~
  grappled:
    text: >-
      Your [speed](speed) is 0, your attacks on anyone but the grappler have [disadvantage](advantage), and it can drag
      you. You are free when you [Escape](escape), when it lets go or is [incapacitated](incapacitated), or when
      something takes you out of its [reach](reach).
  incapacitated:
    text: >-
      You take no actions and no [reactions](reaction), and you can't speak. Your [Dodge](dodge) and your
      [concentration](concentration) end, and you don't hinder a [ranged attack](ranged-attack) made next to you.
  initiative:
    text: >-
      As a fight starts, everyone rolls a Dexterity check, and acts in that order each round, highest first. You roll
      with [disadvantage](advantage) if you are surprised or [incapacitated](incapacitated), and with advantage if you
      are [invisible](invisible).
  exhaustion:
    text: >-
      Each level takes {exhaustion_penalty} off every attack, check and save, and {exhaustion_feet} ft off your
      [speed](speed). At level 6 you die. A long rest takes off one.
  invisible:
    text: >-
      Your attacks have [advantage](advantage), and attacks on you have disadvantage, except with a creature that can
      somehow see you. You have advantage on [initiative](initiative). You count as invisible while you [Hide](hide).
  paralyzed:
    text: >-
      You are [incapacitated](incapacitated), your [speed](speed) is 0, and you fail Strength and Dexterity
      [saves](saving-throw). Attacks on you have [advantage](advantage), and a hit from within {close_range} ft is
      [critical](critical-hit).
  petrified:
    text: >-
      You are turned to stone: [incapacitated](incapacitated), at [speed](speed) 0. You fail Strength and Dexterity
      [saves](saving-throw), and attacks on you have [advantage](advantage). You [resist](resistance) all damage, and
      can't be [poisoned](poisoned).
  stunned:
    text: >-
      You are [incapacitated](incapacitated), and fail Strength and Dexterity [saves](saving-throw). Attacks on you have
      [advantage](advantage).
  heroic-inspiration:
    title: Heroic Inspiration
    text: Spend it to roll any one die again, just after you roll it. You must keep the new roll, and can hold only one.
    keywords: [inspiration, reroll]
  weapon-mastery:
    title: Weapon mastery
    text: >-
      Each weapon has one, and you can use it only if a feature says so: [Cleave](cleave), [Graze](graze), [Nick](nick),
      [Push](push), [Sap](sap), [Slow](slow), [Topple](topple) or [Vex](vex).
    keywords: [masteries, mastery property]
  cleave:
    title: Cleave
    text: >-
      Once a turn, after a melee hit, attack a second creature in your [reach](reach) and within {close_range} ft of the
      first. Its damage gets no ability modifier, unless that is negative.
  graze:
    title: Graze
    text: A miss still deals damage equal to the ability modifier that you attacked with.
  nick:
    title: Nick
    text: >-
      Once a turn, the extra attack of [Two-weapon fighting](two-weapon-fighting) is part of your action, and leaves
      your [bonus action](bonus-action) free.
  push:
    title: Push
    text: On a hit, you can push a Large or smaller creature up to 10 ft straight away from you.
  sap:
    title: Sap
    text: A creature that you hit has [disadvantage](advantage) on its next attack, if it comes before your next turn.
  slow:
    title: Slow
    text: A hit that deals damage can take 10 ft off the target's [speed](speed) until your next turn. It doesn't stack.
  topple:
    title: Topple
    text: >-
      On a hit, the target falls [prone](prone) unless it makes a Constitution [save](saving-throw). The DC is 8 + your
      ability modifier + your proficiency bonus.
  vex:
    title: Vex
    text: >-
      After a hit that deals damage, your next attack on that creature has [advantage](advantage), if you make it by the
      end of your next turn.
  savage-attacker:
    title: Savage Attacker
    text: Once a turn, when you hit with a weapon, roll its damage dice twice and keep either roll.
  great-weapon-fighting:
    title: Great Weapon Fighting
    text: >-
      With a two-handed or versatile melee weapon in both hands, a damage die that shows less than {great_weapon_least}
      counts as {great_weapon_least}.
    keywords: [GWF]
