"""What is no fault, but won't do what its author meant. Nothing here works out any odds."""

from collections.abc import Iterator

from ...errors import quote
from ...language.battles import FREE
from ..faults import Fault, Faults, Place
from ..game import Game
from ..inheritance.idle_changes import idle_changes

_SAY_A_COST = f"To make it cheaper, give it a “cost”, such as “bonus” or “{FREE}”."


def notices(game: Game) -> list[Fault]:
    """For a game with no faults."""
    found = Faults()
    for place, message in (*_older_base(game), *idle_changes(game), *_misused_costs(game)):
        if not game.inherits(place.path):
            found.add(place, message)
    return sorted(found.found)


def _older_base(game: Game) -> Iterator[tuple[Place, str]]:
    if game.old and game.old.kept_on:
        yield (
            game.head.place_of("extends"),
            f"These house rules stay on {game.old.kept_on}, and miss what has changed since. "
            "“rules-py upgrade” names the lines that hold them back.",
        )


def _misused_costs(game: Game) -> Iterator[tuple[Place, str]]:
    """Two ways of asking for a move that doesn't take the turn, of which neither does that."""
    actions = game.ruleset.actions
    for page in actions.values():
        for roll_name, roll in page.rolls.items():
            following = {name for move in roll.moves.values() for name in move.then}
            for name, move in roll.moves.items() if roll.whole else ():
                node, action = (
                    game.nodes[page.id]["rolls"][roll_name]["moves"][name],
                    actions.get(move.action),
                )
                if move.one_of.strip() == "0":
                    told = f"With “one_of” at 0, the move {quote(name)} is never made."
                    yield node.place_of("one_of"), f"{told} {_SAY_A_COST}"
                if (
                    action
                    and action.off_turn
                    and not (move.at or move.cost or action.cost or name in following)
                ):
                    place = game.nodes[action.id].place_of("off_turn")
                    main = quote(next(iter(game.ruleset.turn)))
                    told = (
                        f"“off_turn” is only for the table: in a fight, {quote(name)} still costs the {main}."
                    )
                    yield node.place if game.inherits(place.path) else place, f"{told} {_SAY_A_COST}"
