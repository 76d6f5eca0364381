"""Puts a ruling to the reader, where it decides which moves of a fight count."""

from collections.abc import Collection, Generator, Iterator, Mapping

from ..errors import RulesError
from ..language.inputs import RULING, as_text
from ..solve.attempt import Attempt
from ..solve.battle.questions.roll import BattleRoll
from ..wording import join_words, percent
from .markup import escape
from .update import Update
from .words.fight import Uncounted, uncounted

#: For each ruling and reading: the best move, and the chance to win.
_Outcomes = Mapping[tuple[str, str], str]
_NONE_YET: _Outcomes = {}


def question_slots(
    attempt: Attempt, fight: BattleRoll, answered: Collection[str] | None, outcomes: _Outcomes = _NONE_YET
) -> dict[str, str]:
    """A ruling that the reader has `answered` only gets a line on what it leaves out."""
    html = [
        f'<p class="ro-small-print">{escape(each.sentence(attempt.scope))}</p>'
        if each.ruling in (answered or ())
        else _question_html(attempt, fight, each, outcomes)
        for each in uncounted(attempt, fight)
    ]
    return {"question": "".join(html)}


def question_updates(
    attempt: Attempt, fight: BattleRoll, answered: Collection[str] | None
) -> Iterator[Update]:
    """Each other reading is a whole fight to solve, so this is only for a reader who can answer."""
    outcomes: dict[tuple[str, str], str] = {}
    for each in uncounted(attempt, fight) if answered is not None else ():
        for option in () if each.ruling in (answered or ()) else attempt.action.inputs[each.ruling].options:
            if option != as_text(attempt.scope[each.ruling]):
                outcomes[each.ruling, option] = yield from _solved(attempt.having(each.ruling, option), fight)
                yield {"slots": question_slots(attempt, fight, answered, outcomes)}


def _solved(attempt: Attempt, fight: BattleRoll) -> Generator[Update, None, str]:
    try:
        if reasons := attempt.refusals():
            return " ".join(reasons)
        for _ in attempt.progress():
            yield {}
        return _outcome(attempt, fight)
    except RulesError:
        return "Too large to work out."


def _outcome(attempt: Attempt, fight: BattleRoll) -> str:
    adviser = fight.adviser(attempt.scope)
    chance = adviser.move_chances().get(adviser.best())
    return adviser.opening_sentence() + ("" if chance is None else f" You win {percent(chance, 0)}.")


def _question_html(attempt: Attempt, fight: BattleRoll, missing: Uncounted, outcomes: _Outcomes) -> str:
    name, fill = missing.ruling, attempt.scope.fill
    ruling, buttons = attempt.ruleset.rulings[name.removeprefix(RULING)], ""
    for option, label in ruling.options.items():
        is_current = option == as_text(attempt.scope[name])
        told = _outcome(attempt, fight) if is_current else outcomes.get((name, option), "Working it out…")
        buttons += (
            f'<button type="button" data-set="{escape(name)}" data-to="{escape(option)}">'
            f'{escape(fill(label))} <small class="ro-offer-meaning">{escape(told)}</small></button>'
        )
    question = fill(ruling.question) or f"{fill(ruling.title)}: which is it at your table?"
    stakes = f"The game doesn't say. Until you pick, {join_words(missing.titles)} can't be weighed."
    return (
        f'<div class="ro-question" data-ruling="{escape(name)}"><p><strong>{escape(question)}</strong> '
        f'{escape(stakes)}</p><span class="ro-offers">{buttons}</span></div>'
    )
