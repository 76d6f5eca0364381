"""Two builds side by side, against the same foe."""

from collections.abc import Generator, Iterator
from fractions import Fraction
from typing import NamedTuple

from ...errors import RulesError
from ...language.model import Action, Builds, Ruleset
from ...language.seats import seated
from ...notation import Dice
from ...solve.attempt import Attempt, battle_of
from ...solve.battle.members import page_members
from ...solve.battle.questions.harm import damage_in_a_turn
from ...solve.compare import Sweep, compared, sweeps
from ...solve.left_out import left_out_of
from ...solve.this_turn.lines import ThisTurn
from ...wording import decimal, ranges
from ..comparison import lines_chart, sweep_chart
from ..fields import side_label
from ..markup import escape, table
from ..update import Update
from ..words.left_out import caveat_html
from ..words.sentence import figure_label, figure_text
from .request import Extras, all_numbers, in_seat, name_of

_BEST_TURN = "Mean damage of the best turn"


class _Pair(NamedTuple):
    """The same page for each build."""

    ours: Attempt
    theirs: Attempt
    names: tuple[str, str]
    #: The label of the input that they are compared along, and its value now.
    along: str
    now: object


def measured_by(ruleset: Ruleset) -> Action | None:
    """The action that builds are measured by, or else the fight. A house rule may have taken that away."""
    builds, combat = ruleset.compare.builds, battle_of(ruleset)
    if builds is None:
        return None
    if not builds.action:
        return combat[0] if combat and builds.along in combat[0].inputs else None
    action = next((each for each in compared(ruleset) if each.id == builds.action), None)
    is_whole = (
        action and builds.along in action.inputs and builds.by.keys() <= {*action.chances, *action.amounts}
    )
    return action if is_whole else None


def builds_updates(turn: ThisTurn, extras: Extras) -> Iterator[Update]:
    ruleset, rival, actor = turn.ruleset, extras.get("rival"), in_seat(extras, "you")
    builds, action = ruleset.compare.builds, measured_by(ruleset)
    if builds is None or action is None or rival is None or actor is None:
        return
    names, given = (name_of(actor), name_of(rival)), turn.given_to(action)
    given |= {name: text for name, text in turn.ended.items() if name in given}
    try:
        # The builds differ in their numbers alone: both are in the state of the one that acts.
        numbers = seated(ruleset, action, "you", all_numbers(ruleset, rival))
        numbers = {name: text for name, text in numbers.items() if name not in ruleset.state}
        ours, theirs = (Attempt.read(ruleset, action, each) for each in (given, given | numbers))
        along = side_label(builds.along, ours.scope.fill(action.inputs[builds.along].label))
        now = ours.scope[builds.along]
        pair = _Pair(ours, theirs, names, along, now.constant if isinstance(now, Dice) else now)
        html = yield from (_by_action if builds.action else _by_best_turn)(builds, pair)
        foe = in_seat(extras, "foe")
        left_out = [
            line
            for each in (actor, rival, foe)
            if each
            for line in left_out_of(name_of(each), each.get("not_counted", ()), gains=each is not foe)
        ]
        html = caveat_html(left_out, "these numbers") + html
    except RulesError as error:
        html = f"<p>{escape(f'{names[1]}: {error}')}</p>"
    yield {"slots": {"builds": html}}


def _by_action(builds: Builds, pair: _Pair) -> Generator[Update, None, str]:
    ours, theirs, names, along, now = pair
    action, found = ours.action, (yield from sweeps(builds, theirs, ours))
    rows = [
        [escape(figure_label(ours, name))]
        + [escape(figure_text(action, name, each.figure(name), brief=True)) for each in (ours, theirs)]
        for name in (*action.amounts, *action.chances)
    ]
    html = table(f"{ours.scope.fill(action.title)}, against this foe", ("Figure", *names), rows)
    for name, sweep in found.items():
        html += _verdict_html(sweep, pair, ours.scope.fill(builds.by[name]))
        html += sweep_chart(ours, name, along, sweep, names, now)
    return html


def _by_best_turn(builds: Builds, pair: _Pair) -> Generator[Update, None, str]:
    sweep = Sweep(list(range(builds.min, builds.max + 1)), [], [])
    row = [_BEST_TURN, *[decimal(_best_turn(each)) for each in (pair.ours, pair.theirs)]]
    for place in sweep.places:
        for line, attempt in ((sweep.holder, pair.ours), (sweep.challenger, pair.theirs)):
            line.append(_best_turn(attempt.having(builds.along, place)))
            yield {}
    return (
        table("Against this foe, without moving", ("Figure", *pair.names), [row])
        + _verdict_html(sweep, pair, "mean damage")
        + lines_chart(_BEST_TURN, pair.along, sweep, pair.names, pair.now, lambda each: decimal(each or 0))
    )


def _best_turn(fight: Attempt) -> Fraction:
    combat, scope = battle_of(fight.ruleset), fight.scope
    assert combat is not None
    you, foe = page_members(scope)
    return damage_in_a_turn(scope, combat[1], you, foe)


def _verdict_html(sweep: Sweep, pair: _Pair, measure: str) -> str:
    return f'<p class="ro-verdict">{escape(_verdict(sweep, pair.names, measure, pair.along))}</p>'


def _verdict(sweep: Sweep, names: tuple[str, str], measure: str, along: str) -> str:
    leads = Sweep(sweep.places, sweep.holder, sweep.challenger).ahead, sweep.ahead
    ahead = [(name, places) for name, places in zip(names, leads, strict=True) if places]
    if None in (*sweep.holder, *sweep.challenger):
        return f"They can't be compared by {measure}, because the rules forbid one of them."
    if not ahead:
        return f"They have the same {measure} while {along} is {ranges(sweep.places)}."
    (first, places), *others = sorted(ahead, key=lambda each: each[1][0])
    then = f"{others[0][0]} is ahead at {ranges(others[0][1])}." if others else "It is never behind."
    return f"{first} has the higher {measure} when {along} is {ranges(places)}. {then}"
