"""One line for each move of a turn, and the inputs that they all share."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ...errors import InputError, RulesError
from ...language.battles import Move
from ...language.inputs import RULING, as_text, default_text, read_inputs, read_value
from ...language.model import Action, Effect, Input, Ruleset
from ...language.scope import Scope
from ...language.seats import FOE, YOU, key_meaning, seat_of, side_of
from ...language.surroundings import SURROUNDINGS
from ...records import kept_with, replace
from ..attempt import Attempt, battle_of
from ..battle.creature.abilities import Ability, slots_of
from ..battle.creature.sheets import Option
from ..battle.questions.seated import Seated, Table
from ..compare import Contenders, compare_action, groups, members

if TYPE_CHECKING:
    from ..battle.questions.roll import BattleRoll


class Line(NamedTuple):
    #: Its action's id. Any other move of the fight has ":" and its name added.
    key: str
    #: For a move that has none, the fight.
    action: Action
    #: The id of its group on the page.
    group: str
    #: Its name in the fight. Empty if the fight has no such move.
    move: str = ""
    #: Set where the line is not simply its action's page, so that what the move supposes counts.
    variant: Move | None = None
    #: Set for one of the creature's own abilities.
    option: Option | None = None

    def title(self, ruleset: Ruleset) -> str:
        label = (self.variant and self.variant.label) or self.action.title
        return self.move if self.option else Scope(ruleset, self.action).fill(label)

    @property
    def has_odds(self) -> bool:
        """Its action's page can show them."""
        return self.variant is None or bool(self.variant.action and not self.variant.swap)

    def is_the_fights(self, ruleset: Ruleset) -> bool:
        """Its result is not just its action's, so the fight must apply it."""
        return bool(self.option or (self.variant and differs_in_effect(ruleset, self.variant)))

    @property
    def page(self) -> str:
        """The action or the term that has its rule."""
        return (not self.has_odds and self.variant and self.variant.rule) or self.action.id


def differs_in_effect(ruleset: Ruleset, move: Move) -> bool:
    """From its action, as far as the table can tell: it keeps none of the fight's own conditions."""
    adds = any(
        replace(each, when="true", set={}) != Effect() or each.set.keys() & ruleset.state.keys()
        for each in move.also.values()
    )
    return bool(adds or not move.action or move.effects is not None or move.then or move.swap)


def _only_variant(ruleset: Ruleset, action: Action, move: Move) -> Move | None:
    """For an action's only move. Its line stays the whole action, in the situation that the move supposes."""
    situation = {
        name: formula
        for name, formula in move.suppose.items()
        if (spec := action.inputs.get(name)) and not seat_of(ruleset, name, spec) and not move.one_of
    }
    return (
        replace(move, label="", suppose=situation) if situation or differs_in_effect(ruleset, move) else None
    )


def game_fight(ruleset: Ruleset) -> "tuple[Action, BattleRoll] | None":
    combat = battle_of(ruleset)
    return combat if combat and combat[1].gives_advice else None


def lines_of(ruleset: Ruleset) -> list[Line]:
    """Those that every creature has."""
    combat, found = battle_of(ruleset), []
    moves = combat[1].moves if combat else {}
    following = {name for move in moves.values() for name in move.then}
    on_turn = {name: move for name, move in moves.items() if not move.at and name not in following}
    for group_id, group in groups(ruleset).items():
        for action in members(ruleset, group):
            own = [(name, move) for name, move in on_turn.items() if move.action == action.id]
            found += [
                Line(
                    f"{action.id}:{name}" if at else action.id,
                    action,
                    group_id,
                    name,
                    move if own[1:] else _only_variant(ruleset, action, move),
                )
                for at, (name, move) in enumerate(own)
            ] or [Line(action.id, action, group_id)]
    # A move that isn't among the compared actions may still be the best one.
    for name, move in on_turn.items() if combat and found else ():
        if combat and all(line.move != name for line in found):
            action = ruleset.actions.get(move.action, combat[0])
            found.append(Line(f"{action.id}:{name}", action, found[-1].group, name, move))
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
                inputs[name] = replace(inputs[name], default=spec.default, help=spec.help)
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
    lines = lines_of(ruleset)
    asked = {
        name
        for line in lines
        for name in line.action.inputs
        if line.has_odds and not (line.variant and name in line.variant.suppose)
    }
    for line in lines:
        for name, formula in line.variant.suppose.items() if line.variant else ():
            if name in asked and name not in found:
                continue
            found.setdefault(name, []).extend([formula] if formula in inputs else [])
    return {name: others for name, others in found.items() if name in inputs.keys() - ruleset.inputs}


def entry_of(spec: Input, whole: Any) -> str:
    """What an input shows of the creature's number that it is the `same_as`. Empty if that has nothing."""
    if isinstance(whole, tuple) and spec.type == "number":
        return as_text(sorted(whole)[spec.entry - 1 : spec.entry])
    return as_text(whole)


