"""Merges house rules over the game that they extend."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from ...errors import quote, suggest
from ...language.inputs import RULING
from ..drafts import Draft
from ..faults import Faults
from ..sides import input_names
from ..yaml.nodes import BROKEN, Node, merge
from .lookalike_keys import folded, report_lookalike

HOUSE_RULES = " (house rules)"
#: The key without which an entry of each table can only be meant as a change to an inherited one.
_NEEDED = (
    dict.fromkeys(("inputs", "chances", "amounts"), "label")
    | dict.fromkeys(("rulings", "terms", "actions"), "title")
    | {"creature": "type"}
)


def extend(base: Draft, house: Draft, faults: Faults) -> Draft:
    removed = [name for name, action in house.actions.items() if action.value is None]
    for name in removed:
        if name not in base.actions:
            advice = suggest(name, base.actions)
            faults.add(house.actions[name].place, f"There is no action {quote(name)} to remove.", advice)
    base = without_removed(base, house)
    head, actions = _spread_constants(base, house)
    for table in ("creature", "inputs", "rulings", "terms"):
        if changes := head[table].entries:
            known = base.head[table].entries
            if table == "inputs":
                known = input_names(head.without("inputs")) | input_names(base.head)
            changes = only_complete(table, changes, known, faults)
            head = head.having({table: head[table].having(changes)})
    if "title" not in head.entries and (title := base.head["title"]).text:
        head = head.having(
            {"title": replace(title, value=title.text.removesuffix(HOUSE_RULES) + HOUSE_RULES)}
        )
    spellings = {folded(name): name for name in base.actions}
    for name, action in only_complete("actions", house.actions, base.actions, faults).items():
        if name in removed:
            continue
        if name not in actions and (lookalike := spellings.get(folded(name))):
            report_lookalike(name, lookalike, action, faults)
            actions[name] = BROKEN
        else:
            actions[name] = _merge_action(actions[name], action) if name in actions else action
    merged = Draft(merge(base.head.without("standalone"), head), actions, house.files, house)
    _check_unused(base, house, merged, faults)
    return merged


def without_removed(base: Draft, house: Draft) -> Draft:
    """The base game without the actions that the house rules remove, nor any link to what they remove."""
    actions = [name for name, action in house.actions.items() if action.value is None]
    rulings = [RULING + name for name in _removed("rulings", base, house)]
    return _without_pages(base, actions + _removed("terms", base, house) + rulings)


def _removed(table: str, base: Draft, house: Draft) -> list[str]:
    changes = house.head[table].entries
    return [name for name in base.head[table].entries if name in changes and changes[name].value is None]


def is_partial(table: str, node: Node) -> bool:
    """Whether an entry of this table can't stand alone."""
    if table not in _NEEDED:
        return False
    return node.value == "" or (
        isinstance(node.value, dict) and not node.value.keys() & {_NEEDED[table], "like"}
    )


def only_complete(
    table: str, changes: dict[str, Node], inherited: dict[str, Node], faults: Faults
) -> dict[str, Node]:
    """An entry that changes nothing inherited, and can't stand alone, most likely has a misspelt id."""
    checked, noun = dict(changes), "number" if table == "creature" else table.removesuffix("s")
    for name, node in changes.items():
        if name not in inherited and name != "like" and is_partial(table, node) and node is not BROKEN:
            faults.add(
                node.place,
                f"The game has no {noun} {quote(name)}, and a new one needs the key “{_NEEDED[table]}”.",
                suggest(name, inherited) if inherited else "",
            )
            checked[name] = BROKEN
    return checked


def _merge_action(base: Node, house: Node) -> Node:
    """Examples add up, as the base's are dropped only where they no longer hold."""
    inherited, own = base["examples"].value, house["examples"]
    if isinstance(inherited, list) and isinstance(own.value, list):
        house = house.having({"examples": replace(own, value=inherited + own.value)})
    return merge(base, house)


