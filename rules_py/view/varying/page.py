"""The Vary fold of a calculator. Its script is js/calculator/vary.js."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

from ...errors import InputError, RulesError, quote
from ...language.inputs import read_inputs
from ...language.model import Action, Input, Ruleset
from ...language.seats import health_key
from ...solve.attempt import Attempt
from ...solve.left_out import LeftOut, left_out_of_seats
from ...solve.varying.axes import Axis, spelled, whole_number
from ...solve.varying.grid import Grid, Subject
from ..charts.action_charts import charted_inputs
from ..fields import Pairs, read_pairs
from ..markup import escape, notice
from ..table.request import Extras
from ..table.surroundings import surrounded
from ..update import Update
from ..words.left_out import caveat_html, either_way, for_headline
from .actions import VariedAction
from .controls import LABELS, MAIN, controls_html, group_of, is_offered
from .dice import VariedDice
from .drawing import MAX_LINES, grid_html
from .files import grid_csv
from .values import LINES_REACH, REACH, SLOW_REACH, as_typed, read_axis, usual_values

#: Seconds between one unfinished chart and the next.
_NEXT_LOOK = 0.5


class _Offer(NamedTuple):
    """What a calculator can vary."""

    subject: Subject
    #: The inputs, with the first to try at the front.
    names: Sequence[str]
    reach: int = REACH
    left_out: Sequence[LeftOut] = ()
    #: By input: values that suit better than the usual ones.
    values: Mapping[str, list[Any]] = {}
    second: str = ""


def _action_offer(
    ruleset: Ruleset, action: Action, base: Ruleset | None, pairs: Pairs, extras: Extras
) -> _Offer:
    values = read_pairs(pairs, lambda typed: read_inputs(action.inputs, typed, ruleset.rulings))
    attempt = Attempt(ruleset, action, values)
    subject = VariedAction(attempt, base, partial(surrounded, ruleset, action, extras))
    names = [name for name, spec in action.inputs.items() if is_offered(spec)]
    is_a_fight = any(roll.whole for roll in action.rolls.values())
    # A fight that is solved for some hit points is solved for fewer too.
    best = [f"foe.{health_key(ruleset)}"] * is_a_fight + charted_inputs(attempt)
    main = [name for name in names if group_of(name, action.inputs[name]) == MAIN]
    best += sorted(main, key=lambda name: action.inputs[name].type not in ("number", "bonus"))
    left_out = for_headline(action, left_out_of_seats(extras.get("not_counted", {})))
    first = [name for name in best if name in names][:1]
    return _Offer(subject, first + names, REACH if attempt.exact else SLOW_REACH, left_out)


def _dice_offer(pairs: Pairs) -> _Offer:
    subject = VariedDice(pairs)
    (spec, target), roll = subject.input("target"), subject.rolls[0]
    around = usual_values(spec, round(roll.mean) if target is None else target, REACH)
    totals = [each for each in around if roll.min is None or each >= roll.min or each == target]
    if roll.comparison:  # it has its own number to reach
        return _Offer(subject, ("dice", "target"), values={"target": totals})
    lines = {"dice": subject.rolls} if subject.rolls[1:] else {}
    return _Offer(
        subject, ("target", "dice"), values={"target": totals} | lines, second="dice" if lines else ""
    )


def _settled(offer: _Offer, asked: Mapping[str, str]) -> dict[str, str]:
    """What each field holds. A pick that the calculator doesn't have gives way to the usual one."""
    typed = {key: asked.get(key, "") for key in LABELS} | {"second": asked.get("second", offer.second)}
    if typed["first"] not in offer.names:
        typed |= {"first": offer.names[0], "first_values": ""}
    if typed["second"] not in offer.names:
        typed |= {"second": "", "second_values": ""}
    return typed if typed["figure"] in offer.subject.measures else typed | {"figure": offer.subject.headline}


def _usual(offer: _Offer, name: str, *, for_lines: bool) -> list[Any]:
    spec, now = offer.subject.input(name)
    if not for_lines:
        return offer.values.get(name) or usual_values(spec, now, offer.reach)
    values = offer.values.get(name, [])
    values = values if 0 < len(values) <= MAX_LINES else usual_values(spec, now, LINES_REACH)
    start = max(0, (Axis(name, spec, values).place_of(now) or 0) + 1 - MAX_LINES)
    return values[start : start + MAX_LINES]


