"""What the fold shows, a part at a time: the figures against this foe first, and then the charts."""

from collections.abc import Callable, Generator, Iterator, Sequence
from fractions import Fraction

from ...errors import RulesError
from ...language.model import Action, Builds, Ruleset
from ...language.surroundings import BESIDE
from ...notation import Dice
from ...solve.attempt import Attempt, battle_of
from ...solve.battle.questions.output import ROUNDS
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
from .levels import at_each_level
from .measures import chances_to_win, has_limited_uses, in_a_turn, over_a_fight, roll_of
from .seating import seat
from .verdicts import Both, Measured, verdict, verdict_along

_IN_A_TURN, _OVER_A_FIGHT, _TO_WIN = "damage in a turn", f"damage in {ROUNDS} rounds", "chance to win"
#: How many are drawn for the figure against this foe, and for each point of a chart.
_FIGHTS, _FIGHTS_FOR_A_POINT = 1_000, 200
_WORKING = '<p class="ro-small-print" data-running>Working out more…</p>'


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


def builds_updates(turn: ThisTurn, extras: Extras, *, may_solve: bool) -> Iterator[Update]:
    """`may_solve` is false if the page has found its own fight too large."""
    builds, action = turn.ruleset.compare.builds, measured_by(turn.ruleset)
    rival, actor = extras.get("rival"), in_seat(extras, "you")
    if builds is None or action is None or rival is None or actor is None:
        return
    report, end = _Report(turn, builds, (actor, rival), in_seat(extras, "foe")), ""
    try:
        yield from report.work(action, extras, may_solve=may_solve)
    except RulesError as error:
        end = f"<p>{escape(str(error))}</p>"
    yield {"slots": {"builds": report.html() + end}}


class _Report:
    def __init__(self, turn: ThisTurn, builds: Builds, both: Sequence[Present], foe: Present | None) -> None:
        self._turn, self._builds, self._both = turn, builds, both
        self._names = name_of(both[0]), name_of(both[1])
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
        self._charts = ""

    def html(self) -> str:
        if not self._rows:
            return ""
        figures = table("Against this foe", ("Figure", *self._names), self._rows, "ro-table--even")
        said = _verdict_html(" ".join(self._verdicts)) if self._verdicts else ""
        return figures + said + self._caveat + bullets(self._notes, "ro-why") + self._charts

    def _shown(self) -> Update:
        return {"slots": {"builds": self.html() + _WORKING}}

    def _seated(self, action: Action) -> list[Attempt]:
        found = []
        for each in self._both:
            try:
                found.append(seat(self._turn, action, each["side"], each["numbers"]))
            except RulesError as error:
                raise RulesError(f"{name_of(each)}: {error}") from None
        return found

    def work(self, action: Action, extras: Extras, *, may_solve: bool) -> Iterator[Update]:
        attempts, combat = self._seated(action), battle_of(self._turn.ruleset)
        if self._builds.action:
            yield from self._by_action(attempts)
            if combat:
                yield from self._to_win(combat[0], may_solve=may_solve)
            return
        is_limited = any(map(has_limited_uses, attempts))
        yield from self._damage(attempts, is_limited=is_limited)
        yield from self._to_win(action, may_solve=may_solve)
        along, now = self._along(attempts[0])
        places = range(self._builds.min, self._builds.max + 1)
        varied = {place: [each.having(self._builds.along, place) for each in attempts] for place in places}
        yield from self._sweep(varied.__getitem__, places, along, now, is_limited=is_limited)
        if levels := at_each_level(self._turn, action, self._both, extras):
            yield from self._sweep(levels.fights, levels.all, "their level", levels.now, is_limited=True)

    def _along(self, attempt: Attempt) -> tuple[str, object]:
        """The label of the input that they are compared along, and its value now."""
        name, now = self._builds.along, attempt.scope[self._builds.along]
        label = side_label(name, attempt.scope.fill(attempt.action.inputs[name].label))
        return label, now.constant if isinstance(now, Dice) else now

    def _by_action(self, attempts: Sequence[Attempt]) -> Iterator[Update]:
        ours, theirs = attempts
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

    def _damage(self, fights: Sequence[Attempt], *, is_limited: bool) -> Iterator[Update]:
        turns = [in_a_turn(each) for each in fights]
        self._add(_IN_A_TURN, [Measured(each.damage) for each in turns], _amount_text)
        told = ["A turn is the first, without moving" + ", and spends nothing that lasts the day" * is_limited]
        if any(each.distance != BESIDE for each in turns):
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
                "spends its uses, on one foe that neither strikes back nor drops."
            )
            yield self._shown()

    def _to_win(self, action: Action, *, may_solve: bool) -> Iterator[Update]:
        try:
            fights = self._seated(action)
            found = yield from in_slices(chances_to_win(fights, may_solve=may_solve))
        except RulesError as error:
            self._notes.append(f"There is no chance to win to show. {error}")
            return
        self._add(_TO_WIN, found, _chance_text)
        cast = roll_of(fights[0]).rules(fights[0].scope).cast
        start = f", from {cast.distance} ft apart" * bool(cast.distance_inputs)
        how = "It is an estimate, with both sides playing their routines" if found[0].margin else "Both play their best"
        self._notes.append(f"The chance to win is one on one, starting unhurt{start}. {how}.")
        yield self._shown()

    def _sweep(
        self,
        fights_at: Callable[[int], Sequence[Attempt]],
        places: Sequence[int],
        along: str,
        now: object,
        *,
        is_limited: bool,
    ) -> Generator[Update, None, None]:
        exact: dict[int, Both] = {}
        tried: dict[int, list[tuple[Attempt, int]]] = {}
        for place in places:
            turns = []
            for fight in fights_at(place):
                turns.append(turn := in_a_turn(fight))
                tried.setdefault(place, []).append((fight, turn.distance))
                yield {}
            exact[place] = [Measured(each.damage) for each in turns]
        yield self._chart(exact, _IN_A_TURN, along, now)
        if is_limited:
            drawn: dict[int, Both] = {}
            for place, both in tried.items():
                means = []
                for fight, feet in both:
                    means.append((yield from in_slices(over_a_fight(fight, feet, _FIGHTS_FOR_A_POINT))))
                drawn[place] = means
            yield self._chart(drawn, _OVER_A_FIGHT, along, now)

    def _chart(self, found: dict[int, Both], measure: str, along: str, now: object) -> Update:
        ours, theirs = ([each.value if (each := both[at]) else None for both in found.values()] for at in (0, 1))
        margin = max([each.margin for both in found.values() for each in both if each])
        label = capitalize(measure) + f" (estimates, within {decimal(Fraction(margin), 1)})" * bool(margin)
        self._charts += _verdict_html(verdict_along(found, self._names, measure, along))
        self._charts += lines_chart(
            label, along, Sweep(list(found), theirs, ours), self._names, now, lambda each: decimal(each or 0, 1 if margin else 2)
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
