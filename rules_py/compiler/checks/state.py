"""Checks a game's state, and what its actions do to it.

What is inherited and no longer fits is left out, and not reported. House rules may have taken away what it
needs, and only a fight would miss it. That fight then has a fault of its own.
"""

from collections.abc import Callable
from dataclasses import replace

from ...errors import quote, suggest
from ...language.formula import parse
from ...language.model import Action, Condition, Effect, Gives, swap_side
from ...language.surroundings import BYSTANDER
from ...language.trees import Tree, with_names, written
from ..faults import Faults
from ..game import Game
from ..limits import MAX_FAULTS
from ..yaml.nodes import Node
from .formula_types import FLAG, NUMBER, input_type, slot_for
from .names import Names, Reach

_FOR_AN_ALLY = "To help an ally, give the action “targets: ally”. Then “foe” stands for whoever is helped."


def _fits(game: Game, node: Node, check: Callable[[Faults], None], faults: Faults) -> bool:
    trial = Faults(MAX_FAULTS)
    check(trial)
    if trial.met and _is_own(game, node):
        check(faults)
    return not trial.met


def _is_own(game: Game, node: Node) -> bool:
    return node.place.path in game.draft.files or any(_is_own(game, each) for each in node.entries.values())


def check_state(game: Game, faulty_inputs: set[str], faults: Faults) -> None:
    """Leaves the game with each sound condition, for both sides."""
    sound = _sound(game, None, faulty_inputs, faults)
    game.ruleset.state.clear()
    game.ruleset.state.update(sound)


def own_state(game: Game, action: Action, faults: Faults) -> dict[str, Condition]:
    """Each sound condition that only this action's battle follows, for both sides."""
    return _sound(game, action, set(), faults)


def _sound(
    game: Game, action: Action | None, faulty_inputs: set[str], faults: Faults
) -> dict[str, Condition]:
    state, nodes = (
        (action.state, game.nodes[action.id]["state"]) if action else (game.ruleset.state, game.head["state"])
    )
    sound = {}
    for name, condition in state.items():

        def check(found: Faults) -> None:
            _check_condition(name, condition, nodes[name], Names(game, action, (), found))  # noqa: B023

        if _fits(game, nodes[name], check, faults) and not faulty_inputs & {name, swap_side(name)}:
            names = Names(game, action, (), faults)
            sound[name] = _inlined(condition, names, str)
            if swap_side(name) not in state:
                sound[swap_side(name)] = _inlined(condition, names, swap_side)
    return sound


def _inlined(condition: Condition, names: Names, renamed: Callable[[str], str]) -> Condition:
    """With named values written out, so that the sides can change places in them too."""

    def tree_of(name: str) -> Tree:
        if name in names.values and name not in names.ruleset.surroundings:
            return with_names(parse(names.values[name]).tree, tree_of)
        return "name", name if name in names.constants else renamed(name)

    def formula(text: str) -> str:
        return text and written(with_names(parse(text).tree, tree_of))

    changes = {renamed(name): formula(text) for name, text in condition.changes.items()}
    unless, chance, held_while = map(formula, (condition.unless, condition.chance, condition.held_while))
    return replace(condition, changes=changes, unless=unless, chance=chance, held_while=held_while)


def _check_condition(name: str, condition: Condition, node: Node, names: Names) -> None:
    ruleset, faults = names.ruleset, names.faults
    if swap_side(name) == name:
        faults.add(
            node.place, f"{quote(name)} names no side. A part of the state starts with “you.” or “foe.”."
        )
        return
    _require_both_sides(name, node, names)
    if name in names.inputs and condition.health and names.inputs[name].type != "number":
        faults.add(node.place_of("health"), f"Hit points are a number, and {quote(name)} is not.")
    before = faults.met
    if condition.out_of < 1 or (condition.out_of > 1 and condition.ends != "turn_start"):
        faults.add(
            node.place_of("out_of"),
            "“out_of” is at least 1, and above that it works only with “ends: turn_start”.",
        )
    formulas = {
        ("unless",): (condition.unless, Gives("flag")),
        ("chance",): (condition.chance, Gives("number")),
    }
    if condition.held_while:
        formulas["held_while",] = condition.held_while, Gives("flag")
    inputs = {key: spec for action in ruleset.actions.values() for key, spec in action.inputs.items()}
    inputs |= ruleset.inputs
    if names.action:  # its changes may read the inputs of the actions that its battle asks
        names.inputs = inputs | names.inputs
    for target, text in condition.changes.items():
        if target in inputs:
            formulas["changes", target] = text, slot_for(input_type(inputs[target]))  # type: ignore[index]
        else:
            faults.add(
                node.place_of("changes", target),
                f"There is no input {quote(target)}.",
                suggest(target, inputs),
            )
    for route, (text, gives) in formulas.items():
        names.check_supposed(text, gives, Reach(), node.place_of(*route))
    if faults.met == before and not names.action:
        inlined = _inlined(condition, names, str)
        texts = filter(None, (inlined.unless, inlined.chance, inlined.held_while, *inlined.changes.values()))
        for each in {used for text in texts for used in parse(text).names} & ruleset.inputs.keys():
            _require_both_sides(each, node, names)


