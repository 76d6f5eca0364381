"""What an action does to the creatures, once the player has rolled it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from ....errors import InputError, RulesError, quote
from ....language.battles import WHOLE_TURN, Move
from ....language.inputs import RULING, default_text, read_inputs
from ....language.model import Action, Ruleset
from ....language.scope import Scope
from ....language.seats import FOE, YOU, key_meaning
from ....language.surroundings import BESIDE, SURROUNDINGS
from ....notation import read_dice
from ...attempt import Attempt
from ..creature.sheets import Option, main_cost
from ..state import NOBODY, Battle
from .seated import Seated, Table, carried_inputs


class Part(NamedTuple):
    """One roll of a move that may have several: a Multiattack's, or an area's."""

    #: One of a fight's moves, or an ability. Empty for the page's own action.
    move: str = ""
    #: The moves that follow it. None for the first part, before they are known.
    rest: Sequence[str] | None = None
    #: The ids of those that its area has caught already.
    caught: Sequence[str] = ()


class Picks(NamedTuple):
    """What the player says beside the dice. A creature goes by its id. If empty, it is the likeliest."""

    #: The inputs that are an `outcome`, as typed.
    inputs: Mapping[str, str] = {}
    target: str = ""
    bystander: str = ""


_WHOLE, _NO_PICKS = Part(), Picks()
#: A low roll and a high one, to see whether an amount can change anything.
_TRIED = (1, 100)


class Rolled:
    """An action with effects, or a `part` of the fight that `action` is. `given` has the page's inputs."""

    def __init__(
        self,
        ruleset: Ruleset,
        action: Action,
        given: Mapping[str, str],
        table: Table | None = None,
        part: Part = _WHOLE,
        picks: Picks = _NO_PICKS,
    ) -> None:
        scope = Scope(ruleset, action, _read(ruleset, action, given, has_table=table is not None))
        fights = [roll.moves for roll in action.rolls.values() if roll.whole and part.move]
        moves = fights[0] if fights else {action.id: Move(action=action.id)}
        self.seated = seated = Seated(scope, moves, table)
        self._ids, self._part = [each.id for each in table.entrants] if table else ["you", "foe"], part
        whole = self._option(part.move or action.id)
        makes = whole.ability.makes if whole.ability else ()
        self.option = option = self._option(makes[0]) if makes else whole
        self._rest = [*(() if part.caught else option.move.then), *makes[1:], *(part.rest or ())]
        self._begun = seated.battle.copy()
        #: What the result that was last asked for brings `on_hit`.
        self._brought: tuple[str, ...] = ()
        #: Its cost is that of a turn, so its first result begins one and ends it.
        self._is_turn = (
            part.rest is None
            and whole.cost in (main_cost(ruleset), WHOLE_TURN)
            and not (option.action and option.action.off_turn)
        )
        if self._is_turn:
            seated.rules.lapse(self._begun, YOU, "turn_start")
        self._used = [] if part.caught else list(dict.fromkeys([whole, option]))

        #: Those whom it may be aimed at, and those whom it may hit instead, by their numbers in the battle.
        self.targets = self._targets()
        self.target = self._picked(picks.target, self.targets)
        self._effects = seated.rules.cast.asking(option).effects
        others = [who for side in seated.battle.standing for who in side if who not in (YOU, self.target)]
        near_first = dict.fromkeys([*seated.bystanders(self.target), *others])
        self.bystanders = list(near_first) if self._effects.has_bystander else []
        self.bystander = self._picked(picks.bystander, self.bystanders)

        inputs = option.action.inputs if option.action else {}
        self.choices = {name: spec for name, spec in inputs.items() if spec.place == "outcome"}
        typed = {name: text for name, text in picks.inputs.items() if name in self.choices}
        self.attempt = self._attempt(action, read_inputs(self.choices, typed))
        #: Why it can't be done. If there is any reason, its result does nothing.
        self.refusals = (self.attempt.refusals() if option.action else []) or [
            reason for each in self._used for reason in seated.why_not(self._begun, each, self.target)
        ]
        if not (self.refusals or option.can_be_aimed_at(seated.rules.whom(YOU, self.target))):
            self.refusals = ["There is nobody else for it to help."]
        figures, rolled = dict.fromkeys(self._effects.figures), self.attempt.action
        self._conditions = [name for name in figures if name in rolled.chances]
        #: The amounts that the player must give.
        self.amounts = [
            name for name in figures if name in rolled.amounts and self.attempt.figure(name) is not None
        ]

    def _option(self, name: str) -> Option:
        options = self.seated.rules.sheets[YOU].options
        if name not in options:
            raise RulesError(f"This creature no longer has {quote(name)}.")
        return options[name]

    def _targets(self) -> list[int]:
        rules, battle = self.seated.rules, self.seated.battle
        if self.option.helps_ally:
            return self._allies(battle, self._part.caught) or [YOU]
        uncaught = [who for who in rules.enemies(battle, YOU) if self._ids[who] not in self._part.caught]
        return uncaught if self._part.caught and uncaught else [FOE]

    def _allies(self, battle: Battle, caught: Sequence[str]) -> list[int]:
        """Those whom it may still help. Healing goes first to the dropped, and then to the most hurt."""
        rules, hp = self.seated.rules, battle.hp
        found = [
            who
            for who in rules.allies(battle, YOU)
            if self.option.can_be_aimed_at(rules.whom(YOU, who)) and self._ids[who] not in caught
        ]
        if not rules.cast.asking(self.option).effects.can_heal:
            return sorted([who for who in found if hp[who] > 0 or not caught], key=lambda who: hp[who] <= 0)
        hurt = [who for who in found if hp[who] < rules.cast.full[who] or not caught]
        return sorted(hurt, key=lambda who: (hp[who] > 0, hp[who] - rules.cast.full[who]))

    def _picked(self, wanted: str, among: Sequence[int]) -> int:
        if wanted and wanted not in [self._ids[who] for who in among]:
            raise RulesError("That creature can no longer be picked. Cancel, and apply this again.")
        return self._ids.index(wanted) if wanted else next(iter(among), NOBODY)

    def _attempt(self, action: Action, picked: Mapping[str, Any]) -> Attempt:
        """For a move with no action, it is the fight's own."""
        seated, who, ruleset = self.seated, (self.target, self.bystander), self.seated.page.ruleset
        if self._part.move:
            scene = seated.scene(self._begun, *who)
            return scene.attempt(self.option, tuple(picked.items())) or Attempt(
                ruleset, action, scene.view().given
            )
        around = {SURROUNDINGS: seated.surroundings(self._begun, *who)} if seated.table else {}
        return Attempt(ruleset, action, seated.inputs(self._begun, self.target) | around | dict(picked))

    def cases(self) -> list[list[str]]:
        """Each way in which the roll can fall and change something, as the chances that came true."""
        if self.refusals:
            return []
        trees = [self._effects.wanted[self._effects.figures.index(name)] for name in self._conditions]
        rows = self.attempt.together(trees, self._effects.like) if trees else {(): 1}
        found = [
            [name for name, holds in zip(self._conditions, row, strict=True) if holds]
            for row in sorted(rows, reverse=True)
        ]
        # Cases that do the same are one, known by the least that has to come true.
        by_ending: dict[Hashable, list[str]] = {}
        for each in found:
            tried = (self._ending(dict.fromkeys(each, 1) | dict.fromkeys(self.amounts, n)) for n in _TRIED)
            if ending := next((one for one in tried if one != self._idle()), None):
                by_ending[ending] = min(by_ending.get(ending, each), each, key=len)
        return list(by_ending.values())

    def matters(self, amount: str, cases: list[list[str]]) -> bool:
        """Whether an amount bears on any of these cases, as things are."""
        others = [dict.fromkeys([*case, *self.amounts], 1) for case in cases]
        return any(
            self._ending(each | {amount: n}) != self._ending(each | {amount: 0})
            for each in others
            for n in _TRIED
        )

    @property
    def can_do_nothing(self) -> bool:
        """Whether a miss or a failure leaves everyone as they are."""
        return self._ending({}) == self._idle()

    def sure_changes(self) -> dict[str, Any]:
        """Nothing, if any of its effects rests on a roll."""
        return {} if self._conditions or self.amounts or self.can_do_nothing else self.changes([], {})

    def changes(self, came_true: list[str], typed: Mapping[str, str]) -> dict[str, Any]:
        """The parts of the state of the page's two that change, by input."""
        return self.seated.changed(self.after(came_true, typed))

    def after(self, came_true: list[str], typed: Mapping[str, str]) -> Battle:
        """An amount that only comes off a number may be left empty, unless it is all that would happen."""
        figures = dict.fromkeys(came_true, 1)
        faults: dict[str, str | RulesError] = {}
        for name in self.amounts:
            try:
                figures[name] = _amount(typed.get(name, ""))
            except RulesError as error:
                faults[name] = error
        ending = self._ending(figures)
        for at, name in enumerate(self.amounts):
            is_needed = (
                at == 0 or self._effects.is_needed_whole(name) or (ending == self._idle() and not faults)
            )
            if (
                not typed.get(name, "").strip()
                and is_needed
                and any(self._ending(figures | {name: n}) != ending for n in _TRIED)
            ):
                faults[name] = "Enter the number." if self.can_do_nothing else "Enter the number, or 0."
        if faults:
            raise InputError(faults)
        self._brought = self._riders(figures)
        return self._apply(figures)

    def distance(self, after: Battle) -> int | None:
        """Between the sides, if the result has changed it."""
        before, now = (
            max(BESIDE, abs(each.places[self.target] - each.places[YOU]))
            for each in (self.seated.battle, after)
        )
        return None if now == before or self.option.helps_ally else now

    @property
    def spent(self) -> dict[str, int]:
        """The abilities of which it spends a use, each with the uses that are then gone."""
        return {
            each.ability.spends: self._begun.states[YOU].spent.count(each.ability.spends) + 1
            for each in self._used
            if each.ability and each.ability.limit is not None and not each.ability.slot
            if not (self.refusals and each is self.option)
        }

    @property
    def lasting(self) -> dict[str, int]:
        """The spell that is now under way, if it is one that lasts, with the level that it was cast at."""
        castings = [each.ability.casting for each in self._used if each.ability and not self.refusals]
        return {each.name: each.level for each in castings if each and each.lasts}

    @property
    def is_casting(self) -> bool:
        """It takes a slot or concentration, or starts what lasts, even if it does nothing else."""
        abilities = [each.ability for each in self._used if each.ability and each.ability.is_cast]
        return not self.refusals and bool(
            self.lasting or any(each.slot or each.is_sustained for each in abilities)
        )

    @property
    def starts_sustaining(self) -> bool:
        abilities = [each.ability for each in self._used if each.ability and not self.refusals]
        return any(each.is_cast and each.is_sustained for each in abilities)

    def _cast(self, battle: Battle) -> None:
        """The table keeps the slots that are spent, and who concentrates, among its conditions."""
        rules, key = self.seated.rules, key_meaning(self.seated.page.ruleset, "slots_spent")
        for option in self._used:
            if option.ability and option.ability.is_cast:
                rules.spend(battle, YOU, option)
                if option.ability.slot and key in rules.conditions.usual:
                    state = battle.states[YOU]
                    levels = (*rules.conditions.values(state.marks).get(key, ()), option.ability.slot)
                    battle.states[YOU] = rules.conditions.edited(state, key, levels, (), NOBODY)

    def next_part(self, after: Battle) -> Part | None:
        caught, ability = [*self._part.caught, self._ids[self.target]], self.option.ability
        enemies = [self._ids[who] for who in self.seated.rules.enemies(after, YOU)]
        # The page's foe is the only target that the next part can be told of.
        if self._brought and self.target == FOE and self._ids[FOE] in enemies:
            riders = [
                name
                for name in self._brought
                if self.seated.scene(after).offer(
                    name, gone=self.seated.rules.sheets[YOU].parts_used_up(after.states[YOU].spent)
                )
            ]
            if riders and ability and (ability.area == 1 or not enemies[1:]):
                return Part(riders[0], [*riders[1:], *self._rest])
        others = self._allies(after, caught) if self.option.helps_ally else set(enemies) - set(caught)
        if ability and len(caught) < ability.area and others and (self._part.caught or not self.refusals):
            return Part(self.option.name, self._rest, caught)
        rest = [name for name in self._rest if not self.seated.why_not(after, self._option(name))]
        return Part(rest[0], rest[1:]) if rest and enemies else None

    def _idle(self) -> Hashable:
        after = self._begun.copy()
        if not self.refusals:
            self._cast(after)
        return self._finished(after).key(), ()

    def _ending(self, figures: Mapping[str, int]) -> Hashable:
        return self._apply(figures).key(), self._riders(figures)

    def _riders(self, figures: Mapping[str, int]) -> tuple[str, ...]:
        ability = self.option.ability
        hits = figures.get(self.option.outcome) and not self.refusals
        return ability.on_hit if ability and hits else ()

    def _apply(self, figures: Mapping[str, int]) -> Battle:
        after = self._begun.copy()
        if not self.refusals:
            self._cast(after)
            change, harm = self._effects.outcome(self.attempt.scope, self._effects.row_of(figures))
            if self.seated.rules.enact(after, (YOU, self.target, self.bystander), change, harm, self.option):
                self.seated.rules.count_out(after)
        return self._finished(after)

    def _finished(self, battle: Battle) -> Battle:
        if self._is_turn:
            self.seated.rules.lapse(battle, YOU, "turn_end")
        return battle


def _read(ruleset: Ruleset, action: Action, given: Mapping[str, str], *, has_table: bool) -> dict[str, Any]:
    inputs = carried_inputs(ruleset) | action.inputs
    usual = {name: default_text(spec) for name, spec in inputs.items() if name.startswith(RULING)}
    # A table may hold rulings that the game has since lost, and Compare has the inputs of other actions.
    known = {name: text for name, text in given.items() if name in inputs}
    left_to_table = ruleset.state if has_table else {}
    return read_inputs(
        inputs, usual | {name: text for name, text in known.items() if name not in left_to_table}
    )


def _amount(text: str) -> int:
    total = read_dice(text).constant if text.strip() else 0
    if total is None:
        raise RulesError("Enter what the dice came to, such as 7 or 4+3.")
    if total < 0:
        raise RulesError("That can't be below 0.")
    return total
