"""What a rule file says of a battle. The kinds in `compiler/kinds/battles/` are written in these terms."""

from dataclasses import field
from typing import Annotated, ClassVar, Literal

from ..records import record
from .model import (
    AnySlot,
    Ask,
    Effect,
    FlagSlot,
    Gives,
    Moment,
    NumberSlot,
    OptionalNumberSlot,
)
from .prose import Label, LiveText
from .scope import Scope
from .seats import SIDES

#: Two costs that every game has, beside the keys of its `turn`.
WHOLE_TURN, FREE = "turn", "free"
#: When a creature that isn't played at its best makes a move.
ALWAYS, IF_BEST, IF_STUCK, NEVER = ROUTINES = ("always", "if_best", "if_stuck", "never")
#: What a battle can be asked. The last two are about its first `rounds`.
Fact = Literal["wins", "loses", "never_loses", "rounds", "wins_in_time", "lasts"]


@record
class Move(Ask):
    """Something that a creature can do: an action, or with no action just its `effects`."""

    #: In its formulas, whoever makes it is the foe.
    IS_FOES: ClassVar[bool] = False

    action: str = ""
    #: Its name in the list of moves. If empty, the action's title.
    label: Label = ""
    #: The same inside a sentence, as in "disarm it". If empty, the label.
    advice: Label = ""
    #: For a move with no action: the action or the term that has its rule.
    rule: str = ""
    #: Whether it is on offer. One that its action forbids never is.
    when: FlagSlot = "true"
    #: If empty, what its action costs.
    cost: str = ""
    #: It can't be made once the turn's main cost is paid.
    before_action: bool = False
    #: How many such moves that cost pays for, each picked after seeing the last.
    one_of: OptionalNumberSlot = ""
    #: As `one_of`, but only against several enemies. Against one, the action makes them all at once.
    split: OptionalNumberSlot = ""
    #: If empty, "if_best" for the first move and for abilities, and otherwise "never".
    routine: Annotated[str, Gives("word", ROUTINES, optional=True)] = ""
    #: It is made at this moment, and not on the creature's turn.
    at: Moment | None = None
    #: For a hit: the chance of the other action that counts as one.
    outcome: str = "hit"
    #: At a moment, it is made only while its creature has this condition.
    only_with: str = ""
    #: Moves that are made straight after it, and at no other time.
    then: tuple[str, ...] = ()
    #: In place of its action's, and as well as them.
    effects: dict[str, Effect] | None = None
    also: dict[str, Effect] = field(default_factory=dict)
    #: Where this holds, the page has no odds if the action is forbidden at the start.
    required: FlagSlot = "false"
    #: Only the outcomes in which it changes something count. This is what the page says if there are none.
    taken_to_work: Label = ""

    def title(self, scope: Scope) -> str:
        action = scope.ruleset.actions.get(self.action)
        return scope.fill(self.label) or (Scope(scope.ruleset, action).fill(action.title) if action else "")


@record
class FoeMove(Move):
    """A move of the foe's alone. Its formulas are written as the page sees things."""

    IS_FOES: ClassVar[bool] = True

    swap: bool = True


@record
class Curve:
    """One line of a battle's chart by round."""

    shows: Literal["wins_in_time", "loses_in_time", "lasts"]
    suppose: dict[str, AnySlot] = field(default_factory=dict)


@record
class BattleSpec:
    """Creatures take turns at their moves until one side has won."""

    #: For whoever acts. The first is its ordinary attack.
    moves: dict[str, Move]
    #: If there are any, the foe has these instead.
    foe_moves: dict[str, FoeMove] = field(default_factory=dict)
    #: It is the game's whole fight, played at its best. Otherwise each turn is the first move on offer,
    #: only the harm that a move `reads` counts, nothing ends by itself, and the odds are exact.
    whole: bool = True
    #: Whose turn it is, and the moves made in it already. If that is an input, the moves can read it.
    turn: Annotated[str, Gives("word", SIDES)] = "you"
    made: NumberSlot = "0"
    foe_acts: bool = True
    #: The target's hit points, if they aren't the game's. Harm comes off the first number input in it.
    health: OptionalNumberSlot = ""
    #: What a creature rolls for its place in the order of an encounter. If 0, that goes by lot.
    initiative: Annotated[str, Gives("dice")] = "0"
    #: Whether a creature at 0 hit points is dead. If empty, the game doesn't say.
    dead: Annotated[str, Gives("flag", optional=True)] = ""
    #: You have lost once this holds.
    lost: FlagSlot = "false"
    rounds: NumberSlot = "1"
    facts: dict[str, Fact] = field(default_factory=dict)
    #: The title of a chart by round, and its lines by name.
    chart: Label = ""
    lines: dict[Label, Curve] = field(default_factory=dict)
    #: The last words of the working.
    working: LiveText = ""
    #: Whether the page shows this roll's working. Make it false where the roll has no bearing.
    explained: FlagSlot = "true"

    #: The page weighs your moves against each other.
    gives_advice: bool = False

    @property
    def is_symmetric(self) -> bool:
        """The foe has the same moves as you."""
        return self.foe_acts and not self.foe_moves

    def moves_of(self, side: int) -> "dict[str, Move]":
        return dict(self.foe_moves) if side and not self.is_symmetric else self.moves
