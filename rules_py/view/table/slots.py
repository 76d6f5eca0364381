"""A caster's slots on its own screen: how many are left, with buttons that spend one or give some back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ...errors import RulesError
from ...language.inputs import entries_in, read_value
from ...language.model import Ruleset
from ...language.seats import key_meaning
from ...solve.battle.creature.spells import slots_for_the_fight
from ..markup import escape
from .request import Present


def casting_numbers(ruleset: Ruleset, typed: Mapping[str, str]) -> dict[str, Any]:
    """By key, those that spells rest on. One that can't be read is left for its field to tell of."""
    found = {}
    for key, text in typed.items():
        if (spec := ruleset.inputs.get(f"you.{key}")) and spec.means in ("casting", "slots", "slots_spent"):
            with suppress(RulesError):
                found[key] = read_value(spec, text)
    return found


def slots_html(ruleset: Ruleset, creature: Present) -> str:
    numbers, key = casting_numbers(ruleset, creature["numbers"]), key_meaning(ruleset, "slots_spent")
    try:
        listed = entries_in(creature["numbers"].get(key_meaning(ruleset, "abilities"), ""))
        slots = slots_for_the_fight(ruleset, listed, numbers)
    except RulesError:
        return ""
    if not (slots and key):
        return ""
    spent = sorted(numbers.get(key) or ())

    def button(name: str, text: str, label: str, after: Sequence[int], is_possible: bool) -> str:
        does = f'data-key="{escape(key)}" data-becomes="{", ".join(map(str, sorted(after)))}"'
        does = does if is_possible else 'aria-disabled="true"'
        return f'<button type="button" id="ro-slots-{name}" aria-label="{label}" {does}>{text}</button>'

    fields = ""
    for level, count in slots.items():
        left = max(0, count - spent.count(level))
        with_one_back = [each for each in spent if each != level] + [level] * (count - left - 1)
        fields += (
            f'<div class="ro-slot"><small>Level {level}</small><div>'
            + button(f"{level}-less", "−", f"Spend a level {level} slot", [*spent, level], left > 0)
            + f'<b data-slots-left="{level}">{left} of {count}</b>'
            + button(f"{level}-more", "+", f"Get a level {level} slot back", with_one_back, left < count)
            + "</div></div>"
        )
    is_short = sum(slots.values()) < sum(numbers[key_meaning(ruleset, "slots")])
    note = "They stay spent in a new fight." + " Those for spells cast before it are left out." * is_short
    return (
        f'<h3>Slots left</h3><div class="ro-slots">{fields}</div><p class="ro-beside">'
        f"<small>{note}</small>{button('all', 'Get all back', 'Get all back', [], bool(spent))}</p>"
    )
