"""The moves of whoever must choose, each with its targets, its exact odds and its place in the ranking."""

from collections.abc import Hashable
from fractions import Fraction

from ...language.battles import FREE
from ...language.seats import YOU
from ...solve.battle.creature.abilities import RECHARGE_DIE
from ...solve.battle.party.prospects import Prospect
from ...solve.battle.party.ranking import Ranked, Ranking, concerns_target
from ...solve.battle.party.running import Running
from ...solve.battle.party.story import recovering
from ...solve.battle.rules import Pick
from ...wording import decimal, percent
from ..markup import escape
from ..update import Update
from ..words.ranking import chance_text, move_text
from .board import estimate_text
from .entering import result_html, what_to_roll, working_html
from .words import aimed, button, move_title, name_of, spaced

#: The others are folded.
_SHOWN = 5
#: Fewer would say nothing.
_FEWEST_FIGHTS = 8


def _is_aimed(prospect: Prospect) -> bool:
    """Unlike a Dodge, or a move whose targets are chosen later."""
    if prospect.option is None or prospect.has_parts or prospect.is_area:
        return False
    if prospect.option.helps_ally:
        return True
    # What a Dodge has come true is the foe's attack.
    is_own = prospect.is_certain and any(change.came_true for change in prospect.pick.offer.outcomes.ways)
    return concerns_target(prospect.pick) and (bool(prospect.mean_harm) or not is_own)


