"""`rules-py odds RULESET/compare`, in readable form."""

from ..analysis.compare import Comparison, Contenders, groups, members
from ..scope import Scope
from ..view.sentence import result_line
from ..view.verdicts import crossing_line, plan_line, ranking_lines, title_of
from .terminal import print_section


def print_comparison(contenders: Contenders, comparison: Comparison) -> None:
    ruleset = contenders.ruleset
    fill = Scope(ruleset).fill
    for group in groups(ruleset).values():
        rows = [
            f"{title_of(contenders, action.id)}: "
            + result_line(contenders.attempts[action.id], comparison.actions[action.id])
            for action in members(ruleset, group)
        ]
        print_section(fill(group.title), rows + ranking_lines(contenders, group))
    for name, sweeps in comparison.crossings.items():
        crossing = ruleset.compare.crossings[name]
        print_section(
            fill(crossing.title), [crossing_line(contenders, crossing, *each) for each in sweeps.items()]
        )
    for name, odds in comparison.plans.items():
        plan = ruleset.compare.plans[name]
        print_section(fill(plan.title), [plan_line(contenders, plan, odds)])
