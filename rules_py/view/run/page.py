"""Answers the Run page: what stands now at once, then the moves, and then ever sharper estimates."""

from collections.abc import Iterator, Mapping
from time import perf_counter
from typing import cast

from ...errors import RulesError
from ...language.model import Ruleset
from ...solve.battle.party.prospects import Prospect
from ...solve.battle.party.running import Running
from ..fields import Pairs
from ..markup import escape, notice
from ..table.request import Extras
from ..update import Update
from .board import (
    chance_html,
    initiative_html,
    left_out,
    left_out_html,
    order_html,
    told_html,
    turn_html,
    ways_on_html,
)
from .entering import area_html, result_html, what_to_roll, working_html
from .moves import Moves
from .request import Command, Fight, Moment, is_starting, moment_of
from .steps import pick_for, step, told_so_far
from .words import move_title, name_of

#: In seconds: how long the moves wait for a ranking to put them in order, and then the time between updates.
_FIRST_LOOK, _NEXT_LOOK = 0.25, 0.3
#: Fights for the party's chance: for its first showing, and between one look at the moves and the next.
_FIGHTS_AT_ONCE = 20
_SLOTS = ("turn", "chance", "caveat", "order", "told", "moves", "ways-on", "initiative")


def run_updates(ruleset: Ruleset, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    """`pairs` has the table's rulings."""
    fight, creatures = cast(Fight, extras["fight"]), extras.get("creatures", [])
    blank = dict.fromkeys(_SLOTS, "")
    if len({each["side"] for each in creatures}) < 2 and "command" not in fight:
        told = "<p>A fight needs a party and its foes. Add them here, or plan the fight on Encounter.</p>"
        yield {"state": "ready", "stage": "empty", "slots": blank | {"moves": told}}
        return
    try:
        moment = moment_of(ruleset, {pair[0]: pair[1] for pair in pairs}, creatures, fight)
        if "command" in fight:
            yield _commanded(moment, fight["command"])
        elif is_starting(fight):
            slots = {"turn": "<b>Initiative</b>", "moves": initiative_html(moment.running, is_starting=True)}
            yield {"state": "ready", "stage": "starting", "slots": blank | slots}
        else:
            yield from _shown(moment, fight.get("full", {}), blank)
    except RulesError as error:
        if "command" in fight:
            yield {"state": "error", "fault": str(error)}
        else:
            told = notice("This fight can't go on as it is", [str(error)], "error")
            yield {"state": "error", "stage": "empty", "slots": blank | {"moves": told}}


def _commanded(moment: Moment, command: Command) -> Update:
    if command["act"] != "type":
        return {"state": "ready", "changes": step(moment, command)}
    running = moment.running
    prospect = Prospect(running.rules, running.battle, pick_for(running, command))
    on = f" on {name_of(running, prospect.pick.target)}" * (not prospect.is_area)
    head = (
        f"<h3>{escape(move_title(running, prospect.pick) + on)}</h3><p>{escape(what_to_roll(prospect))}</p>"
    )
    working = working_html(prospect)
    if working and prospect.is_area:
        working = f"<p>Against {escape(name_of(running, prospect.pick.target))}:</p>{working}"
    return {"state": "ready", "slots": {"result": head + result_html(running, prospect) + working}}


def _shown(moment: Moment, full: Mapping[str, str], blank: dict[str, str]) -> Iterator[Update]:
    running = moment.running
    slots = blank | {
        "turn": turn_html(running),
        "order": order_html(running, full),
        "told": told_html(told_so_far(moment)),
    }
    if running.battle.winner is not None:
        yield {"state": "ready", "stage": "over", "slots": slots}
        return
    slots |= {
        "chance": "Party wins …",
        "caveat": left_out_html(left_out(running)),
        "ways-on": ways_on_html(running),
        "initiative": initiative_html(running, is_starting=False),
    }
    moves = None if running.is_an_area else Moves(running)
    if moves and moves.is_a_choice:
        slots["moves"] = '<p class="ro-small-print">Weighing the moves…</p>'
    else:
        slots["moves"] = moves.html(None) if moves else area_html(running)
    yield {"state": "ready", "stage": "playing", "slots": slots}
    works = [_ranking_updates(running, moves)] if moves and moves.is_a_choice else []
    if works:
        # The moves come before the party's chance.
        for update in works[0]:
            yield update
            if update:
                break
    works.append(_chance_updates(running))
    while works:
        work = works.pop()
        if (found := next(work, None)) is not None:
            works.insert(0, work)
            yield found


def _ranking_updates(running: Running, moves: Moves) -> Iterator[Update]:
    """The list is sent once, so that nothing moves under the thumb."""
    due, is_listed = perf_counter() + _FIRST_LOOK, False
    for ranking in running.ranking():
        if perf_counter() < due and ranking.done < 1:
            yield {}
            continue
        update = moves.ranked(ranking)
        if not is_listed:
            update["slots"] = {"moves": moves.html(ranking)} | update["slots"]
        yield update | {"running": ranking.done < 1}
        due, is_listed = perf_counter() + _NEXT_LOOK, True


def _chance_updates(running: Running) -> Iterator[Update]:
    lacking, due = left_out(running), 0.0
    for share in running.chance_to_win():
        if share.fights % _FIGHTS_AT_ONCE:
            continue
        if perf_counter() < due:
            yield {}
        else:
            yield {"slots": {"chance": chance_html(share, lacking)}}
            due = perf_counter() + _NEXT_LOOK
    yield {"slots": {"chance": chance_html(share, lacking)}}
