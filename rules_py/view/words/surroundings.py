"""Says what the rest of the table adds to a page, so that no answer moves without a reason."""

from collections.abc import Collection, Iterable

from ...language.formula import split_placeholders
from ...language.inputs import as_text, entries_in
from ...language.model import Action, Ruleset
from ...language.scope import Scope
from ...language.surroundings import DISTANCE, SURROUNDINGS
from ...wording import decimal

_SENTENCES = {
    "holder": "Whoever holds you counts here, and not this foe. {label}: {value}.",
    "yours": "Not all of “{label}” is your doing. Yours: {value}.",
    "theirs": "Not all of “{label}” is this foe's doing. This foe's: {value}.",
    "given": "“{label}”, counting everyone on the table: you have given {value}.",
    "bystander": "For the ally beside the foe, {label}: {value}.",
    "allies.count": "Allies of yours beside the foe: {value}.",
    "enemies.count": "Other enemies beside you: {value}.",
    "allies": "For your allies beside the foe, {label}: {value}.",
    "enemies": "For the other enemies beside you, {label}: {value}.",
    DISTANCE: "You and the foe are {value} ft apart.",
}
#: A battle between a page's two creatures works out the others for itself.
_IN_A_BATTLE = ("yours", "theirs", "holder")


def surroundings_lines(scope: Scope, actions: Iterable[Action], also: Collection[str] = ()) -> list[str]:
    """For those in the page's `surroundings` that any of these actions reads, or that are `also` read."""
    ruleset, told = scope.ruleset, entries_in(scope.given.get(SURROUNDINGS, ""))
    read = set(also).union(*[_names_read(ruleset, each) for each in actions]) if told else set()
    return [_line(scope, name) for name in ruleset.surroundings if name in told and name in read]


def _names_read(ruleset: Ruleset, action: Action) -> set[str]:
    if action.rolls:
        return {name for name in ruleset.surroundings if name.startswith(_IN_A_BATTLE)}
    scope, program, figures = Scope(ruleset, action), action.program, action.chances | action.amounts
    formulas = [
        *program.names,
        *action.forbidden.values(),
        *action.notes.values(),
        *action.set_aside.values(),
    ]
    formulas += [text for each in figures.values() for text in each.suppose.values()]
    formulas += [text for text in split_placeholders(action.answer)[1::2] if text not in figures]
    trees = [tree for each in program.figures.values() for tree in (each.value, each.given)]
    return scope.names_behind(formulas) | scope.names_under(trees)


def _line(scope: Scope, name: str) -> str:
    group, _, key = name.partition(".")
    spec = scope.ruleset.inputs.get(f"{'you' if group == 'theirs' else 'foe'}.{key}")
    value, fill = scope[name], Scope(scope.ruleset).fill
    if isinstance(value, tuple):
        text = ", ".join(map(decimal, value)) or "none"
    elif isinstance(value, bool):
        text = "yes" if value else "no" if group in ("holder", "bystander") else "none"
    else:
        text = fill(spec.options.get(as_text(value), "")) if spec and group != "given" else ""
    sentence = _SENTENCES.get(name) or _SENTENCES.get(group, "{label}: {value}.")
    return sentence.format(label=fill(spec.label) if spec else name, value=text or as_text(value))
