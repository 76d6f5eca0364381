"""The Compare page: every move of this turn, best first."""

import json
from collections.abc import Collection, Generator, Iterator
from time import perf_counter
from typing import NamedTuple

from ...errors import RulesError
from ...language.inputs import default_text
from ...language.model import Ruleset
from ...language.scope import Scope
from ...solve.attempt import Attempt, battle_of, headline
from ...solve.battle.creature.abilities import RECHARGE_DIE, Ability
from ...solve.battle.questions.encounter import MAX_CREATURES
from ...solve.battle.questions.roll import BattleRoll
from ...solve.battle.walkers.graph import TooLargeToSolve
from ...solve.compare import groups, members
from ...solve.left_out import left_out_of, left_out_of_seats
from ...solve.result import Result, number_text
from ...solve.this_turn.danger import danger
from ...solve.this_turn.lines import Line, ThisTurn, game_fight, turn_action
from ...wording import decimal, join_words, percent
from ..builds.page import two_builds
from ..comparison import crossing_updates, plan_slots, row_html
from ..fields import Pairs, error_update, read_pairs, readings_update
from ..fight import limit_html
from ..markup import bullets, escape
from ..question import question_slots, question_updates
from ..rulings import changed_rulings
from ..update import Update, in_slices, merge
from ..words.fight import foe_play, places_to_tell_apart, ranked
from ..words.left_out import caveat_html, qualifier
from ..words.sentence import brief_text, figure_label, value_of
from ..words.surroundings import surroundings_lines
from ..words.verdicts import ranking_lines
from .advice import Advice, for_two, in_a_crowd, is_a_crowd
from .changes import table_changes
from .entries import MOMENTS
from .request import Extras, in_seat, name_of, standing, table_of
from .surroundings import with_surroundings

RANKED, OWN, ASIDE, UNLISTED = "ranked", "own", "aside", "unlisted"
#: The seconds that an exact answer may take before a first guess stands in for it.
_PATIENCE = 0.6


class _Ranked(NamedTuple):
    update: Update
    #: The fight that it rests on, if that was solved.
    solved: Attempt | None = None
    #: What goes on to sharpen it, if it is an estimate.
    advice: Advice | None = None


def group_list(group: str) -> str:
    return f"group:{group}"


def _list_of(ruleset: Ruleset, line: Line) -> str:
    """Where an open line stands if it isn't ranked. A spell, or help for an ally, fits none of the groups."""
    ability, group = line.option and line.option.ability, groups(ruleset)[line.group]
    fits = not ability or not (
        ability.casting or (ability.action and line.action not in members(ruleset, group))
    )
    return group_list(line.group) if fits else OWN


def turn_updates(
    ruleset: Ruleset, pairs: Pairs, unfolded: Collection[str], extras: Extras
) -> Iterator[Update]:
    def page(pairs: Pairs) -> Iterator[Update]:
        return _updates(ruleset, pairs, unfolded, extras)

    return with_surroundings(ruleset, turn_action(ruleset), pairs, extras, page)


def _updates(ruleset: Ruleset, pairs: Pairs, unfolded: Collection[str], extras: Extras) -> Iterator[Update]:
    """What is quick comes first, as the fights that rank the moves may take seconds."""
    found, combat = None, battle_of(ruleset)
    try:
        turn = read_pairs(pairs, lambda typed: ThisTurn(ruleset, typed, table_of(ruleset, extras)))
        fields = readings_update(turn.scope, turn.values, turn.action.inputs, pairs)
        if combat and is_a_crowd(turn, extras):
            found = _crowd_ranking(turn, f"{ruleset.id}/{combat[0].id}", extras)
            yield found.update
        rows, open_lines = _rows(turn)
    except RulesError as error:
        yield error_update(error, ruleset, turn_action(ruleset), pairs)
        return
    lines: Update = {"links": _links(turn, pairs), "abilities": _abilities(turn, open_lines)}
    yield merge([fields, rows, lines, {"arranged": _arranged(turn, open_lines, [])} if found else {}])
    yield {
        "slots": {
            "danger": (yield from in_slices(_danger_html(turn, extras))),
            "round": _round_html(turn),
        }
    }
    if builds := two_builds(turn, extras) if "builds" in unfolded else None:
        yield from builds.first_figures()
    ranking, solved, advice = (
        found._replace(update={}) if found else (yield from _ranking(turn, open_lines, extras))
    )
    yield merge([ranking, {"state": "ready", "invalid": []}])
    yield from crossing_updates(turn.contenders)
    if solved and (fight := game_fight(ruleset)):
        yield from question_updates(solved, fight[1], extras.get("answered"))
    if builds:
        yield from builds.the_rest(may_solve=bool(solved or found) or not game_fight(ruleset))
    if advice:
        yield from advice.the_rest()


