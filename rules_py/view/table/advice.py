"""Compare's advice where fights must be drawn: each move with its target, best first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from time import perf_counter

from ...errors import RulesError
from ...language.inputs import RULING
from ...language.seats import FOE, YOU, has_dropped
from ...language.surroundings import BESIDE
from ...solve.attempt import Attempt
from ...solve.battle.cast import Cast
from ...solve.battle.creature.members import page_members
from ...solve.battle.party.ranking import Ranking, at_first_sight, sampled
from ...solve.battle.party.running import Running
from ...solve.battle.questions.encounter import Switches
from ...solve.battle.questions.roll import BattleRoll
from ...solve.battle.rules import Pick, Rules
from ...solve.battle.state import Battle
from ...solve.left_out import LeftOut, left_out_of_seats
from ...solve.result import Result
from ...solve.this_turn.lines import ThisTurn
from ...wording import decimal
from ..markup import escape
from ..update import Update
from ..words.left_out import caveat_html
from ..words.ranking import chance_html, first_sight_html, left_out_for, move_text, target_text, verdict_html
from .request import Extras, entrant, feet_in, in_seat, name_of

#: In seconds, between one ranking and the next.
_NEXT_LOOK = 0.5
#: With fewer, a chance would say nothing.
_FEWEST_FIGHTS = 20
#: The rest are folded away.
_IN_SIGHT = 4

Gist = Callable[[Attempt, Result], str]


def is_a_crowd(turn: ThisTurn, extras: Extras) -> bool:
    """Someone beside the seated two can still bear on the fight. One of the party may be healed."""
    seated = extras.get("seats", {}).values()
    return turn.table is not None and any(
        each["side"] == "you" or not has_dropped(turn.ruleset, each["numbers"])
        for each in extras["creatures"]
        if each["id"] not in seated
    )


class Advice:
    def __init__(
        self,
        rules: Rules,
        battle: Battle,
        switches: Switches,
        left_out: Sequence[LeftOut],
        ids: Sequence[str],
        gist: Gist,
    ) -> None:
        """`ids` are the creatures' on the table, if they come from there."""
        self._rules, self._battle, self._left_out, self._ids, self._gist = rules, battle, left_out, ids, gist
        self._targeting = switches.party_targets, switches.foes_targets
        #: A move's place here is its key on the page.
        self._picks = at_first_sight(rules, battle, self._targeting)

    @property
    def first_guess(self) -> str:
        return self._answer_html(first_sight_html(self._rules, self._battle, self._picks[0]), is_final=False)

    def _answer_html(self, told: str, *, is_final: bool) -> str:
        marks = " data-sharpening" * (not is_final)
        return f'<div class="ro-estimated"{marks}>{told}</div>{caveat_html(self._left_out)}'

    def first(self, calculator: str) -> Update:
        """It needs no fights. `calculator` is the page that applies a move."""
        rows = [self._row_html(at, calculator) for at in range(len(self._picks))]
        rest = "".join(rows[_IN_SIGHT:])
        more = (
            rest
            and f'<details class="ro-fold"><summary>{len(rows) - _IN_SIGHT} more</summary>{rest}</details>'
        )
        html = (
            '<div class="ro-advised"><div class="ro-advised__head">'
            '<h2 class="ro-label">Chance to win</h2>'
            '<button type="button" data-sorts>Sort again</button></div>'
            f"{''.join(rows[:_IN_SIGHT])}{more}</div>"
        )
        return {"slots": {"advice": html, "answer": self.first_guess}, "advised": list(range(len(rows)))}

    def the_rest(self) -> Iterator[Update]:
        due = 0.0
        for ranking in sampled(self._rules, self._battle, self._targeting):
            fights = ranking.moves[0].drawn.fights if ranking.moves[0].drawn else 0
            if ranking.done < 1 and (fights < _FEWEST_FIGHTS or perf_counter() < due):
                yield {}
                continue
            yield self._sharper(ranking)
            for at in range(_IN_SIGHT, len(self._picks)) if not due else ():
                yield {"slots": {f"odds:{at}": escape(self._odds_text(self._picks[at]))}}
            due = perf_counter() + _NEXT_LOOK

    def _sharper(self, ranking: Ranking) -> Update:
        keys = {(pick.offer.name, pick.target): at for at, pick in enumerate(self._picks)}
        order = [keys[each.pick.offer.name, each.pick.target] for each in ranking.moves]
        slots = {f"win:{at}": chance_html(each, "") for at, each in zip(order, ranking.moves, strict=True)}
        told = verdict_html(self._rules, self._battle, ranking, self._left_out)
        answer = self._answer_html(told, is_final=ranking.done == 1)
        return {"slots": slots | {"answer": answer}, "advised": order}

    def _row_html(self, at: int, calculator: str) -> str:
        rules, pick = self._rules, self._picks[at]
        option, text = pick.offer.option, escape(move_text(rules, self._battle, pick))
        odds, apply = escape(self._odds_text(pick)) if at < _IN_SIGHT else "", ""
        # A slot that no update fills is emptied.
        slot = f' data-slot="odds:{at}"' * (at >= _IN_SIGHT)
        if option and self._ids:
            is_aimed = option.helps_ally or target_text(rules, self._battle, pick)
            apply = (
                f'<button type="button" data-result="{escape(calculator)}" '
                f'data-part="{escape(pick.offer.name)}" '
                f'data-title="{escape(option.title(rules.cast.page))}" aria-label="Apply {text}" '
                f'data-target="{escape(self._ids[pick.target] if is_aimed else "")}">Apply</button>'
            )
        return (
            f'<div class="ro-advised__row" data-advised="{at}"><span class="ro-row__name"><b>{text}</b> '
            f'<span class="ro-row__gist"{slot}>{odds}</span></span>'
            f'<span class="ro-row__rank" data-slot="win:{at}"></span>{apply}</div>'
        )

    def _odds_text(self, pick: Pick) -> str:
        """Exact, against its own target."""
        rules, option = self._rules, pick.offer.option
        if option and not (option.ability and option.ability.makes):
            scene = rules.cast.scene(self._battle, rules.chooser(self._battle), pick.target, pick.third)
            with suppress(RulesError):
                if attempt := scene.attempt(option):
                    is_one_of_many = option.ability and option.ability.area > 1 and len(rules.sheets) > 2
                    told = self._gist(attempt, attempt.result(of_one_attempt=True))
                    return told + " to one" * bool(told and is_one_of_many)
        return f"Damage: {decimal(pick.offer.mean_harm, 1)}" if pick.offer.mean_harm > 0 else ""


