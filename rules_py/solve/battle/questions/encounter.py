"""A party against several foes. That is too many states to solve, so fights are drawn at random instead."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from ....errors import RulesError, quote, suggest
from ....language.inputs import default_text
from ....language.model import Action, Input, Ruleset
from ....language.scope import Scope
from ....language.seats import FOE, SIDES, YOU, has_dropped, seat_of
from ....language.surroundings import BESIDE
from ....notation import Dice
from ...attempt import Attempt, battle_of
from ...left_out import LeftOut, bound, left_out_of, named
from ..cast import Cast
from ..members import Entrant, as_members
from ..rules import Rules
from ..state import Battle
from ..tactics import TARGETING, Routine
from ..walkers.sampled import play_out

#: With this many, an estimate is within 2 points 19 times in 20.
FIGHTS = 2_500
MAX_CREATURES = 40
MAX_FIGHTS = 1_000_000
MAX_DISTANCE = 2_000
#: About a minute in a browser.
_MAX_MOVES = 4_000_000
#: The fights that show how long the rest will take.
_TRIAL_FIGHTS = 20
#: The standard deviations that cover 19 cases in 20.
CONFIDENCE = 1.96
ORDERS = {"rolled": "Rolled anew for each fight", "listed": "As listed"}


class Share(NamedTuple):
    """How often something happened in the fights drawn."""

    times: int
    fights: int

    @property
    def estimate(self) -> float:
        return self.times / self.fights

    @property
    def margin(self) -> float:
        """The further end of Wilson's interval, which is never 0, even if all the fights went one way."""
        share, pull = self.estimate, CONFIDENCE**2 / self.fights
        half = CONFIDENCE * sqrt(share * (1 - share) / self.fights + pull / (4 * self.fights))
        return (half + abs(share - 0.5) * pull) / (1 + pull)

    def to_json(self) -> dict[str, float]:
        return {"estimate": self.estimate, "margin": round(self.margin, 4)}


@dataclass(frozen=True)
class Estimate:
    members: Sequence[Entrant]
    win: Share
    lose: Share
    unfinished: Share
    #: For each member.
    drops: list[Share]
    #: The mean of the fights that ended, if any did.
    rounds: float | None

    @property
    def left_out(self) -> list[LeftOut]:
        """As it bears on the party's chance to win."""
        return [
            line
            for each in self.members
            for line in left_out_of(each.name, each.not_counted, gains=each.side == YOU)
        ]

    @property
    def not_counted(self) -> list[str]:
        """What the creatures have that the fights leave out."""
        return named(self.left_out)

    @property
    def bound(self) -> str | None:
        """Which way that makes `win` lean."""
        return bound(self.left_out)

    def to_json(self) -> dict[str, Any]:
        return {
            "fights": self.win.fights,
            **{name: getattr(self, name).to_json() for name in ("win", "lose", "unfinished")},
            "rounds": self.rounds and round(self.rounds, 2),
            "creatures": [
                {"name": member.name, "side": ("party", "foes")[member.side], "drops": share.to_json()}
                for member, share in zip(self.members, self.drops, strict=True)
            ],
            "not_counted": self.not_counted,
            "bound": self.bound,
        }


class Tally:
    """The fights that have been drawn so far."""

    def __init__(self, members: Sequence[Entrant]) -> None:
        self._members, self._winners, self._fallen = members, Counter[int | None](), [0] * len(members)
        self.fights = self._rounds = 0

    def add(self, battle: Battle) -> None:
        self.fights += 1
        self._winners[battle.winner] += 1
        self._rounds += 0 if battle.winner is None else battle.round
        for who in battle.fallen:
            self._fallen[who] += 1

    def estimate(self) -> Estimate:
        ended = self.fights - self._winners[None]
        win, lose, unfinished = (Share(self._winners[each], self.fights) for each in (YOU, FOE, None))
        drops = [Share(each, self.fights) for each in self._fallen]
        return Estimate(self._members, win, lose, unfinished, drops, self._rounds / ended if ended else None)


