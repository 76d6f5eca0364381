"""What the fold shows, a part at a time: the figures against this foe first, and then the charts."""

from collections.abc import Callable, Generator, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...errors import RulesError
from ...language.model import Action, Builds, Ruleset
from ...notation import Dice
from ...solve.attempt import Attempt, battle_of
from ...solve.battle.questions.output import ROUNDS, BestTurn
from ...solve.compare import Sweep, compared, sweeps
from ...solve.left_out import left_out_of
from ...solve.this_turn.lines import ThisTurn
from ...wording import capitalize, decimal, percent
from ..comparison import lines_chart, sweep_chart
from ..fields import side_label
from ..markup import bullets, escape, table
from ..table.request import Extras, Present, in_seat, name_of
from ..update import Update, in_slices
from ..words.left_out import caveat_html
from ..words.sentence import figure_label, figure_text
from .levels import levels_of
from .measures import by_routine, has_limited_uses, in_a_turn, over_a_fight, roll_of, with_best_play
from .seating import seat
from .verdicts import Both, Measured, verdict, verdict_along

_IN_A_TURN, _OVER_A_FIGHT, _TO_WIN = "damage in a turn", f"damage in {ROUNDS} rounds", "chance to win"
#: How many are drawn for the figure against this foe, and for each point of a chart.
_FIGHTS, _FIGHTS_FOR_A_POINT = 1_000, 200
_WORKING = '<p class="ro-small-print" data-running>Working out more…</p>'
#: At each place of a chart: both builds' fights, each with its best turn.
_Tried = dict[int, list[tuple[Attempt, BestTurn]]]
_Winning = Callable[[Sequence[Attempt]], Generator[object, None, list[Measured]]]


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


class _Axis(NamedTuple):
    """What a chart has along its bottom."""

    label: str
    places: Sequence[int]
    now: object
    fights_at: Callable[[int], Sequence[Attempt]]
    #: For each build. With None, it stands wherever is best at each place.
    distances: Sequence[int | None] = (None, None)


def two_builds(turn: ThisTurn, extras: Extras) -> "TwoBuilds | None":
    """None if there is no second build, or the game has no way to compare them."""
    builds, action = turn.ruleset.compare.builds, measured_by(turn.ruleset)
    rival, actor = extras.get("rival"), in_seat(extras, "you")
    return (
        TwoBuilds(turn, builds, action, (actor, rival), extras)
        if builds and action and rival and actor
        else None
    )


