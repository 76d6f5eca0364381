"""From format 2 to 3: the kinds that span turns are all played as one battle, which has other slots."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..drafts import Draft
from ..yaml.nodes import Node
from .duel import as_moves
from .formulas import FALSE, either, flag
from .hold import with_condition
from .reading import OldGame, patched, with_action


def play_as_battles(draft: Draft) -> Draft:
    game = OldGame(draft)
    for page, key, roll in game.rolls():
        kind = roll["kind"].text
        if kind in ("duel", "hold"):
            changes, roll = (as_moves if kind == "duel" else with_condition)(game, page, roll)
            action = _with_rolls_written_out(game, draft.actions[page])
            action = patched(action, changes | {"rolls": {key: roll}})
            draft = replace(draft, actions=draft.actions | {page: _before_rolls(action, draft.actions[page])})
        elif kind in _CHANGES and (changes := _CHANGES[kind](game, roll)):
            draft = with_action(draft, page, {"rolls": {key: changes}})
    return _without_spent_templates(game.draft, draft)


def _fight(game: OldGame, roll: Node) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for slot in ("moves", "foe_moves"):
        for at, (name, move) in enumerate(roll[slot].entries.items()):
            change: dict[str, Any] = {}
            if move["routine"].text:
                word = either(flag(move["routine"], FALSE), "'always'", "'never'" if at else "'if_best'")
                change["routine"] = word if " " in word else word.strip("'")
            # An input that counts the moves is now 1 in each of them, unless it is supposed.
            count = move["one_of"].text
            is_plain = slot == "moves" and not move["swap"].text and count not in move["suppose"].entries
            if is_plain and count in game.inputs_read(move["action"].text):
                change["suppose"] = {count: count}
            if change:
                changes.setdefault(slot, {})[name] = change
    if not roll["foe_moves"].value:  # with none, the foe would now have yours
        changes["foe_moves"] = {"wait": {"label": "Do nothing", "when": FALSE}}
    return changes


def _attrition(game: OldGame, roll: Node) -> dict[str, Any]:
    """Its tries followed no condition, and none would end there."""
    return {
        slot: {"effects": Node({}, roll[slot].place)}
        for slot in ("each", "otherwise")
        if any(
            each["set"].entries for each in game.action(roll[slot]["action"].text)["effects"].entries.values()
        )
    }


_CHANGES = {"fight": _fight, "attrition": _attrition}


def _with_rolls_written_out(game: OldGame, action: Node) -> Node:
    """Otherwise a template would bring the old slots back."""
    if "like" in action.entries:
        own = {key: each for key, each in action.entries.items() if key == "templates"}
        return game.expanded(action, action).having(own)
    has_like = "like" in action["rolls"].entries
    return action.having({"rolls": game.expanded(action["rolls"], action)}) if has_like else action


def _before_rolls(action: Node, old: Node) -> Node:
    """New tables go where an author would write them."""
    keys = [key for key in action.entries if key in old.entries or key == "rolls"]
    keys[keys.index("rolls") : keys.index("rolls")] = [key for key in action.entries if key not in keys]
    return replace(action, value={key: action[key] for key in keys})


def _likes(node: Node) -> Iterator[str]:
    yield node["like"].text
    for each in node.value if isinstance(node.value, list) else node.entries.values():
        yield from _likes(each)


def _without_spent_templates(old: Draft, new: Draft) -> Draft:
    """Those that have been written out for the last time."""

    def used(draft: Draft) -> set[str]:
        return {name for node in (draft.head, *draft.actions.values()) for name in _likes(node)}

    def tidied(owner: Node) -> Node:
        if not spent & owner["templates"].entries.keys():
            return owner
        rest = owner["templates"].without(*spent)
        return owner.having({"templates": rest}) if rest.entries else owner.without("templates")

    while spent := used(old) - used(new):
        actions = {name: tidied(each) for name, each in new.actions.items()}
        old, new = new, replace(new, head=tidied(new.head), actions=actions)
    return new
