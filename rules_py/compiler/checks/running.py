"""Finds the faults that show only when a game is run."""

from functools import partial

from ...cache import kept
from ...errors import RulesError
from ...language.model import Action, Ruleset
from ...solve.compare import Contenders
from ..faults import Fault, Faults
from ..fingerprints import odds_fingerprint
from ..game import Game
from .examples import Finding, default_findings, example_findings


def running_faults(game: Game) -> set[Fault]:
    """The examples that don't hold, and the pages that go wrong at their defaults."""
    faults, ruleset = Faults(), game.ruleset
    for name, action in ruleset.actions.items():
        if name in game.unsound:
            continue
        depends_on = odds_fingerprint(ruleset, action), action.examples
        for route, message in kept("findings", depends_on, partial(_findings, ruleset, action)):
            faults.add(game.nodes[name].place_of(*route), message)
    if faults.found or game.unsound or not game.can_compare:
        return faults.found
    if message := kept("compare-fault", odds_fingerprint(ruleset), partial(_compare_fault, ruleset)):
        faults.add(game.head.place_of("compare"), message)
    return faults.found


def _findings(ruleset: Ruleset, action: Action) -> list[Finding]:
    found = list(default_findings(ruleset, action))
    for at, example in enumerate(action.examples):
        found += [
            (("examples", at, *route), text) for route, text in example_findings(ruleset, action, example)
        ]
    return found


def _compare_fault(ruleset: Ruleset) -> str:
    try:
        Contenders(ruleset, {}).result()
    except RulesError as error:
        return f"Compare, which gives every action the same inputs, can't be worked out. {error}"
    return ""
