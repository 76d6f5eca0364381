"""The best move and the chance to win in the game's one-on-one fight, before a house rule and after."""

from collections.abc import Container, Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from ...errors import RulesError
from ...language.inputs import default_text, read_value
from ...language.model import Action, Ruleset
from ...solve.attempt import Attempt, battle_of
from ...solve.battle.questions.roll import BattleRoll
from ...solve.battle.walkers.graph import TooLargeToSolve
from ...solve.this_turn.estimate import chance_to_win
from ...wording import join_words, percent
from ..fields import Pairs, side_label
from ..update import Update, in_slices
from ..words.encounter import margin_text, share_text
from .before_after import Row, base_attempt, rows_html
from .moved import Moved, paragraph
from .situations import Situation, in_situation, situation_text, situations

#: Each of the first is two whole fights to solve.
_TRIES, _TRIES_FOR_A_MOVE = 3, 12


class _Outcome(NamedTuple):
    best_move: str
    win: str


def fight_updates(
    ruleset: Ruleset, base: Ruleset, shown: Action | None, pairs: Pairs, moved: Moved
) -> Iterator[Update]:
    """If nothing moves, it tries a few situations in which the change may come out."""
    found = battle_of(ruleset)
    if found is None:
        yield _slot(paragraph("This game has no one-on-one fight."))
        return
    action, roll = found
    entered = _entered(action, shown, pairs)
    attempt = Attempt.read(ruleset, action, entered)
    title, fill = attempt.scope.fill(action.title), attempt.scope.fill
    labels = [side_label(name, f"“{fill(action.inputs[name].label)}”") for name in entered]
    told = f", apart from {join_words(labels)}, as you entered above" if labels else ""
    small_print = f'<div class="ro-small-print">{paragraph(f"At its starting numbers{told}.")}</div>'
    try:
        rows = yield from _rows(attempt, base)
    except RulesError as error:
        yield _slot(paragraph(f"{title} can't be compared. {error}"))
        return
    html = rows_html(title, rows, has_words=True)
    if _have_moved(rows):
        yield _slot(html + small_print)
        return
    yield _slot(html + paragraph("The house rules don't change this fight.") + small_print)
    known = [each for each in moved.situations if all(name in action.inputs for name, _ in each)]
    for situation in list(dict.fromkeys([*known, *_with_moves(attempt, roll, moved.changed)]))[:_TRIES]:
        with suppress(RulesError):
            if _have_moved(rows := (yield from _rows(in_situation(attempt, situation), base))):
                html += rows_html(f"{title}, {situation_text(attempt, situation)}", rows, has_words=True)
                yield _slot(html + small_print)
                return


def _with_moves(attempt: Attempt, fight: BattleRoll, actions: Container[str]) -> Iterator[Situation]:
    """For each move of these actions that isn't on offer at the start, a situation in which it is."""
    scope = attempt.scope
    for move in fight.moves.values():
        if move.action in actions and not scope.flag(move.when):
            read = [name for name in scope.inputs if name in scope.names_behind([move.when])]
            tried = situations(attempt, read, _TRIES_FOR_A_MOVE)
            yield from [each for each in tried if in_situation(attempt, each).scope.flag(move.when)][:1]


def _slot(html: str) -> Update:
    return {"slots": {"fight": html}}


def _have_moved(rows: Sequence[Row]) -> bool:
    return any(was != now for _, was, now in rows)


def _entered(fight: Action, shown: Action | None, pairs: Pairs) -> Mapping[str, str]:
    """What was changed on the rule's form that the fight's form has too."""
    found = {}
    for name, text in pairs:
        spec, own = fight.inputs.get(name), shown.inputs.get(name) if shown else None
        if spec and own and own.belongs_to != "roll":
            with suppress(RulesError):  # the form tells of it
                value = read_value(spec, text)
                if all(value != read_value(each, default_text(each)) for each in (own, spec)):
                    found[name] = text
    return found


def _rows(attempt: Attempt, base: Ruleset) -> Generator[Update, None, list[Row]]:
    after, before = (yield from _outcome(attempt)), _Outcome("No such fight", "No such fight")
    if attempt.action.id in base.actions:
        before = yield from _outcome(base_attempt(attempt, base))
    best = [("Best move", before.best_move, after.best_move)] * bool(after.best_move or before.best_move)
    return [*best, ("You win", before.win, after.win)]


def _outcome(attempt: Attempt) -> Generator[Update, None, _Outcome]:
    fight = next((roll for roll in attempt.action.rolls.values() if roll.whole), None)
    if fight is None or attempt.refusals():
        return _Outcome("", "Not allowed")
    try:
        for _ in attempt.progress():
            yield {}
    except TooLargeToSolve:
        if (share := (yield from in_slices(chance_to_win(attempt.scope, fight)))) is None:
            raise
        return _Outcome("Too large to solve", f"About {share_text(share)}, give or take {margin_text(share)}")
    adviser = fight.adviser(attempt.scope)
    best = adviser.opening_sentence().removesuffix(".") if fight.gives_advice else ""
    return _Outcome(best, percent(Fraction(adviser.outlook.chances()[0])))
