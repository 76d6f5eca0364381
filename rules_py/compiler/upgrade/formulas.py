"""Joins formulas as text, leaving out what goes without saying."""

import re

from ..yaml.nodes import Node

TRUE, FALSE = "true", "false"


def flag(node: Node, default: str) -> str:
    return node.text.lower() if node.text.lower() in (TRUE, FALSE) else node.text.strip() or default


def _bracketed(formula: str, looser: str) -> str:
    """If it has an operator that matches `looser` outside all brackets."""
    outside = formula
    while (shorter := re.sub(r"\([^()]*\)|'[^']*'", "_", outside)) != outside:
        outside = shorter
    return f"({formula})" if re.search(looser, outside) else formula


def whole(formula: str) -> str:
    """Fit to stand for a name."""
    return _bracketed(formula, r"[^\w.]")


def negated(formula: str) -> str:
    if re.fullmatch(r"not [\w.]+", formula):
        return formula.removeprefix("not ")
    return {TRUE: FALSE, FALSE: TRUE}.get(formula) or "not " + _bracketed(formula, r"\b(if|or|and)\b")


def all_of(*formulas: str) -> str:
    return _joined(formulas, "and", TRUE, r"\b(if|or)\b")


def any_of(*formulas: str) -> str:
    return _joined(formulas, "or", FALSE, r"\bif\b")


def _joined(formulas: tuple[str, ...], word: str, neutral: str, looser: str) -> str:
    if negated(neutral) in formulas:
        return negated(neutral)
    kept = list(dict.fromkeys(each for each in formulas if each != neutral))
    if len(kept) < 2:
        return kept[0] if kept else neutral
    return f" {word} ".join(_bracketed(each, looser) for each in kept)


def either(condition: str, then: str, otherwise: str) -> str:
    if condition in (TRUE, FALSE) or then == otherwise:
        return otherwise if condition == FALSE else then
    if then == TRUE:
        return any_of(condition, otherwise)
    then, condition = (_bracketed(each, r"\bif\b") for each in (then, condition))
    return f"{then} if {condition} else {otherwise}"
