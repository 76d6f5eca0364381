"""Asks how a roll fell, and says what that does to the two creatures."""

from collections.abc import Iterator

from ...errors import InputError, RulesError
from ...language.inputs import as_text
from ...language.model import Action, Ruleset
from ...solve.battle.questions.results import Rolled
from ..fields import Pairs
from ..markup import escape
from ..update import Update
from ..words.sentence import figure_label
from .request import Extras

#: The turn is spent all the same, which ends a Dodge.
_NO_EFFECT = "<button data-no-effect>No effect</button>"


def result_updates(ruleset: Ruleset, action: Action, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    """`pairs` has the action's inputs, the state of both creatures, and the table's rulings."""
    try:
        rolled = Rolled(ruleset, action, {pair[0]: pair[1] for pair in pairs})
        if reasons := rolled.attempt.refusals():
            raise RulesError(" ".join(reasons))
        if "came_true" not in extras:
            yield {"state": "ready", "slots": {"result": _form_html(rolled)}}
            return
        changes = rolled.changes(extras["came_true"], extras["amounts"])
    except InputError as error:
        faults = [f"{_label(action, name)}: {fault}" for name, fault in error.faults.items()]
        yield {"state": "error", "slots": {"fault": escape(" ".join(faults))}, "invalid": list(error.faults)}
    except RulesError as error:
        yield {"state": "error", "slots": {"fault": escape(str(error))}}
    else:
        yield {"state": "ready", "changes": {name: as_text(each) for name, each in changes.items()}}


def _label(action: Action, name: str) -> str:
    """An amount's label may go on to say how it is averaged, as in "Damage, counting misses"."""
    known = action.amounts.get(name) or action.inputs.get(name)
    return known.label.partition(",")[0] if known else name


def _form_html(rolled: Rolled) -> str:
    attempt, cases = rolled.attempt, rolled.cases()
    if not cases:
        return f'<p>It would change nothing now.</p><div class="ro-choices">{_NO_EFFECT}</div>'
    fields = "".join(
        f'<div class="ro-field"><label for="ro-result-{escape(name)}">'
        f"{escape(attempt.scope.fill(_label(attempt.action, name)))}</label>"
        f'<input type="text" inputmode="numeric" enterkeyhint="done" id="ro-result-{escape(name)}" '
        f'name="{escape(name)}"></div>'
        for name in rolled.amounts
    )
    buttons = ""
    for case in cases:
        label = ", ".join(figure_label(attempt, name) for name in case) or (
            "Otherwise" if cases[1:] else "Apply"
        )
        buttons += (
            f'<button class="ro-main" data-came-true="{escape(" ".join(case))}">{escape(label)}</button>'
        )
    if rolled.can_do_nothing:
        buttons += _NO_EFFECT
    hint = (
        '<p class="ro-small-print">Enter the final amount: nothing is added or taken off.</p>'
        if fields
        else ""
    )
    return f'<div class="ro-rest">{fields}</div>{hint}<div class="ro-choices">{buttons}</div>'
