"""The names that an action's formulas can use, and their values for one set of inputs."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..records import kept_with
from .formula import parse, split_placeholders
from .inputs import default_text, entries_in, read_value
from .model import Action, Input, Ruleset
from .operations import spell
from .surroundings import SURROUNDINGS, spec_of
from .trees import Tree, leaves


class Scope(dict[str, Any]):
    """Holds the values given. Defaults, constants and named values are worked out when first used."""

    __slots__ = ("_defaults", "action", "given", "memo", "replaced", "ruleset", "shared")

    def __init__(self, ruleset: Ruleset, action: Action | None = None, given: Mapping[str, Any] = {}) -> None:
        #: The defaults and constants read so far, which every scope of the action starts with.
        self._defaults = kept_with(action or ruleset, "_defaults")
        self.update(self._defaults)
        self.update(given)
        self.ruleset = ruleset
        self.action = action
        self.given = given
        #: For kinds to keep what they have worked out for these inputs.
        self.memo: dict[Any, Any] = {}
        #: The same, but handed on by `having`, so a key must hold all that its value depends on.
        self.shared: dict[Any, Any] = {}
        #: The inputs that count as something else under the creatures' conditions, each as it was entered.
        self.replaced: dict[str, Any] = {}
        for change in action.changes if action else ():
            if self[change.condition]:
                self.replaced.setdefault(change.input, self[change.input])
                self[change.input] = self.value(change.formula)

    def typed(self, name: str) -> Any:
        """An input as it was entered."""
        return self.replaced[name] if name in self.replaced else self[name]

    def __missing__(self, name: str) -> Any:
        if self.action and (run := self.action.program.evaluators.get(name)):
            value = self[name] = run(self, ())
            return value
        if name in self.ruleset.surroundings and name in (
            told := entries_in(self.given.get(SURROUNDINGS, ""))
        ):
            value = self[name] = read_value(spec_of(self.ruleset, name), told[name])
            return value
        for owner in (self.action, self.ruleset):
            if owner is None:
                continue
            if spec := owner.inputs.get(name):
                value = read_value(spec, default_text(spec))
                if owner is (self.action or self.ruleset):
                    self._defaults[name] = value
            elif formula := owner.values.get(name):
                value = self.value(formula)
            elif formula := owner.constants.get(name):
                value = self._defaults[name] = self.value(formula)
            else:
                continue
            self[name] = value
            return value
        raise KeyError(name)

    @property
    def inputs(self) -> dict[str, Input]:
        return (self.action or self.ruleset).inputs

    def having(self, changes: Mapping[str, Any]) -> "Scope":
        scope = Scope(self.ruleset, self.action, {**self.given, **changes})
        scope.shared = self.shared
        return scope

    def names_behind(self, formulas: Iterable[str]) -> set[str]:
        """The names in these formulas, and in the named values that they use."""
        return self.names_under([parse(formula).tree for formula in formulas if formula])

    def names_under(self, trees: Iterable[Tree]) -> set[str]:
        """As `names_behind`, for compiled formulas."""
        waiting = list(trees)
        names: set[str] = set()
        for tree in waiting:
            fresh = set(leaves(tree, "name")) - names
            names |= fresh
            waiting += filter(None, map(self.definition, fresh))
            for change in self.action.changes if self.action else ():
                if change.input in fresh:
                    waiting += [("name", change.condition), parse(change.formula).tree]
        return names

    def definition(self, name: str) -> Tree | None:
        """The formula of a named value."""
        if self.action and name in self.action.program.values:
            return self.action.program.values[name]
        written = (self.action and self.action.values.get(name)) or self.ruleset.values.get(name)
        return parse(written).tree if written else None

    def value(self, formula: str) -> Any:
        return parse(formula).run(self, ())

    def number(self, formula: str) -> int:
        return int(self.value(formula))

    def optional_number(self, formula: str) -> int | None:
        value = self.value(formula) if formula else None
        return None if value is None else int(value)

    def flag(self, formula: str) -> bool:
        return bool(self.value(formula))

    def word(self, formula: str, words: tuple[str, ...]) -> str:
        return formula if formula in words else str(self.value(formula))

    def reasons(self, reasons: Mapping[str, str]) -> list[str]:
        """The sentences whose conditions hold."""
        return [self.fill(sentence) for sentence, condition in reasons.items() if self.flag(condition)]

    def fill(self, text: str) -> str:
        """The text with each {formula} replaced by its value."""
        pieces = split_placeholders(text)
        pieces[1::2] = [spell(self.value(formula)) for formula in pieces[1::2]]
        return "".join(pieces)
