"""A creature of one game."""

from collections.abc import Mapping
from dataclasses import field
from fractions import Fraction
from typing import Any

from ..errors import RulesError, quote, suggest
from ..language.inputs import read_value
from ..language.model import DERIVED, Ruleset
from ..language.scope import Scope
from ..language.seats import creature_numbers, declared_for
from ..language.surroundings import BESIDE
from ..records import kept_with, record, replace
from .facts import StatBlock
from .stat_block import is_stat_block, read_stat_block


@record
class Attack:
    """One of a creature's attacks, as its stat block has it."""

    name: str
    bonus: str = ""
    damage: str = ""


@record
class Creature:
    name: str = field(default="", metadata=DERIVED)
    #: As a player would type them, under plain keys: `ac` for `you.ac` and `foe.ac`.
    numbers: dict[str, str]
    attacks: tuple[Attack, ...] = ()
    #: What it has that the odds leave out.
    not_counted: tuple[str, ...] = ()

    @property
    def inputs(self) -> dict[str, str]:
        """Its numbers as a foe's."""
        return {f"foe.{key}": text for key, text in self.numbers.items()}

    def of_game(self, ruleset: Ruleset, bestiary: "Mapping[str, Creature]") -> "Creature":
        """A copy that knows the game in which it fights."""
        copy = replace(self)
        kept_with(copy, "_game").update(ruleset=ruleset, bestiary=bestiary)
        return copy

    def damage_per_turn(
        self, target: "str | Creature | Mapping[str, object]", *, distance: int = BESIDE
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
            "not_counted": list(self.not_counted),
        }


def from_stat_block(ruleset: Ruleset, text: str) -> Creature:
    return adapted(ruleset, read_stat_block(text))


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
    unused = [name for fact, name in block.missed_without.items() if fact not in taken]
    return Creature(
        name=block.name,
        numbers=numbers,
        attacks=tuple(Attack(name=name, bonus=bonus, damage=damage) for name, bonus, damage in block.attacks),
        not_counted=tuple(dict.fromkeys([*refused, *unused, *block.left_out])),
    )


def find_creature(ruleset: Ruleset, bestiary: Mapping[str, Creature], text: str) -> Creature:
    """From a name in the bestiary, or from a stat block."""
    names = {_folded(name): name for name in bestiary}
    if name := names.get(_folded(text)):
        return bestiary[name]
    if is_stat_block(text):
        return from_stat_block(ruleset, text)
    if not bestiary:
        raise RulesError(
            f"The game {quote(ruleset.id)} has no bestiary, and {quote(text.strip())} is not a stat block."
        )
    raise RulesError(f"There is no creature {quote(text.strip())}. {suggest(text.strip().title(), bestiary)}")


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
