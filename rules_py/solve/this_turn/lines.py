"""One line for each move of a turn, and the inputs that they all share."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from ...errors import InputError, RulesError
from ...language.battles import Move
from ...language.inputs import RULING, as_text, default_text, read_inputs, read_value
from ...language.model import Action, Input, Ruleset
from ...language.scope import Scope
from ...language.seats import YOU
from ...records import kept_with, replace
from ..attempt import Attempt, battle_of
from ..battle.questions.results import Seated
from ..compare import Contenders, compare_action, groups, members

if TYPE_CHECKING:
    from ..battle.questions.roll import BattleRoll


class Line(NamedTuple):
    #: Its action's id. A further move of the same action has ":" and the move's id added.
    key: str
    action: Action
    #: The id of its group on the page.
    group: str
    #: Its id in the fight. Empty if the fight has no such move.
    move: str = ""
    #: Set where the line is not simply its action's page, so that what the move supposes counts.
    variant: Move | None = None

    def title(self, ruleset: Ruleset) -> str:
        return Scope(ruleset, self.action).fill((self.variant and self.variant.label) or self.action.title)


def game_fight(ruleset: Ruleset) -> "tuple[Action, BattleRoll] | None":
    combat = battle_of(ruleset)
    return combat if combat and combat[1].gives_advice else None


def lines_of(ruleset: Ruleset) -> list[Line]:
    fight, found = game_fight(ruleset), []
    for name, group in groups(ruleset).items():
        for action in members(ruleset, group):
            moves = (
                [each for each in fight[1].moves.items() if each[1].action == action.id and not each[1].at]
                if fight
                else []
            )
            found += [
                Line(
                    f"{action.id}:{move}" if at else action.id,
                    action,
                    name,
                    move,
                    slots if moves[1:] else None,
                )
                for at, (move, slots) in enumerate(moves)
            ] or [Line(action.id, action, name)]
    # A move whose action isn't compared may still be the best one.
    for move, slots in fight[1].moves.items() if fight and found else ():
        if slots.action and not slots.at and all(line.move != move for line in found):
            found.append(
                Line(f"{slots.action}:{move}", ruleset.actions[slots.action], found[0].group, move, slots)
            )
    return found


def turn_action(ruleset: Ruleset) -> Action:
    """Has the inputs of the compared actions, of the fight, and of all that a creature carries."""
    kept: dict[str, Action] = kept_with(ruleset, "_turn_action")
    if not kept:
        compared, combat = compare_action(ruleset), battle_of(ruleset)
        inputs = {name: ruleset.inputs[name] for name in ruleset.state}
        inputs |= (combat[0].inputs if combat else {}) | compared.inputs
        for name, spec in combat[0].inputs.items() if combat else ():
            # An action's page may start with what few creatures have, such as a second weapon.
            if (
                name in ruleset.inputs
                and spec.default == ruleset.inputs[name].default != inputs[name].default
            ):
                inputs[name] = spec
        if combat:  # here it is always your turn
            inputs.pop(combat[1].turn, None)
        for name, part in ruleset.state.items():
            if part.health:
                inputs[name] = replace(inputs[name], place="first")
        order = [*ruleset.inputs, *(name for name in inputs if not name.startswith(RULING)), *inputs]
        constants = (combat[0].constants if combat else {}) | compared.constants
        kept[""] = replace(
            compared, constants=constants, inputs={name: inputs[name] for name in order if name in inputs}
        )
    return kept[""]


def stand_ins(ruleset: Ruleset) -> dict[str, list[str]]:
    """The actions' own inputs that say what others say too, each with those others. They get no field."""
    inputs = turn_action(ruleset).inputs
    found = {name: [spec.same_as] for name, spec in inputs.items() if spec.same_as in inputs}
    for line in lines_of(ruleset):
        for name, formula in line.variant.suppose.items() if line.variant else ():
            found.setdefault(name, []).extend([formula] if formula in inputs else [])
    return {name: others for name, others in found.items() if name in inputs.keys() - ruleset.inputs}


def entry_of(spec: Input, whole: Any) -> str:
    """What an input shows of the creature's number that it is the `same_as`. Empty if that has nothing."""
    if isinstance(whole, tuple) and spec.type == "number":
        return as_text(sorted(whole)[spec.entry - 1 : spec.entry])
    return as_text(whole)


class ThisTurn:
    """Every line's attempt, from one set of inputs as typed."""

    def __init__(self, ruleset: Ruleset, given: Mapping[str, str]) -> None:
        self.ruleset, self.action, self.lines = ruleset, turn_action(ruleset), lines_of(ruleset)
        inputs = self.action.inputs
        usual = {name: default_text(spec) for name, spec in inputs.items()}
        self.typed = typed = usual | dict(given)
        self.values = read_inputs(inputs, typed, ruleset.rulings)
        for name, others in stand_ins(ruleset).items():
            # A link may give the action's own input, and not the creature's.
            for other in others if typed[name] != usual[name] else ():
                if typed[other] == usual[other]:
                    typed[other], self.values[other] = typed[name], read_value(inputs[other], typed[name])
            if inputs[name].same_as:
                typed[name] = entry_of(inputs[name], self.values[inputs[name].same_as]) or typed[name]
        compared = compare_action(ruleset).inputs
        self.scope = Scope(ruleset, self.action, self.values)
        #: What has ended by the time that you move, each with what it goes back to.
        self.ended = Seated(self.scope).ending(YOU, ("turn_start",)) if game_fight(ruleset) else {}
        self.contenders = Contenders(ruleset, {name: self.ended.get(name, typed[name]) for name in compared})

    def given_to(self, action: Action) -> dict[str, str]:
        return {name: self.typed[name] for name in action.inputs if name in self.typed}

    def given_for(self, line: Line) -> dict[str, str]:
        """The inputs of the line's own page."""
        given = {name: self.ended.get(name, text) for name, text in self.given_to(line.action).items()}
        if line.variant and (fight := game_fight(self.ruleset)):
            scope = Scope(self.ruleset, fight[0], self.values)
            given |= {name: as_text(scope.value(formula)) for name, formula in line.variant.suppose.items()}
        return given

    def attempt(self, line: Line) -> Attempt:
        if line.variant is None:
            return self.contenders.attempts[line.action.id]
        return Attempt.read(self.ruleset, line.action, self.given_for(line))

    def set_aside(self, attempt: Attempt) -> list[str]:
        """Why there is no point in it, in the creatures' present state."""
        state = {name: self.values[name] for name in self.ruleset.state}
        return attempt.scope.having(state).reasons(attempt.action.set_aside)

    def combat(self, action: Action, changes: Mapping[str, str] = {}) -> Attempt:
        """The game's fight or duel, which may take less than this page does."""
        try:
            known = {name: text for name, text in changes.items() if name in action.inputs}
            return Attempt.read(self.ruleset, action, self.given_to(action) | known)
        except InputError as error:
            name, fault = next(iter(error.faults.items()))
            raise RulesError(f"{self.scope.fill(action.inputs[name].label)}: {fault}") from None
