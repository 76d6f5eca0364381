format: 3
extends: srd-5.1
title: Quick potions
summary: Drinking a potion is a bonus action.

# To see it in a fight, give a creature some potions.
actions:
  potion:
    cost: bonus
    # This changes only the words.
    glance: {Cost: "Your [bonus action](bonus-action)"}
