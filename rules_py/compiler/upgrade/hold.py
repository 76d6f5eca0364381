"""From format 2 to 3: a hold's grips become a list that its own moves' effects change."""

from dataclasses import replace
from typing import Any

from ..yaml.nodes import Node
from .formulas import FALSE, TRUE, all_of, any_of, flag, negated
from .reading import OldGame, is_true, items, made, patched

_GONE = ("escape_input", "reinforce_input", "weaker_breaks")
_MOST_GRIP = 100_000


def with_condition(game: OldGame, page: str, roll: Node) -> tuple[dict[str, Any], Node]:
    """What its action gains, and the roll."""
    key = game.unused_key("grips_held")
    grips = f"foe.{key}"
    count, weakest = f"count({grips})", f"min({grips})"
    is_list = _takes_list(game, roll["escape"], roll["escape_input"])
    can_hold_two = is_list and bool(roll["weaker_breaks"].text)

    # Effects name the sides as their action does.
    on_seize, on_escape, on_reinforce = (
        f"you.{key}" if is_true(roll[slot]["swap"]) else grips for slot in ("seize", "escape", "reinforce")
    )
    grip, held, tighter = (roll[slot]["reads"].text for slot in ("seize", "escape", "reinforce"))
    landing = all_of(_given(game, roll["seize"], "amounts"), *_taking(game, roll["seize"]))
    loosened = all_of(f"count({on_escape}) > 1", roll["weaker_breaks"].text) if can_hold_two else FALSE
    freed = all_of(_given(game, roll["escape"], "chances"), negated(held), negated(loosened))
    seize = {"effects": {"hold": {"when": landing, "set": {on_seize: f"joined({on_seize}, {grip})"}}}}
    escape = {
        "when": f"{count} > 0",
        "swap": roll["escape"]["swap"].text or FALSE,
        "suppose": {roll["escape_input"].text: _at(roll["escape_input"], grips if is_list else weakest)},
        "effects": {
            "break_free": {"when": freed, "set": {on_escape: "[]"}},
            "loosen": can_hold_two and {"when": loosened, "set": {on_escape: f"highest({on_escape}, 1)"}},
        },
    }
    passed = f"[{weakest}]" if _takes_list(game, roll["reinforce"], roll["reinforce_input"]) else weakest
    others = f"highest({on_reinforce}, count({on_reinforce}) - 1)"
    reinforce = {
        "suppose": {roll["reinforce_input"].text: _at(roll["reinforce_input"], passed)},
        "effects": {
            "tighten": {
                "when": _given(game, roll["reinforce"], "amounts"),
                "set": {on_reinforce: f"joined({others}, {tighter})"},
            }
        },
    }
    asks = {
        slot: _as_move(roll[slot], changes)
        for slot, changes in (("seize", seize), ("escape", escape), ("reinforce", reinforce))
        if roll[slot].entries
    }
    condition = {"label": "Grips", "type": "list", "optional": TRUE}
    condition |= {"min": str(-_MOST_GRIP), "max": str(_MOST_GRIP)}
    gained: dict[str, Any] = {"conditions": {key: made(condition, roll.place)}}
    both = all_of(
        *[f"filled({roll[each].text})" if roll[each].text else FALSE for each in ("grip", "second_grip")]
    )
    if not can_hold_two and (two := any_of(flag(roll["second_hand"], FALSE), both)) != FALSE:
        gained["forbidden"] = {"These rules don't say how an escape fares against two grips.": two}
    head = made({"kind": roll["kind"], "condition": key}, roll.place)
    return gained, head.having(roll.without(*_GONE).entries | asks)


def _at(slot: Node, formula: str) -> Node:
    return replace(slot, value=formula, lines=())


def _as_move(ask: Node, changes: dict[str, Any]) -> Node:
    """A fault in its effects can only come from what it read."""
    effects = made(changes["effects"], ask.place_of("reads"))
    hidden = [each for each in items(ask["hides"]) if each.text not in changes.get("suppose", ())]
    if isinstance(ask["hides"].value, list):
        ask = ask.having({"hides": replace(ask["hides"], value=hidden)}) if hidden else ask.without("hides")
    return patched(ask.without("reads"), changes | {"effects": effects})


def _takes_list(game: OldGame, ask: Node, slot: Node) -> bool:
    spec = game.inputs(ask["action"].text).get(slot.text)
    return spec is not None and spec["type"].text == "list"


def _given(game: OldGame, ask: Node, table: str) -> str:
    return flag(game.action(ask["action"].text)[table][ask["reads"].text]["given"], TRUE)


def _taking(game: OldGame, ask: Node) -> list[str]:
    """A grip lands only where the effects that take it apply."""
    effects = game.action(ask["action"].text)["effects"].entries.values()
    return [
        flag(effect["when"], TRUE)
        for effect in effects
        if any(ask["reads"].text in each.words() for each in effect["set"].entries.values())
    ]
