"""Checks what a game says of its creatures. What is inherited and no longer fits is just left unused."""

from collections.abc import Iterator, Mapping

from ...creatures.abilities import ACTION, TRAIT
from ...creatures.facts import FACTS, SORTS
from ...errors import RulesError, quote, suggest
from ...language.inputs import read_value
from ...language.model import Ruleset
from ...language.seats import creature_numbers, declared_for, seat_of
from ...solve.battle.creature.abilities import KEYS, slots_of, trait_slots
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
    for sort, slots in ruleset.creatures.abilities.items() if not game.unsound else ():
        for route, message, advice in _ability_faults(ruleset, sort, slots):
            report(node.place_of("abilities", sort, *route), message, advice)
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
    if budget := ruleset.creatures.budget:
        listed += [(getattr(budget, key), node.place_of("budget", key)) for key in ("level", "worth")]
        for level, amounts in budget.levels.items():
            if (
                not level.isdecimal()
                or len(amounts) != len(budget.grades)
                or list(amounts) != sorted(amounts)
            ):
                report(
                    node.place_of("budget", "levels", level),
                    f"Expected a whole level, and a rising amount for each of {len(budget.grades)} grades.",
                )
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


def _ability_faults(
    ruleset: Ruleset, sort: str, slots: Mapping[str, str]
) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """What is wrong with one entry of `creatures.abilities`: where in it, the message, and advice."""
    if sort not in SORTS:
        yield (), f"A stat block has no sort of ability {quote(sort)}.", suggest(sort, SORTS)
        return
    if (ACTION in slots) == (TRAIT in slots):
        yield (), f"{quote(sort)} needs either an “{ACTION}” or a “{TRAIT}”.", ""
        return
    key = ACTION if ACTION in slots else TRAIT
    traits = {name: each.action for name, each in ruleset.traits.items()}
    known = ruleset.actions if key == ACTION else traits
    if (action := known.get(slots[key])) is None:
        yield (key,), f"There is no {key} {quote(slots[key])}.", suggest(slots[key], known)
        return
    own = [*slots_of(ruleset, action), *KEYS] if key == ACTION else [*trait_slots(ruleset, action), TRAIT]
    for slot, fact in slots.items():
        if slot not in own:
            yield (slot,), f"{quote(slots[key])} has no slot {quote(slot)}.", suggest(slot, own)
        elif slot != key and fact not in SORTS[sort]:
            yield (slot,), f"{quote(sort)} has no fact {quote(fact)}.", suggest(fact, SORTS[sort])
