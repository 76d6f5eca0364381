"""Offers an action's page the numbers of each ability by which whoever acts takes that action."""

import json
from collections.abc import Iterator
from contextlib import suppress

from ...errors import RulesError
from ...language.inputs import as_text, entries_in
from ...language.model import Action, Ruleset
from ...language.seats import key_meaning
from ...solve.battle.creature.abilities import slots_of
from ..markup import escape
from ..update import Update
from .request import Extras, in_seat


def own_ability_updates(ruleset: Ruleset, action: Action, extras: Extras) -> Iterator[Update]:
    actor, slots, buttons = in_seat(extras, "you"), slots_of(ruleset, action), ""
    with suppress(RulesError):  # the creature's own screen tells of that
        for name, keys in entries_in(
            actor["numbers"].get(key_meaning(ruleset, "abilities"), "") if actor else ""
        ).items():
            if isinstance(keys, dict) and keys.get("action") == action.id:
                filled = {
                    slots[key]: as_text(text)
                    for key, text in keys.items()
                    if key in slots and as_text(text).strip()
                }
                buttons += (
                    f'<button type="button" data-pin="{escape(json.dumps(filled))}">{escape(name)}</button>'
                )
    if buttons:
        yield {"slots": {"abilities": f'<p class="ro-message">Use the numbers of: {buttons}</p>'}}
