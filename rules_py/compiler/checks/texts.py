"""Checks the {placeholders} and the links in a game's texts."""

import re
from collections.abc import Container

from ...errors import RulesError, quote, suggest
from ...language.formula import parse, split_placeholders
from ...language.inputs import RULING
from ...language.model import Gives
from ...language.prose import Text
from ...language.scope import Scope
from ..faults import Place
from ..game import Game
from ..marks import Marked
from ..prose import PAGES, linked_names
from ..yaml.nodes import Node
from .names import CONSTANTS_ONLY, Names, Reach

#: A hyphen that follows a word or a number is no sign.
_SIGN = re.compile(r"[−+]$|[\s(*_][-–]$")


def check_placeholders(
    marked: Marked, node: Node, names: Names, reach: Reach, skip: Container[str] = ()
) -> None:
    pieces = split_placeholders(marked.text)
    for lead, formula in zip(pieces[::2], pieces[1::2], strict=False):
        place = node.place_of(*marked.route, near="{" + formula)
        before = names.faults.met
        if formula and formula not in skip:
            names.check(formula, Gives("any"), reach, place)
        if names.faults.met == before and formula not in skip:
            check_braces(lead, formula, place, names)


def check_braces(lead: str, formula: str, place: Place, names: Names) -> None:
    """Of a formula that is sound in itself, and the text that leads up to it."""
    if not formula:
        names.report(place, "These braces are empty. To show braces, write {{ and }}.")
    elif _SIGN.search(lead[-2:]):
        _check_sign(lead[-1], formula, place, names)


def _check_sign(sign: str, formula: str, place: Place, names: Names) -> None:
    """Where a text gives the sign, the rule does too, so a negative constant would turn the rule round."""
    names.signed.add(formula)
    if shown := shown_if_negative(formula, names):
        names.faults.add(
            names.place_of(formula) if parse(formula).names == [formula] else place,
            f"{quote(formula)} is {shown}, but a text puts its own sign before it, and would read "
            f"{quote(sign + shown)}. Give its size alone, {shown[1:]}, or rewrite the texts that use it.",
        )


def shown_if_negative(formula: str, names: Names) -> str:
    """Empty too for a formula that reads anything but constants."""
    used = parse(formula).names
    if not used or not all(name in names.constants for name in used):
        return ""
    try:
        shown = Scope(names.ruleset, names.action).fill(f"{{{formula}}}")
    except RulesError:  # reported when the whole text is filled in
        return ""
    return shown if shown.startswith(("−", "-")) else ""


def check_text(marked: Marked, mark: Text, node: Node, names: Names, game: Game) -> None:
    before = names.faults.met
    check_placeholders(marked, node, names, Reach() if mark.live else CONSTANTS_ONLY)
    text = marked.text
    if not mark.live and "{" in text and names.faults.met == before:
        try:
            text = Scope(game.ruleset, names.action).fill(text)
        except RulesError as error:
            names.report(node.place_of(*marked.route, near="{"), str(error))
    for target in linked_names(text) if mark.markdown else ():
        rulings = [RULING + name for name in game.head["rulings"].entries]
        known = [*game.draft.actions, *game.head["terms"].entries, *rulings, *PAGES]
        if target not in known:
            odd = any(each in target.removeprefix(RULING) for each in ":/.#")
            advice = (
                "A link goes to the id of an action or a term, or to an http, https or mailto address."
                if odd
                else ""
            )
            place = node.place_of(*marked.route, near=f"({target}")
            names.faults.add(
                place,
                f"The link to {quote(target)} is broken.",
                advice or suggest(target, known),
                harmless=True,
            )
