"""From format 2 to 3: healing says that it heals, and a plan follows the effects of its first action."""

import re
from dataclasses import replace

from ..drafts import Draft
from ..yaml.nodes import Node
from .reading import OldGame, listed, patched, with_action


def follow_effects(draft: Draft) -> Draft:
    game = OldGame(draft)
    for name, action in draft.actions.items():
        for key, effect in action["effects"].entries.items():
            if (healing := _healing(game, name, effect)) is not effect:
                draft = with_action(draft, name, {"effects": {key: healing}})
    for name, plan in draft.head["compare"]["plans"].entries.items():
        if "like" not in plan.entries and _effects_decide(game, plan):
            changes = {"compare": {"plans": {name: plan.without("success", "sets")}}}
            draft = replace(draft, head=patched(draft.head, changes))
    return draft


def _healing(game: OldGame, action: str, effect: Node) -> Node:
    """Adding an amount to hit points took them past their maximum."""
    for name, formula in effect["set"].entries.items():
        terms = re.split(r"\s*\+\s*", formula.text.strip())
        if game.is_health(name) and len(terms) == 2 and terms.count(name) == 1:
            (added,) = set(terms) - {name}
            if added.isdecimal() or added in game.action(action)["amounts"].entries:
                rest = effect["set"].without(name)
                effect = effect.having({"set": rest}) if rest.entries else effect.without("set")
                effect = patched(effect, {"heal": {name: replace(formula, value=added)}})
    return effect


def _effects_decide(game: OldGame, plan: Node) -> bool:
    """The effects speak of each flag that the plan `sets`, or a house rule has taken them away."""
    written, flags = game.draft.actions.get(plan["first"].text), listed(plan["sets"])
    if not (written and flags and all(map(game.is_state, flags))):
        return False
    table = game.expanded(written, written)["effects"]
    effects = table.entries.values()
    if any(each.value is None or each["set"].value is None for each in (table, *effects)):
        return True
    return all(any(name in each["set"].entries for each in effects) for name in flags)
