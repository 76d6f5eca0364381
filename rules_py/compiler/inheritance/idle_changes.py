"""Finds what a house rule changes or adds for the whole game, and that still reaches no rule."""

from collections.abc import Iterator

from ...errors import quote
from ...language.model import swap_side
from ..derive import names_reached
from ..faults import Place
from ..game import Game
from ..yaml.nodes import Node, Route
from .unused_changes import templates_reached

_ADDING = " To add to it, write “plus”, as in plus: {the reason: 2 if CONDITION else 0}."


def idle_changes(game: Game) -> Iterator[tuple[Place, str]]:
    written, base = game.draft.written, game.base
    if written and base and not game.old:
        yield from _overridden_keys(game, [written.head, *written.actions.values()], base)
        yield from _overridden_values(game, written.head)
        yield from _unread_inputs(game, written.head, base)
        for name, node in written.actions.items():
            yield from _unread_own_inputs(game, name, node, base)


def _texts(node: Node, route: Route = ()) -> Iterator[tuple[Route, Node]]:
    """Each text or list under a mapping, with the keys that lead to it."""
    for key, each in node.entries.items():
        if each.entries:
            yield from _texts(each, (*route, key))
        elif each.value and key != "like":
            yield (*route, key), each


def _places(roots: list[Node]) -> set[Place]:
    seen, waiting = {id(each): each for each in roots}, list(roots)
    for node in waiting:
        for each in node.value if isinstance(node.value, list) else node.entries.values():
            if id(each) not in seen:
                seen[id(each)] = each
                waiting.append(each)
    return {node.place for node in seen.values()}


def _overridden_keys(game: Game, files: list[Node], base: Game) -> Iterator[tuple[Place, str]]:
    """A node keeps its place through every merge, so a key whose place is nowhere left has been replaced."""
    changes = [each for file in files for each in _texts(file["templates"])]
    if not changes:
        return
    inherited = {
        name for each in (base.draft.head, *base.draft.actions.values()) for name in each["templates"].entries
    }
    # A trait is written out apart from the rest, and isn't kept.
    in_traits = templates_reached(game, game.draft.head["traits"])
    left = _places([game.head, *game.nodes.values()])
    for (template, *keys), node in changes:
        if keys and template in inherited and template not in in_traits and node.place not in left:
            key = quote(".".join(map(str, keys)))
            told = f"This changes nothing: all that is like {quote(str(template))} sets its own {key}."
            yield node.place, told + _ADDING * (keys[-1] in ("bonus", "dice"))


def _overridden_values(game: Game, head: Node) -> Iterator[tuple[Place, str]]:
    ruleset = game.ruleset
    actions = [*ruleset.actions.values(), *[each.action for each in ruleset.traits.values() if each.action]]
    for name, node in head["values"].entries.items():
        if node.value and (owners := [each.id for each in actions if name in each.values]):
            others = (each for each in actions if each.id not in owners)
            if name not in game.head["state"].words() and not any(
                name in names_reached(ruleset, each) for each in others
            ):
                told = f"This changes nothing: each action that reads {quote(name)} has its own."
                yield node.place, f"{told} Set it in the action, such as {quote(owners[0])}."


def _unread_inputs(game: Game, head: Node, base: Game) -> Iterator[tuple[Place, str]]:
    ruleset = game.ruleset
    added = {name: node for name, node in head["inputs"].entries.items() if node.value}
    added |= {f"you.{key}": node for key, node in head["creature"].entries.items() if node.value}
    actions = [*ruleset.actions.values(), *[each.action for each in ruleset.traits.values() if each.action]]
    for name, node in added.items():
        spec, both = ruleset.inputs.get(name), {name, swap_side(name)}
        if spec is None or spec.means or name in base.ruleset.inputs or name in ruleset.state:
            continue
        if any(both & each.inputs.keys() for each in actions):
            continue
        # Spells, heroes, rests and budgets name a creature's numbers too.
        elsewhere = game.head.without("inputs", "values").words()
        if not any(word.rpartition(".")[2] == name.rpartition(".")[2] for word in elsewhere):
            yield node.place, f"No rule reads {quote(name)}, so no page shows it and it changes no odds."


def _unread_own_inputs(game: Game, name: str, written: Node, base: Game) -> Iterator[tuple[Place, str]]:
    action, old = game.ruleset.actions.get(name), base.ruleset.actions.get(name)
    if action is None or action.rolls:  # a battle passes its inputs on
        return
    for key, node in written["inputs"].entries.items():
        is_new = key in action.inputs and key not in game.ruleset.inputs and not (old and key in old.inputs)
        if is_new and key not in names_reached(game.ruleset, action):
            yield node.place, f"No formula of {quote(name)} reads {quote(key)}, so it changes no odds."
