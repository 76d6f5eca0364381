title: Wrestle
summary: Beat the foe's roll.
rolls:
  bout: {kind: check_then_save, check: {like: yours}, saves: {Skill: {like: theirs}}}
chances:
  won: {label: Won, when: bout.landed}
amounts:
  grip: {label: Your grip, value: bout.total, given: bout.landed}
examples:
  - expect: {won: 190/400}
