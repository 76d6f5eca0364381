"""Checks spells and ready-made heroes by writing them out, each hero at all of its levels."""

from collections.abc import Callable, Mapping

from ...creatures.creature import Creature
from ...creatures.heroes import Build, HeroSheet
from ...creatures.members import entrants
from ...errors import RulesError, quote, suggest
from ...language.inputs import entries_text
from ...language.model import Ruleset
from ...language.seats import key_meaning
from ...solve.battle.creature.abilities import read_abilities, read_traits
from ...solve.battle.creature.sheets import usable_actions
from ...solve.battle.creature.spells import MAX_LEVEL, SPELL
from ..faults import Faults
from ..game import Game

MAX_HERO_LEVELS = 50


def check_spells_and_heroes(game: Game, faults: Faults) -> None:
    """What is inherited and no longer fits is left out. House rules may have taken away what it needs."""
    ruleset, head = game.ruleset, game.head
    if game.unsound:
        return
    for table, route, check in (
        (ruleset.spells, ("spells",), _check_spell),
        (ruleset.heroes.each, ("heroes", "each"), _check_hero),
    ):
        for name in list(table):
            try:
                check(ruleset, name)
            except RulesError as error:
                del table[name]
                if route[0] in (game.draft.written or game.draft).head.entries:
                    faults.add(head.place_of(*route, name), str(error), harmless=True)


def example_faults(game: Game, bestiary: Callable[[], Mapping[str, Creature]]) -> Faults:
    """Of what the game's own files name. An inherited example that no longer fits just isn't shown."""
    faults, example = Faults(), game.ruleset.heroes.example
    for side, key in enumerate(("party", "foes")):
        for at, name in enumerate(getattr(example, key)):
            if (place := game.head.place_of("heroes", "example", key, at)).path in game.draft.files:
                try:
                    entrants(game.ruleset, bestiary(), [name], side)
                except RulesError as error:
                    faults.add(place, str(error), harmless=True)
    return faults


def _check_spell(ruleset: Ruleset, name: str) -> None:
    level = ruleset.spells[name].level
    if not 0 <= level <= MAX_LEVEL:
        raise RulesError(f"The “level” of {quote(name)} is {level}. Expected 0 to {MAX_LEVEL}.")
    if not name.strip() or "," in name:
        raise RulesError(
            f"{quote(name)} can't be a spell's name, as lists of spells have commas between them."
        )
    slots = {key_meaning(ruleset, "slots"): (1,) * min(MAX_LEVEL, level + 1)}
    read_abilities(ruleset, entries_text({name: {SPELL: name}}), usable_actions(ruleset), slots)


def _check_hero(ruleset: Ruleset, name: str) -> None:
    hero = ruleset.heroes.each[name]
    if not 0 <= hero.levels <= MAX_HERO_LEVELS:
        raise RulesError(f"The “levels” of {quote(name)} are {hero.levels}. Expected 0 to {MAX_HERO_LEVELS}.")
    for spell in set(hero.spells) - ruleset.spells.keys():
        raise RulesError(f"{quote(name)}: there is no spell {quote(spell)}. {suggest(spell, ruleset.spells)}")
    for level in range(min(1, hero.levels), hero.levels + 1):
        try:
            numbers = HeroSheet(ruleset, ruleset.heroes, Build(name, level)).creature().all_numbers
            read_abilities(ruleset, numbers.get("abilities", ""), usable_actions(ruleset))
            read_traits(ruleset, numbers.get("traits", ""))
        except RulesError as error:
            raise RulesError(f"{quote(f'{name} {level}' if level else name)}: {error}") from None
