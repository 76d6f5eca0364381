"""The pieces of HTML that every spell's answer is made of."""

from collections.abc import Sequence
from fractions import Fraction

from ...solve.left_out import LeftOut
from ...wording import decimal, percent
from ..markup import escape, notice
from ..words.left_out import qualifier


def figure(name: str, value: Fraction, *, is_chance: bool = False, css_class: str = "") -> str:
    marks = f'class="{css_class}" ' * bool(css_class) + f'data-figure="{name}" data-exact="{value}"'
    return f"<b {marks}>{escape(shown(value, is_chance=is_chance))}</b>"


def shown(value: Fraction, *, is_chance: bool = False) -> str:
    return percent(value, 0) if is_chance else decimal(value, 1)


def big(name: str, value: Fraction, left_out: Sequence[LeftOut], *, is_chance: bool = False) -> str:
    lean = qualifier(left_out, shown(value, is_chance=is_chance))
    return lean + figure(name, value, is_chance=is_chance, css_class="ro-big")


def sentence(html: str) -> str:
    return f'<p class="ro-sentence">{html}</p>'


def refused(reasons: Sequence[str]) -> str:
    return notice("Not allowed", dict.fromkeys(reasons), "forbidden")
