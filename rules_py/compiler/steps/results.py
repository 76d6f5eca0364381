"""The results that steps name, and their types."""

from collections.abc import Callable
from contextlib import suppress

from ...errors import RulesError, quote, suggest
from ...language.program import ROLL_FACTS, Assign
from ...language.trees import FALSE, Tree, parts_of
from ..checks.declarations import SIDES, check_id
from ..checks.formula_types import UNKNOWN, Type, either, name_of
from ..checks.names import Names
from ..faults import Place
from .context import Context


class Results:
    def __init__(self, names: Names, on_change: Callable[[str], None]) -> None:
        self.names, self._on_change = names, on_change
        #: Those of every context, by their names in the program.
        self.types: dict[str, Type] = {}

    def check_name(self, name: str, context: Context, place: Place) -> None:
        """Of a roll, or of something that is set."""
        check_id(name, place, self.names.faults, used_as=name)
        if "." in name or name in SIDES:
            self.names.report(
                place, f"{quote(name)} can't name a result. Use one word, and not {', '.join(SIDES)}."
            )
        elif name in context.slots or (context.kind and name in context.kind.node["values"].entries):
            self.names.report(place, f"{quote(name)} is already in use here. Give this result another name.")
        elif context.kind is None and self.names.declares(name):
            self.names.report(
                place,
                f"{quote(name)} is already an input, a value or a constant. Give this result another name.",
            )

    def check_tally(self, name: str, place: Place) -> None:
        check_id(name, place, self.names.faults, used_as=f"roll.{name}")
        if name in (*ROLL_FACTS, "face"):
            self.names.report(place, f"Every roll has a {quote(name)} already. Give this tally another name.")

    def assign(
        self, name: str, tree: Tree, found: Type, context: Context, place: Place, title: str
    ) -> Assign:
        if self.declare(name, found, context, place).sort == "number" != found.sort:
            tree = ("+", ("value", 0), tree)
        return Assign(name=context.prefix + name, value=tree, title=title)

    def declare(self, name: str, found: Type, context: Context, place: Place) -> Type:
        """A result keeps the sort that it first had, though it may gain words."""
        before = context.results.get(name, found)
        now = None
        with suppress(RulesError):
            now = either(before, found, name)
        if now is None or now.sort not in (before.sort, "unknown"):
            self.names.report(
                place, f"{quote(name)} is {name_of(before)}, so it can't now be {name_of(found)}."
            )
            now = UNKNOWN
        if context.results.get(name) != now:
            self._on_change(name)
        context.results[name] = self.types[context.prefix + name] = now
        return now

    def forget(self, name: str, context: Context) -> None:
        self._on_change(name)
        del context.results[name]

    def zeroes(self, names: list[str], context: Context, place: Place) -> list[Assign]:
        """What results are when the step that would set them is skipped."""
        for name in names:
            if context.results[name].sort == "scale":
                self.names.report(
                    place,
                    f"{quote(name)} has no place on its scale if this step is skipped. Set it earlier too.",
                )
        blanks: dict[str, Tree] = {"flag": FALSE, "word": ("value", ""), "list": ("list",)}
        return [
            Assign(name=context.prefix + name, value=blanks.get(context.results[name].sort, ("value", 0)))
            for name in names
        ]

    def check_words(self, tree: Tree, place: Place) -> None:
        """Once every step is known: a result can't equal a word that nothing sets it to."""
        match tree:
            case (("==" | "!="), ("result", name), ("value", str() as word)) | (
                ("==" | "!="),
                ("value", str() as word),
                ("result", name),
            ):
                words = self.types.get(name, UNKNOWN).words
                if words and word not in (*words, ""):
                    shown = name.rpartition(":")[2]
                    self.names.report(place, f"{quote(shown)} is never {quote(word)}.", suggest(word, words))
        for part in parts_of(tree):
            self.check_words(part, place)