class Moves:
    def __init__(self, running: Running) -> None:
        self._running, battle = running, running.battle
        self._chooser = running.rules.chooser(battle)
        self.prospects: list[Prospect] = []
        unaimed = set()
        for pick in running.picks():
            if pick.offer.name not in unaimed:
                self.prospects.append(prospect := Prospect(running.rules, battle, pick))
                unaimed |= set() if _is_aimed(prospect) else {pick.offer.name}
        self._unaimed = unaimed

    @property
    def is_a_choice(self) -> bool:
        return len(self.prospects) + self._running.may_pass > 1

    def _like(self, pick: Pick) -> Hashable:
        """A ranking tries only one of several creatures that are alike."""
        if pick.offer.name in self._unaimed or pick.offer.option is None:
            return pick.offer.name
        battle, who = self._running.battle, pick.target
        sheet = self._running.rules.sheets[who]
        return (
            pick.offer.name,
            sheet,
            battle.states[who],
            battle.hp[who],
            battle.places[who],
            who == self._chooser,
        )

    def _in_order(self, ranking: Ranking | None) -> list[int]:
        moves = ranking.moves if ranking else []
        places = {self._like(each.pick): at for at, each in reversed(list(enumerate(moves)))}
        tried = {(each.pick.offer.name, each.pick.target) for each in moves}

        def place(at: int) -> tuple[int, bool]:
            pick = self.prospects[at].pick
            return places.get(self._like(pick), len(moves)), (pick.offer.name, pick.target) not in tried

        return sorted(range(len(self.prospects)), key=place)

    def _heading(self) -> str:
        running, name = self._running, name_of(self._running, self._chooser)
        if not running.battle.due:
            return f"What does {name} do{' next' * bool(running.battle.spent)}?"
        option = self.prospects[0].option
        if option is None:
            what = recovering(running.battle)
            return (
                f"Is {name} still {spaced(what)}?"
                if what in running.rules.conditions.rules
                else f"Does {name}'s {what} come back?"
            )
        if running.may_pass:
            return f"{name} may act now" + (f" ({spaced(option.cost)})" if option.cost != FREE else "")
        return f"Due now for {name}"

    def _odds(self, prospect: Prospect) -> str:
        pick, harm, told = prospect.pick, prospect.mean_harm, []
        if prospect.option is None:
            ways = sum([ways for change, _, ways in pick.offer.outcomes if change.is_more_than_harm])
            chance = percent(Fraction(ways, pick.offer.outcomes.total), 0)
            option = self._running.rules.sheets[self._chooser].options.get(recovering(self._running.battle))
            if option and option.ability:
                return f"It does on {option.ability.recharge} or more on a d{RECHARGE_DIE}: {chance}."
            return f"It ends {chance} of the time."
        if (lands := prospect.lands) is not None and not prospect.option.is_trait:
            told.append(f"lands {percent(lands, 0)}")
        if harm:
            mean = decimal(abs(harm), 1)
            told.append(f"{mean} damage on average" if harm > 0 else f"heals {mean} on average")
        if prospect.drops:
            told.append(f"drops {percent(prospect.drops, 0)}")
        is_general = told and pick.offer.name in self._unaimed
        text = f"on {name_of(self._running, pick.target)}: " * bool(is_general) + " · ".join(told)
        return text[:1].upper() + text[1:]

    def _buttons(self, prospect: Prospect) -> str:
        running, pick = self._running, prospect.pick
        what = move_title(running, pick)
        what += f" on {name_of(running, pick.target)}" * (pick.offer.name not in self._unaimed)

        def one(label: str, act: str) -> str:
            return button(label, aimed(running, pick, act), name=f"{label}: {what}", is_main=act == "roll")

        if prospect.has_parts:
            return one("Roll", "roll") + one("One by one", "case")
        return one("Do it", "roll") if prospect.is_certain else one("Roll", "roll") + one("Type", "type")

    def _row_html(self, places: list[int]) -> str:
        """The first of its targets is showing."""
        running, first = self._running, self.prospects[places[0]]
        title, targets, picks = move_title(running, first.pick), "", ""
        for at in sorted(places, key=lambda at: self.prospects[at].pick.target):
            prospect = self.prospects[at]
            who, is_first = prospect.pick.target, at == places[0]
            targets += (
                f'<option value="{at}"{" selected" * is_first}>'
                f"{escape(name_of(running, who))} ({running.battle.hp[who]})</option>"
            )
            picks += (
                f'<div data-pick="{at}"{" hidden" * (not is_first)}>'
                f"<p>{escape(self._odds(prospect))}</p>"
                f'<p data-slot="win-{at}"></p>'
                f'<div class="ro-run__buttons">{self._buttons(prospect)}</div></div>'
            )
        is_aimed = first.pick.offer.name not in self._unaimed
        target = f'<select aria-label="Target of {escape(title)}">{targets}</select>' * is_aimed
        return (
            f'<li class="ro-run__move"><h3>{escape(title)}</h3>{target}'
            f"<small>{escape(what_to_roll(first))}</small>{picks}</li>"
        )

    def html(self, ranking: Ranking | None) -> str:
        running = self._running
        if not self.prospects:
            return f"<h2>{escape(name_of(running, self._chooser))} can do nothing now.</h2>"
        head, only = f"<h2>{escape(self._heading())}</h2>", self.prospects[0]
        if not self.is_a_choice and not only.has_parts:
            return head + self._sole_html(only)
        rows: dict[str, list[int]] = {}
        for at in self._in_order(ranking):
            rows.setdefault(self.prospects[at].pick.offer.name, []).append(at)
        items = list(map(self._row_html, rows.values()))
        shown, rest = (items, []) if len(items) <= _SHOWN + 1 else (items[:_SHOWN], items[_SHOWN:])
        folded = (
            f'<details class="ro-fold"><summary>{len(rest)} more moves</summary>'
            f"<ol data-moves>{''.join(rest)}</ol></details>"
        )
        advice = (
            '<div class="ro-run__advice"><p data-slot="advice"></p>'
            '<button type="button" data-sorts disabled>Best first</button></div>'
        )
        return f"{head}{advice * self.is_a_choice}<ol data-moves>{''.join(shown)}</ol>{folded * bool(rest)}"

    def _sole_html(self, only: Prospect) -> str:
        """With nothing to choose, its result is asked for at once."""
        running, pick = self._running, only.pick
        on = f" on {name_of(running, pick.target)}" * (
            pick.offer.name not in self._unaimed and pick.target != self._chooser
        )
        title = f"<h3>{escape(move_title(running, pick) + on)}</h3>" * bool(only.option)
        told = "".join(f"<p>{escape(each)}</p>" for each in (what_to_roll(only), self._odds(only)) if each)
        if only.is_certain:
            do = button("Do it", aimed(running, pick, "roll"), is_main=True)
            return f'<div class="ro-run__due">{title}{told}<div class="ro-run__buttons">{do}</div></div>'
        roll = button("Roll", aimed(running, pick, "roll"), is_main=True)
        return (
            f'<div class="ro-run__due">{title}{told}<div class="ro-run__buttons">{roll}</div>'
            f"{result_html(running, only)}{working_html(only)}</div>"
        )

    def _named(self, ranked: Ranked) -> str:
        running, pick = self._running, ranked.pick
        if pick.offer.option and pick.offer.name in self._unaimed:
            return move_title(running, pick)
        return move_text(running.rules, running.battle, pick)

    def _advice_html(self, ranking: Ranking) -> str:
        best, close = ranking.moves[0], [each for each in ranking.moves[1:] if each.is_close]
        named = f"<b>{escape(self._named(best))}</b>"
        if best.drawn is None:
            return f"Best: {named}. This is exact, if both play their best."
        if ranking.done < 1:
            return f"Best so far: {named}." + " Too close to call yet." * bool(close)
        if close:
            other = escape(self._named(close[0])) if len(close) == 1 else f"{len(close)} others"
            return f"Too close to call: {named}, or {other}."
        return f"Best: {named}."

    def ranked(self, ranking: Ranking) -> Update:
        by_like = {self._like(each.pick): each for each in reversed(ranking.moves)}
        side = "Party wins" if self._running.rules.sheets[self._chooser].side == YOU else "Foes win"
        slots = {"advice": self._advice_html(ranking)}
        for at, prospect in enumerate(self.prospects):
            if (found := by_like.get(self._like(prospect.pick))) is None:
                slots[f"win-{at}"] = "Not ranked"
                continue
            share = found.drawn
            chance = chance_text(found) if share is None else estimate_text(share)
            told = (
                escape(f"{side} {chance}")
                if share is None or share.fights >= _FEWEST_FIGHTS
                else "Weighing it…"
            )
            slots[f"win-{at}"] = f"<b data-best>★ {told}</b>" if found is ranking.moves[0] else told
        return {"slots": slots, "arranged": {"moves": list(map(str, self._in_order(ranking)))}}
