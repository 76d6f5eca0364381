"""Restates old house rules in today's format, as the changes that they make to their upgraded base game."""

from dataclasses import replace
from pathlib import Path

from ..drafts import FORMAT, Draft
from ..faults import Faults
from ..inheritance.extending import extend, without_removed
from ..sides import SIDED_TABLES
from ..yaml.nodes import BROKEN, Node, merge, same
from .steps import upgraded

_NOTHING = Node({}, BROKEN.place)


def restated(house: Draft, base: Draft) -> Draft:
    """Both are in an old format. Whatever the upgrade leaves alone stays as the author wrote it."""
    # A change to one side's input means in every format what it always did.
    inputs = house.head["inputs"]
    patches = {
        name: node
        for name, node in inputs.entries.items()
        if name in base.head["inputs"].entries and "like" not in node.entries
    }
    rest = replace(house, head=house.head.having({"inputs": inputs.without(*patches)})) if patches else house
    old, merged = without_removed(base, house), extend(base, rest, Faults())
    drafts = rest, old, merged, upgraded(old), upgraded(merged)
    head = _carried("", *[each.head for each in drafts]) or house.head
    if patches:
        entries = (
            inputs.without(*inputs.entries.keys() - patches.keys()).having(head["inputs"].entries).entries
        )
        entries |= {
            name: merge(entries[name], node) for name, node in patches.items() if entries[name] is not node
        }
        head = head.having({"inputs": _in_order(replace(inputs, value=entries), house.files)})
    head = head.having({"format": replace(house.head["format"], value=str(FORMAT))})
    actions = {
        name: found
        for name in house.actions | drafts[-1].actions
        if (found := _carried(name, *[each.actions.get(name) for each in drafts]))
    }
    return replace(house, head=_in_order(head, house.files), actions=actions)


def _carried(key: str, *nodes: Node | None) -> Node | None:
    """The change to make under one key, if any.

    The nodes are the house's own, the base's and the two merged, and then those last two once upgraded.
    """
    own, old, merged, before, after = nodes
    if _alike(old, before) and _alike(merged, after):
        return own
    if after is None:
        return before and Node(None, (own or merged or before).place)
    if _alike(before, after):
        return None
    if before is None and own is None:
        return after
    if key == "examples" and before and isinstance(before.value, list) and isinstance(after.value, list):
        return replace(after, value=after.value[len(before.value) :])  # they add up
    if not isinstance(after.value, dict) or not isinstance((before or _NOTHING).value, dict):
        return after
    if key == "options" and before:  # only a whole list of them keeps its order
        return after.having({name: Node(None, after.place) for name in before.entries.keys() - after.entries})
    entries = {
        name: found
        for name in (own or _NOTHING).entries | after.entries | (before or _NOTHING).entries
        if (found := _carried(name, *[(each or _NOTHING).entries.get(name) for each in nodes]))
    }
    return Node(entries, (own or after).place) if entries or before is None else None


def _alike(one: Node | None, other: Node | None) -> bool:
    return same(one, other) if one and other else one is other


def _in_order(node: Node, files: frozenset[Path]) -> Node:
    """As the author's lines have them."""

    def lines(each: Node) -> list[tuple[int, int]]:
        own = [each.place[1:]] if each.place.path in files else []
        return own + [line for inner in each.entries.values() for line in lines(inner)]

    last = node.place[1:]
    places = {key: (last := min(lines(each), default=last)) for key, each in node.entries.items()}
    return replace(node, value={key: node[key] for key in sorted(places, key=places.__getitem__)})


def restated_alone(house: Draft, base: Draft) -> Draft:
    """Over a base game that is already upgraded, and whose old form is lost."""
    draft = upgraded(house)
    tables = {table: dict(draft.head[table].entries) for table in SIDED_TABLES}
    for table, other in (SIDED_TABLES, SIDED_TABLES[::-1]):
        for name in [name for name in tables[table] if name in base.head[other].entries]:
            tables[other][name] = tables[table].pop(name)
    filled = {
        table: replace(draft.head[table], value=entries) for table, entries in tables.items() if entries
    }
    return replace(draft, head=draft.head.without(*tables.keys() - filled.keys()).having(filled))
