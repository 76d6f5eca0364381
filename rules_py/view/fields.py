"""What a form says under its fields: how it read the text, or what is wrong with it."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from ..errors import READINGS_START, InputError, Reading, RulesError, quote, shorten
from ..language.inputs import as_text
from ..language.model import Action, Input, Ruleset
from ..language.scope import Scope
from ..language.seats import in_games_words
from ..notation import Dice
from ..wording import capitalize, decimal
from .markup import escape, notice
from .update import Update
from .words.cautions import cautions

#: How many characters are shown on each side of a fault.
_AROUND = 14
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
        raise InputError({**error.errors, **faults}) from None
    if faults:
        raise InputError(faults)
    return values


def _readings_html(readings: Sequence[Reading]) -> str:
    """A button for each, which puts its text in the field."""
    buttons = [
        f'<button type="button" data-reading-text="{escape(text)}">{escape(shorten(text, 40))}'
        + (f' <small class="ro-offer-meaning">{escape(meaning)}</small>' if meaning else "")
        + "</button>"
        for text, meaning in readings
    ]
    return f'<span class="ro-offers">{"".join(buttons)}</span>' if buttons else ""


def _place_html(error: RulesError, typed: str) -> str:
    """The text around a fault, with the fault marked."""
    if not error.position or not error.length:
        return ""
    start, end = error.position - 1, error.position - 1 + error.length
    before = typed[:start] if start <= _AROUND else "…" + typed[start - _AROUND : start]
    marked = f"<mark>{escape(shorten(typed[start:end], 2 * _AROUND))}</mark>"
    return f'<span class="ro-place">{escape(before)}{marked}{escape(shorten(typed[end:], _AROUND))}</span>'


def fault_update(
    error: InputError, specs: Mapping[str, Input], label: Callable[[str], str], pairs: Pairs
) -> Update:
    lines, slots, typed = [], {}, {pair[0]: pair[1] for pair in pairs}
    for name, cause in error.errors.items():
        fault = str(cause).partition(f" {READINGS_START}")[0] if cause.readings else str(cause)
        if name in specs:
            lines.append(f"{capitalize(label(name))}: {fault}")
            slots[f"field:{name}"] = (
                _place_html(cause, typed.get(name, ""))
                + f'<span class="ro-fault">{escape(fault)}</span>'
                + _readings_html(cause.readings)
            )
        else:
            lines.append(f"The link sets {quote(shorten(name))}. {fault}")
    slots["answer"] = notice("Check what you entered", lines[:4], "fault")
    return {"state": "error", "slots": slots, "invalid": list(error.faults)}


def error_update(error: RulesError, ruleset: Ruleset, action: Action, pairs: Pairs) -> Update:
    if isinstance(error, InputError) and (dropped := _dropped(error, ruleset, pairs)):
        told = "You have dropped" if dropped.startswith("you.") else "The foe has dropped"
        advice = [in_games_words(ruleset, "Pick another creature, or give it back some hit points.")]
        return {"state": "error", "invalid": [], "slots": {"answer": notice(told, advice, "forbidden")}}
    if isinstance(error, InputError):
        fill = Scope(ruleset, action).fill
        return fault_update(
            error, action.inputs, lambda name: side_label(name, fill(action.inputs[name].label)), pairs
        )
    return {
        "state": "error",
        "invalid": [],
        "slots": {"answer": notice("No odds for this", [str(error)], "fault")},
    }


def _dropped(error: InputError, ruleset: Ruleset, pairs: Pairs) -> str:
    """The first input for hit points that is at 0, if nothing else is wrong."""
    at_zero = [name for name, text in pairs if text.strip() == "0" and name in ruleset.state]
    at_zero = [name for name in at_zero if ruleset.state[name].health]
    return at_zero[0] if at_zero and set(at_zero) == error.faults.keys() else ""


def side_label(name: str, label: str) -> str:
    """A field's label inside a sentence, where the heading of its group isn't in sight."""
    owner = {"you": "your", "foe": "the foe's"}.get(name.partition(".")[0])
    names_its_side = re.search(r"(?i)\b(your?|foe)\b", label)
    return f"{owner} {label}" if owner and not names_its_side else label


def readings_update(
    scope: Scope | None, values: Mapping[str, Any], specs: Mapping[str, Input], pairs: Pairs
) -> Update:
    """`scope` is the action's, if these are an action's inputs."""
    slots, settled = {}, {}
    for name, text in pairs:
        value, spec = values[name], specs.get(name)
        if spec and spec.type in ("choice", "scale", "flag"):
            settled[name] = as_text(value)
        elif spec and value is not None and spec.type not in ("words", "entries"):
            notes = (
                [*value.notes, *(cautions(scope, name, text) if scope else ())]
                if isinstance(value, Dice)
                else []
            )
            asides = "".join(f' <span class="ro-aside">{escape(note)}</span>' for note in notes)
            slots[f"field:{name}"] = (
                escape(_reading(value, text))
                + asides
                + (_readings_html(value.typed.readings) if isinstance(value, Dice) else "")
            )
    return {"slots": slots, "settled": settled}


def _reading(value: Dice | tuple[int, ...] | int, text: str) -> str:
    if isinstance(value, tuple):
        return f"Read as {len(value)} numbers: {', '.join(map(decimal, value))}." if len(value) > 1 else ""
    if isinstance(value, Dice) and value.constant is None:
        return f"Read as {value.read_as}: {decimal(value.mean)} on average."
    return "" if text.strip().removeprefix("+") == str(value) else f"Read as {value}."
