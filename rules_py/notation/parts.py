"""Damage as a list of parts, each a sum with its damage type."""

from collections.abc import Callable, Iterable

from .tree import Sum, added, comparison_in, write

#: Each type once, in the order in which they were typed. A part with no type has "".
Parts = tuple[tuple[str, Sum], ...]


def merged(parts: Iterable[tuple[str, Sum]]) -> Parts:
    """With the parts of one type added up."""
    by_type: dict[str, Sum] = {}
    for damage_type, tree in parts:
        by_type[damage_type] = added(by_type.get(damage_type, Sum()), tree)
    return tuple([part for part in by_type.items() if part != ("", Sum())])


def each_changed(parts: Parts, change: Callable[[Sum], Sum]) -> Parts:
    return tuple([(damage_type, change(tree)) for damage_type, tree in parts])


def with_number(parts: Parts, number: int) -> Parts:
    """A number with no type is a modifier, and so belongs to the first part, which is the weapon's own."""
    (damage_type, tree), *others = parts
    return merged([(damage_type, added(tree, Sum((), number))), *others])


def as_one(parts: Iterable[tuple[str, Sum]], whole: Sum) -> Parts:
    """What is divided, compared or picked as a whole can't be taken apart, so it has the first type named."""
    return ((next((damage_type for damage_type, _ in parts if damage_type), ""), whole),)


def write_parts(parts: Parts) -> str:
    """The word "plus" keeps a part with no type from taking its neighbour's."""
    text, last_type = "", ""
    for damage_type, tree in parts:
        if text:
            text += " + " if damage_type and last_type else " plus "
        text += f"({write(tree)})" if comparison_in(tree) else write(tree)
        text += f" {damage_type}" if damage_type else ""
        last_type = damage_type
    return text
