"""`rules-py odds`: the odds of one action."""

from collections.abc import Iterable, Sequence

import click
from rich.text import Text

from ..catalog import base_of, find_action
from ..compiler import load_games
from ..creatures.creature import find_creature
from ..errors import RulesError, quote
from ..language.inputs import RULING, default_text
from ..language.model import COMPARE
from ..language.seats import seated
from ..notation import Dice
from ..solve.attempt import Attempt, fight_of, finish
from ..solve.compare import Comparison, Contenders
from ..solve.left_out import LeftOut, bound, left_out_of, named
from ..solve.result import Amount, Result
from ..solve.this_turn.estimate import solved_or_estimated
from ..view.varying.actions import VariedAction, VariedComparison
from ..view.words.cautions import cautions
from ..view.words.fight import plan_lines, ranked, uncounted
from ..view.words.left_out import caveat, for_headline, qualified
from ..view.words.sentence import advice, answer_sentence, figure_label, figure_text, result_line
from ..wording import decimal, percent
from .comparison import print_comparison
from .members import text_and_pick
from .options import json_option, rules_option
from .terminal import exact_text, plain, print_json, print_line, print_section, print_table
from .varying import check_options, csv_option, filled, print_grid, read_axes, vary_option


@click.command("odds", short_help="Work out the odds of an action.")
@click.argument("action", metavar="RULESET/ACTION")
@click.argument("settings", metavar="[NAME=VALUE]...", nargs=-1)
@click.option("--you", metavar="NAME", help="Take your numbers from a hero, a monster or a stat block.")
@click.option("--foe", metavar="NAME", help="The same for the foe.")
@vary_option
@csv_option
@json_option
@rules_option
def command(
    action: str,
    settings: tuple[str, ...],
    varied: tuple[str, ...],
    as_csv: bool,
    as_json: bool,
    folders: tuple[str, ...],
    **seats: str | None,
) -> None:
    """Work out the odds of an action. An input that you leave out keeps its default.

    `rules-py list RULESET/ACTION` shows an action's inputs.
    """
    check_options(varied, as_csv, as_json)
    games = load_games(folders)
    found = ruleset, asked = find_action(games, action)
    given, left_out = dict[str, str](), list[LeftOut]()
    for side, name in seats.items():
        if name is not None:
            creature = find_creature(ruleset, games.bestiary(ruleset.id), *text_and_pick(name))
            given |= seated(ruleset, asked, side, creature.all_numbers)
            left_out += left_out_of(creature.name or side.title(), creature.not_counted, gains=side == "you")
    given |= read_settings(settings)
    attempt = Attempt.read(*found, given)
    contenders = Contenders(found[0], given) if found[1].id == COMPARE else None
    left_out = for_headline(asked, left_out)
    if varied:
        base = base_of(games, ruleset)
        subject = VariedComparison(contenders, base) if contenders else VariedAction(attempt, base)
        grid = filled(subject, read_axes(subject, varied), left_out)
        print_grid(grid, subject.shown, as_csv=as_csv, as_json=as_json)
        return
    result = contenders.result() if contenders else solved_or_estimated(attempt)
    if as_json:
        extra = {"not_counted": named(left_out), "bound": bound(left_out)}
        print_json(result.to_json() | (extra if any(name is not None for name in seats.values()) else {}))
        return
    if contenders and isinstance(result, Comparison):
        if left_out:
            print_line(caveat(left_out, "these numbers"))
        print_comparison(contenders, result)
    elif result.margin is not None:
        rows = [(figure_label(attempt, name), percent(each, 0)) for name, each in result.chances.items()]
        told = f"This fight is too large to solve, so this is an estimate, give or take {result.margin:.0%}."
        print_line(f"{told} Each side makes its most harmful move.", "bold")
        print_table(rows, ("Outcome", "About"), numbers={1})
    elif result.allowed:
        _print_answer(attempt, result, left_out)
    else:
        print_line(result_line(attempt, result), "bold")
    print_section("How your dice were read", _readings(attempt, given))
    print_section("Not counted", named(left_out))
    print_section("Left at their defaults", _defaults(attempt))


