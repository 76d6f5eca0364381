"""Turns a creature's marks into the values that formulas read, and back."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

from ...language.inputs import default_text, is_numeric, read_value
from ...language.model import Condition, Ends, Input
from ...language.scope import Scope
from .state import NOBODY, SAVED, Mark, State


def settled(spec: Input, value: Any) -> Any:
    """A formula's value as an input holds it, and the same however it was come by."""
    if spec.type == "flag":
        return bool(value)
    if spec.type == "words":
        return value
    if spec.type == "dice" and isinstance(value, int):
        return read_value(spec, value)
    if spec.type == "list":
        return tuple(sorted(value)) if isinstance(value, tuple) else (int(value),)
    if spec.type == "scale" or not is_numeric(spec):
        return read_value(spec, value)
    return int(value) if isinstance(value, int) else value


def with_marks(state: State, marks: Iterable[Mark]) -> State:
    """In a fixed order, so that equal states are equal however they were come by."""
    ordered = sorted(
        marks, key=lambda mark: (mark.key, mark.value if type(mark.value) is int else 0, mark[2:])
    )
    return State(tuple(ordered), state.spent)


class Conditions:
    """All that a page's battle can change, by key, apart from hit points."""

    def __init__(self, page: Scope) -> None:
        assert page.action is not None
        inputs = page.ruleset.inputs | page.action.inputs
        declared = (page.ruleset.state | page.action.state).items()
        self.rules: dict[str, Condition] = {
            name.removeprefix("you."): each
            for name, each in declared
            if name.startswith("you.") and not each.health
        }
        self.specs = {key: inputs[f"foe.{key}"] for key in self.rules}
        #: What each goes back to. A number that wears has the creature's own instead.
        self.usual = {
            key: settled(spec, read_value(spec, default_text(spec)))
            for key, spec in self.specs.items()
            if not self.rules[key].wears
        }
        self.with_source = {key for key, each in self.rules.items() if each.has_source}
        self._endings = {*get_args(Ends), SAVED, *self.rules}
        self.edited, self.given = cache(self._edited), cache(self._given)
        self._lists = {key for key, spec in self.specs.items() if spec.type == "list"}

    def values(self, marks: Iterable[Mark]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value, *_ in marks:
            found[key] = (*found.get(key, ()), value) if key in self._lists else value
        return found

    def entered(self, values: Mapping[str, Any], sources: Mapping[str, list[int]], other: int) -> State:
        """`sources` has who gave each entry of a condition, from the lowest. If it doesn't, `other` did."""
        marks = []
        for key, usual in self.usual.items():
            if key not in values or (value := settled(self.specs[key], values[key])) == usual:
                continue
            givers = sources.get(key) or [other]
            entries = value if key in self._lists else [value] * len(givers)
            for at, entry in enumerate(entries):
                source = givers[min(at, len(givers) - 1)]
                marks.append(Mark(key, entry, source if key in self.with_source else NOBODY))
        return with_marks(State(), marks)

    def can_end(self, key: str, until: str) -> bool:
        """Whether an effect's `until` applies. A condition that ends by itself keeps its own end."""
        rule = self.rules[key]
        return until in self._endings and until != key and rule.ends == "never" and not rule.held_while

    def _given(self, state: State, mark: Mark) -> State:
        """With a condition that has an end of its own. It renews what the same source gave before."""
        return with_marks(
            state,
            [*[each for each in state.marks if (each.key, each.source) != (mark.key, mark.source)], mark],
        )

    def _edited(self, state: State, key: str, value: Any, usual: Any, other: int) -> State:
        """`other` is the source of what is new. What goes is first of all what `other` gave."""
        source = other if key in self.with_source else NOBODY
        old = sorted(
            [mark for mark in state.marks if mark.key == key], key=lambda mark: mark.source == source
        )
        marks = [mark for mark in state.marks if mark.key != key]
        if key in self._lists:
            wanted = Counter(value)
            for mark in old:
                marks += [mark] if wanted[mark.value] > 0 else []
                wanted[mark.value] -= 1
            marks += [Mark(key, entry, source) for entry in wanted.elements()]
        elif value != usual:
            marks += [mark for mark in old if mark.source != source and mark.value == value]
            marks.append(Mark(key, value, source))
        elif any(mark.source == source for mark in old):
            marks += [mark for mark in old if mark.source != source]
        return with_marks(state, marks)
