"""The values of a varied input: those to try unless others are typed, and how a reader sees them."""

from dataclasses import replace
from typing import Any

from ...errors import RulesError
from ...language.inputs import read_value
from ...language.model import Input
from ...notation import Dice
from ...solve.varying.axes import Axis, read_values, spelled, whole_number
from ...solve.varying.grid import Subject
from ...wording import capitalize, decimal
from ..charts.action_charts import places_around

#: Steps to each side of the current value: along the chart, for what is slow to solve, and for the lines.
REACH, SLOW_REACH, LINES_REACH = 5, 3, 1
_USUAL_DICE = ("1d4", "1d6", "1d8", "1d10", "1d12")
#: Where a number that is empty starts, as its + button does.
_START = 10


def usual_values(spec: Input, now: Any, reach: int) -> list[Any]:
    if spec.type == "flag":
        return [False, True]
    if spec.type in ("choice", "scale"):
        return [read_value(spec, each) for each in spec.options]
    if spec.type == "dice" and now is None:
        return [read_value(spec, each) for each in _USUAL_DICE]
    if spec.type not in ("number", "bonus", "dice"):
        raise RulesError("Give its values, with a semicolon between one and the next.")
    now = max(spec.min, min(_START, spec.max)) if now is None else now
    size = abs(now.flat_part if isinstance(now, Dice) else now)
    # One hit point more or less says little of a creature that has a hundred.
    step = spec.step * max(1, size // (2 * reach + 2) // spec.step)
    if spec.type == "dice":
        reach = min(reach, SLOW_REACH)  # their labels are long
        return [
            now + shift * step
            for shift in range(-reach, reach + 1)
            if shift >= 0 or now.mean + shift * step > 0
        ]
    if isinstance(now, Dice) and now.constant is None:
        spec = replace(spec, min=spec.min - now.flat_part, max=spec.max - now.flat_part)
    return [value for _, value, _ in places_around(replace(spec, step=step), now, reach)]


def read_axis(subject: Subject, name: str, text: str, reach: int = REACH, *, called: str = "") -> Axis:
    """With no `text`, it has the usual values. A fault starts with what it is `called`, or with its name."""
    spec, now = subject.input(name)
    try:
        return Axis(name, spec, read_values(spec, text) if text.strip() else usual_values(spec, now, reach))
    except RulesError as error:
        raise RulesError(f"{called or name}: {error}") from None


def as_typed(values: list[Any]) -> str:
    """A range, where they make one."""
    texts = list(map(spelled, values))
    numbers = [number for each in texts if (number := whole_number(each)) is not None]
    step = numbers[1] - numbers[0] if len(numbers) == len(texts) > 3 else 0
    if step > 0 and numbers == list(range(numbers[0], numbers[-1] + 1, step)):
        return f"{numbers[0]}..{numbers[-1]}" + f" by {step}" * (step > 1)
    return ", ".join({"true": "yes", "false": "no"}.get(each, each) for each in texts)


def value_label(axis: Axis, at: int) -> str:
    cell, spec = axis.cell(at), axis.spec
    if spec.type == "flag":
        return "Yes" if axis.values[at] else "No"
    if axis.text(at) in spec.options:
        return capitalize(spec.options[axis.text(at)])
    if isinstance(cell, int):
        return "+" * (spec.type == "bonus" and cell >= 0) + decimal(cell)
    return cell or "None"


def brief_label(axis: Axis, at: int) -> str:
    """An option's label may be a whole sentence, where its id is a word or two."""
    label = value_label(axis, at)
    return capitalize(axis.text(at).replace("_", " ")) if axis.spec.options and len(label) > 20 else label
