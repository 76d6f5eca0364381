"""The table as a battle in which it is your turn: a page's two creatures, and whoever else is there."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ....errors import RulesError, quote
from ....language.battles import BattleSpec, Move
from ....language.inputs import RULING, as_text, entries_text, read_value, ruling_input
from ....language.model import Action, CountsAs, Input, Ruleset
from ....language.scope import Scope
from ....language.seats import FOE, SIDES, YOU, key_meaning
from ....language.surroundings import BYSTANDER, SURROUNDINGS
from ....records import kept_with, replace
from ..cast import Cast
from ..conditions import with_marks
from ..creature.members import Entrant, Member, creature_inputs, page_members, sided_inputs
from ..creature.sheets import Option
from ..rules import Rules
from ..scenes import Scene
from ..state import NOBODY, Battle
from ..table.edits import Edit, edits_to, table_state


class Table(NamedTuple):
    #: Whoever acts, its target, and then the others. The side YOU is that of the first.
    entrants: Sequence[Entrant]
    #: Between the sides, if the table has been told.
    distance: int | None = None


def _changes(ruleset: Ruleset) -> tuple[CountsAs, ...]:
    return tuple(
        CountsAs(condition=name, input=target, formula=formula)
        for name, condition in ruleset.state.items()
        for target, formula in condition.changes.items()
    )


def carried_inputs(ruleset: Ruleset) -> dict[str, Input]:
    """What a battle on the table rests on, whatever its page's own inputs are."""
    found: dict[str, Input] = kept_with(ruleset, "_carried_inputs")
    if not found:
        formulas = [
            text for each in ruleset.state.values() for text in (each.unless, each.chance, each.held_while)
        ]
        behind = Scope(ruleset, Action(title="", summary="", changes=_changes(ruleset))).names_behind
        read = behind([*formulas, *ruleset.surroundings])
        keys = {name.partition(".")[2] for name in (*read, *ruleset.state) if "." in name}
        for name, spec in ruleset.inputs.items():
            is_read = name in read or name.partition(".")[2] in keys
            if is_read or spec.means in ("full_health", "rank", "surroundings", "endings"):
                found[name] = spec
        found |= {RULING + name: ruling_input(each) for name, each in ruleset.rulings.items() if each.options}
    return found


