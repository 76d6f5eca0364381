"""The encounter's page: the table's party against its foes."""

from collections.abc import Iterator
from time import perf_counter

from ...errors import RulesError
from ...language.inputs import RULING, default_text, read_inputs
from ...language.model import ENCOUNTER, Action, Input, Ruleset
from ...language.scope import Scope
from ...language.seats import SIDES
from ...language.surroundings import BESIDE
from ...solve.attempt import battle_of
from ...solve.battle.questions.encounter import MAX_DISTANCE, ORDERS, Encounter, Estimate, Switches
from ...solve.battle.tactics import TARGETING
from ...wording import join_words
from ..fields import Pairs, error_update, read_pairs, readings_update
from ..markup import bullets, escape, table
from ..update import Update, merge
from ..words.encounter import sampling_text, share_text, summary_lines
from ..words.left_out import caveat_html, qualifier
from .request import Extras, entrant, standing

#: In seconds: until the first rough estimate, and then between one and the next.
_FIRST_LOOK, _NEXT_LOOK = 0.1, 0.25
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


def encounter_updates(ruleset: Ruleset, action: Action, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    due = perf_counter() + _FIRST_LOOK
    members = list(map(entrant, standing(ruleset, extras)))
    ways = _ways_updates(ruleset, extras)  # they wait for the first estimate
    try:
        values = read_pairs(pairs, lambda typed: read_inputs(action.inputs, typed, ruleset.rulings))
        fields, scope = readings_update(None, values, action.inputs, pairs), Scope(ruleset, action, values)
        if len({member.side for member in members}) < len(SIDES):
            told = '<p class="ro-sentence">Add the party and its foes, and see how the fight would go.</p>'
            yield merge([fields, {"state": "ready", "invalid": [], "slots": {"answer": told}}])
            yield from ways
            return
        rulings = {pair[0]: pair[1] for pair in pairs if pair[0].startswith(RULING)}
        distance = scope["distance"] if "distance" in action.inputs else BESIDE
        switches = Switches(scope["order"], distance, scope["party"], scope["foes"])
        encounter = Encounter(ruleset, members, rulings, switches)
        work = encounter.estimate()
        while True:
            tally = next(work)
            yield {"progress": tally.fights / switches.fights}
            if perf_counter() >= due and tally.fights >= _FEWEST_FIGHTS:
                yield {"running": True, "slots": {"answer": _answer_html(tally.estimate(), is_final=False)}}
                yield from ways
                due = perf_counter() + _NEXT_LOOK
    except StopIteration as done:
        yield merge([fields, {"state": "ready", "invalid": [], "slots": _slots(encounter, done.value)}])
    except RulesError as error:
        yield error_update(error, ruleset, action, pairs)
    yield from ways


def _ways_updates(ruleset: Ruleset, extras: Extras) -> Iterator[Update]:
    from .ways import everyones_ways_html

    yield {"slots": {"ways": everyones_ways_html(ruleset, extras.get("creatures", ()))}}


def _answer_html(estimate: Estimate, *, is_final: bool) -> str:
    share, shown, left_out = estimate.win.estimate, share_text(estimate.win), estimate.left_out
    marks = f'data-chance="win" data-exact="{share}" ' if is_final else ""
    win = f'<b class="ro-big" {marks}data-estimate="{share}">{escape(shown)}</b>'
    told = " ".join(summary_lines(estimate)) if is_final else sampling_text(estimate.win, left_out)
    running = "" if is_final else "<strong data-running>Still running.</strong> "
    return (
        f'<p class="ro-sentence">{"The" if is_final else "So far, the"} party wins '
        f"{qualifier(left_out, shown)}{win} of the time.</p>{caveat_html(left_out)}"
        f'<p class="ro-sentence"><small>{running}{escape(told)}</small></p>'
    )


def _slots(encounter: Encounter, estimate: Estimate) -> dict[str, str]:
    fill = Scope(encounter.ruleset, encounter.action).fill
    rows = [
        (escape(member.name), ("Party", "Foes")[member.side], escape(share_text(share)))
        for member, share in zip(estimate.members, estimate.drops, strict=True)
    ]
    lacking: dict[str, list[str]] = {}
    for member in estimate.members:
        if numbers := [
            f"{fill(spec.label)} {default_text(spec)}" for spec in encounter.assumed(member).values()
        ]:
            lacking.setdefault(", ".join(numbers), []).append(member.name)
    assumed = [f"Assumed for {join_words(names)}: {numbers}." for numbers, names in lacking.items()]
    return {
        "answer": _answer_html(estimate, is_final=True),
        "figures": table(
            "Who drops" + ", by what is counted" * bool(estimate.left_out),
            ("Creature", "Side", "Drops"),
            rows,
        ),
        "why": bullets(assumed, "ro-why"),
    }
