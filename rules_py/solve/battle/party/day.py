"""Several encounters in a row, with the party's wounds, uses and slots carried on through its rests."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from ....errors import RulesError, quote, suggest
from ....language.heroes import Rest
from ....language.model import Ruleset
from ....language.operations import as_dice
from ....language.placeholders import value_of
from ....language.scope import Scope
from ....language.seats import YOU, has_dropped
from ..creature.abilities import SLOT_NAME
from ..creature.members import Entrant
from ..creature.sheets import Sheet
from ..questions.encounter import Encounter, Share, Switches
from ..state import Battle, State

MAX_ENCOUNTERS = 12
DAYS = 1_000
#: Every game has this one, unless it has rests of its own.
_FULL_REST = {"full": Rest(label="Full recovery", full=True)}


class Stage(NamedTuple):
    foes: Sequence[Entrant]
    switches: Switches
    #: The rest that comes before it, if any.
    rest: str = ""


class StageOdds(NamedTuple):
    #: The party wins this one and all before it.
    gets_through: Share
    #: Of the days on which it comes to this one. None if it never does.
    wins: Share | None
    #: By the end of it. None if the game has no death.
    someone_dies: Share | None
    #: On those days, the mean share of its hit points and the mean number of its slots with which it starts.
    hp_left: float
    slots_left: float


def rests_of(ruleset: Ruleset) -> Mapping[str, Rest]:
    return ruleset.rests or _FULL_REST


def day(
    ruleset: Ruleset,
    party: Sequence[Entrant],
    stages: Sequence[Stage],
    rulings: Mapping[str, str] = {},
    days: int = DAYS,
    seed: int = 0,
) -> Generator[list[StageOdds], None, list[StageOdds]]:
    """Yields the odds after each day. Whoever drops and lives is up again with 1 hit point."""
    if not 0 < len(stages) <= MAX_ENCOUNTERS:
        raise RulesError(f"That is {len(stages)} encounters. A day takes 1 to {MAX_ENCOUNTERS}.")
    rests = rests_of(ruleset)
    for name in {each.rest for each in stages} - {"", *rests}:
        raise RulesError(f"There is no rest {quote(name)}. {suggest(name, rests)}")
    party = [each for each in party if not has_dropped(ruleset, each.numbers)]
    encounters = [
        Encounter(
            ruleset, [*party, *each.foes], rulings, replace(each.switches, seed=seed * MAX_ENCOUNTERS + at)
        )
        for at, each in enumerate(stages)
    ]
    resting, totals = _Resting(encounters[0], Random(seed)), [_Total() for _ in stages]
    for number in range(days):
        carried, has_died, has_lost = resting.at_dawn(), False, False
        for encounter, stage, total in zip(encounters, stages, totals, strict=True):
            if not has_lost:
                carried = resting.rested(carried, stage.rest) if stage.rest else carried
                total.reached += 1
                total.hp += sum([hp for hp, _ in carried]) / sum(resting.full)
                total.slots += sum(
                    [encounter.slots_left(who, state) for who, (hp, state) in enumerate(carried) if hp]
                )
                battle = encounter.fight(number, carried=carried)
                has_lost, dead = battle.winner != YOU, encounter.dead(battle)
                has_died, carried = has_died or bool(dead), resting.after(battle, dead)
                total.won += not has_lost
            total.deaths += has_died
        yield _odds(totals, number + 1, knows_death=encounters[0].knows_death)
    return _odds(totals, days, knows_death=encounters[0].knows_death)


def _odds(totals: "Sequence[_Total]", days: int, *, knows_death: bool) -> list[StageOdds]:
    return [
        StageOdds(
            Share(each.won, days),
            Share(each.won, each.reached) if each.reached else None,
            Share(each.deaths, days) if knows_death else None,
            each.hp / (each.reached or 1),
            each.slots / (each.reached or 1),
        )
        for each in totals
    ]


class _Total:
    def __init__(self) -> None:
        self.reached = self.won = self.deaths = self.slots = 0
        self.hp = 0.0


#: For each of the party, its hit points and its state.
Carried = list[tuple[int, State]]


class _Resting:
    def __init__(self, first: Encounter, dice: Random) -> None:
        self._cast, self._dice = first.rules.cast, dice
        self._party, self._ruleset = self._cast.sides[YOU], first.ruleset
        self.full = [self._cast.most_hp(who) for who in self._party]
        self._healings_used = [0] * len(self._party)
        self._terms = cache(self._terms_for)

    def at_dawn(self) -> Carried:
        self._healings_used = [0] * len(self._party)
        return [(self._cast.hp[who], self._cast.entered(who)) for who in self._party]

    def after(self, battle: Battle, dead: Sequence[int]) -> Carried:
        """What recharges is back, and conditions are gone, apart from those that outlast a fight."""
        found, rules = [], self._cast.conditions.rules
        for who in self._party:
            marks, spent = battle.states[who]
            daily = {each.spends for each in self._cast.sheets[who].abilities if each.lasts_the_day}
            kept = [
                mark
                for mark in marks
                if mark.key in rules and (rules[mark.key].outlasts_fight or (who in dead and not mark.until))
                if not rules[mark.key].has_source
            ]
            state = State(tuple(kept), tuple([name for name in spent if name in daily]))
            found.append((0 if who in dead else max(1, battle.hp[who]), state))
        return found

    def _terms_for(self, sheet: Sheet, name: str) -> tuple[list[int], list[int], int, bool]:
        """What a healing may give and the ways to each, how many it has, and whether its slots come back."""
        rest = rests_of(self._ruleset)[name]
        scope = Scope(self._ruleset, None, {f"you.{key}": value for key, value in sheet.values.items()})
        ways = as_dice(value_of(rest.heals, scope)).outcomes(0)
        amounts = [max(0, each) if isinstance(each, int) else 0 for each in ways]
        return (
            amounts,
            list(ways.values()),
            int(value_of(rest.times, scope)),
            bool(value_of(rest.slots, scope)),
        )

    def rested(self, carried: Carried, name: str) -> Carried:
        return [self._one_rested(who, *each, name) if each[0] else each for who, each in enumerate(carried)]

    def _one_rested(self, who: int, hp: int, state: State, name: str) -> tuple[int, State]:
        sheet = self._cast.sheets[who]
        if rests_of(self._ruleset)[name].full:
            self._healings_used[who] = 0
            return self.full[who], State(state.marks)
        amounts, ways, times, has_slots_back = self._terms(sheet, name)
        # It doesn't spend a healing of which most would be wasted.
        while self._healings_used[who] < times and 2 * (self.full[who] - hp) >= max(amounts) > 0:
            self._healings_used[who] += 1
            hp = min(self.full[who], hp + self._dice.choices(amounts, ways)[0])
        spent = [each for each in state.spent if not (has_slots_back and each.startswith(SLOT_NAME))]
        for ability in [each for each in sheet.abilities if each.back == name and not each.slot]:
            for _ in range(min(spent.count(ability.spends), ability.regains or len(spent))):
                spent.remove(ability.spends)
        return hp, State(state.marks, tuple(spent))
