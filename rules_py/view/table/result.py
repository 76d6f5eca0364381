"""Asks how a roll fell, and says what that does to the table."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ...errors import InputError, RulesError
from ...language.inputs import as_text
from ...language.model import Action, Input, Ruleset
from ...language.seats import FOE, YOU
from ...solve.battle.questions.results import Part, Picks, Rolled
from ...solve.battle.questions.sustained import Lasting, spells_ended
from ...solve.battle.state import Battle
from ..fields import Pairs
from ..markup import escape
from ..update import Update
from ..words.numbers import numbers_text
from ..words.sentence import figure_label
from .changes import has_distance, table_changes
from .request import Extras, table_of

#: The turn is spent all the same, which ends a Dodge.
_NO_EFFECT = "<button data-no-effect>No effect</button>"
#: The names of the lists of creatures. No input can have them.
_TARGET, _BYSTANDER = ":target", ":bystander"


def result_updates(ruleset: Ruleset, action: Action, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    """`pairs` has the page's inputs and the table's rulings."""
    picked, given = extras.get("picks", {}), {pair[0]: pair[1] for pair in pairs}
    picks = Picks(picked, picked.get(_TARGET, ""), picked.get(_BYSTANDER, ""))
    try:
        rolled = Rolled(
            ruleset, action, given, table_of(ruleset, extras), Part(**extras.get("part", {})), picks
        )
        action = rolled.attempt.action
        if "came_true" not in extras:
            yield {
                "state": "ready",
                "slots": {"result": _form_html(rolled, "rest" in extras.get("part", {}))},
            }
            return
        after = rolled.after(extras["came_true"], extras["amounts"])
    except InputError as error:
        faults = [f"{_label(action, name)}: {fault}" for name, fault in error.faults.items()]
        yield {"state": "error", "slots": {"fault": escape(" ".join(faults))}, "invalid": list(error.faults)}
    except RulesError as error:
        yield {"state": "error", "slots": {"fault": escape(str(error))}}
    else:
        distance = rolled.distance(after)
        distance = distance if distance and has_distance(ruleset) else None
        edits = rolled.seated.edits(after)
        update: Update = {"changes": table_changes(edits, distance, rolled.spent, _lasting(rolled, after))}
        if following := rolled.next_part(after):
            update["next_part"] = following._asdict()
        yield update | {"state": "ready"}


def _lasting(rolled: Rolled, after: Battle) -> list[Lasting]:
    entrants = rolled.seated.table.entrants if rolled.seated.table else ()
    ended = spells_ended(rolled.seated.rules.cast, after, entrants, is_recast=rolled.starts_sustaining)
    return ended + [Lasting(entrants[YOU].id, name, str(level)) for name, level in rolled.lasting.items()]


def _label(action: Action, name: str) -> str:
    """An amount's label may go on to say how it is averaged, as in "Damage, counting misses"."""
    known = action.amounts.get(name) or action.inputs.get(name)
    return known.label.partition(",")[0] if known else name


def _field_html(name: str, label: str, control: str, wide: bool = False) -> str:
    """`control` is an element, with "{}" where its id and its name go."""
    marks = f'id="ro-result-{escape(name)}" name="{escape(name)}"'
    return (
        f'<div class="ro-field{" ro-field--wide" * wide}">'
        f'<label for="ro-result-{escape(name)}">{escape(label)}</label>'
        f"{control.replace('{}', marks, 1)}</div>"
    )


def _list_html(name: str, label: str, options: Mapping[str, str], picked: str) -> str:
    listed = "".join(
        f'<option value="{escape(option)}"{" selected" * (option == picked)}>{escape(text)}</option>'
        for option, text in options.items()
    )
    return _field_html(name, label, f"<select {{}} data-pick>{listed}</select>", wide=True)


def _choice_html(rolled: Rolled, name: str, spec: Input) -> str:
    scope = rolled.attempt.scope
    label, text = scope.fill(spec.label), as_text(scope.typed(name))
    if spec.type in ("choice", "scale", "flag"):
        options = {option: scope.fill(each) for option, each in spec.options.items()}
        return _list_html(name, label, options or {"false": "No", "true": "Yes"}, text)
    return _field_html(name, label, f'<input type="text" {{}} data-pick value="{escape(text)}">')


def _picks_html(rolled: Rolled) -> str:
    html, entrants = "", rolled.seated.table.entrants if rolled.seated.table else ()

    def creatures(name: str, label: str, among: list[int], picked: int) -> str:
        return _list_html(
            name, label, {entrants[who].id: entrants[who].name for who in among}, entrants[picked].id
        )

    if entrants and rolled.targets != [FOE]:
        html += creatures(_TARGET, "On whom", rolled.targets, rolled.target)
    if entrants and rolled.bystanders:
        html += creatures(_BYSTANDER, "If it hit someone else, who", rolled.bystanders, rolled.bystander)
    return html + "".join(_choice_html(rolled, name, spec) for name, spec in rolled.choices.items())


def _cases(rolled: Rolled) -> list[list[str]]:
    """Without a miss that would differ from no effect only by an amount that a miss never has."""
    cases, attempt = rolled.cases(), rolled.attempt
    chances = list(dict.fromkeys(name for case in cases for name in case))
    if not (chances and [] in cases and rolled.can_do_nothing):
        return cases
    with suppress(RulesError):
        figures = attempt.action.program.figures
        rows = attempt.together([figures[name].value for name in (*chances, *rolled.amounts)])
        if not any(any(row) for row in rows if not any(row[: len(chances)])):
            return [case for case in cases if case]
    return cases


def _form_html(rolled: Rolled, is_under_way: bool) -> str:
    attempt, cases, fields = rolled.attempt, _cases(rolled), _picks_html(rolled)
    has_parts = is_under_way or rolled.next_part(rolled.seated.battle) is not None
    title = "The foe's " * rolled.option.move.swap + rolled.option.title(rolled.seated.page)
    part = "ally" if rolled.option.helps_ally else "roll"
    head = f"<p><b>{escape(title)}</b>, one {part} at a time.</p>" if has_parts else ""
    if rolled.refusals:
        way_on = f'<div class="ro-choices">{_NO_EFFECT}</div>' if has_parts else ""
        told = escape(" ".join(rolled.refusals))
        return f'{head}<div class="ro-rest">{fields}</div><p class="ro-fault">{told}</p>{way_on}'
    if not cases and rolled.is_casting:
        cast = '<button class="ro-main" data-no-effect>Cast it</button>'
        told = "" if rolled.lasting else "<p>It would change nothing now.</p>"
        return f'{head}<div class="ro-rest">{fields}</div>{told}<div class="ro-choices">{cast}</div>'
    if not cases:
        told = "<p>It would change nothing now.</p>"
        return f'{head}<div class="ro-rest">{fields}</div>{told}<div class="ro-choices">{_NO_EFFECT}</div>'
    # The screen hides an ability's line, and a rider has none.
    if rolled.option.ability and rolled.option.action and (told := numbers_text(attempt, rolled.option)):
        head += f'<p class="ro-small-print">{escape(told)}</p>'
    amounts = [name for name in rolled.amounts if rolled.matters(name, cases)]
    for name in amounts:
        control = '<input type="text" inputmode="numeric" enterkeyhint="done" {} data-amount>'
        fields += _field_html(name, attempt.scope.fill(_label(attempt.action, name)), control)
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
    hint = '<p class="ro-small-print">Enter the final amount: nothing is added or taken off.</p>'
    hint = hint if amounts else ""
    return f'{head}<div class="ro-rest">{fields}</div>{hint}<div class="ro-choices">{buttons}</div>'
