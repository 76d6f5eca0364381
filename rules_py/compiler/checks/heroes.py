"""Checks spells and ready-made heroes by writing them out, each hero at all of its levels."""

from collections.abc import Callable, Mapping

from ...cache import kept
from ...creatures.creature import Creature
from ...creatures.heroes import Build, HeroSheet
from ...creatures.members import entrants
from ...errors import RulesError, quote, suggest
from ...language.inputs import entries_text
from ...language.model import Action, Effect, Ruleset
from ...language.seats import creature_numbers, key_meaning
from ...records import replace
from ...solve.battle.creature.abilities import read_abilities, read_traits, slots_of, trait_slots
from ...solve.battle.creature.sheets import usable_actions
from ...solve.battle.creature.spells import MAX_LEVEL, SPELL
from ..faults import Faults
from ..fingerprints import mentioned, shown
from ..game import Game

MAX_HERO_LEVELS = 50
_HEROES = ("heroes", "each")


def check_spells_and_heroes(game: Game, faults: Faults) -> None:
    """What is inherited and no longer fits is left out. House rules may have taken away what it needs."""
    ruleset, head = game.ruleset, game.head
    if game.unsound or not (ruleset.spells or ruleset.heroes.each):
        return
    pared, own = _pared(ruleset), (game.draft.written or game.draft).head.entries
    # In a table of its own files, a misfit would have been a fault.
    all_fit = game.is_checked and own.keys() >= {"spells", "heroes"}
    misfits = kept("heroes", _fingerprint(pared), lambda: {} if all_fit else _misfits(pared))
    for route, message in misfits.items():
        if route[0] in own:
            faults.add(head.place_of(*route), message, harmless=True)
    spells = {name: each for name, each in ruleset.spells.items() if ("spells", name) not in misfits}
    heroes = {name: each for name, each in ruleset.heroes.each.items() if (*_HEROES, name) not in misfits}
    game.ruleset = replace(ruleset, spells=spells, heroes=replace(ruleset.heroes, each=heroes))


def _misfits(ruleset: Ruleset) -> dict[tuple[str, ...], str]:
    """By route, what is wrong with each spell and hero that can't be written out."""
    found: dict[tuple[str, ...], str] = {}
    for name in ruleset.spells:
        try:
            _check_spell(ruleset, name)
        except RulesError as error:
            found["spells", name] = str(error)
    spells = {name: each for name, each in ruleset.spells.items() if ("spells", name) not in found}
    ruleset = replace(ruleset, spells=spells)
    for name in ruleset.heroes.each:
        try:
            _check_hero(ruleset, name)
        except RulesError as error:
            found[*_HEROES, name] = str(error)
    return found


def _pared(ruleset: Ruleset) -> Ruleset:
    """Only what spells and heroes rest on. They are slow to check, and most edits leave all this alone."""
    numbers = [each for sides in creature_numbers(ruleset).values() for each in sides.values()]

    def pared(action: Action, slots: Mapping[str, str]) -> Action:
        needed = {*slots.values(), *[each.name for each in numbers if each.action is action]}
        inputs = {name: spec for name, spec in action.inputs.items() if name in needed}
        return Action(title="", summary="", inputs=inputs, slots=action.slots, targets=action.targets)

    actions = {name: pared(each, slots_of(ruleset, each)) for name, each in ruleset.actions.items()}
    for name in usable_actions(ruleset):
        actions[name] = replace(actions[name], effects={"": Effect()})
    named = mentioned(repr((ruleset.spells, ruleset.heroes)), ruleset.constants, ruleset.values)
    return Ruleset(
        format=ruleset.format,
        title="",
        constants={name: ruleset.constants[name] for name in named[0]},
        values={name: ruleset.values[name] for name in named[1]},
        actions=actions,
        traits={
            name: replace(each, action=each.action and pared(each.action, trait_slots(ruleset, each.action)))
            for name, each in ruleset.traits.items()
        },
        **{
            key: getattr(ruleset, key)
            for key in ("inputs", "state", "turn", "areas", "surroundings", "spells", "rests", "heroes")
        },
    )


def _fingerprint(pared: Ruleset) -> object:
    """As good as its `repr`, but quicker."""
    owners: list[Ruleset | Action] = [pared, *pared.actions.values()]
    bare = {name: replace(each, inputs={}) for name, each in pared.actions.items()}
    inputs = [{name: shown(spec) for name, spec in each.inputs.items()} for each in owners]
    return replace(pared, inputs={}, actions=bare), inputs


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
