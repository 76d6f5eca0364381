title: Throw
summary: Hurl a creature that you hold.
under: grapple
keywords: [hurl, toss, fling, slam, carry capacity, carrying capacity, weight, knock prone, overpower]
glance:
  Cost: Your action
  Needs: A creature that you have [grappled](grappled), and that is light enough
  You roll: Overpower, which also sets the distance
  They resist with: A Dexterity save
  On a success: The foe lands [prone](prone)
text: |
  While you hold a creature in a [Grapple](grapple), you can spend your action to Throw it. It can weigh up to
  {throw_limit} times your carry capacity, or {throw_limit_both_hands} times if you hold it in both hands.

  Roll an Overpower check. Your result does two things:

  - **It sets the distance.** You can throw the creature as far as your result divided by {throw_divisor}.
  - **It sets the DC.** The creature makes a Dexterity save against your result. If it fails, it lands
    [prone](prone).

  Against a creature {size_gap} or more sizes smaller than you, the check has advantage.

inputs:
  both_hands: {label: You hold the foe in both hands, type: flag}
  rolled: {like: already_rolled, label: The Overpower you rolled}

values:
  weight_limit: you.carry * (throw_limit_both_hands if both_hands else throw_limit)
  rounding: throw_divisor - 1 if ruling.throw_distance == 'up' else 0
  distance_step: grid_size if ruling.throw_distance == 'grid' else 1

forbidden:
  You can Throw only a creature that you hold.: not holding
  The foe is too heavy. With this grip you can throw up to {weight_limit} lb.: foe.weight > weight_limit

notes:
  like: dodge_notes
  You can't grapple a creature larger than you. These odds take it that you already hold this one.: foe.size > you.size

rolls:
  toss:
    like: maneuver
    check: {like: overpower, rolled: rolled}
    saves:
      Dexterity: {like: dexterity_save}

answer: The foe lands prone {prone} of the time, and you can throw it {distance} on average.
chances:
  prone: {label: Lands prone, when: toss.landed, tone: good}
  standing: {label: Keeps its feet, when: toss.saved, tone: mixed}
amounts:
  distance:
    label: Greatest distance
    value: (max(0, toss.total) + rounding) // throw_divisor // distance_step * distance_step
    unit: ft
charts: [you.overpower, foe.dexterity]
rulings: [throw_roll, size_advantage, rolls, advantage, sizes]

examples:
  - text: >-
      Overpower +5 against Dexterity +1. To keep its feet, the foe's die must beat yours by 4 or more:
      16 + 15 + … + 1 = 136 of the 400 pairs of d20s. Your results of 6 to 25 throw it 3 to 12 ft, each as likely
      as the next, so 7.5 ft on average.
    given: {you.overpower: 5, foe.dexterity: 1}
    expect: {prone: 33/50, standing: 17/50, distance: 15/2}
  - text: You have rolled 18, so the foe flies up to 9 ft. With Dexterity +1 it needs a 17, and fails on 16 faces in 20.
    given: {rolled: 18, foe.dexterity: 1}
    expect: {prone: 4/5, distance: 9}
  - text: With a carry capacity of 100 lb, one hand throws up to 2 × 100 = 200 lb. A foe of 250 lb takes both hands.
    given: {you.carry: 100, foe.weight: 250}
    allowed: false
