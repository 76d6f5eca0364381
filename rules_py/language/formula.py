"""Reads one-line conditions and arithmetic into trees. Only what is on an allow-list gets through."""

import ast
import re
from functools import lru_cache

from ..errors import RulesError, quote
from ..notation import read_dice
from .operations import CALLABLE, MAX_NUMBER
from .trees import Tree, evaluator, leaves

MAX_LENGTH = 400
MAX_DEPTH = 40
_LONGEST_CHAIN = 8

LITERALS = {"true": True, "yes": True, "false": False, "no": False}

# Dice aren't Python, so each group passes through the parser as a numbered name, and the notation reads it.
_DICE = re.compile(
    r"""'[^']*'|"[^"]*"|(?<![\w.])(d(?:\d+\b|%)|\d+d(?:\d+|%|f)(?:(?:[a-z]+|!(?!=)|[<>]=)\d*)*)""",
    re.IGNORECASE,
)
_DICE_PREFIX = "_dice_"
_ALLOWED = (
    "names, whole numbers, dice, 'words', [lists], + - * // %, comparisons, and, or, not, if/else, "
    "and functions such as min, max and count"
)
_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.USub: "negate",
    ast.Not: "not",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


def _dotted_name(node: ast.AST) -> str | None:
    """`you.size` for that name's node; None for any other node."""
    if isinstance(node, ast.Attribute) and (owner := _dotted_name(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def _terms_of(node: ast.expr) -> list[tuple[str, ast.expr]]:
    """What a sum adds up, each with its sign."""
    terms = []
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        terms.append((_OPERATORS[type(node.op)], node.right))
        node = node.left
    return [("+", node), *reversed(terms)]


def _summed(terms: list[tuple[str, Tree]]) -> Tree:
    """A long sum is split in halves, so that it doesn't nest as deep as it is long."""
    if len(terms) == 1:
        return terms[0][1]
    cut = len(terms) - 1 if len(terms) <= _LONGEST_CHAIN else len(terms) // 2
    sign = terms[cut][0]
    rest = [("+" if each == sign else "-", term) for each, term in terms[cut:]]
    return sign, _summed(terms[:cut]), _summed(rest)


class Formula:
    """A formula as written, with its tree and the names that it reads."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._dice: list[str] = []
        try:
            self.tree = self._tree_of(self._parse(), 0)
        except RecursionError:  # from spelling out a part that is refused anyway
            raise self._refuse(f"nests more than {MAX_DEPTH} deep.") from None
        self.names = list(dict.fromkeys(leaves(self.tree, "name")))
        self.run = evaluator(self.tree)

    def _refuse(self, why: str) -> RulesError:
        return RulesError(f"The formula {quote(self.text)} {why}")

    def _parse(self) -> ast.expr:
        if len(self.text) > MAX_LENGTH:
            raise self._refuse(f"is over {MAX_LENGTH} characters long.")
        if "#" in self.text:
            raise self._refuse("has a #, which would hide the rest of it.")
        text = self.text.replace("−", "-")
        python = _DICE.sub(lambda found: self._name_for(found[1]) if found[1] else found[0], text)
        # The notation has a few forms of its own, such as 8d6/2 and {2d6, 1d12}kh1, which can stand alone.
        if (
            self._dice
            and re.fullmatch(rf"(?:{_DICE_PREFIX}|k[hl]|[\d\s+*/(){{}},-])*", python)
            and re.search(r"(?<!/)/(?!/)|\{", text)
        ):
            python = self._name_for(text)
        try:
            tree = ast.parse(" ".join(python.split()), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            hint = " Write == to compare." if re.search(r"(?<![<>=!])=(?!=)", self.text) else ""
            raise self._refuse(f"can't be read.{hint} A formula may use {_ALLOWED}.") from None
        if isinstance(tree, ast.Tuple) and re.search(r"\d,\d{3}\b", text):
            raise self._refuse("is unclear. Write a number with no comma, or a list with a space after each.")
        return tree

    def _name_for(self, dice: str) -> str:
        try:
            read_dice(dice)
        except RulesError as error:
            raise self._refuse(f"has dice that can't be read. {error}") from None
        self._dice.append(dice)
        return f"{_DICE_PREFIX}{len(self._dice) - 1}"

    def _tree_of(self, node: ast.expr, depth: int) -> Tree:
        if depth > MAX_DEPTH:
            raise self._refuse(f"nests more than {MAX_DEPTH} deep.")

        def parts(*nodes: ast.expr) -> list[Tree]:
            return [self._tree_of(each, depth + 1) for each in nodes]

        match node:
            case ast.Constant(int() as number) if number > MAX_NUMBER:
                raise self._refuse(f"has a number over {MAX_NUMBER:,}.")
            case ast.Constant(int() | str() as value):
                return "value", value
            case ast.Name(name) if name in (
                names := [f"{_DICE_PREFIX}{at}" for at in range(len(self._dice))]
            ):
                return "dice", self._dice[names.index(name)]
            case ast.Name(name) if name.lower() in LITERALS:
                return "value", LITERALS[name.lower()]
            case ast.Name() | ast.Attribute() if dotted := _dotted_name(node):
                return "name", dotted
            case ast.BinOp(op=ast.Add() | ast.Sub()):
                signs, terms = zip(*_terms_of(node), strict=True)
                return _summed(list(zip(signs, parts(*terms), strict=True)))
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)], *parts(left, right)
            case ast.UnaryOp(ast.UAdd(), operand):
                return "+", ("value", 0), *parts(operand)
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)], *parts(operand)
            case ast.Compare(left, ops, others) if all(type(op) in _OPERATORS for op in ops):
                sides = parts(left, *others)
                return joined(
                    "and", [(_OPERATORS[type(op)], *sides[at : at + 2]) for at, op in enumerate(ops)]
                )
            case ast.BoolOp(op, values):
                return joined("and" if isinstance(op, ast.And) else "or", parts(*values))
            case ast.IfExp(test, body, orelse):
                return "if", *parts(test, body, orelse)
            case ast.Call(ast.Name(called), given, []) if called in CALLABLE and (given or called == "empty"):
                return called, *parts(*given)
            case ast.List(given) | ast.Tuple([_, *_] as given):
                return "list", *parts(*given)
            case ast.BinOp(op=ast.Div()):
                raise self._refuse("divides with /. Write // to divide and round down.")
        source = re.sub(
            rf"{_DICE_PREFIX}(\d+)", lambda found: "".join(self._dice[int(found[1]) :][:1]), ast.unparse(node)
        )
        raise self._refuse(f"has {quote(source)}. A formula may use only {_ALLOWED}.")


def joined(logic: str, conditions: list[Tree]) -> Tree:
    """The conditions with "and" or "or" between them."""
    if not conditions:
        return "value", logic == "and"
    return conditions[0] if len(conditions) == 1 else (logic, conditions[0], joined(logic, conditions[1:]))


@lru_cache(maxsize=4096)
def parse(text: str) -> Formula:
    return Formula(text)


_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


def split_placeholders(text: str) -> list[str]:
    """Plain text at the even places, and the formulas written in {braces} at the odd ones."""
    if "{" not in text and "}" not in text:
        return [text]
    pieces, start = [""], 0
    for found in _PLACEHOLDER.finditer(text):
        pieces[-1] += text[start : found.start()]
        if found[1] is None:
            pieces[-1] += found[0][0]
        else:
            pieces += [found[1].strip(), ""]
        start = found.end()
    pieces[-1] += text[start:]
    return pieces
