"""Hashes of what an action's odds rest on, so that editing one action leaves the others' in the cache."""

from dataclasses import replace

from ..cache import digest
from ..catalog import dump_record
from ..language.model import Action, Ask, Ruleset
from ..records import kept_with
from .marks import marked_in


def odds_fingerprint(ruleset: Ruleset, action: Action | None = None) -> str:
    """Of the game's shared parts, the action and those that it asks. With no action, of all of them."""
    known: dict[str | None, str] = kept_with(ruleset, "_fingerprints")
    if "" not in known:
        known[""] = digest(dump_record(replace(ruleset, actions={})))
    name = action.id if action and ruleset.actions.get(action.id) is action else None
    if name not in known:
        own = dump_record(action) if name else ""
        others = _asked_by(action) if action and name else ruleset.actions
        known[name] = digest(
            known[""], own, [odds_fingerprint(ruleset, ruleset.actions[each]) for each in others]
        )
    return known[name]


def _asked_by(action: Action) -> list[str]:
    return [marked.mark.action for marked in marked_in(action.rolls) if isinstance(marked.mark, Ask)]