def read_settings(settings: Iterable[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        name = name.strip()
        if not (name and equals):
            raise RulesError(
                f"{quote(setting)} is not an input. Write NAME=VALUE, in quotes if it has a space in it."
            )
        if name in given:
            raise RulesError(f"{quote(name)} is given twice: {quote(given[name])} and {quote(value)}.")
        given[name] = value
    return given


def _print_answer(attempt: Attempt, result: Result, left_out: Sequence[LeftOut]) -> None:
    explanation = attempt.working()
    is_a_fight = any(roll.whole for roll in attempt.action.rolls.values())
    pieces = qualified(answer_sentence(attempt, result), left_out if is_a_fight else ())
    if told := advice(attempt):
        print_line(told, "bold")
    print_line(Text.assemble(*[plain(text, "bold" if name else "") for text, name in pieces]))
    if left_out:
        print_line(caveat(left_out))

    def row(name: str) -> list[str]:
        value = result.chances[name] if name in result.chances else result.amounts[name].mean
        shown = figure_text(attempt.action, name, value)
        return [figure_label(attempt, name), shown, exact_text(value, result.is_exact(name))]

    precise = "Exactly" if result.exact else "As solved"
    print_table(map(row, result.chances), ("Outcome", "Chance", precise), numbers={1})
    print_table(
        [[*row(name), _span(amount)] for name, amount in result.amounts.items()],
        ("Amount", "Mean", precise, "Range"),
        numbers={1},
    )
    _print_moves(attempt, result)
    _print_curves(attempt)
    print_section("Why", explanation.why)
    print_section("How this is worked out", explanation.steps)


def _print_moves(attempt: Attempt, result: Result) -> None:
    if fight := fight_of(attempt):
        adviser = fight.adviser(attempt.scope)
        moves = ranked(result.moves or {}, adviser.best())
        rows = [(adviser.title(name), percent(chance)) for name, chance in moves]
        print_table(rows, ("Move", "You win"), numbers={1})
        switches = [
            f"{each.sentence(attempt.scope)} Try {each.ruling}={each.option}."
            for each in uncounted(attempt, fight)
        ]
        print_section("The plan", finish(plan_lines(attempt, fight)) + switches)


def _print_curves(attempt: Attempt) -> None:
    for roll in attempt.action.rolls.values():
        try:
            curves = finish(roll.curves(attempt.scope))
        except RulesError:  # too large to chart, which takes nothing from the answer
            continue
        if curves:
            columns = [map(decimal, curves.places), *(map(percent, line) for line in curves.lines.values())]
            head = (curves.along, *curves.lines)
            print_table(zip(*columns, strict=True), head, numbers=set(range(len(head))))


def _span(amount: Amount) -> str:
    if amount.outcomes is None:
        return ""
    least, most = decimal(amount.outcomes.min), decimal(amount.outcomes.max)
    if amount.open_ended:
        return f"{least} or more"
    return least if least == most else f"{least} to {most}"


def _readings(attempt: Attempt, given: dict[str, str]) -> list[str]:
    return [
        f"{name} is {value.read_as}. {' '.join(notes)}"
        for name, value in attempt.scope.given.items()
        if isinstance(value, Dice) and (notes := [*value.notes, *cautions(attempt.scope, name, given[name])])
    ]


def _defaults(attempt: Attempt) -> list[str]:
    """The numbers and choices that the answer rests on without having been typed."""
    settings = [
        f"{name}={default_text(spec)}"
        for name, spec in attempt.action.inputs.items()
        if name not in attempt.scope.given and spec.type != "flag" and default_text(spec)
    ]
    rulings = [each for each in settings if each.startswith(RULING)]
    return [" ".join(line) for line in ([each for each in settings if each not in rulings], rulings) if line]