def _spread_constants(base: Draft, house: Draft) -> tuple[Node, dict[str, Node]]:
    """A constant that the base defines only inside actions is changed there."""
    head, actions = house.head, dict(base.actions)
    mentioned = words_used(house)
    for name, constant in house.head["constants"].entries.items():
        shared = base.head["constants"].entries.get(name)
        for each, action in actions.items():
            own = action["constants"].entries.get(name)
            # The very same node is one that an earlier house rule spread.
            if own and (shared is None or shared is own):
                constants = action["constants"].having({name: merge(own, constant)})
                actions[each] = action.having({"constants": constants})
                if shared is None and name not in mentioned:
                    head = head.having({"constants": head["constants"].without(name)})
    return head, actions


def _without_pages(base: Draft, removed: list[str]) -> Draft:
    """The base game without some actions, and with no mention of them or of some terms and rulings."""
    if not removed:
        return base

    def unlink(text: str) -> str:
        return re.sub(
            r"\[([^\[\]]*)\]\(([^()\s]*)\)", lambda link: link[1] if link[2] in removed else link[0], text
        )

    def unlisted(node: Node, key: str, prefix: str = "") -> Node:
        if not isinstance(listed := node[key].value, list):
            return node
        kept = [each for each in listed if prefix + each.text not in removed]
        return node.having({key: replace(node[key], value=kept)})

    head = unlisted(_rewritten(base.head, unlink), "order")
    for heading in head["overview"].entries:
        head = head.having({"overview": unlisted(head["overview"], heading)})
    actions = {}
    for name, action in base.actions.items():
        if name not in removed:
            filed = action.without("under") if action["under"].text in removed else action
            actions[name] = unlisted(_without_moves(_rewritten(filed, unlink), removed), "rulings", RULING)
    return replace(base, head=head, actions=actions)


def _without_moves(action: Node, removed: list[str]) -> Node:
    """A fight goes on without the moves whose actions are removed, but not without its ordinary attack."""
    for name, roll in action["rolls"].entries.items():
        for slot in ("moves", "foe_moves"):
            moves = list(roll[slot].entries.items())[1:]
            if lost := [each for each, move in moves if move["action"].text in removed]:
                roll = roll.having({slot: roll[slot].without(*lost)})
                action = action.having({"rolls": action["rolls"].having({name: roll})})
    return action


def _rewritten(node: Node, change: Callable[[str], str]) -> Node:
    if isinstance(node.value, list):
        return replace(node, value=[_rewritten(each, change) for each in node.value])
    if node.entries:
        return node.having({key: _rewritten(each, change) for key, each in node.entries.items()})
    return replace(node, value=change(node.text)) if "](" in node.text else node


def _texts(node: Node) -> Iterator[str]:
    yield node.text
    yield from (key for key in node.entries if "{" in key)
    for each in node.value if isinstance(node.value, list) else node.entries.values():
        yield from _texts(each)


def words_used(draft: Draft) -> set[str]:
    """All that could be the use of a name: each text, and each word in one."""
    texts = {text for node in (draft.head, *draft.actions.values()) for text in _texts(node)}
    return texts | set(re.findall(r"\w+(?:\.\w+)?", " ".join(texts)))


def _check_unused(base: Draft, house: Draft, merged: Draft, faults: Faults) -> None:
    """A misspelt constant would otherwise leave the base game's odds on show as the house's."""
    if BROKEN in (merged.head, *merged.actions.values()):
        return
    used = cache(lambda: words_used(merged))
    for table in ("constants", "values", "templates"):
        known = dict.fromkeys(
            name for node in (base.head, *base.actions.values()) for name in node[table].entries
        )
        for node in (house.head, *house.actions.values()):
            for name, entry in node[table].entries.items():
                if name not in known and name not in used() and entry.value is not None:
                    faults.add(
                        entry.place,
                        f"The base game has no {table.removesuffix('s')} {quote(name)} and nothing uses it, "
                        "so this changes nothing.",
                        suggest(name, known),
                    )
