"""An encounter by the game's own budget, which knows only levels and what each foe is worth."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...errors import RulesError
from ...language.inputs import read_value
from ...language.model import Ruleset
from ...language.scope import Scope
from ...language.seats import FOE, YOU, creature_numbers, declared_for
from .creature.members import Entrant


class Spending(NamedTuple):
    title: str
    #: The label of what a foe is worth.
    unit: str
    #: Of the foes whose worth is known.
    spent: int
    #: By grade, from the easiest. Empty unless every hero has a level that the budget knows.
    budgets: dict[str, int]
    #: The names of those heroes, and of those foes, that it can't count.
    without_level: list[str]
    without_worth: list[str]

    @property
    def is_known(self) -> bool:
        return not (self.without_level or self.without_worth)

    @property
    def grade(self) -> str | None:
        """The easiest whose budget holds the foes. None if they are over all, or if that isn't known."""
        fitting = (grade for grade, most in self.budgets.items() if self.spent <= most)
        return next(fitting, None) if self.is_known else None

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"grade": self.grade}


def spending(ruleset: Ruleset, members: Sequence[Entrant]) -> Spending | None:
    """None if the game has no budget. No number is assumed."""
    budget, declared = ruleset.creatures.budget, creature_numbers(ruleset)
    if budget is None or not {budget.level, budget.worth} <= declared.keys():
        return None

    def number(member: Entrant, key: str) -> int | None:
        try:
            value = read_value(declared_for("foe", declared[key]).spec, member.numbers[key])
        except (KeyError, RulesError):
            return None
        return value if isinstance(value, int) else None

    # A monster on the party's side may have a caster's level, which is not a hero's.
    heroes = [
        (
            each.name,
            None if number(each, budget.worth) else budget.levels.get(str(number(each, budget.level))),
        )
        for each in members
        if each.side == YOU
    ]
    foes = [(each.name, number(each, budget.worth)) for each in members if each.side == FOE]
    rows = [row for _, row in heroes if row]
    totals = map(sum, zip(*rows, strict=False)) if len(rows) == len(heroes) else ()
    _, spec, action = declared_for("foe", declared[budget.worth])
    return Spending(
        budget.title,
        Scope(ruleset, action).fill(spec.label),
        sum([worth or 0 for _, worth in foes]),
        dict(zip(budget.grades, totals, strict=False)),
        [name for name, row in heroes if not row],
        [name for name, worth in foes if worth is None],
    )
