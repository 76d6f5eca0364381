"""A dice expression as a tree, and the canonical text that reads back to it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

#: The lowest and the highest of some faces. None stands for no limit at that end.
Faces = tuple[int | None, int | None]

#: What a total can be asked, each with the words for it.
COMPARISONS = {">=": "{} or more", "<=": "{} or less", "=": "exactly {}"}


class Pool(NamedTuple):
    """Like dice. The changes apply in the order of the fields."""

    dice: int
    sides: int
    #: Fate dice show -1, 0 or 1. A d66 is two d6s, read as tens and units.
    marked: Literal["plainly", "fate", "digits"] = "plainly"
    reroll: Faces | None = None
    #: It is rerolled until it shows another face, and not just once.
    rerolls_again: bool = False
    minimum: int | None = None
    maximum: int | None = None
    #: Each die is the highest of this many rolls.
    best: int = 1
    explode: Faces | None = None
    #: An explosion adds to the same die, where otherwise it is one more die.
    compounds: bool = False
    #: Keep this many of the highest dice; if negative, of the lowest; if 0, all.
    keep: int = 0
    #: The dice that show these faces are counted, less those that show a `failure`, and nothing is added up.
    success: Faces | None = None
    failure: Faces | None = None


class Scaled(NamedTuple):
    """Dice multiplied (`*`) or divided and rounded down (`/`) by a number that is not negative.

    With one of the `COMPARISONS` it is 1 if their total stands so to that number, and otherwise 0.
    """

    inner: Sum
    operator: str
    by: int


class KeptRolls(NamedTuple):
    """Several rolls, of which the highest `keep` are added up; if it is negative, the lowest."""

    rolls: tuple[Sum, ...]
    keep: int


Part = Pool | Scaled | KeptRolls
#: A sign, 1 or -1, and what it stands before.
Term = tuple[int, Part]


class Sum(NamedTuple):
    terms: tuple[Term, ...] = ()
    flat: int = 0


def among(face: int, faces: Faces | None) -> bool:
    return (
        faces is not None
        and (faces[0] is None or faces[0] <= face)
        and (faces[1] is None or face <= faces[1])
    )


def all_succeed(pool: Pool) -> bool:
    """Nobody counts such dice, so whoever types it may well mean their total."""
    is_plain = pool.dice > 1 and pool.marked == "plainly" and not (pool.explode or pool.failure)
    return is_plain and among(1, pool.success) and among(pool.sides, pool.success)


def single(part: Part, sign: int = 1) -> Sum:
    return Sum(((sign, part),))


def negated(tree: Sum) -> Sum:
    return Sum(tuple([(-sign, part) for sign, part in tree.terms]), -tree.flat)


def added(first: Sum, second: Sum) -> Sum:
    return Sum(first.terms + second.terms, first.flat + second.flat)


def multiplied(tree: Sum, factor: int) -> Sum:
    if not tree.terms or not factor:
        return Sum((), tree.flat * factor)
    return single(Scaled(tree, "*", abs(factor)), 1 if factor > 0 else -1)


def sums_in(part: Part) -> tuple[Sum, ...]:
    return () if isinstance(part, Pool) else (part.inner,) if isinstance(part, Scaled) else part.rolls


def pools_in(tree: Sum) -> list[Pool]:
    pools = [part for _, part in tree.terms if isinstance(part, Pool)]
    return pools + [pool for _, part in tree.terms for inner in sums_in(part) for pool in pools_in(inner)]


def with_pools(tree: Sum, change: Callable[[Pool], tuple[Pool, ...]]) -> Sum:
    """The tree with each pool replaced by the sum of those that `change` gives for it."""
    terms: list[Term] = []
    for sign, part in tree.terms:
        if isinstance(part, Pool):
            terms += [(sign, pool) for pool in change(part)]
        elif isinstance(part, Scaled):
            terms.append((sign, part._replace(inner=with_pools(part.inner, change))))
        else:
            terms.append((sign, part._replace(rolls=tuple(with_pools(each, change) for each in part.rolls))))
    return Sum(tuple(terms), tree.flat)


def comparison_in(tree: Sum) -> Scaled | None:
    """Its only part, if that holds a total against a number."""
    match tree:
        case Sum([(1, Scaled() as part)], 0) if part.operator in COMPARISONS:
            return part
    return None


def write(tree: Sum) -> str:
    if asked := comparison_in(tree):
        return f"({write(asked.inner)}) {asked.operator} {asked.by}"
    parts = [(sign, _write_part(part)) for sign, part in tree.terms]
    if tree.flat or not parts:
        # "5 - 1d4" reads better than "-1d4 + 5".
        place = 0 if parts and parts[0][0] < 0 < tree.flat else len(parts)
        parts.insert(place, (tree.flat, str(abs(tree.flat))))
    text = "".join([f" - {part}" if sign < 0 else f" + {part}" for sign, part in parts])
    return f"-{text[3:]}" if parts[0][0] < 0 else text[3:]


def _write_part(part: Part) -> str:
    if isinstance(part, Pool):
        return write_pool(part)
    if isinstance(part, KeptRolls):
        rolls = ", ".join(map(write, part.rolls))
        return (
            f"{{{rolls}}}{_write_keep(part.keep)}"
            if abs(part.keep) > 1
            else f"{'max' if part.keep > 0 else 'min'}({rolls})"
        )
    if part.operator in COMPARISONS:
        return f"({write(single(part))})"
    inner = part.inner
    bare = len(inner.terms) == 1 and inner.terms[0][0] > 0 and not inner.flat and not comparison_in(inner)
    return f"{write(inner) if bare else f'({write(inner)})'} {part.operator} {part.by}"


def write_pool(pool: Pool) -> str:
    # The zero tells a die of 66 sides from a d66.
    plain = f"0{pool.sides}" if pool.sides in (66, 666) else pool.sides
    text = f"{pool.dice}d{ {'plainly': plain, 'fate': 'F', 'digits': pool.sides}[pool.marked] }"
    if pool.reroll:
        text += ("rr" if pool.rerolls_again else "ro") + _write_faces(pool.reroll)
    for word, number in (
        ("min", pool.minimum),
        ("max", pool.maximum),
        ("best", pool.best if pool.best > 1 else None),
    ):
        text += "" if number is None else f"{word}{number}"
    if pool.explode:
        is_usual = pool.explode == (pool.sides, pool.sides)
        text += "!!" if pool.compounds else "!" if is_usual else ""
        text += "" if is_usual else f"e{_write_faces(pool.explode)}"
    text += _write_keep(pool.keep)
    if pool.success:
        text += ("cs" if pool.explode or all_succeed(pool) else "") + _write_faces(pool.success, equals="=")
    return text + (f"f{_write_faces(pool.failure)}" if pool.failure else "")


def _write_keep(keep: int) -> str:
    return f"kh{keep}" if keep > 0 else f"kl{-keep}" if keep else ""


def _write_faces(faces: Faces, equals: str = "") -> str:
    low, high = faces
    return f"{equals}{low}" if low == high else f"<={high}" if low is None else f">={low}"
