"""A hit that has already landed."""

from typing import ClassVar

from ..model import FlagSlot
from ..records import record
from ..scope import Scope
from .base import Column, Explanation, Roll, Table
from .damage import NOTHING, Damage, Weapon, combined


@record
class Hit(Roll):
    """The damage of one hit, with no roll to land it. It also serves for any plain roll of dice."""

    KIND = "hit"
    FACTS: ClassVar = ({"damage": "number"}, {"wear": "number"})

    damage: Damage
    is_critical: FlagSlot = "false"

    def table(self, scope: Scope, group: int) -> Table:
        if (harm := scope.memo.get(id(self))) is None:
            weapon = Weapon(self.damage, scope)
            if scope.flag(self.is_critical):
                harm = combined(weapon.critical(weapon.armor))
            else:
                harm = weapon.hit(weapon.armor), NOTHING
            scope.memo[id(self)] = harm
        return Column(harm[group])

    def explain(self, scope: Scope) -> Explanation:
        critical = scope.flag(self.is_critical)
        return Explanation(steps=Weapon(self.damage, scope).explain(hits=not critical, criticals=critical))
