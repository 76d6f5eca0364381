"""What to roll for a move: its bonus, its dice and its DC."""

from ...language.inputs import as_text
from ...language.seats import side_of
from ...solve.attempt import Attempt
from ...solve.battle.creature.abilities import slots_of
from ...solve.battle.creature.sheets import Option


def numbers_text(attempt: Attempt, option: Option) -> str:
    scope, told = attempt.scope, []
    for name in slots_of(attempt.ruleset, attempt.action).values():
        spec, text = attempt.action.inputs[name], as_text(scope.typed(name))
        is_stated = name in option.filled or side_of(name, spec)
        is_main = spec.place not in ("situation", "hidden") and spec.type in ("number", "bonus", "choice")
        if is_stated and text and (text != "0" if spec.type == "dice" else is_main):
            shown = scope.fill(spec.options.get(text, text))
            sign = "+" * (spec.type == "bonus" and shown[:1].isdigit())
            told.append(f"{scope.fill(spec.label)}: {sign}{shown}")
    return " · ".join(told)
