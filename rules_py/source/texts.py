"""Checks the {placeholders} and the links in a game's texts."""

from collections.abc import Container

from ..errors import RulesError, quote, suggest
from ..formula import split_placeholders
from ..model import Gives, Text
from ..scope import Scope
from .game import Game
from .names import CONSTANTS_ONLY, Names, Reach
from .prose import PAGES, linked_names
from .slots import Slot
from .tree import Node


def check_placeholders(slot: Slot, node: Node, names: Names, reach: Reach, skip: Container[str] = ()) -> None:
    for formula in split_placeholders(slot.text)[1::2]:
        place = node.place_of(*slot.route, near="{" + formula)
        if not formula:
            names.report(place, "These braces are empty. To show braces, write {{ and }}.")
        elif formula not in skip:
            names.check(formula, Gives("any"), reach, place)


def check_text(slot: Slot, mark: Text, node: Node, names: Names, game: Game) -> None:
    before = names.faults.met
    check_placeholders(slot, node, names, Reach(provided=slot.provided) if mark.live else CONSTANTS_ONLY)
    text = slot.text
    if not mark.live and "{" in text and names.faults.met == before:
        try:
            text = Scope(game.ruleset, names.action).fill(text)
        except RulesError as error:
            names.report(node.place_of(*slot.route, near="{"), str(error))
    for target in linked_names(text) if mark.markdown else ():
        known = [*game.draft.actions, *game.head["terms"].entries, *PAGES]
        if target not in known:
            odd = any(each in target for each in ":/.#")
            advice = (
                "A link goes to the id of an action or a term, or to an http, https or mailto address."
                if odd
                else ""
            )
            place = node.place_of(*slot.route, near=f"({target}")
            names.faults.add(
                place,
                f"The link to {quote(target)} is broken.",
                advice or suggest(target, known),
                harmless=True,
            )
