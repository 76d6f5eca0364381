"""Reads the arithmetic of a dice expression into a tree.

roll    = sum [("<=" | ">=" | "=") number]
sum     = [sign] product {sign product} ["halved"]
product = value {("*" | "x" | "/") value}
value   = dice | number | number "(" roll ")" | "(" roll ")" | "[[" roll "]]"
        | ("max" | "min") "(" roll {"," roll} ")" | "{" roll {"," roll} "}" [keep]
"""

import re
from functools import partial, reduce
from math import inf
from typing import NoReturn

from rules_py.errors import Reading, RulesError

from ..cost import measure
from ..evaluate import total_range
from ..limits import LIMITS
from ..parts import Parts, as_one, each_changed, merged
from ..tree import KeptRolls, Pool, Scaled, Sum, added, multiplied, negated, single, write
from .choices import MOST_REPEATS, refuse_bracketed_choice, refuse_times_over, refuse_versatile
from .damage_types import TypedSum
from .keeping import read_keep
from .labels import Labels, without_label_brackets
from .pools import DIE, read_comparison, read_pool, total_readings
from .text import Cursor, Text, Token
from .words import ADVICE, AFTER_PLUS, DAMAGE_TYPES, EDGES, HALVED, HARMLESS

_SIGNS = {"+": 1, "plus": 1, "-": -1, "minus": -1}
_CLOSING = {"(": ")", "[[": "]]"}
_VALUE = "Type a number or dice here, such as 3 or 2d6."
_SIGN_MISSING = "Put + or - before it."
_ROUNDS_DOWN = "Dividing rounds down."