class ThisTurn:
    """Every line's attempt, from one set of inputs as typed."""

    def __init__(self, ruleset: Ruleset, given: Mapping[str, str], table: Table | None = None) -> None:
        self.ruleset, self.action, self.table = ruleset, turn_action(ruleset), table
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
        self.seated = Seated(self.scope, table=table)
        ended = self.seated.changed(self.seated.as_your_turn_starts()) if game_fight(ruleset) else {}
        #: What has ended by the time that you move, each with what it goes back to.
        self.ended = {name: as_text(value) for name, value in ended.items()}
        self.contenders = Contenders(ruleset, {name: self.ended.get(name, typed[name]) for name in compared})
        common = lines_of(ruleset)
        #: Riders, reactions and the like are among them, though they are no moves of a turn.
        self.abilities = self._abilities(common) if common else []
        self.lines = [*[line for line in self.abilities if self._is_a_move(line)], *common]

    @cached_property
    def _fight(self) -> Seated | None:
        """None if it can't be set up, which the ranking and the danger then tell of."""
        if combat := battle_of(self.ruleset):
            with suppress(RulesError):
                return Seated(self.combat(combat[0]).scope, combat[1].moves, self.table)
        return None

    def _abilities(self, common: list[Line]) -> list[Line]:
        """Each stands in its action's group, or else in the first."""
        if not self.typed.get(f"you.{key_meaning(self.ruleset, 'abilities')}") or not self._fight:
            return []
        fight = self._fight.page.action
        assert fight is not None
        groups = {line.action.id: line.group for line in common if line.has_odds}
        return [
            Line(f":{name}", action, groups.get(action.id, common[0].group), name, option.move, option)
            for name, option in self._fight.rules.sheets[YOU].options.items()
            if option.ability and (action := option.action or fight)
        ]

    def _is_a_move(self, line: Line) -> bool:
        """A spell is listed at the slots worth picking from, or if it has none left, once.

        Outside its turn, only a spell or a use that follows a hit has a line, so that it can be spent.
        """
        assert line.option is not None and line.option.ability is not None and self._fight is not None
        at, casting = line.option.at, line.option.ability.casting
        if not casting:
            return not at or (at == "hitting" and line.option.ability.lasts_the_day)
        if casting.is_part:
            return False
        sheet = self._fight.rules.sheets[YOU]
        names = tuple([name for name, each in sheet.options.items() if each.at == at])
        usable = sheet.usable(names if at else sheet.on_turn, self._fight.battle.states[YOU].spent)
        cast_now = {ability.listed_as for name in usable if (ability := sheet.options[name].ability)}
        return line.move in usable or (line.move == casting.name and casting.name not in cast_now)

    def mean_harm(self, line: Line) -> Fraction | None:
        """Of an ability that makes others."""
        fight = self._fight
        offer = fight.scene(fight.as_your_turn_starts()).offer(line.move) if fight else None
        return offer.mean_harm if offer else None

    def uses_left(self, ability: Ability) -> int:
        spent = self._fight.battle.states[YOU].spent if self._fight else ()
        return max(0, (ability.uses or 0) - spent.count(ability.spends))

    def given_to(self, action: Action) -> dict[str, str]:
        return {name: self.typed[name] for name in action.inputs if name in self.typed}

    def given_for(self, line: Line) -> dict[str, str]:
        """The inputs of the line's own page."""
        given = {name: self.ended.get(name, text) for name, text in self.given_to(line.action).items()}
        if line.variant and line.has_odds and (fight := battle_of(self.ruleset)):
            scope = Scope(self.ruleset, fight[0], self.values)
            given |= {name: as_text(scope.value(formula)) for name, formula in line.variant.suppose.items()}
        if line.option and line.option.helps_ally:  # its odds are for you, and not for the foe
            for name in [name for name in given if name.startswith("foe.")]:
                own, spec = f"you.{name.removeprefix('foe.')}", line.action.inputs[name]
                given[name] = self.ended.get(own, self.typed.get(own, default_text(spec)))
        # As in a battle, an empty slot that is none of the creature's numbers has its action's default.
        for name in slots_of(self.ruleset, line.action).values() if line.option and line.has_odds else ():
            if not side_of(name, spec := line.action.inputs[name]):
                given[name] = default_text(spec)
        return given | {
            name: as_text(each) for name, each in (line.option.filled if line.option else {}).items()
        }

    def attempt(self, line: Line) -> Attempt:
        """For a line that `has_odds`."""
        if line.variant is None:
            return self.contenders.attempts[line.action.id]
        return Attempt.read(self.ruleset, line.action, self.given_for(line))

    def set_aside(self, line: Line) -> list[str]:
        """Why there is no point in it, in the creatures' present state."""
        if line.has_odds:
            names = [*self.ruleset.state, *self.values.keys() & {SURROUNDINGS}]
            scope = self.attempt(line).scope.having({name: self.values[name] for name in names})
            if reasons := scope.reasons(line.action.set_aside):
                return reasons
        has_abilities = self.lines[0].option is not None
        if not (line.move and (has_abilities or not line.has_odds) and (fight := self._fight)):
            return []
        if (option := fight.rules.sheets[YOU].options.get(line.move)) is None:
            return ["This creature's own abilities take its place."]
        if line.has_odds and not line.option:
            return []
        return fight.why_not(fight.as_your_turn_starts(), option, YOU if option.helps_ally else FOE)

    def combat(self, action: Action, changes: Mapping[str, str] = {}) -> Attempt:
        """The game's fight or duel, which may take less than this page does."""
        try:
            known = {name: text for name, text in changes.items() if name in action.inputs}
            return Attempt.read(self.ruleset, action, self.given_to(action) | known)
        except InputError as error:
            name, fault = next(iter(error.faults.items()))
            raise RulesError(f"{self.scope.fill(action.inputs[name].label)}: {fault}") from None
