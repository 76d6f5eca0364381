"""The odds of encounters that aren't on the table: one that came by a link, and a day of kept ones."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from time import perf_counter

from ...errors import RulesError, quote
from ...language.inputs import RULING
from ...language.model import Ruleset
from ...language.seats import YOU
from ...solve.battle.creature.members import Entrant
from ...solve.battle.party.day import DAYS, Stage, StageOdds, day
from ...solve.battle.questions.encounter import Encounter, Estimate, Share, Switches
from ...solve.left_out import LeftOut
from ...wording import decimal
from ..fields import Pairs
from ..markup import escape, table
from ..update import Update
from ..words.encounter import margin_text, share_text
from ..words.left_out import caveat_html, qualifier
from ..words.ranking import left_out_for
from .encounter import NEXT_LOOK, encounter_action, read_encounter
from .encounter_answer import answer_html, figures_html
from .request import Extras, Present, entrant, standing

#: Fewer would say nothing.
FEWEST_DRAWN = 20


def switches_of(ruleset: Ruleset, name: str, switches: Mapping[str, str]) -> Switches:
    action = encounter_action(ruleset)
    assert action is not None
    try:
        return read_encounter(
            ruleset, action, [each for each in switches.items() if each[0] in action.inputs]
        )[2]
    except RulesError as error:
        raise RulesError(f"In {quote(name)}: {error}") from None


def rulings_in(pairs: Pairs) -> dict[str, str]:
    return {pair[0]: pair[1] for pair in pairs if pair[0].startswith(RULING)}


def _told(slot: str, text: str, css_class: str = "") -> Update:
    return {"state": "ready", "slots": {slot: f'<p class="{css_class}">{escape(text)}</p>'}}


def offer_updates(ruleset: Ruleset, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    """The same fights as Encounter draws once it is on the table."""

    def shown(estimate: Estimate, *, is_final: bool) -> dict[str, str]:
        return {"offer": answer_html(estimate, is_final=is_final) + figures_html(estimate)}

    members, [stage] = list(map(entrant, standing(ruleset, extras))), extras["stages"]
    try:
        switches = switches_of(ruleset, stage["name"], stage["switches"])
        due = 0.0
        for tally in Encounter(ruleset, members, rulings_in(pairs), switches).estimate():
            if tally.fights == switches.fights:
                yield {"state": "ready", "slots": shown(tally.estimate(), is_final=True)}
            elif tally.fights >= FEWEST_DRAWN and perf_counter() >= due:
                yield {"slots": shown(tally.estimate(), is_final=False)}
                due = perf_counter() + NEXT_LOOK
            else:
                yield {}
    except RulesError as error:
        yield _told("offer", str(error), "ro-fault")


def day_updates(ruleset: Ruleset, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    party, asked = list(map(entrant, standing(ruleset, extras))), extras["stages"]
    if not (party and asked):
        yield _told("day", "Add a party to the table." if asked else "Tap the encounters in their order.")
        return
    try:
        stages = [
            Stage(kept_foes(each["foes"]), switches_of(ruleset, each["name"], each["switches"]), each["rest"])
            for each in asked
        ]
        everyone = [*party, *[foe for each in stages for foe in each.foes]]
        left_out = left_out_for(YOU, [(each.name, each.side, each.not_counted) for each in everyone])
        names, due = [each["name"] for each in asked], 0.0
        for odds in day(ruleset, party, stages, rulings_in(pairs)):
            days = odds[0].gets_through.fights
            if days == DAYS or (days >= FEWEST_DRAWN and perf_counter() >= due):
                yield {"slots": {"day": _day_html(names, odds, left_out)}}
                due = perf_counter() + NEXT_LOOK
            else:
                yield {}
        yield {"state": "ready"}
    except RulesError as error:
        yield _told("day", str(error), "ro-fault")


def kept_foes(foes: Sequence[Present]) -> list[Entrant]:
    """Their ids are from the table that they were kept on, and may now be those of the party."""
    return [entrant(each)._replace(id="", sources={}) for each in foes]


def _share_html(share: Share) -> str:
    return f'<span data-estimate="{share.estimate}">{escape(share_text(share))}</span>'


def _start_html(odds: StageOdds, *, has_slots: bool) -> str:
    if odds.wins is None:
        return "Not reached"
    slots = f"<small>{escape(decimal(Fraction(odds.slots_left), 1))} slots</small>"
    return f"{round(odds.hp_left * 100)}% hp" + slots * has_slots


def _day_html(names: Sequence[str], odds: Sequence[StageOdds], left_out: Sequence[LeftOut]) -> str:
    whole, has_slots = odds[-1].gets_through, any(each.slots_left for each in odds)
    rows = [
        (
            escape(f"{at}. {name}"),
            _start_html(each, has_slots=has_slots),
            _share_html(each.gets_through),
            *([_share_html(each.someone_dies)] if each.someone_dies else []),
        )
        for at, (name, each) in enumerate(zip(names, odds, strict=True), 1)
    ]
    head = ("Encounter", "Starts with", "Won so far", *["A death so far"] * bool(odds[0].someone_dies))
    shares = [share for each in odds for share in (each.gets_through, each.someone_dies) if share]
    margin, is_final = margin_text(max(shares, key=lambda each: each.margin)), whole.fights == DAYS
    drawn = f"{'An estimate' if is_final else 'Still running: an estimate'} from {whole.fights:,} days"
    told = f"{drawn}, give or take up to {margin}{' for luck alone' * bool(left_out)}."
    return (
        f'<p class="ro-sentence">The party wins every fight {qualifier(left_out, share_text(whole))}'
        f'<b class="ro-lead"{" data-final" * is_final}>{_share_html(whole)}</b> of the time.</p>'
        + caveat_html(left_out)
        + table("Fight by fight", head, rows)
        + f'<p class="ro-small-print">{told} “Starts with” is the mean of the days that get there.</p>'
    )
