"""Tells a page what the rest of the table means for its two creatures."""

from collections.abc import Callable, Iterator

from ...errors import RulesError
from ...language.inputs import read_inputs
from ...language.model import Action, Ruleset
from ...language.scope import Scope
from ...language.surroundings import SURROUNDINGS
from ...solve.battle.questions.seated import Seated
from ..fields import Pairs, error_update
from ..update import Update
from .request import Extras, table_of


def with_surroundings(
    ruleset: Ruleset, action: Action, pairs: Pairs, extras: Extras, page: Callable[[Pairs], Iterator[Update]]
) -> Iterator[Update]:
    """The updates of `page`, with the table's surroundings in place of any that the form has."""
    table = table_of(ruleset, extras)
    own = [pair for pair in pairs if pair[0] != SURROUNDINGS]
    try:
        values = read_inputs(action.inputs, {pair[0]: pair[1] for pair in own}, ruleset.rulings)
    except RulesError:  # the page tells of its own faults
        table = None
    if table is None or SURROUNDINGS not in action.inputs:
        yield from page(pairs)
        return
    try:
        seated = Seated(Scope(ruleset, action, values), table=table)
        text = seated.surroundings(seated.battle)
    except RulesError as error:
        yield error_update(error, ruleset, action, pairs)
        return
    yield {"surroundings": text}
    yield from page([*own, (SURROUNDINGS, text)])