class TwoBuilds:
    def __init__(
        self, turn: ThisTurn, builds: Builds, action: Action, both: Sequence[Present], extras: Extras
    ) -> None:
        self._turn, self._builds, self._action, self._both, self._extras = turn, builds, action, both, extras
        self._names, foe = (name_of(both[0]), name_of(both[1])), in_seat(extras, "foe")
        left_out = [
            line
            for each in (*both, foe)
            if each
            for line in left_out_of(name_of(each), each.get("not_counted", ()), gains=each is not foe)
        ]
        self._caveat = caveat_html(left_out, "these numbers")
        self._rows: list[list[str]] = []
        self._verdicts: list[str] = []
        self._notes: list[str] = []
        self._distances: list[int] = []
        self._is_limited = False
        self._charts = self._fault = ""

    def first_figures(self) -> Iterator[Update]:
        """These take seconds, so they needn't wait for the page's own fight."""
        return self._guarded(self._by_action() if self._builds.action else self._damage())

    def the_rest(self, *, may_solve: bool) -> Iterator[Update]:
        """`may_solve` is false if the page has found its own fight too large."""
        if not self._fault:
            yield from self._guarded(self._slow_parts(may_solve=may_solve))
        yield {"slots": {"builds": self._html() + self._fault}}

    def _slow_parts(self, *, may_solve: bool) -> Iterator[Update]:
        """Limited uses make a fight slow to solve, so then it is estimated first, and solved last."""
        if not self._is_limited and not (may_solve and (yield from self._to_win(_TO_WIN, with_best_play))):
            yield from self._to_win(_TO_WIN, by_routine)
        if not self._builds.action:
            yield from self._all_charts()
        if self._is_limited and may_solve:
            yield from self._to_win(f"{_TO_WIN} with best play", with_best_play)

    def _guarded(self, work: Iterator[Update]) -> Iterator[Update]:
        try:
            yield from work
        except RulesError as error:
            self._fault = f"<p>{escape(str(error))}</p>"

    def _html(self) -> str:
        if not self._rows:
            return ""
        figures = table("Against this foe", ("Figure", *self._names), self._rows, "ro-table--even")
        said = _verdict_html(" ".join(self._verdicts)) if self._verdicts else ""
        return figures + said + self._caveat + bullets(self._notes, "ro-why") + self._charts

    def _shown(self) -> Update:
        return {"slots": {"builds": self._html() + _WORKING}}

    def _seated(self, action: Action) -> list[Attempt]:
        found = []
        for each in self._both:
            try:
                found.append(seat(self._turn, action, each["side"], each["numbers"]))
            except RulesError as error:
                raise RulesError(f"{name_of(each)}: {error}") from None
        return found

    def _along(self, attempt: Attempt) -> tuple[str, object]:
        """The label of the input that they are compared along, and its value now."""
        name, now = self._builds.along, attempt.scope[self._builds.along]
        label = side_label(name, attempt.scope.fill(attempt.action.inputs[name].label))
        return label, now.constant if isinstance(now, Dice) else now

    def _by_action(self) -> Iterator[Update]:
        ours, theirs = attempts = self._seated(self._action)
        action, (along, now) = ours.action, self._along(ours)
        self._rows += [
            [escape(figure_label(ours, name))]
            + [escape(figure_text(action, name, each.figure(name), brief=True)) for each in attempts]
            for name in (*action.amounts, *action.chances)
        ]
        for name, sweep in (yield from sweeps(self._builds, theirs, ours)).items():
            found: dict[int, Both] = {
                place: [None if each is None else Measured(each) for each in both]
                for place, *both in zip(sweep.places, sweep.holder, sweep.challenger, strict=True)
            }
            measure = ours.scope.fill(self._builds.by[name])
            self._charts += _verdict_html(verdict_along(found, self._names, measure, along))
            self._charts += sweep_chart(ours, name, along, sweep, self._names, now)
        yield self._shown()

    def _add(self, measure: str, both: Sequence[Measured], text_of: Callable[[Measured], str]) -> None:
        self._rows.append([capitalize(measure), *[escape(text_of(each)) for each in both]])
        self._verdicts.append(verdict(both, self._names, measure))

    def _damage(self) -> Iterator[Update]:
        fights, turns = self._seated(self._action), []
        is_limited = self._is_limited = any(map(has_limited_uses, fights))
        for fight in fights:
            turns.append(in_a_turn(fight))
            yield {}
        self._distances = [each.distance for each in turns]
        self._add(_IN_A_TURN, [Measured(each.damage) for each in turns], _amount_text)
        told = [
            "A turn is the first, without moving" + ", and spends nothing that lasts the day" * is_limited
        ]
        if any(spec.means == "distance" for spec in self._action.inputs.values()):
            feet = [f"{name} is {each.distance} ft" for name, each in zip(self._names, turns, strict=True)]
            told.append(f"For damage, {' and '.join(feet)} from the foe")
        self._notes.append(". ".join(told) + ".")
        yield self._shown()
        if is_limited:
            found = []
            for fight, turn in zip(fights, turns, strict=True):
                found.append((yield from in_slices(over_a_fight(fight, turn.distance, _FIGHTS))))
            self._add(_OVER_A_FIGHT, found, _amount_text)
            self._notes.append(
                f"The {ROUNDS} rounds are an estimate from {_FIGHTS:,} fights. Each build starts rested and "
                "spends its uses on damage, against one foe that neither strikes back nor drops."
            )
            yield self._shown()
            yield from self._to_win(_TO_WIN, by_routine)

    def _to_win(self, measure: str, work: _Winning) -> Generator[Update, None, bool]:
        """False if the fights are too large for it."""
        if (combat := battle_of(self._turn.ruleset)) is None:
            return True
        try:
            fights = self._seated(combat[0])
            if not (found := (yield from in_slices(work(fights)))):
                return False
        except RulesError as error:
            self._notes.append(f"The {measure} can't be worked out. {error}")
            return True
        self._add(measure, found, _chance_text)
        cast = roll_of(fights[0]).rules(fights[0].scope).cast
        start = f", from {cast.distance} ft apart" * bool(cast.distance_inputs)
        how = (
            "It is an estimate, with each following its routine"
            if found[0].margin
            else "Both play their best"
        )
        self._notes.append(f"The {measure} is one on one, starting unhurt{start}. {how}.")
        yield self._shown()
        return True

    def _all_charts(self) -> Iterator[Update]:
        """The exact ones come first, as they are quicker."""
        fights, builds = self._seated(self._action), self._builds
        label, now = self._along(fights[0])
        places = range(builds.min, builds.max + 1)
        axes = [
            _Axis(
                label,
                places,
                now,
                lambda place: [each.having(builds.along, place) for each in fights],
                self._distances,
            )
        ]
        if levels := levels_of(self._turn, self._action, self._both[0]["side"], self._extras):
            axes.append(_Axis("their level", levels.all, levels.now, levels.fights_at))
        swept = []
        for axis in axes:
            swept.append((yield from self._turns_along(axis)))
        for axis, tried in zip(axes, swept, strict=True):
            if any(has_limited_uses(fight) for fight, _ in tried[axis.places[-1]]):
                yield from self._fights_along(axis, tried)

    def _turns_along(self, axis: _Axis) -> Generator[Update, None, _Tried]:
        tried: _Tried = {place: [] for place in axis.places}
        for place, both in tried.items():
            for fight, feet in zip(axis.fights_at(place), axis.distances, strict=True):
                both.append((fight, in_a_turn(fight, feet)))
                yield {}
        found: dict[int, Both] = {
            place: [Measured(turn.damage) for _, turn in both] for place, both in tried.items()
        }
        yield self._chart(found, _IN_A_TURN, axis)
        return tried

    def _fights_along(self, axis: _Axis, tried: _Tried) -> Iterator[Update]:
        found: dict[int, Both] = {}
        for place, both in tried.items():
            means = []
            for fight, turn in both:
                means.append((yield from in_slices(over_a_fight(fight, turn.distance, _FIGHTS_FOR_A_POINT))))
            found[place] = means
        yield self._chart(found, _OVER_A_FIGHT, axis)

    def _chart(self, found: dict[int, Both], measure: str, axis: _Axis) -> Update:
        along, now = axis.label, axis.now
        ours, theirs = (
            [each.value if (each := both[at]) else None for both in found.values()] for at in (0, 1)
        )
        margin = max([each.margin for both in found.values() for each in both if each])
        label = capitalize(measure) + f" (estimates, within {decimal(Fraction(margin), 1)})" * bool(margin)
        self._charts += _verdict_html(verdict_along(found, self._names, measure, along))
        self._charts += lines_chart(
            label,
            along,
            Sweep(list(found), theirs, ours),
            self._names,
            now,
            lambda each: decimal(each or 0, 1 if margin else 2),
        )
        return self._shown()


def _amount_text(found: Measured) -> str:
    if not found.margin:
        return decimal(found.value)
    return f"{decimal(found.value, 1)} ± {decimal(Fraction(max(0.1, found.margin)), 1)}"


def _chance_text(found: Measured) -> str:
    """An estimate is never called certain."""
    if not found.margin:
        return percent(found.value, 1)
    whole = round(found.value * 100)
    return "<1%" if whole < 1 else ">99%" if whole > 99 else f"{whole}% ± {max(1, round(found.margin * 100))}"


def _verdict_html(text: str) -> str:
    return f'<p class="ro-verdict">{escape(text)}</p>'
