"""Formulas over a plain table of names, as spells and heroes have them."""

from collections.abc import Mapping
from typing import Any

from ..errors import RulesError, quote, suggest
from .formula import parse, split_placeholders
from .inputs import as_text


def value_of(formula: str, names: Mapping[str, Any]) -> Any:
    try:
        return parse(formula).run(names, ())
    except KeyError as error:
        name = str(error.args[0])
        raise RulesError(
            f"The formula {quote(formula)} has the unknown name {quote(name)}. {suggest(name, names)}"
        ) from None
    except (TypeError, ValueError, AttributeError):
        raise RulesError(f"The formula {quote(formula)} mixes values of different sorts.") from None


def filled_in(text: str, names: Mapping[str, Any]) -> str:
    """With each {formula} as a player would type its value."""
    pieces = split_placeholders(text)
    pieces[1::2] = [as_text(value_of(formula, names)) for formula in pieces[1::2]]
    return "".join(pieces).replace("+-", "-")
