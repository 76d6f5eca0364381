"""The only Python that knows earlier versions of a saved table. `storage/upgrade.js` matches it."""

from typing import Any

from .language.inputs import as_text

VERSION = 3
_SIDES = ("you", "foe")

Table = dict[str, Any]


def upgraded_table(table: Table) -> Table:
    """From any version so far. A damaged one raises a KeyError, a TypeError or an AttributeError."""
    for step in (_from_version_1, _from_version_2)[table["version"] - 1 :]:
        table = step(table)
    return table


def _from_version_1(table: Table) -> Table:
    """It had the numbers in use under `current`, and named copies under `saved`, by input id."""
    current = {name: as_text(text) for name, text in table["current"].items()}
    creatures, selected = [], {}
    for side in _SIDES:
        saved = [
            _creature(f"saved-{side}-{at}", each["name"], side, each["inputs"])
            for at, each in enumerate(table["saved"][side])
        ]
        typed = {name: text for name, text in current.items() if name.startswith(f"{side}.")}
        unnamed = _creature(side, "", side, typed)
        in_use = next((each for each in saved if each["numbers"] == unnamed["numbers"]), None)
        if typed and not in_use:
            saved.insert(0, in_use := unnamed)
        if in_use:
            selected[side] = in_use["id"]
        # It met one foe at a time, so the others wait outside the fight.
        creatures += [
            each if side == "you" or each is (in_use or saved[0]) else each | {"away": True} for each in saved
        ]
    rulings = {name: text for name, text in current.items() if not name.startswith(("you.", "foe."))}
    rest = {key: each for key, each in table.items() if key not in ("current", "saved")}
    return rest | {"version": 2, "creatures": creatures, "rulings": rulings, "selected": selected}


def _creature(key: str, name: str, side: str, inputs: dict[str, Any]) -> dict[str, Any]:
    numbers = {each.removeprefix(f"{side}."): as_text(text) for each, text in inputs.items()}
    return {"id": key, "name": name, "side": side, "numbers": numbers, "state": {}}


def _from_version_2(table: Table) -> Table:
    """Version 3 only added keys that a creature may lack."""
    return table | {"version": 3}
