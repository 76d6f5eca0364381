"""What each creature can do: the game's moves, its own abilities, and its traits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ....errors import RulesError, quote
from ....language.battles import FREE, IF_BEST, NEVER, WHOLE_TURN, BattleSpec, Move
from ....language.formula import parse
from ....language.inputs import default_text, read_value
from ....language.model import Action, Ruleset
from ....language.scope import Scope
from ....language.seats import FOE, YOU, health_key, key_meaning
from ....language.trees import evaluator
from ....records import replace
from ..state import LASTING, State
from .abilities import OTHERS, SELF, Ability, read_abilities, read_traits
from .members import Member, creature_inputs, sided_inputs
from .spells import SPELL

#: The moment of a move that is made only when another names it under `then`.
AFTERWARD = "afterward"
#: The chance of an attack that makes a hit critical.
CRITICAL_HIT = "critical"
#: Starts the note, among a turn's costs, that an action has been taken.
AFTER = "after:"
#: Whom a move is aimed at.
AN_ENEMY, AN_ALLY, ITSELF = range(3)


@dataclass(eq=False)
class Option:
    name: str
    move: Move
    action: Action | None
    cost: str
    #: Empty for what is done on its creature's turn.
    at: str = ""
    #: Where the move doesn't say when a routine makes it.
    routine: str = IF_BEST
    ability: Ability | None = None
    #: Inputs of the action, with the values that this creature gives them.
    filled: Mapping[str, Any] = field(default_factory=dict)
    is_trait: bool = False
    #: The condition without which a trait doesn't run.
    only_with: str = ""
    #: What it adds to what its creature has spent: a use, and the price of a reaction.
    spends: tuple[str, ...] = ()
    #: A second part of the turn that it takes.
    also_costs: str = ""
    #: What it notes among the turn's costs, for the abilities that come `after` it.
    leads_to: str = ""

    @property
    def outcome(self) -> str:
        return (self.ability and self.ability.outcome) or self.move.outcome

    @property
    def use(self) -> str:
        return self.ability.use if self.ability else "best"

    def can_be_aimed_at(self, whom: int) -> bool:
        if not self.helps_ally:
            return whom == AN_ENEMY
        targets = self.ability and self.ability.targets
        return whom != AN_ENEMY and targets != (OTHERS if whom == ITSELF else SELF)

    @property
    def price(self) -> int:
        return self.ability.price if self.ability else 1

    @property
    def helps_ally(self) -> bool:
        return bool(self.action and self.action.targets == "ally")

    def title(self, page: Scope) -> str:
        if self.is_trait and self.action:
            return self.action.title
        return self.name if self.ability else self.move.title(page)


def main_cost(ruleset: Ruleset) -> str:
    return next(iter(ruleset.turn))


def sustaining(ruleset: Ruleset) -> str:
    """The condition of a creature that concentrates. Empty if the game has none."""
    return next((name.partition(".")[2] for name, each in ruleset.state.items() if each.sustains), "")


def usable_actions(ruleset: Ruleset) -> dict[str, Action]:
    return {name: action for name, action in ruleset.actions.items() if action.effects and not action.rolls}


class Sheet:
    """All of a creature that a battle never changes. Copies of one creature share it."""

    def __init__(
        self,
        page: Scope,
        spec: BattleSpec,
        member: Member,
        plain_moves: dict[Any, Move],
        *,
        is_alone: bool,
        by_routine: bool,
    ) -> None:
        """`plain_moves` keeps the moves behind abilities and traits, so that all sheets share their odds."""
        assert page.action is not None
        ruleset, self.side, self._plain_moves = page.ruleset, member.side, plain_moves
        specs = creature_inputs(ruleset, page.action, member.side)
        self.values = {
            key: read_value(each, default_text(each))
            for key, each in specs.items()
            if key not in member.values
        } | dict(member.values)
        if (full := key_meaning(ruleset, "full_health")) in self.values and self.values[full] is None:
            self.values[full] = self.values.get(health_key(ruleset)) or None
        self.is_at_back = self.meaning(ruleset, "rank") == "back"
        moves = spec.moves_of(member.side) if spec.foe_acts or member.side != FOE else {}
        try:
            text = self.meaning(ruleset, "abilities") if spec.whole else ""
            self.abilities = read_abilities(ruleset, text or "", usable_actions(ruleset), self.values)
            traits = (
                read_traits(ruleset, self.meaning(ruleset, "traits") or "", is_party=self.side == YOU)
                if spec.whole
                else {}
            )
        except RulesError as error:
            raise RulesError(f"{quote(member.name)}: {error}") from None
        riders = {name for each in self.abilities for name in each.riders}
        own = [self._of_ability(ruleset, moves, each, riders) for each in self.abilities]
        common = list(self._of_moves(page, moves))
        if by_routine:
            common = [
                each
                for each in common
                if ((each.move.routine or each.routine) != NEVER and not self._lacks(page, each.move))
                or each.at
            ]
        can_sustain = any(each.is_sustained for each in self.abilities)
        # One that never concentrates needs no trait for that.
        needless = "" if can_sustain else sustaining(ruleset)
        for each in own:
            if any(each.name == other.name for other in common):
                raise RulesError(f"{quote(member.name)}: give the ability {quote(each.name)} another name.")
        self.options = {
            each.name: each
            for each in (*own, *common, *self._of_traits(ruleset, traits))
            if not (is_alone and each.at in ("dropped", "crushed"))  # its side has lost by then
            if not (needless and each.only_with == needless)
        }
        awaited = {each.after for each in self.abilities}
        for each in self.options.values():
            if each.action and each.action.id in awaited and each.cost == main_cost(ruleset):
                each.leads_to = AFTER + each.action.id
            each.spends = (each.ability.spends,) if each.ability and each.ability.limit is not None else ()
            each.spends += (each.cost,) * each.price if each.at and each.cost in ruleset.turn else ()
            if (ability := each.ability) and ability.casting and ability.is_cast:
                each.spends += (LASTING + each.name,) if ability.casting.lasts else ()
                each.also_costs = SPELL if SPELL in ruleset.turn and ability.casting.level else ""
        # Nobody makes one part alone, where the whole costs the same.
        parts = {
            part
            for each in own
            if each.ability and each.ability.limit is None and not each.at
            for part in each.ability.makes
            if self.options[part].cost == each.cost
        }
        parts |= {each.name for each in self.abilities if each.casting and each.casting.is_part}
        self.on_turn = tuple([name for name, each in self.options.items() if not (each.at or name in parts)])
        possible = [
            each for each in map(self.options.__getitem__, self.on_turn) if not self._lacks(page, each.move)
        ]
        #: Once its main cost is used up, it has nothing left to choose.
        self.ends_with_action = all(
            each.cost in (main_cost(ruleset), WHOLE_TURN) or each.move.before_action for each in possible
        )
        self.helps_allies = any(self.options[name].helps_ally for name in self.on_turn)
        self.moments = {each.at for each in self.options.values()}
        self.unmarked_moments = {each.at for each in self.options.values() if not each.only_with}
        self.has_areas = any(each.area > 1 for each in self.abilities)
        self.readied = [each for each in own if each.ability and each.ability.readies]
        self._due: dict[Any, list[tuple[str, ...]]] = {}
        self._usable: dict[Any, tuple[str, ...]] = {}
        self._limited = [each for each in self.abilities if each.limit is not None]
        made = {name for each in self.abilities for choices in each.parts for name in choices} | riders
        self._limited_parts = [each for each in self._limited if each.name in made]

    def is_used_up(self, ability: Ability, spent: tuple[str, ...]) -> bool:
        return ability.limit is not None and spent.count(ability.spends) >= ability.limit

    def parts_used_up(self, spent: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([each.name for each in self._limited_parts if self.is_used_up(each, spent)])

    def usable(self, names: tuple[str, ...], spent: tuple[str, ...]) -> tuple[str, ...]:
        """Those with a use left. A spell comes at its lowest slot, and at its highest if that is better."""
        if (key := (names, spent)) not in self._usable:
            left: dict[str, list[str]] = {}
            for name in names:
                ability = self.options[name].ability if name in self.options else None
                if ability is None or not (self.is_used_up(ability, spent) or _is_untimely(ability, spent)):
                    left.setdefault(ability.listed_as if ability and ability.slot else name, []).append(name)
            self._usable[key] = tuple(
                [
                    name
                    for each in left.values()
                    for name in dict.fromkeys([each[0], each[-self._grows(each[0])]])
                ]
            )
        return self._usable[key]

    def _grows(self, name: str) -> bool:
        ability = self.options[name].ability if name in self.options else None
        return bool(ability and ability.casting and ability.casting.grows)

    def _lacks(self, page: Scope, move: Move) -> bool:
        """Its `when` starts with a test that these numbers fail, and that no battle can change."""
        assert page.action is not None
        test = parse(move.when).tree
        while test[0] == "and":
            test = test[1]
        sided, state = sided_inputs(page.ruleset, page.action), page.ruleset.state | page.action.state
        changed = {
            *state,
            *page.ruleset.surroundings,
            *[name for each in state.values() for name in each.changes],
        }
        names = page.names_under([test])
        inputs = names & page.inputs.keys()
        if (
            move.IS_FOES
            or names & changed
            or not all(name in sided and sided[name][0] == YOU for name in inputs)
        ):
            return False
        return not evaluator(test, ())(
            page.having({name: self.values[sided[name][1]] for name in inputs}), ()
        )

    def meaning(self, ruleset: Ruleset, meaning: str) -> Any:
        return self.values.get(key_meaning(ruleset, meaning))

    def _of_moves(self, page: Scope, moves: Mapping[str, Move]) -> Iterator[Option]:
        """A creature's abilities take the place of their action's plain move, unless they run out."""
        ruleset = page.ruleset
        replaced = {
            each.action.id
            for each in self.abilities
            if each.action and each.limit is None and not each.at
            if each.cost in ("", each.action.cost or main_cost(ruleset))
        }
        following = {name for move in moves.values() for name in move.then}
        for number, (name, move) in enumerate(moves.items()):
            action, at = ruleset.actions.get(move.action), AFTERWARD if name in following else move.at or ""
            if move.action in replaced and not at:
                continue
            cost = move.cost or (FREE if at else (action and action.cost) or main_cost(ruleset))
            # One move of several is one attack, where the action's own page makes them all.
            is_counted = action and move.one_of in action.inputs and not move.swap
            filled = {move.one_of: 1} if is_counted and move.one_of not in move.suppose else {}
            routine = IF_BEST if at or not number else NEVER
            yield Option(name, move, action, cost, at, routine, None, filled, only_with=move.only_with)

    def _of_ability(
        self, ruleset: Ruleset, moves: Mapping[str, Move], ability: Ability, riders: set[str]
    ) -> Option:
        action = ability.action
        plain = next((each for each in moves.values() if action and each.action == action.id), None)
        if (key := (id(plain), action and action.id)) not in self._plain_moves:
            self._plain_moves[key] = (
                replace(plain, when="true", one_of="", routine="", cost="", at=None, only_with="")
                if plain
                else Move(action=action.id if action else "")
            )
        counted = (plain.one_of or plain.split).replace("foe.", "you.") if plain else ""
        filled = ({counted: 1} if action and counted in action.inputs else {}) | dict(ability.filled)
        at = AFTERWARD if ability.name in riders else ability.at
        cost = ability.cost or (FREE if at else (action and action.cost) or main_cost(ruleset))
        return Option(ability.name, self._plain_moves[key], action, cost, at, ability=ability, filled=filled)

    def _of_traits(self, ruleset: Ruleset, traits: Mapping[str, Mapping[str, Any]]) -> Iterator[Option]:
        for name, filled in traits.items():
            trait = ruleset.traits[name]
            move = self._plain_moves.setdefault(name, Move(outcome=trait.outcome))
            yield Option(
                f"trait:{name}",
                move,
                trait.action,
                FREE,
                trait.at,
                filled=filled,
                is_trait=True,
                only_with=trait.only_with,
            )

    def due_at(
        self, moment: str, state: State, came_true: tuple[str, ...] | None = None
    ) -> list[tuple[str, ...]]:
        """Each of its traits and free abilities by itself, and then the moves of which it picks one."""
        if (key := (moment, state, came_true)) not in self._due:
            found = [
                each
                for each in self.options.values()
                if each.at == moment
                and self.usable((each.name,), state.spent)
                and (came_true is None or each.outcome in came_true)
                if each.use != "never" and (each.use != CRITICAL_HIT or CRITICAL_HIT in (came_true or ()))
                if not each.only_with or any(mark.key == each.only_with for mark in state.marks)
            ]
            alone = [each for each in found if each.is_trait or (each.ability and each.cost == FREE)]
            moves = tuple([each.name for each in found if each not in alone])
            alone.sort(key=lambda each: not each.is_trait)
            by_listing: dict[str, list[str]] = {}
            for each in alone:
                listed = each.ability.listed_as if each.ability and each.ability.slot else each.name
                by_listing.setdefault(listed, []).append(each.name)
            self._due[key] = [*map(tuple, by_listing.values()), *([moves] if moves else [])]
        return self._due[key]


def _is_untimely(ability: Ability, spent: tuple[str, ...]) -> bool:
    """It is a spell that lasts already, or what follows from one that doesn't."""
    if (casting := ability.casting) is None:
        return False
    if casting.during:
        return LASTING + casting.during not in spent
    lasting = [each.removeprefix(LASTING) for each in spent if each.startswith(LASTING)]
    return casting.lasts and any(each.partition(" (level ")[0] == casting.name for each in lasting)
