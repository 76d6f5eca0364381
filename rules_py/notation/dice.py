"""A dice expression that has been read: its text, its notes and its odds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from math import ceil, inf, isqrt
from typing import Any, NamedTuple

from rules_py.errors import Reading, RulesError
from rules_py.probability import Distribution
from rules_py.probability.unbounded import Unbounded
from rules_py.probability.work import MAX_OUTCOMES

from .cost import measure
from .evaluate import evaluate, total_range
from .parts import Parts, as_one, each_changed, merged, with_number, write_parts
from .tree import (
    KeptRolls,
    Pool,
    Scaled,
    Sum,
    added,
    comparison_in,
    multiplied,
    negated,
    pools_in,
    single,
    sums_in,
    with_pools,
    write,
)

#: Exploding dice are listed until one case in this many is left.
_TAIL = 1000


class Typed(NamedTuple):
    """What the text said, beside its arithmetic."""

    #: Sentences for the player on how it was read.
    notes: tuple[str, ...] = ()
    #: The damage types and other labels, in lower case.
    labels: tuple[str, ...] = ()
    #: What else it may have meant.
    readings: tuple[Reading, ...] = ()
    #: For a bonus: how often the rule's die is rolled to keep the best or the worst, and any change to it.
    best_of: int = 1
    worst_of: int = 1
    die: Pool | None = None
    #: It was read as a bonus, and has dice of its own left.
    is_bonus: bool = False
    #: It was pasted from an attack or a whole roll, so it has every modifier in it.
    is_total: bool = False
    #: The words, as typed, that mark extra dice which count only once in a turn.
    once_a_turn: str = ""

    def joined(self, other: Typed) -> Typed:
        if Typed() in (self, other):
            return other if self == Typed() else self
        return Typed(
            notes=tuple(dict.fromkeys(self.notes + other.notes)),
            labels=tuple(dict.fromkeys(self.labels + other.labels)),
            best_of=max(self.best_of, other.best_of),
            worst_of=max(self.worst_of, other.worst_of),
            die=self.die or other.die,
            is_bonus=self.is_bonus or other.is_bonus,
            is_total=self.is_total or other.is_total,
            once_a_turn=self.once_a_turn or other.once_a_turn,
        )


_NOTHING_TYPED = Typed()


class Dice:
    """Made by `read_dice`, `read_bonus` or `Dice.flat`. The distribution is found when first asked for."""

    def __init__(self, tree: Sum, typed: Typed = _NOTHING_TYPED, parts: Parts = ()) -> None:
        self._tree, self.typed = tree, typed
        #: They add up to the tree. There are none unless one has a type.
        self._parts = parts if parts and any(damage_type for damage_type, _ in parts) else ()

    @staticmethod
    def flat(value: int) -> Dice:
        return Dice(Sum((), value))

    @staticmethod
    def flat_by_type(amounts: Mapping[str, int]) -> Dice:
        """Damage that has been rolled already: a number for each type, with "" for no type."""
        parts = merged((damage_type, Sum((), amount)) for damage_type, amount in amounts.items())
        return Dice(Sum((), sum(amounts.values())), parts=parts)

    @staticmethod
    def die(sides: int) -> Dice:
        if not 1 <= sides <= MAX_OUTCOMES:
            raise RulesError(f"A die has 1 to {MAX_OUTCOMES:,} sides, not {sides}.")
        return Dice(single(Pool(1, sides)))

    @staticmethod
    def best(rolls: list[Dice], keep: int) -> Dice:
        """The highest of these rolls, or with a `keep` of -1 the lowest."""
        tree = single(KeptRolls(tuple(roll._tree for roll in rolls), keep))
        return rolls[0]._reshaped(tree, as_one([part for roll in rolls for part in roll._parts], tree))

    @property
    def read_as(self) -> str:
        """Plain text that reads back to the same distribution."""
        return write(self._tree)

    @property
    def with_types(self) -> str:
        """As `read_as`, but it reads back to the same parts too."""
        return write_parts(self._parts) if self._parts else self.read_as

    @property
    def parts(self) -> list[tuple[str, Dice]]:
        """Each damage type with its dice, in the order typed. A part with no type has ""."""
        if not self._parts:
            return [("", self)]
        return [(name, Dice(tree, self.typed, ((name, tree),))) for name, tree in self._parts]

    def damage_types(self, usual: str = "") -> tuple[str, ...]:
        """The type of each part, with the `usual` one, if there is one, for a part that has none."""
        names = [damage_type or usual for damage_type, _ in self._all_parts]
        return tuple(dict.fromkeys(filter(None, names)))

    def part_of_type(self, wanted: str, usual: str = "") -> Dice:
        """All that is of this type, which may be 0. A part with no type is of the `usual` one."""
        parts = merged((wanted, tree) for name, tree in self._all_parts if (name or usual) == wanted)
        return Dice(parts[0][1], self.typed, parts) if parts else Dice.flat(0)

    @property
    def _all_parts(self) -> Parts:
        return self._parts or (("", self._tree),)

    @property
    def notes(self) -> tuple[str, ...]:
        return self.typed.notes

    @property
    def labels(self) -> tuple[str, ...]:
        return self.typed.labels

    @property
    def advantage(self) -> bool:
        """Whether a bonus asked for advantage on the die that it is added to."""
        return self.typed.best_of > 1

    @property
    def disadvantage(self) -> bool:
        return self.typed.worst_of > 1

    @property
    def is_bonus(self) -> bool:
        """It was read as a bonus, so the rule's own dice are out of it already."""
        return self.typed.is_bonus

    @property
    def is_once_a_turn(self) -> bool:
        return bool(self.typed.once_a_turn)

    def without_advantage(self) -> Dice:
        if not (self.advantage or self.disadvantage):
            return self
        return Dice(self._tree, self.typed._replace(best_of=1, worst_of=1), self._parts)

    @property
    def changed_die(self) -> Dice | None:
        """For a bonus that was typed with the rule's die changed, as in 1d20min10 + 8."""
        return Dice(single(self.typed.die)) if self.typed.die else None

    @property
    def constant(self) -> int | None:
        """The value, if there are no dice."""
        return None if self._tree.terms else self._tree.flat

    @property
    def flat_part(self) -> int:
        """The number that is added to the dice."""
        return self._tree.flat

    @property
    def pools(self) -> list[Pool]:
        return pools_in(self._tree)

    @property
    def count(self) -> int:
        """How many dice are rolled."""
        return sum(pool.dice for pool in self.pools)

    @property
    def counts_successes(self) -> bool:
        counts = [sign > 0 and isinstance(part, Pool) and part.success for sign, part in self._tree.terms]
        return bool(counts) and all(counts) and not self.flat_part

    @property
    def comparison(self) -> Scaled | None:
        """If it asks only whether a total stands so to a number."""
        return comparison_in(self._tree)

    def as_pool(self) -> tuple[Dice, int] | None:
        """One die and how many of it, if these are like dice that are simply added up."""
        match self._tree:
            case Sum([(1, Pool(keep=0) as pool)], 0):
                return Dice(single(pool._replace(dice=1))), pool.dice
        return None

    @cached_property
    def open_end(self) -> int:
        """1 if there is no greatest total, -1 if there is no least, and otherwise 0."""
        if not any(pool.explode for pool in self.pools):
            return 0
        low, high = total_range(self._tree)
        if low == -high == -inf:
            raise RulesError(
                "One exploding roll can't be subtracted from another. Limit one, as in min(1d6!, 40)."
            )
        if _falls_without_end_inside(self._tree):
            raise RulesError(
                "What has exploding dice subtracted can't be multiplied, divided or put in max or min. "
                "Limit those dice, as in min(1d6!, 40)."
            )
        return 1 if high == inf else -1 if low == -inf else 0

    @cached_property
    def distribution(self) -> Distribution:
        """With an open end, the total at that end stands for all that lie beyond it too."""
        if not self.open_end:
            return evaluate(self._tree)
        reach = isqrt(self.count)  # more dice spread further
        while (listed := self._listed(reach)).probability(listed.max) * _TAIL > 1:
            reach += 1 + reach // 2
        return listed if self.open_end > 0 else -listed

    @cached_property
    def _rising(self) -> Sum:
        """The tree, or its negative, so that its open end is the high one."""
        return self._tree if self.open_end > 0 else negated(self._tree)

    def _listed(self, reach: int) -> Distribution:
        """Up to about so many explosions past the mean."""
        one_explosion = max(1 if pool.success else pool.sides for pool in self.pools if pool.explode)
        return evaluate(self._rising, ceil(self.mean * self.open_end) + reach * one_explosion)

    def outcomes(self, explosions: int) -> dict[int | Unbounded, int]:
        """The weight of each total, following about so many explosions, and then of all the rest as one."""
        if not self.open_end:
            return dict(self.distribution.weights.items())
        listed = self._listed(explosions)
        *exact, (cap, beyond) = listed.weights.items()
        mean = (
            self.mean * self.open_end * listed.total - sum(total * ways for total, ways in exact)
        ) / beyond
        rest = Unbounded(cap, inf, mean) * self.open_end
        return {**{total * self.open_end: ways for total, ways in exact}, rest: beyond}

    @cached_property
    def mean(self) -> Fraction:
        if not self.open_end:
            return self.distribution.mean
        from .endless import mean_of  # few pages need it

        return mean_of(self._rising) * self.open_end

    @property
    def min(self) -> int | None:
        return None if self.open_end < 0 else self.distribution.min

    @property
    def max(self) -> int | None:
        return None if self.open_end > 0 else self.distribution.max

    def probability(self, target: int) -> Fraction:
        return self.at_least(target) - self.at_least(target + 1)

    def at_least(self, target: int) -> Fraction:
        listed = self.distribution
        if self.open_end > 0 and target > listed.max:
            return evaluate(self._tree, ceil(target)).at_least(target)
        if self.open_end < 0 and target <= listed.min:
            return 1 - evaluate(self._rising, 1 - ceil(target)).at_least(1 - ceil(target))
        return listed.at_least(target)

    def at_most(self, target: int) -> Fraction:
        return 1 - self.at_least(int(target // 1) + 1)

    def to_json(self) -> dict[str, Any]:
        chances = self.distribution.probabilities()
        open_end = {1: {"last_means_or_more": True}, -1: {"first_means_or_less": True}, 0: {}}[self.open_end]
        return {
            "read_as": self.read_as,
            "notes": list(self.notes),
            "mean": str(self.mean),
            "min": self.min,
            "max": self.max,
            "distribution": {str(total): str(chance) for total, chance in chances.items()},
            **open_end,
        }

    def doubled(self) -> Dice:
        """A critical hit: every group of dice is rolled twice and added, and flat numbers count once."""
        return self._with_pools(_doubled)

    def top_faces(self) -> Dice:
        """The most that the dice can add, by damage type. Flat numbers are left out, and no die explodes."""

        def most(dice: Dice, change: Callable[[Pool], tuple[Pool, ...]]) -> int:
            return dice._with_pools(change).distribution.max

        return Dice.flat_by_type(
            {
                name: most(part, lambda pool: (pool._replace(explode=None),)) - most(part, lambda _: ())
                for name, part in self.parts
            }
        )

    def each_die_twice(self) -> Dice:
        """Every single die is rolled twice, and the higher kept."""
        return self._with_pools(_each_twice)

    def each_die_at_least(self, least: int) -> Dice:
        """A die that shows less counts as this."""

        def raised(pool: Pool) -> tuple[Pool, ...]:
            return (pool._replace(minimum=max(least, pool.minimum or least)),)

        return self._with_pools(raised)

    def _with_pools(self, change: Callable[[Pool], tuple[Pool, ...]]) -> Dice:
        parts = each_changed(self._parts, lambda tree: with_pools(tree, change))
        return self._reshaped(with_pools(self._tree, change), parts)

    def _reshaped(self, tree: Sum, parts: Parts, typed: Typed | None = None) -> Dice:
        measure(tree)
        return Dice(tree, typed or self.typed, parts)

    def _parts_with(self, other: Dice) -> Parts:
        if not (self._parts or other._parts):
            return ()
        for dice, number in ((self, other), (other, self)):
            if not number._parts and number.constant is not None:
                return with_number(dice._parts, number.constant)
        return merged(self._all_parts + other._all_parts)

    def __add__(self, other: Dice | int) -> Dice:
        if isinstance(other, int):
            if not other:
                return self
            parts = self._parts and with_number(self._parts, other)
            return Dice(Sum(self._tree.terms, self._tree.flat + other), self.typed, parts)
        if not isinstance(other, Dice):
            return NotImplemented
        return self._reshaped(
            added(self._tree, other._tree), self._parts_with(other), self.typed.joined(other.typed)
        )

    __radd__ = __add__

    def __neg__(self) -> Dice:
        return Dice(negated(self._tree), self.typed, each_changed(self._parts, negated))

    def __sub__(self, other: Dice | int) -> Dice:
        return self + -other

    def __rsub__(self, other: int) -> Dice:
        return -self + other

    def __mul__(self, factor: int) -> Dice:
        if not isinstance(factor, int):
            return NotImplemented
        tree = multiplied(self._tree, factor)
        parts = each_changed(self._parts, lambda part: multiplied(part, factor))
        return self._reshaped(tree, parts) if tree.terms else Dice(tree, self.typed, parts)

    __rmul__ = __mul__

    def __floordiv__(self, divisor: int) -> Dice:
        if not self._tree.terms:
            tree = Sum((), self._tree.flat // divisor)
            return Dice(tree, self.typed, as_one(self._parts, tree))
        inner = self._tree if divisor > 0 else negated(self._tree)
        tree = single(Scaled(inner, "/", abs(divisor)))
        return self._reshaped(tree, as_one(self._parts, tree))

    def __eq__(self, other: object) -> bool:
        """What was typed counts too, so that a cache never shows one field's notes under another."""
        return (
            (self._tree, self.typed, self._parts) == (other._tree, other.typed, other._parts)
            if isinstance(other, Dice)
            else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self._tree)

    def __str__(self) -> str:
        return self.read_as

    def __repr__(self) -> str:
        return f"<Dice {self.with_types}>"


def _falls_without_end_inside(tree: Sum) -> bool:
    insides = [inner for _, part in tree.terms for inner in sums_in(part)]
    return any(total_range(inner)[0] == -inf or _falls_without_end_inside(inner) for inner in insides)


def _doubled(pool: Pool) -> tuple[Pool, ...]:
    return (pool, pool) if pool.keep else (pool._replace(dice=pool.dice * 2),)


def _each_twice(pool: Pool) -> tuple[Pool, ...]:
    if pool.explode and not (pool.keep or pool.success):  # a die is rolled to its end, twice
        return (pool._replace(dice=2, compounds=True, keep=1),) * pool.dice
    return (pool._replace(best=pool.best * 2),)
