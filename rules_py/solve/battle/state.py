"""A battle at one moment: all that a move can change."""

from collections.abc import Hashable
from typing import Any, NamedTuple

#: In place of a creature's number.
NOBODY = -1
#: The end of a condition that its creature may shake off as each of its turns ends.
SAVED = "saved"
#: The ways to shake one off, and out of how many.
NEVER_SHAKEN = (0, 1)
#: Among what a creature has spent, this starts the name of a spell that still lasts.
LASTING = "lasting:"


class Mark(NamedTuple):
    """A condition that a creature has, one entry of a list of them, or a number that has worn."""

    key: str
    value: Any
    #: Who gave it, for a condition that remembers that.
    source: int = NOBODY
    #: The turn has begun at whose end it ends.
    is_due: bool = False
    #: When it ends, if not as its condition usually does. And the chance that it is shaken off in a turn.
    until: str = ""
    shaken: tuple[int, int] = NEVER_SHAKEN
    #: It ends with its source's concentration.
    is_sustained: bool = False


class State(NamedTuple):
    """One creature, apart from its hit points and its place."""

    marks: tuple[Mark, ...] = ()
    #: A name for each use and slot that is gone and each spell that lasts, and the cost of any reaction.
    spent: tuple[str, ...] = ()


class Due(NamedTuple):
    """Something that must happen before the turn goes on: a trait, a reaction, or the rest of an ability."""

    actor: int
    #: NOBODY if the actor has yet to pick one.
    target: int
    #: The options to pick from. If none is on offer, nothing happens.
    names: tuple[str, ...]
    #: Inputs whose dice have been rolled already.
    rolled: tuple[tuple[str, Any], ...] = ()
    #: For an area: how many more it catches, and whom it has caught.
    more: int = 0
    caught: tuple[int, ...] = ()
    #: What the blow took that set it off.
    harm: int = 0
    is_critical: bool = False
    #: One whom it may not be aimed at.
    spares: int = NOBODY


class Battle:
    """Creatures go by their numbers. `Rules.apply` changes it, so a walker that branches copies it."""

    __slots__ = (
        *(
            "all_can_act",
            "due",
            "fallen",
            "has_sources",
            "hp",
            "is_gasping",
            "is_ending",
            "made",
            "order",
            "places",
            "round",
            "spent",
            "standing",
        ),
        *("starts_round", "states", "sustaining", "turn", "winner"),
    )

    def __init__(self, hp: list[int], states: list[State], places: list[int], order: tuple[int, ...]) -> None:
        self.hp, self.states, self.order = hp, states, order
        #: In feet along a line, with the party at the low end.
        self.places = places
        #: For each side, those that are still in the fight.
        self.standing: tuple[tuple[int, ...], ...] = ((), ())
        #: The place in `order` of whoever's turn it is.
        self.turn, self.round = NOBODY, 0
        #: The costs paid this turn, and the moves made of several that one cost pays for.
        self.spent: tuple[str, ...] = ()
        self.made = 0
        self.due: tuple[Due, ...] = ()
        #: Only what is due is left of this turn.
        self.is_ending = True
        #: Nothing has happened yet in this round.
        self.starts_round = False
        self.winner: int | None = None
        #: Those that have been at 0 hit points, even if they got up again.
        self.fallen: frozenset[int] = frozenset()
        #: Some condition has had a source. Until then, no creature's conditions concern another.
        self.has_sources = False
        #: So far, all have been able to act.
        self.all_can_act = False
        #: Someone is at 0 hit points, and has something due before it is counted out.
        self.is_gasping = False
        #: Those that concentrate. Their conditions say so too.
        self.sustaining: tuple[int, ...] = ()

    @property
    def actor(self) -> int:
        return self.order[self.turn]

    def copy(self) -> "Battle":
        copy = Battle(self.hp[:], self.states[:], self.places[:], self.order)
        copy.standing, copy.turn, copy.round = self.standing, self.turn, self.round
        copy.spent, copy.made, copy.due = self.spent, self.made, self.due
        copy.is_ending, copy.starts_round, copy.winner = self.is_ending, self.starts_round, self.winner
        copy.fallen, copy.has_sources, copy.is_gasping = self.fallen, self.has_sources, self.is_gasping
        copy.all_can_act, copy.sustaining = self.all_can_act, self.sustaining
        return copy

    def key(self) -> Hashable:
        """Equal for battles that go on alike, in whatever round and wherever on the line."""
        places = tuple([place - self.places[0] for place in self.places])
        turn = self.turn, self.spent, self.made, self.due, self.is_ending, self.starts_round
        return tuple(self.hp), tuple(self.states), places, turn