@dataclass(frozen=True)
class Switches:
    """How the fights are played, where the rules leave that open."""

    order: str = "rolled"
    #: In feet, between the sides at the start.
    distance: int = BESIDE
    party_targets: str = "weakest"
    foes_targets: str = "spread"
    fights: int = FIGHTS
    seed: int = 0

    def __post_init__(self) -> None:
        for name, options in (("order", ORDERS), ("party_targets", TARGETING), ("foes_targets", TARGETING)):
            if (given := getattr(self, name)) not in options:
                raise RulesError(f"“{name}” is {quote(str(given))}. {suggest(str(given), options)}")
        for name, least, most in (("distance", 0, MAX_DISTANCE), ("fights", 1, MAX_FIGHTS)):
            if type(given := getattr(self, name)) is not int or not least <= given <= most:
                raise RulesError(
                    f"“{name}” is {quote(str(given))}. Expected a whole number from {least} to {most:,}."
                )


def battle_page(ruleset: Ruleset, rulings: Mapping[str, str] = {}) -> tuple[Scope, Any]:
    """The page of the game's fight at its defaults, and its roll."""
    found = battle_of(ruleset)
    if found is None:
        raise RulesError(f"The game {quote(ruleset.id)} has no fight or duel to draw an encounter from.")
    action, roll = found
    known = {name: text for name, text in rulings.items() if name in action.inputs}
    return Attempt.read(ruleset, action, known).scope, roll


class Encounter:
    def __init__(
        self,
        ruleset: Ruleset,
        members: Sequence[Entrant],
        rulings: Mapping[str, str] = {},
        switches: Switches | None = None,
    ) -> None:
        page, spec = battle_page(ruleset, rulings)
        assert page.action is not None
        self.ruleset, self.switches = ruleset, switches or Switches()
        self.action: Action = page.action
        self.members = [each for each in members if not has_dropped(ruleset, each.numbers)]
        if len(self.members) > MAX_CREATURES:
            raise RulesError(
                f"That is {len(self.members)} creatures; an encounter takes up to {MAX_CREATURES}."
            )
        if len({each.side for each in self.members}) < len(SIDES):
            raise RulesError("An encounter needs at least one of the party and one foe, both still standing.")
        self._rules = Rules(Cast(page, spec, as_members(ruleset, self.action, self.members), by_routine=True))
        self._rules.cast.require_standing()

    def assumed(self, member: Entrant) -> dict[str, Input]:
        """The main numbers, by key, that bear on its fights and that it was not given."""
        read = self._rules.cast.read_by_routines(self.members.index(member))
        return {
            seat.key: spec
            for name, spec in self.action.inputs.items()
            if (seat := seat_of(self.ruleset, name, spec)) and seat.side == SIDES[member.side]
            if seat.key in read and seat.key not in member.numbers
            if self.ruleset.inputs.get(name, spec).place not in ("situation", "hidden")
            and spec.type != "flag"
            if default_text(spec)
        }

    def _initiatives(self) -> list[tuple[list[int], list[int]]]:
        """For each creature, what it may roll and the ways to each."""
        rules, found = self._rules, []
        battle = rules.entered(range(len(self.members)))
        for who in range(len(self.members)):
            rolled = (
                rules.cast.scene(battle, who, rules.enemies(battle, who)[0])
                .view()
                .value(rules.cast.spec.initiative)
            )
            ways = rolled.outcomes(0) if isinstance(rolled, Dice) else {int(rolled): 1}
            found.append(([each if isinstance(each, int) else 10**6 for each in ways], list(ways.values())))
        return found

    def estimate(self) -> Generator[Tally, None, Estimate]:
        """Yields after each fight. The same creatures and seed always give the same estimate."""
        rules, switches, random = self._rules, self.switches, Random(self.switches.seed)
        routine = Routine(rules, (switches.party_targets, switches.foes_targets), random)
        order, initiatives = list(range(len(self.members))), self._initiatives()
        tally, moves, fights = Tally(self.members), 0, switches.fights
        for done in range(fights):
            if switches.order == "rolled":
                rolls = [random.choices(*each)[0] + random.random() for each in initiatives]
                order.sort(key=rolls.__getitem__, reverse=True)
            battle = rules.start(order, switches.distance)
            moves += play_out(rules, routine, battle, random)
            tally.add(battle)
            if done == _TRIAL_FIGHTS and moves * min(fights, FIGHTS) > _MAX_MOVES * _TRIAL_FIGHTS:
                raise RulesError(
                    "That would take over a minute. Lower the hit points, or use fewer creatures."
                )
            yield tally
        return tally.estimate()
