"""Other inputs to try, where a rule differs but its odds don't at the numbers on show."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from ...language.inputs import as_text
from ...language.model import Input
from ...solve.attempt import Attempt
from ..fields import side_label

#: The first so many changes are also tried two at a time.
_PAIRED = 6
#: A flag's label that starts with one of these is a sentence.
_SUBJECTS = ("The ", "You ", "Your ", "An ", "A ", "It ")


class Setting(NamedTuple):
    name: str
    #: As typed.
    text: str


Situation = tuple[Setting, ...]


def situations(attempt: Attempt, suspects: Sequence[str], most: int) -> Iterator[Situation]:
    """The likeliest first: one of the `suspects` changed, then two, and then one of the other inputs."""

    def settings(names: Sequence[str]) -> list[Setting]:
        inputs, scope = attempt.action.inputs, attempt.scope
        return [
            Setting(name, text)
            for name in names
            if inputs[name].place not in ("hidden", "rolled", "outcome")
            for text in _other_texts(inputs[name], as_text(scope.typed(name)))
        ]

    likely, others = settings(suspects), settings([n for n in attempt.action.inputs if n not in suspects])
    pairs = [each for each in combinations(likely[:_PAIRED], 2) if each[0].name != each[1].name]
    singles = [(each,) for each in (*likely, *others)]
    ahead = min(len(likely), most // 2)
    return islice([*singles[:ahead], *pairs, *singles[ahead:]], most)


def _other_texts(spec: Input, text: str) -> list[str]:
    if spec.type == "flag":
        return [as_text(text == "false")]
    if spec.type in ("choice", "scale", "words"):
        return [option for option in spec.options if option != text]
    if spec.type == "dice":
        return ["1d6"] * (text in ("", "0"))
    # A count that starts at none or at one, such as of attacks, often switches a rule on.
    is_count = spec.type == "number" and text in ("0", "1") and int(text) + spec.step <= spec.max
    return [str(int(text) + spec.step)] if is_count else []


def in_situation(attempt: Attempt, situation: Situation) -> Attempt:
    for name, text in situation:
        attempt = attempt.having(name, text)
    return attempt


def situation_text(attempt: Attempt, situation: Situation) -> str:
    """As in "when the foe is prone"."""
    return " and ".join(_setting_text(attempt, each) for each in situation).replace(" and when ", " and ")


def _setting_text(attempt: Attempt, setting: Setting) -> str:
    spec, fill = attempt.action.inputs[setting.name], attempt.scope.fill
    label = fill(spec.label)
    if spec.type != "flag":
        value = fill(spec.options.get(setting.text, setting.text))
        return f"with {side_label(setting.name, f'“{label}”')} set to {value}"
    if setting.text == "true" and label.startswith(_SUBJECTS):
        return f"when {label[0].lower()}{label[1:]}"
    return f"with “{label}” {'ticked' if setting.text == 'true' else 'unticked'}"
