"""Does what a button says, and tells the table how it must change."""

import re
from collections.abc import Mapping
from typing import Any

from ...errors import RulesError, quote
from ...solve.battle.party.progress import kept
from ...solve.battle.party.prospects import Prospect
from ...solve.battle.party.running import Running
from ...solve.battle.rules import Pick
from ..table.changes import table_changes
from ..words.story import turns_told
from .request import Command, Moment, Told, keep
from .words import AMOUNT, ROLLED, move_title, name_of

#: Each change of the table holds these again.
_TURNS_TOLD = 6
_MOVED_ON = "That can't be done now, as the fight has moved on."


def pick_for(running: Running, command: Command) -> Pick:
    """By name, as the routine may list its picks in another order each time."""
    named = [each for each in running.picks() if each.offer.name == command["move"]]
    aimed = [each for each in named if running.entrants[each.target].id == command["target"]]
    # What is due and aimed at nobody faces whoever the routine happens to.
    if found := aimed or (named if running.battle.due and len(named) == 1 else []):
        return found[0]
    raise RulesError(_MOVED_ON)


def _whole(text: str, what: str, *, signed: bool = False) -> int:
    plain = text.strip().replace("−", "-")
    if not plain:
        raise RulesError(f"Enter {what}.")
    if not re.fullmatch(r"[-+]?\d{1,4}" if signed else r"\d{1,5}", plain):
        raise RulesError(f"{quote(text)} can't be {what}. Enter a whole number, such as 12.")
    return int(plain)


def _initiatives(running: Running, fields: Mapping[str, str]) -> dict[str, int]:
    return {
        each.id: _whole(fields[each.id], f"the initiative of {each.name}", signed=True)
        for each in running.entrants
        if fields.get(each.id, "").strip()
    }


def _apply_area(running: Running, fields: Mapping[str, str]) -> None:
    results = []
    for pick in running.picks():
        picked = fields.get(running.entrants[pick.target].id, "")
        if picked == ROLLED:
            results.append((pick, *running.draw(pick)))
        elif picked:
            case = Prospect(running.rules, running.battle, pick).cases[int(picked)]
            results.append((pick, case.change, case.harm(None)))
    running.apply_to_all(results)


def _do(running: Running, command: Command) -> str:
    """Gives what it did, for the Undo button."""
    act, fields, battle = command["act"], command.get("fields", {}), running.battle
    if act == "start":
        running.start(_initiatives(running, fields))
        return "Started the fight"
    if act == "reorder":
        running.reorder(_initiatives(running, fields))
        return "Changed the initiative"
    if battle.winner is not None or (act == "area" and not running.is_an_area):
        raise RulesError(_MOVED_ON)
    chooser = name_of(running, running.rules.chooser(battle))
    if act == "turn":
        label = f"{name_of(running, battle.actor)}'s turn"
        running.play_turn()
    elif act == "pass":
        label = f"{chooser} passed" if battle.due else f"End of {chooser}'s turn"
        running.pass_on()
    elif act == "area":
        label = f"{chooser}: the area"
        _apply_area(running, fields)
    else:
        pick = pick_for(running, command)
        label, prospect = f"{chooser}: {move_title(running, pick)}", Prospect(running.rules, battle, pick)
        if act == "roll" and (prospect.has_parts or not prospect.is_certain):
            running.roll(pick)
        elif act == "dice":
            running.apply(pick, *prospect.with_dice(_whole(fields.get(AMOUNT, ""), "the total of the dice")))
        else:
            case = prospect.cases[
                int(fields[command["among"]]) if "among" in command else command.get("case", 0)
            ]
            typed = None if case.typed_role is None else _whole(fields.get(AMOUNT, ""), "the amount")
            running.apply(pick, case.change, case.harm(typed))
    return label


def told_so_far(moment: Moment) -> list[Told]:
    told = list(moment.told)
    for number, name, text in turns_told(moment.running.rules.cast, moment.running.story):
        is_same_turn = bool(told) and told[-1][:2] == (number, name)
        told.append((number, name, f"{told.pop()[2]} {text}" if is_same_turn else text))
    return told[-_TURNS_TOLD:]


def step(moment: Moment, command: Command) -> dict[str, Any]:
    """See `Stepped` in run/page.js."""
    running = moment.running
    label = _do(running, command)
    edits, abilities = kept(running.rules, running.entrants, running.battle, moment.written)
    told = told_so_far(moment)
    running.story.clear()
    return table_changes(edits) | {
        "label": label,
        "abilities": abilities,
        "run": {"switches": moment.switches, "progress": running.progress, "told": told},
        "token": keep(Moment(running, running.battle, moment.switches, told)),
    }
