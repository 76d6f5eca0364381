"""What may be typed at a place in a rule file, and what each thing means."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Literal

import yaml

from rules_py.compiler import json_schema
from rules_py.compiler.derive import switches
from rules_py.compiler.drafts import PARTS
from rules_py.compiler.game import Game
from rules_py.compiler.ids import RULESET
from rules_py.compiler.steps.kinds import built_in_kinds, usable_kinds
from rules_py.compiler.yaml.loaders import events_in
from rules_py.compiler.yaml.nodes import BROKEN, Node, Route
from rules_py.compiler.yaml.writing import in_a_line
from rules_py.language.operations import CALLABLE

Schema = Mapping[str, Any]
#: Each word with what it means.
Words = dict[str, str]

_CURSOR = "CURSOR"
_WORD = re.compile(r"[\w.]*$")
_STARTS_LINE, _FOLLOWS_BRACE = re.compile(r"\s*(- +)*"), re.compile(r"[{,]\s*$")
#: Their values are sentences.
_PROSE = (
    "title",
    "summary",
    "text",
    "label",
    "help",
    "counting",
    "answer",
    "say",
    "why",
    "keywords",
    "glance",
)
_LONGEST_HELP = 160


class Completer:
    """`game` is the draft as it last compiled, and `file` the id of the file that is being typed in."""

    def __init__(self, game: Game | None, file: str, key_help: Mapping[str, Mapping[str, str]]) -> None:
        self.game, self.file, self.key_help = game, file, key_help
        is_head = file in (RULESET, *PARTS)
        self.schema = _schema("ruleset" if is_head else "action")
        self.merged = BROKEN if game is None else game.head if is_head else game.nodes.get(file, BROKEN)
        self.templates = game.draft.head["templates"] if game else BROKEN
        if is_head and game:
            self.merged = game.draft.head

    def at(self, before: str) -> tuple[int, bool, Words]:
        """The length of the word before the cursor, whether that is a key, and what it may be."""
        word = _WORD.findall(before[-200:])[0]
        start = before.removesuffix(word)
        line = start.rpartition("\n")[2]
        if _STARTS_LINE.fullmatch(line) or _FOLLOWS_BRACE.search(line):
            route, is_key = _route(f"{start}{_CURSOR}: x")
            if is_key:
                return len(word), True, self._keys(route)
        route, is_key = _route(start + _CURSOR + '"' * (line.count('"') % 2))
        return len(word), False, self._values(route) if route and not is_key else {}

    def _keys(self, route: Route) -> Words:
        """Those that the game has there come first, as a house rule is out to change one of them."""
        node, allowed = self._node(route), dict[str, str]()
        for schema in self._schemas(route):
            about = self.key_help.get(schema.get("description", "").partition("\n")[0], {})
            for key, inner in schema.get("properties", {}).items():
                allowed[key] = allowed.get(key) or about.get(key) or _description(inner)
        present = {
            key: f"{allowed.get(key, '')} Now: {_brief(each)}".strip() for key, each in node.entries.items()
        }
        return present | {key: text for key, text in allowed.items() if key not in present}

    def _values(self, route: Route) -> Words:
        if route[-1] == "like":
            return {name: _brief(each) for name, each in self.templates.entries.items()}
        if route[-1] == "kind":
            own = self.game.head["kinds"].entries if self.game else {}
            return dict.fromkeys([*usable_kinds(built_in_kinds()), *own], "")
        if options := [each for schema in self._schemas(route) for each in schema.get("enum", ()) if each]:
            return dict.fromkeys(map(str, options), "")
        return {} if route[-1] in _PROSE or route[0] in _PROSE else self._names()

    def _names(self) -> Words:
        if self.game is None:
            return {}
        ruleset, words = self.game.ruleset, dict[str, str]()
        words |= {name: spec.label for name, spec in switches(ruleset).items()}
        for owner in filter(None, (ruleset, ruleset.actions.get(self.file))):
            words |= {name: f"{spec.label} ({spec.type})" for name, spec in owner.inputs.items()}  # type: ignore[attr-defined]
            words |= {name: f"= {text}" for name, text in (owner.constants | owner.values).items()}  # type: ignore[attr-defined]
        return words | dict(self._facts()) | dict.fromkeys(CALLABLE, "A function.")

    def _facts(self) -> Iterator[tuple[str, str]]:
        steps = self.merged["steps"].value
        named = {each["roll"].text: each for each in steps} if isinstance(steps, list) else {}
        for name, roll in (self.merged["rolls"].entries | named).items():
            kind = built_in_kinds().get(roll["kind"].text)
            for fact in (kind.node["facts"].plain() if kind else ("total", "natural")) if name else ():
                yield f"{name}.{fact}", f"A result of the roll “{name}”."

    def _node(self, route: Route) -> Node:
        """What the whole game has there, if anything."""
        node = self.merged
        for step in route:
            inner = node.nearest([step])
            node = BROKEN if inner is node else inner
        return node

    def _schemas(self, route: Route) -> list[Schema]:
        found = list(self._spread(self.schema, ""))
        for depth, step in enumerate(route, 1):
            kind = self._node(route[:depth])["kind"].text
            found = [each for schema in found for each in self._spread(_inside(schema, step), kind)]
        return found

    def _spread(self, schema: Schema, kind: str) -> Iterator[Schema]:
        """A schema, and all those that it refers to. A roll's keys depend on its `kind`."""
        definitions = self.schema["$defs"]
        yield schema
        if name := schema.get("$ref", "").rpartition("/")[2]:
            yield from self._spread(definitions[name], kind)
            if name in ("roll", "step") and kind in definitions:
                yield definitions[kind]
        for each in schema.get("anyOf", ()):
            yield from self._spread(each, kind)


@cache
def _schema(which: Literal["ruleset", "action"]) -> Schema:
    return json_schema(which)


def _inside(schema: Schema, step: str | int) -> Schema:
    if isinstance(step, int):
        found = schema.get("items")
    else:
        found = schema.get("properties", {}).get(step) or schema.get("additionalProperties")
    return found or {}


def _description(schema: Schema) -> str:
    text: str = schema.get("description") or _inside(schema, "").get("description", "")
    return text.partition("\n")[0].replace("`", "")


def _brief(node: Node) -> str:
    text = in_a_line(node)
    return text if len(text) <= _LONGEST_HELP else f"{text[:_LONGEST_HELP]}…"


def _route(text: str) -> tuple[Route, bool]:
    """The keys that lead to the cursor, and whether it is in a key. The text may stop anywhere."""
    #: For each list that is open, its place so far; for each mapping its key, or None before a key.
    steps: list[Any] = []
    try:
        for event in events_in(text):
            is_key = bool(steps) and steps[-1] is None
            if isinstance(event, yaml.ScalarEvent) and event.value.rstrip().endswith(
                (_CURSOR, f"{_CURSOR}: x")
            ):
                return tuple(steps[:-1] if is_key else steps), is_key
            if isinstance(event, yaml.CollectionStartEvent):
                steps.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                steps.pop()
            if steps and steps[-1] is None:
                steps[-1] = getattr(event, "value", "")
            elif steps:
                steps[-1] = steps[-1] + 1 if isinstance(steps[-1], int) else None
    except yaml.YAMLError:
        pass
    return (), False
