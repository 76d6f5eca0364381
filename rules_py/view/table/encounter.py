"""The encounter's page: the table's party against its foes."""

from collections.abc import Generator, Iterator
from time import perf_counter

from ...errors import RulesError
from ...language.inputs import RULING, read_inputs
from ...language.model import ENCOUNTER, Action, Input, Ruleset
from ...language.scope import Scope
from ...language.seats import SIDES, YOU
from ...language.surroundings import BESIDE
from ...solve.attempt import battle_of
from ...solve.battle.party.deciders import FIGHTS, deciders
from ...solve.battle.playing.tactics import TARGETING
from ...solve.battle.questions.encounter import (
    CANDIDATES,
    MAX_DISTANCE,
    ORDERS,
    Encounter,
    Estimate,
    Switches,
)
from ..fields import Pairs, error_update, read_pairs, readings_update
from ..update import Update, merge
from .encounter_answer import assumed_html, deciders_html, estimate_slots, story_html
from .request import Extras, entrant, standing

#: In seconds: until the first rough estimate, and then between one and the next.
_FIRST_LOOK, NEXT_LOOK = 0.1, 0.25
#: Fewer would say nothing.
_FEWEST_FIGHTS = 10


def encounter_action(ruleset: Ruleset) -> Action | None:
    """Stands for the page where an action is expected. None if the game has no such page."""
    combat = battle_of(ruleset)
    if combat is None or ENCOUNTER in ruleset.actions:
        return None
    inputs = {
        "party": Input(label="The party", type="choice", options=TARGETING, default="weakest"),
        "foes": Input(label="The other side", type="choice", options=TARGETING, default="spread"),
        "order": Input(label="Order of play", type="choice", options=ORDERS),
    }
    if any(spec.means == "distance" for spec in combat[0].inputs.values()):
        inputs["distance"] = Input(
            label="Distance at the start",
            type="number",
            default=str(BESIDE),
            min=0,
            max=MAX_DISTANCE,
            step=5,
            unit="ft",
            means="distance",
        )
    rulings = {name: spec for name, spec in combat[0].inputs.items() if name.startswith(RULING)}
    return Action(
        id=ENCOUNTER, title="Encounter", summary="", constants=combat[0].constants, inputs=inputs | rulings
    )


def read_encounter(ruleset: Ruleset, action: Action, pairs: Pairs) -> tuple[Update, dict[str, str], Switches]:
    """What is said under the page's fields, and the rulings and the switches that they hold."""
    values = read_pairs(pairs, lambda typed: read_inputs(action.inputs, typed, ruleset.rulings))
    scope = Scope(ruleset, action, values)
    distance = scope["distance"] if "distance" in action.inputs else BESIDE
    return (
        readings_update(None, values, action.inputs, pairs),
        {pair[0]: pair[1] for pair in pairs if pair[0].startswith(RULING)},
        Switches(scope["order"], distance, scope["party"], scope["foes"]),
    )


def encounter_updates(ruleset: Ruleset, action: Action, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    members = list(map(entrant, standing(ruleset, extras)))
    ways = _ways_updates(ruleset, extras)  # they wait for the first estimate
    try:
        fields, rulings, switches = read_encounter(ruleset, action, pairs)
        if len(sides := {member.side for member in members}) < len(SIDES):
            wanted = "the party and its foes" if not sides else "the foes" if YOU in sides else "the party"
            told = f'<p class="ro-sentence">Add {wanted}, and see how the fight would go.</p>'
            yield merge([fields, {"state": "ready", "invalid": [], "slots": {"answer": told}}])
        else:
            encounter = Encounter(ruleset, members, rulings, switches)
            estimate = yield from _rough_updates(encounter, ways)
            slots = estimate_slots(estimate, is_final=True) | _steady_slots(encounter, estimate)
            yield merge([fields, {"state": "ready", "invalid": [], "slots": slots}])
            yield from ways
            yield from _decider_updates(encounter)
    except RulesError as error:
        yield error_update(error, ruleset, action, pairs)
    yield from ways


def _steady_slots(encounter: Encounter, estimate: Estimate) -> dict[str, str]:
    return {
        "why": assumed_html(encounter),
        "story": story_html(encounter, estimate),
        "deciders": deciders_html(None),
    }


def _rough_updates(encounter: Encounter, ways: Iterator[Update]) -> Generator[Update, None, Estimate]:
    due, work = perf_counter() + _FIRST_LOOK, encounter.estimate()
    yield {"slots": {"why": assumed_html(encounter), "deciders": deciders_html(None)}}
    while True:
        try:
            tally = next(work)
        except StopIteration as done:
            estimate: Estimate = done.value
            return estimate
        yield {"progress": tally.fights / encounter.switches.fights}
        if tally.fights == CANDIDATES:
            yield {"slots": _steady_slots(encounter, tally.estimate())}
        if perf_counter() >= due and tally.fights >= _FEWEST_FIGHTS:
            yield {"running": True, "slots": estimate_slots(tally.estimate(), is_final=False)}
            yield from ways
            due = perf_counter() + NEXT_LOOK


def _decider_updates(encounter: Encounter) -> Iterator[Update]:
    for found in deciders(encounter, FIGHTS):
        is_final = bool(found and found.going_first.fights == FIGHTS)
        yield {"slots": {"deciders": deciders_html(found, is_final=is_final)}} if found else {}


def _ways_updates(ruleset: Ruleset, extras: Extras) -> Iterator[Update]:
    from .ways import everyones_ways_html

    yield {"slots": {"ways": everyones_ways_html(ruleset, extras.get("creatures", ()))}}
