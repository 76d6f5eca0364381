"""Writes out `creature` and `conditions` as an input for each side, and as the state."""

import difflib
import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from ..errors import quote
from ..language.model import Condition, Input, swap_side
from .faults import Faults
from .limits import MAX_CHAIN, MAX_ENTRIES
from .marks import keys_of
from .yaml.nodes import BROKEN, SIDES, Node, merge
from .yaml.shapes import respell

#: The tables that declare something once for both sides, in the order of their fields on a page.
SIDED_TABLES = ("creature", "conditions")
SUBJECTS = {"you": "You are", "foe": "The foe is"}

#: Quoted words are matched too, so that nothing inside them is taken for a name.
_NAME = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])\w+(?:\.\w+)*""")


def input_names(head: Node) -> dict[str, Node]:
    """Every input that a game declares, with the entry that declares it."""
    return {
        f"{side}.{name}": entry
        for table in SIDED_TABLES
        for name, entry in head[table].entries.items()
        for side in SIDES
    } | head["inputs"].entries


def with_both_sides(owner: Node, faults: Faults, *, is_action: bool = False) -> Node:
    """A game's head or an action, once its templates are written out. Its nulls stay, to be dropped later."""
    tables = [table for table in SIDED_TABLES if owner[table].value is not None and table in owner.entries]
    if not tables:
        return owner
    inputs: dict[str, Node] = {}
    state: dict[str, Node] = {}
    for table in tables:
        if owner[table] is BROKEN or (owner[table].value and not owner[table].entries):
            found = owner[table].described()
            faults.add(owner[table].place, f"“{table}” is {found}. Expected a mapping of “key: value” lines.")
            return owner.without(*tables).having({"inputs": BROKEN})
        entries = {
            name: _checked(name, entry, table, owner, faults)
            for name, entry in owner[table].entries.items()
            if entry.value is not None or f"you.{name}" not in inputs
        }
        for side in SIDES:
            inputs |= {
                f"{side}.{name}": _input(name, entry, side, table, is_action)
                for name, entry in entries.items()
            }
        for name, entry in entries.items():
            state |= _parts(name, entry, table, owner["values"].entries)
    is_merged = any(owner[table].merged for table in (*tables, "inputs"))
    written = Node(inputs, owner[tables[0]].place)
    if "inputs" in owner.entries and owner["inputs"].value is not None:
        written = merge(written, owner["inputs"])
    changes = {"inputs": written if written is BROKEN else replace(written, merged=is_merged)}
    if state:
        changes["state"] = Node(state | owner["state"].entries, owner[tables[-1]].place)
    return owner.without(*tables).having(changes)


def _checked(name: str, entry: Node, table: str, owner: Node, faults: Faults) -> Node:
    if entry.value is None or entry is BROKEN:
        return entry
    if swap_side(name) != name:
        key = name.partition(".")[2]
        faults.add(entry.place, f"“{table}” holds for both sides, so write {quote(key)} for {quote(name)}.")
    elif table == "conditions" and name in owner["creature"].entries and owner["creature"][name].value:
        faults.add(entry.place, f"{quote(name)} is also under “creature”. Keep one of the two.")
    elif entry.value and not entry.entries:
        faults.add(
            entry.place, f"{quote(name)} is {entry.described()}. Expected a mapping, such as {{type: …}}."
        )
    else:
        # Any other unknown key is the state's to report.
        own = list(keys_of(Input))
        known = [*own, *keys_of(Condition)]
        others = [
            key
            for key in entry.entries
            if key not in known and not difflib.get_close_matches(key.lower()[:60], own, 1, 0.75)
        ]
        return respell(entry.having({}), [*known, *others], faults)
    return BROKEN


def _for_side(key: str, node: Node, side: str) -> Node | None:
    """What a key holds for one side. None if it is given for the other alone."""
    own = {each: node[each] for each in SIDES if each in node.entries}
    if not own or (key == "options" and any(each.text for each in own.values())):
        return node
    shared = node.without(*SIDES)
    if shared.entries:  # as where a template has the options, and one side adds to them
        # They are merged under their key, by which options are told.
        under, over = (Node({key: each}, node.place) for each in (shared, own.get(side, shared)))
        return merge(under, over)[key]
    return own.get(side)


def _keys_for(entry: Node, side: str, *, of_input: bool) -> dict[str, Node]:
    return {
        key: found
        for key, node in entry.entries.items()
        if (key in keys_of(Input)) == of_input and (found := _for_side(key, node, side))
    }


def _input(name: str, entry: Node, side: str, table: str, is_action: bool) -> Node:
    if not isinstance(entry.value, dict):
        return entry
    keys = _keys_for(entry, side, of_input=True)

    def assume(key: str, text: str) -> None:
        if key not in keys or keys[key].value is None:
            keys[key] = Node(text, entry.place)

    if table == "conditions":
        assume("type", "flag")
    if is_action:
        assume("place", "hidden")
    words = name.replace("_", " ")
    if "type" in keys and keys["type"].text == "flag":
        assume("label", words)
        # A flag's label is a sentence. Any other stands under its side's heading, or gains “your” in a text.
        if keys["label"].text[:1].islower():
            keys["label"] = replace(keys["label"], value=f"{SUBJECTS[side]} {keys['label'].text}")
        if table == "creature" and not _is_state(entry):
            assume("belongs_to", side)
    assume("label", words[:1].upper() + words[1:])
    return entry.holding(keys)


def _is_state(entry: Node) -> bool:
    return any(key not in keys_of(Input) and node.value is not None for key, node in entry.entries.items())


def _parts(name: str, entry: Node, table: str, values: Mapping[str, Node]) -> dict[str, Node]:
    """The foe's part follows from yours, unless a key tells the two apart."""
    if not isinstance(entry.value, dict) or (table == "creature" and not _is_state(entry)):
        return {}
    yours, theirs = (entry.holding(_keys_for(entry, side, of_input=False)) for side in SIDES)
    if yours.plain() == theirs.plain():
        return {f"you.{name}": yours}
    return {f"you.{name}": yours, f"foe.{name}": swapped(theirs, values)}


def swapped(node: Node, values: Mapping[str, Node]) -> Node:
    """With `you.` and `foe.` changed over. The named `values` that speak of a side are written out."""
    if isinstance(node.value, list):
        return replace(node, value=[swapped(each, values) for each in node.value])
    if node.entries:
        return replace(
            node, value={swap_side(key): swapped(each, values) for key, each in node.entries.items()}
        )
    return replace(node, value=renamed(node.text, swap_side, values)) if node.text else node


def renamed(text: str, rename: Callable[[str], str], values: Mapping[str, Node]) -> str:
    """A formula with its names changed. The named `values` in which one changes are written out."""
    budget = MAX_ENTRIES

    def formula(text: str, within: tuple[str, ...]) -> str:
        def name(found: re.Match[str]) -> str:
            nonlocal budget
            word, budget = found[0], budget - 1
            if word not in values:
                return rename(word)
            if word in within or len(within) > MAX_CHAIN or budget < 0:
                return word  # the value has a fault of its own
            inner = formula(values[word].text, (*within, word))
            return word if inner == values[word].text else f"({inner})"

        return _NAME.sub(name, text)

    return formula(text, ())
