"""The commonest house rule, "+2 to this roll when that holds", as a form that writes `plus`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count

from rules_py.compiler.ids import RULESET
from rules_py.compiler.yaml.nodes import BROKEN, Node
from rules_py.errors import RulesError, quote
from rules_py.language.model import Action
from rules_py.language.scope import Scope
from rules_py.notation import read_dice
from rules_py.wording import capitalize

from .drafts import Draft, file_of
from .editing import at, with_value
from .fields import in_words, place_of

#: In place of a flag's name: the form brings the label of a new one.
NEW = "new"


@dataclass(frozen=True)
class Target:
    """A roll, or a template of rolls, that a bonus can be added to."""

    label: str
    file: str
    #: It leads to the `plus` that the draft has, or would have.
    route: tuple[str, ...]
    is_shared: bool = False


def targets(draft: Draft, action: Action) -> list[Target]:
    game, (file, start) = draft.game, place_of(draft, action.id)
    templates, main = game.draft.head["templates"].entries, file_of(draft.files, RULESET)
    found = []
    for route, label in _rolls(game.nodes[action.id]["rolls"], ("rolls",)):
        label = capitalize(re.sub(r" ?\{.*?\}", "", label))
        found.append(Target(label, file, (*start, *route, "plus")))
        written = at(game.draft.actions[action.id], route)
        while (name := written["like"].text) in templates:
            found.append(Target(in_words(name), main, ("templates", name, "plus"), is_shared=True))
            # What a template of damage is like in turn is only one side of it, such as its critical hits.
            written = BROKEN if route[-1] == "damage" else templates[name]
    return list(dict.fromkeys(found))


def _rolls(node: Node, route: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    """A roll of the dice has a label and a bonus, and damage has its dice."""
    if {"label", "bonus"} <= node.entries.keys():
        yield route, node["label"].text
    elif route[-1] == "damage" and "dice" in node.entries:
        yield route, "the damage" if len(route) < 5 else f"the damage ({route[-2].replace('_', ' ')})"
    for key, each in node.entries.items():
        yield from _rolls(each, (*route, key))


def added(draft: Draft, target: Target) -> dict[str, str]:
    """Each reason that the draft's own files give there, with its formula."""
    written = at(draft.written(target.file), target.route)
    return {reason: each.text for reason, each in written.entries.items()}


def flags(draft: Draft, action: Action) -> dict[str, str]:
    """The boxes that a player can tick, with their labels, by name."""
    ruleset = draft.game.ruleset
    fill = Scope(ruleset, action).fill
    labels = {
        name: fill(spec.label)
        for name, spec in (ruleset.inputs | action.inputs).items()
        if spec.type == "flag" and spec.place not in ("hidden", "outcome")
    }
    return dict(sorted(labels.items(), key=lambda each: each[1]))


def with_bonus(draft: Draft, rule: str, target: int, amount: str, when: str, label: str) -> dict[str, str]:
    """The files that change. `when` is a flag's name, or NEW with its `label`, or empty for always."""
    action, files = draft.game.ruleset.actions[rule], dict(draft.texts)
    place, bonus = targets(draft, action)[target], read_dice(amount).read_as.removeprefix("+")
    reason = flags(draft, action).get(when, "a house rule")
    if place.is_shared and when not in (*draft.game.ruleset.inputs, NEW, ""):
        raise RulesError(f"Only this rule has the box {quote(reason)}. Add the bonus to this rule alone.")
    if when == NEW:
        reason, main = " ".join(label.split()), file_of(files, RULESET)
        key = _key_for(draft, reason)
        for name, value in (("label", capitalize(reason)), ("type", "flag")):
            files[main] = with_value(files, main, ("creature", key, name), value)
        when = f"you.{key}"
    reason = re.sub("[{}]", "", reason[:1].lower() + reason[1:] if reason[1:2].islower() else reason)
    formula = f"{bonus} if {when} else 0" if when else bonus
    # The same entry again is a double tap, and another under the same reason a second bonus.
    taken, reasons = added(draft, place), chain([reason], (f"{reason} ({number})" for number in count(2)))
    reason = next(each for each in reasons if taken.get(each, formula) == formula)
    return files | {place.file: with_value(files, place.file, (*place.route, reason), formula)}


def _key_for(draft: Draft, label: str) -> str:
    key = "_".join(re.findall(r"[^\W\d_]+", label.lower())[:5])
    if not key:
        raise RulesError("Name the new box with a word or two, such as “High ground”.")
    if f"you.{key}" in draft.game.ruleset.inputs:
        raise RulesError(f"The game has {quote(label)} already. Pick it from the list, or use another name.")
    return key
