"""Conditions that a creature already has. Nothing records when they end, so a fight takes them to last."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..language.model import Ruleset
from ..language.scope import Scope
from ..language.seats import SIDES, side_of
from ..records import kept_with
from ..solve.left_out import LeftOut, left_out_of_seats
from .fields import Pairs

if TYPE_CHECKING:
    from .table.request import Extras


def timed_conditions(ruleset: Ruleset) -> dict[str, str]:
    """By key, those whose end is up to whatever gave them, each in words."""
    kept: dict[str, dict[str, str]] = kept_with(ruleset, "_timed_conditions")
    if not kept:
        kept[""] = {}
        for action in ruleset.actions.values():
            scope = Scope(ruleset, action)
            behind = scope.names_behind([each.give for each in action.effects.values() if each.until])
            for name, spec in action.inputs.items():
                for key, label in spec.options.items() if name in behind and not side_of(name, spec) else ():
                    rule = ruleset.state.get(f"foe.{key}")
                    if rule and rule.ends == "never" and not rule.held_while:
                        kept[""][key] = scope.fill(label).lower()
    return kept[""]


def recoveries(ruleset: Ruleset, numbers: Mapping[str, str]) -> list[str]:
    """What a fight leaves out for a creature with these numbers, as typed."""
    held = [key for key, text in numbers.items() if text == "true" and f"foe.{key}" in ruleset.state]
    # Finding them reads every action, which a page shouldn't wait for without cause.
    timed = timed_conditions(ruleset) if held else {}
    return [f"recovery from being {timed[key]}" for key in held if key in timed]


def left_out_of_fight(ruleset: Ruleset, pairs: Pairs, extras: "Extras") -> list[LeftOut]:
    """For the two in a page's seats, as it bears on your chance to win."""
    seats = dict(extras.get("not_counted", {}))
    names = {each["id"]: each["name"] for each in extras.get("creatures", ())}
    for seat in SIDES:
        own = {pair[0].removeprefix(f"{seat}."): pair[1] for pair in pairs if pair[0].startswith(f"{seat}.")}
        if lines := recoveries(ruleset, own):
            name = names.get(extras.get("seats", {}).get(seat, "")) or seat.title()
            seats[seat] = [*seats.get(seat, [name]), *lines]
    return left_out_of_seats(seats)
