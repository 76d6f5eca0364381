"""Gives the names in `language/surroundings.py` their values at one moment of a battle."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from ...language.inputs import entries_in
from ...language.scope import Scope
from ...language.surroundings import BESIDE, BYSTANDER, CRITICAL, DISTANCE, HARM, MADE, SURROUNDINGS
from .conditions import Conditions
from .creature.sheets import Sheet
from .state import NOBODY, Battle, Mark

#: In feet: the least gap to a creature at the back, while one of its side stands in front.
BEHIND = 20
#: A large battle has more ways to stand than are worth remembering.
_MOST_KEPT = 20_000


class Surroundings:
    def __init__(
        self,
        sheets: Sequence[Sheet],
        conditions: Conditions,
        page: Scope,
        can_act: Callable[[Sheet, tuple[Mark, ...]], bool],
    ) -> None:
        self._can_act = can_act
        self._sheets, self._conditions = sheets, conditions
        #: What the page was told of a creature that holds you, and that takes no part in this battle.
        self.absent_holder = {
            name.partition(".")[2]: page[name]
            for name in entries_in(page.given.get(SURROUNDINGS, ""))
            if name.startswith("holder.") and name in page.ruleset.surroundings
        }
        self._held = {key for key, each in conditions.rules.items() if each.held_while}
        self._has_ranks = any(sheet.is_at_back for sheet in sheets)

    def is_screened(self, battle: Battle, who: int) -> bool:
        sheets = self._sheets
        return sheets[who].is_at_back and any(
            not sheets[each].is_at_back for each in battle.standing[sheets[who].side]
        )

    def gap(self, battle: Battle, one: int, other: int) -> int:
        apart = max(BESIDE, abs(battle.places[one] - battle.places[other]))
        is_across = self._has_ranks and self._sheets[one].side != self._sheets[other].side
        if is_across and (self.is_screened(battle, one) or self.is_screened(battle, other)):
            return max(BEHIND, apart)
        return apart

    def beside(self, battle: Battle, who: int, apart_from: int) -> list[int]:
        """The enemies of a creature that stand next to it."""
        enemies = battle.standing[1 - self._sheets[who].side]
        if not self._has_ranks:
            places, here = battle.places, battle.places[who]
            return [
                each for each in enemies if -BESIDE <= places[each] - here <= BESIDE and each != apart_from
            ]
        return [each for each in enemies if each != apart_from and self.gap(battle, who, each) <= BESIDE]

    def _number(self, battle: Battle, who: int, key: str) -> Any:
        marked = self._conditions.values([mark for mark in battle.states[who].marks if mark.key == key])
        return marked.get(key, self._conditions.usual.get(key, self._sheets[who].values.get(key)))

    def settling(
        self, names: Sequence[str], *, both_ways: bool
    ) -> Callable[[Battle, int, int, int], Hashable]:
        """A quick way to all that these names rest on, beside the two creatures' own states."""
        is_crowd, known = len(self._sheets) > 2, dict[Hashable, Hashable]()
        of_the_crowd = [
            name for name in names if name.startswith(("allies.", "enemies.", BYSTANDER)) and is_crowd
        ]
        only_counts = all(name.endswith(".count") for name in of_the_crowd)
        given = {name.partition(".")[2] for name in names if name.startswith("given.") and is_crowd}
        reads_turn = bool({MADE, HARM, CRITICAL}.intersection(names))

        def crowd(battle: Battle, you: int, foe: int, third: int) -> Hashable:
            seats = ((you, foe, third), (foe, you, NOBODY))[: 1 + both_ways]
            return self.gap(battle, you, foe), *[
                self.value(name, battle, *each) for each in seats for name in of_the_crowd
            ]

        def around(battle: Battle, you: int, foe: int, third: int) -> Hashable:
            if not is_crowd:
                found: Hashable = (
                    self.gap(battle, you, foe)
                    if self._has_ranks
                    else abs(battle.places[you] - battle.places[foe])
                )
            elif only_counts and battle.all_can_act:
                if (found := known.get(key := (battle.standing, you, foe, *battle.places))) is None:
                    if len(known) > _MOST_KEPT:
                        known.clear()
                    found = known[key] = crowd(battle, you, foe, third)
            else:
                found = crowd(battle, you, foe, third)
            if reads_turn:
                blow = (battle.due[0].harm, battle.due[0].is_critical) if battle.due else (0, False)
                found = found, you == battle.actor and battle.made, blow
            if battle.has_sources:
                found = (
                    found,
                    self._givers(battle, you, foe),
                    self._given_by(battle, you, foe, given) if given else (),
                )
            return found

        return around if names else lambda *_: None

    def _given_by(self, battle: Battle, you: int, foe: int, keys: set[str]) -> Hashable:
        return tuple(
            [
                (mark.key, mark.source == you)
                for state, hp in zip(battle.states, battle.hp, strict=True)
                for mark in state.marks
                if mark.key in keys and mark.source in (you, foe) and hp > 0
            ]
        )

    def _givers(self, battle: Battle, you: int, foe: int) -> Hashable:
        """Who gave the two their conditions, and the conditions of any other that holds them."""
        states = battle.states
        return tuple(
            [
                (mark.source in (you, foe) and (mark.source == you, you == 0))
                or (mark.key in self._held and (mark.source, states[mark.source].marks, you == 0))
                for mark in states[you].marks + states[foe].marks
                if mark.source != NOBODY
            ]
        )

    def value(self, name: str, battle: Battle, you: int, foe: int, third: int) -> Any:
        if name == DISTANCE:
            return self.gap(battle, you, foe)
        if name == MADE:
            return battle.made if you == battle.actor else 0
        if name == HARM:
            return battle.due[0].harm if battle.due else 0
        if name == CRITICAL:
            return int(bool(battle.due) and battle.due[0].is_critical)
        group, _, key = name.partition(".")
        if group in ("allies", "enemies"):
            near = self.beside(battle, foe, you) if group == "allies" else self.beside(battle, you, foe)
            if key != "count":
                return tuple(sorted([self._number(battle, each, key) for each in near]))
            states, sheets = battle.states, self._sheets
            return len(
                [
                    each
                    for each in near
                    if not states[each].marks or self._can_act(sheets[each], states[each].marks)
                ]
            )
        if group == BYSTANDER:
            return self._number(battle, foe if third == NOBODY else third, key)
        if group == "holder":
            return self._of_holder(battle, you, foe, key)
        if group == "given":
            marks = [
                mark
                for state, hp in zip(battle.states, battle.hp, strict=True)
                if hp > 0
                for mark in state.marks
            ]
            return sum([mark.key == key and mark.source == you for mark in marks])
        bearer, giver = (foe, you) if group == "yours" else (you, foe)
        given = [mark for mark in battle.states[bearer].marks if mark.key == key and mark.source == giver]
        return self._conditions.values(given).get(key, self._conditions.usual.get(key))

    def _of_holder(self, battle: Battle, you: int, foe: int, key: str) -> Any:
        """The greatest among those who hold you. With nobody known, the foe's."""
        rules = self._conditions.rules
        holders = [
            mark.source
            for mark in battle.states[you].marks
            if mark.key in rules and rules[mark.key].held_while
            # What a creature or its ally keeps up, such as an aura, is no hold.
            if mark.source == NOBODY or self._sheets[mark.source].side != self._sheets[you].side
        ]
        values = [self._number(battle, each, key) for each in holders if each != NOBODY]
        if NOBODY in holders and you == 0 and key in self.absent_holder:
            values.append(self.absent_holder[key])
        # One holder may lack a number that another has, such as a fixed DC to escape.
        values = [each for each in values if each is not None] or values or [self._number(battle, foe, key)]
        return max(values) if isinstance(values[0], int) else values[0]
