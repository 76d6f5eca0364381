"""When conditions end: at a moment of someone's turn, with their holder, or with another condition."""

from ...language.model import Condition
from .cast import Cast
from .conditions import with_marks
from .creature.sheets import sustaining
from .state import LASTING, NOBODY, SAVED, Battle, Mark, State

_PLAIN = Condition()


class Durations:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._rules = rules = cast.conditions.rules if cast.spec.whole else {}
        self._ends = {key: each.ends for key, each in rules.items() if each.ends != "never"}
        self._held = {key for key, each in rules.items() if each.held_while}
        self._sustains = sustaining(cast.page.ruleset) if rules else ""

    def lapse(self, battle: Battle, actor: int, moment: str) -> list[str]:
        """Gives the conditions whose end is left to chance."""
        by_chance: list[str] = []
        for bearer in range(len(battle.states)) if battle.has_sources else (actor,):
            state = battle.states[bearer]
            for mark in state.marks:
                if mark.until or mark.key in self._ends:
                    marks = [
                        self._aged(battle, bearer, each, actor, moment, by_chance) for each in state.marks
                    ]
                    if marks != list(state.marks):
                        battle.states[bearer] = self._untied(with_marks(state, filter(None, marks)))
                    break
        return by_chance and list(dict.fromkeys(by_chance))

    def _aged(
        self, battle: Battle, bearer: int, mark: Mark, actor: int, moment: str, by_chance: list[str]
    ) -> Mark | None:
        ends = mark.until or self._ends.get(mark.key)
        if ends is None or ends == SAVED or ends in self._rules:
            return mark
        # A condition whose source isn't known goes by its own creature's turns.
        if actor != (mark.source if ends.startswith("source") and mark.source != NOBODY else bearer):
            return mark
        if ends in ("next_turn_end", "source_turn_end") and not mark.is_due:
            return mark._replace(is_due=moment == "turn_start")
        rule = _PLAIN if mark.until else self._rules[mark.key]
        if not ends.endswith(moment) or self._holds(battle, bearer, mark.source, rule.unless):
            return mark
        if rule.out_of > 1:
            by_chance.append(mark.key)
            return mark
        return None

    def _holds(self, battle: Battle, bearer: int, source: int, formula: str) -> bool:
        if formula in ("true", "false"):
            return formula == "true"
        other = self._cast.sides[1 - self._cast.sheets[bearer].side][0] if source == NOBODY else source
        return self._cast.scene(battle, bearer, other).holds(formula)

    def let_go(self, battle: Battle) -> None:
        """Ends what its source can no longer keep up."""
        for who in battle.sustaining:
            sheet, marks = self._cast.sheets[who], battle.states[who].marks
            is_able = self._cast.is_in(battle, who) and self._cast.can_act(sheet, marks)
            if not (is_able and self.is_sustaining(marks)):
                self.stop_sustaining(battle, who)
        for bearer, state in enumerate(battle.states) if battle.has_sources else ():
            for mark in state.marks:
                if mark.key in self._held or mark.until in self._rules:
                    kept = tuple([each for each in state.marks if self._is_kept_up(battle, bearer, each)])
                    battle.states[bearer] = self._untied(State(kept, state.spent))
                    break

    def is_sustaining(self, marks: tuple[Mark, ...]) -> bool:
        return any(mark.key == self._sustains for mark in marks)

    def start_sustaining(self, battle: Battle, who: int) -> None:
        """Whatever it sustained before ends."""
        if self._sustains:
            self.stop_sustaining(battle, who)
            state = battle.states[who]
            battle.states[who] = with_marks(state, (*state.marks, Mark(self._sustains, True)))
            battle.sustaining = tuple(sorted((*battle.sustaining, who)))

    def stop_sustaining(self, battle: Battle, who: int) -> None:
        battle.sustaining = tuple([each for each in battle.sustaining if each != who])
        for bearer, state in enumerate(battle.states):
            if ended := [mark for mark in state.marks if mark.is_sustained and mark.source == who]:
                left = [Mark(key, True) for mark in ended if (key := self._rules[mark.key].leaves)]
                kept = [mark for mark in state.marks if mark not in ended]
                battle.states[bearer] = self._untied(with_marks(state, kept + left))
        marks, spent = battle.states[who]
        battle.states[who] = State(
            tuple([mark for mark in marks if mark.key != self._sustains]),
            tuple([name for name in spent if not self._is_sustained_spell(who, name)]),
        )

    def _is_sustained_spell(self, who: int, spent: str) -> bool:
        ability = (
            spent.startswith(LASTING) and self._cast.sheets[who].options[spent.removeprefix(LASTING)].ability
        )
        return bool(ability and ability.is_sustained)

    def stop_if_idle(self, battle: Battle, who: int) -> None:
        """Nobody concentrates on a spell of which nothing is left."""
        if not any(self._is_sustained_spell(who, name) for name in battle.states[who].spent) and not any(
            mark.is_sustained and mark.source == who
            for state, hp in zip(battle.states, battle.hp, strict=True)
            if hp > 0
            for mark in state.marks
        ):
            self.stop_sustaining(battle, who)

    def _is_kept_up(self, battle: Battle, bearer: int, mark: Mark) -> bool:
        if mark.source == NOBODY or mark.key not in self._held:
            return True
        are_in = self._cast.is_in(battle, mark.source) and self._cast.is_in(battle, bearer)
        return are_in and self._holds(battle, bearer, mark.source, self._rules[mark.key].held_while)

    def _untied(self, state: State) -> State:
        """Without what lasted only as long as another condition from the same source."""
        tied = [mark for mark in state.marks if mark.until in self._rules]
        if not tied:
            return state
        has = {(mark.key, mark.source) for mark in state.marks}
        gone = [mark for mark in tied if not has & {(mark.until, mark.source), (mark.until, NOBODY)}]
        return State(tuple([mark for mark in state.marks if mark not in gone]), state.spent)
