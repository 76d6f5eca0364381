"""An action's result: the big number, the bar of outcomes, the other figures and the working."""

from collections.abc import Sequence
from fractions import Fraction

from ..solve.attempt import Attempt, headline
from ..solve.left_out import LeftOut
from ..solve.result import Result, number_text
from ..solve.working import Explanation
from ..wording import decimal
from .markup import bullets, escape, meter, notice, table, width
from .words.left_out import caveat_html, qualified
from .words.sentence import (
    advice,
    answer_sentence,
    bar_names,
    brief_text,
    figure_label,
    figure_text,
    value_of,
)

#: A longer fraction folds away.
_LONG_FRACTION = 40


def figure(attempt: Attempt, result: Result, name: str, css_class: str = "", prefix: str = "") -> str:
    """A chance or a mean, marked with its id and its exact value."""
    value = value_of(result, name)
    text = escape(brief_text(attempt.action, result, name))
    if value is None:
        return f'<b class="{css_class}">{text}</b>'
    kind = "chance" if name in result.chances else "amount"
    exact = number_text(value, result.is_exact(name))
    return f'<b class="{css_class}" data-{kind}="{escape(prefix + name)}" data-exact="{exact}">{text}</b>'


def sentence_html(
    attempt: Attempt, result: Result, big_class: str, prefix: str = "", left_out: Sequence[LeftOut] = ()
) -> str:
    pieces = qualified(answer_sentence(attempt, result), left_out)
    big = next((name for _, name in pieces if name), "")
    return "".join(
        figure(attempt, result, name, big_class if name == big else "", prefix) if name else escape(text)
        for text, name in pieces
    )


def answer_html(attempt: Attempt, result: Result, left_out: Sequence[LeftOut] = ()) -> str:
    if not result.allowed:
        return notice("Not allowed", result.reasons, "forbidden")
    sentence = sentence_html(attempt, result, "ro-big", left_out=left_out)
    segments = legend = ""
    for name in bar_names(attempt.action, result):
        tone = f"ro-tone--{attempt.action.chances[name].tone}"
        if result.chances[name]:
            segments += f'<span class="{tone}" {width(result.chances[name])}></span>'
        label = escape(figure_label(attempt, name))
        hidden = "" if result.chances[name] else " hidden"
        legend += f'<li{hidden}><i class="{tone}"></i>{label} {figure(attempt, result, name)}</li>'
    bar = f'<div class="ro-bar" aria-hidden="true">{segments}</div><ul class="ro-legend">{legend}</ul>'
    reasons = bullets(attempt.explain().why, "ro-reasons") if holds_reasons(attempt, result) else ""
    lead = f'<strong class="ro-advice">{escape(told)}</strong> ' if (told := advice(attempt)) else ""
    told = f'<p class="ro-sentence">{lead}{sentence}</p>{caveat_html(left_out)}'
    return told + reasons + (bar if segments else "")


def holds_reasons(attempt: Attempt, result: Result) -> bool:
    """An answer that should have a number, and has none, says why on the spot."""
    has_number = any(name for _, name in answer_sentence(attempt, result))
    return headline(attempt.action) is not None and not has_number


def figures_html(attempt: Attempt, result: Result) -> str:
    """The chances that aren't in the bar, and the amounts."""
    in_bar, rows = bar_names(attempt.action, result), ""
    for name in (*result.chances, *result.amounts):
        if name in in_bar:
            continue
        shown = figure(attempt, result, name)
        if name in result.chances:
            shown += meter(result.chances[name])
        elif (outcomes := result.amounts[name].outcomes) is None:
            shown += "<small>on average</small>"
        elif outcomes.min != outcomes.max:
            most = "or more" if result.amounts[name].open_ended else f"to {decimal(outcomes.max)}"
            shown += f"<small>on average; {decimal(outcomes.min)} {most}</small>"
        rows += f"<div><dt>{escape(figure_label(attempt, name))}</dt><dd>{shown}</dd></div>"
    return f'<dl class="ro-figures">{rows}</dl>' if rows else ""


def fraction_html(value: Fraction, exact: bool = True) -> str:
    text = number_text(value, exact)
    if len(text) <= _LONG_FRACTION:
        return f'<span class="ro-fraction">{text}</span>'
    return f'<details class="ro-fraction"><summary>{len(text) - 1} digits</summary>{text}</details>'


def working_html(attempt: Attempt, result: Result, explanation: Explanation) -> str:
    rows = [
        (
            escape(figure_label(attempt, name) + (" (mean)" if name in result.amounts else "")),
            escape(figure_text(attempt.action, name, value)),
            fraction_html(value, result.is_exact(name)),
        )
        for name in (*result.chances, *result.amounts)
        if (value := value_of(result, name)) is not None
    ]
    caption = "The exact figures" if result.exact else "The figures, solved in floating point"
    return bullets(explanation.steps, "ro-steps", "ol") + (
        table(caption, ("Figure", "Rounded", "In full"), rows) if rows else ""
    )
