# The damage of one hit, with no roll to land it.
slots:
  damage: damage
  is_critical: {type: flag, default: false}
carries: {worn_before: wear}
values:
  worn_before: 0
steps:
  - {roll: wound, kind: damage, is_critical: is_critical, worn: worn_before}
facts: {damage: wound.dealt, wear: wound.lost, soak: wound.soaked, soak_after: wound.soak_after}
