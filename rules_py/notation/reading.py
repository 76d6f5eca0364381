"""Reads what was typed in a dice field or a bonus field."""

from .dice import Dice
from .evaluate import evaluate
from .parser import Parser, checked
from .text import Text, Token
from .tree import Pool, Sum, single, with_pools, write
from .words import ADVANTAGE
from .wrappers import unwrap

#: The d20 rolls that a calculator makes itself, and whether each has advantage (1) or disadvantage (-1).
_OWN_D20 = {Pool(1, 20): 0, Pool(2, 20, keep=1): 1, Pool(2, 20, keep=-1): -1}
_EDGE_NAMES = {0: "", 1: " with advantage", -1: " with disadvantage"}


def parse_dice(text: str) -> Dice:
    source, parser, tree = _parse(text, bonus=False)
    if parser.labels.edge:
        tree = _with_edge(tree, source, parser, parser.labels.edge)
    return _finished(tree, parser, 0)


def parse_bonus(text: str) -> Dice:
    source, parser, tree = _parse(text, bonus=True)
    word = parser.labels.edge
    edge = _direction(word) if word else 0
    d20s = [(pool, where) for pool, where in parser.pools if pool.sides == 20]
    if word:
        _refuse_edge_on_other_dice(source, parser, word, 20)
    if d20s:
        pool, where = d20s[:2][-1]
        if len(d20s) > 1 or pool not in _OWN_D20 or (1, pool) not in tree.terms:
            source.refuse(
                where,
                "a bonus, with at most one plain d20 added to it",
                "The calculator rolls the d20 itself.",
            )
        if word and _OWN_D20[pool] == -edge:
            source.refuse(word, "advantage or disadvantage, not both")
        edge = edge or _OWN_D20[pool]
        tree = Sum(tuple([term for term in tree.terms if term != (1, pool)]), tree.flat)
    if d20s or edge:
        parser.notes.append(
            f"The calculator rolls the d20{_EDGE_NAMES[edge]}, and the bonus is {write(tree)}."
        )
    return _finished(tree, parser, edge)


def _parse(text: str, *, bonus: bool) -> tuple[Text, Parser, Sum]:
    source = Text(text)
    parser = Parser(source, unwrap(source, bonus=bonus))
    return source, parser, parser.read()


def _direction(word: Token) -> int:
    return 1 if word.text in ADVANTAGE else -1


def _with_edge(tree: Sum, source: Text, parser: Parser, word: Token) -> Sum:
    """Advantage goes to the one d20, or else to the only die."""
    pools = [pool for pool, _ in parser.pools]
    pools = [pool for pool in pools if pool.sides == 20] or pools
    if len(pools) != 1 or pools[0] != Pool(1, pools[0].sides) or (1, pools[0]) not in tree.terms:
        source.refuse(word, "a single added die for it to apply to", "Write 2d20kh1 or 2d20kl1 instead.")
    die = pools[0]
    _refuse_edge_on_other_dice(source, parser, word, die.sides)
    twice = Pool(2, die.sides, keep=_direction(word))
    if len(parser.pools) > 1:
        parser.notes.append(f"Only the d20 is rolled{_EDGE_NAMES[twice.keep]}: {write(single(twice))}.")
    return checked(with_pools(tree, lambda pool: (twice if pool == die else pool,)), source, word)


def _refuse_edge_on_other_dice(source: Text, parser: Parser, word: Token, sides: int) -> None:
    for pool, where in parser.pools:
        if where.end == word.start and pool.sides != sides:
            source.refuse(word, "it after the d20 or standing apart", "For another die, write 2d4kh1.")


def _finished(tree: Sum, parser: Parser, edge: int) -> Dice:
    notes = parser.notes
    # Checked last, because it is the only part of reading that works out any odds.
    for printed, dice in parser.averages:
        mean = evaluate(dice).mean
        if printed != mean // 1:
            shown = f"{float(mean):.2f}".rstrip("0").rstrip(".")
            notes.append(
                f"The printed average is {printed}, but {write(dice)} averages {shown}. The dice are used."
            )
    labels = tuple(dict.fromkeys(parser.labels.seen))
    return Dice(tree, tuple(dict.fromkeys(notes)), labels, edge > 0, edge < 0)
