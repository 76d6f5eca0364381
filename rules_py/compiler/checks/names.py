"""The names that the formulas of a game or an action may use, and the checking of formulas against them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...errors import RulesError, quote, suggest
from ...language.formula import parse
from ...language.inputs import RULING
from ...language.model import Action, Gives, Input
from ..derive import switches
from ..faults import Faults, Place
from ..game import Game
from ..limits import MAX_CHAIN
from ..yaml.nodes import BROKEN
from .formula_types import UNKNOWN, Type, Typing, input_type, require, seen_type

ANYTHING = Gives("any", optional=True)
TABLES = ("inputs", "values", "constants")


class Reach(NamedTuple):
    """What a formula may use beyond constants."""

    inputs: bool = True
    provided: tuple[str, ...] = ()
    #: Other names that mean something here, to suggest in place of an unknown one.
    nearby: tuple[str, ...] = ()
    #: The action's chances and amounts, for an effect.
    figures: Mapping[str, Type] = {}


CONSTANTS_ONLY = Reach(inputs=False)


class _Meaning(NamedTuple):
    type: Type
    #: The names that it needs a kind to supply.
    needs: frozenset[str] = frozenset()
    #: The length of the longest chain of named formulas behind it.
    chain: int = 0
    #: No formula behind it has a fault, so it can be run.
    sound: bool = True


_FAULTY = _Meaning(UNKNOWN, sound=False)


class Names:
    """Looks names up as a Scope does: in the action, if there is one, and then in the game."""

    def __init__(self, game: Game, action: Action | None, provided: Iterable[str], faults: Faults) -> None:
        self.faults, self.action, self.provided = faults, action, tuple(provided)
        self.head, self.node = game.head, game.nodes[action.id] if action else BROKEN
        self.ruleset = ruleset = game.ruleset
        self.inputs: dict[str, Input] = ruleset.inputs | switches(ruleset) | (action.inputs if action else {})
        self.values = ruleset.values | (action.values if action else {})
        self.constants = ruleset.constants | (action.constants if action else {})
        #: What the action's steps have named so far, and the rolls of which nothing is known for a fault.
        self.results: dict[str, Type] = {}
        self.excused_rolls: set[str] = set()
        #: The formulas that a text puts its own sign before.
        self.signed: set[str] = set()
        #: Names of which nothing more should be said, as what they stand for has a fault already.
        self.excused = {RULING + name for name in self.head["rulings"].entries if name not in ruleset.rulings}
        self.excused |= {
            name
            for name, spec in self.inputs.items()
            if spec.type in ("choice", "scale") and not spec.options
        }
        self._excuse_all = False
        for owner, node in ((ruleset, self.head), (action, self.node)):
            for table in TABLES if owner else ():
                self.excused |= node[table].entries.keys() - getattr(owner, table).keys()
                self._excuse_all |= node[table] is BROKEN or bool(
                    node[table].value and not node[table].entries
                )
        self._meanings: dict[str, _Meaning] = {}
        self._open: list[str] = []

    def report(self, place: Place, message: str, advice: str = "") -> None:
        if self.action and place.path != self.node.place.path:
            advice += f" (Found in the action {quote(self.action.id)}.)"
        self.faults.add(place, message, advice)

    def check(self, text: str, slot: Gives, reach: Reach, place: Place) -> Type:
        """What the formula gives, once any faults in it are reported."""
        if (slot.optional and not text) or text in slot.words:
            return UNKNOWN
        return self._formula(text, slot, reach, place).type

    def check_supposed(self, text: str, slot: Gives, reach: Reach, place: Place) -> Type:
        """As `check`, where nothing but a formula will do."""
        return self._formula(text, slot, reach, place).type

    @property
    def looked_up(self) -> Iterable[str]:
        """The values and constants that the formulas checked so far have used."""
        return self._meanings

    def type_of(self, name: str) -> Type:
        """Of an input, a value or a constant. The formula of one is checked when first asked for."""
        return self._named(name).type

    def excuse_unknown_names(self) -> None:
        """After a fault that may have hidden the step that sets them."""
        self._excuse_all = True

    def has(self, name: str) -> bool:
        return name in self.inputs or name in self.values or name in self.excused or self._excuse_all

    def _formula(self, text: str, slot: Gives, reach: Reach, place: Place) -> _Meaning:
        if not text.strip():
            self.report(place, "The formula is empty.")
            return _FAULTY
        if self.is_wrong_option(text, slot, (*reach.nearby, *reach.figures, *reach.provided), place):
            return _FAULTY
        try:
            formula = parse(text)
            used = {name: self.use(name, slot, reach, place) for name in formula.names}
            _, found = Typing(lambda name: (("name", name), used[name].type)).of(formula.tree)
            require(found, slot, text)
        except RulesError as error:
            self.report(place, str(error))
            return _FAULTY
        needs = frozenset[str]().union(*[each.needs for each in used.values()])
        chain = max([each.chain for each in used.values()], default=0)
        return _Meaning(found, needs, chain, all(each.sound for each in used.values()))

    def is_wrong_option(self, text: str, slot: Gives, nearby: Sequence[str], place: Place) -> bool:
        """Reports a bare word that is neither one of the slot's options nor a name."""
        if not (slot.words and text.isidentifier()) or text in (*slot.words, *nearby, "true", "false"):
            return False
        if self.has(text) or self.declares(text) or text in self.results:
            return False
        advice = suggest(text, [*slot.words, *nearby, *self.constants, *self.inputs, *self.values])
        is_near = advice.endswith("?")
        self.report(
            place, f"{quote(text)} is not an option here.", advice if is_near else suggest(text, slot.words)
        )
        return True

    def use(self, name: str, slot: Gives, reach: Reach, place: Place) -> _Meaning:
        owner, dot, fact = name.partition(".")
        if name in reach.figures:
            return _Meaning(reach.figures[name])
        if name in reach.provided and (not self._open or not self.declares(name)):
            return _Meaning(seen_type(name), frozenset([name]))
        if name in self.constants or name in self.excused or (reach.inputs and self.declares(name)):
            meaning = self._named(name)
            for needed in sorted(meaning.needs.difference(reach.provided)):
                self.report(place, f"{quote(name)} uses {quote(needed)}, which this slot doesn't supply.")
            return meaning
        if self.declares(name):
            what = "a value" if name in self.values else "an input"
            self.report(place, f"{quote(name)} is {what}, and only constants can be used here.")
        elif self._excuse_all or (dot and (owner in self.excused_rolls or self.node["rolls"] is BROKEN)):
            self.faults.echo()
        elif name in self.results or (dot and owner in self.node["rolls"].entries):
            self.report(
                place,
                f"{quote(name)} is known only after the roll. It can be used in later steps, a "
                "chance's “when”, an amount's “value”, and their “given”.",
            )
        elif name.startswith(RULING) and fact in self.head["rulings"].entries:
            self.report(place, f"The ruling {quote(fact)} has no options, so a formula can't use it.")
        else:
            self.report(place, f"Unknown name {quote(name)}.", self._advice(name, slot, reach))
        return _FAULTY

    def declares(self, name: str) -> bool:
        return name in self.inputs or name in self.values or name in self.constants

    def _advice(self, name: str, slot: Gives, reach: Reach) -> str:
        known = [*slot.words, *reach.nearby, *reach.figures, *reach.provided, *self.constants]
        if reach.inputs:
            known += [*self.inputs, *self.values]
            if name in slot.words or any(name in spec.options for spec in self.inputs.values()):
                return f"To mean the option, put it in single quotes: '{name}'."
        return suggest(name, known)

    def _named(self, name: str) -> _Meaning:
        if name in self.excused or not self.declares(name):
            self.faults.echo()
            return _FAULTY
        if name not in self.values and name not in self.constants:
            return _Meaning(input_type(self.inputs[name]))
        if name not in self._meanings:
            self._meanings[name] = self._defined(name)
        if not self._meanings[name].sound:
            self.faults.echo()
        return self._meanings[name]

    def place_of(self, name: str) -> Place:
        table = "values" if name in self.values else "constants"
        return (self.node if name in self.node[table].entries else self.head).place_of(table, name)

    def _defined(self, name: str) -> _Meaning:
        if name in self._open:
            loop = self._open[self._open.index(name) :]
            # Told from the same point wherever it was entered, so that it is one fault.
            first = loop.index(min(loop))
            told = " → ".join([*loop[first:], *loop[: first + 1]])
            self.report(self.place_of(min(loop)), f"These are defined by each other in a loop: {told}.")
            return _FAULTY
        meaning = _Meaning(UNKNOWN, chain=MAX_CHAIN)
        if len(self._open) < MAX_CHAIN:
            text, reach = (
                (self.values[name], Reach(provided=self.provided))
                if name in self.values
                else (self.constants[name], CONSTANTS_ONLY)
            )
            self._open.append(name)
            meaning = self._formula(text, ANYTHING, reach, self.place_of(name))
            self._open.pop()
        if meaning.chain >= MAX_CHAIN:
            self.report(
                self.place_of(name), f"This chain of named formulas is longer than the limit of {MAX_CHAIN}."
            )
            return _FAULTY
        return meaning._replace(chain=meaning.chain + 1)
