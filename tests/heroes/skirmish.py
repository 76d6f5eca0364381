"""A battle in which only what a test says happens. Creatures go by their numbers, the party's first."""

from fractions import Fraction

from rules_py.compiler import load_games
from rules_py.creatures.members import entrants
from rules_py.language.seats import FOE, YOU
from rules_py.solve.battle.cast import Cast
from rules_py.solve.battle.creature.members import as_members
from rules_py.solve.battle.effects import NO_CHANGE, TARGET
from rules_py.solve.battle.playing.tactics import Routine
from rules_py.solve.battle.questions.encounter import battle_page
from rules_py.solve.battle.rules import Rules
from rules_py.solve.battle.scenes import NOTHING_MORE


def most_harm(_, harm):
    return harm[TARGET]


class Skirmish:
    def __init__(self, game, party, foes, by_routine=True):
        games = load_games()
        page, spec = battle_page(games[game])
        given = [
            each
            for side, members in ((YOU, party), (FOE, foes))
            for each in entrants(games[game], games.bestiary(game), members, side)
        ]
        self.rules = Rules(
            Cast(page, spec, as_members(page.ruleset, page.action, given), by_routine=by_routine)
        )
        self.routine, self.battle = Routine(self.rules), self.rules.start(range(len(given)))
        #: The names of the moves that have been made.
        self.made = []
        self._settle(most_harm)

    def conditions(self, who):
        return {mark.key for mark in self.battle.states[who].marks}

    def offer(self, name, target, actor=0):
        return self.rules.cast.scene(self.battle, actor, target).offer(name)

    def chance_to_hurt(self, actor, target):
        outcomes = self.offer("attack", target, actor).outcomes
        return Fraction(sum(ways for _, harm, ways in outcomes if harm[TARGET]), outcomes.total)

    def _make(self, offer, target, best):
        """`best` picks the outcome, from its change and its harm."""
        change, harm, _ = max(offer.outcomes, key=lambda each: best(*each[:2]))
        self.made += (
            [offer.name] if offer.name and not (self.battle.due and self.battle.due[0].rolled) else []
        )
        self.rules.apply(self.battle, offer, target, change, harm)

    def _settle(self, best):
        """Goes through what is due in this turn."""
        turn = self.battle.turn
        while self.battle.due and self.battle.winner is None and self.battle.turn == turn:
            self._make(*self.routine.step(self.battle)[:2], best)

    def take(self, name, target, best=most_harm):
        self._make(self.offer(name, target, self.battle.actor), target, best)
        self._settle(best)

    def hurt(self, who, lost, best=most_harm):
        """The last creature's attack does that."""
        battle = self.battle
        battle.turn, battle.due, battle.spent = len(battle.order) - 1, (), ()
        offer = next(
            filter(None, [self.offer("attack", each, battle.actor) for each in battle.standing[YOU]])
        )
        self.rules.apply(battle, offer, who, NO_CHANGE, (0, lost, 0))
        self._settle(best)

    def turn_of(self, who, best=most_harm):
        """The moves of its next turn, as its routine plays it. Everyone before it does nothing."""
        battle = self.battle
        while battle.actor != who or battle.spent or battle.is_ending:
            self.rules.apply(battle, NOTHING_MORE, who, NO_CHANGE, (0, 0, 0))
        self.made = []
        while battle.actor == who and battle.winner is None:
            self._make(*self.routine.step(battle)[:2], best)
        return [name for name in self.made if not name.startswith("trait:")]
