"""A fight's chart: the best move at each pair of hit points."""

from itertools import groupby
from math import ceil

from ...language.seats import in_games_words
from ...solve.battle.questions.advice import Adviser
from ..markup import escape, table
from .chart import figure

#: The chart has at most this many squares each way, and this many labels.
_SQUARES, _LABELS = 20, 10
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 312, 4, 184
#: The styles of square in the style sheet, besides the plain one of the first move.
_STYLES = 4


def _square(number: int, letter: str, x: float, y: float, wide: float, high: float) -> str:
    """Each move but the first, which is number 0, has a letter as well as a colour."""
    style = f" ro-square--{(number - 1) % _STYLES}" if number else ""
    box = f'<rect class="ro-square{style}" x="{x:.1f}" y="{y:.1f}" width="{wide:.1f}" height="{high:.1f}"/>'
    middle = f'x="{x + wide / 2:.1f}" y="{y + high / 2:.1f}"'
    return box + (f'<text class="ro-square-text" {middle}>{escape(letter)}</text>' if number else "")


def _letters(titles: list[str]) -> list[str]:
    """For each title, the first of its initials, or else of its other letters, that is still free."""
    letters: list[str] = []
    for title in titles:
        choices = [word[0] for word in title.upper().split()[::-1]] + list(title.upper().replace(" ", ""))
        letters.append(next((each for each in [title[:1], *choices] if each not in letters), "?"))
    return letters


def _text(text: object, x: float, y: float, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text}</text>'


def best_move_chart(adviser: Adviser) -> str:
    if not adviser.best():
        return ""
    yours, theirs = (list(range(hp, 0, -ceil(hp / _SQUARES)))[::-1] for hp in adviser.hp)
    grid = [[adviser.best_at((you, foe)) for foe in theirs] for you in yours]
    titles = {name: adviser.title(name) for name in adviser.options}
    shown = [name for name in titles if any(name in row for row in grid)]
    names = list(dict.fromkeys([next(iter(titles)), *shown]))
    marks = dict(zip(names, enumerate(_letters([titles[name] for name in names])), strict=True))
    wide, high = (_RIGHT - _LEFT) / len(theirs), (_BOTTOM - _TOP) / len(yours)
    svg = "".join(
        _square(*marks[name], _LEFT + across * wide, _BOTTOM - (up + 1) * high, wide, high)
        for up, row in enumerate(grid)
        for across, name in enumerate(row)
        if name
    )
    for at in range(len(theirs) - 1, -1, -ceil(len(theirs) / _LABELS)):
        svg += _text(theirs[at], _LEFT + (at + 0.5) * wide, _BOTTOM + 12)
    for at in range(len(yours) - 1, -1, -ceil(len(yours) / _LABELS)):
        svg += _text(yours[at], _LEFT - 3, _BOTTOM - (at + 0.5) * high + 3, "end")
    points = in_games_words(adviser.scope.ruleset, "hit points")
    svg += _text(escape(f"The foe's {points}"), (_LEFT + _RIGHT) / 2, _BOTTOM + 25)
    upright = _text(escape(f"Your {points}"), -_BOTTOM / 2, 8)
    svg += f'<g transform="rotate(-90)">{upright}</g>'
    legend = "".join(
        f'<li><svg viewBox="0 0 24 12" aria-hidden="true">{_square(*marks[name], 4, 0, 16, 12)}</svg>'
        f"{escape(titles[name])}</li>"
        for name in shown
    )
    rows = [(str(you), escape(_runs(row, theirs, titles))) for you, row in zip(yours, grid, strict=True)]
    listed = table("The best move", (f"Your {points}", f"By the foe's {points}"), reversed(rows))
    return figure(f"The best move, by {points}", legend, svg, listed, _BOTTOM + 30)


def _runs(row: list[str], theirs: list[int], titles: dict[str, str]) -> str:
    """As in "1 to 8: Attack; 9 to 27: Disarm"."""
    told = []
    for name, cells in groupby(zip(row, theirs, strict=True), key=lambda cell: cell[0]):
        hp = [str(foe) for _, foe in cells]
        if name:
            told.append(f"{' to '.join(dict.fromkeys([hp[0], hp[-1]]))}: {titles[name]}")
    return "; ".join(told)
