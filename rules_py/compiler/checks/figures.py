"""Checks an action's chances and amounts."""

from contextlib import suppress

from ...errors import RulesError, quote, suggest
from ...language.formula import parse
from ...language.model import Action, Chance, Gives, Quantity
from ...wording import join_words
from ..ids import check_slug
from ..yaml.nodes import Node
from .formula_types import UNKNOWN, slot_for
from .names import Names, Reach


def check_figures(action: Action, names: Names) -> None:
    for table, figures in (("chances", action.chances), ("amounts", action.amounts)):
        for name, figure in figures.items():
            node = names.node[table][name]
            check_slug(name, node.place, names.faults)
            if table == "amounts" and name in action.chances:
                names.report(node.place, f"{quote(name)} is already a chance. Give this amount another name.")
            _check_suppose(figure, node, names)
            if isinstance(figure, Quantity) and figure.adds_up_to:
                names.check(figure.adds_up_to, Gives("number"), Reach(), node.place_of("adds_up_to"))
                if action.rolls:
                    names.report(node.place_of("adds_up_to"), "An action that spans turns can't be repeated.")
            _check_facts(action, figure, node, names)


def _check_suppose(figure: Chance | Quantity, node: Node, names: Names) -> None:
    for name, formula in figure.suppose.items():
        place = node.place_of("suppose", name)
        if not names.has(name):
            advice = suggest(name, [*names.inputs, *names.values])
            names.report(place, f"There is no input or value {quote(name)} to suppose.", advice)
        target = names.type_of(name) if names.has(name) else UNKNOWN
        found = names.check_supposed(formula, slot_for(target), Reach(), place)
        # Only an input has options by which to turn a word into a place on its scale.
        if name in names.values and target.sort == "scale" and found not in (target, UNKNOWN):
            names.check(formula, Gives("number"), Reach(), place)


def _check_facts(action: Action, figure: Chance | Quantity, node: Node, names: Names) -> None:
    key, text = ("when", figure.when) if isinstance(figure, Chance) else ("value", figure.value)
    used: list[str] = []
    for formula in (text, figure.given):
        with suppress(RulesError):  # reported when the formula is checked
            used += parse(formula).names
    for owner, roll in action.rolls.items():
        facts = list(
            dict.fromkeys(name.removeprefix(f"{owner}.") for name in used if name.startswith(f"{owner}."))
        )
        for fact in facts:
            if fact in roll.open_facts and (key, text, figure.given) != ("value", f"{owner}.{fact}", "true"):
                names.report(
                    node.place_of(key),
                    f"{quote(f'{owner}.{fact}')} has no greatest value, so it can only be the whole "
                    "“value” of an amount with no “given”.",
                )
        known = [
            fact
            for fact in facts
            if fact not in roll.open_facts and any(fact in group for group in roll.fact_groups)
        ]
        if known and not any(set(known) <= set(group) for group in roll.fact_groups):
            groups = "; ".join(", ".join(group) for group in roll.fact_groups)
            names.report(
                node.place_of(key),
                f"{join_words([quote(f'{owner}.{fact}') for fact in known])} are worked out apart, so "
                f"one figure can't use them together. The facts that go together are: {groups}.",
            )
