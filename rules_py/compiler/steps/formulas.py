"""Compiles the formulas and texts of steps: every name is looked up, and every type is checked."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import reduce

from ...errors import RulesError, quote, suggest
from ...language.formula import joined, parse, split_placeholders
from ...language.model import Gives
from ...language.trees import EMPTY, FALSE, Tree, parts_of, results_in
from ..checks.formula_types import DICE, FLAG, NUMBER, UNKNOWN, Type, Typed, Typing, require, seen_type
from ..checks.names import ANYTHING, Names, Reach
from ..checks.texts import check_braces
from ..faults import Place
from ..yaml.nodes import BROKEN, Node
from .context import Context, Entries, Filling
from .kinds import WITH_REASONS

MAX_LOOKUPS = 100_000
TEXT = Type("word")
ZERO: Tree = ("value", 0)
#: Names that a formula may read beside those of its context, such as `face`.
Seen = Mapping[str, Typed]
#: Rolls some dice as a step of their own, and gives the formula for their total.
Roller = Callable[[Tree], Tree]


class TooLong(Exception):
    """Written out, the steps are past a limit."""


class Formulas:
    def __init__(self, names: Names) -> None:
        self.names = names
        #: The values of kinds that read no result. A scope works each out once.
        self.values: dict[str, Tree] = {}
        #: The names that authors' formulas mention.
        self.mentioned: set[str] = set()
        #: Each formula that an author wrote, for checks that must wait for the last step.
        self.compiled: list[tuple[Tree, Place]] = []
        self._worked_out: dict[str, Typed] = {}
        self._open: list[str] = []
        self._lookups = 0
        #: By holder, name and reader: each slot and value as compiled, with the lookups that it counts as.
        self._members: dict[tuple[Context, str, Context], tuple[Typed, int]] = {}
        self._readings: dict[tuple[Context, Context], Context] = {}
        #: The results that those read, or would have read if they had been set.
        self._sought: set[str] = set()

    def notice_result(self, name: str) -> None:
        """It is new or gone, or has a new type, so a formula that reads it may now mean something else."""
        if name in self._sought:
            self._members.clear()
            self._sought.clear()

    def formula(
        self,
        node: Node,
        gives: Gives,
        context: Context,
        seen: Mapping[str, Typed] = {},
        roll: Roller | None = None,
    ) -> Typed:
        text = node.text
        if isinstance(node.value, list) and node.value and all(each.text for each in node.value):
            text = f"[{', '.join(each.text for each in node.value)}]"
        elif not isinstance(node.value, str):
            advice = 'Put it in "quotes" if it starts with { or [, or holds a colon.'
            self.names.report(node.place, f"Found {node.described()}. Expected a formula. {advice}")
            return ZERO, UNKNOWN
        if text in gives.words:
            return ("value", text), Type("word", (text,))
        if gives.words and self.names.is_wrong_option(
            text, gives, [*seen, *self._nearby(context)], node.place
        ):
            return ZERO, UNKNOWN
        if gives.optional and not text and gives.type != "any":
            return EMPTY, NUMBER._replace(optional=True)
        return self._compile(text, node.place, gives, context, seen, roll)

    def _compile(
        self, text: str, place: Place, gives: Gives, context: Context, seen: Seen, roll: Roller | None = None
    ) -> Typed:
        try:
            if not text.strip():
                raise RulesError("The formula is empty.")
            typing = Typing(lambda name: self._meaning(name, context, seen, gives, place), roll)
            tree, found = typing.of(parse(text).tree)
            require(found, gives, text)
        except RulesError as error:
            self.names.report(place, str(error))
            return ZERO, UNKNOWN
        if context.kind is None or not context.kind.is_built_in:
            self.compiled.append((tree, place))
        return tree, found

    def pieces(
        self, text: str, node: Node, context: Context, seen: Mapping[str, Typed] = {}
    ) -> tuple[list[str], list[Typed]]:
        """The words of a text, and the formulas in {braces} that go between them."""
        if not isinstance(node.value, str) and text == node.text:
            advice = 'Put it in "quotes" if it starts with { or [, or holds a colon.'
            self.names.report(node.place, f"Found {node.described()}. Expected text. {advice}")
        pieces, values = split_placeholders(text), []
        for lead, formula in zip(pieces[::2], pieces[1::2], strict=False):
            place = node.place_of(near="{" + formula)
            found = self._compile(formula, place, Gives("any"), context, seen) if formula else (ZERO, UNKNOWN)
            values.append(found)
            if not formula or found[1] != UNKNOWN:
                check_braces(lead, formula, place, self.names)
        return pieces[::2], values

    def text(self, text: str, node: Node, context: Context, seen: Mapping[str, Typed] = {}) -> Tree:
        words, values = self.pieces(text, node, context, seen)
        parts: list[Tree] = [("value", words[0])]
        for (tree, _), after in zip(values, words[1:], strict=True):
            parts += [tree, ("value", after)]
        return ("text", *[part for part in parts if part != ("value", "")]) if values else parts[0]

    def _meaning(self, name: str, context: Context, seen: Seen, gives: Gives, place: Place) -> Typed:
        self._count(1)
        head, _, fact = name.partition(".")
        is_authors = context.kind is None or not context.kind.is_built_in
        if is_authors:
            self.mentioned.add(name)
        if name in seen:
            return seen[name]
        if head in context.slots or name in self._values_of(context):
            return self._member(context, name, context)
        self._sought.add(name)
        if name in context.results:
            return ("result", context.prefix + name), context.results[name]
        facts = [each.partition(".")[2] for each in context.results if each.startswith(f"{head}.")]
        if facts and not self.names.has(name):
            advice = suggest(fact, facts) if fact else f"Name one, as in {head}.{facts[0]}."
            raise RulesError(
                f"The roll {quote(head)} has no fact {quote(fact)}. {advice}"
                if fact
                else f"{quote(head)} is a roll, which has several facts. {advice}"
            )
        meaning = self.names.use(
            name, gives, Reach(provided=tuple(seen), nearby=self._nearby(context)), place
        )
        if meaning.needs and meaning.needs <= seen.keys():
            # A named value that reads what a kind supplies is written out here, unless a figure supposes it.
            tree, _ = self._compile(self.names.values[name], place, ANYTHING, Context(), seen)
            return ("if", ("supposed", name), ("name", name), tree), meaning.type
        return ("name", name), meaning.type

    def _nearby(self, context: Context) -> tuple[str, ...]:
        return *context.results, *context.slots, *self._values_of(context)

    def _count(self, lookups: int) -> None:
        self._lookups += lookups
        if self._lookups > MAX_LOOKUPS:
            raise TooLong

    @staticmethod
    def _values_of(context: Context) -> dict[str, Node]:
        return context.kind.node["values"].entries if context.kind else {}

    def _member(self, holder: Context, path: str, user: Context) -> Typed:
        """A slot or a value of a context, or of one that fills its slots, as in `strike.roll.die`."""
        key = holder, path, user
        if key in self._members:
            typed, lookups = self._members[key]
            self._count(lookups)  # the limit is on its size, written out
            return typed
        heard, lookups = self.names.faults.heard, self._lookups
        typed = self._compile_member(holder, path, user)
        if self.names.faults.heard == heard:
            self._members[key] = typed, min(self._lookups - lookups, _size(typed[0]))
        return typed

    def _compile_member(self, holder: Context, path: str, user: Context) -> Typed:
        head, _, rest = path.partition(".")
        found = holder.slots.get(head)
        if isinstance(found, Context):
            return self._member(found, rest, user) if rest else found.itself
        if isinstance(found, Entries) and not rest:
            return ("list", *[ZERO] * len(found.entries)), Type("list")
        if isinstance(found, Filling) and rest and found.slot.of_dice:
            dice = self._member(holder, rest, user)[0]
            changed, sort = self.filled(found, user, dice=dice)
            return dice if changed == EMPTY else changed, sort
        if isinstance(found, Filling) and (not rest or (found.slot.type in WITH_REASONS and rest == "why")):
            return self.filled(found, user, in_words=bool(rest))
        if path in self._values_of(holder):
            if holder is not user and (holder, user) not in self._readings:
                self._readings[holder, user] = replace(holder, caller=user)
            return self.value(self._readings.get((holder, user), holder), path)
        raise RulesError(
            f"There is no {quote(path)} here. {suggest(path, [*holder.slots, *self._values_of(holder)])}"
        )

    def value(self, context: Context, name: str) -> Typed:
        full, node = context.prefix + name, self._values_of(context)[name]
        if full in self._open:
            raise RulesError(f"The value {quote(name)} is defined by itself.")
        if full in self._worked_out:
            return self._worked_out[full]
        self._open.append(full)
        tree, found = self.formula(node, ANYTHING, context)
        self._open.pop()
        if results_in(tree):
            return tree, found
        # The values of an action's own rolls keep their names, by which another action may ask for them.
        if parts_of(tree) or context.prefix.count(":") == 1:
            self.values[full], tree = tree, ("name", full)
        self._worked_out[full] = tree, found
        return tree, found

    def filled(self, filling: Filling, user: Context, *, in_words: bool = False, dice: Tree = ZERO) -> Typed:
        """A slot's formula, for the context that reads it. `in_words` gives the reasons that hold."""
        slot, node, author, sees = filling
        self._sought.update(sees)
        seen = {name: _result_above(name, user) for name in sees}
        seen |= {slot.of_dice: (dice, DICE)} if slot.of_dice else {}
        if node is BROKEN:
            self.names.faults.echo()
            return ZERO, UNKNOWN
        if slot.type == "reasons":
            return self._reasons(node or Node({}, BROKEN.place), author, seen, in_words)
        if slot.type == "bonuses":
            return self.bonuses(node or Node({}, BROKEN.place), author, seen, in_words=in_words)
        if slot.type == "text":
            return self.text(node.text, node, author, seen) if node else ("value", ""), TEXT
        tree, found = self.formula(node, slot.gives, author, seen) if node else _unfilled(filling)
        if found == UNKNOWN or slot.type == "any":
            return tree, found
        match slot.type:
            case "number":
                return tree if found.sort == "number" else ("+", ZERO, tree), Type(
                    "number", optional=slot.optional
                )
            case "list":
                return ("as_list", tree), Type("list")
            case "word":
                return tree if found.sort == "word" else ("text", tree), Type(
                    "word", slot.options, closed=True
                )
        return tree, DICE if slot.type == "dice" else FLAG

    def bonuses(self, node: Node, author: Context, seen: Seen, *, in_words: bool = False) -> Typed:
        """Their sum, or `in_words` each that isn't 0 with its reason."""
        if node.value and not node.entries:
            self.names.report(
                node.place,
                f"Found {node.described()}. Expected a reason for each bonus, "
                "as in {the foe is prone: 2 if foe.prone else 0}.",
            )
        amounts = [self.formula(each, Gives("dice"), author, seen)[0] for each in node.entries.values()]
        if not in_words:
            return reduce(lambda total, each: ("+", total, each), amounts[1:], (*amounts, ZERO)[0]), DICE
        said = [
            ("bonus_reason", amount, self.text(key, Node(key, each.place), author, seen))
            for amount, (key, each) in zip(amounts, node.entries.items(), strict=True)
        ]
        return ("reasons", *said) if said else ("value", ""), TEXT

    def _reasons(self, node: Node, author: Context, seen: Seen, in_words: bool) -> Typed:
        if node.value and not node.entries:
            self.names.report(
                node.place, f"Found {node.described()}. Expected a mapping of “key: value” lines."
            )
        holding = [self.formula(each, Gives("flag"), author, seen)[0] for each in node.entries.values()]
        if not in_words:
            return joined("or", holding), FLAG
        sentences = [
            self.text(key, Node(key, each.place), author, seen) for key, each in node.entries.items()
        ]
        said = [("if", holds, text, ("value", "")) for holds, text in zip(holding, sentences, strict=True)]
        return ("reasons", *said), TEXT


def _size(tree: Tree) -> int:
    parts = [tree]
    for each in parts:
        parts += parts_of(each)
    return len(parts)


def _result_above(name: str, context: Context | None) -> Typed:
    """A result that a slot `sees`. Until the kind has set it, it is 0."""
    while context and name not in context.results:
        context = context.caller
    return (
        (("result", context.prefix + name), context.results[name])
        if context
        else (("result", name), seen_type(name))
    )


def _unfilled(filling: Filling) -> Typed:
    slot = filling.slot
    if slot.type == "word":
        return ("value", next(iter(slot.options), "")), TEXT
    if slot.type == "list":
        return ("list",), Type("list")
    return FALSE if slot.type == "flag" else EMPTY if slot.optional else ZERO, NUMBER
