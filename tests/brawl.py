"""A small game that uses all that the table can do. Every roll is a d20 against 11, so half of them work."""

BRAWL = {
    "rules/brawl/ruleset.yaml": """
        format: 3
        title: Brawl
        creature:
          hp: {label: Hit points, type: number, default: 4, min: 1, health: true}
          armor: {label: Armor, type: number, default: 2, min: 0, wears: true, outlasts_fight: true}
          damage: {label: Damage, type: number, default: 2}
          guard: {label: Guard, type: number, default: 11}
          size: {label: Size, type: scale, options: {small: Small, large: Large}}
        conditions:
          prone: {}
          stunned: {}
          taunted: {ends: source_turn_start}
          grips: {label: Grips, type: list, optional: true, held_while: not foe.stunned}
        inputs:
          distance: {label: Distance, type: number, default: 5, min: 0, means: distance}
        compare:
          builds: {along: foe.guard, min: 9, max: 12}
        templates:
          try: {kind: check, roll: {label: your roll, bonus: 0}, against: foe.guard}
        """,
    "rules/brawl/punch.yaml": """
        title: Punch
        summary: Hit someone beside you.
        forbidden: {It is too far.: distance > 5, You are down.: you.prone}
        rolls:
          blow: {like: try}
        chances: {hit: {label: Hit, when: blow.passed > 0}}
        amounts: {damage: {label: Damage, value: you.damage if blow.passed > 0 else 0}}
        effects: {hurt: {lower: {foe.hp: damage}}}
        """,
    "rules/brawl/hurl.yaml": """
        title: Hurl
        summary: A miss hits a friend.
        rolls: {toss: {like: try}}
        chances:
          hit: {label: Hit, when: toss.passed > 0}
          stray: {label: Stray, when: toss.passed == 0 and allies.count > 0}
        effects:
          dent: {when: hit, lower: {foe.armor: 1}}
          oops: {when: stray, lower: {bystander.hp: 1}}
        """,
    "rules/brawl/grab.yaml": """
        title: Grab
        summary: Take hold, with a grip of 11.
        rolls: {grab: {like: try}}
        chances: {held: {label: Held, when: grab.passed > 0}}
        effects: {hold: {when: held, set: {foe.grips: "joined(foe.grips, 11)"}}}
        """,
    "rules/brawl/escape.yaml": """
        title: Escape
        summary: It takes a 16 against someone larger.
        rolls:
          pull: {like: try, against: 16 if holder.size > you.size else 11}
        chances: {free: {label: Free, when: pull.passed > 0}}
        effects: {slip: {when: free, set: {you.grips: []}}}
        """,
    "rules/brawl/shove.yaml": """
        title: Shove
        summary: Push it 10 ft, or knock it down.
        inputs:
          way: {label: Which, type: choice, options: {push: Push it, prone: Knock it down}, place: outcome}
        rolls: {shove: {like: try}}
        chances: {shoved: {label: Shoved, when: shove.passed > 0}}
        effects:
          push: {when: shoved and way == 'push', push: 10}
          fell: {when: shoved and way == 'prone', set: {foe.prone: true}}
        """,
    "rules/brawl/bandage.yaml": """
        title: Bandage
        summary: Heal an ally by 3.
        targets: ally
        amounts: {healed: {label: Healed, value: 3}}
        effects: {mend: {heal: {foe.hp: healed}}}
        """,
    "rules/brawl/fight.yaml": """
        title: Fight
        summary: Who wins.
        rolls:
          fight:
            kind: fight
            moves:
              punch: {action: punch}
              stand: {label: Stand up, rule: shove, when: you.prone, effects: {up: {set: {you.prone: false}}}}
        chances: {win: {label: You win, when: fight.win}}
        """,
}
