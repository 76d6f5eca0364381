glance:
  Cost: Your [bonus action](bonus-action)
cost: bonus
