"""From a draft in today's format to a checked game."""

from .checks.game import finish_game
from .drafts import Draft
from .faults import Faults
from .game import Game, build_game
from .inheritance.extending import extend
from .inheritance.outdated_examples import sift_examples
from .inheritance.unused_changes import check_unused_changes


def build(name: str, written: Draft, base: Game | None, faults: Faults) -> Game | None:
    """The game that a draft describes, alone or as changes to a `base`."""
    if base is None:
        return checked(name, written, None, faults)
    game = checked(name, extend(base.draft, written, faults), base, faults)
    if game:
        if not game.is_checked:
            check_unused_changes(game, base, faults)
        sift_examples(game, base)
    return game


def checked(name: str, whole: Draft, base: Game | None, faults: Faults) -> Game | None:
    """The draft is already merged over its base's."""
    game = build_game(name, whole, faults)
    if game:
        game.base = base
        finish_game(game, faults)
    return game
