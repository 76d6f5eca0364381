"""A creature of one game."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from ..errors import RulesError, quote, suggest
from ..language.inputs import entries_text, read_value
from ..language.model import DERIVED, Ruleset
from ..language.scope import Scope
from ..language.seats import creature_numbers, declared_for
from ..language.surroundings import BESIDE
from ..records import kept_with, record
from ..wording import folded
from .abilities import taken_by
from .entries import ABILITIES, LISTS, TRAITS, Entries, by_name, listed
from .facts import StatBlock
from .layout import MAX_LENGTH, Source
from .stat_block import is_stat_block, read_parts, read_stat_block

#: JSON, or the YAML of a note.
_IS_A_FILE = re.compile(
    r"""\A\ufeff?\s*+(?:(?:```(?:json)?|//.*+|/\*.*+)\s*+)*+(?:\{\s*["}]|\[\s*[\[{\]"])"""
    r"""|(?<![^\n\r\ufeff])[> \t]*+(?:```|~~~)[`~]* ?statblock"""
    r"""|\bstats: \[|(?<![^\n\r\ufeff])[- ]*+"?(?:statblock|stats|actions|traits)"? ?:"""
    r"""\s*+(?:[\[-]|true|inline)"""
)


@record
class Attack:
    """One of a creature's attacks, as its stat block has it."""

    name: str
    bonus: str = ""
    damage: str = ""


@dataclass(frozen=True, kw_only=True)
class Creature:
    name: str = field(default="", metadata=DERIVED)
    #: As a player would type them, under plain keys: `ac` for `you.ac` and `foe.ac`.
    numbers: dict[str, str] = field(default_factory=dict)
    abilities: Entries = ()
    traits: Entries = ()
    attacks: tuple[Attack, ...] = ()
    #: What it has that the odds leave out.
    not_counted: tuple[str, ...] = ()
    #: Only to be shown: its `challenge`, `type`, `size`, `armor`, `hit_dice`, `speed` and six `scores`.
    printed: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        vars(self).update({key: listed(getattr(self, key)) for key in LISTS})

    @property
    def lists(self) -> dict[str, dict[str, dict[str, str]]]:
        """Its abilities and its traits, if it has any, as a saved table has them."""
        both = {ABILITIES: self.abilities, TRAITS: self.traits}
        return {key: by_name(entries) for key, entries in both.items() if entries}

    @property
    def all_numbers(self) -> dict[str, str]:
        """With its abilities and its traits, each as one JSON text."""
        return self.numbers | {key: entries_text(entries) for key, entries in self.lists.items()}

    @property
    def inputs(self) -> dict[str, str]:
        """Its numbers as a foe's."""
        return {f"foe.{key}": text for key, text in self.all_numbers.items()}

    @property
    def slots(self) -> dict[str, int]:
        """How many it has of each level."""
        counts = map(int, re.findall(r"\d+", self.numbers.get("slots", "")))
        return {str(level): count for level, count in enumerate(counts, 1) if count}

    def for_table(self) -> dict[str, Any]:
        """What the site's script makes one of the table's creatures from."""
        return {
            "name": self.name,
            "numbers": self.numbers,
            **self.lists,
            "not_counted": list(self.not_counted),
        }

    def of_game(self, ruleset: Ruleset, bestiary: "Mapping[str, Creature]") -> "Creature":
        """A copy that knows the game in which it fights."""
        copy = replace(self)
        kept_with(copy, "_game").update(ruleset=ruleset, bestiary=bestiary)
        return copy

    def damage_per_turn(
        self, target: "str | Creature | Mapping[str, object]", distance: int = BESIDE
    ) -> Fraction:
        """The mean damage of its most harmful first turn against one target, without moving."""
        from .members import damage_per_turn  # only here, so that pages start without the battle

        return damage_per_turn(actor=self, target=target, distance=distance, **kept_with(self, "_game"))

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "inputs": self.inputs,
            "attacks": [
                {"name": each.name, "bonus": each.bonus, "damage": each.damage} for each in self.attacks
            ],
            ABILITIES: [each.to_json() for each in self.abilities],
            TRAITS: [each.to_json() for each in self.traits],
            "not_counted": list(self.not_counted),
            **({"slots": self.slots} if self.slots else {}),
        }


class Listed(NamedTuple):
    """One of the creatures that a text holds."""

    name: str
    #: From the numbers that its own hang on.
    read: Callable[[Mapping[str, object]], StatBlock]


def listed_in(text: str) -> list[Listed]:
    """A stat block holds one creature. Another tool's file may hold many."""
    if not _IS_A_FILE.search(text):
        return [Listed("", partial(read_stat_block, text))]
    from .formats import sources_in  # only here, so that a pasted stat block is read without them

    def read(source: Source, given: Mapping[str, object]) -> StatBlock:
        return read_parts(source.parts(), given)

    return [Listed(each.name, partial(read, each)) for each in sources_in(text)]


def from_stat_block(ruleset: Ruleset, text: str) -> Creature:
    return adapted(ruleset, read_stat_block(text, {}))


def adapted(ruleset: Ruleset, block: StatBlock) -> Creature:
    """Takes the facts that the game has a place for, and names the rest."""
    declared, numbers, refused = creature_numbers(ruleset), {}, []
    # A game that says nothing of stat blocks takes the plainest facts, under their own names.
    sources = ruleset.creatures.stat_block or {
        key: key for key in ("hp", "ac", "attack", "damage", "attacks")
    }
    taken = set()
    for key, fact in sources.items():
        if key not in declared or not (text := fact if fact.isdecimal() else block.facts.get(fact)):
            continue
        _, spec, action = declared_for("foe", declared[key])
        try:
            read_value(spec, text)
        except RulesError:
            refused.append(f"{Scope(ruleset, action).fill(spec.label)} {text}")
        else:
            numbers[key] = text
        taken.add(fact)
    taken |= {"damage"} if "typed_damage" in taken else set()
    deeds = taken_by(ruleset, block, numbers)
    unused = [name for fact, name in block.missed_without.items() if fact not in taken]
    left_out = [line for line in (*unused, *block.left_out) if line not in deeds.counted]
    left_out += [line for line in block.lost if line.partition(": ")[0] not in left_out]
    return Creature(
        name=block.name,
        numbers=numbers,
        abilities=listed(deeds.abilities),
        traits=listed(deeds.traits),
        attacks=tuple(Attack(name=name, bonus=bonus, damage=damage) for name, bonus, damage in block.attacks),
        not_counted=tuple(dict.fromkeys([*refused, *deeds.left_out, *left_out])),
        printed=block.printed,
    )


def find_creature(
    ruleset: Ruleset,
    bestiary: Mapping[str, Creature],
    text: str,
    pick: str | None = None,
    given: Mapping[str, object] | None = None,
) -> Creature:
    """From the name of a hero or a monster, a stat block, or a file, of whose creatures `pick` names one."""
    found = _readers(ruleset, bestiary, text, pick, given or {})
    if len(found) > 1:
        some = ", ".join(quote(name) for name, _ in found[:12]) + ", …" * (len(found) > 12)
        raise RulesError(f"This holds {len(found):,} creatures. Pick one by its name: {some}.")
    return found[0][1]()


def find_creatures(
    ruleset: Ruleset,
    bestiary: Mapping[str, Creature],
    text: str,
    most: int,
    pick: str | None = None,
    given: Mapping[str, object] | None = None,
) -> list[Creature]:
    """All that a text holds."""
    found = _readers(ruleset, bestiary, text, pick, given or {})
    if len(found) > most:
        raise RulesError(f"This holds {len(found):,} creatures; an encounter takes up to {most}.")
    return [read() for _, read in found]


def _readers(
    ruleset: Ruleset,
    bestiary: Mapping[str, Creature],
    text: str,
    pick: str | None,
    given: Mapping[str, object],
) -> list[tuple[str, Callable[[], Creature]]]:
    def read(each: Listed) -> Creature:
        return adapted(ruleset, each.read(given))

    if not text.strip():
        raise RulesError("This is empty. Expected a creature's name, a stat block or a file of creatures.")
    names = {folded(name): name for name in bestiary}
    if len(text) <= MAX_LENGTH and (name := names.get(folded(text))):
        return [(name, lambda: bestiary[name])]
    if ruleset.heroes.each:
        from .heroes import HeroSheet, build_named  # only here, as it makes creatures

        if build := build_named(ruleset.heroes, text, given):
            return [(build.name, lambda: HeroSheet(ruleset, ruleset.heroes, build).creature())]
    if _IS_A_FILE.search(text) or is_stat_block(text):
        return [(each.name, partial(read, each)) for each in _picked(listed_in(text), pick)]
    if not (bestiary or ruleset.heroes.each):
        raise RulesError(
            f"The game {quote(ruleset.id)} has no bestiary, and {quote(text.strip())} is not a stat block."
        )
    known = [
        *bestiary,
        *[f"{name} {min(5, each.levels)}".removesuffix(" 0") for name, each in ruleset.heroes.each.items()],
    ]
    raise RulesError(f"There is no creature {quote(text.strip())}. {suggest(text.strip().title(), known)}")


def _picked(found: list[Listed], pick: str | None) -> list[Listed]:
    """By its name, or where several share one, by its place in the file."""
    if pick is None:
        return found
    places = [at for at, each in enumerate(found, 1) if folded(each.name) == folded(pick)]
    places = places or [at for at in range(1, len(found) + 1) if str(at) == pick]
    if not places:
        raise RulesError(
            f"This holds no {quote(pick)}. {suggest(pick, [each.name for each in found if each.name])}"
        )
    if len(places) > 1:
        raise RulesError(
            f"Several are called {quote(pick)}. Pick one by its place: {', '.join(map(str, places))}."
        )
    return [found[places[0] - 1]]
