"""An encounter's estimate as HTML, for the table's own and for the page's example."""

from ...language.inputs import default_text
from ...language.scope import Scope
from ...solve.battle.party.deciders import Deciders
from ...solve.battle.questions.encounter import Encounter, Estimate, Share
from ...wording import join_words
from ..charts.chart import Series, chart
from ..markup import bullets, escape, table
from ..words.encounter import (
    budget_lines,
    decider_lines,
    figures,
    margin_text,
    sampling_text,
    share_text,
    summary_lines,
    typical_rounds,
)
from ..words.left_out import caveat_html, qualifier

#: The chart gathers later rounds into its last, and the story leaves out the middle.
_MOST_ROUNDS = 15


def answer_html(estimate: Estimate, *, is_final: bool) -> str:
    share, shown, left_out = estimate.win.estimate, share_text(estimate.win), estimate.left_out
    marks = f'data-chance="win" data-exact="{share}" ' if is_final else ""
    win = f'<b class="ro-big" {marks}data-estimate="{share}">{escape(shown)}</b>'
    told = " ".join(summary_lines(estimate)) if is_final else sampling_text(estimate.win, left_out)
    running = "" if is_final else "<strong data-running>Still running.</strong> "
    return (
        f'<p class="ro-sentence">{"The" if is_final else "So far, the"} party wins '
        f"{qualifier(left_out, shown)}{win} of the time.</p>{caveat_html(left_out)}"
        f'<p class="ro-sentence"><small>{running}{escape(told)}</small></p>'
    )


def _paragraph(heading: str, lines: list[str]) -> str:
    return f'<p class="ro-finding"><b>{escape(heading)}.</b> {escape(" ".join(lines))}</p>'


def figures_html(estimate: Estimate) -> str:
    cells = "".join(
        f"<div><dt>{label}</dt><dd><b>{escape(number)}</b> <small>{escape(rest)}</small></dd></div>"
        for label, number, rest in figures(estimate)
    )
    shares = [each for each in (estimate.someone_drops, estimate.someone_dies) if each is not None]
    note = f"Chances are give or take {margin_text(max(shares, key=lambda each: each.margin))}"
    note += ", and all of these go by what is counted." if estimate.left_out else "."
    budget = _paragraph(estimate.budget.title, budget_lines(estimate.budget)) if estimate.budget else ""
    return f'<dl class="ro-figures">{cells}</dl><p class="ro-small-print">{note}</p>{budget}'


def endings_html(estimate: Estimate) -> str:
    if not estimate.endings:
        return ""
    last, fights = max(estimate.endings), estimate.win.fights
    first = max(1, min(min(estimate.endings), last - _MOST_ROUNDS + 1))
    numbers = range(first, min(last, first + _MOST_ROUNDS - 1) + 1)
    labels = [f"{number}{'+' * (number == numbers[-1] < last)}" for number in numbers]
    counts = [[0] * len(numbers), [0] * len(numbers)]
    for number, both in estimate.endings.items():
        for side, count in enumerate(both):
            counts[side][min(number, numbers[-1]) - first] += count
    rows = [
        (label, *[escape(share_text(Share(count, fights))) for count in both])
        for label, *both in zip(labels, *counts, strict=True)
    ]
    title, names = "How the fights end, by round", ("Won", "Lost")
    series = [
        Series(name, [count / fights for count in each]) for name, each in zip(names, counts, strict=True)
    ]
    return chart(title, labels, series, table(title, ("Round", *names), rows), bars=True)


def deciders_html(found: Deciders | None, *, is_final: bool = True) -> str:
    if found is None:
        return _paragraph("What decides it", ["Still working that out…"])
    return _paragraph("What decides it" + ", so far" * (not is_final), decider_lines(found))


def story_html(encounter: Encounter, estimate: Estimate) -> str:
    rounds, told = typical_rounds(encounter, estimate), []
    for each in rounds:
        turns = "".join(f"<li><b>{escape(name)}:</b> {escape(text)}</li>" for name, text in each.turns)
        told.append(
            f'<p class="ro-story__round">Round {each.number}</p><ol>{turns}</ol>'
            f'<p class="ro-small-print">{escape(each.after)}</p>'
        )
    if (skipped := len(told) - _MOST_ROUNDS) > 1:
        told[_MOST_ROUNDS - 1 : -1] = [f"<p>{skipped} more rounds go by.</p>"]
    return f'<p class="ro-small-print">It ends as most do, at a middling cost.</p>{"".join(told)}'


def drops_html(estimate: Estimate) -> str:
    rows = [
        (escape(member.name), ("Party", "Foes")[member.side], escape(share_text(share)))
        for member, share in zip(estimate.members, estimate.drops, strict=True)
    ]
    caption = "Who drops" + ", by what is counted" * bool(estimate.left_out)
    return table(caption, ("Creature", "Side", "Drops"), rows)


def assumed_html(encounter: Encounter) -> str:
    fill, lacking = Scope(encounter.ruleset, encounter.action).fill, dict[str, list[str]]()
    for member in encounter.members:
        if numbers := [
            f"{fill(spec.label)} {default_text(spec)}" for spec in encounter.assumed(member).values()
        ]:
            lacking.setdefault(", ".join(numbers), []).append(member.name)
    assumed = [f"Assumed for {join_words(names)}: {numbers}." for numbers, names in lacking.items()]
    return bullets(assumed, "ro-why")


def estimate_slots(estimate: Estimate, *, is_final: bool) -> dict[str, str]:
    """All that sharpens as fights are drawn."""
    return {
        "answer": answer_html(estimate, is_final=is_final),
        "figures": figures_html(estimate),
        "endings": endings_html(estimate),
        "drops": drops_html(estimate),
    }
