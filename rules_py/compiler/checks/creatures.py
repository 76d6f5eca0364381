"""Checks what a game says of its creatures. What is inherited and no longer fits is just left unused."""

from ...creatures.facts import FACTS, SORTS
from ...errors import RulesError, quote, suggest
from ...language.inputs import read_value
from ...language.seats import creature_numbers, declared_for, seat_of
from ..faults import Faults, Place
from ..game import Game


def check_creatures(game: Game, faults: Faults) -> None:
    ruleset, node = game.ruleset, game.head["creatures"]
    keys = creature_numbers(ruleset)

    def report(place: Place, message: str, advice: str = "") -> None:
        if place.path in game.draft.files:
            faults.add(place, message, advice, harmless=True)

    listed = [
        (key, node.place_of("groups", heading, at))
        for heading, group in ruleset.creatures.groups.items()
        for at, key in enumerate(group)
    ]
    for key, fact in ruleset.creatures.stat_block.items():
        listed.append((key, place := node.place_of("stat_block", key)))
        if fact not in FACTS and not fact.isdecimal():
            report(place, f"A stat block has no fact {quote(fact)}.", suggest(fact, FACTS))
    for sort, slots in ruleset.creatures.abilities.items():
        place = node.place_of("abilities", sort)
        if sort not in SORTS:
            report(place, f"A stat block has no sort of ability {quote(sort)}.", suggest(sort, SORTS))
        elif ("action" in slots) == ("trait" in slots):
            report(place, f"{quote(sort)} needs either an “action” or a “trait”.")
        for slot, text in slots.items() if sort in SORTS else ():
            known = {"action": ruleset.actions, "trait": ruleset.traits}.get(slot, SORTS[sort])
            if text not in known and not game.unsound:
                what = slot if slot in ("action", "trait") else "such fact as"
                report(
                    node.place_of("abilities", sort, slot),
                    f"There is no {what} {quote(text)}.",
                    suggest(text, known),
                )
    for label, presets in ruleset.creatures.presets.items():
        listed += [(key, node.place_of("presets", label)) for key in (presets.before, *presets.if_set)]
        for option, texts in presets.options.items():
            for key, text in texts.items():
                listed.append((key, place := node.place_of("presets", label, "options", option, key)))
                try:
                    if key in keys:
                        read_value(declared_for("you", keys[key]).spec, text)
                except RulesError as error:
                    report(place, f"The {quote(key)} of {quote(option)} can't be used. {error}")
    for key, place in listed:
        if key not in keys and not game.unsound:
            report(place, f"A creature of this game has no {quote(key)}.", suggest(key, keys))
    for action in ruleset.actions.values():
        for name, spec in action.inputs.items():
            source = ruleset.inputs.get(spec.same_as)
            if spec.same_as and not (source and seat_of(ruleset, spec.same_as, source)):
                report(
                    game.nodes[action.id].place_of("inputs", name, "same_as"),
                    f"{quote(spec.same_as)} is not one of the game's inputs for a creature.",
                    suggest(spec.same_as, ruleset.inputs),
                )
