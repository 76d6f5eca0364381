"""What a bestiary's list can be filtered by."""

from collections.abc import Iterable
from fractions import Fraction

from rules_py.creatures.creature import Creature
from rules_py.language.model import Ruleset
from rules_py.language.seats import creature_numbers, declared_for

_FILTERS = ("challenge", "type", "size")


def filters(ruleset: Ruleset, creatures: Iterable[Creature]) -> dict[str, dict[str, str]]:
    """Those by which the creatures differ, each with its labels by value, in any order that the game has."""
    declared, found = creature_numbers(ruleset), {}
    printed = [each.printed for each in creatures]
    for key in _FILTERS:
        order = list(declared_for("foe", declared[key]).spec.options) if key in declared else []
        values = {each[key] for each in printed if each.get(key)}
        if len(values) > 1:
            ranked = sorted((_place(each, order), each) for each in values)
            found[key] = {each: each.capitalize() for _, each in ranked}
    return found


def _place(text: str, order: list[str]) -> Fraction | float:
    try:
        return order.index(text) if text in order else Fraction(text)
    except (ValueError, ZeroDivisionError):
        return float("inf")
