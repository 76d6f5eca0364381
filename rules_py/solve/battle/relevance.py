"""What of a scene an option's offer rests on, so that scenes that differ in anything else can share it."""

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from ...language.surroundings import DISTANCE
from .creature.sheets import Option, Sheet
from .effects import ACTOR, TARGET, carried_key

if TYPE_CHECKING:
    from .cast import Cast


class Relevant(NamedTuple):
    #: Of the actor and of the target: conditions, and hit points.
    keys: tuple[frozenset[str], frozenset[str]]
    #: Of the surroundings.
    facts: tuple[str, ...]

    def joined(self, other: "Relevant") -> "Relevant":
        keys = self.keys[0] | other.keys[0], self.keys[1] | other.keys[1]
        return Relevant(keys, tuple(dict.fromkeys(self.facts + other.facts)))

    def part_of(self, states: tuple[Mapping[str, Any], ...], facts: Mapping[str, Any]) -> Hashable:
        """`states` has what the two creatures' conditions and hit points are, where not as usual."""
        (ours, theirs), (our_keys, their_keys) = states, self.keys
        return (
            tuple([each for each in ours.items() if each[0] in our_keys]),
            tuple([each for each in theirs.items() if each[0] in their_keys]),
            tuple([facts.get(name) for name in self.facts]),
        )


class Relevance:
    """None stands for all of a scene, where a page or a move turns its names about."""

    def __init__(self, cast: "Cast") -> None:
        self._cast, spec = cast, cast.spec
        is_plain = spec.whole and not spec.health and not cast.changed_here
        self.of_the_turn = self._on_the_page(list(cast.page.ruleset.turn.values())) if is_plain else None

    def _on_the_page(self, formulas: list[str]) -> Relevant:
        names, sided = self._cast.page.names_behind(formulas), self._cast.sided
        return self._relevant([sided[name][:2] for name in names if name in sided], names)

    def _relevant(self, keys: list[tuple[int, str]], names: set[str]) -> Relevant:
        ours, theirs = (frozenset([key for role, key in keys if role == each]) for each in (ACTOR, TARGET))
        return Relevant(
            (ours, theirs), (DISTANCE, *sorted(names.intersection(self._cast.page.ruleset.surroundings)))
        )

    def of(self, sheet: Sheet, option: Option) -> Relevant | None:
        move, ability, asking = option.move, option.ability, self._cast.asking(option)
        if (
            self.of_the_turn is None
            or move.swap
            or move.IS_FOES
            or asking.effects.carries.keys() & asking.names
        ):
            return None
        found = self._on_the_page([move.when, move.one_of, move.routine, *move.suppose.values()])
        keys = [each for name, each in asking.from_creatures.items() if name in asking.names]
        keys += [(TARGET, carried_key(name)) for name in asking.effects.carries]
        # Whether it hinders its target, or gives it anything new, rests on these too.
        keys += [(TARGET, key) for key in self.of_the_turn.keys[ACTOR]] if ability else []
        if option.action and any(each.give for each in asking.effects.effects):
            inputs = [spec for name, spec in option.action.inputs.items() if spec.type == "words"]
            keys += [(TARGET, word) for spec in inputs for word in spec.options]
        found = found.joined(self.of_the_turn).joined(self._relevant(keys, asking.names))
        following = [name for choices in ability.parts for name in choices] if ability else []
        for name in (*following, *(ability.on_hit if ability else ())):
            if (other := self.of(sheet, sheet.options[name])) is None:
                return None
            found = found.joined(other)
        return found
