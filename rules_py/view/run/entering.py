"""Asks how real dice fell: for one move, or for everyone in an area."""

from ...language.operations import spell
from ...solve.battle.effects import TARGET
from ...solve.battle.party.prospects import Prospect
from ...solve.battle.party.running import Case, Running
from ...solve.battle.party.story import recovering
from ...solve.battle.state import NOBODY
from ...wording import capitalize
from ..markup import escape
from ..words.numbers import numbers_text
from ..words.story import condition_text, is_told, movement_texts
from .words import AMOUNT, ROLLED, aimed, button, move_title, name_of, spaced

#: More cases of one name are put in a list.
_MOST_BUTTONS = 3
_FAULT = '<p class="ro-fault" role="alert"></p>'


def _label(running: Running, prospect: Prospect, case: Case) -> str:
    if recovering(running.battle):
        is_ability = any(each.change.restores for each in prospect.cases)
        if case.change.is_more_than_harm:
            return "It comes back" if is_ability else "It ends"
        return "Still spent" if is_ability else "It lasts"
    chances = prospect.attempt.action.chances if prospect.attempt else {}
    if names := dict.fromkeys([*case.names, *[name for name in case.change.came_true if name in chances]]):
        return capitalize(", ".join(map(spaced, names)))
    others = sorted([each for each in prospect.cases if each.names], key=lambda each: -each.chance)
    return f"Not {spaced(others[0].names[0])}" if others else "Apply"


def _effect(running: Running, prospect: Prospect, case: Case) -> str:
    """What a case does besides any amount that is typed."""
    cast, pick = running.rules.cast, prospect.pick
    who = running.rules.chooser(running.battle), pick.target, pick.third
    names, told = ["" if each == NOBODY else name_of(running, each) for each in who], []
    for role, lost in enumerate(next(iter(case.harms))):
        if lost and names[role] and len({harm[role] for harm in case.harms}) == 1:
            amount = f"{lost} damage" if lost > 0 else f"{-lost} healed"
            told.append(amount if role == TARGET else f"{names[role]}: {amount}")
    shared = set.intersection(*[set(each.change.edits) for each in prospect.cases])
    alike = [each for each in prospect.cases if each.names == case.names]
    for edit in case.change.edits:
        role, key, value = edit
        tells_apart = any(edit not in each.change.edits for each in alike)
        if key not in cast.conditions.specs:
            told += [f"{spaced(key.lstrip(':'))} {spell(value)}"] * tells_apart
        elif tells_apart or (
            edit not in shared and is_told(cast, role, key) and cast.conditions.specs[key].place != "hidden"
        ):
            told.append(f"{names[role]} {condition_text(cast, key, value)}")
    return "; ".join(told + movement_texts(case.change, names[0], names[TARGET]))


def _amount_html(label: str, hint: str) -> str:
    return (
        f'<div class="ro-field"><label for="ro-run-amount">{escape(label)} <small>{hint}</small></label>'
        f'<input type="text" inputmode="numeric" id="ro-run-amount" name="{AMOUNT}"></div>'
    )


def what_to_roll(prospect: Prospect) -> str:
    """The move's own numbers. One that has none tells how its roll is made."""
    attempt, option = prospect.attempt, prospect.option
    if attempt is None or option is None or (prospect.is_certain and not prospect.is_area):
        return ""
    return numbers_text(attempt, option)


def working_html(prospect: Prospect) -> str:
    """It has what the numbers alone don't: advantage, cover, the other's bonus."""
    if prospect.attempt is None:
        return ""
    lines = "".join(f"<li>{escape(line)}</li>" for line in prospect.attempt.explain().steps)
    return lines and f'<ul class="ro-run__working">{lines}</ul>'


def result_html(running: Running, prospect: Prospect) -> str:
    pick, cases = prospect.pick, prospect.cases
    if prospect.is_area:
        field = _amount_html("The dice came to", "before any save")
        buttons = button("Choose who is caught", aimed(running, pick, "dice"), is_main=True)
        return f'<div data-entry>{field}{_FAULT}<div class="ro-run__buttons">{buttons}</div></div>'
    typed = [(each, role) for each in cases if (role := each.typed_role) is not None]
    is_healing = any(harm[role] < 0 for each, role in typed for harm in each.harms)
    hint = "in all" if is_healing else "after armor, saves and resistance"
    fields, buttons = _amount_html("Healing" if is_healing else "Damage taken", hint) if typed else "", ""
    by_label: dict[str, list[tuple[int, str]]] = {}
    for at, case in enumerate(cases):
        effect = "" if recovering(running.battle) else _effect(running, prospect, case)
        by_label.setdefault(_label(running, prospect, case), []).append((at, effect))
    for number, (label, same) in enumerate(by_label.items()):
        command = aimed(running, pick, "case")
        if len(same) <= _MOST_BUTTONS:
            buttons += "".join(button(label, command | {"case": at}, small=effect) for at, effect in same)
            continue
        name = f"case-{number}"
        options = "".join(
            f'<option value="{at}">{escape(effect or "Nothing more")}</option>'
            for at, effect in sorted(same, key=lambda each: (len(each[1]), each[1]))
        )
        fields += (
            f'<div class="ro-field"><label for="ro-run-{name}">{escape(label)}: what it does</label>'
            f'<select id="ro-run-{name}" name="{name}">{options}</select></div>'
        )
        buttons += button(label, command | {"among": name})
    return f'<div data-entry>{fields}{_FAULT}<div class="ro-run__buttons">{buttons}</div></div>'


def area_html(running: Running) -> str:
    """As many are ticked at first as the odds suppose."""
    due = running.battle.due[0]
    picks = sorted(running.picks(), key=lambda each: each.target)
    likely = sorted([each.target for each in picks], key=lambda who: who != due.target)[: due.more + 1]
    prospects, rows = [Prospect(running.rules, running.battle, each) for each in picks], ""
    for prospect in prospects:
        target = running.entrants[prospect.pick.target]
        options = {"": ("Not in it", ""), ROLLED: ("In it" if prospect.is_certain else "Roll", "")}
        for at, case in enumerate([] if prospect.is_certain else prospect.cases):
            if case.typed_role is None:
                options[str(at)] = _label(running, prospect, case), _effect(running, prospect, case)
        ticked = ROLLED if prospect.pick.target in likely else ""
        boxes = "".join(
            f'<label><input type="radio" name="{escape(target.id)}" value="{value}"'
            f"{' checked' * (value == ticked)}>"
            f"<span>{escape(label)} <small>{escape(effect)}</small></span></label>"
            for value, (label, effect) in options.items()
        )
        rows += f'<fieldset class="ro-run__caught"><legend>{escape(target.name)}</legend>{boxes}</fieldset>'
    # One that is immune has nothing to roll.
    numbers = next(filter(None, map(what_to_roll, prospects)), "")
    return (
        f"<h2>{escape(move_title(running, picks[0]))}: who is caught?</h2>"
        f'<p class="ro-run__numbers">{escape(numbers)}</p><div data-entry>{rows}{_FAULT}'
        f'<div class="ro-run__buttons">{button("Apply to all", {"act": "area"}, is_main=True)}</div></div>'
    )
