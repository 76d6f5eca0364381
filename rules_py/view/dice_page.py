"""The Dice page: any dice, or two rolls side by side."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from ..errors import InputError, RulesError
from ..language.inputs import default_text, read_inputs
from ..language.model import Input
from ..notation import Dice
from ..notation.tree import COMPARISONS, write
from ..wording import decimal, percent
from .answer import fraction_html
from .charts.spread import MODES, spread_chart
from .fields import Pairs, fault_update, read_pairs, readings_update
from .markup import escape, table
from .update import Update, merge

INPUTS = {
    "dice": Input(label="Dice", type="dice", default="2d6+3"),
    "other": Input(label="Compare with", type="dice", optional=True),
    "target": Input(
        label="Number to reach", type="number", default="10", optional=True, min=-(10**9), max=10**9
    ),
    "chart": Input(label="Chart the chance of", type="choice", options=MODES),
}
_TITLES = {
    "exactly": "The chance of each total",
    "at_least": "The chance of at least each total",
    "at_most": "The chance of at most each total",
}
_SUFFIXES = {"dice": "", "other": "other_"}


def dice_updates(pairs: Pairs) -> Iterator[Update]:
    try:
        values = read_pairs(pairs, read_dice_inputs)
    except InputError as error:
        yield fault_update(error, INPUTS, lambda name: INPUTS[name].label, pairs)
        return
    rolls: dict[str, Dice] = {_SUFFIXES[name]: values[name] for name in _SUFFIXES if values[name] is not None}
    target = number_to_reach(rolls, values["target"])
    slots = {
        "answer": _answer(rolls, target),
        "figures": _figures(rolls, target),
        "working": _exact(rolls, target),
    }
    yield merge(
        [readings_update(None, values, INPUTS, pairs), {"state": "ready", "invalid": [], "slots": slots}]
    )
    title, mode = _TITLES[values["chart"]], values["chart"]
    if any(dice.open_end for dice in rolls.values()):  # each ends at a total of its own
        charts = [
            spread_chart(
                title, {dice.read_as: dice.distribution}, mode=mode, target=target, open_end=dice.open_end
            )
            for dice in rolls.values()
        ]
    else:
        charts = [
            spread_chart(
                title, {dice.read_as: dice.distribution for dice in rolls.values()}, mode=mode, target=target
            )
        ]
    yield {"slots": {"charts": "".join(charts)}}


def read_dice_inputs(typed: dict[str, str]) -> dict[str, Any]:
    values = read_inputs(INPUTS, {name: default_text(spec) for name, spec in INPUTS.items()} | typed)
    for name in _SUFFIXES:
        try:
            _ = values[name] and values[name].distribution
        except RulesError as error:
            raise InputError({name: error}) from None
        try:
            _ = values[name] and values["target"] is not None and values[name].probability(values["target"])
        except RulesError as error:
            raise InputError({"target": error}) from None
    return values


def number_to_reach(rolls: Mapping[str, Dice], target: int | None) -> int | None:
    """The number to reach is usually left over from another roll, where successes can't come to it."""
    most = [dice.max if dice.counts_successes or dice.comparison else None for dice in rolls.values()]
    return None if target is not None and all(each is not None and each < target for each in most) else target


def _chance(name: str, chance: Fraction, css_class: str = "") -> str:
    return f'<b class="{css_class}" data-chance="{name}" data-exact="{chance}">{escape(percent(chance))}</b>'


def _mean(prefix: str, dice: Dice, css_class: str = "") -> str:
    mean = escape(decimal(dice.mean))
    return f'<b class="{css_class}" data-amount="{prefix}total" data-exact="{dice.mean}">{mean}</b>'


def _answer(rolls: Mapping[str, Dice], target: int | None) -> str:
    sentences = []
    for prefix, dice in rolls.items():
        size = "" if prefix else "ro-big"
        subject = escape(dice.read_as)
        if asked := dice.comparison:
            subject, total = escape(write(asked.inner)), COMPARISONS[asked.operator].format(asked.by)
            told = f"comes to {total} {_chance(prefix + 'reach', dice.at_least(1), size)} of the time."
        elif dice.counts_successes and target is None:
            chance = _chance(prefix + "reach", dice.at_least(1), size)
            told = f"{'succeeds' if dice.max == 1 else 'has at least one success'} {chance} of the time."
        elif target is None:
            told = f"rolls {_mean(prefix, dice, size)} on average."
        else:
            chance = _chance(prefix + "reach", dice.at_least(target), size)
            told = f"reaches {decimal(target)} or more {chance} of the time."
        sentences.append(f'<p class="ro-sentence">{subject} {told}</p>')
    return "".join(sentences)


def _beats(first: Dice, second: Dice) -> Fraction:
    """The chance that the first rolls higher. At least one of them has no open end."""
    if second.open_end:
        return sum(
            (
                chance * second.at_most(total - 1)
                for total, chance in first.distribution.probabilities().items()
            ),
            Fraction(0),
        )
    if first.open_end:
        return sum(
            (
                chance * first.at_least(total + 1)
                for total, chance in second.distribution.probabilities().items()
            ),
            Fraction(0),
        )
    one, other = first.distribution, second.distribution
    return Fraction(
        sum(ways * other.ways_below(total) for total, ways in one.weights.items()), one.total * other.total
    )


def _end(total: int | None) -> str:
    return "No limit" if total is None else decimal(total)


def _figures(rolls: Mapping[str, Dice], target: int | None) -> str:
    rows = [
        ["Mean", *(_mean(prefix, dice) for prefix, dice in rolls.items())],
        ["Least", *(_end(dice.min) for dice in rolls.values())],
        ["Greatest", *(_end(dice.max) for dice in rolls.values())],
    ]
    if target is not None:
        rows.append(
            [
                f"Exactly {decimal(target)}",
                *(_chance(p + "exactly", d.probability(target)) for p, d in rolls.items()),
            ]
        )
    if len(rolls) == 2 and not all(dice.open_end for dice in rolls.values()):
        first, second = rolls.values()
        rows.append(
            [
                "Rolls higher",
                _chance("higher", _beats(first, second)),
                _chance("other_higher", _beats(second, first)),
            ]
        )
    return table(
        "At a glance", ("Figure", *(dice.read_as for dice in rolls.values())), rows, "ro-table--even"
    )


def _exact(rolls: Mapping[str, Dice], target: int | None) -> str:
    rows = [(f"Mean of {escape(dice.read_as)}", fraction_html(dice.mean)) for dice in rolls.values()]
    if target is not None:
        rows += [
            (f"{escape(dice.read_as)} reaches {decimal(target)}", fraction_html(dice.at_least(target)))
            for dice in rolls.values()
        ]
    return table("The exact figures", ("Figure", "Value"), rows)