def _rows(turn: ThisTurn) -> tuple[Update, list[Line]]:
    """Also gives the lines that are worth a thought."""
    ruleset, slots, open_lines = turn.ruleset, plan_slots(turn.contenders), []
    for line in turn.lines:
        if reasons := turn.set_aside(line):
            html, gist = f"<p>{escape(' '.join(reasons))}</p>", " ".join(reasons)
        elif line.has_odds:
            attempt, group = turn.attempt(line), groups(ruleset)[line.group]
            best = {} if game_fight(ruleset) or turn.lines[0].option else turn.contenders.best(group)
            html = row_html(attempt, result := attempt.result(of_one_attempt=True), line.key, group, best)
            gist = _gist(attempt, result)
            open_lines += [line] if result.allowed else []
        elif line.option and (harm := turn.mean_harm(line)) is None:
            html, gist = "", "None of its parts can be made now."
        else:
            html, gist = "", f"Damage: {decimal(harm, 1)}" if line.option and harm else ""
            open_lines.append(line)
        if line in open_lines and line.option and line.option.ability:
            gist = _own_gist(turn, line.option.ability, gist)
        slots |= {f"row:{line.key}": html, f"gist:{line.key}": escape(gist)}
    why = changed_rulings(Attempt(ruleset, turn.action, turn.values))
    combat = battle_of(ruleset)
    supposed = [text for line in open_lines if line.variant for text in line.variant.suppose.values()]
    behind = Scope(ruleset, combat and combat[0]).names_behind(supposed)
    why += surroundings_lines(turn.scope, [line.action for line in open_lines], behind)
    return {"slots": slots | {"why": bullets(why, "ro-why")}}, open_lines


def _own_gist(turn: ThisTurn, ability: Ability, gist: str) -> str:
    """With its moment and its slot. What has no odds tells what it gives, or what follows from it."""
    for line in [] if gist else turn.abilities:
        following = line.option and line.option.ability and line.option.ability.casting
        if following and following.during == ability.name and line.has_odds:
            gist = _gist(attempt := turn.attempt(line), attempt.result(of_one_attempt=True))
    if not gist and (action := ability.action):
        words = [(action.inputs[name], each) for name, each in ability.filled.items() if type(each) is tuple]
        gist = ", ".join(spec.options[word] for spec, each in words for word in each if word in spec.options)
    told = [gist, MOMENTS.get(ability.at, ""), f"Level {ability.slot} slot" * bool(ability.slot)]
    return " · ".join(filter(None, told))


def _abilities(turn: ThisTurn, open_lines: list[Line]) -> dict[str, dict[str, str]]:
    return {
        line.key: {
            "title": line.move,
            "about": _about(line.option.ability, turn.uses_left(line.option.ability)),
            "list": ASIDE if line not in open_lines else OWN if line.option.ability.casting else RANKED,
            "page": line.action.id if line.has_odds else "",
            "inputs": " ".join(line.action.inputs) if line.has_odds else "",
        }
        for line in turn.lines
        if line.option and line.option.ability
    }


