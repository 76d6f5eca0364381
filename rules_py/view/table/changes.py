"""How the table must change, in the form that its script applies: see `Changes` in table/table.js."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...errors import RulesError
from ...language.inputs import read_inputs
from ...language.model import Action, Ruleset
from ...language.scope import Scope
from ...solve.battle.questions.seated import Seated, carried_inputs
from ...solve.battle.questions.sustained import Lasting, spells_ended
from ...solve.battle.table.edits import Edit
from ..fields import Pairs
from ..update import Update
from .request import Extras, table_of


def has_distance(ruleset: Ruleset) -> bool:
    """The table keeps one only if some page lets the player correct it."""
    actions = ruleset.actions.values()
    return any(spec.means == "distance" for each in actions for spec in each.inputs.values())


def table_changes(
    edits: Sequence[Edit],
    distance: int | None = None,
    spent: Mapping[str, int] = {},
    lasting: Sequence[Lasting] = (),
) -> dict[str, Any]:
    """`spent` is by the abilities of whoever acts."""
    return {
        "edits": [each._asdict() for each in edits],
        "distance": None if distance is None else str(distance),
        "spent": {name: str(count) for name, count in spent.items()},
        **({"lasting": [each._asdict() for each in lasting]} if lasting else {}),
    }


def settle_updates(ruleset: Ruleset, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    """After any change to the table: ends what its giver can no longer keep up. `pairs` has the rulings."""
    inputs = carried_inputs(ruleset)
    try:
        rulings = read_inputs(inputs, {pair[0]: pair[1] for pair in pairs if pair[0] in inputs})
        page = Scope(ruleset, Action(title="", summary=""), rulings)
        seated = Seated(page, table=table_of(ruleset, extras))
    except RulesError:  # a number is half typed, and the next change asks again
        yield {"state": "error"}
    else:
        ended = spells_ended(seated.rules.cast, seated.battle, seated.table.entrants if seated.table else ())
        yield {"state": "ready", "changes": table_changes(seated.edits(seated.battle), lasting=ended)}