def _axes(offer: _Offer, typed: Mapping[str, str], usual: Mapping[str, list[Any]]) -> list[Axis]:
    axes = []
    for key, values in usual.items():
        name = typed[key.removesuffix("_values")]
        if typed[key].strip():
            axes.append(read_axis(offer.subject, name, typed[key], called=LABELS[key]))
        else:
            axes.append(Axis(name, offer.subject.input(name)[0], values))
    if axes[1:] and axes[0].name == axes[1].name:
        raise RulesError("Both lists have the same input. Pick another for the lines.")
    if axes[1:] and len(axes[1].values) > MAX_LINES:
        raise RulesError(f"That is {len(axes[1].values)} lines; a chart takes up to {MAX_LINES}.")
    return axes


def _lost_dice(axis: Axis, now: object) -> str:
    """Plain numbers take the place of all of a bonus, its dice and its advantage too."""
    is_plain = all(isinstance(axis.cell(at), int) for at in range(len(axis.values)))
    if axis.spec.type != "bonus" or not is_plain or whole_number(spelled(now)) is not None:
        return ""
    told = f"These values take the place of all of {quote(spelled(now))}. Leave them empty to keep the rest."
    return f'<p class="ro-caveat">{escape(told)}</p>'


def _grid_updates(offer: _Offer, extras: Extras) -> Iterator[Update]:
    subject, asked = offer.subject, extras["varying"]
    if not offer.names:
        raise RulesError("This calculator has no input to vary.")
    typed = _settled(offer, asked)
    usual = {
        f"{key}_values": _usual(offer, typed[key], for_lines=key == "second")
        for key in ("first", "second")
        if typed[key]
    }
    if "prefix" in asked:
        inputs: dict[str, Input] = {name: subject.input(name)[0] for name in offer.names}
        figures = {name: each.label for name, each in subject.measures.items()}
        yield {"slots": {"controls": controls_html(inputs, figures, typed, asked["prefix"])}}
    hints = {key: as_typed(values) for key, values in usual.items()}
    yield {"running": True, "settled": typed, "hints": hints}
    axes, figure = _axes(offer, typed, usual), typed["figure"]
    left_out = offer.left_out if figure == subject.headline else either_way(offer.left_out)
    # Only the file needs the other figures, and some of those are slow.
    measures = subject.measures if "csv" in asked else {figure: subject.measures[figure]}
    grid = Grid(axes, measures, subject.has_base, left_out)
    now = tuple(axis.place_of(subject.input(axis.name)[1]) for axis in axes)
    caveat = caveat_html(left_out, "these numbers")
    caveat += "".join(_lost_dice(axis, subject.input(axis.name)[1]) for axis in axes)
    due, shown = perf_counter() + _NEXT_LOOK, 0.0
    for share in grid.fill(subject):
        yield {"progress": share}
        if perf_counter() >= due and shown < share < 1 and "csv" not in asked:
            yield {"running": True, "slots": {"found": grid_html(grid, figure, now, caveat)}}
            due, shown = perf_counter() + _NEXT_LOOK, share
    slots = {"found": grid_html(grid.of_one(figure), figure, now, caveat)}
    yield {"state": "ready", "slots": slots | ({"csv": grid_csv(grid)} if "csv" in asked else {})}


def varying_updates(
    asked: tuple[Ruleset, Action, Ruleset | None] | None, pairs: Pairs, extras: Extras
) -> Iterator[Update]:
    """`asked` is a game, its action and its base game; or None, for the Dice page."""
    try:
        yield from _grid_updates(
            _action_offer(*asked, pairs, extras) if asked else _dice_offer(pairs), extras
        )
    except RulesError as error:
        told = "Mend what you entered above." if isinstance(error, InputError) else str(error)
        fault = notice("No chart for this", [told], "fault")
        yield {"state": "error", "slots": {"found": f'<div role="alert">{fault}</div>'}}
