"""A fight as it is run at the table: whose turn it is, what is due, and what each result does."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from math import floor
from random import Random
from typing import NamedTuple

from ....errors import RulesError
from ....language.battles import FREE
from ....language.model import Ruleset
from ....language.seats import YOU
from ....language.surroundings import BESIDE
from ..cast import Cast
from ..creature.members import Entrant, as_members
from ..effects import NO_CHANGE, NO_HARM, TARGET, Change, Harm
from ..playing.tactics import Routine
from ..questions.encounter import Share, Switches, battle_page, check_sides, initiatives
from ..rules import Pick, Rules
from ..scenes import NOTHING_MORE
from ..state import NOBODY, Battle
from ..walkers.sampled import Luck, drawn, play_out
from .progress import Progress, progress_of, resumed
from .ranking import Ranking, ranked
from .story import Story

#: Where nobody can act, turns are passed over only so often before the players are shown that.
_MOST_HURRIED = 2_000


class Case(NamedTuple):
    """The outcomes of a move that differ only in how much harm they do."""

    change: Change
    #: The ways to each.
    harms: Mapping[Harm, int]
    chance: float
    #: The action's chances that came true, where those are known.
    names: tuple[str, ...] = ()

    @property
    def typed_role(self) -> int | None:
        """Whose hit points the player must give a number for, if anyone's."""
        return next((role for role in (TARGET, 0, 2) if len({harm[role] for harm in self.harms}) > 1), None)

    def harm(self, typed: int | None) -> Harm:
        """`typed` is the damage or the healing. It need not be one that the dice can make."""
        role, usual = self.typed_role, max(self.harms, key=self.harms.__getitem__)
        if role is None:
            return usual
        if typed is None:
            raise RulesError("Enter the number.")
        lost = -typed if min(harm[role] for harm in self.harms) < 0 else typed
        like = min(self.harms, key=lambda harm: abs(harm[role] - lost))
        first, second, third = (lost if at == role else each for at, each in enumerate(like))
        return first, second, third


def cases(pick: Pick) -> list[Case]:
    """The likeliest first. Where each has one or two harms, as a save for half has, each harm is a case."""
    outcomes = pick.offer.outcomes
    is_few = all(len(harms) <= 2 for harms in outcomes.ways.values())
    found = [
        Case(change, each, sum(each.values()) / outcomes.total)
        for change, harms in outcomes.ways.items()
        for each in ([{harm: ways} for harm, ways in harms.items()] if is_few else [harms])
    ]
    return sorted(found, key=lambda each: -each.chance)


