"""The members of an encounter, in any form that a caller may give them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from ..errors import RulesError, quote, suggest
from ..language.inputs import as_text, entries_in, entries_text
from ..language.model import Ruleset
from ..language.seats import FOE, YOU, creature_numbers
from ..solve.battle.creature.members import Entrant, as_members
from ..solve.battle.questions.encounter import MAX_CREATURES, MAX_DISTANCE, battle_page
from ..solve.battle.questions.harm import damage_in_a_turn
from ..upgrade_table import with_abilities
from .creature import Creature, find_creature, find_creatures
from .entries import ABILITIES

#: A name, a stat block, a creature, or its numbers under plain keys.
Given = str | Creature | Mapping[str, object]


def count_in(text: str) -> tuple[int, str]:
    """How many there are, and the rest of the text."""
    found = re.fullmatch(r"\s*(\d{1,6})\s*[x×]?\s+(.+)", text)
    return (int(found[1]), found[2]) if found else (1, text)


def entrants(
    ruleset: Ruleset,
    bestiary: Mapping[str, Creature],
    given: Iterable[Given],
    side: int,
    find: Callable[[str], list[Creature]] | None = None,
) -> list[Entrant]:
    """A name may start with how many there are, as in "4 goblin". All the creatures of a file take part.

    `find` gives the creatures that a text stands for, where it may be more than a name or a stat block.
    """
    find = find or (lambda text: find_creatures(ruleset, bestiary, text, MAX_CREATURES))
    found: list[Entrant] = []
    for each in [given] if isinstance(given, str | Creature | Mapping) else given:
        count, name = count_in(each) if isinstance(each, str) else (1, "")
        members: Sequence[Given] = find(name) if isinstance(each, str) else [each]
        if (total := len(found) + count * len(members)) > MAX_CREATURES:
            raise RulesError(f"That is {total} creatures; an encounter takes up to {MAX_CREATURES}.")
        for member in members:
            one = _entrant(ruleset, bestiary, member, side, len(found) + 1)
            found += [
                one._replace(
                    name=f"{one.name} {'#' * one.name[-1].isdecimal()}{number + 1}" if count > 1 else one.name
                )
                for number in range(count)
            ]
    return found


def _entrant(
    ruleset: Ruleset, bestiary: Mapping[str, Creature], given: Given, side: int, number: int
) -> Entrant:
    unnamed = f"{('Hero', 'Foe')[side]} {number}"
    if isinstance(given, str):
        given = find_creature(ruleset, bestiary, given)
    if isinstance(given, Creature):
        numbers = {name.removeprefix("foe."): text for name, text in given.inputs.items()}
        return Entrant(given.name or unnamed, side, numbers, given.not_counted)
    if not isinstance(given, Mapping):
        raise RulesError(
            f"{quote(repr(given))} is not a name, a stat block, a creature or a dict of numbers."
        )
    known, name = creature_numbers(ruleset), as_text(given.get("name", unnamed))
    typed = {
        key: entries_text(each) if isinstance(each, Mapping) else as_text(each) for key, each in given.items()
    }
    upgraded = with_abilities({"numbers": typed}, known)
    typed = upgraded["numbers"]
    if ABILITIES in upgraded:
        typed[ABILITIES] = entries_text(upgraded[ABILITIES] | entries_in(typed.get(ABILITIES, "")))
    for key in typed.keys() - known.keys() - {"name"}:
        raise RulesError(
            f"{quote(name)}: a creature of this game has no {quote(str(key))}. {suggest(str(key), known)}"
        )
    return Entrant(name, side, {key: text for key, text in typed.items() if key in known})


def damage_per_turn(
    ruleset: Ruleset, bestiary: Mapping[str, Creature], actor: Creature, target: Given, distance: int
) -> Fraction:
    if type(distance) is not int or not 0 <= distance <= MAX_DISTANCE:
        raise RulesError(
            f"“distance” is {quote(str(distance))}. Expected a whole number from 0 to {MAX_DISTANCE:,}."
        )
    page, spec = battle_page(ruleset)
    assert page.action is not None
    pair = [_entrant(ruleset, bestiary, actor, YOU, 1), _entrant(ruleset, bestiary, target, FOE, 1)]
    ours, theirs = as_members(ruleset, page.action, pair)
    return damage_in_a_turn(page, spec, ours, theirs, distance)
