"""A battle as the exact walkers see it: situations, and the hit points that are lost between them.

Where a side is one creature and no rule reads its hit points, one situation serves for any number of them.
"""

from collections.abc import Hashable, Iterator

from ....errors import RulesError
from ....language.seats import FOE, YOU, in_games_words
from ..effects import NO_HARM, Harm
from ..playing.tactics import Routine, Tactics
from ..rules import Pick, Rules
from ..state import NOBODY, Battle

#: Your hit points and the foe's, counted from 1. A side whose situations hold them always has 1 here.
Cell = tuple[int, int]
#: The values that one list among the conditions can take.
MAX_ENTRIES = 120


class Play:
    def __init__(
        self, rules: Rules, tactics: Tactics, start: Battle, *, exact: bool, rounds: int | None = None
    ) -> None:
        """With `exact` it is solved in fractions. With `rounds` it is followed no further than that."""
        self.rules, self.tactics, self.exact, self.rounds = rules, tactics, exact, rounds
        #: Its figures are kept for all lower hit points, and not just for those at the start.
        self.answers_later_turns = False
        cast, watchful = rules.cast, tactics.watchful if isinstance(tactics, Routine) else set()
        #: For each side, the creature whose hit points the cell counts, if any.
        self.counted = [
            NOBODY if cast.has_crowd(side) or cast.reads_hp[side] or side in watchful else standing[0]
            for side, standing in enumerate(start.standing)
        ]
        you, foe = (1 if who == NOBODY else cast.full[who] for who in self.counted)
        self.size = you, foe
        self._entries: set[Hashable] = set()
        self.start, self.cell = self.placed(start)
        self.start = self._hurried(self.start)

    @property
    def size_advice(self) -> str:
        advice = "Lower the hit points or the number of attacks, or use fewer dice in a bonus."
        return in_games_words(self.rules.cast.page.ruleset, advice)

    def placed(self, battle: Battle) -> tuple[Battle, Cell]:
        """Its situation, in which the hit points that the cell counts are always 1."""
        situation = battle.copy()
        for who in self.counted:
            if who != NOBODY:
                situation.hp[who] = 1
        you, foe = (1 if who == NOBODY else battle.hp[who] for who in self.counted)
        return situation, (you, foe)

    def with_hp(self, situation: Battle, cell: Cell) -> Battle:
        battle = situation.copy()
        for who, hp in zip(self.counted, cell, strict=True):
            if who != NOBODY:
                battle.hp[who] = hp
        return battle

    def key(self, battle: Battle) -> Hashable:
        if self.rounds is None:
            return battle.key()
        return (battle.round, battle.key()) if battle.round <= self.rounds else "over"

    def is_past_the_end(self, battle: Battle) -> bool:
        return self.rounds is not None and battle.round > self.rounds

    def is_your_move(self, battle: Battle) -> bool:
        return not battle.due and self.rules.sheets[battle.actor].side == YOU

    def outcomes(self, battle: Battle, step: Pick) -> Iterator[tuple[Battle | None, dict[Cell, int]]]:
        """Each situation that a step may lead to, or None for the end, with the ways to each harm."""
        who = self.rules.chooser(battle), step.target, step.third
        sides = [
            self.counted.index(each) if each in self.counted and each != NOBODY else None for each in who
        ]
        for change, harms in step.offer.outcomes.ways.items():
            falls: dict[Harm, dict[Cell, int]] = {}
            for harm, ways in harms.items():
                rest, fall = list(harm), [0, 0]
                for role, side in enumerate(sides):
                    if side is not None:
                        fall[side], rest[role] = fall[side] + harm[role], 0
                cell = min(fall[YOU], self.size[YOU]), min(fall[FOE], self.size[FOE])
                spread = falls.setdefault((rest[0], rest[1], rest[2]), {})
                spread[cell] = spread.get(cell, 0) + ways
            for harm, spread in falls.items():
                after = battle.copy()
                self.rules.apply(after, step.offer, step.target, change, harm, step.third)
                if change.edits:
                    self._count_entries(change.edits)
                after = self._hurried(after)
                yield (after, spread) if after.winner is None else (None, self._ended(after.winner, spread))

    def _ended(self, winner: int, spread: dict[Cell, int]) -> dict[Cell, int]:
        ended: dict[Cell, int] = {}
        for (yours, _), ways in spread.items():
            fall = (max(0, yours), self.size[FOE]) if winner == YOU else (self.size[YOU], 0)
            ended[fall] = ended.get(fall, 0) + ways
        return ended

    def _count_entries(self, edits: tuple[tuple[int, str, object], ...]) -> None:
        for _, key, value in edits:
            self._entries.update(value if isinstance(value, tuple) else ())
            if len(self._entries) > MAX_ENTRIES:
                raise RulesError(
                    f"“{key}” can take more than {MAX_ENTRIES} values, which is too many to follow. "
                    "If a move can raise it without end, the rule needs a cap, as in min(40, grip + 2)."
                )

    def _hurried(self, battle: Battle) -> Battle:
        """Goes on past what is certain and harmless, but not past a round's first move or your own."""
        while battle.winner is None and not self.is_past_the_end(battle):
            is_fresh = not battle.due and not battle.spent
            if is_fresh and (battle.starts_round or self.is_your_move(battle)):
                break
            steps = self.tactics(battle)
            offer, target, third = steps[0]
            if len(steps) > 1 or (offer.name and not battle.due) or len(offer.outcomes.ways) > 1:
                break
            ((change, harms),) = offer.outcomes.ways.items()
            if harms.keys() != {NO_HARM} or (battle.starts_round and (change.ends_turn or change.wins)):
                break
            starts_round = battle.starts_round
            self.rules.apply(battle, offer, target, change, NO_HARM, third)
            battle.starts_round |= starts_round
        return battle
