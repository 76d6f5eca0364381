"""An encounter's estimate in words, for the page and the terminal alike."""

from collections.abc import Sequence
from fractions import Fraction

from ...solve.battle.questions.encounter import Estimate, Share
from ...solve.battle.walkers.sampled import MAX_ROUNDS
from ...solve.left_out import LeftOut
from ...wording import decimal, with_unit


def share_text(share: Share) -> str:
    """An estimate is never called certain."""
    whole = round(share.estimate * 100)
    return "<1%" if whole < 1 else ">99%" if whole > 99 else f"{whole}%"


def margin_text(share: Share) -> str:
    return with_unit(decimal(max(1, round(share.margin * 100))), "point/points")


def sampling_text(share: Share, left_out: Sequence[LeftOut]) -> str:
    """The margin must not seem to cover what is left out."""
    drawn = f"This is an estimate from {share.fights:,} fights"
    if left_out:
        return (
            f"{drawn}. Luck alone may move it {margin_text(share)}, and what isn't counted may move it more."
        )
    return f"{drawn}, give or take {margin_text(share)}."


def summary_lines(estimate: Estimate) -> list[str]:
    """What follows the party's chance to win."""
    lines = [sampling_text(estimate.win, estimate.left_out)]
    if estimate.rounds:
        lines.append(
            f"A fight takes {with_unit(decimal(Fraction(estimate.rounds), 1), 'round/rounds')} on average."
        )
    if estimate.unfinished.times:
        lines.append(f"{share_text(estimate.unfinished)} of them were still going after {MAX_ROUNDS} rounds.")
    return lines