def _require_both_sides(name: str, node: Node, names: Names) -> None:
    for each in dict.fromkeys((name, swap_side(name))):
        if each not in names.inputs and each not in names.excused:
            names.report(
                node.place,
                f"The state holds for both sides, so the game's “inputs” need {quote(each)}.",
                suggest(each, names.ruleset.inputs) if each == name else "",
            )


def with_fitting_effects(game: Game, action: Action, faults: Faults) -> Action:
    """The action, with no effects at all if any of them has a fault."""

    def check(found: Faults) -> None:
        names, used = Names(game, action, (), found), set[str]()
        for name, effect in action.effects.items():
            used |= check_effect(effect, node[name], action, names)
        figures = action.chances | action.amounts
        if len({tuple(figures[name].suppose.items()) for name in used}) > 1:
            names.report(node.place, "The chances and amounts that effects use must all `suppose` the same.")
        if not all(roll.is_exact and not used for roll in action.rolls.values()):
            names.report(node.place, "An action that spans turns can't have effects.")

    node = game.nodes[action.id]["effects"]
    if not action.effects:
        return action
    if _fits(game, node, check, faults):
        return replace(
            action, effects={name: _with_healing(game, each) for name, each in action.effects.items()}
        )
    if _is_own(game, node):  # its fault is told, so what needs the effects has nothing to add
        game.unsound.add(action.id)
    return replace(action, effects={})


def _with_healing(game: Game, effect: Effect) -> Effect:
    """Setting hit points to themselves and some more is healing, for which a fight needn't know them."""
    for name, text in effect.set.items():
        if not game.ruleset.state.get(name, Condition()).health or name in effect.heal | effect.lower:
            continue
        match parse(text).tree:
            case ("+", ("name", own), more) | ("+", more, ("name", own)) if own == name:
                others = {key: each for key, each in effect.set.items() if key != name}
                # Neither counts below 0, so together they follow an amount of either sign.
                heal, lower = {name: written(more)}, {name: written(("negate", more))}
                effect = replace(effect, set=others, heal=effect.heal | heal, lower=effect.lower | lower)
    return effect


def check_effect(
    effect: Effect, node: Node, action: Action, names: Names, *, has_rolls: bool = True
) -> set[str]:
    """Gives the figures that it uses. A move's effect may use its action's results too."""
    state, before = names.ruleset.state | action.state, names.faults.met
    figures = dict.fromkeys(action.chances, FLAG) | dict.fromkeys(action.amounts, NUMBER) if has_rolls else {}
    results = {name: NUMBER if name in action.program.numbers else FLAG for name in action.program.results}
    reach = Reach(figures=(results if has_rolls else {}) | figures)
    names.check(effect.when, Gives("flag"), reach, node.place_of("when"))
    for key in ("approach", "push"):
        names.check(getattr(effect, key), Gives("number"), reach, node.place_of(key))
    for key, gives in (("give", "words"), ("until", "any")):
        if text := getattr(effect, key):
            names.check(text, Gives(gives), reach, node.place_of(key))  # type: ignore[arg-type]
    if effect.saved and effect.saved not in action.chances:
        names.report(
            node.place_of("saved"),
            "“saved” names one of the action's chances.",
            suggest(effect.saved, action.chances),
        )
    if effect == Effect(when=effect.when):
        names.report(node.place, "An effect needs something to do, such as `set`, `lower` or `heal`.")
    for key, table in (("set", effect.set), ("lower", effect.lower), ("heal", effect.heal)):
        for written_as, text in table.items():
            name = written_as.replace(f"{BYSTANDER}.", "foe.", 1) if key == "lower" else written_as
            place, spec = node.place_of(key, written_as), names.inputs.get(name)
            if name not in state or spec is None:
                if not {name, swap_side(name)} & names.head["state"].entries.keys():
                    advice = _FOR_AN_ALLY if name.startswith(("ally.", "allies.")) else suggest(name, state)
                    names.report(place, f"{quote(name)} is not one of the game's conditions.", advice)
                names.faults.echo()
            elif key == "set":
                names.check_supposed(text, slot_for(input_type(spec)), reach, place)
            elif spec.type != "number" or spec.optional:
                names.report(place, f"Only a number can be lowered, and {quote(name)} is not always one.")
            elif (key == "heal" or name != written_as) and not state[name].health:
                names.report(
                    place, f"Only hit points can be {'healed' if key == 'heal' else 'taken off a bystander'}."
                )
            elif text not in action.amounts:
                names.check(text, Gives("number"), reach, place)
    if names.faults.met > before:
        return set()
    texts = [
        effect.when,
        effect.approach,
        effect.push,
        *effect.set.values(),
        *effect.lower.values(),
        *effect.heal.values(),
    ]
    return {
        name for text in texts for name in ([text] if text in figures else parse(text).names)
    } & figures.keys()
