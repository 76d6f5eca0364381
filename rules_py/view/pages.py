"""Which view answers for which calculator."""

from collections.abc import Collection, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from ..catalog import Catalog, base_of, find_action
from ..language.model import COMPARE, ENCOUNTER
from ..solve.left_out import left_out_of_seats
from .calculator import calculator_updates
from .fields import Pairs
from .update import Update

if TYPE_CHECKING:
    from .table.request import Extras

DICE = "dice"


def updates(
    catalog: Catalog,
    calculator: str,
    pairs: Pairs,
    unfolded: Collection[str] = (),
    extras: "Extras | None" = None,
) -> Iterator[Update]:
    """`calculator` is the `data-calculator` of a page, and `pairs` are its inputs as typed."""
    # The views that few pages use are imported late, so that the other pages start without them.
    extras = extras or {}
    view, (game, _, name) = extras.get("view"), calculator.partition("/")
    if "varying" in extras:
        from .varying.page import varying_updates

        if calculator == DICE:
            return varying_updates(None, pairs, extras)
        ruleset, action = find_action(catalog, calculator)
        return varying_updates((ruleset, action, base_of(catalog, ruleset)), pairs, extras)
    if calculator == DICE:
        from .dice_page import dice_updates

        return dice_updates(pairs)
    if view in ("creature", "stat-block"):
        from .table.creature import creature_updates, stat_block_updates

        if view == "creature":
            return creature_updates(catalog[game], pairs, extras.get("lists", {}), extras.get("shown"))
        return stat_block_updates(
            catalog[game], extras["text"], extras.get("picked", ()), extras.get("told", {})
        )
    if view == "hero":
        from .table.hero import hero_updates

        return hero_updates(catalog[game], extras)
    if view == "bestiary":
        from .table.bestiary import bestiary_updates

        return bestiary_updates(catalog[game], pairs, extras)
    if view == "spell":
        from .spells.odds import spell_updates

        return spell_updates(catalog[game], pairs, extras)
    if view == "run":
        from .run.page import run_updates

        return run_updates(catalog[game], pairs, extras)
    if view in ("day", "offer"):
        from .table.kept import day_updates, offer_updates

        return (day_updates if view == "day" else offer_updates)(catalog[game], pairs, extras)
    if view == "settle":
        from .table.changes import settle_updates

        return settle_updates(catalog[game], pairs, extras)
    if name == ENCOUNTER:
        from .table.encounter import encounter_action, encounter_updates

        if (encounter := encounter_action(catalog[game])) and "tuning" in extras:
            from .table.tuning import tuning_updates

            return tuning_updates(catalog[game], encounter, pairs, extras)
        if encounter:
            return encounter_updates(catalog[game], encounter, pairs, extras)
    ruleset, action = find_action(catalog, calculator)
    if view == "result":
        from .table.result import result_updates

        return result_updates(ruleset, action, pairs, extras)
    if view == "sheet":
        from .sheet import sheet_updates

        return sheet_updates(ruleset, pairs, extras)
    if action.id == COMPARE:
        from .table.turn import turn_updates

        return turn_updates(ruleset, pairs, unfolded, extras)
    base = base_of(catalog, ruleset)

    def page(pairs: Pairs) -> Iterator[Update]:
        # One roll seldom rests on what is left out, so there the table names it at the form's end.
        is_a_fight = any(roll.whole for roll in action.rolls.values())
        left_out = left_out_of_seats(extras.get("not_counted", {})) if is_a_fight else []
        return calculator_updates(ruleset, action, pairs, unfolded, base, extras.get("answered"), left_out)

    if "creatures" not in extras:
        return page(pairs)
    from .table.own_abilities import own_ability_updates
    from .table.surroundings import with_surroundings

    return chain(
        own_ability_updates(ruleset, action, extras), with_surroundings(ruleset, action, pairs, extras, page)
    )
