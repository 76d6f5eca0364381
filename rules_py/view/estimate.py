"""What a page says of a fight that is too large to solve."""

from collections.abc import Generator, Sequence

from ..errors import RulesError
from ..solve.attempt import Attempt
from ..solve.battle.walkers.graph import TooLargeToSolve
from ..solve.left_out import LeftOut
from ..solve.this_turn.estimate import chance_to_win
from .markup import escape
from .update import Update, in_slices
from .words.encounter import sampling_text, share_text
from .words.left_out import caveat_html, qualifier


def estimated_answer(
    attempt: Attempt, refusal: RulesError, left_out: Sequence[LeftOut]
) -> Generator[Update, None, str]:
    """Raises the `refusal` again, unless an estimate can stand in for the exact answer."""
    fight = next((roll for roll in attempt.action.rolls.values() if roll.whole), None)
    if fight is None or not isinstance(refusal, TooLargeToSolve):
        raise refusal
    if (win := (yield from in_slices(chance_to_win(attempt.scope, fight)))) is None:
        raise refusal
    told = (
        f"This fight is too large to solve exactly. {sampling_text(win, left_out)} "
        "In them each side does what harms most."
    )
    about = qualifier(left_out, share_text(win)) or "about "
    return (
        f'<p class="ro-sentence">One on one, you win {about}<b class="ro-big" data-estimate="{win.estimate}">'
        f"{escape(share_text(win))}</b> of the time.</p>{caveat_html(left_out)}"
        f'<p class="ro-sentence"><small>{escape(told)}</small></p>'
    )