def _about(ability: Ability, left: int) -> str:
    parts = [" or ".join(choices) for choices in ability.parts]
    told = [f"It makes {join_words(parts)}."] if parts else []
    if parts and ability.casting:
        told = [f"It strikes {len(parts)} times, each at a foe of your choice."]
    if ability.on_hit:
        rider = "an effect" if ability.casting else join_words(list(ability.on_hit))
        told.append(f"A hit also brings {rider}, which its own odds leave out.")
    if ability.area > 1 and ability.action and ability.action.targets == "ally":
        told.append(
            "It helps " + ("every ally." if ability.area > MAX_CREATURES else f"up to {ability.area} allies.")
        )
    elif ability.area > MAX_CREATURES:
        told.append("It catches every enemy in range, and these odds are for one.")
    elif ability.area > 1:
        told.append(f"It catches up to {ability.area} enemies, and these odds are for one.")
    if ability.is_cast and ability.is_sustained:
        told.append("It lasts while you concentrate, and ends any other such spell of yours.")
    if ability.recharge:
        told.append(f"Once spent, it comes back on a d{RECHARGE_DIE} of {ability.recharge} or more.")
    if ability.uses is not None:
        what = f"Level {ability.slot} slots" if ability.slot else "Uses"
        told.append(f"{what} left: {left} of {ability.uses}.")
    return " ".join(told)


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
        is_supposed |= bool(line.option and name in line.option.filled)
        return is_supposed or here is None or text != shown.get(name, text) or usual != default_text(here)

    return {
        line.key: {name: text for name, text in turn.given_for(line).items() if differs(line, name, text)}
        for line in turn.lines
        if line.has_odds
    }


def _unranked_slots(turn: ThisTurn) -> dict[str, str]:
    return dict.fromkeys([*[f"rank:{line.key}" for line in turn.lines], "advice", "question", "foe_play"], "")


def _crowd_ranking(turn: ThisTurn, calculator: str, extras: Extras) -> _Ranked:
    slots = _unranked_slots(turn)
    try:
        advice = in_a_crowd(turn, extras, _gist)
        return _Ranked(merge([{"slots": slots}, advice.first(calculator)]), advice=advice)
    except RulesError as error:
        told = f'<p class="ro-sentence">The moves are not ranked. {escape(str(error))}</p>'
        return _Ranked({"slots": slots | {"answer": told}})


def _solving(
    turn: ThisTurn, attempt: Attempt, fight: BattleRoll, extras: Extras
) -> Generator[Update, None, Advice | None]:
    """Gives advice by drawn fights if it is too large to solve. A slow one has a first guess meanwhile."""
    due, advice, has_looked = perf_counter() + _PATIENCE, None, False
    try:
        for share in attempt.progress():
            yield {"progress": share}
            if not has_looked and perf_counter() >= due:
                advice, has_looked = for_two(turn, attempt, fight, extras, _gist), True
                if advice:
                    yield {"slots": {"answer": advice.first_guess}}
    except TooLargeToSolve:
        if advice := advice or for_two(turn, attempt, fight, extras, _gist):
            return advice
        raise
    return None


def _arranged(turn: ThisTurn, open_lines: list[Line], order: list[Line]) -> dict[str, list[str]]:
    arranged = {RANKED: [line.key for line in order]}
    for line in turn.lines:
        if line not in order:
            # A move with no action has no page that a reader might look for here.
            closed = ASIDE if line.has_odds or line.option else UNLISTED
            arranged.setdefault(_list_of(turn.ruleset, line) if line in open_lines else closed, []).append(
                line.key
            )
    return arranged


