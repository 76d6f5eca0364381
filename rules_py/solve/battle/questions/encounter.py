"""A party against several foes. That is too many states to solve, so fights are drawn at random instead."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

from ....errors import RulesError, quote, suggest
from ....language.inputs import default_text
from ....language.model import Action, Input, Ruleset
from ....language.scope import Scope
from ....language.seats import FOE, SIDES, YOU, has_dropped, in_games_words, seat_of
from ....language.surroundings import BESIDE
from ....notation import Dice
from ...attempt import Attempt, battle_of
from ...left_out import LeftOut, bound, left_out_of, named
from ..budget import Spending, spending
from ..cast import Cast
from ..creature.members import Entrant, as_members
from ..playing.tactics import TARGETING, Routine
from ..rules import Rules
from ..state import Battle, State
from ..walkers.sampled import Luck, Watcher, play_out

#: With this many, an estimate is within 2 points 19 times in 20.
FIGHTS = 2_500
MAX_CREATURES = 40
MAX_FIGHTS = 1_000_000
MAX_DISTANCE = 2_000
#: About a minute in a browser.
_MAX_MOVES = 4_000_000
#: The fights that show how long the rest will take.
_TRIAL_FIGHTS = 20
#: The typical fight is one of the first so many.
CANDIDATES = 200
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


def left_out_of_members(members: Sequence[Entrant]) -> list[LeftOut]:
    """As it bears on the party's chance to win."""
    return [
        line for each in members for line in left_out_of(each.name, each.not_counted, gains=each.side == YOU)
    ]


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
    #: Of the party.
    someone_drops: Share
    #: A lost fight counts as a death. None if the game doesn't say when a creature dies.
    someone_dies: Share | None
    #: What the fight costs the party on average, each with what it began with.
    hp_lost: float
    hp: int
    slots_spent: float
    slots: int
    #: By round: the fights that the party won in it, and those that it lost.
    endings: dict[int, tuple[int, int]]
    #: The number of a fight that ends as most do, at a middling cost.
    typical: int
    #: None if the game has none.
    budget: Spending | None
    #: What the game calls them.
    hit_points: str = "Hit points"

    @property
    def left_out(self) -> list[LeftOut]:
        return left_out_of_members(self.members)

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
            "someone_drops": self.someone_drops.to_json(),
            "someone_dies": self.someone_dies and self.someone_dies.to_json(),
            "hp_lost": round(self.hp_lost, 2),
            "hp": self.hp,
            "slots_spent": round(self.slots_spent, 2),
            "slots": self.slots,
            "endings": [{"round": at, "won": won, "lost": lost} for at, (won, lost) in self.endings.items()],
            "budget": self.budget and self.budget.to_json(),
            "creatures": [
                {"name": member.name, "side": ("party", "foes")[member.side], "drops": share.to_json()}
                for member, share in zip(self.members, self.drops, strict=True)
            ],
            "not_counted": self.not_counted,
            "bound": self.bound,
        }


