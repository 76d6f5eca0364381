"""The roll of the kind `battle`: what a page's figures can know of a battle between its two creatures."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice, pairwise
from math import lcm
from typing import Any, NamedTuple

from ....errors import RulesError
from ....language.battles import BattleSpec
from ....language.scope import Scope
from ....language.seats import FOE, SIDES, YOU, in_games_words
from ....probability import Distribution, check_work
from ....probability.work import MAX_STEPS
from ....records import record
from ....wording import decimal, percent
from ...attempt import finish, supposed_values
from ...result import Amount
from ...steps.rows import Rows
from ...working import Explanation
from ..cast import Cast
from ..creature.members import page_members
from ..playing.tactics import Tactics, best_play, in_order, ordinary_attacks
from ..rules import Rules
from ..state import Battle, State
from ..walkers.backward import solved
from ..walkers.forward import Standing, round_by_round
from ..walkers.graph import Graph, TooLargeToSolve, explored
from ..walkers.outlook import Outlook, outlook_for, shares
from ..walkers.play import Play
from .advice import Adviser

MAX_ROUNDS = 100
_CHARTED_ROUNDS, _MOST_CHARTED = 10, 30
#: The distribution of rounds is listed until one case in this many is left, or up to so many rounds.
_TAIL, _MOST_LISTED = 1000, 60
#: Rounding must not turn "nearly" into "always".
_NEARLY = 1 - Fraction(1, 10**15)


class Curves(NamedTuple):
    """Chances that change along some number, such as the round."""

    title: str
    along: str
    places: list[int]
    lines: dict[str, list[Fraction]]
    #: The place that the inputs ask about.
    now: int | None = None


def _rows(chances: dict[tuple[bool, ...], Fraction]) -> Rows:
    scale = lcm(*[chance.denominator for chance in chances.values()])
    return {row: int(chance * scale) for row, chance in chances.items()}


@record
class BattleRoll(BattleSpec):
    """Creatures take turns at their moves until one side has won."""

    @property
    def is_exact(self) -> bool:
        return not self.whole

    @property
    def fact_groups(self) -> list[list[str]]:
        """The facts that are flags. Those in one group are known together, so a formula may use several."""
        ending = [name for name, fact in self.facts.items() if fact in ("wins", "loses")]
        alone = [[name] for name, fact in self.facts.items() if name not in ending and fact != "rounds"]
        return [ending, *alone] if ending else alone

    @property
    def open_facts(self) -> list[str]:
        """Each has no greatest value, so it can be the whole of an amount, but not part of a formula."""
        return [name for name, fact in self.facts.items() if fact == "rounds"]

    def _kept(self, scope: Scope, name: str, make: Any) -> Any:
        if (id(self), name) not in scope.memo:
            scope.memo[id(self), name] = make()
        return scope.memo[id(self), name]

    def rules(self, scope: Scope) -> Rules:
        rules: Rules = self._kept(scope, "rules", lambda: Rules(Cast(scope, self, page_members(scope))))
        return rules

    def start(self, scope: Scope) -> Battle:
        first = SIDES.index(scope.word(self.turn, SIDES))
        order = (first, 1 - first) if self.foe_acts else (YOU,)
        return self.rules(scope).start(order, made=scope.number(self.made))

    def _key(self, scope: Scope) -> object:
        """All that the battle rests on, apart from where it starts."""
        cast = self.rules(scope).cast
        passing = {cast.health, *cast.conditions.usual}
        numbers = [
            [
                (key, sheet.values[key])
                for key in sorted(cast.read[sheet.side] - passing)
                if key in sheet.values
            ]
            for sheet in cast.sheets
        ]
        own = [(sheet.abilities, sheet.meaning(scope.ruleset, "traits")) for sheet in cast.sheets]
        moving = {*cast.sided, cast.made_input, *cast.distance_inputs}
        fixed = [(name, scope.typed(name)) for name in scope.inputs if name in cast.names - moving]
        fixed += cast.surroundings.absent_holder.items()
        heals = any(cast.asking(each).effects.can_heal for each in cast.options)
        return id(self), scope.word(self.turn, SIDES), numbers, own, fixed, heals and cast.full, cast.reads_hp

    def _outlook(self, scope: Scope, tactics: Tactics, name: str) -> Generator[float, None, Outlook]:
        if (id(self), name) not in scope.memo:
            rules = self.rules(scope)
            rules.cast.require_standing()
            play = Play(rules, tactics, self.start(scope), exact=False)
            play.answers_later_turns = True
            scope.memo[id(self), name] = yield from outlook_for(play, (name, self._key(scope)))
        outlook: Outlook = scope.memo[id(self), name]
        return outlook

    def solving(self, scope: Scope) -> Generator[float, None, Outlook]:
        return self._outlook(scope, best_play(self.rules(scope)), "best")

    def progress(self, scope: Scope) -> Iterator[float]:
        """Does the slow work in slices, and yields the share that is done."""
        if self.whole:
            yield from self.solving(scope)

    def adviser(self, scope: Scope) -> Adviser:
        return Adviser(self.rules(scope), self.start(scope), finish(self.solving(scope)))

    def just_attacking(self, scope: Scope) -> Generator[float, None, Fraction]:
        """Your chance to win if you only ever make your ordinary attack."""
        outlook = yield from self._outlook(scope, ordinary_attacks(self.rules(scope)), "plain")
        return shares(*outlook.chances())[0]

    def _graph(self, scope: Scope) -> Graph:
        def explore() -> Graph:
            rules = self.rules(scope)
            return explored(Play(rules, in_order(rules), self.start(scope), exact=True))

        graph: Graph = self._kept(scope, "graph", explore)
        return graph

    def _is_won_already(self, scope: Scope) -> bool:
        return not self.whole and self.rules(scope).cast.hp[FOE] <= 0

    def _standings(self, scope: Scope) -> Iterator[Standing]:
        if not self.whole:
            return round_by_round(self._graph(scope))
        endings = finish(self.solving(scope)).endings
        if finish(self.solving(scope))[1:] != (0, endings.graph.start):  # it was solved from an earlier turn
            rules = self.rules(scope)
            play = Play(rules, best_play(rules), self.start(scope), exact=False)
            play.answers_later_turns = True
            endings = solved(explored(play))
        return round_by_round(endings.graph, endings.best_move)

    def _rounds(self, scope: Scope) -> int:
        rounds = scope.number(self.rounds)
        if self.foe_acts and not 0 <= rounds <= MAX_ROUNDS:
            raise RulesError(f"That is {rounds} rounds; the odds are worked out for 0 to {MAX_ROUNDS}.")
        check_work(max(0, rounds))
        return max(0, rounds)

    def suppose_won(self, scope: Scope, chance: Fraction) -> None:
        """Its facts then rest on this estimate, and nothing is solved."""
        scope.memo[id(self), "supposed"] = chance

    def _ending(self, scope: Scope) -> tuple[Fraction, Fraction, Fraction]:
        """The chances to win, to lose and of a stalemate."""
        if (win := scope.memo.get((id(self), "supposed"))) is not None:
            return win, 1 - win, Fraction(0)
        if self.whole:
            return shares(*finish(self.solving(scope)).chances())
        if self._is_won_already(scope):
            return Fraction(1), Fraction(0), Fraction(0)
        graph = self._graph(scope)
        win, lose, _ = self._kept(scope, "ending", lambda: solved(graph).at(0, graph.start))
        return Fraction(win), Fraction(lose), Fraction(1 - win - lose)

    def table(self, scope: Scope, group: int) -> Rows:
        """Each combination of one group's facts, with its weight. A supposed battle may be too large."""
        try:
            return self._table(scope, [self.facts[name] for name in self.fact_groups[group]])
        except TooLargeToSolve:
            if scope.memo.get("is_supposed"):
                return {}
            raise

    def _table(self, scope: Scope, facts: list[Any]) -> Rows:
        if facts[0] in ("wins", "loses"):
            chances: dict[tuple[bool, ...], Fraction] = {}
            for ending, chance in zip(("wins", "loses", ""), self._ending(scope), strict=True):
                row = tuple([fact == ending for fact in facts])
                chances[row] = chances.get(row, Fraction(0)) + chance
            return _rows(chances)
        if facts[0] == "never_loses":
            chance = 1 - self._ending(scope)[1]
        elif self._is_won_already(scope):
            chance = Fraction(1)
        else:
            standing = next(islice(self._standings(scope), self._rounds(scope), None))
            chance = standing.won if facts[0] == "wins_in_time" else 1 - standing.lost
        return _rows({(True,): chance, (False,): 1 - chance})

    def open_amount(self, scope: Scope) -> Amount | None:
        """The rounds that it takes. None if it may never end."""
        if self._is_won_already(scope):
            return Amount(Fraction(0), Distribution.constant(0))
        if self._ending(scope)[2]:
            return None
        if self.whole:
            return Amount(Fraction(finish(self.solving(scope)).rounds()), None)
        mean, over = Fraction(scope.memo[id(self), "ending"].rounds), []
        check_work(0, mean.denominator.bit_length())
        for standing in islice(self._standings(scope), _MOST_LISTED + 1):
            over.append(sum(standing, Fraction(0)))
            if (1 - over[-1]) * _TAIL <= 1:
                break
        scale = lcm(*[chance.denominator for chance in over])
        steps = enumerate(pairwise([*over, Fraction(1)]), 1)
        weights = {rounds: int((now - before) * scale) for rounds, (before, now) in steps if now > before}
        return Amount(mean, Distribution(weights), open_ended=over[-1] < 1)

    def refusals(self, scope: Scope) -> list[str]:
        """What forbids a move that is `required`. In a whole fight, a passing condition doesn't count."""
        if all(move.required == "false" for side in (YOU, FOE) for move in self.moves_of(side).values()):
            return []
        rules = self.rules(scope)
        battle = rules.entered((YOU, FOE))
        if self.whole:
            battle.states = [State(), State()]
        for side in (YOU, FOE):
            scene = rules.cast.scene(battle, side, 1 - side)
            for option in scene.sheet.options.values():
                move, view = option.move, scene.view(option.move.IS_FOES)
                if not view.flag(move.required) or (attempt := scene.attempt(option)) is None:
                    continue
                if reasons := attempt.refusals():
                    return (
                        [f"The foe can't attack. As it sees it: “{each}”" for each in reasons]
                        if side
                        else reasons
                    )
                if move.taken_to_work and view.flag(move.when) and not scene.offer(option.name):
                    return [scope.fill(move.taken_to_work)]
        return []

    def curves(self, scope: Scope) -> Generator[float, None, Curves | None]:
        """Its chart by round. It yields between slices of the work."""
        if not self.lines or self._is_won_already(scope):
            return None
        now, ending = None if self.whole else self._rounds(scope), Fraction(2)
        if self.whole:
            outlook = yield from self.solving(scope)
            graph, ending = outlook.endings.graph, sum(self._ending(scope)[:2], Fraction(0))
            if not ending:
                return None
            # About half of the states are in play in any round.
            work = graph.size[YOU] * graph.size[FOE] * graph.edge_count * outlook.rounds() / 2
            if work > MAX_STEPS / 2 or outlook.rounds() > _MOST_CHARTED:
                raise RulesError("This fight is too large or too long to chart round by round.")
        last = _MOST_CHARTED if now is None else max(now, _CHARTED_ROUNDS)
        found: dict[Any, list[Standing]] = {}
        lines: dict[str, list[Fraction]] = {}
        for label, curve in self.lines.items():
            assert scope.action is not None
            if (key := tuple(curve.suppose.items())) not in found:
                supposed = scope.having(supposed_values(curve.suppose, scope, scope.action)) if key else scope
                found[key] = []
                with suppress(TooLargeToSolve):
                    for standing in islice(self._standings(supposed), last + 1):
                        found[key].append(standing)
                        if sum(standing) > 0.99 * ending:
                            break
                        yield 0
            line = [self._shown(curve.shows, each) for each in found[key]]
            if line and line not in lines.values():
                lines[scope.fill(label)] = line
        places = list(range(max(map(len, lines.values()), default=0)))
        return Curves(scope.fill(self.chart), "Round", places, lines, now) if lines else None

    def _shown(self, shows: str, standing: Standing) -> Fraction:
        chance = {"wins_in_time": standing.won, "loses_in_time": standing.lost}.get(shows, 1 - standing.lost)
        return min(_NEARLY, chance) if self.whole else chance

    def explain(self, scope: Scope) -> Explanation:
        explanation, rules = Explanation(), self.rules(scope)
        for side, whose in ((YOU, "Your"), (FOE, "The foe's")):
            battle = rules.entered((side, 1 - side))
            if self.whole:
                rules.lapse(battle, side, "turn_start")
            scene = rules.cast.scene(battle, side, 1 - side)
            offer = scene.on_turn((), battle.states[side].spent)[0]
            if self.whole and offer.outcomes.mean_harm > 0:
                hurts = Fraction(
                    sum([ways for _, harm, ways in offer.outcomes if harm[1] > 0]), offer.outcomes.total
                )
                told = (
                    f"{whose} first attack does harm {percent(hurts)} of the time, and takes off "
                    f"{decimal(offer.outcomes.mean_harm)} hit points on average, counting misses."
                )
                explanation.steps.append(in_games_words(scope.ruleset, told))
            elif not self.whole and side == YOU and offer.option and (attempt := scene.attempt(offer.option)):
                explanation = attempt.explain()
        if self.working:
            explanation.steps.append(scope.fill(in_games_words(scope.ruleset, self.working)))
        return explanation
