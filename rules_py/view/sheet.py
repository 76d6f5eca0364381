"""The slots of a game's reference sheet."""

from collections.abc import Iterator

from ..errors import RulesError
from ..language.inputs import RULING, as_text, default_text, entries_in
from ..language.model import Ruleset
from ..language.seats import seat_of
from ..solve.attempt import Attempt
from ..solve.compare import Contenders, compare_action, groups, members
from .comparison import row_html
from .fields import Pairs, error_update, read_pairs, readings_update
from .markup import bullets, escape
from .rulings import changed_rulings
from .table.request import Extras, in_seat
from .update import Update, merge

_ASSUMED = {"you": "Assumed for you", "foe": "Assumed for the foe"}


def sheet_updates(ruleset: Ruleset, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    try:
        contenders = read_pairs(pairs, lambda typed: Contenders(ruleset, typed))
        whole = Attempt(ruleset, contenders.action, contenders.values)
        fields = readings_update(whole.scope, contenders.values, contenders.action.inputs, pairs)
        slots = {
            "answer": "",
            "numbers": _numbers(whole, extras),
            "why": bullets(changed_rulings(whole), "ro-why"),
        }
        for group in groups(ruleset).values():
            for action in members(ruleset, group):
                attempt = contenders.attempts[action.id]
                slots[f"row:{action.id}"] = row_html(
                    attempt, attempt.result(of_one_attempt=True), action.id, group, {}, on_paper=True
                )
    except RulesError as error:
        yield error_update(error, ruleset, compare_action(ruleset), pairs)
        return
    yield merge([fields, {"state": "ready", "invalid": [], "slots": slots}])


def _numbers(whole: Attempt, extras: Extras) -> str:
    """The inputs in a few lines, for a sheet that is printed without its form."""
    told: dict[str, list[str]] = {
        heading: [] for heading in ("You", _ASSUMED["you"], "Foe", _ASSUMED["foe"], "Also", "Also assumed")
    }
    for name, spec in whole.action.inputs.items():
        text, label = as_text(whole.scope.typed(name)), whole.scope.fill(spec.label)
        if spec.type == "entries" and seat_of(whole.ruleset, name, spec):
            text = ", ".join(entries_in(text))
        elif spec.place == "hidden":
            continue
        is_usual = text == default_text(spec).removeprefix("+")
        if (
            not text
            or name.startswith(RULING)
            or (is_usual and (spec.type == "flag" or spec.place == "situation"))
        ):
            continue
        if spec.type == "flag":
            told["Also"].append(f"{label}: {'yes' if whole.scope[name] else 'no'}")
            continue
        shown = whole.scope.fill(spec.options[text]) if text in spec.options else text
        sign = "+" if spec.type == "bonus" and shown[0].isdigit() else ""
        seat = seat_of(whole.ruleset, name, spec)
        heading = "Also assumed" if is_usual else "Also"
        if seat and not spec.same_as:
            creature = in_seat(extras, seat.side)
            is_assumed = seat.key not in creature["numbers"] if creature else is_usual
            heading = _ASSUMED[seat.side] if is_assumed else seat.side.title()
        told[heading].append(f"{label} {sign}{shown}")
    return "".join(f"<p><b>{side}:</b> {escape(' · '.join(each))}</p>" for side, each in told.items() if each)
