"""Moves a fault that a house rule causes in the base game's files to the line that causes it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..building import build
from ..checks.running import running_faults
from ..derive import names_reached
from ..drafts import Draft
from ..faults import Fault, Faults, Place
from ..game import Game
from ..yaml.nodes import Node

#: Each trial builds the whole game, and may run it.
MAX_TRIALS = 8


class _Change(NamedTuple):
    #: Empty for a change to the game itself.
    action: str
    #: A key, or a table and one of its keys.
    keys: tuple[str, ...]
    place: Place


def moved_to_causes(game: Game, caused: set[Fault], found: set[Fault], *, was_run: bool = True) -> set[Fault]:
    """The faults `caused` in the base's files, each at the change behind it. `found` has all the game's.

    Unless the game `was_run` to find them, nothing is solved.
    """
    written, base = game.draft.written, game.base
    assert written and base
    changes = list(_changes(written))
    trials: dict[_Change, set[Fault]] = {}

    def mends(change: _Change, fault: Fault) -> bool:
        if change not in trials and len(trials) < MAX_TRIALS:
            trials[change] = _faults_with(_undone(written, change), game.ruleset.id, base, was_run)
        # A new fault may only be hiding this one.
        return change in trials and trials[change] <= found - {fault}

    moved = set()
    for fault in sorted(caused):
        suspects = _likeliest_first(changes, fault, game)
        cause = next((each for each in suspects if len(suspects) == 1 or mends(each, fault)), None)
        place = (cause or suspects[0]).place if suspects else written.head.place_of("extends")
        lead = "This change breaks" if cause else "These house rules break"
        where = f"{fault.path.parent.name}/{fault.path.name}, line {fault.line}"
        moved.add(Fault(*place, f"{lead} the base game ({where}). {fault.message}"))
    return moved


def _changes(written: Draft) -> Iterator[_Change]:
    for action, owner in {"": written.head.without("format", "extends"), **written.actions}.items():
        if owner.value is None:
            yield _Change(action, (), owner.place)
        for key, node in owner.entries.items():
            yield from (_Change(action, (key, name), each.place) for name, each in node.entries.items())
            if not node.entries and node.value != "" and key not in ("title", "summary", "text"):
                yield _Change(action, (key,), node.place)


def _likeliest_first(changes: list[_Change], fault: Fault, game: Game) -> list[_Change]:
    said = set(re.findall(r"[\w-]+", fault.message)) | set(re.findall(r"\w+\.\w+", fault.message))
    action = game.ruleset.actions.get(fault.path.stem)
    used = names_reached(game.ruleset, action) if action else set()

    def distance(change: _Change) -> tuple[bool, ...]:
        name = change.keys[-1] if change.keys else change.action
        return name not in said, change.action != fault.path.stem, name not in used

    return sorted(changes, key=distance)


def _dropped(node: Node, keys: tuple[str, ...]) -> Node:
    first, *rest = keys
    return node.having({first: node[first].without(*rest)}) if rest else node.without(first)


def _undone(written: Draft, change: _Change) -> Draft:
    if not change.action:
        return replace(written, head=_dropped(written.head, change.keys))
    actions = dict(written.actions)
    if change.keys:
        actions[change.action] = _dropped(actions[change.action], change.keys)
    else:
        del actions[change.action]
    return replace(written, actions=actions)


def _faults_with(written: Draft, name: str, base: Game, run: bool) -> set[Fault]:
    faults = Faults()
    game = build(name, written, base, faults)
    return faults.found | running_faults(game) if game and run else faults.found
