"""Tells a page what the rest of the table means for its two creatures."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ...errors import RulesError
from ...language.inputs import read_inputs
from ...language.model import Action, Ruleset
from ...language.scope import Scope
from ...language.surroundings import SURROUNDINGS
from ...solve.battle.questions.seated import Seated, Table
from ..fields import Pairs, error_update
from ..update import Update
from .request import Extras, table_of


def _surroundings(ruleset: Ruleset, action: Action, values: Mapping[str, Any], table: Table) -> str:
    seated = Seated(Scope(ruleset, action, values), table=table)
    return seated.surroundings(seated.battle)


def surrounded(
    ruleset: Ruleset, action: Action, extras: Extras, values: Mapping[str, Any]
) -> Mapping[str, Any]:
    """An action's values, with the table's surroundings in place of any that they have."""
    table = table_of(ruleset, extras)
    if table is None or SURROUNDINGS not in action.inputs:
        return values
    own = {name: value for name, value in values.items() if name != SURROUNDINGS}
    return own | {SURROUNDINGS: _surroundings(ruleset, action, own, table)}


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
        text = _surroundings(ruleset, action, values, table)
    except RulesError as error:
        yield error_update(error, ruleset, action, pairs)
        return
    yield {"surroundings": text}
    yield from page([*own, (SURROUNDINGS, text)])
