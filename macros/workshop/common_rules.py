"""The house rules that many tables have, ready to add to a draft and to take out again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rules_py.compiler import read_text
from rules_py.compiler.faults import NOWHERE, Faults
from rules_py.compiler.files.starter import STARTER
from rules_py.compiler.ids import RULESET
from rules_py.compiler.yaml.nodes import BROKEN, Node, same
from rules_py.compiler.yaml.reader import read_yaml
from rules_py.errors import RulesError, quote

from .drafts import Draft, file_of, read_draft
from .editing import Route, at, with_values
from .fields import place_of

_HEAD = ("format", "extends", "title", "summary")
#: A GM may change what is under these keys, and still has the rule.
_ADJUSTABLE = {"constants", "glance", "inputs", "rulings"}


@dataclass(frozen=True)
class CommonRule:
    name: str
    folder: Path
    written: Node

    @property
    def title(self) -> str:
        return self.written["title"].text

    @property
    def summary(self) -> str:
        return self.written["summary"].text

    @property
    def parts(self) -> list[tuple[Route, Node]]:
        return list(_leaves(self.written.without(*_HEAD)))


@cache
def common_rules(game: str) -> tuple[CommonRule, ...]:
    return tuple(
        CommonRule(path.parent.parent.name, path.parent, read_yaml(path, read_text(path), Faults()))
        for path in sorted((STARTER / "house-rules").glob("*/*/ruleset.yaml"))
        if path.parent.name == game
    )


def _has_rule(draft: Draft, rule: CommonRule) -> bool:
    return all(
        same(_written(draft, route), value) for route, value in rule.parts if _ADJUSTABLE.isdisjoint(route)
    )


def added_rules(draft: Draft) -> list[CommonRule]:
    return [each for each in common_rules(draft.changes) if _has_rule(draft, each)]


def places_of(draft: Draft, rule: CommonRule) -> list[tuple[str, Route]]:
    """Each file that it writes in, with the keys that lead to a value there."""
    return [_place(draft, route) for route, _ in rule.parts]


def with_common_rule(draft: Draft, name: str, *, is_wanted: bool) -> dict[str, str]:
    """The files that change. It writes over nothing of the GM's, and leaves no fault."""
    offered = {each.name: each for each in common_rules(draft.changes)}
    if name not in offered:
        raise RulesError(f"This game has no common house rule {quote(name)}.")
    rule, changes = offered[name], dict[str, dict[Route, Node | None]]()
    refusal = f"{quote(rule.title)} can't be {'added' if is_wanted else 'removed'}."
    for route, value in rule.parts:
        file, inside = _place(draft, route)
        if isinstance(value.value, list):
            changes.setdefault(file, {})[inside] = _joined(draft, route, value, is_wanted=is_wanted)
        elif is_wanted and (own := _in_the_way(draft.written(file), inside, value)):
            raise RulesError(
                f"{refusal} Line {own.place.line} of {quote(file)} already changes the same thing."
            )
        else:
            changes.setdefault(file, {})[inside] = value if is_wanted else None
    # A draft that began as one of them is no longer just that.
    for key, instead in (("title", Node(draft.site.house_title(draft.changes), NOWHERE)), ("summary", None)):
        if any(same(_written(draft, (key,)), each.written[key]) for each in offered.values()):
            changes.setdefault(file_of(draft.files, RULESET), {})[(key,)] = instead
    files = {file: with_values(dict(draft.texts), file, each) for file, each in changes.items()}
    for fault in read_draft(draft.site, draft.name, dict(draft.texts) | files).compiled.faults:
        raise RulesError(f"{refusal} It doesn't fit with your other changes: {fault.message}")
    return files


def _in_the_way(node: Node, route: Route, value: Node) -> Node | None:
    """Another value at the end of the route, or a null on the way there."""
    for key in route:
        if key not in node.entries:
            return None
        if (node := node.entries[key]).value is None:
            break
    return None if same(node, value) else node


def _leaves(node: Node, route: Route = ()) -> Iterator[tuple[Route, Node]]:
    if not node.entries:
        yield route, node
    for key, each in node.entries.items():
        yield from _leaves(each, (*route, key))


def _place(draft: Draft, route: Route) -> tuple[str, Route]:
    """The draft may have a file of its own for an action."""
    if route[0] != "actions":
        return file_of(draft.files, RULESET), route
    file, start = place_of(draft, route[1])
    return file, (*start, *route[2:])


def _written(draft: Draft, route: Route) -> Node:
    file, inside = _place(draft, route)
    return at(draft.written(file), inside)


def _joined(draft: Draft, route: Route, listed: Node, *, is_wanted: bool) -> Node | None:
    """A list replaces the base game's, so several rules must share one, such as an action's rulings."""
    base = draft.game.base
    usual = _items(at(base.nodes[route[1]], route[2:]) if base else BROKEN)
    now = _items(_written(draft, route)) or usual
    own = [each for each in _items(listed) if each not in usual]
    items = own * is_wanted + [each for each in now if each not in own]
    return None if items == usual else listed.holding([Node(each, NOWHERE) for each in items])


def _items(node: Node) -> list[str]:
    return [each.text for each in node.value] if isinstance(node.value, list) else []
