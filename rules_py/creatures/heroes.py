"""Works out a ready-made creature from its game's `heroes`, its level and what its player has changed."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ..errors import RulesError, quote, suggest
from ..language.formula import parse
from ..language.heroes import Choice, Hero, Heroes, Keys
from ..language.inputs import as_text, default_text, read_value
from ..language.model import Input, Ruleset
from ..language.placeholders import filled_in, value_of
from ..language.seats import creature_numbers, declared_for, key_meaning
from ..records import replace
from ..solve.battle.creature.spells import SPELL, filled
from ..wording import folded
from .creature import Creature
from .entries import listed

LEVEL = "level"
#: "cleric 7", "level 7 cleric" or "7th-level cleric".
_NAMED = re.compile(
    r"(?i)(?:(?:level|lvl|lv)\.?\s*(?P<before>\d{1,6})\s+|(?P<nth>\d{1,6})(?:st|nd|rd|th)[- ]level\s+)?"
    r"(?P<name>\D+?)(?:[\s,(]*(?:level|lvl|lv|l)?\.?\s*(?P<after>-?\d{1,6})\)?)?"
)


class Build(NamedTuple):
    """All that a ready-made creature is made from."""

    name: str
    #: 0 for one that has no levels.
    level: int = 0
    #: By choice, as typed.
    changed: Mapping[str, str] = {}


def build_named(heroes: Heroes, text: str, changed: Mapping[str, object] = {}) -> Build | None:
    """None if the text names no hero."""
    found = _NAMED.fullmatch(text.strip()) if len(text) < 100 else None
    name = found and {folded(each): each for each in heroes.each}.get(folded(found["name"]))
    if not (found and name):
        return None
    level, most = found["before"] or found["nth"] or found["after"], heroes.each[name].levels
    if most and not level:
        raise RulesError(
            f"Give its level too, from 1 to {most}, as in {quote(f'{name.lower()} {min(5, most)}')}."
        )
    if level and not 1 <= int(level) <= most:
        raise RulesError(f"{quote(name)} has " + (f"levels from 1 to {most}." if most else "no levels."))
    return Build(name, int(level or 0), {str(key): as_text(each) for key, each in changed.items()})


class HeroSheet(dict[str, Any]):
    """The names of one hero's formulas. Each is worked out when it is first used."""

    def __init__(self, ruleset: Ruleset, heroes: Heroes, build: Build) -> None:
        super().__init__({LEVEL: build.level})
        self._ruleset, self._choices, self.build = ruleset, heroes.choices, build
        self.hero = _over(heroes.common, heroes.each[build.name])
        self._waiting: list[str] = []
        for name, text in build.changed.items():
            if name not in self._choices:
                raise RulesError(f"A hero has no choice {quote(name)}. {suggest(name, self._choices)}")
            try:
                self[name] = self._read(self._choices[name], text)
            except RulesError as error:
                raise RulesError(f"{self._choices[name].label}: {error}") from None

    def _read(self, choice: Choice, text: str) -> Any:
        if choice.type == "number":
            return read_value(Input(label="", type="number", min=choice.min, max=choice.max), text)
        if choice.type == "option":
            return _among(choice.options, text)
        return tuple(
            [_among(self._ruleset.spells, each) for each in re.split("[,;\n]", text) if each.strip()]
        )

    def __missing__(self, name: str) -> Any:
        if name in self._waiting:
            raise RulesError(f"These values rest on each other: {' → '.join([*self._waiting, name])}.")
        self._waiting.append(name)
        self[name] = self._worked_out(name)
        self._waiting.pop()
        return self[name]

    def _worked_out(self, name: str) -> Any:
        group, _, key = name.partition(".")
        choice = self._choices.get(group)
        if choice and key:
            option = choice.options[_among(choice.options, as_text(self[group]))]
            if key not in option | choice.usual:
                raise KeyError(name)
            return _typed(filled_in((choice.usual | option)[key], self))
        if choice and choice.type == "spells":
            return self.hero.spells
        if name in self.hero.values:
            return value_of(self.hero.values[name], self)
        if choice and choice.options:
            return next(iter(choice.options))
        return value_of(self._ruleset.constants[name], self)

    @property
    def choices(self) -> dict[str, Choice]:
        """Those that this hero has."""
        return {name: each for name, each in self._choices.items() if value_of(each.when, self)}

    def castable(self, names: tuple[str, ...]) -> list[str]:
        """Those of some spells for which it has a slot, or needs none."""
        slots = self._numbers.get(key_meaning(self._ruleset, "slots"), "")
        highest = len(re.findall(r"\d+", slots))
        return [name for name in dict.fromkeys(names) if self._ruleset.spells[name].level <= highest]

    def spells_on_offer(self, choice: str) -> list[str]:
        """Those that its player can tick, from the lowest level. Those of its features are left out."""
        spells, own = self._ruleset.spells, self._entries(self.hero.abilities)
        listed = [
            name for name, each in spells.items() if folded(self.build.name) in map(folded, each.classes)
        ]
        names = self.castable((*listed, *self.hero.spells, *self[choice]))
        return sorted(
            [name for name in names if name not in own], key=lambda name: (spells[name].level, name)
        )

    def text_of(self, choice: str) -> str:
        """A choice's present value, as its player would type it."""
        spec, value = self._choices[choice], self[choice]
        if spec.type == "spells":
            return ", ".join(value)
        return _among(spec.options, as_text(value)) if spec.type == "option" else as_text(value)

    @cached_property
    def _numbers(self) -> Keys:
        """Without the flags and the like that are as for any creature."""
        declared, found = creature_numbers(self._ruleset), {}
        for key, text in filled(self.hero.numbers, self).items():
            if key not in declared:
                raise RulesError(f"A creature of this game has no {quote(key)}. {suggest(key, declared)}")
            spec = declared_for("you", declared[key]).spec
            try:
                value = read_value(spec, text)
            except RulesError as error:
                raise RulesError(f"Its {quote(key)} can't be used. {error}") from None
            if spec.type in ("words", "list"):
                text = ", ".join(map(str, value))
            elif spec.type == "bonus" and text.isdecimal():
                text = f"+{text}"
            if text and not (spec.type == "flag" and text == default_text(spec)):
                found[key] = text
        return found

    def _entries(self, written: Mapping[str, Keys]) -> dict[str, Keys]:
        found = {}
        for name, keys in written.items():
            if value_of(keys.get("when", "true"), self):
                own = filled({key: text for key, text in keys.items() if key != "when"}, self)
                if "times" in own:
                    own["makes"] = ", ".join([own["makes"]] * int(own.pop("times")))
                found[filled_in(name, self)] = own
        return found

    def _spells(self) -> dict[str, Keys]:
        picks = [name for name, each in self._choices.items() if each.type == "spells"]
        if picks and picks[0] not in self.choices:
            picks = []
        return {name: {SPELL: name} for name in self.castable(self[picks[0]] if picks else self.hero.spells)}

    def _with_spell_keys(self, keys: Keys) -> Keys:
        if (spell := self._ruleset.spells.get(keys.get(SPELL, ""))) is None:
            return keys
        # A value may rest on the spell, so what was worked out for one must not stay for the next.
        known = dict(self)
        self.update({"spell.name": keys[SPELL], "spell.level": spell.level, "spell.tags": spell.tags})
        added = filled(self.hero.spell_keys, self)
        self.clear()
        self.update(known)
        return added | keys

    def creature(self) -> Creature:
        name, level, _ = self.build
        own = self._entries(self.hero.abilities)
        abilities = own | {each: keys for each, keys in self._spells().items() if each not in own}
        return Creature(
            name=f"{name} {level}" if level else name,
            numbers=dict(self._numbers),
            abilities=listed({each: self._with_spell_keys(keys) for each, keys in abilities.items()}),
            traits=listed(self._entries(self.hero.traits)),
            not_counted=tuple([line for line, when in self.hero.not_counted.items() if value_of(when, self)]),
        )


def _over(common: Hero, own: Hero) -> Hero:
    tables = ("values", "numbers", "abilities", "traits", "spell_keys", "not_counted")
    return replace(own, **{table: getattr(common, table) | getattr(own, table) for table in tables})


def _among(options: Mapping[str, object], text: str) -> str:
    found = {folded(each): each for each in options}.get(folded(text))
    if found is None:
        raise RulesError(f"{quote(text.strip())} is not an option. {suggest(text.strip().title(), options)}")
    return found


def _typed(text: str) -> int | bool | str:
    """An option's entry is a number or a truth if it reads as one."""
    return parse(text).run({}, ()) if re.fullmatch(r"-?\d+|true|false", text) else text
