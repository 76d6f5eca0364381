"""What a formula gives, worked out from its tree without running it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, cast

from ...errors import RulesError, quote, suggest
from ...language.inputs import is_numeric
from ...language.model import Gives, Input
from ...language.operations import FUNCTIONS
from ...language.program import PART_TYPE
from ...language.trees import COMPARISONS, EMPTY, Tree, simplified, written
from ...notation import read_dice

#: An "option" is a place on a scale or one of its words. What is "unknown" has had its fault reported.
Sort = Literal["number", "flag", "dice", "list", "word", "words", "scale", "option", "unknown"]


class Type(NamedTuple):
    sort: Sort
    #: The words that it may be.
    words: tuple[str, ...] = ()
    #: The words are the options of an input, so no other can ever equal it.
    closed: bool = False
    #: A number that may be left empty.
    optional: bool = False


UNKNOWN, NUMBER, FLAG, DICE = Type("unknown"), Type("number"), Type("flag"), Type("dice")

#: A compiled formula, and what it gives.
Typed = tuple[Tree, Type]

_NUMERIC = ("number", "flag", "scale")
_FITTING: dict[str, tuple[str, ...]] = {
    "number": _NUMERIC,
    "flag": ("flag",),
    "dice": (*_NUMERIC, "dice"),
    "list": (*_NUMERIC, "list"),
    "word": ("word", "scale", "option"),
    "words": ("words",),
}
_NAMES = {
    "number": "a number",
    "flag": "true or false",
    "dice": "dice",
    "list": "a list",
    "word": "a word",
    "words": "several words",
    "scale": "a place on a scale",
    "option": "a word or a place on a scale",
}
#: The functions whose first argument may have been left empty.
_TAKING_EMPTY = {"filled": ("any",), "otherwise": ("number", "number"), "empty": ()}
_ADVICE = {
    ("number", "flag"): " Compare it with something, as in “… > 0”.",
    ("dice", "number"): " Dice, and inputs of the type bonus, become a number when a step rolls them.",
}


def input_type(spec: Input) -> Type:
    if spec.type == "scale":
        return Type("scale", tuple(spec.options), closed=True)
    if spec.type == "choice":
        return NUMBER if is_numeric(spec) else Type("word", tuple(spec.options), closed=True)
    if spec.type == "number":
        return Type("number", optional=spec.optional)
    if spec.type == "entries":
        return UNKNOWN
    return DICE if spec.type == "bonus" else Type(spec.type)


def seen_type(name: str) -> Type:
    """Of a result that a slot `sees`, where its kind is not at hand to tell."""
    return Type("word") if name == PART_TYPE else NUMBER


def slot_for(target: Type) -> Gives:
    """What may stand in for an input or a value of this type."""
    if target.sort in ("word", "scale", "option"):
        return Gives("word", target.words if target.closed else ())
    if target.sort == "unknown":
        return Gives("any", optional=True)
    return Gives(target.sort, optional=target.optional)


def require(found: Type, slot: Gives, formula: str | Tree) -> None:
    """Raises unless what the formula gives will do for the slot."""
    fits = slot.type == "any" or found.sort in _FITTING[slot.type]
    if found.sort == "unknown" or (fits and not found.optional and not slot.words):
        return
    source = formula if isinstance(formula, str) else written(formula)
    if found.optional and not slot.optional:
        raise RulesError(
            f"{quote(source)} may be left empty, so it can only be the whole of a slot that may be empty, "
            "such as “rolled”."
        )
    if not fits:
        expected = f"one of: {', '.join(slot.words)}" if slot.words else _NAMES[slot.type]
        advice = _ADVICE.get((found.sort, slot.type), "")
        raise RulesError(f"{quote(source)} is {_NAMES[found.sort]}. Expected {expected}.{advice}")
    for word in found.words if slot.words else ():
        if word not in slot.words:
            start = f"{quote(source)} may be {quote(word)}, which" if len(found.words) > 1 else quote(word)
            raise RulesError(f"{start} is not one of the options here. {suggest(word, slot.words)}")


def name_of(found: Type) -> str:
    return _NAMES[found.sort]


class Typing:
    """Checks one formula, and puts in what its names stand for. Raises RulesError at the first fault."""

    def __init__(self, meaning: Callable[[str], Typed], roll: Callable[[Tree], Tree] | None = None) -> None:
        #: With `roll`, dice are rolled where they stand, and so are numbers.
        self._meaning, self._roll = meaning, roll
        #: The middle of `1 < 1d6 < 4` is one tree in two places, and is rolled once.
        self._done: dict[int, Typed] = {}
        #: Holding each tree keeps its id from passing to another.
        self._trees: list[Tree] = []

    def of(self, tree: Tree) -> Typed:
        if id(tree) not in self._done:
            self._trees.append(tree)
            compiled, found = self._unrolled(tree)
            compiled = simplified(compiled)
            self._done[id(tree)] = (
                (self._roll(compiled), NUMBER) if self._roll and found == DICE else (compiled, found)
            )
        return self._done[id(tree)]

    def _part(self, tree: Tree, gives: Gives, *, as_dice: bool = False) -> Typed:
        compiled, found = Typing(self._meaning).of(tree) if as_dice else self.of(tree)
        require(found, gives, tree)
        return compiled, found

    def _parts(self, tree: Tree, gives: Gives) -> tuple[Tree, list[Type]]:
        parts = [self._part(part, gives) for part in tree[1:]]
        return (tree[0], *[compiled for compiled, _ in parts]), [found for _, found in parts]

    def _unrolled(self, tree: Tree) -> Typed:
        match tree:
            case "value", value:
                return tree, Type("word", (value,)) if isinstance(value, str) else FLAG if isinstance(
                    value, bool
                ) else NUMBER
            case "dice", text:
                read_dice(text)
                return tree, DICE
            case "name", name:
                return self._meaning(name)
            case (("+" | "-" | "negate"), *_):
                compiled, parts = self._parts(tree, Gives("dice"))
                return compiled, _sum(parts)
            case ("*" | "//") as operation, left, right:
                one, found = self._part(left, Gives("dice"))
                other, by = self._part(
                    right, Gives("dice" if operation == "*" and found != DICE else "number")
                )
                return (operation, one, other), _sum([found, by])
            case (("%" | "list"), *_):
                return self._parts(tree, Gives("number"))[0], NUMBER if tree[0] == "%" else Type("list")
            case (("and" | "or" | "not"), *_):
                return self._parts(tree, Gives("flag"))[0], FLAG
            case comparison, left, right if comparison in COMPARISONS:
                compiled, (one, other) = self._parts(tree, Gives("any"))
                _check_comparison((one, left), (other, right), ordered=comparison not in ("==", "!="))
                return compiled, FLAG
            case "if", test, then, otherwise:
                condition, _ = self._part(test, Gives("flag"))
                (one, first), (other, second) = self.of(then), self.of(otherwise)
                return ("if", condition, one, other), either(first, second, tree)
        return self._call(tree)

    def _call(self, tree: Tree) -> Typed:
        name, *given = tree
        if name in ("min", "max") and len(given) > 1 and any(self.of(each)[1] == DICE for each in given):
            return self._parts(tree, Gives("dice"))[0], DICE
        if name in ("min", "max"):
            compiled, (first, *rest) = self._parts(tree, Gives("list"))
            is_alike = first.sort in ("scale", "unknown") and all(each == first for each in rest)
            return compiled, first if is_alike else NUMBER
        if name == "count":
            parts = [self._part(each, Gives("any"), as_dice=each[0] in ("name", "dice")) for each in given]
            for each, (_, found) in zip(given, parts, strict=True):
                if found.sort not in ("flag", "list", "words", "dice", "unknown"):
                    raise RulesError(
                        f"{quote(written(each))} is {name_of(found)}. Expected a list or a condition."
                    )
            return (name, *[compiled for compiled, _ in parts]), NUMBER
        takes = FUNCTIONS[name].takes if name in FUNCTIONS else _TAKING_EMPTY[name]
        if len(given) != len(takes):
            raise RulesError(
                f"{quote(written(tree))} has {len(given)} parts in its brackets. Expected {len(takes)}."
            )
        arguments = []
        for at, (each, sort) in enumerate(zip(given, takes, strict=True)):
            may_be_empty = name in _TAKING_EMPTY and at == 0
            wanted = Gives(cast(Any, sort), optional=may_be_empty)
            arguments.append(self._part(each, wanted, as_dice=sort == "dice")[0])
        if name == "empty":
            return EMPTY, Type("number", optional=True)
        gives = FUNCTIONS[name].gives if name in FUNCTIONS else "flag" if name == "filled" else "number"
        return (name, *arguments), Type(cast(Sort, gives))


def _sum(parts: list[Type]) -> Type:
    return DICE if DICE in parts else UNKNOWN if UNKNOWN in parts else NUMBER


def _check_comparison(left: tuple[Type, Tree], right: tuple[Type, Tree], *, ordered: bool) -> None:
    # An input's side comes first, since its options decide what the other side may be.
    (one, first), (other, second) = sorted(
        (left, right), key=lambda side: (side[0].sort != "scale", not side[0].closed)
    )
    if UNKNOWN in (one, other):
        return
    if one.sort == "scale" and other.sort == "word":
        require(other, Gives("word", one.words), second)
    elif one.sort == other.sort == "word":
        if ordered:
            raise RulesError(
                f"{quote(written(first))} is a word, so only == and != apply. A scale has an order."
            )
        if one.closed and not (other.closed and set(one.words) & set(other.words)):
            require(other, Gives("word", one.words), second)
    elif one.sort == other.sort == "scale" and one.words != other.words:
        raise RulesError(f"{quote(written(first))} and {quote(written(second))} are on different scales.")
    elif one.sort == "word" and one.closed:
        require(other, Gives("word", one.words), second)
        raise RulesError(f"{quote(written(second))} is {_NAMES[other.sort]}. Expected a word in 'quotes'.")
    else:
        require(one, Gives("number"), first)
        require(other, Gives("number"), second)


def either(one: Type, other: Type, formula: str | Tree) -> Type:
    if one == other:
        return one
    if UNKNOWN in (one, other):
        return UNKNOWN
    sorts, optional = {one.sort, other.sort}, one.optional or other.optional
    if sorts <= set(_NUMERIC):
        return Type("number", optional=optional)
    if sorts <= set(_FITTING["word"]):
        words = tuple(dict.fromkeys(one.words + other.words))
        return Type("word" if sorts == {"word"} else "option", words, one.closed or other.closed)
    for wider in (DICE, Type("list")):
        if sorts <= set(_FITTING[wider.sort]):
            return wider._replace(optional=optional)
    source = formula if isinstance(formula, str) else written(formula)
    raise RulesError(
        f"{quote(source)} is {_NAMES[one.sort]} in one case and {_NAMES[other.sort]} in the other."
    )
