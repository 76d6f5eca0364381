"""Checks a battle's moves, and the costs, slots and twins that battles rely on."""

import re
from dataclasses import replace

from ...errors import quote, suggest
from ...language.battles import FREE, WHOLE_TURN, BattleSpec, Move
from ...language.model import Action, Gives, Ruleset
from ...language.seats import health_key
from ..faults import Place
from ..game import Game
from ..yaml.nodes import Node
from .names import Names, Reach
from .state import check_effect


def check_cost(cost: str, place: Place, names: Names) -> None:
    known = [*names.ruleset.turn, WHOLE_TURN, FREE]
    if cost and cost not in known:
        first = re.split(r"[ _-]", cost.lower())[0]  # as in “bonus action”
        advice = suggest(first, known)
        if first not in known and first.isidentifier():
            advice += f" To let each turn have one, add “{first}: 1” under “turn” in ruleset.yaml"
            advice += "." if "turn" in names.head.entries else ", after “action: 1”."
        names.report(place, f"{quote(cost)} is not under the game's “turn”.", advice)


def check_turn(ruleset: Ruleset, head: Node, names: Names) -> None:
    if not ruleset.turn:
        names.report(head.place_of("turn"), "A turn needs something to spend, such as “action: 1”.")
    for cost, formula in ruleset.turn.items():
        names.check(formula, Gives("number"), Reach(), head.place_of("turn", cost))


def check_uses(action: Action, names: Names) -> None:
    """How a battle or an ability uses an action."""
    node = names.node
    check_cost(action.cost, node.place_of("cost"), names)
    named = [(name, node.place_of("slots", slot)) for slot, name in action.slots.items()]
    named += [(name, node.place_of("rolled_once", at)) for at, name in enumerate(action.rolled_once)]
    for name, place in named:
        # A house rule may have taken the input away.
        if name not in action.inputs and not node.merged:
            names.report(place, f"This action has no input {quote(name)}.", suggest(name, action.inputs))


def check_battle(spec: BattleSpec, node: Node, names: Names, game: Game) -> None:
    if spec.whole and not spec.health and not health_key(game.ruleset):
        names.report(
            node.place_of("kind"),
            "A fight needs hit points. Under the game's `creature`, give `hp` the key `health: true`.",
        )
    for slot, moves in (("moves", spec.moves), ("foe_moves", spec.foe_moves)):
        for name, move in moves.items():
            at = node[slot][name]
            check_cost(move.cost, at.place_of("cost"), names)
            for following in set(move.then) - moves.keys():
                names.report(
                    at.place_of("then"), f"There is no move {quote(following)}.", suggest(following, moves)
                )
            if (
                not move.action
                and not move.label
                and not move.at
                and not any(name in each.then for each in moves.values())
            ):
                names.report(
                    at.place, f"The move {quote(name)} needs an “action”, or a “label” and “effects”."
                )
            _check_move(move, at, names, game)
    _check_sequences(spec, node, names)


def _check_sequences(spec: BattleSpec, node: Node, names: Names) -> None:
    """Moves that follow each other must come to an end."""
    for slot, moves in (("moves", spec.moves), ("foe_moves", spec.foe_moves)):
        for name in moves:
            reached = list(moves[name].then)
            for each in reached:
                reached += [
                    later for later in (moves[each].then if each in moves else ()) if later not in reached
                ]
            if name in reached:
                names.report(node.place_of(slot, name, "then"), f"The move {quote(name)} follows itself.")


def _check_move(move: Move, node: Node, names: Names, game: Game) -> None:
    page, target = names.action, game.ruleset.actions.get(move.action)
    if page is None or (move.action and (target is None or target.id in game.unsound)):
        return
    if target and not (target.effects or move.effects or move.also or move.reads):
        names.report(node.place, f"The action “{move.action}” has no `effects`, so this move does nothing.")
    if target and move.reads and move.reads not in (*target.amounts, *target.program.results):
        names.report(node.place_of("reads"), f"`reads` must name one of the amounts of {target.id}.")
    asked = page
    if target:
        asked = replace(
            target, inputs={name: page.inputs[name] for name in page.state} | target.inputs, state=page.state
        )
        names = Names(game, asked, (), names.faults)
    for slot, effects in (("effects", move.effects or {}), ("also", move.also)):
        for name, effect in effects.items():
            check_effect(effect, node[slot][name], asked, names, has_rolls=target is not None)
