"""Two fighters trade opposed attacks until one drops."""

from collections.abc import Generator, Iterator
from dataclasses import field
from fractions import Fraction
from typing import Annotated, ClassVar

from ..engine import Attempt
from ..errors import RulesError, suggest
from ..figures import decimal, percent
from ..inputs import swap_side
from ..kinds import Curves, Explanation, Roll, Table
from ..kinds.damage import Weapon
from ..kinds.opposed_attack import OpposedAttack
from ..model import FlagSlot, Gives, NumberSlot, Ruleset, Step
from ..records import record
from ..result import Amount
from ..scope import Scope
from . import duel_solver
from .duel_phases import Attacker, Reply, lay_out
from .duel_solver import Blow, Fight, Outcome

SIDES = ("you", "foe")
MAX_ATTACKS = 20
MAX_PHASES = 100
MAX_HP = 300
MAX_ARMOR = 60
MAX_PRODUCTS = 8_000_000_000
MAX_BLOWS = 1_500_000
#: The chart by round costs a whole solution for each round, so it stops at this work, or this many rounds.
_CHART_PRODUCTS = 150_000_000
_CHART_ROUNDS = 30
_REMEMBERED = 24
_TOO_LARGE = "That duel is too large to solve. Lower the hit points, the armor or the number of attacks."

#: Many inputs and rulings leave a fight as it was, so its solution is kept.
_solved: dict[Fight, Outcome] = {}


@record
class Status:
    """It lasts until the next turn of whoever has it. Written as if that were the foe."""

    #: The attack again, with what this status changes as its `suppose`.
    attack: Step
    loses_turn: FlagSlot = "false"
    #: Whether a critical defense still has its effect.
    allows_effect: FlagSlot = "true"


@record
class Effect:
    """What the foe's critical defense does to you. The first whose `when` holds applies."""

    when: FlagSlot
    #: One of the statuses.
    causes: str = ""
    ends_turn: FlagSlot = "false"
    #: The defender makes one attack, against which a critical defense has no effect.
    counterattack: FlagSlot = "false"
    #: The status applies to that attack too.
    status_first: FlagSlot = "true"