class Seated:
    def __init__(self, scope: Scope, moves: Mapping[str, Move] = {}, table: Table | None = None) -> None:
        """You have `moves`, and your abilities with them. With no `table`, the page's two are alone."""
        assert scope.action is not None
        ruleset, self.table = scope.ruleset, table
        inputs = carried_inputs(ruleset) | scope.action.inputs
        changes = [each for each in _changes(ruleset) if each.input in carried_inputs(ruleset)]
        changes = list(dict.fromkeys([*scope.action.changes, *changes]))
        action = replace(scope.action, inputs=inputs, changes=tuple(changes), rolls={})
        self.page = Scope(ruleset, action, scope.given)
        #: The conditions that have lost an entry, because its giver has left the table.
        self._abandoned: set[tuple[int, str]] = set()
        members = self._members(table) if table else page_members(self.page)
        # The player applies each move by hand, so nothing here takes itself, and nobody else acts.
        traits, abilities = (key_meaning(ruleset, each) for each in ("traits", "abilities"))
        for who, member in enumerate(members):
            unused = {traits} if who == YOU and moves else {traits, abilities}
            members[who] = member._replace(values={**member.values, **dict.fromkeys(unused - {""}, "")})
        spec = BattleSpec(moves=dict(moves), foe_acts=False)
        self.rules = Rules(Cast(self.page, spec, members, capped=False))
        is_on_page = any(scope.given.get(name) is not None for name in self.rules.cast.distance_inputs)
        distance = table.distance if table and not is_on_page else None
        self.battle = self.rules.entered(range(len(members)), distance)

    def _members(self, table: Table) -> list[Member]:
        """The table has the last word on the state of the two in the seats, and the page on their numbers."""
        page, ruleset = self.page, self.page.ruleset
        assert page.action is not None
        values = [self._values_of(each) for each in table.entrants]
        numbers = {each.id: at for at, each in enumerate(table.entrants)} | {"": NOBODY}
        sources = [self._sources_of(at, each, values[at], numbers) for at, each in enumerate(table.entrants)]
        self.page = page.having(
            {
                name: values[side][key]
                for name, (side, key, spec) in sided_inputs(ruleset, page.action).items()
                if key in values[side]
                and (name in ruleset.state or spec.means == "endings" or name not in page.given)
            }
        )
        for who, seat in enumerate(page_members(self.page)):
            values[who] |= seat.values
        return [
            Member(each.name, each.side, values[at], sources[at], id=each.id)
            for at, each in enumerate(table.entrants)
        ]

    def _values_of(self, entrant: Entrant) -> dict[str, Any]:
        """A fault in a number that can't matter here is left for its creature's own screen to show."""
        ruleset, values = self.page.ruleset, dict[str, Any]()
        assert self.page.action is not None
        for key, spec in creature_inputs(ruleset, self.page.action, entrant.side).items():
            text, rule = entrant.numbers.get(key), ruleset.state.get(f"foe.{key}")
            try:
                if text is not None:
                    values[key] = (
                        0 if rule and rule.health and text.strip() == "0" else read_value(spec, text)
                    )
            except RulesError as error:
                if f"foe.{key}" in carried_inputs(ruleset):
                    raise RulesError(
                        f"{quote(entrant.name)}, {self.page.fill(spec.label)}: {error}"
                    ) from None
        return values

    def _sources_of(
        self, who: int, entrant: Entrant, values: dict[str, Any], numbers: Mapping[str, int]
    ) -> dict[str, list[int]]:
        """Takes out of `values` what was given by someone who has left."""
        found, state = {}, self.page.ruleset.state
        for key in [key for key in values if (rule := state.get(f"foe.{key}")) and rule.has_source]:
            ids, value = list(entrant.sources.get(key) or [""]), values[key]
            if isinstance(value, tuple):
                ids = [*ids, *[""] * len(value)][: len(value)]
                kept = zip(sorted(value), ids, strict=True)
                values[key] = tuple([entry for entry, giver in kept if giver in numbers])
            elif not any(giver in numbers for giver in ids):
                values[key] = Scope(self.page.ruleset)[f"foe.{key}"]
            if any(giver not in numbers for giver in ids):
                self._abandoned.add((who, key))
            found[key] = [numbers[giver] for giver in ids if giver in numbers] or [NOBODY]
        return found

    def values(self, battle: Battle, target: int = FOE) -> dict[str, Any]:
        """The state of you and of a target, by input."""
        return {
            f"{side}.{key}": value
            for side, who in zip(SIDES, (YOU, target), strict=True)
            for key, value in table_state(self.rules.cast, who, battle.states[who], battle.hp[who]).items()
        }

    def changed(self, after: Battle) -> dict[str, Any]:
        """For the page's two, by input."""
        before = self.values(self.battle)
        return {name: value for name, value in self.values(after).items() if value != before[name]}

    def edits(self, after: Battle) -> list[Edit]:
        """For everyone: how the table must change to be as `after`."""
        assert self.table is not None
        return edits_to(self.rules.cast, [each.id for each in self.table.entrants], after, self._abandoned)

    def as_your_turn_starts(self) -> Battle:
        after = self.battle.copy()
        self.rules.lapse(after, YOU, "turn_start")
        return after

    def next_round(self) -> Battle:
        """Everyone else has had a turn, and yours is starting."""
        after = self.battle.copy()
        for who in range(1, len(after.states)):
            self.rules.lapse(after, who, "turn_start")
            self.rules.lapse(after, who, "turn_end")
        self.rules.lapse(after, YOU, "turn_start")
        return after

    def _as_seen(self, battle: Battle) -> Battle:
        """As on a page with no table, each of the two gave the other what has no known giver."""
        seen, sourced = battle.copy(), self.rules.cast.conditions.with_source
        for who in (YOU, FOE):
            marks = [
                mark._replace(source=1 - who) if mark.key in sourced and mark.source == NOBODY else mark
                for mark in battle.states[who].marks
            ]
            seen.states[who] = with_marks(battle.states[who], marks)
        seen.has_sources = True
        return seen

    def bystanders(self, target: int = FOE) -> list[int]:
        return self.rules.cast.surroundings.beside(self.battle, target, YOU)

    def scene(self, battle: Battle, target: int = FOE, third: int = NOBODY) -> Scene:
        return self.rules.cast.scene(self._as_seen(battle), YOU, target, third)

    def surroundings(self, battle: Battle, target: int = FOE, third: int = NOBODY) -> str:
        """The text of the input that brings them to a page. It has only what differs from two alone."""
        ruleset, seen, told = self.page.ruleset, self._as_seen(battle), {}
        if third == NOBODY:
            third = next(iter(self.bystanders(target)), NOBODY)
        alone = Scope(ruleset, None, self.inputs(battle, target) | {SURROUNDINGS: ""})
        for name in ruleset.surroundings:
            value, usual = self.rules.cast.surroundings.value(name, seen, YOU, target, third), alone[name]
            if value != usual and (third != NOBODY or not name.startswith(BYSTANDER)):
                told[name] = as_text(value)
        return entries_text(told)

    def inputs(self, battle: Battle, target: int = FOE) -> dict[str, Any]:
        """The page's, with a target in the foe's seat."""
        cast = self.rules.cast
        numbers = cast.sheets[YOU].values, cast.sheets[target].values
        sided = {name: numbers[side][key] for name, (side, key, _) in cast.sided.items()}
        return {**self.page.given, **sided, **self.values(battle, target)}

    def why_not(self, battle: Battle, option: Option, target: int = FOE) -> list[str]:
        """What keeps a move off offer, apart from its action's own rules."""
        ability = option.ability
        sheet, spent = self.rules.sheets[YOU], battle.states[YOU].spent
        if ability and sheet.is_used_up(ability, spent):
            what = f"level {ability.slot} slot" if ability.slot else "use of it"
            return ["It has to recharge." if ability.recharge else f"No {what} is left."]
        if ability and ability.casting and ability.casting.during and not sheet.usable((option.name,), spent):
            return ["Its spell is not under way."]
        return [] if self.scene(battle, target).view().flag(option.move.when) else ["It doesn't apply now."]
