"""What the Compare page and the reference sheet share: an action's odds in a line, plans and crossings."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from ..errors import RulesError
from ..language.model import Crossing, Group
from ..solve.attempt import Attempt
from ..solve.compare import Contenders, Sweep, crossings, plans
from ..solve.result import Result
from ..wording import decimal
from .answer import figure, sentence_html
from .charts.chart import Mark, Series, chart, floats
from .markup import escape, table
from .update import Update
from .words.sentence import figure_label, figure_text
from .words.verdicts import along_label, crossing_line, plan_line, title_of


def plan_slots(contenders: Contenders) -> dict[str, str]:
    slots = {}
    for name, plan in plans(contenders.ruleset).items():
        odds = contenders.plan(plan)
        marks = f' data-plan="{escape(name)}" data-exact="{odds.plan}"' if odds else ""
        slots[f"plan:{name}"] = (
            f'<p class="ro-verdict"{marks}>{escape(plan_line(contenders, plan, odds))}</p>'
        )
    return slots


def crossing_updates(contenders: Contenders) -> Iterator[Update]:
    for name, crossing in crossings(contenders.ruleset).items():
        try:
            sweeps = yield from contenders.sweeps(crossing)
            shown = "".join(_crossing(contenders, crossing, each, sweep) for each, sweep in sweeps.items())
        except RulesError as error:
            shown = f"<p>{escape(str(error))}</p>"
        yield {"slots": {f"crossing:{name}": shown}}


def row_html(
    attempt: Attempt,
    result: Result,
    key: str,
    group: Group,
    best: dict[str, list[str]],
    *,
    on_paper: bool = False,
) -> str:
    """`best` has the actions that lead their group in each figure, if it is to be ranked by those."""
    if not result.allowed:
        return f'<p class="ro-refused"><strong>Not allowed.</strong> {escape(" ".join(result.reasons))}</p>'
    html = f"<p>{sentence_html(attempt, result, 'ro-lead', f'{key}.')}</p>"
    listed = [
        f"<li>{escape(figure_label(attempt, each))}: {figure(attempt, result, each, prefix=f'{key}.')}"
        + (' <span class="ro-badge">highest</span>' if key in best.get(each, ()) else "")
        + "</li>"
        for each in group.rank_by
        if each in (*attempt.action.chances, *attempt.action.amounts)
        if best or f"{{{each}}}" not in attempt.action.answer
    ]
    html += f'<ul class="ro-legend">{"".join(listed)}</ul>' if listed else ""
    # Notes may speak of the form, which a printed sheet lacks.
    notes = attempt.scope.reasons(attempt.action.notes) if on_paper else []
    why = " ".join(each for each in attempt.explain().why if each not in notes)
    return html + (f'<p class="ro-row__effect">{escape(why)}</p>' if why else "")


def sweep_chart(
    attempt: Attempt, figure: str, along: str, sweep: Sweep, names: tuple[str, str], now: object
) -> str:
    return lines_chart(
        figure_label(attempt, figure),
        along,
        sweep,
        names,
        now,
        lambda value: figure_text(attempt.action, figure, value),
        percents=figure in attempt.action.chances,
    )


def lines_chart(
    label: str,
    along: str,
    sweep: Sweep,
    names: tuple[str, str],
    now: object,
    text_of: Callable[[Fraction | None], str],
    *,
    percents: bool = False,
) -> str:
    """`names` are those of the holder and of the challenger."""
    lines = list(zip(names, (sweep.holder, sweep.challenger), strict=True))
    labels = [decimal(place) for place in sweep.places]
    cells = [[escape(text_of(value)) for value in line] for _, line in lines]
    title = f"{label}, by {along}"
    at = next((at for at, place in enumerate(sweep.places) if place == now), None)
    return chart(
        title,
        labels,
        [Series(name, floats(line)) for name, line in lines],
        table(title, (along, *names), zip(labels, *cells, strict=True)),
        percents=percents,
        mark=None if at is None else Mark(at, f"Now: {labels[at]}"),
    )


def _crossing(contenders: Contenders, crossing: Crossing, name: str, sweep: Sweep) -> str:
    attempt, along = contenders.attempts[crossing.action], along_label(contenders, crossing)
    names = title_of(contenders, crossing.overtakes), title_of(contenders, crossing.action)
    verdict = f'<p class="ro-verdict">{escape(crossing_line(contenders, crossing, name, sweep))}</p>'
    return verdict + sweep_chart(attempt, name, along, sweep, names, attempt.scope[crossing.along])
