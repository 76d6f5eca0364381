"""Tune, on the encounter's page: the chance to win as one thing about the foes changes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from time import perf_counter
from typing import NamedTuple

from ...errors import RulesError
from ...language.inputs import default_text, read_value
from ...language.model import Action, Input, Ruleset
from ...language.scope import Scope
from ...language.seats import FOE, health_key
from ...solve.battle.creature.members import creature_inputs
from ...solve.battle.party.deciders import stem
from ...solve.battle.party.tuning import COUNT, Knob, alike, evenly, nearest, own_numbers, tuned
from ...solve.battle.questions.encounter import MAX_CREATURES, Encounter, Estimate
from ...solve.varying.axes import Axis
from ...solve.varying.grid import Grid
from ...wording import capitalize
from ..charts.chart import Mark, Series, chart
from ..fields import Pairs
from ..markup import escape, notice, table
from ..update import Update
from ..varying.encounters import encounter_measures, encounter_point
from ..varying.files import grid_csv
from ..words.encounter import counted, margin_text, plural, sampling_text, share_text
from ..words.left_out import caveat_html, qualifier
from .encounter import NEXT_LOOK, read_encounter
from .request import Extras, entrant, standing

#: For each step. That is within 3 points near 90%, and 5 at worst.
FIGHTS = 500
#: A range with no more values than this has them all.
_MOST_STEPS = 12
#: How far a small number is tried either way, and the fewest copies that are tried.
_SPREAD, _USUAL_COUNT = 4, 8
#: Ends the id of a dial for one of several copies.
_ALONE = " alone"
#: The fights at each step before the curve is first shown, and before its best step is offered.
_FIRST_FIGHTS, _ENOUGH_FIGHTS = 5, 100
_WANTED = Input(label="Wanted chance", type="number", min=1, max=99)

#: The last curve, by all that it rests on, so that another wanted chance needs no more fights.
_last: dict[str, list[Estimate]] = {}


class Dial(NamedTuple):
    """One thing that can be tuned."""

    members: Sequence[int]
    key: str
    #: Of the foe, or what its copies share.
    name: str
    #: With the least and the most that it can be.
    spec: Input
    now: int
    #: The range to try, unless another is typed.
    usual: tuple[int, int]

    @property
    def whose(self) -> str:
        return f"each {self.name}" if len(self.members) > 1 else self.name

    @property
    def title(self) -> str:
        if self.key == COUNT:
            return f"How many {plural(self.name)}"
        return f"{self.spec.label} of {self.whose}"

    def text(self, value: int) -> str:
        return f"{value:+}" if self.spec.type == "bonus" else str(value)

    def in_brief(self, value: int) -> str:
        if self.key == COUNT:
            return counted(value, self.name)
        label = self.spec.label
        return f"{label if label[1:2].isupper() else label.lower()} {self.text(value)}"

    def set_to(self, value: int) -> str:
        return self.in_brief(value) + f" for {self.whose}" * (self.key != COUNT)


def _number_dials(encounter: Encounter, places: Sequence[int], name: str) -> Iterator[Dial]:
    """Its main numbers that bear on its fights."""
    ruleset, member = encounter.ruleset, encounter.members[places[0]]
    read, fill = encounter.rules.cast.read_by_routines(places[0]), Scope(ruleset, encounter.action).fill
    specs = creature_inputs(ruleset, encounter.action, FOE)
    read -= own_numbers(encounter, places[0])
    for key in sorted(read & specs.keys(), key=lambda key: (key != health_key(ruleset), key)):
        spec = specs[key]
        is_main = ruleset.inputs.get(f"foe.{key}", spec).place not in ("situation", "hidden")
        if not (is_main and spec.type in ("number", "bonus") and spec.step == 1):
            continue
        now = read_value(spec, member.numbers.get(key, default_text(spec)))
        now = getattr(now, "constant", now)  # a bonus is read as dice
        if isinstance(now, int):
            is_health = key == health_key(ruleset)
            least, most = (
                (now // 4, now + max(now // 2, _SPREAD)) if is_health else (now - _SPREAD, now + _SPREAD)
            )
            spec = replace(spec, label=fill(spec.label), min=max(1, spec.min) if is_health else spec.min)
            yield Dial(places, key, name, spec, now, (max(spec.min, least), min(spec.max, most)))


def _dials(encounter: Encounter) -> dict[str, Dial]:
    """By an id that lasts while copies come and go."""
    members, groups, found = encounter.members, alike(encounter.members), dict[str, Dial]()
    stems = [stem(members[places[0]].name) for places in groups]
    for places, shared in zip(groups, stems, strict=True):
        first = members[places[0]]
        kind = shared if stems.count(shared) == 1 else first.name
        name = kind if len(places) > 1 else first.name
        room = MAX_CREATURES - len(members) + len(places)
        spec = Input(label="How many", type="number", min=int(len(groups) == 1), max=room)
        usual = (1, min(room, max(_USUAL_COUNT, 2 * len(places))))
        dials = [Dial(places, COUNT, kind, spec, len(places), usual), *_number_dials(encounter, places, name)]
        found |= {f"{first.id} {each.key}": each for each in dials}
        if len(places) > 1:
            alone = _number_dials(encounter, places[:1], f"{first.name} alone")
            found |= {f"{first.id} {each.key}{_ALONE}": each for each in alone}
    return found


def _first_asked(dials: dict[str, Dial]) -> str:
    """The first number of a foe that has no copies, or else how many there are of the first."""
    alone = [at for at, each in dials.items() if each.key != COUNT and len(each.members) == 1]
    return next((at for at in alone if not at.endswith(_ALONE)), next(iter(dials)))


def _whole(spec: Input, label: str, text: str, usual: int) -> int:
    try:
        return int(read_value(replace(spec, type="number", optional=False), text.strip() or str(usual)))
    except RulesError as error:
        raise RulesError(f"{label}: {error}") from None


def tuning_updates(ruleset: Ruleset, action: Action, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    typed = extras["tuning"]
    try:
        _, rulings, switches = read_encounter(ruleset, action, pairs)
        encounter = Encounter(ruleset, list(map(entrant, standing(ruleset, extras))), rulings, switches)
        dials = _dials(encounter)
        # A copy that was tuned alone is now a foe of its own.
        asked = typed["dial"] if typed["dial"] in dials else typed["dial"].removesuffix(_ALONE)
        is_kept = asked in dials
        dial = dials[picked := asked if is_kept else _first_asked(dials)]
        titles = {at: each.title for at, each in dials.items()}
        yield {"dials": {"titles": titles, "picked": picked, "usual": list(map(dial.text, dial.usual))}}
        least, most = sorted(
            _whole(dial.spec, label, typed[key] * is_kept, each)
            for label, key, each in zip(("From", "To"), ("least", "most"), dial.usual, strict=True)
        )
        wanted = _whole(_WANTED, _WANTED.label, typed["wanted"].strip().removesuffix("%"), 90)
        values = list(range(least, most + 1)) if most - least < _MOST_STEPS else evenly(least, most)
        knob, switches = Knob(dial.members, dial.key, values), replace(switches, fights=FIGHTS)
        key = repr((id(ruleset), encounter.members, knob, rulings, switches))
        if key not in _last:
            due = 0.0
            for tallies in tuned(ruleset, encounter.members, knob, rulings, switches):
                if perf_counter() >= due and tallies[0].fights >= _FIRST_FIGHTS:
                    estimates = [each.estimate() for each in tallies]
                    yield {"running": True, "slots": _slots(encounter, dial, values, estimates, wanted)}
                    due = perf_counter() + 2 * NEXT_LOOK
                yield {}
            _last.clear()
            _last[key] = [each.estimate() for each in tallies]
        slots = _slots(encounter, dial, values, _last[key], wanted)
        yield {"state": "ready", "slots": slots | {"csv": _csv(encounter, dial, values, _last[key])}}
    except RulesError as error:
        yield {"state": "error", "slots": {"curve": notice("No curve for this", [str(error)], "fault")}}


def _csv(encounter: Encounter, dial: Dial, values: Sequence[int], estimates: Sequence[Estimate]) -> str:
    axis = Axis(f"{dial.name.lower()}.{dial.key}", dial.spec, values)
    grid = Grid([axis], encounter_measures(encounter), left_out=estimates[-1].left_out)
    grid.points = {((at,), False): encounter_point(each) for at, each in enumerate(estimates)}
    return grid_csv(grid)


def _slots(
    encounter: Encounter, dial: Dial, values: Sequence[int], estimates: Sequence[Estimate], wanted: int
) -> dict[str, str]:
    best = nearest(values, estimates, wanted / 100)
    estimate, labels = estimates[values.index(best)], list(map(dial.text, values))
    wins = [each.win.estimate for each in estimates]
    rows = [
        (label, escape(share_text(each.win)), margin_text(each.win))
        for label, each in zip(labels, estimates, strict=True)
    ]
    title = f"{dial.title}, and the chance to win"
    figures = table(title, (dial.spec.label, "Wins", "Give or take"), rows)
    drawn = chart(
        title, labels, [Series("Wins", wins)], figures, mark=Mark(values.index(best), dial.text(best))
    )
    shown, left_out = share_text(estimate.win), estimate.left_out
    told = [sampling_text(estimate.win, left_out)]
    if not min(wins) - estimate.win.margin <= wanted / 100 <= max(wins) + estimate.win.margin:
        told.insert(0, f"Nothing in this range comes to {wanted}%.")
    running = "<strong>Still running.</strong> " * (estimate.win.fights < FIGHTS)
    sentence = (
        f'<p class="ro-sentence">With <b>{escape(dial.set_to(best))}</b>, the party wins '
        f"{qualifier(left_out, shown)}<b>{escape(shown)}</b> of the time.</p>{caveat_html(left_out)}"
        f'<p class="ro-small-print">{running}{escape(" ".join(told))}</p>'
    )
    change = {
        "ids": [encounter.members[at].id for at in dial.members],
        "label": capitalize(dial.set_to(best)),
        "offer": f"Put {dial.in_brief(best)} on the table",
        **({"count": best} if dial.key == COUNT else {"key": dial.key, "text": dial.text(best)}),
    }
    offer = {"change": "" if best == dial.now else json.dumps(change)}
    return {"curve": drawn + sentence} | (offer if estimate.win.fights >= _ENOUGH_FIGHTS else {})
