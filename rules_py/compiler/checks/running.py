"""Finds the faults that show only when a game is run."""

from ...cache import kept
from ...errors import RulesError
from ...language.model import Ruleset
from ...solve.compare import Contenders
from ..faults import Fault, Faults
from ..fingerprints import has_same_odds, odds_fingerprint
from ..game import Game
from ..inheritance.outdated_examples import numbered_examples
from .examples import default_findings, example_findings


def running_faults(game: Game) -> set[Fault]:
    """The examples that don't hold, and the pages that go wrong at their defaults."""
    if game.is_checked:
        return set()
    faults, ruleset = Faults(), game.ruleset
    for name in ruleset.actions:
        run_action(game, name, faults)
    if faults.found or game.unsound or not game.can_compare:
        return faults.found
    if message := kept("compare-fault", odds_fingerprint(ruleset), lambda: _compare_fault(ruleset)):
        faults.add(game.head.place_of("compare"), message)
    return faults.found


def run_action(game: Game, name: str, faults: Faults) -> None:
    if name in game.unsound or _is_known_to_run(game, name):
        return
    ruleset, node, action = game.ruleset, game.nodes[name], game.ruleset.actions[name]
    for route, message in default_findings(ruleset, action):
        faults.add(node.place_of(*route), message)
    for at, example in numbered_examples(action).items():
        for route, message in example_findings(ruleset, action, example):
            faults.add(node.place_of("examples", at, *route), message)


def _is_known_to_run(game: Game, name: str) -> bool:
    """As it is in a base game that has passed its checks."""
    base, written = game.base, game.draft.written
    if not (base and base.is_checked and written) or name in written.actions:
        return False
    return has_same_odds(game.ruleset, base.ruleset, name)


def _compare_fault(ruleset: Ruleset) -> str:
    try:
        Contenders(ruleset, {}).result()
    except RulesError as error:
        return f"Compare, which gives every action the same inputs, can't be worked out. {error}"
    return ""
