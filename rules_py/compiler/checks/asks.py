"""Checks where one action asks another."""

from ...errors import RulesError, quote, suggest
from ...language.model import Action, Ask
from ...language.prose import Text
from ..derive import passed_inputs
from ..game import Game
from ..marks import Marked, marked_in
from ..yaml.nodes import Node
from .formula_types import UNKNOWN, input_type, require, slot_for
from .names import Names, Reach
from .texts import check_text


def check_ask(marked: Marked, ask: Ask, names: Names, game: Game) -> None:
    if not ask.action:
        return
    node = names.node.nearest(marked.route)
    removal = game.draft.written.actions.get(ask.action) if game.draft.written else None
    needed = game.base.ruleset.actions.get(ask.action) if game.base else None
    if removal and removal.value is None and needed and names.action:
        names.faults.add(
            removal.place,
            f"{names.action.title} needs {needed.title}; remove it too, with “{names.action.id}: ~”.",
        )
    elif ask.action not in game.draft.actions:
        advice = suggest(ask.action, game.draft.actions)
        names.report(node.place_of("action"), f"There is no action {quote(ask.action)}.", advice)
    # What a faulty action seems to lack may only be missing because of its fault.
    target = None if ask.action in game.unsound else game.ruleset.actions.get(ask.action)
    for name, formula in ask.suppose.items():
        spec = target.inputs.get(name) if target else None
        wanted = slot_for(input_type(spec) if spec else UNKNOWN)
        names.check_supposed(formula, wanted, Reach(), node.place_of("suppose", name))
    if target:
        _check_references(ask, target, node, names, game)
        _check_passed(marked, ask, target, names, game)


def _check_references(ask: Ask, target: Action, node: Node, names: Names, game: Game) -> None:
    named = [(name, node.place_of("suppose", name)) for name in ask.suppose]
    named += [(name, node.place_of("hides", at)) for at, name in enumerate(ask.hides)]
    for name, place in named:
        # A house rule may take away an input that the base game supposes, which does no harm.
        if name not in target.inputs and place.path in game.draft.files:
            names.report(
                place,
                f"The action {quote(target.id)} has no input {quote(name)}.",
                suggest(name, target.inputs),
            )
    readable = [*target.amounts, *sorted(target.program.results)]
    if ask.reads and ask.reads not in readable:
        names.report(
            node.place_of("reads"),
            f"The action {quote(target.id)} has no amount {quote(ask.reads)}.",
            suggest(ask.reads, readable),
        )


def _check_passed(marked: Marked, ask: Ask, target: Action, names: Names, game: Game) -> None:
    place = names.node.place_of(*marked.route)
    for name, theirs in passed_inputs(ask, target, game.ruleset).items():
        start = f"This passes {quote(name)} to {quote(target.id)} as its input {quote(theirs)}"
        if name in names.values or name in names.constants:
            names.report(place, f"{start}, but here that name is not an input. Set it under “suppose”.")
            continue
        wanted, found = input_type(target.inputs[theirs]), names.type_of(name)
        try:
            require(found, slot_for(wanted), name)
            if wanted.sort == "scale" and found not in (wanted, UNKNOWN):
                raise RulesError("They are not on the same scale.")
        except RulesError as error:
            names.report(place, f"{start}, and the two don't match. {error}")
        if name not in names.node["inputs"].entries and name not in game.ruleset.inputs:
            for label in marked_in(target.inputs[theirs]):
                if isinstance(label.mark, Text) and "{" in label.text:
                    check_text(label._replace(route=marked.route), label.mark, names.node, names, game)
