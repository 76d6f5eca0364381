"""The conditions whose end is up to whatever gives them."""

from ..language.model import Ruleset
from ..language.scope import Scope
from ..language.seats import side_of
from ..records import kept_with


def timed_conditions(ruleset: Ruleset) -> dict[str, str]:
    """By key, those whose end is up to whatever gave them, each in words."""
    kept: dict[str, dict[str, str]] = kept_with(ruleset, "_timed_conditions")
    if not kept:
        kept[""] = {}
        for action in ruleset.actions.values():
            scope = Scope(ruleset, action)
            behind = scope.names_behind([each.give for each in action.effects.values() if each.until])
            for name, spec in action.inputs.items():
                for key, label in spec.options.items() if name in behind and not side_of(name, spec) else ():
                    rule = ruleset.state.get(f"foe.{key}")
                    if rule and rule.ends == "never" and not rule.held_while:
                        kept[""][key] = scope.fill(label).lower()
    return kept[""]
