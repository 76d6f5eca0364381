"""Where an action's rule differs from its base's, found without working out any odds."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...language.formula import parse
from ...language.inputs import RULING, default_text
from ...language.model import Action, Ruleset
from ...language.program import Say, all_steps, formulas_of
from ...language.scope import Scope
from ...language.trees import Tree, leaves
from ...records import replace


class Difference(NamedTuple):
    in_odds: bool
    in_effects: bool
    #: The inputs that the changed formulas read, the likeliest to bring out the change first.
    suspects: list[str]
    #: What those formulas ask of the rest of a battle, such as `allies.count`.
    surroundings: list[str]


class _Formulas(NamedTuple):
    own: list[Tree]
    #: Of each named value, constant and ruling that those rest on.
    meanings: dict[str, Tree]

    @property
    def every(self) -> list[Tree]:
        return [*self.own, *self.meanings.values()]

    def mentions(self) -> Counter[str]:
        return Counter(name for tree in self.every for name in leaves(tree, "name"))


def difference(ruleset: Ruleset, base: Ruleset, action_id: str) -> Difference:
    """For an action that both games have."""
    new, old = (Scope(each, each.actions[action_id]) for each in (ruleset, base))
    now, was = (_with_meanings(each, _of_odds(each.ruleset.actions[action_id])) for each in (new, old))
    does, did = (_with_meanings(each, _of_effects(each.ruleset.actions[action_id])) for each in (new, old))
    # A value that only the odds and the effects share is told of once, with the odds.
    in_effects = does.own != did.own or any(
        did.meanings.get(name) != tree for name, tree in does.meanings.items() if name not in now.meanings
    )
    in_effects |= ruleset.actions[action_id].effects != base.actions[action_id].effects
    if now == was:
        return Difference(False, in_effects, [], [])
    names = _suspects(new, now, was) + _suspects(old, was, now)
    return Difference(
        True,
        in_effects,
        [name for name in dict.fromkeys(names) if name in new.inputs],
        sorted(set(_changed_names(new, now, was)).intersection(ruleset.surroundings)),
    )


def battles_differ(ruleset: Ruleset, base: Ruleset) -> bool:
    """In what no single action holds: turns, conditions, traits, spells and rests."""
    parts = ("turn", "areas", "state", "rests")
    if any(getattr(ruleset, part) != getattr(base, part) for part in parts):
        return True
    spells, old_spells = (
        {name: replace(spell, text="") for name, spell in each.spells.items()} for each in (ruleset, base)
    )
    return spells != old_spells or _of_battles(ruleset) != _of_battles(base)


def _of_battles(ruleset: Ruleset) -> list[object]:
    texts = [*ruleset.turn.values()]
    for each in ruleset.state.values():
        texts += [each.unless, each.chance, each.held_while, *each.changes.values()]
    found: list[object] = [_with_meanings(Scope(ruleset), _parsed(texts))]
    for name, trait in ruleset.traits.items():
        if action := trait.action:
            formulas = _with_meanings(Scope(ruleset, action), _of_odds(action) + _of_effects(action))
            found.append((name, replace(trait, action=None), action.effects, formulas))
    for action in ruleset.actions.values():
        if action.rolls:
            scope = Scope(ruleset, action)
            found.append((action.rolls, action.state, _with_meanings(scope, _parsed(action.values))))
            found.append(action.constants)
    return found


def _parsed(texts: Iterable[str]) -> list[Tree]:
    return [parse(text).tree for text in texts if text]


def _of_odds(action: Action) -> list[Tree]:
    steps = [step for step in all_steps(action.program.steps) if not isinstance(step, Say)]
    trees = [tree for step in steps for tree in formulas_of(step)]
    trees += [tree for each in action.program.figures.values() for tree in (each.value, each.given)]
    texts = [*action.forbidden.values(), *[each.adds_up_to for each in action.amounts.values()]]
    texts += [text for each in (action.chances | action.amounts).values() for text in each.suppose.values()]
    texts += [text for each in action.changes for text in (each.condition, each.formula)]
    return trees + _parsed(texts)


def _of_effects(action: Action) -> list[Tree]:
    return _parsed(
        text
        for each in action.effects.values()
        for text in (each.when, each.approach, each.push, *(each.set | each.lower | each.heal).values())
    )


def _meaning(scope: Scope, name: str) -> Tree | None:
    if name.startswith(RULING) and name in scope.inputs:
        return "value", default_text(scope.inputs[name])
    constant = (scope.action and scope.action.constants.get(name)) or scope.ruleset.constants.get(name)
    return scope.definition(name) or (parse(constant).tree if constant else None)


def _with_meanings(scope: Scope, own: list[Tree]) -> _Formulas:
    meanings: dict[str, Tree] = {}
    waiting = list(own)
    for tree in waiting:
        for name in leaves(tree, "name"):
            if name not in meanings and (meaning := _meaning(scope, name)):
                meanings[name] = meaning
                waiting.append(meaning)
    return _Formulas(own, meanings)


def _behind(scope: Scope, trees: Iterable[Tree]) -> list[str]:
    """The names in these, and then those that they rest on, the nearest first."""
    found = _with_meanings(scope, list(trees))
    return list(dict.fromkeys(name for tree in found.every for name in leaves(tree, "name")))


def _changed_names(scope: Scope, these: _Formulas, others: _Formulas) -> list[str]:
    """Behind the names that these mention more often. A kind's own values only pass an author's on."""
    return _behind(
        scope, [("name", name) for name in these.mentions() - others.mentions() if ":" not in name]
    )


def _suspects(scope: Scope, these: _Formulas, others: _Formulas) -> list[str]:
    known = set(others.every)
    redefined = {name for name, tree in these.meanings.items() if others.meanings.get(name) != tree}
    changed = [tree for tree in these.every if tree not in known]
    changed += [tree for tree in these.every if redefined.intersection(leaves(tree, "name"))]
    return _changed_names(scope, these, others) + _behind(scope, changed)
