"""What a creature's screen needs to edit abilities and traits: see assets/js/table/dialogs/entry-lists.js."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from rules_py.creatures.entries import ABILITIES
from rules_py.language.model import Action, Ruleset
from rules_py.language.scope import Scope
from rules_py.language.seats import creature_numbers, seat_of
from rules_py.solve.battle.creature.spells import SPELL, caster_inputs
from rules_py.view.table.entries import actions_for, common_specs, lists_of, slots_for, spell_specs

from .forms import Field, make_field
from .table import usual_text

#: Stands where an action would, as in entry-forms.js.
_A_SPELL = "a spell"


class EntryForms(NamedTuple):
    #: As JSON: for each list, what an entry can be, with its slots.
    kinds: str
    #: The fields that those slots are copied from, where the creature's screen has none like them.
    fields: list[Field]


def entry_forms(ruleset: Ruleset, at_hand: Iterable[Field]) -> EntryForms | None:
    """Every page of a game carries this, so a field that is `at_hand`, or that slots share, comes once."""
    known, added = list(at_hand), list[Field]()

    def model_for(field: Field) -> str:
        for each in (*known, *added):
            if (each.spec, each.label, each.help) == (field.spec, field.label, field.help):
                return each.name
        added.append(replace(field, name=f"slot-{len(added)}"))
        return added[-1].name

    def slot(key: str, name: str, action: Action) -> dict[str, Any]:
        spec = action.inputs[name]
        field = make_field(name, spec, Scope(ruleset, action).fill, usual_text(spec))
        seat = None if spec.same_as else seat_of(ruleset, name, spec)
        is_own = seat and seat.side == "you" and seat.key in creature_numbers(ruleset)
        return {
            "key": key,
            "model": model_for(field),
            **({"number": seat.key} if seat and is_own else {"usual": field.text}),
            **({} if field.place in ("first", "main") else {"folded": True}),
        }

    kinds = {
        key: {
            name: {
                "title": Scope(ruleset, action).fill(action.title),
                "slots": [slot(*each, action) for each in slots_for(ruleset, key, action).items()],
            }
            for name, action in actions.items()
        }
        for key in lists_of(ruleset)
        if (actions := actions_for(ruleset, key))
    }
    if not kinds:
        return None
    if ruleset.spells and ABILITIES in kinds:
        own = [
            {
                "key": key,
                "model": model_for(make_field(key, spec, str, text)),
                "usual": text,
                "counts": True,
                "folded": key != SPELL,
            }
            for key, spec in spell_specs().items()
            for text in [usual_text(spec)]
        ]
        own += [{"key": key, "model": key, "number": key, "folded": True} for key in caster_inputs(ruleset)]
        kinds[ABILITIES][_A_SPELL] = {"title": "A spell", "slots": own}
    common = [
        {
            "key": key,
            "model": model_for(make_field(key, spec, str, "")),
            "counts": True,
            "folded": key != "makes",
        }
        for key, spec in (common_specs(ruleset) if ABILITIES in kinds else {}).items()
    ]
    return EntryForms(
        json.dumps({"kinds": kinds, "common": common}, ensure_ascii=False, separators=(",", ":")), added
    )
