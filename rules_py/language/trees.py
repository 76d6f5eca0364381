"""A compiled formula: nested tuples that each start with an operation, such as ("+", left, right).

The leaves are ("value", 3), ("dice", "1d6"), ("name", "you.attack") for an input, a constant or a named
value, and ("result", "swing.total") for something that an earlier step found.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast

from ..errors import RulesError
from ..notation import read_dice
from .operations import OPERATIONS

Tree = tuple[Any, ...]
#: It takes the scope, and the row of results so far.
Evaluator = Callable[[Any, tuple[Any, ...]], Any]

TRUE: Tree = ("value", True)
FALSE: Tree = ("value", False)
EMPTY: Tree = ("value", None)
LEAVES = ("value", "dice", "name", "result", "supposed")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
#: Operations that are written between or before their parts. Those of a later group bind more tightly.
_BINDING = (("if",), ("or",), ("and",), ("not",), COMPARISONS, ("+", "-"), ("*", "//", "%"), ("negate",))


def parts_of(tree: Tree) -> tuple[Tree, ...]:
    return () if tree[0] in LEAVES else tree[1:]


def leaves(tree: Tree, sort: str) -> list[str]:
    """Each "name" or each "result" that the formula reads, from left to right."""
    found, waiting = [], [tree]
    while waiting:
        part = waiting.pop()
        if part[0] == sort:
            found.append(part[1])
        elif part[0] not in LEAVES:
            waiting += part[:0:-1]
    return found


def with_names(tree: Tree, replaced: Callable[[str], Tree]) -> Tree:
    """With each "name" replaced by a formula."""
    if tree[0] in LEAVES:
        return replaced(tree[1]) if tree[0] == "name" else tree
    return tree[0], *[with_names(part, replaced) for part in tree[1:]]


def with_results(tree: Tree, formulas: Mapping[str, Tree]) -> Tree:
    """With each "result" replaced by its formula."""
    if tree[0] in LEAVES:
        return formulas[tree[1]] if tree[0] == "result" else tree
    return tree[0], *[with_results(part, formulas) for part in tree[1:]]


@lru_cache(maxsize=4096)
def results_in(*trees: Tree) -> frozenset[str]:
    return frozenset(leaves(("list", *trees), "result"))


def from_zero_to(most: int, tree: Tree) -> Tree:
    return "min", ("value", most), ("max", ("value", 0), tree)


def evaluator(
    tree: Tree,
    columns: tuple[str, ...] = (),
    operation: Callable[[Tree], Callable[..., Any]] = lambda tree: OPERATIONS[tree[0]],
) -> Evaluator:
    """`columns` names the results in a row, and `operation` gives the function for a part of the tree."""
    match tree:
        case "value", value:
            return lambda scope, row: value
        case "dice", text:
            dice = read_dice(text)
            return lambda scope, row: dice
        case "name", name:
            return lambda scope, row: scope[name]
        case "supposed", name:
            return lambda scope, row: name in scope.given
        case "result", name:
            column = columns.index(name)
            return lambda scope, row: row[column]
    parts = [evaluator(part, columns, operation) for part in tree[1:]]
    match tree[0], *parts:
        case "if", test, then, otherwise:
            return lambda scope, row: then(scope, row) if test(scope, row) else otherwise(scope, row)
        case "and", left, right:
            return lambda scope, row: left(scope, row) and right(scope, row)
        case "or", left, right:
            return lambda scope, row: left(scope, row) or right(scope, row)
    return _applying(operation(tree), tree[1:], parts, columns)


def _applying(
    function: Callable[..., Any], trees: tuple[Tree, ...], parts: list[Evaluator], columns: tuple[str, ...]
) -> Evaluator:
    """This runs for every row, so the commonest parts are read in place, without a call."""
    match trees:
        case ("result", name), ("result", other):
            one, two = columns.index(name), columns.index(other)
            return lambda scope, row: function(row[one], row[two])
        case ("result", name), ("value", value):
            one = columns.index(name)
            return lambda scope, row: function(row[one], value)
        case ("result", name), _:
            one, right = columns.index(name), parts[1]
            return lambda scope, row: function(row[one], right(scope, row))
        case _, ("value", value):
            left = parts[0]
            return lambda scope, row: function(left(scope, row), value)
        case ("value", value), _:
            right = parts[1]
            return lambda scope, row: function(value, right(scope, row))
    match parts:
        case [only]:
            return lambda scope, row: function(only(scope, row))
        case [left, right]:
            return lambda scope, row: function(left(scope, row), right(scope, row))
        case [left, middle, right]:
            return lambda scope, row: function(left(scope, row), middle(scope, row), right(scope, row))
    return lambda scope, row: function(*[part(scope, row) for part in parts])


def simplified(tree: Tree) -> Tree:
    """With its outermost operation done, if the parts that decide it are plain values."""
    match tree:
        case "if", ("value", holds), then, otherwise:
            return cast(Tree, then if holds else otherwise)
        case ("and" | "or") as logic, left, right:
            deciding, neutral = (FALSE, TRUE) if logic == "and" else (TRUE, FALSE)
            if deciding in (left, right):
                return deciding
            return cast(Tree, right if left == neutral else left if right == neutral else tree)
    if parts_of(tree) and all(part[0] in ("value", "dice") for part in tree[1:]):
        with suppress(RulesError):  # it is raised again if a step really comes to this formula
            if type(value := evaluator(tree)(None, ())) in (int, bool, str):
                return "value", value
    return tree


def all_of(left: Tree, right: Tree) -> Tree:
    return simplified(("and", left, right))


def _binding(tree: Tree) -> int:
    return next((at for at, group in enumerate(_BINDING) if tree[0] in group), len(_BINDING))


def written(tree: Tree) -> str:
    """The formula as an author would write it."""

    def inside(part: Tree, *, bracket_equals: bool = False) -> str:
        looser = _binding(part) < _binding(tree) + bracket_equals
        return f"({written(part)})" if looser else written(part)

    match tree:
        case "value", value:
            return str(value).lower() if isinstance(value, bool) else repr(value)
        case (("dice" | "name" | "result"), text):
            return str(text)
        case "if", test, then, otherwise:
            return f"{inside(then, bracket_equals=True)} if {inside(test)} else {inside(otherwise)}"
        case "not", part:
            return f"not {inside(part)}"
        case "negate", part:
            return f"-{inside(part)}"
        case operation, left, right if _binding(tree) < len(_BINDING):
            is_logic = operation in ("and", "or")
            return f"{inside(left)} {operation} {inside(right, bracket_equals=not is_logic)}"
    listed = ", ".join(map(written, tree[1:]))
    return f"[{listed}]" if tree[0] == "list" else f"{tree[0]}({listed})"
