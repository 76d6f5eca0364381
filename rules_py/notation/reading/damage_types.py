"""Works out which terms of a sum each damage type applies to."""

from ..parts import Parts, merged, with_number
from ..tree import Sum


class TypedSum:
    """A type applies to the terms since the last type, unless a new roll has plainly begun among them."""

    def __init__(self) -> None:
        self._parts: list[tuple[str, Sum]] = []
        #: The terms that the next type would apply to.
        self._waiting: list[Sum] = []
        self._follows_plus = False

    def add(self, term: Parts, named: str, *, after_plus: bool) -> None:
        """`term` has types of its own if it is in brackets, and `named` is the type that follows it."""
        has_dice = any(tree.terms for _, tree in term)
        # In "1d8+3 + 2d6 fire" the 3 ends the weapon's roll.
        follows_modifier = self._has_dice_waiting() and self._waiting[-1].flat != 0
        if after_plus or (has_dice and follows_modifier):
            self._close("")
            self._follows_plus = after_plus
        for damage_type, tree in term:
            if damage_type:
                if self._has_dice_waiting():
                    self._close("")
                self._parts.append((damage_type, tree))
            else:
                self._waiting.append(tree)
        if named:
            self._close(named)

    def parts(self) -> Parts:
        if self._parts and not self._follows_plus and not self._has_dice_waiting():
            return with_number(tuple(self._parts), sum([tree.flat for tree in self._waiting]))
        return merged(self._parts + [("", tree) for tree in self._waiting])

    def _has_dice_waiting(self) -> bool:
        return any(tree.terms for tree in self._waiting)

    def _close(self, damage_type: str) -> None:
        self._parts += [(damage_type, tree) for tree in self._waiting]
        self._waiting, self._follows_plus = [], False
