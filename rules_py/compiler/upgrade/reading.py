"""What the steps need to know of an old game, read from its YAML alone, and how they write new YAML."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from ...language.model import swap_side
from ..drafts import Draft
from ..faults import Faults, Place
from ..yaml.nodes import Node, merge
from ..yaml.templates import Templates, drop_nulls

#: An action's keys whose words put no input on its page.
_UNREAD = (
    *("title", "summary", "under", "keywords", "glance", "text", "examples", "charts", "rulings"),
    *("effects", "set_aside", "values", "constants", "inputs"),
)
_ODDS = {"like", "forbidden", "rolls", "steps", "chances", "amounts", "effects"}
_PROSE = ("label", "advice", "say", "why", "unit")


class OldGame:
    """Its head and its actions have their templates written out. The compiler reports any fault later."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self._actions, self._behind = draft, dict[str, Node](), dict[str, set[str]]()

    def expanded(self, node: Node, action: Node | None = None) -> Node:
        """With the nulls of house rules still in it."""
        table = self.draft.head["templates"]
        if action and "templates" in action.entries:
            table = merge(table, action["templates"])
        return Templates(table, Faults()).expand(node.without("templates")) if node.entries else node

    @cached_property
    def head(self) -> Node:
        return drop_nulls(self.expanded(self.draft.head), Faults(), ())

    def action(self, name: str) -> Node:
        """A blank if there is none."""
        if name not in self._actions:
            written = self.draft.actions.get(name) or Node("", self.draft.head.place)
            self._actions[name] = drop_nulls(self.expanded(written, written), Faults(), ())
        return self._actions[name]

    def rolls(self) -> Iterator[tuple[str, str, Node]]:
        """Each roll of a built-in kind, after the id of its action and its own."""
        for name in self.draft.actions:
            own_kinds = self.head["kinds"].entries | self.action(name)["kinds"].entries
            for key, roll in self.action(name)["rolls"].entries.items():
                if roll["kind"].text not in own_kinds:
                    yield name, key, roll

    def values(self, action: str) -> dict[str, Node]:
        return self.head["values"].entries | self.action(action)["values"].entries

    def inputs(self, action: str) -> dict[str, Node]:
        """All that its formulas could name."""
        return merge(self.head["inputs"].having({}), self.action(action)["inputs"].having({})).entries

    def inputs_read(self, action: str) -> dict[str, Node]:
        """Those on its page."""
        node, inputs = self.action(action), self.inputs(action)
        behind: dict[str, list[Node]] = {
            name: [each] for name, each in (self.head["kinds"].entries | self.values(action)).items()
        }
        for name, part in self.head["state"].entries.items():
            for target, formula in part["changes"].entries.items():
                words = [name, *formula.words()]
                for side in (str, swap_side):
                    behind.setdefault(side(target), []).append(Node(" ".join(map(side, words)), part.place))
        found = _reached({*node["inputs"].entries, *_names_in(node.without(*_UNREAD))}, behind)
        return {name: each for name, each in inputs.items() if name in found}

    def names_behind_odds(self, action: str) -> set[str]:
        """The names and the templates that its rolls and its figures use."""
        if action not in self._behind:
            written, behind = self.draft.actions[action], dict[str, list[Node]]()
            for owner in (self.draft.head, written):
                for table in ("constants", "values", "templates", "kinds"):
                    for name, each in owner[table].entries.items():
                        behind.setdefault(name, []).append(each)
            odds = written.without(*written.entries.keys() - _ODDS)
            self._behind[action] = _reached(set(_names_in(odds)), behind)
        return self._behind[action]

    def is_state(self, name: str) -> bool:
        return bool({name, swap_side(name)} & self.head["state"].entries.keys())

    def is_health(self, name: str) -> bool:
        return any(is_true(self.head["state"][each]["health"]) for each in (name, swap_side(name)))

    def unused_key(self, wanted: str) -> str:
        """A key that the game gives to neither side."""
        key = re.sub(r"\W", "_", wanted)
        while self.declared & {f"you.{key}", f"foe.{key}"}:
            key += "_"
        return key

    @cached_property
    def words(self) -> frozenset[str]:
        return self.draft.head.words().union(*[each.words() for each in self.draft.actions.values()])

    @cached_property
    def declared(self) -> set[str]:
        owners = self.head, *map(self.action, self.draft.actions)
        return {name for owner in owners for table in ("inputs", "values") for name in owner[table].entries}


def _reached(names: set[str], behind: Mapping[str, list[Node]]) -> set[str]:
    waiting = list(names)
    for name in waiting:
        fresh = {inner for each in behind.get(name, ()) for inner in _names_in(each)} - names
        names |= fresh
        waiting += fresh
    return names


def _names_in(node: Node, key: str = "") -> Iterator[str]:
    """Of a text for readers, only what is in braces."""
    formulas = [" ".join(re.findall(r"{.*?}", node.text)) if key in (*_PROSE, "answer") else node.text]
    formulas += [part for name in node.entries for part in re.findall(r"{.*?}", name)]
    yield from re.findall(r"\w+(?:\.\w+)?", re.sub(r"'\w*'", "", " ".join(formulas)))
    for name, each in node.entries.items():
        yield from _names_in(each, name)
    for each in items(node):
        yield from _names_in(each, key)


def is_true(node: Node) -> bool:
    return node.text.lower() in ("true", "yes", "on")


def items(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else []


def listed(node: Node) -> list[str]:
    return [node.text] if node.text else [each.text for each in items(node)]


def made(plain: Any, place: Place) -> Node:
    """Nodes inside it keep their own lines. Entries that are None or empty are left out."""
    if isinstance(plain, Node):
        return plain
    if isinstance(plain, Mapping):
        return Node({key: made(each, place) for key, each in plain.items() if each}, place)
    return Node([made(each, place) for each in plain] if isinstance(plain, list) else plain, place)


def patched(node: Node, changes: Mapping[str, Any]) -> Node:
    """A mapping among the changes goes into the one that is there, and anything else replaces."""
    return node.having(
        {
            key: patched(node[key], each) if isinstance(each, Mapping) else made(each, node[key].place)
            for key, each in changes.items()
            if each
        }
    )


def with_action(draft: Draft, name: str, changes: Mapping[str, Any]) -> Draft:
    return replace(draft, actions=draft.actions | {name: patched(draft.actions[name], changes)})
