"""The exact chance that the foes drop you, if each of them spends its next turn attacking you."""

from collections.abc import Generator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...errors import RulesError
from ...language.inputs import as_text
from ...language.seats import YOU
from ..attempt import battle_of
from ..battle.creature.members import Entrant, as_members, page_members
from ..battle.questions.encounter import MAX_CREATURES
from ..battle.questions.harm import chance_to_drop
from ..battle.questions.results import Part, Rolled
from .lines import Line, ThisTurn


class Danger(NamedTuple):
    #: To drop, as things are.
    chance: Fraction
    #: The same after each move that changes your state with no roll, where that lowers it.
    after: dict[str, Fraction]


def danger(turn: ThisTurn, foes: Sequence[Entrant]) -> Generator[object, None, Danger | None]:
    """None if the game has no fight. With no `foes`, the page's own foe attacks alone."""
    ruleset, found = turn.ruleset, battle_of(turn.ruleset)
    if found is None:
        return None
    if len(foes) > MAX_CREATURES:
        raise RulesError(f"That is {len(foes)} foes, and the limit is {MAX_CREATURES}.")
    action, spec = found
    actor = turn.table.entrants[YOU]._replace(numbers={}) if turn.table else Entrant("You", YOU, {})
    entered, *others = as_members(ruleset, action, [actor, *foes])

    def chance(changes: Mapping[str, str]) -> Generator[object, None, Fraction]:
        page = turn.combat(action, changes).scope
        you, foe = page_members(page)
        return chance_to_drop(
            page, spec, you._replace(sources=entered.sources) if others else you, others or [foe]
        )

    plain, after = (yield from chance({})), {}
    for line in turn.lines:
        if (changes := _sure_changes(turn, line)) and (eased := (yield from chance(changes))) < plain:
            after[line.key] = eased
    return Danger(plain, after)


def _sure_changes(turn: ThisTurn, line: Line) -> dict[str, str]:
    """What a move does to you, if that rests on no roll."""
    is_the_fights = line.is_the_fights(turn.ruleset)
    if line.option or not (is_the_fights or line.action.effects) or turn.set_aside(line):
        return {}
    if is_the_fights and (combat := battle_of(turn.ruleset)):
        rolled = Rolled(turn.ruleset, combat[0], turn.typed, turn.table, Part(line.move))
    else:
        rolled = Rolled(turn.ruleset, line.action, turn.typed | turn.given_for(line), turn.table)
    return {name: as_text(value) for name, value in rolled.sure_changes().items() if name.startswith("you.")}
