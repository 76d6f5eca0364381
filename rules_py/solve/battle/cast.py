"""The creatures of one battle, and what its rules read of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from ...errors import RulesError
from ...language.battles import IF_STUCK, NEVER, BattleSpec, Move
from ...language.formula import parse
from ...language.model import Effect
from ...language.scope import Scope
from ...language.seats import FOE, SIDES, YOU, health_key, in_games_words, key_meaning
from ...language.surroundings import BESIDE, CRITICAL, DISTANCE, HARM, MADE
from ...language.trees import Tree, leaves
from ...records import kept_with, replace
from ...wording import decimal
from .asking import Asking
from .conditions import Conditions, with_marks
from .creature.abilities import slot_name
from .creature.members import Member, sided_inputs
from .creature.sheets import AN_ALLY, AN_ENEMY, CRITICAL_HIT, ITSELF, Option, Sheet
from .effects import ACTOR, TARGET, EffectTerms
from .relevance import Relevance
from .scenes import Party, Scene
from .state import LASTING, NOBODY, Battle, Mark, State
from .surroundings import Surroundings
from .table.endings import ENDINGS, with_endings

_OVERKILL = 100


def first_number(scope: Scope, trees: Iterable[Tree]) -> str:
    """The first number input that these formulas rest on, if any."""
    for name in leaves(("list", *trees), "name"):
        if name in scope.inputs and scope.inputs[name].type == "number":
            return name
        if (tree := scope.definition(name)) and (found := first_number(scope, [tree])):
            return found
    return ""


def _effects_of(options: Iterable[Option]) -> Iterator[Effect]:
    for each in options:
        inherited = each.action.effects if each.action and each.move.effects is None else each.move.effects
        yield from ((inherited or {}) | each.move.also).values()


class Cast:
    def __init__(
        self,
        page: Scope,
        spec: BattleSpec,
        members: Sequence[Member],
        *,
        capped: bool = True,
        by_routine: bool = False,
    ) -> None:
        """Unless harm is `capped`, it is followed past the most hit points that anyone has.

        Where all play `by_routine`, the moves that no routine makes are left out.
        """
        self._by_routine = by_routine
        assert page.action is not None
        self.page, self.spec, self.members = page, spec, members
        self.conditions, self.sided = Conditions(page), sided_inputs(page.ruleset, page.action)
        self.changed_here = [
            name for each in page.action.state.values() for name in each.changes if name in self.sided
        ]
        self.made_input = spec.made if spec.made in page.inputs else ""
        self.distance_inputs = [name for name, each in page.inputs.items() if each.means == "distance"]
        #: How far apart the page has the two sides.
        given = [page.optional_number(name) for name in self.distance_inputs]
        self.distance = next((each for each in given if each is not None), BESIDE)
        goal = first_number(page, [parse(spec.health).tree]) if spec.health else ""
        #: The key of the hit points. They may instead be an input of the page that belongs to neither side.
        self.health = (
            self.sided[goal][1] if goal in self.sided else "" if spec.health else health_key(page.ruleset)
        )
        self._goal_input = "" if goal in self.sided else goal
        self.sides = [[at for at, each in enumerate(members) if each.side == side] for side in (YOU, FOE)]
        #: The conditions that take a creature out of the fight.
        self.flights = {key for key, each in self.conditions.rules.items() if each.flees and spec.whole}
        self.sheets = self._sheets()
        self.can_act = cache(self._may_act)
        self.surroundings = Surroundings(self.sheets, self.conditions, page, self.can_act)
        self.hp = [self._hp_of(sheet, member) for sheet, member in zip(self.sheets, members, strict=True)]
        self._left_out = {
            sheet: member.values.get(self.health, 0) - hp if spec.health else 0
            for sheet, member, hp in zip(self.sheets, members, self.hp, strict=True)
        }
        self.options = [each for sheet in dict.fromkeys(self.sheets) for each in sheet.options.values()]
        self.full = self._full_hp()
        has_last_gasps = any(each.at == "dropping" for each in self.options)
        awaited = [each.outcome for each in self.options if each.at in ("hitting", "being_hit")]
        awaited += [
            CRITICAL_HIT
            for each in self.options
            if each.use == CRITICAL_HIT or (each.at == "hitting" and each.ability and each.ability.slot)
        ]
        awaited += [each.outcome for each in self.options if each.ability and each.ability.on_hit]
        # What keeps a creature from dropping may read how hard it was hit.
        beyond = max(self.full) if any(each.at == "crushed" for each in self.options) else 0
        most = max(self.full) + max(beyond, _OVERKILL * has_last_gasps) if capped else None
        self._reading = EffectTerms(
            self.conditions, self.health, most, spec.whole, tuple(dict.fromkeys(awaited))
        )
        self._askings: dict[tuple[int, int], Asking] = {}
        #: For each side, the keys that some rule reads or sets. And the names that belong to neither.
        self.read: tuple[set[str], set[str]] = set(), set()
        self.names: set[str] = set()
        #: Hit points that only a trait reads make scenes of their own only while it is due.
        self._traits_reading_hp: dict[str, set[int]] = {}
        self._find_what_is_read()
        self.reads_hp = [self._reads_hp(side) for side in (YOU, FOE)]
        self._facts = [
            name
            for name in (DISTANCE, MADE, HARM, CRITICAL, *page.ruleset.surroundings)
            if name in self.names
        ]
        self._facts = list(dict.fromkeys(self._facts))
        self._has_swaps = any(each.move.swap or each.move.IS_FOES for each in self.options)
        self._settling = self.surroundings.settling(self._facts, both_ways=self._has_swaps)
        self._scenes: dict[Any, Scene] = {}
        relevance = Relevance(self)
        self.relevant_to, self.behind_the_turn = cache(relevance.of), relevance.of_the_turn
        #: What scenes have worked out, under all that is relevant to it.
        self.known: dict[Any, Any] = {}

    def _sheets(self) -> list[Sheet]:
        plain_moves: dict[Any, Move] = self.page.shared.setdefault("plain_moves", {})
        made: list[tuple[Any, Sheet]] = []
        passing = {*self.conditions.usual, key_meaning(self.page.ruleset, ENDINGS)}
        for member in self.members:
            fixed = {key: value for key, value in member.values.items() if key not in passing}
            alike = next((sheet for each, sheet in made if each == (member.side, fixed)), None)
            made.append(
                (
                    (member.side, fixed),
                    alike
                    or Sheet(
                        self.page,
                        self._spec_of(member.side),
                        member,
                        plain_moves,
                        is_alone=not self.has_crowd(member.side),
                        by_routine=self._by_routine,
                    ),
                )
            )
        return [sheet for _, sheet in made]

    def _spec_of(self, side: int) -> BattleSpec:
        """Against several enemies, a move that can be `split` picks a target for each part."""
        spec = self.spec
        if not (spec.foe_acts and self.has_crowd(1 - side)):
            return spec
        kept = kept_with(spec, "_split")
        if not kept:
            moves = {
                name: replace(each, one_of=each.one_of or each.split) for name, each in spec.moves.items()
            }
            kept[""] = replace(spec, moves=moves)
        split: BattleSpec = kept[""]
        return split

    def _hp_of(self, sheet: Sheet, member: Member) -> int:
        spec = self.spec
        if spec.health and (member.side == FOE or spec.is_symmetric):
            seated = {name: sheet.values[key] for name, (side, key, _) in self.sided.items() if side == FOE}
            return self.page.having(seated).number(spec.health)
        if not spec.whole or spec.health:
            return 1
        return self._as_changed(sheet, int(member.values.get(self.health, 1)))

    def _as_changed(self, sheet: Sheet, hp: int) -> int:
        """So many hit points, after what the creature's conditions do to them, such as halving the most."""
        name = f"{SIDES[YOU]}.{self.health}"
        if not any(name in each.changes for each in self.page.ruleset.state.values()):
            return hp
        seated = {each: sheet.values[key] for each, (side, key, _) in self.sided.items() if side == YOU}
        return self.page.having(seated | {name: hp}).number(name)

    def _full_hp(self) -> list[int]:
        """Healing stops at what a creature began with, unless it has a greater maximum."""
        if not (
            self.spec.whole and any(each.heal or self._sets_hp(each) for each in _effects_of(self.options))
        ):
            return self.hp
        found, page = [], self.page
        for who, sheet in enumerate(self.sheets):
            found.append(self.most_hp(who))
            for other in dict.fromkeys(self.sheets):
                name = f"{SIDES[other is not sheet]}.{self.health}"
                # A rule that sets them says itself how high they go, unless it only adds to them.
                for text in [
                    each.set[name] for each in _effects_of(other.options.values()) if name in each.set
                ]:
                    formula = parse(text)
                    if name not in formula.names or formula.tree[0] == "min":
                        found[-1] = max(
                            found[-1], page.inputs[name].max if formula.names else page.number(text)
                        )
        return found

    def most_hp(self, who: int) -> int:
        sheet = self.sheets[who]
        return max(
            self.hp[who], self._as_changed(sheet, sheet.meaning(self.page.ruleset, "full_health") or 0)
        )

    def _sets_hp(self, effect: Effect) -> bool:
        return any(f"{side}.{self.health}" in effect.set for side in SIDES)

    def require_standing(self) -> None:
        if min(self.hp) < 1:
            told = f"Both sides need at least 1 hit point to fight, and one has {decimal(min(self.hp))}."
            raise RulesError(in_games_words(self.page.ruleset, told))
        rules = self.conditions.rules
        for side in (YOU, FOE):
            states = [self.entered(who) for who, each in enumerate(self.members) if each.side == side]
            if all(any(rules[mark.key].flees for mark in state.marks) for state in states):
                raise RulesError("One side has fled already, so there is no fight.")

    def hp_not_in_play(self, sheet: Sheet) -> int:
        """The gap between its input and its hit points, where those are a formula such as `foe.hp + 5`."""
        return int(self._left_out[sheet])

    @property
    def scene_count(self) -> int:
        return len(self._scenes)

    def has_crowd(self, side: int) -> bool:
        return len(self.sides[side]) > 1

    def allies(self, battle: Battle, who: int) -> list[int]:
        """Itself and the dropped included, but not those that have fled."""
        return [each for each in self.sides[self.sheets[who].side] if not self.has_fled(battle, each)]

    def whom(self, actor: int, target: int) -> int:
        if self.sheets[actor].side != self.sheets[target].side:
            return AN_ENEMY
        return ITSELF if actor == target else AN_ALLY

    def has_fled(self, battle: Battle, who: int) -> bool:
        return any(mark.key in self.flights for mark in battle.states[who].marks)

    def is_in(self, battle: Battle, who: int) -> bool:
        return battle.hp[who] > 0 and not (self.flights and self.has_fled(battle, who))

    def _may_act(self, sheet: Sheet, marks: tuple[Mark, ...]) -> bool:
        own = sheet.values | self.conditions.usual | self.conditions.values(marks)
        seated = {name: own[key] for name, (side, key, _) in self.sided.items() if side == YOU}
        return self.page.having(seated).number(next(iter(self.page.ruleset.turn.values()))) > 0

    def asking(self, option: Option) -> Asking:
        if (key := (id(option.move), id(option.action))) not in self._askings:
            self._askings[key] = Asking(option.move, option.action, self.page, self._reading)
        return self._askings[key]

    def _find_what_is_read(self) -> None:
        page, rules = self.page, self.conditions.rules.values()
        shared = [text for each in rules for text in (each.unless, each.chance, each.held_while)]
        shared += [*page.ruleset.turn.values()] if self.spec.whole else []
        self._note(page.names_behind([self.spec.lost]), YOU)
        sheets = dict.fromkeys(self.sheets)
        for sheet in sheets:
            self._note(page.names_behind(shared if self.spec.whole else ()), sheet.side)
            for option in [each for each in sheet.options.values() if not each.is_trait]:
                self._note_option(sheet, option)
        for side in (YOU, FOE):
            changed = [name for name in self.changed_here if self.sided[name][1] in self.read[side]]
            self._note(page.names_behind(changed), side)
            self._note(page.names_behind(changed), 1 - side)
        if self.distance_inputs:
            self.names.add(DISTANCE)
        self._moves_read_hp = [
            self.health in self.read[YOU],
            self.health in self.read[FOE] or self._goal_input in self.names,
        ]
        for sheet in sheets:
            for option in [each for each in sheet.options.values() if each.is_trait]:
                roles = {role for role, key in self._note_option(sheet, option) if key == self.health}
                self._traits_reading_hp[option.name] = self._traits_reading_hp.get(option.name, set()) | roles

    def _note_option(self, sheet: Sheet, option: Option) -> list[tuple[int, str]]:
        """Gives what its action reads of the two creatures: each is ACTOR or TARGET, and a key."""
        move, asking = option.move, self.asking(option)
        formulas = [move.when, move.one_of, move.routine, *move.suppose.values()]
        self._note(self.page.names_behind(formulas), sheet.side ^ move.IS_FOES)
        self.names |= asking.names
        read = [
            each
            for name, each in asking.from_creatures.items()
            if name in asking.names - option.filled.keys()
        ]
        for role, key in read:
            self.read[sheet.side if role == ACTOR or option.helps_ally else 1 - sheet.side].add(key)
        return read

    def read_by_routines(self, who: int) -> set[str]:
        """The keys of one creature that bear on fights in which nobody chooses."""
        own, keys = self.sheets[who], {self.health}
        for sheet in dict.fromkeys(self.sheets):
            for option in sheet.options.values():
                if (option.move.routine or option.routine) not in (NEVER, IF_STUCK):
                    asking = self.asking(option)
                    keys |= {
                        key
                        for name, (role, key) in asking.from_creatures.items()
                        if name in asking.names and name not in option.filled
                        if (sheet is own if role == ACTOR else sheet.side != own.side)
                    }
        return keys

    def _note(self, names: set[str], you: int) -> None:
        """These names of the page are read while a creature of the side `you` sits as you."""
        self.names |= names
        for side, key, _ in [self.sided[name] for name in names if name in self.sided]:
            self.read[side ^ you].add(key)

    def _reads_hp(self, side: int) -> bool:
        sheets = [each for each in self.sheets if each.side == side]
        is_goal = side == FOE and self._goal_input in self.names
        return (
            is_goal
            or self.health in self.read[side]
            or any(each.moments & {"dropping", "hurt"} for each in sheets)
        )

    def entered(self, who: int) -> State:
        member, sheet = self.members[who], self.sheets[who]
        enemies = [at for at, each in enumerate(self.members) if each.side != member.side]
        state = self.conditions.entered(
            sheet.values | dict(member.values), member.sources, enemies[0] if len(enemies) == 1 else NOBODY
        )
        if text := member.values.get(key_meaning(self.page.ruleset, ENDINGS)):
            state = with_endings(state, text, self.conditions, lambda giver: self._giver(who, giver))
        spent = [each.name for each in sheet.abilities for _ in range(min(each.spent, each.limit or 0))]
        spent += map(slot_name, member.values.get(key_meaning(self.page.ruleset, "slots_spent")) or ())
        spent += [
            LASTING + each.name for each in sheet.abilities if each.casting and each.casting.is_under_way
        ]
        return self.readied(sheet, State(state.marks, tuple(sorted(spent))))

    def _giver(self, bearer: int, giver: str) -> int:
        """A page with no table has only the other creature to take for it."""
        if not self.members[bearer].id and len(self.members) == 2:
            return 1 - bearer
        return next((who for who, each in enumerate(self.members) if each.id == giver), NOBODY)

    def readied(self, sheet: Sheet, state: State) -> State:
        """With the conditions that say which of its reactions it can still take."""
        if not sheet.readied:
            return state
        if (key := (sheet, state)) not in self.known:
            ready: dict[str, bool] = {}
            for each in sheet.readied:
                assert each.ability is not None
                is_ready = (
                    each.use != "never"
                    and each.cost not in state.spent
                    and sheet.usable((each.name,), state.spent)
                )
                ready[each.ability.readies] = bool(is_ready or ready.get(each.ability.readies))
            marks = [mark for mark in state.marks if mark.key not in ready]
            self.known[key] = with_marks(state, marks + [Mark(name, True) for name in ready if ready[name]])
        found: State = self.known[key]
        return found

    def scene(self, battle: Battle, actor: int, target: int, third: int = NOBODY) -> Scene:
        sheets, states, reads_hp = self.sheets, battle.states, self._moves_read_hp
        ours, theirs = sheets[actor], sheets[target]
        roles = self._traits_reading_hp.get(battle.due[0].names[0], ()) if battle.due else ()
        our_hp = battle.hp[actor] if reads_hp[ours.side] or ACTOR in roles else None
        their_hp = battle.hp[target] if reads_hp[theirs.side] or TARGET in roles else None
        made = battle.made if battle.made and actor == battle.actor and not battle.due else 0
        around = self._settling(battle, actor, target, third)
        our_marks, their_marks = states[actor].marks, states[target].marks
        key = ours, our_marks, our_hp, theirs, their_marks, their_hp, made, around
        if (scene := self._scenes.get(key)) is None:
            seen = self._seen(battle, actor, target, third)
            facts = [dict(zip(self._facts, each, strict=True)) for each in seen]
            if self._goal_input and their_hp is not None:
                facts[ACTOR][self._goal_input] = (
                    self.page.typed(self._goal_input) - self.hp[target] + their_hp
                )
            parties = Party(ours, our_marks, our_hp), Party(theirs, their_marks, their_hp)
            scene = self._scenes[key] = Scene(self, parties, tuple(facts), made)
        return scene

    def _seen(self, battle: Battle, actor: int, target: int, third: int) -> tuple[tuple[Any, ...], ...]:
        value, names = self.surroundings.value, self._facts
        ours = tuple([value(name, battle, actor, target, third) for name in names])
        if not self._has_swaps:
            return ours, ours
        return ours, tuple([value(name, battle, target, actor, NOBODY) for name in names])
