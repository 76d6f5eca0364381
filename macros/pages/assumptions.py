"""What a game's Encounter page says of how its fights are played. Only what holds in that game is said."""

from rules_py.language.model import Action, Ruleset
from rules_py.language.scope import Scope
from rules_py.language.seats import in_games_words, key_meaning
from rules_py.solve.attempt import battle_of
from rules_py.wording import join_words


def assumptions(ruleset: Ruleset, page: Action) -> dict[str, str]:
    """Each matter with the choice that was made."""
    combat = battle_of(ruleset)
    assert combat is not None
    heals = any(
        action.targets == "ally" and any(each.heal for each in action.effects.values())
        for action in ruleset.actions.values()
    )
    flees = any(each.flees for each in ruleset.state.values())
    # Only a game's own words can say what its traits do.
    when_dropped = [
        f"{'Everyone' if trait.everyone else 'Each of the party'} has this: {summary}"
        for trait in ruleset.traits.values()
        if trait.action and trait.at in ("dropping", "dropped") and (trait.everyone or trait.party)
        if (summary := Scope(ruleset, trait.action).fill(trait.action.summary))
    ]
    gets_up = any(trait.at in ("dropping", "dropped") for trait in ruleset.traits.values())
    shapes = join_words([f"{feet} ft of a {shape}" for shape, feet in ruleset.areas.items()], "or")
    told = {
        "The start": "Everyone starts as they are on the table. "
        + (
            "Across a gap, those who can shoot do, and the others close in. Nobody retreats."
            if "distance" in page.inputs
            else "The sides are in reach of each other."
        ),
        "Order of play": ("By lot" if combat[1].initiative == "0" else "By the game's initiative")
        + ", anew for each fight. “As listed” takes the order under Table.",
        "Ranks": "There is no grid. A creature stands in front, unless its own screen puts it at the back. "
        "Melee reaches the back only when nobody stands in front."
        + (
            ""
            if "distance" in page.inputs
            else " This game has no ranges, so those at the back attack from there."
        ),
        "Allies": "Everyone in front is beside every enemy in front, once the sides have met."
        if any(name.startswith(("allies.", "enemies.")) for name in ruleset.surroundings)
        else "",
        "Targets": "Each is picked afresh for every attack. The weakest has the fewest hit points, "
        "and the most dangerous does the most harm in a turn.",
        "Areas": f"One enemy is caught for each {shapes}, rounded up. "
        "One that is centred on its user catches every enemy in range. The damage is rolled once."
        if shapes
        else "",
        "What a creature does": "The most useful of its ordinary attack and its own abilities, "
        "by the harm that it does and the turns that it costs an enemy. "
        "It spends what recharges as soon as it can, and doesn't look ahead."
        + (" If it can heal an ally who has dropped, it does." if heals else ""),
        "Outside its turn": "Reactions, auras and what follows another creature's turn count, where its "
        "abilities list them. It takes at most one that has a cost at each such moment, while it can pay. "
        "What it spent comes back as its own turn starts."
        if key_meaning(ruleset, "abilities")
        else "",
        "Dropping": " ".join(["Nobody attacks a creature at 0 hit points.", *when_dropped])
        + (" Any other stays down, unless it is healed or a trait says otherwise." if gets_up else ""),
        "Death": "Someone dies if the rules say so before the fight ends. A lost fight counts as a death."
        if combat[1].dead
        else "",
        "The place": "Level and lit, with no surprise. Anything else is what a creature's own screen says.",
        "The end": "A side loses when none of it stands"
        + (", even if one could still get up. " if gets_up else ". ")
        + ("Whoever flees is out." if flees else "Nobody flees."),
        "The estimate": "There are too many ways for such a fight to go, so fights are drawn at random. "
        "The same table always gives the same estimate, and its margin covers only that drawing. "
        "Whatever a creature has that isn't counted is named beside the number.",
    }
    return {matter: in_games_words(ruleset, choice) for matter, choice in told.items() if choice}
