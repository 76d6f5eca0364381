"""From format 2 to 3: an input whose side was guessed from its label now names its `twin`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...language.model import swap_side
from ..drafts import Draft
from ..yaml.nodes import SIDES, Node
from .reading import OldGame, is_true, listed, patched, with_action

#: The slots of each kind that hold an ask.
_ASKS = {"attrition": ("each", "otherwise"), "hold": ("seize", "escape", "reinforce")}


def name_twins(draft: Draft) -> Draft:
    """The guess was made only where the foe takes an action."""
    game, draft = OldGame(draft), _with_namesakes(draft)
    for page, route, ask in _swapped_asks(game):
        action = ask["action"].text
        for name, spec in game.inputs_read(action).items():
            is_passed = name not in (*ask["suppose"].entries, *listed(ask["hides"]))
            if not (is_passed and (twin := _guessed_twin(name, spec))):
                continue
            if spec["belongs_to"].text == "roll":  # it is nobody's number, so the page has to pass it on
                supposed: dict[str, object] = {"suppose": {name: twin}}
                for key in reversed(route):
                    supposed = {key: supposed}
                label = f"{spec['label'].text} (with you and the foe changed over)"
                own = {} if twin in game.inputs(page) else {twin: patched(spec, {"label": label})}
                draft = with_action(draft, page, {"inputs": own, "rolls": supposed})
            elif name in game.head["inputs"].entries:
                draft = replace(draft, head=patched(draft.head, {"inputs": {name: {"twin": twin}}}))
            else:
                draft = with_action(draft, action, {"inputs": {name: {"twin": twin}}})
    return draft


def _with_namesakes(draft: Draft) -> Draft:
    """An input that `belongs_to` you is the twin of the foe's input of the same name."""
    game = OldGame(draft)
    for action, owner in {"": game.head, **{name: game.action(name) for name in draft.actions}}.items():
        for name, spec in owner["inputs"].entries.items():
            twin = swap_side(f"{spec['belongs_to'].text}.{name}")
            if spec["belongs_to"].text in SIDES and twin in game.declared:
                change = {"inputs": {name: {"twin": twin}}}
                draft = (
                    with_action(draft, action, change)
                    if action
                    else replace(draft, head=patched(draft.head, change))
                )
    return draft


def _swapped_asks(game: OldGame) -> Iterator[tuple[str, tuple[str, ...], Node]]:
    for page, key, roll in game.rolls():
        for slot in _ASKS.get(roll["kind"].text, ()):
            if is_true(roll[slot]["swap"]):
                yield page, (key, slot), roll[slot]
        for slot in ("moves", "foe_moves") if roll["kind"].text == "fight" else ():
            for name, move in roll[slot].entries.items():
                if is_true(move["swap"]) or (slot == "foe_moves" and not move["swap"].text):
                    yield page, (key, slot, name), move


def _guessed_twin(name: str, spec: Node) -> str:
    if "." in name or spec["belongs_to"].text in SIDES or spec["place"].text == "rolled":
        return ""
    spoken = {word.lower()[:3] for word in re.findall(r"(?i)\b(?:your?|foe)\b", spec["label"].text)}
    return swap_side(f"{spoken.pop()}.{name}") if len(spoken) == 1 else ""
