"""What each operator and function of a formula does."""

import operator
from collections import Counter
from collections.abc import Callable
from functools import reduce
from math import inf
from typing import Any, NamedTuple

from ..errors import RulesError
from ..notation import Dice
from ..probability import unbounded
from ..wording import MINUS, decimal, join_words
from .rank import Rank

MAX_NUMBER = 10**12


def as_dice(value: Dice | int) -> Dice:
    return value if isinstance(value, Dice) else Dice.flat(int(value))


def spell(value: Any) -> str:
    """A formula's value inside a text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(spell, value))
    if isinstance(value, float):
        return "no limit"
    if isinstance(value, Dice):
        return value.read_as.replace("-", MINUS)
    return decimal(value) if isinstance(value, int) and not isinstance(value, Rank) else str(value)


def _multiply(left: Any, right: Any) -> Any:
    product = left * right
    if isinstance(product, int) and abs(product) > MAX_NUMBER:
        raise RulesError(f"A formula in this rule gives a number over {MAX_NUMBER:,}.")
    return product


def _divisor(value: Any) -> int:
    if int(value) == 0:
        raise RulesError("A formula in this rule divides by zero for these inputs.")
    return int(value)


def _extreme(name: str, pick: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    def extreme(*given: Any) -> Any:
        if Dice in map(type, given):
            return Dice.best([as_dice(each) for each in given], 1 if name == "max" else -1)
        if len(given) == 2 and type(given[0]) is not tuple and type(given[1]) is not tuple:
            return pick(*given)
        values = [each for part in given for each in (part if isinstance(part, tuple) else (part,))]
        if not values:
            raise RulesError(f"A formula in this rule takes the {name} of an empty list.")
        return reduce(pick, values)

    return extreme


def _count(*given: Any) -> int:
    """The items in the lists, the dice in the dice, and the conditions that hold."""
    total = 0
    for each in given:
        if each is True:
            total += 1
        elif each is not False:
            total += _count_one(each)
    return total


def _count_one(value: Any) -> int:
    if isinstance(value, tuple):
        return len(value)
    return value.count if isinstance(value, Dice) else int(bool(value))


def _item(items: tuple[int, ...], place: int) -> int:
    if not 1 <= place <= len(items):
        raise RulesError(f"A formula in this rule asks for item {place} of a list of {len(items)}.")
    return items[place - 1]


def _highest(items: tuple[int, ...] | int, count: int) -> tuple[int, ...]:
    return tuple(sorted(_as_list(items), reverse=True)[: max(0, int(count))])


def _without(items: tuple[int, ...] | int, taken: tuple[int, ...] | int) -> tuple[int, ...]:
    return tuple((Counter(_as_list(items)) - Counter(_as_list(taken))).elements())


class Function(NamedTuple):
    """A function with a fixed number of arguments, and the sorts that it takes and gives."""

    run: Callable[..., Any]
    takes: tuple[str, ...]
    gives: str


FUNCTIONS = {
    "abs": Function(lambda number: unbounded.larger(number, -number), ("number",), "number"),
    "item": Function(lambda items, place: _item(_as_list(items), int(place)), ("list", "number"), "number"),
    "joined": Function(lambda one, other: _as_list(one) + _as_list(other), ("list", "list"), "list"),
    "without": Function(_without, ("list", "list"), "list"),
    "highest": Function(_highest, ("list", "number"), "list"),
    "has": Function(lambda words, word: word in words, ("words", "word"), "flag"),
    "apart_from": Function(
        lambda words, others: tuple([each for each in words if each not in others]),
        ("words", "words"),
        "words",
    ),
    "merged": Function(lambda one, other: tuple(dict.fromkeys(one + other)), ("words", "words"), "words"),
    "places": Function(lambda words: tuple(range(1, len(words) + 1)), ("words",), "list"),
    "word_at": Function(
        lambda words, place: words[int(place) - 1] if 1 <= place <= len(words) else "",
        ("words", "number"),
        "word",
    ),
    "types_of": Function(
        lambda dice, usual: as_dice(dice).damage_types(str(usual)), ("dice", "word"), "words"
    ),
    "part_of": Function(
        lambda dice, usual, wanted: as_dice(dice).part_of_type(str(wanted), str(usual)),
        ("dice", "word", "word"),
        "dice",
    ),
    "deals": Function(
        lambda dice, usual, words: any(each in words for each in as_dice(dice).damage_types(str(usual))),
        ("dice", "word", "words"),
        "flag",
    ),
    "die": Function(lambda sides: Dice.die(int(sides)), ("number",), "dice"),
    "most": Function(lambda dice: inf if (most := as_dice(dice).max) is None else most, ("dice",), "number"),
    "least": Function(
        lambda dice: -inf if (least := as_dice(dice).min) is None else least, ("dice",), "number"
    ),
    "doubled": Function(lambda dice: as_dice(dice).doubled(), ("dice",), "dice"),
    "top_faces": Function(lambda dice: as_dice(dice).top_faces(), ("dice",), "dice"),
    "each_die_twice": Function(lambda dice: as_dice(dice).each_die_twice(), ("dice",), "dice"),
    "each_die_at_least": Function(
        lambda dice, least: as_dice(dice).each_die_at_least(int(least)), ("dice", "number"), "dice"
    ),
    "typed_advantage": Function(lambda dice: as_dice(dice).advantage, ("dice",), "flag"),
    "typed_total": Function(lambda dice: as_dice(dice).typed.is_total, ("dice",), "flag"),
    "typed_rolls": Function(
        lambda dice: max(2, as_dice(dice).typed.best_of, as_dice(dice).typed.worst_of), ("dice",), "number"
    ),
    "without_advantage": Function(lambda dice: as_dice(dice).without_advantage(), ("dice",), "dice"),
    "typed_disadvantage": Function(lambda dice: as_dice(dice).disadvantage, ("dice",), "flag"),
}
#: Every function that a formula may call. The others take any number of arguments, or an empty value.
CALLABLE = ("min", "max", "count", *FUNCTIONS, "filled", "otherwise", "empty")


def _as_list(value: Any) -> tuple[int, ...]:
    return value if isinstance(value, tuple) else (int(value),)


def _roll_notation(dice: Dice | int, count: int | None, keep: int, bonus: Dice | int, explodes: bool) -> str:
    text = spell(as_dice(bonus).changed_die or dice)
    if count is None and as_dice(bonus).advantage != as_dice(bonus).disadvantage:
        count, keep = FUNCTIONS["typed_rolls"].run(bonus), 1 if as_dice(bonus).advantage else -1
    if count is not None and count != 1:
        is_one_die = as_dice(dice).as_pool() == (dice, 1)
        text = f"{count}{text[1:]}" if is_one_die else f"{count} rolls of {text}"
    remarks = ["exploding"] if explodes else []
    if keep and abs(keep) != count:
        end = ("higher", "lower") if count == 2 else ("highest", "lowest")
        remarks.append(f"keep the {end[keep < 0]}" + (f" {abs(keep)}" if abs(keep) > 1 else ""))
    text += f" ({', '.join(remarks)})" if remarks else ""
    if as_dice(bonus).constant == 0:
        return text
    added = spell(bonus)
    return f"{text} {MINUS} {added[1:]}" if added.startswith(MINUS) else f"{text} + {added}"


def _bonus_reason(bonus: Dice | int, reason: str) -> str:
    if as_dice(bonus).constant == 0:
        return ""
    added = spell(as_dice(bonus))
    return f"{'' if added.startswith(MINUS) else '+'}{added} ({reason})"


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _multiply,
    "//": lambda left, right: left // _divisor(right),
    "%": lambda left, right: int(left) % _divisor(right),
    "negate": operator.neg,
    "not": operator.not_,
    "==": unbounded.equal,
    "!=": lambda left, right: not unbounded.equal(left, right),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "list": lambda *items: tuple(map(int, items)),
    "min": _extreme("min", unbounded.smaller),
    "max": _extreme("max", unbounded.larger),
    "count": _count,
    "filled": lambda value: value is not None,
    "otherwise": lambda value, fallback: fallback if value is None else value,
    "empty": lambda: None,
    **{name: function.run for name, function in FUNCTIONS.items()},
    # Only the compiler writes these.
    "as_list": _as_list,
    "roll_notation": _roll_notation,
    "text": lambda *pieces: "".join(map(spell, pieces)),
    "bonus_reason": _bonus_reason,
    "reasons": lambda *sentences: join_words([each for each in sentences if each]),
}
