title: Pick up your weapon
summary: Get back a weapon that was knocked loose.
under: disarm
keywords: [recover weapon, retrieve, get weapon back, fetch, rearm]
glance:
  Cost: "[Your action](ruling.picking_up)"
  Needs: A free hand; movement, if it was kicked away
text: |
  After a [Disarm](disarm) knocks your weapon loose, you can [spend your action](ruling.picking_up) to pick it up.

  If it was kicked away, you go up to {kick_distance} ft after it, and that draws an
  [opportunity attack](opportunity-attack). If the foe took it, Disarm the foe to get it back.

forbidden:
  You need a free hand to pick it up.: hands_full
  It lies {kick_distance} ft away, and you can't move that far.: you.lost_weapon == 'kicked' and speed < kick_distance - you.reach
set_aside:
  Your weapon isn't on the ground.: not you.disarmed or you.lost_weapon == 'gone' or you.lost_weapon == 'taken'
answer: You can get your weapon back.
effects:
  rearm: {set: {you.disarmed: false, you.lost_weapon: "'gone'"}}
rulings: [picking_up]
