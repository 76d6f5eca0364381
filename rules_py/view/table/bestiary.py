"""The odds of each of a bestiary creature's abilities, against one hero."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ...errors import RulesError
from ...language.inputs import RULING, default_text
from ...language.model import Ruleset
from ...language.seats import seat_of, seated, with_assumed
from ...language.surroundings import BESIDE
from ...solve.attempt import Attempt, battle_of, headline
from ...solve.battle.creature.members import page_members
from ...solve.battle.questions.harm import damage_in_a_turn
from ...solve.left_out import left_out_of
from ...solve.this_turn.lines import Line, ThisTurn, turn_action
from ...wording import decimal, join_words
from ..fields import Pairs
from ..markup import escape
from ..update import Update
from ..words.left_out import caveat, qualifier
from ..words.sentence import brief_text, figure_label, value_of
from .request import Extras, Present, name_of

_FAR_OFF = 20


def bestiary_updates(ruleset: Ruleset, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    """`pairs` has the table's rulings."""
    creature, hero, page = extras["shown"], extras["hero"], turn_action(ruleset)
    given = {pair[0]: pair[1] for pair in pairs if pair[0].startswith(RULING) and pair[0] in page.inputs}
    given |= seated(ruleset, page, "you", with_assumed(ruleset, "foe", creature["numbers"]))
    given |= seated(ruleset, page, "foe", with_assumed(ruleset, "you", hero["numbers"]))
    distances = [name for name, spec in page.inputs.items() if spec.means == "distance"]
    try:
        # Being beside its target may hinder a shot, so each ability is also tried from a step away.
        turns = {
            feet: ThisTurn(ruleset, given | dict.fromkeys(distances, str(feet)))
            for feet in (BESIDE, 2 * BESIDE)[: 1 + bool(distances)]
        }
        near = turns[BESIDE]
        against = _against(near, hero)
        yield {"state": "ready", "slots": {"against": escape(against)}}
        for at, line in enumerate(near.abilities):
            odds = {feet: _odds(turn, turn.abilities[at]) for feet, turn in turns.items()}
            feet = max(odds, key=lambda each: odds[each][0])
            told = f"From {feet} ft. " * (feet != BESIDE) + odds[feet][1]
            yield {"slots": {f"ability:{line.move}": escape(told)}}
        yield {"slots": {"turn": escape(_best_turn(near, creature, hero))}}
    except RulesError as error:
        yield {"state": "error", "slots": {"turn": escape(f"Its odds can't be worked out. {error}")}}


def _against(turn: ThisTurn, hero: Present) -> str:
    """Names the hero's main numbers and any others that count, and marks those that nobody entered."""
    told: dict[str, str] = {}
    attempts = [turn.attempt(line) for line in turn.abilities if line.has_odds]
    for attempt in attempts or [Attempt(turn.ruleset, turn.action, turn.values)]:
        action = attempt.action
        for name, spec in action.inputs.items():
            seat = seat_of(turn.ruleset, name, spec)
            is_main = (
                turn.ruleset.inputs.get(name, spec).place not in ("situation", "hidden")
                and spec.type != "flag"
            )
            if (
                not (seat and seat.side == "foe" and default_text(spec) and name in turn.typed)
                or name in told
            ):
                continue
            if is_main or (attempts and _rests_on(attempt, name)):
                is_assumed = bool(hero["name"]) and seat.key not in hero["numbers"]
                told[name] = f"{turn.scope.fill(spec.label)} {turn.typed[name]}" + " (assumed)" * is_assumed
    numbers = f": {join_words(list(told.values()))}" if told else ""
    if hero["name"]:
        return f"The odds are against {hero['name']}{numbers}."
    return f"You have added no hero, so the odds are against a stand-in{numbers}."


def _rests_on(attempt: Attempt, name: str) -> bool:
    """Whether a bonus, such as a save's, moves its odds. One that is far off shows past any cap."""
    action = attempt.action
    spec, figures = action.inputs[name], [*list(action.chances)[:1], *list(action.amounts)[:1]]
    if spec.type != "bonus" or attempt.refusals():
        return False
    with suppress(RulesError):
        low, high = attempt.having(name, -_FAR_OFF), attempt.having(name, _FAR_OFF)
        return any(low.figure(each) != high.figure(each) for each in figures)
    return False


def _odds(turn: ThisTurn, line: Line) -> tuple[float, str]:
    """How well it does, and that in words."""
    if not line.has_odds:
        harm = turn.mean_harm(line)
        return float(harm or 0), f"Damage: {decimal(harm, 1)} on average" if harm else ""
    plain = turn.attempt(line)
    attempt = next((each for each in _eased(turn, line, plain) if not each.refusals()), plain)
    if not (result := attempt.result(of_one_attempt=True)).allowed:
        return -1, f"Not as things stand: {result.reasons[0]}"
    names = dict.fromkeys(
        [*list(result.chances)[:1], headline(attempt.action) or "", *list(result.amounts)[:1]]
    )
    values: Mapping[str, float] = {
        name: float(value) for name in names if name and (value := value_of(result, name)) is not None
    }
    shown = [name for name, value in values.items() if value or name in result.chances]
    told = " · ".join(
        f"{_label(attempt, name)}: {brief_text(attempt.action, result, name)}"
        + " on average" * (name in result.amounts)
        for name in shown
    )
    return sum(values.values()), "When it can be used. " * (attempt is not plain) + told


def _eased(turn: ThisTurn, line: Line, plain: Attempt) -> Iterator[Attempt]:
    """As it is, and then without each list of words that it fills, as one may hold its terms of use."""
    yield plain
    for name in line.option.filled if line.option else ():
        if (spec := line.action.inputs[name]).type == "words":
            yield Attempt.read(turn.ruleset, line.action, turn.given_for(line) | {name: default_text(spec)})


def _label(attempt: Attempt, name: str) -> str:
    return figure_label(attempt, name).partition(", counting")[0]


def _best_turn(turn: ThisTurn, creature: Present, hero: Present) -> str:
    if (combat := battle_of(turn.ruleset)) is None:
        return ""
    scope = turn.combat(combat[0]).scope
    actor, target = page_members(scope)
    harm = decimal(damage_in_a_turn(scope, combat[1], actor, target), 1)
    left_out = [
        line
        for each in (creature, hero)
        for line in left_out_of(name_of(each), each.get("not_counted", ()), gains=each is creature)
    ]
    return (
        f"Its best turn deals {qualifier(left_out, harm)}{harm} damage on average. {caveat(left_out)}".strip()
    )
