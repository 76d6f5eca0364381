"""Puts a whole creature in your seat, in the situation that the page has."""

from collections.abc import Mapping

from ...language.inputs import default_text, entries_in, entries_text
from ...language.model import Action, Ruleset
from ...language.seats import health_key, key_meaning, seated, with_assumed
from ...solve.attempt import Attempt
from ...solve.this_turn.lines import ThisTurn


def seat(turn: ThisTurn, action: Action, side: str, numbers: Mapping[str, str]) -> Attempt:
    """It is unhurt and rested. Its conditions are those of whoever acts, so that two builds share them."""
    ruleset, given = turn.ruleset, turn.given_to(action)
    given |= {name: text for name, text in turn.ended.items() if name in given}
    for name, text in seated(
        ruleset, action, "you", with_assumed(ruleset, side, _rested(ruleset, numbers))
    ).items():
        rule = ruleset.state.get(name)
        if rule and (rule.sustains or ruleset.inputs[name].means == "slots_spent"):
            given[name] = default_text(action.inputs[name])
        elif rule is None or rule.health or rule.wears:
            given[name] = text
    return Attempt.read(ruleset, action, given)


def _rested(ruleset: Ruleset, numbers: Mapping[str, str]) -> dict[str, str]:
    found, listing = dict(numbers), key_meaning(ruleset, "abilities")
    if full := found.get(key_meaning(ruleset, "full_health"), "").strip():
        found[health_key(ruleset)] = full
    if listing in found:
        found[listing] = entries_text(
            {
                name: {key: each for key, each in keys.items() if key not in ("spent", "lasting")}
                if isinstance(keys, dict)
                else keys
                for name, keys in entries_in(found[listing]).items()
            }
        )
    return found
