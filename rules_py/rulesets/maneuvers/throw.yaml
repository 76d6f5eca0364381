title: Throw
summary: Hurl a creature you hold.
under: grapple
keywords: [throwing, hurl, toss, fling, slam, carry capacity, carrying capacity, weight, knock prone]
glance:
  Cost: Your action, and [the grapple ends](ruling.throw_release)
  Needs: A [grappled](grappled) foe, up to {throw_limit}× your carry capacity ({throw_limit_both_hands}× in both hands)
  You roll: "[Overpower](overpower); it flies up to your result ÷ {throw_divisor}, [in feet](ruling.throw_distance)"
  They resist with: A Dexterity [save](save)
  On a success: You beat the save, and it lands [prone](prone)
text: |
  While you have a creature [grappled](grappled), you can spend your action to Throw it. It can weigh up to
  {throw_limit} times your carry capacity, or {throw_limit_both_hands} times if you hold it in both hands.

  Roll an [Overpower](overpower) check. Your result does two things:

  - **It sets the distance.** Divide it by {throw_divisor}. You can throw the creature up to that far,
    [in feet](ruling.throw_distance).
  - **It sets the [DC](dc).** The creature makes a Dexterity [save](save) against your result. If it fails, it lands
    [prone](prone). If it succeeds, [it is still thrown](ruling.throw_roll), but keeps its feet.

  Either way, [the grapple ends](ruling.throw_release).

  Against a creature {size_gap} or more [sizes](size) smaller than you,
  [the check has advantage](ruling.size_advantage).

inputs:
  both_hands: {label: You hold the foe in both hands, type: flag}
  rolled: {like: already_rolled, label: The Overpower you rolled}

values:
  weight_limit: you.carry * (throw_limit_both_hands if both_hands or count(yours.grips) > 1 else throw_limit)
  rounding: throw_divisor - 1 if ruling.throw_distance == 'up' else 0
  distance_step: grid_size if ruling.throw_distance == 'grid' else 1

forbidden:
  You can Throw only a creature that you hold.: not holding
  The foe is too heavy. With this grip you can throw up to {weight_limit} lb.: foe.weight > weight_limit
set_aside:
  You don't hold the foe.: not you_hold_it

notes:
  like: dodge_notes
  You can't grapple a creature larger than you. These odds take it that you already hold this one.: foe.size > you.size

rolls:
  toss:
    like: maneuver
    check: {like: overpower, rolled: rolled}
    saves:
      Dexterity: {like: dexterity_save}

answer: The foe lands prone {prone} of the time. You can throw it {distance} on average.
chances:
  prone: {label: Lands prone, when: toss.landed, tone: good}
  standing: {label: Keeps its feet, when: toss.saved, tone: mixed}
amounts:
  distance:
    label: Greatest distance
    value: (max(0, toss.total) + rounding) // throw_divisor // distance_step * distance_step
    unit: ft
effects:
  let_go: {like: release, push: distance}
  knock_down: {when: prone, set: {foe.prone: true}}
charts: [you.overpower, foe.dexterity]
rulings: [throw_roll, throw_release, size_advantage]

examples:
  - text: You hoist a bandit (Dexterity +1) and hurl him across the taproom, at Overpower +5.
    counting: >-
      To keep his feet, his die must beat yours by 4 or more: 16 + 15 + … + 1 = 136 of the 400 pairs of d20s. Your
      results of 6 to 25 throw him 3 to 12 ft, each as likely as the next, so 7.5 ft on average.
    given: {you.overpower: 5, foe.dexterity: 1}
    expect: {prone: 33/50, standing: 17/50, distance: 15/2}
  - given: {rolled: 18, foe.dexterity: 1}
    expect: {prone: 4/5, distance: 9}
  - text: You can carry 100 lb, and you have a 250 lb brute by one hand. You'll need both.
    counting: One hand throws up to 2 × 100 = 200 lb, and both up to 3 × 100 = 300 lb.
    given: {you.carry: 100, foe.weight: 250}
    allowed: false
