"""Fills a kind's slots from what an author wrote."""

import re
from dataclasses import replace

from ...errors import quote
from ...language.trees import EMPTY
from ..checks.formula_types import Type
from ..limits import MAX_CHAIN
from ..yaml.nodes import BROKEN, Node, merge
from ..yaml.shapes import respell
from .context import Context, Entries, Filling
from .formulas import Formulas, TooLong
from .kinds import SLOT_TYPES, WITH_REASONS, Kind, Slot

_UNFILLED = (EMPTY, Type("flag", optional=True))
#: What an option of a `choose` may hold under any name.
_ANY = Slot(type="any")


def keys_for(kind: Kind, *, hidden_too: bool = False) -> list[str]:
    """The keys that fill its slots, and those of the kinds that are written inline."""
    own = [name for name, slot in kind.slots.items() if hidden_too or not slot.hidden]
    inline = [
        kind.neighbours[slot.type] for slot in kind.slots.values() if slot.inline and slot.type != kind.name
    ]
    return own + [name for each in inline for name, slot in each.slots.items() if not slot.hidden]


class Filler:
    """Fills slots with the formulas of one author's context."""

    def __init__(self, formulas: Formulas, author: Context) -> None:
        self.formulas, self.author, self.faults = formulas, author, formulas.names.faults

    def kind(
        self, kind: Kind, node: Node | None, name: str, prefix: str, sees: tuple[str, ...] = ()
    ) -> Context:
        """With no node, every slot is as if nobody had filled it."""
        if prefix.count(":") > 2 * MAX_CHAIN:
            raise TooLong
        if node is BROKEN:
            self.faults.echo()
        elif node and not isinstance(node.value, dict):
            some = ", ".join(keys_for(kind)[:3])
            self.faults.add(
                node.place, f"{quote(name)} is {_found(node)}. Expected a mapping with keys such as {some}."
            )
        node = (
            respell(node, [*keys_for(kind), "like"], self.faults)
            if node and isinstance(node.value, dict)
            else None
        )
        if node and "like" in node.entries:  # it was misspelt, so all that its template holds is missing
            node = None
        context = Context(prefix, kind, kind.neighbours)
        for key, slot in kind.slots.items():
            given = node.entries.get(key) if node else None
            if node and slot.inline:
                beside = node.without(*[each for each in kind.slots if not kind.slots[each].hidden])
                given = beside if given is None else merge(given, beside) if beside.entries else given
            if (
                node
                and slot.is_required
                and (given is None or (given.value in ("", {}) and given is not BROKEN))
            ):
                self._report_missing(node, given, name, key)
                given = BROKEN
            context.slots[key] = self.slot(
                kind, key, given, name if slot.inline else key, f"{prefix}{key}:", sees
            )
        return context

    def _report_missing(self, node: Node, given: Node | None, name: str, key: str) -> None:
        if given is None:
            self.faults.add(node.place, f"{quote(name)} needs the key {quote(key)}.")
        else:
            advice = 'If its text starts with #, put it in "quotes".' if given.value == "" else ""
            self.faults.add(given.place, f"{quote(key)} is empty.", advice)

    def slot(
        self, kind: Kind, key: str, node: Node | None, name: str, prefix: str, sees: tuple[str, ...] = ()
    ) -> Filling | Context | Entries:
        slot = kind.slots[key]
        sees += slot.sees
        if slot.type not in kind.neighbours or slot.type in SLOT_TYPES:
            if node is None and slot.default:
                return Filling(slot, kind.node["slots"][key]["default"], Context())
            return self._checked(Filling(slot, node, self.author, sees), key)
        inner = kind.neighbours[slot.type]
        if not slot.many:
            filled = self.kind(inner, node, name, prefix, sees)
            return filled if node else replace(filled, itself=_UNFILLED)
        if node and node.value and not node.entries:
            self.faults.add(
                node.place, f"{quote(key)} is {_found(node)}. Expected a mapping of “key: value” lines."
            )
        entries = [
            self._named(self.kind(inner, each, entry, f"{prefix}{at}:", sees), entry, each)
            for at, (entry, each) in enumerate(node.entries.items() if node else ())
        ]
        return Entries(entries or [self.kind(inner, None, key, prefix)])

    def options(self, node: Node) -> Entries:
        """Options that the step itself lists: names alone, or names with formulas of their own."""
        named = (
            {each.text: Node("", each.place) for each in node.value}
            if isinstance(node.value, list)
            else node.entries
        )
        entries = []
        for name, each in named.items():
            if each.value and not each.entries:
                self.faults.add(
                    each.place,
                    f"The option {quote(name)} is {_found(each)}. Expected names with formulas.",
                )
            fillings = {key: Filling(_ANY, formula, self.author) for key, formula in each.entries.items()}
            option = Context(slots={key: self._checked(filling, key) for key, filling in fillings.items()})
            entries.append(self._named(option, name, each))
        return Entries(entries)

    def _named(self, entry: Context, name: str, node: Node) -> Context:
        tree = self.formulas.text(name, Node(name, node.place), self.author)
        return replace(entry, itself=(tree, Type("word", (name,))))

    def _checked(self, filling: Filling, key: str) -> Filling:
        """Reports a slot's faults whether or not a step comes to read it."""
        if filling.node and not (self.author.kind and self.author.kind.is_built_in):
            self.formulas.filled(filling, self.author, in_words=filling.slot.type in WITH_REASONS)
            if key == "die":
                self.check_die(filling.node, key)
        return filling

    def check_die(self, node: Node, key: str) -> None:
        """A number will do for other dice, but here it is all but always meant as the number of sides."""
        if bare := re.fullmatch(r"\+?(\d+)", node.text.strip()):
            advice = f"Did you mean 1d{bare[1]}? " if int(bare[1]) > 1 else ""
            self.faults.add(
                node.place,
                f"{quote(key)} is the number {bare[1]}, so nothing would be rolled.",
                advice + "For a fixed number, name it under “constants”.",
            )


def _found(node: Node) -> str:
    return quote(node.text) if node.text else node.described()
