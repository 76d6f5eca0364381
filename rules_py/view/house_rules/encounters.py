"""The party's chance to win each kept encounter, before a house rule and after, with the same dice."""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from time import perf_counter
from typing import Any

from ...errors import RulesError
from ...language.inputs import RULING
from ...language.model import Ruleset
from ...solve.battle.creature.members import Entrant
from ...solve.battle.questions.encounter import CONFIDENCE, Encounter, Estimate, Tally
from ...wording import MINUS
from ..markup import escape, table
from ..table.encounter import NEXT_LOOK
from ..table.kept import FEWEST_DRAWN, kept_foes, switches_of
from ..table.request import Extras, entrant, standing
from ..update import Update
from ..words.encounter import margin_text, share_text
from ..words.left_out import caveat
from .moved import paragraph

#: Each takes some seconds in a browser.
MAX_ENCOUNTERS = 12


class _Pair:
    """One encounter in both games. Fights with the same number have the same dice."""

    def __init__(
        self,
        games: Sequence[Ruleset],
        party: Sequence[Entrant],
        stage: Mapping[str, Any],
        rulings: Mapping[str, str],
    ) -> None:
        self.name, self.fault = str(stage["name"]), ""
        self._tallies: Sequence[Tally] = ()
        #: The fights that the house rules turn into a win, and into a loss.
        self._gained = self._lost = 0
        self.work = self._draw(games, [*party, *kept_foes(stage["foes"])], stage["switches"], rulings)

    def _draw(
        self,
        games: Sequence[Ruleset],
        members: Sequence[Entrant],
        typed: Mapping[str, str],
        rulings: Mapping[str, str],
    ) -> Iterator[bool]:
        try:
            draws = [
                Encounter(
                    game, members, _known(game, rulings), switches_of(game, self.name, typed)
                ).estimate()
                for game in games
            ]
            for before, after in zip(*draws, strict=True):
                self._tallies = before, after
                self._gained += after.has_won_last > before.has_won_last
                self._lost += after.has_won_last < before.has_won_last
                yield True
        except RulesError as error:
            self.fault, self._tallies = str(error), ()

    @property
    def fights(self) -> int:
        return self._tallies[0].fights if self._tallies else 0

    def estimates(self) -> list[Estimate]:
        return [each.estimate() for each in self._tallies]

    def change_text(self) -> str:
        """The shared dice make the change surer than either chance is."""
        turned, change = self._gained + self._lost, (self._gained - self._lost) / self.fights
        # The one that is added keeps a margin where no fight has turned.
        margin = CONFIDENCE * sqrt((turned + 1) / self.fights - change**2) / sqrt(self.fights)
        if abs(change) <= margin:
            return "No clear change" if turned else "No fight ended otherwise"
        places = int(margin < 0.01)
        points, within = (f"{each * 100:.{places}f}" for each in (abs(change), margin))
        return f"{'+' if change > 0 else MINUS}{points} points, give or take {within}"


def _known(game: Ruleset, rulings: Mapping[str, str]) -> dict[str, str]:
    """The base game may lack a ruling, or the reading that was picked."""
    readings = {RULING + name: each.options for name, each in game.rulings.items()}
    return {name: picked for name, picked in rulings.items() if picked in readings.get(name, ())}


def encounter_updates(ruleset: Ruleset, base: Ruleset, extras: Extras) -> Iterator[Update]:
    party = [entrant(each) for each in standing(ruleset, extras) if each["side"] == "you"]
    stages = extras.get("stages", [])
    if not stages:
        yield _slot(paragraph("To see how a whole encounter changes, set one up on Encounter and keep it."))
        return
    if not party:
        yield _slot(paragraph("Add a party on Encounter, to see how your kept encounters change."))
        return
    drawn = [
        _Pair((base, ruleset), party, stage, extras.get("rulings", {})) for stage in stages[:MAX_ENCOUNTERS]
    ]
    more = paragraph(f"These are the first {MAX_ENCOUNTERS} of {len(stages)}.") * (len(stages) > len(drawn))
    running, due = list(drawn), 0.0
    while running:
        for each in list(running):
            if not next(each.work, False):
                running.remove(each)
            yield {}
        if running and running[0].fights >= FEWEST_DRAWN and perf_counter() >= due:
            yield _slot(_html(drawn, is_final=False) + more)
            due = perf_counter() + NEXT_LOOK
    yield _slot(_html(drawn, is_final=True) + more)


def _slot(html: str) -> Update:
    return {"slots": {"encounter": html}}


def _html(drawn: Sequence[_Pair], *, is_final: bool) -> str:
    faults = "".join(
        paragraph(f"“{each.name}” can't be compared. {each.fault}") for each in drawn if each.fault
    )
    found = [(each, each.estimates()) for each in drawn if each.fights]
    if not found:
        return faults
    rows, caveats = [], ""
    for pair, (before, after) in found:
        was, now = (
            f'<span data-estimate="{each.win.estimate}">{escape(share_text(each.win))}</span>'
            for each in (before, after)
        )
        rows.append((escape(pair.name), was, f"{now}<br><small>{escape(pair.change_text())}</small>"))
        if told := caveat(after.left_out, "both chances"):
            caveats += f'<p class="ro-caveat">{escape(f"{pair.name}: {told}")}</p>'
    widest = max((each.win for _, both in found for each in both), key=lambda share: share.margin)
    small_print = (
        f"{'Estimates' if is_final else 'Still running: estimates'} from {widest.fights:,} fights each, "
        f"with the same dice before and after. Luck alone may move each by up to {margin_text(widest)}."
    )
    return (
        table("The party wins", ("Encounter", "Before", "After"), rows, "ro-table--even")
        + caveats
        + f'<p class="ro-small-print" {"data-final" if is_final else "data-working"}>{small_print}</p>'
        + faults
    )
