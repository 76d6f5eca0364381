"""The names by which a formula asks about the rest of the battle, such as `holder.size`.

Each is a value of the game, defined as it is for two creatures alone. A battle gives it its true value.
"""

from .model import Input, Ruleset

#: The hidden input that brings those values from the table to a page, and so to its link.
SURROUNDINGS = "surroundings"
DISTANCE, MADE, HARM, CRITICAL = "battle.distance", "battle.made", "battle.harm", "battle.critical"
#: In feet. Creatures start this far apart, unless they are told otherwise.
BESIDE = 5
#: One of `allies`, picked at random.
BYSTANDER = "bystander"

_NUMBER = Input(label="", type="number", min=-(10**6), max=10**6)
_LIST = Input(label="", type="list", min=-(10**6), max=10**6, optional=True)


def when_alone(name: str, foe_input: Input | None) -> str:
    """Its formula with nobody else about. Empty if it isn't such a name. `foe_input` has its key."""
    group, _, key = name.partition(".")
    if name in (DISTANCE, MADE, HARM, CRITICAL):
        return str(BESIDE) if name == DISTANCE else "0"
    if group in ("allies", "enemies"):
        return "0" if key == "count" else "[]" if foe_input and foe_input.type == "number" else ""
    formulas = {
        "holder": "foe.{}",
        BYSTANDER: "foe.{}",
        "yours": "foe.{}",
        "theirs": "you.{}",
        "given": "count(foe.{})",
    }
    return formulas.get(group, "").format(key) if foe_input else ""


def spec_of(ruleset: Ruleset, name: str) -> Input:
    """How its value is read from text."""
    group, _, key = name.partition(".")
    if group in ("holder", BYSTANDER, "yours", "theirs"):
        return ruleset.inputs[f"foe.{key}"]
    return _LIST if group in ("allies", "enemies") and key != "count" else _NUMBER