class Tally:
    """The fights that have been drawn so far."""

    def __init__(self, encounter: "Encounter") -> None:
        self._encounter, cast = encounter, encounter.rules.cast
        self._party, self._fallen = cast.sides[YOU], [0] * len(encounter.members)
        self._hp = sum([cast.hp[who] for who in self._party])
        self._slots = sum([encounter.slots_left(who, cast.entered(who)) for who in self._party])
        self._endings = Counter[tuple[int | None, int]]()
        #: For each of the first fights: who won, and by how many hit points the party was ahead at the end.
        self._first: list[tuple[int | None, int]] = []
        self.fights = self._drops = self._deaths = self._hp_left = self._slots_left = 0
        self.has_won_last = False

    def add(self, battle: Battle) -> None:
        encounter, party = self._encounter, self._party
        self.fights, self.has_won_last = self.fights + 1, battle.winner == YOU
        self._endings[battle.winner, battle.round] += 1
        for who in battle.fallen:
            self._fallen[who] += 1
        self._drops += not battle.fallen.isdisjoint(party)
        self._deaths += bool(encounter.dead(battle))
        self._hp_left += (left := sum([battle.hp[who] for who in party]))
        if self._slots:
            self._slots_left += sum([encounter.slots_left(who, battle.states[who]) for who in party])
        if len(self._first) < CANDIDATES:
            self._first.append((battle.winner, 2 * left - sum(battle.hp)))

    def estimate(self) -> Estimate:
        fights, endings = self.fights, self._endings
        win, lose, unfinished = (
            Share(sum([count for (winner, _), count in endings.items() if winner == each]), fights)
            for each in (YOU, FOE, None)
        )
        rounds = sorted({number for winner, number in endings if winner is not None})
        by_round = {number: (endings[YOU, number], endings[FOE, number]) for number in rounds}
        ended, usual = win.times + lose.times, YOU if win.times >= lose.times else FOE
        alike = sorted([(lead, at) for at, (winner, lead) in enumerate(self._first) if winner == usual])
        return Estimate(
            self._encounter.members,
            win,
            lose,
            unfinished,
            drops=[Share(each, fights) for each in self._fallen],
            rounds=sum([number * sum(each) for number, each in by_round.items()]) / ended if ended else None,
            someone_drops=Share(self._drops, fights),
            someone_dies=Share(self._deaths, fights) if self._encounter.knows_death else None,
            hp_lost=self._hp - self._hp_left / fights,
            hp=self._hp,
            slots_spent=self._slots - self._slots_left / fights,
            slots=self._slots,
            endings=by_round,
            typical=alike[len(alike) // 2][1] if alike else 0,
            budget=spending(self._encounter.ruleset, self._encounter.members),
            hit_points=in_games_words(self._encounter.ruleset, "Hit points"),
        )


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


def check_sides(members: Sequence[Entrant]) -> None:
    if len(members) > MAX_CREATURES:
        raise RulesError(f"That is {len(members)} creatures; an encounter takes up to {MAX_CREATURES}.")
    if len({each.side for each in members}) < len(SIDES):
        raise RulesError("An encounter needs at least one of the party and one foe, both still standing.")


def initiatives(rules: Rules) -> list[tuple[list[int], list[int]]]:
    """For each creature, what it may roll and the ways to each."""
    battle, cast, found = rules.entered(range(len(rules.sheets))), rules.cast, []
    for who, sheet in enumerate(rules.sheets):
        rolled = cast.scene(battle, who, cast.sides[1 - sheet.side][0]).view().value(cast.spec.initiative)
        ways = rolled.outcomes(0) if isinstance(rolled, Dice) else {int(rolled): 1}
        found.append(([each if isinstance(each, int) else 10**6 for each in ways], list(ways.values())))
    return found


class Encounter:
    def __init__(
        self,
        ruleset: Ruleset,
        members: Sequence[Entrant],
        rulings: Mapping[str, str] = {},
        switches: Switches | None = None,
        shared: dict[Any, Any] | None = None,
    ) -> None:
        """Encounters that are given the same `shared` work out the odds of like moves only once."""
        page, spec = battle_page(ruleset, rulings)
        page.shared = page.shared if shared is None else shared
        assert page.action is not None
        self.ruleset, self.switches = ruleset, switches or Switches()
        self.action: Action = page.action
        self.members = [each for each in members if not has_dropped(ruleset, each.numbers)]
        check_sides(self.members)
        self.rules = Rules(Cast(page, spec, as_members(ruleset, self.action, self.members), by_routine=True))
        self.rules.cast.require_standing()
        self.knows_death = bool(spec.dead)
        self._luck, self._initiatives = Luck(len(self.members), self.switches.seed), initiatives(self.rules)
        self._routine = Routine(
            self.rules, (self.switches.party_targets, self.switches.foes_targets), self._luck
        )
        self._slots = [
            {each.spends: each.uses or 0 for each in sheet.abilities if each.slot}
            for sheet in self.rules.sheets
        ]
        #: In all its fights so far.
        self.moves = 0

    def assumed(self, member: Entrant) -> dict[str, Input]:
        """The main numbers, by key, that bear on its fights and that it was not given."""
        read = self.rules.cast.read_by_routines(self.members.index(member))
        return {
            seat.key: spec
            for name, spec in self.action.inputs.items()
            if (seat := seat_of(self.ruleset, name, spec)) and seat.side == SIDES[member.side]
            if seat.key in read and seat.key not in member.numbers
            if self.ruleset.inputs.get(name, spec).place not in ("situation", "hidden")
            and spec.type != "flag"
            if default_text(spec)
        }

    def slots_left(self, who: int, state: State) -> int:
        return sum([max(0, count - state.spent.count(name)) for name, count in self._slots[who].items()])

    def dead(self, battle: Battle) -> list[int]:
        """Those of the party, at the end. If it has lost, that is all who dropped."""
        cast = self.rules.cast
        down = [who for who in cast.sides[YOU] if battle.hp[who] <= 0 and self.knows_death]
        if battle.winner == FOE:
            return down
        return [who for who in down if cast.scene(battle, who, who).holds(cast.spec.dead)]

    def fight(
        self,
        number: int,
        watcher: Watcher | None = None,
        *,
        first: int | None = None,
        carried: Sequence[tuple[int, State]] = (),
    ) -> Battle:
        """Plays one out. The same number has the same dice. With `first`, all of that side go first."""
        rules, luck, order = self.rules, self._luck, list(range(len(self.members)))
        luck.start(number)
        if self.switches.order == "rolled":
            rolls = [
                dice.choices(*each)[0] + dice.random()
                for dice, each in zip(luck, self._initiatives, strict=True)
            ]
            order.sort(key=rolls.__getitem__, reverse=True)
        if first is not None:
            order.sort(key=lambda who: rules.sheets[who].side != first)
        battle = rules.start(order, self.switches.distance, carried=carried)
        self.moves += play_out(rules, self._routine, battle, watcher)
        return battle

    def estimate(self) -> Generator[Tally, None, Estimate]:
        """Yields after each fight. The same creatures and seed always give the same estimate."""
        tally, fights, before = Tally(self), self.switches.fights, self.moves
        for done in range(fights):
            tally.add(self.fight(done))
            if (
                done == _TRIAL_FIGHTS
                and (self.moves - before) * min(fights, FIGHTS) > _MAX_MOVES * _TRIAL_FIGHTS
            ):
                told = "That would take over a minute. Lower the hit points, or use fewer creatures."
                raise RulesError(in_games_words(self.ruleset, told))
            yield tally
        return tally.estimate()
