"""Reads what was typed in a field for dice."""

import re
from typing import NamedTuple

from rules_py.errors import Reading, RulesError
from rules_py.wording import decimal

from ..dice import Dice, Typed
from ..parts import Parts, each_changed
from ..tree import Pool, Sum, single, with_pools, write
from .attack_lines import attacks_in, part_of
from .parser import Parser, checked
from .text import Text, Token
from .words import ADVANTAGE, ONCE_A_TURN
from .wrappers import unwrap

EDGE_NAMES = {0: "", 1: " with advantage", -1: " with disadvantage"}


class Parsed(NamedTuple):
    source: Text
    parser: Parser
    tree: Sum
    #: It is one part of a whole attack.
    is_of_attack: bool = False


def parse_dice(text: str) -> Dice:
    source, parser, tree, is_of_attack = parse(text, bonus=False)
    parts = parser.parts
    if parser.labels.edge:
        tree, parts = _with_edge(tree, source, parser, parser.labels.edge)
    return finished(tree, parser, Typed(is_total=is_of_attack or bool(parser.averages)), parts)


def parse(text: str, *, bonus: bool) -> Parsed:
    source = Text(text)
    attacks = attacks_in(source)
    if not (attacks and attacks[0].looks_like_an_average):
        try:
            parser = Parser(source, unwrap(source, bonus=bonus))
            return Parsed(source, parser, parser.read())
        except RulesError:
            if not attacks:
                raise
    part, notes = part_of(attacks, bonus=bonus)
    try:
        source = Text(part)
        parser = Parser(source, notes + unwrap(source, bonus=bonus))
        return Parsed(source, parser, parser.read(), is_of_attack=True)
    except RulesError as error:  # its place is in the part, and not in what was typed
        raise RulesError(str(error), position=1, readings=error.readings) from None


def direction(word: Token) -> int:
    return 1 if word.text in ADVANTAGE else -1


def _with_edge(tree: Sum, source: Text, parser: Parser, word: Token) -> tuple[Sum, Parts]:
    """Advantage goes to the one d20, or else to the only die."""
    pools = [pool for pool, _ in parser.pools]
    pools = [pool for pool in pools if pool.sides == 20] or pools
    if len(pools) != 1 or pools[0] != Pool(1, pools[0].sides) or (1, pools[0]) not in tree.terms:
        whole = f"{'max' if direction(word) > 0 else 'min'}({write(tree)}, {write(tree)})"
        readings = [Reading(whole, "the whole roll, made twice")] if tree.terms else []
        source.refuse(word, "It isn't clear which die that applies to.", readings)
    die = pools[0]
    refuse_edge_on_other_dice(source, parser, word, [die.sides])
    twice = Pool(2, die.sides, keep=direction(word))
    if len(parser.pools) > 1:
        parser.notes.append(f"Only the d20 is rolled{EDGE_NAMES[twice.keep]}: {write(single(twice))}.")

    def rolled_twice(whole: Sum) -> Sum:
        return with_pools(whole, lambda pool: (twice if pool == die else pool,))

    return checked(rolled_twice(tree), source, word), each_changed(parser.parts, rolled_twice)


def refuse_edge_on_other_dice(source: Text, parser: Parser, word: Token, sides: list[int]) -> None:
    for pool, where in parser.pools:
        if where.end == word.start and pool.sides not in sides:
            source.refuse(word, f"Put a space before it, or for that die type 2d{pool.sides}kh1.")


def finished(tree: Sum, parser: Parser, typed: Typed | None = None, parts: Parts = ()) -> Dice:
    """These checks come last, because they are the only part of reading that works out any odds."""
    notes = parser.notes
    try:
        for printed, dice in parser.averages:
            if printed != (mean := Dice(dice).mean) // 1:
                told = f"The printed average is {printed}, but {write(dice)} averages {decimal(mean)}."
                notes.append(f"{told} The dice are used.")
        if Dice(tree).open_end:
            _ = Dice(tree).mean
    except RulesError as error:
        raise RulesError(str(error), position=1) from None
    # The word counts wherever it stands: in a label, a name or a comment.
    once = re.search(ONCE_A_TURN, parser.text.cased) if tree.terms else None
    if once:
        notes.append("Those extra dice count on every hit, so use this for one attack only.")
    typed = (typed or Typed())._replace(
        notes=tuple(dict.fromkeys(notes)),
        labels=tuple(dict.fromkeys(parser.labels.seen)),
        readings=tuple(parser.readings),
        once_a_turn=once[0] if once else "",
    )
    return Dice(tree, typed, parts)
