"""What a form says under its fields: how it read the text, or what is wrong with it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from ..errors import InputError, RulesError, quote, shorten
from ..figures import decimal
from ..inputs import as_text
from ..model import Action, Input, Ruleset
from ..notation import Dice
from ..scope import Scope
from .markup import escape, notice
from .update import Update

_Read = TypeVar("_Read")
Pairs = Sequence[Sequence[str]]


def read_pairs(pairs: Pairs, read: Callable[[dict[str, str]], _Read]) -> _Read:
    """Reads the names and texts of a form or a link, in which a name may come twice."""
    typed: dict[str, str] = {}
    faults = {
        name: f"The link gives it twice, as {quote(typed[name])} and as {quote(text)}."
        for name, text in pairs
        if typed.setdefault(name, text) != text
    }
    try:
        values = read(typed)
    except InputError as error:
        raise InputError(error.faults | faults) from None
    if faults:
        raise InputError(faults)
    return values


def fault_update(error: InputError, specs: Mapping[str, Input], label: Callable[[str], str]) -> Update:
    lines, slots = [], {}
    for name, fault in error.faults.items():
        if name in specs:
            lines.append(f"{label(name)}: {fault}")
            slots[f"field:{name}"] = f'<span class="ro-fault">{escape(fault)}</span>'
        else:
            lines.append(f"The link sets {quote(shorten(name))}. {fault}")
    slots["answer"] = notice("Check what you entered", lines[:4], "fault")
    return {"state": "error", "slots": slots, "invalid": list(error.faults)}


def error_update(error: RulesError, ruleset: Ruleset, action: Action) -> Update:
    if isinstance(error, InputError):
        fill = Scope(ruleset, action).fill
        return fault_update(
            error, action.inputs, lambda name: side_label(name, fill(action.inputs[name].label))
        )
    return {
        "state": "error",
        "invalid": [],
        "slots": {"answer": notice("No odds for this", [str(error)], "fault")},
    }


def side_label(name: str, label: str) -> str:
    """A field's label where the heading of its group isn't in sight."""
    side = {"you": "You", "foe": "Foe"}.get(name.partition(".")[0])
    return f"{label} ({side.lower()})" if side else label


def readings_update(values: Mapping[str, Any], specs: Mapping[str, Input], pairs: Pairs) -> Update:
    slots, settled = {}, {}
    for name, text in pairs:
        value, spec = values[name], specs.get(name)
        if isinstance(value, Dice):
            slots[f"field:{name}"] = _reading(value, text, _label_clashes(name, value, values, specs))
        elif spec and (spec.options or spec.type == "flag"):
            settled[name] = as_text(value)
    return {"slots": slots, "settled": settled}


def _reading(dice: Dice, text: str, warnings: list[str]) -> str:
    if dice.constant is None:
        said = f"Read as {dice.read_as}: {decimal(dice.mean)} on average."
    else:
        said = "" if text.strip().removeprefix("+") == str(dice.constant) else f"Read as {dice.read_as}."
    return escape(said) + "".join(
        f' <span class="ro-aside">{escape(note)}</span>' for note in (*dice.notes, *warnings)
    )


def _label_clashes(name: str, dice: Dice, values: Mapping[str, Any], specs: Mapping[str, Input]) -> list[str]:
    """A damage type typed after the dice is only a label, which matters where the form asks for one too."""
    side = name.partition(".")[0] + "."
    return [
        f"“{label}” is only a label here: the odds use {spec.label}, which is {spec.options[values[other]]}."
        for label in dice.labels
        for other, spec in specs.items()
        if other.startswith(side) and spec.type == "choice" and label in spec.options
        if values.get(other, label) != label
    ]
