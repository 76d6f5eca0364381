"""The kinds that span turns. Each is a `battle` with blanks, written in `kinds/battles/`.

There `$slot` is what the author gave, `$?slot` is whether they gave it, and `from: $slot` merges one in.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ..errors import quote
from .faults import Faults, Place
from .yaml import shapes
from .yaml.nodes import BROKEN, Node
from .yaml.reader import read_yaml

BATTLE = "battle"
FOLDER = Path(__file__).parent / "kinds" / "battles"
_BLANK = re.compile(r"\$(\??)(\w+)")


@cache
def battle_kinds() -> dict[str, Node]:
    faults = Faults()
    kinds = {
        path.stem: read_yaml(path, path.read_text(encoding="utf-8"), faults)
        for path in sorted(FOLDER.glob("*.yaml"))
    }
    faults.raise_any()
    return kinds


def spans_turns(kind: str) -> bool:
    return kind == BATTLE or kind in battle_kinds()


def as_battle(name: str, roll: Node, faults: Faults) -> Node:
    """The roll's slots as those of a `battle`, without its `kind`."""
    kind, written = battle_kinds().get(roll["kind"].text), roll.without("kind")
    if kind is None:
        return written
    defaults = kind["slots"].entries
    given = shapes.respell(written, [*defaults, "explained"], faults).entries
    missing = [
        slot
        for slot, default in defaults.items()
        if default.value is None and not given.get(slot, default).value
    ]
    for slot in missing:
        faults.add(roll.place, f"{quote(name)} needs the key {quote(slot)}.")
    if missing:
        return BROKEN
    slots = {slot: given.get(slot) or Node(default.value, roll.place) for slot, default in defaults.items()}
    battle = _filled(kind[BATTLE], slots, roll.place) or BROKEN
    return battle.having({"explained": given["explained"]}) if "explained" in given else battle


def _filled(node: Node, slots: Mapping[str, Node], place: Place) -> Node | None:
    """None for what rests on a slot that was left empty."""
    if not isinstance(node.value, dict):
        if whole := re.fullmatch(r"\$(\w+)", node.text):
            return slots[whole[1]] if slots[whole[1]].value else None
        blank = _BLANK.search(node.text)
        return Node(_text(node.text, slots), slots[blank[2]].place if blank else place)
    entries: dict[str, Node] = {}
    for key, each in node.value.items():
        filled = _filled(each, slots, place)
        if key != "from":
            name = _text(key, slots)
            # A blank among the keys must name an input, which a formula doesn't.
            if filled and (name == key or (re.fullmatch(r"[\w.]+", name) and name not in ("true", "false"))):
                entries[name] = filled
        elif filled is None and not entries:
            return None
        elif filled and not isinstance(filled.value, dict):
            return filled
        elif filled:
            entries, place = entries | filled.entries, filled.place
    return Node(entries, place)


def _text(text: str, slots: Mapping[str, Node]) -> str:
    def fill(blank: re.Match[str]) -> str:
        given = slots[blank[2]]
        if blank[1]:
            return "true" if given.value else "false"
        return given.text if re.fullmatch(r"[\w.]+", given.text) else f"({given.text or '[]'})"

    return _BLANK.sub(fill, text)
