"""Loaded games: finding an action by name, and carrying the games to the browser as JSON."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields
from functools import cache
from importlib import import_module
from typing import Any

from .errors import RulesError, quote, suggest
from .language import model
from .language.heroes import Spell
from .language.model import Action, Creatures, Ruleset

Catalog = Mapping[str, Ruleset]


def find_ruleset(catalog: Catalog, name: str) -> Ruleset:
    if name not in catalog:
        raise RulesError(f"There is no game {quote(name)}. {suggest(name, catalog)}")
    return catalog[name]


def base_of(catalog: Catalog, ruleset: Ruleset) -> Ruleset | None:
    """The game that a house rule's odds are set beside."""
    return catalog[ruleset.extends] if ruleset.extends and not ruleset.standalone else None


def sound_games(catalog: Catalog) -> tuple[list[Ruleset], list[str]]:
    """The games that load, and the ids of those that have faults."""
    sound, faulty = [], []
    for name in catalog:
        try:
            sound.append(catalog[name])
        except RulesError:
            faulty.append(name)
    return sound, faulty


def find_action(catalog: Catalog, name: str) -> tuple[Ruleset, Action]:
    game, _, action = name.partition("/")
    if game in catalog and action == model.COMPARE:
        from .solve.compare import compare_action  # only here, so that other pages start without it

        return catalog[game], compare_action(catalog[game])
    if game not in catalog or action not in catalog[game].actions:
        games = [catalog[game]] if game in catalog else sound_games(catalog)[0]
        known = [f"{ruleset.id}/{each}" for ruleset in games for each in (*ruleset.actions, model.COMPARE)]
        raise RulesError(f"There is no action {quote(name)}. {suggest(name, known)}")
    return catalog[game], catalog[game].actions[action]


def _name_of(shape: type) -> str:
    return f"{shape.__module__.removeprefix('rules_py')}:{shape.__name__}"


@cache
def _class_named(name: str) -> Any:
    """Its module is imported only now, so that a page starts without the kinds that it doesn't use."""
    module, _, attribute = name.partition(":")
    return getattr(import_module(module, "rules_py"), attribute)


_CLASS = "@"
#: What only the build reads, and is most of a game's bulk.
_LEFT_OUT = {
    Ruleset: ("text", "overview", "terms", "source", "heroes"),
    Spell: ("text",),
    Creatures: ("groups", "presets"),
    Action: ("text", "glance", "keywords", "examples"),
}


def _plain(value: Any) -> Any:
    """A record becomes a list of its class and its fields. An action is text, to be read if it is used."""
    if isinstance(value, Mapping):
        return {
            key: dump_record(each) if isinstance(each, Action) else _plain(each)
            for key, each in value.items()
        }
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if not hasattr(value, "__dataclass_fields__"):
        return value
    changed = {
        each.name: _plain(getattr(value, each.name))
        for each in fields(value)
        if each.name not in _LEFT_OUT.get(type(value), ())
        and getattr(value, each.name)
        != (each.default if each.default_factory is MISSING else each.default_factory())
    }
    return [{_CLASS: _name_of(type(value))}, changed]


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class _OnDemand(Mapping[str, Any]):
    """Games or actions. A page needs few of them, so each is rebuilt when it is first used."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self._entries = entries

    def __getitem__(self, name: str) -> Any:
        entry = self._entries[name]
        if isinstance(entry, str):
            entry = self._entries[name] = load_record(entry)
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


def _rebuilt(value: Any) -> Any:
    if type(value) is dict:
        return {key: _rebuilt(each) for key, each in value.items()}
    if type(value) is not list:
        return value
    if not value or type(value[0]) is not dict or _CLASS not in value[0]:
        return tuple(map(_rebuilt, value))
    shape, given = _class_named(value[0][_CLASS]), _rebuilt(value[1])
    return shape(**given | {"actions": _OnDemand(given.get("actions", {}))} if shape is Ruleset else given)


def dump_record(value: object) -> str:
    """A game or an action, without the prose that the calculators don't need."""
    return _json(_plain(value))


def load_record(text: str) -> Any:
    return _rebuilt(json.loads(text))


def dump_catalog(catalog: Catalog) -> str:
    """All that the calculators need. Private to one build: it is read only by the same code that wrote it.

    Each game has a line, so that a page parses only its own.
    """
    return "\n".join(f"{name}\t{dump_record(ruleset)}" for name, ruleset in catalog.items())


def load_catalog(text: str | bytes) -> Catalog:
    lines = (text if isinstance(text, str) else text.decode()).split("\n")
    return _OnDemand({name: game for name, _, game in (line.partition("\t") for line in lines if line)})
