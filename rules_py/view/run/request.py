"""What the Run page asks, and the fight that it asks about."""

import json
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple, TypedDict

from ...errors import RulesError, quote
from ...language.model import Ruleset
from ...language.seats import has_dropped
from ...language.surroundings import BESIDE
from ...solve.battle.party.running import Running
from ...solve.battle.questions.encounter import Switches, check_sides
from ...solve.battle.state import Battle
from ..table.request import Present, entrant, feet_in

#: One turn in words: its round, whose it was, and what happened.
Told = tuple[int, str, str]
#: The names of the switches, in an address and in a table, and in `Switches`.
SWITCHES = {"party": "party_targets", "foes": "foes_targets", "order": "order", "distance": "distance"}
#: Enough for a few Undos.
_MOMENTS_KEPT = 16


class Command(TypedDict, total=False):
    """What a button has as its `data-act`."""

    act: str
    #: A move's name, and the id of its target.
    move: str
    target: str
    #: The place of one of that move's cases, unless a list among the `fields` has it under the name `among`.
    case: int
    among: str
    #: What was typed or picked beside the button, by name.
    fields: dict[str, str]


class Fight(TypedDict, total=False):
    #: The table's `run`: its `switches`, its `progress`, and what is `told` of the last few turns.
    run: dict[str, Any]
    #: The switches of a fight that is to start. It takes the place of any that is under way.
    start: dict[str, str]
    #: By id, each creature's hit points when unhurt, as typed. A battle knows those only if someone can heal.
    full: dict[str, str]
    #: The `token` of a step, if the table has taken just that step since it was last asked about.
    follows: str
    command: Command


class Moment(NamedTuple):
    running: Running
    #: The battle that the table's creatures match, if they are no longer as they were entered.
    written: Battle | None
    switches: Mapping[str, str]
    told: list[Told]


#: By token, and by all that was asked. Working out a fight's odds afresh would slow every tap.
_moments: dict[str, Moment] = {}


def keep(moment: Moment, key: str = "") -> str:
    key = key or f"{Random().getrandbits(64):x}"
    _moments.pop(key, None)
    _moments[key] = moment
    for old in list(_moments)[:-_MOMENTS_KEPT]:
        del _moments[old]
    return key


def _switches(texts: Mapping[str, str]) -> Switches:
    given: dict[str, Any] = {key: str(texts[name]) for name, key in SWITCHES.items() if texts.get(name)}
    feet = feet_in(given["distance"]) if "distance" in given else BESIDE
    if feet is None:
        raise RulesError(f"The distance is {quote(given['distance'])}. Expected a number of feet.")
    given["distance"] = feet
    return Switches(**given)


def is_starting(fight: Fight) -> bool:
    return "start" in fight or not fight.get("run")


def moment_of(ruleset: Ruleset, rulings: Mapping[str, str], creatures: list[Present], fight: Fight) -> Moment:
    """The caller's own, to play on from."""
    key = json.dumps([id(ruleset), rulings, creatures, fight.get("run"), fight.get("start")])
    found = (
        _moments.get(key)
        or _moments.get(fight.get("follows", ""))
        or _read(ruleset, rulings, creatures, fight)
    )
    keep(found, key)
    return found._replace(running=found.running.fork())


def _read(ruleset: Ruleset, rulings: Mapping[str, str], creatures: list[Present], fight: Fight) -> Moment:
    entrants = list(map(entrant, creatures))
    if is_starting(fight):
        check_sides([each for each in entrants if not has_dropped(ruleset, each.numbers)])
        texts = {name: text for name, text in fight.get("start", {}).items() if name in SWITCHES}
        return Moment(Running(ruleset, entrants, rulings, _switches(texts)), None, texts, [])
    try:
        texts, progress = dict(fight["run"]["switches"]), fight["run"]["progress"]
        told = [(int(number), str(name), str(text)) for number, name, text in fight["run"].get("told", ())]
    except (KeyError, TypeError, ValueError):
        raise RulesError("What is stored of this fight can't be read. End it, and start again.") from None
    running = Running(ruleset, entrants, rulings, _switches(texts))
    running.resume(progress)
    return Moment(running, None, texts, told)
