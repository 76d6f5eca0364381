"""The Dice page's roll as something to vary."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any

from ...language.model import Input
from ...notation import Dice
from ...solve.varying.grid import Measure, Point, Value
from ..dice_page import INPUTS, number_to_reach, read_dice_inputs
from ..fields import Pairs, read_pairs


class VariedDice:
    has_base = False

    def __init__(self, pairs: Pairs) -> None:
        values = read_pairs(pairs, read_dice_inputs)
        rolls = {name: values[name] for name in ("dice", "other") if values[name] is not None}
        self.rolls: list[Dice] = list(rolls.values())
        self._values = values | {"target": number_to_reach(rolls, values["target"])}
        self.headline = "reach"
        self.measures: Mapping[str, Measure] = {
            "reach": Measure("Reaches the number", True),
            "total": Measure("The total", False),
        }

    def input(self, name: str) -> tuple[Input, Any]:
        return INPUTS[name], self._values[name]

    def point(
        self, changes: Mapping[str, Any], figures: Sequence[str], in_base: bool
    ) -> Generator[Any, None, Point]:
        yield None
        values = {**self._values, **changes}
        dice, target = values["dice"], values["target"]
        if dice.comparison or (target is None and dice.counts_successes):
            target = 1
        reach = {} if target is None else {"reach": Value(dice.at_least(target))}
        return reach | {"total": Value(dice.mean)}