def in_a_crowd(turn: ThisTurn, extras: Extras, gist: Gist) -> Advice:
    """Over the whole table, and from where its fight stands if it is this creature's turn there."""
    ruleset, actor = turn.ruleset, in_seat(extras, "you")
    assert actor is not None
    entrants = [entrant(each) for each in extras["creatures"]]
    ids, run = [each.id for each in entrants], extras.get("run") or {}
    who, feet = ids.index(actor["id"]), feet_in(extras.get("distance", ""))
    if len({each.side for each in entrants if not has_dropped(ruleset, each.numbers)}) < 2:
        raise RulesError("The fight is over, as only one side is standing.")
    rulings = {name: text for name, text in turn.typed.items() if name.startswith(RULING)}
    switches, is_resumed = Switches(distance=BESIDE if feet is None else feet), False
    # A stored fight that can't be read is the Run page's to tell of.
    with suppress(RulesError, KeyError, TypeError, AttributeError):
        aims = {f"{side}_targets": text for side in ("party", "foes") if (text := run["switches"].get(side))}
        switches = Switches(distance=switches.distance, **aims)
    running = Running(ruleset, entrants, rulings, switches)
    with suppress(RulesError, KeyError, TypeError):
        if run["progress"]["turn"] == actor["id"]:
            running.resume(run["progress"])
            is_resumed = running.battle.actor == who and not running.battle.is_ending
            running.battle.due = ()
    if not is_resumed:
        running.as_it_stands(who, switches.distance)
    if running.battle.winner is not None or running.battle.actor != who or running.battle.is_ending:
        raise RulesError(f"{name_of(actor)} can't act now.")
    left_out = left_out_for(
        entrants[who].side, [(each.name, each.side, each.not_counted) for each in entrants]
    )
    return Advice(running.rules, running.battle, switches, left_out, ids, gist)


def for_two(turn: ThisTurn, attempt: Attempt, fight: BattleRoll, extras: Extras, gist: Gist) -> Advice | None:
    """With the page's own numbers. None if the first move isn't yours."""
    seated, members = turn.table.entrants[:2] if turn.table else [], page_members(attempt.scope)
    for who, each in enumerate(seated):
        members[who] = members[who]._replace(name=each.name)
    rules = Rules(Cast(attempt.scope, fight, members))
    battle = rules.start((YOU, FOE), made=attempt.scope.number(fight.made))
    battle.due = ()
    if battle.winner is not None or battle.actor != YOU or battle.is_ending:
        return None
    left_out = left_out_of_seats(extras.get("not_counted", {}))
    return Advice(rules, battle, Switches(), left_out, [each.id for each in seated], gist)
