"""How much a ruling moves the odds, for a game's page of rulings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules_py.compiler import example_given, odds_fingerprint
from rules_py.errors import RulesError
from rules_py.language.inputs import RULING, as_text, default_text, read_value
from rules_py.language.model import Action
from rules_py.solve.attempt import Attempt
from rules_py.view.fields import side_label
from rules_py.view.rulings import moved_figures
from rules_py.view.words.sentence import figure_label, figure_text, value_of
from rules_py.wording import MINUS, capitalize, decimal

from ..cache import kept
from .game import Game

#: How far a number is pushed each way, in search of a case that a ruling decides.
_PUSH = 15
#: Dice that can come to less than nothing, which many rulings are about.
_FEEBLE_DICE = "1d4-3"

#: Inputs, with the words that say how they differ from the starting numbers.
Case = tuple[dict[str, str], str]


@dataclass(frozen=True)
class Reading:
    text: str
    #: Against the default reading; empty for that one.
    change: str
    #: The inputs that give it.
    given: dict[str, str]


@dataclass(frozen=True)
class Impact:
    """One figure of one action, under each reading."""

    #: Its id.
    action: str
    label: str
    readings: list[Reading]
    #: The options under which the figure differs from the default's.
    moved: frozenset[str]


def change_text(action: Action, name: str, before: Fraction | None, after: Fraction | None) -> str:
    if before is None or after is None:
        return ""
    if before == after:
        return "no change"
    size = decimal(abs(after - before) * (100 if name in action.chances else 1))
    unit = (" point" if size == "1" else " points") if name in action.chances else ""
    return f"{'up' if after > before else 'down'} {size}{unit}"


def _measure(game: Game, action: Action, name: str, case: Case) -> Impact | None:
    given, words = case
    spec, usual = action.inputs[name], default_text(action.inputs[name])
    try:
        attempts = {each: Attempt.read(game.ruleset, action, given | {name: each}) for each in spec.options}
        results = {option: attempt.result() for option, attempt in attempts.items()}
    except RulesError:
        return None
    for figure in moved_figures(attempts[usual], list(results.values()))[:1]:
        values = {option: value_of(result, figure) for option, result in results.items()}
        readings = [
            Reading(
                figure_text(action, figure, value),
                "" if option == usual else change_text(action, figure, values[usual], value),
                given | {name: option},
            )
            for option, value in values.items()
        ]
        moved = frozenset(option for option, value in values.items() if value != values[usual])
        return Impact(action.id, figure_label(attempts[usual], figure) + words, readings, moved)
    return None


def _case(game: Game, action: Action, given: dict[str, str]) -> Case:
    """Each changed input is told as its field shows it, since no one sentence fits every label."""
    words = ""
    for name, text in given.items():
        spec = action.inputs.get(name)
        if spec is None or name.startswith(RULING):
            continue
        value, label = read_value(spec, text), game.plain(spec.label, action)
        if as_text(value) == as_text(read_value(spec, default_text(spec))):
            continue
        if spec.type == "flag":
            words += f". {label}" if value else f". {label}: no"
        else:
            shown = game.plain(spec.options[as_text(value)], action) if spec.options else text
            words += f". {capitalize(side_label(name, label))}: {shown.replace('-', MINUS)}"
    return given, words


def _examples(game: Game, action: Action) -> Iterator[Case]:
    cases = [_case(game, action, example_given(example)) for example in action.examples]
    yield from sorted(cases, key=lambda case: len(case[1]))


def _likely_cases(game: Game, action: Action) -> Iterator[Case]:
    """The starting numbers, and then the examples of an action that is quick to solve."""
    yield {}, ""
    yield from () if action.rolls else _examples(game, action)


def _unusual_cases(game: Game, action: Action) -> Iterator[Case]:
    """A slow action's examples, and then the starting numbers with one input changed."""
    yield from _examples(game, action) if action.rolls else ()
    attempt = Attempt(game.ruleset, action, {})
    inputs = action.inputs if attempt.exact else {}
    for name, spec in inputs.items():
        if spec.type == "dice" and default_text(spec):
            yield _case(game, action, {name: _FEEBLE_DICE})
    for name, spec in inputs.items():
        if spec.type == "flag" and not attempt.scope[name]:
            yield _case(game, action, {name: "true"})
        elif spec.type in ("number", "bonus") and (start := default_text(spec).lstrip("+")).isdecimal():
            for number in (int(start) + _PUSH, int(start) - _PUSH):
                if spec.min <= number <= spec.max:
                    yield _case(game, action, {name: str(number)})


def _first(
    game: Game, action: Action, name: str, cases: Callable[[Game, Action], Iterator[Case]], wanted: set[str]
) -> Impact | None:
    """The first case in which one of the wanted options moves the odds."""
    measured = (_measure(game, action, name, case) for case in cases(game, action))
    odds = odds_fingerprint(game.ruleset, action)
    return kept(
        "impact",
        (odds, action.examples, name, cases.__name__, sorted(wanted)),
        lambda: next((found for found in measured if found and found.moved & wanted), None),
    )


def impacts(game: Game, ruling: str) -> list[Impact]:
    """A row for each action that the ruling can be seen to move, and more until every option has shown."""
    name, options = RULING + ruling, set(game.ruleset.rulings[ruling].options)
    affected = [action for action in game.index() if name in action.inputs]
    rows = [found for action in affected if (found := _first(game, action, name, _likely_cases, options))]
    for action in affected:
        unseen = options - {default_text(action.inputs[name])}.union(*(row.moved for row in rows))
        # An action that spans turns is slow to solve, so it is searched only for an option not yet shown.
        if not action.rolls and not any(row.action == action.id for row in rows):
            unseen = options
        if unseen and (found := _first(game, action, name, _unusual_cases, unseen)):
            rows.append(found)
    return sorted(rows, key=lambda row: [action.id for action in affected].index(row.action))
