"""What a solved fight tells a player to do: now, next, and as the hit points fall."""

from fractions import Fraction
from itertools import accumulate

from ....language.seats import FOE, YOU, in_games_words
from ....wording import capitalize, decimal, with_unit
from ..rules import Rules
from ..state import Battle
from ..walkers.outlook import Outlook, shares

_LONGEST_PLAN = 4
#: The foe's moves that are looked through, on the way to your next.
_LONGEST_WAIT = 40


class Adviser:
    def __init__(self, rules: Rules, start: Battle, outlook: Outlook) -> None:
        self.scope, self.outlook, self._start = rules.cast.page, outlook, start
        self.hp = start.hp[YOU], start.hp[FOE]
        sheet, self._foe_sheet = rules.sheets
        #: What you can do on your turn. The first is your ordinary attack.
        self.options = {name: sheet.options[name] for name in sheet.on_turn}
        #: Your next choice, if the foe does nothing to change things first. None if you never have one.
        self.opening = _your_next(outlook)

    def move_chances(self) -> dict[str, Fraction]:
        """Your chance to win if each is your next move, and you play your best afterwards."""
        names = [move.name for move in self.opening.moves if move.name] if self.opening else []
        return {name: shares(*_opening_with(name, self.outlook, {}))[0] for name in names}

    def best(self) -> str:
        return self.opening.best_move().name if self.opening else ""

    def best_at(self, hp: tuple[int, int]) -> str:
        """The best move in the opening's state at other hit points. Empty if the fight can't come to them."""
        if self.opening is None or self.opening.situation is None:
            return ""
        battle = self.opening.situation.copy()
        battle.hp[:] = hp
        found = Outlook.of(self.outlook.endings, battle)
        return found.best_move().name if found else ""

    def plan(self) -> list[str]:
        """The best move, and those that follow it as long as each one works."""
        names: list[str] = []
        outlook = self.opening
        while (
            outlook and len(names) < _LONGEST_PLAN and (name := outlook.best_move().name) not in ("", *names)
        ):
            names.append(name)
            if (worked := _if_it_works(outlook)) is None:
                following = _next_in_the_turn(outlook)
                return names + [following] * (following not in ("", *names) and len(names) < _LONGEST_PLAN)
            outlook = _your_next(worked)
        return names

    def phrase(self, name: str) -> str:
        option, title = self.options[name], self.title(name)
        if option.ability:
            return f"use {title}"
        return self.scope.fill(option.move.advice) or title[:1].lower() + title[1:]

    def foe_titles(self) -> list[str]:
        """The moves that the foe has anywhere in the fight."""
        nodes = self.outlook.endings.graph.nodes
        names = {move.name for node in nodes if node.chooser == FOE for move in node.moves}
        sheet = self._foe_sheet
        return list(
            dict.fromkeys(sheet.options[name].title(self.scope) for name in sheet.on_turn if name in names)
        )

    def title(self, name: str) -> str:
        return self.options[name].title(self.scope)

    def opening_sentence(self) -> str:
        phrases = [self.phrase(name) for name in self.plan()]
        if not phrases:
            return "End your turn." if self.move_chances() else "You have no move to make."
        if len(phrases) > 1:
            phrases[-1] = f"then {phrases[-1]}"
        start = "On your turn, " if self._start.actor == FOE else ""
        return capitalize(f"{start}{', '.join(phrases)}.")

    def later_sentences(self) -> list[str]:
        """Where the advice first changes, as the foe's hit points fall and as yours do."""
        best, plain, sentences = self.best(), next(iter(self.options), ""), []
        for side, start in ((FOE, "Once it is under"), (YOU, "If you fall under")):
            for left in range(self.hp[side] - 1, 0, -1):
                if (
                    name := self.best_at((left, self.hp[FOE]) if side == YOU else (self.hp[YOU], left))
                ) not in ("", best):
                    under = in_games_words(
                        self.scope.ruleset, with_unit(decimal(left + 1), "hit point/hit points")
                    )
                    then = f"just {self.phrase(name)}" if name == plain else f"{self.phrase(name)} instead"
                    sentences.append(f"{start} {under}, {then}.")
                    break
        return sentences


def _opening_with(
    name: str, outlook: Outlook, known: dict[Outlook, tuple[float, float]]
) -> tuple[float, float]:
    """Your chances to win and to lose. If the foe's turn takes that move off offer, you make your best."""
    if outlook.is_over:
        return outlook.chances()
    if outlook not in known:
        if outlook.is_your_move:
            move = next((move for move in outlook.moves if move.name == name), outlook.best_move())
            parts = [(chance, after.chances()) for chance, after in outlook.after(move)]
        else:
            outcomes = outlook.after(outlook.best_move())
            parts = [(chance, _opening_with(name, after, known)) for chance, after in outcomes]
        known[outlook] = (
            sum(chance * win for chance, (win, _) in parts),
            sum(chance * lose for chance, (_, lose) in parts),
        )
    return known[outlook]


def _your_next(outlook: Outlook) -> Outlook | None:
    """Your next choice, when each of the foe's moves until then goes as well for you as it can."""
    for _ in range(_LONGEST_WAIT):
        if outlook.is_over:
            break
        if outlook.is_your_move:
            return outlook
        outcomes = [after for _, after in outlook.after(outlook.best_move())]
        outlook = max(outcomes, key=lambda after: (not after.is_over, after.chances()[0], after.cell))
    return None


def _if_it_works(outlook: Outlook) -> Outlook | None:
    """The middling one of the best move's successes. None for a move that does harm."""
    outcomes = sorted(outlook.after(outlook.best_move()), key=lambda each: each[1].chances()[0])
    hp = outlook.situation and outlook.situation.hp
    if any(
        after.cell != outlook.cell or (after.situation and after.situation.hp != hp) for _, after in outcomes
    ):
        return None
    successes = outcomes[1:] or outcomes
    totals = list(accumulate(chance for chance, _ in successes))
    return next(after for (_, after), total in zip(successes, totals, strict=True) if 2 * total >= totals[-1])


def _next_in_the_turn(outlook: Outlook) -> str:
    """The move that follows the best one in this turn however that goes, if any does."""
    outcomes = [after for _, after in outlook.after(outlook.best_move())]
    forks = [each for each in outcomes if not each.is_over and each.situation is None]
    outcomes += [after for each in forks for _, after in each.after(each.best_move())]
    names = {
        each.best_move().name if each.is_your_move and each.situation.spent else ""
        for each in outcomes
        if not each.is_over and each.situation
    }
    return names.pop() if len(names) == 1 else ""
