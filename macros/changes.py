"""How a house rule differs from the game that it extends."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace
from difflib import SequenceMatcher

from markupsafe import Markup

from rules_py.inputs import RULING, default_text
from rules_py.model import Action, Ruleset, Step
from rules_py.scope import Scope
from rules_py.source.derive import names_used
from rules_py.source.slots import slots_in

_TOKEN = re.compile(r"<[^>]*>|&#?\w+;|[−+]?[\w'’]+|\s+|.")
#: The parts of an action that are named when they differ. Its words are marked where they stand.
_PARTS = {
    "forbidden": "when it is allowed",
    "rolls": "how it is rolled",
    "chances": "what counts as each outcome",
    "amounts": "the amounts",
}


def marked(old: str, new: str) -> Markup:
    """The new HTML, with the words that went struck out and those that came underlined."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    html = ""
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after, False).get_opcodes():
        came = "".join(after[new_start:new_end])
        if change == "equal":
            html += came
            continue
        went = "".join(token for token in before[start:end] if not token.startswith("<")).strip()
        went = f"<del>{went}</del> " if went else ""
        # Only runs of text are wrapped, so that the new markup stays as it is.
        for piece in re.split(r"(<[^>]*>)", came):
            if piece.strip() and not piece.startswith("<"):
                piece, went = f"{went}<ins>{piece}</ins>", ""
            html += piece
        html += went
    return Markup(html)


def differences(ruleset: Ruleset, base: Ruleset, action: Action) -> list[str]:
    """A sentence for each way in which an action differs from the base game's. Empty if it doesn't."""
    old = base.actions.get(action.id)
    if old is None:
        return ["This action is new."]
    found = [
        *_changed_names(Scope(ruleset, action), Scope(base, old), action),
        *_changed_defaults(ruleset, action, old),
    ]
    found += [
        f"Changed: {what}." for part, what in _PARTS.items() if getattr(action, part) != getattr(old, part)
    ]
    for step in dict.fromkeys(slot.mark.action for slot in slots_in(action) if isinstance(slot.mark, Step)):
        if differences(ruleset, base, asked := ruleset.actions[step]):
            found.append(f"It follows {Scope(ruleset, asked).fill(asked.title)}, which is changed.")
    unremarked = {
        each.name: getattr(old, each.name) for each in fields(old) if each.name in ("examples", "charts")
    }
    return found or (
        [] if replace(action, **unremarked) == old else ["Its wording or its inputs are changed."]
    )


def _definitions(scope: Scope) -> dict[str, str]:
    owners = [owner for owner in (scope.ruleset, scope.action) if owner]
    return {name: text for owner in owners for name, text in (owner.constants | owner.values).items()}


def _changed_names(new: Scope, old: Scope, action: Action) -> Iterator[str]:
    now, before = _definitions(new), _definitions(old)
    for name in sorted(names_used(new.ruleset, action, list(slots_in(action))) & now.keys() & before.keys()):
        words = name.replace("_", " ").capitalize()
        if (
            name in new.ruleset.constants | action.constants
            and name in old.ruleset.constants | (old.action or action).constants
        ):
            if new[name] != old[name]:
                yield f"{words} is {new.fill(f'{{{name}}}')}, not {old.fill(f'{{{name}}}')}."
        elif now[name] != before[name]:
            yield f"{words} is now “{now[name]}”, not “{before[name]}”."


def _changed_defaults(ruleset: Ruleset, action: Action, old: Action) -> Iterator[str]:
    fill = Scope(ruleset, action).fill
    for name, spec in action.inputs.items():
        if (
            name.startswith(RULING)
            and name in old.inputs
            and default_text(spec) != default_text(old.inputs[name])
        ):
            yield f"{fill(spec.label)}: the default is now “{fill(spec.options[default_text(spec)])}”."
