"""Finds the house rules that can't be moved to a newer base game, as it has changed in the same place."""

from collections.abc import Iterator

from ...errors import shorten
from ...language.model import Action, Ruleset
from ..drafts import Draft
from ..faults import Fault, Faults
from ..marks import keys_of
from ..sides import SIDED_TABLES, with_both_sides
from ..yaml.nodes import Node, same
from ..yaml.templates import Templates
from .reading import OldGame

#: The house's words replace the base's, however those have changed. Examples add up.
_HARMLESS = (
    *("format", "extends", "standalone", "source", "examples"),
    *("title", "summary", "text", "label", "help", "glance", "keywords"),
)
#: The keys under which the house and the base game can each add entries of their own.
_TABLES = (*keys_of(Ruleset), *keys_of(Action), *SIDED_TABLES, "templates", "advantage", "disadvantage")
#: The keys on which the meaning of those beside them depends.
_DECIDING = ("kind", "type")
_NAMING = ("constants", "values", "inputs")

_GONE = "is no longer in the base game"
_CHANGED = "has changed in the base game too"
_TAKEN = "now means something else in the base game"


def conflicts(changes: Draft, before: Draft, now: Draft) -> list[Fault]:
    """The `changes` were made to `before`. All three are in today's format."""
    was, has = _owners(before), _owners(now)
    found: list[tuple[Node, tuple[str, ...], str]] = []
    for owner, node in {"": changes.head, **changes.actions}.items():
        route = (owner,) if owner else ()
        if not owner:  # a constant set here reaches the actions that define it
            node = node.without("constants")
            found += _constants(changes.head["constants"], was, has)
        found += _walk(node, was.get(owner), has.get(owner), route)
        known = _names(was, owner)
        found += [
            (entry, (*route, table, name), _TAKEN)
            for table in _NAMING
            for name, entry in (changes.actions[owner] if owner else changes.head)[table].entries.items()
            if name not in known and name in _names(has, owner)
        ]
    found += _out_of_reach(changes, before, now)
    return sorted(
        {Fault(*node.place, f"“{' > '.join(map(shorten, route))}” {why}.") for node, route, why in found}
    )


def _out_of_reach(changes: Draft, before: Draft, now: Draft) -> Iterator[tuple[Node, tuple[str, ...], str]]:
    """A change to something shared, which an action that it used to reach no longer uses."""
    games = OldGame(before), OldGame(now)
    for table in ("constants", "values", "templates"):
        for name, change in changes.head[table].entries.items():
            for action in sorted(before.actions.keys() & now.actions.keys()):
                was, has = (name in game.names_behind_odds(action) for game in games)
                if was and not has and change.value is not None:
                    yield change, (table, name), f"is no longer used by the base game's “{action}”"


def _owners(draft: Draft) -> dict[str, Node]:
    """The head, with all of its inputs written out, and the actions."""
    head = Templates(draft.head["templates"], Faults()).expand(draft.head.without("templates"))
    return {"": draft.head.having({"inputs": with_both_sides(head, Faults())["inputs"]}), **draft.actions}


def _names(owners: dict[str, Node], owner: str) -> set[str]:
    """Those that a name of this owner's would meet."""
    nodes = [node for name, node in owners.items() if not owner or name in ("", owner)]
    return {name for node in nodes for table in _NAMING for name in node[table].entries}


def _constants(
    changes: Node, was: dict[str, Node], has: dict[str, Node]
) -> Iterator[tuple[Node, tuple[str, ...], str]]:
    for name, change in changes.entries.items():
        old, new = (
            {
                repr(each["constants"][name].plain())
                for each in owners.values()
                if name in each["constants"].entries
            }
            for owners in (was, has)
        )
        if old and old != new and new != {repr(change.plain())}:
            yield change, ("constants", name), _CHANGED if new else _GONE


def _walk(
    change: Node, was: Node | None, has: Node | None, route: tuple[str, ...]
) -> Iterator[tuple[Node, tuple[str, ...], str]]:
    if route and _is_harmless(change, route):
        return
    if has is None:
        if was is not None:
            yield change, route, _GONE
    elif (
        same(change, has)
        or (was and (same(was, has) or change.value is None))
        or (change.value == "" and has.entries)
    ):
        return
    elif was is None and not (route[-1] in _TABLES and change.entries and "summary" not in change.entries):
        yield change, route, _TAKEN
    elif not isinstance(change.value, dict) or (
        was and any(was[key].text != has[key].text for key in _DECIDING)
    ):
        yield change, route, _CHANGED
    else:
        for key, each in change.entries.items():
            yield from _walk(each, was.entries.get(key) if was else None, has.entries.get(key), (*route, key))


def _is_harmless(change: Node, route: tuple[str, ...]) -> bool:
    """An action or an input may have one of those keys as its id, as Help does."""
    is_id = (change.entries and route[-1] not in ("source", "glance")) or set(route[-2:-1]) & set(_NAMING)
    return route[-1] in _HARMLESS and not is_id
