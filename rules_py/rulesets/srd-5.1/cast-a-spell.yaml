title: Cast a spell
summary: Most spells take your action.
keywords: [magic, spell, cantrip, casting time, spell attack, spell save DC]
glance:
  Cost: The spell's casting time, which is usually your action
  You roll: An attack, if the spell says so
  They resist with: "[AC](ac), or a [save](saving-throw) against your DC"
text: |
  Each spell gives its casting time: an action, a [bonus action](bonus-action), a [reaction](reaction), or longer. In a
  turn in which you cast one as a bonus action, your only other spell can be a cantrip that takes an action.

  | The spell | Its odds |
  |---|---|
  | Calls for an attack roll | Use [Spell attack](spell-attack) |
  | Calls for a save | Use [Save against damage](save-for-damage) |
  | Needs concentration | Use [Concentration](concentration) when you are hurt |

  Your spell attack bonus is your spellcasting modifier plus your proficiency bonus. Your DC is 8 more than that.
