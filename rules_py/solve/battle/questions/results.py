"""What an action does to the creatures, once the player has rolled it."""

from collections.abc import Mapping
from typing import Any

from ....errors import InputError, RulesError
from ....language.battles import WHOLE_TURN, BattleSpec, Move
from ....language.inputs import RULING, as_text, default_text, read_inputs, ruling_input
from ....language.model import Action, Input, Ruleset
from ....language.scope import Scope
from ....language.seats import FOE, SIDES, YOU
from ....notation import read_dice
from ....records import replace
from ...attempt import Attempt
from ..cast import Cast
from ..members import page_members
from ..rules import Rules
from ..sheets import main_cost
from ..state import NOBODY, Battle


def carried_inputs(ruleset: Ruleset) -> dict[str, Input]:
    """What a result rests on, whatever its action's own inputs are."""
    return {
        name: spec
        for name, spec in ruleset.inputs.items()
        if name in ruleset.state or spec.means in ("full_health", "surroundings")
    }


class Seated:
    """A page's two creatures, as a battle in which it is your turn."""

    def __init__(self, scope: Scope, moves: Mapping[str, Move] = {}) -> None:
        assert scope.action is not None
        ruleset = scope.ruleset
        inputs = carried_inputs(ruleset) | scope.action.inputs
        self.page = Scope(ruleset, replace(scope.action, inputs=inputs, rolls={}), scope.given)
        spec = BattleSpec(moves=dict(moves), foe_acts=False)
        self.rules = Rules(Cast(self.page, spec, page_members(self.page), capped=False))
        self.battle = self.rules.entered((YOU, FOE))

    def values(self, battle: Battle) -> dict[str, Any]:
        """The state of both, by input."""
        cast, found = self.rules.cast, dict[str, Any]()
        for who, side in enumerate(SIDES):
            own = {key: cast.sheets[who].values[key] for key in cast.conditions.rules}
            own |= cast.conditions.usual | cast.conditions.values(battle.states[who].marks)
            own |= {cast.health: battle.hp[who]} if cast.health else {}
            found |= {f"{side}.{key}": value for key, value in own.items()}
        return {name: value for name, value in found.items() if name in self.page.ruleset.state}

    def changed(self, after: Battle) -> dict[str, Any]:
        before = self.values(self.battle)
        return {name: value for name, value in self.values(after).items() if value != before[name]}

    def ending(self, who: int, moments: tuple[str, ...]) -> dict[str, str]:
        """What ends at these moments of one creature's turn, each with what it goes back to."""
        after = self.battle.copy()
        for moment in moments:
            self.rules.lapse(after, who, moment)
        return {name: as_text(value) for name, value in self.changed(after).items()}


class Rolled:
    """An action with effects. `given` has its inputs, and the state of both creatures."""

    def __init__(self, ruleset: Ruleset, action: Action, given: Mapping[str, str]) -> None:
        usual = {
            RULING + name: default_text(ruling_input(each))
            for name, each in ruleset.rulings.items()
            if each.options
        }
        # A table may hold rulings that the game has since lost.
        known = {name: text for name, text in given.items() if name in usual or not name.startswith(RULING)}
        values = read_inputs(carried_inputs(ruleset) | action.inputs, usual | known, ruleset.rulings)
        self._seated = Seated(Scope(ruleset, action, values), {action.id: Move(action=action.id)})
        cast = self._seated.rules.cast
        #: Its cost is that of a turn, so the result begins one and ends it.
        self._is_turn = not action.off_turn and action.cost in ("", main_cost(ruleset), WHOLE_TURN)
        self._begun = self._seated.battle.copy()
        if self._is_turn:
            self._seated.rules.lapse(self._begun, YOU, "turn_start")
        self.attempt = Attempt(ruleset, action, values | self._seated.changed(self._begun))
        self._effects = cast.asking(cast.sheets[YOU].options[action.id]).effects
        figures = dict.fromkeys(self._effects.figures)
        self._conditions = [name for name in figures if name in action.chances]
        #: The amounts that the player must give.
        self.amounts = [
            name for name in figures if name in action.amounts and self.attempt.figure(name) is not None
        ]

    def cases(self) -> list[list[str]]:
        """Each way in which the roll can fall and change something, as the chances that came true."""
        trees = [self._effects.wanted[self._effects.figures.index(name)] for name in self._conditions]
        rows = self.attempt.together(trees, self._effects.like) if trees else {(): 1}
        found = [
            [name for name, holds in zip(self._conditions, row, strict=True) if holds]
            for row in sorted(rows, reverse=True)
        ]
        # Cases that do the same are one, known by the least that has to come true.
        by_changes: dict[str, list[str]] = {}
        for each in found:
            if (changes := self._apply(dict.fromkeys([*each, *self.amounts], 1))) != self.run_out:
                by_changes[repr(changes)] = min(by_changes.get(repr(changes), each), each, key=len)
        return list(by_changes.values())

    @property
    def run_out(self) -> dict[str, Any]:
        """What changes because you have taken a turn, whatever came of it."""
        return self._finished(self._begun.copy())

    @property
    def can_do_nothing(self) -> bool:
        """Whether a miss or a failure leaves both creatures as they are."""
        return self._apply({}) == self.run_out

    def sure_changes(self) -> dict[str, Any]:
        """Nothing, if any of its effects rests on a roll."""
        return {} if self._effects.figures or self.can_do_nothing else self._apply({})

    def changes(self, came_true: list[str], typed: Mapping[str, str]) -> dict[str, Any]:
        """The parts of the state that change. An amount that only comes off a number may be left empty."""
        figures = dict.fromkeys(came_true, 1)
        faults: dict[str, str | RulesError] = {}
        for name in self.amounts:
            try:
                figures[name] = _amount(typed.get(name, ""))
            except RulesError as error:
                faults[name] = error
        for at, name in enumerate(self.amounts):
            is_needed = at == 0 or self._effects.is_needed_whole(name)
            if (
                not typed.get(name, "").strip()
                and is_needed
                and self._apply(figures | {name: 1}) != self._apply(figures)
            ):
                faults[name] = "Enter the number." if self.can_do_nothing else "Enter the number, or 0."
        if faults:
            raise InputError(faults)
        return self._apply(figures)

    def _apply(self, figures: Mapping[str, int]) -> dict[str, Any]:
        change, harm = self._effects.outcome(self.attempt.scope, self._effects.row_of(figures))
        after = self._begun.copy()
        self._seated.rules.enact(after, (YOU, FOE, NOBODY), change, harm)
        return self._finished(after)

    def _finished(self, battle: Battle) -> dict[str, Any]:
        if self._is_turn:
            self._seated.rules.lapse(battle, YOU, "turn_end")
        return self._seated.changed(battle)


def _amount(text: str) -> int:
    total = read_dice(text).constant if text.strip() else 0
    if total is None:
        raise RulesError("Enter what the dice came to, such as 7 or 4+3.")
    if total < 0:
        raise RulesError("That can't be below 0.")
    return total