class Running:
    def __init__(
        self,
        ruleset: Ruleset,
        entrants: Sequence[Entrant],
        rulings: Mapping[str, str] = {},
        switches: Switches | None = None,
        dice: Random | None = None,
    ) -> None:
        """Call `start`, `resume` or `as_it_stands` next. The dropped are among the `entrants`."""
        page, spec = battle_page(ruleset, rulings)
        assert page.action is not None
        check_sides(entrants)
        self.entrants, self.switches, self._dice = entrants, switches or Switches(), dice or Random()
        self.rules = Rules(Cast(page, spec, as_members(ruleset, page.action, entrants), capped=False))
        self._targeting = self.switches.party_targets, self.switches.foes_targets
        self._routine = Routine(self.rules, self._targeting)
        self.battle = self.rules.entered(range(len(entrants)))
        #: What each creature rolled for its place.
        self.initiative = [0.0] * len(entrants)
        #: What has happened since it was started or resumed.
        self.story = Story(self.rules)

    def start(self, typed: Mapping[str, int] = {}) -> None:
        """`typed` has initiatives by id. The others are rolled, unless the order is as listed."""
        is_rolled = self.switches.order == "rolled"
        for who, (totals, ways) in enumerate(initiatives(self.rules)):
            rolled = self._dice.choices(totals, ways)[0] if is_rolled else 0
            # The fraction breaks ties.
            self.initiative[who] = (
                typed.get(self.entrants[who].id, rolled) + round(self._dice.random(), 3) / 2 * is_rolled
            )
        self.battle = self.rules.start(self._order(), self.switches.distance)
        self._hurry()

    def _order(self) -> list[int]:
        return sorted(range(len(self.entrants)), key=lambda who: -self.initiative[who])

    def reorder(self, typed: Mapping[str, int]) -> None:
        """Corrects initiatives, by id. It stays the same creature's turn."""
        battle, actor = self.battle, self.battle.actor
        for who, each in enumerate(self.entrants):
            if each.id in typed:
                self.initiative[who] += typed[each.id] - floor(self.initiative[who])
        battle.order = tuple(sorted(battle.order, key=lambda who: -self.initiative[who]))
        battle.turn = battle.order.index(actor)

    def fork(self) -> "Running":
        """One that goes on by itself, and shares all the odds that have been worked out."""
        other = copy(self)
        other.battle, other.initiative = self.battle.copy(), self.initiative[:]
        other.story = Story(self.rules)
        other.story.extend(self.story)
        return other

    def resume(self, progress: Progress) -> None:
        """The creatures may have been changed, added or taken away since."""
        self.battle, self.initiative = resumed(self.rules, self.entrants, progress, self.switches.distance)
        self._hurry()

    def as_it_stands(self, actor: int, distance: int = BESIDE) -> None:
        """With no fight under way: it is that one's turn, and the others follow as listed."""
        count = len(self.entrants)
        self.battle = self.rules.start([(actor + at) % count for at in range(count)], distance)
        self.battle.due = ()

    @property
    def progress(self) -> Progress:
        return progress_of(self.rules, self.entrants, self.battle, self.initiative)

    def picks(self) -> list[Pick]:
        """What the chooser can do, the routine's move first. Unlike a ranking, it has every target."""
        usual, battle = self._routine.step(self.battle), self.battle
        due, actor = battle.due[0] if battle.due else None, self.rules.chooser(battle)
        if due:
            is_aimed = self.is_an_area or (due.target == NOBODY and self._routine.is_aimed(due))
            targets = list(self.rules.targets(battle, due)) if is_aimed else [usual.target]
        else:
            targets = [*self.rules.enemies(battle, actor), *self.rules.allies(battle, actor)]
        found = [
            each
            for target in targets
            for each in self._routine.picks(battle, target)
            if each.offer is not NOTHING_MORE
        ]
        return sorted(
            found, key=lambda each: (each.offer.name, each.target) != (usual.offer.name, usual.target)
        )

    @property
    def may_pass(self) -> bool:
        """It is the creature's turn, or what is due is up to it: a reaction, a legendary action, a smite."""
        if not self.battle.due:
            return True
        due = self.battle.due[0]
        option = self.rules.sheets[due.actor].options.get(due.names[0])
        ability = option and option.ability
        if not (option and ability and option.at) or ability.readies or due.more or due.caught:
            return False
        return option.cost != FREE or ability.lasts_the_day

    @property
    def is_an_area(self) -> bool:
        """Its dice have been rolled, and those that it catches are due their outcomes."""
        return bool(self.battle.due and (self.battle.due[0].more or self.battle.due[0].caught))

    def apply(self, pick: Pick, change: Change, harm: Harm) -> None:
        self._make(pick, change, harm)
        self._hurry()

    def apply_to_all(self, results: Sequence[tuple[Pick, Change, Harm]]) -> None:
        """An area catches just these, whatever the count that the odds go by."""
        for each in results:
            self.story(self.battle, *each)
        self.rules.apply_to_all(self.battle, results)
        self._hurry()

    def roll(self, pick: Pick) -> None:
        """Rolls a move and what follows in this turn, up to a choice, such as whom an area catches."""
        turn = self.battle.round, self.battle.turn
        self._make(pick, *self.draw(pick))
        self._hurry(rolls_in=turn)

    def draw(self, pick: Pick) -> tuple[Change, Harm]:
        return drawn(pick, self._dice)

    def pass_on(self) -> None:
        """Ends the turn, or lets go by what is due."""
        self._make(Pick(NOTHING_MORE, self.rules.chooser(self.battle)), NO_CHANGE, NO_HARM)
        self._hurry()

    def play_turn(self) -> None:
        """The rest of this turn by everyone's routine, with the dice rolled."""
        turn = self.battle.round, self.battle.turn
        while self.battle.winner is None and (self.battle.round, self.battle.turn) == turn:
            pick = self._routine.step(self.battle)
            self._make(pick, *self.draw(pick))
        self._hurry()

    def _make(self, pick: Pick, change: Change, harm: Harm) -> None:
        self.story(self.battle, pick, change, harm)
        self.rules.apply(self.battle, pick.offer, pick.target, change, harm, pick.third)

    def _hurry(self, rolls_in: tuple[int, int] | None = None) -> None:
        """Goes past what needs no choice and no dice. In one round's one turn, it may roll the dice too."""
        for _ in range(_MOST_HURRIED):
            if self.battle.winner is not None:
                return
            picks = self.picks()
            rolls = (self.battle.round, self.battle.turn) == rolls_in and not self.is_an_area
            if not picks:
                if not (self.battle.due or self.battle.spent):
                    return  # its turn is shown, though it can do nothing
                self._make(Pick(NOTHING_MORE, self.rules.chooser(self.battle)), NO_CHANGE, NO_HARM)
            elif self.may_pass or not (
                rolls or (len(picks) == 1 and len(picks[0].offer.outcomes.draws[0]) == 1)
            ):
                return
            else:
                pick = self._routine.step(self.battle)
                self._make(pick, *self.draw(pick))

    def chance_to_win(self, fights: int = 1_000) -> Iterator[Share]:
        """The party's, from here, by everyone's routine. Each is sharper than the last."""
        luck, wins = Luck(len(self.entrants), self.switches.seed), 0
        routine = Routine(self.rules, self._targeting, luck)
        for number in range(fights):
            battle: Battle = self.battle.copy()
            luck.start(number)
            play_out(self.rules, routine, battle)
            wins += battle.winner == YOU
            yield Share(wins, number + 1)

    def ranking(self) -> Iterator[Ranking]:
        return ranked(self.rules, self.battle, self._targeting, self.switches.seed)