@record
class Duel(Roll):
    """The slots are written for your attacks on the foe. The foe's use the same, with sides swapped."""

    KIND = "duel"
    FACTS: ClassVar = ({"win": "flag", "lose": "flag"},)
    OPEN_FACTS = ("rounds",)
    EXACT = False

    #: It reads a roll of the kind `opposed_attack`.
    attack: Step
    #: The target's.
    hp: NumberSlot
    attacks: NumberSlot = "1"
    #: How often the target can defend in a round, before it has the `exhausted` status.
    defenses: NumberSlot = "1"
    exhausted: str = ""
    statuses: dict[str, Status] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    first: Annotated[str, Gives("word", SIDES)] = "you"

    def faults(self, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
        if action := ruleset.actions.get(self.attack.action):
            roll = action.rolls.get(self.attack.reads)
            if not isinstance(roll, OpposedAttack) or roll.damage is None:
                yield (
                    "attack",
                    f"`reads` must name a roll of {action.id} that is an opposed_attack with damage.",
                )
        named = [
            ("exhausted", self.exhausted),
            *(("effects", effect.causes) for effect in self.effects.values()),
        ]
        for slot, name in named:
            if name and name not in self.statuses:
                yield slot, f"There is no status “{name}”. {suggest(name, self.statuses)}"

    def refusals(self, scope: Scope) -> list[str]:
        return Attempt.of_step(self.attack, scope).refusals()

    def _sides(self, scope: Scope) -> "list[_Side]":
        if id(self) not in scope.memo:
            names = scope.action.inputs if scope.action else {}
            mirror = scope.having(
                {name: scope[swap_side(name)] for name in names if swap_side(name) in names}
            )
            scope.memo[id(self)] = [_Side(self, scope), _Side(self, mirror)]
        sides: list[_Side] = scope.memo[id(self)]
        return sides

    def _fight(self, scope: Scope) -> Fight:
        yours, theirs = self._sides(scope)
        phases = lay_out([yours.attacker(), theirs.attacker()], SIDES.index(scope.word(self.first, SIDES)))
        fight = Fight((theirs.hp, yours.hp), (theirs.armor, yours.armor), phases)
        products, blows = duel_solver.work(fight)
        if products > MAX_PRODUCTS or blows > MAX_BLOWS or len(phases) > MAX_PHASES:
            raise RulesError(_TOO_LARGE)
        return fight

    def progress(self, scope: Scope) -> Iterator[float]:
        if (id(self), "outcome") in scope.memo:
            return
        fight = self._fight(scope)
        outcome = _solved.pop(fight, None) or (yield from duel_solver.solve(fight))
        _solved[fight] = scope.memo[id(self), "outcome"] = outcome
        if len(_solved) > _REMEMBERED:
            del _solved[next(iter(_solved))]

    def _outcome(self, scope: Scope) -> Outcome:
        for _ in self.progress(scope):
            pass
        outcome: Outcome = scope.memo[id(self), "outcome"]
        return outcome

    def table(self, scope: Scope, group: int) -> Table:
        # Each float becomes a weight with nothing rounded off, so that a tiny chance stays above 0%.
        chances = [Fraction(max(0.0, chance)) for chance in self._outcome(scope)[:3]]
        scale = max(chance.denominator for chance in chances)
        rows = ((True, False), (False, True), (False, False))
        return {row: int(chance * scale) for row, chance in zip(rows, chances, strict=True)}

    def open_amount(self, scope: Scope, fact: str) -> Amount | None:
        outcome = self._outcome(scope)
        return None if outcome.stalemate else Amount(Fraction(outcome.rounds), None)

    def curves(self, scope: Scope) -> Generator[float, None, Curves | None]:
        fight, final = self._fight(scope), self._outcome(scope)
        rounds = min(_CHART_ROUNDS, _CHART_PRODUCTS // duel_solver.work(fight)[0])
        if not final.win + final.lose:
            return None
        if rounds < final.rounds:
            raise RulesError("This duel is too large or too long to chart round by round.")
        won, lost = [Fraction(0)], [Fraction(0)]
        # Rounding must not turn "nearly" into "always".
        most = 1 - Fraction(1, 10**15)
        for step in duel_solver.round_by_round(fight):
            if not isinstance(step, Outcome):
                yield step
                continue
            won.append(min(most, won[-1] + Fraction(step.win)))
            lost.append(min(most, lost[-1] + Fraction(step.lose)))
            if len(won) > rounds or won[-1] + lost[-1] > 0.99 * (final.win + final.lose):
                break
        lines = {"You have won": won, "You have lost": lost}
        return Curves("By the end of each round", "Round", list(range(len(won))), lines)

    def explain(self, scope: Scope) -> Explanation:
        explanation = Explanation()
        for whose, side in zip(("Your", "The foe's"), self._sides(scope), strict=True):
            blow = side.blow(frozenset())
            harms = blow.harms[-1]
            lands = Fraction(round(sum(chance for _, _, chance in harms), 12))
            damage = Fraction(sum(damage * chance for _, damage, chance in harms))
            wear = " Its critical hits wear the armor down." if any(wear for wear, _, _ in harms) else ""
            explanation.steps.append(
                f"{whose} first attack lands {percent(lands)} of the time, and takes off "
                f"{decimal(damage)} hit points on average, counting misses." + wear
            )
            if not any(wear or damage for wear, damage, _ in harms):
                explanation.why.append(f"{whose} attacks can't do any harm.")
        explanation.steps.append(
            "Every combination of hit points, armor, statuses and whose attack it is gets its chance of "
            "coming about. Nothing is simulated, and no fight is cut short."
        )
        return explanation


class _Side:
    """The attacks of whoever is `you` in a scope."""

    def __init__(self, slots: Duel, scope: Scope) -> None:
        self.slots, self.scope = slots, scope
        self._blows: dict[frozenset[str], Blow] = {}
        self.hp, self.attacks = scope.number(slots.hp), scope.number(slots.attacks)
        self.armor = self._attack(frozenset())[2].armor
        for what, value, least, most in (
            ("hit points", self.hp, 1, MAX_HP),
            ("attacks", self.attacks, 0, MAX_ATTACKS),
            ("armor", self.armor, 0, MAX_ARMOR),
        ):
            if not least <= value <= most:
                raise RulesError(f"A duel is solved for {least} to {most} {what}, not {value}.")

    def _attack(self, statuses: frozenset[str]) -> tuple[OpposedAttack, Scope, Weapon]:
        changes = {
            name: self.scope.value(formula)
            for status, slots in self.slots.statuses.items()
            if status in statuses
            for name, formula in slots.attack.suppose.items()
        }
        attempt = Attempt.of_step(self.slots.attack, self.scope, changes)
        roll: OpposedAttack = attempt.action.rolls[self.slots.attack.reads]
        assert roll.damage is not None
        return roll, attempt.scope, Weapon(roll.damage, attempt.scope)

    def blow(self, statuses: frozenset[str]) -> Blow:
        if statuses not in self._blows:
            roll, scope, weapon = self._attack(statuses)
            if (weapon.dice.max - weapon.dice.min) * (self.armor + 1 if weapon.wears else 1) > 20_000:
                raise RulesError(_TOO_LARGE)
            exchange = roll.exchange(scope)
            ways = sum(exchange)
            harms = tuple(
                self._harms(weapon, armor, exchange.hit, exchange.critical, ways)
                for armor in range(self.armor + 1)
            )
            self._blows[statuses] = Blow(exchange.miss / ways, exchange.critical_defense / ways, harms)
        return self._blows[statuses]

    def _harms(
        self, weapon: Weapon, armor: int, hits: int, criticals: int, ways: int
    ) -> tuple[tuple[int, int, float], ...]:
        found = weapon.blow(0, hits, criticals, armor)
        scale = sum(harm.ways for harm in found) * ways
        chances: dict[tuple[int, int], float] = {}
        for harm in found:
            for damage, weight in harm.damage.weights.items():
                key = harm.wear, min(self.hp, max(0, damage))
                chance = harm.ways * weight * (hits + criticals) / (scale * harm.damage.total)
                chances[key] = chances.get(key, 0.0) + chance
        return tuple((wear, damage, chance) for (wear, damage), chance in chances.items())

    def reply(self, statuses: frozenset[str]) -> Reply | None:
        flag = self.scope.flag
        if not all(flag(self.slots.statuses[status].allows_effect) for status in statuses):
            return None
        effect = next((effect for effect in self.slots.effects.values() if flag(effect.when)), None)
        if effect is None:
            return None
        return Reply(
            effect.causes, flag(effect.ends_turn), flag(effect.counterattack), flag(effect.status_first)
        )

    def attacker(self) -> Attacker:
        slots = self.slots
        costly = frozenset(
            name for name, status in slots.statuses.items() if self.scope.flag(status.loses_turn)
        )
        return Attacker(
            self.attacks, self.scope.number(slots.defenses), slots.exhausted, self.blow, self.reply, costly
        )