class Parser:
    def __init__(self, text: Text, notes: list[str]) -> None:
        tokens = text.tokens()
        self._cursor = Cursor(text, without_label_brackets(tokens) if "(" in text.plain else tokens)
        self.text = text
        self._terms = 0
        self._depth = 0
        self._divisions = 0
        self.notes = notes
        #: What else the text may have meant.
        self.readings: list[Reading] = []
        self.labels = Labels(self._cursor, notes)
        #: Every group of dice, with where it was typed.
        self.pools: list[tuple[Pool, Token]] = []
        #: Each printed average, with its dice.
        self.averages: list[tuple[int, Sum]] = []
        #: The parts of what was read last, which in the end is the whole roll, and the type that followed it.
        self.parts: Parts = ()
        self._named_type = ""

    def read(self) -> Sum:
        cursor = self._cursor
        refuse_times_over(self.text)
        self._heading()
        tree = self._roll()
        if cursor.next.text in (".", ",", ";") and cursor.ahead().kind == "end":
            cursor.take()
        if cursor.next.kind != "end":
            self._refuse_leftover()
        if self.labels.ability and not tree.flat and tree.terms:
            self.notes.append(f"Nothing is added for {self.text.as_typed(self.labels.ability)}.")
        return tree

    def _refuse_leftover(self, closing: str = "") -> NoReturn:
        cursor = self._cursor
        refuse_versatile(cursor)
        if cursor.next.text == "," and DIE[0] in (cursor.ahead().text, cursor.ahead(2).text) and not closing:
            cursor.refuse(
                "A field holds one roll.", [Reading(self.text.reworded(cursor.next, " +"), "added up")]
            )
        if cursor.next.kind == "number" or cursor.next.text in (*DIE, *_CLOSING):
            cursor.refuse(_SIGN_MISSING)
        if cursor.next.text == "or":
            sides = (side.strip(" ,") for side in self.text.reworded(cursor.next, "\0").split("\0", 1))
            cursor.refuse("A field holds one roll.", [Reading(side, "") for side in sides if side])
        punctuation = cursor.next.text in (".", ",") and cursor.ahead().start > cursor.next.end
        advice = "" if punctuation else ADVICE.get(cursor.next.text, "")
        cursor.refuse(
            advice
            or (
                f"Close the brackets with {closing} here."
                if closing
                else "Delete it and what follows, or put # before a comment."
            )
        )

    def _heading(self) -> None:
        """Words before the roll: "Hit: 7", "Stealth +4". In "Dex + 2" the word may be a missing number."""
        cursor = self._cursor
        self.labels.read()
        word = cursor.last
        if word.kind == "end" or cursor.skip(":") or word.text in EDGES or cursor.next.text not in _SIGNS:
            return
        sign, value = cursor.next, cursor.ahead()
        if value.kind == "number" and cursor.ahead(2).text not in DIE:
            tight = sign.end == value.start
            if (tight and not cursor.attached()) or (sign.text == "+" and not self.labels.ability):
                return
        self.text.refuse(word, "Type the number that it stands for, or put a colon after a name.")

    def _roll(self) -> Sum:
        first, tree = self._cursor.next, self._sum()
        if not tree.terms or not (asked := read_comparison(self._cursor)):
            return tree
        if total_range(tree)[0] == -inf:
            self.text.refuse(self._cursor.since(first), "Exploding dice can't be subtracted before that.")
        self.notes.append("That counts as 1 when it is so, and as 0 when it isn't.")
        tree = self._checked(single(Scaled(tree, *asked)), first)
        self.parts = as_one(self.parts, tree)
        return tree

    def _sum(self) -> Sum:
        cursor = self._cursor
        first = cursor.next
        self._refuse_range()
        sign = _SIGNS[cursor.take().text] if first.text in _SIGNS else 1
        tree, typed_sum, after_plus = Sum(), TypedSum(), False
        while True:
            part = self._product(alone=tree == Sum())
            tree = self._checked(added(tree, part if sign > 0 else negated(part)), first)
            term = self.parts if sign > 0 else each_changed(self.parts, negated)
            typed_sum.add(term, self._named_type, after_plus=after_plus)
            if cursor.next.text == "and" and (
                cursor.last.text in DAMAGE_TYPES or cursor.last.text == "damage"
            ):
                sign = 1
            elif cursor.next.text in _SIGNS:
                sign = _SIGNS[cursor.next.text]
            else:
                break
            after_plus = cursor.take().text in ("plus", "and")
            # Character sheets build "1d20+-1" from a negative modifier.
            if cursor.next.text in ("+", "-") and cursor.next.end == cursor.ahead().start:
                sign *= _SIGNS[cursor.take().text]
            while cursor.skip(*AFTER_PLUS):
                pass
        self.parts = typed_sum.parts()
        # "8d6 save half" is not always halved.
        if cursor.next.text in HALVED and "sav" not in self.text.plain:
            if len(tree.terms) != 1:
                cursor.refuse("Show what is halved with brackets, as in (2d6 + 1d8) / 2.")
            tree = self._scale(tree, "/", 2, cursor.take())
            self.parts = as_one([*self.parts, (self.labels.read_damage_type(), tree)], tree)
        return tree

    def _refuse_range(self, *, only_if_tight: bool = False) -> None:
        cursor = self._cursor
        low, dash, high = cursor.next, cursor.ahead(), cursor.ahead(2)
        numbers = dash.text == "-" and low.kind == high.kind == "number" and cursor.ahead(3).text not in DIE
        if numbers and int(low.text) < int(high.text) and not (only_if_tight and low.end < dash.start):
            where, (least, most) = low._replace(end=high.end), (int(low.text), int(high.text))
            is_dice = least and most % least == 0 and not only_if_tight
            readings = [Reading(self.text.reworded(where, f"{least}d{most // least}"), "")] if is_dice else []
            self.text.refuse(
                where, "That could be a range or a subtraction. Type dice, or one number.", readings
            )

    def _product(self, *, alone: bool) -> Sum:
        cursor = self._cursor
        first = cursor.next
        tree = self._value()
        parts, named = self.parts, self._named_type
        while cursor.next.text in ("*", "x", "/"):
            if cursor.next.text == "x" and cursor.attached():
                self._note_explosion()
            operator = "/" if cursor.take().text == "/" else "*"
            if operator == "/":
                self._refuse_range(only_if_tight=True)
                self._refuse_two_bonuses(tree, first)
            start = cursor.next
            other = self._value()
            named = self._named_type or named
            if other.terms and (tree.terms or operator == "/"):
                rolls = self.text.typed.split("/") if operator == "/" and self.pools[1:] else []
                self.text.refuse(
                    cursor.since(start),
                    "Multiply or divide by a plain number, not by dice.",
                    [Reading(roll.strip(), "") for roll in rolls],
                )
            if other.terms:
                tree, other, parts = other, tree, self.parts
                self.notes.append("The dice are rolled once, and the result is multiplied.")
            elif not tree.terms and not alone:
                self.notes.append(
                    f"{self.text.as_typed(cursor.since(first))} is worked out first. "
                    "Use brackets to multiply or divide the whole roll."
                )
            tree = self._checked(self._scale(tree, operator, other.flat, cursor.since(start)), first)
            if operator == "*" and len(parts) > 1:
                parts = each_changed(parts, partial(multiplied, factor=other.flat))
            else:
                parts = as_one(parts, tree)
        self.parts, self._named_type = parts, named
        return tree

    def _note_explosion(self) -> None:
        x, face = self._cursor.next, self._cursor.ahead()
        pool, where = self.pools[-1] if self.pools else (None, x)
        if pool and where.end == x.start and face.kind == "number" and 1 <= int(face.text) <= pool.sides:
            self.notes.append("The x multiplies: it doesn't make the dice explode.")
            self.readings.append(Reading(self.text.reworded(x, "e"), f"explode on a {face.text}"))

    def _refuse_two_bonuses(self, tree: Sum, first: Token) -> None:
        """As in "+10/+5", for two attacks."""
        cursor = self._cursor
        lead = re.fullmatch(r"[^\d(+-]*([+-]) ?", self.text.plain[: first.start])
        if not tree.terms and lead:
            bonuses = [each.strip() for each in self.text.plain[lead.start(1) :].split("/")]
            readings = [Reading(each if each[:1] in "+-" else f"+{each}", "") for each in bonuses if each]
            self.text.refuse(
                cursor.last, "That looks like the bonuses of several attacks. Type just one.", readings
            )

    def _scale(self, tree: Sum, operator: str, by: int, where: Token) -> Sum:
        if operator == "/" and by < 1:
            self.text.refuse(where, "Divide by a number above 0.")
        if not tree.terms:
            if operator == "/" and tree.flat % by:
                self.text.refuse(where, "To halve a whole roll, put it in brackets, as in (2d6 + 3) / 2.")
            return Sum((), tree.flat * by if operator == "*" else tree.flat // by)
        self._count_term(where)
        if operator == "/":
            self._divisions += 1
            self.notes.append(_ROUNDS_DOWN)
        return single(Scaled(tree, operator, abs(by)), -1 if by < 0 else 1)

    def _value(self) -> Sum:
        cursor = self._cursor
        token = cursor.next
        extra_dice = False
        self.parts = ()  # only brackets fill it
        if token.text in DIE or (token.kind == "number" and cursor.ahead().text in DIE):
            extra_dice = cursor.last.text in _SIGNS
            tree = self._pool()
        elif token.kind == "number":
            is_modifier = bool(self.pools) and not self.averages and cursor.last.text != "plus"
            tree = Sum((), cursor.number("a number", 0, LIMITS.number))
            if cursor.next.text == "(":
                if is_modifier:  # as in a versatile weapon's "1d8+3 (1d10+3)"
                    refuse_bracketed_choice(cursor)
                tree = self._printed_average(tree.flat)
        elif token.text in _CLOSING:
            tree = self._bracketed()
        elif token.text == "floor" and cursor.ahead().text == "(":
            tree = self._floor()
        elif token.text == "{" or (token.text in ("max", "min") and cursor.ahead().text == "("):
            tree = self._group()
        else:
            cursor.refuse(ADVICE.get(token.text, _VALUE))
        self.parts = self.parts or (("", tree),)
        self._named_type = self.labels.read_damage_type(after_extra_dice=extra_dice)
        return tree

    def _pool(self) -> Sum:
        cursor = self._cursor
        first, second = cursor.next, cursor.ahead()
        is_added = cursor.last.text in _SIGNS
        is_beside_a_sum = is_added and not any(each.success for each, _ in self.pools)
        loose = is_added and first.kind == "number" and first.end < second.start
        pool = read_pool(cursor)
        where = cursor.since(first)
        if loose:
            self.notes.append(f"{self.text.as_typed(where)} is read as {write(single(pool))}.")
        if pool.marked == "digits":
            self.notes.append(f"A d{pool.sides} is read as d6s, one for each digit.")
            plain = self.text.reworded(
                where, self.text.plain[where.start : where.end].replace(f"d{pool.sides}", f"d0{pool.sides}")
            )
            self.readings.append(Reading(plain, f"one die, from 1 to {pool.sides}"))
        # In "5 + 1d20>=15" the 5 is surely meant to help.
        if pool.success and is_beside_a_sum and pool.sides >= 20 and (totals := total_readings(cursor)):
            apart = Reading(self.text.reworded(where, f"({write(single(pool))})"), "1 more on a success")
            self.text.refuse(where, "That could be about the die or the total.", [*totals, apart])
        if pool.success and pool.dice > 1:
            self.notes.append(f"{write(single(pool))} counts the dice that succeed, and doesn't add them up.")
            self.readings += [] if "cs" in self.text.plain else total_readings(cursor)
        elif pool.success:
            self.notes.append(f"{write(single(pool))} counts as 1 when it succeeds, and as 0 when it fails.")
        self.pools.append((pool, where))
        self._count_term(where)
        if sum([each.dice for each, _ in self.pools]) > LIMITS.dice:
            self.text.refuse(where, f"The limit is {LIMITS.dice:,} dice in all.")
        return single(pool)

    def _bracketed(self) -> Sum:
        (tree,) = self._rolls_until(_CLOSING[self._cursor.next.text], several=False)
        return tree

    def _rolls_until(self, closing: str, *, several: bool) -> list[Sum]:
        cursor = self._cursor
        if self._depth == LIMITS.nesting:
            cursor.refuse(f"The limit is brackets {LIMITS.nesting} deep.")
        cursor.take()
        self._depth += 1
        rolls, parts = [self._roll()], self.parts
        while several and cursor.skip(","):
            self._count_term(cursor.last)
            rolls.append(self._roll())
            parts += self.parts
        self.parts = merged(parts)
        self._depth -= 1
        if not cursor.skip(closing):
            self._refuse_leftover(closing)
        return rolls

    def _group(self) -> Sum:
        """The best or the worst of several rolls."""
        cursor, first = self._cursor, self._cursor.next
        if first.text == "{":
            rolls = self._rolls_until("}", several=True)
            if len(rolls) == 1 and cursor.attached() and cursor.next.kind == "word":
                cursor.refuse("To keep some of these dice, type it straight after them, as in 4d6kh3.")
            keep = read_keep(cursor, len(rolls))
        else:
            keep = 1 if cursor.take().text == "max" else -1
            rolls = self._rolls_until(")", several=True)
            if len(rolls) == 1:
                self.text.refuse(
                    cursor.since(first), f"Give it two rolls or more, as in {first.text}(2d6, 6)."
                )
        if not keep:
            return reduce(added, rolls)
        if any(roll.terms for roll in rolls):
            tree = single(KeptRolls(tuple(rolls), keep))
        else:
            tree = Sum((), sum(sorted((roll.flat for roll in rolls), reverse=keep > 0)[: abs(keep)]))
        self.parts = as_one(self.parts, tree)
        return tree

    def _printed_average(self, printed: int) -> Sum:
        """A stat block's "7 (2d6)". Written "3(1d4+1)" it could as well be three rolls."""
        cursor = self._cursor
        number, bracket, attached, earlier = cursor.last, cursor.next, cursor.attached(), len(self.averages)
        tree = self._bracketed()
        if not tree.terms or len(self.averages) > earlier:
            self.text.refuse(bracket, "Put +, - or * before it. A printed average looks like 7 (2d6).")
        is_average = printed == sum(total_range(self._checked(tree, bracket))) // 2
        if attached and not (is_average and (printed > MOST_REPEATS or cursor.next.text in HARMLESS)):
            where, dice = cursor.since(number), write(tree)
            offers = {f"({dice})": "just those dice", f"({dice}) * {printed}": "one roll, multiplied"}
            if 1 < printed <= MOST_REPEATS:
                offers[f"({' + '.join([dice] * printed)})"] = f"{printed} rolls, added up"
            readings = [Reading(self.text.reworded(where, text), meaning) for text, meaning in offers.items()]
            self.text.refuse(
                bracket, f"The {printed} in front could be an average, or how often to roll.", readings
            )
        self.averages.append((printed, tree))
        return tree

    def _floor(self) -> Sum:
        """Every division here rounds down, so `floor` means the same only around one that comes last."""
        word, earlier = self._cursor.take(), self._divisions
        tree = self._bracketed()
        divided = [sign for sign, part in tree.terms if isinstance(part, Scaled) and part.operator == "/"]
        if divided != [1] or self._divisions != earlier + 1:
            self.text.refuse(word, "Put it around a single division, as in floor(8d6 / 2).")
        return tree

    def _count_term(self, where: Token) -> None:
        self._terms += 1
        if self._terms > LIMITS.terms:
            self.text.refuse(where, f"The limit is {LIMITS.terms} groups of dice and multipliers.")

    def _checked(self, tree: Sum, first: Token) -> Sum:
        return checked(tree, self.text, self._cursor.since(first))


def checked(tree: Sum, text: Text, where: Token) -> Sum:
    """The tree, if its totals and the work to find their odds are within the limits."""
    try:
        size = measure(tree)
    except RulesError as error:
        text.refuse(where, str(error), verb="used")
    if size.furthest > LIMITS.number:
        text.refuse(where, f"The limit is totals of {LIMITS.number:,} from 0.", verb="used")
    return tree
