"""The Compare page: every move of this turn, best first."""

import json
from collections.abc import Collection, Generator, Iterator
from contextlib import suppress

from ...errors import RulesError
from ...language.inputs import RULING, default_text, read_inputs
from ...language.model import Ruleset
from ...language.scope import Scope
from ...language.seats import FOE
from ...solve.attempt import Attempt, headline
from ...solve.battle.questions.results import Seated
from ...solve.compare import groups
from ...solve.result import Result, number_text
from ...solve.this_turn.danger import danger
from ...solve.this_turn.lines import Line, ThisTurn, game_fight, turn_action
from ...wording import join_words, percent
from ..comparison import crossing_updates, plan_slots, row_html
from ..fields import Pairs, error_update, read_pairs, readings_update
from ..markup import bullets, escape
from ..question import question_slots, question_updates
from ..rulings import changed_rulings
from ..update import Update, in_slices, merge
from ..words.fight import places_to_tell_apart, ranked
from ..words.sentence import brief_text, figure_label, value_of
from ..words.verdicts import ranking_lines
from .builds import builds_updates
from .request import Extras, all_numbers, entrant, in_seat, name_of, standing

RANKED, ASIDE = "ranked", "aside"


def group_list(group: str) -> str:
    return f"group:{group}"


def turn_updates(
    ruleset: Ruleset, pairs: Pairs, unfolded: Collection[str], extras: Extras
) -> Iterator[Update]:
    """Each move's own odds come first, as the fight that ranks them may take seconds."""
    try:
        turn = read_pairs(pairs, lambda typed: ThisTurn(ruleset, typed))
        fields = readings_update(turn.scope, turn.values, turn.action.inputs, pairs)
        rows, open_lines = _rows(turn)
    except RulesError as error:
        yield error_update(error, ruleset, turn_action(ruleset), pairs)
        return
    yield merge([fields, rows, {"links": _links(turn, pairs)}])
    yield {
        "slots": {
            "danger": (yield from in_slices(_danger_html(turn, extras))),
            "round": _round_html(turn, extras),
        }
    }
    ranking, solved = yield from _ranking(turn, open_lines, extras)
    yield merge([ranking, {"state": "ready", "invalid": []}])
    if "builds" in unfolded:
        yield from builds_updates(turn, extras)
    yield from crossing_updates(turn.contenders)
    if solved and (fight := game_fight(ruleset)):
        yield from question_updates(solved, fight[1], extras.get("answered"))


def _rows(turn: ThisTurn) -> tuple[Update, list[Line]]:
    """Also gives the lines that are worth a thought."""
    ruleset, slots, open_lines = turn.ruleset, plan_slots(turn.contenders), []
    for line in turn.lines:
        attempt, group = turn.attempt(line), groups(ruleset)[line.group]
        if reasons := turn.set_aside(attempt):
            html, gist = f"<p>{escape(' '.join(reasons))}</p>", " ".join(reasons)
        else:
            best = {} if game_fight(ruleset) else turn.contenders.best(group)
            html = row_html(attempt, result := attempt.result(of_one_attempt=True), line.key, group, best)
            gist = _gist(attempt, result)
            open_lines += [line] if result.allowed else []
        slots |= {f"row:{line.key}": html, f"gist:{line.key}": escape(gist)}
    slots["why"] = bullets(changed_rulings(Attempt(ruleset, turn.action, turn.values)), "ro-why")
    return {"slots": slots}, open_lines


def _gist(attempt: Attempt, result: Result) -> str:
    """A move's big number, for its closed line. A label may go on to say how it is averaged."""
    if not result.allowed:
        return result.reasons[0]
    if (name := headline(attempt.action)) is None or value_of(result, name) is None:
        return ""
    label = figure_label(attempt, name).partition(", counting")[0]
    return f"{label}: {brief_text(attempt.action, result, name)}"


def _links(turn: ThisTurn, pairs: Pairs) -> dict[str, dict[str, str]]:
    shown = {pair[0]: pair[1] for pair in pairs}

    def differs(line: Line, name: str, text: str) -> bool:
        here = turn.action.inputs.get(name)
        usual = default_text(line.action.inputs[name])
        is_supposed = bool(line.variant and name in line.variant.suppose)
        return is_supposed or here is None or text != shown.get(name, text) or usual != default_text(here)

    return {
        line.key: {name: text for name, text in turn.given_for(line).items() if differs(line, name, text)}
        for line in turn.lines
    }


