"""Everything that an action's calculator shows, most wanted first."""

from collections.abc import Collection, Iterator, Sequence

from ..errors import RulesError
from ..language.inputs import RULING, read_inputs
from ..language.model import Action, Ruleset
from ..solve.attempt import Attempt, fight_of
from ..solve.left_out import LeftOut
from ..solve.result import Result
from .answer import answer_html, figures_html, holds_reasons, working_html
from .charts.action_charts import chart_updates
from .fields import Pairs, error_update, read_pairs, readings_update
from .house_rules.before_after import house_rule_updates
from .markup import bullets
from .rulings import changed_rulings, readings, ruling_slots
from .update import Update, merge
from .words.left_out import for_headline
from .words.surroundings import surroundings_lines


def calculator_updates(
    ruleset: Ruleset,
    action: Action,
    pairs: Pairs,
    unfolded: Collection[str],
    base: Ruleset | None,
    answered: Collection[str] | None = None,
    left_out: Sequence[LeftOut] = (),
) -> Iterator[Update]:
    """An action that is slow to solve gets its charts and other readings only while they are `unfolded`."""
    try:
        values = read_pairs(pairs, lambda typed: read_inputs(action.inputs, typed, ruleset.rulings))
        attempt = Attempt(ruleset, action, values)
        fields = readings_update(attempt.scope, values, action.inputs, pairs)
        try:
            for share in () if attempt.refusals() else attempt.progress():
                yield {"progress": share}
        except RulesError as error:
            from .estimate import estimated_answer  # only here, so that other pages start without the solver

            html = yield from estimated_answer(attempt, error, left_out)
            yield merge([fields, {"state": "ready", "invalid": [], "slots": {"answer": html}}])
            return
        result = attempt.result()
        answer = merge([fields, _answer_update(attempt, result, left_out)])
    except RulesError as error:
        yield error_update(error, ruleset, action, pairs)
        return
    first_chart = ""
    if result.allowed and (fight := fight_of(attempt)):
        # These are imported only here, so that other pages start without the solver.
        from .charts.best_moves import best_move_chart
        from .fight import moves_update, plan_updates
        from .question import question_slots, question_updates

        yield merge(
            [answer, moves_update(attempt, fight), {"slots": question_slots(attempt, fight, answered)}]
        )
        yield from plan_updates(attempt, fight)
        yield from question_updates(attempt, fight, answered)
        first_chart = best_move_chart(fight.adviser(attempt.scope)) if "charts" in unfolded else ""
    else:
        yield answer
    if base:
        yield from house_rule_updates(attempt, result, base)
    for name in action.inputs:
        if name.startswith(RULING) and (attempt.exact or "rulings" in unfolded):
            results = yield from readings(attempt, result, name)
            yield {"slots": ruling_slots(attempt, name, results)}
    if result.allowed and (attempt.exact or "charts" in unfolded):
        yield from chart_updates(attempt, result, first_chart)


def _answer_update(attempt: Attempt, result: Result, left_out: Sequence[LeftOut]) -> Update:
    left_out = for_headline(attempt.action, left_out)
    slots, why = {"answer": answer_html(attempt, result, left_out)}, changed_rulings(attempt)
    why += surroundings_lines(attempt.scope, [attempt.action])
    if result.allowed:
        explanation = attempt.working()
        why += [] if holds_reasons(attempt, result) else explanation.why
        slots["figures"] = figures_html(attempt, result)
        slots["working"] = working_html(attempt, result, explanation)
    else:
        slots["working"] = "<p>Nothing is rolled, because the rules don't allow it.</p>"
    slots["why"] = bullets(why, "ro-why")
    return {"state": "ready", "invalid": [], "slots": slots}
