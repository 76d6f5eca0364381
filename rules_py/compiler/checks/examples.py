"""Runs a game's worked examples, and each action at its defaults."""

import re
from collections.abc import Iterator
from fractions import Fraction

from ...cache import kept
from ...errors import InputError, RulesError, quote, suggest
from ...language.inputs import RULING, as_text, default_text
from ...language.model import Action, Example, Ruleset
from ...solve.attempt import Attempt
from ...solve.result import PLACES, number_text
from ..fingerprints import odds_fingerprint
from ..yaml.nodes import Route

#: Where in the action or the example a fault is, and what it is.
Finding = tuple[Route, str]

_EXPECTED = re.compile(r"([+-]?\d{1,400}/0*[1-9]\d{0,400})|([+-]?(?=\.?\d)\d{0,20}(?:\.(\d{1,20}))?)(%?)")
_FLOAT_ERROR = Fraction(1, 10 ** (PLACES - 3))


def example_given(example: Example) -> dict[str, str]:
    """The example's inputs as a player would type them."""
    return {name: as_text(value) for name, value in example.given.items()}


def _mismatch(expected: str, value: Fraction, exact: bool) -> str | None:
    found = _EXPECTED.fullmatch("".join(expected.split()).replace("−", "-"))
    if not found:
        return "that is not a figure. Write a fraction such as 3/8, a decimal such as 0.375, or 37.5%."
    if found[1]:
        holds = abs(value - Fraction(found[1])) <= (0 if exact else _FLOAT_ERROR)
        return None if holds else f"the rules give {number_text(value, exact)}."
    places, scaled = len(found[3] or ""), value * (100 if found[4] else 1)
    # A bare whole number is exact: otherwise 1 would pass for any chance over a half.
    margin = Fraction(1, 2 * 10**places) if places or found[4] else 0 if exact else _FLOAT_ERROR
    if abs(scaled - Fraction(found[2])) <= margin:
        return None
    return f"the rules give {float(scaled):.{max(places, 2) + 2}f}{found[4]}."


def example_findings(ruleset: Ruleset, action: Action, example: Example) -> list[Finding]:
    depends_on = odds_fingerprint(ruleset, action), example
    return kept("example", depends_on, lambda: list(_example_findings(ruleset, action, example)))


def _example_findings(ruleset: Ruleset, action: Action, example: Example) -> Iterator[Finding]:
    try:
        attempt = Attempt.read(ruleset, action, example_given(example))
        reasons = attempt.refusals()
        if reasons and example.allowed:
            yield (), f"The example is refused: {reasons[0]} If that is its point, add “allowed: false”."
        elif not example.allowed and not reasons:
            yield ("allowed",), "The example expects a refusal, but the rules allow it."
        else:
            yield from _figure_findings(attempt, example)
    except InputError as error:
        for name, message in error.faults.items():
            yield ("given", name), f"The example gives {quote(name)}. {message}"
    except RulesError as error:
        yield (), f"The example can't be worked out. {error}"


def _figure_findings(attempt: Attempt, example: Example) -> Iterator[Finding]:
    figures = [*attempt.action.chances, *attempt.action.amounts]
    for name, expected in example.expect.items():
        route, start = ("expect", name), f"The example expects {quote(name)} to be {quote(expected)}, but"
        if name not in figures:
            yield route, f"There is no chance or amount {quote(name)}. {suggest(name, figures)}"
        elif (value := attempt.figure(name)) is None:
            yield route, f"{start} it has no value for these inputs."
        elif mismatch := _mismatch(expected, value, attempt.exact):
            yield route, f"{start} {mismatch}"


def default_findings(ruleset: Ruleset, action: Action) -> list[Finding]:
    """What would be wrong with the page as it first opens, or else once one ruling is switched."""
    depends_on = odds_fingerprint(ruleset, action)
    return kept("defaults", depends_on, lambda: list(_default_findings(ruleset, action)))


def _default_findings(ruleset: Ruleset, action: Action) -> Iterator[Finding]:
    cases: dict[str, dict[str, str]] = {"its default inputs": {}}
    if all(roll.is_exact for roll in action.rolls.values()):  # the others are slow
        cases |= {
            f"its default inputs with {name}={option}": {name: option}
            for name, spec in action.inputs.items()
            for option in spec.options
            if name.startswith(RULING) and option != default_text(spec)
        }
    for case, given in cases.items():
        if finding := _finding_at(ruleset, action, given, case):
            yield finding
            return


def _finding_at(ruleset: Ruleset, action: Action, given: dict[str, str], case: str) -> Finding | None:
    try:
        attempt = Attempt.read(ruleset, action, given)
        result = attempt.result()
        if not result.allowed:
            return None
        attempt.working()
    except RulesError as error:
        return ("rolls",), f"The action can't be worked out at {case}. {error}"
    toned = [name for name, chance in action.chances.items() if chance.tone]
    total = sum((result.chances.get(name, Fraction()) for name in toned), Fraction())
    if toned and abs(total - 1) > (0 if result.exact else _FLOAT_ERROR):
        return (
            ("chances",),
            f"At {case.replace('its', 'the', 1)} the chances with a tone ({', '.join(toned)}) add up to "
            f"{number_text(total, result.exact)}. They share one bar, so they must add up to 1.",
        )
    return None