def _ranking(
    turn: ThisTurn, open_lines: list[Line], extras: Extras
) -> Generator[Update, None, tuple[Update, Attempt | None]]:
    """Also gives the fight that the ranking rests on, if it could be solved."""
    slots, order, solved = {f"rank:{line.key}": "" for line in turn.lines}, list[Line](), None
    told = [each for group in groups(turn.ruleset).values() for each in ranking_lines(turn.contenders, group)]
    answer = escape(
        " ".join(told) or ("Each move has its odds below." if open_lines else "You have no move.")
    )
    if fight := game_fight(turn.ruleset):
        try:
            attempt = turn.combat(fight[0])
            if reasons := attempt.refusals():
                raise RulesError(" ".join(reasons))
            for share in attempt.progress():
                yield {"progress": share}
            adviser, by_move = fight[1].adviser(attempt.scope), {line.move: line for line in open_lines}
            moves = [each for each in ranked(adviser.move_chances(), adviser.best()) if each[0] in by_move]
        except RulesError as error:
            slots["question"] = f'<p class="ro-message">The moves are not ranked. {escape(str(error))}</p>'
        else:
            order, places = [by_move[name] for name, _ in moves], places_to_tell_apart([c for _, c in moves])
            for name, chance in moves:
                slots[f"rank:{by_move[name].key}"] = (
                    f'<b data-move="{escape(name)}" data-exact="{number_text(chance, False)}">'
                    f"{escape(percent(chance, places))}</b> <small>to win</small>"
                )
            slots |= question_slots(attempt, fight[1], extras.get("answered"))
            solved = attempt
            if moves:
                (best, chance), target = moves[0], in_seat(extras, "foe")
                advice = (
                    adviser.opening_sentence()
                    if best == adviser.best()
                    else f"{order[0].title(turn.ruleset)}."
                )
                against = f" against {target['name']}" if target and target["name"] else ""
                actor = in_seat(extras, "you")
                wins = f"{name_of(actor)} wins" if actor and actor["side"] == "foe" else "you win"
                answer = (
                    f'<strong class="ro-advice">{escape(advice)}</strong> One on one{escape(against)}, '
                    f'{escape(wins)} <b class="ro-lead">{escape(percent(chance, 0))}</b> of the time.'
                )
    arranged = {RANKED: [line.key for line in order]}
    for line in turn.lines:
        if line not in order:
            arranged.setdefault(group_list(line.group) if line in open_lines else ASIDE, []).append(line.key)
    return {"slots": slots | {"answer": f'<p class="ro-sentence">{answer}</p>'}, "arranged": arranged}, solved


def _danger_html(turn: ThisTurn, extras: Extras) -> Generator[object, None, str]:
    ruleset, actor = turn.ruleset, in_seat(extras, "you")
    foes = [each for each in standing(ruleset, extras) if actor and each["side"] != actor["side"]]
    try:
        entrants = [entrant(each)._replace(side=FOE, numbers=all_numbers(ruleset, each)) for each in foes]
        found = yield from danger(turn, entrants, actor["id"] if actor else "")
    except RulesError as error:
        return f"<p>Your chance to drop can't be worked out. {escape(str(error))}</p>"
    if found is None:
        return ""
    names = join_words([each["name"] or "the foe" for each in foes] or ["the foe"])
    lines = {line.key: line for line in turn.lines}

    def shown(key: str) -> str:
        chance = found.after.get(key, found.chance)
        return f'<b data-danger="{escape(key)}" data-exact="{chance}">{escape(percent(chance, 0))}</b>'

    eased = "".join(f", or {shown(key)} if you {escape(lines[key].title(ruleset))}" for key in found.after)
    verb = "all attack" if foes[2:] else "both attack" if foes[1:] else "attacks"
    return f"<p>If {escape(names)} {verb} you this round, you drop {shown('')} of the time{eased}.</p>"


def _round_html(turn: ThisTurn, extras: Extras) -> str:
    """A button that ends what has run out by the time that your next turn starts."""
    ruleset, changes, told = turn.ruleset, [], []
    rulings = {name: value for name, value in turn.values.items() if name.startswith(RULING)}
    for creature in standing(ruleset, extras):
        moments = ("turn_start",) if creature["id"] == extras["seats"]["you"] else ("turn_start", "turn_end")
        state = {
            f"foe.{key}": text for key, text in creature["numbers"].items() if f"foe.{key}" in ruleset.state
        }
        with suppress(RulesError):  # the creature's own screen shows such a fault
            seated = Seated(Scope(ruleset, turn.action, read_inputs(ruleset.inputs, state) | rulings))
            if keys := [name.removeprefix("foe.") for name in seated.ending(FOE, moments)]:
                changes += [[creature["id"], key] for key in keys]
                told.append(f"{join_words(keys).replace('_', ' ')} for {name_of(creature)}")
    button = f'<button type="button" data-ends="{escape(json.dumps(changes))}">Next round</button>'
    return f'<p class="ro-message">{button} It ends {escape("; ".join(told))}.</p>' if changes else ""
