"""Reads a bonus. People paste the whole roll, so the dice that the rule rolls itself are taken out."""

from rules_py.errors import Reading, RulesError

from ..dice import Dice, Typed
from ..simple import read_dice
from ..tree import Pool, Sum, comparison_in, single, write, write_pool
from .fields import EDGE_NAMES, Parsed, direction, finished, parse, refuse_edge_on_other_dice
from .text import Token


def parse_bonus(text: str, added_to: tuple[str, ...]) -> Dice:
    """`added_to` has the dice that the rule may roll with this bonus."""
    parsed = source, parser, tree, is_of_attack = parse(text, bonus=True)
    _refuse_damage(parsed)
    if comparison_in(tree):
        raise RulesError("Type only the bonus here, without the number to reach.", position=1)
    rolled = [pool for each in added_to for pool in read_dice(each).pools]
    word, typed = parser.labels.edge, Typed()
    if word:
        refuse_edge_on_other_dice(source, parser, word, [pool.sides for pool in rolled])
    if found := _own_dice(parsed, rolled):
        pool, own = found
        terms = list(tree.terms)
        terms.remove((1, pool))
        tree, typed = Sum(tuple(terms), tree.flat), _change(pool, own)
        if own.sides != 20:
            parser.readings.append(
                Reading(
                    f"{write_pool(own)} + {write(parsed.tree)}", f"with {write_pool(pool)} as a bonus too"
                )
            )
    if word and (typed.worst_of if direction(word) > 0 else typed.best_of) > 1:
        source.refuse(word, "Type advantage or disadvantage, but not both.")
    if word and typed.best_of == typed.worst_of:
        typed = typed._replace(best_of=2) if direction(word) > 0 else typed._replace(worst_of=2)
    if not rolled and word:
        parser.notes.append(
            "This rule rolls no die with this bonus, so advantage and disadvantage are left out."
        )
        typed = Typed()
    elif found or word:
        own_roll = _described(found[1] if found else rolled[0], typed)
        parser.notes.append(f"The calculator rolls {own_roll}, and the bonus is {write(tree)}.")
    if not rolled and tree.terms:
        parser.notes.append("These dice are added to whatever the rule rolls.")
    elif not found and (
        alike := [own for own in rolled for pool, _ in parser.pools if own.sides == pool.sides]
    ):
        parser.notes.append(
            f"The calculator rolls {write_pool(alike[0])} itself, and these dice are added to that."
        )
    is_total = is_of_attack or bool(found) or "to hit" in source.cased.lower()
    return finished(tree, parser, typed._replace(is_bonus=bool(tree.terms), is_total=is_total))


def _refuse_damage(parsed: Parsed) -> None:
    """A stat block prints damage as "7 (1d8 + 3)", and other games print an attack in the same way."""
    source, parser, tree, _ = parsed
    if len(parser.averages) == 1 and parser.averages[0][1] == tree:
        printed = parser.averages[0][0]
        readings = [
            Reading(f"+{printed}", "the number in front"),
            Reading(write(tree), "the dice in brackets"),
            Reading(f"+{printed} + {write(tree)}", "both"),
        ]
        source.refuse(parser.pools[0][1], "That looks like damage. Which part is the bonus?", readings)


def _own_dice(parsed: Parsed, rolled: list[Pool]) -> tuple[Pool, Pool] | None:
    """The dice in the text that are the rule's own, as typed and as the rule has them."""
    source, parser, tree, _ = parsed
    matches: list[tuple[Pool, Pool, Token]] = []
    for pool, where in parser.pools:
        own = next((own for own in rolled if _is_version_of(pool, own)), None)
        if own and (own.sides == 20 or not matches):
            matches.append((pool, own, where))
        elif pool.sides == 20 and not rolled:
            matches.append((pool, Pool(1, 20), where))
        elif pool.sides == 20 and not own:
            rolls = " or ".join(dict.fromkeys(map(write_pool, rolled)))
            source.refuse(
                where, f"The calculator rolls {rolls} for this rule. Type only what is added to that."
            )
    if not matches:
        return None
    pool, own, where = matches[-1]
    if len(matches) > 1 or (1, pool) not in tree.terms or pool.success:
        source.refuse(
            where, f"The calculator rolls {write_pool(own)} itself. Type only what is added to that."
        )
    if len(set(rolled)) > 1 and pool != Pool(1, 20):
        source.refuse(where, "This rule doesn't always roll those dice. Type only what is added to its roll.")
    return pool, own


def _is_version_of(pool: Pool, own: Pool) -> bool:
    """3d20kh1 and 1d20min10 are versions of 1d20, and 3d6kh2 is one of 2d6."""
    counted = abs(pool.keep) or pool.dice
    return (pool.sides, pool.marked, counted) == (own.sides, own.marked, abs(own.keep) or own.dice)


def _change(pool: Pool, own: Pool) -> Typed:
    if own.dice > 1:
        return Typed(die=None if pool == own else pool)
    die = pool._replace(dice=1, keep=0)
    return Typed(
        best_of=pool.dice if pool.keep > 0 else 1,
        worst_of=pool.dice if pool.keep < 0 else 1,
        die=None if die == own else die,
    )


def _described(own: Pool, typed: Typed) -> str:
    dice = write(single(typed.die or own))
    times, edge = max(typed.best_of, typed.worst_of), (typed.best_of > 1) - (typed.worst_of > 1)
    return (
        ("the d20" if dice == "1d20" else dice) + EDGE_NAMES[edge] + (f" ({times} dice)" if times > 2 else "")
    )