def _ranking(turn: ThisTurn, open_lines: list[Line], extras: Extras) -> Generator[Update, None, _Ranked]:
    """One against one."""
    slots, order, solved = _unranked_slots(turn), list[Line](), None
    told = [each for group in groups(turn.ruleset).values() for each in ranking_lines(turn.contenders, group)]
    told = [] if turn.lines and turn.lines[0].option else told  # those leave out a creature's abilities
    answer = escape(
        " ".join(told) or ("Each move has its odds below." if open_lines else "You have no move.")
    )
    caveats = ""
    left_out = left_out_of_seats(extras.get("not_counted", {}))
    if fight := game_fight(turn.ruleset):
        try:
            attempt = turn.combat(fight[0])
            if reasons := attempt.refusals():
                raise RulesError(" ".join(reasons))
            if drawn := (yield from _solving(turn, attempt, fight[1], extras)):
                first = drawn.first(f"{turn.ruleset.id}/{fight[0].id}")
                rest: Update = {"slots": slots, "arranged": _arranged(turn, open_lines, [])}
                return _Ranked(merge([rest, first]), advice=drawn)
            adviser, by_move = fight[1].adviser(attempt.scope), {line.move: line for line in open_lines}
            moves = [each for each in ranked(adviser.move_chances(), adviser.best()) if each[0] in by_move]
        except RulesError as error:
            slots["question"] = f'<p class="ro-message">The moves are not ranked. {escape(str(error))}</p>'
        else:
            order, places = [by_move[name] for name, _ in moves], places_to_tell_apart([c for _, c in moves])
            for name, chance in moves:
                slots[f"rank:{by_move[name].key}"] = (
                    f"<small>{qualifier(left_out, percent(chance, places))}</small>"
                    * bool(left_out)
                    + f'<b data-move="{escape(name)}" data-exact="{number_text(chance, False)}">'
                    f"{escape(percent(chance, places))}</b> <small>to win</small>"
                )
            slots |= question_slots(attempt, fight[1], extras.get("answered"))
            slots["foe_play"] = escape(foe_play(fight[1], attempt.scope))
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
                shown, caveats = percent(chance, 0), caveat_html(left_out) + limit_html(attempt, fight[1])
                answer = (
                    f'<strong class="ro-advice">{escape(advice)}</strong> One on one{escape(against)}, '
                    f'{escape(wins)} {qualifier(left_out, shown)}<b class="ro-lead">{escape(shown)}</b> '
                    "of the time."
                )
            elif not adviser.move_chances():
                answer = escape(adviser.opening_sentence()) or answer
    slots["answer"] = f'<p class="ro-sentence">{answer}</p>{caveats}'
    return _Ranked({"slots": slots, "arranged": _arranged(turn, open_lines, order)}, solved)


def _danger_html(turn: ThisTurn, extras: Extras) -> Generator[object, None, str]:
    ruleset, actor = turn.ruleset, in_seat(extras, "you")
    foes = [each for each in standing(ruleset, extras) if actor and each["side"] != actor["side"]]
    try:
        ids = {each["id"] for each in foes}
        found = yield from danger(
            turn, [each for each in turn.table.entrants if each.id in ids] if turn.table else []
        )
    except RulesError as error:
        return f"<p>Your chance to drop can't be worked out. {escape(str(error))}</p>"
    if found is None:
        return ""
    names = join_words([each["name"] or "the foe" for each in foes] or ["the foe"])
    lines = {line.key: line for line in turn.lines}

    # With no table, the page's own foe attacks alone.
    seats = extras.get("not_counted", {})
    left_out = [
        each._replace(raises=not each.raises)
        for each in left_out_of_seats(
            {seat: told for seat, told in seats.items() if seat == "you" or not foes}
        )
    ]
    for foe in foes:
        left_out += left_out_of(name_of(foe), foe.get("not_counted", ()), gains=True)

    def shown(key: str) -> str:
        chance = found.after.get(key, found.chance)
        text = percent(chance, 0)
        marked = f'<b data-danger="{escape(key)}" data-exact="{chance}">{escape(text)}</b>'
        return qualifier(left_out, text) + marked

    eased = "".join(f", or {shown(key)} if you {escape(lines[key].title(ruleset))}" for key in found.after)
    verb = "all attack" if foes[2:] else "both attack" if foes[1:] else "attacks"
    told = f"If {escape(names)} {verb} you this round, you drop {shown('')} of the time{eased}."
    return f"<p>{told}</p>{caveat_html(left_out)}"


def _round_html(turn: ThisTurn) -> str:
    """A button that ends what has run out by the time that your next turn starts."""
    if turn.table is None or not (edits := turn.seated.edits(turn.seated.next_round())):
        return ""
    told = [
        f"{each.name}: {join_words(keys).replace('_', ' ')}"
        for each in turn.table.entrants
        if (keys := [edit.key for edit in edits if edit.id == each.id])
    ]
    ends = escape(json.dumps(table_changes(edits)))
    button = f'<button type="button" data-ends="{ends}">Next round</button>'
    return f'<p class="ro-message">{button} These run out. {escape("; ".join(told))}.</p>'
