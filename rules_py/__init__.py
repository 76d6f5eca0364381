"""Exact odds for the actions of tabletop role-playing games."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING

from .catalog import find_action, find_ruleset
from .errors import InputError, RulesError
from .language.inputs import as_text
from .language.model import COMPARE
from .language.seats import FOE, YOU
from .notation import Dice, read_dice
from .solve.attempt import Attempt, finish
from .solve.result import Amount, Result

if TYPE_CHECKING:
    from .creatures.creature import Creature
    from .creatures.members import Given
    from .solve.battle.questions.encounter import Estimate

__all__ = ["Amount", "Dice", "InputError", "Result", "RulesError", "creature", "dice", "encounter", "odds"]


def odds(
    action: str, inputs: Mapping[str, object] | None = None, rules: Iterable[str | PathLike[str]] = ()
) -> Result:
    """The odds of `RULESET/ACTION`. Inputs are Python values or text as typed; `rules` adds rule folders."""
    from .compiler import load_games  # it needs PyYAML, which the browser doesn't have

    ruleset, found = find_action(load_games(rules), action)
    if found.id == COMPARE:
        from .solve.compare import Contenders

        return Contenders(ruleset, inputs or {}).result()
    attempt = Attempt.read(ruleset, found, inputs or {})
    if found.rolls:
        from .solve.this_turn.estimate import solved_or_estimated

        return solved_or_estimated(attempt)
    return attempt.result()


def creature(
    game: str,
    text: str,
    pick: str | None = None,
    given: Mapping[str, object] | None = None,
    rules: Iterable[str | PathLike[str]] = (),
) -> "Creature":
    """A hero or a monster by its name, or one read from a stat block or another tool's file.

    `pick` names one of a file's creatures. `given` has what its numbers hang on, such as `{"pb": 3}`,
    or what a hero's player has changed, such as `{"weapon": "maul"}`.
    """
    from .compiler import load_games
    from .creatures.creature import find_creature  # only here, so that pages start without it

    games = load_games(rules)
    ruleset, bestiary = find_ruleset(games, game), games.bestiary(game)
    return find_creature(ruleset, bestiary, text, pick, given).of_game(ruleset, bestiary)


def encounter(
    game: str,
    party: "Iterable[Given]",
    foes: "Iterable[Given]",
    *,
    order: str = "rolled",
    distance: int = 5,
    party_targets: str = "weakest",
    foes_targets: str = "spread",
    fights: int = 2_500,
    seed: int = 0,
    rules: Iterable[str | PathLike[str]] = (),
) -> "Estimate":
    """How a party fares against its foes. Each is a name, a stat block, a creature or a dict of numbers."""
    from .compiler import load_games
    from .creatures.members import entrants
    from .solve.battle.questions.encounter import Encounter, Switches

    games = load_games(rules)
    ruleset, bestiary = find_ruleset(games, game), games.bestiary(game)
    members = entrants(ruleset, bestiary, party, YOU) + entrants(ruleset, bestiary, foes, FOE)
    switches = Switches(order, distance, party_targets, foes_targets, fights, seed)
    return finish(Encounter(ruleset, members, {}, switches).estimate())


def dice(text: str | int) -> Dice:
    """The distribution of dice as typed, such as `2d6+3`."""
    return read_dice(as_text(text))
