"""Makes both libraries forget every distribution that they have worked out."""

import gc
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import icepool.math
from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase

from rules_py import Dice

_LIBRARIES = ("icepool", "rules_py")
#: Compiling the rule files stands where importing does for icepool's models. So does planning: a plan
#: holds steps and no odds, which last only as long as their `Attempt`.
_LOADING = ("rules_py.compiler", "rules_py.language.formula", "rules_py.language.trees")
_FUNCTION_CACHE = type(cache(abs))


def _forget_dice(dice: Dice) -> None:
    for name in ("distribution", "mean"):
        vars(dice).pop(name, None)


def _forget_evaluations(evaluator: Any) -> None:
    vars(evaluator).pop("_cache", None)


def cache_clearers() -> list[Callable[[], object]]:
    """Call it after our side has run once, so that its steps have been planned."""
    clearers: list[Callable[[], object]] = [icepool.math.comb_row_cache.clear]
    for each in gc.get_objects():
        module = each.__module__ if type(each) is _FUNCTION_CACHE else ""
        if module.startswith(_LIBRARIES) and not module.startswith(_LOADING):
            clearers.append(each.cache_clear)
    for clear in clearers:
        clear()
    gc.collect()
    # What is left lives as long as its library: icepool's evaluators, and the dice written in formulas.
    for each in gc.get_objects():
        if type(each) is Dice:
            clearers.append(partial(_forget_dice, each))
        elif MultisetEvaluatorBase in type(each).__mro__:
            clearers.append(partial(_forget_evaluations, each))
    return clearers
