"""Each fighter's attacks in a duel. The foe's are yours with `you.` and `foe.` changed over."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..engine import Attempt
from ..errors import RulesError
from ..inputs import RULING, default_text, read_value, swap_side
from ..kinds.damage import Weapon
from ..kinds.opposed_attack import OpposedAttack
from ..model import Action, Input
from ..scope import Scope
from .duel_phases import Attacker, Reply
from .duel_solver import Blow

if TYPE_CHECKING:
    from .duel import Duel

MAX_ATTACKS = 20
MAX_HP = 300
MAX_ARMOR = 60
TOO_LARGE = "That duel is too large to solve. Lower the hit points, the armor or the number of attacks."


def _inputs(scope: Scope) -> dict[str, Input]:
    return scope.action.inputs if scope.action else {}


def _owner(name: str, spec: Input) -> str:
    return name.partition(".")[0] if swap_side(name) != name else spec.belongs_to


def mirrored(scope: Scope) -> Scope:
    """An input that only one fighter has is at its default for the other."""
    inputs, changes = _inputs(scope), {}
    for name, spec in inputs.items():
        if swap_side(name) in inputs.keys() - {name}:
            changes[name] = scope[swap_side(name)]
        elif _owner(name, spec):
            changes[name] = read_value(spec, default_text(spec))
    return scope.having(changes)


def unpaired_notes(scope: Scope, attack: Action) -> list[str]:
    """What becomes of the attack's inputs that the two fighters don't each have."""
    inputs, notes = _inputs(scope), []
    for name, spec in inputs.items():
        if (
            name in attack.inputs
            and not name.startswith(RULING)
            and swap_side(name) not in inputs.keys() - {name}
        ):
            reach = {
                "you": "is yours alone. The foe has its default.",
                "foe": "is the foe's alone. You have its default.",
                "": "applies to both fighters' attacks.",
            }[_owner(name, spec)]
            notes.append(f"“{scope.fill(spec.label)}” {reach}")
    return notes


class Side:
    """The attacks of whoever is `you` in a scope."""

    def __init__(self, slots: "Duel", scope: Scope) -> None:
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

    def beyond_the_model(self, other: "Side") -> Iterator[str]:
        """A blow's odds are worked out once, so they must not rest on anything that the fight changes."""
        roll, scope, _ = self._attack(frozenset())
        assert scope.action is not None
        start = f"The duel can't follow these rules: {scope.fill(scope.action.title)}"
        if scope.number(roll.times) != 1:
            yield f"{start} makes several attacks in one roll, and the duel counts them itself."
        rolled = scope.names_behind(roll.formulas())
        if "attack_number" in rolled and self.attacks > 1:
            yield f"{start} depends on how many attacks came before."
        read = rolled | scope.names_behind(scope.action.forbidden.values())
        read |= self.scope.names_behind(self.slots.formulas())
        found = read & {*self._harmed(), *map(swap_side, other._harmed())}
        statuses = {swap_side(name) for each in self.slots.statuses.values() for name in each.attack.suppose}
        can_arise = self._lets_a_status_attack() or other._lets_a_status_attack()
        found |= {name for name in rolled & statuses if can_arise or scope[name]}
        inputs = _inputs(self.scope) | scope.action.inputs
        for name in sorted(found & inputs.keys()):
            yield f"{start} depends on “{scope.fill(inputs[name].label)}”, which changes in a fight."

    def _harmed(self) -> set[str]:
        """The names behind what these attacks lower."""
        roll, scope, weapon = self._attack(frozenset())
        armor = [roll.damage.armor] if roll.damage and weapon.wears else []
        return self.scope.names_behind([self.slots.hp]) | scope.names_behind(armor)

    def _lets_a_status_attack(self) -> bool:
        """Whether the target's effect can lead to an attack by someone who has a status."""
        reply = self.reply(frozenset())
        return bool(reply and (reply.counterattack or (reply.status and not reply.ends_turn)))

    def blow(self, statuses: frozenset[str]) -> Blow:
        if statuses not in self._blows:
            roll, scope, weapon = self._attack(statuses)
            if (weapon.dice.max - weapon.dice.min) * (self.armor + 1 if weapon.wears else 1) > 20_000:
                raise RulesError(TOO_LARGE)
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
